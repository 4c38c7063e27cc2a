//! The order in which a sweep takes the dice: one that leaves few faces waiting, however the stack is written.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::puzzle::Puzzle;
use crate::model::stack::Place;
use crate::solve::Unsolved;
use crate::solve::meter::Meter;

/// About how many times the states grow with each face that waits.
const GROWTH: f64 = 4.0;
/// A kind whose arrangement must be remembered counts as this many faces.
const FACES_FOR_A_KIND: i32 = 2;
const AXES: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const WORK_TO_PLACE_A_DIE: u64 = 10;

pub fn best(puzzle: &Puzzle, meter: &mut Meter<'_>) -> Result<Vec<usize>, Unsolved> {
    let dice = &puzzle.dice;
    let sorted_by = |key: &dyn Fn(usize) -> [usize; 3]| {
        let mut order = Vec::from_iter(0..dice.len());
        order.sort_by_key(|&die| key(die));
        order
    };
    let mut best = Vec::from_iter(0..dice.len());
    let mut least = cost(puzzle, &best);
    if least <= GROWTH * GROWTH * dice.len() as f64 {
        return Ok(best);
    }
    let mut consider = |order: Vec<usize>| {
        let cost = cost(puzzle, &order);
        if cost < least {
            (least, best) = (cost, order);
        }
        meter.count(0, WORK_TO_PLACE_A_DIE * dice.len() as u64)
    };
    consider(sorted_by(&|die| [dice[die].kind; 3]))?;
    for axes in AXES {
        let by_slices = sorted_by(&|die| {
            let Place { row, column, level } = dice[die].place;
            axes.map(|axis| [row, column, level][axis])
        });
        let by_arms = closing_first(puzzle, &by_slices);
        consider(by_slices)?;
        consider(by_arms)?;
    }
    Ok(best)
}

/// About how many states a sweep would meet.
fn cost(puzzle: &Puzzle, order: &[usize]) -> f64 {
    let mut last_of_kind = vec![0; puzzle.kinds.len()];
    order.iter().for_each(|&die| last_of_kind[puzzle.dice[die].kind] = die);
    let (mut is_placed, mut is_met) = (vec![false; order.len()], vec![false; puzzle.kinds.len()]);
    let (mut waiting, mut cost) = (0, 0.0);
    for &die in order {
        waiting += opened(puzzle, die, &is_placed);
        is_placed[die] = true;
        let kind = puzzle.dice[die].kind;
        if puzzle.kinds[kind].is_undecided {
            let is_first = !std::mem::replace(&mut is_met[kind], true);
            waiting +=
                FACES_FOR_A_KIND * (i32::from(is_first) - i32::from(last_of_kind[kind] == die));
        }
        cost += GROWTH.powi(waiting);
    }
    cost
}

/// How many more faces wait once a die is placed.
fn opened(puzzle: &Puzzle, die: usize, is_placed: &[bool]) -> i32 {
    puzzle.touching(die).map(|(_, other)| if is_placed[other] { -1 } else { 1 }).sum()
}

/// Always takes the neighbour that leaves the fewest faces waiting, and so follows arms and bends. `ranked` breaks ties.
fn closing_first(puzzle: &Puzzle, ranked: &[usize]) -> Vec<usize> {
    let mut ranks = vec![0; ranked.len()];
    ranked.iter().enumerate().for_each(|(rank, &die)| ranks[die] = rank);
    let (mut order, mut is_placed) = (Vec::new(), vec![false; ranked.len()]);
    for start in 0..ranked.len() {
        let mut reached = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((_, rank))) = reached.pop() {
            let die = ranked[rank];
            if !std::mem::replace(&mut is_placed[die], true) {
                order.push(die);
                let next = |(_, other)| Reverse((opened(puzzle, other, &is_placed), ranks[other]));
                reached.extend(puzzle.touching(die).filter(|&(_, it)| !is_placed[it]).map(next));
            }
        }
    }
    order
}
