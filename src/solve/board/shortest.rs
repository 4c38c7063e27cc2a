//! Breadth-first search, for a board with `set`s whose rolls cost nothing.
//!
//! States are numbered in the order of their first best routes. So a layer is a range of numbers, and the first goal in
//! it ends the route to print.

use super::space::{Found, PREFERENCE, Space, State, add_routes, nothing};
use super::with_sets::WithSets;
use crate::geometry::Direction;
use crate::solve::Unsolved;
use crate::solve::meter::Meter;

pub fn search(space: &mut WithSets<'_>, meter: &mut Meter<'_>) -> Result<Found, Unsolved> {
    // For each state, the one from which it was first reached.
    let mut parents: Vec<State> = meter.memory.filled(space.start(), 1)?;
    // For each state of the layer, how many best routes lead to it.
    let mut counts = meter.memory.filled(1, 1)?;
    let mut layer = 0..1;
    let work = space.work();
    while !layer.is_empty() {
        let mut next_counts = Vec::new();
        for (from, &count) in layer.clone().zip(&counts) {
            space.make_room(&mut meter.memory)?;
            meter.memory.reserve(&mut parents, 4)?;
            meter.memory.reserve(&mut next_counts, 4)?;
            let rolled = space.rolls(from, |_, to, _| {
                if to as usize == parents.len() {
                    parents.push(from);
                    next_counts.push(count);
                } else if to >= layer.end {
                    let known = &mut next_counts[(to - layer.end) as usize];
                    *known = add_routes(*known, count);
                }
            });
            if let Err((direction, fault)) = rolled {
                let mut rolls = route(space, &parents, from, meter)?;
                meter.memory.push(&mut rolls, direction)?;
                return Err(fault.after(rolls).into());
            }
            meter.count(1, work)?;
        }
        meter.memory.free(std::mem::replace(&mut counts, next_counts));
        layer = layer.end..parents.len() as State;
        // The whole layer is tried, since a fault in any of it counts.
        let (mut first_goal, mut routes) = (None, 0);
        for (state, &count) in layer.clone().zip(&counts) {
            match space.is_goal(state) {
                Ok(false) => {}
                Ok(true) => {
                    first_goal.get_or_insert(state);
                    routes = add_routes(routes, count);
                }
                Err(fault) => {
                    return Err(fault.after(route(space, &parents, state, meter)?).into());
                }
            }
        }
        if let Some(goal) = first_goal {
            return Ok(Found::Route(route(space, &parents, goal, meter)?, routes));
        }
    }
    nothing(space, 0..layer.end, &mut meter.memory)
}

fn route(
    space: &WithSets<'_>,
    parents: &[State],
    mut state: State,
    meter: &mut Meter<'_>,
) -> Result<Vec<Direction>, Unsolved> {
    let mut rolls = Vec::new();
    while state != space.start() {
        let parent = parents[state as usize];
        meter.memory.reserve(&mut rolls, 1)?;
        let leads_here = |&way: &Direction| {
            space.board().neighbour(space.cell(parent), way) == Some(space.cell(state))
        };
        rolls.extend(PREFERENCE.into_iter().find(leads_here));
        state = parent;
    }
    rolls.reverse();
    Ok(rolls)
}
