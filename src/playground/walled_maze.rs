//! A pasted maze whose rows all start with a wall. The checker sees only comments there, so it has nothing to report.

use crate::diagnostic::Edit;
use crate::repair::as_board;
use crate::source::{Line, Source};

/// For each such maze, the edit that makes it a board.
pub fn as_boards(source: &Source) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut lines = source.lines_from(0).peekable();
    // Under a definition, the checker itself asks for the bars.
    let mut is_under_definition = false;
    while let Some(line) = lines.next() {
        if is_row(&line) {
            let mut rows = vec![line];
            rows.extend(std::iter::from_fn(|| lines.next_if(is_row)));
            let has_floor = rows.iter().any(|row| row.text.contains(['.', 'S', 'G']));
            if rows.len() > 1 && has_floor && !is_under_definition {
                let texts: Vec<&str> = rows.iter().map(|row| row.text.trim()).collect();
                edits.push(Edit::new(
                    line.span().to(rows[rows.len() - 1].span()),
                    as_board(&texts).join("\n"),
                ));
            }
        } else if !line.is_filler() {
            is_under_definition = line.text.trim_end().ends_with('=');
        }
    }
    edits
}

fn is_row(line: &Line<'_>) -> bool {
    let text = line.text.trim();
    text.starts_with('#') && text.len() > 1 && text.chars().all(|cell| ".#SGE ".contains(cell))
}
