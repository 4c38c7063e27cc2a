//! Laws that hold for every script.

use proptest::prelude::*;

use super::*;
use crate::diagnostic::{Change, Fix};
use crate::source::{Encoding, Rewriter, is_hidden};
use crate::testing::{
    Saved, Seen, no_script, saved, script, see, see_through, seeded, soup, valid_script,
    with_one_slip,
};
use crate::{format, ide};

fn see_with(bytes: &[u8], options: Options) -> Seen {
    see_through(Reader::new(bytes).unwrap(), options)
}

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![2 => script(), 1 => soup()]
}

fn strictness() -> impl Strategy<Value = Option<Contest>> {
    prop::sample::select(vec![None, None, Some(Contest::Quiz), Some(Contest::Dance)])
}

fn comments(bytes: &[u8]) -> Vec<String> {
    let source = Source::whole("", Encoding::decode(bytes));
    let lexemes = source.lines_from(0).flat_map(|line| syntax::lex(line.text, 0));
    let comments = lexemes.filter(|lexeme| lexeme.token == syntax::Token::Comment);
    comments.map(|comment| comment.text.trim_end_matches([' ', '\t']).to_owned()).collect()
}

/// A rewrite may not change the encoding, or lose a byte that is not UTF-8.
fn essentials(bytes: &[u8]) -> (Encoding, usize) {
    (
        Encoding::sniff(bytes),
        bytes
            .utf8_chunks()
            .filter(|chunk| chunk.invalid() == [0xE9] && Encoding::sniff(bytes).name() == "UTF-8")
            .count(),
    )
}

