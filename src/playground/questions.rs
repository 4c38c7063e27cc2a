//! `gen`, for the kinds that are questions.

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::protocol::Written;
use crate::setter::{Level, Setter, Topic};
use crate::words::Words;

/// The script that `cubec gen KIND --level LEVEL --cases NUMBER --seed SEED --lang LANGUAGE` writes.
#[wasm_bindgen]
pub fn questions(kind: &str, level: u8, number: u32, seed: u32, language: &str) -> String {
    json!(Written::from(script(kind, level, number, seed, language))).to_string()
}

fn script(kind: &str, level: u8, number: u32, seed: u32, language: &str) -> Result<String, String> {
    let kind = match kind {
        "net" => Some(Topic::Net),
        "fold" => Some(Topic::Fold),
        "views" => Some(Topic::Views),
        "path" => Some(Topic::Path),
        "maze" => Some(Topic::Maze),
        "stack" => Some(Topic::Stack),
        "mixed" => None,
        _ => return Err(format!("there are no questions of the kind {kind}")),
    };
    let level = Level::new(level).ok_or("the levels are 1, 2 and 3")?;
    let mut setter = Setter::new(kind, level, seed.into(), Words::of(Some(language))?);
    let mut script = setter.title();
    for _ in 0..number {
        script += &setter.question().map_err(|reason| reason.to_string())?;
    }
    Ok(script)
}
