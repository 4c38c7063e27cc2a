//! What stands on a face.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Numbers sort first, by value, and then words by code point. A symbol or a mark counts as a word.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Label {
    Number(i64),
    Word(Arc<str>),
}

impl Label {
    pub fn word(text: &str) -> Self {
        let text =
            if is_symbol(text) { text.trim_end_matches(is_variation_selector) } else { text };
        Self::Word(normal(text).into())
    }

    /// As it is written in a rule.
    pub fn quoted(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Word(word) => format!("\"{word}\""),
        }
    }

    /// Whether it is ASCII punctuation, which only a row can hold.
    pub fn is_mark(&self) -> bool {
        matches!(self, Self::Word(word) if word.starts_with(|c: char| c.is_ascii_punctuation() && c != '_'))
    }

    pub fn digit(&self) -> Option<u8> {
        match self {
            Self::Number(number @ 0..=9) => Some(*number as u8),
            _ => None,
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// A name or word label as it is compared and printed.
pub fn normal(word: &str) -> Cow<'_, str> {
    if word.is_ascii() || is_nfc(word) {
        Cow::Borrowed(word)
    } else {
        Cow::Owned(word.nfc().collect())
    }
}

/// One character such as `★` or `①`, perhaps with a variation selector. U+FFFD stands for bad bytes, so it is none.
pub fn is_symbol(text: &str) -> bool {
    let mut characters = text.chars();
    let is_first_one = characters.next().is_some_and(|first| {
        !matches!(first, '\0'..='\x7f' | '\u{FF01}'..='\u{FF60}' | '\u{FFE0}'..='\u{FFE6}' | char::REPLACEMENT_CHARACTER)
            && !unicode_ident::is_xid_start(first)
            && matches!(first.general_category(), GeneralCategory::OtherSymbol | GeneralCategory::MathSymbol | GeneralCategory::OtherNumber)
    });
    is_first_one
        && characters.next().is_none_or(is_variation_selector)
        && characters.next().is_none()
}

fn is_variation_selector(character: char) -> bool {
    matches!(character, '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}')
}
