//! Keeps the last few searches, so that a `solve` and a `count` of one board and die share one.

use std::collections::VecDeque;
use std::sync::Arc;

use super::fault::{Cause, Fault};
use super::space::Found;
use crate::geometry::Rotation;
use crate::model::BoardRun;

/// Each may hold a megabyte, so a script with thousands of boards must not keep them all.
const KEPT: usize = 8;

type Outcome = Result<Found, Box<Fault>>;

#[derive(Default)]
pub struct RecentSearches(VecDeque<(BoardRun, Rotation, Outcome)>);

impl RecentSearches {
    pub fn get_or_search(
        &mut self,
        run: &BoardRun,
        position: Rotation,
        search: impl FnOnce() -> Outcome,
    ) -> Outcome {
        for (known, known_position, outcome) in &self.0 {
            if Arc::ptr_eq(&known.board, &run.board)
                && known.die.labels == run.die.labels
                && *known_position == position
            {
                return outcome.clone();
            }
        }
        let outcome = search();
        // The next watcher may have more patience.
        if !outcome.as_ref().is_err_and(|fault| fault.cause == Cause::GivenUp) {
            self.0.truncate(KEPT - 1);
            self.0.push_front((run.clone(), position, outcome.clone()));
        }
        outcome
    }
}
