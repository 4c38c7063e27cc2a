//! Rolls as a path of cells, with an arrow from each to the next.

use std::collections::HashSet;

use super::board;
use super::cell::CELL;
use super::note::Note;
use super::svg::{self, Figure, INK, PAPER, Point};
use crate::geometry::Direction;
use crate::words::{Words, say};

const ARROWS_IN_A_ROW: usize = 17;

/// Where a path would cross itself, its order could not be read. It is then a plain row of arrows.
pub fn path(rolls: &[Direction], words: &Words) -> Figure {
    let mut places = vec![(rolls.len(), rolls.len())];
    for roll in rolls {
        places.extend(places.last().and_then(|&place| roll.from(place)));
    }
    if places.iter().collect::<HashSet<_>>().len() < places.len() {
        return in_rows(rolls, words);
    }
    let top = places.iter().map(|place| place.0).min().unwrap_or(0);
    let left = places.iter().map(|place| place.1).min().unwrap_or(0);
    let origins: Vec<Point> = places
        .iter()
        .map(|(row, column)| ((column - left) as f64 * CELL, (row - top) as f64 * CELL))
        .collect();
    let mut figure = Figure::default();
    for &(x, y) in &origins {
        figure.rectangle((x, y), (CELL, CELL), &svg::outline(PAPER, INK, 1.5));
        (figure.width, figure.height) = (figure.width.max(x + CELL), figure.height.max(y + CELL));
    }
    figure.place(origins[0], &board::start(INK));
    for (pair, &roll) in origins.windows(2).zip(rolls) {
        arrow(
            &mut figure,
            ((pair[0].0 + pair[1].0 + CELL) / 2.0, (pair[0].1 + pair[1].1 + CELL) / 2.0),
            roll,
        );
    }
    described(figure, rolls, words).with_notes([Note::Start])
}

pub fn in_rows(rolls: &[Direction], words: &Words) -> Figure {
    let rows = rolls.len().div_ceil(ARROWS_IN_A_ROW);
    let mut figure = Figure::new(
        rolls.len().min(ARROWS_IN_A_ROW) as f64 * CELL,
        rows as f64 * (CELL + 12.0) - 12.0,
    );
    for (index, &roll) in rolls.iter().enumerate() {
        let (x, y) = (
            (index % ARROWS_IN_A_ROW) as f64 * CELL,
            (index / ARROWS_IN_A_ROW) as f64 * (CELL + 12.0),
        );
        figure.rectangle((x, y), (CELL, CELL), &svg::outline(PAPER, INK, 1.5));
        arrow(&mut figure, (x + CELL / 2.0, y + CELL / 2.0), roll);
    }
    described(figure, rolls, words)
}

fn described(figure: Figure, rolls: &[Direction], words: &Words) -> Figure {
    figure.with_notes([Note::FromAbove]).showing(say!(
        words,
        "shows-rolls",
        rolls = words.spaced(rolls)
    ))
}

pub fn arrow(figure: &mut Figure, (x, y): Point, roll: Direction) {
    let (across, down) = [(0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0)][roll as usize];
    let outline = [
        (-19.0, 2.5),
        (5.0, 2.5),
        (5.0, 9.0),
        (21.0, 0.0),
        (5.0, -9.0),
        (5.0, -2.5),
        (-19.0, -2.5),
    ];
    let points = outline.map(|(along, aside)| {
        (x + across * along - down * aside, y + down * along + across * aside)
    });
    figure.polygon(&points, &svg::outline(INK, PAPER, 1.0));
}
