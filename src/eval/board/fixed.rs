//! A board with no `set`. It has 24 states a cell, and most of its rules can be tabulated.

use super::Setting;
use super::fault::Fault;
use super::rules::{self, Moment, Rolled};
use super::space::{FaultyRoll, PREFERENCE, Space, State, bytes_of};
use crate::geometry::{Direction, Positions, Rotation};
use crate::model::{Board, Value};

const POSITIONS: usize = 24;
/// A larger table would be no quicker than the rules.
const LARGEST_TABLE: usize = 1 << 20;

/// A roll's entry in the table. A roll that is made has its cost there, if that is small.
const UNKNOWN: u16 = 0;
const REFUSED: u16 = 1;
const FREE: u16 = 2;

pub struct Fixed<'a> {
    setting: &'a Setting<'a>,
    board: &'a Board,
    variables: Vec<Value>,
    positions: Vec<Rotation>,
    /// By position and by [`PREFERENCE`].
    rolled: [[u8; 4]; POSITIONS],
    /// By what is in the old cell if that is read, what is in the new one, the position and the way. It is filled as it is used.
    rolls: Vec<u16>,
    old_cell_stride: usize,
    /// By what is in the cell, and the position.
    goals: Vec<Option<bool>>,
}

impl<'a> Fixed<'a> {
    pub fn new(setting: &'a Setting<'a>) -> Self {
        let (board, positions): (_, Vec<Rotation>) =
            (setting.board, Positions::ALL.iter().collect());
        let (rules, kinds) = (&board.rules, board.palette.len());
        let rolled = std::array::from_fn(|index| {
            PREFERENCE.map(|way| positions[index].then(Rotation::roll(way)).index() as u8)
        });
        let old_cell_stride = if rules.roll_reads.old_cell { kinds * POSITIONS * 4 } else { 0 };
        let fitting = |len: usize, reads_place: bool| {
            if len > LARGEST_TABLE || reads_place { 0 } else { len }
        };
        let rolls = vec![
            UNKNOWN;
            fitting(
                kinds.saturating_mul(old_cell_stride.max(POSITIONS * 4)),
                rules.roll_reads.row_or_column
            )
        ];
        let goals = vec![None; fitting(kinds * POSITIONS, rules.goal_reads.row_or_column)];
        let old_cell_stride = if rolls.is_empty() { 0 } else { old_cell_stride };
        Self {
            setting,
            board,
            variables: setting.variables(),
            positions,
            rolled,
            rolls,
            old_cell_stride,
            goals,
        }
    }

    /// Asks the rules for a roll's cost, and enters it in the table at `key`.
    #[cold]
    fn work_out(
        &mut self,
        from: State,
        direction: Direction,
        key: usize,
    ) -> Result<Option<i64>, FaultyRoll> {
        let (board, old) = (self.board, self.setting.pose(self.cell(from), self.position(from)));
        let rolled = rules::roll(
            board,
            &old,
            direction,
            (&self.variables, |at| board.cell(at)),
            &mut Vec::new(),
        );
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

    fn position(&self, state: State) -> Rotation {
        self.positions[state as usize % POSITIONS]
    }
}

fn state(cell: usize, position: usize) -> State {
    (cell * POSITIONS + position) as State
}

impl Space for Fixed<'_> {
    const CAN_UNDO: bool = true;

    fn board(&self) -> &Board {
        self.board
    }

    fn start(&self) -> State {
        state(self.board.start, self.setting.position.index())
    }

    fn len(&self) -> usize {
        self.board.len() * POSITIONS
    }

    #[inline]
    fn rolls(
        &mut self,
        from: State,
        mut visit: impl FnMut(Direction, State, i64),
    ) -> Result<(), FaultyRoll> {
        let (board, cell, position) = (self.board, self.cell(from), from as usize % POSITIONS);
        let (columns, column) = (board.columns, (cell as u32 % board.columns as u32) as usize);
        let is_on_board =
            [cell >= columns, column + 1 < columns, cell + columns < board.len(), column > 0];
        let next = [cell.wrapping_sub(columns), cell + 1, cell + columns, cell.wrapping_sub(1)];
        let first_key = board.palette_index(cell) * self.old_cell_stride + position * 4;
        for way in (0..4).filter(|&way| is_on_board[way]) {
            let key = first_key + board.palette_index(next[way]) * POSITIONS * 4 + way;
            let cost = match self.rolls.get(key).copied().unwrap_or(UNKNOWN) {
                REFUSED => None,
                UNKNOWN => self.work_out(from, PREFERENCE[way], key)?,
                entry => Some(i64::from(entry - FREE)),
            };
            if let Some(cost) = cost {
                visit(PREFERENCE[way], state(next[way], self.rolled[position][way].into()), cost);
            }
        }
        Ok(())
    }

    #[inline]
    fn is_goal(&mut self, state: State) -> Result<bool, Box<Fault>> {
        let key =
            self.board.palette_index(self.cell(state)) * POSITIONS + state as usize % POSITIONS;
        if let Some(&Some(known)) = self.goals.get(key) {
            return Ok(known);
        }
        let pose = self.setting.pose(self.cell(state), self.position(state));
        let is_goal = Moment::at_rest(self.board, &pose, &self.variables, true).is_goal()?;
        if let Some(entry) = self.goals.get_mut(key) {
            *entry = Some(is_goal);
        }
        Ok(is_goal)
    }

    fn cell(&self, state: State) -> usize {
        state as usize / POSITIONS
    }

    fn undo(&self, after: State, direction: Direction) -> Option<State> {
        let back = direction.opposite();
        let position = self.position(after).then(Rotation::roll(back));
        Some(state(self.board.neighbour(self.cell(after), back)?, position.index()))
    }

    fn work(&self) -> u64 {
        if self.rolls.is_empty() || self.goals.is_empty() {
            2 + self.board.rules.size as u64 / 2
        } else {
            1
        }
    }

    fn bytes(&self) -> usize {
        bytes_of(&self.rolls)
    }
}
