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

/// When new entries fill their room, the old are dropped and the young are old. An old entry that is used is young again.
#[derive(Debug, Default)]
struct Generations {
    young: HashMap<Fingerprint, Entry>,
    new_bytes: usize,
    old: HashMap<Fingerprint, Entry>,
    ages_when_told: bool,
}

#[derive(Clone, Debug)]
struct Entry {
    result: Result<Arc<dyn Any + Send + Sync>, Unsolved>,
    /// How much its search did.
    work: u64,
}

impl Cache {
    /// Called at each edit. From then on nothing is dropped in between, so all the searches of one text can be known at once.
    pub fn start_edition(&self) {
        if let Ok(mut generations) = self.0.lock() {
            generations.ages_when_told = true;
            generations.age();
        }
    }

    /// Gives nothing if a search with this allowance could tell more.
    pub(super) fn get<T: Weighed>(
        &self,
        problem: Fingerprint,
        allowance: u64,
    ) -> Option<Result<Arc<T>, Unsolved>> {
        let Entry { result, work } = self.0.lock().ok()?.get(problem)?;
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
            generations.insert(problem, Entry { result, work }, BYTES_AN_ENTRY + bytes);
        }
    }
}

impl Generations {
    fn get(&mut self, problem: Fingerprint) -> Option<Entry> {
        if !self.young.contains_key(&problem) {
            let entry = self.old.remove(&problem)?;
            self.young.insert(problem, entry);
        }
        self.young.get(&problem).cloned()
    }

    fn insert(&mut self, problem: Fingerprint, entry: Entry, bytes: usize) {
        // Another thread may have finished the search that this one gave up.
        if self.get(problem).is_some_and(|known| !matches!(known.result, Err(Unsolved::NotYet))) {
            return;
        }
        if !self.ages_when_told {
            self.age();
        }
        self.new_bytes += bytes;
        self.young.insert(problem, entry);
    }

    fn age(&mut self) {
        if self.new_bytes > BYTES_A_GENERATION {
            self.old = std::mem::take(&mut self.young);
            self.new_bytes = 0;
        }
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
    cache.start_edition();
    (100..200).for_each(|number| cache.insert(Fingerprint::of(number), &megabyte, 0));
    cache.insert::<super::board::Found>(Fingerprint::of(100), &Err(Unsolved::NotYet), 0);
    assert!(cache.get::<super::board::Found>(Fingerprint::of(100), 1).is_some_and(|it| it.is_ok()));
}
