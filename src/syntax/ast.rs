//! What a script says: a node for each statement, with the lines under its first.

use super::keyword::{Effect, Keyword};
use crate::geometry::{Corner, Direction, Side, Turn};
use crate::model::{Colour, Face, Label, Move, Verdict};
use crate::source::{Line, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct Node<'a> {
    pub head: Parsed<'a, Head<'a>>,
    /// Without blank lines and comments.
    pub body: Vec<Parsed<'a, Part<'a>>>,
}

/// What one line says, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Parsed<'a, T> {
    pub line: Line<'a>,
    /// From the first lexeme to the last, without the comment.
    pub span: Span,
    pub comment: Option<Span>,
    /// The last of any further lines that are part of the same fault.
    pub spill: Option<Span>,
    pub value: T,
}

/// A statement's first line.
#[derive(Clone, Debug, PartialEq)]
pub enum Head<'a> {
    DigitDie(Vec<Item<'a>>),
    NamedDie(Name<'a>, Vec<Item<'a>>),
    Use(Name<'a>),
    /// A query or a claim.
    Query(Vec<Item<'a>>),
    Place(Vec<Item<'a>>),
    Roll(Vec<Move>),
    Spin(Turn),
    Compare(Name<'a>, Name<'a>),
    Dance(Option<Name<'a>>, Corner),
    /// With the span of what follows the keyword.
    Expect(Stated<'a>, Span),
    /// A line that belongs under another, or that does not parse.
    Loose(Part<'a>),
}

/// A line under a statement's first.
#[derive(Clone, Debug, PartialEq)]
pub enum Part<'a> {
    /// By side, with the offset of each letter.
    Block([Colour; 6], [u32; 6]),
    Broken(Guess<'a>),
}

/// A face, or a side with a `?`.
#[derive(Clone, Debug, PartialEq)]
pub struct Item<'a> {
    pub side: Side,
    pub label: Option<Label>,
    pub text: &'a str,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// What an `expect` says.
#[derive(Clone, Debug, PartialEq)]
pub enum Stated<'a> {
    Faces(Vec<Item<'a>>),
    Verdict(Verdict),
    Rolls(i64, Vec<Direction>),
}

/// What a line that does not parse was probably meant to be, so that it causes no further errors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess<'a> {
    Comment,
    /// With the name that it seems to define. A `D` line counts as `die`, and a corner as `dance`.
    Statement(Keyword, Option<&'a str>),
    Query,
    /// `is_one` is false for far too few letters, or far too many: half a block, or two.
    Block {
        is_one: bool,
    },
    Pasted(Paste),
    Unknown,
}

/// What copying left in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paste {
    Fence,
    Html,
    LineNumbers,
    EndMarker,
    /// A character that some programs take for a line end.
    Separator,
    /// Text in this encoding, in a file of the other.
    Utf16,
    Utf8,
}

impl Guess<'_> {
    /// Whether the script would mean the same without the line.
    pub fn is_no_statement(self) -> bool {
        matches!(self, Self::Comment | Self::Pasted(Paste::Fence | Paste::EndMarker))
    }
}

impl<'a, T> Parsed<'a, T> {
    pub fn code(&self) -> &'a str {
        self.line.slice(self.span)
    }

    /// The line, or the last of those that it spills over.
    pub fn last_line(&self) -> Span {
        self.spill.unwrap_or(self.line.span())
    }

    pub fn with<U>(&self, value: U) -> Parsed<'a, U> {
        Parsed { line: self.line, span: self.span, comment: self.comment, spill: self.spill, value }
    }
}

impl Item<'_> {
    pub fn face(&self) -> Option<Face<'_>> {
        self.label.as_ref().map(|label| Face(self.side, label))
    }
}

impl<'a> Node<'a> {
    /// From the first line to the end of the last, with its comment.
    pub fn extent(&self) -> Span {
        self.head.span.to(self.body.last().map_or(self.head.last_line(), Parsed::last_line))
    }

