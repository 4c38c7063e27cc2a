//! The steps of the search. Each takes some of a line as it is, respells it, drops it, or adds what the parser wants.

use std::ops::Range;

use super::doubt::{self, OTHER_SPELLING, OTHER_WORDING, REGROUPING, WHOLE_WORD, Weight};
use super::idioms::{FILLERS, IDIOMS, WEIGHTY};
use super::scan::{Scan, is_among, is_wrapping, plain};
use super::slip::{PUNCTUATION, Slip, Slips};
use crate::geometry::Side;
use crate::source::is_space;
use crate::syntax::{Keyword, Kind, Token, Wanted, lex, rule, word_len};
use crate::wording::nearest;

/// An item is not split further in than this.
const LONGEST_PART: usize = 32;
/// How many of the latest names are tried where one is missing.
const NAMES_TRIED: usize = 4;
const SIDELESS: &str = "each label needs its side; check that these are the ones that you meant";

#[derive(Clone, Default)]
pub struct Step {
    /// What it adds to the reading.
    pub text: String,
    pub end: usize,
    pub slips: Slips,
}

/// The rest of the line, as the text of a `title` or `question`.
pub fn as_text(scan: &Scan<'_>) -> Option<Step> {
    let text = scan.rest().trim_start_matches(|c| is_space(c) || plain(c) == ':');
    let slips = vec![(Slip::guess(OTHER_SPELLING), scan.at..scan.at)];
    let step = Step { text: text.to_owned(), end: scan.line.len(), slips };
    (scan.at > 0 && !text.is_empty()).then_some(step)
}

/// An item or its first part, as written or in ASCII; an idiom; a comma, dropped; or two items as one.
pub fn in_text<'a>(start: &Scan<'a>, most: Weight) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut add = |read: &dyn Fn(&mut Scan<'a>) -> Option<String>| {
        let mut scan = start.clone();
        let text = read(&mut scan).filter(|text| !text.starts_with('#') && scan.at > start.at);
        steps.extend(text.map(|text| Step { text, end: scan.at, slips: scan.slips }));
    };
    let item = start.item();
    let inner = item.char_indices().skip(1).take(LONGEST_PART).map(|(len, _)| len);
    for len in [item.len()].into_iter().chain(inner) {
        add(&|scan| scan.take(len));
        if !item[..len].is_ascii() {
            add(&|scan| Some(scan.take_plain(len)));
        }
    }
    for idiom in IDIOMS.iter().filter(|idiom| idiom.slip.is_none_or(|it| it.weight() <= most)) {
        add(&|scan| {
            let ours = scan.idiom(idiom)?;
            let theirs = &scan.line[start.at..scan.at];
            // `T=1` is `T1`.
            let is_face = lex(theirs, 0).all(|item| item.token == Token::NumberFace);
            let is_same = ours == theirs || (is_face && ours.replacen('=', "", 1) == theirs);
            if is_same { None } else { Some(ours) }
        });
    }
    add(&|scan| scan.pass_spacing().then(String::new));
    steps
}

/// The slip of a step that ends inside an item. `so_far` is the statement before the step.
pub fn seam(start: &Scan<'_>, so_far: &str, step: &Step) -> Option<(Slip, Range<usize>)> {
    let (taken, after) = (&start.line[start.at..step.end], start.at(step.end));
    let (last, next) = (plain(taken.chars().next_back()?), plain(after.rest().chars().next()?));
    let is_apart = |c: char| is_space(c) || is_wrapping(c) || ",;.".contains(c);
    let is_sign = !last.is_alphanumeric() || !next.is_alphanumeric();
    let is_dropped = step.text.is_empty() && !last.is_alphanumeric();
    let statement = if so_far.is_empty() { &step.text } else { so_far };
    if is_apart(last)
        || is_apart(next)
        || is_dropped
        || (is_sign && rule::keyword(statement).is_some())
    {
        return None;
    }
    let rest_of_item = step.end..step.end + after.item().len();
    let slip = match (last, next) {
        ('=', _) | (_, '=') => {
            let at = start.rest().find('=').map(|at| start.at + at);
            let sign = at.filter(|&at| at < rest_of_item.end).map(|at| at..at + 1);
            return Some((Slip::TouchingEquals, sign.unwrap_or(rest_of_item)));
        }
        // `N*1e9` has one number, however little it is ours.
        ('0'..='9', 'e') if taken.contains('*') => Slip::guess(doubt::LAST_RESORT),
        ('0'..='9', '0'..='9') => Slip::Habit(REGROUPING, ""),
        _ if last.is_alphabetic() && next.is_alphabetic() && !next.is_uppercase() => {
            Slip::guess(OTHER_WORDING)
        }
        _ => Slip::RunTogether,
    };
    Some((slip, rest_of_item))
}

