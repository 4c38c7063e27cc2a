//! Problems with the squares of a net.

use super::{Problem, Site};
use crate::check::written::{Written, respell};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Side, Sides};
use crate::source::quote;
use crate::wording::{count, list};

/// How many squares a report labels.
const MOST_LABELLED: usize = 8;

/// Each holds the squares as they are written.
pub enum NetProblem {
    /// `#` for a square, with its index.
    Mark(Vec<Written>, usize),
    NotSixSquares(Vec<Written>),
    /// With the side that each folds onto, if it is joined to the first.
    FallsApart(Vec<Written>, Vec<Option<Side>>),
    Collides(Vec<Written>, Vec<Side>),
}

impl Problem for NetProblem {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match self {
            Self::Mark(cells, index) => mark(at, cells, &cells[*index]),
            Self::NotSixSquares(cells) => {
                let (note, first_labelled) = match cells.len() {
                    few @ ..6 => (format!("{} too few", count(6 - few, "square")), 0),
                    many => (format!("{} too many", count(many - 6, "square")), 6),
                };
                let message = format!("a net has six squares, and this one has {}", cells.len());
                let mut report = at.report(Code::BadNet, message).note(note);
                for (cell, number) in cells.iter().zip(1..).skip(first_labelled).take(MOST_LABELLED)
                {
                    report = report.related(cell.span, format!("square {number}"));
                }
                report.help("each label is a square, and `.` is none")
            }
            Self::FallsApart(cells, sides) => {
                let mut report =
                    at.report(Code::BadNet, "the squares of this net are not all joined");
                for (cell, _) in cells.iter().zip(sides).filter(|(_, side)| side.is_none()) {
                    report = report
                        .related(cell.span, format!("not joined to {}", quote(&cells[0].label)));
                }
                report
                    .note("it falls apart")
                    .help("squares are joined edge to edge; a corner is not enough")
            }
            Self::Collides(cells, sides) => collides(at, cells, sides),
        }
    }
}

fn mark(at: Site<'_>, cells: &[Written], mark: &Written) -> Diagnostic {
    let report = at
        .report(Code::BadCell, format!("{} is no label", quote(&mark.label)))
        .note("a net has only labels and dots");
    if cells.iter().all(|cell| cell.label == mark.label) {
        return report.help(
            "to ask whether a shape folds, put its rows under an `option` of `maybe which folds`",
        );
    }
    let quoted = || respell(at.source, cells, |cell| cell.is_bare_mark().then(|| cell.in_quotes()));
    report
        .help("each square has a label, which is `_` for a blank one, and `.` is no square")
        .suggest_any("a sign is a label in quotes", (cells.len() == 6).then(quoted))
}

fn collides(at: Site<'_>, cells: &[Written], sides: &[Side]) -> Diagnostic {
    let open = Sides::matching(|side| !sides.contains(&side));
    let stay = if open.only().is_some() { "face stays" } else { "faces stay" };
    let top = quote(&cells[0].label);
    let mut report = at
        .report(Code::BadNet, "this net does not fold into a die")
        .note(format!("the {} {stay} open", list(open.iter().map(Side::name), "and")))
        .help(format!("with {top} on top, squares collide; move one of each pair to another edge"));
    for (cell, side) in cells.iter().zip(sides) {
        if sides.iter().filter(|other| *other == side).count() > 1 {
            report = report.related(cell.span, format!("this folds onto the {} face", side.name()));
        }
    }
    report
}
