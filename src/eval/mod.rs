//! Runs checked statements. Nothing here can fail, and nothing sees syntax.

mod answer;
pub mod dance;
mod expect;

pub use answer::Answer;
use dance::Outcome;

use crate::geometry::{Rotation, Side};
use crate::model::{Die, Statement, Verdict};

/// The current die, how it lies, and the latest answer of each kind for an `expect` to look at.
#[derive(Clone, Debug)]
pub struct Machine {
    /// The checker lets nothing use it before a statement has set it.
    pub die: Die,
    pub position: Rotation,
    has_die: bool,
    answered_in: Rotation,
    pub verdict: Verdict,
    outcome: Outcome,
}

impl Default for Machine {
    fn default() -> Self {
        Self {
            die: Die::Digits([0; 6]),
            position: Rotation::IDENTITY,
            has_die: false,
            answered_in: Rotation::IDENTITY,
            verdict: Verdict::Same,
            outcome: Outcome::Endless,
        }
    }
}

impl Machine {
    /// Runs a statement, and gives what it prints. An `expect` is for [`Self::verify`].
    #[inline(always)]
    pub fn step<'a>(&'a mut self, statement: &'a Statement) -> Option<Answer<'a>> {
        match statement {
            Statement::Query(query) => {
                self.answered_in = query.position.unwrap_or(self.position);
                return Some(Answer::Faces(&query.items, &self.die, self.answered_in));
            }
            Statement::DigitDie(die) => {
                self.lay(Die::Digits(die.digits));
                return Some(Answer::Die(die));
            }
            Statement::Dance(dance, name) => {
                self.outcome = dance::run(dance);
                return Some(Answer::Dance(name.as_deref(), self.outcome));
            }
            Statement::Compare(dice) => {
                self.verdict = compare(&dice[0], &dice[1]);
                return Some(Answer::Verdict(dice, self.verdict));
            }
            Statement::Use(die) => self.lay(die.clone()),
            Statement::Place(position) => self.position = *position,
            Statement::Turn(rotation) => self.position = self.position.then(*rotation),
            Statement::Expect(_) => {}
        }
        None
    }

    /// Goes on from where a new machine stopped after the next, standalone, section.
    pub fn absorb(&mut self, next: Self) {
        if next.has_die {
            *self = next;
        } else {
            self.outcome = next.outcome;
        }
    }

    #[inline(always)]
    fn lay(&mut self, die: Die) {
        (self.die, self.position, self.has_die) = (die, Rotation::IDENTITY, true);
    }
}

fn compare(first: &Die, second: &Die) -> Verdict {
    let faces = Side::ALL.map(|side| second.face(Rotation::IDENTITY, side));
    if !first.fitting(faces).is_empty() {
        Verdict::Same
    } else if first.mirror_fits(faces) {
        Verdict::Mirrored
    } else {
        Verdict::Different
    }
}
