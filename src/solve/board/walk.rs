//! Makes given rolls, one at a time: for `walk`, for the route that `solve` prints, and for the trace.

use std::collections::HashMap;

use super::Setting;
use super::fault::{Cause, Fault};
use super::rules::{self, Moment, Pose, Refusal, Rolled};
use crate::geometry::{Direction, Rotation};
use crate::model::{Board, Target, Value};

pub struct Walker<'a> {
    board: &'a Board,
    pub pose: Pose,
    pub position: Rotation,
    pub variables: Vec<Value>,
    pub cost: i64,
    /// The rolls that were made.
    pub rolls: Vec<Direction>,
    /// Off for the route of a `count`, which is not printed, so that `show` cannot fault.
    pub shows: bool,
    changed: HashMap<usize, Value>,
}

pub enum RollOutcome {
    Refused(Refusal),
    Made {
        shown: Option<Value>,
        /// The cells that now hold something else.
        changed: Vec<(usize, Value)>,
    },
}

impl<'a> Walker<'a> {
    /// The die on its first cell, with nothing paid yet.
    pub fn new(setting: &Setting<'a>) -> Self {
        Self {
            board: setting.board,
            pose: setting.start(),
            position: setting.position,
            variables: setting.variables(),
            cost: 0,
            rolls: Vec::new(),
            shows: true,
            changed: HashMap::new(),
        }
    }

    pub fn pay_for_start(&mut self) -> Result<(), Box<Fault>> {
        self.cost = self.at_rest().start_cost()?;
        Ok(())
    }

    pub fn is_at_goal(&self) -> Result<bool, Box<Fault>> {
        self.at_rest().is_goal().map_err(|fault| fault.after(self.rolls.clone()))
    }

    pub fn roll(&mut self, direction: Direction) -> Result<RollOutcome, Box<Fault>> {
        self.try_roll(direction)
            .map_err(|fault| fault.after([&self.rolls[..], &[direction]].concat()))
    }

    fn try_roll(&mut self, direction: Direction) -> Result<RollOutcome, Box<Fault>> {
        let board = self.board;
        let old = self.pose;
        let mut changes = Vec::new();
        let cell_at = |at| self.cell(at);
        let rolled = rules::roll(board, &old, direction, &self.variables, cell_at, &mut changes)?;
        let (pose, cost) = match rolled {
            Rolled::Refused(refusal) => return Ok(RollOutcome::Refused(refusal)),
            Rolled::Made { pose, cost } => (pose, cost),
        };
        let total = self.cost.checked_add(cost);
        self.cost = total.ok_or_else(|| Fault::in_costs(Cause::Overflow, board, pose.at))?;
        let before = [old.at, pose.at].map(|at| (at, self.cell(at)));
        for (target, value) in changes {
            match target {
                Target::Variable(index) => self.variables[index] = value,
                Target::Cell => _ = self.changed.insert(pose.at, value),
                Target::OldCell => _ = self.changed.insert(old.at, value),
                Target::Side(_) => {}
            }
        }
        let variables = &self.variables;
        let moment = Moment { board, old: &old, new: &pose, direction: Some(direction), variables };
        let shown = if self.shows { moment.shown()? } else { None };
        let changed = before
            .into_iter()
            .filter(|&(at, was)| self.cell(at) != was)
            .map(|(at, _)| (at, self.cell(at)))
            .collect();
        (self.pose, self.position) = (pose, self.position.then(Rotation::roll(direction)));
        self.rolls.push(direction);
        Ok(RollOutcome::Made { shown, changed })
    }

    fn cell(&self, at: usize) -> Value {
        self.changed.get(&at).copied().unwrap_or_else(|| self.board.cell(at))
    }

    fn at_rest(&self) -> Moment<'_> {
        Moment::at_rest(self.board, &self.pose, &self.variables, !self.rolls.is_empty())
    }
}
