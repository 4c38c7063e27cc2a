//! Whether an `expect` has the kind and shape of the answer before it.

use super::{Checker, Defined, Previous, RouteParts};
use crate::diagnostic::wording::{count, list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Side, Sides};
use crate::model::{Action, Expectation, Expected, Face, Label, Route, is_symbol};
use crate::source::{Source, Span, quote_line};
use crate::syntax::ast::{Item, Stated};
use crate::syntax::{self, Lexeme};

impl Checker<'_> {
    pub(super) fn expect(
        &mut self,
        line: Span,
        stated: &Stated<'_>,
        span: Span,
        (previous, subject): (Previous, Span),
    ) -> Option<Action> {
        self.previous = Previous::Expect;
        let expected = match (previous, stated) {
            (Previous::Broken, _) => None,
            (Previous::Query(asked), Stated::Faces(faces)) if !asked.is_empty() => {
                self.expected_faces(span, faces, subject, asked).map(Expected::Faces)
            }
            (Previous::Compare, Stated::Verdict(verdict)) => Some(Expected::Verdict(*verdict)),
            (Previous::Maybe(asked), Stated::Faces(faces))
                if !asked.is_empty() && (asked.only().is_none() || faces.len() == 1) =>
            {
                self.expected_choices(span, std::slice::from_ref(faces), subject, asked)
            }
            (Previous::Maybe(asked), Stated::Choices(choices)) if !asked.is_empty() => {
                self.expected_choices(span, choices, subject, asked)
            }
            (Previous::Maybe(asked), Stated::Word(word))
                if *word == "impossible" || (*word == "possible" && asked.is_empty()) =>
            {
                Some(Expected::Text((*word).to_owned()))
            }
            (Previous::Count { may_be_many: true }, Stated::Word("many")) => {
                Some(Expected::Text("many".into()))
            }
            (Previous::Count { .. }, Stated::Route(route @ Route { count: Some(0..), .. }))
                if *route == (Route { count: route.count, ..Route::default() }) =>
            {
                Some(Expected::Text(route.to_string()))
            }
            (Previous::Dance | Previous::Route(_), Stated::Route(route)) => {
                match impossible_part(route, previous) {
                    Some(message) => {
                        self.findings
                            .error(line, || wrong_route(message, span, subject, route, previous));
                        None
                    }
                    None => Some(Expected::Route(route.clone())),
                }
            }
            _ => {
                let die = self.current_die().cloned();
                self.findings.error(line, || {
                    let mut diagnostic = wrong_kind(line, span, subject, previous);
                    if let (Stated::Faces(faces), Previous::Unanswered, Some(_)) =
                        (stated, previous, &die)
                    {
                        let query = spaced(faces.iter().map(|face| format!("{}?", face.side)));
                        diagnostic = diagnostic.suggest(
                            "ask first",
                            Edit::new(Span::at(line.start(), 0), query + "\n"),
                        );
                    }
                    advise(diagnostic, self.source, line, (previous, subject), die.as_deref())
                });
                None
            }
        }?;
        Some(Action::Expect(Box::new(Expectation { expected, span, subject })))
    }

    fn expected_faces(
        &mut self,
        span: Span,
        faces: &[Item<'_>],
        subject: Span,
        asked: Sides,
    ) -> Option<Vec<(Side, Label)>> {
        let given = self.given_once(faces, "`expect`")?;
        if given != asked {
            self.findings.error(span, || wrong_sides(span, faces, subject, asked));
            return None;
        }
        Some(faces.iter().filter_map(|face| Some((face.side, face.label.clone()?))).collect())
    }

    fn expected_choices(
        &mut self,
        span: Span,
        choices: &[Vec<Item<'_>>],
        subject: Span,
        asked: Sides,
    ) -> Option<Expected> {
        let own_span = |faces: &[Item<'_>]| {
            faces.iter().map(|face| face.span).reduce(Span::to).unwrap_or(span)
        };
        let choices =
            choices.iter().map(|faces| self.expected_faces(own_span(faces), faces, subject, asked));
        choices.collect::<Option<_>>().map(Expected::Choices)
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
fn impossible_part(route: &Route, previous: Previous) -> Option<String> {
    let is_dance = previous == Previous::Dance;
    let parts = if let Previous::Route(parts) = previous { parts } else { RouteParts::default() };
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

fn wrong_route(
    message: String,
    span: Span,
    subject: Span,
    route: &Route,
    previous: Previous,
) -> Diagnostic {
    let diagnostic =
        Diagnostic::new(Code::ExpectationShape, message, span, "no such answer is possible")
            .related(subject, "for this")
            .help(route_advice(previous));
    let counted = Route { count: Some(route.rolls.len() as i64), ..route.clone() };
    if route.rolls.is_empty() || impossible_part(&counted, previous).is_some() {
        return diagnostic;
    }
    diagnostic.suggest("correct the count", Edit::new(span, counted))
}

fn route_advice(previous: Previous) -> String {
    let Previous::Route(parts) = previous else {
        return "a dance gives its rolls, as in `expect 2 N E` or `expect 0`, or `expect -1` if \
                it never stops"
            .to_owned();
    };
    let all = [
        (true, "2 N E"),
        (parts.cost, "cost 5"),
        (parts.is_walk, "refused 0"),
        (parts.goal, "goal yes"),
        (parts.show, "show 1 \"red\""),
    ];
    let example = spaced(all.iter().filter(|(is_there, _)| *is_there).map(|(_, part)| part));
    format!(
        "give any parts of the answer, in the order of `expect {example}`{}",
        if parts.is_walk { "" } else { "; no route is `expect -1`" }
    )
}

fn wrong_kind(line: Span, span: Span, subject: Span, previous: Previous) -> Diagnostic {
    let mismatch = |what: &str| {
        let message = format!("this is not the kind of answer that {what} has");
        Diagnostic::new(Code::ExpectationShape, message, span, "another kind of answer")
            .related(subject, format!("this is {what}"))
    };
    let nothing = |message: &str| {
        Diagnostic::new(Code::NothingToExpect, message, line, "this has nothing to check").help(
            "put `expect` straight after a query with a `?`, a dance, or a `compare`, `maybe`, \
             `count`, `solve` or `walk`",
        )
    };
    match previous {
        Previous::Query(asked) if !asked.is_empty() => mismatch("a query"),
        Previous::Compare => mismatch("a comparison"),
        Previous::Dance => mismatch("a dance"),
        Previous::Maybe(_) => mismatch("a `maybe`"),
        Previous::Count { .. } => mismatch("a `count`"),
        Previous::Route(_) => mismatch("a route"),
        Previous::Nothing => nothing("no statement comes before this `expect`"),
        Previous::Expect => {
            nothing("an answer takes only one `expect`").related(subject, "here is the first")
        }
        Previous::Query(_) | Previous::Unanswered | Previous::Broken => {
            nothing("the statement before this `expect` has no answer")
                .related(subject, "this asks nothing")
        }
    }
}

/// Says what an `expect` takes after this very statement, and rewrites the line if its words fit that.
pub(super) fn advise(
    diagnostic: Diagnostic,
    source: &Source,
    line: Span,
    (previous, subject): (Previous, Span),
    die: Option<&Defined>,
) -> Diagnostic {
    let is_part = |c: char| {
        c == '-' || unicode_ident::is_xid_continue(c) || is_symbol(c.encode_utf8(&mut [0; 4]))
    };
    let words: Vec<&str> =
        source.slice(line).split(|c| !is_part(c)).filter(|word| !word.is_empty()).skip(1).collect();
    let means = |all: &str| {
        words.iter().any(|word| all.split(' ').any(|each| each.eq_ignore_ascii_case(word)))
    };
    let (help, meant) = match previous {
        _ if diagnostic.fixes.iter().any(|fix| fix.certain) => return diagnostic,
        Previous::Query(asked) if !asked.is_empty() => {
            let items: Vec<_> = syntax::lex(source.slice(subject), 0)
                .filter_map(|it: Lexeme<'_>| syntax::item(&it))
                .collect();
            advise_faces(&items, &words, die)
        }
        Previous::Compare => {
            let verdicts = [
                ("different", "different no not false unequal differ distinct"),
                ("mirrored", "mirrored mirror reflected flipped"),
                ("same", "same yes true equal identical match"),
            ];
            let meant = verdicts
                .into_iter()
                .find(|(_, all)| means(all))
                .map(|(verdict, _)| verdict.to_owned());
            ("a comparison gives `same`, `mirrored` or `different`".to_owned(), meant)
        }
        Previous::Dance | Previous::Route(_) => (
            route_advice(previous),
            means(
                "never endless forever infinite infinity inf loop loops none impossible unsolvable",
            )
            .then(|| "-1".to_owned()),
        ),
        Previous::Maybe(asked) if asked.is_empty() => {
            let meant = [("impossible", "no not false never"), ("possible", "yes true")]
                .into_iter()
                .find(|(_, all)| means(all));
            (
                "this `maybe` gives `possible` or `impossible`".to_owned(),
                meant.map(|(word, _)| word.to_owned()),
            )
        }
        Previous::Maybe(asked) => {
            let labels: Vec<&str> =
                words.iter().copied().filter(|word| !["or", "and"].contains(word)).collect();
            let face = |side: Side, word: &str| match syntax::lex(word, 0)
                .all(|lexeme| lexeme.is_face())
            {
                true => word.to_owned(),
                false => format!("{side}{}{word}", if syntax::is_word(word) { "=" } else { "" }),
            };
            let listed = asked.only().map(|side| {
                labels.iter().map(|word| face(side, word)).collect::<Vec<_>>().join(" or ")
            });
            let meant = if means("none no nothing") {
                Some("impossible".to_owned())
            } else {
                listed.filter(|_| !means("possible"))
            };
            ("give every answer, with `or` between them, or `impossible`".to_owned(), meant)
        }
        Previous::Count { may_be_many } => {
            let help =
                format!("a `count` gives a number{}", if may_be_many { ", or `many`" } else { "" });
            (
                help,
                means("unique one").then(|| "1".to_owned()).or(words
                    .last()
                    .filter(|word| word.parse::<u32>().is_ok())
                    .map(|word| (*word).to_owned())),
            )
        }
        Previous::Query(_)
        | Previous::Nothing
        | Previous::Broken
        | Previous::Unanswered
        | Previous::Expect => return diagnostic,
    };
    let is_negated = source.slice(line).contains("!=") || (means("not") && words.len() > 1);
    if is_negated && !means("possible") {
        let help = format!("`expect` states the answer itself, and has no `not`\n{help}");
        return Diagnostic { fixes: Vec::new(), ..diagnostic }.help(help);
    }
    match meant.filter(|meant| syntax::recovery::parses(&format!("expect {meant}"))) {
        Some(meant) => Diagnostic { fixes: Vec::new(), ..diagnostic }
            .help(help)
            .offer(Edit::new(line, format!("expect {meant}"))),
        None if matches!(previous, Previous::Compare | Previous::Count { .. }) => {
            Diagnostic { fixes: Vec::new(), ..diagnostic }.help(help)
        }
        None => diagnostic.help(help),
    }
}

/// The advice after a query, and the faces if `words` are just their labels.
fn advise_faces(
    query: &[Item<'_>],
    words: &[&str],
    die: Option<&Defined>,
) -> (String, Option<String>) {
    let asked: Vec<Side> =
        query.iter().filter(|item| item.label.is_none()).map(|item| item.side).collect();
    let is_on_die =
        |label: &Label| die.is_some_and(|defined| !defined.die.sides_with(label).is_empty());
    let label = |word: &&str| {
        word.parse().map(Label::Number).ok().or(Some(Label::word(word)).filter(is_on_die))
    };
    let labels: Option<Vec<Label>> = words.iter().map(label).collect();
    let meant = labels.filter(|labels| labels.len() == asked.len());
    let meant = meant
        .map(|labels| spaced(asked.iter().zip(&labels).map(|(&side, label)| Face(side, label))));
    let mut help = format!(
        "give each asked side with its label: here {}",
        list(asked.iter().map(|side| format!("`{side}`")), "and")
    );
    let answer = die.filter(|_| meant.is_none() && asked.len() < query.len()).and_then(|defined| {
        let position = defined.fitting(query).first()?;
        Some(format!(
            "expect {}",
            spaced(asked.iter().map(|&side| defined.die.face(position, side)))
        ))
    });
    help.extend(answer.map(|answer| format!(", as in {}", quote_line(&answer))));
    (help, meant)
}
