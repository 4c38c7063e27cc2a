//! Reads a line as a person would, past spacing, punctuation and other words for ours, and writes it again.
//!
//! It notes each liberty that it takes. The parser has the last word on what it writes.

use super::slip::Slip;
use super::words::{self, Spelling};
use crate::diagnostic::wording::spaced;
use crate::geometry::{Corner, Side};
use crate::source::{Span, is_space};
use crate::syntax::keyword::{Keyword, Shape};
use crate::syntax::parser::is_complete;
use crate::syntax::token::{is_word, lex, word_len};

/// Punctuation that people put between items. It never means anything to us.
const NOISE: &str = ",()[]{}<>\"'`“”‘’.:|/\\&$!→";

/// No person typed a longer line, and reading takes more than linear time.
const LONGEST: usize = 2000;

#[derive(Clone, Default)]
pub struct Reading {
    /// One statement a line.
    pub text: String,
    /// A second way to read it.
    pub other: Option<String>,
    pub slips: Vec<(Slip, Span)>,
}

impl Reading {
    /// Whether each of its slips can be put right in only one way.
    pub fn has_one_cure(&self) -> bool {
        self.slips.iter().all(|(slip, _)| slip.is_certain())
    }
}

/// Fails with the offset of the first thing that could not be read in any way.
pub fn reread(code: &str, is_in_board: bool) -> Result<Reading, usize> {
    let mut reader = Reader {
        code,
        at: 0,
        furthest: 0,
        is_lax: false,
        is_in_board,
        slips: Vec::new(),
        other: None,
    };
    if code.len() > LONGEST {
        return Err(0);
    }
    let text = reader.attempt(Reader::line).or_else(|| {
        reader.is_lax = true;
        reader.line()
    });
    let text = text.ok_or(reader.furthest)?;
    let other = reader.other.map(|(first, second)| text.replacen(&first, &second, 1));
    Ok(Reading { text, other, slips: reader.slips })
}

pub(super) struct Reader<'a> {
    code: &'a str,
    pub at: usize,
    furthest: usize,
    /// On the second try, `;` is mere punctuation, and words after a statement are a comment.
    is_lax: bool,
    /// Almost any two words are near to a rule, so only a board has them.
    is_in_board: bool,
    slips: Vec<(Slip, Span)>,
    /// Some of the text, and what it would be in a second reading.
    pub other: Option<(String, String)>,
}

