//! Laws that hold for any bytes at all. Each panics if it is broken.
//!
//! Boards run only within the editor's budget, so that no input takes long.

use crate::analysis::{self, Keep, Mended, Options, fix};
use crate::diagnostic::{Change, Diagnostic, Fix, Tally};
use crate::ide::{Document, Facts, Pass};
use crate::model::Contest;
use crate::solve::Cache;
use crate::source::{Encoding, Reader, Source, is_hidden};
use crate::{format, report, syntax};

/// Every law, for the fuzzer.
#[cfg(fuzzing)]
pub fn all(bytes: &[u8]) {
    let strict = [None, None, Some(Contest::Quiz), Some(Contest::Dance)][bytes.len() % 4];
    reports_are_sound(bytes, strict);
    every_suggestion_parses(bytes);
    formatting_is_stable_and_loses_nothing(bytes);
    fixing_ends_with_nothing_left_to_fix(bytes, strict);
    the_editor_answers_anywhere(bytes);
}

struct Checked {
    diagnostics: Vec<Diagnostic>,
    tally: Tally,
}

fn check(bytes: &[u8], strict: Option<Contest>) -> Checked {
    let mut diagnostics = Vec::new();
    let options = Options { strict, ..Options::keeping(Keep::Nothing) };
    let mut note = |_: &Source, found| diagnostics.push(found);
    let tally =
        analysis::check("x", Reader::new(bytes).unwrap(), options, &mut note).unwrap().tally;
    Checked { diagnostics, tally }
}

fn decode(bytes: &[u8]) -> Source {
    Source::whole("", Encoding::decode(bytes))
}

fn answers(bytes: &[u8]) -> Vec<String> {
    Facts::of(&decode(bytes), Pass::brief(&Cache::default(), true))
        .answers()
        .map(ToString::to_string)
        .collect()
}

/// The labels, numbers, names and cells of a script, in order.
#[cfg(test)]
pub fn values(bytes: &[u8]) -> Vec<String> {
    let source = decode(bytes);
    let facts = Facts::of(&source, Pass::brief(&Cache::default(), true));
    let pieces = Document { text: &source, facts: &facts }.highlights(source.span());
    let value = |(span, role): (_, syntax::Role)| match role {
        syntax::Role::Number => Some(source.slice(span).parse::<i128>().unwrap().to_string()),
        syntax::Role::Name | syntax::Role::Word | syntax::Role::Text => {
            Some(source.slice(span).to_owned())
        }
        _ => None,
    };
    pieces.into_iter().filter_map(value).collect()
}

fn comments(bytes: &[u8]) -> Vec<String> {
    let source = decode(bytes);
    let comment = |line: &str| {
        let after_row = line
            .trim_start()
            .strip_prefix('|')
            .map(|row| row.split_once('|').unwrap_or_default().1);
        let found = syntax::lex(after_row.unwrap_or(line), 0)
            .find(|lexeme| lexeme.token == syntax::Token::Comment);
        found.map(|comment| comment.text.trim_end_matches([' ', '\t']).to_owned())
    };
    source.lines_from(0).filter_map(|line| comment(line.text)).collect()
}

/// A rewrite may not change the encoding, or lose a byte that is not UTF-8.
fn essentials(bytes: &[u8]) -> (Encoding, Vec<u8>) {
    let encoding = Encoding::sniff(bytes);
    let foreign = bytes.utf8_chunks().flat_map(|chunk| chunk.invalid());
    (encoding, foreign.copied().filter(|_| encoding.name() == "UTF-8").collect())
}

pub fn reports_are_sound(bytes: &[u8], strict: Option<Contest>) {
    let (seen, source) = (check(bytes, strict), decode(bytes));
    let text = source.slice(source.span());
    let mut error_lines = Vec::new();
    for diagnostic in &seen.diagnostics {
        for note in diagnostic.related.iter().chain([&diagnostic.primary]) {
            assert!(
                text.get(note.span.range()).is_some_and(|quoted| !quoted.contains(['\n', '\r'])),
                "{note:?}"
            );
        }
        for Fix { change, .. } in &diagnostic.fixes {
            let Change::Edit(edit) = change else { continue };
            assert!(text.get(edit.span.range()).is_some(), "{edit:?}");
        }
        if diagnostic.code.id().starts_with('E') {
            error_lines.push(source.line_at(diagnostic.primary.span.start()).index);
        }
    }
    assert!(error_lines.is_sorted_by(|a, b| a < b), "{:?}", seen.diagnostics);
    for report in seen.diagnostics.iter().map(|found| report::human(&source, found)) {
        // Only our own colours may be left.
        let after_colour = |part: &str| {
            part.trim_start_matches(|c| "[;0123456789".contains(c))
                .strip_prefix('m')
                .unwrap_or("\x1b")
                .to_owned()
        };
        let plain: String = format!("m{report}").split('\x1b').map(after_colour).collect();
        assert!(!plain.contains(|c| c != '\n' && is_hidden(c)), "{report:?}");
    }
}

