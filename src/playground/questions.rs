//! `gen`, for the kinds that are questions.

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::protocol::Written;
use crate::setter::{Level, Order, Setter};
use crate::words::Words;

/// The script that `cubec gen KINDS --level LEVEL --cases NUMBER --seed SEED --lang LANGUAGE` writes.
#[wasm_bindgen]
pub fn questions(kinds: &str, level: u8, number: u32, seed: u32, language: &str) -> String {
    json!(Written::from(script(kinds, level, number, seed, language))).to_string()
}

fn script(
    kinds: &str,
    level: u8,
    number: u32,
    seed: u32,
    language: &str,
) -> Result<String, String> {
    let order = Order::new(kinds.split_whitespace(), Some(number.into()))?;
    let level = Level::new(level).ok_or("the levels are 1, 2 and 3")?;
    let mut setter = Setter::new(level, seed.into(), Words::of(Some(language))?);
    let mut script = setter.title(&order);
    for topics in order.topics() {
        script += &setter.question(&topics).map_err(|reason| reason.to_string())?;
    }
    Ok(script)
}
