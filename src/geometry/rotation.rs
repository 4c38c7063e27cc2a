//! The rotation group of the cube, tabulated at compile time from what a roll is.

use std::collections::VecDeque;
use std::fmt;
use std::ops::{BitAnd, BitOr};

use super::{Corner, Direction, Side, Sides};

/// One of the 24 rotations. As a *position*, it is the rotation from how a body was written to how it lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rotation(u8);

impl Rotation {
    pub const IDENTITY: Self = Self(0);

    #[inline]
    pub fn roll(direction: Direction) -> Self {
        TABLES.rolls[direction as usize]
    }

    /// This rotation followed by another.
    #[inline]
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        TABLES.products[self.index()][next.index()]
    }

    #[must_use]
    pub fn repeated(self, count: u64) -> Self {
        // Every rotation has order 1, 2, 3 or 4.
        (0..count % 12).fold(Self::IDENTITY, |sum, _| sum.then(self))
    }

    /// Where the face written for `side` ends up.
    #[inline]
    pub fn carry(self, side: Side) -> Side {
        TABLES.targets[self.index()][side as usize]
    }

    /// Which written face ends up on `side`.
    #[inline]
    pub fn origin(self, side: Side) -> Side {
        TABLES.origins[self.index()][side as usize]
    }

    /// Which written block ends up in `corner`.
    #[inline]
    pub fn origin_corner(self, corner: Corner) -> Corner {
        TABLES.origin_corners[self.index()][corner.index()]
    }

    /// Where the block written for `corner` ends up.
    #[inline]
    pub fn carry_corner(self, corner: Corner) -> Corner {
        TABLES.target_corners[self.index()][corner.index()]
    }

    /// A shortest way from this position to any of `goals`, and where it ends.
    pub fn shortest_turns(self, goals: Positions) -> (Vec<Turn>, Self) {
        let mut seen = Positions::of(self);
        let mut queue = VecDeque::from([(Vec::new(), self)]);
        while let Some((path, position)) = queue.pop_front() {
            if goals.contains(position) {
                return (path, position);
            }
            for turn in Turn::all() {
                let next = position.then(turn.rotation());
                if !seen.contains(next) {
                    seen.0 |= Positions::of(next).0;
                    queue.push_back(([path.as_slice(), &[turn]].concat(), next));
                }
            }
        }
        (Vec::new(), self)
    }

    /// The tables have 32 rows, so that the mask stands in for a bounds check.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 & 31) as usize
    }
}

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Turn {
    #[serde(rename = "cw")]
    Clockwise,
    #[serde(rename = "ccw")]
    Counterclockwise,
    #[serde(untagged)]
    Roll(Direction),
}

impl Turn {
    fn all() -> impl Iterator<Item = Self> {
        Direction::ALL.map(Self::Roll).into_iter().chain([Self::Clockwise, Self::Counterclockwise])
    }

    pub fn rotation(self) -> Rotation {
        match self {
            Self::Roll(direction) => Rotation::roll(direction),
            Self::Clockwise => TABLES.clockwise,
            Self::Counterclockwise => TABLES.clockwise.repeated(3),
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(direction) => write!(f, "roll {direction}"),
            Self::Clockwise => f.write_str("spin cw"),
            Self::Counterclockwise => f.write_str("spin ccw"),
        }
    }
}

/// A set of positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Positions(u32);

impl Positions {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 24) - 1);

    pub fn of(position: Rotation) -> Self {
        Self(1 << position.index())
    }

    /// The positions that bring one of the written `faces` to `side`.
    #[inline]
    pub fn showing(side: Side, faces: Sides) -> Self {
        Self(TABLES.showing[side as usize][usize::from(faces.0 & 63)])
    }

    pub fn contains(self, position: Rotation) -> bool {
        self.0 >> position.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn first(self) -> Option<Rotation> {
        (self.0 != 0).then(|| Rotation(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    pub fn iter(self) -> impl Iterator<Item = Rotation> + Clone {
        let rest = |set: &Self| Some(Self(set.0 & set.0.wrapping_sub(1)));
        std::iter::successors(Some(self), rest).map_while(Self::first)
    }
}

impl BitOr for Positions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Positions {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Where each side goes.
type Permutation = [Side; 6];

struct Tables {
    targets: [Permutation; 32],
    origins: [Permutation; 32],
    target_corners: [[Corner; 8]; 32],
    origin_corners: [[Corner; 8]; 32],
    products: [[Rotation; 32]; 32],
    showing: [[u32; 64]; 6],
    rolls: [Rotation; 4],
    clockwise: Rotation,
}

/// `for` is not allowed in a `const fn`.
macro_rules! each {
    ($index:ident in $count:expr, $body:block) => {
        let mut $index = 0;
        while $index < $count {
            $body
            $index += 1;
        }
    };
}

static TABLES: Tables = {
    let targets = group();
    let mut tables = Tables {
        targets,
        origins: [Side::ALL; 32],
        target_corners: [Corner::ALL; 32],
        origin_corners: [Corner::ALL; 32],
        products: [[Rotation::IDENTITY; 32]; 32],
        showing: [[0; 64]; 6],
        rolls: [Rotation::IDENTITY; 4],
        clockwise: find(&targets, cycle([Side::North, Side::East, Side::South, Side::West])),
    };
    each!(way in 4, { tables.rolls[way] = find(&targets, roll(Direction::ALL[way])); });
    each!(row in 24, {
        let target = targets[row];
        each!(next in 24, { tables.products[row][next] = find(&targets, compose(target, targets[next])); });
        each!(side in 6, {
            tables.origins[row][target[side] as usize] = Side::ALL[side];
            each!(faces in 64, { tables.showing[target[side] as usize][faces] |= (faces as u32 >> side & 1) << row; });
        });
        each!(corner in 8, {
            let mut moved = 0;
            each!(axis in 3, { moved |= Corner::far_bit(target[Corner::ALL[corner].sides()[axis] as usize]); });
            tables.target_corners[row][corner] = Corner(moved);
            tables.origin_corners[row][moved as usize] = Corner::ALL[corner];
        });
    });
    tables
};

/// Everything that rolls north and east can do, the identity first.
const fn group() -> [Permutation; 32] {
    let mut members = [Side::ALL; 32];
    let mut count = 1;
    each!(member in count, {
        each!(way in 2, {
            let next = compose(members[member], roll(Direction::ALL[way]));
            if find(&members, next).0 as usize >= count {
                members[count] = next;
                count += 1;
            }
        });
    });
    members
}

/// The top goes to that side, and that side goes to the bottom.
const fn roll(direction: Direction) -> Permutation {
    cycle([Side::Top, direction.side(), Side::Bottom, direction.side().opposite()])
}

const fn cycle(sides: [Side; 4]) -> Permutation {
    let mut result = Side::ALL;
    each!(index in 4, { result[sides[index] as usize] = sides[(index + 1) % 4]; });
    result
}

const fn compose(first: Permutation, second: Permutation) -> Permutation {
    let mut result = Side::ALL;
    each!(side in 6, { result[side] = second[first[side] as usize]; });
    result
}

/// The rotation with this permutation, or number 24 if there is none yet. Two neighbouring sides are enough to compare.
const fn find(members: &[Permutation; 32], wanted: Permutation) -> Rotation {
    each!(row in 24, {
        if members[row][0] as u8 == wanted[0] as u8 && members[row][1] as u8 == wanted[1] as u8 {
            return Rotation(row as u8);
        }
    });
    Rotation(24)
}
