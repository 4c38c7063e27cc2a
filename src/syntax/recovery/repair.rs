//! Finds the text that a broken line was meant to be. The parser has the last word on it.

use super::reread::{self, Reading};
use super::slip::Slip;
use super::{Context, clean};
use crate::source::{Span, is_space};
use crate::syntax::ast::Head;
use crate::syntax::keyword::Effect;
use crate::syntax::parser::{self, is_complete};
use crate::syntax::token::{lex_code, word_len};

/// The line with every slip put right, if it then parses. Fails with an offset near the cause.
pub fn repair(code: &str) -> Result<Reading, usize> {
    repair_within(code, false)
}

/// Prefers to a guess what the lines around suggest.
pub fn repair_in_context(code: &str, context: &Context<'_>) -> Result<Reading, usize> {
    let repaired = repair_within(code, context.is_in_board);
    if context.wants_only_certain || repaired.as_ref().is_ok_and(Reading::has_one_cure) {
        return repaired;
    }
    let as_views = || {
        let (name, labels) = code.split_once('=').filter(|_| context.has_views)?;
        let text = repair(&format!("{name}= any {}", labels.trim())).ok()?.text;
        let is_whole =
            matches!(heads(&text).next()?, Head::ViewedDie(_, labels) if labels.len() == 6);
        is_whole.then_some((text, "a die that is known from views lists its labels after `any`"))
    };
    // In `a vs b`, the name has found its place.
    let takes_names =
        |reading: &Reading| heads(&reading.text).any(|head| head.names().next().is_some());
    let as_use =
        || with_use(code, context.is_die).filter(|_| !repaired.as_ref().is_ok_and(takes_names));
    match as_views().or_else(as_use) {
        Some((text, hint)) => {
            Ok(Reading { text, other: None, slips: vec![(Slip::Guess(hint), Span::default())] })
        }
        None => repaired,
    }
}

/// A statement that names the die that it is about, such as `roll a N` or `a.roll(N)`, as two lines.
fn with_use(code: &str, is_die: &dyn Fn(&str) -> bool) -> Option<(String, &'static str)> {
    let second =
        code.find(is_space).map(|at| code.len() - code[at..].trim_start_matches(is_space).len());
    [Some(0), second].into_iter().flatten().find_map(|at| {
        let (name, after) = code[at..].split_at(word_len(&code[at..]));
        let is_named = is_die(name) && after.starts_with(['.', ':', ',', ' ']);
        let text =
            repair(&format!("{}{}", &code[..at], after.get(1..).filter(|_| is_named)?)).ok()?.text;
        let is_about_die = |head: Head<'_>| {
            head.effect() == Effect::MovesDie
                || (matches!(head, Head::Query(_) | Head::Maybe(_)) && text.contains('?'))
        };
        (heads(&text).next().is_some_and(is_about_die) && !text.contains('#')).then(|| {
            (
                format!("use {name}\n{}", text.trim()),
                "a statement is about the current die, which `use` chooses",
            )
        })
    })
}

fn repair_within(code: &str, is_in_board: bool) -> Result<Reading, usize> {
    let read = |text: &str| read(text, is_in_board);
    let cleaned = clean::clean(code);
    let mut reading =
        read(&cleaned.text).map_err(|offset| if cleaned.slips.is_empty() { offset } else { 0 })?;
    reading.slips.splice(..0, cleaned.slips);
    let other = reading.other.take().or_else(|| Some(read(&cleaned.other?).ok()?.text));
    let spelling = |text: &str| heads(text).map(|head| head.to_string()).collect::<Vec<_>>();
    reading.other =
        other.filter(|other| is_complete(other) && spelling(other) != spelling(&reading.text));
    Ok(reading)
}

fn read(text: &str, is_in_board: bool) -> Result<Reading, usize> {
    let code = &text[..lex_code(text, 0).last().map_or(0, |last| last.span.end())];
    if parses(code) {
        return Ok(Reading { text: text.to_owned(), ..Reading::default() });
    }
    let mut reading = reread::reread(code, is_in_board)?;
    reading.text += &text[code.len()..];
    reading.other.iter_mut().for_each(|other| *other += &text[code.len()..]);
    if parses(&reading.text) { Ok(reading) } else { Err(0) }
}

pub fn parses(text: &str) -> bool {
    parser::lines(text).all(|head| head.is_ok())
}

pub fn heads(text: &str) -> impl Iterator<Item = Head<'_>> {
    parser::lines(text).flatten()
}