/// The steps that depend on what the parser wants after the statement so far.
pub fn by_grammar(scan: &Scan<'_>, so_far: &str, wanted: &[Wanted], most: Weight) -> Vec<Step> {
    let mut place = Place { scan, so_far, wanted, steps: Vec::new() };
    place.respell();
    if most > doubt::NONE {
        place.swap_keyword();
        place.supply();
        place.end_statement();
        place.drop_word();
    }
    place.steps
}

struct Place<'a> {
    scan: &'a Scan<'a>,
    so_far: &'a str,
    wanted: &'a [Wanted],
    steps: Vec<Step>,
}

impl<'a> Place<'a> {
    /// Adds the step that writes `text` for the next `len` bytes.
    fn add(&mut self, text: &str, len: usize, slip: Slip) {
        let (line, at) = (self.scan.line, self.scan.at);
        let before = line[..at].trim_end();
        let range = match slip {
            Slip::NoEquals => before.trim_end_matches(|c| !is_space(c)).len()..before.len(),
            Slip::SeveralStatements => at..line.len(),
            _ => at..at + len,
        };
        self.steps.push(Step { text: text.to_owned(), end: at + len, slips: vec![(slip, range)] });
    }

    fn wants(&self, kind: Kind) -> bool {
        self.wanted.contains(&Wanted::Item(kind))
    }

    fn wanted_words(&self) -> impl Iterator<Item = &'static str> + use<'a> {
        self.wanted.iter().filter_map(|it| if let Wanted::Word(it) = it { Some(*it) } else { None })
    }

