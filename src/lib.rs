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

// The playground and the fuzzer each call only a part of the modules that they share with the command.
#![cfg_attr(any(cubec_playground, fuzzing), allow(dead_code, unused_imports))]

// A module of the core allows unused code only if it has parts that just the front ends call.
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod analysis;
#[cfg(feature = "bulk")]
mod bulk;
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(any(feature = "cli", test))]
mod contest;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod diagnostic;
#[cfg(any(feature = "cli", cubec_playground))]
mod draw;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod eval;
mod facade;
#[cfg(any(feature = "cli", cubec_playground, test, fuzzing))]
mod format;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod geometry;
#[cfg(any(feature = "cli", cubec_playground, test, fuzzing))]
mod ide;
#[cfg(feature = "cli")]
mod lsp;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod model;
#[cfg(any(cubec_playground, test))]
mod playground;
#[cfg(any(feature = "cli", cubec_playground, test))]
mod random;
mod repair;
#[cfg(any(feature = "cli", cubec_playground, test, fuzzing))]
mod report;
#[cfg(any(feature = "cli", cubec_playground))]
mod setter;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod solve;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod source;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod syntax;
#[cfg(any(test, fuzzing))]
mod testing;
#[cfg(any(feature = "cli", cubec_playground, test, fuzzing))]
mod trace;
mod wording;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use facade::{Diagnostic, LimitError, Run, check, run};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use testing::laws::all as assert_laws;
