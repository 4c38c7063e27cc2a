//! Characters that stand where syntax belongs, and what they were meant to be.

use super::{is_hidden, is_space};

/// The ASCII character that this one is a form of, or is drawn like.
pub fn look_alike(character: char) -> Option<char> {
    match character {
        _ if character.is_ascii() => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(character) - 0xFEE0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '、' | '､' => Some(','),
        '×' | '✕' | '∗' => Some('*'),
        '♯' => Some('#'),
        'ſ' => Some('s'),
        _ => {
            let mut buffer = [0; 4];
            let mut skeleton = unicode_security::skeleton(character.encode_utf8(&mut buffer));
            // Digits and the letters drawn like them are left out: choosing one would be guessing a label.
            let is_syntax = |c: &char| {
                (c.is_ascii_alphabetic() && *c != 'O' && *c != 'l') || "?=*".contains(*c)
            };
            let first = skeleton.next().filter(is_syntax);
            if skeleton.next().is_none() { first } else { None }
        }
    }
}

/// What to write for a character that cannot be seen and is not one of the language's spaces.
pub fn unseen(character: char) -> Option<&'static str> {
    if is_space(character) {
        None
    } else if character.is_whitespace() || matches!(character, '\u{3164}' | '\u{FFA0}' | '\u{2800}')
    {
        Some(" ")
    } else {
        is_hidden(character).then_some("")
    }
}

/// What some programs take for a line end. To drop one, or write a space for it, would join two lines.
pub fn is_line_separator(character: char) -> bool {
    matches!(character, '\u{2028}' | '\u{2029}' | '\u{85}' | '\x0b' | '\x0c')
}

/// The text with look-alikes made ASCII, and without what cannot be seen.
pub fn plain_characters(text: &str) -> String {
    text.chars().filter(|&c| unseen(c).is_none()).map(|c| look_alike(c).unwrap_or(c)).collect()
}

/// Where a terminal's colour codes are.
pub fn colour_codes(text: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    text.match_indices("\x1b[").filter_map(|(at, _)| {
        let rest = text[at + 2..].trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        Some(at..text.len() - rest.strip_prefix('m')?.len())
    })
}
