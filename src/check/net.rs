//! A die that is drawn as a net.

use std::rc::Rc;
use std::sync::Arc;

use super::{Checker, Current, Defined, Meaning, die};
use crate::diagnostic::wording::{count, list};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Side, Sides};
use crate::model::{Action, Die, Label, Net, Square, fold, is_symbol};
use crate::source::{Span, quote};
use crate::syntax::ast::{Guess, Name, Node};
use crate::syntax::grid::{self, Cell};

/// How many squares a report labels.
const MOST_LABELLED: usize = 8;

impl Checker<'_> {
    pub(super) fn net(&mut self, node: &Node<'_>, name: Name<'_>) -> Option<Action> {
        self.current = Current::Broken;
        let head = node.head.span;
        let key = self.define(name, Meaning::BrokenDie)?;
        let grid = node.grid();
        let has_bars = node.broken_lines().all(|line| line.value != Guess::BareRow);
        if !self.check_grid(node, &grid) || !has_bars {
            return None;
        }
        if grid.rows.is_empty() {
            self.findings.error(head, || die::missing_sides(head, &[], Sides::NONE));
            return None;
        }
        let squares: Vec<_> = grid.cells().filter(|(.., cell)| cell.text != ".").collect();
        let is_mark = |text: &str| {
            !is_symbol(text) && !text.contains(|c: char| c == '_' || !c.is_ascii_punctuation())
        };
        if let Some(&(.., mark)) = squares.iter().find(|(.., cell)| is_mark(cell.text)) {
            self.findings.error(mark.span, || {
                Diagnostic::new(
                    Code::BadCell,
                    format!("{} is no label", quote(mark.text)),
                    mark.span,
                    "a net has only labels and dots",
                )
                .help("each square has a label, which is `_` for a blank one, and `.` is no square")
            });
            return None;
        }
        let cells: Vec<Cell<'_>> = squares.iter().map(|&(.., cell)| cell).collect();
        let places: Vec<_> = squares.iter().map(|&(row, column, _)| (row, column)).collect();
        let sides = if cells.len() == 6 { fold(&places) } else { Vec::new() };
        if sides.iter().flatten().copied().collect::<Sides>() != Sides::ALL {
            self.findings.error(head, || does_not_fold(head, &cells, &sides));
            return None;
        }
        let mut labels = Side::ALL.map(|_| Label::Number(0));
        let mut faces = [head; 6];
        let mut net = Net { rows: grid.rows.len(), columns: grid.width, squares: Vec::new() };
        for ((row, column, cell), side) in squares.into_iter().zip(sides.into_iter().flatten()) {
            let label = grid::label(cell.text)?;
            (labels[side as usize], faces[side as usize]) = (label.clone(), cell.span);
            net.squares.push(Square { row, column, label, side });
        }
        let die = Arc::new(Die { name: Some(key), labels });
        let defined = Rc::new(Defined { die, span: head, faces, viewed: None });
        self.names.complete(name, Meaning::Die(defined.clone()));
        Some(Action::Net(self.choose(defined), Arc::new(net)))
    }
}

/// `sides` is empty unless there are six squares.
fn does_not_fold(head: Span, cells: &[Cell<'_>], sides: &[Option<Side>]) -> Diagnostic {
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
            diagnostic.related(cell.span, format!("not joined to {}", quote(cells[0].text)))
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
        quote(cells[0].text)
    ));
    let colliding =
        placed().filter(|(_, side)| sides.iter().filter(|other| other == side).count() > 1);
    colliding.fold(diagnostic, |diagnostic, (cell, side)| {
        diagnostic
            .related(cell.span, format!("this folds onto the {} face", side.map_or("", Side::name)))
    })
}
