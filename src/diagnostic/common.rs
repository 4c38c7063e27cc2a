//! Reports that both the checker and `repair` make.

use super::{Code, Diagnostic};
use crate::source::{Span, character_name, look_alike};

pub const ANGLES: &str =
    "an angle is `@0`, `@90`, `@180` or `@270`, clockwise, or `@any` where it may be left open";

/// Names the first character that is not what it seems.
pub fn odd_character(text: &str, otherwise: &str) -> String {
    let odd =
        text.chars().find(|&c| look_alike(c).is_some() || !(c.is_ascii() || c.is_alphanumeric()));
    odd.map_or_else(|| otherwise.to_owned(), |c| format!("this holds {}", character_name(c)))
}

pub fn too_large(span: Span) -> Diagnostic {
    Diagnostic::new(Code::BadNumber, "this number does not fit in 64 bits", span, "too many digits")
        .help(format!("numbers run from {} to {}", i64::MIN, i64::MAX))
}

pub fn not_utf8(code: &str, start: usize) -> Diagnostic {
    let at = code.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    let len = code[at..].len() - code[at..].trim_start_matches(char::REPLACEMENT_CHARACTER).len();
    let message = "this line has bytes that are not UTF-8 text";
    Diagnostic::new(Code::NotUtf8, message, Span::at(start + at, len), "these cannot be read").help(
        "save the file as UTF-8; only a comment may be in another encoding, such as CP949 or \
         Shift_JIS",
    )
}
