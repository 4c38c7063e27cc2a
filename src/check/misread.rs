//! Sound rows that a person may read otherwise than the language does. Each report offers both readings.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::grid::Drawing;
use super::problems::grid::{Misread, Reading};
use crate::diagnostic::Edit;
use crate::source::{Line, Source, Span, is_space};
use crate::syntax::grid::{self, Cell, Grid, Row};
use crate::syntax::layout::Table;

/// What people write where there is no square.
const BLANKS: [&str; 5] = ["-", "0", "_", "□", "⬜"];

/// The first of some comments near the rows that may be a row itself.
pub fn lost_row<'a>(
    grid: &Grid<'_>,
    fillers: impl Iterator<Item = Line<'a>>,
) -> Option<(Span, Misread)> {
    let mut cells: Option<BTreeSet<&str>> = None;
    let mut is_apart = false;
    for line in fillers.filter(|_| !grid.rows.is_empty()) {
        let text = line.text.trim_matches(is_space);
        is_apart |= text.is_empty() && line.start > grid.span().end();
        let (cells_text, has_bare_note) = cells_of(text);
        let row = Row::bare(cells_text, 0);
        let row_cells = || row.cells(grid.is_joined).map(|cell| cell.text);
        if text.is_empty() || (!grid.is_joined && row.is_one_item()) {
            continue;
        }
        let cells = cells.get_or_insert_with(|| grid.cells().map(|(.., cell)| cell.text).collect());
        let has_only_cells =
            row_cells().all(|cell| ["#", "."].contains(&cell) || cells.contains(cell));
        let is_as_wide = row.width(grid.is_joined) == grid.width
            && (grid.width > 1 || line.start < grid.span().end());
        // `# 2 rows` under a board that has no words.
        let is_word = |cell: &str| cell.chars().filter(|it| it.is_alphabetic()).count() > 1;
        let is_caption = line.start > grid.span().end()
            && row_cells().any(is_word)
            && !cells.iter().any(|cell| is_word(cell));
        let is_row = if has_only_cells {
            // A line of hashes may just set off what follows, and `# 2` may number it.
            is_as_wide || (row_cells().any(|cell| cell == ".") && !is_apart)
        } else {
            is_as_wide
                && !is_apart
                && !is_caption
                && row.is_one_item() == grid.is_joined
                && Row::bare(&format!(" {cells_text}"), 0).unbarred_comment().is_none()
                && row_cells().all(|cell| grid::label(cell).is_some())
        };
        if is_row {
            let span = Span::at(line.start + line.indent().len(), text.len());
            let before = |text: &str| vec![Edit::new(Span::at(span.start(), 0), text)];
            let mut barred = before("| ");
            if has_bare_note {
                barred.push(Edit::new(Span::at(span.start() + cells_text.len(), 0), "| "));
            }
            let misread = Misread {
                kind: Reading::LostBar,
                meant: vec![barred],
                as_it_stands: before("# not a row: "),
            };
            return Some((span, misread));
        }
    }
    None
}

/// The part of a comment that would be cells if it were a row, and whether a note follows them with no bar before it.
fn cells_of(comment: &str) -> (&str, bool) {
    if let Some((cells, rest)) = comment.split_once('|') {
        let rest = rest.trim_start_matches(is_space);
        return (if rest.is_empty() || rest.starts_with('#') { cells } else { comment }, false);
    }
    Row::bare(comment, 0).unbarred_comment().map_or((comment, false), |at| (&comment[..at], true))
}

