//! The canonical spelling of a line.

use std::fmt::{self, Display, Formatter};

use super::ast::{Answer, Face, Kind, Move};
use crate::model;

impl Display for Kind<'_> {
    /// A blank or broken line has no spelling.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank | Self::Broken(_) => Ok(()),
            Self::DigitDie(faces) => spaced(f, "D", faces.iter()),
            Self::NamedDie(name, faces) => {
                spaced(f, format_args!("die {} =", name.text), faces.iter())
            }
            Self::Use(name) => write!(f, "use {}", name.text),
            Self::Query(faces) => {
                faces.split_first().map_or(Ok(()), |(first, rest)| spaced(f, first, rest))
            }
            Self::Place(faces) => spaced(f, "place", faces.iter()),
            Self::Roll(moves) => spaced(f, "roll", moves),
            Self::Spin(turn) => turn.fmt(f),
            Self::Compare(first, second) => write!(f, "compare {} {}", first.text, second.text),
            Self::Corner(None, corner) => spaced(f, corner.sides()[0], &corner.sides()[1..]),
            Self::Corner(Some(name), corner) => {
                spaced(f, format_args!("dance {} =", name.text), corner.sides())
            }
            Self::Block([first, rest @ ..], _) => spaced(f, first, rest),
            Self::Expect(Answer::Faces(faces), _) => spaced(f, "expect", faces.iter()),
            Self::Expect(Answer::Verdict(verdict), _) => write!(f, "expect {verdict}"),
            Self::Expect(Answer::Rolls(count, rolls), _) => {
                spaced(f, format_args!("expect {count}"), rolls)
            }
        }
    }
}

fn spaced(
    f: &mut Formatter<'_>,
    first: impl Display,
    rest: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    first.fmt(f)?;
    rest.into_iter().try_for_each(|item| write!(f, " {item}"))
}

impl Display for Face<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.label {
            Some(label) => model::Face(self.side, label).fmt(f),
            None => write!(f, "{}?", self.side),
        }
    }
}

impl Display for Move<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.directions().try_for_each(|direction| direction.fmt(f))?;
        self.count.map_or(Ok(()), |count| write!(f, "*{count}"))
    }
}
