//! The animated page: one file that holds a trace's JSON.

use super::{Case, Event, JsonWriter, Trace};

/// Made from `src/web/trace` and committed, so that Cargo needs no Node.
const TEMPLATE: &str = include_str!("../web/generated/trace.html");

/// Beyond these, the file is too heavy to send and its list too long to use.
const STEP_LIMIT: usize = 5000;
pub const BYTE_LIMIT: usize = 16 << 20;
pub const CELL_LIMIT: usize = 10_000;

/// A trace's JSON, which is small enough for a page.
pub struct Page(pub String);

#[derive(Debug, thiserror::Error)]
#[error("the script has more than a page can hold ({STEP_LIMIT} steps, {} MiB, or a board of {CELL_LIMIT} cells)", BYTE_LIMIT >> 20)]
pub struct TooLarge;

impl Page {
    pub fn of(file: &str, trace: Trace<'_>) -> Result<Self, TooLarge> {
        let (mut json, mut steps) = (JsonWriter::new(file), 0);
        trace.events(|event, _| {
            match &event {
                Event::Case(Case::Board(case)) if case.rows * case.columns > CELL_LIMIT => {
                    return Err(TooLarge);
                }
                Event::Case(Case::Dance(case)) => steps += case.steps.len(),
                _ => steps += 1,
            }
            json.event(&event);
            if steps > STEP_LIMIT || json.stream.out.len() > BYTE_LIMIT {
                Err(TooLarge)
            } else {
                Ok(())
            }
        })?;
        let json = json.finish();
        if json.len() > BYTE_LIMIT {
            return Err(TooLarge);
        }
        Ok(Self(String::from_utf8_lossy(&json).into_owned()))
    }

    pub fn html(&self) -> String {
        // The JSON has no `<`, so it cannot end its element.
        TEMPLATE.replacen("/*TRACE*/", &self.0, 1)
    }
}
