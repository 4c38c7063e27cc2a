//! Recovery: a quick guess at what a broken line was meant to be.

use super::ast::{Guess, Kind, Line};
use super::characters::{look_alike, unseen};
use super::token::{KEYWORDS, is_space, items};
use crate::diagnostic::wording::nearest;

/// No line needs more than this to show its kind.
const GLANCE: usize = 96;

#[cold]
pub fn guess(code: &str) -> Guess<'_> {
    let plain = plain(code);
    let plain = plain.split('#').next().unwrap_or_default();
    let plain = plain.split_once("//").map_or(plain, |(before, _)| before).trim();
    if plain.is_empty() {
        return Guess::Comment;
    }
    let first_word =
        &plain[..plain.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(plain.len())];
    let name = || {
        code.split(|c| is_space(c) || matches!(c, '=' | ',' | '＝'))
            .filter(|word| !word.is_empty())
            .nth(1)
    };
    match meant_keyword(first_word) {
        Some("die") => Guess::Die(name()),
        Some("dance") => Guess::Corner(name()),
        Some("use") => Guess::Use,
        Some("place" | "roll" | "spin") => Guess::Move,
        Some(_) => Guess::Question,
        None => guess_by_shape(plain),
    }
}

/// The keyword that a word is, or is one slip away from.
pub fn meant_keyword(word: &str) -> Option<&'static str> {
    // `N S E` joined is one slip from `use`.
    if word.len() < 2
        || word.bytes().all(|letter| b"TBNSEWRY".contains(&letter.to_ascii_uppercase()))
    {
        return None;
    }
    match nearest(word, KEYWORDS)[..] {
        [only] => Some(only),
        // `dice` is as near to `dance` as a short word may be.
        ref several => several.iter().copied().find(|keyword| keyword.eq_ignore_ascii_case(word)),
    }
}

fn guess_by_shape(plain: &str) -> Guess<'static> {
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let in_full = |word: &str| super::mend::abbreviation(word).filter(|short| short.len() == 1);
    let letters: String = words.iter().map(|&word| in_full(word).unwrap_or(word)).collect();
    let among = |set: &str| letters.chars().filter(|&letter| set.contains(letter)).count();
    let len = letters.chars().count();
    let is_spaced = words.iter().all(|word| word.chars().count() == 1);
    let faces = count_faces(plain);
    let colours = among("RWBY");
    let is_all_colours =
        colours == len && len >= 2 && !(len <= 3 && among("RY") == 0 && letters.starts_with('B'));
    if is_all_colours
        || (colours >= 4 && colours + 2 >= len)
        || (is_spaced && len == 6 && colours >= 3)
    {
        Guess::Block
    } else if faces == 0
        && is_corner_like(len, among("TBNSEWUD"), is_spaced)
        && !plain.contains('?')
    {
        Guess::Corner(None)
    } else if !plain.contains('?') && (faces >= 5 || (plain.starts_with("D ") && faces >= 1)) {
        Guess::Die(None)
    } else if faces > 0 || plain.contains('?') {
        Guess::Question
    } else {
        Guess::Unknown
    }
}

fn is_corner_like(len: usize, sides: usize, is_spaced: bool) -> bool {
    if is_spaced {
        (2..=4).contains(&len) && sides >= 2 && sides + 1 >= len
    } else {
        len == 3 && sides == 3
    }
}

/// Counts the side letters, other than the ends of words, that a number or `=` follows.
fn count_faces(plain: &str) -> usize {
    let bytes = plain.as_bytes();
    let is_face = |&at: &usize| {
        let starts_item =
            at == 0 || !bytes[at - 1].is_ascii_alphabetic() || (at == 1 && bytes[0] == b'D');
        let label = bytes[at + 1..].iter().find(|byte| !b" -+".contains(byte));
        starts_item
            && b"TBNSEWUD".contains(&bytes[at])
            && label.is_some_and(|&c| c.is_ascii_digit() || c == b'=')
    };
    (0..bytes.len()).filter(is_face).count()
}

/// The start of the text in upper-case ASCII, as far as it looks like ASCII.
fn plain(code: &str) -> String {
    let mut plain = String::with_capacity(code.len().min(GLANCE));
    for character in code.chars().take(GLANCE) {
        match character {
            ' '..='~' => plain.push(character),
            char::REPLACEMENT_CHARACTER => plain.push(character),
            _ if is_space(character) => plain.push(' '),
            _ => match unseen(character) {
                Some(replacement) => plain.push_str(replacement),
                None => plain.push(look_alike(character).unwrap_or(character)),
            },
        }
    }
    plain.make_ascii_uppercase();
    plain
}

/// Whether a line would be a title if it came before every statement.
pub fn may_be_title(line: &Line<'_>) -> bool {
    let code = line.source.slice(line.span);
    !matches!(line.kind, Kind::Broken(Guess::Block | Guess::Corner(None)))
        && !code.contains(['=', '?', '＝', '？'])
        && !code.contains(|c: char| c.is_control() && c != '\t')
        && count_faces(&plain(code)) == 0
        && !items(code, 0).any(|item| item.is_face())
}
