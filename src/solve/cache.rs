//! What searches came to, by the content of their problems. So it serves any script, and one whose lines have moved.

use std::any::Any;
use std::sync::{Arc, Mutex};

use hashbrown::HashMap;

use super::Unsolved;
use crate::model::Fingerprint;

/// An answer may hold a megabyte, so a script with thousands of boards must not keep them all.
const BYTES_A_GENERATION: usize = 8 << 20;
/// What an entry takes beside its answer's lists.
const BYTES_AN_ENTRY: usize = 256;

/// An answer that can be kept.
pub trait Weighed: Any + Send + Sync {
    /// About how much its lists take.
    fn bytes(&self) -> usize;
}

/// Its clones share its entries.
#[derive(Clone, Debug, Default)]
pub struct Cache(Arc<Mutex<Generations>>);

/// When the young fill their room, the old are dropped. An old entry that is used is young again.
#[derive(Debug, Default)]
struct Generations {
    young: HashMap<Fingerprint, Entry>,
    young_bytes: usize,
    old: HashMap<Fingerprint, Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    result: Result<Arc<dyn Any + Send + Sync>, Unsolved>,
    /// How much its search did.
    work: u64,
    bytes: usize,
}

impl Cache {
    /// Gives nothing if a search with this allowance could tell more.
    pub(super) fn get<T: Weighed>(
        &self,
        problem: Fingerprint,
        allowance: u64,
    ) -> Option<Result<Arc<T>, Unsolved>> {
        let Entry { result, work, .. } = self.0.lock().ok()?.get(problem)?;
        match result {
            Ok(answer) => answer.downcast().ok().map(Ok),
            Err(Unsolved::NotYet) if work < allowance => None,
            Err(unsolved) => Some(Err(unsolved)),
        }
    }

    pub(super) fn insert<T: Weighed>(
        &self,
        problem: Fingerprint,
        result: &Result<Arc<T>, Unsolved>,
        work: u64,
    ) {
        let bytes = match result {
            Ok(answer) => answer.bytes(),
            Err(Unsolved::Fault(fault)) => fault.rolls.len(),
            Err(Unsolved::NotYet | Unsolved::PastLimit(_)) => 0,
        };
        let result = result.clone().map(|answer| answer as _);
        if let Ok(mut generations) = self.0.lock() {
            generations.insert(problem, Entry { result, work, bytes: BYTES_AN_ENTRY + bytes });
        }
    }
}

impl Generations {
    fn get(&mut self, problem: Fingerprint) -> Option<Entry> {
        if !self.young.contains_key(&problem) {
            let entry = self.old.remove(&problem)?;
            self.insert(problem, entry);
        }
        self.young.get(&problem).cloned()
    }

    fn insert(&mut self, problem: Fingerprint, entry: Entry) {
        if self.young_bytes > BYTES_A_GENERATION {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
        self.young_bytes += entry.bytes;
        self.young.insert(problem, entry);
    }
}

#[test]
fn it_keeps_what_is_used_and_drops_the_rest() {
    let cache = Cache::default();
    let megabyte = Ok(Arc::new(super::board::Found::Nothing(vec![false; 1 << 20])));
    let has = |number: i32| cache.get::<super::board::Found>(Fingerprint::of(number), 0).is_some();
    for number in 0..100 {
        cache.insert(Fingerprint::of(number), &megabyte, 0);
        assert!(has(0));
    }
    assert!(has(99) && has(95) && !has(80) && !has(1));
}
