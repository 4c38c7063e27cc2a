//! Rolls a die on a board: `walk`, `solve` and `count`.
//!
//! `rules` makes one roll. A search sees the board as a [`Space`](space::Space) of numbered states: `without_sets` if the board
//! has no `set`, and `with_sets` if it has. Where rolls are free, `flood` searches the first and `shortest` the second;
//! `cheapest` searches either where they have a cost. Each finds the first best route and counts them all.

mod cheapest;
mod fault;
mod flood;
mod interner;
mod positions;
mod queue;
mod rules;
mod shortest;
mod space;
#[cfg(test)]
mod tests;
mod walk;
mod with_sets;
mod without_sets;

use std::sync::Arc;

pub use fault::Fault;
pub use rules::Refusal;
pub(super) use space::Found;
pub use walk::{RollOutcome, Walker};

use super::cache::Weighed;
use super::meter::Meter;
use super::{Solver, Subject, Unsolved};
use crate::geometry::{Direction, Rotation, Side};
use crate::model::{Board, BoardRun, Fingerprint, Label, Move, Reply, Route, Task, Value};
use rules::{Moment, Pose};
use with_sets::WithSets;
use without_sets::WithoutSets;

const WORK_TO_SET_OUT: u64 = 100;

/// What a run came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardOutcome {
    /// For a `count`, the first of the best routes, without what it shows.
    pub route: Route,
    /// For a `count`.
    pub best_routes: Option<u64>,
    /// How many routes are as good as this one, if it was searched for.
    pub as_good: u64,
    /// If there is no route: for each cell, whether the die can get there.
    pub reachable: Option<Vec<bool>>,
}

impl BoardOutcome {
    pub fn reply(&self) -> Reply {
        self.best_routes.map_or_else(|| Reply::Route(self.route.clone()), Reply::count)
    }
}

impl Weighed for BoardOutcome {
    fn bytes(&self) -> usize {
        let shown = self.route.shown.as_deref().map_or(0, size_of_val);
        self.route.rolls.len() + shown + self.reachable.as_ref().map_or(0, Vec::len)
    }
}

impl Solver {
    /// Answers a `solve`, `count` or `walk` with the die lying in `position`.
    pub fn board(&self, run: &BoardRun, position: Rotation) -> Result<Arc<BoardOutcome>, Unsolved> {
        let setting = Setting::new(run, position);
        let is_count = match &run.task {
            Task::Walk(moves) => {
                return self.on_board(run, position, Some(&run.task), |meter| {
                    let (walker, mut route) =
                        follow(&setting, moves.iter().flat_map(Move::rolls), meter)?;
                    if setting.board.rules.goal.is_some() {
                        route.goal = Some(walker.is_at_goal()?);
                    }
                    Ok(BoardOutcome { route, best_routes: None, as_good: 0, reachable: None })
                });
            }
            task => *task == Task::Count,
        };
        // A `solve` and a `count` share this.
        let found = self.on_board(run, position, None, |meter| search(&setting, meter))?;
        self.on_board(run, position, Some(&run.task), |meter| {
            let (route, count, reachable) = match &*found {
                Found::Nothing(reachable) => (Route::of_rolls(None), 0, Some(reachable.clone())),
                Found::Route(rolls, count) if is_count => {
                    (Route::of_rolls(Some(rolls)), *count, None)
                }
                Found::Route(rolls, count) => {
                    (follow(&setting, rolls.iter().copied(), meter)?.1, *count, None)
                }
            };
            Ok(BoardOutcome {
                route,
                best_routes: is_count.then_some(count),
                as_good: count,
                reachable,
            })
        })
    }

