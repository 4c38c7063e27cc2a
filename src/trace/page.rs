//! The animated page: its source files and a trace's JSON, made into one file.

use super::{Event, JsonWriter};
use crate::eval::dance;

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
/// Joined in this order into one script.
const SCRIPTS: [&str; 12] = [
    include_str!("page/geometry.js"),
    include_str!("page/timeline.js"),
    include_str!("page/camera.js"),
    include_str!("page/elements.js"),
    include_str!("page/label.js"),
    include_str!("page/floor.js"),
    include_str!("page/dance.js"),
    include_str!("page/die.js"),
    include_str!("page/flat.js"),
    include_str!("page/story.js"),
    include_str!("page/player.js"),
    include_str!("page/main.js"),
];

/// Beyond these, the file is too heavy to send and its list too long to use.
const STEP_LIMIT: usize = 5000;
const BYTE_LIMIT: usize = 16 << 20;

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
            "the script has more than a page can hold ({STEP_LIMIT} steps or {} MiB)",
            BYTE_LIMIT >> 20
        )
    }
}

impl Page {
    pub fn new(file: &str) -> Self {
        Self { json: JsonWriter::new(file), steps: 0 }
    }

    pub fn event(&mut self, event: &Event) -> Result<(), TooLarge> {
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

    pub fn finish(self) -> String {
        // The user's text goes in last, so that nothing in it is taken for a slot. The JSON has no `<`.
        let page = TEMPLATE.replace("/*STYLE*/", STYLE).replace("/*SCRIPT*/", &SCRIPTS.concat());
        page.replacen("/*TRACE*/", &String::from_utf8_lossy(&self.json.finish()), 1)
    }
}
