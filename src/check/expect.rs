//! Whether an `expect` has the kind and shape of the answer before it.

use super::{Checker, Previous};
use crate::diagnostic::wording::{count, list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Direction, Sides};
use crate::model::{Action, Expectation, Expected};
use crate::source::Span;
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
        let expected = match (previous, stated) {
            (Previous::Broken, _) => None,
            (Previous::Query(asked), Stated::Faces(faces)) if !asked.is_empty() => {
                self.expected_faces(span, faces, subject, asked)
            }
            (Previous::Compare, Stated::Verdict(verdict)) => Some(Expected::Verdict(*verdict)),
            (Previous::Dance, Stated::Rolls(-1, rolls)) if rolls.is_empty() => {
                Some(Expected::Rolls(None))
            }
            (Previous::Dance, Stated::Rolls(number, rolls))
                if usize::try_from(*number) == Ok(rolls.len()) =>
            {
                Some(Expected::Rolls(Some(rolls.clone())))
            }
            (Previous::Dance, Stated::Rolls(number, rolls)) => {
                self.findings.error(line, || wrong_count(span, *number, rolls));
                None
            }
            _ => {
                self.findings.error(line, || wrong_kind(line, span, subject, previous));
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
    ) -> Option<Expected> {
        let given = self.given_once(faces, "`expect`")?;
        if given != asked {
            self.findings.error(span, || wrong_sides(span, faces, subject, asked));
            return None;
        }
        Some(Expected::Faces(
            faces.iter().filter_map(|face| Some((face.side, face.label.clone()?))).collect(),
        ))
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
    diagnostic
        .related(subject, format!("this asks for {}", list(asked.iter(), "and")))
        .help("`expect` gives exactly the asked faces, in any order")
}

fn wrong_count(span: Span, number: i64, rolls: &[Direction]) -> Diagnostic {
    let message = match number {
        -1 => "a dance that never stops lists no rolls".to_owned(),
        ..-1 => format!("a dance cannot make {number} rolls"),
        _ => format!("the count is {number}, but the line lists {}", count(rolls.len(), "roll")),
    };
    let diagnostic = Diagnostic::new(Code::ExpectationShape, message, span, "no dance has this answer")
        .help("write the answer as `run` prints it: `expect 2 N E`, `expect 0`, or `expect -1` if the dance never stops");
    if rolls.is_empty() {
        return diagnostic;
    }
    diagnostic
        .suggest("correct the count", Edit::new(span, format!("{} {}", rolls.len(), spaced(rolls))))
}

fn wrong_kind(line: Span, span: Span, subject: Span, previous: Previous) -> Diagnostic {
    let mismatch = |what: &str, example: &str| {
        Diagnostic::new(
            Code::ExpectationShape,
            format!("this is not the kind of answer that {what} has"),
            span,
            "another kind of answer",
        )
        .related(subject, format!("this is {what}"))
        .help(format!("write it as in {example}"))
    };
    let nothing = |message: &str| {
        Diagnostic::new(Code::NothingToExpect, message, line, "this has nothing to check")
            .help("put `expect` straight after a query with a `?`, a `compare` or a dance")
    };
    match previous {
        Previous::Query(asked) if !asked.is_empty() => mismatch(
            "a query",
            &format!("`expect {}`", spaced(asked.iter().map(|side| format!("{side}1")))),
        ),
        Previous::Compare => {
            mismatch("a comparison", "`expect same`, `expect mirrored` or `expect different`")
        }
        Previous::Dance => mismatch("a dance", "`expect 2 N E`, `expect 0` or `expect -1`"),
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
