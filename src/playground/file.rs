//! A file's bytes to the editor's text, whose lines end in LF, and back to the form that it had.

use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::comments;
use super::protocol::Decoded;
use crate::source::{Encoding, Line};

/// How a file is saved. The page keeps it beside the text, and does not look inside.
#[derive(Default, Deserialize, Serialize)]
struct Form {
    is_marked: bool,
    /// `None` for UTF-8.
    is_big_endian: Option<bool>,
    /// `None` for LF.
    ending: Option<String>,
    /// The name of the comments' encoding, if it is not that of the rest.
    comments: Option<String>,
}

impl Form {
    fn encode(&self, text: &str) -> Vec<u8> {
        let encoding = match self.is_big_endian {
            Some(big_endian) => Encoding::Utf16 { marked: self.is_marked, big_endian },
            None => Encoding::Utf8 { marked: self.is_marked },
        };
        let text = text.replace('\n', self.ending.as_deref().unwrap_or("\n"));
        let older = self.comments.as_ref().map(String::as_bytes);
        match older.and_then(encoding_rs::Encoding::for_label) {
            Some(older) => [encoding.mark(), &comments::encode(text.as_bytes(), older)].concat(),
            // With a mark, the text cannot be taken for another encoding.
            None => encoding.convert(format!("\u{FEFF}{text}").as_bytes()),
        }
    }
}

/// The text and form of a file, and each way in which saving would not give the same bytes.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    let encoding = Encoding::sniff(bytes);
    let (is_marked, is_big_endian) = match encoding {
        Encoding::Utf8 { marked } => (marked, None),
        Encoding::Utf16 { marked, big_endian } => (marked, Some(big_endian)),
    };
    let body = &bytes[encoding.mark().len()..];
    let older = is_big_endian.is_none().then(|| comments::detect(body)).flatten();
    let saved = older.map_or_else(|| Encoding::decode(bytes), |it| comments::decode(body, it));
    let text = saved.replace("\r\n", "\n").replace('\r', "\n");
    let ending = Line::first_of(&saved, 0, 0).ending_or_lf();
    let comments = older.map(|older| older.name().to_owned());
    let mut form = Form { is_marked, is_big_endian, ending: None, comments };
    let mut changes = Vec::new();
    if form.encode(&saved) != bytes {
        changes.push(match older {
            Some(older) if !saved.contains('\u{FFFD}') => {
                format!("has its comments encoded anew, in {}", older.name())
            }
            _ => format!("has \u{FFFD} in place of bytes that are not {}", encoding.name()),
        });
    }
    if text.replace('\n', ending) != saved {
        changes.push("ends every line as the first one ends".to_owned());
    }
    if is_big_endian.is_some() && !is_marked {
        changes.push("gains the byte-order mark that UTF-16 needs".to_owned());
        form.is_marked = true;
    }
    form.ending = Some(ending.to_owned());
    json!(Decoded::new(text, json!(form).to_string(), changes)).to_string()
}

/// A text that came from no file has no form, and is saved as plain UTF-8.
#[wasm_bindgen]
pub fn encode(text: &str, form: &str) -> Vec<u8> {
    serde_json::from_str::<Form>(form).unwrap_or_default().encode(text)
}
