//! Multiple choice: which options are right, and why the die cannot be each of the others.

use std::fmt;
use std::sync::Arc;

use super::{Candidates, Face, Label, Net, Reply, Square};
use crate::geometry::{Angle, Corner, PICTURES, Positions, Rotation, Side, Sides};
use crate::source::{Span, quote};
use crate::wording::{count, list};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Which {
    /// It lists every right option, and need not have exactly one.
    pub is_maybe: bool,
    /// The die that the options are held against. With none, the question is whether they fold.
    pub dice: Option<Candidates>,
    /// It asks for what cannot be.
    pub is_negated: bool,
    pub choices: Vec<Choice>,
}

/// An `option`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub span: Span,
    /// Those on its line, or else those of its net, if that folds.
    pub faces: Vec<Face>,
    pub net: Option<Arc<Net>>,
    /// Whether the die can look so, or else whether it folds.
    pub is_possible: bool,
}

/// Why the die cannot be an option.
pub struct Reason {
    pub kind: ReasonKind,
    /// For a pupil. What it quotes stands between backticks.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReasonKind {
    DoesNotFold,
    NoSuchLabel,
    Turned,
    Mirrored,
    Opposite,
    Arrangement,
}

impl ReasonKind {
    pub fn name(self) -> &'static str {
        ["does not fold", "no such label", "turned", "mirrored", "opposite", "arrangement"]
            [self as usize]
    }
}

/// The letter of the option with this index.
pub fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

impl Choice {
    /// It has faces or a net. `dice` are those of its `which`.
    pub fn new(
        span: Span,
        mut faces: Vec<Face>,
        net: Option<Arc<Net>>,
        dice: Option<&Candidates>,
    ) -> Self {
        if let Some(die) =
            net.as_ref().and_then(|net| net.die(None, dice.is_some_and(Candidates::points)))
        {
            faces = die.faces(Rotation::IDENTITY).into();
        }
        let is_possible = !faces.is_empty() && dice.is_none_or(|dice| dice.can_show(&faces));
        Self { span, faces, net, is_possible }
    }

    /// The option as its picture shows it. That names no sides, so whatever is in front there is the front.
    pub fn as_drawn(&self, points: bool) -> Self {
        let [lid, front, _] = self
            .faces
            .iter()
            .map(|face| face.side)
            .collect::<Sides>()
            .corner()
            .unwrap_or(PICTURES[0]);
        let spin = Positions::ALL
            .iter()
            .find(|turn| [lid, front].map(|side| turn.carry(side)) == [lid, Side::South]);
        let turned = |face: &Face| {
            let face = face.carried(spin.unwrap_or_default());
            if points { face } else { Face::upright(face.side, &face.label) }
        };
        Self { faces: self.faces.iter().map(turned).collect(), ..self.clone() }
    }
}

impl Which {
    /// Those that its options show.
    pub fn labels(&self) -> Vec<Label> {
        let faces = self.choices.iter().flat_map(|choice| &choice.faces).map(|face| &face.label);
        let nets = self.choices.iter().filter_map(|choice| choice.net.as_ref());
        let squares = nets.flat_map(|net| &net.squares).map(|square| &square.label);
        faces.chain(squares).cloned().collect()
    }

