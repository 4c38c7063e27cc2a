//! Where the dice of a stack stand.

use std::hash::Hash;
use std::ops::{Deref, Range};

use hashbrown::HashMap;

use super::memo::Memo;
use crate::geometry::{Direction, Side};

/// The dice in reading order, each pile from the bottom.
///
/// `d*100000` is short to write, so they are laid out one by one only when they are used as a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piles {
    piles: Vec<Pile>,
    laid_out: Memo<Vec<Stacked>>,
}

/// Dice of one kind, one on another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Pile {
    kind: usize,
    /// Its row and column.
    cell: (usize, usize),
    indices: Range<usize>,
}

/// One die of a stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stacked {
    pub kind: usize,
    pub place: Place,
    /// The dice against it, by side.
    pub neighbours: [Option<u32>; 6],
}

/// From 0, at the north-west and on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub row: usize,
    pub column: usize,
    pub level: usize,
}

impl Piles {
    /// Puts dice on top of the last cell, or on one that comes after it.
    pub fn add(&mut self, kind: usize, cell: (usize, usize), height: usize) {
        self.piles.push(Pile { kind, cell, indices: self.len()..self.len() + height });
        self.laid_out = Memo::default();
    }

    /// How many dice there are.
    pub fn len(&self) -> usize {
        self.piles.last().map_or(0, |last| last.indices.end)
    }

    /// That of the die with this index.
    pub fn kind(&self, index: usize) -> usize {
        self.piles[self.piles.partition_point(|pile| pile.indices.end <= index)].kind
    }

    pub fn as_written(&self) -> impl Hash {
        &self.piles
    }

    /// The dice one by one, for a caller that will not need them for long.
    pub fn lay_out(&self) -> Vec<Stacked> {
        let mut cells: HashMap<_, Range<usize>> = HashMap::new();
        for Pile { cell, indices, .. } in &self.piles {
            cells.entry(*cell).or_insert(indices.clone()).end = indices.end;
        }
        let mut dice = Vec::with_capacity(self.len());
        for &Pile { kind, cell: (row, column), ref indices } in &self.piles {
            let beside = Side::ALL.map(|side| match Direction::toward(side) {
                Some(direction) => cells.get(&direction.from((row, column))?),
                None => cells.get(&(row, column)),
            });
            let lowest = cells[&(row, column)].start;
            for level in indices.start - lowest..indices.end - lowest {
                let neighbours = Side::ALL.map(|side| {
                    let level = level + usize::from(side == Side::Top);
                    let level = level.checked_sub(usize::from(side == Side::Bottom))?;
                    Some(beside[side as usize]?.clone().nth(level)? as u32)
                });
                dice.push(Stacked { kind, place: Place { row, column, level }, neighbours });
            }
        }
        dice
    }
}

impl Deref for Piles {
    type Target = [Stacked];

    fn deref(&self) -> &[Stacked] {
        self.laid_out.get_or_init(|| self.lay_out())
    }
}
