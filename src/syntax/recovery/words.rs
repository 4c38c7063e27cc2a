//! Words that are near to ours.

use crate::diagnostic::wording::nearest;
use crate::geometry::Side;
use crate::syntax::keyword::Keyword;
use crate::syntax::rule::Builtin;

pub const COMPASS_HINT: &str =
    "sides go by the compass: the front is `S`, the back `N`, the right `E` and the left `W`";
/// Words that people put before a query.
pub const QUERY_WORDS: [&str; 8] = ["print", "show", "ask", "query", "get", "find", "what", "echo"];
/// Words that people put between items.
pub const FILLERS: [&str; 10] = ["of", "and", "then", "with", "to", "vs", "is", "on", "the", "as"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Exact,
    /// The word goes on with the statement's first item.
    Joined,
    Misspelt,
    Synonym,
}

/// The keywords that a word may stand for, the likeliest first.
pub fn keywords_for(word: &str) -> Vec<(Keyword, Spelling)> {
    let (lower, exact) = (word.to_lowercase(), Keyword::of(word));
    // `N S E` joined is one slip from `use`.
    let is_letters =
        word.len() < 2 || word.bytes().all(|c| b"TBNSEWRY".contains(&c.to_ascii_uppercase()));
    let all = Keyword::ALL.map(|keyword| keyword.about().word);
    let near = if exact.is_some() || is_letters { Vec::new() } else { nearest(word, all) };
    let spelling =
        |keyword: Keyword| match (keyword.about(), lower.strip_prefix(keyword.about().word)) {
            (_, Some("")) => Some(Spelling::Exact),
            // `dieter` is no `die ter`, and `rolls` no roll south.
            (about, Some(rest))
                if about.names == 0
                    && !keyword.is_rule()
                    && (rest != "s" || word.ends_with("lS"))
                    && near.is_empty() | word.ends_with(char::is_uppercase) =>
            {
                Some(Spelling::Joined)
            }
            (about, _) if near.contains(&about.word) => {
                Some(if near.len() == 1 { Spelling::Misspelt } else { Spelling::Synonym })
            }
            (about, _) => about.synonyms.contains(&lower.as_str()).then_some(Spelling::Synonym),
        };
    let mut found: Vec<_> = Keyword::ALL
        .into_iter()
        .filter_map(|keyword| Some((keyword, spelling(keyword)?)))
        .collect();
    let rank = |keyword: Keyword| keyword.about().synonyms.iter().position(|each| *each == lower);
    found.sort_by_key(|&(keyword, spelling)| (spelling as u8, rank(keyword)));
    found
}

/// Each entry is ours, the words that surely mean it, and the words that may.
type Table<T> = [(T, &'static str, &'static str)];

fn look_up<T: Copy>(table: &Table<T>, word: &str) -> Option<(T, bool)> {
    let has = |words: &str| {
        let mut words = words.as_bytes().split(|&byte| byte == b' ');
        !word.is_empty() && words.any(|each| each.eq_ignore_ascii_case(word.as_bytes()))
    };
    table
        .iter()
        .find_map(|&(ours, sure, likely)| (has(sure) || has(likely)).then(|| (ours, has(sure))))
}

pub fn side(word: &str) -> Option<(char, bool)> {
    let table = [
        ('T', "top", "up upper"),
        ('B', "bottom", "down lower"),
        ('N', "north", "back rear"),
        ('S', "south", "front f"),
        ('E', "east", "right r"),
        ('W', "west", "left l"),
    ];
    look_up(&table, word)
}

/// As on a map: up is north.
pub fn direction(word: &str) -> Option<(char, bool)> {
    let table = [
        ('N', "north", "up u back backward away"),
        ('S', "south", "down d front forward f"),
        ('E', "east", "right r"),
        ('W', "west", "left l"),
    ];
    look_up(&table, word)
}

pub fn colour(word: &str) -> Option<(char, bool)> {
    look_up(&[('R', "red", ""), ('W', "white", ""), ('B', "blue", ""), ('Y', "yellow", "")], word)
}

pub fn spin(word: &str) -> Option<(&'static str, bool)> {
    let counter = "ccw counterclockwise counter-clockwise anticlockwise anti-clockwise";
    look_up(&[("cw", "cw clockwise", "right"), ("ccw", counter, "left acw")], word)
}

/// The word of a rule that this one stands for.
pub fn builtin_for(word: &str) -> Option<Builtin> {
    let others = [
        (Builtin::Column, "col", ""),
        (Builtin::Direction, "dir", ""),
        (Builtin::Cell, "tile square", ""),
    ];
    let side = side(word)
        .filter(|_| word.len() > 1)
        .and_then(|(letter, _)| Side::from_letter(letter as u8));
    side.map(Builtin::Side).or(look_up(&others, word).map(|(builtin, _)| builtin))
}

pub fn direction_for(word: &str) -> Option<char> {
    let letter = word.to_ascii_uppercase().parse().ok().filter(|letter| "NESW".contains(*letter));
    letter.or(direction(word).map(|(letter, _)| letter))
}
