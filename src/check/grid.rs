//! Whether the rows of a net, a board or a stack make a grid.

use super::Checker;
use crate::diagnostic::wording::count;
use crate::diagnostic::{Code, Diagnostic, Edit, common};
use crate::model::CELL_LIMIT;
use crate::source::{Line, Span, is_space, quote};
use crate::syntax::Keyword;
use crate::syntax::ast::{Guess, Node, Part, Pile};
use crate::syntax::grid::{self, Cell, Grid, Row};

impl<'a> Checker<'a> {
    /// Returns whether a statement's rows are sound, but perhaps for their bars. There may be none.
    pub(super) fn check_grid(&mut self, node: &Node<'_>, grid: &Grid<'_>) -> bool {
        let has = |guess| node.body.iter().any(|part| part.value == Part::Broken(guess));
        if node.is_cut_short || has(Guess::Row) {
            return false;
        }
        let cells: usize = grid.rows.iter().map(|(row, _)| row.width(grid.is_joined)).sum();
        if cells > CELL_LIMIT {
            self.findings.error(node.head.span, || too_many_cells(node.head.span, cells as u128));
            return false;
        }
        let keyword = node.head.value.keyword();
        let mut lost_rows =
            self.lines_near_rows(node).filter(|line| line.is_filler() && fits_as_row(*line, grid));
        let mut bad_cells =
            grid.rows.iter().filter_map(|(row, _)| first_bad_cell(row, grid.is_joined, keyword));
        if has(Guess::BareRow) {
            // The report on the bars covers all else that is wrong with the rows.
            return grid.first_short_row().is_none()
                && bad_cells.next().is_none()
                && lost_rows.next().is_none();
        }
        for line in lost_rows {
            let comment =
                Span::new(line.span().end() - line.text.trim_start().len(), line.span().end());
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
        let errors = self.findings.tally.errors;
        if grid.has_commas_between_cells() {
            self.report_commas(grid);
        } else if let Some((row, span)) = grid.first_short_row() {
            self.findings.error(span, || short_row(grid, row, span));
        } else {
            bad_cells.for_each(|cell| {
                self.findings.error(cell.span, || {
                    if node.is_stack() { bad_pile(cell) } else { bad_cell(cell) }
                })
            });
        }
        self.findings.tally.errors == errors
    }

    fn report_commas(&mut self, grid: &Grid<'_>) {
        let (message, first) = ("cells are separated by spaces, not commas", grid.rows[0].1);
        // A comma is a mark, so these may well be joined cells.
        if grid.is_joined && grid.first_short_row().is_none() {
            self.findings.warning(first, || {
                Diagnostic::new(Code::CommasAsCells, message, first, "each comma here is a cell")
            });
        } else {
            self.findings
                .error(first, || Diagnostic::new(Code::Commas, message, first, "this has commas"));
        }
    }

    /// The lines from under the first to the last row, and the comments straight after that.
    fn lines_near_rows(&self, node: &Node<'_>) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let mut rows = node.body.iter().filter(|part| part.value.is_row());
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

fn fits_as_row(comment: Line<'_>, grid: &Grid<'_>) -> bool {
    let text = format!(" {}", comment.text);
    let row = Row::bare(&text, 0);
    row.width(grid.is_joined) == grid.width
        && grid.width > 1
        && row.is_one_item() == grid.is_joined
        && row.unbarred_comment().is_none()
        && row.cells(grid.is_joined).all(|cell| grid::label(cell.text).is_some())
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

fn first_bad_cell<'a>(
    row: &Row<'a>,
    is_joined: bool,
    keyword: Option<Keyword>,
) -> Option<Cell<'a>> {
    if is_joined && row.plain_cells().is_some() {
        return None;
    }
    row.cells(is_joined).find(|cell| match keyword {
        Some(Keyword::Board) => grid::label(cell.text).is_none(),
        Some(Keyword::Stack) => cell.text != "." && Pile::read(*cell).is_none(),
        _ => grid::square(cell.text).is_none(),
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
        .help("a cell is a whole number, a word, one symbol, or one ASCII mark other than `|` and `\"`")
}
