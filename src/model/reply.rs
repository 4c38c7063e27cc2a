//! What an answer says, as a value, and what kinds of answer there are. An `expect` states the same values.

use std::collections::BTreeSet;
use std::fmt;

use super::{Face, Route, Verdict, which};
use crate::geometry::Sides;

/// A greater count is `many`.
pub const COUNT_LIMIT: u64 = 1_000_000_000_000_000_000;

/// It displays as an `expect` would state it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The asked faces of each answer. A query has one.
    Faces(Vec<Vec<Face>>),
    Verdict(Verdict),
    Possible,
    Impossible,
    Number(i64),
    /// Too many to count.
    Many,
    Route(Route),
    /// The right options of a `which`, as bits from A on.
    Options(u32),
}

impl Reply {
    /// Those that are one word.
    pub const WORDS: &[Self] = &[
        Self::Verdict(Verdict::Same),
        Self::Verdict(Verdict::Mirrored),
        Self::Verdict(Verdict::Different),
        Self::Possible,
        Self::Impossible,
        Self::Many,
        Self::Options(0),
    ];

    pub fn count(count: u64) -> Self {
        if count > COUNT_LIMIT { Self::Many } else { Self::Number(count as i64) }
    }

    pub fn word(&self) -> Option<&'static str> {
        match self {
            Self::Verdict(verdict) => Some(verdict.name()),
            Self::Possible => Some("possible"),
            Self::Impossible => Some("impossible"),
            Self::Many => Some("many"),
            Self::Options(0) => Some("none"),
            Self::Faces(_) | Self::Number(_) | Self::Route(_) | Self::Options(_) => None,
        }
    }

    /// Whether both say the same. The order of choices, and of the faces in one, means nothing.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let as_sets = |choices: &'_ [Vec<Face>]| -> BTreeSet<BTreeSet<Face>> {
            choices.iter().map(|faces| faces.iter().cloned().collect()).collect()
        };
        match (self, other) {
            (Self::Faces(these), Self::Faces(those)) => {
                these == those || as_sets(these) == as_sets(those)
            }
            _ => self == other,
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Faces(choices) => {
                let mut gap = "";
                for faces in choices {
                    for face in faces {
                        write!(f, "{gap}{face}")?;
                        gap = " ";
                    }
                    gap = " or ";
                }
                Ok(())
            }
            Self::Number(number) => number.fmt(f),
            Self::Route(route) => route.fmt(f),
            Self::Options(bits @ 1..) => {
                let letters = (0..26)
                    .filter(|index| bits >> index & 1 == 1)
                    .map(|index| which::letter(index).to_string());
                f.write_str(&letters.collect::<Vec<_>>().join(" or "))
            }
            Self::Verdict(_)
            | Self::Possible
            | Self::Impossible
            | Self::Many
            | Self::Options(0) => f.write_str(self.word().unwrap_or_default()),
        }
    }
}

/// The replies that one statement can have, and so what may be expected of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReplyKind {
    /// The statement in words, such as "a query".
    pub noun: &'static str,
    /// The sides that each choice of faces gives. With none, it is never faces.
    pub asked: Sides,
    /// Whether the labels of those faces point.
    pub points: bool,
    /// Whether it may be several, with `or` between them.
    pub has_choices: bool,
    /// How many lettered options it picks from.
    pub options: usize,
    pub words: &'static [Reply],
    /// The least number that it can be, if it can be one.
    pub least_number: Option<i64>,
    pub route: Option<RouteParts>,
}

/// The parts that a route can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RouteParts {
    /// Its count never stands without its rolls.
    pub is_dance: bool,
    pub is_walk: bool,
    pub cost: bool,
    pub goal: bool,
    pub show: bool,
}

impl ReplyKind {
    pub fn query(asked: Sides, points: bool) -> Self {
        Self { noun: "a query", asked, points, ..Self::default() }
    }

    pub fn maybe(asked: Sides, points: bool) -> Self {
        const EITHER: &[Reply] = &[Reply::Possible, Reply::Impossible];
        let words = if asked.is_empty() { EITHER } else { &EITHER[1..] };
        Self { noun: "a `maybe`", asked, points, has_choices: true, words, ..Self::default() }
    }

    pub fn which(options: usize, is_maybe: bool) -> Self {
        const NONE: &[Reply] = &[Reply::Options(0)];
        let words = if is_maybe { NONE } else { &[] };
        Self { noun: "a `which`", options, has_choices: is_maybe, words, ..Self::default() }
    }

    pub fn comparison() -> Self {
        Self { noun: "a comparison", words: &Reply::WORDS[..3], ..Self::default() }
    }

    pub fn count(may_be_many: bool) -> Self {
        const MANY: &[Reply] = &[Reply::Many];
        let words = if may_be_many { MANY } else { &[] };
        Self { noun: "a `count`", least_number: Some(0), words, ..Self::default() }
    }

    pub fn way() -> Self {
        Self { noun: "a `solve` of a stack", ..Self::maybe(Sides::NONE, false) }
    }

    pub fn sum() -> Self {
        Self { noun: "a `sum`", least_number: Some(i64::MIN), ..Self::default() }
    }

    pub fn dance() -> Self {
        let route = Some(RouteParts { is_dance: true, ..RouteParts::default() });
        Self { noun: "a dance", route, ..Self::default() }
    }

    pub fn route(parts: RouteParts) -> Self {
        Self { noun: "a route", route: Some(parts), ..Self::default() }
    }
}
