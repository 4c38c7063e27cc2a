//! The animated page: one file that holds a trace's JSON.

use super::{Event, JsonWriter};
use crate::eval::dance;

/// Made from `src/web/trace` and committed, so that Cargo needs no Node.
const TEMPLATE: &str = include_str!("../web/generated/trace.html");

/// Beyond these, the file is too heavy to send and its list too long to use.
const STEP_LIMIT: usize = 5000;
const BYTE_LIMIT: usize = 16 << 20;
const CELL_LIMIT: usize = 10_000;

pub struct Page {
    json: JsonWriter,
    steps: usize,
}

#[derive(Debug)]
pub struct TooLarge;

impl std::fmt::Display for TooLarge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "the script has more than a page can hold ({STEP_LIMIT} steps, {} MiB, or a board of {CELL_LIMIT} cells)",
            BYTE_LIMIT >> 20
        )
    }
}

impl Page {
    pub fn new(file: &str) -> Self {
        Self { json: JsonWriter::new(file), steps: 0 }
    }

    pub fn event(&mut self, event: &Event) -> Result<(), TooLarge> {
        if matches!(event, Event::Board(case) if case.run.board.len() > CELL_LIMIT) {
            return Err(TooLarge);
        }
        self.json.event(event);
        self.steps += if let Event::Dance(case) = event {
            dance::steps(&case.definition.dance).count()
        } else {
            1
        };
        if self.steps > STEP_LIMIT || self.json.stream.out.len() > BYTE_LIMIT {
            Err(TooLarge)
        } else {
            Ok(())
        }
    }

    /// The trace alone, for a page that mounts it.
    pub fn json(self) -> String {
        String::from_utf8_lossy(&self.json.finish()).into_owned()
    }

    pub fn finish(self) -> String {
        // The JSON has no `<`, so it cannot end its element.
        TEMPLATE.replacen("/*TRACE*/", &self.json(), 1)
    }
}
