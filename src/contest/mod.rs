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
    contest: Contest,
    quizzes: Quizzes,
    dances: Dances,
}

impl Generator {
    /// `length` picks one kind of dance.
    pub fn new(contest: Contest, seed: u64, length: Option<Length>) -> Self {
        let (quizzes, dances) = (Quizzes::default(), Dances::new(length));
        Self { random: Random::new(seed), contest, quizzes, dances }
    }

    /// Appends the next case's lines.
    pub fn write_case(&mut self, out: &mut Vec<u8>) {
        match self.contest {
            Contest::Quiz => self.quizzes.write(&mut self.random, out),
            Contest::Dance => self.dances.write(&mut self.random, out),
        }
    }
}
