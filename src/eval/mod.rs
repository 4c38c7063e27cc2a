//! Runs checked statements. Nothing here sees syntax.

mod answer;
pub mod dance;
mod expect;

pub use answer::Answer;

use crate::diagnostic::Findings;
use crate::geometry::Rotation;
use crate::model::{Action, Die, Move, Statement, Verdict};

/// The one runner: `run`, `trace`, `judge` and the editor all give it their statements in order.
#[derive(Debug, Default)]
pub struct Runner {
    /// How the current die lies, if that is known.
    pub position: Option<Rotation>,
    pub expectations: Expectations,
    /// For an `expect` to look at.
    last_answer: Option<Answer>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Expectations {
    pub checked: usize,
    pub held: usize,
}

impl Runner {
    /// Runs a statement, and gives what it prints. A false `expect` goes to `findings`.
    pub fn run(&mut self, statement: &Statement, findings: &mut Findings) -> Option<&Answer> {
        findings.next_statement();
        self.move_die(statement);
        self.last_answer = match &statement.action {
            Action::DigitDie(die) => Some(Answer::Die(die.clone())),
            Action::Query(query) => {
                query.position.or(self.position).map(|at| Answer::Query(query.clone(), at))
            }
            Action::Compare(dice) => {
                Some(Answer::Compare(dice.clone(), compare(&dice[0], &dice[1])))
            }
            Action::Dance(definition) => {
                Some(Answer::Dance(definition.clone(), dance::run(&definition.dance)))
            }
            Action::Expect(expectation) => {
                if let Some(answer) = &self.last_answer {
                    self.expectations.checked += 1;
                    self.expectations.held +=
                        usize::from(expect::verify(expectation, answer, findings));
                }
                None
            }
            Action::NamedDie(_)
            | Action::Use(_)
            | Action::Place(..)
            | Action::Roll(..)
            | Action::Spin(..) => None,
        };
        self.last_answer.as_ref()
    }

    /// Passes a statement whose answer is not wanted.
    pub fn skip(&mut self, statement: &Statement) {
        self.move_die(statement);
        self.last_answer = None;
    }

    /// Passes a statement with an error, as only the editor does.
    pub fn skip_faulty(&mut self, may_have_moved_die: bool) {
        self.position.take_if(|_| may_have_moved_die);
        self.last_answer = None;
    }

    fn move_die(&mut self, statement: &Statement) {
        self.position = match &statement.action {
            Action::DigitDie(_) | Action::NamedDie(_) | Action::Use(_) => Some(Rotation::IDENTITY),
            Action::Place(_, position) => Some(*position),
            Action::Roll(_, moves) => {
                self.position.map(|at| moves.iter().map(Move::rotation).fold(at, Rotation::then))
            }
            Action::Spin(_, turn) => self.position.map(|at| at.then(turn.rotation())),
            Action::Query(_) | Action::Compare(_) | Action::Dance(_) | Action::Expect(_) => {
                self.position
            }
        };
    }
}

pub fn compare(first: &Die, second: &Die) -> Verdict {
    let faces = second.faces(Rotation::IDENTITY);
    if !first.fitting(faces).is_empty() {
        Verdict::Same
    } else if first.mirror_fits(faces) {
        Verdict::Mirrored
    } else {
        Verdict::Different
    }
}
