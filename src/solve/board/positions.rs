//! The rules of a board with no `set`, for a whole set of positions on one cell at once.
//!
//! What they say is learnt from [`WithoutSets`] a state at a time, and kept for every cell of the same kind.

use std::sync::LazyLock;

use super::space::{PREFERENCE, Space, State};
use super::without_sets::{POSITIONS, WithoutSets};
use crate::geometry::{Positions, Rotation};
use crate::solve::Unsolved;
use crate::solve::memory::Memory;

/// A bit for each position, by its index.
pub type Set = u32;

/// For each of a set's three bytes and each value of it, what those positions become, by [`PREFERENCE`].
type RollTables = [[[Set; 4]; 256]; 3];

static ROLL_TABLES: LazyLock<RollTables> = LazyLock::new(|| {
    let mut tables = [[[0; 4]; 256]; 3];
    for position in Positions::ALL.iter() {
        let (byte, bit) = (position.index() / 8, position.index() % 8);
        for value in (0..256).filter(|value| value >> bit & 1 == 1) {
            for (set, direction) in tables[byte][value].iter_mut().zip(PREFERENCE) {
                *set |= 1 << position.then(Rotation::roll(direction)).index();
            }
        }
    }
    tables
});

/// The positions that the rules have been asked about, and those that they said yes to.
#[derive(Clone, Copy, Default)]
struct Learnt {
    asked: Set,
    yes: Set,
}

/// What the rules say of a set, and the positions in it for which they fail.
pub struct Verdict<T> {
    pub value: T,
    pub faulty: Set,
}

pub struct SetRules<'a, 'b> {
    pub space: &'a mut WithoutSets<'b>,
    tables: &'static RollTables,
    /// By the kinds of the two cells, and the way. The positions are those after the roll.
    rolls: Vec<[Learnt; 4]>,
    /// By the kind of the cell.
    goals: Vec<Learnt>,
}

impl<'a, 'b> SetRules<'a, 'b> {
    pub fn new(space: &'a mut WithoutSets<'b>, memory: &mut Memory) -> Result<Self, Unsolved> {
        let rolls = memory.filled(Default::default(), space.tabulated_pairs())?;
        let goals = memory.filled(Learnt::default(), space.tabulated_goals())?;
        Ok(Self { space, tables: &ROLL_TABLES, rolls, goals })
    }

    /// What a set becomes in each way, whatever the rules say.
    #[inline]
    pub fn turned(&self, set: Set) -> [Set; 4] {
        let part = |byte: usize| self.tables[byte][set as usize >> (8 * byte) & 255];
        let (low, middle, high) = (part(0), part(1), part(2));
        std::array::from_fn(|way| low[way] | middle[way] | high[way])
    }

    /// What arrives at the next place in each way.
    #[inline(always)]
    pub fn roll(&mut self, place: usize, set: Set) -> Verdict<[Set; 4]> {
        let mut value = self.turned(set);
        let mut unknown = 0;
        for (way, arriving) in value.iter_mut().enumerate() {
            let Some(ways) = self.rolls.get(self.space.pair(place, way)) else {
                return self.learn_rolls(place, set);
            };
            unknown |= *arriving & !ways[way].asked;
            *arriving &= ways[way].yes;
        }
        if unknown == 0 { Verdict { value, faulty: 0 } } else { self.learn_rolls(place, set) }
    }

    /// The positions in which the goal holds.
    #[inline]
    pub fn goals(&mut self, place: usize, set: Set) -> Verdict<Set> {
        match self.goals.get(self.space.kind(place)) {
            Some(learnt) if set & !learnt.asked == 0 => {
                Verdict { value: set & learnt.yes, faulty: 0 }
            }
            _ => self.learn_goals(place, set),
        }
    }

    #[cold]
    fn learn_rolls(&mut self, place: usize, set: Set) -> Verdict<[Set; 4]> {
        let (mut by_direction, mut faulty) = ([0; 4], 0);
        for state in states(place, set) {
            if self
                .space
                .rolls(state, |direction, to, _| by_direction[direction as usize] |= bit(to))
                .is_err()
            {
                faulty |= bit(state);
            }
        }
        let value = PREFERENCE.map(|direction| by_direction[direction as usize]);
        for (way, asked) in self.turned(set & !faulty).into_iter().enumerate() {
            if let Some(ways) = self.rolls.get_mut(self.space.pair(place, way)) {
                ways[way].asked |= asked;
                ways[way].yes |= value[way];
            }
        }
        Verdict { value, faulty }
    }

    #[inline(never)]
    fn learn_goals(&mut self, place: usize, set: Set) -> Verdict<Set> {
        let (mut value, mut faulty) = (0, 0);
        for state in states(place, set) {
            match self.space.is_goal(state) {
                Ok(true) => value |= bit(state),
                Ok(false) => {}
                Err(_) => faulty |= bit(state),
            }
        }
        if let Some(learnt) = self.goals.get_mut(self.space.kind(place)) {
            learnt.asked |= set & !faulty;
            learnt.yes |= value;
        }
        Verdict { value, faulty }
    }
}

pub fn place_of(state: State) -> usize {
    state as usize / POSITIONS
}

/// The set of just this state's position.
pub fn bit(state: State) -> Set {
    1 << (state as usize % POSITIONS)
}

pub fn states(place: usize, mut set: Set) -> impl Iterator<Item = State> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros();
        set &= set.checked_sub(1)?;
        Some((place * POSITIONS) as State + lowest)
    })
}