    /// The cache has each fault as if its board began the text, since the board may move.
    fn on_board<T: Weighed>(
        &self,
        run: &BoardRun,
        position: Rotation,
        task: Option<&Task>,
        search: impl FnOnce(&mut Meter<'_>) -> Result<T, Unsolved>,
    ) -> Result<Arc<T>, Unsolved> {
        let setting = Fingerprint::of((run.board.fingerprint, &run.die.labels, position.index()));
        let walk = Some(&run.task).filter(|task| matches!(task, Task::Walk(_)));
        let problem = Fingerprint::of((setting, walk));
        let subject = Subject { task: run.task.name(), name: &run.board.name, problem };
        let moved = |unsolved, from, to| match unsolved {
            Unsolved::Fault(fault) => Unsolved::Fault(fault.moved(from, to)),
            other => other,
        };
        let start = run.board.extent.start();
        let key = Fingerprint::of((setting, task));
        self.solve(key, subject, |meter| search(meter).map_err(|why| moved(why, start, 0)))
            .map_err(|why| moved(why, 0, start))
    }
}

fn search(setting: &Setting<'_>, meter: &mut Meter<'_>) -> Result<Found, Unsolved> {
    // Setting out costs time in proportion to the board.
    meter.count(0, WORK_TO_SET_OUT + setting.board.len() as u64 / 8)?;
    let (start, variables) = (setting.start(), setting.variables());
    let moment = Moment::at_rest(setting.board, &start, &variables, false);
    let start_cost = moment.start_cost()?;
    if moment.is_goal()? {
        return Ok(Found::Route(Vec::new(), 1));
    }
    let is_free = setting.board.rules.costs.is_empty();
    let mut with_sets = None;
    let mut found = if setting.board.rules.sets.is_empty() {
        let space = &mut WithoutSets::new(setting, &mut meter.memory)?;
        if is_free {
            flood::search(space, meter)
        } else {
            cheapest::search(space, start_cost, meter)
        }
    } else {
        let space = with_sets.insert(WithSets::new(setting, &mut meter.memory)?);
        if is_free {
            shortest::search(space, meter)
        } else {
            cheapest::search(space, start_cost, meter)
        }
    };
    if let Err(Unsolved::PastLimit(shortage)) = &mut found {
        shortage.growth = with_sets.map(WithSets::growth).unwrap_or_default();
    }
    found
}

fn follow<'a>(
    setting: &Setting<'a>,
    rolls: impl Iterator<Item = Direction>,
    meter: &mut Meter<'_>,
) -> Result<(Walker<'a>, Route), Unsolved> {
    meter.count(0, WORK_TO_SET_OUT)?;
    let board = setting.board;
    let mut walker = Walker::new(setting);
    let mut refused = 0;
    let mut shown = Vec::new();
    walker.pay_for_start()?;
    for direction in rolls {
        match walker.roll(direction)? {
            RollOutcome::Refused(_) => refused += 1,
            RollOutcome::Made { shown: value, .. } => {
                shown.extend(value.map(|value| setting.label(value)))
            }
        }
        meter.count(1, 4 + board.rules.size as u64 / 4)?;
    }
    let route = Route {
        cost: board.has_cost().then_some(walker.cost),
        refused: (refused > 0).then_some(refused),
        shown: board.rules.show.is_some().then_some(shown),
        ..Route::of_rolls(Some(&walker.rolls))
    };
    Ok((walker, route))
}

/// A board and a die, with the die's labels as values of that board.
pub struct Setting<'a> {
    pub board: &'a Board,
    position: Rotation,
    /// By side, as the die was written.
    labels: [Value; 6],
    /// The die's words that the board lacks. Their indices follow on from the board's.
    own_words: Vec<Arc<str>>,
}

impl<'a> Setting<'a> {
    pub fn new(BoardRun { board, die, .. }: &'a BoardRun, position: Rotation) -> Self {
        let mut own_words: Vec<Arc<str>> = Vec::new();
        let labels = die.labels.each_ref().map(|label| match label {
            Label::Number(number) => Value::Number(*number),
            Label::Word(word) => {
                let known = board.words.iter().chain(&own_words).position(|other| other == word);
                if known.is_none() {
                    own_words.push(word.clone());
                }
                Value::Word(known.unwrap_or(board.words.len() + own_words.len() - 1) as u32)
            }
        });
        Self { board, position, labels, own_words }
    }

    pub fn label(&self, value: Value) -> Label {
        match value {
            Value::Word(index)
                if let Some(own) = (index as usize).checked_sub(self.board.words.len()) =>
            {
                Label::Word(self.own_words[own].clone())
            }
            value => self.board.label(value),
        }
    }

    fn pose(&self, at: usize, position: Rotation) -> Pose {
        let mut faces = self.labels;
        for side in Side::ALL {
            faces[side as usize] = self.labels[position.origin(side) as usize];
        }
        Pose { faces, at, cell: self.board.cell(at) }
    }

    fn start(&self) -> Pose {
        self.pose(self.board.start, self.position)
    }

    fn variables(&self) -> Vec<Value> {
        self.board.rules.variables.iter().map(|&(_, value)| value).collect()
    }
}
