//! Which shape folds, or does not?

use super::same::Part;
use super::shapes::{self, Shape};
use super::{Aim, Draft, Level};
use crate::model::which::letter;
use crate::model::{Net, Square};
use crate::random::Random;

pub fn draft(random: &mut Random, level: Level, mut aim: Aim) -> Option<Draft> {
    let is_negated = aim.below(2) == 1;
    // A shape that lacks four in a row must be folded square by square, which is a step of the working.
    let lacking = aim.pick(level.of([&[0, 1][..], &[2], &[3, 3, 3, 4]]));
    let right = aim.below(4);
    let mut options: Vec<&Shape> = Vec::new();
    for index in 0..4 {
        // All fill a box of one size, so that none stands out.
        options.push(shapes::other(random, &options, |shape| {
            shape.net.rows > 2
                && shape.folds == ((index == right) != is_negated)
                && shape.has_four_in_a_row == (index >= lacking)
        })?);
    }
    let tips = Vec::from_iter(options.iter().map(|shape| tips(&shape.net)));
    if !aim.ranks(random, &tips, right) {
        return None;
    }
    let order = random.shuffled([0, 1, 2, 3]);
    let rows = order.map(|index| shapes::rows(&options[index].net, |_| "#".to_owned()));
    let (text, head) = if is_negated {
        ("ask-does-not-fold", "which does not fold")
    } else {
        ("ask-folds", "which folds")
    };
    Some(Draft {
        text: (text, None),
        statements: format!(
            "{head}\noption\n{}expect {}\n",
            rows.join("option\n"),
            letter(order.iter().position(|&index| index == right)?)
        ),
        essence: Part::set(options.iter().map(|shape| Part::Apart(shape.essence))).essence(),
    })
}

/// How many squares touch only one other. Shapes that fold tend to have more.
fn tips(net: &Net) -> usize {
    let touched = |one: &Square| net.squares.iter().filter(|it| shapes::touch(one, it)).count();
    net.squares.iter().filter(|square| touched(square) == 1).count()
}
