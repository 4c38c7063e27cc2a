//! When two questions are the same: when turning, mirroring and relabelling make one into the other.
//!
//! A kind describes a question by just what matters in it. So it leaves out how a die is unfolded, and calls a label by
//! the side of the die that has it.

use std::sync::LazyLock;

use crate::geometry::{Positions, Side};

/// Descriptions have the same one if they describe the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Essence(u64);

pub enum Part {
    /// Half cells down and to the right, from the middle of a grid. It turns with the page.
    Place(i64, i64),
    /// A side or a direction, which turns with the page too.
    Side(Side),
    /// The label on this side of the die, as it is written. The die turns on its own.
    Label(Side),
    Number(i64),
    /// Something that turns on its own, as an option does.
    Apart(Essence),
    /// Their order does not matter.
    Set(Vec<Part>),
}

/// Where a turn or a mirror takes each side.
type Symmetry = [Side; 6];

static SYMMETRIES: LazyLock<Vec<Symmetry>> = LazyLock::new(|| {
    let turns = Positions::ALL.iter().map(|turn| Side::ALL.map(|side| turn.carry(side)));
    turns.flat_map(|turn| [turn, turn.map(Side::opposite)]).collect()
});

impl Part {
    pub fn place((row, column): (usize, usize), (rows, columns): (usize, usize)) -> Self {
        let from_middle = |index: usize, len: usize| 2 * index as i64 + 1 - len as i64;
        Self::Place(from_middle(row, rows), from_middle(column, columns))
    }

    pub fn set(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Set(parts.into_iter().collect())
    }

    /// The least of its hashes, under all symmetries of the page and of the die.
    pub fn essence(&self) -> Essence {
        let of_page = SYMMETRIES.iter().filter(|page| page[Side::Top as usize] == Side::Top);
        let of_die = &SYMMETRIES[..if self.has_labels() { SYMMETRIES.len() } else { 1 }];
        let hashes = of_page.flat_map(|page| of_die.iter().map(|die| self.hash(page, die)));
        Essence(hashes.min().unwrap_or_default())
    }

    fn has_labels(&self) -> bool {
        match self {
            Self::Set(parts) => parts.iter().any(Self::has_labels),
            other => matches!(other, Self::Label(_)),
        }
    }

    fn hash(&self, page: &Symmetry, die: &Symmetry) -> u64 {
        let (tag, value) = match self {
            Self::Place(down, right) => {
                // A row counts for more than any column.
                let step = |side: Side| [0, -1000, 1, -1, 1000, 0][page[side as usize] as usize];
                (1, (down * step(Side::South) + right * step(Side::East)) as u64)
            }
            Self::Side(side) => (2, page[*side as usize] as u64),
            Self::Label(side) => (3, die[*side as usize] as u64),
            Self::Number(number) => (4, *number as u64),
            Self::Apart(Essence(hash)) => (5, *hash),
            Self::Set(parts) => {
                (6, parts.iter().map(|part| part.hash(page, die)).fold(0, u64::wrapping_add))
            }
        };
        mixed(value << 3 | tag)
    }
}

/// The last step of SplitMix64. A question takes thousands of hashes, and they must be the same on every platform.
fn mixed(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
