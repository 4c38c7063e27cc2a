//! A die that is drawn as a net.

use std::rc::Rc;
use std::sync::Arc;

use super::grid::Drawing;
use super::written::{Within, Written, respell};
use super::{Checker, Current, Defined, Meaning, die, twins};
use crate::diagnostic::wording::{count, list};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Side, Sides};
use crate::model::{Action, Candidates, Net, Square};
use crate::source::{Span, quote};
use crate::syntax::ast::{Guess, Name, Node};

/// How many squares a report labels.
const MOST_LABELLED: usize = 8;

impl Checker<'_> {
    pub(super) fn net(&mut self, node: &Node<'_>, name: Name<'_>) -> Option<Action> {
        self.current = Current::Broken;
        let head = node.head.span;
        let key = self.define(name, Meaning::BrokenDie)?;
        let (net, cells) = self.squares(node, Drawing::Net)?;
        if net.rows == 0 {
            self.findings.error(head, || die::missing_sides(head, &[], Sides::NONE));
            return None;
        }
        self.without_marks(&cells)?;
        self.without_open_angles(&cells, "a definition")?;
        let points = cells.iter().any(|cell| cell.angle.is_some());
        let Some(die) = net.die(Some(key), points) else {
            let sides: Vec<_> = if cells.len() == 6 {
                net.squares.iter().map(Square::side).collect()
            } else {
                Vec::new()
            };
            self.findings.error(head, || does_not_fold(head, &cells, &sides));
            return None;
        };
        self.report(twins::within_die(&cells))?;
        let mut faces = [head; 6];
        for (square, cell) in net.squares.iter().zip(&cells) {
            faces[square.side()? as usize] = cell.span;
        }
        let words = die::if_any_word(cells);
        let defined =
            Rc::new(Defined { die: Arc::new(die), span: head, faces, words, viewed: None });
        self.names.complete(name, Meaning::Die(defined.clone()));
        Some(Action::Die(Candidates::Known(self.choose(defined))))
    }

    /// The squares in the rows under a line, if those are sound, and each as it is written.
    pub(super) fn squares(
        &mut self,
        node: &Node<'_>,
        drawing: Drawing,
    ) -> Option<(Arc<Net>, Vec<Written>)> {
        let grid = node.grid();
        if !self.check_grid(node, &grid, drawing)
            || node.broken_lines().any(|line| line.value == Guess::BareRow)
        {
            return None;
        }
        let within =
            if grid.is_joined { Within::JoinedRows(grid.span()) } else { Within::SpacedRows };
        let (mut squares, mut cells) = (Vec::new(), Vec::new());
        for (row, column, cell) in grid.cells().filter(|(.., cell)| cell.text != ".") {
            let written = Written::of_cell(cell, within)?;
            squares.push(Square {
                place: (row, column),
                label: written.label.clone(),
                angle: written.angle.unwrap_or_default(),
                position: None,
            });
            cells.push(written);
        }
        Some((Arc::new(Net::new(grid.rows.len(), grid.width, squares)), cells))
    }

    pub(super) fn without_marks(&mut self, cells: &[Written]) -> Option<()> {
        let is_bare = |cell: &Written| cell.label.is_mark() && !cell.is_quoted;
        let Some(mark) = cells.iter().find(|cell| is_bare(cell)) else { return Some(()) };
        self.findings.error(mark.span, || {
            let message = format!("{} is no label", quote(&mark.label));
            let report =
                Diagnostic::new(Code::BadCell, message, mark.span, "a net has only labels and dots");
            if cells.iter().all(|cell| cell.label == mark.label) {
                return report.help("to ask whether a shape folds, put its rows under an `option` of `maybe which folds`");
            }
            let report = report.help("each square has a label, which is `_` for a blank one, and `.` is no square");
            if cells.len() != 6 {
                return report;
            }
            let quoted = respell(self.source, cells, |cell| is_bare(cell).then(|| cell.in_quotes()));
            report.suggest("a sign is a label in quotes", quoted)
        });
        None
    }
}

/// `sides` is empty unless there are six squares.
fn does_not_fold(head: Span, cells: &[Written], sides: &[Option<Side>]) -> Diagnostic {
    let fault = |message: String, note: String| Diagnostic::new(Code::BadNet, message, head, note);
    if sides.is_empty() {
        let diagnostic = fault(
            format!("a net has six squares, and this one has {}", cells.len()),
            match cells.len() {
                few @ ..6 => format!("{} too few", count(6 - few, "square")),
                many => format!("{} too many", count(many - 6, "square")),
            },
        );
        let numbered =
            cells.iter().zip(1..).skip(if cells.len() > 6 { 6 } else { 0 }).take(MOST_LABELLED);
        return numbered.fold(
            diagnostic.help("each label is a square, and `.` is none"),
            |diagnostic, (cell, number)| diagnostic.related(cell.span, format!("square {number}")),
        );
    }
    let placed = || cells.iter().zip(sides);
    if sides.contains(&None) {
        let diagnostic =
            fault("the squares of this net are not all joined".into(), "it falls apart".into())
                .help("squares are joined edge to edge; a corner is not enough");
        let apart = placed().filter(|(_, side)| side.is_none());
        return apart.fold(diagnostic, |diagnostic, (cell, _)| {
            diagnostic.related(cell.span, format!("not joined to {}", quote(&cells[0].label)))
        });
    }
    let open = Sides::matching(|side| !sides.contains(&Some(side)));
    let stay = if open.only().is_some() { "face stays" } else { "faces stay" };
    let diagnostic = fault(
        "this net does not fold into a die".into(),
        format!("the {} {stay} open", list(open.iter().map(Side::name), "and")),
    )
    .help(format!(
        "with {} on top, squares collide; move one of each pair to another edge",
        quote(&cells[0].label)
    ));
    let colliding =
        placed().filter(|(_, side)| sides.iter().filter(|other| other == side).count() > 1);
    colliding.fold(diagnostic, |diagnostic, (cell, side)| {
        diagnostic
            .related(cell.span, format!("this folds onto the {} face", side.map_or("", Side::name)))
    })
}
