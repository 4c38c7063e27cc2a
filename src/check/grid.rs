//! Whether the rows of a net or a board make a grid.

use super::Checker;
use super::redraw::{self, has_commas_between_cells, padded, with_dots, without_commas};
use crate::diagnostic::wording::count;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::CELL_LIMIT;
use crate::source::{Line, Span, is_space, quote};
use crate::syntax::ast::{Guess, Node, Part};
use crate::syntax::grid::{self, Cell, Grid, Row};
use crate::syntax::{Keyword, recovery};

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
        let Some(&(_, first)) = grid.rows.first() else { return };
        let short = grid.first_short_row();
        let redrawn = |cells: Option<Vec<Vec<&str>>>| redraw::edit(self.source, grid, cells?);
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
                // Where dots mark the gaps, the spacing means nothing.
                let is_drawn_by_spacing = is_net
                    && rows().any(|row| {
                        row.width(grid.is_joined) < grid.width && !row.text.contains('.')
                    });
                redrawn(if is_drawn_by_spacing {
                    with_dots(rows().map(|row| row.text))
                } else {
                    padded(grid)
                })
            });
            return self.findings.error(span, || {
                edit.into_iter().fold(short_row(grid, row, span), Diagnostic::offer)
            });
        }
        for (row, span) in &grid.rows {
            if grid.is_joined && row.plain_cells().is_some() {
                continue;
            }
            let mut cells = row.cells(grid.is_joined);
            if let Some(cell) = cells.find(|cell| grid::label(cell.text).is_none()) {
                self.findings.error(*span, || bad_cell(cell, row, grid.is_joined));
            }
        }
    }

    /// The lines from under the first to the last row, and the comments straight after that.
    pub(super) fn lines_near_rows(
        &self,
        node: &Node<'_>,
    ) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let mut rows = node.body.iter().filter(|part| is_row(&part.value));
        let end = rows.next_back().map_or(node.head.span, |last| last.span).end();
        let lines = self.source.lines_from(node.head.span.end()).skip(1);
        lines.take_while(move |line| {
            line.start < end || line.text.trim_start_matches(is_space).starts_with('#')
        })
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
pub fn is_row(part: &Part<'_>) -> bool {
    matches!(part, Part::Row(_) | Part::Broken(Guess::BareRow))
}

pub fn fits_as_row(comment: Line<'_>, grid: &Grid<'_>) -> bool {
    let text = format!(" {}", comment.text);
    let row = Row::bare(&text, 0);
    row.width(grid.is_joined) == grid.width
        && grid.width > 1
        && row.is_one_item() == grid.is_joined
        && row.unbarred_comment().is_none()
        && row.cells(grid.is_joined).all(|cell| grid::label(cell.text).is_some())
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
