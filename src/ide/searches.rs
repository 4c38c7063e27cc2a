//! Runs boards within a keystroke's time: each search gets a small budget, and its answer is kept while its inputs stay.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::eval::RunBoard;
use crate::eval::board::{self, BoardOutcome, Cause, Fault};
use crate::model::BoardRun;
use crate::source::{Source, Span};

/// In the evaluator's units of work, of which a million take about 20 ms.
const WORK_FOR_A_SEARCH: u64 = 250_000;
const WORK_FOR_A_KEYSTROKE: u64 = 400_000;

type Outcome = Result<Arc<BoardOutcome>, Box<Fault>>;

/// The outcomes of one document's searches, by a hash of all that they depend on. Each has the offset that its board had.
#[derive(Default)]
pub struct Searches(HashMap<u64, (usize, Outcome)>);

impl Searches {
    /// For one pass over a text. Outcomes that it does not use are dropped.
    pub(super) fn run_board<'a>(&'a mut self, text: &'a Source) -> RunBoard<'a> {
        let mut old = std::mem::take(&mut self.0);
        let mut work_left = WORK_FOR_A_KEYSTROKE;
        let mut boards: HashMap<usize, u64> = HashMap::new();
        let mut recent = board::RecentSearches::default();
        Box::new(move |run: &BoardRun, position| {
            let extent = run.board.extent;
            let board = *boards.entry(extent.start()).or_insert_with(|| hash(text.slice(extent)));
            let key = hash((board, &run.die.labels, position.index(), &run.task));
            if let Some((was_at, outcome)) = old.remove(&key).or_else(|| self.0.get(&key).cloned())
            {
                let outcome = outcome.map_err(|mut fault| {
                    // The board may have moved in the text since the fault was found.
                    let start = (fault.span.start() + extent.start()).saturating_sub(was_at);
                    fault.span = Span::at(start, fault.span.range().len());
                    fault
                });
                self.0.insert(key, (extent.start(), outcome.clone()));
                return outcome;
            }
            // Setting out costs time in proportion to the board.
            let allowed = work_left.min(WORK_FOR_A_SEARCH);
            let mut used = 100 + run.board.len() as u64 / 8;
            let setting_out = used;
            if setting_out > allowed {
                return Err(Fault::new(Cause::GivenUp, Span::default(), 0));
            }
            let outcome = board::run(run, position, &mut recent, &mut |effort| {
                used = setting_out + effort.work;
                used < allowed
            });
            work_left = work_left.saturating_sub(used);
            let outcome = outcome.map(Arc::new);
            // One that others have crowded out gets its turn at a later keystroke.
            if allowed == WORK_FOR_A_SEARCH || used < allowed {
                self.0.insert(key, (extent.start(), outcome.clone()));
            }
            outcome
        })
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
