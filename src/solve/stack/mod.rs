//! `count`, `solve`, `in` and `sum` of a stack.
//!
//! Every statement starts from a `dive`, which most often finds the first way, or that there is none. A `count` or a `sum`
//! then needs a `sweep`, and an `in` may need a `survey`. Each is made once for a stack, and kept in the cache.

mod dive;
mod faces;
mod fields;
mod forecast;
mod order;
mod outcome;
mod plan;
mod puzzle;
mod reasons;
mod survey;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use outcome::{StackOutcome, Undecided};

use super::cache::Weighed;
use super::meter::Meter;
use super::{Solver, Subject, Unsolved};
use crate::geometry::Side;
use crate::model::stack::{Condition, Counted, Extreme, Look, Task};
use crate::model::{Fingerprint, Label, Stack, StackRun};
use dive::Dived;
use faces::{Faces, Kind, Placement};
use puzzle::Puzzle;
use survey::Survey;

/// What a stack's ways say to one statement. Each way has a score, and two score alike just if they give the same answer.
#[derive(Debug, Default)]
pub struct Ways {
    /// It stops at one past [`COUNT_LIMIT`](crate::model::COUNT_LIMIT). A `solve` and an `in` count no further than 1.
    pub count: u64,
    /// The least and the greatest score of a way.
    pub least: i128,
    pub most: i128,
    way: Arc<[Placement]>,
}

impl Ways {
    /// The first way, or for a `sum` with several answers one with the least score. It is empty if there is none.
    pub fn way(&self, stack: &Stack) -> Vec<Look> {
        (0..self.way.len()).map(|die| self.look(stack, die)).collect()
    }

    fn look(&self, stack: &Stack, die: usize) -> Look {
        faces::look(&faces::labels(stack, stack.dice.kind(die)), self.way[die])
    }
}

impl Weighed for Ways {
    fn bytes(&self) -> usize {
        size_of_val(&self.way[..])
    }
}

/// What a dive came to, and the faces that were open when it set out.
struct Start {
    dived: Dived,
    open: Vec<Faces>,
}

impl Weighed for Start {
    fn bytes(&self) -> usize {
        self.open.len() * (size_of::<Faces>() + size_of::<Placement>())
    }
}

/// The faces that a way's score adds up, and its sign.
type Scoring = Option<(Counted, i128)>;

impl Solver {
    pub fn stack(&self, run: &StackRun) -> Result<Arc<Ways>, Unsolved> {
        let search = Search::new(self, run);
        match &run.task {
            Task::Solve => search.first_way().map(Arc::new),
            Task::In(die, sides) => search.faces_in(*die, sides).map(Arc::new),
            Task::Count | Task::Sum(..) => match search.start()?.dived {
                Dived::NoWay => Ok(Arc::default()),
                Dived::Way(_) | Dived::GivenUp => search.sweep(scoring(&run.task)),
            },
        }
    }
}

/// The searches for one statement.
#[derive(Clone)]
struct Search<'a> {
    solver: &'a Solver,
    stack: &'a Stack,
    subject: Subject<'a>,
    /// A line that is tried beside the stack's own.
    supposed: Option<Condition>,
}

impl<'a> Search<'a> {
    fn new(solver: &'a Solver, StackRun { stack, task }: &'a StackRun) -> Self {
        let problem = Fingerprint::of((stack.fingerprint(), task.name(), scoring(task)));
        let subject = Subject { task: task.name(), name: &stack.name, problem };
        Self { solver, stack, subject, supposed: None }
    }

    /// With a die's faces on some sides given by a score.
    fn supposing(&self, die: usize, sides: &[Side], score: i128) -> Self {
        let mut look = Look::default();
        for (place, &side) in sides.iter().rev().enumerate() {
            look[side as usize] = (score >> (LABEL_BITS * place) & ((1 << LABEL_BITS) - 1)) as u32;
        }
        let faces = sides.iter().map(|&side| self.stack.face(&look, side)).collect();
        Self { supposed: Some(Condition::Seen(die, faces)), ..self.clone() }
    }

    fn key(&self, what: &str, scoring: Scoring) -> Fingerprint {
        Fingerprint::of((self.stack.fingerprint(), &self.supposed, what, scoring))
    }

    fn conditions(&self) -> Vec<&Condition> {
        self.stack.conditions.iter().map(|(_, condition)| condition).chain(&self.supposed).collect()
    }

    fn start(&self) -> Result<Arc<Start>, Unsolved> {
        self.solver.solve(self.key("dive", None), self.subject, |meter| {
            start(self.stack, &self.conditions(), meter)
        })
    }

