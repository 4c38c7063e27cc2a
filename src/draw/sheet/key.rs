//! What the key says of each answer.

use super::page::{Picture, Shown};
use super::words;
use crate::draw::{board, route, stack};
use crate::eval::Answer;
use crate::model::stack::Task;

pub fn of(answer: &Answer) -> Shown {
    let no_route =
        if matches!(answer, Answer::Dance(..)) { words::NEVER_STOPS } else { words::NO_WAY };
    let mut shown = Shown {
        answer: answer.reply().map(|reply| words::reply(&reply, no_route)),
        ..Shown::default()
    };
    match answer {
        Answer::Which(which) => {
            // Where the question asks what cannot be, the reason is that of the right option.
            let is_told = |&index: &usize| !which.choices[index].is_possible || which.is_negated;
            shown.sentences = (0..which.choices.len())
                .filter(is_told)
                .map(|index| which.explanation(index) + ".")
                .collect();
        }
        Answer::BoardOutcome(run, outcome) if !outcome.route.rolls.is_empty() => {
            let mut grid = board::cells(&run.board);
            route::draw(&mut grid, &run.board, &outcome.route.rolls);
            shown.own.push(Picture::plain(grid));
        }
        Answer::Stack(outcome) if outcome.run.task == Task::Solve => {
            let run = &outcome.run;
            let die = |(index, look)| {
                format!(
                    "On {}: {}.",
                    stack::die_in_words(&run.stack, index),
                    words::faces(&run.stack.faces(look))
                )
            };
            shown.sentences = outcome.way().iter().enumerate().map(die).collect();
        }
        Answer::Die(_)
        | Answer::Query(..)
        | Answer::Compare(..)
        | Answer::Dance(..)
        | Answer::Maybe(..)
        | Answer::DiceLeft(_)
        | Answer::BoardOutcome(..)
        | Answer::Stack(_) => {}
    }
    shown
}
