//! Proposes a line as it may have been meant: cleaned and read again, split in two, or joined to the next.

use super::candidate::{Candidate, Reason};
use super::context::Context;
use super::doubt::{self, Doubt, Weight};
use super::scan::{Scan, has_heading};
use super::search::{Budget, Reading, Search};
use super::slip::Slip;
use super::{clean, guess};
use crate::diagnostic::Edit;
use crate::source::{Line, Source, Span, is_space};
use crate::syntax::ast::{Part, Statement};
use crate::syntax::{self, Token, lex, lex_code, parser, rule};

/// No person typed a longer line.
const LONGEST: usize = 2000;
const STEPS_FOR_A_LINE: u32 = 20_000;
const STEPS_BY_GRAMMAR_ALONE: u32 = 2_000;

/// Proposes the readings of a line's `code`, and returns how many steps that took.
///
/// They come in order of doubt, and there are very many, so `hear` says how much doubt is still worth proposing.
pub fn readings(
    line: Line<'_>,
    code: Span,
    context: &Context<'_>,
    most: Doubt,
    hear: &mut dyn FnMut(Candidate) -> Doubt,
) -> u32 {
    if code.range().len() > LONGEST {
        return 0;
    }
    let whole = line.slice(code.to(line.span()));
    let (typed, comment) = whole.split_at(code.range().len());
    let turned = has_heading(typed).then(|| Context { forward_is_north: true, ..context.clone() });
    let mut steps = 0;
    for way in clean::ways(typed, comment) {
        let cleaning: Weight = way.slips.iter().map(|(slip, _)| slip.weight()).sum();
        let mut propose = |text: &str, reading: &Reading| {
            let text = text.replace('\n', line.ending_or_lf());
            hear(Candidate {
                edit: Edit::between(code.start(), whole, &text),
                doubt: reading.doubt.plus(cleaning),
                reason: Reason::Slips([&way.slips[..], &reading.slips[..]].concat()),
            })
        };
        // This spares the search for each line of a generated file, and a row or a comment has no items to search.
        if parser::heads(&way.text).all(|head| head.is_ok())
            && propose(&way.text, &Reading::default()) == Doubt::of(cleaning)
        {
            continue;
        }
        let (code, comment) = split_comment(&way.text);
        for context in [context].into_iter().chain(&turned) {
            let (mut search, mut most) = (Search::new(Scan::new(code, context), most.weight), most);
            while let Some(reading) = search.next(most, STEPS_FOR_A_LINE) {
                let is_as_typed =
                    reading.doubt.weight == doubt::NONE && rule::keyword(&reading.text).is_none();
                let text =
                    if is_as_typed { reading.text.clone() } else { canonical(&reading.text) };
                most = most.min(propose(&(text + comment), &reading));
            }
            steps += search.steps_tried;
        }
    }
    steps
}

/// Proposes a line end at each gap that has a whole line on both sides. Unlike the search, it can read rows.
pub fn splits(line: Line<'_>) -> Vec<Candidate> {
    let text = if line.text.len() > LONGEST { "" } else { line.text };
    let is_line = |text: &str| match parser::heads(text).next() {
        Some(Ok(statement)) => statement.wants_rows() || guess::is_whole(text),
        _ => false,
    };
    let split = |(at, gap): (usize, &str)| {
        let (first, second) = (&text[..at], &text[at + gap.len()..]);
        if second.starts_with(is_space) || !is_line(first) || !is_line(second) {
            return None;
        }
        let gap = Span::new(line.start + first.trim_end().len(), line.start + at + gap.len());
        let edit = Edit::new(gap, [line.ending_or_lf(), line.indent()].concat());
        let doubt = Doubt { weight: Slip::SeveralStatements.weight(), slips: 1 };
        let indent = line.indent().len();
        let extra = text.len() - second.len() - indent..text.trim_end().len() - indent;
        Some(Candidate {
            edit,
            doubt,
            reason: Reason::Slips(vec![(Slip::SeveralStatements, extra)]),
        })
    };
    text.match_indices(is_space).filter_map(split).collect()
}

/// Proposes one line for the several in a span, with all their comments.
pub fn joined(span: Span, source: &Source) -> Option<Candidate> {
    let lines = syntax::lines(source, span.start()).take_while(|it| it.span.start() < span.end());
    let code = lines.map(|line| line.code()).collect::<Vec<_>>().join(" ");
    let mut text = canonical(&by_grammar_alone(&code, doubt::MOST, &Budget::of(1))?);
    let lexemes = source.slice(span).split(['\n', '\r']).flat_map(|line| lex(line, 0));
    text.extend(lexemes.filter(|it| it.token == Token::Comment).flat_map(|it| ["  ", it.text]));
    Some(Candidate::advice("", Edit::new(span, text), doubt::REGROUPING))
}

/// The first reading that has all its faces, with no word from the checker.
pub fn by_grammar_alone(code: &str, most: Weight, budget: &Budget) -> Option<String> {
    if code.len() > LONGEST || budget.is_spent() {
        return None;
    }
    let (way, context) = (clean::ways(code, "").swap_remove(0), Context::default());
    let mut search = Search::new(Scan::new(split_comment(&way.text).0, &context), most);
    let found = std::iter::from_fn(|| search.next(Doubt::up_to(most), STEPS_BY_GRAMMAR_ALONE))
        .find(|reading| guess::is_whole(&reading.text));
    budget.spend(search.steps_tried);
    found.map(|reading| reading.text)
}

/// The code, and all after it.
fn split_comment(text: &str) -> (&str, &str) {
    let lexemes = lex_code(text, 0);
    let (Some(first), Some(last)) = (lexemes.first(), lexemes.last()) else { return ("", text) };
    (&text[first.span.start()..last.span.end()], &text[last.span.end()..])
}

/// Some statements in the one style, without brackets round a whole rule.
fn canonical(text: &str) -> String {
    let line = |text: &str| {
        let (code, comment) = split_comment(text);
        let code = match parser::heads(code).next() {
            Some(Ok(Statement::Stray(Part::Rule(rule)))) => {
                rule.without_outer_brackets().to_string()
            }
            Some(Ok(head)) => head.to_string(),
            _ => code.to_owned(),
        };
        code + comment
    };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}