/// Whether two texts have the same lines in another order.
fn is_move(before: &Source, after: &Source) -> bool {
    let [mut before, mut after] = [before, after].map(|source| {
        Vec::from_iter(
            source.lines_from(0).map(|line| line.text.trim()).filter(|text| !text.is_empty()),
        )
    });
    let is_reordered = before != after;
    before.sort_unstable();
    after.sort_unstable();
    is_reordered && before == after
}

pub fn every_suggestion_parses(bytes: &[u8]) {
    let decoded = Encoding::decode(bytes);
    for Fix { change, .. } in
        check(bytes, None).diagnostics.iter().flat_map(|diagnostic| &diagnostic.fixes)
    {
        let Change::Edit(edit) = change else { continue };
        let mut mended = Source::whole("", decoded.clone());
        mended.replace(edit.span, &edit.text);
        // A move writes no line of its own, and may pass over one that was broken before.
        if is_move(&Source::whole("", decoded.clone()), &mended) {
            continue;
        }
        let end = edit.span.start() + edit.text.trim_end_matches(['\n', '\r']).len();
        let is_deletion =
            edit.text.is_empty() && decoded[edit.span.range()].ends_with(['\n', '\r']);
        for line in mended
            .lines_from(edit.span.start())
            .take_while(|line| line.start <= end && !is_deletion)
            .filter(|line| line.span().end() >= edit.span.start())
        {
            let alone = Source::whole("", line.text.to_owned());
            assert!(
                syntax::nodes(&alone, 0).all(|node| node.statement.guess().is_none()),
                "{:?}",
                line.text
            );
        }
    }
}

/// Gives the formatted file, if there is one.
pub fn formatting_is_stable_and_loses_nothing(bytes: &[u8]) -> Option<Vec<u8>> {
    let tally = check(bytes, None).tally;
    let Some(formatted) = format::file(bytes, drop).unwrap() else {
        assert!(tally.errors > 0);
        return None;
    };
    assert_eq!(format::file(&formatted, drop).unwrap().as_ref(), Some(&formatted));
    assert_eq!((answers(&formatted), check(&formatted, None).tally), (answers(bytes), tally));
    assert_eq!(
        (comments(&formatted), essentials(&formatted)),
        (comments(bytes), essentials(bytes))
    );
    Some(formatted)
}

pub fn fixing_ends_with_nothing_left_to_fix(bytes: &[u8], strict: Option<Contest>) {
    let Mended::Into(mended) = fix(bytes, strict, |_| {}, drop).unwrap() else { return };
    assert!(check(bytes, strict).tally.errors > 0, "a valid script was changed");
    assert_eq!(fix(&mended, strict, |_| {}, drop).unwrap(), Mended::Nothing);
    match strict {
        None => assert_eq!(essentials(&mended), essentials(bytes)),
        Some(_) => assert_eq!(check(&mended, strict).tally.errors, 0),
    }
}

/// Whatever the editor points to lies in the text.
pub fn the_editor_answers_anywhere(bytes: &[u8]) {
    let source = decode(bytes);
    let facts = Facts::of(&source, Pass::brief(&Cache::default(), true));
    let (text, document) = (source.slice(source.span()), Document { text: &source, facts: &facts });
    let mut spans: Vec<_> =
        document.highlights(source.span()).into_iter().map(|(span, _)| span).collect();
    for offset in (0..=8).map(|eighth| text.floor_char_boundary(text.len() * eighth / 8)) {
        spans.extend(document.hover(offset).map(|hover| hover.span));
        spans.push(document.completions(offset).0);
        spans.extend(document.definition(offset));
        spans.extend(document.references(offset, true));
    }
    assert!(spans.iter().all(|span| text.get(span.range()).is_some()), "{spans:?}");
    assert!(document.hints(source.span()).iter().all(|&(offset, _)| text.is_char_boundary(offset)));
}
