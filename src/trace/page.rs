//! The animated page: its source files and a trace's JSON, made into one file.

use super::{Event, JsonWriter};
use crate::eval::dance;

const TEMPLATE: &str = include_str!("../web/trace/page.html");
const STYLES: [&str; 3] = [
    include_str!("../web/trace/panels/panels.css"),
    include_str!("../web/trace/drawing/drawing.css"),
    include_str!("../web/trace/drawing/paints.css"),
];
/// Joined into one module, so each comes after those that it imports, and no two share a top-level name.
const MODULES: &[&str] = &[
    include_str!("../web/trace/elements.js"),
    include_str!("../web/trace/drawing/geometry.js"),
    include_str!("../web/trace/drawing/camera.js"),
    include_str!("../web/trace/drawing/label.js"),
    include_str!("../web/trace/words.js"),
    include_str!("../web/trace/timeline.js"),
    include_str!("../web/trace/drawing/body.js"),
    include_str!("../web/trace/drawing/floor.js"),
    include_str!("../web/trace/drawing/compass.js"),
    include_str!("../web/trace/drawing/cube.js"),
    include_str!("../web/trace/drawing/fold.js"),
    include_str!("../web/trace/drawing/grid.js"),
    include_str!("../web/trace/drawing/layers.js"),
    include_str!("../web/trace/drawing/map.js"),
    include_str!("../web/trace/drawing/net.js"),
    include_str!("../web/trace/kinds/board.js"),
    include_str!("../web/trace/kinds/dance.js"),
    include_str!("../web/trace/kinds/die.js"),
    include_str!("../web/trace/kinds/views.js"),
    include_str!("../web/trace/kinds/renderers.js"),
    include_str!("../web/trace/player.js"),
    include_str!("../web/trace/panels/cases.js"),
    include_str!("../web/trace/panels/controls.js"),
    include_str!("../web/trace/panels/keyboard.js"),
    include_str!("../web/trace/panels/stage.js"),
    include_str!("../web/trace/panels/story.js"),
    include_str!("../web/trace/viewer.js"),
    include_str!("../web/trace/mount.js"),
    include_str!("../web/trace/main.js"),
];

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
        if matches!(event, Event::Board(case) if case.journey.board.len() > CELL_LIMIT) {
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
        let script: String = MODULES.iter().copied().map(without_imports).collect();
        // The user's text goes in last, so that nothing in it is taken for a slot. The JSON has no `<`.
        let page = TEMPLATE.replace("/*STYLE*/", &STYLES.concat()).replace("/*SCRIPT*/", &script);
        page.replacen("/*TRACE*/", &self.json(), 1)
    }
}

/// An import starts a line, and runs to the next line that ends with a semicolon.
fn without_imports(module: &str) -> String {
    let mut kept = String::new();
    let mut is_import = false;
    for line in module.lines() {
        is_import |= line.starts_with("import ");
        if is_import {
            is_import = !line.ends_with(';');
        } else {
            kept.push_str(line);
            kept.push('\n');
        }
    }
    kept
}
