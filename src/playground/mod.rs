//! The core as the playground's workers call it. The tests compile only `protocol`, to make its TypeScript.
#![cfg_attr(cubec_playground, warn(dead_code, unused_imports))]
#![cfg_attr(not(cubec_playground), expect(dead_code))]

#[cfg(cubec_playground)]
mod comments;
#[cfg(cubec_playground)]
mod editor;
#[cfg(cubec_playground)]
mod file;
mod offsets;
mod protocol;
#[cfg(cubec_playground)]
mod questions;
#[cfg(cubec_playground)]
mod run;
#[cfg(cubec_playground)]
mod searches;

/// A panic and a lack of memory would otherwise reach the page as the same bare trap.
#[cfg(cubec_playground)]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
pub fn name_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
