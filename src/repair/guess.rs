//! A quick guess at what a broken line was meant to be. Every broken line gets one, so it must stay cheap.

use super::scan::{COLOURS, SIDES};
use crate::geometry::Sides;
use crate::source::{is_space, look_alike, unseen};
use crate::syntax::ast::{DieFaces, Guess, Statement};
use crate::syntax::{Keyword, Token, lex, parser};
use crate::wording::nearest;

/// No line needs more characters than this to show its kind.
const GLANCE: usize = 96;

pub fn guess(code: &str) -> Guess {
    if code.starts_with('|') {
        return Guess::Row;
    }
    let plain = plain(code);
    let plain = plain.split('#').next().unwrap_or_default();
    let plain = plain.split_once("//").map_or(plain, |(before, _)| before).trim();
    if plain.is_empty() {
        return Guess::Comment;
    }
    // `let d = T1 B6 …` is a die, and `print T?` a query.
    let is_likely = |keyword: &Keyword| match keyword {
        Keyword::Maybe => !plain.contains("WHICH"),
        Keyword::Expect | Keyword::Seen | Keyword::Die => true,
        _ => !plain.contains('?') && (!keyword.is_rule() || count_faces(plain, "") < 5),
    };
    keywords_in(plain).find(is_likely).map_or_else(|| by_shape(plain, code), Guess::Statement)
}

/// The keywords in some upper-case text, and then those that its first word may stand for.
fn keywords_in(plain: &str) -> impl Iterator<Item = Keyword> {
    let mut words = plain.split(|c: char| !c.is_ascii_alphabetic());
    // `N S E` joined is one slip from `use`.
    let first = words.next().filter(|word| {
        word.len() > 3
            || Keyword::of(word).is_some()
            || !word.bytes().all(|c| b"TBNSEWRYD".contains(&c))
    });
    let exact =
        first.into_iter().chain(words.filter(|word| word.len() > 2)).filter_map(Keyword::of);
    exact.chain(first.into_iter().flat_map(|word| {
        let near = nearest(word, Keyword::ALL.map(|keyword| keyword.about().word));
        let lower = word.to_ascii_lowercase();
        let likeness = |keyword: Keyword| match keyword.about() {
            about if lower.starts_with(about.word) => Some(0),
            about if near.contains(&about.word) => Some(1),
            _ => keyword.rank_of_synonym(word).map(|rank| rank + 2),
        };
        let mut found: Vec<_> =
            Keyword::ALL.into_iter().filter(|&each| likeness(each).is_some()).collect();
        found.sort_by_key(|&each| likeness(each));
        found
    }))
}

fn by_shape(plain: &str, code: &str) -> Guess {
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut letters = String::new();
    for word in &words {
        match (word.len() > 2).then(|| SIDES(word).or_else(|| COLOURS(word))).flatten() {
            Some((letter, name)) if name.eq_ignore_ascii_case(word) => letters.push(letter.into()),
            _ => letters.push_str(word),
        }
    }
    let among = |set: &str| letters.chars().filter(|&letter| set.contains(letter)).count();
    let len = letters.chars().count();
    let is_spaced = words.iter().all(|word| word.chars().count() == 1);
    let faces = count_faces(plain, " -+:\"");
    let colours = among("RWBY");
    let is_all_colours = colours == len && len >= 2;
    let lone_colours =
        words.iter().filter(|word| word.len() == 1 && "RWBY".contains(**word)).count();
    let has_odd_colours = (colours >= 4 && colours + 2 >= len)
        || (is_spaced && len == 6 && colours >= 2 && among("TNSE") < 3);
    // `Set` and `end` are words, though made of sides' letters.
    let is_word = code.contains(char::is_lowercase)
        && words.len() == 1
        && !matches!(letters.as_bytes(), [_, b'N' | b'S', b'E' | b'W']);
    let sides = among("TBNSEWUD");
    let is_corner =
        if is_spaced { sides >= 2 && sides + 1 >= len } else { sides == len && !is_word };

    if is_all_colours || lone_colours >= 6 || has_odd_colours {
        let short_words = code.split_whitespace().take_while(|word| word.len() <= 6);
        let is_about_six = (4usize..10).contains(&short_words.map(str::len).sum());
        Guess::Block { is_one: is_about_six || lone_colours == 6 || (is_all_colours && len == 6) }
    } else if faces == 0 && is_corner && (2..=4).contains(&len) && !plain.contains('?') {
        Guess::Statement(Keyword::Dance)
    } else if !plain.contains('?') && (faces >= 5 || plain.starts_with("D ")) {
        Guess::Statement(Keyword::Die)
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
            ' '..='~' | char::REPLACEMENT_CHARACTER => plain.push(character),
            _ if is_space(character) => plain.push(' '),
            _ if let Some(replacement) = unseen(character) => plain.push_str(replacement),
            _ => plain.push(look_alike(character).unwrap_or(character)),
        }
    }
    plain.make_ascii_uppercase();
    plain
}

