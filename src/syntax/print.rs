//! The canonical spelling of a line.

use std::fmt::{self, Display, Formatter};

use super::ast::{
    Cells, Condition, DieFaces, Item, Layout, Part, Picture, Pile, Stated, Statement, Test,
};
use super::token::split_angle;
use crate::model::Label;
use crate::model::stack::Extreme;
use crate::wording::{spaced, write_spaced};

impl Display for Statement<'_> {
    /// Its first line. A broken one has no spelling.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::DigitDie(items) => after(f, "D", items),
            Self::Die { name, faces } => {
                let start = format_args!("die {} =", name.text);
                match faces {
                    DieFaces::Listed(items) => after(f, start, items),
                    DieFaces::Net(_) => start.fmt(f),
                    DieFaces::Viewed { labels, .. } => after(
                        f,
                        format_args!("{start} any"),
                        labels.iter().map(|label| label.spelling()),
                    ),
                }
            }
            Self::Maybe(items) => after(f, "maybe", items),
            Self::Which { test: Test { is_maybe, is_negated, die }, .. } => {
                f.write_str(if *is_maybe { "maybe which " } else { "which " })?;
                match die {
                    Some(name) => {
                        write!(f, "is {}{}", if *is_negated { "not " } else { "" }, name.text)
                    }
                    None => f.write_str(if *is_negated { "does not fold" } else { "folds" }),
                }
            }
            Self::Count(name) => write!(f, "count {}", name.text),
            Self::Board { name, cells: Cells::Rows(_), .. } => write!(f, "board {} =", name.text),
            Self::Board { name, cells: Cells::Size { rows, columns }, .. } => {
                write!(f, "board {} = {rows} x {columns}", name.text)
            }
            Self::Solve(name) => write!(f, "solve {}", name.text),
            Self::Walk(name, moves) => after(f, format_args!("walk {}", name.text), moves),
            Self::Use(name) => write!(f, "use {}", name.text),
            Self::Query(items) => write_spaced(f, items),
            Self::Place(items) => after(f, "place", items),
            Self::Roll(moves) => after(f, "roll", moves),
            Self::Spin(turn) => turn.fmt(f),
            Self::Compare(first, second) => write!(f, "compare {} {}", first.text, second.text),
            Self::Dance { name: None, start, .. } => write_spaced(f, start.sides()),
            Self::Dance { name: Some(name), start, .. } => {
                after(f, format_args!("dance {} =", name.text), start.sides())
            }
            Self::Stack { name, layout: Layout::Rows(_), .. } => write!(f, "stack {} =", name.text),
            Self::Stack { name, layout: Layout::Tower(piles), .. } => {
                after(f, format_args!("stack {} =", name.text), piles)
            }
            Self::In(name, die, items) => {
                after(f, format_args!("in {} {}", name.text, die.value), items)
            }
            Self::Sum(name, extreme, counted) => after(
                f,
                format_args!("sum {}", name.text),
                extreme.iter().map(Extreme::word).chain([counted.word()]),
            ),
            Self::Title(text) => write!(f, "title {text}"),
            Self::Language(code) => write!(f, "language {}", code.text),
            Self::Question(text) => write!(f, "question {text}"),
            Self::Answer(text) => write!(f, "answer {text}"),
            Self::Expect(stated, _) => write!(f, "expect {stated}"),
            Self::Stray(part) => part.fmt(f),
            Self::Broken(_) => Ok(()),
        }
    }
}

impl Display for Part<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Block(block) => write_spaced(f, block.colours),
            // Only the whole grid can say how its cells line up.
            Self::Row(row) => write!(f, "|{}{}", row.text, if row.is_closed { "|" } else { "" }),
            Self::View(items) => after(f, "seen", items),
            Self::Option(Picture::Faces(items)) => after(f, "option", items),
            Self::Option(Picture::Rows(_)) => f.write_str("option"),
            Self::Rule(rule) => rule.fmt(f),
            Self::Condition(Condition::Touch(touch)) => write!(f, "touch {touch}"),
            Self::Condition(Condition::Seen(die, items)) => {
                after(f, format_args!("seen {}", die.value), items)
            }
            Self::Condition(Condition::Distinct(sides)) => after(f, "distinct", sides),
        }
    }
}

impl Display for Pile<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name.text)?;
        self.count.map_or(Ok(()), |count| write!(f, "*{count}"))
    }
}

impl Display for Stated<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Faces(choices) => {
                choices.iter().map(spaced).collect::<Vec<_>>().join(" or ").fmt(f)
            }
            Self::Options(letters) => letters
                .iter()
                .map(|&letter| char::from(letter).to_string())
                .collect::<Vec<_>>()
                .join(" or ")
                .fmt(f),
            Self::Plain(reply) => reply.fmt(f),
        }
    }
}

impl Display for Item<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.label {
            // A word stays as it was typed, even if that is not NFC. So do quotes, which say that a label is meant.
            Some(label) if matches!(label, Label::Word(_)) || self.is_quoted() => {
                write!(f, "{}{}", self.side, &self.text[1..])
            }
            Some(number) => {
                write!(f, "{}{number}{}", self.side, &self.text[split_angle(self.text).0.len()..])
            }
            None => write!(f, "{}?", self.side),
        }
    }
}

fn after(
    f: &mut Formatter<'_>,
    first: impl Display,
    rest: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    first.fmt(f)?;
    rest.into_iter().try_for_each(|item| write!(f, " {item}"))
}
