//! Whether the rows of a net, a board or a stack make a grid.

use super::{Checker, misread};
use crate::diagnostic::wording::count;
use crate::diagnostic::{Code, Diagnostic, Problem, common};
use crate::model::CELL_LIMIT;
use crate::source::{Line, Span, quote};
use crate::syntax::ast::{Guess, Node, Part, Pile};
use crate::syntax::grid::{self, Cell, Grid, Row};

/// What some rows draw.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    Net,
    /// A net that is held against a die.
    Option,
    /// One that need only fold.
    Shape,
    Board,
    Stack,
}

impl<'a> Checker<'a> {
    /// Returns whether a statement's rows are sound, but perhaps for their bars. There may be none.
    pub(super) fn check_grid(
        &mut self,
        node: &Node<'_>,
        grid: &Grid<'_>,
        drawing: Drawing,
    ) -> bool {
        let has = |guess| node.body.iter().any(|part| part.value == Part::Broken(guess));
        if node.is_cut_short || has(Guess::Row) {
            return false;
        }
        let cells: usize = grid.rows.iter().map(|(row, _)| row.width(grid.is_joined)).sum();
        if cells > CELL_LIMIT {
            self.findings.error(node.head.span, || too_many_cells(node.head.span, cells as u128));
            return false;
        }
        // Only these have `#` for a cell.
        let has_hashes = matches!(drawing, Drawing::Board | Drawing::Shape);
        let lost_row =
            has_hashes.then(|| misread::lost_row(grid, self.lines_near_rows(node, grid)));
        let mut bad_cells = grid
            .rows
            .iter()
            .filter_map(|(row, _)| first_bad_cell(row, grid.is_joined, drawing))
            .peekable();
        let is_sound = grid.first_short_row().is_none() && bad_cells.peek().is_none();
        if has(Guess::BareRow) {
            // The report on the bars covers all else that is wrong with the rows.
            return is_sound && lost_row.flatten().is_none();
        }
        if let Some((span, misread)) = lost_row.flatten() {
            self.report::<()>(Err(misread.at(span)));
        } else if is_sound {
            // A board's rules bear on how its rows are read, so it asks later.
            let misread = (drawing != Drawing::Board).then(|| misread::find(grid, drawing));
            let Some((span, misread)) = misread.flatten() else { return true };
            self.report::<()>(Err(misread.at(span)));
        } else if grid.without_separators().is_some() {
            let (message, first) = ("only spaces stand between cells", grid.rows[0].1);
            self.findings.error(first, || {
                Diagnostic::new(Code::Commas, message, first, "this has separators")
            });
        } else if let Some((row, span)) = grid.first_short_row() {
            self.findings.error(span, || short_row(grid, row, span));
        } else {
            for cell in bad_cells {
                self.findings.error(cell.span, || {
                    if node.is_stack() { bad_pile(cell) } else { bad_cell(cell) }
                });
            }
        }
        false
    }

    /// The blank lines and comments under a statement's first line, up to the first line that is no row.
    fn lines_near_rows(
        &self,
        node: &Node<'_>,
        grid: &Grid<'_>,
    ) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let end = grid.span().end();
        let lines = self.source.lines_from(node.head.span.end()).skip(1);
        lines.take_while(move |line| line.start < end || line.is_filler()).filter(Line::is_filler)
    }
}

pub fn too_many_cells(span: Span, cells: u128) -> Diagnostic {
    Diagnostic::new(
        Code::BoardLimit,
        "this is over the limit of 1,000,000 cells",
        span,
        format!("it has {cells}"),
    )
}

fn short_row(grid: &Grid<'_>, row: Row<'_>, span: Span) -> Diagnostic {
    let note = format!("this has {}", count(row.width(grid.is_joined), "cell"));
    let joined =
        if grid.is_joined { "\nno row has a space, so each character is a cell" } else { "" };
    let diagnostic = Diagnostic::new(Code::ShortRow, "this row is short", span, note)
        .help(format!("all rows have the same number of cells, and `.` is an empty one{joined}"));
    let longest = grid
        .rows
        .iter()
        .find(|(other, at)| other.width(grid.is_joined) == grid.width && *at != span);
    longest.into_iter().fold(diagnostic, |diagnostic, &(_, at)| {
        diagnostic.related(at, format!("the longest has {}", grid.width))
    })
}

fn first_bad_cell<'a>(row: &Row<'a>, is_joined: bool, drawing: Drawing) -> Option<Cell<'a>> {
    if is_joined && row.plain_cells().is_some() {
        return None;
    }
    row.cells(is_joined).find(|cell| match drawing {
        Drawing::Board => grid::label(cell.text).is_none(),
        Drawing::Stack => cell.text != "." && Pile::read(*cell).is_none(),
        Drawing::Net | Drawing::Option | Drawing::Shape => grid::square(cell.text).is_none(),
    })
}

fn bad_pile(cell: Cell<'_>) -> Diagnostic {
    if cell.text.contains(char::REPLACEMENT_CHARACTER) {
        return common::not_utf8(cell.text, cell.span.start());
    }
    Diagnostic::new(
        Code::BadCell,
        format!("{} is not a cell of a stack", quote(cell.text)),
        cell.span,
        "neither a name nor a pile",
    )
    .help("a cell is `.`, a die's name, or a pile such as `d*2`, and spaces stand between cells")
}

fn bad_cell(cell: Cell<'_>) -> Diagnostic {
    let is_number = cell.text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    if cell.text.contains(char::REPLACEMENT_CHARACTER) {
        return common::not_utf8(cell.text, cell.span.start());
    } else if is_number && cell.text.len() > 18 {
        return common::too_large(cell.span);
    }
    if cell.text.split_once('@').is_some_and(|(label, _)| grid::label(label).is_some()) {
        return Diagnostic::new(
            Code::BadCell,
            format!("{} is not a cell", quote(cell.text)),
            cell.span,
            "the `@` does not fit",
        )
        .help(format!("only a net's labels point; {}", common::ANGLES));
    }
    let note = common::odd_character(cell.text, "neither a label nor a mark");
    Diagnostic::new(Code::BadCell, format!("{} is not a cell", quote(cell.text)), cell.span, note)
        .help("a cell is a whole number, a word, one symbol, one ASCII mark other than `|`, or any text in quotes")
}
