//! A statement that has passed the checker. It holds all that later steps need, so they never parse again.

use std::fmt;
use std::sync::Arc;

use super::{Board, BoardRun, Candidates, Dance, Die, Face, Label, Reply, Stack, StackRun, Which};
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
        if let Action::Ask(Ask::Dance(definition)) = &self.action { Some(definition) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    DigitDie(DigitDie),
    /// Defines a die with a name: listed, drawn as a net, or known from views.
    Die(Candidates),
    Board(Arc<Board>),
    Stack(Arc<Stack>),
    Move(Motion),
    Ask(Ask),
    Expect(Box<Expectation>),
    Text(Text),
}

/// Words for a sheet. They print nothing, and leave the die alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    Title(Arc<str>),
    /// The code of the pupils' language.
    Language(Arc<str>),
    /// One line of a question's text.
    Question(Arc<str>),
    /// The answer of a question that cubec cannot work out.
    Answer(Arc<str>),
}

/// Changes which die is the current one, or how it lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    Use(Candidates),
    Place(Arc<Die>, Rotation),
    Roll(Box<[Move]>),
    Spin(Turn),
}

/// Prints an answer, and changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    /// A query or a claim.
    Query(Query),
    Compare([Arc<Die>; 2]),
    Dance(Arc<DanceDefinition>),
    Maybe(Arc<Maybe>),
    CountDice(Candidates),
    Which(Arc<Which>),
    BoardRun(Arc<BoardRun>),
    StackRun(Arc<StackRun>),
}

impl Action {
    /// What it asks, if it can end a question. A claim cannot, since it only prints itself.
    pub fn asks(&self) -> Option<&Ask> {
        let Self::Ask(ask) = self else { return None };
        let is_claim = matches!(ask, Ask::Query(query) if query.is_claim());
        (!is_claim).then_some(ask)
    }

    pub fn ends_question(&self) -> bool {
        self.asks().is_some() || matches!(self, Self::Text(Text::Answer(_)))
    }

    /// Those that a picture of it may show.
    pub fn labels(&self) -> Vec<Label> {
        let cells = |board: &Board| {
            let floor = board.palette.iter().filter(|&&value| !board.is_wall(value));
            Vec::from_iter(floor.map(|&value| board.label(value)))
        };
        match self {
            Self::Die(dice) | Self::Move(Motion::Use(dice)) | Self::Ask(Ask::CountDice(dice)) => {
                dice.labels().to_vec()
            }
            Self::Board(board) => cells(board),
            Self::Stack(stack) => stack.labels.clone(),
            Self::Ask(Ask::Query(query)) => query.die.labels.to_vec(),
            Self::Ask(Ask::Maybe(maybe)) => maybe.candidates.labels().to_vec(),
            Self::Ask(Ask::Compare(dice)) => {
                dice.iter().flat_map(|die| die.labels.clone()).collect()
            }
            Self::Ask(Ask::Which(which)) => {
                let of_die = which.dice.iter().flat_map(|dice| dice.labels().clone());
                of_die.chain(which.labels()).collect()
            }
            Self::Ask(Ask::BoardRun(run)) => [cells(&run.board), run.die.labels.to_vec()].concat(),
            Self::Ask(Ask::StackRun(run)) => run.stack.labels.clone(),
            Self::DigitDie(_)
            | Self::Move(_)
            | Self::Ask(Ask::Dance(_))
            | Self::Expect(_)
            | Self::Text(_) => Vec::new(),
        }
    }
}

/// A `D` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigitDie {
    pub die: Arc<Die>,
    pub written_order: [Side; 6],
}

/// One item of a `roll`, such as `NE*1000`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub directions: Box<[Direction]>,
    pub count: Option<u64>,
}

impl Move {
    pub fn rolls(&self) -> impl Iterator<Item = Direction> {
        (0..self.count.unwrap_or(1)).flat_map(|_| self.directions.iter().copied())
    }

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
    /// Its label's direction is left open, or is not decided.
    pub is_open: bool,
}

impl Query {
    pub fn name(&self) -> &'static str {
        if self.is_claim() { "claim" } else { "query" }
    }

    pub fn is_claim(&self) -> bool {
        self.asked().next().is_none()
    }

    /// Each slot's face, when the die lies in a position that fits.
    pub fn faces(&self, position: Rotation) -> impl Iterator<Item = Face> {
        self.slots.iter().map(move |slot| {
            let face = self.die.face(position, slot.side);
            if slot.is_open { face.opened() } else { face }
        })
    }

    pub fn given(&self) -> Vec<Face> {
        let faces = self.position.into_iter().flat_map(|position| self.faces(position));
        faces.zip(&*self.slots).filter(|(_, slot)| !slot.is_asked).map(|(face, _)| face).collect()
    }

    /// The asked faces in the order written, each once.
    pub fn answers(&self, position: Rotation) -> Vec<Face> {
        let asked = |side| {
            self.slots
                .iter()
                .zip(self.faces(position))
                .find(|(slot, _)| slot.is_asked && slot.side == side)
        };
        self.asked().filter_map(asked).map(|(_, face)| face).collect()
    }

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
pub struct Maybe {
    pub candidates: Candidates,
    /// In the order written. An asked side has no face.
    pub items: Vec<(Side, Option<Face>)>,
}

impl Maybe {
    pub fn given(&self) -> Vec<Face> {
        self.items.iter().filter_map(|(_, face)| face.clone()).collect()
    }

    pub fn asked(&self) -> Vec<Side> {
        self.items.iter().filter(|(_, face)| face.is_none()).map(|&(side, _)| side).collect()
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
    pub expected: Reply,
    /// The text after the keyword.
    pub span: Span,
    /// The statement that it is about.
    pub subject: Span,
}
