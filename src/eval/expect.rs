//! Comparing an expectation with the answer before it.

use super::Machine;
use super::dance::spell;
use crate::diagnostic::wording::spaced;
use crate::diagnostic::{Code, Diagnostic, Edit, Findings};
use crate::geometry::Direction;
use crate::model::{Expectation, Expected, Face};
use crate::source::quote;

impl Machine {
    /// Reports an expectation that the latest answer does not meet.
    pub fn verify(&self, expectation: &Expectation, findings: &mut Findings) {
        let holds = match &expectation.expected {
            Expected::Faces(faces) => faces
                .iter()
                .all(|(side, label)| self.die.label(self.answered_in, *side) == label.borrowed()),
            Expected::Verdict(verdict) => *verdict == self.verdict,
            Expected::Rolls(rolls) => rolls.as_deref() == self.outcome.rolls().as_deref(),
        };
        if !holds {
            findings.error(expectation.span, || self.failure(expectation));
        }
    }

    fn failure(&self, expectation: &Expectation) -> Diagnostic {
        let (expected, actual, help) = match &expectation.expected {
            Expected::Faces(faces) => (
                spaced(faces.iter().map(|(side, label)| Face(*side, label.borrowed()))),
                spaced(faces.iter().map(|&(side, _)| self.die.face(self.answered_in, side))),
                None,
            ),
            Expected::Verdict(verdict) => (verdict.to_string(), self.verdict.to_string(), None),
            Expected::Rolls(rolls) => (
                spell(rolls.as_deref()),
                self.outcome.to_string(),
                Some(first_difference(rolls.as_deref(), self.outcome.rolls().as_deref())),
            ),
        };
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
            format!("write {} if that is what you meant", quote(format_args!("expect {actual}"))),
            Edit::new(expectation.span, &actual),
        );
        Diagnostic { help, ..diagnostic }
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
