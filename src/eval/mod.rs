//! Runs checked statements. Nothing here sees syntax.

mod answer;
mod asked;
pub mod dance;
mod expect;

use std::sync::Arc;

pub use answer::Answer;
pub use asked::{Asked, ROLL_LIMIT};

use crate::diagnostic::Findings;
use crate::geometry::Rotation;
use crate::model::{
    Action, Ask, Candidates, Die, DigitDie, Motion, Move, Statement, Text, ViewedDie,
};
use crate::solve::board::Setting;
use crate::solve::stack::StackOutcome;
use crate::solve::{Solver, Unsolved};
use crate::source::Span;

/// The one runner: `run`, `trace`, `draw`, `judge` and the editor all give it their statements in order.
pub struct Runner {
    pub expectations: Expectations,
    last: Step,
    /// The question that is open.
    question: Option<Asked>,
    solver: Solver,
}

/// What one statement did.
#[derive(Clone, Debug, Default)]
pub struct Step {
    /// How the current die lay before it, if that is known.
    pub before: Option<Rotation>,
    /// The current die after it.
    pub current: Option<Current>,
    pub answer: Option<Answer>,
    /// The question that it ends.
    pub question: Option<Arc<Asked>>,
    /// Why it has no answer, if it needs a search.
    pub unsolved: Option<Unsolved>,
    /// For an `expect` that had an answer to look at.
    pub holds: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct Current {
    pub dice: Candidates,
    /// Unknown for a die known from views, and after a faulty move.
    pub position: Option<Rotation>,
    /// The views that it is known from, even after a `place` has made it one die.
    pub viewed: Option<Arc<ViewedDie>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Expectations {
    pub checked: usize,
    pub held: usize,
}

impl Step {
    /// The current die and how it lies, if both are known.
    pub fn known_die(&self) -> Option<(&Arc<Die>, Rotation)> {
        let Current { dice: Candidates::Known(die), position, .. } = self.current.as_ref()? else {
            return None;
        };
        Some((die, (*position)?))
    }
}

impl Current {
    fn as_defined(dice: Candidates) -> Self {
        match &dice {
            Candidates::Known(_) => Self { dice, position: Some(Rotation::IDENTITY), viewed: None },
            Candidates::Viewed(viewed) => {
                Self { viewed: Some(viewed.clone()), dice, position: None }
            }
        }
    }
}

impl Runner {
    pub fn new(solver: Solver) -> Self {
        Self {
            expectations: Expectations::default(),
            last: Step::default(),
            question: None,
            solver,
        }
    }

    /// Runs a statement. A false `expect`, or a search that fails, goes to `findings`.
    pub fn run(&mut self, statement: &Statement, findings: &mut Findings) -> &Step {
        findings.next_statement();
        let last_answer = self.last.answer.take();
        self.skip(statement);
        if let (Action::Expect(expectation), Some(answer)) = (&statement.action, last_answer) {
            let holds = expect::verify(expectation, &answer, findings);
            self.expectations.checked += 1;
            self.expectations.held += usize::from(holds);
            self.last.holds = Some(holds);
        }
        if let Action::DigitDie(die) = &statement.action {
            self.last.answer = Some(Answer::Die(die.clone()));
        } else if let Action::Ask(ask) = &statement.action {
            match self.answer(ask, statement.span, findings) {
                Ok(answer) => self.last.answer = answer,
                Err(unsolved) => self.last.unsolved = Some(unsolved),
            }
        }
        &self.last
    }

    /// Passes a statement whose answer is not wanted. It still moves the die.
    pub fn skip(&mut self, statement: &Statement) -> &Step {
        self.begin_step();
        if let Action::Text(Text::Question(_)) = statement.action {
            self.question.get_or_insert_default();
        }
        if let Some(question) = &mut self.question {
            question.add(statement, self.last.before);
            self.last.question =
                self.question.take_if(|_| statement.action.ends_question()).map(Arc::new);
        }
        let current = &mut self.last.current;
        let mut turn = |rotation| {
            if let Some(Current { position: Some(position), .. }) = current {
                *position = position.then(rotation);
            }
        };
        match &statement.action {
            Action::Move(Motion::Roll(moves)) => moves.iter().map(Move::rotation).for_each(turn),
            Action::Move(Motion::Spin(spin)) => turn(spin.rotation()),
            Action::DigitDie(DigitDie { die, .. }) => {
                *current = Some(Current::as_defined(Candidates::Known(die.clone())));
            }
            Action::Die(dice) | Action::Move(Motion::Use(dice)) => {
                *current = Some(Current::as_defined(dice.clone()))
            }
            Action::Move(Motion::Place(die, position)) => {
                let viewed = current.take().and_then(|current| current.viewed);
                *current = Some(Current {
                    dice: Candidates::Known(die.clone()),
                    position: Some(*position),
                    viewed,
                });
            }
            Action::Board(_)
            | Action::Stack(_)
            | Action::Ask(_)
            | Action::Expect(_)
            | Action::Text(_) => {}
        }
        &self.last
    }

    /// Passes a statement with an error, as only the editor does. It may have been meant to choose or move the die.
    pub fn skip_faulty(&mut self, chooses: bool, moves: bool) -> &Step {
        self.begin_step();
        if chooses {
            self.last.current = None;
        } else if moves && let Some(current) = &mut self.last.current {
            current.position = None;
        }
        &self.last
    }

    fn begin_step(&mut self) {
        let current = self.last.current.take();
        let before = current.as_ref().and_then(|current| current.position);
        self.last = Step { before, current, ..Step::default() };
    }

    fn answer(
        &self,
        ask: &Ask,
        span: Span,
        findings: &mut Findings,
    ) -> Result<Option<Answer>, Unsolved> {
        let before = self.last.before;
        Ok(match ask {
            Ask::Query(query) => {
                query.position.or(before).map(|position| Answer::Query(query.clone(), position))
            }
            Ask::Compare(dice) => Some(Answer::Compare(dice.clone(), dice[0].compare(&dice[1]))),
            Ask::Dance(definition) => {
                Some(Answer::Dance(definition.clone(), dance::run(&definition.dance)))
            }
            Ask::Maybe(maybe) => Some(Answer::Maybe(maybe.clone(), self.solver.maybe(maybe)?)),
            Ask::Which(which) => Some(Answer::Which(which.clone())),
            Ask::CountDice(candidates) => Some(Answer::DiceLeft(candidates.clone())),
            Ask::StackRun(run) => {
                let ways = self.solver.stack(run).inspect_err(|unsolved| {
                    if let Unsolved::PastLimit(shortage) = unsolved {
                        findings.error(span, || shortage.of_stack(span));
                    }
                })?;
                // The checker has reported one that the ways leave undecided.
                StackOutcome::new(run, &ways).ok().map(|outcome| Answer::Stack(outcome.into()))
            }
            Ask::BoardRun(run) => {
                let Some(position) = before else { return Ok(None) };
                let outcome =
                    self.solver.board(run, position).inspect_err(|unsolved| match unsolved {
                        Unsolved::NotYet => {}
                        Unsolved::PastLimit(shortage) => {
                            findings.error(span, || shortage.of_board(&run.board, span))
                        }
                        Unsolved::Fault(fault) => findings
                            .error(span, || fault.describe(&Setting::new(run, position), span)),
                    })?;
                Some(Answer::BoardOutcome(run.clone(), outcome))
            }
        })
    }
}
