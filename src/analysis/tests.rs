//! Laws that hold for every script.

use proptest::prelude::*;

use super::*;
use crate::diagnostic::{Change, Findings, Fix};
use crate::source::{Encoding, PIECE_SIZE, Rewriter, is_hidden};
use crate::testing::{Saved, saved, script, seeded, soup, valid_script};
use crate::{format, report};

/// Everything that a user can see of a script.
#[derive(Debug, Default, PartialEq)]
struct Seen {
    output: String,
    diagnostics: Vec<Diagnostic>,
    /// The reports as drawn, which need the quoted text to have been kept.
    reports: Vec<String>,
    statement_lines: Vec<usize>,
    tally: Tally,
}

fn see_with(bytes: &[u8], piece_size: usize, options: Options) -> Seen {
    let mut seen = Seen::default();
    let mut note = |source: &Source, diagnostic: Diagnostic| {
        seen.reports.push(report::human(source, &diagnostic));
        seen.diagnostics.push(diagnostic);
    };
    let mut reader = Reader::new(bytes).unwrap();
    reader.piece_size = piece_size;
    let Analysis { source, program, tally } = check("x", reader, options, &mut note).unwrap();
    let (program, mut findings) = (program.unwrap_or_default(), Findings::new(usize::MAX));
    let Ok(()) = run(&program, &mut findings, &mut seen.output);
    findings.take_before(usize::MAX).into_iter().for_each(|failed| note(&source, failed));
    let Ok(()) = program.try_for_each(|line, _| {
        seen.statement_lines.push(line);
        Ok::<_, std::convert::Infallible>(())
    });
    Seen { tally, ..seen }
}

fn see(bytes: &[u8]) -> Seen {
    see_with(bytes, PIECE_SIZE, Options::keeping(Keep::Program))
}

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![2 => script(), 1 => soup()]
}

fn strictness() -> impl Strategy<Value = Option<Contest>> {
    prop::sample::select(vec![None, None, Some(Contest::Quiz), Some(Contest::Dance)])
}

fn comments(bytes: &[u8]) -> Vec<String> {
    let mut comments = Vec::new();
    syntax::parse(&Piece::new(Encoding::decode(bytes), 0), |line| {
        comments.extend(
            line.comment
                .map(|span| line.source.slice(span).trim_end_matches([' ', '\t']).to_owned()),
        );
        true
    });
    comments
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
    fn piece_boundaries_change_nothing(text in script(), saved in saved(), size in 1..300usize, room in 1..9usize, strict in strictness()) {
        let (bytes, options) = (saved.save(&text), Options { room, strict, ..Options::keeping(Keep::Program) });
        prop_assert_eq!(see_with(&bytes, size, options), see_with(&bytes, PIECE_SIZE, options));
    }

    #[test]
    fn a_limit_keeps_the_first_reports_and_the_count(text in script(), room in 0..4usize) {
        let [all, some] = [usize::MAX, room].map(|room| see_with(text.as_bytes(), PIECE_SIZE, Options { room, ..Options::keeping(Keep::Nothing) }));
        prop_assert_eq!(some.tally, all.tally);
        prop_assert_eq!(&some.diagnostics[..], &all.diagnostics[..room.min(all.diagnostics.len())]);
    }

    #[test]
    fn reports_are_sound(bytes in prop_oneof![4 => any_text().prop_map(String::into_bytes), 1 => any::<Vec<u8>>()], strict in strictness()) {
        let seen = see_with(&bytes, PIECE_SIZE, Options { strict, ..Options::keeping(Keep::Program) });
        let text = Piece::new(Encoding::decode(&bytes), 0);
        prop_assert!(seen.tally.errors == 0 || seen.output.is_empty());
        let mut error_lines = Vec::new();
        for diagnostic in &seen.diagnostics {
            for note in diagnostic.related.iter().chain([&diagnostic.primary]) {
                prop_assert!(text.text().get(note.span.range()).is_some_and(|quoted| !quoted.contains(['\n', '\r'])), "{:?}", note);
            }
            if let Some(Fix { change: Change::Edit(edit), .. }) = &diagnostic.fix {
                prop_assert!(text.text().get(edit.span.range()).is_some());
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
        prop_assert_eq!((plain.output, plain.reports, plain.statement_lines), (other.output, other.reports, other.statement_lines));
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
        let old = Piece::new(Encoding::decode(&bytes), 0);
        for diagnostic in see(&bytes).diagnostics {
            let Some(Fix { change: Change::Edit(edit), certain: true, .. }) = &diagnostic.fix else { continue };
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
        let Some(mended) = fix(&bytes, strict, |_| {}, drop).unwrap() else { return Ok(()) };
        prop_assert_eq!(fix(&mended, strict, |_| {}, drop).unwrap(), None);
        if strict.is_none() {
            prop_assert_eq!(essentials(&mended), essentials(&bytes));
        }
    }
}