    /// The lines that do not parse, the first included.
    pub fn broken_lines(&self) -> impl Iterator<Item = Parsed<'a, Guess<'a>>> {
        let head = self.head.value.guess().map(|guess| self.head.with(guess));
        head.into_iter()
            .chain(self.body.iter().filter_map(|part| Some(part.with(part.value.guess()?))))
    }

    /// For each line of a dance that is, or may be, a block: which one, while that is sure.
    pub fn block_lines(&self) -> impl Iterator<Item = (&Parsed<'a, Part<'a>>, Option<Corner>)> {
        let (mut corners, mut is_sure) = (Corner::ALL.into_iter(), true);
        self.body.iter().filter(|part| !part.value.guess().is_some_and(Guess::is_no_statement)).map(
            move |part| {
                let corner = corners.next().filter(|_| is_sure);
                is_sure &= part.value.is_one_block();
                (part, corner)
            },
        )
    }
}

impl<'a> Part<'a> {
    pub fn guess(&self) -> Option<Guess<'a>> {
        if let Self::Broken(guess) = self { Some(*guess) } else { None }
    }

    pub fn is_one_block(&self) -> bool {
        matches!(self, Self::Block(..) | Self::Broken(Guess::Block { is_one: true }))
    }
}

impl<'a> Head<'a> {
    pub fn guess(&self) -> Option<Guess<'a>> {
        if let Self::Loose(Part::Broken(guess)) = self { Some(*guess) } else { None }
    }

    /// The keyword that the line has, stands for, or seems to have been meant to have.
    pub fn keyword(&self) -> Option<Keyword> {
        Some(match self {
            Self::DigitDie(_) | Self::NamedDie(..) => Keyword::Die,
            Self::Use(_) => Keyword::Use,
            Self::Place(_) => Keyword::Place,
            Self::Roll(_) => Keyword::Roll,
            Self::Spin(_) => Keyword::Spin,
            Self::Compare(..) => Keyword::Compare,
            Self::Dance(..) => Keyword::Dance,
            Self::Expect(..) => Keyword::Expect,
            Self::Loose(Part::Broken(Guess::Statement(keyword, _))) => *keyword,
            Self::Query(_) | Self::Loose(_) => return None,
        })
    }

    /// Whether a die, or a line that asks nothing, has too few faces.
    pub fn lacks_faces(&self) -> bool {
        match self.items() {
            items if matches!(self, Self::Query(_)) => {
                items.len() < 3 && items.iter().all(|item| item.label.is_some())
            }
            items => matches!(self, Self::DigitDie(_) | Self::NamedDie(..)) && items.len() < 6,
        }
    }

    /// Whether no prose, table or program would have such a line.
    pub fn is_unmistakable(&self) -> bool {
        let is_die = self.keyword() == Some(Keyword::Die) && self.items().len() == 6;
        is_die || (self.items().len() > 1 && self.items().iter().any(|item| item.label.is_none()))
    }

    pub fn effect(&self) -> Effect {
        self.keyword().map_or(Effect::None, |keyword| keyword.about().effect)
    }

    pub fn items(&self) -> &[Item<'a>] {
        match self {
            Self::DigitDie(items)
            | Self::NamedDie(_, items)
            | Self::Query(items)
            | Self::Place(items)
            | Self::Expect(Stated::Faces(items), _) => items,
            Self::Use(_)
            | Self::Roll(_)
            | Self::Spin(_)
            | Self::Compare(..)
            | Self::Dance(..)
            | Self::Expect(..)
            | Self::Loose(_) => &[],
        }
    }

    /// The names that the line defines or uses.
    pub fn names(&self) -> impl Iterator<Item = Name<'a>> + use<'a> {
        let names = match *self {
            Self::NamedDie(name, _) | Self::Use(name) => [Some(name), None],
            Self::Dance(name, _) => [name, None],
            Self::Compare(first, second) => [Some(first), Some(second)],
            Self::DigitDie(_)
            | Self::Query(_)
            | Self::Place(_)
            | Self::Roll(_)
            | Self::Spin(_)
            | Self::Expect(..)
            | Self::Loose(_) => [None, None],
        };
        names.into_iter().flatten()
    }
}
