//! Laws that hold for every script.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::*;
use crate::diagnostic::{Change, Fix};
use crate::ide;
use crate::source::{Encoding, Rewriter};
use crate::testing::{
    Saved, Seen, laws, no_script, saved, script, see, see_through, seeded, soup, valid_script,
    with_one_slip,
};

fn see_with(bytes: &[u8], options: Options) -> Seen {
    see_through(Reader::new(bytes).unwrap(), options)
}

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![2 => script(), 1 => soup()]
}

fn strictness() -> impl Strategy<Value = Option<Contest>> {
    prop::sample::select(vec![None, None, Some(Contest::Quiz), Some(Contest::Dance)])
}

fn config() -> ProptestConfig {
    seeded(std::env::var("PROPTEST_CASES").map_or(400, |cases| cases.parse().unwrap()))
}

/// For a law with a condition. `law` says whether a case met that, and one in twenty must.
fn holds_where_it_applies<S: Strategy>(cases: S, law: impl Fn(S::Value) -> bool) {
    let met = Cell::new(0);
    let count = |case| {
        met.update(|met| met + u32::from(law(case)));
        Ok(())
    };
    TestRunner::new(config()).run(&cases, count).unwrap();
    assert!(20 * met.get() >= config().cases, "only {} cases met the condition", met.get());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn valid_scripts_pass(text in valid_script()) {
        prop_assert_eq!(see(text.as_bytes()).tally.errors, 0);
    }

    #[test]
    fn the_editor_and_the_command_line_agree(text in any_text()) {
        let seen = see(text.as_bytes());
        let source = Source::whole("", Encoding::decode(text.as_bytes()));
        let facts = ide::Facts::of(&source, ide::Pass::brief(&crate::solve::Cache::default(), true));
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
        laws::reports_are_sound(&bytes, strict);
        let seen = see_with(&bytes, Options { strict, ..Options::keeping(Keep::Output) });
        prop_assert!(seen.tally.errors == 0 || seen.output.is_empty());
    }

    #[test]
    fn the_editor_answers_anywhere(text in any_text()) {
        laws::the_editor_answers_anywhere(text.as_bytes());
    }

    #[test]
    fn line_ends_and_encoding_change_neither_answers_nor_positions(text in any_text(), saved in saved()) {
        let [plain, other] = [Saved { ending: "\n", encoding: Encoding::PLAIN }, saved].map(|saved| see(&saved.save(&text)));
        prop_assert_eq!((plain.output, plain.reports), (other.output, other.reports));
    }

    #[test]
    fn fixing_ends_with_nothing_left_to_fix(text in any_text(), saved in saved(), strict in strictness()) {
        laws::fixing_ends_with_nothing_left_to_fix(&saved.save(&text), strict);
    }

    #[test]
    fn text_that_holds_no_statement_is_never_changed(text in no_script(), saved in saved(), strict in strictness()) {
        let mended = fix(&saved.save(&text), strict, |_| {}, drop).unwrap();
        prop_assert!(!matches!(mended, Mended::Into(_)));
    }

    #[test]
    fn formatting_keeps_every_label_number_name_and_cell(text in valid_script()) {
        let formatted = crate::format::file(text.as_bytes(), drop).unwrap().unwrap();
        prop_assert_eq!(laws::values(&formatted), laws::values(text.as_bytes()));
    }

    #[test]
    fn every_suggestion_parses(text in any_text()) {
        laws::every_suggestion_parses(text.as_bytes());
    }
}

#[test]
fn formatting_is_stable_and_keeps_meaning_comments_and_encoding() {
    holds_where_it_applies((prop_oneof![valid_script(), any_text()], saved()), |(text, saved)| {
        let Some(formatted) = laws::formatting_is_stable_and_loses_nothing(&saved.save(&text))
        else {
            return false;
        };
        let ending = if text.contains(['\n', '\r']) { saved.ending } else { "\n" };
        assert!(!Encoding::decode(&formatted).replace(ending, "").contains(['\n', '\r']));
        true
    });
}

#[test]
fn a_fix_removes_its_diagnostic_and_touches_no_other_line() {
    let slipped = with_one_slip().prop_map(|(_, slipped)| slipped);
    holds_where_it_applies((prop_oneof![any_text(), slipped], saved()), |(text, saved)| {
        let bytes = saved.save(&text);
        let old = Source::whole("", Encoding::decode(&bytes));
        let mut has_fix = false;
        for diagnostic in see(&bytes).diagnostics {
            let Some(Fix { change: Change::Edit(edit), certain: true, .. }) =
                diagnostic.fixes.first()
            else {
                continue;
            };
            has_fix = true;
            let line = old.line_at(diagnostic.primary.span.start()).span();
            assert!(line.touches(edit.span.start()) && line.touches(edit.span.end()));
            assert!(!edit.text.contains(['\n', '\r']));
            let mut rewriter = Rewriter::new(&bytes);
            assert!(rewriter.replace(edit.span, &edit.text));
            let is_same = |after: &Diagnostic| {
                (after.code, &after.message, &after.primary)
                    == (diagnostic.code, &diagnostic.message, &diagnostic.primary)
            };
            assert!(!see(&rewriter.finish()).diagnostics.iter().any(is_same), "{diagnostic:?}");
        }
        has_fix
    });
}

#[test]
fn a_slip_that_is_mended_leaves_the_old_answers_and_every_label_number_name_and_cell() {
    holds_where_it_applies(with_one_slip(), |(old, slipped)| {
        let Mended::Into(mended) = fix(slipped.as_bytes(), None, |_| {}, drop).unwrap() else {
            return false;
        };
        assert_eq!(see(&mended).output, see(old.as_bytes()).output, "{slipped}");
        assert_eq!(laws::values(&mended), laws::values(old.as_bytes()), "{slipped}");
        true
    });
}
