//! Makes users' text safe to show: nothing in it may steer a terminal or hide.

use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

const QUOTE_LIMIT: usize = 48;
const LINE_QUOTE_LIMIT: usize = 200;

/// Controls, line separators, bidi marks, fillers and whatever else takes no room.
pub fn is_hidden(character: char) -> bool {
    match character {
        '\t' => false,
        '\u{2028}' | '\u{2029}' | '\u{115F}' | '\u{1160}' | '\u{34F}' | '\u{FE00}'..='\u{FE0F}' => {
            true
        }
        // The vowels and finals of decomposed Hangul, and half-width voicing marks, join the letter before them.
        '\u{1161}'..='\u{11FF}' | '\u{FF9E}' | '\u{FF9F}' => false,
        _ => {
            character.is_control()
                || (character.width() == Some(0) && !is_combining_mark(character))
        }
    }
}

/// The text with a stand-in such as `<U+001B>` for each hidden character.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_hidden(character) {
            shown += &format!("<U+{:04X}>", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The text for a message: visible, clipped and in backticks.
pub fn quote(text: impl ToString) -> String {
    format!("`{}`", visible(&clip(&text.to_string(), QUOTE_LIMIT)))
}

/// Like [`quote`], with room for a whole line.
pub fn quote_line(text: &str) -> String {
    format!("`{}`", visible(&clip(text, LINE_QUOTE_LIMIT)))
}

/// The text, with an ellipsis for whatever follows its first `limit` characters.
pub fn clip(text: &str, limit: usize) -> String {
    text.char_indices()
        .nth(limit)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// Such as "U+200B ZERO WIDTH SPACE".
pub fn character_name(character: char) -> String {
    // Unicode gives controls no name.
    let name = match character {
        '\0' => "NULL",
        '\x08' => "BACKSPACE",
        '\t' => "TAB",
        '\x0b' => "VERTICAL TAB",
        '\x0c' => "FORM FEED",
        '\r' => "CARRIAGE RETURN",
        '\x1a' => "CTRL-Z",
        '\x1b' => "ESCAPE",
        '\x7f' => "DELETE",
        '\u{85}' => "NEXT LINE",
        '\u{feff}' => "BYTE ORDER MARK",
        _ if character.is_control() => "CONTROL CHARACTER",
        _ => &unicode_names2::name(character).map(|name| name.to_string()).unwrap_or_default(),
    };
    format!("U+{:04X} {name}", u32::from(character)).trim_end().to_owned()
}
