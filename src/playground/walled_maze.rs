//! A pasted maze whose rows all start with a wall. The checker sees only comments there, so it has nothing to report.

use crate::diagnostic::Edit;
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
                edits.push(as_board(&rows));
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

fn as_board(rows: &[Line<'_>]) -> Edit {
    let has = |mark| rows.iter().any(|row| row.text.contains(mark));
    let mut text = "board maze =".to_owned();
    for row in rows {
        text += "\n  | ";
        text += row.text.trim();
    }
    // The first cell is a wall, so with no `S` the start is left for the checker to ask for.
    if has('S') {
        text += "\n  start S";
    }
    if let Some(goal) = ['G', 'E'].into_iter().find(|&mark| has(mark)) {
        text += &format!("\n  goal cell == \"{goal}\"");
    }
    Edit::new(rows[0].span().to(rows[rows.len() - 1].span()), text)
}
