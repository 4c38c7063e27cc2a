//! A board with `set`s. A state holds the die's labels, the variables and every cell, so states are numbered as they are met.

use std::cmp::Reverse;

use super::Setting;
use super::fault::Fault;
use super::interner::{Arrays, Interner, Item};
use super::rules::{self, Moment, Pose, Rolled};
use super::space::{FaultyRoll, PREFERENCE, Space, State};
use crate::geometry::Direction;
use crate::model::{Board, Target, Value};
use crate::solve::Unsolved;
use crate::solve::memory::Memory;
use crate::solve::shortage::Changed;

/// A state. Labels are kept as the die lies, so positions that look alike are one state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct World {
    at: u32,
    faces: u32,
    /// Two arrays in which 0 stands for the first value, and any other number for a value in `values`.
    variables: u32,
    cells: u32,
}

impl Item for World {
    fn rank(&self) -> u64 {
        // Rolling alone gives `faces` 24 values, which must not outweigh a new value of the others.
        24 * (u64::from(self.variables) + u64::from(self.cells)) + u64::from(self.faces)
    }
}

impl Item for Value {
    fn rank(&self) -> u64 {
        match self {
            Self::Number(number) => number.unsigned_abs(),
            Self::Word(_) => 0,
        }
    }
}

impl Item for [Value; 6] {
    fn rank(&self) -> u64 {
        self.iter().map(Item::rank).max().unwrap_or(0)
    }
}

/// What a roll makes of the faces is kept for this many arrangements of them.
const TURNS_KEPT: usize = 256;

pub struct WithSets<'a> {
    board: &'a Board,
    /// State 0. A route that comes back to it gets another number, since by then the die has `moved`.
    start: World,
    /// The states from 1 on.
    worlds: Interner<World>,
    faces: Interner<[Value; 6]>,
    /// By the number of the faces and the direction: their number after a roll that sets none of them.
    turns: Vec<[Option<u32>; 4]>,
    values: Interner<Value>,
    arrays: Arrays,
    variables_depth: u32,
    cells_depth: u32,
    /// Working space.
    variables: Vec<Value>,
    changes: Vec<(Target, Value)>,
}

impl<'a> WithSets<'a> {
    pub fn new(setting: &Setting<'a>, memory: &mut Memory) -> Result<Self, Unsolved> {
        let board = setting.board;
        let mut faces = Interner::new();
        faces.reserve(1, memory)?;
        let first_faces = faces.number(setting.start().faces);
        Ok(Self {
            board,
            start: World { at: board.start as u32, faces: first_faces, variables: 0, cells: 0 },
            worlds: Interner::new(),
            faces,
            turns: memory.filled([None; 4], TURNS_KEPT)?,
            values: Interner::new(),
            arrays: Arrays::new(memory)?,
            variables_depth: Arrays::depth(board.rules.variables.len()),
            cells_depth: Arrays::depth(board.len()),
            variables: setting.variables(),
            changes: Vec::with_capacity(board.rules.sets.len()),
        })
    }

    /// What the `set`s have changed so far, and how many values each has taken, the most first.
    pub fn growth(mut self) -> Vec<(Changed, usize)> {
        // The search has used up the memory, and counting needs some.
        self.worlds.drop_tables();
        self.values.drop_tables();
        self.arrays.nodes.drop_tables();
        let worlds = || std::iter::once(&self.start).chain(&self.worlds.items);
        let bound = 1 + self.values.items.len().max(self.arrays.nodes.items.len());
        let mut growth = Vec::new();
        for &(target, _) in &self.board.rules.sets {
            let changed = match target {
                Target::Variable(index) => Changed::Variable(index),
                Target::Cell | Target::OldCell => Changed::Cells,
                Target::Side(_) => Changed::Faces,
            };
            if growth.iter().any(|&(known, _)| known == changed) {
                continue;
            }
            let count = match changed {
                Changed::Variable(index) => {
                    let element = |world: &World| {
                        self.arrays.get(world.variables, self.variables_depth, index)
                    };
                    count_different(worlds().map(element), bound)
                }
                Changed::Cells => count_different(worlds().map(|world| world.cells), bound),
                Changed::Faces => self.faces.items.len(),
            };
            growth.push((changed, count));
        }
        // Rolling alone gives the faces 24 arrangements.
        growth.retain(|&(changed, count)| count > if changed == Changed::Faces { 24 } else { 1 });
        growth.sort_by_key(|&(_, count)| Reverse(count));
        growth
    }

    fn world(&self, state: State) -> World {
        state.checked_sub(1).map_or(self.start, |number| self.worlds.get(number))
    }

