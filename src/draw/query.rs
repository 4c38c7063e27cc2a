//! Queries, claims and `maybe`. A face that the statement does not give stays blank.

use super::die;
use super::pen::Pen;
use super::svg::{self, Figure};
use crate::eval::Answer;
use crate::model::{Maybe, Query};

/// A `maybe` with more answers than this keeps its question marks.
const CUBE_LIMIT: usize = 8;

pub fn query(query: &Query, answer: Option<&Answer>, pen: &Pen) -> Figure {
    let given = query.given();
    let mut asked: Vec<_> = query.asked().collect();
    asked.retain(|&side| given.iter().all(|face| face.side != side));
    let answers = if let Some(Answer::Query(_, position)) = answer {
        query.answers(*position)
    } else {
        Vec::new()
    };
    die::showing(&pen.asking(&[answers, given].concat(), &asked), pen)
}

/// With its answers, it is a cube for each.
pub fn maybe(maybe: &Maybe, answer: Option<&Answer>, pen: &Pen) -> Figure {
    let (given, asked) = (maybe.given(), maybe.asked());
    let cube = |answer: &[_]| die::showing(&pen.asking(&[&given, answer].concat(), &asked), pen);
    match answer {
        Some(Answer::Maybe(_, answers)) if (1..=CUBE_LIMIT).contains(&answers.len()) => {
            svg::rows(&answers.iter().map(|answer| cube(answer)).collect::<Vec<_>>(), 16.0)
        }
        _ => cube(&[]),
    }
}
