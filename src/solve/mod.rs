//! Every search: of a board, of a stack, and for a large `maybe`.
//!
//! A [`Solver`] takes a problem, and gives its answer or says why it is [`Unsolved`]. It looks in its cache first. A search
//! then runs under a meter, which holds it to the budget and the memory limit, and lets the watcher stop it.

pub mod board;
mod cache;
mod maybe;
mod memory;
mod meter;
mod shortage;
pub mod stack;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

pub use cache::Cache;
pub use meter::{Subject, Watcher};
pub use shortage::Shortage;

use crate::model::Fingerprint;
use board::Fault;
use cache::Weighed;
use meter::Meter;

/// Why a problem has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsolved {
    /// The budget ran out, or the watcher had had enough. It is no fault of the script.
    NotYet,
    PastLimit(Box<Shortage>),
    /// A rule of a board failed.
    Fault(Box<Fault>),
}

impl From<Box<Fault>> for Unsolved {
    fn from(fault: Box<Fault>) -> Self {
        Self::Fault(fault)
    }
}

/// How much work may be done. A million units take about 20 ms, and a search takes as many on every machine.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub for_each: u64,
    pub for_all: u64,
}

impl Budget {
    pub const ENDLESS: Self = Self::of(u64::MAX);
    /// For one pass of an editor over a text. A search that others have crowded out gets its turn in a later one.
    pub const KEYSTROKE: Self = Self { for_each: 250_000, for_all: 400_000 };

    pub const fn of(work: u64) -> Self {
        Self { for_each: work, for_all: work }
    }
}

/// Its clones share its cache, its watcher and what is left of its budget.
#[derive(Clone, Debug)]
pub struct Solver {
    cache: Cache,
    budget: Rc<Cell<Budget>>,
    watcher: Option<Rc<dyn Watcher>>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(&Cache::default(), Budget::ENDLESS)
    }
}

impl Solver {
    pub fn new(cache: &Cache, budget: Budget) -> Self {
        Self { cache: cache.clone(), budget: Rc::new(Cell::new(budget)), watcher: None }
    }

    #[must_use]
    pub fn watched_by(self, watcher: impl Watcher + 'static) -> Self {
        Self { watcher: Some(Rc::new(watcher)), ..self }
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// What the next search may take.
    fn allowance(&self) -> u64 {
        let Budget { for_each, for_all } = self.budget.get();
        for_each.min(for_all)
    }

    /// `key` must stand for all that `search` depends on.
    fn solve<T: Weighed>(
        &self,
        key: Fingerprint,
        subject: Subject<'_>,
        search: impl FnOnce(&mut Meter<'_>) -> Result<T, Unsolved>,
    ) -> Result<Arc<T>, Unsolved> {
        let allowance = self.allowance();
        if let Some(known) = self.cache.get(key, allowance) {
            return known;
        }
        let mut meter = Meter::new(allowance, self.watcher.as_deref().map(|it| (it, subject)));
        let mut result = search(&mut meter).map(Arc::new);
        if let Err(Unsolved::PastLimit(shortage)) = &mut result {
            shortage.states = meter.states;
        }
        self.cache.insert(key, &result, meter.work);
        self.budget
            .update(|left| Budget { for_all: left.for_all.saturating_sub(meter.work), ..left });
        result
    }
}