    /// Its first words after `which`.
    pub fn test(&self) -> &'static str {
        match (&self.dice, self.is_negated) {
            (Some(_), false) => "is",
            (Some(_), true) => "is not",
            (None, false) => "folds",
            (None, true) => "does not fold",
        }
    }

    /// With no die, its options point if any of their labels is turned.
    pub fn points(&self) -> bool {
        let mut squares =
            self.choices.iter().flat_map(|choice| &choice.net).flat_map(|net| &net.squares);
        self.dice.as_ref().map_or_else(
            || squares.any(|square| square.angle != Angle::Upright),
            Candidates::points,
        )
    }

    pub fn is_right(&self, choice: &Choice) -> bool {
        choice.is_possible != self.is_negated
    }

    /// The indices of the right options.
    pub fn right(&self) -> impl Iterator<Item = usize> {
        (0..self.choices.len()).filter(|&index| self.is_right(&self.choices[index]))
    }

    pub fn reply(&self) -> Reply {
        Reply::Options(self.right().fold(0, |all, index| all | 1 << index))
    }

    pub fn reason(&self, choice: &Choice) -> Option<Reason> {
        match (&choice.net, &self.dice) {
            _ if choice.is_possible => None,
            (Some(net), _) if !net.folds() => {
                Some(Reason { kind: ReasonKind::DoesNotFold, text: why_no_cube(net) })
            }
            (_, dice) => Some(why_not(dice.as_ref()?, &choice.as_drawn(self.points()))),
        }
    }

    /// What is so of the option with this index, as a sentence that starts with its letter.
    pub fn explanation(&self, index: usize) -> String {
        let choice = &self.choices[index];
        let possible = match (&self.dice, &choice.net) {
            (None, _) => "folds into a cube",
            (Some(_), Some(_)) => "folds into this cube",
            (Some(_), None) => "is a way that this cube can look",
        };
        format!(
            "{} {}",
            letter(index),
            self.reason(choice).map_or(possible.to_owned(), |reason| reason.text)
        )
    }
}

impl fmt::Display for Which {
    /// Its head, as it is printed.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}which {}", if self.is_maybe { "maybe " } else { "" }, self.test())?;
        self.dice.iter().try_for_each(|dice| write!(f, " {}", dice.name()))
    }
}

fn why_no_cube(net: &Net) -> String {
    let squares = &net.squares;
    if squares.len() != 6 {
        return format!(
            "does not fold: it has {}, and a cube has 6",
            count(squares.len(), "square")
        );
    }
    let shares_side =
        |square: &&Square| squares.iter().filter(|other| other.side() == square.side()).count() > 1;
    let side = squares.iter().find(shares_side).and_then(Square::side);
    let pair: Vec<&Square> =
        squares.iter().filter(|square| square.side() == side).take(2).collect();
    let is_named =
        |square: &&Square| squares.iter().filter(|other| other.label == square.label).count() == 1;
    let names = if net.has_labels() && pair.iter().all(is_named) {
        list(pair.iter().map(|square| name(&square.label)), "and")
    } else {
        // A picture leaves out empty rows and columns.
        let (top, left) = net.corner();
        let place = |square: &&Square| {
            format!("row {}, column {}", square.place.0 - top + 1, square.place.1 - left + 1)
        };
        format!("the squares at {}", list(pair.iter().map(place), "and at"))
    };
    format!("does not fold: {names} land on the same face")
}

fn why_not(dice: &Candidates, choice: &Choice) -> Reason {
    let faces = &choice.faces[..];
    let (kind, text) = if let Some(text) = surplus_label(dice, faces) {
        (ReasonKind::NoSuchLabel, text)
    } else if let Some((index, possible)) = dice.first_turned(faces) {
        (ReasonKind::Turned, turned(faces, index, &possible))
    } else if dice.mirror_can_show_labels(faces) {
        let corner = wrong_corner(dice, choice).map(|corner| format!(": {corner}"));
        (ReasonKind::Mirrored, format!("is the mirror image{}", corner.unwrap_or_default()))
    } else if let Some(text) = wrong_pair(dice, faces) {
        (ReasonKind::Opposite, text)
    } else {
        let detail = wrong_corner(dice, choice)
            .unwrap_or("no turn of the cube shows them all at once".to_owned());
        (ReasonKind::Arrangement, format!("has its faces in the wrong places: {detail}"))
    };
    Reason { kind, text }
}

fn name(label: &Label) -> String {
    if label.character() == Some('_') { "a blank face".to_owned() } else { quote(label) }
}

fn surplus_label(dice: &Candidates, faces: &[Face]) -> Option<String> {
    let times = |number| match number {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{number} times"),
    };
    faces.iter().find_map(|Face { label, .. }| {
        let here = faces.iter().filter(|other| other.label == *label).count();
        match dice.labels().iter().filter(|other| *other == label).count() {
            0 => Some(format!("has {}, which is not on the cube", name(label))),
            there if there < here => Some(format!(
                "has {} {}, but the cube has it only {}",
                name(label),
                times(here),
                times(there)
            )),
            _ => None,
        }
    })
}

