//! The words for faces that leave more than one answer.

use super::Purpose;
use crate::check::Defined;
use crate::check::problems::Site;
use crate::check::problems::views::views_leave;
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Side, Sides};
use crate::model::{Face, Possibility};
use crate::source::{quote, quote_line};
use crate::syntax::ast::Item;
use crate::wording::{list, short_list, spaced};

/// How many answers a report lists.
const MOST_SHOWN: usize = 8;

pub fn describe(
    at: Site<'_>,
    defined: &Defined,
    items: &[Item<'_>],
    purpose: Purpose,
    answers: &[Possibility],
) -> Diagnostic {
    let candidates = defined.candidates();
    let labels = |answer: &Possibility| {
        quote(spaced(answer.faces.iter().map(|face| Face::upright(face.side, &face.label))))
    };
    let report = if purpose == Purpose::Place {
        let is_open = |side| {
            let label = |answer: &Possibility| {
                candidates.die_of(answer).label(answer.position, side).clone()
            };
            answers.iter().any(|answer| label(answer) != label(&answers[0]))
        };
        let open = list(Sides::matching(is_open).iter().map(Side::name), "and");
        let message = format!("the die can lie in {} ways with these faces", answers.len());
        at.report(Code::UnsettledPlace, message).note(format!("this leaves the {open} faces open"))
    } else {
        let all = short_list(answers.iter().map(labels), MOST_SHOWN, "or");
        at.report(Code::AmbiguousQuery, format!("this query has {} answers", answers.len()))
            .note(format!("it could be {all}"))
    };
    if defined.viewed.is_none() {
        return settle(
            at,
            report.related(defined.span, "the die"),
            defined,
            items,
            purpose.sides(),
        );
    }
    let report = report.related(defined.span, views_leave(defined));
    let example = |answer: &Possibility| {
        let die = quote_line(&spaced(candidates.die_of(answer).faces(answer.position)));
        if purpose == Purpose::Place { die } else { format!("{} on the die {die}", labels(answer)) }
    };
    let mut examples: Vec<String> = answers.iter().take(MOST_SHOWN).map(example).collect();
    if answers.len() > MOST_SHOWN {
        examples.push(format!("and {} more", answers.len() - MOST_SHOWN));
    }
    let examples = examples.join("\n  ");
    if purpose == Purpose::Place {
        return report.help(format!("give more faces, or add a view; it could be\n  {examples}"));
    }
    report
        .help(format!("add a view, or give another face; as it is, the answer is\n  {examples}"))
        .suggest("to list every answer", at.prepend("maybe "))
}

/// Names the fewest further faces that would leave one answer.
fn settle(
    at: Site<'_>,
    report: Diagnostic,
    defined: &Defined,
    faces: &[Item<'_>],
    open: Sides,
) -> Diagnostic {
    let (die, fitting) = (&defined.die, defined.fitting(faces));
    let free = Sides::matching(|side| faces.iter().all(|face| face.side != side));
    let mut choices: Vec<Sides> = (1..64)
        .map(Sides::from_bits)
        .filter(|set| set.iter().all(|side| free.contains(side)))
        .collect();
    choices.sort_by_key(|set| set.iter().count());
    let extra = choices.into_iter().find_map(|sides| {
        fitting.iter().find_map(|position| {
            let extra = sides.iter().map(|side| die.face(position, side));
            die.agrees(fitting & die.fitting(extra.clone()), open)
                .then(|| (extra.clone().count(), spaced(extra)))
        })
    });
    let (Some((count, extra)), Some(last)) =
        (extra, faces.iter().rfind(|item| item.label.is_some()))
    else {
        return report.help(
            "no face on the remaining sides tells these apart: give one of the asked sides, and \
             ask about fewer",
        );
    };
    let title = format!(
        "{} would settle it, as in",
        if count == 1 { "one more face" } else { "more faces" }
    );
    report.suggest(title, at.on(last.span).append(format!(" {extra}")))
}
