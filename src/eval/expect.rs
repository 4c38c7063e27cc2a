//! Comparing an expectation with the answer before it.

use super::Answer;
use crate::diagnostic::{Code, Diagnostic, Edit, Findings};
use crate::model::{Expectation, Reply, Route};
use crate::source::{LINE_LIMIT, quote};

/// Returns whether the expectation holds.
pub fn verify(expectation: &Expectation, answer: &Answer, findings: &mut Findings) -> bool {
    let Expectation { expected, span, subject } = expectation;
    let Some(whole) = answer.reply() else { return true };
    let is_dance = matches!(answer, Answer::Dance(..));
    let actual = in_shape_of(expected, &whole, is_dance);
    if actual.agrees_with(expected) {
        return true;
    }
    findings.error(*span, || {
        let actual = actual.to_string();
        let message = format!("expected {}, but the answer is {}", quote(expected), quote(&actual));
        let mut diagnostic =
            Diagnostic::new(Code::ExpectationFailed, message, *span, "this does not hold")
                .related(*subject, format!("this gives {}", quote(&actual)));
        if let (Reply::Route(stated), Reply::Route(route)) = (expected, &whole) {
            diagnostic.help = first_difference(stated, route, is_dance);
        }
        if actual.len() < LINE_LIMIT / 2 {
            diagnostic = diagnostic.suggest(
                "if the answer is right, change the expectation",
                Edit::new(*span, &actual),
            );
        }
        diagnostic
    });
    false
}

/// The answer, with just the parts that the expectation has, and in their order.
fn in_shape_of(expected: &Reply, actual: &Reply, is_dance: bool) -> Reply {
    match (expected, actual.clone()) {
        (Reply::Faces(stated), Reply::Faces(mut choices)) => {
            let place = |side| stated[0].iter().position(|face| face.side == side);
            choices.iter_mut().for_each(|faces| faces.sort_by_key(|face| place(face.side)));
            Reply::Faces(choices)
        }
        (Reply::Route(stated), Reply::Route(route)) if route.count != Some(-1) => {
            Reply::Route(Route {
                count: stated.count.and(route.count),
                rolls: if is_dance || !stated.rolls.is_empty() { route.rolls } else { Vec::new() },
                cost: stated.cost.and(route.cost),
                refused: stated.refused.and(route.refused.or(Some(0))),
                goal: stated.goal.and(route.goal),
                shown: stated.shown.as_ref().and(route.shown),
            })
        }
        (_, actual) => actual,
    }
}

/// Where two lists of rolls part ways.
fn first_difference(stated: &Route, actual: &Route, is_dance: bool) -> Option<String> {
    let what = if is_dance { "dance" } else { "route" };
    let same = stated
        .rolls
        .iter()
        .zip(&actual.rolls)
        .take_while(|(stated, actual)| stated == actual)
        .count();
    let first = format!("roll {} is the first that differs", same + 1);
    Some(match (stated.rolls.get(same), actual.rolls.get(same), is_dance) {
        (.., true) if actual.count == Some(-1) => "the dance never stops".to_owned(),
        (.., true) if stated.count == Some(-1) => "the dance does stop".to_owned(),
        _ if actual.count == Some(-1) => "there is no route".to_owned(),
        (.., false) if stated.rolls.is_empty() => return None,
        (Some(stated), Some(actual), _) => format!("{first}: it goes {actual}, not {stated}"),
        (None, Some(actual), _) => format!("{first}: the {what} goes on, and rolls {actual}"),
        (Some(_), None, _) => format!("{first}: the {what} stops before it"),
        (None, None, _) => return None,
    })
}
