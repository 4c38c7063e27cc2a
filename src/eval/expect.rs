//! Comparing an expectation with the answer before it.

use super::Answer;
use super::dance::Outcome;
use crate::diagnostic::wording::spaced;
use crate::diagnostic::{Code, Diagnostic, Edit, Findings};
use crate::geometry::Direction;
use crate::model::{Expectation, Expected, Face};
use crate::source::quote;

/// Returns whether the expectation holds.
pub fn verify(expectation: &Expectation, answer: &Answer, findings: &mut Findings) -> bool {
    let (expected, actual) = (expectation.expected.to_string(), actual(expectation, answer));
    if expected == actual {
        return true;
    }
    findings.error(expectation.span, || {
        let message =
            format!("expected {}, but the answer is {}", quote(&expected), quote(&actual));
        let diagnostic = Diagnostic::new(
            Code::ExpectationFailed,
            message,
            expectation.span,
            "this does not hold",
        )
        .related(expectation.subject, format!("this gives {}", quote(&actual)))
        .suggest(
            "if the answer is right, change the expectation",
            Edit::new(expectation.span, &actual),
        );
        match (&expectation.expected, answer) {
            (Expected::Rolls(rolls), Answer::Dance(_, Outcome(actual))) => {
                diagnostic.help(first_difference(rolls.as_deref(), actual.as_deref()))
            }
            _ => diagnostic,
        }
    });
    false
}

/// The answer, spelt in the shape of the expectation.
fn actual(expectation: &Expectation, answer: &Answer) -> String {
    match (&expectation.expected, answer) {
        (Expected::Faces(faces), Answer::Query(query, position)) => {
            spaced(faces.iter().map(|&(side, _)| query.die.face(*position, side)))
        }
        _ => answer.as_expected().unwrap_or_default(),
    }
}

impl std::fmt::Display for Expected {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Faces(faces) => {
                spaced(faces.iter().map(|(side, label)| Face(*side, label))).fmt(f)
            }
            Self::Verdict(verdict) => verdict.fmt(f),
            Self::Rolls(rolls) => Outcome(rolls.clone()).fmt(f),
        }
    }
}

/// Where two answers of a dance part ways. `None` is a dance that never stops.
fn first_difference(expected: Option<&[Direction]>, actual: Option<&[Direction]>) -> String {
    let (Some(expected), Some(actual)) = (expected, actual) else {
        return if actual.is_none() { "the dance never stops" } else { "the dance does stop" }
            .to_owned();
    };
    let same =
        expected.iter().zip(actual).take_while(|(expected, actual)| expected == actual).count();
    let number = same + 1;
    match (expected.get(same), actual.get(same)) {
        (Some(expected), Some(actual)) => {
            format!("roll {number} is the first that differs: it goes {actual}, not {expected}")
        }
        (None, Some(actual)) => format!(
            "roll {number} is the first that differs: the dance goes on, and rolls {actual}"
        ),
        _ => format!("roll {number} is the first that differs: the dance stops before it"),
    }
}
