//! Dice, dances, and the statements about them that have passed the checker.

mod dance;
mod die;
mod label;
mod statement;

pub use dance::{Block, Colour, Dance};
pub use die::{Die, Verdict};
pub use label::{Face, Label, normal};
pub use statement::{
    Action, DanceDefinition, DigitDie, Expectation, Expected, Move, Query, Slot, Statement,
};

/// The two problems whose input files are scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Quiz,
    Dance,
}

impl Contest {
    pub fn title(self) -> &'static str {
        match self {
            Self::Quiz => "Dice Quiz",
            Self::Dance => "Dancing Cube",
        }
    }
}
