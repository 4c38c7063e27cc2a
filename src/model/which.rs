//! Multiple choice: the options, and which of them are right.

use std::fmt;
use std::sync::Arc;

use super::reason::Reason;
use super::{Candidates, Face, Label, Net, Reply};
use crate::geometry::{Angle, PICTURES, Positions, Rotation, Side, Sides};
use crate::source::Span;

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

    /// The option as its picture shows it.
    pub fn as_drawn(&self, points: bool) -> Self {
        self.turned(self.drawn_spin(), points)
    }

    /// A picture names no sides, so whatever is in front there is the front.
    pub fn drawn_spin(&self) -> Rotation {
        let sides: Sides = self.faces.iter().map(|face| face.side).collect();
        let [lid, front, _] = sides.corner().unwrap_or(PICTURES[0]);
        let is_wanted =
            |spin: &Rotation| [lid, front].map(|side| spin.carry(side)) == [lid, Side::South];
        Positions::ALL.iter().find(is_wanted).unwrap_or_default()
    }

    pub fn turned(&self, turn: Rotation, points: bool) -> Self {
        let turned = |face: &Face| {
            let face = face.carried(turn);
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

    /// Why the die cannot be an option, or why it does not fold.
    pub fn reason(&self, choice: &Choice) -> Option<Reason> {
        match (&choice.net, &self.dice) {
            _ if choice.is_possible => None,
            (Some(net), _) if !net.folds() => Some(Reason::no_cube(net)),
            (_, dice) => {
                Some(Reason::not_this_die(dice.as_ref()?, &choice.as_drawn(self.points())))
            }
        }
    }
}

impl fmt::Display for Which {
    /// Its head, as it is printed.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}which {}", if self.is_maybe { "maybe " } else { "" }, self.test())?;
        self.dice.iter().try_for_each(|dice| write!(f, " {}", dice.name()))
    }
}
