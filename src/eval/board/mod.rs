//! Rolls a die on a board: `walk`, `solve` and `count`.
//!
//! `rules` makes one roll. A search sees the board as a [`Space`](space::Space) of numbered states: `without_sets` if the board
//! has no `set`, and `with_sets` if it has. Where rolls are free, `flood` searches the first and `shortest` the second;
//! `cheapest` searches either where they have a cost. Each finds the first best route and counts them all.

mod cheapest;
mod fault;
mod flood;
mod interner;
mod memory;
mod positions;
mod queue;
mod recent;
mod rules;
mod shortage;
mod shortest;
mod space;
#[cfg(test)]
mod tests;
mod walk;
mod with_sets;
mod without_sets;

use std::sync::Arc;

pub use fault::{Cause, Fault};
pub use recent::RecentSearches;
pub use rules::Refusal;
pub use walk::{RollOutcome, Walker};

use crate::geometry::{Direction, Rotation, Side};
use crate::model::{Board, BoardRun, Label, Move, Reply, Route, Task, Value};
use rules::{Moment, Pose};
use space::{Found, Meter};
use with_sets::WithSets;
use without_sets::WithoutSets;

/// What a run came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardOutcome {
    /// For a `count`, the first of the best routes, without what it shows.
    pub route: Route,
    /// For a `count`.
    pub best_routes: Option<u64>,
    /// If there is no route: for each cell, whether the die can get there.
    pub reachable: Option<Vec<bool>>,
}

impl BoardOutcome {
    pub fn reply(&self) -> Reply {
        self.best_routes.map_or_else(|| Reply::Route(self.route.clone()), Reply::count)
    }
}

/// How far a run has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub states: u64,
    /// Roughly in proportion to the time taken, and the same on every machine.
    pub work: u64,
}

/// Answers a `solve`, `count` or `walk` with the die lying in `position`. `watch` is asked now and then whether to go on.
pub fn run(
    run: &BoardRun,
    position: Rotation,
    recent: &mut RecentSearches,
    watch: &mut dyn FnMut(Effort) -> bool,
) -> Result<BoardOutcome, Box<Fault>> {
    let setting = Setting::new(run, position);
    let mut meter = Meter::new(memory::SEARCH_LIMIT, watch);
    let is_count = match &run.task {
        Task::Walk(moves) => {
            let (walker, mut route) =
                follow(&setting, moves.iter().flat_map(Move::rolls), &mut meter)?;
            if setting.board.rules.goal.is_some() {
                route.goal = Some(walker.is_at_goal()?);
            }
            return Ok(BoardOutcome { route, best_routes: None, reachable: None });
        }
        task => *task == Task::Count,
    };
    let found = recent.get_or_search(run, position, || search(&setting, &mut meter))?;
    let (route, count, reachable) = match found {
        Found::Nothing(reachable) => (Route::of_rolls(None), 0, Some(reachable)),
        Found::Route(rolls, count) if is_count => (Route::of_rolls(Some(&rolls)), count, None),
        Found::Route(rolls, count) => {
            (follow(&setting, rolls.into_iter(), &mut meter)?.1, count, None)
        }
    };
    Ok(BoardOutcome { route, best_routes: is_count.then_some(count), reachable })
}

fn search(setting: &Setting<'_>, meter: &mut Meter<'_>) -> Result<Found, Box<Fault>> {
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
    if let Err(fault) = &mut found
        && let Cause::OutOfMemory(shortage) = &mut fault.cause
    {
        shortage.states = meter.effort.states;
        shortage.growth = with_sets.map(WithSets::growth).unwrap_or_default();
    }
    found
}

fn follow<'a>(
    setting: &Setting<'a>,
    rolls: impl Iterator<Item = Direction>,
    meter: &mut Meter<'_>,
) -> Result<(Walker<'a>, Route), Box<Fault>> {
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
