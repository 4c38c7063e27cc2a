//! Breadth-first search for a board with no `set` and no `cost`. It rolls all the positions on a cell at once.
//!
//! It floods the board from the start, and notes for each state every way by which a best route arrives. Then it goes
//! back from the goals to mark the states that lead to one, and forward through those for the first route and the count.
//! Notes of ways, unlike distances modulo 3, stay exact where a roll cannot be rolled back.

use super::positions::{Set, SetRules, bit, place_of, states};
use super::space::{Found, PREFERENCE, Space, State, add_routes, nothing};
use super::without_sets::{POSITIONS, WithoutSets};
use crate::geometry::Direction;
use crate::model::COUNT_LIMIT;
use crate::solve::Unsolved;
use crate::solve::memory::Memory;
use crate::solve::meter::Meter;

/// How many places have their notes fetched together.
const CHUNK: usize = 32;

#[derive(Clone, Copy, Default)]
struct Notes {
    /// For each way, the positions in which a best route arrives by it.
    arrived: [Set; 4],
    /// The positions of the layers that are complete. Afterwards, those on a best route are marked by taking them out.
    closed: Set,
}

impl Notes {
    #[inline]
    fn reached(&self) -> Set {
        self.arrived[0] | self.arrived[1] | self.arrived[2] | self.arrived[3]
    }
}

/// Places, each with some positions.
type Layer = Vec<(u32, Set)>;

struct Flood<'a, 'b> {
    rules: SetRules<'a, 'b>,
    /// By place, as far south as the flood can have come.
    notes: Vec<Notes>,
    /// How many rolls lead to the newest layer.
    depth: usize,
    /// Working space: the places at which something new has arrived.
    places: Vec<u32>,
}

pub fn search(space: &mut WithoutSets<'_>, meter: &mut Meter<'_>) -> Result<Found, Unsolved> {
    let start = space.start();
    let mut notes = Vec::new();
    meter.memory.reserve(&mut notes, space.len() / POSITIONS)?;
    let rules = SetRules::new(space, &mut meter.memory)?;
    let mut flood = Flood { rules, notes, depth: 0, places: Vec::new() };
    let mut layer = meter.memory.filled((place_of(start) as u32, bit(start)), 1)?;
    while !layer.is_empty() {
        flood.advance(&mut layer, meter)?;
        let goals = flood.goals(&layer, &mut meter.memory)?;
        if !goals.is_empty() {
            let (rolls, _) = flood.first_route(goals, &mut meter.memory)?;
            return Ok(Found::Route(rolls, flood.count_routes(&mut meter.memory)?));
        }
    }
    let reached = flood.notes.iter().enumerate();
    let reached = reached.filter_map(|(place, notes)| states(place, notes.reached()).next());
    nothing(flood.rules.space, reached, &mut meter.memory)
}

impl Flood<'_, '_> {
    /// Replaces a layer with the next.
    #[inline(never)]
    fn advance(&mut self, layer: &mut Layer, meter: &mut Meter<'_>) -> Result<(), Unsolved> {
        let space = &self.rules.space;
        let (work, steps) = (space.work(), space.place_steps);
        let farthest = place_of(space.start())
            .saturating_add((self.depth + 1).saturating_mul(space.board().columns + 1));
        self.notes.resize(farthest.min(space.len() / POSITIONS - 1) + 1, Notes::default());
        meter.memory.lengthen(&mut self.places, 4 * layer.len())?;
        let (notes, places) = (&mut self.notes[..], &mut self.places[..]);
        let (mut met, mut faulty) = (0, Layer::new());
        for chunk in layer.chunks(CHUNK) {
            // Each row is on a page of its own. In so short a loop, the processor waits for many of them at once.
            for &(place, _) in chunk {
                for way in [0, 2] {
                    let to = (place as usize).wrapping_add_signed(steps[way]);
                    std::hint::black_box((notes[to].closed, self.rules.space.kind(to)));
                }
            }
            for &(place, set) in chunk {
                let rolled = self.rules.roll(place as usize, set);
                if rolled.faulty != 0 {
                    meter.memory.push(&mut faulty, (place, rolled.faulty))?;
                }
                for (way, step) in steps.into_iter().enumerate() {
                    // No processor can predict whether a state is new, so nothing here branches on it.
                    let to = (place as usize).wrapping_add_signed(step);
                    let new = rolled.value[way] & !notes[to].closed;
                    notes[to].arrived[way] |= new;
                    places[met] = to as u32;
                    met += usize::from(new != 0);
                }
            }
            let states = u64::from(chunk.iter().map(|(_, set)| set.count_ones()).sum::<u32>());
            meter.count(states, states * work)?;
        }
        self.close_layer(layer, met, &mut meter.memory)?;
        if !faulty.is_empty() {
            let (mut rolls, state) = self.first_route(faulty, &mut meter.memory)?;
            return self.rules.space.rolls(state, |_, _, _| {}).map_err(|(direction, fault)| {
                rolls.push(direction);
                fault.after(rolls).into()
            });
        }
        self.depth += 1;
        Ok(())
    }

