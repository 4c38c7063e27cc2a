//! The workbench for setters and judges: generating tests, judging outputs, and explaining wrong ones.

mod answers;
mod dances;
mod first_wrong_step;
mod judge;
mod mistakes;
mod quizzes;

pub mod stress;
mod verdict;

pub use answers::output;
pub use dances::Length;
pub use judge::{Difference, Judgement, Leniency, Wrong, judge};
pub use verdict::{headline, wrong_answer};

use crate::model::Contest;
use crate::random::Random;
use dances::Dances;
use quizzes::Quizzes;

/// An endless stream of cases. A seed's stream is a promise: a change to it breaks every problem package.
pub struct Generator {
    random: Random,
    cases: Cases,
}

enum Cases {
    Quizzes(Quizzes),
    Dances(Dances),
}

impl Generator {
    /// `length` picks one kind of dance.
    pub fn new(contest: Contest, seed: u64, length: Option<Length>) -> Self {
        let cases = match contest {
            Contest::Quiz => Cases::Quizzes(Quizzes::default()),
            Contest::Dance => Cases::Dances(Dances::new(length)),
        };
        Self { random: Random::new(seed), cases }
    }

    /// Appends the next case's lines.
    pub fn write_case(&mut self, out: &mut Vec<u8>) {
        match &mut self.cases {
            Cases::Quizzes(quizzes) => quizzes.write(&mut self.random, out),
            Cases::Dances(dances) => dances.write(&mut self.random, out),
        }
    }
}
