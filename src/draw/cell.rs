//! Where a board's cell is on the page, and what it shows.

use super::face;
use super::svg::{Figure, PAGE_INK, Point};
use super::text::Fitted;
use crate::model::paint::{self, PLAIN};
use crate::model::{Board, Label, Value};

pub const CELL: f64 = 56.0;

pub fn centre(board: &Board, cell: usize) -> Point {
    let (row, column) = board.place(cell);
    ((column as f64 - 0.5) * CELL, (row as f64 - 0.5) * CELL)
}

pub fn label(board: &Board, cell: usize) -> Option<Fitted> {
    let value =
        Some(board.cell(cell)).filter(|&value| value != Value::EMPTY && !board.is_wall(value));
    Some(fitted(&board.label(value?)))
}

fn fitted(label: &Label) -> Fitted {
    Fitted::new(&label.to_string(), (CELL - 12.0, CELL - 28.0), 23.0)
}

/// A cell's label, as [`face::emblem`] gives that of a face, and at the same scale.
pub fn emblem(label: &Label) -> String {
    let mut figure = Figure::default();
    fitted(label).draw(&mut figure, (0.0, 0.0), PAGE_INK);
    figure.scaled(face::SIZE / CELL).elements()
}

pub fn paint(board: &Board, cell: usize) -> paint::Paint {
    paint::of(&board.label(board.cell(cell))).unwrap_or(PLAIN)
}
