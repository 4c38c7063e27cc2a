//! Whether the rows of a net, a board or a stack make a grid.

use super::problems::grid::GridProblem;
use super::problems::{Checked, Fault, Problem};
use super::{Checker, misread};
use crate::model::CELL_LIMIT;
use crate::source::{Line, Span};
use crate::syntax::ast::{Guess, Pile, Rows};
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

impl Checker<'_> {
    /// The grid of the rows under the line at `head`, if they are sound but perhaps for their bars. There may be none.
    pub(super) fn grid<'n>(
        &mut self,
        head: Span,
        rows: &Rows<'n>,
        drawing: Drawing,
    ) -> Checked<'n, Grid<'n>> {
        let grid = rows.grid();
        if rows.broken.iter().any(|row| row.value == Guess::Row) {
            return Err(Fault::Reported);
        }
        let cells: usize = grid.rows.iter().map(|(row, _)| row.width(grid.is_joined)).sum();
        if cells > CELL_LIMIT {
            return Err(GridProblem::TooManyCells(cells as u128).at(head));
        }
        // Only these have `#` for a cell.
        let has_hashes = matches!(drawing, Drawing::Board | Drawing::Shape);
        let lost_row = has_hashes
            .then(|| misread::lost_row(&grid, self.lines_near_rows(head, &grid)))
            .flatten();
        let bad_cell = |(row, _): &(Row<'n>, Span)| first_bad_cell(row, grid.is_joined, drawing);
        let bad_cells: Vec<Cell<'_>> = grid.rows.iter().filter_map(bad_cell).collect();
        let is_sound = grid.first_short_row().is_none() && bad_cells.is_empty();
        if !rows.broken.is_empty() {
            // The report on the bars covers all else that is wrong with the rows.
            return if is_sound && lost_row.is_none() { Ok(grid) } else { Err(Fault::Reported) };
        }
        // A board's rules bear on how its rows are read, so it asks later.
        let doubt = || {
            (is_sound && drawing != Drawing::Board).then(|| misread::find(&grid, drawing)).flatten()
        };
        let is_option = matches!(drawing, Drawing::Option | Drawing::Shape);
        let lost_option = || is_option.then(|| misread::lost_option(&grid, self.source)).flatten();
        if let Some((span, misread)) = lost_row.or_else(lost_option).or_else(doubt) {
            return Err(misread.at(span));
        } else if is_sound {
            return Ok(grid);
        } else if grid.without_separators().is_some() {
            return Err(GridProblem::Separators.at(grid.rows[0].1));
        } else if let Some((row, span)) = grid.first_short_row() {
            return Err(GridProblem::ShortRow(grid, row).at(span));
        }
        for cell in bad_cells {
            let problem = if rows.has_piles { GridProblem::BadPile } else { GridProblem::BadCell };
            self.raise(problem(cell.text).at(cell.span));
        }
        Err(Fault::Reported)
    }

    /// The blank lines and comments under a statement's first line, up to the first line that is no row.
    fn lines_near_rows(&self, head: Span, grid: &Grid<'_>) -> impl Iterator<Item = Line<'_>> {
        let end = grid.span().end();
        let lines = self.source.lines_from(head.end()).skip(1);
        lines.take_while(move |line| line.start < end || line.is_filler()).filter(Line::is_filler)
    }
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
