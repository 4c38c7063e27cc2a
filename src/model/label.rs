//! What stands on a face.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::source::{is_hidden, is_space};

/// A picture shows so many characters of a label. More would be too small to read on a face.
pub const LABEL_LIMIT: usize = 40;
/// What input methods offer for one shape. Unicode's list of confusable characters lacks most of these.
const LIKE_SHAPES: [&str; 12] = [
    "○〇◯⚪ㅇO",
    "×✕✖╳☓Xx",
    "□☐◻⬜ㅁロ口",
    "●⬤⚫",
    "■◼⬛",
    "★⭐",
    "↑⬆",
    "→➡",
    "↓⬇",
    "←⬅",
    "▶►",
    "◀◄",
];

/// Numbers sort first, by value, and then words by code point. Whatever is no number counts as a word.
///
/// It displays as a picture shows it, with no quotes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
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

    /// The label that is written so: a number, a word, a symbol, or any text in quotes.
    pub fn read(text: &str) -> Option<Self> {
        if is_word(text) || is_symbol(text) {
            Some(Self::word(text))
        } else if let Some(inside) = text.strip_prefix('"') {
            Self::in_quotes(inside.strip_suffix('"')?)
        } else if is_number(text) {
            text.parse().ok().map(Self::Number)
        } else {
            None
        }
    }

    /// The label that some text between quotes stands for. Spaces count as they do between items: any run is one.
    pub fn in_quotes(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(is_space).filter(|word| !word.is_empty()).collect();
        let text = words.join(" ");
        // Emoji are put together with joiners and selectors.
        let joins = |character| character == '\u{200D}' || is_variation_selector(character);
        let is_unfit = |character| {
            matches!(character, '"' | char::REPLACEMENT_CHARACTER)
                || (is_hidden(character) && !joins(character))
        };
        if is_number(&text) {
            text.parse().ok().map(Self::Number)
        } else if text.is_empty() || text.starts_with(joins) || text.contains(is_unfit) {
            None
        } else {
            Some(Self::word(&text))
        }
    }

    /// As it is written on a face: in quotes only if it needs them.
    pub fn spelling(&self) -> String {
        match self {
            Self::Word(word) if is_word(word) || is_symbol(word) => word.to_string(),
            _ => self.quoted(),
        }
    }

    /// As it is written in a rule.
    pub fn quoted(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Word(word) => format!("\"{word}\""),
        }
    }

    /// Whether it is one ASCII sign, which a row can hold without quotes.
    pub fn is_mark(&self) -> bool {
        self.character().is_some_and(|mark| mark.is_ascii_punctuation() && mark != '_')
    }

    /// Whether this is another label that differs only in case, or in letters that other alphabets draw alike.
    pub fn is_nearly(&self, other: &Self) -> bool {
        let (this, that) = match (self, other) {
            _ if self == other => return false,
            (Self::Number(_), Self::Number(_)) => return false,
            _ => (self.to_string(), other.to_string()),
        };
        // Unicode also counts `I` as `1` and `m` as `rn`, which people tell apart.
        if this.is_ascii() && that.is_ascii() {
            return this.replace('0', "O").eq_ignore_ascii_case(&that.replace('0', "O"));
        }
        LIKE_SHAPES.iter().any(|shapes| {
            [self, other].iter().all(|it| it.character().is_some_and(|it| shapes.contains(it)))
        }) || outline(&this) == outline(&that)
            || outline(&this.to_lowercase()) == outline(&that.to_lowercase())
    }

    pub fn is_blank(&self) -> bool {
        self.character() == Some('_')
    }

    /// Whether a picture shows it whole.
    pub fn fits(&self) -> bool {
        self.to_string().chars().count() <= LABEL_LIMIT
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

/// What is the same in all texts that look the same, at full width or at half, in a circle or out of one.
fn outline(text: &str) -> String {
    let is_dressed = |character| matches!(character, '\u{FF00}'..='\u{FFEF}' | '①'..='⓿' | '㉠'..='㋾' | 'ㄱ'..='ㆎ');
    let text: String =
        if text.contains(is_dressed) { text.nfkc().collect() } else { text.to_owned() };
    unicode_security::skeleton(&text).collect()
}

fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A name or word label as it is compared and printed.
pub fn normal(word: &str) -> Cow<'_, str> {
    if word.is_ascii() || is_nfc(word) {
        Cow::Borrowed(word)
    } else {
        Cow::Owned(word.nfc().collect())
    }
}

pub fn is_word(text: &str) -> bool {
    !text.is_empty() && word_len(text) == text.len()
}

/// The length of the word that `text` starts with.
pub fn word_len(text: &str) -> usize {
    let goes_on = |next| next == '-' || unicode_ident::is_xid_continue(next);
    if text.starts_with(|first| first == '_' || unicode_ident::is_xid_start(first)) {
        text.len() - text.trim_start_matches(goes_on).len()
    } else {
        0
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
