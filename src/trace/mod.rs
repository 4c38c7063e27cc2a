//! Every step of a program, from the evaluator's own steps, as text, JSON or a page.

mod dance;
mod die;
mod json;
mod net;
mod page;
mod select;
mod text;

pub use dance::DanceCase;
pub use die::{DieCase, DieStep};
pub use json::JsonWriter;
pub use net::net;
pub use page::Page;
pub use select::{Selection, select_case, select_line};
pub use text::{story, text};

use crate::eval::Machine;
use crate::model::{Program, Statement};
use crate::source::{Source, clip};

/// A source line is shown beside each of its steps, so a long one is clipped.
const SOURCE_LIMIT: usize = 200;

/// A trace is a stream of these, since a die may have millions of steps.
pub enum Event {
    Dance(DanceCase),
    /// The steps that follow are this die's.
    Die(DieCase),
    DieStep(DieStep),
}

impl Event {
    /// The index of its statement's line.
    pub fn line(&self) -> usize {
        match self {
            Self::Dance(case) => case.lines.first().map_or(0, |(index, _)| *index),
            Self::Die(DieCase { line, .. }) | Self::DieStep(DieStep { line, .. }) => *line,
        }
    }
}

pub fn events<E>(
    program: &Program,
    source: &Source,
    selection: Selection,
    mut emit: impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let mut machine = Machine::default();
    let mut dances = 0;
    // A dance or a comparison interrupts a die's case, which then starts anew from how the die lies.
    let mut die_is_shown = false;
    program.try_for_each(|line, statement| {
        let is_selected = selection == Selection::All || selection == Selection::Line(line);
        if let Statement::Dance(dance, name) = statement {
            (dances, die_is_shown) = (dances + 1, false);
            return if is_selected {
                emit(Event::Dance(DanceCase::new(*dance, dances, name.clone(), line, source)))
            } else {
                Ok(())
            };
        }
        if is_selected {
            die::events(&machine, statement, source.line(line), &mut die_is_shown, &mut emit)?;
        }
        machine.step(statement);
        Ok(())
    })
}

fn source_text(line: &str) -> String {
    clip(line.trim(), SOURCE_LIMIT)
}
