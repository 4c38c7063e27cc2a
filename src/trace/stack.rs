//! A statement about a stack. Its one step is a way that gives the answer.

use std::sync::Arc;

use super::board::Cell;
use super::json::BySide;
use super::text::faces_text;
use super::{Answered, Case, CheckedExpectation, Heading, Tracer};
use crate::eval::{Answer, Step};
use crate::geometry::Side;
use crate::model::stack::{Look, Stacked, Task};
use crate::model::{Label, Reply, Stack, StackRun};
use crate::report::records;
use crate::source::clip;

records! {
    StackCase(heading: &Heading, answered: &Answered, run: &StackRun, reply: &Reply, way: Vec<Look>) {
        #[serde(flatten)] heading: Heading = heading.clone(),
        #[serde(skip)] stack: Arc<Stack> = run.stack.clone(),
        name: String = run.stack.name.to_string(),
        action: &'static str = run.task.name(),
        dice: Vec<StackedDie> = run.stack.dice.iter().enumerate().map(|(index, die)| StackedDie::new(run, index, die)).collect(),
        steps: Vec<StackStep> = vec![StackStep::new(run, way)],
        answer: String = reply.to_string(),
        expect: Option<CheckedExpectation> = answered.expect.clone(),
    }
    StackedDie(run: &StackRun, index: usize, die: &Stacked) {
        name: String = run.stack.kinds[die.kind].name().to_owned(),
        #[serde(flatten)] place: Cell = Cell::new((die.place.row + 1, die.place.column + 1)),
        level: usize = die.place.level + 1,
        asked: Vec<Side> = run.asked(index).iter().collect(),
    }
    /// `way` is empty if there is none.
    StackStep(run: &StackRun, way: Vec<Look>) {
        text: String = in_words(&run.task, &way),
        faces: Vec<BySide<Label>> = way.iter().map(|look| BySide::new(|side| run.stack.face(look, side).label)).collect(),
        #[serde(skip)] way: Vec<Look> = way,
    }
}

impl<E> Tracer<'_, E> {
    pub fn stack(&mut self, run: &StackRun, step: &Step) -> Result<(), E> {
        let Some(Answer::Stack(outcome)) = &step.answer else { return Ok(()) };
        let case =
            StackCase::new(&self.heading, &self.answered, run, &outcome.reply, outcome.way());
        self.open(Case::Stack(case.into()))
    }
}

fn in_words(task: &Task, way: &[Look]) -> String {
    match task {
        _ if way.is_empty() => "no way meets all the stack's lines".to_owned(),
        Task::Count | Task::Solve => "this is the first way".to_owned(),
        Task::In(..) | Task::Sum(None, _) => {
            "this is the first way, and every other gives the same answer".to_owned()
        }
        Task::Sum(Some(extreme), _) => format!("this way gives the {}", extreme.word()),
    }
}

/// A line for each die: its number, name and place, and its faces if there is a way.
pub fn stack_lines(stack: &Stack, way: &[Look]) -> impl Iterator<Item = String> {
    let is_tower = stack.dice.last().is_some_and(|last| last.place.level + 1 == stack.dice.len());
    stack.dice.iter().enumerate().map(move |(index, die)| {
        let mut line = format!("{} {}", index + 1, clip(stack.kinds[die.kind].name(), 20));
        if !is_tower {
            line += &format!(
                " at ({}, {}), level {}",
                die.place.row + 1,
                die.place.column + 1,
                die.place.level + 1
            );
        }
        if let Some(look) = way.get(index) {
            line += &format!(": {}", faces_text(stack.faces(look)));
        }
        line
    })
}
