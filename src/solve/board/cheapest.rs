//! Dijkstra's search, by cost and then by rolls, for a board with a `cost`.
//!
//! Every roll adds to the second of those, so all the states of one distance can be taken as a batch.

use super::fault::{Cause, Fault};
use super::queue::{Arrival, Distance, Queue};
use super::space::{Found, Space, State, add_routes, nothing};
use crate::geometry::Direction;
use crate::solve::Unsolved;
use crate::solve::memory::Memory;
use crate::solve::meter::Meter;

struct Search<'a, S> {
    space: &'a mut S,
    start: Distance,
    /// For each state, the number of the batch that settled it, from 1. It takes less room than the distance would.
    batch_of: Vec<u32>,
    distances: Vec<Distance>,
    /// A bit for each state that is settled. Unlike `batch_of`, it fits in the processor's cache.
    settled: Vec<u32>,
    /// The rolls from one state, each with the state that it leads to and the total cost.
    made: Vec<(Direction, State, i64)>,
}

pub fn search(
    space: &mut impl Space,
    start_cost: i64,
    meter: &mut Meter<'_>,
) -> Result<Found, Unsolved> {
    let (start, work) = ((start_cost, 0), 4 * space.work());
    let mut batch =
        meter.memory.filled(Arrival { state: space.start(), rolls: 0, routes: 1 }, 1)?;
    let batch_of = meter.memory.filled(0, space.len())?;
    let settled = meter.memory.filled(0, space.len().div_ceil(32))?;
    let made = Vec::with_capacity(4);
    let mut search = Search { space, start, batch_of, distances: Vec::new(), settled, made };
    let mut queue = Queue::new(start_cost);
    let mut distance = start;
    let mut best: Option<(Distance, u64)> = None;
    loop {
        let rolls = distance.1 + 1;
        for &Arrival { state: from, routes, .. } in &batch {
            search.expand(from, distance, &mut meter.memory)?;
            for &(direction, state, cost) in &search.made {
                match search.space.is_goal(state) {
                    Ok(false) => {
                        queue.push(cost, Arrival { state, rolls, routes }, &mut meter.memory)?
                    }
                    Ok(true) => best = Some(better(best, (cost, rolls), routes)),
                    Err(fault) => {
                        return Err(search.locate(
                            fault,
                            from,
                            distance,
                            direction,
                            &mut meter.memory,
                        ));
                    }
                }
            }
            meter.count(1, work)?;
        }
        let next = queue.pop(&mut batch, |state| has(&search.settled, state), &mut meter.memory)?;
        distance = match (next, best) {
            (Some(next), None) => next,
            (Some(next), Some((goal, _))) if next < goal => next,
            (_, Some((goal, count))) => {
                return Ok(Found::Route(search.route(goal, None, &mut meter.memory)?, count));
            }
            (None, None) => {
                let all = 0..search.space.len() as State;
                let reached = all.filter(|&state| has(&search.settled, state));
                return nothing(search.space, reached, &mut meter.memory);
            }
        };
        search.settle(&mut batch, distance, &mut meter.memory)?;
    }
}

#[inline]
fn has(bits: &[u32], state: State) -> bool {
    bits.get(state as usize / 32).is_some_and(|word| word >> (state % 32) & 1 == 1)
}

/// The least distance to a goal and its number of routes, once some more routes have reached one.
fn better(best: Option<(Distance, u64)>, distance: Distance, routes: u64) -> (Distance, u64) {
    match best {
        Some((known, count)) if known == distance => (known, add_routes(count, routes)),
        Some((known, count)) if known < distance => (known, count),
        _ => (distance, routes),
    }
}

