//! A short stand-in for the content of a problem.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::LazyLock;

/// Within one process, equal contents have equal fingerprints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(content: impl Hash) -> Self {
        // With a random key, no script can be written to make two collide.
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        Self(HASHER.hash_one(content))
    }
}
