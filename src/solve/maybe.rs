//! The answers of a `maybe`. A die that points and is known from few views has up to [`ANSWER_LIMIT`] of them.

use std::sync::Arc;

use super::cache::Weighed;
use super::{Solver, Subject, Unsolved};
use crate::model::{ANSWER_LIMIT, Candidates, Face, Fingerprint, Maybe, Possibility};

const WORK_FOR_AN_ANSWER: u64 = 30;

/// The asked faces of each answer.
type Answers = Vec<Vec<Face>>;

impl Weighed for Answers {
    fn bytes(&self) -> usize {
        self.iter().map(|faces| size_of_val(faces) + size_of_val(&faces[..])).sum()
    }
}

impl Solver {
    /// If there are more than [`ANSWER_LIMIT`], it gives only some more than that.
    pub fn maybe(&self, maybe: &Maybe) -> Result<Arc<Answers>, Unsolved> {
        let (dice, given, asked) = (&maybe.candidates, maybe.given(), maybe.asked());
        let faces = |found: Vec<Possibility>| found.into_iter().map(|each| each.faces).collect();
        let viewed = match dice {
            Candidates::Viewed(viewed) if viewed.points && asked.len() > 1 => viewed,
            _ => return Ok(Arc::new(faces(dice.answers(&given, &asked)))),
        };
        let problem = Fingerprint::of(("maybe", &viewed.labels, &viewed.left, &maybe.items));
        // Each look at an arrangement in a position sorts its dice by the angles on all the asked sides.
        let work_for_a_look = WORK_FOR_AN_ANSWER << (2 * asked.len());
        self.solve(problem, Subject { task: "maybe", name: &viewed.name, problem }, |meter| {
            let found = dice.answers_while(&given, &asked, |found| {
                found <= ANSWER_LIMIT
                    && meter.count(found as u64 - meter.states, work_for_a_look).is_ok()
            });
            meter.count(0, 0)?;
            Ok(faces(found))
        })
    }
}
