//! Makes a failing input as small and as simple as will still fail.

use super::batch_size;
use super::trial::{self, Case, FailureKind, Tester, Trial};
use crate::contest::answers;
use crate::eval::dance;
use crate::model::{Contest, Dance};

/// A shrunk input is run this many times more, to tell a fault that comes by chance.
const CONFIRMATIONS: usize = 3;

pub enum Shrunk {
    Fully(Trial),
    Partly(Trial),
    Unrepeatable,
}

impl Shrunk {
    pub fn trial(&self) -> Option<&Trial> {
        match self {
            Self::Fully(trial) | Self::Partly(trial) => Some(trial),
            Self::Unrepeatable => None,
        }
    }
}

/// The smallest part of a failed batch that is found to fail in the same way.
pub fn smallest(
    tester: &mut Tester<'_>,
    contest: Contest,
    batch: &Trial,
) -> Result<Shrunk, String> {
    let fault = batch.fault();
    // Waiting out the whole timeout at every step of a hang would take minutes, so a shorter one gets a try first.
    let rounds: &[bool] = if fault == Some(FailureKind::Hang) { &[true, false] } else { &[false] };
    for &is_hasty in rounds {
        let mut fails = |cases: &[Case]| {
            let timeout = if is_hasty { tester.hasty_timeout() } else { tester.timeout };
            Ok(!tester.is_out_of_time()
                && tester.run_within(cases.to_vec(), timeout)?.fault() == fault)
        };
        let mut cases = fewest(batch.cases.clone(), &mut fails)?;
        if contest == Contest::Quiz {
            cases = fewest_queries(cases, &mut fails)?;
        }
        let outcome = if tester.is_out_of_time() { Shrunk::Partly } else { Shrunk::Fully };
        if let Some(trial) = confirmed(tester, &cases, fault)? {
            return Ok(outcome(trial));
        }
    }
    Ok(Shrunk::Unrepeatable)
}

/// The failure among `dances` with the fewest rolls, then actions, if it is simpler than the one known.
pub fn simpler(
    tester: &mut Tester<'_>,
    known: &Trial,
    dances: Vec<Case>,
) -> Result<Option<Trial>, String> {
    let hardest = |trial: &Trial| answers::dances(&trial.program).iter().map(effort).max();
    let limit = hardest(known);
    let efforts =
        answers::dances(&trial::program(&dances)?).into_iter().map(|dance| effort(&dance));
    let mut candidates: Vec<_> =
        efforts.zip(dances).filter(|&(effort, _)| Some(effort) < limit).collect();
    candidates.sort_by_key(|&(effort, _)| effort);
    let mut candidates = candidates.into_iter().map(|(_, case)| case);
    for size in (0..).map(batch_size) {
        let cases: Vec<Case> = candidates.by_ref().take(size).collect();
        if cases.is_empty() || tester.is_out_of_time() {
            break;
        }
        let batch = tester.run(cases)?;
        if batch.fault().is_some()
            && let Shrunk::Fully(trial) = smallest(tester, Contest::Dance, &batch)?
            && trial.cases.len() <= known.cases.len()
        {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// Its rolls and its actions. An endless dance counts them until it repeats.
fn effort(dance: &Dance) -> (usize, usize) {
    let rolls = dance::steps(dance).filter(|(_, step)| step.roll.is_some()).count();
    (rolls, dance::steps(dance).count())
}

/// Each quiz keeps its first line, the die.
fn fewest_queries(
    mut cases: Vec<Case>,
    mut fails: impl FnMut(&[Case]) -> Result<bool, String>,
) -> Result<Vec<Case>, String> {
    for index in 0..cases.len() {
        let with = |queries: &[String]| {
            let mut changed = cases.clone();
            changed[index].splice(1.., queries.iter().cloned());
            changed
        };
        cases = if fails(&with(&[]))? {
            with(&[])
        } else {
            with(&fewest(cases[index][1..].to_vec(), |queries| fails(&with(queries)))?)
        };
    }
    Ok(cases)
}

/// The last of a few more runs, if each of them has the fault.
fn confirmed(
    tester: &mut Tester<'_>,
    cases: &[Case],
    fault: Option<FailureKind>,
) -> Result<Option<Trial>, String> {
    let mut last = None;
    for _ in 0..if fault == Some(FailureKind::Hang) { 1 } else { CONFIRMATIONS } {
        last = Some(tester.run(cases.to_vec())?).filter(|trial| trial.fault() == fault);
        if last.is_none() {
            break;
        }
    }
    Ok(last)
}

/// Delta debugging. `fails` is true of `items`. Of the result it is true too, and false without any one item.
/// Of items that each fail alone, the first is kept.
fn fewest<T: Clone, E>(
    mut items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    let mut size = items.len().div_ceil(2);
    while size > 0 {
        let before = items.len();
        // From the end, since what follows the first failure is never needed.
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(size);
            let rest = [&items[..start], &items[end..]].concat();
            if !rest.is_empty() && fails(&rest)? {
                items = rest;
            }
            end = start;
        }
        size = if size > 1 { size.div_ceil(2) } else { usize::from(items.len() < before) };
    }
    Ok(items)
}
