//! Rows as the eye reads them, where that is not as the language does: laid out with spaces, or with separators.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::grid::{Grid, Row};
use crate::source::is_space;

/// No person draws a larger grid with the space bar.
const MOST_DRAWN_CELLS: usize = 10_000;
/// What people draw walls with, besides `#`.
const WALL_MARKS: &str = "Xx*█▓▒■▇◼⬛🧱壁벽";

/// The cells of each row.
pub type Table<'a> = Vec<Vec<&'a str>>;
/// Each cell of a row, with the columns of the screen that it takes.
type Placed<'a> = Vec<(Range<usize>, &'a str)>;

pub fn looks_like_wall(cell: &str) -> bool {
    cell.parse().is_ok_and(|mark: char| WALL_MARKS.contains(mark)) || cell == "wall"
}

impl<'a> Grid<'a> {
    pub fn table(&self) -> Table<'a> {
        let cells = |row: &Row<'a>| row.cells(self.is_joined).map(|cell| cell.text).collect();
        self.rows.iter().map(|(row, _)| cells(row)).collect()
    }

    /// Whether spaces stand where cells seem to be meant. They are no cells, so the grid is not what it looks like.
    pub fn has_gaps(&self) -> bool {
        // Where tabs and spaces are mixed, no column is sure.
        let is_mixed = |row: &Row<'_>| row.text.contains("\t ") || row.text.contains(" \t");
        let rows = || self.rows.iter().map(|(row, _)| row);
        if self.rows.len() * self.width > MOST_DRAWN_CELLS || rows().any(is_mixed) {
            return false;
        }
        let has_dots = rows().any(|row| row.text.contains('.'));
        if !has_dots && rows().any(|row| row.text.trim_end().contains("\t\t")) {
            return true;
        }
        let placed = self.placed(self.is_joined);
        let Some(columns) = columns(&placed) else { return false };
        // Walls, a start and a goal make no maze without a floor.
        let is_floor =
            |cell: &str| !(looks_like_wall(cell) || ["#", "S", "G", "E"].contains(&cell));
        let lacks_floor = !self.cells().any(|(.., cell)| is_floor(cell.text));
        let has_empty_column = columns.windows(2).any(|pair| pair[1].start > pair[0].end + 1);
        // One space after the bar, or none, is a matter of habit.
        let is_habit = has_dots && self.is_joined && columns.len() <= self.width + 1;
        (has_shifted_cell(&placed, self.width) && !is_habit) || (lacks_floor && has_empty_column)
    }

    /// The rows as they look, with a dot in each gap. There may be two ways, since a cell may be one column wide or two.
    pub fn as_laid_out(&self) -> Vec<Table<'a>> {
        if self.rows.iter().any(|(row, _)| row.text.trim_end().contains('\t')) {
            return vec![self.by_tabs()];
        }
        let placed = self.placed(self.is_joined);
        let by_columns = columns(&placed).filter(|columns| columns.len() > self.width);
        let by_columns =
            by_columns.or_else(|| columns(&placed).filter(|_| self.first_short_row().is_some()));
        let by_columns = by_columns.map(|columns| dotted(&placed, &columns));
        let mut tables: Vec<Table<'a>> =
            self.by_pitch(2).into_iter().chain(by_columns).chain(self.by_pitch(1)).collect();
        tables.dedup();
        tables.truncate(2);
        tables
    }

    /// The rows without the commas or semicolons between their cells, and any brackets round them.
    pub fn without_separators(&self) -> Option<Table<'a>> {
        let inner =
            |row: &Row<'a>| row.text.trim_matches(|c| is_space(c) || "[]{}(),;".contains(c));
        let rows = || self.rows.iter().map(|(row, _)| inner(row));
        let separator =
            [',', ';'].into_iter().find(|&separator| rows().all(|row| row.contains(separator)))?;
        let cells = |row: &'a str| -> Option<Vec<&'a str>> {
            let cells = row.split(separator).map(|cell| cell.trim_matches(is_space));
            cells.map(|cell| super::grid::square(cell).map(|_| cell)).collect()
        };
        rows().map(cells).collect::<Option<Table<'a>>>().filter(|table| !table.is_empty())
    }

    /// The rows of a drawing in which `[]` is a square, and two dots or spaces are none.
    pub fn with_bracket_squares(&self) -> Option<Table<'a>> {
        let rows = || self.rows.iter().map(|(row, _)| row.text.trim_end().as_bytes());
        let margin = rows().map(|row| row.len() - row.trim_ascii_start().len()).min()?;
        let cell = |pair: &[u8]| match pair {
            b"[]" => Some("#"),
            b".." | b"  " => Some("."),
            _ => None,
        };
        let mut table: Table<'a> =
            rows().map(|row| row[margin..].chunks(2).map(cell).collect()).collect::<Option<_>>()?;
        let width = table.iter().map(Vec::len).max()?;
        table.iter_mut().for_each(|row| row.resize(width, "."));
        table.concat().contains(&"#").then_some(table)
    }

    fn placed(&self, is_joined: bool) -> Vec<Placed<'a>> {
        // Whoever types ideographic spaces has a font in which `■` is as wide as one.
        let is_east_asian = self.rows.iter().any(|(row, _)| row.text.contains('\u{3000}'));
        let width = if is_east_asian { str::width_cjk } else { str::width };
        self.rows.iter().map(|(row, _)| placed(row.text, is_joined, width)).collect()
    }

    /// Each character is a cell, and one stands in every so many columns.
    fn by_pitch(&self, pitch: usize) -> Option<Table<'a>> {
        let placed = self.placed(true);
        let places = || placed.iter().flatten().map(|(place, _)| place);
        let margin = places().map(|place| place.start).min()?;
        let end = places().map(|place| place.end).max()?;
        let is_sign = |cell: &str| looks_like_wall(cell) || "#SGE".contains(cell);
        let fits =
            places().all(|place| place.len() <= pitch && (place.start - margin) % pitch == 0);
        let is_drawing = pitch > 1 || placed.iter().flatten().all(|(_, cell)| is_sign(cell));
        let columns: Vec<_> = (margin..end).step_by(pitch).map(|at| at..at + pitch).collect();
        (fits && is_drawing).then(|| dotted(&placed, &columns))
    }

    /// As a spreadsheet gives them.
    fn by_tabs(&self) -> Table<'a> {
        let cell = |text: &'a str| Some(text.trim_matches(is_space)).filter(|it| !it.is_empty());
        let rows: Vec<Vec<Option<&str>>> =
            self.rows.iter().map(|(row, _)| row.text.split('\t').map(cell).collect()).collect();
        let first = rows.iter().filter_map(|row| row.iter().position(Option::is_some)).min();
        let last = rows.iter().filter_map(|row| row.iter().rposition(Option::is_some)).max();
        let columns = first.unwrap_or(0)..=last.unwrap_or(0);
        let dotted = |row: &Vec<Option<&'a str>>| {
            columns.clone().map(|at| row.get(at).copied().flatten().unwrap_or(".")).collect()
        };
        rows.iter().map(dotted).collect()
    }
}

