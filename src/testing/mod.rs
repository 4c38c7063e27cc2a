//! What the property tests and the fuzzer share.
#![allow(clippy::unwrap_used)]

#[cfg(test)]
pub mod generated;
pub mod laws;
#[cfg(test)]
mod scripts;
#[cfg(test)]
mod seen;

#[cfg(test)]
pub use scripts::*;
#[cfg(test)]
pub use seen::*;
