//! A label on a side, with the way that it points, and the labels that look alike when they are turned.

use std::fmt;

use super::{Label, paint};
use crate::geometry::{Angle, Rotation, Side};

const SAME_AFTER_A_QUARTER: &str = "_●○◎■□◆◇✚×⚀⚃⚄";
const SAME_AFTER_A_HALF: &str = "HINOSXZlosxz08↔↕⚁⚂⚅";
/// Each looks like the others of its group when it is turned.
const LETTER_TWINS: [&str; 6] = ["69", "NZ", "MW", "bq", "dp", "nu"];
const ARROW_TWINS: [&str; 11] =
    ["↔↕", "↑→↓←", "⬆➡⬇⬅", "⇧⇨⇩⇦", "⇑⇒⇓⇐", "↗↘↙↖", "▲▶▼◀", "▲►▼◄", "△▷▽◁", "◐◓◑◒", "◢◣◤◥"];

/// It prints as `T7`, `T=red` or `T=F@90`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face {
    pub side: Side,
    pub label: Label,
    /// The least of those that look alike. It is upright on a die that does not point.
    pub angle: Angle,
}

impl Face {
    pub fn new(side: Side, label: &Label, angle: Angle) -> Self {
        let angle = match angle {
            Angle::Upright => angle,
            Angle::Open if label.directions() > 1 => angle,
            _ => Angle::TURNS[angle as usize % label.directions()],
        };
        Self { side, label: label.clone(), angle }
    }

    pub fn upright(side: Side, label: &Label) -> Self {
        Self { side, label: label.clone(), angle: Angle::Upright }
    }

    /// The face after its die has turned.
    #[must_use]
    pub fn carried(&self, turn: Rotation) -> Self {
        let side = turn.carry(self.side);
        Self::new(
            side,
            &self.label,
            Angle::pointing(side, turn.carry(self.angle.toward(self.side))),
        )
    }

    /// The same label, pointing any way.
    #[must_use]
    pub fn opened(&self) -> Self {
        Self::new(self.side, &self.label, Angle::Open)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.side.fmt(f)?;
        match &self.label {
            Label::Number(number) => number.fmt(f)?,
            word => write!(f, "={}", word.spelling())?,
        }
        if self.angle == Angle::Upright { Ok(()) } else { write!(f, "@{}", self.angle) }
    }
}

impl Label {
    /// How many directions of it can be told apart: 1, 2 or 4.
    pub fn directions(&self) -> usize {
        match self.character() {
            Some(character) if SAME_AFTER_A_QUARTER.contains(character) => 1,
            Some(character) if SAME_AFTER_A_HALF.contains(character) => 2,
            _ if paint::is_plain_colour(self) => 1,
            _ => 4,
        }
    }

    /// Its one character, if it has no more.
    pub fn character(&self) -> Option<char> {
        match self {
            Self::Number(_) => self.digit().map(|digit| char::from(b'0' + digit)),
            Self::Word(word) => word.parse().ok(),
        }
    }

    /// Whether one of these is another letter or digit that it could be taken for, as `6` for `9`.
    pub fn has_twin_among(&self, labels: &[Self]) -> bool {
        let Some(this) = self.character() else { return false };
        let pair = LETTER_TWINS.iter().find(|pair| pair.contains(this));
        let mut others = labels.iter().filter_map(Self::character).filter(|&other| other != this);
        pair.is_some_and(|pair| others.any(|other| pair.contains(other)))
    }

    /// If this is another arrow that looks like `first` when that is turned: by how much.
    pub fn as_turned(&self, first: &Self) -> Option<Angle> {
        let (this, first) = (self.character()?, first.character()?);
        let group =
            ARROW_TWINS.iter().find(|group| group.contains(this) && group.contains(first))?;
        let place = |character| group.chars().position(|each| each == character).unwrap_or(0);
        let quarters = (place(this) + group.chars().count() - place(first)) % group.chars().count();
        (this != first).then_some(Angle::TURNS[quarters])
    }
}
