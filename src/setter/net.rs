//! Which cube folds from this net, or which net makes this cube?
//!
//! It makes four dice that are nearly alike, each with a view that only it can show. Only then is one drawn to be the
//! question's. So the options say nothing at all about which of them is right.

use super::shapes::{self, Shapes};
use super::{Draft, Level, dice};
use crate::geometry::{Angle, Rotation, Side};
use crate::model::which::letter;
use crate::model::{Die, Face, Net};
use crate::random::Random;
use crate::wording::spaced;

pub fn draft(
    random: &mut Random,
    level: Level,
    shapes: &Shapes,
    has_nets_as_options: bool,
) -> Option<Draft> {
    let variants = variants(random, level);
    let variants = random.shuffled(variants);
    let mut views = Vec::new();
    for (index, die) in variants.iter().enumerate() {
        let others = || variants.iter().enumerate().filter(|&(other, _)| other != index);
        let mut all = dice::positions(random).into_iter().map(|position| dice::view(die, position));
        views.push(all.find(|view| others().all(|(_, other)| is_ruled_out(other, view, level)))?);
    }
    let nets = shapes
        .such_that(|net| net.folds() && net.rows < 4 && (level != Level::One || is_cross(net)));
    // Four nets of five columns would not fit in a line.
    let nets: Vec<_> =
        nets.into_iter().filter(|net| !has_nets_as_options || net.columns == 4).collect();
    let net_of = |random: &mut Random, die| {
        let position = dice::positions(random)[0];
        shapes::unfolded(nets[random.below(nets.len())], die, position)
    };
    let right = random.below(variants.len());
    let (text, statements) = if has_nets_as_options {
        let options: String =
            variants.iter().map(|die| format!("option\n{}", net_of(random, die))).collect();
        let view = if level == Level::Three {
            dice::pointing(&views[right])
        } else {
            spaced(&views[right])
        };
        (
            "ask-net-of-cube",
            format!(
                "{}seen {view}\nwhich is d§\n{options}",
                dice::any_with_labels(&variants[right])
            ),
        )
    } else {
        let options: String =
            views.iter().map(|view| format!("option {}\n", spaced(view))).collect();
        (
            "ask-cube-of-net",
            format!("die d§ =\n{}which is d§\n{options}", net_of(random, &variants[right])),
        )
    };
    Some(Draft { text: (text, None), statements, checks: format!("expect {}\n", letter(right)) })
}

/// Four in a row, with one square above and one below the same middle one.
fn is_cross(net: &Net) -> bool {
    (0..4).all(|column| shapes::has(net, (1, column)))
        && (1..3).any(|column| shapes::has(net, (0, column)) && shapes::has(net, (2, column)))
}

fn variants(random: &mut Random, level: Level) -> [Die; 4] {
    let base = dice::any(random, level.of([dice::NUMBERS, dice::SYMBOLS, dice::POINTING]));
    let swapped = |die: &Die, [one, other]: [Side; 2]| {
        let mut labels = die.labels.clone();
        labels.swap(one as usize, other as usize);
        Die::new(None, labels)
    };
    let mirrored = |die: &Die| swapped(die, [Side::East, Side::West]);
    let two_sides = |random: &mut Random| [(); 2].map(|()| *random.pick(&Side::ALL));
    match level {
        Level::One => [(); 4].map(|()| swapped(&base, two_sides(random))),
        Level::Two => {
            let other = swapped(&base, two_sides(random));
            [mirrored(&base), mirrored(&other), base, other]
        }
        Level::Three => {
            let angles = Side::ALL.map(|_| *random.pick(&Angle::TURNS));
            let second = if random.below(2) == 0 { mirrored(&base) } else { base.clone() };
            [&base, &base, &second, &second].map(|die| {
                let (mut angles, side) = (angles, random.below(6));
                angles[side] = angles[side].seen_from(*random.pick(&Angle::TURNS[1..]));
                die.clone().pointing(angles)
            })
        }
    }
}

/// Whether a die cannot show a view, for a reason of this level: opposite faces; that or a mirror; a mirror or a turn.
fn is_ruled_out(die: &Die, view: &[Face; 3], level: Level) -> bool {
    if !die.fitting(view).is_empty() {
        return false;
    }
    let side_of = |face: &Face| {
        Side::ALL.into_iter().find(|&side| *die.label(Rotation::IDENTITY, side) == face.label)
    };
    let has_opposites = view
        .iter()
        .any(|one| view.iter().any(|other| side_of(one) == side_of(other).map(Side::opposite)));
    level.of([has_opposites, true, !has_opposites])
}
