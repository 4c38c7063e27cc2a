//! Reads the parts of an idiom in a line, as a person would, and notes each liberty that it takes.

use super::context::Context;
use super::idioms::Idiom;
use super::slip::{COMPASS, PUNCTUATION, Slip, Slips};
use crate::geometry::{Corner, Direction, Side};
use crate::model::{Colour, Label, is_symbol};
use crate::source::{is_space, look_alike};
use crate::syntax::{Keyword, Token, lex, rule, word_len};
use crate::wording::spaced;

const QUOTES: &str = "\"'`“”‘’「」『』«»";

/// Gives our letter for a word, and the name that surely means that letter.
pub type Names = fn(&str) -> Option<(u8, &'static str)>;

/// `F`, `R` and `L` are the front, right and left of a Rubik's cube.
pub const SIDES: Names = |word| {
    let long =
        ["front", "right", "left"].into_iter().find(|long| long[..1].to_ascii_uppercase() == word);
    Side::for_word(long.unwrap_or(word)).map(|side| (side.letter(), side.name()))
};
const DIRECTIONS: Names = |word| {
    let long = ["up", "down", "front", "right", "left"]
        .into_iter()
        .find(|long| long[..1].to_ascii_uppercase() == word);
    Direction::for_word(long.unwrap_or(word)).map(|way| (way.side().letter(), way.side().name()))
};
const FACING_NORTH: Names = |word| match word {
    _ if is_among(word, "forward") => DIRECTIONS("north"),
    _ if is_among(word, "back backward") => DIRECTIONS("south"),
    _ => DIRECTIONS(word),
};
pub const COLOURS: Names = |word| {
    Colour::ALL
        .into_iter()
        .map(|colour| (colour.letter(), colour.name()))
        .find(|(_, name)| name.eq_ignore_ascii_case(word))
};

/// Whether a line has a direction that depends on which way its author faces.
pub fn has_heading(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| is_among(word, "forward back backward"))
}

pub fn is_among(word: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|each| each.eq_ignore_ascii_case(word))
}

/// The ASCII character that this one looks like, or else itself.
pub fn plain(character: char) -> char {
    look_alike(character).unwrap_or(character)
}

/// Whether a character is a quote, a bracket or a colon, which people put round and between the parts of an item.
pub fn is_wrapping(character: char) -> bool {
    QUOTES.contains(character) || "()[]{}:".contains(plain(character))
}

#[derive(Clone)]
pub struct Scan<'a> {
    pub line: &'a str,
    pub at: usize,
    pub slips: Slips,
    pub context: &'a Context<'a>,
}

impl<'a> Scan<'a> {
    pub fn new(line: &'a str, context: &'a Context<'a>) -> Self {
        Self { line, at: 0, slips: Vec::new(), context }
    }

    /// A new scan from another place in the line.
    pub fn at(&self, at: usize) -> Self {
        Self { at, ..Self::new(self.line, self.context) }
    }

    /// Our spelling of an idiom that starts here.
    pub fn idiom(&mut self, idiom: &Idiom) -> Option<String> {
        let start = self.at;
        let mut found = Vec::new();
        let mut is_split = false;
        for part in idiom.pattern.split(' ') {
            let optional = part.strip_prefix('[').and_then(|part| part.strip_suffix(']'));
            let mut next = self.clone();
            let text = loop {
                let mut attempt = next.clone();
                if let Some(text) = attempt.read(optional.unwrap_or(part)) {
                    is_split |= self.line[self.at..next.at].contains(is_space);
                    *self = attempt;
                    break text;
                } else if next.at == start || !next.pass_spacing() {
                    optional?;
                    break String::new();
                }
            };
            found.push(text);
        }
        let slip = idiom.slip.or(is_split.then_some(Slip::Split));
        self.slips.extend(slip.map(|slip| (slip, start..self.at)));
        let mut pieces = idiom.ours.split('$');
        let mut ours = pieces.next()?.to_owned();
        for piece in pieces {
            ours.extend([&found[usize::from(piece.as_bytes()[0] - b'1')], &piece[1..]]);
        }
        Some(spread_list(ours))
    }

