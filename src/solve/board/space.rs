//! What the searches share: a board seen as numbered states.

use super::fault::Fault;
use crate::geometry::Direction;
use crate::model::{Board, COUNT_LIMIT};
use crate::solve::Unsolved;
use crate::solve::cache::Weighed;
use crate::solve::memory::Memory;

/// Of equally good routes, the one that is printed takes the earliest of these first.
pub const PREFERENCE: [Direction; 4] =
    [Direction::North, Direction::East, Direction::South, Direction::West];

pub type State = u32;

/// A fault, and the roll in which it lies.
pub type FaultyRoll = (Direction, Box<Fault>);

pub trait Space {
    fn board(&self) -> &Board;

    /// The start is searched from once, apart from its state: only a route that comes back to it has `moved`.
    fn start(&self) -> State;

    /// Every state so far is below this.
    fn len(&self) -> usize;

    /// Makes room for all that one call of [`Self::rolls`] can add.
    fn make_room(&mut self, _: &mut Memory) -> Result<(), Unsolved> {
        Ok(())
    }

    /// Starts to fetch what [`Self::rolls`] will read. In a short loop of these, the processor waits for many at once.
    fn prefetch(&self, _: State) {}

    /// Visits each roll that is not refused, in the order of [`PREFERENCE`], with the state that it leads to and its cost.
    fn rolls(
        &mut self,
        from: State,
        visit: impl FnMut(Direction, State, i64),
    ) -> Result<(), FaultyRoll>;

    /// Whether the goal holds after a roll to this state.
    fn is_goal(&mut self, state: State) -> Result<bool, Box<Fault>>;

    fn cell(&self, state: State) -> usize;

    /// The work of one call of [`Self::rolls`].
    fn work(&self) -> u64;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// The first best route, and how many there are.
    Route(Vec<Direction>, u64),
    /// For each cell, whether it can be reached.
    Nothing(Vec<bool>),
}

impl Weighed for Found {
    fn bytes(&self) -> usize {
        match self {
            Self::Route(rolls, _) => rolls.len(),
            Self::Nothing(cells) => cells.len(),
        }
    }
}

pub fn nothing(
    space: &impl Space,
    reached: impl Iterator<Item = State>,
    memory: &mut Memory,
) -> Result<Found, Unsolved> {
    let mut cells = memory.filled(false, space.board().len())?;
    cells[space.board().start] = true;
    for state in reached {
        cells[space.cell(state)] = true;
    }
    Ok(Found::Nothing(cells))
}

/// Adds two counts of routes. All sums above the limit are alike.
pub fn add_routes(first: u64, second: u64) -> u64 {
    (first + second).min(COUNT_LIMIT + 1)
}
