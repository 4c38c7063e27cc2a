//! Finds the ways to read a line that the grammar takes, the least doubtful first.
//!
//! It goes through the line from left to right. A step takes some of the text as it is, respells it, drops it, or adds
//! what the parser wants. A step after which the parser could not go on ends there.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::rc::Rc;

use super::guess;
use super::idioms::{FILLERS, IDIOMS, WEIGHTY};
use super::scan::{Scan, Vocabulary, is_among, is_wrapping, plain};
use super::slip::{PUNCTUATION, Slip, Slips, WHOLE_WORD};
use crate::diagnostic::wording::nearest;
use crate::geometry::Side;
use crate::source::is_space;
use crate::syntax::{Keyword, Kind, Token, Wanted, lex, parser, rule, word_len};

/// How many readings of the text before one place are followed.
const WIDTH: u32 = 128;
/// An item is not split further in than this.
const LONGEST_PART: usize = 32;

/// How many more steps may be tried. It keeps a file of hopeless lines quick.
pub struct Budget(Cell<u32>);

impl Default for Budget {
    fn default() -> Self {
        Self(Cell::new(200_000))
    }
}

impl Budget {
    pub fn for_joining() -> Self {
        Self(Cell::new(20_000))
    }

    pub fn none() -> Self {
        Self(Cell::new(0))
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    pub fn spend(&self, steps: u32) {
        self.0.set(self.0.get().saturating_sub(steps));
    }
}

/// What the script offers to a line. The default is for a line on its own.
#[derive(Default)]
pub struct Context<'a> {
    /// Those that are defined, the latest first, each with whether it is a die's.
    pub names: Vec<(&'a str, bool)>,
    pub unused_name: String,
    /// Almost any two words are near to a rule, so only a board has them.
    pub is_in_board: bool,
    /// The sides that the statement before asks for.
    pub asked: Vec<Side>,
    /// The die's labels, and the words of the statement so far.
    pub known: Vec<String>,
}

impl Vocabulary for Context<'_> {
    fn is_die(&self, word: &str) -> bool {
        self.names.contains(&(word, true))
    }

    fn is_known(&self, word: &str) -> bool {
        self.known.iter().any(|known| known == word)
    }
}

/// The text up to some place in the line, as it might have been meant.
#[derive(Clone, Default)]
pub struct Reading {
    /// One statement a line.
    pub text: String,
    pub slips: Slips,
    pub doubt: u32,
    at: usize,
}

#[derive(Clone)]
struct Step {
    /// What it adds to the reading.
    text: String,
    end: usize,
    slips: Slips,
}

/// Doubt, then the number of slips.
pub type Cost = (u32, usize);

pub struct Search<'a> {
    line: &'a str,
    context: &'a Context<'a>,
    most_doubt: u32,
    queue: BinaryHeap<Reverse<(Cost, usize)>>,
    /// What the queue holds the indices of: a reading, and a step from it.
    queued: Vec<(Rc<Reading>, Rc<Step>)>,
    seen: HashSet<(usize, String)>,
    /// For each place, the steps that do not depend on the reading, and how many readings have got there.
    places: HashMap<usize, (Vec<Rc<Step>>, u32)>,
    pub steps_tried: u32,
}

impl<'a> Search<'a> {
    /// `line` has no comment, and no space at either end.
    pub fn new(line: &'a str, context: &'a Context<'a>, most_doubt: u32) -> Self {
        let (queue, queued, seen, places) = Default::default();
        let mut search =
            Self { line, context, most_doubt, queue, queued, seen, places, steps_tried: 0 };
        search
            .push(&Rc::default(), Rc::new(Step { text: String::new(), end: 0, slips: Vec::new() }));
        search
    }

