//! The steps that a teacher would give for an answer: as few as decide it.

mod chain;
mod faces;
mod opposite;
mod rolls;
mod stack;

pub use faces::opposite as for_opposite;
pub use stack::of as for_stack;

use super::{Problem, Step};
use crate::eval::Answer;
use crate::geometry::Rotation;
use crate::model::Reply;

/// `position` is how the current die lies.
pub fn of(problem: &Problem, answer: &Answer, position: Rotation) -> Vec<Step> {
    let steps = match (problem, answer, answer.reply()) {
        (Problem::Faces { dice, given, .. }, _, Some(Reply::Faces(answers)))
            if answers.len() == 1 =>
        {
            faces::asked(dice, given, &answers[0])
        }
        (Problem::Path { start, .. }, ..) => rolls::path(start),
        (Problem::Which(which), ..) => Some(faces::options(which)),
        (Problem::Compare(dice), ..) => faces::compared(dice),
        (Problem::Board { walk, .. }, Answer::BoardOutcome(run, outcome), _) => {
            rolls::route(run, position, outcome, walk)
        }
        (Problem::Dance(dance), ..) => Some(rolls::dance(dance)),
        (_, Answer::Stack(outcome), _) => stack::of(outcome),
        _ => None,
    };
    steps.unwrap_or(vec![Step::Search])
}

/// Adds the steps that are not there yet.
fn add(steps: &mut Vec<Step>, more: impl IntoIterator<Item = Step>) {
    for step in more {
        if !steps.contains(&step) {
            steps.push(step);
        }
    }
}
