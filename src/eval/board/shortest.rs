//! Breadth-first search, for a board whose rolls cost nothing.
//!
//! States are met in the order of their first best routes, so the first goal that is met ends the route to print.

use super::fault::Fault;
use super::space::{Found, Meter, Space, State, bytes_of, lengthen, nothing};
use crate::geometry::Direction;

/// The roll by which each state was first reached.
struct Arrivals {
    /// The index of the direction plus 1, or 0 for a state not yet reached.
    ways: Vec<u8>,
    /// Kept only if the space cannot undo a roll.
    parents: Vec<State>,
}

pub fn search<S: Space>(space: &mut S, meter: &mut Meter<'_>) -> Result<Found, Box<Fault>> {
    let keeps_parents = !S::CAN_UNDO;
    let mut arrivals = Arrivals { ways: vec![0; space.len()], parents: Vec::new() };
    let mut layer = vec![space.start()];
    let mut next = Vec::new();
    let mut depth = 0;
    let work = space.work();
    while !layer.is_empty() {
        next.resize(4 * layer.len(), 0);
        let mut met = 0;
        for &from in &layer {
            if keeps_parents {
                lengthen(&mut arrivals.ways, space.len() + 4);
                lengthen(&mut arrivals.parents, space.len() + 4);
            }
            let rolled = space.rolls(from, |direction, to, _| {
                // No processor can predict whether a state is new, so nothing here branches on it.
                let way = &mut arrivals.ways[to as usize];
                let is_new = *way == 0;
                *way |= u8::from(is_new) * (direction as u8 + 1);
                next[met] = to;
                met += usize::from(is_new);
                if keeps_parents && is_new {
                    arrivals.parents[to as usize] = from;
                }
            });
            if let Err((direction, fault)) = rolled {
                let rolls = [arrivals.route(space, from, depth), vec![direction]].concat();
                return Err(fault.after(rolls));
            }
            let lists = || {
                bytes_of(&arrivals.ways)
                    + bytes_of(&arrivals.parents)
                    + bytes_of(&layer)
                    + bytes_of(&next)
            };
            meter.count_state(work, || space.bytes() + lists())?;
        }
        next.truncate(met);
        depth += 1;
        // The whole layer is tried, since a fault in any of it counts.
        let mut goal = None;
        for &state in &next {
            match space.is_goal(state) {
                Ok(true) if goal.is_none() => goal = Some(state),
                Ok(_) => {}
                Err(fault) => return Err(fault.after(arrivals.route(space, state, depth))),
            }
        }
        if let Some(goal) = goal {
            return Ok(Found::Route(arrivals.route(space, goal, depth), 1));
        }
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(nothing(space, arrivals.ways.iter().map(|&way| way != 0)))
}

impl Arrivals {
    fn route(&self, space: &impl Space, mut state: State, len: usize) -> Vec<Direction> {
        let mut rolls = vec![Direction::North; len];
        for roll in rolls.iter_mut().rev() {
            *roll = Direction::ALL[usize::from(self.ways[state as usize] - 1)];
            state = space.undo(state, *roll).unwrap_or_else(|| self.parents[state as usize]);
        }
        rolls
    }
}
