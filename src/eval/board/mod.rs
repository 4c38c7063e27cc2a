//! Rolls a die on a board: `walk`, `solve` and `count`.
//!
//! `rules` makes one roll. A search sees the board as a [`Space`](space::Space) of numbered states: `fixed` if the board
//! has no `set`, and `changing` if it has. `shortest` finds a route where rolls are free, and `cheapest` does the rest.

mod changing;
mod cheapest;
mod fault;
mod fixed;
mod interner;
mod rules;
mod shortest;
mod space;
mod walk;

use std::sync::Arc;

pub use fault::{Cause, Fault};
pub use rules::Refusal;
pub use walk::{Stride, Walker};

use crate::geometry::{Direction, Rotation, Side};
use crate::model::{Board, Journey, Label, Move, Reply, Route, Task, Value};
use rules::{Moment, Pose};
use space::{Found, Meter, Space};

/// What a journey came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    /// For a `count`, the first of the best routes, without what it shows.
    pub route: Route,
    /// For a `count`.
    pub best_routes: Option<u64>,
    /// If there is no route: for each cell, whether the die can get there.
    pub reachable: Option<Vec<bool>>,
}

impl Trip {
    pub fn reply(&self) -> Reply {
        self.best_routes.map_or_else(|| Reply::Route(self.route.clone()), Reply::count)
    }
}

/// How far a journey has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub states: u64,
    /// Roughly in proportion to the time taken, and the same on every machine.
    pub work: u64,
}

/// Runs a journey with the die lying in `position`. `watch` is asked now and then whether to go on.
pub fn travel(
    journey: &Journey,
    position: Rotation,
    watch: &mut dyn FnMut(Effort) -> bool,
) -> Result<Trip, Box<Fault>> {
    let setting = Setting::new(journey, position);
    let mut meter = Meter::new(watch);
    let is_count = match &journey.task {
        Task::Walk(moves) => {
            let (walker, mut route) =
                follow(&setting, moves.iter().flat_map(Move::rolls), &mut meter)?;
            route.goal =
                setting.board.rules.goal.as_ref().map(|_| walker.is_at_goal()).transpose()?;
            return Ok(Trip { route, best_routes: None, reachable: None });
        }
        task => *task == Task::Count,
    };
    let found = if setting.board.rules.sets.is_empty() {
        search(fixed::Fixed::new(&setting), &setting, is_count, &mut meter)?
    } else {
        search(changing::Changing::new(&setting), &setting, is_count, &mut meter)?
    };
    Ok(match found {
        Found::Nothing(reachable) => Trip {
            route: Route::of_rolls(None),
            best_routes: is_count.then_some(0),
            reachable: Some(reachable),
        },
        Found::Route(rolls, count) if is_count => {
            Trip { route: Route::of_rolls(Some(&rolls)), best_routes: Some(count), reachable: None }
        }
        Found::Route(rolls, _) => Trip {
            route: follow(&setting, rolls.into_iter(), &mut meter)?.1,
            best_routes: None,
            reachable: None,
        },
    })
}

fn search(
    mut space: impl Space,
    setting: &Setting<'_>,
    is_count: bool,
    meter: &mut Meter<'_>,
) -> Result<Found, Box<Fault>> {
    let start = setting.start();
    let variables = setting.variables();
    let moment = Moment::at_rest(setting.board, &start, &variables, false);
    let start_cost = moment.start_cost()?;
    if moment.is_goal()? {
        Ok(Found::Route(Vec::new(), 1))
    } else if is_count || !setting.board.rules.costs.is_empty() {
        cheapest::search(&mut space, start_cost, is_count, meter)
    } else {
        shortest::search(&mut space, meter)
    }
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
            Stride::Refused(_) => refused += 1,
            Stride::Made { shown: value, .. } => {
                shown.extend(value.map(|value| setting.label(value)))
            }
        }
        meter.count_state(4 + board.rules.size as u64 / 4, || 0)?;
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
    pub fn new(Journey { board, die, .. }: &'a Journey, position: Rotation) -> Self {
        let mut own_words: Vec<Arc<str>> = Vec::new();
        let labels = die.labels.each_ref().map(|label| match label {
            Label::Number(number) => Value::Number(*number),
            Label::Word(word) => {
                let known = board.words.iter().chain(&own_words).position(|other| other == word);
                own_words.extend(known.is_none().then(|| word.clone()));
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
        let faces = Side::ALL.map(|side| self.labels[position.origin(side) as usize]);
        Pose { faces, at, cell: self.board.cell(at) }
    }

    fn start(&self) -> Pose {
        self.pose(self.board.start, self.position)
    }

    fn variables(&self) -> Vec<Value> {
        self.board.rules.variables.iter().map(|&(_, value)| value).collect()
    }
}
