//! Recovery: a quick guess at what a broken line was meant to be.

use super::ast::{Guess, Kind, Line};
use super::characters::{look_alike, unseen};
use super::token::{KEYWORDS, Token, is_space, items};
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
    let name = || defined_name(code);
    match meant_keyword(first_word) {
        Some("die") => Guess::Die(name()),
        Some("dance") => Guess::Corner(name()),
        Some("use") => Guess::Use,
        Some("place" | "roll" | "spin") => Guess::Move,
        Some(_) => Guess::Question,
        None => match guess_by_shape(plain, code.contains(char::is_lowercase)) {
            Guess::Die(None) if code.contains(" = ") => Guess::Die(name()),
            other => other,
        },
    }
}

/// The word before the `=`, or else after the keyword, without what clings to it.
fn defined_name(code: &str) -> Option<&str> {
    let words = |text| {
        str::split(text, |c| is_space(c) || matches!(c, '=' | ',' | '＝'))
            .filter(|word| !word.is_empty())
    };
    let word = code
        .split_once(" = ")
        .map_or_else(|| words(code).nth(1), |(before, _)| words(before).next_back())?;
    Some(word.trim_matches(|c| c != '-' && !unicode_ident::is_xid_continue(c)))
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

fn guess_by_shape(plain: &str, has_lower_case: bool) -> Guess<'static> {
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let in_full = |word: &str| super::mend::abbreviation(word).filter(|short| short.len() == 1);
    let letters: String = words.iter().map(|&word| in_full(word).unwrap_or(word)).collect();
    let among = |set: &str| letters.chars().filter(|&letter| set.contains(letter)).count();
    let len = letters.chars().count();
    let is_spaced = words.iter().all(|word| word.chars().count() == 1);
    let faces = count_faces(plain, " -+");
    let colours = among("RWBY");
    let is_all_colours = colours == len && len >= 2;
    let starts_as_block =
        words.iter().take_while(|word| word.len() == 1 && "RWBY".contains(**word)).count() >= 6;
    let has_odd_colours = (colours >= 4 && colours + 2 >= len)
        || (is_spaced && len == 6 && colours >= 2 && among("TNSE") < 3);
    // `Set` and `end` are words, though made of sides' letters.
    let is_word = has_lower_case
        && words.len() == 1
        && !matches!(letters.as_bytes(), [_, b'N' | b'S', b'E' | b'W']);
    let sides = among("TBNSEWUD");
    let is_corner =
        if is_spaced { sides >= 2 && sides + 1 >= len } else { sides == len && !is_word };
    if is_all_colours || starts_as_block || has_odd_colours {
        Guess::Block
    } else if faces == 0 && is_corner && (2..=4).contains(&len) && !plain.contains('?') {
        Guess::Corner(None)
    } else if !plain.contains('?') && (faces >= 5 || (plain.starts_with("D ") && faces >= 1)) {
        Guess::Die(None)
    } else if faces > 0 || plain.contains('?') {
        Guess::Question
    } else {
        Guess::Unknown
    }
}

/// Counts the side letters, other than the ends of words, that a number or `=` follows after any of `between`.
fn count_faces(plain: &str, between: &str) -> usize {
    let bytes = plain.as_bytes();
    let is_face = |&at: &usize| {
        let starts_item =
            at == 0 || !bytes[at - 1].is_ascii_alphabetic() || (at == 1 && bytes[0] == b'D');
        let label = bytes[at + 1..].iter().find(|byte| !between.as_bytes().contains(byte));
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
    let plain = plain(code);
    !matches!(line.kind, Kind::Broken(Guess::Block | Guess::Corner(None)))
        && !code.contains(['=', '?', '＝', '？'])
        && !code.contains(|c: char| c.is_control() && c != '\t')
        && count_faces(&plain, "-+") == 0
        && count_faces(&plain, " -+") < 2
        && !items(code, 0).any(|item| item.is_face())
        && !is_start_of_dance(code)
}

/// Such as `dance T N E`, or a corner and a block on one line.
fn is_start_of_dance(code: &str) -> bool {
    let mut letters = items(code, 0).skip_while(|item| item.token == Token::Dance).peekable();
    letters.peek().is_some()
        && letters.all(|item| {
            item.token == Token::Letters
                && (item.text.len() == 1 || !item.text.contains(char::is_lowercase))
        })
}
