//! The one check that every certain fix and all formatting must pass.
//!
//! Each label, number, name and cell of the old text is in the new, with the same value and in order, no word is
//! respelt, and a grid keeps its shape. The check does not know how the new text was made, so it is a second opinion.

mod grid;
mod line;

pub use grid::keeps_grid;
pub use line::keeps_line;

use crate::diagnostic::Edit;
use crate::source::{Line, Source, Span};

/// Whether an edit leaves the lines that it touches saying what they said.
pub fn keeps_meaning(source: &Source, edit: &Edit) -> bool {
    let first = source.line_at(edit.span.start());
    let last = source.line_at(edit.span.end().saturating_sub(1).max(edit.span.start()));
    let lines = first.span().to(last.span_with_ending());
    let before = source.slice(Span::new(lines.start(), edit.span.start()));
    let after = source.slice(Span::new(edit.span.end(), lines.end()));
    let new = [before, &edit.text, after].concat();
    if !new.trim_start().starts_with('|') {
        return keeps_line(source.slice(lines).trim_end(), new.trim_end());
    }
    // A row that starts with a wall, and has no bar, passes for a comment next to the others.
    let above = source.lines_above(first);
    let below = source.lines_from(last.start).skip(1);
    let top = above.take_while(Line::is_filler).last().unwrap_or(first);
    let bottom = below.take_while(Line::is_filler).last().unwrap_or(last);
    keeps_grid(source.slice(top.span().to(bottom.span())), &new)
}