proptest! {
    #![proptest_config(seeded(std::env::var("PROPTEST_CASES").map_or(400, |cases| cases.parse().unwrap())))]

    #[test]
    fn valid_scripts_pass(text in valid_script()) {
        prop_assert_eq!(see(text.as_bytes()).tally.errors, 0);
    }

    #[test]
    fn the_editor_and_the_command_line_agree(text in any_text()) {
        let (seen, source) = (see(text.as_bytes()), Source::whole("", Encoding::decode(text.as_bytes())));
        let facts = ide::Facts::of(&source, &mut ide::Searches::default());
        // Only the editor runs a script that has errors.
        let is_shared = |found: &&Diagnostic| seen.tally.errors == 0 || !found.code.comes_from_running();
        let mut expected: Vec<&Diagnostic> = seen.diagnostics.iter().collect();
        expected.sort_by_key(|found| found.primary.span.start());
        prop_assert_eq!(facts.diagnostics.iter().filter(is_shared).collect::<Vec<_>>(), expected);
        let answers: String = facts.answers().map(|answer| format!("{answer}\n")).collect();
        prop_assert!(seen.tally.errors > 0 || answers == seen.output);
    }

    #[test]
    fn a_limit_keeps_the_first_reports_and_the_count(text in script(), limit in 0..4usize) {
        let [all, some] = [usize::MAX, limit].map(|limit| see_with(text.as_bytes(), Options { limit, ..Options::keeping(Keep::Nothing) }));
        prop_assert_eq!(some.tally, all.tally);
        prop_assert_eq!(&some.diagnostics[..], &all.diagnostics[..limit.min(all.diagnostics.len())]);
    }

    #[test]
    fn reports_are_sound(bytes in prop_oneof![4 => any_text().prop_map(String::into_bytes), 1 => any::<Vec<u8>>()], strict in strictness()) {
        let seen = see_with(&bytes, Options { strict, ..Options::keeping(Keep::Output) });
        let text = Source::whole("", Encoding::decode(&bytes));
        prop_assert!(seen.tally.errors == 0 || seen.output.is_empty());
        let mut error_lines = Vec::new();
        for diagnostic in &seen.diagnostics {
            for note in diagnostic.related.iter().chain([&diagnostic.primary]) {
                prop_assert!(text.slice(text.span()).get(note.span.range()).is_some_and(|quoted| !quoted.contains(['\n', '\r'])), "{:?}", note);
            }
            for Fix { change, .. } in &diagnostic.fixes {
                let Change::Edit(edit) = change else { continue };
                prop_assert!(text.slice(text.span()).get(edit.span.range()).is_some());
            }
            if diagnostic.code.id().starts_with('E') {
                error_lines.push(text.line_at(diagnostic.primary.span.start()).index);
            }
        }
        prop_assert!(error_lines.is_sorted_by(|a, b| a < b), "{:?}", seen.diagnostics);
        for report in seen.reports {
            // Only our own colours may be left.
            let plain: String = report.split('\x1b').enumerate().map(|(index, part)| if index == 0 { part } else { part.trim_start_matches(|c: char| "[;0123456789".contains(c)).strip_prefix('m').unwrap_or("\x1b") }).collect();
            prop_assert!(!plain.contains(|c| c != '\n' && is_hidden(c)), "{:?}", report);
        }
    }

    #[test]
    fn line_ends_and_encoding_change_neither_answers_nor_positions(text in any_text(), saved in saved()) {
        let [plain, other] = [Saved { ending: "\n", encoding: Encoding::PLAIN }, saved].map(|saved| see(&saved.save(&text)));
        prop_assert_eq!((plain.output, plain.reports), (other.output, other.reports));
    }

    #[test]
    fn formatting_is_stable_and_keeps_meaning_comments_and_encoding(text in prop_oneof![valid_script(), any_text()], saved in saved()) {
        let bytes = saved.save(&text);
        let before = see(&bytes);
        let Some(formatted) = format::file(&bytes, drop).unwrap() else {
            prop_assert!(before.tally.errors > 0);
            return Ok(());
        };
        prop_assert_eq!(format::file(&formatted, drop).unwrap(), Some(formatted.clone()));
        let after = see(&formatted);
        prop_assert_eq!((after.output, after.tally), (before.output, before.tally));
        prop_assert_eq!((comments(&formatted), essentials(&formatted)), (comments(&bytes), essentials(&bytes)));
        let ending = if text.contains(['\n', '\r']) { saved.ending } else { "\n" };
        prop_assert!(!Encoding::decode(&formatted).replace(ending, "").contains(['\n', '\r']));
    }

    #[test]
    fn a_fix_removes_its_diagnostic_and_touches_no_other_line(text in any_text(), saved in saved()) {
        let bytes = saved.save(&text);
        let old = Source::whole("", Encoding::decode(&bytes));
        for diagnostic in see(&bytes).diagnostics {
            let Some(Fix { change: Change::Edit(edit), certain: true, .. }) = diagnostic.fixes.first() else { continue };
            let line = old.line_at(diagnostic.primary.span.start());
            prop_assert!(line.span().touches(edit.span.start()) && line.span().touches(edit.span.end()) && !edit.text.contains(['\n', '\r']));
            let mut rewriter = Rewriter::new(&bytes);
            prop_assert!(rewriter.replace(edit.span, &edit.text));
            let is_same = |after: &Diagnostic| (after.code, &after.message, &after.primary) == (diagnostic.code, &diagnostic.message, &diagnostic.primary);
            prop_assert!(!see(&rewriter.finish()).diagnostics.iter().any(is_same), "{:?}", diagnostic);
        }
    }

    #[test]
    fn fixing_ends_with_nothing_left_to_fix(text in any_text(), saved in saved(), strict in strictness()) {
        let bytes = saved.save(&text);
        let Mended::Into(mended) = fix(&bytes, strict, |_| {}, drop).unwrap() else { return Ok(()) };
        prop_assert_eq!(fix(&mended, strict, |_| {}, drop).unwrap(), Mended::Nothing);
        if strict.is_none() {
            prop_assert_eq!(essentials(&mended), essentials(&bytes));
        } else {
            prop_assert_eq!(see_with(&mended, Options { strict, ..Options::keeping(Keep::Nothing) }).tally.errors, 0);
        }
    }

    #[test]
    fn text_that_holds_no_statement_is_never_changed(text in no_script(), saved in saved(), strict in strictness()) {
        let mended = fix(&saved.save(&text), strict, |_| {}, drop).unwrap();
        prop_assert!(!matches!(mended, Mended::Into(_)));
    }

    #[test]
    fn one_slip_is_left_alone_or_mended_to_the_old_answers((old, slipped) in with_one_slip()) {
        if let Mended::Into(mended) = fix(slipped.as_bytes(), None, |_| {}, drop).unwrap() {
            prop_assert_eq!(see(&mended).output, see(old.as_bytes()).output, "{}", String::from_utf8_lossy(&mended));
        }
    }

    #[test]
    fn every_suggestion_parses(text in any_text()) {
        let decoded = Encoding::decode(text.as_bytes());
        let diagnostics = see(text.as_bytes()).diagnostics;
        for Fix { change, .. } in diagnostics.iter().flat_map(|diagnostic| &diagnostic.fixes) {
            let Change::Edit(edit) = change else { continue };
            let mut mended = Source::whole("", decoded.clone());
            mended.replace(edit.span, &edit.text);
            let end = edit.span.start() + edit.text.len();
            let is_deletion = edit.text.is_empty() && decoded[edit.span.range()].ends_with(['\n', '\r']);
            for line in mended.lines_from(edit.span.start()).take_while(|line| line.start <= end && !is_deletion) {
                let alone = Source::whole("", line.text.to_owned());
                prop_assert!(syntax::nodes(&alone, 0).all(|node| node.head.value.guess().is_none()), "{:?}", line.text);
            }
        }
    }
}
