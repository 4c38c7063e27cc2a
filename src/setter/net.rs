//! Which cube folds from this net, or which net makes this cube?
//!
//! It makes four dice that are nearly alike, each with a view that only it can show. Only then is one drawn to be the
//! question's. So the options say nothing at all about which of them is right.

use super::same::Part;
use super::shapes::{self, Shape};
use super::{Aim, Draft, Level, dice};
use crate::geometry::{Angle, Side};
use crate::model::which::letter;
use crate::model::{Die, Face, Net, Square};
use crate::random::Random;
use crate::wording::spaced;

/// So many ways to unfold the dice are tried, for one in which [`closeness`] gives nothing away.
const UNFOLDINGS: usize = 200;

pub fn draft(random: &mut Random, level: Level, mut aim: Aim) -> Option<Draft> {
    let has_nets_as_options = aim.below(2) == 1;
    let variants = variants(random, level);
    let variants = random.shuffled(variants);
    let mut views = Vec::new();
    for (index, die) in variants.iter().enumerate() {
        let others = || variants.iter().enumerate().filter(|&(other, _)| other != index);
        let mut all = dice::positions(random).into_iter().map(|position| dice::view(die, position));
        views.push(all.find(|view| others().all(|(_, other)| is_ruled_out(other, view, level)))?);
    }
    let right = random.below(variants.len());
    // Each option holds a view against a net. One of the two is the question's own.
    let pairs = (0..UNFOLDINGS).find_map(|_| {
        let pairs: Vec<(Net, &[Face; 3])> = if has_nets_as_options {
            let nets = nets(random, level, &variants)?;
            nets.into_iter().map(|net| (net, &views[right])).collect()
        } else {
            let net = nets(random, level, &variants[right..=right])?.pop()?;
            views.iter().map(|view| (net.clone(), view)).collect()
        };
        let measures = pairs.iter().map(|(net, view)| closeness(net, view));
        let ((joins, neighbours), mut aim): ((Vec<_>, Vec<_>), _) = (measures.unzip(), aim);
        (aim.ranks(random, &joins, right) && aim.ranks(random, &neighbours, right)).then_some(pairs)
    })?;
    let points = variants[right].points();
    let rows = |net: &Net| {
        shapes::rows(
            net,
            |Square { label, angle, .. }| {
                if points { format!("{label}@{angle}") } else { label.to_string() }
            },
        )
    };
    let (text, given, options): (_, _, String) = if has_nets_as_options {
        let view = if points { dice::pointing(&views[right]) } else { spaced(&views[right]) };
        (
            "ask-net-of-cube",
            format!("{}seen {view}\n", dice::any_with_labels(&variants[right])),
            pairs.iter().map(|(net, _)| format!("option\n{}", rows(net))).collect(),
        )
    } else {
        (
            "ask-cube-of-net",
            format!("die d§ =\n{}", rows(&pairs[right].0)),
            views.iter().map(|view| format!("option {}\n", spaced(view))).collect(),
        )
    };
    let parts = pairs.iter().enumerate().map(|(index, (net, view))| {
        let role = Part::Number(i64::from(index == right) + 2 * i64::from(has_nets_as_options));
        Part::set([role, Part::Apart(described(net, view, points).essence())])
    });
    Some(Draft {
        text: (text, None),
        statements: format!("{given}which is d§\n{options}expect {}\n", letter(right)),
        essence: Part::set(parts).essence(),
    })
}

/// Each die in a shape of its own.
fn nets(random: &mut Random, level: Level, dice: &[Die]) -> Option<Vec<Net>> {
    // Four nets of five columns would not fit in a line.
    let widest = if dice.len() > 1 { 4 } else { 5 };
    let suits = |shape: &Shape| {
        shape.folds
            && (4..=widest).contains(&shape.net.columns)
            && (level != Level::One || shape.has_four_in_a_row)
    };
    let (mut taken, mut nets) = (Vec::new(), Vec::new());
    for die in dice {
        let shape = shapes::other(random, &taken, suits)?;
        taken.push(shape);
        nets.push(shapes::unfolded(&shape.net, die, dice::positions(random)[0]));
    }
    Some(nets)
}

fn is_in(view: &[Face; 3], square: &Square) -> bool {
    view.iter().any(|face| face.label == square.label)
}

/// How often a view's faces touch each other in a net, and how often they touch any square.
fn closeness(net: &Net, view: &[Face; 3]) -> (usize, usize) {
    let shown = net.squares.iter().filter(|square| is_in(view, square));
    let touched = shown.flat_map(|one| net.squares.iter().filter(|it| shapes::touch(one, it)));
    touched.fold((0, 0), |(joins, all), it| (joins + usize::from(is_in(view, it)), all + 1))
}

/// The shape, and where in it the view's labels are.
fn described(net: &Net, view: &[Face; 3], points: bool) -> Part {
    Part::set(net.squares.iter().map(|square| {
        let toward = if points { square.angle.toward(Side::Top) } else { Side::Top };
        let shown = is_in(view, square).then_some(Part::Side(toward));
        Part::set(shown.into_iter().chain([shapes::place(net, square)]))
    }))
}

fn variants(random: &mut Random, level: Level) -> [Die; 4] {
    let base = dice::any(random, level.of([dice::LETTERS, dice::SYMBOLS, dice::POINTING]));
    let swapped = |die: &Die, [one, other]: [Side; 2]| {
        let mut labels = die.labels.clone();
        labels.swap(one as usize, other as usize);
        Die::new(None, labels)
    };
    let mirrored = |die: &Die| swapped(die, [Side::East, Side::West]);
    let two_sides = |random: &mut Random| [(); 2].map(|()| *random.pick(&Side::ALL));
    match level {
        Level::One => [(); 4].map(|()| Die::new(None, random.shuffled(base.labels.clone()))),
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
    let side_of = |face: &Face| dice::home(die, &face.label);
    let has_opposites = view
        .iter()
        .any(|one| view.iter().any(|other| side_of(one) == side_of(other).map(Side::opposite)));
    level.of([has_opposites, true, !has_opposites])
}
