//! One step of the working. Pictures, options and dice are known by their indices.

use std::sync::Arc;

use crate::geometry::{Direction, Side};
use crate::model::{Colour, Face, Label, Reply, Which};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// These labels are opposite.
    Pairs(Whose, Vec<[Label; 2]>),
    Beside {
        picture: usize,
        label: Label,
        others: Vec<Label>,
    },
    /// No other label is left to be opposite the first.
    OnlyLeft([Label; 2]),
    /// Two pictures share two faces, so their third faces are opposite.
    SharedEdge {
        pictures: [usize; 2],
        shared: [Label; 2],
        pair: [Label; 2],
    },
    /// The first of a pair is next to two faces of a picture, so it is opposite the third.
    ThirdFace {
        picture: usize,
        shared: [Label; 2],
        pair: [Label; 2],
    },
    /// Clockwise round a label, one follows the other.
    Follows {
        picture: usize,
        label: Label,
        pair: [Label; 2],
    },
    /// The faces round a label, clockwise.
    Ring(Label, [Label; 4]),
    /// They are two apart in the ring, and so opposite.
    AcrossRing([Label; 2]),
    /// They run anticlockwise round a corner.
    Corner(Whose, [Label; 3]),
    /// The same, from the corner before and the opposite faces.
    Swapped([Label; 3]),
    /// The top of the first face's label points toward the second.
    Points([Face; 2]),
    /// The sides that the squares of an option fold onto, in reading order.
    Lands(usize, Vec<Side>),
    Option(Arc<Which>, usize),

    /// The usual picture of the die, at the start or after a roll and its number.
    Lies(Option<(usize, Direction)>, [Face; 3]),
    /// A roll on a board, with the cost so far. One that is refused leaves no top.
    Rolled {
        number: usize,
        roll: Direction,
        top: Option<Label>,
        cost: Option<i64>,
    },
    /// There are too many steps to give.
    More,
    /// How many routes are as good as the one shown.
    Routes(Reply),

    Beat {
        colour: Colour,
        roll: Option<Direction>,
        leaves: bool,
    },
    Repeats,

    /// What some faces of a die in a stack leave for another.
    Within {
        die: usize,
        given: Vec<Fact>,
        found: Fact,
    },
    /// What the die that it touches leaves for a face.
    Across {
        die: usize,
        other: usize,
        given: Option<Fact>,
        found: Fact,
    },
    /// These pairs of the faces to add are opposite, and each has this sum.
    OppositeSum {
        pairs: Vec<[Spot; 2]>,
        sum: i64,
    },
    /// The same for pairs that touch.
    TouchingSum {
        pairs: Vec<[Spot; 2]>,
        sum: i64,
    },
    /// Two faces that are not decided, but whose sum is.
    Linked([Spot; 2], i64),
    /// Faces to add that are decided.
    Singles(Vec<(usize, Face)>),
    Sum(Vec<i64>, i64),
    /// All the faces of one die.
    Way(usize, Vec<Face>),
    /// How many ways are as right as the one shown, unless it takes too long to count them.
    Ways(Option<Reply>),

    Search,
}

/// Whose faces a step describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Cube,
    Picture(usize),
    Option(usize),
    Die(usize),
}

/// One side of one die in a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub die: usize,
    pub side: Side,
}

/// A side has one of some labels, or else none of them, whichever is shorter to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub side: Side,
    pub labels: Vec<Label>,
    pub has_one: bool,
}

impl Step {
    /// Whether it speaks of a stack's dice by their numbers.
    pub fn names_die(&self) -> bool {
        matches!(
            self,
            Self::Within { .. }
                | Self::Across { .. }
                | Self::Linked(..)
                | Self::Singles(_)
                | Self::Way(..)
        )
    }
}
