//! Several dice that touch, and the questions about them.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::memo::Memo;
pub use super::piles::{Piles, Place, Stacked};
use super::{Candidates, Face, Fingerprint, Label};
use crate::geometry::{Side, Sides};
use crate::source::Span;

pub const DICE_LIMIT: usize = 100_000;

/// The labels of one die by side, as indices into [`Stack::labels`].
pub type Look = [u32; 6];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    pub name: Arc<str>,
    /// One for each name in it.
    pub kinds: Vec<Candidates>,
    pub dice: Piles,
    /// Each with its line.
    pub conditions: Vec<(Span, Condition)>,
    /// Those of all its dice, in order.
    pub labels: Vec<Label>,
    /// For each kind, the dice that it may be. A stack reads labels only.
    pub arrangements: Vec<Vec<Look>>,
    fingerprint: Memo<Fingerprint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Touch(Touch),
    /// With the index of the die.
    Seen(usize, Vec<Face>),
    Distinct(Sides),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Touch {
    Same,
    Different,
    Sum(i64),
}

/// The faces that a `sum` adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counted {
    Side(Side),
    Touching,
    Outside,
    Visible,
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extreme {
    Most,
    Least,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Count,
    Solve,
    /// With the index of the die, and the asked sides.
    In(usize, Vec<Side>),
    Sum(Option<Extreme>, Counted),
}

/// A `count`, `solve`, `in` or `sum` of a stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackRun {
    pub stack: Arc<Stack>,
    pub task: Task,
}

impl Stack {
    pub fn new(name: Arc<str>, kinds: Vec<Candidates>, dice: Piles) -> Self {
        let labels: BTreeSet<&Label> = kinds.iter().flat_map(Candidates::labels).collect();
        let labels: Vec<Label> = labels.into_iter().cloned().collect();
        let look = |by_side: &[Label; 6]| {
            by_side.each_ref().map(|label| labels.partition_point(|other| other < label) as u32)
        };
        let arrangements = kinds.iter().map(|kind| match kind {
            Candidates::Known(die) => vec![look(&die.labels)],
            Candidates::Viewed(viewed) => {
                viewed.arrangements_in(&viewed.left).map(|die| look(&die.labels)).collect()
            }
        });
        Self {
            name,
            dice,
            conditions: Vec::new(),
            arrangements: arrangements.collect(),
            fingerprint: Memo::default(),
            labels,
            kinds,
        }
    }

    /// Of all that its ways depend on. The stack must be complete by the first call.
    pub fn fingerprint(&self) -> Fingerprint {
        *self.fingerprint.get_or_init(|| {
            let conditions = Vec::from_iter(self.conditions.iter().map(|(_, condition)| condition));
            Fingerprint::of((&self.labels, &self.arrangements, self.dice.as_written(), conditions))
        })
    }

    pub fn face(&self, look: &Look, side: Side) -> Face {
        Face::upright(side, &self.labels[look[side as usize] as usize])
    }

    pub fn faces(&self, look: &Look) -> [Face; 6] {
        Side::IN_PAIRS.map(|side| self.face(look, side))
    }

    /// The faces that are seen, each with the index of its die.
    pub fn seen(&self) -> impl Iterator<Item = (usize, &Face)> {
        self.conditions.iter().flat_map(|(_, condition)| {
            let (die, faces) = if let Condition::Seen(die, faces) = condition {
                (*die, &faces[..])
            } else {
                (0, &[][..])
            };
            faces.iter().map(move |face| (die, face))
        })
    }
}

impl StackRun {
    /// The sides of one die that it asks for, or adds up.
    pub fn asked(&self, index: usize) -> Sides {
        match &self.task {
            Task::In(die, sides) if *die == index => sides.iter().copied().collect(),
            Task::Sum(_, counted) => counted.sides(&self.stack.dice[index]),
            Task::Count | Task::Solve | Task::In(..) => Sides::NONE,
        }
    }
}

impl Touch {
    /// The label that the one against this must be, or for `different` must not be. A sum may leave none.
    pub fn partner(self, label: &Label) -> Option<Label> {
        match (self, label) {
            (Self::Sum(sum), Label::Number(number)) => sum.checked_sub(*number).map(Label::Number),
            _ => Some(label.clone()),
        }
    }

    pub fn allows(self, one: &Label, other: &Label) -> bool {
        (self.partner(one).as_ref() == Some(other)) != (self == Self::Different)
    }
}

impl Counted {
    pub const WORDS: &[Self] = &[Self::Touching, Self::Outside, Self::Visible, Self::Hidden];

    pub fn word(&self) -> &'static str {
        match self {
            Self::Side(side) => ["T", "N", "E", "W", "S", "B"][*side as usize],
            Self::Touching => "touching",
            Self::Outside => "outside",
            Self::Visible => "visible",
            Self::Hidden => "hidden",
        }
    }

    /// Those of one die.
    pub fn sides(self, die: &Stacked) -> Sides {
        Sides::matching(|side| {
            let touches = die.neighbours[side as usize].is_some();
            let is_hidden = touches || (side == Side::Bottom && die.place.level == 0);
            match self {
                Self::Side(named) => side == named,
                Self::Touching => touches,
                Self::Outside => !touches,
                Self::Visible => !is_hidden,
                Self::Hidden => is_hidden,
            }
        })
    }
}

impl Extreme {
    pub fn word(&self) -> &'static str {
        ["most", "least"][*self as usize]
    }
}

impl Task {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Solve => "solve",
            Self::In(..) => "in",
            Self::Sum(..) => "sum",
        }
    }
}

impl fmt::Display for Touch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Same => f.write_str("same"),
            Self::Different => f.write_str("different"),
            Self::Sum(sum) => sum.fmt(f),
        }
    }
}
