//! What the ways of a stack say to a statement about it.

use std::fmt;
use std::sync::Arc;

use super::{Ways, scoring};
use crate::model::stack::{Look, Task};
use crate::model::{Reply, StackRun};
use crate::wording::write_spaced;

/// It displays as what the statement prints.
#[derive(Debug)]
pub struct StackOutcome {
    pub run: Arc<StackRun>,
    pub reply: Reply,
    ways: Arc<Ways>,
}

/// Why an `in` or a `sum` has no answer.
#[derive(Clone, Copy, Debug)]
pub enum Undecided {
    NoWay,
    SeveralAnswers,
    TooLarge(i128),
}

impl StackOutcome {
    pub fn new(run: &Arc<StackRun>, ways: &Arc<Ways>) -> Result<Self, Undecided> {
        let StackRun { stack, task } = &**run;
        let reply = match task {
            Task::Count => Reply::count(ways.count),
            Task::Solve if ways.count == 0 => Reply::Impossible,
            Task::Solve => Reply::Possible,
            _ if ways.count == 0 => return Err(Undecided::NoWay),
            Task::In(..) | Task::Sum(None, _) if ways.least != ways.most => {
                return Err(Undecided::SeveralAnswers);
            }
            Task::In(die, sides) => {
                let look = ways.look(stack, *die);
                Reply::Faces(vec![sides.iter().map(|&side| stack.face(&look, side)).collect()])
            }
            Task::Sum(..) => {
                let sum = scoring(task).map_or(0, |(_, sign)| sign * ways.least);
                Reply::Number(sum.try_into().map_err(|_| Undecided::TooLarge(sum))?)
            }
        };
        Ok(Self { run: run.clone(), reply, ways: ways.clone() })
    }

    /// A way that gives the answer: the first, unless it is about the most or the least. It is empty if there is none.
    pub fn way(&self) -> Vec<Look> {
        self.ways.way(&self.run.stack)
    }

    /// One die of that way, which must not be empty.
    pub fn look(&self, die: usize) -> Look {
        self.ways.look(&self.run.stack, die)
    }
}

impl fmt::Display for StackOutcome {
    /// A way has a line for each die.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (StackRun { stack, task }, reply) = (&*self.run, &self.reply);
        match task {
            Task::In(die, _) => write!(f, "{} {}: {reply}", stack.name, die + 1),
            Task::Solve if self.ways.count > 0 => {
                self.way().iter().enumerate().try_for_each(|(index, look)| {
                    let gap = if index > 0 { "\n" } else { "" };
                    write!(f, "{gap}{} {}: ", stack.name, index + 1)?;
                    write_spaced(f, stack.faces(look))
                })
            }
            Task::Count | Task::Solve | Task::Sum(..) => write!(f, "{}: {reply}", stack.name),
        }
    }
}
