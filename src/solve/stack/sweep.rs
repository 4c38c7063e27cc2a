//! The search that meets every way: it counts them, and finds their least and greatest score.
//!
//! It takes the dice one by one. A state is only what later dice can feel: the faces that wait for a neighbour, the labels
//! that `distinct` has used, and which die a name has turned out to be. Ways that come to the same state merge.
//!
//! In whatever order it takes the dice, it meets ways in their own order, which goes by the dice's numbers. So the first way
//! to reach a state is the first of all that do.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::faces::{self, Faces};
use super::forecast::Forecast;
use super::plan::{Planner, Step};
use super::puzzle::{LIES_A_UNIT, Puzzle};
use super::{Ways, order};
use crate::model::COUNT_LIMIT;
use crate::solve::Unsolved;
use crate::solve::memory::Memory;
use crate::solve::meter::Meter;

const WORK_TO_PLAN_A_DIE: u64 = 10;
/// Room is made for up to this many new states at a time.
const ROOM_AT_ONCE: usize = 1024;
/// What a state takes until the end, and what it takes beside its words while it is in a layer.
pub const BYTES_FOR_GOOD: usize = size_of::<Trail>();
pub const BYTES_IN_A_LAYER: usize = size_of::<Tally>();

/// A die lying one way, and the states before and after. States are numbered through the whole sweep, from 0.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: u32,
    pub to: u32,
    pub die: u32,
    pub lie: u16,
}

/// The ways to a state.
#[derive(Clone, Copy)]
struct Tally {
    count: u64,
    least: i128,
    most: i128,
    /// The lowest die on which its first way differs from that of the state before it.
    parts_at: u32,
}

/// How a state was reached with its least score.
#[derive(Clone, Copy, Default)]
struct Trail {
    from: u32,
    lie: u16,
}

/// The states after some dice, in the order of the first way that reaches each.
#[derive(Default)]
pub struct Layer {
    pub width: usize,
    pub words: Vec<u64>,
    tallies: Vec<Tally>,
    /// The number of its first state.
    start: usize,
}

#[derive(Default)]
struct Sweep {
    next: Layer,
    /// The index of each state in `next`.
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// By state.
    trails: Vec<Trail>,
    /// For each lie of the die at hand.
    scores: Vec<i128>,
    /// For each state of the group at hand.
    forbidden: Vec<Faces>,
    new: Vec<u64>,
}

/// A way's score is the sum of its dice's. `note` hears of each move, and may not see it lead anywhere.
pub fn ways(
    puzzle: &Puzzle,
    open: &[Faces],
    score: impl Fn(usize, Faces) -> i128,
    mut note: impl FnMut(Move, &mut Memory) -> Result<(), Unsolved>,
    meter: &mut Meter<'_>,
) -> Result<Ways, Unsolved> {
    let order = order::best(puzzle, meter)?;
    let mut planner = Planner::new(puzzle, open, &order);
    let first = Tally { count: 1, least: 0, most: 0, parts_at: 0 };
    let mut layer = Layer { width: 1, words: vec![0], tallies: vec![first], start: 0 };
    let mut sweep = Sweep { trails: vec![Trail::default()], ..Sweep::default() };
    let mut forecast = Forecast::default();
    while let Some(step) = planner.next_step() {
        meter.count(0, WORK_TO_PLAN_A_DIE)?;
        sweep.scores.clear();
        sweep.scores.extend(step.lies.iter().map(|&(_, lie)| score(step.die, lie)));
        // Most states are one word, and the loop is twice as fast if the compiler knows that.
        match step.width {
            1 => sweep.advance(&layer, step, 1, &mut note, meter)?,
            width => sweep.advance(&layer, step, width, &mut note, meter)?,
        }
        std::mem::swap(&mut layer, &mut sweep.next);
        if layer.tallies.is_empty() {
            return Ok(Ways::default());
        }
        forecast.look_ahead(&layer, sweep.trails.len(), &planner, meter)?;
    }
    // Nothing comes after the last die, so one state is left.
    let (Tally { count, least, most, .. }, mut state) = (layer.tallies[0], layer.start);
    let mut way = meter.memory.filled([0; 6], order.len())?;
    for &die in order.iter().rev() {
        let Trail { from, lie } = sweep.trails[state];
        way[die] = faces::placement(puzzle.kind(die).lies[usize::from(lie)]);
        state = from as usize;
    }
    Ok(Ways { count, least, most, way: way.into() })
}