    /// The next reading of the whole line, unless it costs more than `most` or takes more than `steps` in all to find.
    pub fn next(&mut self, most: Cost, steps: u32) -> Option<Reading> {
        while self.steps_tried < steps
            && let Some(Reverse((cost, index))) = self.queue.pop()
            && cost <= most
        {
            self.steps_tried += 1;
            let (before, step) = self.queued[index].clone();
            let mut text = before.text.clone();
            if !(text.is_empty()
                || text.ends_with('\n')
                || step.text.is_empty()
                || step.text.starts_with('\n'))
            {
                text.push(' ');
            }
            text += &step.text;
            let mut lines = text[before.text.rfind('\n').map_or(0, |at| at + 1)..].rsplit('\n');
            let wanted = parser::wanted_after(lines.next().unwrap_or_default());
            if wanted.is_empty()
                || (!self.context.is_in_board && is_in_rule(&text))
                || !lines.all(guess::is_whole)
            {
                continue;
            }
            let at = self.line.len() - self.line[step.end..].trim_start_matches(is_space).len();
            if !self.seen.insert((at, text.clone())) {
                continue;
            }
            let mut slips = [&before.slips[..], &step.slips[..]].concat();
            slips.extend(
                self.seam(&before, &step).map(|slip| (slip, self.around(&before, &step, slip))),
            );
            let reading = Rc::new(Reading { text, slips, doubt: cost.0, at });
            self.go_on(&reading, &wanted);
            if at == self.line.len() && wanted.contains(&Wanted::End) {
                return Some(Rc::unwrap_or_clone(reading));
            }
        }
        None
    }

    fn go_on(&mut self, reading: &Rc<Reading>, wanted: &[Wanted]) {
        // Any line would do as text, so a keyword that takes text is never guessed from much less than itself.
        if wanted.contains(&Wanted::Item(Kind::Text)) {
            let text =
                self.line[reading.at..].trim_start_matches(|c| is_space(c) || plain(c) == ':');
            if reading.at > 0
                && reading.doubt <= 2
                && !text.is_empty()
                && !reading.text.contains('\n')
            {
                let slips = vec![(Slip::Guess(1, ""), reading.at..reading.at)];
                self.push(
                    reading,
                    Rc::new(Step { text: text.to_owned(), end: self.line.len(), slips }),
                );
            }
            return;
        }
        if !self.places.contains_key(&reading.at) {
            self.places
                .insert(reading.at, (self.steps_in_text(reading.at).map(Rc::new).collect(), 0));
        }
        let Some((steps, arrivals)) = self.places.get_mut(&reading.at) else { return };
        *arrivals += 1;
        if *arrivals > WIDTH {
            return;
        }
        let is_rule = is_in_rule(&reading.text);
        let takes_face = is_rule
            || [Kind::Face, Kind::NewName].iter().any(|&kind| wanted.contains(&Wanted::Item(kind)));
        for step in steps.clone() {
            // A rule has no items that a space could split, and only its author would take a face for a name or label.
            let is_split = is_rule && step.slips.iter().any(|(slip, _)| *slip == Slip::Split);
            let is_misplaced = reading.doubt > 0
                && !takes_face
                && step.text.len() > 1
                && lex(&step.text, 0).all(|it| it.is_face())
                && !self.context.is_die(&step.text);
            if !is_split && !is_misplaced {
                self.push(reading, step);
            }
        }
        for step in self.steps_by_grammar(reading, wanted) {
            self.push(reading, Rc::new(step));
        }
    }

    fn push(&mut self, reading: &Rc<Reading>, step: Rc<Step>) {
        let mut cost = (reading.doubt, reading.slips.len());
        let mut paid: Vec<Slip> = Vec::new();
        for slip in step.slips.iter().map(|(slip, _)| *slip).chain(self.seam(reading, &step)) {
            let is_paid = slip.is_habit()
                && (paid.contains(&slip) || reading.slips.iter().any(|(other, _)| *other == slip));
            cost = (cost.0 + if is_paid { 0 } else { slip.doubt() }, cost.1 + 1);
            paid.push(slip);
        }
        // Two statements on a line are no likelier reading if either needs a guess as well.
        let is_several = |slip: &Slip| *slip == Slip::SeveralStatements;
        let has_several =
            paid.iter().any(is_several) || reading.slips.iter().any(|(slip, _)| is_several(slip));
        if cost.0 <= self.most_doubt && !(has_several && cost.0 > WHOLE_WORD) {
            self.queue.push(Reverse((cost, self.queued.len())));
            self.queued.push((reading.clone(), step));
        }
    }

