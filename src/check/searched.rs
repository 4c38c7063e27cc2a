//! The faults that only a search finds. While a search is put off, nothing is known against its statement.

use super::Checker;
use super::problems::query::QueryProblem;
use super::problems::stack::StackProblem;
use super::problems::{Checked, Problem};
use crate::model::stack::Task;
use crate::model::{ANSWER_LIMIT, Action, Ask, StackRun, Statement};
use crate::solve::Unsolved;
use crate::solve::stack::StackOutcome;
use crate::source::Span;

impl Checker<'_> {
    /// Makes the search that was put off when a statement was checked. A `count` or a `solve` is sound whatever its
    /// answer, so its search is left to a runner that wants the answer.
    pub fn search_late(&mut self, Statement { span, action }: &Statement) {
        let is_sound = |run: &StackRun| matches!(run.task, Task::Count | Task::Solve);
        if !matches!(action.asks(), Some(Ask::StackRun(run)) if is_sound(run)) {
            self.report(self.search(*span, action));
        }
    }

    pub(super) fn search(&self, span: Span, action: &Action) -> Checked<'static> {
        match action.asks() {
            Some(Ask::StackRun(run)) => match self.solver.stack(run) {
                Ok(ways) if let Err(why) = StackOutcome::new(run, &ways) => {
                    Err(StackProblem::Undecided { run: run.clone(), ways, why }.at(span))
                }
                Err(Unsolved::PastLimit(shortage)) => {
                    Err(StackProblem::PastLimit(shortage).at(span))
                }
                Ok(_) | Err(Unsolved::NotYet | Unsolved::Fault(_)) => Ok(()),
            },
            // Three sides have at most 120 × 64 answers.
            Some(Ask::Maybe(maybe))
                if maybe.candidates.points()
                    && maybe.asked().len() > 3
                    && self
                        .solver
                        .maybe(maybe)
                        .is_ok_and(|answers| answers.len() > ANSWER_LIMIT) =>
            {
                Err(QueryProblem::TooManyAnswers.at(span))
            }
            _ => Ok(()),
        }
    }
}