    /// Gives the die's pose in a world, and puts that world's variables in the working space.
    #[inline(always)]
    fn enter(&mut self, world: World) -> Pose {
        for (index, &(_, first)) in self.board.rules.variables.iter().enumerate() {
            self.variables[index] =
                self.value(self.arrays.get(world.variables, self.variables_depth, index), first);
        }
        let at = world.at as usize;
        Pose { faces: self.faces.get(world.faces), at, cell: self.cell_in(world, at) }
    }

    #[inline(always)]
    fn cell_in(&self, world: World, at: usize) -> Value {
        self.value(self.arrays.get(world.cells, self.cells_depth, at), self.board.cell(at))
    }

    #[inline(always)]
    fn value(&self, element: u32, first: Value) -> Value {
        element.checked_sub(1).map_or(first, |number| self.values.get(number))
    }

    /// The number of the faces after a roll. Hashing six labels costs as much as the rest of the roll.
    #[inline]
    fn faces_after(&mut self, before: World, direction: Direction, pose: &Pose) -> u32 {
        let sets_side = self.changes.iter().any(|(target, _)| matches!(target, Target::Side(_)));
        match self.turns.get_mut(before.faces as usize) {
            Some(turns) if !sets_side => {
                *turns[direction as usize].get_or_insert_with(|| self.faces.number(pose.faces))
            }
            _ => self.faces.number(pose.faces),
        }
    }

    /// The world after a roll that led to `pose` and made `changes`.
    #[inline]
    fn after(&mut self, before: World, direction: Direction, pose: &Pose) -> World {
        let faces = self.faces_after(before, direction, pose);
        let mut world = World { at: pose.at as u32, faces, ..before };
        for &(target, value) in &self.changes {
            let cell = |at: usize| (self.cells_depth, at, self.board.cell(at));
            let (array, (depth, index, first)) = match target {
                Target::Side(_) => continue,
                Target::Variable(index) => (
                    &mut world.variables,
                    (self.variables_depth, index, self.board.rules.variables[index].1),
                ),
                Target::Cell => (&mut world.cells, cell(pose.at)),
                Target::OldCell => (&mut world.cells, cell(before.at as usize)),
            };
            let element = if value == first { 0 } else { self.values.number(value) + 1 };
            *array = self.arrays.with(*array, depth, index, element);
        }
        world
    }
}

/// The numbers are all below `bound`.
fn count_different(numbers: impl Iterator<Item = u32>, bound: usize) -> usize {
    let mut seen = vec![0u64; bound.div_ceil(64)];
    for number in numbers {
        seen[number as usize / 64] |= 1 << (number % 64);
    }
    seen.iter().map(|bits| bits.count_ones() as usize).sum()
}

impl Space for WithSets<'_> {
    fn board(&self) -> &Board {
        self.board
    }

    fn start(&self) -> State {
        0
    }

    fn len(&self) -> usize {
        1 + self.worlds.items.len()
    }

    fn make_room(&mut self, memory: &mut Memory) -> Result<(), Unsolved> {
        let changes = 4 * self.board.rules.sets.len();
        self.worlds.reserve(4, memory)?;
        self.faces.reserve(4, memory)?;
        self.values.reserve(changes, memory)?;
        self.arrays
            .nodes
            .reserve(changes * self.cells_depth.max(self.variables_depth) as usize, memory)
    }

    fn rolls(
        &mut self,
        from: State,
        mut visit: impl FnMut(Direction, State, i64),
    ) -> Result<(), FaultyRoll> {
        let world = self.world(from);
        let old = self.enter(world);
        for direction in PREFERENCE {
            let mut changes = std::mem::take(&mut self.changes);
            let cell_at = |at| self.cell_in(world, at);
            let rolled =
                rules::roll(self.board, &old, direction, &self.variables, cell_at, &mut changes);
            self.changes = changes;
            if let Rolled::Made { pose, cost } = rolled.map_err(|fault| (direction, fault))? {
                let next = self.after(world, direction, &pose);
                visit(direction, 1 + self.worlds.number(next), cost);
            }
        }
        Ok(())
    }

    fn is_goal(&mut self, state: State) -> Result<bool, Box<Fault>> {
        let pose = self.enter(self.world(state));
        Moment::at_rest(self.board, &pose, &self.variables, true).is_goal()
    }

    fn cell(&self, state: State) -> usize {
        self.world(state).at as usize
    }

    fn work(&self) -> u64 {
        let rules = &self.board.rules;
        (12 + rules.size / 2 + rules.variables.len() + rules.sets.len() * self.cells_depth as usize)
            as u64
    }
}
