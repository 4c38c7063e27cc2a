//! A short stand-in for the content of a problem.

use std::hash::{BuildHasher, Hash};
use std::sync::LazyLock;

/// With a random key, no script can be written to make two collide.
#[cfg(not(cubec_playground))]
type Hasher = std::hash::RandomState;
/// The playground's workers must agree on a problem's fingerprint.
#[cfg(cubec_playground)]
type Hasher = std::hash::BuildHasherDefault<std::hash::DefaultHasher>;

/// Within one process, equal contents have equal fingerprints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(content: impl Hash) -> Self {
        static HASHER: LazyLock<Hasher> = LazyLock::new(Hasher::default);
        Self(HASHER.hash_one(content))
    }

    /// As much of it as JavaScript's numbers hold.
    #[cfg(any(cubec_playground, test))]
    pub fn as_number(self) -> f64 {
        (self.0 >> (u64::BITS - f64::MANTISSA_DIGITS)) as f64
    }
}