    /// The wanted words but one. `count` fits any name, so a keyword that fits only some goes before it.
    fn likely_words(&self, but: &str) -> Vec<&'static str> {
        let mut words: Vec<_> =
            self.wanted_words().filter(|it| !it.eq_ignore_ascii_case(but)).collect();
        // `language` fits any one word, so that it fits shows nothing.
        let means_language = Keyword::Language.rank_of_synonym(but).is_some();
        words.retain(|word| means_language || Keyword::of(word) != Some(Keyword::Language));
        words.sort_by_key(|word| Keyword::of(word) == Some(Keyword::Count));
        words
    }

    /// The next so many bytes, unless they start inside a word.
    fn starting(&self, len: usize) -> &'a str {
        let is_inside = self.scan.line[..self.scan.at].ends_with(char::is_alphabetic);
        &self.scan.rest()[..if is_inside { 0 } else { len }]
    }

    fn letters(&self) -> &'a str {
        self.starting(self.scan.run(char::is_alphabetic))
    }

    fn respell(&mut self) {
        if self.wanted_words().eq(["="]) && rule::keyword(self.so_far).is_none() {
            self.add("=", 0, Slip::NoEquals);
        }
        let letters = self.letters();
        // `N S E` joined is one slip from `use`.
        let is_items = is_letters(letters) && !letters.contains(char::is_lowercase);
        if letters.len() < 2 || is_items || Keyword::of(letters).is_some() {
            return;
        }
        let near = nearest(letters, self.wanted_words().filter(|word| word.len() > 1));
        for &ours in near.iter().filter(|ours| !ours.eq_ignore_ascii_case(letters)) {
            let slip = match letters.strip_prefix(ours) {
                // What follows a whole keyword is more likely an item, unless it makes a plural.
                Some("s") => Slip::guess(OTHER_SPELLING),
                Some(_) => Slip::guess(REGROUPING),
                None if near.len() > 1 || ours.len() < 3 => Slip::guess(OTHER_WORDING),
                None if self.so_far.is_empty() => Slip::MisspeltKeyword(ours),
                None => Slip::MisspeltWord(ours),
            };
            self.add(ours, letters.len(), slip);
        }
    }

    /// Writes a keyword for one of its synonyms, or for any other keyword.
    fn swap_keyword(&mut self) {
        if !self.so_far.is_empty() {
            return;
        }
        let theirs = self.letters();
        let rank = |keyword: Keyword| keyword.rank_of_synonym(theirs);
        let best = Keyword::ALL.into_iter().filter_map(rank).min();
        for ours in self.likely_words(theirs) {
            let slip = match Keyword::of(ours).and_then(rank) {
                Some(_) if ours == "maybe" => Slip::Bold(OTHER_WORDING),
                Some(rank) if Some(rank) == best => Slip::guess(OTHER_WORDING),
                Some(_) => Slip::guess(REGROUPING),
                None if Keyword::of(theirs).is_some() => {
                    Slip::Bold(self.weight_of_adding(ours) + OTHER_SPELLING)
                }
                None => continue,
            };
            self.add(ours, theirs.len(), slip);
        }
    }

    fn weight_of_adding(&self, word: &str) -> Weight {
        match Keyword::of(word) {
            // `maybe` fits any faces, and `stack` any word before a die's name, so that they fit shows little.
            Some(Keyword::Maybe) => doubt::WRONG_WORD,
            Some(Keyword::Stack) if !self.scan.line.contains('=') => doubt::LAST_RESORT,
            // An answer is likely after a question.
            Some(Keyword::Expect) if !self.scan.context.asked.is_empty() => REGROUPING,
            // One letter is easily lost.
            None if word == "D" => REGROUPING,
            _ if word.starts_with(char::is_alphabetic) => WHOLE_WORD,
            _ if word == "." || word == "=" => OTHER_WORDING,
            _ => doubt::WRONG_WORD,
        }
    }

    /// Adds a word, a sign, a name or a side that is missing.
    fn supply(&mut self) {
        let (scan, context) = (self.scan, self.scan.context);
        let is_rule = rule::keyword(self.so_far).is_some();
        let has = |text: &str, word: &str| lex(text, 0).any(|item| item.is(word));
        for ours in self.likely_words(scan.item()) {
            let has_moved = ours.starts_with(char::is_alphabetic)
                && has(scan.line, ours)
                && !has(self.so_far, ours);
            let slip = match ours {
                _ if has_moved => Slip::Habit(OTHER_SPELLING, ""),
                ")" if scan.rest().is_empty() => Slip::Habit(OTHER_WORDING, ""),
                "or" if !is_rule => Slip::Habit(WHOLE_WORD, ""),
                "maybe" => Slip::Bold(self.weight_of_adding(ours)),
                _ => Slip::guess(self.weight_of_adding(ours)),
            };
            self.add(ours, 0, slip);
        }
        if self.wants(Kind::NewName) && !context.unused_name.is_empty() && !is_rule {
            // Where nothing has a name, a `D` line is the likelier.
            let weight = if context.names.is_empty() { doubt::WRONG_WORD } else { REGROUPING };
            let slip = Slip::Guess(weight, "a definition needs a name");
            self.add(&context.unused_name, 0, slip);
        }
        if self.wants(Kind::Name) || self.wants(Kind::Pile) {
            for (name, _) in context.names.iter().take(NAMES_TRIED) {
                self.add(name, 0, Slip::guess(WHOLE_WORD));
            }
        }
        if self.wants(Kind::Face)
            && let Some((face, len)) = self.bare_label()
        {
            self.add(&face, len, Slip::Habit(REGROUPING, SIDELESS));
        }
    }

    /// A label that has no side, as a face on the side that comes next, and its length.
    fn bare_label(&self) -> Option<(String, usize)> {
        let keyword = self.so_far.split(' ').next()?;
        let is_definition = is_among(keyword, "D die");
        let sides: &[Side] = match Keyword::of(keyword) {
            _ if lex(self.scan.line, 0).any(|item| item.is_face()) => return None,
            _ if is_definition => &Side::IN_PAIRS,
            Some(Keyword::Expect) => &self.scan.context.asked,
            Some(_) => &[Side::Top, Side::South, Side::East],
            None => return None,
        };
        let last_choice = self.so_far.rsplit(" or").next()?;
        let side = sides.get(lex(last_choice, 0).filter(|item| item.is_face()).count())?;
        let mut scan = self.scan.clone();
        let label = scan.read("<label>").filter(|label| {
            let takes_any = is_definition && (keyword == "D" || scan.line.contains('='));
            takes_any || label.parse::<i64>().is_ok() || scan.context.is_known(label)
        })?;
        Some((format!("{side}={label}"), scan.at - self.scan.at))
    }

    /// Makes the rest of the line a statement of its own, or a comment.
    fn end_statement(&mut self) {
        let rest = self.scan.rest();
        if !self.wanted.contains(&Wanted::End) || rest.is_empty() {
            return;
        }
        self.add("\n", 0, Slip::SeveralStatements);
        if rest.starts_with(';') {
            self.add("\n", 1, Slip::Habit(OTHER_WORDING, "a line holds one statement"));
        }
        let is_prose = |item: &str| {
            self.may_drop(item.trim_matches(|c: char| !c.is_alphanumeric())) || !item.is_ascii()
        };
        let has_moved = self.so_far.split(' ').any(|word| word == rest);
        if (self.wanted.len() == 1 || rest.split(is_space).all(is_prose))
            && !has_moved
            && !rest.split(is_space).any(|word| is_among(word, WEIGHTY))
            && self.scan.line[..self.scan.at].ends_with(is_space)
            && !rest.starts_with(['-', '!'])
        {
            self.add(&format!("# {rest}"), rest.len(), Slip::Trailing);
        }
    }

    /// Drops a word or a sign that says nothing.
    fn drop_word(&mut self) {
        let (scan, item) = (self.scan, self.scan.item());
        let word = self.starting(word_len(scan.rest()));
        let Some(next) = item.chars().next() else { return };
        let is_keyword_again =
            self.so_far.split(' ').next().is_some_and(|it| it.eq_ignore_ascii_case(item))
                && next.is_alphabetic()
                && (!scan.line.starts_with(item) || self.so_far == item);
        let noise =
            if rule::keyword(self.so_far).is_some() { "=.;。" } else { "=.;。-*<>/\\&$→" };
        let is_minus = next == '-' && item[1..].starts_with(char::is_numeric);
        let may_be_face = self.wants(Kind::Face) && "TBNSEW".contains(next);
        if is_keyword_again {
            self.add("", item.len(), Slip::guess(OTHER_SPELLING));
        } else if scan.context.current_die == Some(word) {
            self.add(
                "",
                word.len(),
                Slip::Habit(REGROUPING, "a statement is about the current die"),
            );
        } else if is_among(word, FILLERS) {
            self.add("", word.len(), Slip::Habit(OTHER_WORDING, ""));
        } else if self.may_drop(word) && !may_be_face {
            let is_first_keyword = scan.at == 0 && Keyword::of(word).is_some();
            let weight = if is_first_keyword { WHOLE_WORD + OTHER_WORDING } else { WHOLE_WORD };
            self.add("", word.len(), Slip::guess(weight));
        } else if noise.contains(plain(next)) && !is_minus {
            let slip = if next == '=' { Slip::Habit(OTHER_WORDING, "") } else { PUNCTUATION };
            self.add("", next.len_utf8(), slip);
        }
    }

    /// Whether a word is no label, name, side or number, and changes nothing that a line says.
    fn may_drop(&self, word: &str) -> bool {
        let is_item = lex(word, 0).any(|item| item.token != Token::Word)
            && (word.len() < 3 || !word.contains(char::is_lowercase));
        let is_name = self.scan.context.names.iter().any(|&(name, _)| name == word);
        let is_shouted = word.len() == 1 && word != word.to_lowercase();
        word.starts_with(char::is_alphabetic)
            && !(is_item
                || is_shouted
                || is_name
                || word.contains(char::is_numeric)
                || is_among(word, WEIGHTY)
                || rule::Builtin::of(word).is_some())
    }
}

fn is_letters(word: &str) -> bool {
    lex(word, 0).all(|item| item.token == Token::Letters)
}
