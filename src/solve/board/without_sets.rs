//! A board with no `set`. It has 24 states a cell, and most of its rules can be tabulated.

use super::Setting;
use super::fault::Fault;
use super::rules::{self, Moment, Rolled};
use super::space::{FaultyRoll, PREFERENCE, Space, State};
use crate::geometry::{Direction, Positions, Rotation};
use crate::model::{Board, Value};
use crate::solve::Unsolved;
use crate::solve::memory::Memory;

pub const POSITIONS: usize = 24;
/// A larger table would be no quicker than the rules.
const LARGEST_TABLE: usize = 1 << 20;

/// A roll's entry in the table. A roll that is made has its cost there, if that is small.
const UNKNOWN: u16 = 0;
const REFUSED: u16 = 1;
const FREE: u16 = 2;

pub struct WithoutSets<'a> {
    setting: &'a Setting<'a>,
    board: &'a Board,
    variables: Vec<Value>,
    positions: Vec<Rotation>,
    /// What is in each cell, as an index into the palette. A border of one more kind runs round the board, so that
    /// a roll needs no test for the edge. A state is a place in this list, and a position.
    kinds: Vec<u32>,
    /// What a roll adds to the place, by [`PREFERENCE`].
    pub place_steps: [isize; 4],
    /// What a roll adds to the state, by position and by [`PREFERENCE`].
    state_steps: [[i32; 4]; POSITIONS],
    /// By what is in the old cell if that is read, what is in the new one, the position and the way. It is filled as it is used.
    rolls: Vec<u16>,
    old_cell_stride: usize,
    /// By what is in the cell, and the position.
    goals: Vec<Option<bool>>,
}

impl<'a> WithoutSets<'a> {
    pub fn new(setting: &'a Setting<'a>, memory: &mut Memory) -> Result<Self, Unsolved> {
        let board = setting.board;
        let positions: Vec<Rotation> = Positions::ALL.iter().collect();
        let (rules, kinds) = (&board.rules, board.palette.len() + 1);
        let width = board.columns as isize + 1;
        let place_steps = [-width, 1, width, -1];
        let state_steps = std::array::from_fn(|from| {
            std::array::from_fn(|way| {
                let to = positions[from].then(Rotation::roll(PREFERENCE[way])).index();
                (place_steps[way] * POSITIONS as isize + to as isize - from as isize) as i32
            })
        });
        let old_cell_stride = if rules.roll_reads.old_cell { kinds } else { 0 };
        let fitting = |len: usize, reads_place: bool| {
            if len > LARGEST_TABLE || reads_place { 0 } else { len }
        };
        let rolls_len = kinds.saturating_mul(old_cell_stride.max(1) * POSITIONS * 4);
        let rolls = memory.filled(UNKNOWN, fitting(rolls_len, rules.roll_reads.row_or_column))?;
        let goals =
            memory.filled(None, fitting(kinds * POSITIONS, rules.goal_reads.row_or_column))?;
        let old_cell_stride = if rolls.is_empty() { 0 } else { old_cell_stride };
        Ok(Self {
            setting,
            board,
            variables: setting.variables(),
            positions,
            kinds: bordered(board, memory)?,
            place_steps,
            state_steps,
            rolls,
            old_cell_stride,
            goals,
        })
    }

    #[inline]
    pub fn kind(&self, place: usize) -> usize {
        self.kinds[place] as usize
    }

    /// A number for all that tabulated rules can read of the two cells of a roll.
    #[inline]
    pub fn pair(&self, place: usize, way: usize) -> usize {
        self.kind(place) * self.old_cell_stride + self.kind(self.next_place(place, way))
    }

    /// How many pairs there are, or 0 if rolls cannot be tabulated.
    pub fn tabulated_pairs(&self) -> usize {
        self.rolls.len() / (POSITIONS * 4)
    }

    /// How many kinds there are, or 0 if the goal cannot be tabulated.
    pub fn tabulated_goals(&self) -> usize {
        self.goals.len() / POSITIONS
    }

    #[inline]
    pub fn next_place(&self, place: usize, way: usize) -> usize {
        place.wrapping_add_signed(self.place_steps[way])
    }

    pub fn next_state(&self, from: State, way: usize) -> State {
        from.wrapping_add_signed(self.state_steps[from as usize % POSITIONS][way])
    }

    /// The cost of each roll that is made, up to the first fault.
    #[inline(never)]
    fn work_out_rolls(
        &mut self,
        from: State,
        keys: [usize; 4],
    ) -> ([Option<i64>; 4], Result<(), FaultyRoll>) {
        let mut costs = [None; 4];
        let outcome = (0..4).try_for_each(|way| {
            costs[way] = self.work_out(from, PREFERENCE[way], keys[way])?;
            Ok(())
        });
        (costs, outcome)
    }

