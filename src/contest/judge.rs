//! Compares an output with the right one, and finds the first place where it is wrong.

use std::iter::Peekable;

use super::answers::{self, Answer};
use crate::model::{Dance, Program};
use crate::source::{Encoding, Span};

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

pub enum Verdict {
    /// With the number of answers, and whether the spacing differs.
    Accepted(usize, bool),
    Wrong(Wrong),
}

pub struct Wrong {
    pub difference: Difference,
    /// The text at fault in the decoded output.
    pub found: Span,
    /// `None` if the output is wrong after its last answer, or as a whole.
    pub answer: Option<Right>,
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

/// An answer as it should be.
pub struct Right {
    pub text: String,
    /// The index of its statement's line.
    pub line: usize,
    /// If it is a dance's: the number among the dances, and the dance.
    pub dance: Option<Box<(usize, Dance)>>,
}

impl Right {
    fn of(answer: &Answer<'_>) -> Self {
        Self {
            text: String::from_utf8_lossy(answer.printed.trim_ascii_end()).into_owned(),
            line: answer.line,
            dance: answer.dance.map(|(number, dance)| Box::new((number, *dance))),
        }
    }
}

pub fn judge(program: &Program, output: &[u8], leniency: Leniency) -> Verdict {
    let text = Encoding::decode(output);
    let wrong = by_tokens(program, &text, Leniency { case: true, ..leniency }).or_else(|| {
        (!leniency.case)
            .then(|| by_tokens(program, &text, leniency))?
            .map(|wrong| Wrong { difference: Difference::Case, ..wrong })
    });
    if let Some(wrong) = wrong {
        return Verdict::Wrong(wrong);
    }
    let is_allowed = match Encoding::sniff(output) {
        Encoding::Utf8 { marked } => !marked || leniency.mark,
        Encoding::Utf16 { .. } => leniency.utf16,
    };
    if !is_allowed {
        return Verdict::Wrong(Wrong {
            difference: Difference::Encoding,
            found: Span::default(),
            answer: None,
        });
    }
    match by_bytes(program, &text) {
        (_, Some(wrong)) if !leniency.spacing => Verdict::Wrong(wrong),
        (answers, wrong) => Verdict::Accepted(answers, wrong.is_some()),
    }
}

pub struct Tally {
    pub answers: usize,
    /// Missing ones included.
    pub wrong: usize,
    /// The output's lines that are not blank.
    pub lines: usize,
}

/// Compares line by line if the output has a line for each answer, and otherwise deals its tokens out to them.
pub fn tally(program: &Program, output: &str, leniency: Leniency) -> Tally {
    let lines = || {
        let all = output.split(['\n', '\r']).map(str::as_bytes);
        all.filter(|line| leniency.words(line).next().is_some())
    };
    let mut tally = Tally { answers: 0, wrong: 0, lines: lines().count() };
    answers::for_each(program, |_| tally.answers += 1);
    let (mut lines, mut words) = (lines(), leniency.words(output.as_bytes()).peekable());
    let mut given = Vec::new();
    answers::for_each(program, |answer| {
        let wanted_len = leniency.words(answer.printed).count();
        given.clear();
        if tally.lines == tally.answers {
            given.extend(leniency.words(lines.next().unwrap_or_default()));
        } else if answer.dance.is_some() {
            // Perhaps a name, then a number, then any number of rolls.
            given.extend(words.next_if(|name| name.ends_with(b":")));
            given.extend(words.next());
            let is_roll = |word: &&[u8]| matches!(word, [letter] if b"NEWS".contains(&letter.to_ascii_uppercase()));
            given.extend(std::iter::from_fn(|| words.next_if(is_roll)));
        } else {
            given.extend(words.by_ref().take(wanted_len));
        }
        let mut pairs = given.iter().zip(leniency.words(answer.printed));
        let is_right = given.len() == wanted_len
            && pairs.all(|(found, wanted)| leniency.is_same(found, wanted));
        tally.wrong += usize::from(!is_right);
    });
    tally
}

fn by_tokens(program: &Program, output: &str, leniency: Leniency) -> Option<Wrong> {
    let mut tokens = tokens(output, leniency);
    let mut last = Span::default();
    // Tokens left on an answer's line are its fault, not the next answer's, should that one turn out wrong.
    let mut overrun: Option<Wrong> = None;
    let compared = answers::try_for_each(program, |answer| {
        let right = || Right::of(answer);
        let Some(&first) = tokens.peek() else {
            return Err(Wrong {
                difference: Difference::EndsEarly,
                found: Span::at(last.end(), 0),
                answer: Some(right()),
            });
        };
        let wrong = |found| Wrong { difference: Difference::Value, found, answer: Some(right()) };
        for wanted in leniency.words(answer.printed) {
            let is_same = |span: &Span| leniency.is_same(&output.as_bytes()[span.range()], wanted);
            let Some(token) = tokens.next_if(is_same) else {
                let earlier = overrun.take().filter(|_| tokens.peek() == Some(&first));
                return Err(earlier.unwrap_or_else(|| wrong(to_line_end(output, first))));
            };
            last = token;
        }
        let next =
            tokens.peek().filter(|next| !output[last.end()..next.start()].contains(['\n', '\r']));
        overrun =
            next.filter(|_| starts_line(output, first)).map(|_| wrong(to_line_end(output, first)));
        Ok(())
    });
    let extra = |&token: &Span| Wrong {
        difference: Difference::GoesOn,
        found: to_line_end(output, token),
        answer: None,
    };
    compared.err().or(overrun).or_else(|| tokens.peek().map(extra))
}

/// Counts the answers, and finds the first byte of spacing that differs.
fn by_bytes(program: &Program, output: &str) -> (usize, Option<Wrong>) {
    let (mut answers, mut at, mut wrong) = (0, 0, None);
    let spacing = |at: usize, answer| {
        let at = output.floor_char_boundary(at);
        Wrong {
            difference: Difference::Spacing,
            found: Span::new(at, output.ceil_char_boundary(at + 1)),
            answer,
        }
    };
    answers::for_each(program, |answer| {
        answers += 1;
        if wrong.is_none() {
            let same = output.as_bytes()[at..]
                .iter()
                .zip(answer.printed)
                .take_while(|(found, wanted)| found.eq_ignore_ascii_case(wanted))
                .count();
            at += same;
            wrong = (same < answer.printed.len()).then(|| spacing(at, Some(Right::of(answer))));
        }
    });
    (answers, wrong.or_else(|| (at < output.len()).then(|| spacing(at, None))))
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
    text[..span.start()]
        .trim_end_matches([' ', '\t'])
        .chars()
        .next_back()
        .is_none_or(|before| matches!(before, '\n' | '\r'))
}

fn to_line_end(text: &str, first: Span) -> Span {
    let rest = &text[first.start()..];
    Span::at(
        first.start(),
        rest[..rest.find(['\n', '\r']).unwrap_or(rest.len())].trim_ascii_end().len(),
    )
}
