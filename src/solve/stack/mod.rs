//! `count`, `solve`, `in` and `sum` of a stack.
//!
//! Each gives every way a score, so that one search tells the least, the greatest, and whether all ways agree.

mod fields;
mod outcome;
mod plan;
mod search;

use std::sync::Arc;

pub use outcome::{StackOutcome, Undecided};
pub use search::Ways;

use super::cache::Weighed;
use super::{Solver, Subject, Unsolved};
use crate::model::stack::{Condition, Extreme, Look, Task};
use crate::model::{Fingerprint, Label, Stack, StackRun};
use crate::source::Span;

/// A report may search again, for about a second. That is no part of what all searches may take.
const WORK_FOR_A_REPORT: u64 = 35_000_000;

impl Weighed for Ways {
    fn bytes(&self) -> usize {
        size_of_val(&self.way[..])
    }
}

impl Ways {
    /// One with the least score. It is empty if there is none.
    pub fn way(&self, stack: &Stack) -> Vec<Look> {
        self.way.iter().zip(&stack.dice).map(|(each, die)| each.look(stack, die.kind)).collect()
    }
}

impl Solver {
    pub fn stack(&self, run: &StackRun) -> Result<Arc<Ways>, Unsolved> {
        let StackRun { stack, task } = run;
        let scored = Some(task).filter(|task| !matches!(task, Task::Count | Task::Solve));
        self.solve(Fingerprint::of((stack.fingerprint(), scored)), subject(run), |meter| {
            let score = |index, look: &Look| sign(task) * score(run, index, look);
            search::ways(stack, conditions(stack), score, meter)
        })
    }

    /// For a report: a way with the greatest score, or none if that takes long to find.
    pub fn other_way(&self, run: &StackRun) -> Vec<Look> {
        let meter = &mut self.meter(subject(run), self.allowance().min(WORK_FOR_A_REPORT));
        let score = |index, look: &Look| -score(run, index, look);
        let ways = search::ways(&run.stack, conditions(&run.stack), score, meter);
        ways.unwrap_or_default().way(&run.stack)
    }

    /// For a report on a stack that has no way: some of its lines that leave none, as few as are soon found.
    pub fn conflict(&self, run: &StackRun) -> Vec<Span> {
        let stack = &run.stack;
        let meter = &mut self.meter(subject(run), self.allowance().min(WORK_FOR_A_REPORT));
        let mut needed: Vec<&(Span, Condition)> = stack.conditions.iter().collect();
        // Lines are left out by halves, then by quarters and so on, while the rest still leave no way.
        let mut step = needed.len();
        while step > 1 {
            step = step.div_ceil(2);
            let mut from = 0;
            while from < needed.len()
                && meter.count(0, (stack.dice.len() + needed.len()) as u64 / 3).is_ok()
            {
                let to = needed.len().min(from + step);
                let rest =
                    needed[..from].iter().chain(&needed[to..]).map(|(_, condition)| condition);
                if search::ways(stack, rest, |_, _| 0, meter).is_ok_and(|ways| ways.count == 0) {
                    needed.drain(from..to);
                } else {
                    from = to;
                }
            }
        }
        needed.into_iter().map(|&(line, _)| line).collect()
    }
}

fn subject(run: &StackRun) -> Subject<'_> {
    Subject { task: run.task.name(), name: &run.stack.name }
}

fn conditions(stack: &Stack) -> impl Iterator<Item = &Condition> {
    stack.conditions.iter().map(|(_, condition)| condition)
}

/// What one die adds to a way's score. Two ways score alike just if they give the same answer.
fn score(StackRun { stack, task }: &StackRun, index: usize, look: &Look) -> i128 {
    let number = |side| match stack.labels[look[side as usize] as usize] {
        Label::Number(number) => i128::from(number),
        Label::Word(_) => 0,
    };
    match task {
        // No stack has 2^20 labels, so six of them fit side by side.
        Task::In(die, sides) if *die == index => {
            sides.iter().fold(0, |all, &side| all << 20 | i128::from(look[side as usize]))
        }
        Task::Sum(_, counted) => counted.sides(&stack.dice[index]).iter().map(number).sum(),
        Task::Count | Task::Solve | Task::In(..) => 0,
    }
}

/// With -1, the least score is the greatest sum.
fn sign(task: &Task) -> i128 {
    if matches!(task, Task::Sum(Some(Extreme::Most), _)) { -1 } else { 1 }
}
