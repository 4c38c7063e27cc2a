//! What the searches share: a board seen as numbered states, and the count of their work.

use super::Effort;
use super::fault::{Cause, Fault};
use crate::geometry::Direction;
use crate::model::Board;
use crate::source::Span;

const MEMORY_LIMIT: usize = 1 << 30;
/// How much work is done between two looks at the memory and the watcher.
const WORK_BETWEEN_LOOKS: u64 = 1 << 12;

/// Of equally good routes, the one that is printed takes the earliest of these first.
pub const PREFERENCE: [Direction; 4] =
    [Direction::North, Direction::East, Direction::South, Direction::West];

pub type State = u32;

/// A fault, and the roll in which it lies.
pub type FaultyRoll = (Direction, Box<Fault>);

pub trait Space {
    /// Whether [`Self::undo`] gives anything.
    const CAN_UNDO: bool;

    fn board(&self) -> &Board;

    /// The start is searched from once, apart from its state: only a route that comes back to it has `moved`.
    fn start(&self) -> State;

    /// Every state so far is below this.
    fn len(&self) -> usize;

    /// Visits each roll that is not refused, in the order of [`PREFERENCE`], with the state that it leads to and its cost.
    fn rolls(
        &mut self,
        from: State,
        visit: impl FnMut(Direction, State, i64),
    ) -> Result<(), FaultyRoll>;

    /// Whether the goal holds after a roll to this state.
    fn is_goal(&mut self, state: State) -> Result<bool, Box<Fault>>;

    fn cell(&self, state: State) -> usize;

    /// The state before a roll, if that can be worked out. It saves a search from keeping it.
    fn undo(&self, state: State, direction: Direction) -> Option<State>;

    /// The work of one call of [`Self::rolls`].
    fn work(&self) -> u64;

    fn bytes(&self) -> usize;
}

pub enum Found {
    /// The first best route, and how many there are if that was asked.
    Route(Vec<Direction>, u64),
    /// For each cell, whether it can be reached.
    Nothing(Vec<bool>),
}

pub fn nothing(space: &impl Space, is_reached: impl Iterator<Item = bool>) -> Found {
    let mut cells = vec![false; space.board().len()];
    cells[space.board().start] = true;
    (0..)
        .zip(is_reached)
        .filter(|&(_, is_reached)| is_reached)
        .for_each(|(state, _)| cells[space.cell(state)] = true);
    Found::Nothing(cells)
}

pub struct Meter<'a> {
    effort: Effort,
    next_look: u64,
    watch: &'a mut dyn FnMut(Effort) -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(watch: &'a mut dyn FnMut(Effort) -> bool) -> Self {
        Self { effort: Effort::default(), next_look: WORK_BETWEEN_LOOKS, watch }
    }

    /// Fails once the search takes too much memory, or its watcher has had enough.
    #[inline]
    pub fn count_state(
        &mut self,
        work: u64,
        bytes: impl FnOnce() -> usize,
    ) -> Result<(), Box<Fault>> {
        self.effort = Effort { states: self.effort.states + 1, work: self.effort.work + work };
        if self.effort.work < self.next_look { Ok(()) } else { self.look(bytes()) }
    }

    fn look(&mut self, bytes: usize) -> Result<(), Box<Fault>> {
        self.next_look = self.effort.work + WORK_BETWEEN_LOOKS;
        let cause = match bytes > MEMORY_LIMIT {
            true => Cause::OutOfMemory(self.effort.states),
            false if (self.watch)(self.effort) => return Ok(()),
            false => Cause::GivenUp,
        };
        Err(Fault::new(cause, Span::default(), 0))
    }
}

impl Drop for Meter<'_> {
    /// The watcher hears the total, however small.
    fn drop(&mut self) {
        (self.watch)(self.effort);
    }
}

/// Makes a list as long as the space. It grows by halves, so that what is asked of the system stays near the limit.
pub fn lengthen<T: Clone + Default>(list: &mut Vec<T>, len: usize) {
    if list.len() < len {
        list.reserve_exact(len - list.len() + if len > list.capacity() { len / 2 } else { 0 });
        list.resize(len, T::default());
    }
}

pub fn bytes_of<T>(list: &Vec<T>) -> usize {
    list.capacity() * size_of::<T>()
}
