//! Drives the real `cubec` binary, and the public API, as their users do.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod boards;
mod choices;
mod commands;
mod diagnostics;
// It needs GNU `patch`.
#[cfg(target_os = "linux")]
mod diff;
mod docs;
mod doubtful;
mod draw;
mod exhaustive;
mod export;
mod folders;
mod generate;
mod grammar;
mod judge;
mod language;
#[cfg(target_os = "linux")]
mod limits;
mod lsp;
mod misplaced;
mod naive;
mod nets;
mod quoted;
mod released;
mod rewrite;
mod setter;
mod sheet;
mod slips;
mod stacks;
#[cfg(unix)]
mod stress;
mod support;
mod trace;
mod unharmed;
mod views;
mod words;