    /// Makes a layer of what is new at the first `met` of `places`. A place that comes twice has nothing new the second time.
    fn close_layer(
        &mut self,
        layer: &mut Layer,
        met: usize,
        memory: &mut Memory,
    ) -> Result<(), Unsolved> {
        memory.lengthen(layer, met)?;
        let (slots, mut len) = (&mut layer[..], 0);
        for &place in &self.places[..met] {
            let notes = &mut self.notes[place as usize];
            let new = notes.reached() & !notes.closed;
            notes.closed |= new;
            slots[len] = (place, new);
            len += usize::from(new != 0);
        }
        layer.truncate(len);
        Ok(())
    }

    /// The whole layer is tried, since a fault in any of it counts.
    fn goals(&mut self, layer: &Layer, memory: &mut Memory) -> Result<Layer, Unsolved> {
        let (mut goals, mut faulty) = (Layer::new(), Layer::new());
        for &(place, set) in layer {
            let verdict = self.rules.goals(place as usize, set);
            if verdict.value != 0 {
                memory.push(&mut goals, (place, verdict.value))?;
            }
            if verdict.faulty != 0 {
                memory.push(&mut faulty, (place, verdict.faulty))?;
            }
        }
        if !faulty.is_empty() {
            let (rolls, state) = self.first_route(faulty, memory)?;
            self.rules.space.is_goal(state).map_err(|fault| fault.after(rolls))?;
        }
        Ok(goals)
    }

    /// The first best route to any of `ends` in the newest layer, with room for one more roll; and where it ends.
    fn first_route(
        &mut self,
        ends: Layer,
        memory: &mut Memory,
    ) -> Result<(Vec<Direction>, State), Unsolved> {
        self.mark_routes(ends, memory)?;
        let mut rolls = Vec::new();
        memory.reserve(&mut rolls, self.depth + 1)?;
        let mut state = self.rules.space.start();
        while rolls.len() < self.depth
            && let Some((direction, next)) = self.best_rolls(state).next()
        {
            rolls.push(direction);
            state = next;
        }
        Ok((rolls, state))
    }

    /// Marks every state but the start that lies on a best route to one of `ends`.
    fn mark_routes(&mut self, ends: Layer, memory: &mut Memory) -> Result<(), Unsolved> {
        let (mut layer, mut earlier) = (ends, Layer::new());
        for _ in 0..self.depth {
            layer.sort_unstable_by_key(|&(place, _)| place);
            for same_place in layer.chunk_by(|first, second| first.0 == second.0) {
                let place = same_place[0].0 as usize;
                let set = same_place.iter().fold(0, |all, &(_, set)| all | set);
                self.notes[place].closed &= !set;
                for way in 0..4 {
                    let back = (way + 2) % 4;
                    let before = self.rules.turned(set & self.notes[place].arrived[way])[back];
                    if before != 0 {
                        let from = self.rules.space.next_place(place, back);
                        memory.push(&mut earlier, (from as u32, before))?;
                    }
                }
            }
            layer.clear();
            std::mem::swap(&mut layer, &mut earlier);
        }
        Ok(())
    }

    /// The rolls from a state that keep to the marked routes.
    fn best_rolls(&self, from: State) -> impl Iterator<Item = (Direction, State)> + use<> {
        let roll = |way: usize| {
            let to = self.rules.space.next_state(from, way);
            let notes = &self.notes[place_of(to)];
            (notes.arrived[way] & !notes.closed & bit(to) != 0).then_some((PREFERENCE[way], to))
        };
        [0, 1, 2, 3].map(roll).into_iter().flatten()
    }

    fn count_routes(&self, memory: &mut Memory) -> Result<u64, Unsolved> {
        let mut layer = memory.filled((self.rules.space.start(), 1), 1)?;
        let (mut next, mut total) = (Vec::new(), 1);
        for _ in 0..self.depth {
            layer.sort_unstable_by_key(|&(state, _)| state);
            for same_state in layer.chunk_by(|first, second| first.0 == second.0) {
                let routes = same_state.iter().map(|&(_, routes)| routes).fold(0, add_routes);
                for (_, to) in self.best_rolls(same_state[0].0) {
                    memory.push(&mut next, (to, routes))?;
                }
            }
            total = next.iter().map(|&(_, routes)| routes).fold(0, add_routes);
            // Every marked state leads to a goal, so the total can only grow.
            if total > COUNT_LIMIT {
                break;
            }
            layer.clear();
            std::mem::swap(&mut layer, &mut next);
        }
        Ok(total)
    }
}
