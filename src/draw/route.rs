//! A route on a board: an arrow for each roll, and in each cell the numbers of the rolls that reach it.
//!
//! Rolls that go the same way between the same cells share an arrow, so a route of any length makes a small picture.

use std::collections::{BTreeMap, BTreeSet};

use super::cell::{self, CELL};
use super::svg::{self, Figure, PAPER, Point};
use super::text::Fitted;
use crate::geometry::Direction;
use crate::model::Board;

const COLOUR: &str = "#b3122b";
/// Where a cell's numbers go, from its centre. The arrows leave the corners free.
const CORNERS: [Point; 4] = [(-17.0, -19.0), (17.0, -19.0), (-17.0, 19.0), (17.0, 19.0)];
/// How far an arrow keeps to its right when another comes the opposite way.
const LANE: f64 = 4.5;

/// The cells that the rolls lead through, from the start.
fn path(board: &Board, rolls: &[Direction]) -> Vec<usize> {
    let mut rolls = rolls.iter();
    std::iter::successors(Some(board.start), |&at| board.neighbour(at, *rolls.next()?)).collect()
}

pub fn draw(figure: &mut Figure, board: &Board, rolls: &[Direction]) {
    let path = path(board, rolls);
    if let [_, .., end] = path[..] {
        let (x, y) = cell::centre(board, end);
        figure.place((x - CELL / 2.0, y - CELL / 2.0), &end_in(ink(board, end)));
    }
    let arrows: BTreeSet<_> = path.windows(2).map(|pair| (pair[0], pair[1])).collect();
    for &(from, to) in &arrows {
        arrow(figure, board, (from, to), arrows.contains(&(to, from)));
    }
    number(figure, board, &path);
}

fn number(figure: &mut Figure, board: &Board, path: &[usize]) {
    let mut visits = BTreeMap::<usize, Vec<usize>>::new();
    for (number, &cell) in path.iter().enumerate().skip(1) {
        visits.entry(cell).or_default().push(number);
    }
    for (&cell, numbers) in &visits {
        let (x, y) = cell::centre(board, cell);
        for (index, (number, corner)) in numbers.iter().zip(CORNERS).enumerate() {
            let is_cut = index + 1 == CORNERS.len() && numbers.len() > CORNERS.len();
            let text = if is_cut { "…".to_owned() } else { number.to_string() };
            let centre = (x + corner.0, y + corner.1);
            let fitted = Fitted::new(&text, (21.0, 18.0), 15.0);
            if cell == board.start {
                // The number interrupts the start's outline.
                let (width, height) = fitted.extent();
                let origin = (centre.0 - width / 2.0 - 1.0, centre.1 - height / 2.0);
                let surface = svg::fill(cell::paint(board, cell).surface);
                figure.rectangle(origin, (width + 2.0, height), &surface);
            }
            fitted.draw(figure, centre, ink(board, cell));
        }
    }
}

/// The mark of the last cell.
pub fn end() -> Figure {
    end_in(COLOUR)
}

fn end_in(ink: &str) -> Figure {
    let mut figure = Figure::new(CELL, CELL);
    figure.circle((CELL / 2.0, CELL / 2.0), 15.5, &svg::outline("none", ink, 2.5));
    figure
}

fn ink(board: &Board, cell: usize) -> &'static str {
    let paint = cell::paint(board, cell);
    if paint.surface == PAPER { COLOUR } else { paint.ink }
}

fn arrow(figure: &mut Figure, board: &Board, (from, to): (usize, usize), has_opposite: bool) {
    let start = cell::centre(board, from);
    let finish = cell::centre(board, to);
    let ahead = ((finish.0 - start.0) / CELL, (finish.1 - start.1) / CELL);
    // An arrow stops short of a label.
    let clearance = |cell| {
        let (width, height) = cell::label(board, cell).map_or((0.0, 0.0), |label| label.extent());
        ((width * ahead.0.abs() + height * ahead.1.abs()) / 2.0 + 2.0).clamp(5.0, 22.0)
    };
    let (tail, tip) = (clearance(from), CELL - clearance(to));
    let (neck, lane, wing) =
        if has_opposite { (tip - 9.0, LANE, 5.0) } else { (tip - 11.0, 0.0, 6.5) };
    let half = [(tail, 1.7), (neck, 1.7), (neck, wing)];
    let other_half = half.iter().rev().map(|&(along, aside)| (along, -aside));
    let outline = half.into_iter().chain([(tip, 0.0)]).chain(other_half).map(|(along, aside)| {
        let aside = aside + lane;
        (start.0 + ahead.0 * along - ahead.1 * aside, start.1 + ahead.1 * along + ahead.0 * aside)
    });
    let outline: Vec<_> = outline.collect();
    // The white rim sets it off from grid lines and painted cells.
    figure.polygon(&outline, &svg::outline(PAPER, PAPER, 2.0));
    figure.polygon(&outline, &svg::fill(COLOUR));
}
