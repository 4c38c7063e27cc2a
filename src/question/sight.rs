//! What the picture of a stack shows, and how a pupil tells its dice apart.

use std::collections::HashSet;

use crate::geometry::{ALONG, AWAY, DOWN, Side, Sides};
use crate::model::Stack;
use crate::model::stack::Place;

/// How the numbers of a stack's dice run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Up,
    Across,
    Forward,
}

impl Numbering {
    /// With none, the dice are not in one line, and a plan must show their numbers.
    pub fn of(stack: &Stack) -> Option<Self> {
        let first = stack.dice.first()?.place;
        let varies = |along: fn(Place) -> usize| {
            stack.dice.iter().any(|die| along(die.place) != along(first))
        };
        match (varies(|place| place.row), varies(|place| place.column), varies(|place| place.level))
        {
            (false, false, _) => Some(Self::Up),
            (false, true, false) => Some(Self::Across),
            (true, false, false) => Some(Self::Forward),
            _ => None,
        }
    }
}

/// For each die, the sides whose labels the picture shows whole.
pub fn in_sight(stack: &Stack) -> Vec<Sides> {
    // East, south and up: the line to the eye is the one that the page shows as a point.
    let eye = [AWAY.0, ALONG.0, (AWAY.0 * ALONG.1 - ALONG.0 * AWAY.1) / DOWN.1]
        .map(|part| part / ALONG.0);
    let cell = |place: Place| [place.column, place.row, place.level];
    let filled: HashSet<[usize; 3]> = stack.dice.iter().map(|die| cell(die.place)).collect();
    let rows = filled.iter().map(|[_, row, _]| row + 1).max().unwrap_or(0);
    let is_clear = |start: [f64; 3]| {
        let along = |step| {
            std::array::from_fn(|axis| (start[axis] + eye[axis] * step as f64 / 10.0) as usize)
        };
        (1..)
            .map(along)
            .take_while(|[_, row, _]: &[usize; 3]| *row < rows)
            .all(|cell| !filled.contains(&cell))
    };
    let shows = |place: Place, axis: usize| {
        [(0.2, 0.2), (0.2, 0.8), (0.8, 0.2), (0.8, 0.8)].into_iter().all(|(one, other)| {
            let mut point = cell(place).map(|steps| steps as f64);
            point[axis] += 1.0;
            point[(axis + 1) % 3] += one;
            point[(axis + 2) % 3] += other;
            is_clear(point)
        })
    };
    let sides = |place| {
        [Side::East, Side::South, Side::Top]
            .into_iter()
            .zip(0..)
            .filter(|&(_, axis)| shows(place, axis))
            .map(|(side, _)| side)
            .collect()
    };
    stack.dice.iter().map(|die| sides(die.place)).collect()
}
