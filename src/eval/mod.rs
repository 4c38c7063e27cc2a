//! Runs checked statements. Nothing here sees syntax.

mod answer;
pub mod board;
pub mod dance;
mod expect;

pub use answer::Answer;
pub use expect::spelling as spell_expected;

use std::sync::Arc;

use crate::diagnostic::Findings;
use crate::geometry::Rotation;
use crate::model::{Action, Candidates, Die, Journey, Move, Statement, Verdict};
use board::{Cause, Fault, Setting, Trip};

/// Runs a journey, given how the die lies. A front end wraps [`board::travel`] to show progress, or to keep answers.
pub type Travel<'a> = Box<dyn FnMut(&Journey, Rotation) -> Result<Arc<Trip>, Box<Fault>> + 'a>;

/// The one runner: `run`, `trace`, `judge` and the editor all give it their statements in order.
pub struct Runner<'a> {
    /// How the current die lies, if that is known.
    pub position: Option<Rotation>,
    pub expectations: Expectations,
    /// Why the last statement has no answer, if it met a fault or was given up.
    pub last_fault: Option<Box<Fault>>,
    /// For an `expect` to look at.
    last_answer: Option<Answer>,
    travel: Travel<'a>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Expectations {
    pub checked: usize,
    pub held: usize,
}

impl Default for Runner<'_> {
    fn default() -> Self {
        Self::watched(|_| true)
    }
}

impl<'a> Runner<'a> {
    pub fn new(travel: Travel<'a>) -> Self {
        Self {
            position: None,
            expectations: Expectations::default(),
            last_fault: None,
            last_answer: None,
            travel,
        }
    }

    /// `watch` hears how far a search has got, and says whether to go on.
    pub fn watched(mut watch: impl FnMut(board::Effort) -> bool + 'a) -> Self {
        Self::new(Box::new(move |journey, position| {
            board::travel(journey, position, &mut watch).map(Arc::new)
        }))
    }

    /// Runs a statement, and gives what it prints. A false `expect`, or a fault on a board, goes to `findings`.
    pub fn run(&mut self, statement: &Statement, findings: &mut Findings) -> Option<&Answer> {
        findings.next_statement();
        self.move_die(statement);
        self.last_fault = None;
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
            Action::Maybe(maybe) => {
                let answers = maybe.candidates.answers(maybe.given(), &maybe.asked()).into_keys();
                Some(Answer::Maybe(
                    maybe.clone(),
                    answers.map(|labels| labels.into_iter().cloned().collect()).collect(),
                ))
            }
            Action::CountDice(candidates) => Some(Answer::DiceLeft(candidates.clone())),
            Action::Journey(journey) => self.journey(journey, statement, findings),
            Action::Expect(expectation) => {
                if let Some(answer) = &self.last_answer {
                    self.expectations.checked += 1;
                    self.expectations.held +=
                        usize::from(expect::verify(expectation, answer, findings));
                }
                None
            }
            Action::NamedDie(_)
            | Action::Net(..)
            | Action::ViewedDie(_)
            | Action::Use(_)
            | Action::Place(..)
            | Action::Roll(..)
            | Action::Spin(..)
            | Action::Board(_) => None,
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
        (self.last_answer, self.last_fault) = (None, None);
    }

    fn journey(
        &mut self,
        journey: &Arc<Journey>,
        statement: &Statement,
        findings: &mut Findings,
    ) -> Option<Answer> {
        let position = self.position?;
        match (self.travel)(journey, position) {
            Ok(trip) => return Some(Answer::Trip(journey.clone(), trip)),
            Err(fault) => self.last_fault = Some(fault),
        }
        let fault = self.last_fault.as_ref().filter(|fault| fault.cause != Cause::GivenUp)?;
        findings.error(statement.span, || {
            fault.describe(&Setting::new(journey, position), statement.span)
        });
        None
    }

    fn move_die(&mut self, statement: &Statement) {
        self.position = match &statement.action {
            Action::DigitDie(_)
            | Action::NamedDie(_)
            | Action::Net(..)
            | Action::Use(Candidates::Known(_)) => Some(Rotation::IDENTITY),
            Action::ViewedDie(_) | Action::Use(Candidates::Viewed(_)) => None,
            Action::Place(_, position) => Some(*position),
            Action::Roll(_, moves) => {
                self.position.map(|at| moves.iter().map(Move::rotation).fold(at, Rotation::then))
            }
            Action::Spin(_, turn) => self.position.map(|at| at.then(turn.rotation())),
            Action::Query(_)
            | Action::Compare(_)
            | Action::Dance(_)
            | Action::Maybe(_)
            | Action::CountDice(_)
            | Action::Board(_)
            | Action::Journey(_)
            | Action::Expect(_) => self.position,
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
