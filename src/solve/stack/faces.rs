//! What a die may show, as a set of bits.
//!
//! A die has at most six labels, so each has a slot: its place among them, in order. There is a bit for each slot on each
//! side, and one for each arrangement that views leave.

use crate::geometry::{Positions, Side};
use crate::model::stack::{Look, Stack};

pub type Faces = u128;

/// A die lying one way: the slot on each side.
pub type Placement = [u8; 6];

pub const ARRANGEMENTS: Faces = ((1 << 30) - 1) << 36;
pub const ALL_SLOTS: u8 = (1 << 6) - 1;

/// Some slots, one bit for each, on a side.
pub fn on(side: Side, slots: u8) -> Faces {
    (u64::from(slots) << (6 * side as u32)).into()
}

pub fn slots(faces: Faces, side: Side) -> u8 {
    (faces as u64 >> (6 * side as u32)) as u8 & ALL_SLOTS
}

/// `faces` must have one slot on each side.
pub fn placement(faces: Faces) -> Placement {
    Side::ALL.map(|side| slots(faces, side).trailing_zeros() as u8)
}

/// By slot. A label that stands twice uses the first of its two.
pub fn labels(stack: &Stack, kind: usize) -> [u32; 6] {
    let mut labels = stack.arrangements[kind][0];
    labels.sort_unstable();
    labels
}

pub fn look(labels: &[u32; 6], placement: Placement) -> Look {
    placement.map(|slot| labels[usize::from(slot)])
}

/// The dice of one name.
pub struct Kind {
    pub labels: [u32; 6],
    /// The ways that one can lie, in order. Those that look alike count once.
    pub lies: Vec<Faces>,
    /// Whether views leave several arrangements, on which all its dice must agree.
    pub is_undecided: bool,
}

impl Kind {
    pub fn new(stack: &Stack, kind: usize) -> Self {
        let labels = labels(stack, kind);
        let mut lies = Vec::new();
        for (arrangement, written) in stack.arrangements[kind].iter().enumerate() {
            let written = written.map(|label| labels.partition_point(|&other| other < label));
            lies.extend(Positions::ALL.iter().map(|position| {
                let shown = |side| on(side, 1 << written[position.origin(side) as usize]);
                Side::ALL.into_iter().fold(1 << (36 + arrangement), |all, side| all | shown(side))
            }));
        }
        lies.sort_by_cached_key(|&lie| Side::IN_PAIRS.map(|side| slots(lie, side)));
        lies.dedup();
        Self { labels, lies, is_undecided: stack.arrangements[kind].len() > 1 }
    }

    /// The slots that have a label.
    pub fn slots_with(&self, label: u32) -> u8 {
        (0..6).fold(0, |all, slot| all | u8::from(self.labels[slot] == label) << slot)
    }

    /// The ways to lie that show nothing but these faces, each with its index.
    pub fn lies_within(&self, open: Faces) -> impl Iterator<Item = (usize, Faces)> {
        self.lies.iter().copied().enumerate().filter(move |(_, lie)| lie & !open == 0)
    }

    pub fn look(&self, lie: Faces) -> Look {
        look(&self.labels, placement(lie))
    }
}