/// Whether a line that stands where a row could is more like a rule or a statement.
pub fn is_no_row(code: &str) -> bool {
    let plain = plain(code);
    let has_keyword = keywords_in(&plain).any(|keyword| plain.contains(' ') || keyword.is_rule());
    let has_bar = code.contains(" | ") && !code.contains('=');
    !has_bar
        && (has_keyword
            || code.contains("==")
            || code.contains("!=")
            || lex(code, 0).any(|item| item.token == Token::Asked))
}

/// Whether a line has nothing of a statement in it, but perhaps a keyword.
pub fn is_prose(code: &str, guess: Guess) -> bool {
    let plain = plain(code);
    let mut after_dance = lex(code, 0).skip_while(|item| item.is("dance")).peekable();
    let is_start_of_dance = after_dance.peek().is_some()
        && after_dance.all(|item| {
            item.token == Token::Letters
                && (item.text.len() == 1 || !item.text.contains(char::is_lowercase))
        });
    let starts_with_corner = lex(code, 0)
        .take_while(|item| item.token == Token::Letters && item.text.len() == 1)
        .count()
        >= 3;
    let is_corner =
        starts_with_corner || guess == Guess::Statement(Keyword::Dance) && !plain.contains("DANCE");
    !(matches!(guess, Guess::Block { .. } | Guess::Row | Guess::Pasted(_))
        || is_corner
        || is_start_of_dance
        || code.contains(['=', '?', '＝', '？'])
        || code.contains(|c: char| c.is_control() && c != '\t')
        || count_faces(&plain, "-+") > 0
        || count_faces(&plain, " -+") > 1
        || lex(code, 0).any(|item| item.is_face()))
}

/// Whether a die, or a line that asks nothing, has too few faces.
pub fn lacks_faces(head: &Statement<'_>) -> bool {
    match head {
        Statement::Query(items) => items.len() < 3 && head.is_claim(),
        Statement::DigitDie(_)
        | Statement::Die { faces: DieFaces::Listed(_) | DieFaces::Net(_), .. } => {
            head.items().len() < 6
        }
        _ => false,
    }
}

/// Whether each line parses, has all its faces, and names each side once.
pub fn is_whole(text: &str) -> bool {
    parser::heads(text)
        .all(|head| head.is_ok_and(|head| !lacks_faces(&head) && !names_side_twice(&head)))
}

pub fn names_side_twice(head: &Statement<'_>) -> bool {
    let sides = head.items().iter().map(|item| item.side).collect::<Sides>();
    sides.iter().count() < head.items().len()
}

/// Whether no prose, table or program would have such a line.
pub fn is_unmistakable(code: &str) -> bool {
    parser::heads(code).flatten().any(|head| {
        let is_die = head.keyword() == Some(Keyword::Die)
            && (head.items().len() == 6
                || matches!(head, Statement::Die { faces: DieFaces::Viewed { .. }, .. }));
        is_die || (head.items().len() > 1 && head.items().iter().any(|item| item.label.is_none()))
    })
}