/// An option's rows, with a blank line or a comment among them that has nearly a whole net on each side.
pub fn lost_option(grid: &Grid<'_>, source: &Source) -> Option<(Span, Misread)> {
    const NEARLY_A_NET: usize = 5;
    let squares = |row: &Row<'_>| row.cells(grid.is_joined).filter(|cell| cell.text != ".").count();
    let (all, mut above) = (grid.rows.iter().map(|(row, _)| squares(row)).sum::<usize>(), 0);
    for ((row, upper), (_, lower)) in grid.rows.iter().zip(grid.rows.iter().skip(1)) {
        above += squares(row);
        let [upper_line, lower_line] = [upper, lower].map(|span| source.line_at(span.start()));
        let gap = Span::new(upper_line.span_with_ending().end(), lower_line.start);
        if !gap.range().is_empty() && above.min(all - above) >= NEARLY_A_NET {
            // The gap's comments go above the rows, so that none is lost.
            let top = Span::at(source.line_at(grid.span().start()).start, 0);
            let comments = Some(source.slice(gap)).filter(|text| text.contains('#'));
            let moved = comments.map(|text| Edit::new(top, text));
            let misread = Misread {
                kind: Reading::LostOption,
                meant: vec![vec![Edit::line_above(lower_line, "option")]],
                as_it_stands: moved.into_iter().chain([Edit::new(gap, "")]).collect(),
            };
            return Some((*lower, misread));
        }
    }
    None
}

/// The first doubt about some rows that are all there, and where it is.
pub fn find(grid: &Grid<'_>, drawing: Drawing) -> Option<(Span, Misread)> {
    let &(_, first) = grid.rows.first()?;
    let has_marks = matches!(drawing, Drawing::Board | Drawing::Shape);
    if let Some(table) = grid.without_separators() {
        let quoted = respelt(grid, |cell| [",", ";"].contains(&cell).then(|| in_quotes(cell)));
        let as_it_stands = if has_marks { quoted } else { Vec::new() };
        return Some((
            first,
            Misread { kind: Reading::Separators, meant: vec![redrawn(grid, &table)], as_it_stands },
        ));
    }
    if drawing == Drawing::Shape
        && let Some(table) = grid.with_bracket_squares()
    {
        let (kind, meant) = (Reading::SplitCell("[]".to_owned()), vec![redrawn(grid, &table)]);
        let as_it_stands = respelt(grid, |cell| (cell == "[").then(|| in_quotes(cell)));
        return Some((first, Misread { kind, meant, as_it_stands }));
    }
    if grid.has_gaps() {
        let meant = grid.as_laid_out().iter().map(|table| redrawn(grid, table)).collect();
        return Some((
            first,
            Misread { kind: Reading::Gaps, meant, as_it_stands: respelt(grid, |_| None) },
        ));
    }
    let has_blanks = matches!(drawing, Drawing::Option | Drawing::Shape);
    let of_option = || row_numbers(grid).or_else(|| blank(grid));
    split_character(grid).or_else(|| has_blanks.then(of_option).flatten())
}

/// Joined rows of digits, on a board whose rules know of only one column.
pub fn column_of_numbers(grid: &Grid<'_>) -> Option<(Span, Misread)> {
    let number = |row: &Row<'_>| {
        let text = row.plain_cells()?;
        text.parse::<i64>().ok().filter(|number| number.to_string() == text)
    };
    if !grid.is_joined || !(2..=3).contains(&grid.width) {
        return None;
    }
    let numbers: Vec<i64> = grid.rows.iter().map(|(row, _)| number(row)).collect::<Option<_>>()?;
    let kind = Reading::SplitCell(numbers[0].to_string());
    let column: Vec<_> = numbers.iter().map(|number| vec![format!("\"{number}\"")]).collect();
    let meant = vec![redrawn(grid, &column)];
    Some((grid.rows[0].1, Misread { kind, meant, as_it_stands: respelt(grid, |_| None) }))
}

fn split_character(grid: &Grid<'_>) -> Option<(Span, Misread)> {
    let rows = || grid.rows.iter().map(|(row, _)| row);
    let (text, span) =
        rows().filter(|row| grid.is_joined && row.plain_cells().is_none()).find_map(|row| {
            let mut pairs = row.text.trim().graphemes(true).zip(row.cells(true));
            let (whole, cell) = pairs.find(|(whole, cell)| whole.len() > cell.text.len())?;
            Some((whole, Span::at(cell.span.start(), whole.len())))
        })?;
    let cell = |whole: &str| {
        if grid::label(whole).is_some() { whole.to_owned() } else { in_quotes(whole) }
    };
    let table: Vec<Vec<String>> =
        rows().map(|row| row.text.trim().graphemes(true).map(cell).collect()).collect();
    let (kind, meant) = (Reading::SplitCell(text.to_owned()), vec![redrawn(grid, &table)]);
    Some((span, Misread { kind, meant, as_it_stands: respelt(grid, |_| None) }))
}

