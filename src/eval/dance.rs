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
    #[inline(always)]
    pub fn block(self) -> Corner {
        self.position.origin_corner(self.sphere)
    }
}

/// One action: the sphere moves, then the body rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub colour: Colour,
    pub shift: Option<Side>,
    pub roll: Option<Direction>,
    pub position: Rotation,
    /// `None` once the sphere has left.
    pub sphere: Option<Corner>,
}

impl Step {
    #[inline(always)]
    pub fn next(self) -> Option<State> {
        self.sphere.map(|sphere| State { position: self.position, sphere })
    }
}

/// The action that follows from a state, where `block` holds the sphere.
#[inline(always)]
pub fn step(state: State, block: Block) -> Step {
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
    Step {
        colour,
        shift,
        roll,
        position: state.position.then(turn),
        sphere: moved.map(|at| turn.carry_corner(at)),
    }
}

/// Each action with the state before it, until the sphere leaves or a state comes again.
#[inline(always)]
pub fn steps(dance: &Dance) -> impl Iterator<Item = (State, Step)> {
    let mut seen = [0u32; 8];
    let mut next = Some(State::start(dance));
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let state = next?;
            let (positions, bit) = (&mut seen[state.sphere.index()], 1 << state.position.index());
            if *positions & bit != 0 {
                return None;
            }
            *positions |= bit;
            let step = step(state, dance.blocks[state.block().index()]);
            next = step.next();
            Some((state, step))
        },
    )
}

#[inline]
pub fn run(dance: &Dance) -> Outcome {
    let mut rolls = Rolls::default();
    for (_, step) in steps(dance) {
        if let Some(direction) = step.roll {
            rolls.push(direction);
        }
        if step.sphere.is_none() {
            return Outcome::Stops(rolls);
        }
    }
    Outcome::Endless
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Stops(Rolls),
    Endless,
}

impl Outcome {
    pub fn rolls(self) -> Option<Vec<Direction>> {
        match self {
            Self::Stops(rolls) => Some(rolls.iter().collect()),
            Self::Endless => None,
        }
    }
}

/// An answer that no dance need have, as it would be printed. `None` never stops.
pub fn spell(rolls: Option<&[Direction]>) -> String {
    rolls.map_or("-1".to_owned(), |rolls| {
        rolls.iter().fold(rolls.len().to_string(), |text, roll| text + &format!(" {roll}"))
    })
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        super::Answer::Dance(None, *self).fmt(f)
    }
}

/// The last 16 rolls, two bits each. A dance that stops makes at most 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rolls {
    packed: u32,
    count: u8,
}

impl Rolls {
    #[inline(always)]
    fn push(&mut self, direction: Direction) {
        self.packed = self.packed << 2 | direction as u32;
        self.count = (self.count + 1).min(16);
    }

    pub fn count(self) -> u8 {
        self.count
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        (0..self.count)
            .rev()
            .map(move |age| Direction::ALL[(self.packed >> (2 * age) & 3) as usize])
    }
}
