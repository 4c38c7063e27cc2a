//! A board with `set`s. A state holds the die's labels, the variables and every cell, so states are numbered as they are met.

use super::Setting;
use super::fault::Fault;
use super::interner::{Arrays, Interner};
use super::rules::{self, Moment, Pose, Rolled};
use super::space::{FaultyRoll, PREFERENCE, Space, State};
use crate::geometry::Direction;
use crate::model::{Board, Target, Value};

/// A state. Labels are kept as the die lies, so positions that look alike are one state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct World {
    at: u32,
    faces: u32,
    /// Two arrays in which 0 stands for the first value, and any other number for a value in `values`.
    variables: u32,
    cells: u32,
}

pub struct WithSets<'a> {
    board: &'a Board,
    worlds: Interner<World>,
    faces: Interner<[Value; 6]>,
    values: Interner<Value>,
    arrays: Arrays,
    variables_depth: u32,
    cells_depth: u32,
    /// Working space.
    variables: Vec<Value>,
    changes: Vec<(Target, Value)>,
}

impl<'a> WithSets<'a> {
    pub fn new(setting: &Setting<'a>) -> Self {
        let board = setting.board;
        let mut worlds = Interner::new();
        let mut faces = Interner::new();
        worlds.number(World {
            at: board.start as u32,
            faces: faces.number(setting.start().faces),
            variables: 0,
            cells: 0,
        });
        Self {
            board,
            worlds,
            faces,
            values: Interner::new(),
            arrays: Arrays::new(),
            variables_depth: Arrays::depth(board.rules.variables.len()),
            cells_depth: Arrays::depth(board.len()),
            variables: setting.variables(),
            changes: Vec::new(),
        }
    }

    /// Gives the die's pose in a world, and puts that world's variables in the working space.
    fn enter(&mut self, world: World) -> Pose {
        for (index, &(_, first)) in self.board.rules.variables.iter().enumerate() {
            self.variables[index] =
                self.value(self.arrays.get(world.variables, self.variables_depth, index), first);
        }
        let at = world.at as usize;
        Pose { faces: self.faces.get(world.faces), at, cell: self.cell_in(world, at) }
    }

    fn cell_in(&self, world: World, at: usize) -> Value {
        self.value(self.arrays.get(world.cells, self.cells_depth, at), self.board.cell(at))
    }

    fn value(&self, element: u32, first: Value) -> Value {
        element.checked_sub(1).map_or(first, |number| self.values.get(number))
    }

    /// The world after a roll that led to `pose` and made `changes`.
    fn after(&mut self, before: World, pose: &Pose) -> World {
        let mut world =
            World { at: pose.at as u32, faces: self.faces.number(pose.faces), ..before };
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

impl Space for WithSets<'_> {
    const CAN_UNDO: bool = false;

    fn board(&self) -> &Board {
        self.board
    }

    fn start(&self) -> State {
        0
    }

    fn len(&self) -> usize {
        self.worlds.items.len()
    }

    fn rolls(
        &mut self,
        from: State,
        mut visit: impl FnMut(Direction, State, i64),
    ) -> Result<(), FaultyRoll> {
        let world = self.worlds.get(from);
        let old = self.enter(world);
        for direction in PREFERENCE {
            let mut changes = std::mem::take(&mut self.changes);
            let cell_at = |at| self.cell_in(world, at);
            let rolled =
                rules::roll(self.board, &old, direction, &self.variables, cell_at, &mut changes);
            self.changes = changes;
            if let Rolled::Made { pose, cost } = rolled.map_err(|fault| (direction, fault))? {
                let next = self.after(world, &pose);
                visit(direction, self.worlds.number(next), cost);
            }
        }
        Ok(())
    }

    fn is_goal(&mut self, state: State) -> Result<bool, Box<Fault>> {
        let pose = self.enter(self.worlds.get(state));
        Moment::at_rest(self.board, &pose, &self.variables, true).is_goal()
    }

    fn cell(&self, state: State) -> usize {
        self.worlds.get(state).at as usize
    }

    fn undo(&self, _: State, _: Direction) -> Option<State> {
        None
    }

    fn work(&self) -> u64 {
        let rules = &self.board.rules;
        (12 + rules.size / 2 + rules.variables.len() + rules.sets.len() * self.cells_depth as usize)
            as u64
    }

    fn bytes(&self) -> usize {
        self.worlds.bytes() + self.faces.bytes() + self.values.bytes() + self.arrays.bytes()
    }
}
