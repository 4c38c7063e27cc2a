//! Dice, dances, boards, stacks, and the statements about them that have passed the checker.

mod board;
mod candidates;
mod dance;
mod die;
mod face;
mod fingerprint;
mod label;
mod memo;
mod net;
pub mod paint;
mod piles;
pub mod reason;
mod reply;
pub mod stack;
mod statement;
mod views;
pub mod which;

pub use board::{
    Applied, Arithmetic, Board, BoardRun, CELL_LIMIT, Comparison, Condition, FIXED_WORDS,
    Operation, Property, Reads, Route, Rules, Target, Task, Term, Value,
};
pub use candidates::{ANSWER_LIMIT, Candidates, Possibility};
pub use dance::{Block, Colour, Dance};
pub use die::{Die, Verdict};
pub use face::Face;
pub use fingerprint::Fingerprint;
pub use label::{LABEL_LIMIT, Label, is_symbol, is_word, normal, word_len};
pub use net::{Net, Square, cross, fold};
pub use reply::{COUNT_LIMIT, Reply, ReplyKind, RouteParts};
pub use stack::{Stack, StackRun};
pub use statement::{
    Action, Ask, DanceDefinition, DigitDie, Expectation, Maybe, Motion, Move, Query, Slot,
    Statement, Text,
};
pub use views::{DieSet, View, ViewedDie};
pub use which::{Choice, Which};

/// The two problems whose input files are scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Contest {
    /// Dice Quiz
    Quiz,
    /// Dancing Cube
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
