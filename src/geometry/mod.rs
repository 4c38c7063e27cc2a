//! Sides, corners and the 24 rotations that dice and dances share.

mod angle;
mod rotation;

use std::fmt;

pub use angle::Angle;
pub use rotation::{Positions, Rotation, Turn};

/// Listed in the order of a block's line, which puts side `s` opposite side `5 - s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Side {
    #[serde(rename = "T")]
    Top,
    #[serde(rename = "N")]
    North,
    #[serde(rename = "E")]
    East,
    #[serde(rename = "W")]
    West,
    #[serde(rename = "S")]
    South,
    #[serde(rename = "B")]
    Bottom,
}

impl Side {
    pub const ALL: [Self; 6] =
        [Self::Top, Self::North, Self::East, Self::West, Self::South, Self::Bottom];
    /// The order in which people list a die's faces.
    pub const IN_PAIRS: [Self; 6] =
        [Self::Top, Self::Bottom, Self::North, Self::South, Self::East, Self::West];

    /// Reads an upper-case letter.
    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.letter() == letter)
    }

    pub const fn letter(self) -> u8 {
        b"TNEWSB"[self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["top", "north", "east", "west", "south", "bottom"][self as usize]
    }

    /// The side that a word names, by the compass or as someone in front of the cube would.
    pub fn for_word(word: &str) -> Option<Self> {
        let others = ["up upper", "back rear", "right", "left", "front", "down lower"];
        let is_named = |side: &Self| {
            others[*side as usize]
                .split(' ')
                .chain([side.name()])
                .any(|name| name.eq_ignore_ascii_case(word))
        };
        Self::ALL.into_iter().find(is_named)
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[5 - self as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.letter()).fmt(f)
    }
}

/// A set of sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

/// The three edges of a cube on the page, seen from above: along the front, away from the reader, and down.
pub const ALONG: (f64, f64) = (88.0, 26.0);
pub const AWAY: (f64, f64) = (58.0, -48.0);
pub const DOWN: (f64, f64) = (0.0, 88.0);

/// The lid, front and right of each picture of a cube: from above, and then from below. The usual one is first.
pub const PICTURES: [[Side; 3]; 8] = {
    use Side::{Bottom, East, North, South, Top, West};
    [
        [Top, South, East],
        [Top, West, South],
        [Top, East, North],
        [Top, North, West],
        [Bottom, South, East],
        [Bottom, West, South],
        [Bottom, East, North],
        [Bottom, North, West],
    ]
};

impl Sides {
    /// The lid, front and right of the first picture of a cube that shows all of these, if any does.
    pub fn corner(self) -> Option<[Side; 3]> {
        let shows_all = |corner: &[Side; 3]| self.iter().all(|side| corner.contains(&side));
        PICTURES.into_iter().find(shows_all)
    }

    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(63);

    /// Bit `n` stands for `Side::ALL[n]`.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline]
    pub fn matching(mut test: impl FnMut(Side) -> bool) -> Self {
        Self((0..6).fold(0, |bits, index| bits | u8::from(test(Side::ALL[index])) << index))
    }

    #[must_use]
    pub const fn with(self, side: Side) -> Self {
        Self(self.0 | 1 << side as u8)
    }

    pub const fn contains(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The member of a set that has exactly one.
    #[inline]
    pub fn only(self) -> Option<Side> {
        if self.0.is_power_of_two() {
            Side::ALL.get(self.0.trailing_zeros() as usize).copied()
        } else {
            None
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Side> + Clone {
        Side::IN_PAIRS.into_iter().filter(move |&side| self.contains(side))
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().fold(Self::NONE, Self::with)
    }
}

/// A way to roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Direction {
    #[serde(rename = "N")]
    North,
    #[serde(rename = "E")]
    East,
    #[serde(rename = "W")]
    West,
    #[serde(rename = "S")]
    South,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::West, Self::South];

    #[inline]
    pub fn toward(side: Side) -> Option<Self> {
        Self::ALL.get((side as usize).wrapping_sub(1)).copied()
    }

    /// Reads a letter of either case.
    pub fn from_letter(letter: u8) -> Option<Self> {
        Side::from_letter(letter.to_ascii_uppercase()).and_then(Self::toward)
    }

    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The way that a word names, by the compass or on a map, where up is north.
    pub fn for_word(word: &str) -> Option<Self> {
        let others = ["up back backward away", "right", "left", "down front forward"];
        let is_named = |way: &Self| {
            others[*way as usize]
                .split(' ')
                .chain([way.side().name()])
                .any(|name| name.eq_ignore_ascii_case(word))
        };
        Self::ALL.into_iter().find(is_named)
    }

    /// The next row and column this way, on a page with north at the top.
    pub fn from(self, (row, column): (usize, usize)) -> Option<(usize, usize)> {
        Some(match self {
            Self::North => (row.checked_sub(1)?, column),
            Self::East => (row, column + 1),
            Self::West => (row, column.checked_sub(1)?),
            Self::South => (row + 1, column),
        })
    }

    pub const fn side(self) -> Side {
        Side::ALL[self as usize + 1]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.side().fmt(f)
    }
}

/// One eighth of the 2×2×2 body. The bits are 4 for lower, 2 for south and 1 for west.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Corner(u8);

impl Corner {
    /// In the order of a dance's block lines.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    /// The sides that each of a corner's three letters chooses between.
    pub const AXES: [[Side; 2]; 3] =
        [[Side::Top, Side::Bottom], [Side::North, Side::South], [Side::East, Side::West]];

    /// The corner where three sides meet, if they come in the order of [`Self::AXES`].
    #[inline]
    pub fn from_sides(sides: [Side; 3]) -> Option<Self> {
        let corner = Self(sides.iter().fold(0, |bits, &side| bits | Self::far_bit(side)));
        (corner.sides() == sides).then_some(corner)
    }

    pub const fn sides(self) -> [Side; 3] {
        let index = self.index();
        [Self::AXES[0][index >> 2], Self::AXES[1][index >> 1 & 1], Self::AXES[2][index & 1]]
    }

    pub const fn index(self) -> usize {
        (self.0 & 7) as usize
    }

    pub const fn touches(self, side: Side) -> bool {
        self.0 & Self::axis_bit(side) == Self::far_bit(side)
    }

    /// The next corner toward a side, unless that is outside the body.
    #[inline]
    pub fn neighbour(self, side: Side) -> Option<Self> {
        (!self.touches(side)).then(|| self.across(side))
    }

    /// The other corner along a side's axis.
    #[must_use]
    pub const fn across(self, side: Side) -> Self {
        Self(self.0 ^ Self::axis_bit(side))
    }

    /// Such as "upper south-east".
    pub fn name(self) -> String {
        let [layer, row, column] = self.sides();
        format!(
            "{} {}-{}",
            if layer == Side::Top { "upper" } else { "lower" },
            row.name(),
            column.name()
        )
    }

    const fn axis_bit(side: Side) -> u8 {
        [4, 2, 1, 1, 2, 4][side as usize]
    }

    const fn far_bit(side: Side) -> u8 {
        [0, 0, 0, 1, 2, 4][side as usize]
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sides().iter().try_for_each(|side| write!(f, "{side}"))
    }
}
