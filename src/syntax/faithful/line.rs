//! Finds the pieces of a new line in the old one, in order, with nothing but spacing left over.

use crate::source::{colour_codes, look_alike, unseen};
use crate::syntax::ast::Statement;
use crate::syntax::{Role, parser, role};

pub fn keeps_line(old: &str, new: &str) -> bool {
    let (old, new) = (as_seen(old), as_seen(new));
    let mut old = Old { rest: &old, last: ' ', follows_value: false };
    let Some(parser::Attempt { span, head, .. }) = parser::line(&new, 0, &mut Vec::new()) else {
        return old.ends_as(&new);
    };
    let Ok(head) = head else { return false };
    for (piece, role) in role::in_line(&head, &new[span.range()], span.start(), false) {
        let text = &new[piece.range()];
        let is_found = match (role, &head) {
            (Role::Name | Role::Word | Role::Text, _) => old.take(true, |old| old.word(text)),
            (Role::Number, _) => old.take(true, |old| old.number(text)),
            (Role::Side | Role::Colour(_), _) => {
                text.split_inclusive(|_| true).all(|each| old.take(false, |old| old.syntax(each)))
            }
            (Role::Sign, _) if text == "=" => {
                old.follows_value = false;
                true
            }
            (Role::Keyword | Role::Sign | Role::Comment, _) => {
                old.take(false, |old| old.syntax(text))
            }
        };
        if !is_found {
            return false;
        }
    }
    // `T=C#` may be a label that lacks its quotes. A `D` line has only digits.
    let may_end_label = old.follows_value && !matches!(head, Statement::DigitDie(_));
    !(may_end_label && old.rest.starts_with(|next| plain(next) == '#'))
        && old.ends_as(&new[span.end()..])
}

/// The text without what cannot be seen.
fn as_seen(text: &str) -> String {
    let mut seen = text.to_owned();
    for code in colour_codes(text).collect::<Vec<_>>().into_iter().rev() {
        seen.replace_range(code, "");
    }
    if seen.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return seen;
    }
    seen.chars().filter_map(|c| unseen(c).map_or(Some(c), |plain| plain.chars().next())).collect()
}

/// What is left of the old line. Its `word`, `number` and `syntax` give the length of a piece that it starts with.
#[derive(Clone, Copy)]
struct Old<'a> {
    rest: &'a str,
    /// The character before `rest`.
    last: char,
    /// A label, number or name ends just before `rest`.
    follows_value: bool,
}

impl Old<'_> {
    /// Passes any spacing, and then what `find` finds. Two values never come out of one run of text.
    fn take(&mut self, is_value: bool, find: impl Fn(&Self) -> Option<usize>) -> bool {
        loop {
            if let Some(len) = find(self) {
                let splits_value = is_value && self.follows_value;
                self.pass(len, is_value);
                return !splits_value;
            }
            match self.rest.chars().next() {
                Some(next) if is_spacing(next) => self.pass(next.len_utf8(), false),
                _ => return false,
            }
        }
    }

    fn pass(&mut self, len: usize, follows_value: bool) {
        let (passed, rest) = self.rest.split_at(len);
        *self = Self { rest, last: passed.chars().next_back().unwrap_or(' '), follows_value };
    }

    fn word(&self, word: &str) -> Option<usize> {
        let goes_on = unicode_ident::is_xid_continue;
        let after = self.rest.strip_prefix(word)?;
        let is_part = (word.starts_with(goes_on) && goes_on(self.last))
            || (word.ends_with(goes_on) && after.starts_with(goes_on));
        if is_part { None } else { Some(word.len()) }
    }

    fn number(&self, number: &str) -> Option<usize> {
        let is_digit = |c| plain(c).is_ascii_digit();
        let unsigned = self.rest.strip_prefix(|c| plain(c) == '-').unwrap_or(self.rest);
        let after = unsigned.trim_start_matches(is_digit);
        let written = &self.rest[..self.rest.len() - after.len()];
        // `1,000` may be one number.
        let goes_on =
            after.strip_prefix(|c| plain(c) == ',').is_some_and(|it| it.starts_with(is_digit));
        let value = |text: &str| text.chars().map(plain).collect::<String>().parse::<i128>().ok();
        let is_same =
            written == number || (value(written).is_some() && value(written) == value(number));
        if is_same && !goes_on { Some(written.len()) } else { None }
    }

    /// A keyword, letter or sign, in any case.
    fn syntax(&self, piece: &str) -> Option<usize> {
        let mut characters = self.rest.chars();
        let mut is_next =
            |new| characters.next().is_some_and(|old| plain(old).eq_ignore_ascii_case(&new));
        piece.chars().all(&mut is_next).then(|| self.rest.len() - characters.as_str().len())
    }

    /// Whether only a comment is left. `comment` is the new line's, which may hold what was code; it may have none.
    fn ends_as(&self, comment: &str) -> bool {
        let words = comment.trim_start().trim_start_matches('#').trim();
        let rest = self.rest.trim_start_matches(is_spacing).trim_end();
        if words.is_empty() && rest.starts_with('#') {
            return true;
        }
        let is_opening = |c| is_spacing(c) || "#/".contains(plain(c));
        self.rest
            .trim_end()
            .strip_suffix(words)
            .is_some_and(|before| before.chars().all(is_opening))
    }
}

fn plain(character: char) -> char {
    look_alike(character).unwrap_or(character)
}

/// What may come or go between two pieces.
fn is_spacing(character: char) -> bool {
    character.is_whitespace() || ",=+".contains(plain(character))
}
