//! Dijkstra's search, by cost and then by rolls. It counts the best routes too.
//!
//! Every roll adds to the second of those, so all the states of one distance can be taken as a batch.

use std::collections::BTreeMap;

use super::fault::{Cause, Fault};
use super::space::{Found, Meter, Space, State, bytes_of, lengthen, nothing};
use crate::geometry::Direction;
use crate::model::COUNT_LIMIT;

/// A cost, and a number of rolls.
type Distance = (i64, u32);

/// A state, and the number of routes that bring it to its place in the queue.
type Arrival = (State, u64);

/// What the queue takes for each distance, besides the arrivals.
const BYTES_A_DISTANCE: usize = 128;

struct Search<'a, S> {
    space: &'a mut S,
    start: Distance,
    /// For each state, the number of the batch that settled it, from 1. It takes less room than the distance would.
    batch_of: Vec<u32>,
    distances: Vec<Distance>,
}

pub fn search(
    space: &mut impl Space,
    start_cost: i64,
    is_count: bool,
    meter: &mut Meter<'_>,
) -> Result<Found, Box<Fault>> {
    let (start, work) = ((start_cost, 0), 4 * space.work());
    let mut batch: Vec<Arrival> = vec![(space.start(), 1)];
    let mut search = Search { batch_of: vec![0; space.len()], distances: Vec::new(), start, space };
    let (mut queue, mut queued): (BTreeMap<Distance, Vec<Arrival>>, usize) = Default::default();
    let mut distance = start;
    let mut best: Option<(Distance, u64)> = None;
    let mut found: Vec<(i64, Arrival, Direction)> = Vec::new();
    loop {
        for &(from, routes) in &batch {
            let known = found.len();
            search.expand(from, distance, |direction, to, cost| {
                found.push((cost, (to, routes), direction))
            })?;
            for &(cost, (to, _), direction) in &found[known..] {
                if search
                    .space
                    .is_goal(to)
                    .map_err(|fault| search.locate(fault, from, distance, direction))?
                {
                    let goal = (cost, distance.1 + 1);
                    best = match best {
                        Some((known, count)) if known == goal => Some((goal, add(count, routes))),
                        Some((known, _)) if known < goal => best,
                        _ => Some((goal, routes)),
                    };
                }
            }
            // A list of arrivals may have room for as many again.
            let queue_bytes = || 2 * queued * size_of::<Arrival>() + queue.len() * BYTES_A_DISTANCE;
            let lists = || {
                bytes_of(&search.batch_of)
                    + bytes_of(&search.distances)
                    + 2 * bytes_of(&found)
                    + bytes_of(&batch)
            };
            meter.count_state(work, || search.space.bytes() + lists() + queue_bytes())?;
        }
        found.sort_unstable_by_key(|&(cost, ..)| cost);
        for alike in found.chunk_by(|first, second| first.0 == second.0) {
            queue
                .entry((alike[0].0, distance.1 + 1))
                .or_default()
                .extend(alike.iter().map(|&(_, arrival, _)| arrival));
        }
        queued += found.len();
        found.clear();
        (distance, batch) = match (queue.pop_first(), best) {
            (Some(next), None) => next,
            (Some(next), Some((goal, _))) if next.0 < goal => next,
            (_, Some((goal, count))) => return Ok(Found::Route(search.route(goal, None), count)),
            (None, None) => {
                return Ok(nothing(search.space, search.batch_of.iter().map(|&batch| batch != 0)));
            }
        };
        queued -= batch.len();
        search.settle(&mut batch, distance, is_count);
    }
}

fn add(first: u64, second: u64) -> u64 {
    (first + second).min(COUNT_LIMIT + 1)
}

impl<S: Space> Search<'_, S> {
    /// Leaves in a batch each state that no shorter route reaches, once.
    fn settle(&mut self, batch: &mut Vec<Arrival>, distance: Distance, is_count: bool) {
        if is_count {
            batch.sort_unstable_by_key(|&(state, _)| state);
            batch.dedup_by(|later, first| {
                first.1 = if later.0 == first.0 { add(first.1, later.1) } else { first.1 };
                later.0 == first.0
            });
        }
        let number = self.distances.len() as u32 + 1;
        batch.retain(|&(state, _)| {
            let settled = &mut self.batch_of[state as usize];
            let is_new = *settled == 0;
            *settled = if is_new { number } else { *settled };
            is_new
        });
        if !batch.is_empty() {
            lengthen(&mut self.distances, number as usize);
            self.distances[number as usize - 1] = distance;
        }
    }

    /// Visits the rolls to states that are not settled, each with the total cost.
    fn expand(
        &mut self,
        from: State,
        distance: Distance,
        mut visit: impl FnMut(Direction, State, i64),
    ) -> Result<(), Box<Fault>> {
        let (mut bad_cost, batch_of) = (None, &self.batch_of);
        let rolled =
            self.space.rolls(from, |direction, to, cost| match distance.0.checked_add(cost) {
                Some(total) if cost >= 0 => {
                    if batch_of.get(to as usize).is_none_or(|&batch| batch == 0) {
                        visit(direction, to, total);
                    }
                }
                _ => _ = bad_cost.get_or_insert((direction, to, cost)),
            });
        lengthen(&mut self.batch_of, self.space.len());
        let bad_cost = bad_cost.map(|(direction, to, cost)| {
            let cause = if cost < 0 { Cause::NegativeCost(cost) } else { Cause::Overflow };
            (direction, Fault::in_costs(cause, self.space.board(), self.space.cell(to)))
        });
        bad_cost
            .or(rolled.err())
            .map_or(Ok(()), |(direction, fault)| Err(self.locate(fault, from, distance, direction)))
    }

    /// Adds the rolls that lead to a fault.
    #[cold]
    fn locate(
        &mut self,
        mut fault: Box<Fault>,
        from: State,
        distance: Distance,
        direction: Direction,
    ) -> Box<Fault> {
        fault.rolls = [self.route(distance, Some(from)), vec![direction]].concat();
        fault
    }

    /// The first route that comes to `end` at a goal, or else at a given state.
    ///
    /// It searches depth first, along rolls that keep to best routes. A state that leads nowhere is unsettled again.
    fn route(&mut self, end: Distance, state: Option<State>) -> Vec<Direction> {
        let mut rolls = Vec::new();
        let mut stack = vec![(self.space.start(), self.start, None)];
        while let Some((from, distance, last)) = stack.pop() {
            rolls.truncate((distance.1 as usize).saturating_sub(1));
            rolls.extend(last);
            if distance == end
                && state.map_or_else(|| self.space.is_goal(from) == Ok(true), |state| state == from)
            {
                break;
            }
            let is_first_visit = last.is_none()
                || (distance < end && std::mem::take(&mut self.batch_of[from as usize]) != 0);
            if !is_first_visit {
                continue;
            }
            let known = stack.len();
            let batch_of = &self.batch_of;
            let distances = &self.distances;
            // These rolls have all been made before, with no fault.
            let _ = self.space.rolls(from, |direction, to, cost| {
                let next = (distance.0.saturating_add(cost), distance.1 + 1);
                let settled = batch_of.get(to as usize).and_then(|batch| batch.checked_sub(1));
                if next == end || settled.is_some_and(|batch| distances[batch as usize] == next) {
                    stack.push((to, next, Some(direction)));
                }
            });
            stack[known..].reverse();
        }
        rolls
    }
}
