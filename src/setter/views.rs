//! What is opposite, from two to four pictures?

use std::sync::LazyLock;

use super::{Draft, Level, dice};
use crate::geometry::{Positions, Rotation, Side};
use crate::model::{Die, Face, Label, ViewedDie};
use crate::random::Random;
use crate::wording::spaced;

/// Three labels by their indices, as a picture shows them.
type View = [usize; 3];

/// What is so of the 30 dice with the labels 0 to 5. Each number is a set of those dice, as bits.
struct Tables {
    /// By view.
    showing: [[[u32; 6]; 6]; 6],
    opposite: [[u32; 6]; 6],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables { showing: Default::default(), opposite: Default::default() };
    let all = ViewedDie::new("".into(), [0, 1, 2, 3, 4, 5].map(Label::Number), false);
    for (bit, die) in all.arrangements.iter().enumerate() {
        for position in Positions::ALL.iter() {
            let on = |side| usize::from(die.label(position, side).digit().unwrap_or(0));
            tables.showing[on(Side::Top)][on(Side::South)][on(Side::East)] |= 1 << bit;
            tables.opposite[on(Side::Top)][on(Side::Bottom)] |= 1 << bit;
        }
    }
    tables
});

pub fn draft(random: &mut Random, level: Level) -> Option<Draft> {
    let number = *random.pick(level.of([&[2][..], &[2, 3, 3, 3, 4], &[2, 3, 3, 4]]));
    // A label's index is its side as the die is written.
    let positions = dice::positions(random);
    let views: Vec<View> = positions[..number]
        .iter()
        .map(|position| dice::CORNER.map(|side| position.origin(side) as usize))
        .collect();
    let side = *random.pick(&Side::ALL);
    let asked = side as usize;
    let without = |index| [&views[..index], &views[index + 1..]].concat();
    let is_sound = decides(&views, asked, true)
        && (0..number).all(|index| !decides(&without(index), asked, true));
    // Where two pictures share two faces, their third faces are opposite.
    let is_read_off =
        number == 2 && views[0].iter().filter(|label| views[1].contains(label)).count() == 2;
    let needs_hand = !decides(&views, asked, false);
    let is_seen = views.iter().any(|view| view.contains(&asked));
    if !(is_sound
        && is_seen
        && level.of([is_read_off && !needs_hand, !is_read_off && !needs_hand, needs_hand]))
    {
        return None;
    }
    let labels = *random.pick(&[dice::SYMBOLS, "ABCDEFGK"]);
    let die: Die = dice::any(random, labels);
    let seen: String = positions[..number]
        .iter()
        .map(|&position| format!("seen {}\n", spaced(dice::view(&die, position))))
        .collect();
    let [label, answer] = [side, side.opposite()].map(|side| die.label(Rotation::IDENTITY, side));
    Some(Draft {
        text: ("ask-opposite", Some(label.clone())),
        statements: format!(
            "{}{seen}{} B?\n",
            dice::any_with_labels(&die),
            Face::upright(Side::Top, label)
        ),
        checks: format!("expect {}\n", Face::upright(Side::Bottom, answer)),
    })
}

/// Whether the views decide what is opposite a label. Without their hand, they say only which faces are neighbours.
fn decides(views: &[View], asked: usize, with_hand: bool) -> bool {
    let showing = |&[top, front, right]: &View| {
        let mirrored = if with_hand { 0 } else { TABLES.showing[top][right][front] };
        TABLES.showing[top][front][right] | mirrored
    };
    let left = views.iter().map(showing).fold((1 << 30) - 1, |left, dice| left & dice);
    TABLES.opposite[asked].iter().any(|dice| left & !dice == 0)
}
