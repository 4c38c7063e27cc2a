//! What a script says: a node for each statement, with the lines under its first.

use std::borrow::Cow;

use super::grid::{Cell, Grid, Row};
use super::is_word;
use super::keyword::{Effect, Keyword};
use super::rule::Rule;
pub use super::token::Name;
use crate::geometry::{Angle, Corner, Side, Turn};
use crate::model::stack::{Counted, Extreme, Touch};
use crate::model::{Colour, Face, Label, Move, Reply};
use crate::source::{Line, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct Node<'a> {
    pub head: Parsed<'a, Head<'a>>,
    /// Without blank lines and comments.
    pub body: Vec<Parsed<'a, Part<'a>>>,
    /// It has more lines than a limit allows, and those past it are not kept.
    pub is_cut_short: bool,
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
    /// `die NAME =`, with rows to follow.
    Net(Name<'a>),
    /// With the labels after `any`.
    ViewedDie(Name<'a>, Vec<Cell<'a>>),
    Use(Name<'a>),
    /// A query or a claim.
    Query(Vec<Item<'a>>),
    Place(Vec<Item<'a>>),
    Roll(Vec<Move>),
    Spin(Turn),
    Compare(Name<'a>, Name<'a>),
    Dance(Option<Name<'a>>, Corner),
    Maybe(Vec<Item<'a>>),
    Count(Name<'a>),
    Which(WhichHead<'a>),
    Board(Name<'a>, Option<Size>),
    Solve(Name<'a>),
    Walk(Name<'a>, Vec<Move>),
    /// With no piles, rows follow.
    Stack(Name<'a>, Vec<Pile<'a>>),
    In(Name<'a>, Number, Vec<Item<'a>>),
    Sum(Name<'a>, Option<Extreme>, Counted),
    Title(&'a str),
    Question(&'a str),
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
    Row(Row<'a>),
    View(Vec<Item<'a>>),
    /// With no faces, rows follow.
    Option(Vec<Item<'a>>),
    /// Given faces with no keyword, where a view or an option could stand.
    Faces(Vec<Item<'a>>),
    Rule(Box<Rule<'a>>),
    Stacked(StackLine<'a>),
    Broken(Guess),
}

/// A line under a stack.
#[derive(Clone, Debug, PartialEq)]
pub enum StackLine<'a> {
    Touch(Touch),
    Seen(Number, Vec<Item<'a>>),
    Distinct(Vec<Side>),
}

/// Dice of one name, on top of each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pile<'a> {
    pub name: Name<'a>,
    /// The digits after its `*`.
    pub count: Option<&'a str>,
    pub span: Span,
}

/// That of a die in a stack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: i64,
    pub span: Span,
}

impl<'a> Pile<'a> {
    pub fn read(Cell { text, span }: Cell<'a>) -> Option<Self> {
        let (name, count) =
            text.split_once('*').map_or((text, None), |(name, count)| (name, Some(count)));
        let is_count =
            |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let name = Name { text: name, span: Span::at(span.start(), name.len()) };
        (is_word(name.text) && count.is_none_or(is_count)).then_some(Self { name, count, span })
    }

    pub fn height(&self) -> usize {
        self.count.map_or(1, |digits| digits.parse().unwrap_or(usize::MAX))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub rows: i64,
    pub columns: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WhichHead<'a> {
    pub is_maybe: bool,
    pub is_negated: bool,
    /// With none, it asks what folds.
    pub die: Option<Name<'a>>,
}

/// A face, or a side with a `?`.
#[derive(Clone, Debug, PartialEq)]
pub struct Item<'a> {
    pub side: Side,
    pub label: Option<Label>,
    /// If it has an `@`.
    pub angle: Option<Angle>,
    pub text: &'a str,
    pub span: Span,
}

/// What an `expect` says.
#[derive(Clone, Debug, PartialEq)]
pub enum Stated<'a> {
    /// One or more choices, with `or` between them. The checker needs to know where each face is.
    Faces(Vec<Vec<Item<'a>>>),
    /// Upper-case letters, with `or` between them.
    Options(Vec<u8>),
    Plain(Reply),
}

/// What a line that does not parse was probably meant to be, so that it causes no further errors.
///
/// The parser gives `Unknown`, and `repair` makes the guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    Comment,
    /// Prose above the first statement.
    Title,
    /// A `D` line counts as `die`, and a corner as `dance`.
    Statement(Keyword),
    Query,
    /// `is_one` is false for far too few letters, or far too many: half a block, or two.
    Block {
        is_one: bool,
    },
    /// It starts with a bar.
    Row,
    /// It stands where a row belongs, and has no bar.
    BareRow,
    Pasted(Paste),
    /// More of the fault on the line above. `group` makes it that line's spill.
    Rest,
    Unknown,
}

/// What copying left in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paste {
    Fence,
    Html,
    LineNumbers,
    EndMarker,
    /// The first of the titles and answers round a sample's input.
    Sample,
    /// The rows of a maze, with no board above them.
    Maze,
    /// A character that some programs take for a line end.
    Separator,
    /// Text in this encoding, in a file of the other.
    Utf16,
    Utf8,
}

impl Guess {
    /// Whether the script would mean the same without the line.
    pub fn is_no_statement(self) -> bool {
        matches!(
            self,
            Self::Comment
                | Self::Title
                | Self::Pasted(Paste::Fence | Paste::EndMarker | Paste::Sample)
        )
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
    pub fn is_quoted(&self) -> bool {
        self.text.contains('"')
    }

    pub fn face(&self) -> Option<Face> {
        self.label.as_ref().map(|label| Face::new(self.side, label, self.angle.unwrap_or_default()))
    }
}

impl<'a> Node<'a> {
    /// From the first line to the end of the last, with its comment.
    pub fn extent(&self) -> Span {
        self.head.span.to(self.body.last().map_or(self.head.last_line(), Parsed::last_line))
    }

    /// The lines that do not parse, the first included.
    pub fn broken_lines(&self) -> impl Iterator<Item = Parsed<'a, Guess>> {
        let head = self.head.value.guess().map(|guess| self.head.with(guess));
        head.into_iter()
            .chain(self.body.iter().filter_map(|part| Some(part.with(part.value.guess()?))))
    }

    /// The broken lines that are an error each. Of a run of rows, only the first broken one is.
    pub fn faulty_lines(&self) -> impl Iterator<Item = Parsed<'a, Guess>> {
        let head = self.head.value.guess().map(|guess| self.head.with(guess));
        let mut has_broken_row = false;
        head.into_iter().chain(self.body.iter().filter_map(move |part| {
            has_broken_row &= part.value.is_row() || part.value.guess().is_some();
            let guess = part.value.guess()?;
            let is_repeat = part.value.is_row() && std::mem::replace(&mut has_broken_row, true);
            (!is_repeat).then(|| part.with(guess))
        }))
    }

    /// The parts of it that have rows of their own: each `option` as a node, or else the whole statement.
    pub fn sections(&self) -> Vec<Cow<'_, Self>> {
        if self.head.value.keyword() != Some(Keyword::Which) {
            return vec![Cow::Borrowed(self)];
        }
        let is_option = |part: &Part<'_>| {
            matches!(
                part,
                Part::Option(_) | Part::Faces(_) | Part::Broken(Guess::Statement(Keyword::Option))
            )
        };
        let mut sections = vec![Self {
            head: self.head.clone(),
            body: Vec::new(),
            is_cut_short: self.is_cut_short,
        }];
        for part in &self.body {
            if is_option(&part.value) {
                sections.push(Self {
                    head: part.with(Head::Loose(part.value.clone())),
                    body: Vec::new(),
                    is_cut_short: self.is_cut_short,
                });
            } else if let Some(last) = sections.last_mut() {
                last.body.push(part.clone());
            }
        }
        sections.into_iter().map(Cow::Owned).collect()
    }

    /// Its rows, with those that lack a bar.
    pub fn grid(&self) -> Grid<'a> {
        let row = |part: &Parsed<'a, Part<'a>>| match part.value {
            Part::Row(row) => Some((row, part.span)),
            Part::Broken(Guess::BareRow) => {
                Some((Row::without_bars(part.line.text, part.line.start), part.span))
            }
            _ => None,
        };
        let rows = self.body.iter().filter_map(row).collect();
        if self.is_stack() { Grid::spaced(rows) } else { Grid::new(rows) }
    }

    pub fn is_stack(&self) -> bool {
        self.head.value.keyword() == Some(Keyword::Stack)
    }

    /// The names that it defines or uses, in its rows too.
    pub fn names(&self) -> impl Iterator<Item = Name<'a>> {
        let in_rows = self.body.iter().filter(|_| self.is_stack()).filter_map(|part| {
            if let Part::Row(row) = part.value {
                Some(row.cells(false).filter_map(Pile::read))
            } else {
                None
            }
        });
        self.head.value.names().chain(in_rows.flatten().map(|pile| pile.name))
    }

    /// The first of its lines that has faces and no keyword.
    pub fn bare_faces(&self) -> Option<(Span, &[Item<'a>])> {
        self.body.iter().find_map(|part| {
            if let Part::Faces(items) = &part.value { Some((part.span, &items[..])) } else { None }
        })
    }

    /// Whether any of its views has an `@`.
    pub fn has_turned_view(&self) -> bool {
        self.body.iter().any(|part| matches!(&part.value, Part::View(items) if items.iter().any(|item| item.angle.is_some())))
    }

    pub fn rules(&self) -> impl Iterator<Item = (&Parsed<'a, Part<'a>>, &Rule<'a>)> {
        self.body.iter().filter_map(|part| {
            if let Part::Rule(rule) = &part.value { Some((part, &**rule)) } else { None }
        })
    }

    /// For each line of a dance that is, or may be, a block: which one, while that is sure.
    pub fn block_lines(&self) -> impl Iterator<Item = (&Parsed<'a, Part<'a>>, Option<Corner>)> {
        let mut corners = Corner::ALL.into_iter();
        let mut is_sure = true;
        let is_dance = self.head.value.keyword() == Some(Keyword::Dance);
        let body = if is_dance { &self.body[..] } else { &[] };
        body.iter().filter(|part| !part.value.guess().is_some_and(Guess::is_no_statement)).map(
            move |part| {
                let corner = if is_sure { corners.next() } else { None };
                is_sure &= part.value.is_one_block();
                (part, corner)
            },
        )
    }
}

impl<'a> Part<'a> {
    pub fn guess(&self) -> Option<Guess> {
        if let Self::Broken(guess) = self { Some(*guess) } else { None }
    }

    /// With its bar or without, and sound or not.
    pub fn is_row(&self) -> bool {
        matches!(self, Self::Row(_) | Self::Broken(Guess::Row | Guess::BareRow))
    }

    pub fn is_one_block(&self) -> bool {
        matches!(self, Self::Block(..) | Self::Broken(Guess::Block { is_one: true }))
    }
}

impl<'a> Head<'a> {
    pub fn guess(&self) -> Option<Guess> {
        if let Self::Loose(Part::Broken(guess)) = self { Some(*guess) } else { None }
    }

    /// The keyword that the line has, stands for, or seems to have been meant to have.
    pub fn keyword(&self) -> Option<Keyword> {
        Some(match self {
            Self::DigitDie(_) | Self::NamedDie(..) | Self::Net(_) | Self::ViewedDie(..) => {
                Keyword::Die
            }
            Self::Maybe(_) => Keyword::Maybe,
            Self::Count(_) => Keyword::Count,
            Self::Which(_) => Keyword::Which,
            Self::Board(..) => Keyword::Board,
            Self::Solve(_) => Keyword::Solve,
            Self::Walk(..) => Keyword::Walk,
            Self::Use(_) => Keyword::Use,
            Self::Place(_) => Keyword::Place,
            Self::Roll(_) => Keyword::Roll,
            Self::Spin(_) => Keyword::Spin,
            Self::Compare(..) => Keyword::Compare,
            Self::Dance(..) => Keyword::Dance,
            Self::Stack(..) => Keyword::Stack,
            Self::In(..) => Keyword::In,
            Self::Sum(..) => Keyword::Sum,
            Self::Title(_) => Keyword::Title,
            Self::Question(_) => Keyword::Question,
            Self::Expect(..) => Keyword::Expect,
            Self::Loose(Part::Broken(Guess::Statement(keyword))) => *keyword,
            Self::Query(_) | Self::Loose(_) => return None,
        })
    }

    /// Whether rows must follow it.
    pub fn wants_rows(&self) -> bool {
        match self {
            Self::Loose(Part::Option(items)) => items.is_empty(),
            Self::Stack(_, piles) => piles.is_empty(),
            _ => matches!(self, Self::Net(_) | Self::Board(_, None)),
        }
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
            | Self::Maybe(items)
            | Self::In(_, _, items)
            | Self::Loose(
                Part::View(items) | Part::Option(items) | Part::Stacked(StackLine::Seen(_, items)),
            ) => items,
            Self::Expect(Stated::Faces(choices), _) if choices.len() == 1 => &choices[0],
            Self::Use(_)
            | Self::Stack(..)
            | Self::Sum(..)
            | Self::Title(_)
            | Self::Question(_)
            | Self::Which(_)
            | Self::Net(_)
            | Self::ViewedDie(..)
            | Self::Count(_)
            | Self::Board(..)
            | Self::Solve(_)
            | Self::Walk(..)
            | Self::Roll(_)
            | Self::Spin(_)
            | Self::Compare(..)
            | Self::Dance(..)
            | Self::Expect(..)
            | Self::Loose(_) => &[],
        }
    }

    /// The names that the line defines or uses.
    pub fn names(&self) -> impl Iterator<Item = Name<'a>> {
        let piles = if let Self::Stack(_, piles) = self { &piles[..] } else { &[] };
        let names = match *self {
            Self::NamedDie(name, _)
            | Self::Net(name)
            | Self::ViewedDie(name, _)
            | Self::Use(name)
            | Self::Count(name)
            | Self::Board(name, _)
            | Self::Solve(name)
            | Self::Stack(name, _)
            | Self::In(name, ..)
            | Self::Sum(name, ..)
            | Self::Walk(name, _) => [Some(name), None],
            Self::Dance(name, _) | Self::Which(WhichHead { die: name, .. }) => [name, None],
            Self::Compare(first, second) => [Some(first), Some(second)],
            Self::DigitDie(_)
            | Self::Query(_)
            | Self::Maybe(_)
            | Self::Place(_)
            | Self::Roll(_)
            | Self::Spin(_)
            | Self::Title(_)
            | Self::Question(_)
            | Self::Expect(..)
            | Self::Loose(_) => [None, None],
        };
        names.into_iter().flatten().chain(piles.iter().map(|pile| pile.name))
    }
}
