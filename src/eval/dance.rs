//! The rules of the dance. They stand here once, as [`step`].

use std::fmt;

use crate::geometry::{Corner, Direction, Rotation, Side};
use crate::model::{Block, Colour, Dance};

/// The blocks never move within the body, so this is all that changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub position: Rotation,
    /// Where the sphere is, by the compass.
    pub sphere: Corner,
}

impl State {
    pub fn start(dance: &Dance) -> Self {
        Self { position: Rotation::IDENTITY, sphere: dance.start }
    }

    /// The block that holds the sphere, named by the corner that it started in.
    #[inline]
    pub fn block(self) -> Corner {
        self.position.origin_corner(self.sphere)
    }
}

/// One step of a dance: the sphere moves, then the body rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub colour: Colour,
    pub shift: Option<Side>,
    pub roll: Option<Direction>,
    pub position: Rotation,
    /// `None` once the sphere has left.
    pub sphere: Option<Corner>,
}

impl Beat {
    #[inline]
    pub fn next(self) -> Option<State> {
        self.sphere.map(|sphere| State { position: self.position, sphere })
    }
}

/// The action that follows from a state, where `block` holds the sphere.
#[inline]
pub fn step(state: State, block: Block) -> Beat {
    let white = state.position.carry(block.white);
    let is_yellow = block.yellow.contains(state.position.origin(Side::Bottom));
    let (colour, shift, roll) = match Direction::toward(white) {
        None if white == Side::Top => (Colour::Red, Some(Side::Top), None),
        None if state.sphere.touches(Side::Top) => (Colour::White, Some(Side::Bottom), None),
        None => (Colour::White, Some(Side::Top), None),
        toward_white if is_yellow => (Colour::Yellow, Some(white), toward_white),
        toward_white => (Colour::Blue, None, toward_white),
    };
    let turn = roll.map_or(Rotation::IDENTITY, Rotation::roll);
    let moved = shift.map_or(Some(state.sphere), |side| state.sphere.neighbour(side));
    Beat {
        colour,
        shift,
        roll,
        position: state.position.then(turn),
        sphere: moved.map(|at| turn.carry_corner(at)),
    }
}

/// Each action with the state before it, until the sphere leaves or a state comes again.
#[inline]
pub fn steps(dance: &Dance) -> impl Iterator<Item = (State, Beat)> {
    let mut seen = [0u32; 8];
    let mut next = Some(State::start(dance));
    std::iter::from_fn(move || {
        let state = next?;
        let positions = &mut seen[state.sphere.index()];
        let bit = 1 << state.position.index();
        if *positions & bit != 0 {
            return None;
        }
        *positions |= bit;
        let step = step(state, dance.blocks[state.block().index()]);
        next = step.next();
        Some((state, step))
    })
}

pub fn run(dance: &Dance) -> DanceOutcome {
    let mut rolls = Vec::new();
    for (_, step) in steps(dance) {
        rolls.extend(step.roll);
        if step.sphere.is_none() {
            return DanceOutcome(Some(rolls));
        }
    }
    DanceOutcome(None)
}

/// A dance's rolls, or `None` if it never stops. It displays as the contest prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DanceOutcome(pub Option<Vec<Direction>>);

impl fmt::Display for DanceOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(rolls) = &self.0 else { return f.write_str("-1") };
        rolls.len().fmt(f)?;
        rolls.iter().try_for_each(|roll| write!(f, " {roll}"))
    }
}
