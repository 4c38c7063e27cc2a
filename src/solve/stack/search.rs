//! The one search for every shape of stack and every question.
//!
//! It takes the dice in order. A state is only what later dice can feel: the faces that wait for a neighbour, the labels
//! that `distinct` has used, and which die a name has turned out to be. Ways that come to the same state merge.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::plan::{Moves, Placement, Planner};
use crate::model::COUNT_LIMIT;
use crate::model::stack::{Condition, Look, Stack};
use crate::solve::Unsolved;
use crate::solve::memory::Memory;
use crate::solve::meter::Meter;

/// To try this many moves on one word of state is a unit of work.
const MOVES_A_UNIT: usize = 3;
/// Room is made for up to this many new states at a time.
const ROOM_AT_ONCE: usize = 1024;

/// All the ways that some conditions leave.
#[derive(Debug, Default)]
pub struct Ways {
    /// It stops at one past [`COUNT_LIMIT`].
    pub count: u64,
    /// The least and the greatest score of a way.
    pub least: i128,
    pub most: i128,
    /// One with the least score, if there is any. If all score alike, it is the first.
    pub(super) way: Vec<Placement>,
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
    placement: Placement,
}

/// The states after some dice, in the order of the first way that reaches each.
#[derive(Default)]
struct Layer {
    width: usize,
    words: Vec<u64>,
    tallies: Vec<Tally>,
}

/// A way's score is the sum of its dice's.
pub fn ways<'a>(
    stack: &Stack,
    conditions: impl IntoIterator<Item = &'a Condition>,
    score: impl Fn(usize, &Look) -> i128,
    meter: &mut Meter<'_>,
) -> Result<Ways, Unsolved> {
    // A meter may serve one search after another, and each leaves nothing behind.
    meter.memory.start_afresh();
    meter.count(0, 1)?;
    let mut planner = Planner::new(stack, conditions);
    if !planner.distinct.is_empty() && stack.dice.len() > stack.labels.len() {
        return Ok(Ways::default());
    }
    let words = meter.memory.filled(0, 1)?;
    let tallies = meter.memory.filled(Tally { count: 1, least: 0, most: 0 }, 1)?;
    let mut layer = Layer { width: 1, words, tallies };
    let (mut next, mut moves) = (Layer::default(), Moves::default());
    let (mut trails, mut starts) = (Vec::new(), Vec::new());
    for index in 0..stack.dice.len() {
        planner.plan(index, &score, &mut moves);
        meter.memory.push(&mut starts, trails.len())?;
        next.width = planner.fields.words();
        layer.advance(&moves, &mut next, &mut trails, meter)?;
        std::mem::swap(&mut layer, &mut next);
        if layer.tallies.is_empty() {
            return Ok(Ways::default());
        }
    }
    // Nothing comes after the last die, so one state is left.
    let Tally { count, least, most } = layer.tallies[0];
    let mut way = meter.memory.filled(Placement::default(), stack.dice.len())?;
    let mut state = 0;
    for (index, start) in starts.into_iter().enumerate().rev() {
        let Trail { from, placement } = trails[start + state];
        way[index] = placement;
        state = from as usize;
    }
    Ok(Ways { count, least, most, way })
}

impl Layer {
    fn advance(
        &self,
        plan: &Moves,
        next: &mut Self,
        trails: &mut Vec<Trail>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Unsolved> {
        next.words.clear();
        next.tallies.clear();
        let (width, first_trail) = (next.width, trails.len());
        let (mut table, hasher) = (HashTable::<u32>::new(), DefaultHashBuilder::default());
        // How many more states all the lists have room for.
        let mut room = 0;
        let (mut old, mut kept, mut new) = (vec![0; width], vec![0; width], vec![0; width]);
        for (from, (state, tally)) in self.words.chunks(self.width).zip(&self.tallies).enumerate() {
            old[..self.width].copy_from_slice(state);
            kept.copy_from_slice(&old);
            plan.forgotten.iter().for_each(|field| field.set(&mut kept, 0));
            let moves = plan.open_to(&old);
            meter.count(1, (moves.len() * width).div_ceil(MOVES_A_UNIT) as u64)?;
            if room < moves.len() {
                room = moves.len() + self.tallies.len().min(ROOM_AT_ONCE);
                next.make_room(room, &mut table, &hasher, &mut meter.memory)?;
                meter.memory.reserve(trails, room)?;
            }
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
                let trail = Trail { from: from as u32, placement: each.placement };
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
                        room -= 1;
                    }
                }
            }
        }
        meter.memory.give_back(table.allocation_size());
        Ok(())
    }

    /// `table` has the index of each state.
    fn make_room(
        &mut self,
        states: usize,
        table: &mut HashTable<u32>,
        hasher: &DefaultHashBuilder,
        memory: &mut Memory,
    ) -> Result<(), Unsolved> {
        memory.reserve(&mut self.words, states * self.width)?;
        memory.reserve(&mut self.tallies, states)?;
        let at = |index: u32| &self.words[index as usize * self.width..][..self.width];
        memory.reserve_in_table(table, states, |&index| hasher.hash_one(at(index)))
    }
}

#[test]
fn a_search_that_fills_its_memory_stops() {
    let script = "die d = T1 B6 N2 S5 E3 W4\nstack s =\n| d*4 d*4\ntouch same\n";
    let program = crate::analysis::program_of(script).unwrap();
    let last = program.statements().last().unwrap();
    let crate::model::Action::Stack(stack) = &last.action else { panic!() };
    let count = |limit| {
        let mut meter = Meter::new(u64::MAX, None);
        meter.memory = Memory::new(limit);
        ways(stack, [&stack.conditions[0].1], |_, _| 0, &mut meter).map(|ways| ways.count)
    };
    assert!(matches!(count(10_000), Err(Unsolved::PastLimit(_))));
    assert!(matches!(count(10_000_000), Ok(1..)));
}
