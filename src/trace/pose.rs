//! How to hold an option and a die, so that they show what the sentence about the option says.

use std::sync::Arc;

use crate::geometry::{PICTURES, Positions, Rotation, Side};
use crate::model::reason::{Bearing, Reason};
use crate::model::{Choice, Die, Face, Label, Which};

pub struct Pose {
    /// From the option as it is written.
    pub turn: Rotation,
    /// Those of the option, once turned.
    pub faces: Vec<Face>,
    /// Of the dice that the name stands for, one that the sentence speaks of.
    pub die: Arc<Die>,
    pub position: Rotation,
}

impl Pose {
    /// There is none without a die, or for a net that does not fold.
    pub fn of(which: &Which, choice: &Choice) -> Option<Self> {
        let dice = which.dice.as_ref().filter(|_| !choice.faces.is_empty())?;
        let reason = which.reason(choice);
        let drawn = choice.as_drawn(which.points());
        let further = match &reason {
            Some(Reason::Mirrored(Some(corner)) | Reason::Arrangement(Some(corner))) => corner.turn,
            Some(reason) if choice.net.is_some() => into_sight(named_sides(reason, &drawn.faces)),
            _ => Rotation::IDENTITY,
        };
        let turn = choice.drawn_spin().then(further);
        let faces = choice.turned(turn, which.points()).faces;
        let shared = shared(&drawn.faces, &faces, reason.as_ref());
        let is_mirrored = matches!(reason, Some(Reason::Mirrored(_)));
        let unlikeness = |die: &Die, position| {
            let is_no_mirror = is_mirrored && !die.mirror_fits(faces.iter().map(Face::opened));
            (is_no_mirror, die.misses(position, &faces))
        };
        let fitting = dice.label_answers(&shared, &Side::ALL);
        let fitting = fitting.iter().map(|each| (dice.die_of(each), each.position));
        let (die, _) = fitting.min_by_key(|(die, position)| unlikeness(die, *position))?;
        let position = die.fitting(&shared).iter().min_by_key(|&each| die.misses(each, &faces))?;
        Some(Self { turn, faces, die, position })
    }

    /// The die's position beside the option as it is written.
    pub fn unturned(&self) -> Rotation {
        let mut positions = Positions::ALL.iter();
        positions.find(|each| each.then(self.turn) == self.position).unwrap_or_default()
    }
}

/// Those of the faces that a sentence names by their labels, unless it names a side too, and so holds only as they lie.
fn named_sides(reason: &Reason, faces: &[Face]) -> Vec<Side> {
    let with = |labels: &[Label]| {
        faces.iter().filter(|face| labels.contains(&face.label)).map(|face| face.side).collect()
    };
    match reason {
        Reason::Turned { face, is_repeated: false, points, should_point }
            if !should_point.iter().chain([points]).any(|it| matches!(it, Bearing::Side(_))) =>
        {
            vec![face.side]
        }
        Reason::Pair { labels, .. } => with(labels),
        Reason::Surplus { label, .. } => with(std::slice::from_ref(label)),
        _ => Vec::new(),
    }
}

/// A turn that leaves the fewest of these sides out of the usual picture.
fn into_sight(sides: Vec<Side>) -> Rotation {
    let hidden = |turn: &Rotation| {
        sides.iter().filter(|&&side| !PICTURES[0].contains(&turn.carry(side))).count()
    };
    [Rotation::IDENTITY]
        .into_iter()
        .chain(Positions::ALL.iter())
        .min_by_key(hidden)
        .unwrap_or_default()
}

/// The faces that the sentence takes the die and the option to have alike. `faces` are the `drawn` ones, turned.
fn shared(drawn: &[Face], faces: &[Face], reason: Option<&Reason>) -> Vec<Face> {
    let opened = faces.iter().map(Face::opened);
    match reason {
        None => faces.to_vec(),
        Some(Reason::Mirrored(Some(corner)) | Reason::Arrangement(Some(corner))) => {
            corner.pair.to_vec()
        }
        Some(Reason::Turned { face: turned, .. }) => {
            let right = drawn.iter().take_while(|face| *face != turned).count();
            faces[..right].iter().cloned().chain(opened.skip(right)).collect()
        }
        Some(Reason::Pair { labels: [first, _], .. }) => {
            opened.filter(|face| face.label == *first).take(1).collect()
        }
        Some(_) => Vec::new(),
    }
}
