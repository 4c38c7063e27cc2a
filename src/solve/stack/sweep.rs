//! The search that meets every way: it counts them, and finds their least and greatest score.
//!
//! It takes the dice one by one. A state is only what later dice can feel: the faces that wait for a neighbour, the labels
//! that `distinct` has used, and which die a name has turned out to be. Ways that come to the same state merge.
//!
//! In whatever order it takes the dice, it meets ways in their own order, which goes by the dice's numbers. So the first way
//! to reach a state is the first of all that do.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::faces::{self, Faces};
use super::forecast::Forecast;
use super::plan::{Planner, Step, choices};
use super::puzzle::Puzzle;
use super::{Ways, order};
use crate::model::COUNT_LIMIT;
use crate::solve::Unsolved;
use crate::solve::memory::Memory;
use crate::solve::meter::Meter;

const WORK_TO_PLAN_A_DIE: u64 = 10;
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

/// Neighbours in a layer, whose first ways agree on all the dice below the one at hand.
struct Group<'a> {
    /// The number of the first.
    start: u32,
    states: &'a [u64],
    tallies: &'a [Tally],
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
    /// For each state of the group at hand, the lies of the batch at hand that fit it.
    fitting: Vec<u64>,
    new: Vec<u64>,
    /// Where the way at hand parts from that of the last new state.
    parts_at: u32,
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
        let mut first = 0;
        // Ways that agree on all lower dice are ordered by this die, and only then by the higher ones.
        for group in layer.tallies.chunk_by(|_, later| later.parts_at > step.die as u32) {
            let states = &layer.words[first * layer.width..][..group.len() * layer.width];
            let start = (layer.start + first) as u32;
            // While the dice come as they are written, each group is one state.
            match group {
                [_] => self.follow(
                    Group { start, states, tallies: &group[..1] },
                    step,
                    width,
                    note,
                    meter,
                )?,
                tallies => {
                    self.follow(Group { start, states, tallies }, step, width, note, meter)?
                }
            }
            first += group.len();
        }
        Ok(())
    }

    #[inline(always)]
    fn follow(
        &mut self,
        Group { start, states, tallies }: Group<'_>,
        step: &Step,
        width: usize,
        note: &mut impl FnMut(Move, &mut Memory) -> Result<(), Unsolved>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Unsolved> {
        let (die, old_width) = (step.die as u32, states.len() / tallies.len());
        let state = |at: usize| &states[at * old_width..][..old_width];
        meter.count(tallies.len() as u64, (tallies.len() * step.batches()) as u64)?;
        meter.memory.lengthen(&mut self.fitting, tallies.len())?;
        let mut parts_at = self.parts_at.min(tallies[0].parts_at);
        for batch in 0..step.batches() {
            let mut any = 0;
            for (at, fitting) in self.fitting[..tallies.len()].iter_mut().enumerate() {
                *fitting = step.fitting(state(at), batch);
                any |= *fitting;
            }
            meter.count(0, (any.count_ones() as usize * tallies.len() * width / 2) as u64)?;
            for choice in choices(batch, any) {
                let (lie, score) = (step.lies[choice].0 as u16, self.scores[choice]);
                for (at, tally) in tallies.iter().enumerate() {
                    parts_at = parts_at.min(if at == 0 { die } else { tally.parts_at });
                    if tallies.len() > 1 && self.fitting[at].rotate_right(choice as u32) & 1 == 0 {
                        continue;
                    }
                    step.follow(state(at), choice, &mut self.new[..width]);
                    let (least, most) = (tally.least + score, tally.most + score);
                    let reached = Tally { count: tally.count, least, most, parts_at };
                    let (from, known) = (start + at as u32, self.next.len());
                    let to = self.reach(width, reached, Trail { from, lie }, &mut meter.memory)?;
                    if to == known {
                        parts_at = u32::MAX;
                    }
                    note(
                        Move { from, to: (self.next.start + to) as u32, die, lie },
                        &mut meter.memory,
                    )?;
                }
            }
        }
        self.parts_at = parts_at;
        Ok(())
    }

    /// Adds some ways to the state in `new`, and gives its index in `next`.
    #[inline(always)]
    fn reach(
        &mut self,
        width: usize,
        ways: Tally,
        trail: Trail,
        memory: &mut Memory,
    ) -> Result<usize, Unsolved> {
        let Self { next, table, hasher, trails, .. } = self;
        let new = &self.new[..width];
        let is_same =
            |&index: &u32| (0..width).all(|at| next.words[index as usize * width + at] == new[at]);
        if let Some(&index) = table.find(hash(hasher, new), is_same) {
            let known = &mut next.tallies[index as usize];
            known.count = (known.count + ways.count).min(COUNT_LIMIT + 1);
            known.most = known.most.max(ways.most);
            if ways.least < known.least {
                (known.least, trails[next.start + index as usize]) = (ways.least, trail);
            }
            return Ok(index as usize);
        }
        self.add(ways, trail, memory)
    }

    #[inline(never)]
    fn add(&mut self, ways: Tally, trail: Trail, memory: &mut Memory) -> Result<usize, Unsolved> {
        let Self { next, table, hasher, trails, new, .. } = self;
        let hash_of = |&index: &u32| hash(hasher, next.state(index as usize));
        memory.reserve_in_table(table, 1, hash_of)?;
        table.insert_unique(hash(hasher, new), next.len() as u32, hash_of);
        memory.reserve(&mut next.words, new.len())?;
        next.words.extend(&*new);
        memory.push(&mut next.tallies, ways)?;
        memory.push(trails, trail)?;
        Ok(next.len() - 1)
    }

    fn begin(&mut self, width: usize, memory: &mut Memory) {
        // To clear a table takes as long as it is large.
        if self.table.capacity() > 16 * (self.table.len() + 16) {
            memory.give_back(std::mem::take(&mut self.table).allocation_size());
        }
        self.table.clear();
        self.new.resize(width, 0);
        self.next.words.clear();
        self.next.tallies.clear();
        (self.next.width, self.next.start) = (width, self.trails.len());
    }
}

#[inline(always)]
fn hash(hasher: &DefaultHashBuilder, state: &[u64]) -> u64 {
    state.iter().fold(0, |all, word| hasher.hash_one(all ^ word))
}
