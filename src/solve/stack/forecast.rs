//! Refuses a sweep early if it is sure to pass the limit.
//!
//! Some states are picked at random, and each goes on by random moves. Two of them meet with a chance of at least one in as
//! many states as there are, however unevenly they spread. So where few pairs meet, the states are many.

use super::plan::{Planner, choices};
use super::sweep::{BYTES_FOR_GOOD, BYTES_IN_A_LAYER, Layer};
use crate::random::Random;
use crate::solve::Unsolved;
use crate::solve::meter::Meter;

/// From this many states on, a few more dice may fill the memory. It takes a large sample to show that.
const WIDE: usize = 1 << 17;
const SAMPLE_IF_WIDE: usize = 50_000;
const DICE_IF_WIDE: usize = 64;
/// Fewer states fill it only over many dice. A sample this many times their square root is enough to count them.
const SAMPLE_IF_LONG: usize = 20;
const WORK_IF_LONG: usize = 30_000_000;
const WORK_FOR_A_MOVE: usize = 2;

#[derive(Default)]
pub struct Forecast {
    /// How many states there were at the last sample of each kind.
    when_wide: usize,
    when_long: usize,
    in_last_layer: usize,
}

impl Forecast {
    /// `so_far` is how many states the sweep has met, with those of `layer`.
    pub fn look_ahead(
        &mut self,
        layer: &Layer,
        so_far: usize,
        planner: &Planner<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Unsolved> {
        let states = layer.len();
        let at_this_rate = states as u64 * (planner.rest.len() * BYTES_FOR_GOOD) as u64;
        let is_steady = states <= std::mem::replace(&mut self.in_last_layer, states);
        let is_long = is_steady && meter.memory.would_fit(at_this_rate).is_err();
        let mut follow =
            |size, dice| follow_sample(layer, (size, dice), so_far as u64, planner.clone(), meter);
        if states >= WIDE.max(3 * self.when_wide) {
            self.when_wide = states;
            follow(SAMPLE_IF_WIDE, DICE_IF_WIDE)?;
        }
        if is_long && states >= 3 * self.when_long {
            self.when_long = states;
            let size = SAMPLE_IF_LONG * states.isqrt();
            follow(size, WORK_IF_LONG / (size * work_for_a_move(layer.width)))?;
        }
        Ok(())
    }
}

fn work_for_a_move(width: usize) -> usize {
    WORK_FOR_A_MOVE + width / 2
}

/// Follows a sample of some size, for up to so many dice.
fn follow_sample(
    layer: &Layer,
    (size, dice): (usize, usize),
    mut so_far: u64,
    mut planner: Planner<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Unsolved> {
    let mut random = Random::new(0);
    let (mut sample, mut next, mut width) = (Vec::new(), Vec::new(), layer.width);
    meter.memory.reserve(&mut sample, size * width)?;
    (0..size).for_each(|_| sample.extend(layer.state(random.below(layer.len()))));
    let (mut fitting, mut in_last_layer) = (Vec::new(), 0);
    for _ in 0..dice {
        let Some(step) = planner.next_step().filter(|_| !sample.is_empty()) else { break };
        next.clear();
        meter.memory.reserve(&mut next, size * step.width)?;
        for state in sample.chunks(width) {
            meter.count(0, work_for_a_move(width) as u64)?;
            fitting.clear();
            (0..step.batches())
                .for_each(|batch| fitting.extend(choices(batch, step.fitting(state, batch))));
            if !fitting.is_empty() {
                let end = next.len();
                next.resize(end + step.width, 0);
                step.follow(state, *random.pick(&fitting), &mut next[end..]);
            }
        }
        (sample, next, width) = (next, sample, step.width);
        let states = fewest_states(&sample, width);
        let in_layer = states * (BYTES_IN_A_LAYER + width * size_of::<u64>()) as u64;
        so_far += states;
        meter.memory.would_fit(so_far * BYTES_FOR_GOOD as u64 + in_last_layer + in_layer)?;
        in_last_layer = in_layer;
    }
    meter.memory.free(sample);
    meter.memory.free(next);
    Ok(())
}

/// How many states a sample comes from, at least.
fn fewest_states(sample: &[u64], width: usize) -> u64 {
    let pairs = |count: usize| count as u64 * count.saturating_sub(1) as u64 / 2;
    // Two states that this mixes up can only lower the figure.
    let mix = |all: u64, word: &u64| all.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(31) ^ word;
    let mut states = Vec::from_iter(sample.chunks(width).map(|state| state.iter().fold(0, mix)));
    states.sort_unstable();
    let meetings: u64 = states.chunk_by(u64::eq).map(|alike| pairs(alike.len())).sum();
    // With this margin, the chance that so few meetings were luck is under one in a million million.
    pairs(states.len()) / (meetings + 8 * meetings.isqrt() + 30)
}

#[test]
fn a_sample_tells_about_how_many_states_there_are_and_never_more() {
    let mut random = Random::new(1);
    for states in [1, 6, 1000, 100_000, 1_000_000] {
        let sample = Vec::from_iter((0..20_000).map(|_| random.below(states) as u64));
        assert!((states / 2..=states).contains(&(fewest_states(&sample, 1) as usize)), "{states}");
    }
}
