//! Puts right what would hide a line's items from the search: colour codes, comment marks and invisible characters.

use std::ops::Range;

use super::doubt::{OTHER_SPELLING, OTHER_WORDING};
use super::guess;
use super::slip::{SIGNS, Slip, Slips};
use crate::model::Label;
use crate::source::{colour_codes, is_space, unseen};
use crate::syntax::{lex_code, rule};
use crate::wording::spaced;

/// A line, and what was put right in it. Only the first slip's range is in the line as it was written.
#[derive(Clone)]
pub struct Cleaned {
    pub text: String,
    pub slips: Slips,
}

/// The ways to clean a line's code, the likeliest first. `comment` is the rest of the line.
pub fn ways(code: &str, comment: &str) -> Vec<Cleaned> {
    // A large generated file may have commas on every line, and this spares each line the search.
    if let Some(at) = code.find(',')
        && !code.contains('*')
        && rule::keyword(code).is_none()
    {
        let text = spaced(code.split(|c| c == ',' || is_space(c)).filter(|item| !item.is_empty()));
        if guess::is_whole(&text) && !text.contains('#') {
            return vec![Cleaned { text: text + comment, slips: vec![(Slip::Commas, at..at + 1)] }];
        }
    }
    let line = Cleaned { text: code.to_owned(), slips: Vec::new() };
    let line = line.with(Slip::ColourCodes, colour_codes(code).map(|range| (range, "")));
    let mut ways = Vec::new();
    for line in with_comment_opened(line) {
        let end = lex_code(&line.text, 0).last().map_or(0, |last| last.span.end());
        let hidden = line.text[..end]
            .char_indices()
            .filter_map(|(at, c)| Some((at..at + c.len_utf8(), unseen(c)?)));
        let as_seen = line.with(Slip::Hidden, hidden.clone());
        let as_spaces = line.with(Slip::Hidden, hidden.map(|(range, _)| (range, " ")));
        let differ = as_seen.text != as_spaces.text;
        ways.push(as_seen);
        if differ {
            ways.push(as_spaces);
        }
    }
    ways.iter_mut().for_each(|way| way.text += comment);
    // In `any # @ $`, the first label has opened a comment.
    if lex_code(code, 0).get(3).is_some_and(|fourth| fourth.is("any")) {
        let (start, labels) = code.split_at(lex_code(code, 0)[3].span.end());
        let quoted =
            |label: &str| Label::read(label).map_or(format!("\"{label}\""), |_| label.to_owned());
        let text = format!(
            "{start} {}",
            spaced(format!("{labels}{comment}").split_whitespace().map(quoted))
        );
        ways.push(Cleaned { text, slips: vec![(Slip::Guess(OTHER_WORDING, SIGNS), 0..0)] });
    }
    // In `cell != #`, the wall has opened a comment.
    if code.ends_with('=') && rule::keyword(code).is_some() && !comment.trim().is_empty() {
        let text = format!("{code}{}", comment.replacen('#', "\"#\"", 1));
        ways.push(Cleaned {
            text,
            slips: vec![(
                Slip::Guess(OTHER_SPELLING, "a `#` starts a comment, so a wall is quoted"),
                0..0,
            )],
        });
    }
    ways
}

/// The first thing in a line that cannot be seen.
pub fn unseen_slip(code: &str) -> Option<(Slip, Range<usize>)> {
    let hidden = code.char_indices().find(|&(_, character)| unseen(character).is_some());
    let hidden = hidden.map(|(at, character)| (Slip::Hidden, at..at + character.len_utf8()));
    colour_codes(code).next().map(|range| (Slip::ColourCodes, range)).or(hidden)
}

/// The line with a proper `#` for its first comment mark, and with what else that mark may be.
fn with_comment_opened(line: Cleaned) -> Vec<Cleaned> {
    let marks = [
        ("//", Slip::SlashComment),
        ("／／", Slip::SlashComment),
        ("#", Slip::TouchingHash),
        ("＃", Slip::LookAlike),
    ];
    let mut unquoted = line.text.replace("'#'", "...");
    let quotes: Vec<usize> = unquoted.match_indices('"').map(|(at, _)| at).collect();
    for pair in quotes.chunks_exact(2) {
        unquoted.replace_range(pair[0]..pair[1], &".".repeat(pair[1] - pair[0]));
    }
    let found =
        marks.into_iter().filter_map(|(mark, slip)| Some((unquoted.find(mark)?, mark, slip)));
    let Some((at, mark, slip)) = found.min_by_key(|&(at, ..)| at) else { return vec![line] };
    let (before, after) = (&line.text[..at], &line.text[at + mark.len()..]);
    let touches = before.ends_with(|last| !is_space(last));
    let last_item = before.rsplit(is_space).next().unwrap_or_default();
    if let (Some((_, label)), "#") = (last_item.split_once('='), mark) {
        let range = at - label.len()..at + mark.len() + after.find(is_space).unwrap_or(after.len());
        let quoted = format!("\"{}\"", &line.text[range.clone()]);
        let as_label = line.with(slip, [(range, &*quoted)].into_iter());
        return vec![as_label, line.with(slip, [(at..at + 1, " #")].into_iter())];
    }

    let other = match after.chars().next() {
        // In Python, `//` divides.
        _ if slip == Slip::SlashComment && rule::keyword(before).is_some() => Some("/"),
        _ if !touches => None,
        Some(next) if next.is_numeric() => {
            Some(if last_item.ends_with(char::is_numeric) { "" } else { "*" })
        }
        Some(next) if !is_space(next) => Some(" "),
        _ => None,
    };
    let readings = [if touches { " #" } else { "#" }].into_iter().chain(other);
    readings.map(|text| line.with(slip, [(at..at + mark.len(), text)].into_iter())).collect()
}

impl Cleaned {
    fn with<'a>(
        &self,
        slip: Slip,
        replacements: impl Iterator<Item = (Range<usize>, &'a str)>,
    ) -> Self {
        let mut new = Self { text: String::new(), slips: self.slips.clone() };
        let mut copied = 0;
        for (range, text) in replacements {
            if copied == 0 {
                new.slips.push((slip, range.clone()));
            }
            new.text.extend([&self.text[copied..range.start], text]);
            copied = range.end;
        }
        new.text += &self.text[copied..];
        new
    }
}