    /// All sweeps of a stack take the same memory, so a refusal of one stands for the others.
    fn sweep(&self, scoring: Scoring) -> Result<Arc<Ways>, Unsolved> {
        let (cache, refusal) = (&self.solver.cache, self.key("refusal", None));
        if let Some(refused) = cache.get(refusal, 0) {
            return refused;
        }
        let ways = self.solver.solve(self.key("sweep", scoring), self.subject, |meter| {
            sweep(self.stack, &self.conditions(), scoring, meter)
        });
        if let Err(Unsolved::PastLimit(_)) = ways {
            cache.insert(refusal, &ways, 0);
        }
        ways
    }

    fn first_way(&self) -> Result<Ways, Unsolved> {
        let way = match &self.start()?.dived {
            Dived::Way(way) => way.clone(),
            Dived::NoWay => Arc::default(),
            Dived::GivenUp => self.sweep(None)?.way.clone(),
        };
        Ok(Ways { count: u64::from(!way.is_empty()), least: 0, most: 0, way })
    }

    fn faces_in(&self, die: usize, sides: &[Side]) -> Result<Ways, Unsolved> {
        let first = self.first_way()?;
        if first.count == 0 {
            return Ok(first);
        }
        let (kind, open) =
            (Kind::new(self.stack, self.stack.dice.kind(die)), self.start()?.open[die]);
        let score = |look: Look| {
            sides.iter().fold(0, |all, &side| all << LABEL_BITS | i128::from(look[side as usize]))
        };
        let mut lies =
            Vec::from_iter(kind.lies_within(open).map(|(at, lie)| (score(kind.look(lie)), at)));
        lies.sort_unstable();
        let known = score(first.look(self.stack, die));
        let is_settled = lies.iter().all(|&(score, _)| score == known);
        let survey = if is_settled { None } else { self.survey()? };
        let first_possible = |lies: &mut dyn Iterator<Item = &(i128, usize)>| {
            for &(score, at) in lies.take_while(|(score, _)| *score != known) {
                let is_possible = match &survey {
                    Some(survey) => survey.has(die, at),
                    None => self.supposing(die, sides, score).first_way()?.count > 0,
                };
                if is_possible {
                    return Ok(score);
                }
            }
            Ok::<_, Unsolved>(known)
        };
        let (least, most) =
            (first_possible(&mut lies.iter())?, first_possible(&mut lies.iter().rev())?);
        Ok(Ways { least, most, ..first })
    }

    /// Gives nothing if the stack is too wide for one.
    fn survey(&self) -> Result<Option<Arc<Survey>>, Unsolved> {
        let survey = self.solver.solve(self.key("survey", None), self.subject, |meter| {
            match Puzzle::new(self.stack, &self.conditions(), meter)? {
                Some((puzzle, open)) => Survey::of(&puzzle, &open.faces, meter),
                None => Ok(Survey::default()),
            }
        });
        if let Err(Unsolved::PastLimit(_)) = survey { Ok(None) } else { survey.map(Some) }
    }
}

/// No stack has 2^20 labels, so an `in` scores the asked ones side by side.
const LABEL_BITS: usize = 20;

fn start(
    stack: &Stack,
    conditions: &[&Condition],
    meter: &mut Meter<'_>,
) -> Result<Start, Unsolved> {
    let Some((puzzle, open)) = Puzzle::new(stack, conditions, meter)? else {
        return Ok(Start { dived: Dived::NoWay, open: Vec::new() });
    };
    let at_first = open.faces.clone();
    Ok(Start { dived: dive::first_way(&puzzle, open, dive::PATIENCE, meter)?, open: at_first })
}

fn sweep(
    stack: &Stack,
    conditions: &[&Condition],
    scoring: Scoring,
    meter: &mut Meter<'_>,
) -> Result<Ways, Unsolved> {
    let Some((puzzle, open)) = Puzzle::new(stack, conditions, meter)? else {
        return Ok(Ways::default());
    };
    let Some((counted, sign)) = scoring else {
        return sweep::ways(&puzzle, &open.faces, |_, _| 0, |_, _| Ok(()), meter);
    };
    let number =
        |label: &Label| if let Label::Number(it) = label { sign * i128::from(*it) } else { 0 };
    let numbers = Vec::from_iter(stack.labels.iter().map(number));
    let sides = Vec::from_iter(puzzle.dice.iter().map(|die| counted.sides(die)));
    let score = |die: usize, lie| {
        let label =
            |side| puzzle.kind(die).labels[faces::slots(lie, side).trailing_zeros() as usize];
        sides[die].iter().map(|side| numbers[label(side) as usize]).sum()
    };
    sweep::ways(&puzzle, &open.faces, score, |_, _| Ok(()), meter)
}

/// With -1, the least score is the greatest sum.
fn scoring(task: &Task) -> Scoring {
    let Task::Sum(extreme, counted) = task else { return None };
    Some((*counted, if *extreme == Some(Extreme::Most) { -1 } else { 1 }))
}
