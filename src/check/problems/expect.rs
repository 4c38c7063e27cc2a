//! Problems with an `expect`.

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::Sides;
use crate::model::{ReplyKind, Route, RouteParts, which};
use crate::source::{Span, quote};
use crate::syntax::ast::{Item, Stated};
use crate::wording::{self, list, spaced};

/// Each span is that of the statement before.
pub enum ExpectProblem<'a> {
    /// It is the script's first statement.
    First,
    /// It follows another `expect`.
    Second(Span),
    Unanswered(Span, &'a Stated<'a>),
    /// `expect mirrored` after a query.
    WrongKind(Span, ReplyKind),
    /// `expect N2` after `E?`.
    WrongSides {
        subject: Span,
        asked: Sides,
        faces: &'a [Item<'a>],
    },
    /// `counted` is the route with its count put right, if that is all that is wrong.
    Route {
        subject: Span,
        kind: ReplyKind,
        why: Impossibility,
        counted: Option<Route>,
    },
}

/// Why a route can never be the answer.
pub enum Impossibility {
    NeverHas(&'static str),
    NegativeRefusals,
    WalkWithoutRoute,
    EndlessWithRolls,
    NoRouteWithMore,
    NegativeCount(i64),
    Miscounted { count: i64, listed: usize },
}

impl Problem for ExpectProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        let nothing = |message| {
            at.report(Code::NothingToExpect, message)
                .note("this has nothing to check")
                .help("put `expect` straight after a statement that prints an answer, such as a query with a `?` or a dance")
        };
        match self {
            Self::First => nothing("no statement comes before this `expect`"),
            Self::Second(first) => {
                nothing("an answer takes only one `expect`").related(*first, "here is the first")
            }
            Self::Unanswered(subject, stated) => {
                let report = nothing("the statement before this `expect` has no answer")
                    .related(*subject, "this asks nothing");
                match stated {
                    Stated::Faces(choices) if let [faces] = &choices[..] => {
                        let query = spaced(faces.iter().map(|face| format!("{}?", face.side)));
                        report.suggest("ask first", at.prepend(query + "\n"))
                    }
                    Stated::Faces(_) | Stated::Options(_) | Stated::Plain(_) => report,
                }
            }
            Self::WrongKind(subject, kind) => {
                let message = format!("this is not the kind of answer that {} has", kind.noun);
                at.report(Code::ExpectationShape, message)
                    .note("another kind of answer")
                    .related(*subject, format!("this is {}", kind.noun))
                    .help(usage(*kind))
            }
            Self::WrongSides { subject, asked, faces } => {
                let kept: Vec<_> = faces.iter().filter(|face| asked.contains(face.side)).collect();
                let has_all = kept.len() == asked.iter().count();
                wrong_sides(at, faces, *asked)
                    .related(*subject, format!("this asks for {}", list(asked.iter(), "and")))
                    .help("`expect` gives exactly the asked faces, in any order")
                    .suggest_any("", has_all.then(|| at.replace(spaced(kept))))
            }
            Self::Route { subject, kind, why, counted } => at
                .report(Code::ExpectationShape, why.message())
                .note("no such answer is possible")
                .related(*subject, "for this")
                .help(usage(*kind))
                .suggest_any("correct the count", counted.iter().map(|route| at.replace(route))),
        }
    }
}

impl Impossibility {
    fn message(&self) -> String {
        match self {
            Self::NeverHas(part) => format!("this answer never has a {part}"),
            Self::NegativeRefusals => "a walk cannot refuse fewer than 0 rolls".to_owned(),
            Self::WalkWithoutRoute => "a walk always has a route".to_owned(),
            Self::EndlessWithRolls => "a dance that never stops lists no rolls".to_owned(),
            Self::NoRouteWithMore => "`-1` stands alone, for no route".to_owned(),
            Self::NegativeCount(count) => format!("there cannot be {count} rolls"),
            Self::Miscounted { count, listed } => format!(
                "the count is {count}, but the line lists {}",
                wording::count(*listed, "roll")
            ),
        }
    }
}

fn wrong_sides(at: Site<'_>, faces: &[Item<'_>], asked: Sides) -> Diagnostic {
    if let Some(extra) = faces.iter().find(|face| !asked.contains(face.side)) {
        let message = format!("the query does not ask for the {} face", extra.side.name());
        return at
            .on(extra.span)
            .report(Code::ExpectationShape, message)
            .note("this was not asked");
    }
    let missing = asked.iter().filter(|&side| faces.iter().all(|face| face.side != side));
    let names = list(missing.clone().map(|side| side.name()), "and the");
    at.report(Code::ExpectationShape, format!("this `expect` leaves out the {names} face"))
        .note(format!("it needs {} too", list(missing, "and")))
}

/// What an `expect` takes after a statement of some kind.
pub fn usage(kind: ReplyKind) -> String {
    if let Some(parts) = kind.route {
        return route_usage(parts);
    }
    let mut forms = Vec::new();
    if !kind.asked.is_empty() {
        let sides = list(kind.asked.iter().map(quote), "and");
        let all = if kind.has_choices { "every answer, with `or` between them, as " } else { "" };
        forms.push(format!("{all}a face for each asked side (here {sides})"));
    }
    if kind.options > 0 {
        let which = if kind.has_choices {
            "the letters of all right options, with `or` between them"
        } else {
            "the letter of the right option"
        };
        forms.push(format!("{which} (here A to {})", which::letter(kind.options - 1)));
    }
    if kind.least_number.is_some() {
        forms.push("a number".to_owned());
    }
    forms.extend(kind.words.iter().map(quote));
    format!("{} gives {}", kind.noun, list(forms, "or"))
}

fn route_usage(parts: RouteParts) -> String {
    if parts.is_dance {
        return "a dance gives its rolls, as in `expect 2 N E` or `expect 0`, or `expect -1` if it never stops".to_owned();
    }
    let all = [
        (true, "2 N E"),
        (parts.cost, "cost 5"),
        (parts.is_walk, "refused 0"),
        (parts.goal, "goal yes"),
        (parts.show, "show 1 \"red\""),
    ];
    let example = spaced(all.iter().filter(|(is_there, _)| *is_there).map(|(_, part)| part));
    let no_route = if parts.is_walk { "" } else { "; no route is `expect -1`" };
    format!("give any parts of the answer, in the order of `expect {example}`{no_route}")
}
