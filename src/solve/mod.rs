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

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

pub use cache::Cache;
pub use meter::{Subject, Watcher};
pub use shortage::{Shortage, with_commas};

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
    /// For an editor's pass over a text that is being typed.
    pub const KEYSTROKE: Self = Self { for_each: 100_000, for_all: 200_000 };

    pub const fn of(work: u64) -> Self {
        Self { for_each: work, for_all: work }
    }
}

/// What a solver has been asked.
#[derive(Debug, Default)]
pub struct Needs {
    /// That of each [`Subject`].
    pub problems: HashSet<Fingerprint>,
    /// Whether any is [not yet](Unsolved::NotYet) solved.
    pub is_behind: bool,
}

/// Its clones share its cache, its watcher, its needs and what is left of its budget.
#[derive(Clone, Debug)]
pub struct Solver {
    cache: Cache,
    budget: Rc<Cell<Budget>>,
    watcher: Option<Rc<dyn Watcher>>,
    needs: Option<Rc<RefCell<Needs>>>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(&Cache::default(), Budget::ENDLESS)
    }
}

impl Solver {
    pub fn new(cache: &Cache, budget: Budget) -> Self {
        Self {
            cache: cache.clone(),
            budget: Rc::new(Cell::new(budget)),
            watcher: None,
            needs: None,
        }
    }

    #[must_use]
    pub fn watched_by(self, watcher: impl Watcher + 'static) -> Self {
        Self { watcher: Some(Rc::new(watcher)), ..self }
    }

    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget: Rc::new(Cell::new(budget)), ..self }
    }

    #[must_use]
    pub fn noting(self, needs: &Rc<RefCell<Needs>>) -> Self {
        Self { needs: Some(needs.clone()), ..self }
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
        let known = self.cache.get(key, self.allowance());
        let result = known.unwrap_or_else(|| self.search(key, subject, search));
        if let Some(mut needs) = self.needs.as_deref().map(RefCell::borrow_mut) {
            needs.problems.insert(subject.problem);
            needs.is_behind |= matches!(result, Err(Unsolved::NotYet));
        }
        result
    }

    fn search<T: Weighed>(
        &self,
        key: Fingerprint,
        subject: Subject<'_>,
        search: impl FnOnce(&mut Meter<'_>) -> Result<T, Unsolved>,
    ) -> Result<Arc<T>, Unsolved> {
        let allowance = self.allowance();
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
