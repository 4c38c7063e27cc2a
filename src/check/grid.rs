//! Whether the rows of a net or a board make a grid.

use unicode_width::UnicodeWidthStr;

use super::Checker;
use crate::diagnostic::wording::{count, spaced};
use crate::diagnostic::{Change, Code, Diagnostic, Edit};
use crate::model::CELL_LIMIT;
use crate::source::{Line, Span, is_space, quote};
use crate::syntax::ast::{Guess, Node, Part};
use crate::syntax::grid::{self, Cell, Grid, Row};
use crate::syntax::{Keyword, recovery};

/// A fix that rewrites more text than this is left to an editor's own tools.
const LARGEST_FIX: usize = 1 << 21;
/// Far more than a net needs.
const LARGEST_DRAWING: usize = 400;

impl<'a> Checker<'a> {
    /// The rows under a line, if they are sound. There may be none.
    pub(super) fn grid<'n>(&mut self, node: &Node<'n>) -> Option<Grid<'n>> {
        let grid = Grid::of(node);
        let is_net = node.head.value.keyword() == Some(Keyword::Die);
        let has = |guess| node.body.iter().any(|part| part.value == Part::Broken(guess));
        if node.is_cut_short || has(Guess::Row) {
            return None;
        }
        if (has(Guess::BareRow) || grid.rows.is_empty()) && self.report_bare_rows(node, is_net) {
            return None;
        }
        let cells: usize = grid.rows.iter().map(|(row, _)| row.width(grid.is_joined)).sum();
        if cells > CELL_LIMIT {
            self.findings.error(node.head.span, || too_many_cells(node.head.span, cells as u128));
            return None;
        }
        let errors = self.findings.tally.errors;
        self.report_cells(&grid, is_net);
        let comments =
            self.lines_near_rows(node).filter(|line| line.is_filler() && fits_as_row(*line, &grid));
        for comment in comments.map(|line| {
            Span::new(line.span().end() - line.text.trim_start().len(), line.span().end())
        }) {
            self.findings.warning(comment, || {
                Diagnostic::new(
                    Code::CommentLikeRow,
                    "this comment would fit as a row",
                    comment,
                    "with no bar before it, `#` starts a comment",
                )
                .suggest(
                    "if it is a row, add the bar",
                    Edit::new(Span::at(comment.start(), 0), "| "),
                )
            });
        }
        (self.findings.tally.errors == errors).then_some(grid)
    }

    fn report_cells(&mut self, grid: &Grid<'_>, is_net: bool) {
        let (Some(&(_, first)), Some(&(_, last))) = (grid.rows.first(), grid.rows.last()) else {
            return;
        };
        let short = grid.first_short_row();
        let redrawn = |cells: Option<Vec<Vec<&str>>>| {
            self.redrawn(grid, cells?).filter(|_| first.to(last).range().len() < LARGEST_FIX)
        };
        if grid.rows.iter().all(|(row, _)| has_commas_between_cells(row)) {
            let edit =
                redrawn(Some(grid.rows.iter().map(|(row, _)| without_commas(row.text)).collect()));
            // A comma is a mark, so these may well be joined cells.
            let is_valid = grid.is_joined && short.is_none();
            let (code, note) = if is_valid {
                (Code::CommasAsCells, "each comma here is a cell")
            } else {
                (Code::Commas, "this has commas")
            };
            let describe = || {
                edit.into_iter().fold(
                    Diagnostic::new(code, "cells are separated by spaces, not commas", first, note),
                    Diagnostic::offer,
                )
            };
            return if is_valid {
                self.findings.warning(first, describe)
            } else {
                self.findings.error(first, describe)
            };
        }
        if let Some((row, span)) = short {
            let rows = || grid.rows.iter().map(|(row, _)| row);
            let edit = closing_bar(grid, row).or_else(|| {
                redrawn(if is_net { with_dots(rows().map(|row| row.text)) } else { padded(grid) })
            });
            return self.findings.error(span, || {
                edit.into_iter().fold(short_row(grid, row, span), Diagnostic::offer)
            });
        }
        for (row, span) in &grid.rows {
            let is_plain = row
                .text
                .bytes()
                .all(|byte| byte.is_ascii_graphic() && byte != b'"' || byte == b' ');
            let mut cells = row.cells(grid.is_joined).take_while(|_| !(grid.is_joined && is_plain));
            if let Some(cell) = cells.find(|cell| grid::label(cell.text).is_none()) {
                self.findings.error(*span, || bad_cell(cell, row, grid.is_joined));
            }
        }
    }

    /// The edit that gives each row these cells, and keeps whatever stands between the rows.
    fn redrawn(&self, grid: &Grid<'_>, cells: Vec<Vec<&str>>) -> Option<Edit> {
        let whole = grid.rows.first()?.1.to(grid.rows.last()?.1);
        let (mut text, mut copied) = (String::new(), whole.start());
        for ((row, span), cells) in grid.rows.iter().zip(cells) {
            text += self.source.slice(Span::new(copied, span.start()));
            text += &format!("| {}{}", spaced(cells), if row.is_closed { " |" } else { "" });
            copied = span.end();
        }
        let is_sound = recovery::parses(&text) && !text.contains(char::REPLACEMENT_CHARACTER);
        is_sound.then(|| Edit::new(whole, text))
    }

    /// The lines from under the first to the last row, and the comments straight after that.
    fn lines_near_rows(&self, node: &Node<'_>) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let mut rows = node.body.iter().filter(|part| is_row(&part.value));
        let end = rows.next_back().map_or(node.head.span, |last| last.span).end();
        let lines = self.source.lines_from(node.head.span.end()).skip(1);
        lines.take_while(move |line| {
            line.start < end || line.text.trim_start_matches(is_space).starts_with('#')
        })
    }

    /// Returns whether there are any. Those that start with a wall have been taken for comments.
    fn report_bare_rows(&mut self, node: &Node<'_>, is_net: bool) -> bool {
        let as_row = |line: &Line<'a>| {
            // An input method types the bar in full width.
            let text =
                line.text.trim_start_matches(is_space).strip_prefix('｜').unwrap_or(line.text);
            let bare = Row::bare(text, line.span().end() - text.len());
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
            && rows.iter().all(|line| {
                !line.is_filler()
                    && !line.text.contains(recovery::is_line_separator)
                    && grid::row_line(line.text, 0).is_none()
            })
            && grid.rows.iter().all(|(row, _)| row.unbarred_comment().is_none());
        let edit = cells
            .and_then(|cells| self.redrawn(&grid, cells))
            .filter(|edit| edit.text.len() < LARGEST_FIX);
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

pub fn too_many_cells(span: Span, cells: u128) -> Diagnostic {
    Diagnostic::new(
        Code::BoardLimit,
        "this is over the limit of 1,000,000 cells",
        span,
        format!("it has {cells}"),
    )
}

/// With its bar or without.
fn is_row(part: &Part<'_>) -> bool {
    matches!(part, Part::Row(_) | Part::Broken(Guess::BareRow))
}

fn fits_as_row(comment: Line<'_>, grid: &Grid<'_>) -> bool {
    let text = format!(" {}", comment.text);
    let row = Row::bare(&text, 0);
    row.width(grid.is_joined) == grid.width
        && grid.width > 1
        && row.is_one_item() == grid.is_joined
        && row.unbarred_comment().is_none()
        && row.cells(grid.is_joined).all(|cell| grid::label(cell.text).is_some())
}

fn has_commas_between_cells(row: &Row<'_>) -> bool {
    let mut parts = row.text.trim().trim_end_matches(',').split(',');
    row.text.trim().trim_end_matches(',').contains(',')
        && parts.all(|part| grid::label(part.trim()).is_some())
}

fn without_commas(text: &str) -> Vec<&str> {
    text.split(',').map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

/// The bar before a comment, if only one row is longer than `short`, and a `#` with text after it makes it so.
fn closing_bar(grid: &Grid<'_>, short: Row<'_>) -> Option<Edit> {
    let width = short.width(grid.is_joined);
    let mut others =
        grid.rows.iter().map(|(row, _)| row).filter(|row| row.width(grid.is_joined) != width);
    let (row, None) = (others.next()?, others.next()) else { return None };
    let mut rest = row.cells(grid.is_joined).skip(width);
    let hash = rest.next().filter(|cell| cell.text == "#" && !row.is_closed && !grid.is_joined)?;
    rest.any(|cell| cell.text.chars().count() > 1)
        .then(|| Edit::new(Span::at(hash.span.start(), 0), "| "))
}

/// Each row filled up with empty cells. A joined row among spaced ones is spaced.
fn padded<'a>(grid: &Grid<'a>) -> Option<Vec<Vec<&'a str>>> {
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
fn with_dots<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<Vec<Vec<&'a str>>> {
    (texts.clone().map(|text| text.len() + 1).sum::<usize>() <= LARGEST_DRAWING).then_some(())?;
    let is_joined = texts.clone().all(|text| Row::bare(text, 0).is_one_item());
    let place = |text: &str, cell: Cell<'_>| {
        let mut before = text[..cell.span.start()].split('\t');
        let first = before.next().unwrap_or_default().width();
        let start = before.fold(first, |column, part| (column / 8 + 1) * 8 + part.width());
        start..start + cell.text.width().max(1)
    };
    let rows: Vec<Vec<_>> = texts
        .map(|text| {
            Row::bare(text, 0).cells(is_joined).map(|cell| (place(text, cell), cell.text)).collect()
        })
        .collect();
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

