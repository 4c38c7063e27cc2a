//! Whether an `expect` has the kind and shape of the answer before it.

use super::{Checker, Defined, Previous};
use crate::diagnostic::wording::{count, list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Direction, Side, Sides};
use crate::model::{Action, Expectation, Expected, Face, Label};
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
    let mismatch = |what: &str| {
        let message = format!("this is not the kind of answer that {what} has");
        Diagnostic::new(Code::ExpectationShape, message, span, "another kind of answer")
            .related(subject, format!("this is {what}"))
    };
    let nothing = |message: &str| {
        Diagnostic::new(Code::NothingToExpect, message, line, "this has nothing to check")
            .help("put `expect` straight after a query with a `?`, a `compare` or a dance")
    };
    match previous {
        Previous::Query(asked) if !asked.is_empty() => mismatch("a query"),
        Previous::Compare => mismatch("a comparison"),
        Previous::Dance => mismatch("a dance"),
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
pub fn advise(
    diagnostic: Diagnostic,
    source: &Source,
    line: Span,
    (previous, subject): (Previous, Span),
    die: Option<&Defined>,
) -> Diagnostic {
    let is_part = |c: char| c == '-' || unicode_ident::is_xid_continue(c);
    let words: Vec<&str> =
        source.slice(line).split(|c| !is_part(c)).filter(|word| !word.is_empty()).skip(1).collect();
    let means = |all: &str| {
        words.iter().any(|word| all.split(' ').any(|each| each.eq_ignore_ascii_case(word)))
    };
    let (help, meant) = match previous {
        _ if diagnostic.fixes.iter().any(|fix| fix.certain) => return diagnostic,
        Previous::Query(asked) if !asked.is_empty() => {
            let items: Vec<_> = syntax::lex(source.slice(subject), 0).filter_map(|it: Lexeme<'_>| syntax::item(&it)).collect();
            advise_faces(&items, &words, die)
        }
        Previous::Compare => {
            let verdicts = [("different", "different no not false unequal differ distinct"), ("mirrored", "mirrored mirror reflected flipped"), ("same", "same yes true equal identical match")];
            let meant = verdicts.into_iter().find(|(_, all)| means(all)).map(|(verdict, _)| verdict.to_owned());
            ("a comparison gives `same`, `mirrored` or `different`".to_owned(), meant)
        }
        Previous::Dance => (
            "a dance gives its rolls, as in `expect 2 N E` or `expect 0`, or `expect -1` if it never stops".to_owned(),
            means("never endless forever infinite infinity inf loop loops").then(|| "-1".to_owned()),
        ),
        Previous::Query(_) | Previous::Nothing | Previous::Broken | Previous::Unanswered | Previous::Expect => return diagnostic,
    };
    match meant {
        Some(meant) => Diagnostic { fixes: Vec::new(), ..diagnostic }
            .help(help)
            .offer(Edit::new(line, format!("expect {meant}"))),
        None if previous == Previous::Compare => {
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
