//! What a report shows of a statement that has several answers, or none.

use super::dive::Dived;
use super::{Search, Ways, scoring, start, sweep};
use crate::model::StackRun;
use crate::model::stack::{Condition, Look, Task};
use crate::solve::cache::Weighed;
use crate::solve::meter::Meter;
use crate::solve::{Solver, Unsolved};
use crate::source::Span;

/// About a second.
const WORK_FOR_A_CONFLICT: u64 = 35_000_000;

/// Indices into a stack's conditions.
struct Conflict(Vec<usize>);

impl Weighed for Conflict {
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

impl Solver {
    /// A way with the least score, and one with the greatest.
    pub fn two_ways(&self, run: &StackRun, ways: &Ways) -> Result<[Vec<Look>; 2], Unsolved> {
        let (search, stack) = (Search::new(self, run), &run.stack);
        if let Task::In(die, sides) = &run.task {
            let with = |score| search.supposing(*die, sides, score).first_way();
            return Ok([with(ways.least)?.way(stack), with(ways.most)?.way(stack)]);
        }
        let upside_down = scoring(&run.task).map(|(counted, sign)| (counted, -sign));
        Ok([ways.way(stack), search.sweep(upside_down)?.way(stack)])
    }

    /// For a stack that has no way: some of its lines that leave none, as few as are soon found.
    pub fn conflict(&self, run: &StackRun) -> Vec<Span> {
        let (search, lines) = (Search::new(self, run), &run.stack.conditions);
        match self
            .solve(search.key("conflict", None), search.subject, |meter| search.conflict(meter))
        {
            Ok(conflict) => conflict.0.iter().map(|&index| lines[index].0).collect(),
            Err(_) => lines.iter().map(|&(line, _)| line).collect(),
        }
    }
}

impl Search<'_> {
    fn conflict(&self, meter: &mut Meter<'_>) -> Result<Conflict, Unsolved> {
        meter.allowance = meter.allowance.min(WORK_FOR_A_CONFLICT);
        let conditions = self.conditions();
        let mut needed = Vec::from_iter(0..conditions.len());
        // Lines are left out by halves, then by quarters and so on, while the rest still leave no way.
        let mut step = needed.len();
        while step > 1 {
            step = step.div_ceil(2);
            let mut from = 0;
            while from < needed.len() {
                let to = needed.len().min(from + step);
                let rest = needed[..from].iter().chain(&needed[to..]).map(|&at| conditions[at]);
                match self.has_way(&Vec::from_iter(rest), meter) {
                    Ok(false) => drop(needed.drain(from..to)),
                    Err(_) if meter.work >= WORK_FOR_A_CONFLICT => return Ok(Conflict(needed)),
                    Err(Unsolved::NotYet) => return Err(Unsolved::NotYet),
                    Ok(true) | Err(_) => from = to,
                }
            }
        }
        Ok(Conflict(needed))
    }

    fn has_way(&self, conditions: &[&Condition], meter: &mut Meter<'_>) -> Result<bool, Unsolved> {
        Ok(match start(self.stack, conditions, meter)?.dived {
            Dived::Way(_) => true,
            Dived::NoWay => false,
            Dived::GivenUp => sweep(self.stack, conditions, None, meter)?.count > 0,
        })
    }
}
