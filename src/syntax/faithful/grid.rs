//! Compares the cells and the shape of two grids. The old one may have no bars, and is then read as a person would.

use crate::model::Label;
use crate::source::{Span, is_line_separator};
use crate::syntax::grid::{self, Grid, Row};

pub fn keeps_grid(old: &str, new: &str) -> bool {
    let new = Grid::new(lines(new).filter_map(barred).collect());
    let has_bars = lines(old).any(|line| barred(line).is_some());
    let old_rows = lines(old).filter_map(|line| if has_bars { barred(line) } else { bare(line) });
    let old_grid = Grid::new(old_rows.collect());
    let labels =
        |(row, column, cell): (usize, usize, grid::Cell<'_>)| (row, column, cell.spelling());
    old_grid.rows.len() == new.rows.len()
        && !old_grid.has_gaps()
        && (has_bars || (!old.contains(is_line_separator) && has_only_cells(&old_grid)))
        && old_grid.cells().map(labels).eq(new.cells().map(labels))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !line.trim().is_empty())
}

fn barred(line: &str) -> Option<(Row<'_>, Span)> {
    grid::row_line(line, 0).map(|line| (line.row, line.span))
}

fn bare(line: &str) -> Option<(Row<'_>, Span)> {
    let row = Row::without_bars(line, 0);
    let is_comment = line.trim_start().starts_with('#') && row.unbarred_comment().is_some();
    if is_comment { None } else { Some((row, Span::default())) }
}

/// Whether nothing in some bare rows may be a separator, a border, a size, line numbers, a comment or a longer number.
fn has_only_cells(grid: &Grid<'_>) -> bool {
    let rows: Vec<Vec<&str>> = grid
        .rows
        .iter()
        .map(|(row, _)| row.cells(grid.is_joined).map(|cell| cell.text).collect())
        .collect();
    let (Some(top), Some(bottom), None) = (rows.first(), rows.last(), grid.first_short_row())
    else {
        return false;
    };
    let columns: Vec<Vec<&str>> =
        (0..grid.width).map(|index| rows.iter().map(|row| row[index]).collect()).collect();
    let number = |cell: &&str| match grid::label(cell) {
        Some(Label::Number(number)) => Some(number),
        _ => None,
    };
    let numbers = |cells: &[&str]| cells.iter().map(number).collect::<Option<Vec<_>>>();
    let has_only_numbers = rows.iter().all(|row| numbers(row).is_some());
    let is_mark = |cell: &&str| !cell.contains(char::is_alphanumeric) && ![".", "#"].contains(cell);

    let is_border = |cells: &Vec<&str>| {
        let counts_up =
            |numbers: Vec<i64>| numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
        cells.iter().all(is_mark)
            || (!has_only_numbers && numbers(cells).is_some_and(counts_up))
            || (grid.is_joined && cells.iter().all(|cell| cell.starts_with(char::is_lowercase)))
    };
    let is_size = numbers(top).is_some_and(|size| {
        !has_only_numbers || (size.len() <= 2 && size.contains(&(rows.len() as i64 - 1)))
    });
    let is_between_cells = |column: &Vec<&str>| {
        column.iter().all(|cell| *cell == column[0] && (is_mark(cell) || *cell == "#"))
    };
    let splits_number =
        |row: &Vec<&str>| grid.is_joined && row.windows(2).any(|pair| numbers(pair).is_some());
    let last = grid.width - 1;
    !(is_size
        || [top, bottom, &columns[0], &columns[last]].into_iter().any(is_border)
        || columns[..last].iter().skip(1).any(is_between_cells)
        || rows.iter().any(splits_number)
        || grid.rows.iter().any(|(row, _)| row.unbarred_comment().is_some()))
}
