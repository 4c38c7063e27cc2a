//! Whether an `expect` has the kind and shape of the answer before it.

use super::written::written;
use super::{Checker, Previous};
use crate::diagnostic::wording::{count, list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::Sides;
use crate::model::{Action, Expectation, Face, Reply, ReplyKind, Route, RouteParts, which};
use crate::source::{Span, quote};
use crate::syntax::ast::{Item, Stated};

impl Checker<'_> {
    pub(super) fn expect(
        &mut self,
        line: Span,
        stated: &Stated<'_>,
        span: Span,
        (previous, subject): (Previous, Span),
    ) -> Option<Action> {
        self.previous = Previous::Expect;
        let Previous::Answer(kind) = previous else {
            if previous != Previous::Broken {
                self.findings.error(line, || nothing_to_expect(line, stated, subject, previous));
            }
            return None;
        };
        let expected = match stated {
            Stated::Faces(choices) if takes_faces(kind, choices) => {
                let choices = choices.iter().map(|faces| self.expected_faces(faces, subject, kind));
                Reply::Faces(choices.collect::<Option<_>>()?)
            }
            Stated::Plain(reply) if kind.words.contains(reply) => reply.clone(),
            Stated::Options(letters)
                if let bits =
                    letters.iter().fold(0u32, |all, letter| all | 1 << (letter - b'A'))
                    && bits >> kind.options == 0
                    && (kind.has_choices || bits.count_ones() == 1) =>
            {
                Reply::Options(bits)
            }
            Stated::Plain(Reply::Route(route)) if let Some(parts) = kind.route => {
                if let Some(message) = impossible_part(route, parts) {
                    self.findings.error(line, || {
                        wrong_route(message, span, route, parts)
                            .related(subject, "for this")
                            .help(usage(kind))
                    });
                    return None;
                }
                Reply::Route(route.clone())
            }
            Stated::Plain(Reply::Route(route))
                if let Some(number) = route.as_number()
                    && kind.least_number.is_some_and(|least| number >= least) =>
            {
                Reply::Number(number)
            }
            Stated::Faces(_) | Stated::Options(_) | Stated::Plain(_) => {
                self.findings.error(line, || {
                    let message = format!("this is not the kind of answer that {} has", kind.noun);
                    Diagnostic::new(Code::ExpectationShape, message, span, "another kind of answer")
                        .related(subject, format!("this is {}", kind.noun))
                        .help(usage(kind))
                });
                return None;
            }
        };
        Some(Action::Expect(Box::new(Expectation { expected, span, subject })))
    }

    fn expected_faces(
        &mut self,
        faces: &[Item<'_>],
        subject: Span,
        ReplyKind { asked, points, .. }: ReplyKind,
    ) -> Option<Vec<Face>> {
        let span = faces.iter().map(|face| face.span).reduce(Span::to)?;
        let given = self.given_once(faces, "`expect`")?;
        if given != asked {
            self.findings.error(span, || wrong_sides(span, faces, subject, asked));
            return None;
        }
        if !points {
            self.without_angles(
                &written(faces),
                "these labels do not point",
                "to make a die's labels point, add `@0` to one in its definition, or in a view",
            )?;
        }
        Some(faces.iter().filter_map(Item::face).collect())
    }
}

fn takes_faces(kind: ReplyKind, choices: &[Vec<Item<'_>>]) -> bool {
    match choices {
        _ if kind.asked.is_empty() => false,
        // Several faces for one asked side lack the `or` between them.
        [faces] => !kind.has_choices || kind.asked.only().is_none() || faces.len() == 1,
        _ => kind.has_choices,
    }
}

fn wrong_sides(span: Span, faces: &[Item<'_>], subject: Span, asked: Sides) -> Diagnostic {
    let diagnostic = if let Some(extra) = faces.iter().find(|face| !asked.contains(face.side)) {
        let message = format!("the query does not ask for the {} face", extra.side.name());
        Diagnostic::new(Code::ExpectationShape, message, extra.span, "this was not asked")
    } else {
        let missing = asked.iter().filter(|&side| faces.iter().all(|face| face.side != side));
        let message = format!(
            "this `expect` leaves out the {} face",
            list(missing.clone().map(|side| side.name()), "and the")
        );
        Diagnostic::new(
            Code::ExpectationShape,
            message,
            span,
            format!("it needs {} too", list(missing, "and")),
        )
    };
    let diagnostic = diagnostic
        .related(subject, format!("this asks for {}", list(asked.iter(), "and")))
        .help("`expect` gives exactly the asked faces, in any order");
    let kept: Vec<_> = faces.iter().filter(|face| asked.contains(face.side)).collect();
    if kept.len() == asked.iter().count() {
        diagnostic.offer(Edit::new(span, spaced(kept)))
    } else {
        diagnostic
    }
}

/// Why the statement before can never have this answer.
fn impossible_part(route: &Route, parts: RouteParts) -> Option<String> {
    let is_dance = parts.is_dance;
    let lacking = [
        (route.cost.is_some() && !parts.cost, "`cost`"),
        (route.refused.is_some() && !parts.is_walk, "`refused`"),
        (route.goal.is_some() && !parts.goal, "`goal`"),
        (route.shown.is_some() && !parts.show, "`show`"),
    ];
    if let Some((_, part)) = lacking.iter().find(|(is_lacking, _)| *is_lacking) {
        return Some(format!("this answer never has a {part}"));
    }
    Some(match route.count {
        _ if route.refused.is_some_and(|refused| refused < 0) => {
            "a walk cannot refuse fewer than 0 rolls".to_owned()
        }
        Some(-1) if parts.is_walk => "a walk always has a route".to_owned(),
        Some(-1) if *route == Route::of_rolls(None) => return None,
        Some(-1) if is_dance => "a dance that never stops lists no rolls".to_owned(),
        Some(-1) => "`-1` stands alone, for no route".to_owned(),
        Some(number @ ..0) => format!("there cannot be {number} rolls"),
        Some(number)
            if number != route.rolls.len() as i64 && (is_dance || !route.rolls.is_empty()) =>
        {
            format!(
                "the count is {number}, but the line lists {}",
                count(route.rolls.len(), "roll")
            )
        }
        _ => return None,
    })
}

fn wrong_route(message: String, span: Span, route: &Route, parts: RouteParts) -> Diagnostic {
    let diagnostic =
        Diagnostic::new(Code::ExpectationShape, message, span, "no such answer is possible");
    let counted = Route { count: Some(route.rolls.len() as i64), ..route.clone() };
    if route.rolls.is_empty() || impossible_part(&counted, parts).is_some() {
        return diagnostic;
    }
    diagnostic.suggest("correct the count", Edit::new(span, counted))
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

fn nothing_to_expect(
    line: Span,
    stated: &Stated<'_>,
    subject: Span,
    previous: Previous,
) -> Diagnostic {
    let nothing = |message: &str| {
        Diagnostic::new(Code::NothingToExpect, message, line, "this has nothing to check")
            .help("put `expect` straight after a statement that prints an answer, such as a query with a `?` or a dance")
    };
    if previous == Previous::Nothing {
        return nothing("no statement comes before this `expect`");
    } else if previous == Previous::Expect {
        return nothing("an answer takes only one `expect`").related(subject, "here is the first");
    }
    let diagnostic = nothing("the statement before this `expect` has no answer")
        .related(subject, "this asks nothing");
    match stated {
        Stated::Faces(choices) if let [faces] = &choices[..] => {
            let query = spaced(faces.iter().map(|face| format!("{}?", face.side)));
            diagnostic.suggest("ask first", Edit::new(Span::at(line.start(), 0), query + "\n"))
        }
        Stated::Faces(_) | Stated::Options(_) | Stated::Plain(_) => diagnostic,
    }
}
