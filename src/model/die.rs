//! Dice and their labels.

use std::fmt;
use std::sync::Arc;

use crate::geometry::{Positions, Rotation, Side, Sides};

/// `W` is `&str` for a borrowed word and `Box<str>` for an owned one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label<W> {
    Number(i64),
    Word(W),
}

impl<W: AsRef<str>> Label<W> {
    #[inline]
    pub fn borrowed(&self) -> Label<&str> {
        match self {
            Self::Number(number) => Label::Number(*number),
            Self::Word(word) => Label::Word(word.as_ref()),
        }
    }

    #[inline]
    pub fn digit(&self) -> Option<u8> {
        match self {
            Self::Number(number @ 0..=9) => Some(*number as u8),
            _ => None,
        }
    }
}

impl<W: AsRef<str>> fmt::Display for Label<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.as_ref().fmt(f),
        }
    }
}

/// Prints as `T7` or `T=red`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face<'a>(pub Side, pub Label<&'a str>);

impl fmt::Display for Face<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.0, if matches!(self.1, Label::Word(_)) { "=" } else { "" }, self.1)
    }
}

/// A die as a `D` line gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DigitDie {
    /// By side.
    pub digits: [u8; 6],
    pub written_order: [Side; 6],
}

#[derive(Debug, PartialEq, Eq)]
pub struct NamedDie {
    pub name: Arc<str>,
    /// By side.
    pub labels: [Label<Box<str>>; 6],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Die {
    Digits([u8; 6]),
    Named(Arc<NamedDie>),
}

impl Die {
    /// The label on a side when the die lies in `position`.
    #[inline]
    pub fn label(&self, position: Rotation, side: Side) -> Label<&str> {
        let written = position.origin(side) as usize;
        match self {
            Self::Digits(digits) => Label::Number(digits[written].into()),
            Self::Named(die) => die.labels[written].borrowed(),
        }
    }

    pub fn face(&self, position: Rotation, side: Side) -> Face<'_> {
        Face(side, self.label(position, side))
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Digits(_) => None,
            Self::Named(die) => Some(&die.name),
        }
    }

    /// The sides that carry a label, as the die was written.
    #[inline]
    pub fn sides_with(&self, label: Label<&str>) -> Sides {
        match (self, label.digit()) {
            (Self::Digits(digits), digit) => {
                Sides::matching(|side| Some(digits[side as usize]) == digit)
            }
            (Self::Named(die), _) => {
                Sides::matching(|side| die.labels[side as usize].borrowed() == label)
            }
        }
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
        !self
            .fitting(faces.into_iter().map(|Face(side, label)| Face(side.opposite(), label)))
            .is_empty()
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Same,
    Mirrored,
    Different,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Same => "same",
            Self::Mirrored => "mirrored",
            Self::Different => "different",
        })
    }
}