impl<S: Space> Search<'_, S> {
    /// Leaves in a batch each state that no shorter route reaches, once.
    fn settle(
        &mut self,
        batch: &mut Vec<Arrival>,
        distance: Distance,
        memory: &mut Memory,
    ) -> Result<(), Unsolved> {
        batch.retain(|arrival| !has(&self.settled, arrival.state));
        batch.dedup_by(|later, first| {
            if later.state == first.state {
                first.routes = add_routes(first.routes, later.routes);
            }
            later.state == first.state
        });
        if !batch.is_empty() {
            memory.push(&mut self.distances, distance)?;
        }
        for &Arrival { state, .. } in batch.iter() {
            self.space.prefetch(state);
            self.batch_of[state as usize] = self.distances.len() as u32;
            self.settled[state as usize / 32] |= 1 << (state % 32);
        }
        Ok(())
    }

    /// Puts in `made` the rolls to states that are not settled.
    #[inline]
    fn expand(
        &mut self,
        from: State,
        distance: Distance,
        memory: &mut Memory,
    ) -> Result<(), Unsolved> {
        self.space.make_room(memory)?;
        self.made.clear();
        let mut bad_cost = None;
        let rolled =
            self.space.rolls(from, |direction, to, cost| match distance.0.checked_add(cost) {
                Some(total) if cost >= 0 => {
                    if !has(&self.settled, to) {
                        self.made.push((direction, to, total));
                    }
                }
                _ => _ = bad_cost.get_or_insert((direction, to, cost)),
            });
        memory.lengthen(&mut self.batch_of, self.space.len())?;
        memory.lengthen(&mut self.settled, self.space.len().div_ceil(32))?;
        let (direction, fault) = match (bad_cost, rolled) {
            (None, Ok(())) => return Ok(()),
            (None, Err(faulty_roll)) => faulty_roll,
            (Some((direction, to, cost)), _) => {
                let cause = if cost < 0 { Cause::NegativeCost(cost) } else { Cause::Overflow };
                (direction, Fault::in_costs(cause, self.space.board(), self.space.cell(to)))
            }
        };
        Err(self.locate(fault, from, distance, direction, memory))
    }

    /// Adds the rolls that lead to a fault.
    #[cold]
    fn locate(
        &mut self,
        fault: Box<Fault>,
        from: State,
        distance: Distance,
        direction: Direction,
        memory: &mut Memory,
    ) -> Unsolved {
        match self.route(distance, Some(from), memory) {
            Ok(mut rolls) => {
                rolls.push(direction);
                fault.after(rolls).into()
            }
            Err(out_of_memory) => out_of_memory,
        }
    }

    /// The first route that comes to `end` at a given state, or else at a goal. It has room for one more roll.
    ///
    /// It searches depth first, along rolls that keep to best routes. A state is unsettled as it is entered, so that
    /// none is entered twice.
    fn route(
        &mut self,
        end: Distance,
        target: Option<State>,
        memory: &mut Memory,
    ) -> Result<Vec<Direction>, Unsolved> {
        let mut rolls = Vec::new();
        memory.reserve(&mut rolls, end.1 as usize + 1)?;
        let mut untried = Vec::new();
        let (mut from, mut distance) = (self.space.start(), self.start);
        while distance < end {
            self.made.clear();
            // These rolls have all been made before, with no fault.
            let _ = self.space.rolls(from, |direction, to, cost| {
                self.made.push((direction, to, distance.0.saturating_add(cost)))
            });
            for &(direction, to, cost) in &self.made {
                if (cost, distance.1 + 1) == end
                    && target
                        .map_or_else(|| self.space.is_goal(to) == Ok(true), |state| state == to)
                {
                    rolls.push(direction);
                    return Ok(rolls);
                }
            }
            for &(direction, to, cost) in self.made.iter().rev() {
                let next = (cost, distance.1 + 1);
                if next < end && self.distance_of(to) == Some(next) {
                    memory.push(&mut untried, (direction, to))?;
                }
            }
            let next = std::iter::from_fn(|| untried.pop())
                .find_map(|(direction, to)| Some((direction, to, self.distance_of(to)?)));
            let Some((direction, to, next)) = next else { break };
            self.settled[to as usize / 32] &= !(1 << (to % 32));
            rolls.truncate(next.1 as usize - 1);
            rolls.push(direction);
            (from, distance) = (to, next);
        }
        Ok(rolls)
    }

    fn distance_of(&self, state: State) -> Option<Distance> {
        has(&self.settled, state)
            .then(|| self.distances[self.batch_of[state as usize] as usize - 1])
    }
}
