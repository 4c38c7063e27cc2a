//! Problems with a query, a claim, a `place` or a `maybe`.

mod impossible;
mod several;

use std::rc::Rc;

pub use impossible::no_such_label;

use super::{Problem, Site, Weight};
use crate::check::Defined;
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Side, Sides};
use crate::model::Face;
use crate::source::quote;
use crate::syntax;
use crate::syntax::ast::Item;
use crate::wording::{list, spaced};

pub enum QueryProblem<'a> {
    /// `T1 N2`, with the sides that it gives.
    AsksNothing(Sides),
    /// `T1 N2 T?`.
    SideTwice(&'a [Item<'a>]),
    /// The faces fit no position, or several that differ in what matters.
    NoOneAnswer(Rc<Defined>, &'a [Item<'a>], Purpose),
    /// A `place` decides every label, but not how these point.
    OpenDirections(Rc<Defined>, Vec<Face>),
    TooManyAnswers,
}

/// What some faces are given for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Claim,
    /// With the asked sides.
    Query(Sides),
    Place,
}

impl Purpose {
    /// The sides whose labels the faces must decide.
    pub fn sides(self) -> Sides {
        match self {
            Self::Claim => Sides::NONE,
            Self::Query(asked) => asked,
            Self::Place => Sides::ALL,
        }
    }

    /// The same, as the line asks for them.
    pub fn in_order(self, items: &[Item<'_>]) -> Vec<Side> {
        let mut sides: Vec<Side> =
            Side::IN_PAIRS.into_iter().filter(|&side| self.sides().contains(side)).collect();
        sides.sort_by_key(|&side| {
            items.iter().position(|item| item.side == side && item.label.is_none())
        });
        sides
    }
}

impl Problem for QueryProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match self {
            Self::AsksNothing(given) => {
                // One face decides only the opposite one.
                let free = [Side::East, Side::North, Side::Top]
                    .into_iter()
                    .find(|&side| !given.contains(side));
                let free = given.only().map(Side::opposite).or(free).unwrap_or(Side::East);
                let mut fixes = [
                    ("ask about a side", at.append(format!(" {free}?"))),
                    ("lay the die this way", at.prepend("place ")),
                ];
                // A next line that gives no face goes by how the die lies.
                let next = syntax::lines(at.source, at.span.start()).nth(1);
                if next.is_some_and(|next| next.value.items().iter().all(|it| it.label.is_none())) {
                    fixes.reverse();
                }
                let report = at
                    .report(Code::AsksNothing, "this line asks nothing")
                    .note("no side has a `?`");
                fixes.into_iter().fold(report, |report, (title, edit)| report.suggest(title, edit))
            }
            Self::SideTwice(items) => {
                let mut firsts = [None; 6];
                let repeat = items
                    .iter()
                    .find_map(|item| Some((firsts[item.side as usize].replace(item.span)?, item)));
                let (first, again) = repeat.unwrap_or((at.span, &items[0]));
                let message = format!("this line names the {} face twice", again.side.name());
                at.on(again.span)
                    .report(Code::SideTwice, message)
                    .again(first)
                    .help("one of the two is probably meant for another side")
            }
            Self::NoOneAnswer(defined, items, purpose) => {
                let given: Vec<Face> = items.iter().filter_map(Item::face).collect();
                let answers = defined.candidates().label_answers(&given, &purpose.in_order(items));
                if answers.is_empty() {
                    impossible::describe(at, defined, items, *purpose == Purpose::Claim)
                } else {
                    several::describe(at, defined, items, *purpose, &answers)
                }
            }
            Self::OpenDirections(_, faces) => {
                let sides = list(faces.iter().map(|face| face.side.name()), "and the");
                let with_angle = |face: &Face| {
                    format!("{}@{}", Face::upright(face.side, &face.label), face.angle)
                };
                let example = quote(spaced(faces.iter().map(with_angle)));
                at.report(Code::UnsettledPlace, "`place` must decide how each label points")
                    .note(format!("this leaves the direction on the {sides} open"))
                    .help(format!("give the angle too, as in {example}"))
            }
            Self::TooManyAnswers => at
                .report(Code::BoardLimit, "this is over the limit of 100,000 answers")
                .note("each direction is an answer of its own")
                .help("give more faces, or ask about fewer"),
        }
    }

    fn weight(&self) -> Weight {
        if matches!(self, Self::SideTwice(_)) { Weight::Warning } else { Weight::Error }
    }

    /// A die that is known only from views is still not laid down.
    fn spoils_die(&self) -> bool {
        matches!(self, Self::NoOneAnswer(defined, _, Purpose::Place) | Self::OpenDirections(defined, _) if defined.viewed.is_some())
    }
}
