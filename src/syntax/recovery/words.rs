//! Words that are near to ours.

use crate::diagnostic::wording::nearest;
use crate::syntax::keyword::Keyword;

/// The keyword that a word is, or is one slip away from.
pub fn meant_keyword(word: &str) -> Option<Keyword> {
    Keyword::of(word).or_else(|| {
        // `N S E` joined is one slip from `use`.
        let is_letters = word.bytes().all(|c| b"TBNSEWRY".contains(&c.to_ascii_uppercase()));
        match nearest(word, Keyword::ALL.map(|keyword| keyword.about().word))[..] {
            [only] if word.len() > 1 && !is_letters => Keyword::of(only),
            _ => None,
        }
    })
}

/// The short form of a side, colour or spin that is written in full.
pub fn abbreviation(word: &str) -> Option<&'static str> {
    const SHORT: [(&str, &str); 15] = [
        ("north", "N"),
        ("south", "S"),
        ("east", "E"),
        ("west", "W"),
        ("top", "T"),
        ("bottom", "B"),
        ("red", "R"),
        ("white", "W"),
        ("blue", "B"),
        ("yellow", "Y"),
        ("clockwise", "cw"),
        ("counterclockwise", "ccw"),
        ("counter-clockwise", "ccw"),
        ("anticlockwise", "ccw"),
        ("anti-clockwise", "ccw"),
    ];
    SHORT.iter().find(|(long, _)| long.eq_ignore_ascii_case(word)).map(|&(_, short)| short)
}
