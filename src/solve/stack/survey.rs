//! How each die lies in any way at all. One survey answers every `in` of a stack.

use super::faces::Faces;
use super::puzzle::Puzzle;
use super::sweep;
use crate::solve::Unsolved;
use crate::solve::cache::Weighed;
use crate::solve::memory::Memory;
use crate::solve::meter::Meter;

/// It keeps every move of a sweep, so it is only for a stack that is narrow: one that fits in this much.
const BYTES: usize = 16 << 20;
const BYTES_A_DIE: usize = 2500;

#[derive(Default)]
pub struct Survey {
    /// The most ways that a die can lie.
    stride: usize,
    /// By die, and then by lie.
    is_in_a_way: Vec<bool>,
}

impl Survey {
    /// The stack must have a way.
    pub fn of(puzzle: &Puzzle, open: &[Faces], meter: &mut Meter<'_>) -> Result<Self, Unsolved> {
        meter.memory = Memory::new(BYTES + BYTES_A_DIE * open.len());
        let mut moves = Vec::new();
        sweep::ways(puzzle, open, |_, _| 0, |each, memory| memory.push(&mut moves, each), meter)?;
        let stride = puzzle.kinds.iter().map(|kind| kind.lies.len()).max().unwrap_or(0);
        let mut is_in_a_way = meter.memory.filled(false, stride * open.len())?;
        let end = moves.last().map_or(0, |last| last.to as usize);
        let mut reaches_end = meter.memory.filled(false, end + 1)?;
        reaches_end[end] = true;
        for each in moves.iter().rev() {
            if reaches_end[each.to as usize] {
                reaches_end[each.from as usize] = true;
                is_in_a_way[each.die as usize * stride + usize::from(each.lie)] = true;
            }
        }
        Ok(Self { stride, is_in_a_way })
    }

    pub fn has(&self, die: usize, lie: usize) -> bool {
        self.is_in_a_way.get(die * self.stride + lie) == Some(&true)
    }
}

impl Weighed for Survey {
    fn bytes(&self) -> usize {
        self.is_in_a_way.len()
    }
}
