//! Tries a solution on batch after batch, and finds the plainest input that it fails on.

mod report;
mod shrink;
mod trial;

pub use report::Finding;
pub use trial::{Attempt, FailureKind, Tester};

use super::{Generator, Judgement, Length, answers};
use crate::eval::dance::{self, DanceOutcome};
use crate::model::Contest;
use shrink::Shrunk;
use trial::{Case, Trial};

/// Far more than any batch's answers.
pub const OUTPUT_LIMIT: usize = 1 << 20;
const FULL_BATCH: usize = 100;
/// The first batches are small, so that a solution that never works is found out at once.
const SMALL_BATCHES: [usize; 2] = [1, 10];
/// How many dances each search for a simpler failure looks through.
const SEARCHED_DANCES: usize = 1000;

fn batch_size(index: usize) -> usize {
    SMALL_BATCHES.get(index).copied().unwrap_or(FULL_BATCH)
}

/// Its errors are those of running the solution.
pub struct Stress<'a> {
    contest: Contest,
    first_seed: u64,
    tester: Tester<'a>,
    batches_passed: usize,
    spacing_differs: bool,
}

impl<'a> Stress<'a> {
    pub fn new(contest: Contest, first_seed: u64, tester: Tester<'a>) -> Self {
        Self { contest, first_seed, tester, batches_passed: 0, spacing_differs: false }
    }

    pub fn has_run_full_batch(&self) -> bool {
        self.batches_passed > SMALL_BATCHES.len()
    }

    pub fn cases_passed(&self) -> usize {
        (0..self.batches_passed).map(batch_size).sum()
    }

    /// Runs the next batch, and gives it if it fails.
    pub fn next_failure(&mut self) -> Result<Option<Trial>, String> {
        let trial = self.tester.run(self.generate(batch_size(self.batches_passed), None))?;
        if trial.fault().is_some() {
            return Ok(Some(trial));
        }
        self.batches_passed += 1;
        self.spacing_differs |= matches!(trial.judgement, Judgement::Accepted(_, true));
        Ok(None)
    }

    /// What to say when no batch has failed.
    pub fn summary(&self) -> String {
        let (cases, runs, seed) = (self.cases_passed(), self.batches_passed, self.first_seed);
        let mut text = format!("All {cases} cases agree, in {runs} runs from seed {seed}");
        if self.spacing_differs {
            text += "; only the spacing differs (`--exact` shows where)";
        }
        text + ".\n"
    }

    pub fn investigate(mut self, batch: Trial) -> Result<Finding, String> {
        self.tester.start_shrinking();
        let shrunk = match shrink::smallest(&mut self.tester, self.contest, &batch)? {
            Shrunk::Fully(trial) if self.contest == Contest::Dance => {
                Shrunk::Fully(self.simplest(trial)?)
            }
            shrunk => shrunk,
        };
        let is_wrong = shrunk.trial().unwrap_or(&batch).fault() == Some(FailureKind::WrongAnswer);
        let mut full = None;
        if is_wrong && batch.cases.len() < FULL_BATCH {
            full = Some(self.tester.run(self.generate(FULL_BATCH, None))?);
        }
        let timeout = self.tester.timeout;
        Ok(Finding { contest: self.contest, seed: self.seed(), timeout, batch, shrunk, full })
    }

    /// Looks for a failing dance with fewer rolls, and then among dances of that length for one with fewer actions.
    fn simplest(&mut self, known: Trial) -> Result<Trial, String> {
        let mixed = self.generate(SEARCHED_DANCES, None);
        let known = shrink::simpler(&mut self.tester, &known, mixed)?.unwrap_or(known);
        let length = answers::dances(&known.program).last().map(|dance| match dance::run(dance) {
            DanceOutcome(Some(rolls)) => Length::Rolls(rolls.len() as u8),
            DanceOutcome(None) => Length::Endless,
        });
        let alike = self.generate(SEARCHED_DANCES, length);
        Ok(shrink::simpler(&mut self.tester, &known, alike)?.unwrap_or(known))
    }

    /// The small batches are the beginnings of the first full one, so a failure's seed finds it again.
    fn seed(&self) -> u64 {
        self.first_seed.wrapping_add(self.batches_passed.saturating_sub(SMALL_BATCHES.len()) as u64)
    }

    fn generate(&self, size: usize, length: Option<Length>) -> Vec<Case> {
        let mut generator = Generator::new(self.contest, self.seed(), length);
        let case = |_| {
            let mut text = Vec::new();
            generator.write_case(&mut text);
            String::from_utf8_lossy(&text).split_inclusive('\n').map(str::to_owned).collect()
        };
        (0..size).map(case).collect()
    }
}