impl<'a> Reader<'a> {
    fn line(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            self.gap("");
            let start = self.at;
            let may_be_bare = text.is_empty()
                || text.starts_with("spin")
                || self.code[..start].trim_end().ends_with(';');
            let Some(statement) = self.statement(may_be_bare) else {
                return self.trailing_words(text);
            };
            if !text.is_empty() {
                self.slips.insert(0, (Slip::SeveralStatements, Span::new(start, self.at)));
                text.push('\n');
            }
            text += &statement;
            self.gap("");
            while self.eat(";") {
                self.guess("", self.at - 1);
                self.gap("");
            }
            if self.rest().is_empty() {
                return Some(text);
            }
            is_complete(&statement).then_some(())?;
        }
    }

    fn trailing_words(&mut self, text: String) -> Option<String> {
        let next = lex(self.rest(), 0).next()?.text;
        let may_be_item = next.starts_with(|c: char| c.is_ascii_alphabetic())
            && !next.get(1..)?.starts_with(char::is_lowercase);
        let takes_more = Keyword::of(text.split(' ').next()?).is_some_and(|it| it != Keyword::Die)
            || text.contains("= any");
        self.slips.insert(0, (Slip::Trailing, Span::new(self.at, self.code.len())));
        (self.is_lax && !text.is_empty() && !may_be_item && !takes_more)
            .then(|| format!("{text} # {}", self.rest()))
    }

    /// `may_be_bare` allows a statement that lacks its keyword.
    fn statement(&mut self, may_be_bare: bool) -> Option<String> {
        let (start, word) = (self.at, self.next_letters());
        let mut keywords = words::keywords_for(word);
        keywords.retain(|&(keyword, _)| match keyword {
            Keyword::Count => !self.code.contains('?'),
            _ => self.is_in_board || !keyword.is_rule(),
        });
        for (keyword, spelling) in keywords {
            let read = |reader: &mut Self| {
                reader.at += if spelling == Spelling::Joined {
                    keyword.about().word.len()
                } else {
                    word.len()
                };
                match spelling {
                    Spelling::Exact
                        if reader.rest().starts_with(|c| !is_space(c) && !NOISE.contains(c)) =>
                    {
                        reader.note(Slip::RunTogether, start)
                    }
                    Spelling::Exact => {}
                    Spelling::Joined => reader.note(Slip::RunTogether, start),
                    Spelling::Misspelt => reader.note(Slip::Misspelt(keyword), start),
                    Spelling::Synonym => reader.guess("", start),
                }
                reader.after_keyword(keyword)
            };
            if let Some(text) = self.attempt(read) {
                return Some(text);
            }
        }
        if self.is_in_board
            && let Some(rule) = self.attempt(Self::bare_rule)
        {
            return Some(rule);
        }
        let ways: [fn(&mut Self) -> Option<String>; 6] = [
            Self::digit_die,
            Self::definition_without_keyword,
            Self::bare_compare,
            Self::query,
            Self::dance_line,
            Self::bare_move,
        ];
        ways[..if may_be_bare { 6 } else { 5 }].iter().find_map(|way| self.attempt(way))
    }

    fn after_keyword(&mut self, keyword: Keyword) -> Option<String> {
        let about = keyword.about();
        let mut text = keyword.to_string();
        if keyword.is_rule() {
            let start = self.at;
            let (text, slip) = super::rules::reread(keyword, self.rest())?;
            self.at = self.code.len();
            slip.into_iter().for_each(|slip| self.note(slip, start));
            return Some(text);
        }
        let start = self.at;
        if let Some(faces) =
            self.attempt(|reader| reader.whole_die().filter(|_| keyword == Keyword::Die))
        {
            self.guess("a die needs a name", start);
            return Some(format!("die d = {faces}"));
        }
        if let Some(corner) = self.attempt(|reader| {
            reader.corner().filter(|_| keyword == Keyword::Dance && reader.rest().is_empty())
        }) {
            let letters = self.code[start..].trim_start_matches(is_space);
            let first = letters.split(is_space).next().unwrap_or_default();
            self.slips
                .push((Slip::NoEquals, Span::at(self.code.len() - letters.len(), first.len())));
            self.guess("a dance with no name has no keyword", start);
            return Some(corner);
        }
        for _ in 0..about.names {
            self.gap("");
            // As in `use die d6`.
            if !about.defines && self.rest().starts_with("die ") {
                self.guess("", self.at);
                self.at += "die ".len();
            }
            let start = self.at;
            text = format!("{text} {}", self.word()?);
            if about.defines {
                let more = self.rest().split_once(" =").map_or("", |(more, _)| more);
                if more.split_whitespace().all(is_word) && !more.trim().is_empty() {
                    self.guess("a name is one word", start);
                    text.extend(more.split_whitespace().flat_map(|word| ["-", word]));
                    self.at += more.len();
                }
                self.equals(start);
                text += " =";
            }
        }
        let rest = match about.shape {
            Shape::Nothing | Shape::Rule => return Some(text),
            Shape::Faces | Shape::Size
                if about.defines && self.rest().trim_matches([' ', '{', '[']).is_empty() =>
            {
                self.gap("");
                return Some(text);
            }
            Shape::Faces if about.defines && self.rest().trim() == "net" => {
                self.guess("a net's rows go straight under the `=`", self.at);
                self.at = self.code.len();
                return Some(text);
            }
            Shape::Faces if about.defines => self
                .attempt(Self::any_labels)
                .or_else(|| self.attempt(Self::faces))
                .or_else(|| self.bare_labels()),
            Shape::Size => self.size(),
            Shape::Faces if keyword == Keyword::Seen => self
                .attempt(Self::faces)
                .or_else(|| self.attempt(Self::opposite_view))
                .or_else(|| self.bare_view()),
            Shape::Faces => self.faces(),
            Shape::Moves => self.moves(),
            Shape::Spin => self.spin(),
            Shape::Corner => self.corner(),
            Shape::Answer => self.answer(),
        };
        Some(format!("{text} {}", rest?))
    }

    fn equals(&mut self, name_start: usize) {
        let name = Span::new(name_start, self.at);
        let is_apart = self.gap("");
        if self.eat("==") {
            self.guess("", self.at - 2);
        } else if !self.eat("=") {
            self.slips.push((Slip::NoEquals, name));
        } else if !is_apart || !self.rest().starts_with(is_space) {
            self.note(Slip::TouchingEquals, self.at - 1);
        }
    }

    fn digit_die(&mut self) -> Option<String> {
        let start = self.at;
        (self.eat("D") || self.eat("d")).then_some(())?;
        if self.rest().starts_with(char::is_alphabetic) {
            self.note(Slip::RunTogether, start);
        }
        let faces = self.attempt(Self::faces).filter(|_| !self.code[start + 1..].starts_with('?'));
        Some(format!("D {}", faces.or_else(|| self.bare_labels())?))
    }

    /// Such as `d6 T1 B6 …`, `D d6 = …` or `hop = T N E`.
    fn definition_without_keyword(&mut self) -> Option<String> {
        let start = self.at;
        let _ = self.eat("D ") || self.eat("d ");
        let name = self.word()?;
        self.guess("", start);
        self.equals(start);
        if let Some(corner) =
            self.attempt(|reader| reader.corner().filter(|_| reader.code.contains('=')))
        {
            let is_named = Keyword::of(name) != Some(Keyword::Dance);
            return Some(if is_named { format!("dance {name} = {corner}") } else { corner });
        }
        let faces = self.whole_die()?;
        self.other = Some((format!("die {name} ="), "D".into()));
        Some(format!("die {name} = {faces}"))
    }

    fn query(&mut self) -> Option<String> {
        if words::QUERY_WORDS.contains(&self.next_letters().to_lowercase().as_str()) {
            self.guess("a query has no keyword", self.at);
            self.at += self.next_letters().len();
        }
        self.gap("");
        let start = self.at;
        if self.eat("opposite") {
            self.guess("put the label on top, and ask for the bottom", start);
            self.gap("");
            let face = self.face_on(Side::Top)?;
            self.eat("?");
            return Some(format!("{face} B?"));
        }
        let mut faces = self.faces()?;
        if let Some(side) =
            self.attempt(|reader| reader.last_side().filter(|_| !faces.contains('?')))
        {
            faces += &format!(" {side}?");
        }
        if !faces.contains('?') && self.code[start..].starts_with(['D', 'd']) {
            self.guess("a `D` that starts a die stands alone", start);
        }
        // `The next step` is no three faces.
        self.code[start..self.at]
            .contains(|c: char| c.is_ascii_digit() || "?=".contains(c))
            .then_some(faces)
    }

    /// A query's last side, with its `?` missing or before it.
    fn last_side(&mut self) -> Option<char> {
        self.gap("");
        self.guess("a `?` follows the side that is asked for", self.at);
        self.eat("?");
        let letter =
            self.take(self.next_letters().len())?.parse::<char>().ok()?.to_ascii_uppercase();
        Some(letter).filter(|&letter| "TBNSEW".contains(letter) && self.rest().is_empty())
    }

    /// A condition or an assignment with no keyword, or a rule that starts with its `if`.
    fn bare_rule(&mut self) -> Option<String> {
        self.guess("", self.at);
        let has_sign = self.code.contains(['=', '<', '>'])
            || self.code.contains("++")
            || self.code.contains("--");
        (has_sign && !self.code.contains('?')).then_some(())?;
        super::rules::without_keyword(self.take(self.rest().len())?)
    }

    /// Such as `a == b`.
    fn bare_compare(&mut self) -> Option<String> {
        self.guess("", self.at);
        let first = self.word()?;
        (self.eat(" == ") || self.eat("==") || self.eat(" vs ")).then_some(())?;
        Some(format!("compare {first} {}", self.word()?))
    }

    fn dance_line(&mut self) -> Option<String> {
        let block = |reader: &mut Self| reader.letters(6, words::colour, "RWBY");
        let captioned = |reader: &mut Self| {
            let corner = reader.corner().filter(|_| reader.rest().starts_with(':'))?;
            reader.guess("a block's place follows from the order of the lines", reader.at);
            let colours = block(reader).filter(|_| reader.rest().is_empty())?;
            Some(format!("{}  # {corner}", spaced(colours)))
        };
        self.attempt(block)
            .map(spaced)
            .or_else(|| self.attempt(captioned))
            .or_else(|| self.corner())
    }

    fn corner(&mut self) -> Option<String> {
        self.gap("");
        let start = self.at;
        let letters = self.letters(3, words::side, "TBNSEWUD")?;
        let sides = letters.iter().filter_map(|&letter| Side::from_letter(letter as u8));
        let sorted = Corner::AXES.map(|axis| sides.clone().find(|side| axis.contains(side)));
        let text = spaced(sorted.into_iter().collect::<Option<Vec<Side>>>()?);
        match text == spaced(letters) {
            true => {}
            false if self.code[start..self.at].contains(' ') => self.note(Slip::Disorder, start),
            false => self.guess("", start),
        }
        Some(text)
    }

    /// So many letters of a set, each alone, joined to others or spelt out.
    fn letters(
        &mut self,
        count: usize,
        spelt: fn(&str) -> Option<(char, bool)>,
        set: &str,
    ) -> Option<Vec<char>> {
        let mut letters = Vec::new();
        while letters.len() < count {
            self.gap("");
            if let Some(letter) = self.spelt_out(spelt) {
                letters.push(letter);
                continue;
            }
            let (start, word) = (self.at, self.next_letters());
            let is_word = word.len() > 1 && word.contains(char::is_lowercase);
            (!word.is_empty()
                && !is_word
                && word.chars().all(|c| set.contains(c.to_ascii_uppercase())))
            .then_some(())?;
            word.chars().for_each(|letter| letters.push(self.side_letter(letter)));
            if word.len() > 1 && word.len() < count {
                self.note(Slip::MixedLetters, start);
            }
        }
        Some(letters)
            .filter(|letters| letters.len() == count && !self.rest().starts_with(char::is_numeric))
    }

    /// Passes a letter, and gives ours for it.
    pub fn side_letter(&mut self, letter: char) -> char {
        self.at += 1;
        let ours = match letter.to_ascii_uppercase() {
            'U' => 'T',
            'D' => 'B',
            other => return other,
        };
        self.note(Slip::UpOrDown, self.at - 1);
        ours
    }

    fn bare_move(&mut self) -> Option<String> {
        let (start, word) = (self.at, self.next_letters());
        let is_plain = word.len() == 1
            || !word.contains(char::is_lowercase)
            || words::direction(word).is_some();
        self.guess("", start);
        let roll = self.attempt(|reader| reader.moves().filter(|_| is_plain && !word.is_empty()));
        roll.map(|moves| format!("roll {moves}"))
            .or_else(|| Some(format!("spin {}", self.spin().filter(|_| !word.is_empty())?)))
    }

    /// A word of `meanings`, which also says whether it can mean nothing else.
    pub fn spelt_out<T: Copy + ToString>(
        &mut self,
        meanings: fn(&str) -> Option<(T, bool)>,
    ) -> Option<T> {
        let start = self.at;
        let hyphenated = &self.rest()[..word_len(self.rest())];
        let (word, (short, is_sure)) = [hyphenated, self.next_letters()]
            .into_iter()
            .find_map(|word| Some((word, meanings(word)?)))?;
        self.at += word.len();
        if !is_sure {
            self.guess(words::COMPASS_HINT, start);
        } else if !short.to_string().eq_ignore_ascii_case(word) {
            self.note(Slip::SpeltOut(short.to_string()), start);
        }
        Some(short)
    }

    /// Passes spaces, punctuation but for `kept`, and words such as `and`. Returns whether there were any.
    pub fn gap(&mut self, kept: &str) -> bool {
        let start = self.at;
        while let Some(next) = self.rest().chars().next().filter(|&next| !kept.contains(next)) {
            let (at, after) = (self.at, &self.rest()[next.len_utf8()..]);
            let is_in_number = after.starts_with(|c: char| c.is_ascii_digit())
                && (next == '-' || self.code[..at].ends_with(|c: char| c.is_ascii_digit()));
            let is_noise =
                NOISE.contains(next) || "-*".contains(next) || (next == ';' && self.is_lax);
            let word = &self.rest()[..word_len(self.rest())];
            let is_filler =
                words::FILLERS.contains(&word) && !self.rest()[word.len()..].trim().is_empty();
            self.at += match next {
                _ if is_filler => word.len(),
                _ if is_space(next) || (is_noise && !is_in_number) => next.len_utf8(),
                _ => break,
            };
            match next {
                ',' => self.note(Slip::Commas, at),
                _ if !is_space(next) => self.guess("", at),
                _ => {}
            }
        }
        self.furthest = self.furthest.max(self.at);
        self.at > start
    }

    /// Reads something, or leaves all as it was.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let at = self.at;
        let slips = self.slips.len();
        let other = self.other.clone();
        let found = read(self);
        if found.is_none() {
            (self.at, self.other) = (at, other);
            self.slips.truncate(slips);
        }
        found
    }

    pub fn rest(&self) -> &'a str {
        &self.code[self.at..]
    }

    pub fn code(&self) -> &'a str {
        self.code
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = self.rest().starts_with(text);
        self.at += if is_next { text.len() } else { 0 };
        is_next
    }

    pub fn take(&mut self, len: usize) -> Option<&'a str> {
        let taken = &self.rest()[..len];
        self.at += len;
        (len > 0).then_some(taken)
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.take(word_len(self.rest()))
    }

    pub fn next_letters(&self) -> &'a str {
        self.rest().split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default()
    }

    /// Notes a slip that runs from `start` to here.
    pub fn note(&mut self, slip: Slip, start: usize) {
        self.slips.push((slip, Span::new(start, self.at)));
    }

    pub fn guess(&mut self, hint: &'static str, start: usize) {
        self.note(Slip::Guess(hint), start);
    }
}