    /// Reads one part of a pattern.
    pub fn read(&mut self, part: &str) -> Option<String> {
        let rest = self.rest();
        match part {
            "^" => (self.at == 0).then(String::new),
            "$" => rest.is_empty().then(String::new),
            "<end>" => (rest.is_empty() || rest.starts_with("if ")).then(String::new),
            "<side>" => self.side(),
            "<rolls>" => self.rolls(),
            "<colour>" => self.named(COLOURS),
            "<corner>" => self.corner(),
            "<number>" => self.number(),
            "<word>" => self.word(),
            "<digits>" => {
                let typed = self.take(self.run(char::is_alphanumeric))?;
                let digits = typed.replace(['l', 'I'], "1").replace('O', "0");
                (digits != typed && digits.parse::<u64>().is_ok()).then_some(digits)
            }
            "<angle>" => Some(self.number()?.parse::<i64>().ok()?.rem_euclid(360).to_string()),
            // A letter after a space is more likely a side or a colour.
            "<label>" => self.number().or_else(|| {
                self.word().filter(|word| word.len() > 1 || !word.contains(char::is_uppercase))
            }),
            "<die>" => self.word().filter(|word| self.context.is_die(word)),
            "<other>" => self.read("<die>").filter(|it| self.context.current_die != Some(it)),
            "<known>" => self.word().filter(|word| word.len() == 1 || self.context.is_known(word)),
            "<signs>" => {
                self.take(self.run(|c| !is_space(c) && !",;\"".contains(c))).filter(|text| {
                    Label::read(text).is_none() && !text.contains(['?', '@']) || text == "@"
                })
            }
            "<quoted>" => self.quoted(),
            "<value>" => self.value(),
            "<values>" => self.several(usize::MAX, Self::value).map(|values| values.join("\t")),
            "<route>" => {
                let rolls: String = self.several(usize::MAX, Self::rolls)?.concat();
                Some(format!("{} {}", rolls.len(), spaced(rolls.chars())))
            }
            "<operand>" => {
                let old = if rest.starts_with("old.") { 4 } else { 0 };
                let first = rule::lex_rule(&rest[old..], 0)
                    .next()
                    .filter(|it| matches!(it.token, Token::Word | Token::Integer))?;
                self.take(old + first.span.end())
            }
            "<clause>" => {
                let ends = |word: &str| {
                    is_among(word, "then if") || Keyword::of(word).is_some_and(Keyword::is_rule)
                };
                let end = rule::lex_rule(rest, 0).find(|lexeme| ends(lexeme.text));
                self.take(end.map_or(rest, |end| rest[..end.span.start()].trim_end()).len())
            }
            "<rest>" => self.take(rest.len()),
            words => words
                .split('/')
                .filter_map(|word| self.length_of(word))
                .max()
                .map(|len| self.take_plain(len)),
        }
    }