fn placed(text: &str, is_joined: bool, width: fn(&str) -> usize) -> Placed<'_> {
    let mut placed = Vec::new();
    let (mut column, mut done) = (0, 0);
    for cell in Row::bare(text, 0).cells(is_joined) {
        for space in text[done..cell.span.start()].chars() {
            column += if space == '\t' { 8 - column % 8 } else { space.width().unwrap_or(1) };
        }
        let end = column + width(cell.text).max(1);
        placed.push((column..end, cell.text));
        (column, done) = (end, cell.span.end());
    }
    placed
}

/// Cells that overlap on the screen share a column. There are none if two cells of one row would.
fn columns(placed: &[Placed<'_>]) -> Option<Vec<Range<usize>>> {
    let mut columns: Vec<_> = placed.iter().flatten().map(|(place, _)| place.clone()).collect();
    columns.sort_by_key(|place| place.start);
    columns.dedup_by(|later, first| {
        let overlaps = later.start < first.end;
        if overlaps {
            first.end = first.end.max(later.end);
        }
        overlaps
    });
    let column_of = |place: &Range<usize>| columns.partition_point(|it| it.end <= place.start);
    let is_apart =
        |row: &Placed<'_>| row.iter().map(|(place, _)| column_of(place)).is_sorted_by(|a, b| a < b);
    placed.iter().all(is_apart).then_some(columns)
}

/// Whether some cell stands after a gap, and as far along as a later cell of another row.
fn has_shifted_cell(placed: &[Placed<'_>], width: usize) -> bool {
    // For each index, the first column at which some row has that cell.
    let mut earliest = vec![usize::MAX; width + 1];
    for (index, (place, _)) in placed.iter().flat_map(|row| row.iter().enumerate()) {
        earliest[index] = earliest[index].min(place.start);
    }
    placed.iter().any(|row| {
        let mut next_free = earliest[0];
        row.iter().enumerate().any(|(index, (place, _))| {
            let is_after_gap = place.start > std::mem::replace(&mut next_free, place.end + 1);
            is_after_gap && place.start >= earliest[index + 1]
        })
    })
}

fn dotted<'a>(placed: &[Placed<'a>], columns: &[Range<usize>]) -> Table<'a> {
    let cell = |row: &Placed<'a>, column: &Range<usize>| {
        let next = row.get(row.partition_point(|(place, _)| place.start < column.start));
        next.filter(|(place, _)| column.contains(&place.start)).map_or(".", |&(_, text)| text)
    };
    placed.iter().map(|row| columns.iter().map(|column| cell(row, column)).collect()).collect()
}