    fn scan(&self, at: usize) -> Scan<'a> {
        Scan { line: self.line, at, slips: Vec::new(), vocabulary: self.context }
    }

    /// What it costs for a step to end inside an item.
    fn seam(&self, reading: &Reading, step: &Step) -> Option<Slip> {
        let mut after = self.line[step.end..].chars().map(plain);
        let (last, next) =
            (plain(self.line[reading.at..step.end].chars().next_back()?), after.next()?);
        let is_apart = |c: char| is_space(c) || is_wrapping(c) || ",;.".contains(c);
        let is_word = last.is_alphanumeric() && next.is_alphanumeric();
        Some(match (last, next) {
            _ if is_apart(last)
                || is_apart(next)
                || (step.text.is_empty() && !last.is_alphanumeric()) =>
            {
                return None;
            }
            _ if !is_word
                && is_in_rule(if reading.text.is_empty() { &step.text } else { &reading.text }) =>
            {
                return None;
            }
            ('=', _) | (_, '=') => Slip::TouchingEquals,
            // `1e9` is a number to its author.
            ('0'..='9', 'e')
                if after.next().is_some_and(|c| c.is_ascii_digit()) && self.line.contains('*') =>
            {
                Slip::Guess(99, "")
            }
            ('0'..='9', '0'..='9') => Slip::Habit(3, ""),
            _ if last.is_alphabetic() && next.is_alphabetic() && !next.is_uppercase() => {
                Slip::Guess(2, "")
            }
            _ => Slip::RunTogether,
        })
    }

    /// The text that a slip at the end of a step is about.
    fn around(&self, reading: &Reading, step: &Step, slip: Slip) -> std::ops::Range<usize> {
        let item_end = step.end + self.scan(step.end).run(|c| !is_space(c));
        match self.line[reading.at..item_end].find('=') {
            Some(at) if slip == Slip::TouchingEquals => reading.at + at..reading.at + at + 1,
            _ => step.end..item_end,
        }
    }

    /// An item or its first part, as written or in ASCII; an idiom; or a comma, dropped.
    fn steps_in_text(&self, at: usize) -> impl Iterator<Item = Step> + use<> {
        let mut steps = Vec::new();
        let mut add = |read: &dyn Fn(&mut Scan<'a>) -> Option<String>| {
            let mut scan = self.scan(at);
            if let Some(text) =
                read(&mut scan).filter(|text| !text.starts_with('#') && scan.at > at)
            {
                steps.push(Step { text, end: scan.at, slips: scan.slips });
            }
        };
        let item = &self.line[at..at + self.scan(at).run(|c| !is_space(c))];
        let inner = item.char_indices().skip(1).take(LONGEST_PART).map(|(len, _)| len);
        for len in [item.len()].into_iter().chain(inner) {
            add(&|scan| scan.take(len));
            if !item[..len].is_ascii() {
                add(&|scan| Some(scan.take_plain(len)));
            }
        }
        for idiom in IDIOMS
            .iter()
            .filter(|idiom| idiom.slip.is_none_or(|slip| slip.doubt() <= self.most_doubt))
        {
            add(&|scan| {
                let ours = scan.idiom(idiom)?;
                let theirs = &self.line[at..scan.at];
                // `T=1` is `T1`.
                let is_same = ours == theirs
                    || (ours.replacen('=', "", 1) == theirs
                        && theirs.ends_with(char::is_numeric)
                        && lex(theirs, 0).all(|item| item.is_face()));
                if is_same { None } else { Some(ours) }
            });
        }
        add(&|scan| scan.pass_spacing().then(String::new));
        // Two items that are one.
        add(&|scan| {
            let first = scan.take(item.len())?;
            scan.at += scan.run(is_space);
            let second = scan.take(scan.run(|c| !is_space(c)))?;
            scan.note(Slip::Guess(3, ""), at);
            let joins_numbers =
                first.ends_with(char::is_numeric) && second.starts_with(char::is_numeric);
            (!joins_numbers).then(|| first + &second)
        });
        steps.into_iter()
    }

    /// The steps that depend on what the parser wants.
    fn steps_by_grammar(&self, reading: &Reading, wanted: &[Wanted]) -> Vec<Step> {
        let at = reading.at;
        let rest = &self.line[at..];
        let so_far = reading.text.rsplit('\n').next().unwrap_or_default();
        let mut steps = Vec::new();
        let mut add = |text: &str, len: usize, slip: Slip| {
            if slip.doubt() <= self.most_doubt {
                let last_item =
                    self.line[..at].trim_end().rsplit(is_space).next().unwrap_or_default();
                let last_end = self.line[..at].trim_end().len();
                let range = match slip {
                    Slip::NoEquals => last_end - last_item.len()..last_end,
                    Slip::SeveralStatements => at..self.line.len(),
                    _ => at..at + len,
                };
                steps.push(Step {
                    text: text.to_owned(),
                    end: at + len,
                    slips: vec![(slip, range)],
                });
            }
        };
        let words = || {
            wanted.iter().filter_map(|wanted| {
                if let Wanted::Word(word) = wanted { Some(*word) } else { None }
            })
        };
        let wants = |kind| wanted.contains(&Wanted::Item(kind));
        let item = &rest[..self.scan(at).run(|c| !is_space(c))];
        let starts_word = !self.line[..at].ends_with(char::is_alphabetic);
        let letters = &rest[..if starts_word { self.scan(at).run(char::is_alphabetic) } else { 0 }];
        let word = &rest[..if starts_word { word_len(rest) } else { 0 }];

        // Respell a word.

        let is_letters = |word: &str| lex(word, 0).all(|item| item.token == Token::Letters);
        if letters.len() > 1 && Keyword::of(letters).is_none() {
            let near = nearest(letters, words().filter(|word| word.len() > 1));
            for &ours in near.iter().filter(|ours| !ours.eq_ignore_ascii_case(letters)) {
                let slip = match so_far {
                    // `N S E` joined is one slip from `use`.
                    _ if is_letters(letters) && !letters.contains(char::is_lowercase) => continue,
                    // What follows a whole keyword is more likely an item, unless it makes a plural.
                    _ if let Some(more) = letters.strip_prefix(ours) => {
                        Slip::Guess(if more == "s" { 1 } else { 3 }, "")
                    }
                    _ if near.len() > 1 || ours.len() < 3 => Slip::Guess(2, ""),
                    "" => Slip::MisspeltKeyword(ours),
                    _ => Slip::MisspeltWord(ours),
                };
                add(ours, letters.len(), slip);
            }
        }
        if words().eq(["="]) && !is_in_rule(so_far) {
            add("=", 0, Slip::NoEquals);
        }
        if self.most_doubt == 0 {
            return steps;
        }
        if so_far.is_empty() {
            let rank = |keyword: Keyword| keyword.rank_of_synonym(letters);
            let best = Keyword::ALL.into_iter().filter_map(rank).min();
            for keyword in Keyword::ALL.into_iter().filter(|&keyword| rank(keyword).is_some()) {
                add(
                    keyword.about().word,
                    letters.len(),
                    Slip::Guess(if rank(keyword) == best { 2 } else { 3 }, ""),
                );
            }
        }

        // Add what is missing. A word that stands elsewhere in the line has only moved.
        for ours in words().filter(|ours| !ours.eq_ignore_ascii_case(word) && *ours != item) {
            let is_in_line = lex(self.line, 0).any(|item| item.is(ours));
            let is_word = ours.starts_with(char::is_alphabetic);
            let slip = match ours {
                // Any word before a die's name would do as the name of a stack.
                "stack" if !is_in_line && !self.line.contains('=') => continue,
                _ if is_in_line
                    && is_word
                    && (so_far.is_empty() || !lex(so_far, 0).any(|item| item.is(ours))) =>
                {
                    Slip::Habit(1, "")
                }
                ")" if rest.is_empty() => Slip::Habit(2, ""),
                "." | "=" => Slip::Guess(2, ""),
                "or" if !is_in_rule(so_far) => Slip::Habit(WHOLE_WORD, ""),
                _ if is_word => Slip::Guess(WHOLE_WORD, ""),
                _ => Slip::Guess(WHOLE_WORD + 1, ""),
            };
            add(ours, 0, slip);
        }
        if wants(Kind::NewName) && !self.context.unused_name.is_empty() && !is_in_rule(so_far) {
            add(
                &self.context.unused_name,
                0,
                Slip::Guess(WHOLE_WORD + 1, "a definition needs a name"),
            );
        }
        if wants(Kind::Name) || wants(Kind::Pile) {
            let names = || self.context.names.iter().map(|&(name, _)| name);
            names().take(4).for_each(|name| add(name, 0, Slip::Guess(WHOLE_WORD + 1, "")));
            if word.len() > 1 {
                nearest(word, names())
                    .iter()
                    .for_each(|name| add(name, word.len(), Slip::Guess(2, "")));
            }
        }
        if wants(Kind::Face)
            && let Some((face, len)) = self.bare_label(at, so_far)
        {
            add(
                &face,
                len,
                Slip::Habit(
                    3,
                    "each label needs its side; check that these are the ones that you meant",
                ),
            );
        }
        if wanted.contains(&Wanted::End) && !rest.is_empty() {
            add("\n", 0, Slip::SeveralStatements);
            if rest.starts_with(';') {
                add("\n", 1, Slip::Habit(2, "a line holds one statement"));
            }
            let is_prose = |item: &str| {
                self.may_drop(item.trim_matches(|c: char| !c.is_alphanumeric())) || !item.is_ascii()
            };
            let has_moved = so_far.split(' ').any(|word| word == rest);
            if (wanted.len() == 1 || rest.split(is_space).all(is_prose))
                && !has_moved
                && !rest.split(is_space).any(|word| is_among(word, WEIGHTY))
                && self.line[..at].ends_with(is_space)
                && !rest.starts_with(['-', '!'])
            {
                add(&format!("# {rest}"), rest.len(), Slip::Trailing);
            }
        }

        // Drop what says nothing.
        let mut written = so_far.split(' ');
        let is_keyword_again =
            written.clone().next().is_some_and(|first| first.eq_ignore_ascii_case(item))
                && item.starts_with(char::is_alphabetic)
                && (at > 0 && !self.line.starts_with(item) || so_far == item);
        let is_doubled = written.next_back() == Some(item)
            && !item.contains(char::is_numeric)
            && !is_letters(item);
        if !item.is_empty() && (is_keyword_again || is_doubled) {
            add("", item.len(), Slip::Guess(1, ""));
        } else if is_among(word, FILLERS) {
            add("", word.len(), Slip::Habit(2, ""));
        } else if self.may_drop(word) {
            let is_first_keyword = at == 0 && Keyword::of(word).is_some();
            add(
                "",
                word.len(),
                Slip::Guess(if is_first_keyword { WHOLE_WORD + 2 } else { WHOLE_WORD }, ""),
            );
        } else if let Some(next) = rest.chars().next() {
            let is_sign = next == '-' && rest[1..].starts_with(char::is_numeric);
            let noise = if is_in_rule(so_far) { "=.;。" } else { "=.;。-*<>/|\\&$→" };
            if (noise.contains(plain(next)) && !is_sign) || rest == "!" {
                add(
                    "",
                    next.len_utf8(),
                    if next == '=' { Slip::Habit(2, "") } else { PUNCTUATION },
                );
            }
        }
        steps
    }

    /// Whether a word is no label, name, side or number, and changes nothing that a line says.
    fn may_drop(&self, word: &str) -> bool {
        let is_item = lex(word, 0).any(|item| item.token != Token::Word)
            && (word.len() < 3 || !word.contains(char::is_lowercase));
        let is_name = self.context.names.iter().any(|&(name, _)| name == word);
        let is_shouted = word.len() == 1 && word != word.to_lowercase();
        word.starts_with(char::is_alphabetic)
            && !(is_item
                || is_shouted
                || is_name
                || word.contains(char::is_numeric)
                || is_among(word, WEIGHTY)
                || rule::Builtin::of(word).is_some())
    }

    /// A label that has no side, as a face on the side that comes next, and its length.
    fn bare_label(&self, at: usize, so_far: &str) -> Option<(String, usize)> {
        let keyword = so_far.split(' ').next()?;
        let is_definition = is_among(keyword, "D die");
        let sides: &[Side] = match Keyword::of(keyword) {
            _ if is_definition => &Side::IN_PAIRS,
            Some(Keyword::Expect) => &self.context.asked,
            Some(_) => &[Side::Top, Side::South, Side::East],
            None => &[],
        };
        if lex(self.line, 0).any(|item| item.is_face()) {
            return None;
        }
        let last_choice = so_far.rsplit(" or").next()?;
        let side = sides.get(lex(last_choice, 0).filter(|item| item.is_face()).count())?;
        let mut scan = self.scan(at);
        let label = scan.read("<label>").filter(|label| {
            is_definition || label.parse::<i64>().is_ok() || self.context.is_known(label)
        })?;
        Some((format!("{side}={label}"), scan.at - at))
    }
}

fn is_in_rule(text: &str) -> bool {
    rule::keyword(text.rsplit('\n').next().unwrap_or_default()).is_some()
}
