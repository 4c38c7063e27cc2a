//! The one search for every shape of stack and every question.
//!
//! It takes the dice in order. A state is only what later dice can feel: the faces that wait for a neighbour, the labels
//! that `distinct` has used, and which die a name has turned out to be. Ways that come to the same state merge.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::plan::{Lying, Moves, Planner};
use super::{Condition, Look, Stack};
use crate::model::COUNT_LIMIT;

const MEMORY_LIMIT: usize = 1 << 30;
/// What a state takes beside its words, in its layer's table and tallies. The allocator may double that.
const STATE_BYTES: usize = 2 * (size_of::<Tally>() + 8);

/// All the ways that some conditions leave.
pub struct Ways {
    /// It stops at one past [`COUNT_LIMIT`].
    pub count: u64,
    /// The least and the greatest score of a way.
    pub least: i128,
    pub most: i128,
    /// One with the least score. If all score alike, it is the first.
    pub way: Vec<Look>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    OutOfMemory,
    OutOfWork,
}

#[derive(Clone, Copy)]
struct Tally {
    count: u64,
    least: i128,
    most: i128,
}

/// How a state was reached with its least score.
#[derive(Clone, Copy)]
struct Trail {
    from: u32,
    lying: Lying,
}

/// The states after some dice, in the order of the first way that reaches each.
#[derive(Default)]
struct Layer {
    width: usize,
    words: Vec<u64>,
    tallies: Vec<Tally>,
}

impl Stack {
    /// A way's score is the sum of its dice's. `work` is counted down by one for each move that is tried.
    pub fn ways<'a>(
        &self,
        conditions: impl IntoIterator<Item = &'a Condition>,
        score: impl Fn(usize, &Look) -> i128,
        work: &mut u64,
    ) -> Result<Option<Ways>, Stopped> {
        let mut planner = Planner::new(self, conditions);
        if !planner.distinct.is_empty() && self.dice.len() > self.labels.len() {
            return Ok(None);
        }
        let mut layer = Layer {
            width: 1,
            words: vec![0],
            tallies: vec![Tally { count: 1, least: 0, most: 0 }],
        };
        let (mut next, mut moves) = (Layer::default(), Moves::default());
        let (mut trails, mut starts) = (Vec::new(), Vec::new());
        for index in 0..self.dice.len() {
            planner.plan(index, &score, &mut moves);
            starts.push(trails.len());
            next.width = planner.fields.words();
            layer.advance(&moves, &mut next, &mut trails, work)?;
            std::mem::swap(&mut layer, &mut next);
            if layer.tallies.is_empty() {
                return Ok(None);
            }
        }
        // Nothing comes after the last die, so one state is left.
        let Tally { count, least, most } = layer.tallies[0];
        let mut way = vec![Look::default(); self.dice.len()];
        let mut state = 0;
        for (index, start) in starts.into_iter().enumerate().rev() {
            let Trail { from, lying } = trails[start + state];
            way[index] = self.look(self.dice[index].kind, lying);
            state = from as usize;
        }
        Ok(Some(Ways { count, least, most, way }))
    }
}

impl Layer {
    fn advance(
        &self,
        plan: &Moves,
        next: &mut Self,
        trails: &mut Vec<Trail>,
        work: &mut u64,
    ) -> Result<(), Stopped> {
        next.words.clear();
        next.tallies.clear();
        let (width, first_trail) = (next.width, trails.len());
        let (mut table, hasher) = (
            HashTable::<u32>::with_capacity(self.tallies.len().min(1024)),
            DefaultHashBuilder::default(),
        );
        let (mut old, mut kept, mut new) = (vec![0; width], vec![0; width], vec![0; width]);
        for (from, (state, tally)) in self.words.chunks(self.width).zip(&self.tallies).enumerate() {
            old[..self.width].copy_from_slice(state);
            kept.copy_from_slice(&old);
            plan.forgotten.iter().for_each(|field| field.set(&mut kept, 0));
            let moves = plan.open_to(&old);
            *work = work.checked_sub((moves.len() * width) as u64).ok_or(Stopped::OutOfWork)?;
            for each in moves {
                if plan.tests[each.tests.clone()]
                    .iter()
                    .any(|&(field, value, is_equal)| (field.get(&old) == value) != is_equal)
                {
                    continue;
                }
                new.copy_from_slice(&kept);
                plan.sets[each.sets.clone()]
                    .iter()
                    .for_each(|&(field, value)| field.set(&mut new, value));
                let reached = Tally {
                    count: tally.count,
                    least: tally.least + each.score,
                    most: tally.most + each.score,
                };
                let trail = Trail { from: from as u32, lying: each.lying };
                let at = |&index: &u32| &next.words[index as usize * width..][..width];
                match table.entry(
                    hasher.hash_one(&new[..]),
                    |index| at(index) == new,
                    |index| hasher.hash_one(at(index)),
                ) {
                    Entry::Occupied(entry) => {
                        let index = *entry.get() as usize;
                        let known = &mut next.tallies[index];
                        known.count = (known.count + reached.count).min(COUNT_LIMIT + 1);
                        known.most = known.most.max(reached.most);
                        if reached.least < known.least {
                            (known.least, trails[first_trail + index]) = (reached.least, trail);
                        }
                    }
                    Entry::Vacant(entry) => {
                        entry.insert(next.tallies.len() as u32);
                        next.words.extend(&new);
                        next.tallies.push(reached);
                        trails.push(trail);
                    }
                }
            }
            let states = self.tallies.len() + next.tallies.len();
            if states * (STATE_BYTES + 16 * width) + 2 * size_of_val(&trails[..]) > MEMORY_LIMIT {
                return Err(Stopped::OutOfMemory);
            }
        }
        Ok(())
    }
}
