//! Problems with the rows of a net, a board or a stack.

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic, Edit, common};
use crate::source::quote;
use crate::syntax::grid::{self, Grid, Row};
use crate::wording::count;

pub enum GridProblem<'a> {
    TooManyCells(u128),
    /// `| 1, 2, 3`.
    Separators,
    ShortRow(Grid<'a>, Row<'a>),
    BadCell(&'a str),
    BadPile(&'a str),
}

/// Sound rows that a person may read otherwise than the language does.
pub struct Misread {
    pub kind: Reading,
    /// The edits that give each other reading.
    pub meant: Vec<Vec<Edit>>,
    /// Those that keep the language's, if that makes sense.
    pub as_it_stands: Vec<Edit>,
}

pub enum Reading {
    /// `##.` between rows.
    LostBar,
    /// Two shapes under one `option`.
    LostOption,
    /// `| S,.,G`.
    Separators,
    /// `| S   G`.
    Gaps,
    /// `| S🇰🇷G`, or a column of numbers.
    SplitCell(String),
    /// `| S . G # 1`.
    RowNumbers,
    /// `| -#--` in a shape.
    Blank(String),
}

impl Problem for GridProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match self {
            Self::TooManyCells(cells) => at
                .report(Code::BoardLimit, "this is over the limit of 1,000,000 cells")
                .note(format!("it has {cells}")),
            Self::Separators => at.report(Code::Commas, "only spaces stand between cells").note("this has separators"),
            Self::ShortRow(grid, row) => short_row(at, grid, row),
            Self::BadCell(text) | Self::BadPile(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
                common::not_utf8(text, at.span.start())
            }
            Self::BadCell(text) => bad_cell(at, text),
            Self::BadPile(text) => at
                .report(Code::BadCell, format!("{} is not a cell of a stack", quote(text)))
                .note("neither a name nor a pile")
                .help("a cell is `.`, a die's name, or a pile such as `d*2`, and spaces stand between cells"),
        }
    }
}

fn short_row(at: Site<'_>, grid: &Grid<'_>, row: &Row<'_>) -> Diagnostic {
    let joined =
        if grid.is_joined { "\nno row has a space, so each character is a cell" } else { "" };
    let report = at
        .report(Code::ShortRow, "this row is short")
        .note(format!("this has {}", count(row.width(grid.is_joined), "cell")))
        .help(format!("all rows have the same number of cells, and `.` is an empty one{joined}"));
    match grid
        .rows
        .iter()
        .find(|(other, span)| other.width(grid.is_joined) == grid.width && *span != at.span)
    {
        Some(&(_, longest)) => report.related(longest, format!("the longest has {}", grid.width)),
        None => report,
    }
}

fn bad_cell(at: Site<'_>, text: &str) -> Diagnostic {
    let is_number = text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    if is_number && text.len() > 18 {
        return common::too_large(at.span);
    }
    let report = at.report(Code::BadCell, format!("{} is not a cell", quote(text)));
    if text.split_once('@').is_some_and(|(label, _)| grid::label(label).is_some()) {
        return report
            .note("the `@` does not fit")
            .help(format!("only a net's labels point; {}", common::ANGLES));
    }
    report
        .note(common::odd_character(text, "neither a label nor a mark"))
        .help("a cell is a whole number, a word, one symbol, one ASCII mark other than `|`, or any text in quotes")
}

impl Problem for Misread {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        let (report, meant, as_it_stands) = match &self.kind {
            Reading::LostBar => (
                at.report(Code::CommentLikeRow, "this comment may be a row")
                    .note("with no bar before it, `#` starts a comment"),
                "if it is a row, add the bar",
                "if it is a comment",
            ),
            Reading::LostOption => (
                at.report(Code::LostKeyword, "these rows may lack their `option`")
                    .note("they go on with the rows above"),
                "if they are another option",
                "if they are the same one, close the gap",
            ),
            Reading::Separators => {
                let separator = if at.source.slice(at.span).contains(',') { "," } else { ";" };
                let message =
                    format!("each `{separator}` here may be a cell, or may stand between cells");
                let report = at.report(Code::SeparatorsAsCells, message);
                (
                    report.note("only spaces separate cells"),
                    "if they are no cells",
                    "if they are cells",
                )
            }
            Reading::Gaps => (
                at.report(Code::GapsAsCells, "the gaps in these rows may be empty cells")
                    .note("spaces are no cells; `.` is an empty one"),
                "if a gap is an empty cell, write a dot",
                "if the gaps mean nothing, close them",
            ),
            Reading::SplitCell(text) => (
                at.report(Code::SplitCell, format!("{} may be one cell, or several", quote(text)))
                    .note("where no row has a space, each character is a cell"),
                "if it is one",
                "if it is several",
            ),
            Reading::RowNumbers => (
                at.report(Code::BarInRow, "these rows may end in comments, or in two more cells")
                    .note("a comment needs the closing bar before it"),
                "if they are comments",
                "if they are cells",
            ),
            Reading::Blank(text) => {
                let message = format!("{} may be a square, or may stand for none", quote(text));
                let report = at.report(Code::BlankAsSquare, message).note("only `.` is no square");
                (report, "where there is no square, write a dot", "if every cell is a square")
            }
        };
        let edit = |edits: &Vec<Edit>| Edit::all_of(at.source, edits.clone());
        let kept = Some(&self.as_it_stands).filter(|edits| !edits.is_empty());
        report
            .suggest_any(meant, self.meant.iter().map(edit))
            .suggest_any(as_it_stands, kept.map(edit))
    }
}
