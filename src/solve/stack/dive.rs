//! The short way to the first way: each die in turn lies the first way that the others still allow.
//!
//! It counts nothing, so the width of a stack costs it nothing. But it may meet the same dead end again and again. It then
//! gives up, and leaves the question to a sweep.

use std::sync::Arc;

use super::faces::{self, Placement};
use super::puzzle::{Open, Puzzle};
use crate::solve::Unsolved;
use crate::solve::meter::Meter;

/// It gives up once it has taken back this many changes.
pub const PATIENCE: usize = 200_000;

pub enum Dived {
    Way(Arc<[Placement]>),
    NoWay,
    GivenUp,
}

pub fn first_way(
    puzzle: &Puzzle,
    mut open: Open,
    patience: usize,
    meter: &mut Meter<'_>,
) -> Result<Dived, Unsolved> {
    // For each die so far: how it lies, and how long the history was before that.
    let mut choices: Vec<(usize, usize)> = Vec::new();
    let (mut untried, mut taken_back) = (0, 0);
    while choices.len() < puzzle.dice.len() {
        let die = choices.len();
        let next = puzzle.kind(die).lies_within(open.faces[die]).find(|&(at, _)| at >= untried);
        if let Some((at, lie)) = next {
            meter.memory.push(&mut choices, (at, open.history.len()))?;
            open.rule_out(die, !lie, meter)?;
            if puzzle.pass_on(&mut open, meter)? {
                untried = 0;
                continue;
            }
        }
        let Some((at, changes)) = choices.pop() else { return Ok(Dived::NoWay) };
        taken_back += 1 + open.history.len() - changes;
        if taken_back > patience {
            return Ok(Dived::GivenUp);
        }
        open.go_back(changes);
        untried = at + 1;
    }
    Ok(Dived::Way(open.faces.into_iter().map(faces::placement).collect()))
}
