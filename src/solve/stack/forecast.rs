//! Refuses a sweep early if it is sure to pass the limit.
//!
//! Some states are picked at random, and each goes on by random moves. Two of them meet with a chance of at least one in as
//! many states as there are, however unevenly they spread. So where few pairs meet, the states are many.

use super::plan::Planner;
use super::sweep::{BYTES_FOR_GOOD, BYTES_IN_A_LAYER, Layer};
use crate::random::Random;
use crate::solve::Unsolved;
use crate::solve::meter::Meter;

/// From this many states on, a few more dice may fill the memory. It takes a large sample to show that.
const WIDE: usize = 1 << 17;
const SAMPLE_IF_WIDE: usize = 50_000;
/// Fewer states fill it only over many dice, and a small sample gets further.
const SAMPLE_IF_LONG: usize = 2_000;
const MOST_WORK: u64 = 25_000_000;
const WORK_FOR_A_MOVE: usize = 4;

#[derive(Default)]
pub struct Forecast {
    /// The largest so far.
    sample: usize,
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
        let at_this_rate = layer.len() as u64 * (planner.rest.len() * BYTES_FOR_GOOD) as u64;
        let sample = match layer.len() {
            WIDE.. => SAMPLE_IF_WIDE,
            _ if meter.memory.would_fit(at_this_rate).is_err() => SAMPLE_IF_LONG,
            _ => 0,
        };
        if sample <= self.sample {
            return Ok(());
        }
        self.sample = sample;
        follow_sample(layer, sample, so_far as u64, planner.clone(), meter)
    }
}

fn follow_sample(
    layer: &Layer,
    size: usize,
    mut so_far: u64,
    mut planner: Planner<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Unsolved> {
    let (mut random, last_work) = (Random::new(0), meter.work + MOST_WORK);
    let (mut sample, mut next, mut width) = (Vec::new(), Vec::new(), layer.width);
    meter.memory.reserve(&mut sample, size * width)?;
    (0..size).for_each(|_| sample.extend(layer.state(random.below(layer.len()))));
    let (mut choices, mut in_last_layer) = (Vec::new(), 0);
    while meter.work < last_work
        && let Some(step) = planner.next_step()
    {
        next.clear();
        meter.memory.reserve(&mut next, size * step.width)?;
        choices.resize(step.lies.len(), 0);
        for state in sample.chunks(width) {
            meter.count(0, (WORK_FOR_A_MOVE * step.lies.len().div_ceil(24) + width / 2) as u64)?;
            let (forbidden, mut fitting) = (step.forbidden(state), 0);
            for (choice, (_, faces)) in step.lies.iter().enumerate() {
                choices[fitting] = choice;
                fitting += usize::from(faces & forbidden == 0);
            }
            if fitting > 0 {
                let end = next.len();
                next.resize(end + step.width, 0);
                step.follow(state, *random.pick(&choices[..fitting]), &mut next[end..]);
            }
        }
        (sample, next, width) = (next, sample, step.width);
        let states = fewest_states(&sample, width);
        let in_layer = states * (BYTES_IN_A_LAYER + width * size_of::<u64>()) as u64;
        so_far += states;
        meter.memory.would_fit(so_far * BYTES_FOR_GOOD as u64 + in_last_layer + in_layer)?;
        in_last_layer = in_layer;
        if sample.is_empty() {
            break;
        }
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
