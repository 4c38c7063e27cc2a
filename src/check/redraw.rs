//! The rows of a net or a board, written anew for a fix.

use crate::diagnostic::Edit;
use crate::diagnostic::wording::spaced;
use crate::source::{Source, Span};
use crate::syntax::grid::{self, Grid, Row};
use crate::syntax::recovery;

/// A fix that rewrites more text than this is left to an editor's own tools.
const LARGEST_FIX: usize = 1 << 21;
/// Far more than a net needs.
const LARGEST_DRAWING: usize = 400;

/// The edit that gives each row these cells, and keeps whatever stands between the rows.
pub fn edit(source: &Source, grid: &Grid<'_>, cells: Vec<Vec<&str>>) -> Option<Edit> {
    let whole = grid.rows.first()?.1.to(grid.rows.last()?.1);
    let (mut text, mut copied) = (String::new(), whole.start());
    for ((row, span), cells) in grid.rows.iter().zip(cells) {
        text += source.slice(Span::new(copied, span.start()));
        text += &format!("| {}{}", spaced(cells), if row.is_closed { " |" } else { "" });
        copied = span.end();
    }
    let is_sound = text.len() < LARGEST_FIX
        && recovery::parses(&text)
        && !text.contains(char::REPLACEMENT_CHARACTER);
    is_sound.then(|| Edit::new(whole, text))
}

pub fn has_commas_between_cells(row: &Row<'_>) -> bool {
    let mut parts = row.text.trim().trim_end_matches(',').split(',');
    row.text.trim().trim_end_matches(',').contains(',')
        && parts.all(|part| grid::label(part.trim()).is_some())
}

pub fn without_commas(text: &str) -> Vec<&str> {
    text.split(',').map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

/// Each row filled up with empty cells. A joined row among spaced ones is spaced.
pub fn padded<'a>(grid: &Grid<'a>) -> Option<Vec<Vec<&'a str>>> {
    // These are more likely one column of numbers than joined digits.
    let is_number = |(row, _): &(Row<'_>, Span)| row.text.trim().parse::<i64>().is_ok();
    (!grid.rows.iter().all(is_number)).then_some(())?;
    let row = |(row, _): &(Row<'a>, Span)| {
        let cells =
            row.cells(grid.is_joined || (row.is_one_item() && row.width(true) == grid.width));
        cells.map(|cell| cell.text).chain(std::iter::repeat(".")).take(grid.width).collect()
    };
    (grid.rows.len().saturating_mul(grid.width) <= LARGEST_DRAWING)
        .then(|| grid.rows.iter().map(row).collect())
}

/// A net that is laid out with spaces, with a dot in each gap. Squares that overlap in the drawing share a column.
pub fn with_dots<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<Vec<Vec<&'a str>>> {
    (texts.clone().map(|text| text.len() + 1).sum::<usize>() <= LARGEST_DRAWING).then_some(())?;
    let is_joined = texts.clone().all(|text| Row::bare(text, 0).is_one_item());
    let rows: Vec<_> = texts.map(|text| Row::bare(text, 0).placed_cells(is_joined)).collect();
    let mut columns: Vec<_> = rows.iter().flatten().map(|(place, _)| place.clone()).collect();
    columns.sort_by_key(|place| place.start);
    columns.dedup_by(|later, first| {
        let overlaps = later.start < first.end;
        first.end = if overlaps { first.end.max(later.end) } else { first.end };
        overlaps
    });
    let dotted = |row: &Vec<(std::ops::Range<usize>, &'a str)>| {
        let cell = |column: &std::ops::Range<usize>| {
            row.iter().find(|(place, _)| column.contains(&place.start)).map(|&(_, text)| text)
        };
        let cells: Vec<Option<&str>> = columns.iter().map(cell).collect();
        (cells.iter().flatten().count() == row.len())
            .then(|| cells.into_iter().map(|cell| cell.unwrap_or(".")).collect())
    };
    rows.iter().map(dotted).collect()
}
