//! What one line says. A dance is nine such lines; the checker puts them together.

use std::borrow::Cow;

use crate::geometry::{Corner, Direction, Side, Turn};
use crate::model::{Colour, Label, Verdict};
use crate::source::{self, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct Line<'a> {
    pub source: source::Line<'a>,
    /// From the first item to the last, without the comment.
    pub span: Span,
    pub comment: Option<Span>,
    pub kind: Kind<'a>,
}

/// A word-sized tag keeps the parser's copies of this aligned, and so quick.
#[derive(Clone, Debug, PartialEq)]
#[repr(u64)]
pub enum Kind<'a> {
    Blank,
    DigitDie(Faces<'a>),
    NamedDie(Name<'a>, Faces<'a>),
    Use(Name<'a>),
    /// A query or a claim.
    Query(Faces<'a>),
    Place(Faces<'a>),
    Roll(Vec<Move<'a>>),
    Spin(Turn),
    Compare(Name<'a>, Name<'a>),
    /// A dance's first line.
    Corner(Option<Name<'a>>, Corner),
    /// By side, with the offset of each letter.
    Block([Colour; 6], [u32; 6]),
    /// With the span of what follows the keyword.
    Expect(Answer<'a>, Span),
    Broken(Guess<'a>),
}

/// Borrowed in the fast lane, which allocates nothing.
pub type Faces<'a> = Cow<'a, [Face<'a>]>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face<'a> {
    pub side: Side,
    /// As written, so a word may not be in NFC. `None` is a `?`.
    pub label: Option<Label<&'a str>>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// One item of a `roll`, such as `NE*1000`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move<'a> {
    pub(super) letters: &'a str,
    pub count: Option<u64>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer<'a> {
    Faces(Faces<'a>),
    Verdict(Verdict),
    Rolls(i64, Vec<Direction>),
}

/// What a line that does not parse was probably meant to be, so that it causes no further errors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess<'a> {
    Comment,
    Die(Option<&'a str>),
    Use,
    Move,
    /// A query, `compare` or `expect`.
    Question,
    Corner(Option<&'a str>),
    Block,
    Unknown,
}

impl Move<'_> {
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.letters.bytes().filter_map(Direction::from_letter)
    }
}

impl<'a> Kind<'a> {
    pub fn faces(&self) -> &[Face<'a>] {
        match self {
            Self::DigitDie(faces)
            | Self::NamedDie(_, faces)
            | Self::Query(faces)
            | Self::Place(faces)
            | Self::Expect(Answer::Faces(faces), _) => faces,
            _ => &[],
        }
    }

    /// The names that the line defines or uses.
    pub fn names(&self) -> impl Iterator<Item = Name<'a>> {
        let names = match *self {
            Self::NamedDie(name, _) | Self::Use(name) | Self::Corner(Some(name), _) => {
                [Some(name), None]
            }
            Self::Compare(first, second) => [Some(first), Some(second)],
            _ => [None, None],
        };
        names.into_iter().flatten()
    }
}
