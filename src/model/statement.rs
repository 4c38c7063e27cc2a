//! A statement that has passed the checker. It holds all that later steps need, so they never parse again.

use std::fmt;
use std::sync::Arc;

use super::{Dance, Die, Label, Verdict};
use crate::geometry::{Direction, Rotation, Side, Sides, Turn};
use crate::source::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    /// Its first line, without the comment.
    pub span: Span,
    pub action: Action,
}

impl Statement {
    pub fn dance(&self) -> Option<&DanceDefinition> {
        if let Action::Dance(definition) = &self.action { Some(definition) } else { None }
    }
}

/// An action on the current die carries that die.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    DigitDie(DigitDie),
    NamedDie(Arc<Die>),
    Use(Arc<Die>),
    Place(Arc<Die>, Rotation),
    Roll(Arc<Die>, Box<[Move]>),
    Spin(Arc<Die>, Turn),
    /// A query or a claim.
    Query(Query),
    Compare([Arc<Die>; 2]),
    Dance(Arc<DanceDefinition>),
    Expect(Box<Expectation>),
}

/// A `D` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigitDie {
    pub die: Arc<Die>,
    pub written_order: [Side; 6],
}

/// One item of a `roll`, such as `NE*1000`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub directions: Box<[Direction]>,
    pub count: Option<u64>,
}

impl Move {
    pub fn rotation(&self) -> Rotation {
        let rolls = self.directions.iter().copied().map(Rotation::roll);
        rolls.fold(Rotation::IDENTITY, Rotation::then).repeated(self.count.unwrap_or(1))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.directions.iter().try_for_each(|direction| direction.fmt(f))?;
        self.count.map_or(Ok(()), |count| write!(f, "*{count}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub die: Arc<Die>,
    /// In the order written.
    pub slots: Arc<[Slot]>,
    /// A position that fits the given faces. With none given, the die answers as it lies.
    pub position: Option<Rotation>,
}

/// A side that a query gives or asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub side: Side,
    pub is_asked: bool,
}

impl Query {
    /// The asked sides in the order written, each once.
    pub fn asked(&self) -> impl Iterator<Item = Side> {
        let mut seen = Sides::NONE;
        let asked = self.slots.iter().filter(|slot| slot.is_asked).map(|slot| slot.side);
        asked.filter(move |&side| {
            let is_new = !seen.contains(side);
            seen = seen.with(side);
            is_new
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DanceDefinition {
    pub name: Option<Arc<str>>,
    pub dance: Dance,
    /// Where each block is written.
    pub block_spans: [Span; 8],
}

/// An `expect` that has the kind and shape of the statement before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expectation {
    pub expected: Expected,
    /// The text after the keyword.
    pub span: Span,
    /// The statement that it is about.
    pub subject: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Faces(Vec<(Side, Label)>),
    Verdict(Verdict),
    /// `None` is a dance that never stops.
    Rolls(Option<Vec<Direction>>),
}
