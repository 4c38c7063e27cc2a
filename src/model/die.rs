//! A die, and the positions in which it shows some faces.

use std::borrow::Borrow;
use std::fmt;
use std::sync::Arc;

use super::{Face, Label, Net};
use crate::geometry::{Angle, Positions, Rotation, Side, Sides};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Die {
    pub name: Option<Arc<str>>,
    /// By side, as the die was written.
    pub labels: [Label; 6],
    /// If it points: for each side, those that its label points toward. A label that looks the same when turned points
    /// toward two, or four.
    towards: Option<[Sides; 6]>,
    /// If it was drawn.
    pub net: Option<Arc<Net>>,
}

impl Die {
    pub fn new(name: Option<Arc<str>>, labels: [Label; 6]) -> Self {
        Self { name, labels, towards: None, net: None }
    }

    pub fn of_digits(digits: [u8; 6]) -> Self {
        Self::new(None, digits.map(|digit| Label::Number(digit.into())))
    }

    /// The die with its labels turned by these angles, by side.
    #[must_use]
    pub fn pointing(self, angles: [Angle; 6]) -> Self {
        let towards = Side::ALL.map(|side| {
            let directions = self.labels[side as usize].directions();
            let alike = Angle::TURNS.into_iter().filter(|&each| {
                each as usize % directions == angles[side as usize] as usize % directions
            });
            alike.map(|angle| angle.toward(side)).collect()
        });
        Self { towards: Some(towards), ..self }
    }

    pub fn points(&self) -> bool {
        self.towards.is_some()
    }

    pub fn without_directions(&self) -> Self {
        Self { towards: None, ..self.clone() }
    }

    /// The label on a side when the die lies in `position`.
    pub fn label(&self, position: Rotation, side: Side) -> &Label {
        &self.labels[position.origin(side) as usize]
    }

    pub fn face(&self, position: Rotation, side: Side) -> Face {
        let mut face = Face::upright(side, self.label(position, side));
        if let Some(towards) = self.towards {
            let points = |angle: &Angle| {
                towards[position.origin(side) as usize]
                    .contains(position.origin(angle.toward(side)))
            };
            face.angle = Angle::TURNS.into_iter().find(points).unwrap_or_default();
        }
        face
    }

    pub fn faces(&self, position: Rotation) -> [Face; 6] {
        Side::IN_PAIRS.map(|side| self.face(position, side))
    }

    /// The sides that carry a label, as the die was written.
    pub fn sides_with(&self, label: &Label) -> Sides {
        Sides::matching(|side| self.labels[side as usize] == *label)
    }

    /// The positions that show all of these faces. Their angles count only if the die points.
    pub fn fitting(&self, faces: impl IntoIterator<Item = impl Borrow<Face>>) -> Positions {
        faces
            .into_iter()
            .fold(Positions::ALL, |fitting, face| fitting & self.showing(face.borrow()))
    }

    fn showing(&self, Face { side, label, angle }: &Face) -> Positions {
        let homes = self.sides_with(label);
        let (Some(towards), false) = (self.towards, *angle == Angle::Open) else {
            return Positions::showing(*side, homes);
        };
        homes.iter().fold(Positions::NONE, |found, home| {
            let points_so = Positions::showing(angle.toward(*side), towards[home as usize]);
            found | (Positions::showing(*side, Sides::NONE.with(home)) & points_so)
        })
    }

    /// Whether the die's mirror image can show all of these faces.
    pub fn mirror_fits(&self, faces: impl IntoIterator<Item = impl Borrow<Face>>) -> bool {
        !self.fitting(faces.into_iter().map(|face| reflected(face.borrow()))).is_empty()
    }

    pub fn compare(&self, other: &Self) -> Verdict {
        let faces = other.faces(Rotation::IDENTITY);
        if !self.fitting(&faces).is_empty() {
            Verdict::Same
        } else if self.mirror_fits(&faces) {
            Verdict::Mirrored
        } else {
            Verdict::Different
        }
    }

    /// The first of some positions, if they all show the same labels on `sides`.
    pub fn deciding(&self, positions: Positions, sides: Sides) -> Option<Rotation> {
        if self.agrees(positions, sides) { positions.first() } else { None }
    }

    /// Whether all of `positions` show the same labels on `sides`, however those point.
    pub fn agrees(&self, positions: Positions, sides: Sides) -> bool {
        positions.first().is_none_or(|first| {
            let same = |side| Positions::showing(side, self.sides_with(self.label(first, side)));
            sides.iter().all(|side| positions & same(side) == positions)
        })
    }

    /// The position that shows the most of these labels, and then of their directions.
    pub fn closest(&self, faces: &[Face]) -> Rotation {
        Positions::ALL
            .iter()
            .min_by_key(|&position| self.misses(position, faces))
            .unwrap_or_default()
    }

    /// How many of these labels it does not show, and how many of the faces.
    pub fn misses(&self, position: Rotation, faces: &[Face]) -> (usize, usize) {
        let wrong = |face: &&Face| *self.label(position, face.side) != face.label;
        (
            faces.iter().filter(wrong).count(),
            faces.iter().filter(|face| !self.showing(face).contains(position)).count(),
        )
    }
}

/// A face in the mirror that swaps every side with its opposite. A mirror keeps where a label's top points.
pub fn reflected(face: &Face) -> Face {
    let side = face.side.opposite();
    let toward = face.angle.toward(face.side).opposite();
    let angle = if face.angle == Angle::Open { Angle::Open } else { Angle::pointing(side, toward) };
    Face { side, label: face.label.clone(), angle }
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