    /// Asks the rules for a roll's cost, and enters it in the table at `key`.
    fn work_out(
        &mut self,
        from: State,
        direction: Direction,
        key: usize,
    ) -> Result<Option<i64>, FaultyRoll> {
        let board = self.board;
        let old = self.setting.pose(self.cell(from), self.position(from));
        let cell_at = |at| board.cell(at);
        let rolled = rules::roll(board, &old, direction, &self.variables, cell_at, &mut Vec::new());
        let cost = match rolled.map_err(|fault| (direction, fault))? {
            Rolled::Refused(_) => None,
            Rolled::Made { cost, .. } => Some(cost),
        };
        if let Some(entry) = self.rolls.get_mut(key) {
            *entry = cost.map_or(REFUSED, |cost| {
                u16::try_from(cost).ok().and_then(|cost| cost.checked_add(FREE)).unwrap_or(UNKNOWN)
            });
        }
        Ok(cost)
    }

    #[cold]
    fn work_out_goal(&mut self, state: State, key: usize) -> Result<bool, Box<Fault>> {
        let pose = self.setting.pose(self.cell(state), self.position(state));
        let is_goal = Moment::at_rest(self.board, &pose, &self.variables, true).is_goal()?;
        if let Some(entry) = self.goals.get_mut(key) {
            *entry = Some(is_goal);
        }
        Ok(is_goal)
    }

    fn position(&self, state: State) -> Rotation {
        self.positions[state as usize % POSITIONS]
    }

    fn state(&self, cell: usize, position: Rotation) -> State {
        (place(self.board, cell) * POSITIONS + position.index()) as State
    }
}

/// A row of border comes first, and one cell of it after each row.
fn place(board: &Board, cell: usize) -> usize {
    board.columns + 1 + cell + cell / board.columns
}

fn bordered(board: &Board, memory: &mut Memory) -> Result<Vec<u32>, Unsolved> {
    let len = (board.rows + 2) * (board.columns + 1);
    let mut kinds = memory.filled(board.palette.len() as u32, len)?;
    for first in (0..board.len()).step_by(board.columns) {
        let row = &mut kinds[place(board, first)..][..board.columns];
        row.iter_mut()
            .zip(first..)
            .for_each(|(kind, cell)| *kind = board.palette_index(cell) as u32);
    }
    Ok(kinds)
}

impl Space for WithoutSets<'_> {
    fn board(&self) -> &Board {
        self.board
    }

    fn start(&self) -> State {
        self.state(self.board.start, self.setting.position)
    }

    fn len(&self) -> usize {
        self.kinds.len() * POSITIONS
    }

    #[inline]
    fn prefetch(&self, state: State) {
        let place = state as usize / POSITIONS;
        let (north, south) = (self.next_place(place, 0), self.next_place(place, 2));
        std::hint::black_box(self.kinds[north] | self.kinds[place] | self.kinds[south]);
    }

    #[inline]
    fn rolls(
        &mut self,
        from: State,
        mut visit: impl FnMut(Direction, State, i64),
    ) -> Result<(), FaultyRoll> {
        let place = from as usize / POSITIONS;
        let position = from as usize % POSITIONS;
        let key = |way: usize| (self.pair(place, way) * POSITIONS + position) * 4 + way;
        // `map` is not inlined here, and would take a fifth of the time.
        let keys = [key(0), key(1), key(2), key(3)];
        let entry = |way: usize| self.rolls.get(keys[way]).copied().unwrap_or(UNKNOWN);
        let entries = [entry(0), entry(1), entry(2), entry(3)];
        let steps = self.state_steps[position];
        let mut visit =
            |way: usize, cost| visit(PREFERENCE[way], from.wrapping_add_signed(steps[way]), cost);
        if entries.contains(&UNKNOWN) {
            let (costs, outcome) = self.work_out_rolls(from, keys);
            for (way, cost) in costs.into_iter().enumerate() {
                if let Some(cost) = cost {
                    visit(way, cost);
                }
            }
            return outcome;
        }
        for (way, entry) in entries.into_iter().enumerate() {
            if entry != REFUSED {
                visit(way, i64::from(entry - FREE));
            }
        }
        Ok(())
    }

    #[inline]
    fn is_goal(&mut self, state: State) -> Result<bool, Box<Fault>> {
        let kind = self.kinds[state as usize / POSITIONS];
        let key = kind as usize * POSITIONS + state as usize % POSITIONS;
        match self.goals.get(key) {
            Some(&Some(known)) => Ok(known),
            _ => self.work_out_goal(state, key),
        }
    }

    fn cell(&self, state: State) -> usize {
        let width = self.board.columns + 1;
        let past_border = state as usize / POSITIONS - width;
        past_border - past_border / width
    }

    fn work(&self) -> u64 {
        if self.rolls.is_empty() || self.goals.is_empty() {
            2 + self.board.rules.size as u64 / 2
        } else {
            1
        }
    }
}
