//! Rows that were pasted without their bars.

use super::Checker;
use super::grid::{fits_as_row, is_row};
use super::redraw::{self, has_commas_between_cells, with_dots, without_commas};
use crate::diagnostic::{Change, Code, Diagnostic};
use crate::model::CELL_LIMIT;
use crate::source::{Line, Span};
use crate::syntax::ast::Node;
use crate::syntax::grid::{self, Grid, Row};

impl<'a> Checker<'a> {
    /// Returns whether there are any. Those that start with a wall have been taken for comments.
    pub(super) fn report_bare_rows(&mut self, node: &Node<'_>, is_net: bool) -> bool {
        let as_row = |line: &Line<'a>| {
            let bare = Row::without_bars(line.text, line.start);
            grid::row_line(line.text, line.start).map_or(bare, |it| it.row)
        };
        let is_other_part = |line: &Line<'_>| {
            let index = node.body.binary_search_by_key(&line.start, |part| part.line.start);
            index.is_ok_and(|index| !is_row(&node.body[index].value))
        };
        let lines = || {
            self.lines_near_rows(node)
                .filter(|line| !line.text.trim().is_empty() && !is_other_part(line))
        };
        let model =
            lines().find(|line| !line.is_filler()).or_else(|| lines().nth(1).filter(|_| !is_net));
        let model = Grid::new(Vec::from_iter(model.map(|line| (as_row(&line), line.span()))));
        let rows = lines().filter(|line| !line.is_filler() || fits_as_row(*line, &model));
        let rows: Vec<Line<'a>> = rows.take(CELL_LIMIT).collect();
        let Some(first) = rows.iter().find(|line| grid::row_line(line.text, 0).is_none()) else {
            return false;
        };
        let trimmed = |line: &Line<'_>| {
            Span::at(line.span().end() - line.text.trim_start().len(), line.text.trim().len())
        };
        let span = trimmed(first);
        let grid = Grid::new(rows.iter().map(|line| (as_row(line), line.span())).collect());
        let texts = || grid.rows.iter().map(|(row, _)| row.text);
        let has_commas = grid.rows.iter().all(|(row, _)| has_commas_between_cells(row));
        let is_even = grid.first_short_row().is_none() && !has_commas;
        let cells = match is_even {
            false if has_commas => Some(texts().map(without_commas).collect()),
            false if is_net => with_dots(texts()),
            _ => Some(texts().map(|text| vec![text.trim()]).collect()),
        };
        let is_certain = is_even
            && rows.len() > 1
            && grid.cells().all(|(.., cell)| grid::label(cell.text).is_some())
            && rows.iter().all(|line| !line.is_filler() && grid::row_line(line.text, 0).is_none())
            && (!is_net || grid.cells().filter(|(.., cell)| cell.text != ".").count() == 6);
        let edit = cells.and_then(|cells| redraw::edit(self.source, &grid, cells));
        self.findings.mendable_error(span, || {
            let diagnostic = Diagnostic::new(
                Code::RowsWithoutBars,
                "a row starts with `|`",
                span,
                "this has no bar",
            );
            Some(match edit {
                Some(edit) => diagnostic.change("add the bars", Change::Edit(edit), is_certain),
                None => diagnostic.help("put `|` before each row"),
            })
        });
        true
    }
}
