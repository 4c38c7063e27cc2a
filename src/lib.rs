//! Checks and runs `.cube` scripts: dice, their rolls, and dancing cubes.
//!
//! ```
//! let run = cubec::run("D T1 B9 N4 E8 W3 S2\nT1 N3 E?\n")?;
//! assert!(run.succeeded());
//! assert_eq!(run.output(), "D T1 B9 N4 E8 W3 S2\nT1 N3 E4\n");
//!
//! let faults = cubec::check("D T1 B9 N4 E8 W3 S2\nT1 N6 E?\n")?;
//! assert_eq!((faults[0].code(), faults[0].line(), faults[0].column()), ("E105", 2, 4));
//! # Ok::<(), cubec::LimitError>(())
//! ```

// Only the command calls all of the core, so it is with the command that unused code is found.
#![cfg_attr(not(feature = "cli"), expect(dead_code, unused_imports))]

// What everything is made of.
mod diagnostic;
mod geometry;
mod model;
mod parallel;
mod random;
mod source;
mod wording;
mod words;

// From text to answers.
mod analysis;
#[cfg(feature = "bulk")]
mod bulk;
mod check;
mod eval;
mod question;
mod repair;
mod solve;
mod syntax;

// What is made from a script, or makes one.
mod contest;
mod draw;
mod format;
mod ide;
mod report;
mod setter;
mod trace;

// The front ends.
#[cfg(feature = "cli")]
mod cli;
mod facade;
#[cfg(feature = "cli")]
mod lsp;
#[cfg(any(cubec_playground, test))]
mod playground;

#[cfg(any(test, fuzzing))]
mod testing;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use facade::{Diagnostic, LimitError, Run, check, run};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use testing::laws::all as assert_laws;
