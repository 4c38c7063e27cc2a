//! The exit statuses that other contest tools want of a validator and a judge.

use clap::ValueEnum;

use super::Status;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Protocol {
    /// Kattis problem packages, BAPCtools and DOMjudge
    Kattis,
    /// testlib and oj
    Testlib,
}

impl Protocol {
    pub fn validator_exit(self, status: Status) -> u8 {
        match (self, status) {
            (Self::Testlib, Status::Fault) => 3,
            _ => self.judge_exit(status),
        }
    }

    pub fn judge_exit(self, status: Status) -> u8 {
        let exits = match self {
            Self::Kattis => [42, 43, 2],
            Self::Testlib => [0, 1, 3],
        };
        exits[status as usize]
    }
}