fn bad_cell(cell: Cell<'_>, row: &Row<'_>, is_joined: bool) -> Diagnostic {
    if cell.text.contains(char::REPLACEMENT_CHARACTER) {
        return recovery::not_utf8(cell.text, cell.span.start());
    }
    if cell.text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())
        && cell.text.len() > 18
    {
        return recovery::too_large(cell.span);
    }
    let note = recovery::odd_character(cell.text, "neither a label nor a mark");
    let diagnostic = Diagnostic::new(
        Code::BadCell,
        format!("{} is not a cell", quote(cell.text)),
        cell.span,
        note,
    )
    .help(
        "a cell is a whole number, a word, one symbol, or one ASCII mark other than `|` and `\"`",
    );
    let plain = |cell: Cell<'_>| match grid::label(cell.text) {
        Some(_) => Some(cell.text.to_owned()),
        None => Some(
            recovery::plain_characters(cell.text).trim_matches(['"', '\'', ',', '+']).to_owned(),
        )
        .filter(|text| text.is_empty() || grid::label(text).is_some()),
    };
    let cells: Option<Vec<String>> = row.cells(is_joined).map(plain).collect();
    let whole = row.cells(is_joined).map(|cell| cell.span).reduce(Span::to).unwrap_or(cell.span);
    let edit = cells.map(|cells| Edit::new(whole, cells.join(if is_joined { "" } else { " " })));
    edit.into_iter().fold(diagnostic, Diagnostic::offer)
}
