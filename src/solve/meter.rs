//! The time and memory that one search uses, and who may stop it.

use std::fmt;

use super::Unsolved;
use super::memory::{Memory, SEARCH_LIMIT};
use crate::model::Fingerprint;

/// How much work is done between two looks at the watcher.
const WORK_BETWEEN_LOOKS: u64 = 1 << 12;

/// The statement that a search is for, such as `solve maze`.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    pub task: &'static str,
    pub name: &'a str,
    /// It is the same for as long as the statement needs the same searches.
    pub problem: Fingerprint,
}

/// Hears how a search goes, and may stop it.
pub trait Watcher {
    /// Asked about ten times a millisecond.
    fn goes_on(&self, subject: Subject<'_>, states: u64) -> bool;

    fn ended(&self) {}
}

impl fmt::Debug for dyn Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Watcher")
    }
}

pub struct Meter<'a> {
    pub memory: Memory,
    pub states: u64,
    pub work: u64,
    /// The search stops once it has done this much work.
    pub allowance: u64,
    next_look: u64,
    watcher: Option<(&'a dyn Watcher, Subject<'a>)>,
}

impl<'a> Meter<'a> {
    pub fn new(allowance: u64, watcher: Option<(&'a dyn Watcher, Subject<'a>)>) -> Self {
        let (memory, next_look) = (Memory::new(SEARCH_LIMIT), allowance.min(WORK_BETWEEN_LOOKS));
        Self { memory, states: 0, work: 0, allowance, next_look, watcher }
    }

    /// Fails once the search is to stop, and from then on.
    #[inline]
    pub fn count(&mut self, states: u64, work: u64) -> Result<(), Unsolved> {
        self.states += states;
        self.work += work;
        if self.work < self.next_look { Ok(()) } else { self.look() }
    }

    fn look(&mut self) -> Result<(), Unsolved> {
        if self.watcher.is_some_and(|(watcher, subject)| !watcher.goes_on(subject, self.states)) {
            self.allowance = 0;
        }
        self.next_look = self.allowance.min(self.work + WORK_BETWEEN_LOOKS);
        if self.work < self.allowance { Ok(()) } else { Err(Unsolved::NotYet) }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        if let Some((watcher, _)) = self.watcher {
            watcher.ended();
        }
    }
}
