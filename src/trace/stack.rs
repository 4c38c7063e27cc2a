//! A statement about a stack. Its one step is a way that gives the answer.

use std::sync::Arc;

use super::Occasion;
use crate::model::stack::{Look, Task};
use crate::model::{Stack, StackRun};
use crate::source::clip;
use crate::wording::spaced;

pub struct StackCase {
    pub occasion: Occasion,
    pub run: Arc<StackRun>,
    pub reply: String,
    /// It is empty if there is none.
    pub way: Vec<Look>,
}

impl StackCase {
    pub fn text(&self) -> String {
        match &self.run.task {
            _ if self.way.is_empty() => "no way meets all the stack's lines".to_owned(),
            Task::Count | Task::Solve => "this is the first way".to_owned(),
            Task::In(..) | Task::Sum(None, _) => {
                "this is the first way, and every other gives the same answer".to_owned()
            }
            Task::Sum(Some(extreme), _) => format!("this way gives the {}", extreme.word()),
        }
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
            line +=
                &format!(": {}", spaced(stack.faces(look).map(|face| clip(&face.to_string(), 20))));
        }
        line
    })
}
