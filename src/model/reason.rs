//! Why an option of a `which` cannot be.

use super::{Candidates, Choice, Face, Label, Net, Square};
use crate::geometry::{Angle, Corner, PICTURES, Positions, Rotation, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It has this many squares, and not six.
    SquareCount(usize),
    /// Two squares land on one face. They have labels if those tell them from the others.
    Collision {
        places: [(usize, usize); 2],
        labels: Option<[Label; 2]>,
    },
    /// It has a label more often than the die has.
    Surplus {
        label: Label,
        in_option: usize,
        on_die: usize,
    },
    /// With `is_repeated`, the label alone does not say which face it is.
    Turned {
        face: Face,
        is_repeated: bool,
        points: Bearing,
        should_point: Vec<Bearing>,
    },
    Mirrored(Option<WrongCorner>),
    /// `are_opposite` is so of the option, and the contrary of the die.
    Pair {
        labels: [Label; 2],
        are_opposite: bool,
    },
    Arrangement(Option<WrongCorner>),
}

/// Where a label's top points. If it can, it goes by another label, which holds however the cube is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bearing {
    Toward(Label),
    Away(Label),
    /// For a label that looks the same upside down.
    InLine(Label),
    Side(Side),
}

/// Three faces of an option round a corner. The die can show two of them, but then has another label as the third.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongCorner {
    /// It brings the option's faces to these sides.
    pub turn: Rotation,
    pub pair: [Face; 2],
    pub third: Face,
    pub on_die: Vec<Label>,
}

impl Reason {
    /// As JSON has it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::SquareCount(_) | Self::Collision { .. } => "does not fold",
            Self::Surplus { .. } => "no such label",
            Self::Turned { .. } => "turned",
            Self::Mirrored(_) => "mirrored",
            Self::Pair { .. } => "opposite",
            Self::Arrangement(_) => "arrangement",
        }
    }

    pub(super) fn no_cube(net: &Net) -> Self {
        let squares = &net.squares;
        let collision = pairs(squares).find(|[one, other]| one.side() == other.side());
        let Some(pair) = collision.filter(|_| squares.len() == 6) else {
            return Self::SquareCount(squares.len());
        };
        let is_named = |square: &&Square| {
            squares.iter().filter(|other| other.label == square.label).count() == 1
        };
        // A picture leaves out empty rows and columns.
        let (top, left) = net.corner();
        Self::Collision {
            places: pair.map(|square| (square.place.0 - top, square.place.1 - left)),
            labels: (net.has_labels() && pair.iter().all(is_named))
                .then(|| pair.map(|square| square.label.clone())),
        }
    }

    pub(super) fn not_this_die(dice: &Candidates, choice: &Choice) -> Self {
        let faces = &choice.faces[..];
        if let Some(surplus) = surplus_label(dice, faces) {
            surplus
        } else if let Some((index, possible)) = dice.first_turned(faces) {
            turned(faces, &faces[index], &possible)
        } else if dice.mirror_can_show_labels(faces) {
            Self::Mirrored(wrong_corner(dice, choice))
        } else if let Some(pair) = wrong_pair(dice, faces) {
            pair
        } else {
            Self::Arrangement(wrong_corner(dice, choice))
        }
    }
}

fn pairs<T>(all: &[T]) -> impl Iterator<Item = [&T; 2]> {
    let with_earlier = |(index, second)| all[..index].iter().map(move |first| [first, second]);
    all.iter().enumerate().flat_map(with_earlier)
}

fn times(faces: &[Face], label: &Label) -> usize {
    faces.iter().filter(|face| face.label == *label).count()
}

fn surplus_label(dice: &Candidates, faces: &[Face]) -> Option<Reason> {
    faces.iter().find_map(|Face { label, .. }| {
        let in_option = times(faces, label);
        let on_die = dice.labels().iter().filter(|other| *other == label).count();
        (on_die < in_option).then(|| Reason::Surplus { label: label.clone(), in_option, on_die })
    })
}

fn turned(faces: &[Face], face: &Face, possible: &[Face]) -> Reason {
    let neighbour = |side: Side| {
        let found = faces.iter().find(|other| other.side == side)?;
        (times(faces, &found.label) == 1).then(|| found.label.clone())
    };
    let bearing = |angle: Angle| {
        let toward = angle.toward(face.side);
        match (neighbour(toward), neighbour(toward.opposite())) {
            (Some(label), _) | (_, Some(label)) if face.label.directions() == 2 => {
                Bearing::InLine(label)
            }
            (Some(label), _) => Bearing::Toward(label),
            (_, Some(label)) => Bearing::Away(label),
            (None, None) => Bearing::Side(toward),
        }
    };
    Reason::Turned {
        face: face.clone(),
        is_repeated: times(faces, &face.label) > 1,
        points: bearing(face.angle),
        should_point: possible.iter().map(|face| bearing(face.angle)).collect(),
    }
}

/// Of several, the one that leaves the die the fewest labels for the third face.
fn wrong_corner(dice: &Candidates, choice: &Choice) -> Option<WrongCorner> {
    // A net's corner is told as the usual picture would show it.
    let (positions, corners) = match choice.net {
        Some(_) => (Positions::ALL, vec![PICTURES[0]]),
        None => (Positions::of(Rotation::IDENTITY), Corner::ALL.map(Corner::sides).into()),
    };
    let wrong = |position: Rotation, corner: [Side; 3]| {
        let on = |side: Side| {
            let face = choice.faces.iter().find(|face| position.carry(face.side) == side)?;
            Some(Face::new(side, &face.label, Angle::Open))
        };
        let (pair, third) = ([on(corner[0])?, on(corner[1])?], on(corner[2])?);
        let answers = dice.label_answers(&pair, &[third.side]).into_iter();
        let on_die = Vec::from_iter(answers.flat_map(|answer| answer.faces).map(|face| face.label));
        let is_wrong = !on_die.is_empty() && !on_die.contains(&third.label);
        is_wrong.then_some(WrongCorner { turn: position, pair, third, on_die })
    };
    let all = positions.iter().flat_map(|position| corners.iter().map(move |&at| (position, at)));
    all.filter_map(|(position, at)| wrong(position, at)).min_by_key(|corner| corner.on_die.len())
}

fn wrong_pair(dice: &Candidates, faces: &[Face]) -> Option<Reason> {
    let pair = pairs(faces).find(|pair| !dice.can_show_labels(&pair.map(Face::clone)))?;
    let are_opposite = pair[0].side.opposite() == pair[1].side;
    Some(Reason::Pair { labels: pair.map(|face| face.label.clone()), are_opposite })
}
