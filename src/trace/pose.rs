//! How to hold an option and a die, so that they show what the sentence about the option says.

use std::sync::Arc;

use crate::geometry::{Positions, Rotation, Side};
use crate::model::reason::Reason;
use crate::model::{Choice, Die, Face, Which};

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
        let mut turn = choice.drawn_spin();
        if let Some(Reason::Mirrored(Some(corner)) | Reason::Arrangement(Some(corner))) = &reason {
            turn = turn.then(corner.turn);
        }
        let faces = choice.turned(turn, which.points()).faces;
        let shared = shared(&faces, reason.as_ref());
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

/// The faces that the sentence takes the die and the option to have alike.
fn shared(faces: &[Face], reason: Option<&Reason>) -> Vec<Face> {
    let opened = faces.iter().map(Face::opened);
    match reason {
        None => faces.to_vec(),
        Some(Reason::Mirrored(Some(corner)) | Reason::Arrangement(Some(corner))) => {
            corner.pair.to_vec()
        }
        Some(Reason::Turned { face: turned, .. }) => {
            let right = faces.iter().take_while(|face| *face != turned).count();
            faces[..right].iter().cloned().chain(opened.skip(right)).collect()
        }
        Some(Reason::Pair { labels: [first, _], .. }) => {
            opened.filter(|face| face.label == *first).take(1).collect()
        }
        Some(_) => Vec::new(),
    }
}
