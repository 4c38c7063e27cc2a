//! Compares an output with the right one, and finds the first place where it is wrong.

use std::iter::Peekable;

use super::answers::{self, RightAnswer};
use crate::analysis::Program;
use crate::geometry::Direction;
use crate::source::{Encoding, Line, Span};

/// The differences that are let pass.
#[derive(Clone, Copy, Debug)]
pub struct Leniency {
    pub spacing: bool,
    pub case: bool,
    /// UTF-8's byte-order mark.
    pub mark: bool,
    pub utf16: bool,
    /// Whether VT and FF are spacing, as they are to C's `isspace`.
    pub feeds: bool,
}

impl Leniency {
    pub const ALL: Self = Self { spacing: true, case: true, mark: true, utf16: true, feeds: true };
    pub const USUAL: Self = Self { case: false, ..Self::ALL };
    pub const NONE: Self = Self { spacing: false, mark: false, utf16: false, ..Self::USUAL };

    fn is_space(self, byte: u8) -> bool {
        matches!(byte, b' ' | b'\t' | b'\n' | b'\r') || (self.feeds && matches!(byte, 0x0B | 0x0C))
    }

    fn is_same(self, found: &[u8], wanted: &[u8]) -> bool {
        found == wanted || (self.case && found.eq_ignore_ascii_case(wanted))
    }

    fn words(self, text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(move |&byte| self.is_space(byte)).filter(|word| !word.is_empty())
    }
}

pub enum Judgement {
    /// With the number of answers, and whether the spacing differs.
    Accepted(usize, bool),
    Wrong(Wrong),
}

pub struct Wrong {
    pub difference: Difference,
    /// The text at fault in the decoded output.
    pub found: Span,
    /// `None` if the output is wrong after its last answer, or as a whole.
    pub answer: Option<RightAnswer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Value,
    EndsEarly,
    GoesOn,
    /// This and those below are the only thing wrong.
    Case,
    Spacing,
    Encoding,
}

/// Where an output goes wrong: how, at which text, and at the answer with which index.
type Mismatch = (Difference, Span, Option<usize>);

pub fn judge(program: &Program, output: &[u8], leniency: Leniency) -> Judgement {
    let right = answers::output(program);
    match mismatch(&right, output, leniency) {
        Ok(spacing_differs) => Judgement::Accepted(right.lines().count(), spacing_differs),
        Err((difference, found, index)) => {
            let answer = index.and_then(|index| answers::nth(program, index));
            Judgement::Wrong(Wrong { difference, found, answer })
        }
    }
}

/// If there is none, gives whether the spacing differs.
fn mismatch(right: &str, output: &[u8], leniency: Leniency) -> Result<bool, Mismatch> {
    if right.as_bytes() == output {
        return Ok(false);
    }
    let text = Encoding::decode(output);
    by_tokens(right, &text, Leniency { case: true, ..leniency })?;
    if !leniency.case {
        by_tokens(right, &text, leniency)
            .map_err(|(_, found, index)| (Difference::Case, found, index))?;
    }
    let is_allowed = match Encoding::sniff(output) {
        Encoding::Utf8 { marked } => !marked || leniency.mark,
        Encoding::Utf16 { .. } => leniency.utf16,
    };
    if !is_allowed {
        return Err((Difference::Encoding, Span::default(), None));
    }
    match by_bytes(right, &text) {
        Some(spacing) if !leniency.spacing => Err(spacing),
        spacing => Ok(spacing.is_some()),
    }
}

pub struct Score {
    pub answers: usize,
    /// Missing ones included.
    pub wrong: usize,
    /// The output's lines that are not blank.
    pub lines: usize,
}