    pub fn rest(&self) -> &'a str {
        &self.line[self.at..]
    }

    /// What comes next, up to a space.
    pub fn item(&self) -> &'a str {
        &self.rest()[..self.run(|c| !is_space(c))]
    }

    /// The length of the characters that come next and, made plain, pass a test.
    pub fn run(&self, test: impl Fn(char) -> bool) -> usize {
        self.rest().len() - self.rest().trim_start_matches(|c| test(plain(c))).len()
    }

    /// Takes some text as it is written.
    pub fn take(&mut self, len: usize) -> Option<String> {
        let text = &self.rest()[..len];
        self.at += len;
        (len > 0).then(|| text.to_owned())
    }

    /// Takes some text, with ASCII for what looks like it.
    pub fn take_plain(&mut self, len: usize) -> String {
        let text = &self.rest()[..len];
        if let Some((at, odd)) = text.char_indices().find(|&(_, c)| plain(c) != c) {
            self.slips.push((Slip::LookAlike, self.at + at..self.at + at + odd.len_utf8()));
        }
        self.at += len;
        text.chars().map(plain).collect()
    }

    fn note(&mut self, slip: Slip, start: usize) {
        self.slips.push((slip, start..self.at));
    }

    /// Passes one space, comma, quote, bracket or colon, and returns whether there was one.
    pub fn pass_spacing(&mut self) -> bool {
        let start = self.at;
        let Some(next) = self.rest().chars().next() else { return false };
        if plain(next) == ',' {
            self.take_plain(next.len_utf8());
            self.note(Slip::Commas, start);
        } else if is_wrapping(next) {
            self.at += next.len_utf8();
            self.note(PUNCTUATION, start);
        } else if is_space(next) {
            self.at += next.len_utf8();
        }
        self.at > start
    }

    /// How long a word or sign is, if it comes next and is whole.
    fn length_of(&self, word: &str) -> Option<usize> {
        let mut rest = self.rest().chars();
        let is_next = word.chars().all(|wanted| {
            rest.next().is_some_and(|c| c == wanted || plain(c).eq_ignore_ascii_case(&wanted))
        });
        let goes_on =
            |test: fn(char) -> bool| word.ends_with(test) && rest.as_str().starts_with(test);
        (is_next && !goes_on(char::is_alphabetic) && !goes_on(char::is_numeric))
            .then(|| self.rest().len() - rest.as_str().len())
    }

    /// Up to so many things, with any spacing between them, and any bracket that closes them.
    fn several(
        &mut self,
        most: usize,
        read: fn(&mut Self) -> Option<String>,
    ) -> Option<Vec<String>> {
        let mut found = Vec::new();
        let mut next = self.clone();
        while found.len() < most {
            let mut attempt = next.clone();
            if next.rest().starts_with([')', ']', '}']) {
                self.at = next.at + 1;
                break;
            } else if let Some(text) = read(&mut attempt) {
                found.push(text);
                (*self, next) = (attempt.clone(), attempt);
            } else if !next.pass_spacing() {
                break;
            }
        }
        (!found.is_empty()).then_some(found)
    }

    fn named(&mut self, names: Names) -> Option<String> {
        let start = self.at;
        let len = self.run(|c| c.is_ascii_alphabetic());
        let word: String = self.rest()[..len].chars().map(plain).collect();
        let is_variable = self.context.is_in_board && self.context.is_known(&word.to_lowercase());
        let (letter, name) = names(&word).filter(|_| !is_variable)?;
        self.take_plain(len);
        self.note(if name.eq_ignore_ascii_case(&word) { Slip::SpeltOut } else { COMPASS }, start);
        Some(char::from(letter).into())
    }

    fn side(&mut self) -> Option<String> {
        if self.context.forward_is_north && has_heading(self.item()) {
            return None;
        }
        if let Some(side) = self.named(SIDES) {
            return Some(side);
        }
        let start = self.at;
        let first = self.rest().chars().next()?;
        let is_name = self.context.is_die(&self.rest()[..word_len(self.rest())]) && first == 'd';
        if is_name
            || (!plain(first).is_uppercase() && self.run(char::is_alphabetic) > first.len_utf8())
        {
            return None;
        }
        let letter = self.take_plain(first.len_utf8());
        let has = |side| {
            lex(self.line, 0).any(|item| {
                item.initial() == side
                    && item.text.len() > 1
                    && !item.text.contains(char::is_lowercase)
            })
        };
        let (ours, slip) = match letter.to_ascii_uppercase().as_str() {
            // Among capitals, `d6` is more likely a name.
            "D" if letter == "d" && self.line.contains(char::is_uppercase) => ("B", COMPASS),
            "U" => ("T", Slip::UpOrDown),
            "D" => ("B", Slip::UpOrDown),
            // Beside `F` and `D`, as on a Rubik's cube, `B` is the back.
            "B" if has(b'F') && has(b'D') => ("N", COMPASS),
            "T" | "B" | "N" | "S" | "E" | "W" => return Some(letter),
            _ => return None,
        };
        self.note(slip, start);
        Some(ours.to_owned())
    }

    fn rolls(&mut self) -> Option<String> {
        if self.rest().starts_with('(') && !self.rest()[1..].starts_with('(') {
            self.pass_spacing();
            let inside = self.several(usize::MAX, |scan| {
                if scan.rest().starts_with('(') { None } else { scan.rolls() }
            })?;
            return Some(inside.concat());
        }
        let directions = if self.context.forward_is_north { FACING_NORTH } else { DIRECTIONS };
        if let Some(direction) = self.named(directions) {
            return Some(direction);
        }
        let rolls = self.take_plain(self.run(|c| "NSEWnsew".contains(c)));
        (!rolls.is_empty() && self.run(|c| c.is_alphabetic() && c != 'x') == 0).then_some(rolls)
    }

    /// Three sides in any order.
    fn corner(&mut self) -> Option<String> {
        let letters = self.several(3, Self::side).filter(|letters| letters.len() == 3)?;
        let is_written = |side: &Side| {
            letters.iter().any(|letter| letter.as_bytes().eq_ignore_ascii_case(&[side.letter()]))
        };
        let sorted: Option<Vec<Side>> =
            Corner::AXES.iter().map(|axis| axis.iter().copied().find(is_written)).collect();
        sorted.map(spaced)
    }

    fn number(&mut self) -> Option<String> {
        let start = self.at;
        let sign = self.length_of("-").or(self.length_of("+")).unwrap_or(0);
        let digits = self.at(start + sign).run(|c| c.is_ascii_digit());
        if digits == 0 {
            return None;
        }
        let number = self.take_plain(sign + digits);
        if number.starts_with('+') {
            self.note(Slip::Plus, start);
        }
        Some(number.trim_start_matches('+').to_owned())
    }

    /// A word or a symbol. One that reads as a face is the next item.
    fn word(&mut self) -> Option<String> {
        let rest = self.rest();
        let first = rest.chars().next()?.len_utf8();
        let len = if is_symbol(&rest[..first]) && plain(rest.chars().next()?) != '=' {
            first
        } else {
            word_len(rest)
        };
        let is_face = lex(rest, 0).next().is_some_and(|item| item.is_face());
        if is_face && self.at > 0 && !self.line[..self.at].ends_with(['=', '＝']) {
            None
        } else {
            self.take(len)
        }
    }

    /// What stands after a quote of any kind, up to the next or to a space.
    fn quoted(&mut self) -> Option<String> {
        let is_quote = |c| QUOTES.contains(c) || plain(c) == '"';
        self.at += self.rest().chars().next().filter(|&c| is_quote(c))?.len_utf8();
        let text = self.take(self.run(|c| !is_quote(c) && !is_space(c) && c != ')'))?;
        self.at += self.rest().chars().next().filter(|&c| is_quote(c)).map_or(0, char::len_utf8);
        Some(text)
    }

    /// A number, or a word in quotes.
    fn value(&mut self) -> Option<String> {
        self.number()
            .or_else(|| Some(format!("\"{}\"", self.quoted().or_else(|| self.read("<known>"))?)))
    }
}

/// Makes one comparison of each value in `(T == 1⇥2)`, where tabs stand between those that `<values>` has read.
fn spread_list(text: String) -> String {
    let (Some((first, others)), true) = (text.split_once('\t'), text.starts_with('(')) else {
        return text;
    };
    let (comparison, _) = first[1..].rsplit_once(' ').unwrap_or_default();
    let joint = if comparison.ends_with("!=") { "and" } else { "or" };
    format!(
        "{first} {joint} {comparison} {}",
        others.replace('\t', &format!(" {joint} {comparison} "))
    )
}
