//! Compares an output with the right one, and finds the first place where it is wrong.

use std::convert::Infallible;
use std::iter::Peekable;

use crate::eval::Machine;
use crate::model::{Program, Statement};
use crate::source::{Encoding, Span};

/// The differences that are let pass.
#[derive(Clone, Copy, Debug)]
pub struct Leniency {
    pub spacing: bool,
    pub case: bool,
    /// A byte-order mark, or UTF-16.
    pub encoding: bool,
}

impl Leniency {
    pub const ALL: Self = Self { spacing: true, case: true, encoding: true };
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
    /// Its number among the dances, if it is one.
    pub dance: Option<usize>,
}

pub fn judge(program: &Program, output: &[u8], leniency: Leniency) -> Verdict {
    let text = Encoding::decode(output);
    let wrong = by_tokens(program, &text, true).or_else(|| {
        (!leniency.case)
            .then(|| by_tokens(program, &text, false))?
            .map(|wrong| Wrong { difference: Difference::Case, ..wrong })
    });
    if let Some(wrong) = wrong {
        return Verdict::Wrong(wrong);
    }
    let encoding = Encoding::sniff(output);
    if encoding != Encoding::PLAIN && !leniency.encoding {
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

/// The length of the right output.
pub fn output_len(program: &Program) -> u64 {
    let mut len = 0;
    let Ok(()) = each_answer(program, |printed, _| {
        len += printed.len() as u64;
        Ok::<_, Infallible>(())
    });
    len
}

/// Visits each answer with its printed line, and a way to describe it.
fn each_answer<E>(
    program: &Program,
    mut visit: impl FnMut(&[u8], &dyn Fn() -> Right) -> Result<(), E>,
) -> Result<(), E> {
    let (mut machine, mut dances, mut printed) = (Machine::default(), 0, Vec::new());
    program.try_for_each(|line, statement| {
        let Some(answer) = machine.step(statement) else { return Ok(()) };
        let is_dance = matches!(statement, Statement::Dance(..));
        dances += usize::from(is_dance);
        printed.clear();
        answer.print(&mut printed);
        visit(&printed, &|| Right {
            text: answer.to_string(),
            line,
            dance: is_dance.then_some(dances),
        })
    })
}

fn by_tokens(program: &Program, output: &str, ignore_case: bool) -> Option<Wrong> {
    let mut tokens = tokens(output);
    let mut last = Span::default();
    // Tokens left on an answer's line are its fault, not the next answer's, should that one turn out wrong.
    let mut overrun: Option<Wrong> = None;
    let compared = each_answer(program, |printed, right| {
        let Some(&first) = tokens.peek() else {
            return Err(Wrong {
                difference: Difference::EndsEarly,
                found: Span::at(last.end(), 0),
                answer: Some(right()),
            });
        };
        let wrong = |found| Wrong { difference: Difference::Value, found, answer: Some(right()) };
        for wanted in printed.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()) {
            let is_same = |span: &Span| {
                let found = &output.as_bytes()[span.range()];
                found == wanted || (ignore_case && found.eq_ignore_ascii_case(wanted))
            };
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
    let Ok(()) = each_answer(program, |printed, right| {
        answers += 1;
        if wrong.is_none() {
            let same = output.as_bytes()[at..]
                .iter()
                .zip(printed)
                .take_while(|(found, wanted)| found.eq_ignore_ascii_case(wanted))
                .count();
            at += same;
            wrong = (same < printed.len()).then(|| spacing(at, Some(right())));
        }
        Ok::<_, Infallible>(())
    });
    (answers, wrong.or_else(|| (at < output.len()).then(|| spacing(at, None))))
}

fn tokens(text: &str) -> Peekable<impl Iterator<Item = Span>> {
    let mut start = 0;
    let spans = text.as_bytes().split(u8::is_ascii_whitespace).map(move |token| {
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
