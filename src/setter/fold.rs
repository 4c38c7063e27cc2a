//! Which shape folds, or does not?

use super::same::Part;
use super::shapes::{self, SHAPES, Shape};
use super::{Aim, Draft, Level};
use crate::model::which::letter;
use crate::random::Random;

pub fn draft(random: &mut Random, level: Level, mut aim: Aim) -> Option<Draft> {
    let is_negated = aim.below(2) == 1;
    // All fill a box of one size, so that none stands out. Of such shapes, the symmetric ones all fold.
    let is_plain = |shape: &Shape| shape.net.rows > 2 && !shape.is_symmetric;
    let is_right = |shape: &Shape| is_plain(shape) && shape.folds != is_negated;
    let is_wrong = |shape: &Shape| is_plain(shape) && shape.folds == is_negated;
    // The right option looks as much as it can like some wrong shape, so its looks tell nothing.
    let model = aim.pick(&Vec::from_iter(SHAPES.iter().filter(|shape| is_wrong(shape))));
    let unlikeness = |shape: &Shape| {
        u8::from(shape.tips != model.tips)
            + u8::from(shape.has_four_in_a_row != model.has_four_in_a_row)
    };
    let least = SHAPES.iter().filter(|shape| is_right(shape)).map(unlikeness).min()?;
    let mut options =
        vec![shapes::other(random, &[], |it| is_right(it) && unlikeness(it) == least)?];
    // Each option more is more to fold.
    while options.len() < level.of([3, 4, 5]) {
        options.push(shapes::other(random, &options, is_wrong)?);
    }
    let right = aim.below(options.len());
    options.swap(0, right);
    let overlap = |shape: &&Shape| {
        let all = options.iter().flat_map(|other| &other.net.squares);
        all.filter(|square| shape.net.has(square.place)).count()
    };
    if !aim.ranks(random, &Vec::from_iter(options.iter().map(overlap)), right) {
        return None;
    }
    let rows = options.iter().map(|shape| shapes::rows(&shape.net, |_| "#".to_owned()));
    let rows = String::from_iter(rows.map(|rows| format!("option\n{rows}")));
    let (text, head) = if is_negated {
        ("ask-does-not-fold", "which does not fold")
    } else {
        ("ask-folds", "which folds")
    };
    Some(Draft {
        text: (text, None),
        statements: format!("{head}\n{rows}expect {}\n", letter(right)),
        essence: Part::set(options.iter().map(|shape| Part::Apart(shape.essence))).essence(),
    })
}
