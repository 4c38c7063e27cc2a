//! Which shape folds, or does not?

use super::shapes::{self, Shapes};
use super::{Draft, Level};
use crate::model::Net;
use crate::model::which::letter;
use crate::random::Random;

const FOURS: [[(usize, usize); 3]; 2] = [[(0, 1), (0, 2), (0, 3)], [(1, 0), (2, 0), (3, 0)]];

pub fn draft(
    random: &mut Random,
    level: Level,
    shapes: &Shapes,
    is_negated: bool,
) -> Option<Draft> {
    let has_four = |shape: &Net| FOURS.iter().any(|four| shapes::contains(shape, four));
    // All fill a box of one size, so that none stands out. With four in a row, it is plain whether a shape folds.
    let suits = |shape: &Net| shape.rows > 2 && level.of([has_four(shape), true, !has_four(shape)]);
    let pool = |folds: bool| shapes.such_that(|shape| shape.folds() == folds && suits(shape));
    let (right_pool, wrong_pool) = (pool(!is_negated), pool(is_negated));
    // The right option is as often the least like the others as the most, or in between.
    let (right, rank) = (random.below(4), random.below(4));
    let options = (0..100).find_map(|_| {
        let options: [&Net; 4] = std::array::from_fn(|index| {
            *random.pick(if index == right { &right_pool } else { &wrong_pool })
        });
        let likeness = options.map(|one| {
            options
                .iter()
                .map(|other| {
                    one.squares.iter().filter(|square| shapes::has(other, square.place)).count()
                })
                .sum::<usize>()
        });
        let mut order = random.shuffled([0, 1, 2, 3]);
        order.sort_by_key(|&index| likeness[index]);
        let all_differ = (1..4).all(|index| !options[..index].contains(&options[index]));
        (all_differ && order[rank] == right).then_some(options)
    })?;
    let options: String = options
        .iter()
        .map(|shape| format!("option\n{}", shapes::rows(shape, |_| "#".to_owned())))
        .collect();
    let (text, head) = if is_negated {
        ("ask-does-not-fold", "which does not fold")
    } else {
        ("ask-folds", "which folds")
    };
    Some(Draft {
        text: (text, None),
        statements: format!("{head}\n{options}"),
        checks: format!("expect {}\n", letter(right)),
    })
}
