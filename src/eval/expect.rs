//! Comparing an expectation with the answer before it.

use std::collections::BTreeSet;

use super::Answer;
use crate::diagnostic::wording::spaced;
use crate::diagnostic::{Code, Diagnostic, Edit, Findings};
use crate::geometry::Side;
use crate::model::{Expectation, Expected, Face, Label, Route};
use crate::source::{LINE_LIMIT, quote};

/// Returns whether the expectation holds.
pub fn verify(expectation: &Expectation, answer: &Answer, findings: &mut Findings) -> bool {
    let Expectation { expected, span, subject } = expectation;
    let stated = spelling(expected);
    let actual = in_shape_of(expected, answer);
    if stated == actual {
        return true;
    }
    findings.error(*span, || {
        let message = format!("expected {}, but the answer is {}", quote(&stated), quote(&actual));
        let mut diagnostic =
            Diagnostic::new(Code::ExpectationFailed, message, *span, "this does not hold")
                .related(*subject, format!("this gives {}", quote(&actual)));
        if let (Expected::Route(stated), Some(route)) = (expected, route(answer)) {
            diagnostic.help = first_difference(
                stated,
                &route,
                if matches!(answer, Answer::Dance(..)) { "dance" } else { "route" },
            );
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

pub fn spelling(expected: &Expected) -> String {
    match expected {
        Expected::Faces(faces) => spell_faces(faces),
        Expected::Verdict(verdict) => verdict.to_string(),
        Expected::Choices(choices) => {
            choices.iter().map(|faces| spell_faces(faces)).collect::<Vec<_>>().join(" or ")
        }
        Expected::Text(text) => text.clone(),
        Expected::Route(route) => route.to_string(),
    }
}

fn spell_faces(faces: &[(Side, Label)]) -> String {
    spaced(faces.iter().map(|(side, label)| Face(*side, label)))
}

/// The answer, with just the parts that the expectation has, and in their order.
fn in_shape_of(expected: &Expected, answer: &Answer) -> String {
    match (expected, answer) {
        (Expected::Faces(faces), Answer::Query(query, position)) => {
            spaced(faces.iter().map(|&(side, _)| query.die.face(*position, side)))
        }
        (Expected::Choices(choices), Answer::Maybe(maybe, answers)) => {
            let stated: BTreeSet<BTreeSet<_>> = choices
                .iter()
                .map(|faces| faces.iter().map(|(side, label)| (*side, label)).collect())
                .collect();
            let actual = answers
                .iter()
                .map(|labels| maybe.asked().into_iter().zip(labels).collect())
                .collect();
            if stated == actual {
                spelling(expected)
            } else {
                answer.as_expected().unwrap_or_default()
            }
        }
        (Expected::Route(stated), _)
            if let Some(route) = route(answer).filter(|route| route.count != Some(-1)) =>
        {
            let lists_rolls = !stated.rolls.is_empty() || matches!(answer, Answer::Dance(..));
            let shaped = Route {
                count: stated.count.and(route.count),
                rolls: if lists_rolls { route.rolls } else { Vec::new() },
                cost: stated.cost.and(route.cost),
                refused: stated.refused.map(|_| route.refused.unwrap_or(0)),
                goal: stated.goal.and(route.goal),
                shown: stated.shown.as_ref().and(route.shown),
            };
            shaped.to_string()
        }
        _ => answer.as_expected().unwrap_or_default(),
    }
}

fn route(answer: &Answer) -> Option<Route> {
    match answer {
        Answer::Dance(_, outcome) => Some(Route::of_rolls(outcome.0.as_deref())),
        Answer::Trip(_, trip) => Some(trip.route.clone()),
        Answer::Die(_)
        | Answer::Query(..)
        | Answer::Compare(..)
        | Answer::Maybe(..)
        | Answer::DiceLeft(_) => None,
    }
}

/// Where two lists of rolls part ways. `what` made the actual ones.
fn first_difference(stated: &Route, actual: &Route, what: &str) -> Option<String> {
    let same = stated
        .rolls
        .iter()
        .zip(&actual.rolls)
        .take_while(|(stated, actual)| stated == actual)
        .count();
    let first = format!("roll {} is the first that differs", same + 1);
    Some(match (stated.rolls.get(same), actual.rolls.get(same), what == "dance") {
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
