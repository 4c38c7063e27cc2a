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

// Without a front end, only what the public API calls is in use.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analysis;
#[cfg(feature = "bulk")]
mod bulk;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod contest;
mod diagnostic;
mod draw;
mod eval;
mod facade;
mod format;
mod geometry;
mod ide;
#[cfg(feature = "cli")]
mod lsp;
mod model;
#[cfg(any(cubec_playground, test))]
mod playground;
mod report;
mod source;
mod syntax;
#[cfg(any(test, fuzzing))]
mod testing;
mod trace;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use facade::{Diagnostic, LimitError, Run, check, run};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use testing::laws::all as assert_laws;
