//! The animated page: one file that holds a trace's JSON.

use super::{Case, Event, JsonWriter};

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

#[derive(Debug, thiserror::Error)]
#[error("the script has more than a page can hold ({STEP_LIMIT} steps, {} MiB, or a board of {CELL_LIMIT} cells)", BYTE_LIMIT >> 20)]
pub struct TooLarge;

impl Page {
    pub fn new(file: &str) -> Self {
        Self { json: JsonWriter::new(file), steps: 0 }
    }

    pub fn event(&mut self, event: &Event) -> Result<(), TooLarge> {
        if matches!(event, Event::Case(Case::Board(case)) if case.rows * case.columns > CELL_LIMIT)
        {
            return Err(TooLarge);
        }
        self.json.event(event);
        self.steps += if let Event::Case(Case::Dance(case)) = event { case.steps.len() } else { 1 };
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
