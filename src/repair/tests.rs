//! The measure of repair: one slip, made by rule, in each script of the manual and the examples.

#![allow(clippy::print_stdout, reason = "with `--nocapture` it lists the misses")]

use std::fs;
use std::path::Path;

use crate::diagnostic::Severity;
use crate::random::Random;
use crate::source::Source;
use crate::syntax::{self, Keyword};
use crate::testing::see;

const SLIPS_FOR_A_SCRIPT: usize = 24;
const STRAY_WORDS: [&str; 12] =
    ["the", "please", "now", "foo", "here", "value", "my", "is", "also", "x", "ok", "주사위"];

/// The examples, and the manual's scripts, that run with no error.
fn scripts() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut paths: Vec<_> = ["examples", "docs", "."]
        .iter()
        .flat_map(|folder| fs::read_dir(root.join(folder)).unwrap())
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let mut scripts = Vec::new();
    for path in paths {
        let text = fs::read_to_string(&path).unwrap_or_default();
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("cube") => scripts.push(text),
            Some("md") => {
                // The page of diagnostics has a search that never ends.
                let blocks = text.split("```cube\n").skip(1).filter(|it| !it.contains("rolls < 0"));
                scripts.extend(blocks.map(|block| block.split("```").next().unwrap().to_owned()));
            }
            _ => {}
        }
    }
    scripts.retain(|script| see(script.as_bytes()).tally.errors == 0);
    scripts
}

/// A stray word, a doubled, misplaced or misspelt keyword, or two items joined. Some lines have no room for some.
fn with_slip(script: &str, random: &mut Random) -> Option<String> {
    let source = Source::whole("", script.to_owned());
    let lines: Vec<_> = syntax::lines(&source, 0).collect();
    let line = &lines[random.below(lines.len())];
    let mut items: Vec<String> = line.code().split_whitespace().map(str::to_owned).collect();
    let has_keyword = items[0] == "D" || Keyword::of(&items[0]).is_some();
    let after_first = 1 + random.below(items.len().max(2) - 1);
    match random.below(5) {
        0 => {
            let word = STRAY_WORDS[random.below(STRAY_WORDS.len())];
            items.insert(random.below(items.len() + 1), word.to_owned());
        }
        1 if has_keyword => items.insert(0, items[0].clone()),
        2 if has_keyword && items.len() > 1 => items[..=after_first].rotate_left(1),
        3 if items[0].len() > 3 && has_keyword => {
            let at = random.below(items[0].len());
            items[0].remove(at);
        }
        4 if items.len() > 1 => {
            let second = items.remove(after_first);
            items[after_first - 1] += &second;
        }
        _ => return None,
    }
    let mut slipped = script.to_owned();
    slipped.replace_range(line.span.range(), &items.join(" "));
    Some(slipped)
}

#[test]
fn the_first_suggestion_gives_the_script_back() {
    let seed = std::env::var("SLIP_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut random = Random::new(seed);
    let (mut right, mut wrong, mut none) = (0, 0, 0);
    for script in scripts() {
        let answers = see(script.as_bytes()).output;
        let slipped: Vec<String> = std::iter::repeat_with(|| with_slip(&script, &mut random))
            .flatten()
            .take(SLIPS_FOR_A_SCRIPT)
            .collect();
        for mut text in slipped {
            let reports = see(text.as_bytes()).diagnostics;
            let mut errors = reports.iter().filter(|it| it.code.severity() == Severity::Error);
            // A slip may make another valid script.
            let Some(report) = errors.find(|it| !it.code.comes_from_running()) else { continue };
            let old = text.lines().zip(script.lines()).find(|(new, old)| new != old).unwrap().0;
            let slip = format!("{old} ({})", report.code);
            let Some(fix) = report.fixes.first() else {
                println!("no suggestion: {slip}");
                none += 1;
                continue;
            };
            let edit = fix.change.edit().unwrap();
            text.replace_range(edit.span.range(), &edit.text);
            let mended = see(text.as_bytes());
            if mended.tally.errors == 0 && mended.output == answers {
                right += 1;
            } else {
                assert!(!fix.certain, "a certain fix is wrong: {slip} became\n{text}");
                println!("wrong: {slip} => {:?}", report.help);
                wrong += 1;
            }
        }
    }
    let all = right + wrong + none;
    println!("of {all} slips, {right} are mended, {wrong} mended wrongly, and {none} not at all");
    assert!(all > 1000 && 100 * right >= 95 * all && 100 * wrong <= all);
}
