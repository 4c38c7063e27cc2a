//! Where a board's cell is on the page, and what it shows.

use super::svg::Point;
use super::text::Fitted;
use crate::model::paint::{self, PLAIN};
use crate::model::{Board, Value};

pub const CELL: f64 = 56.0;

pub fn centre(board: &Board, cell: usize) -> Point {
    let (row, column) = board.place(cell);
    ((column as f64 - 0.5) * CELL, (row as f64 - 0.5) * CELL)
}

pub fn label(board: &Board, cell: usize) -> Option<Fitted> {
    let value =
        Some(board.cell(cell)).filter(|&value| value != Value::EMPTY && !board.is_wall(value));
    Some(Fitted::new(&board.label(value?).to_string(), (CELL - 12.0, CELL - 28.0), 23.0))
}

pub fn paint(board: &Board, cell: usize) -> paint::Paint {
    paint::of(&board.label(board.cell(cell))).unwrap_or(PLAIN)
}
