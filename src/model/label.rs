//! What stands on a face.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::geometry::Side;

/// Numbers sort first, by value, and then words by code point.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Label {
    Number(i64),
    Word(Arc<str>),
}

impl Label {
    pub fn word(text: &str) -> Self {
        Self::Word(normal(text).into())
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

/// A side with its label. It prints as `T7` or `T=red`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face<'a>(pub Side, pub &'a Label);

impl fmt::Display for Face<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        if matches!(self.1, Label::Word(_)) {
            f.write_str("=")?;
        }
        self.1.fmt(f)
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
