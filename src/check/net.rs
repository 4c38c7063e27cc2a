//! A die that is drawn as a net.

use std::sync::Arc;

use super::directions::without_open_angles;
use super::grid::Drawing;
use super::problems::die::DieProblem;
use super::problems::net::NetProblem;
use super::problems::{Checked, Fault, Problem};
use super::written::{Within, Written};
use super::{Checker, Defined, Passed, twins};
use crate::model::{Action, Candidates, Net, Square, normal};
use crate::source::Span;
use crate::syntax::ast::{Name, Node, Rows};

impl Checker<'_> {
    pub(super) fn net<'n>(
        &mut self,
        node: &Node<'_>,
        name: Name<'_>,
        rows: &Rows<'n>,
    ) -> Checked<'n, Passed> {
        let head = node.head.span;
        let (net, cells) = self.squares(node, head, rows, Drawing::Net)?;
        if rows.is_empty() {
            return Err(DieProblem::MissingSides(&[]).at(head));
        }
        without_marks(&cells)?;
        without_open_angles(&cells, "a definition")?;
        let points = cells.iter().any(|cell| cell.angle.is_some());
        let Some(die) = net.die(Some(normal(name.text).into()), points) else {
            let sides: Vec<_> = net.squares.iter().map(Square::side).collect();
            let problem = match sides.iter().copied().collect() {
                _ if cells.len() != 6 => NetProblem::NotSixSquares(cells),
                Some(sides) => NetProblem::Collides(cells, sides),
                None => NetProblem::FallsApart(cells, sides),
            };
            return Err(problem.at(head));
        };
        twins::within_die(&cells)?;
        let mut faces = [head; 6];
        for (side, cell) in net.squares.iter().filter_map(Square::side).zip(&cells) {
            faces[side as usize] = cell.span;
        }
        let die = Arc::new(die);
        Ok(Defined::new(die.clone(), head, faces, cells)
            .chosen_by(Action::Die(Candidates::Known(die))))
    }

    /// The squares in the rows under the line at `head`, and each as it is written.
    pub(super) fn squares<'n>(
        &mut self,
        node: &Node<'_>,
        head: Span,
        rows: &Rows<'n>,
        drawing: Drawing,
    ) -> Checked<'n, (Arc<Net>, Vec<Written>)> {
        if node.is_cut_short || !rows.broken.is_empty() {
            return Err(Fault::Reported);
        }
        let grid = self.grid(head, rows, drawing)?;
        let within =
            if grid.is_joined { Within::JoinedRows(grid.span()) } else { Within::SpacedRows };
        let (mut squares, mut cells) = (Vec::new(), Vec::new());
        for (row, column, cell) in grid.cells().filter(|(.., cell)| cell.text != ".") {
            let written = Written::of_cell(cell, within).ok_or(Fault::Reported)?;
            squares.push(Square {
                place: (row, column),
                label: written.label.clone(),
                angle: written.angle.unwrap_or_default(),
                position: None,
            });
            cells.push(written);
        }
        Ok((Arc::new(Net::new(grid.rows.len(), grid.width, squares)), cells))
    }
}

pub fn without_marks(cells: &[Written]) -> Checked<'static> {
    match cells.iter().position(Written::is_bare_mark) {
        Some(index) => Err(NetProblem::Mark(cells.to_vec(), index).at(cells[index].span)),
        None => Ok(()),
    }
}