/// Rows that end in `# 1`, `# 2` or `# A`, `# B` and so on, with no bar.
pub fn row_numbers(grid: &Grid<'_>) -> Option<(Span, Misread)> {
    let mut endings: Vec<(Cell<'_>, Cell<'_>)> = Vec::new();
    for (row, _) in &grid.rows {
        let mut last = row.cells(grid.is_joined).skip(grid.width.checked_sub(2)?);
        endings
            .push(last.next().filter(|hash| hash.text == "#" && !row.is_closed).zip(last.next())?);
    }
    let counts_from = |first: usize| {
        endings.iter().zip(first..).all(|((_, cell), number)| cell.text.parse() == Ok(number))
    };
    let is_lettered =
        endings.iter().zip('A'..).all(|((_, cell), letter)| cell.text.parse() == Ok(letter));
    if grid.is_joined || endings.len() < 2 || !(counts_from(0) || counts_from(1) || is_lettered) {
        return None;
    }
    let meant = endings.iter().map(|(hash, _)| Edit::new(Span::at(hash.span.start(), 0), "|  "));
    let closed = endings.iter().map(|(_, number)| Edit::new(Span::at(number.span.end(), 0), " |"));
    let misread = Misread {
        kind: Reading::RowNumbers,
        meant: vec![meant.collect()],
        as_it_stands: closed.collect(),
    };
    Some((endings[0].0.span, misread))
}

/// A shape with no dot is a whole rectangle, which never folds. Some other cell may stand for the dots.
fn blank(grid: &Grid<'_>) -> Option<(Span, Misread)> {
    let cells: Vec<Cell<'_>> = grid.cells().map(|(.., cell)| cell).collect();
    let kinds: BTreeSet<&str> = cells.iter().map(|cell| cell.text).collect();
    if kinds.contains(".") || kinds.len() > 7 || cells.iter().any(|cell| cell.is_quoted()) {
        return None;
    }
    let leaves_six = |kind: &str| cells.iter().filter(|cell| cell.text != kind).count() == 6;
    let mut blanks: Vec<&str> = kinds.iter().copied().filter(|kind| leaves_six(kind)).collect();
    if blanks.is_empty() && kinds.len() == 2 {
        blanks.extend(&kinds);
    }
    blanks
        .sort_by_key(|kind| BLANKS.iter().position(|blank| blank == kind).unwrap_or(BLANKS.len()));
    blanks.truncate(if BLANKS.contains(blanks.first()?) { 1 } else { 2 });
    let dotted = |blank: &&str| respelt(grid, |cell| (cell == *blank).then(|| ".".to_owned()));
    let misread = Misread {
        kind: Reading::Blank(blanks[0].to_owned()),
        meant: blanks.iter().map(dotted).collect(),
        as_it_stands: respelt(grid, |cell| (cell == blanks[0]).then(|| in_quotes(cell))),
    };
    Some((cells.iter().find(|cell| cell.text == blanks[0])?.span, misread))
}

fn in_quotes(cell: &str) -> String {
    format!("\"{cell}\"")
}

/// The same cells with single spaces between them, and new texts for some.
fn respelt(grid: &Grid<'_>, new: impl Fn(&str) -> Option<String>) -> Vec<Edit> {
    let table: Table<'_> = grid.table();
    let row =
        |row: &Vec<&str>| row.iter().map(|&cell| new(cell).unwrap_or(cell.to_owned())).collect();
    redrawn(grid, &table.iter().map(row).collect::<Vec<Vec<String>>>())
}

fn redrawn<T: std::borrow::Borrow<str>>(grid: &Grid<'_>, table: &[Vec<T>]) -> Vec<Edit> {
    let edit = |((row, _), cells): (&(Row<'_>, Span), &Vec<T>)| {
        Edit::new(
            row.span(),
            format!(" {}{}", cells.join(" "), if row.is_closed { " " } else { "" }),
        )
    };
    grid.rows.iter().zip(table).map(edit).collect()
}
