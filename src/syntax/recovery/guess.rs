//! A quick guess at what a broken line was meant to be.

use super::words::{self, Spelling};
use crate::source::is_space;
use crate::source::{look_alike, unseen};
use crate::syntax::ast::Guess;
use crate::syntax::keyword::Keyword;
use crate::syntax::token::{Token, lex};

/// No line needs more than this to show its kind.
const GLANCE: usize = 96;

pub fn guess(code: &str) -> Guess<'_> {
    if code.starts_with('|') {
        return Guess::Row;
    }
    let plain = plain(code);
    let plain = plain.split('#').next().unwrap_or_default();
    let plain = plain.split_once("//").map_or(plain, |(before, _)| before).trim();
    if plain.is_empty() {
        return Guess::Comment;
    }
    let first_word =
        &plain[..plain.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(plain.len())];
    // `let d = T1 B6 …` is a die, and `print T?` a query.
    let is_likely = |&(keyword, spelling): &(Keyword, Spelling)| match keyword.is_rule() {
        true => !plain.contains('?') && count_faces(plain, "") < 5,
        false => spelling != Spelling::Synonym || !plain.contains('?') || keyword == Keyword::Maybe,
    };
    if let Some((keyword, _)) = words::keywords_for(first_word).into_iter().find(is_likely) {
        return Guess::Statement(keyword, defined_name(code).filter(|_| keyword.about().defines));
    }
    match guess_by_shape(plain, code) {
        Guess::Statement(Keyword::Die, _) if code.contains(" = ") => {
            Guess::Statement(Keyword::Die, defined_name(code))
        }
        Guess::Statement(Keyword::Die, _) => {
            Guess::Statement(Keyword::Die, code.split(is_space).next())
        }
        other => other,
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

fn guess_by_shape(plain: &str, code: &str) -> Guess<'static> {
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let in_full =
        |word: &str| words::side(word).or(words::colour(word)).filter(|(_, is_sure)| *is_sure);
    let mut letters = String::new();
    for word in &words {
        match (word.len() > 1).then(|| in_full(word)).flatten() {
            Some((letter, _)) => letters.push(letter),
            None => letters.push_str(word),
        }
    }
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
    let is_word = code.contains(char::is_lowercase)
        && words.len() == 1
        && !matches!(letters.as_bytes(), [_, b'N' | b'S', b'E' | b'W']);
    let sides = among("TBNSEWUD");
    let is_corner =
        if is_spaced { sides >= 2 && sides + 1 >= len } else { sides == len && !is_word };
    if is_all_colours || starts_as_block || has_odd_colours {
        let short_words = code.split_whitespace().take_while(|word| word.len() <= 6);
        let is_about_six = (4usize..10).contains(&short_words.map(str::len).sum());
        Guess::Block { is_one: is_about_six || (is_all_colours && len == 6) }
    } else if faces == 0 && is_corner && (2..=4).contains(&len) && !plain.contains('?') {
        Guess::Statement(Keyword::Dance, None)
    } else if !plain.contains('?') && (faces >= 5 || (plain.starts_with("D ") && faces >= 1)) {
        Guess::Statement(Keyword::Die, None)
    } else if faces > 0 || plain.contains('?') {
        Guess::Query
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

/// Whether a line has nothing of a statement in it.
pub fn is_prose(code: &str, guess: Guess<'_>) -> bool {
    let plain = plain(code);
    !matches!(
        guess,
        Guess::Block { .. }
            | Guess::Row
            | Guess::Pasted(_)
            | Guess::Statement(Keyword::Dance, None)
    ) && !code.contains(['=', '?', '＝', '？'])
        && !code.contains(|c: char| c.is_control() && c != '\t')
        && count_faces(&plain, "-+") == 0
        && count_faces(&plain, " -+") < 2
        && !lex(code, 0).any(|item| item.is_face())
        && !is_start_of_dance(code)
}

/// Such as `dance T N E`, or a corner and a block on one line.
fn is_start_of_dance(code: &str) -> bool {
    let mut letters =
        lex(code, 0).skip_while(|item| Keyword::of(item.text) == Some(Keyword::Dance)).peekable();
    letters.peek().is_some()
        && letters.all(|item| {
            item.token == Token::Letters
                && (item.text.len() == 1 || !item.text.contains(char::is_lowercase))
        })
}