impl Layer {
    pub fn len(&self) -> usize {
        self.tallies.len()
    }

    pub fn state(&self, index: usize) -> &[u64] {
        &self.words[index * self.width..][..self.width]
    }
}

impl Sweep {
    /// Fills `next` with the states after one more die.
    #[inline(always)]
    fn advance(
        &mut self,
        layer: &Layer,
        step: &Step,
        width: usize,
        note: &mut impl FnMut(Move, &mut Memory) -> Result<(), Unsolved>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Unsolved> {
        self.begin(width, &mut meter.memory);
        let Self { next, table, hasher, trails, scores, forbidden, new } = self;
        let (die, new) = (step.die as u32, &mut new[..width]);
        let hash = |state: &[u64]| state.iter().fold(0, |all, word| hasher.hash_one(all ^ word));
        // How many more states all the lists have room for, and where the way at hand parts from the last new state's.
        let (mut room, mut parts_at, mut first) = (0, 0, 0);
        // Ways that agree on all lower dice are ordered by this die, and only then by the higher ones.
        for group in layer.tallies.chunk_by(|_, later| later.parts_at > die) {
            meter.count(
                group.len() as u64,
                (group.len() * step.lies.len() / LIES_A_UNIT / 4) as u64,
            )?;
            forbidden.clear();
            meter.memory.reserve(forbidden, group.len())?;
            forbidden
                .extend((first..first + group.len()).map(|at| step.forbidden(layer.state(at))));
            parts_at = parts_at.min(group[0].parts_at);
            for (choice, (&(lie, faces), score)) in step.lies.iter().zip(&*scores).enumerate() {
                for (at, (tally, forbidden)) in group.iter().zip(&*forbidden).enumerate() {
                    parts_at = parts_at.min(if at == 0 { die } else { tally.parts_at });
                    if faces & forbidden != 0 {
                        continue;
                    }
                    meter.count(0, width as u64)?;
                    let state = |&index: &u32| index as usize * width..(index as usize + 1) * width;
                    if room == 0 {
                        room = (2 * layer.len()).min(ROOM_AT_ONCE);
                        meter.memory.reserve(&mut next.words, room * width)?;
                        meter.memory.reserve(&mut next.tallies, room)?;
                        meter.memory.reserve(trails, room)?;
                        meter
                            .memory
                            .reserve_in_table(table, room, |it| hash(&next.words[state(it)]))?;
                    }
                    step.follow(layer.state(first + at), choice, new);
                    let (least, most) = (tally.least + score, tally.most + score);
                    let trail = Trail { from: (layer.start + first + at) as u32, lie: lie as u16 };
                    let is_same = |index: &u32| next.words[state(index)].iter().eq(&*new);
                    let index = match table
                        .entry(hash(new), is_same, |it| hash(&next.words[state(it)]))
                    {
                        Entry::Occupied(entry) => {
                            let index = *entry.get() as usize;
                            let known = &mut next.tallies[index];
                            known.count = (known.count + tally.count).min(COUNT_LIMIT + 1);
                            known.most = known.most.max(most);
                            if least < known.least {
                                (known.least, trails[next.start + index]) = (least, trail);
                            }
                            index
                        }
                        Entry::Vacant(entry) => {
                            entry.insert(next.len() as u32);
                            next.words.extend(&*new);
                            next.tallies.push(Tally { count: tally.count, least, most, parts_at });
                            trails.push(trail);
                            (room, parts_at) = (room - 1, u32::MAX);
                            next.len() - 1
                        }
                    };
                    let to = (next.start + index) as u32;
                    note(Move { from: trail.from, to, die, lie: trail.lie }, &mut meter.memory)?;
                }
            }
            first += group.len();
        }
        Ok(())
    }

    fn begin(&mut self, width: usize, memory: &mut Memory) {
        // To clear a table takes as long as it is large.
        if self.table.capacity() > ROOM_AT_ONCE + 16 * self.table.len() {
            memory.give_back(std::mem::take(&mut self.table).allocation_size());
        }
        self.table.clear();
        self.new.resize(width, 0);
        self.next.words.clear();
        self.next.tallies.clear();
        (self.next.width, self.next.start) = (width, self.trails.len());
    }
}
