//! A die, and the positions in which it shows some faces.

use std::fmt;
use std::sync::Arc;

use super::{Face, Label};
use crate::geometry::{Positions, Rotation, Side, Sides};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Die {
    pub name: Option<Arc<str>>,
    /// By side, as the die was written.
    pub labels: [Label; 6],
}

impl Die {
    pub fn of_digits(digits: [u8; 6]) -> Self {
        Self { name: None, labels: digits.map(|digit| Label::Number(digit.into())) }
    }

    /// The label on a side when the die lies in `position`.
    pub fn label(&self, position: Rotation, side: Side) -> &Label {
        &self.labels[position.origin(side) as usize]
    }

    pub fn face(&self, position: Rotation, side: Side) -> Face<'_> {
        Face(side, self.label(position, side))
    }

    pub fn faces(&self, position: Rotation) -> [Face<'_>; 6] {
        Side::IN_PAIRS.map(|side| self.face(position, side))
    }

    /// The sides that carry a label, as the die was written.
    pub fn sides_with(&self, label: &Label) -> Sides {
        Sides::matching(|side| self.labels[side as usize] == *label)
    }

    /// The positions that show all of these faces.
    pub fn fitting<'a>(&self, faces: impl IntoIterator<Item = Face<'a>>) -> Positions {
        faces.into_iter().fold(Positions::ALL, |fitting, Face(side, label)| {
            fitting & Positions::showing(side, self.sides_with(label))
        })
    }

    /// Whether the die's mirror image can show all of these faces.
    pub fn mirror_fits<'a>(&self, faces: impl IntoIterator<Item = Face<'a>>) -> bool {
        // Swapping every side with its opposite is a reflection.
        let reflected = faces.into_iter().map(|Face(side, label)| Face(side.opposite(), label));
        !self.fitting(reflected).is_empty()
    }

    pub fn compare(&self, other: &Self) -> Verdict {
        let faces = other.faces(Rotation::IDENTITY);
        if !self.fitting(faces).is_empty() {
            Verdict::Same
        } else if self.mirror_fits(faces) {
            Verdict::Mirrored
        } else {
            Verdict::Different
        }
    }

    /// The first of some positions, if they all show the same labels on `sides`.
    pub fn deciding(&self, positions: Positions, sides: Sides) -> Option<Rotation> {
        if self.agrees(positions, sides) { positions.first() } else { None }
    }

    /// Whether all of `positions` show the same labels on `sides`.
    pub fn agrees(&self, positions: Positions, sides: Sides) -> bool {
        positions.first().is_none_or(|first| {
            let same = self.fitting(sides.iter().map(|side| self.face(first, side)));
            positions & same == positions
        })
    }
}

/// How two dice compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Same,
    Mirrored,
    Different,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Same, Self::Mirrored, Self::Different];

    pub fn name(self) -> &'static str {
        ["same", "mirrored", "different"][self as usize]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
