//! Which way a label points on its face.

use std::fmt;

use super::Side;

/// How far a label is turned clockwise, seen from outside. `Open` stands for any of the four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Angle {
    #[default]
    Upright,
    Right,
    Down,
    Left,
    Open,
}

impl Angle {
    /// In clockwise order.
    pub const TURNS: [Self; 4] = [Self::Upright, Self::Right, Self::Down, Self::Left];

    /// Reads what follows an `@`.
    pub fn from_text(text: &str) -> Option<Self> {
        Self::TURNS
            .into_iter()
            .chain([Self::Open])
            .find(|angle| angle.text().eq_ignore_ascii_case(text))
    }

    pub fn text(self) -> &'static str {
        ["0", "90", "180", "270", "any"][self as usize]
    }

    /// The side toward which the top of a label on `side` points. An open one is taken to be upright.
    pub fn toward(self, side: Side) -> Side {
        around(side)[self as usize % 4]
    }

    /// The angle of a label on `side` that points toward a neighbouring side.
    pub fn pointing(side: Side, toward: Side) -> Self {
        Self::TURNS.into_iter().find(|angle| angle.toward(side) == toward).unwrap_or_default()
    }

    /// This angle for someone to whom `up` is upright.
    #[must_use]
    pub fn seen_from(self, up: Self) -> Self {
        if self == Self::Open {
            self
        } else {
            Self::TURNS[(4 + self as usize - up as usize % 4) % 4]
        }
    }
}

/// A side's neighbours, clockwise from the one that an upright label points toward.
fn around(side: Side) -> [Side; 4] {
    use Side::{Bottom, East, North, South, Top, West};
    match side {
        Top => [North, East, South, West],
        North => [Top, West, Bottom, East],
        East => [Top, North, Bottom, South],
        West => [Top, South, Bottom, North],
        South => [Top, East, Bottom, West],
        Bottom => [South, East, North, West],
    }
}

impl fmt::Display for Angle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

#[test]
fn every_rotation_keeps_clockwise_clockwise() {
    for position in super::Positions::ALL.iter() {
        for side in Side::ALL {
            let [first, second] = [Angle::Upright, Angle::Right].map(|angle| {
                Angle::pointing(position.carry(side), position.carry(angle.toward(side)))
            });
            assert_eq!(second.seen_from(first), Angle::Right);
        }
    }
}
