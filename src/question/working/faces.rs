//! The working for one die that lies still: opposite faces, and the order round a corner.

use std::sync::Arc;

use super::add;
use super::opposite::{Pictures, corners};
use crate::geometry::{Angle, Rotation};
use crate::model::reason::Reason;
use crate::model::{Candidates, Die, Face, Label, Square, Verdict, Which};
use crate::question::step::{Step, Whose};

fn all_differ(labels: &[Label; 6]) -> bool {
    (1..6).all(|index| !labels[..index].contains(&labels[index]))
}

/// `faces` come in opposite pairs.
fn pairs(whose: Whose, faces: &[Face]) -> Step {
    let pairs = faces.as_chunks().0.iter();
    Step::Pairs(whose, pairs.map(|[one, other]| [one.label.clone(), other.label.clone()]).collect())
}

/// Shows what is opposite a label. A net gives all three pairs at once.
pub fn opposite(dice: &Candidates, label: &Label) -> Option<Vec<Step>> {
    match dice {
        Candidates::Known(die) => Some(vec![pairs(Whose::Cube, &die.faces(Rotation::IDENTITY))]),
        Candidates::Viewed(viewed) if all_differ(&viewed.labels) => {
            Some(Pictures::new(viewed).opposite(label)?.steps)
        }
        Candidates::Viewed(_) => None,
    }
}

/// Shows that three labels run anticlockwise.
fn corner(dice: &Candidates, labels: [Label; 3]) -> Option<Vec<Step>> {
    let Candidates::Viewed(viewed) = dice else {
        return Some(
            [opposite(dice, &labels[0])?, vec![Step::Corner(Whose::Cube, labels)]].concat(),
        );
    };
    let pictures = Pictures::new(viewed);
    let from = |(picture, shown): &(usize, [Label; 3])| {
        let mut steps = Vec::new();
        for label in shown.iter().filter(|label| !labels.contains(label)) {
            add(&mut steps, pictures.opposite(label)?.steps);
        }
        let swapped = (!steps.is_empty()).then(|| Step::Swapped(labels.clone()));
        steps.extend(
            [Step::Corner(Whose::Picture(*picture), shown.clone())].into_iter().chain(swapped),
        );
        Some(steps)
    };
    pictures.corners.iter().filter_map(from).min_by_key(Vec::len)
}

/// Each face of the answer follows from the one opposite it, or from two beside it.
pub fn asked(dice: &Candidates, given: &[Face], answer: &[Face]) -> Option<Vec<Step>> {
    if !all_differ(dice.labels()) {
        return None;
    }
    let (mut steps, mut known) = (Vec::new(), given.to_vec());
    for face in answer {
        if known.iter().all(|other| other.side != face.side) {
            let across = known.iter().find(|other| other.side == face.side.opposite()).cloned();
            known.push(face.clone());
            let why = match across {
                Some(across) => opposite(dice, &across.label),
                None => corner(dice, corners(&known).find(|corner| corner[2] == face.label)?),
            };
            add(&mut steps, why?);
        }
        if dice.points() && face.label.directions() > 1 && face.angle != Angle::Open {
            let [toward] = &dice.label_answers(&known, &[face.angle.toward(face.side)])[..] else {
                return None;
            };
            steps.push(Step::Points([face.clone(), toward.faces[0].clone()]));
        }
    }
    (!steps.is_empty()).then_some(steps)
}

pub fn options(which: &Arc<Which>) -> Vec<Step> {
    let mut steps = Vec::new();
    if let Some(Candidates::Known(die)) = &which.dice {
        steps.push(pairs(Whose::Cube, &die.faces(Rotation::IDENTITY)));
    }
    for (index, choice) in which.choices.iter().enumerate() {
        let viewed = which.dice.as_ref().filter(|dice| matches!(dice, Candidates::Viewed(_)));
        match (which.reason(choice), viewed) {
            (Some(Reason::Pair { labels, are_opposite: false }), Some(dice)) => {
                add(&mut steps, opposite(dice, &labels[0]).into_iter().flatten());
            }
            // The cube's own pairs may be unknown, but a right net has some that suit it.
            (None, Some(_)) if choice.net.is_some() => {
                steps.push(pairs(Whose::Option(index), &choice.faces));
            }
            (Some(Reason::Mirrored(_) | Reason::Turned { .. }), _) => {
                add(&mut steps, folded_corner(which, index));
            }
            _ => {}
        }
        steps.extend(landing(which, index));
        if !choice.is_possible || which.is_maybe {
            steps.push(Step::Option(which.clone(), index));
        }
    }
    steps
}

/// Where a picture is held against a net: the picture's corner, as the net has it.
fn folded_corner(which: &Which, index: usize) -> Option<Step> {
    let choice = &which.choices[index];
    let (whose, folded, pictured) = match which.dice.as_ref()? {
        Candidates::Known(die) => (Whose::Cube, die.faces(Rotation::IDENTITY), &choice.faces[..]),
        Candidates::Viewed(viewed) => {
            let ([view], Some(_)) = (&viewed.views[..], &choice.net) else { return None };
            (Whose::Option(index), choice.faces.clone().try_into().ok()?, &*view.faces)
        }
    };
    let is_pictured = |label: &Label| pictured.iter().any(|face| face.label == *label);
    let corner = corners(&folded).find(|corner| corner.iter().all(is_pictured))?;
    let is_telling = pictured.len() == 3 && all_differ(&folded.map(|face| face.label));
    is_telling.then_some(Step::Corner(whose, corner))
}

/// Whether a shape folds is plain if it has four in a row. Any other is folded square by square.
fn landing(which: &Which, index: usize) -> Option<Step> {
    let net = which.choices[index].net.as_ref().filter(|_| which.dice.is_none())?;
    let sides = net.squares.iter().map(Square::side).collect::<Option<Vec<_>>>()?;
    (sides.len() == 6 && !net.has_four_in_a_row()).then_some(Step::Lands(index, sides))
}

/// Dice with the same opposite faces are the same or mirrored, and one corner tells which.
pub fn compared(dice: &[Arc<Die>; 2]) -> Option<Vec<Step>> {
    if dice.iter().any(|die| die.points() || !all_differ(&die.labels)) {
        return None;
    }
    let faces = dice.each_ref().map(|die| die.faces(Rotation::IDENTITY));
    let mut steps = Vec::from_iter((0..2).map(|index| pairs(Whose::Die(index), &faces[index])));
    if dice[0].compare(&dice[1]) != Verdict::Different {
        let first = corners(&faces[0]).next()?;
        let is_alike = |corner: &[Label; 3]| {
            corner[0] == first[0] && corner.iter().all(|label| first.contains(label))
        };
        let second = corners(&faces[1]).find(is_alike)?;
        steps.extend([Step::Corner(Whose::Die(0), first), Step::Corner(Whose::Die(1), second)]);
    }
    Some(steps)
}