/// A direction is told by the label that it leads to, which holds however the cube is drawn.
fn turned(faces: &[Face], index: usize, possible: &[Face]) -> String {
    let face = &faces[index];
    let is_clear =
        |other: &&Face| faces.iter().filter(|each| each.label == other.label).count() == 1;
    let neighbour = |side: Side| {
        faces
            .iter()
            .filter(is_clear)
            .find(|other| other.side == side)
            .map(|other| name(&other.label))
    };
    let way = |angle: Angle| {
        let toward = angle.toward(face.side);
        let place = || format!("the face {}", toward.in_picture());
        match (neighbour(toward), neighbour(toward.opposite())) {
            (Some(label), _) | (_, Some(label)) if face.label.directions() == 2 => {
                format!("toward or away from {label}")
            }
            (Some(label), _) => format!("toward {label}"),
            (_, Some(label)) => format!("away from {label}"),
            (None, None) => format!("toward {}", place()),
        }
    };
    let which = if is_clear(&face) {
        name(&face.label)
    } else {
        format!("the {} {}", name(&face.label), face.side.in_picture())
    };
    let ways = list(possible.iter().map(|face| way(face.angle)), "or");
    format!(
        "has {which} turned the wrong way: its top should point {ways}, not {}",
        way(face.angle)
    )
}

/// Three faces round a corner, of which the die can show two, but then has another label as the third.
fn wrong_corner(dice: &Candidates, choice: &Choice) -> Option<String> {
    // A net's corner is told as the usual picture would show it.
    let positions =
        if choice.net.is_some() { Positions::ALL } else { Positions::of(Rotation::IDENTITY) };

    let corners: Vec<[Side; 3]> = if choice.net.is_some() {
        vec![PICTURES[0]]
    } else {
        Corner::ALL.map(Corner::sides).into()
    };
    let mut best: Option<(usize, String)> = None;
    for (position, corner) in
        positions.iter().flat_map(|position| corners.iter().map(move |corner| (position, corner)))
    {
        let on = |side: Side| {
            choice
                .faces
                .iter()
                .find(|face| position.carry(face.side) == side)
                .map(|face| Face::new(side, &face.label, Angle::Open))
        };
        let [Some(first), Some(second), Some(third)] = corner.map(on) else { continue };
        let pair = [first, second];
        let right: Vec<Label> = dice
            .label_answers(&pair, &[third.side])
            .into_iter()
            .flat_map(|answer| answer.faces)
            .map(|face| face.label)
            .collect();
        if right.is_empty()
            || right.contains(&third.label)
            || best.as_ref().is_some_and(|(fewest, _)| *fewest <= right.len())
        {
            continue;
        }
        let given = list(
            pair.iter().map(|face| format!("{} {}", name(&face.label), face.side.in_picture())),
            "and",
        );
        let text = format!(
            "with {given}, {} is {}, not {}",
            list(right.iter().map(name), "or"),
            third.side.in_picture(),
            name(&third.label)
        );
        best = Some((right.len(), text));
    }
    best.map(|(_, text)| text)
}

fn wrong_pair(dice: &Candidates, faces: &[Face]) -> Option<String> {
    let mut pairs = faces.iter().enumerate().flat_map(|(index, second)| {
        faces[..index].iter().map(move |first| [first.clone(), second.clone()])
    });
    let pair = pairs.find(|pair| !dice.can_show_labels(pair))?;
    let [first, second] = pair.each_ref().map(|face| name(&face.label));
    let are_opposite =
        pair.iter().map(|face| face.side).collect::<Sides>().contains(pair[0].side.opposite());
    Some(if are_opposite {
        format!("has {first} opposite {second}, but on the cube they are side by side")
    } else {
        format!("has {first} next to {second}, but on the cube they are opposite")
    })
}
