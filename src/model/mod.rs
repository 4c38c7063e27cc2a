//! Dice, dances and programs that are valid by construction.

mod dance;
mod die;
mod program;
mod statement;

pub use dance::{Block, Colour, Dance};
pub use die::{Die, DigitDie, Face, Label, NamedDie, Verdict};
pub use program::{Program, Section};
pub use statement::{Expectation, Expected, Item, Items, Query, Statement};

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
