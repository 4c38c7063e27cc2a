//! The core as the playground's workers call it. `protocol.d.ts` describes the JSON that they get.

mod comments;
mod editor;
mod file;
mod offsets;
mod run;

use wasm_bindgen::prelude::wasm_bindgen;

/// A panic and a lack of memory would otherwise reach the page as the same bare trap.
#[wasm_bindgen(start)]
pub fn name_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
