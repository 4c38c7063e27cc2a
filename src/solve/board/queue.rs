//! The queue of Dijkstra's search: a list for each cost, which is sorted only when its turn comes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::space::State;
use crate::solve::Unsolved;
use crate::solve::memory::Memory;

/// What each cost takes besides its arrivals, at the moment when the map has its old table and its new one.
const BYTES_A_COST: usize = 140;

const NEAR: usize = 16;

/// A cost, and a number of rolls.
pub type Distance = (i64, u32);

#[derive(Clone, Copy)]
pub struct Arrival {
    pub state: State,
    pub rolls: u32,
    /// How many routes arrive in this way.
    pub routes: u64,
}

#[derive(Default)]
pub struct Queue {
    /// The cost of the last batch.
    cost: i64,
    /// What is left of that cost, with the next last.
    current: Vec<Arrival>,
    /// The arrivals by free rolls from the last batch. Nothing can come before them.
    free: Vec<Arrival>,
    /// The lists of the next few costs, by their remainders. Most rolls are cheap, and these need no hashing.
    near: [Vec<Arrival>; NEAR],
    later: HashMap<i64, Vec<Arrival>>,
    later_costs: BinaryHeap<Reverse<i64>>,
    /// The most costs that have waited at once. The map never shrinks.
    most_costs: usize,
}

impl Queue {
    pub fn new(start_cost: i64) -> Self {
        Self { cost: start_cost, ..Self::default() }
    }

    /// Adds an arrival that is one roll on from the last batch.
    #[inline(always)]
    pub fn push(
        &mut self,
        cost: i64,
        arrival: Arrival,
        memory: &mut Memory,
    ) -> Result<(), Unsolved> {
        let list = if cost == self.cost {
            &mut self.free
        } else if cost.abs_diff(self.cost) < NEAR as u64 {
            &mut self.near[cost as usize % NEAR]
        } else if let Some(list) = self.later.get_mut(&cost) {
            list
        } else {
            self.add_cost(cost, memory)?
        };
        memory.push(list, arrival)
    }

    #[inline(never)]
    fn add_cost(&mut self, cost: i64, memory: &mut Memory) -> Result<&mut Vec<Arrival>, Unsolved> {
        if self.later.len() == self.most_costs {
            memory.take(BYTES_A_COST)?;
            self.most_costs += 1;
        }
        self.later.try_reserve(1).map_err(|_| memory.refused())?;
        self.later_costs.try_reserve(1).map_err(|_| memory.refused())?;
        self.later_costs.push(Reverse(cost));
        Ok(self.later.entry(cost).or_default())
    }

    /// Moves on to the least cost that has arrivals, if there is one.
    fn next_cost(&mut self, memory: &mut Memory) -> Result<bool, Unsolved> {
        let near = (1..NEAR as i64).filter_map(|step| self.cost.checked_add(step));
        let near = near.filter(|&cost| !self.near[cost as usize % NEAR].is_empty()).take(1);
        let later = self.later_costs.peek().map(|&Reverse(cost)| cost);
        let Some(cost) = near.chain(later).min() else { return Ok(false) };
        self.cost = cost;
        let near = std::mem::take(&mut self.near[cost as usize % NEAR]);
        memory.free(std::mem::replace(&mut self.current, near));
        if let Some(mut list) = self.later.remove(&cost) {
            self.later_costs.pop();
            if list.len() > self.current.len() {
                std::mem::swap(&mut list, &mut self.current);
            }
            memory.reserve(&mut self.current, list.len())?;
            self.current.append(&mut list);
            memory.free(list);
        }
        Ok(true)
    }

    /// Replaces `batch` with the arrivals of the least distance, in the order of their states.
    /// Most of those at settled states are left out, which saves sorting them.
    pub fn pop(
        &mut self,
        batch: &mut Vec<Arrival>,
        is_settled: impl Fn(State) -> bool,
        memory: &mut Memory,
    ) -> Result<Option<Distance>, Unsolved> {
        batch.clear();
        std::mem::swap(batch, &mut self.free);
        while batch.is_empty() && self.current.is_empty() && self.next_cost(memory)? {
            self.current.retain(|arrival| !is_settled(arrival.state));
            self.current.sort_unstable_by_key(|arrival| {
                Reverse(u64::from(arrival.rolls) << 32 | u64::from(arrival.state))
            });
        }
        let Some(&Arrival { rolls, .. }) = batch.first().or(self.current.last()) else {
            return Ok(None);
        };
        let has_free_rolls = !batch.is_empty();
        while let Some(arrival) = self.current.pop_if(|next| next.rolls == rolls) {
            memory.push(batch, arrival)?;
        }
        if has_free_rolls {
            batch.sort_unstable_by_key(|arrival| arrival.state);
        }
        Ok(Some((self.cost, rolls)))
    }
}