/// Compares line by line if the output has a line for each answer, and otherwise deals its tokens out to them.
pub fn score(program: &Program, output: &str, leniency: Leniency) -> Score {
    let lines = || {
        let all = output.split(['\n', '\r']).map(str::as_bytes);
        all.filter(|line| leniency.words(line).next().is_some())
    };
    let right = answers::output(program);
    let mut score = Score { answers: right.lines().count(), wrong: 0, lines: lines().count() };
    let mut lines = lines();
    let mut words = leniency.words(output.as_bytes()).peekable();
    let mut given = Vec::new();
    for answer in right.lines() {
        let wanted_len = leniency.words(answer.as_bytes()).count();
        given.clear();
        if score.lines == score.answers {
            given.extend(leniency.words(lines.next().unwrap_or_default()));
        } else if is_route(answer) {
            // Perhaps a name, then a number, then any number of rolls.
            given.extend(words.next_if(|name| name.ends_with(b":")));
            given.extend(words.next());
            let is_roll =
                |word: &&[u8]| word.len() == 1 && Direction::from_letter(word[0]).is_some();
            given.extend(std::iter::from_fn(|| words.next_if(is_roll)));
        } else {
            given.extend(words.by_ref().take(wanted_len));
        }
        let mut pairs = given.iter().zip(leniency.words(answer.as_bytes()));
        let is_right = given.len() == wanted_len
            && pairs.all(|(found, wanted)| leniency.is_same(found, wanted));
        score.wrong += usize::from(!is_right);
    }
    score
}

/// Whether an answer is a count of rolls, perhaps after a name.
fn is_route(answer: &str) -> bool {
    let first = answer.split(' ').find(|word| !word.ends_with(':'));
    first.is_some_and(|word| word.parse::<i64>().is_ok())
}

fn by_tokens(right: &str, output: &str, leniency: Leniency) -> Result<(), Mismatch> {
    let mut tokens = tokens(output, leniency);
    let mut last = Span::default();
    // Tokens left on an answer's line are its fault, not the next answer's, should that one turn out wrong.
    let mut overrun = None;
    let wrong = |(first, index)| (Difference::Value, to_line_end(output, first), Some(index));
    for (index, answer) in right.lines().enumerate() {
        let Some(&first) = tokens.peek() else {
            return Err((Difference::EndsEarly, Span::at(last.end(), 0), Some(index)));
        };
        for wanted in leniency.words(answer.as_bytes()) {
            let is_same = |span: &Span| leniency.is_same(&output.as_bytes()[span.range()], wanted);
            let Some(token) = tokens.next_if(is_same) else {
                return Err(match overrun {
                    Some(earlier) if tokens.peek() == Some(&first) => wrong(earlier),
                    _ => wrong((first, index)),
                });
            };
            last = token;
        }
        let is_on_line = |next: &Span| !output[last.end()..next.start()].contains(['\n', '\r']);
        let runs_over = tokens.peek().is_some_and(is_on_line) && starts_line(output, first);
        overrun = runs_over.then_some((first, index));
    }
    let extra = tokens.next().map(|token| (Difference::GoesOn, to_line_end(output, token), None));
    overrun.map(wrong).or(extra).map_or(Ok(()), Err)
}

/// The first byte of spacing that differs.
fn by_bytes(right: &str, output: &str) -> Option<Mismatch> {
    let pairs = output.bytes().zip(right.bytes());
    let same = pairs.take_while(|(found, wanted)| found.eq_ignore_ascii_case(wanted)).count();
    let index = (same < right.len())
        .then(|| right.bytes().take(same).filter(|&byte| byte == b'\n').count());
    let at = output.floor_char_boundary(same);
    let found = Span::new(at, output.ceil_char_boundary(at + 1));
    (same < right.len().max(output.len())).then_some((Difference::Spacing, found, index))
}

fn tokens(text: &str, leniency: Leniency) -> Peekable<impl Iterator<Item = Span>> {
    let mut start = 0;
    let spans = text.as_bytes().split(move |&byte| leniency.is_space(byte)).map(move |token| {
        let span = Span::at(start, token.len());
        start = span.end() + 1;
        span
    });
    spans.filter(|span| !span.range().is_empty()).peekable()
}

fn starts_line(text: &str, span: Span) -> bool {
    let before = text[..span.start()].trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with(['\n', '\r'])
}

fn to_line_end(text: &str, first: Span) -> Span {
    let line = Line::first_of(&text[first.start()..], 0, 0);
    Span::at(first.start(), line.text.trim_ascii_end().len())
}
