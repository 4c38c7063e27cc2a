//! Queries, claims and `maybe`. A face that the statement does not give stays blank.

use super::face::Mark;
use super::svg::{self, Figure};
use super::{Style, die};
use crate::eval::Answer;
use crate::model::{Maybe, Query};

/// A `maybe` with more answers than this keeps its question marks.
const CUBE_LIMIT: usize = 8;

pub fn query(query: &Query, answer: Option<&Answer>, style: Style) -> Figure {
    let mut marks = die::Marks::default();
    for side in query.asked() {
        marks[side as usize] = match answer {
            Some(Answer::Query(_, position)) => Mark::Answer(query.die.label(*position, side)),
            _ => Mark::Asked,
        };
    }
    if let Some(position) = query.position {
        for slot in query.slots.iter().filter(|slot| !slot.is_asked) {
            marks[slot.side as usize] = Mark::Given(query.die.label(position, slot.side));
        }
    }
    die::showing(&marks, style)
}

/// With its answers, it is a cube for each.
pub fn maybe(maybe: &Maybe, answer: Option<&Answer>, style: Style) -> Figure {
    let mut marks = die::given(maybe.given());
    let asked = maybe.asked();
    match answer {
        Some(Answer::Maybe(_, answers)) if (1..=CUBE_LIMIT).contains(&answers.len()) => {
            let cubes = answers.iter().map(|labels| {
                for (&side, label) in asked.iter().zip(labels) {
                    marks[side as usize] = Mark::Answer(label);
                }
                die::showing(&marks, style)
            });
            svg::rows(&cubes.collect::<Vec<_>>(), 16.0)
        }
        _ => {
            asked.iter().for_each(|&side| marks[side as usize] = Mark::Asked);
            die::showing(&marks, style)
        }
    }
}
