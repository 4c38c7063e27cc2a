//! Several dice that touch, and the questions about them.

mod fields;
mod plan;
mod search;

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::sync::Arc;

pub use search::{Stopped, Ways};

use super::{Candidates, Face, Label, Reply};
use crate::diagnostic::wording::write_spaced;
use crate::geometry::{Direction, Side, Sides};
use crate::source::Span;

pub const DICE_LIMIT: usize = 100_000;

/// The labels of one die by side, as indices into [`Stack::labels`].
pub type Look = [u32; 6];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    pub name: Arc<str>,
    /// One for each name in it.
    pub kinds: Vec<Candidates>,
    /// In reading order, each pile from the bottom.
    pub dice: Vec<Stacked>,
    /// Each with its line.
    pub conditions: Vec<(Span, Condition)>,
    /// Those of all its dice, in order.
    pub labels: Vec<Label>,
    /// For each kind, the dice that it may be. A stack reads labels only.
    arrangements: Vec<Vec<Look>>,
}

/// One die of a stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stacked {
    pub kind: usize,
    pub place: Place,
    /// The dice against it, by side.
    pub neighbours: [Option<u32>; 6],
}

/// From 0, at the north-west and on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub row: usize,
    pub column: usize,
    pub level: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Touch(Touch),
    /// With the index of the die.
    Seen(usize, Vec<Face>),
    Distinct(Sides),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Same,
    Different,
    Sum(i64),
}

/// The faces that a `sum` adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Side(Side),
    Touching,
    Outside,
    Visible,
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extreme {
    Most,
    Least,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Count,
    Solve,
    /// With the index of the die, and the asked sides.
    In(usize, Vec<Side>),
    Sum(Option<Extreme>, Counted),
}

/// A statement about a stack, with its answer. The checker has to search to know that there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackRun {
    pub stack: Arc<Stack>,
    pub task: Task,
    pub reply: Reply,
    /// A way that gives the answer: the first, unless it is about the most or the least. It is empty if there is none.
    pub way: Vec<Look>,
}

impl Stack {
    /// `dice` gives each one's kind and place, in order.
    pub fn new(name: Arc<str>, kinds: Vec<Candidates>, dice: &[(usize, Place)]) -> Self {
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
        let indices: HashMap<Place, u32> = dice.iter().map(|&(_, place)| place).zip(0..).collect();
        let dice = dice.iter().map(|&(kind, place)| {
            let neighbours = Side::ALL.map(|side| indices.get(&place.beside(side)?).copied());
            Stacked { kind, place, neighbours }
        });
        Self {
            name,
            dice: dice.collect(),
            conditions: Vec::new(),
            arrangements: arrangements.collect(),
            labels,
            kinds,
        }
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

impl Place {
    fn beside(self, side: Side) -> Option<Self> {
        let Some(direction) = Direction::toward(side) else {
            let level =
                if side == Side::Top { self.level + 1 } else { self.level.checked_sub(1)? };
            return Some(Self { level, ..self });
        };
        let (row, column) = direction.from((self.row, self.column))?;
        Some(Self { row, column, ..self })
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
    /// What one die adds to a way's score. Two ways score alike just if they give the same answer.
    pub fn score(&self, stack: &Stack, index: usize, look: &Look) -> i128 {
        let number = |side: Side| match stack.labels[look[side as usize] as usize] {
            Label::Number(number) => i128::from(number),
            Label::Word(_) => 0,
        };
        match self {
            // No stack has 2^20 labels, so six of them fit side by side.
            Self::In(die, sides) if *die == index => {
                sides.iter().fold(0, |all, &side| all << 20 | i128::from(look[side as usize]))
            }
            Self::Sum(_, counted) => counted.sides(&stack.dice[index]).iter().map(number).sum(),
            Self::Count | Self::Solve | Self::In(..) => 0,
        }
    }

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

impl fmt::Display for StackRun {
    /// What it prints. A way has a line for each die.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { stack, task, reply, way } = self;
        match task {
            Task::In(die, _) => write!(f, "{} {}: {reply}", stack.name, die + 1),
            Task::Solve if !way.is_empty() => {
                way.iter().enumerate().try_for_each(|(index, look)| {
                    write!(
                        f,
                        "{}{} {}: ",
                        if index > 0 { "\n" } else { "" },
                        stack.name,
                        index + 1
                    )?;
                    write_spaced(f, stack.faces(look))
                })
            }
            Task::Count | Task::Solve | Task::Sum(..) => write!(f, "{}: {reply}", stack.name),
        }
    }
}
