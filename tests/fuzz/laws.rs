//! Holds `check`, `fmt`, `--fix` and the editor to the laws in `src/testing/laws.rs`. Start it with `tests/fuzz/run`.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| cubec::assert_laws(bytes));
