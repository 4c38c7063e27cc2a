//! What a script says: one variant for each statement, holding what that statement has.

use super::grid::{Cell, Grid, Row};
use super::is_word;
use super::keyword::{Effect, Keyword, Noun};
pub use super::node::Node;
use super::rule::Rule;
pub use super::token::Name;
use crate::geometry::{Angle, Corner, Side, Turn};
use crate::model::stack::{Counted, Extreme, Touch};
use crate::model::{Colour, Face, Label, Move, Reply};
use crate::source::{Line, Span};

/// A line parses to one of these on its own. `group` then gives it the lines under it.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement<'a> {
    /// A `D` line.
    DigitDie(Vec<Item<'a>>),
    Die {
        name: Name<'a>,
        faces: DieFaces<'a>,
    },
    Use(Name<'a>),
    /// A query or a claim.
    Query(Vec<Item<'a>>),
    Place(Vec<Item<'a>>),
    Roll(Vec<Move>),
    Spin(Turn),
    Compare(Name<'a>, Name<'a>),
    Dance {
        name: Option<Name<'a>>,
        start: Corner,
        blocks: Vec<Parsed<'a, Block>>,
    },
    Maybe(Vec<Item<'a>>),
    Count(Name<'a>),
    Which {
        test: Test<'a>,
        options: Vec<Parsed<'a, Picture<'a>>>,
    },
    Board {
        name: Name<'a>,
        cells: Cells<'a>,
        rules: Vec<Parsed<'a, Box<Rule<'a>>>>,
    },
    Solve(Name<'a>),
    Walk(Name<'a>, Vec<Move>),
    Stack {
        name: Name<'a>,
        layout: Layout<'a>,
        conditions: Vec<Parsed<'a, Condition<'a>>>,
    },
    In(Name<'a>, Number, Vec<Item<'a>>),
    Sum(Name<'a>, Option<Extreme>, Counted),
    Title(&'a str),
    Language(Name<'a>),
    Question(&'a str),
    Answer(&'a str),
    /// With the span of what follows the keyword.
    Expect(Stated<'a>, Span),
    /// A line that belongs under a statement, and is part of none.
    Stray(Part<'a>),
    /// A line that does not parse.
    Broken(Guess),
}

/// A line that belongs under a statement's first.
#[derive(Clone, Debug, PartialEq)]
pub enum Part<'a> {
    Block(Block),
    Row(Row<'a>),
    View(Vec<Item<'a>>),
    Option(Picture<'a>),
    Rule(Box<Rule<'a>>),
    Condition(Condition<'a>),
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

#[derive(Clone, Debug, PartialEq)]
pub enum DieFaces<'a> {
    Listed(Vec<Item<'a>>),
    Net(Rows<'a>),
    /// The labels after `any`, and the `seen` lines.
    Viewed {
        labels: Vec<Cell<'a>>,
        views: Vec<Parsed<'a, Vec<Item<'a>>>>,
    },
}

/// What an `option` shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture<'a> {
    Faces(Vec<Item<'a>>),
    Rows(Rows<'a>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cells<'a> {
    Size { rows: i64, columns: i64 },
    Rows(Rows<'a>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout<'a> {
    Tower(Vec<Pile<'a>>),
    Rows(Rows<'a>),
}

/// The rows of a net, an option, a board or a stack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows<'a> {
    pub sound: Vec<Parsed<'a, Row<'a>>>,
    pub broken: Vec<Parsed<'a, Guess>>,
    /// Its cells are piles, which are spaced even in a single column.
    pub has_piles: bool,
}

/// By side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub colours: [Colour; 6],
    /// The offset of each letter.
    pub starts: [u32; 6],
}

/// A line under a stack.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition<'a> {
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

/// What a `which` asks of its options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test<'a> {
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

    pub fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::BareRow)
    }
}

impl Block {
    pub fn letter(&self, side: Side) -> Span {
        Span::at(self.starts[side as usize] as usize, 1)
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

impl<'a> Rows<'a> {
    /// With those that lack only a bar.
    pub fn grid(&self) -> Grid<'a> {
        let mut rows: Vec<_> = self.sound.iter().map(|row| (row.value, row.span)).collect();
        for bare in self.broken.iter().filter(|row| row.value == Guess::BareRow) {
            rows.push((Row::without_bars(bare.line.text, bare.line.start), bare.span));
        }
        rows.sort_by_key(|(_, span)| span.start());
        if self.has_piles { Grid::spaced(rows) } else { Grid::new(rows) }
    }

    pub fn is_empty(&self) -> bool {
        self.sound.is_empty() && self.broken.is_empty()
    }
}

impl<'a> Layout<'a> {
    /// Each with the row and column of its cell.
    pub fn piles(&self) -> Vec<((usize, usize), Pile<'a>)> {
        match self {
            Self::Tower(piles) => piles.iter().map(|&pile| ((0, 0), pile)).collect(),
            Self::Rows(rows) => {
                let pile = |(row, column, cell)| Some(((row, column), Pile::read(cell)?));
                rows.grid().cells().filter_map(pile).collect()
            }
        }
    }
}

impl<'a> Statement<'a> {
    pub fn guess(&self) -> Option<Guess> {
        if let Self::Broken(guess) = self { Some(*guess) } else { None }
    }

    /// Whether it is stray or broken.
    pub fn is_loose(&self) -> bool {
        matches!(self, Self::Stray(_) | Self::Broken(_))
    }

    /// With its bar or without, and sound or not.
    pub fn is_row(&self) -> bool {
        matches!(self, Self::Stray(Part::Row(_))) || self.guess().is_some_and(Guess::is_row)
    }

    pub fn is_one_block(&self) -> bool {
        matches!(self, Self::Stray(Part::Block(_)) | Self::Broken(Guess::Block { is_one: true }))
    }

    /// Whether rows must follow this line.
    pub fn wants_rows(&self) -> bool {
        matches!(
            self,
            Self::Die { faces: DieFaces::Net(_), .. }
                | Self::Board { cells: Cells::Rows(_), .. }
                | Self::Stack { layout: Layout::Rows(_), .. }
                | Self::Stray(Part::Option(Picture::Rows(_)))
        )
    }

    /// The keyword that the line has, stands for, or seems to have been meant to have.
    pub fn keyword(&self) -> Option<Keyword> {
        Some(match self {
            Self::DigitDie(_) | Self::Die { .. } => Keyword::Die,
            Self::Maybe(_) => Keyword::Maybe,
            Self::Count(_) => Keyword::Count,
            Self::Which { .. } => Keyword::Which,
            Self::Board { .. } => Keyword::Board,
            Self::Solve(_) => Keyword::Solve,
            Self::Walk(..) => Keyword::Walk,
            Self::Use(_) => Keyword::Use,
            Self::Place(_) => Keyword::Place,
            Self::Roll(_) => Keyword::Roll,
            Self::Spin(_) => Keyword::Spin,
            Self::Compare(..) => Keyword::Compare,
            Self::Dance { .. } => Keyword::Dance,
            Self::Stack { .. } => Keyword::Stack,
            Self::In(..) => Keyword::In,
            Self::Sum(..) => Keyword::Sum,
            Self::Title(_) => Keyword::Title,
            Self::Language(_) => Keyword::Language,
            Self::Question(_) => Keyword::Question,
            Self::Answer(_) => Keyword::Answer,
            Self::Expect(..) => Keyword::Expect,
            Self::Broken(Guess::Statement(keyword)) => *keyword,
            Self::Query(_) | Self::Stray(_) | Self::Broken(_) => return None,
        })
    }

    /// Whether it is faces alone, with none that is asked for.
    pub fn is_claim(&self) -> bool {
        matches!(self, Self::Query(items) if items.iter().all(|item| item.label.is_some()))
    }

    /// The kind of statement that a stray line is meant for. Stray rows and blocks more likely lack a first line of their own.
    pub fn belongs_under(&self) -> Option<Keyword> {
        match self {
            Self::Stray(Part::View(_)) => Some(Keyword::Die),
            Self::Stray(Part::Option(_)) => Some(Keyword::Which),
            Self::Stray(Part::Condition(_)) => Some(Keyword::Stack),
            Self::Stray(Part::Rule(_)) => Some(Keyword::Board),
            _ => None,
        }
    }

    pub fn effect(&self) -> Effect {
        self.keyword().map_or(Effect::None, |keyword| keyword.about().effect)
    }

    /// The faces and asked sides on its first line.
    pub fn items(&self) -> &[Item<'a>] {
        match self {
            Self::DigitDie(items)
            | Self::Die { faces: DieFaces::Listed(items), .. }
            | Self::Query(items)
            | Self::Place(items)
            | Self::Maybe(items)
            | Self::In(_, _, items)
            | Self::Stray(
                Part::View(items)
                | Part::Option(Picture::Faces(items))
                | Part::Condition(Condition::Seen(_, items)),
            ) => items,
            Self::Expect(Stated::Faces(choices), _) if choices.len() == 1 => &choices[0],
            _ => &[],
        }
    }

    /// The name that it defines, and as what.
    pub fn new_name(&self) -> Option<(Name<'a>, Noun)> {
        let noun = self.keyword()?.about().defines?;
        Some((*self.names().first()?, noun))
    }

    /// Whether it prints an answer. A line that does not parse may have been meant to.
    pub fn may_answer(&self) -> bool {
        match self {
            Self::Query(items) => items.iter().any(|item| item.label.is_none()),
            Self::Broken(_) => true,
            _ => self.keyword().is_some_and(|keyword| keyword.about().answers),
        }
    }

    /// The names that it defines or uses.
    pub fn names(&self) -> Vec<Name<'a>> {
        match self {
            Self::Die { name, .. }
            | Self::Use(name)
            | Self::Count(name)
            | Self::Board { name, .. }
            | Self::Solve(name)
            | Self::In(name, ..)
            | Self::Sum(name, ..)
            | Self::Walk(name, _) => vec![*name],
            Self::Dance { name, .. } | Self::Which { test: Test { die: name, .. }, .. } => {
                name.iter().copied().collect()
            }
            Self::Compare(first, second) => vec![*first, *second],
            Self::Stack { name, layout, .. } => {
                let dice = layout.piles().into_iter().map(|(_, pile)| pile.name);
                [*name].into_iter().chain(dice).collect()
            }
            Self::DigitDie(_)
            | Self::Query(_)
            | Self::Maybe(_)
            | Self::Place(_)
            | Self::Roll(_)
            | Self::Spin(_)
            | Self::Title(_)
            | Self::Language(_)
            | Self::Question(_)
            | Self::Answer(_)
            | Self::Expect(..)
            | Self::Stray(_)
            | Self::Broken(_) => Vec::new(),
        }
    }
}
