//! What a board's rule says, and its canonical spelling.

use std::fmt::{self, Display, Formatter};

use crate::geometry::Side;
use crate::model::{Arithmetic, Comparison};
use crate::source::Span;
use crate::syntax::keyword::Keyword;
use crate::syntax::token::Name;
use crate::wording::write_spaced;

#[derive(Clone, Debug, PartialEq)]
pub enum Rule<'a> {
    /// With what it costs.
    Start(StartAt<'a>, Option<Expression<'a>>),
    Wall(Vec<Expression<'a>>),
    Let(Name<'a>, Expression<'a>),
    Require(Guarded<'a>),
    Cost(Guarded<'a>),
    /// With its target.
    Set(Expression<'a>, Guarded<'a>),
    Show(Guarded<'a>),
    Goal(Expression<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartAt<'a> {
    Label(Name<'a>),
    RowAndColumn(i64, i64, Span),
}

/// An expression, and the condition of its `if`.
#[derive(Clone, Debug, PartialEq)]
pub struct Guarded<'a>(pub Expression<'a>, pub Option<Expression<'a>>);

#[derive(Clone, Debug, PartialEq)]
pub struct Expression<'a> {
    pub span: Span,
    pub form: Form<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form<'a> {
    Digits(&'a str),
    /// Without its quotes.
    Quoted(&'a str),
    Builtin(Builtin),
    Variable(&'a str),
    Old(Box<Expression<'a>>),
    Brackets(Box<Expression<'a>>),
    Negate(Box<Expression<'a>>),
    Not(Box<Expression<'a>>),
    Binary(Operator, Box<[Expression<'a>; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Or,
    And,
    Comparison(Comparison),
    Arithmetic(Arithmetic),
}

impl Operator {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Or => "or",
            Self::And => "and",
            Self::Comparison(comparison) => comparison.sign(),
            Self::Arithmetic(arithmetic) => arithmetic.sign(),
        }
    }
}

/// The words that every board knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Side(Side),
    Cell,
    Row,
    Column,
    Direction,
    Moved,
}

impl Builtin {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let others = [Self::Cell, Self::Row, Self::Column, Self::Direction, Self::Moved];
        Side::IN_PAIRS.map(Self::Side).into_iter().chain(others)
    }

    pub fn of(word: &str) -> Option<Self> {
        Self::all().find(|builtin| builtin.word().eq_ignore_ascii_case(word))
    }

    /// The one that people mean by another word.
    pub fn meant_by(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "x" | "col" => Some(Self::Column),
            "y" => Some(Self::Row),
            "dir" => Some(Self::Direction),
            "tile" | "square" => Some(Self::Cell),
            word => Side::for_word(word).map(Self::Side),
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Side(side) => ["T", "N", "E", "W", "S", "B"][side as usize],
            Self::Cell => "cell",
            Self::Row => "row",
            Self::Column => "column",
            Self::Direction => "direction",
            Self::Moved => "moved",
        }
    }

    pub fn meaning(self) -> String {
        match self {
            Self::Side(side) => return format!("the label on the die's {} side", side.name()),
            Self::Cell => "what is in the cell under the die",
            Self::Row => "the die's row, counted from 1 in the north",
            Self::Column => "the die's column, counted from 1 in the west",
            Self::Direction => "the way that the die has just rolled",
            Self::Moved => "whether the die has rolled yet",
        }
        .to_owned()
    }
}

impl<'a> Rule<'a> {
    pub fn without_outer_brackets(mut self) -> Self {
        if let Self::Require(Guarded(whole, _)) | Self::Goal(whole) = &mut self
            && let Form::Brackets(inner) = &whole.form
        {
            *whole = (**inner).clone();
        }
        self
    }

    pub fn keyword(&self) -> Keyword {
        match self {
            Self::Start(..) => Keyword::Start,
            Self::Wall(_) => Keyword::Wall,
            Self::Let(..) => Keyword::Let,
            Self::Require(_) => Keyword::Require,
            Self::Cost(_) => Keyword::Cost,
            Self::Set(..) => Keyword::Set,
            Self::Show(_) => Keyword::Show,
            Self::Goal(_) => Keyword::Goal,
        }
    }
}

impl Display for Rule<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.keyword())?;
        match self {
            Self::Start(at, cost) => {
                match at {
                    StartAt::Label(label) => label.text.fmt(f)?,
                    StartAt::RowAndColumn(row, column, _) => write!(f, "{row} {column}")?,
                }
                cost.iter().try_for_each(|cost| write!(f, " cost {cost}"))
            }
            Self::Wall(cells) => write_spaced(f, cells),
            Self::Let(name, value) => write!(f, "{} = {value}", name.text),
            Self::Set(target, value) => write!(f, "{target} = {value}"),
            Self::Require(guarded) | Self::Cost(guarded) | Self::Show(guarded) => guarded.fmt(f),
            Self::Goal(condition) => condition.fmt(f),
        }
    }
}

impl Display for Guarded<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        self.1.iter().try_for_each(|condition| write!(f, " if {condition}"))
    }
}

impl Display for Expression<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.form {
            Form::Digits(digits) => {
                let zeros = digits.len() - digits.trim_start_matches('0').len();
                digits[zeros.min(digits.len() - 1)..].fmt(f)
            }
            Form::Quoted(text) => write!(f, "\"{text}\""),
            Form::Builtin(builtin) => builtin.word().fmt(f),
            Form::Variable(name) => name.fmt(f),
            Form::Old(inner) => write!(f, "old.{inner}"),
            Form::Brackets(inner) => write!(f, "({inner})"),
            Form::Negate(inner) => write!(f, "-{inner}"),
            Form::Not(inner) => write!(f, "not {inner}"),
            Form::Binary(operator, operands) => {
                write!(f, "{} {} {}", operands[0], operator.sign(), operands[1])
            }
        }
    }
}
