//! What one worker's searches share: a cache that outlives each text, and the page's watcher.

use std::sync::LazyLock;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::solve::{self, Budget, Cache, Solver, Subject};

pub static CACHE: LazyLock<Cache> = LazyLock::new(Cache::default);

#[wasm_bindgen]
extern "C" {
    /// Hears how a run goes.
    #[wasm_bindgen(typescript_type = "Watcher")]
    #[derive(Clone)]
    pub type Watcher;

    #[wasm_bindgen(method)]
    pub fn printed(this: &Watcher, answers: &str);

    #[wasm_bindgen(method)]
    fn searched(this: &Watcher, name: &str, states: f64, problem: f64);
}

/// A worker hears no message while it works, so the page stops a search by ending the worker.
impl solve::Watcher for Watcher {
    fn goes_on(&self, subject: Subject<'_>, states: u64) -> bool {
        self.searched(subject.name, states as f64, subject.problem.as_number());
        true
    }
}

impl Watcher {
    /// One that searches to the end.
    pub fn solver(&self) -> Solver {
        Solver::new(&CACHE, Budget::ENDLESS).watched_by(self.clone())
    }
}
