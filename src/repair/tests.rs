//! The measure of repair: one slip, made by rule, in each script of the manual and the examples.
//!
//! `cargo test --lib repair -- --nocapture` lists the misses.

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

#[derive(Clone, Copy, Debug)]
enum Slip {
    StrayWord,
    DoubledKeyword,
    MovedKeyword,
    MisspeltKeyword,
    JoinedItems,
    LookAlike,
    LostKeyword,
    JoinedLines,
    WrongKeyword,
}

const SLIPS: [Slip; 9] = {
    use Slip::*;
    [
        StrayWord,
        DoubledKeyword,
        MovedKeyword,
        MisspeltKeyword,
        JoinedItems,
        LookAlike,
        LostKeyword,
        JoinedLines,
        WrongKeyword,
    ]
};

/// A letter that is drawn like a digit or like a Latin letter, or else the full-width form.
fn look_alike(character: char, random: &mut Random) -> Option<char> {
    let twin = "10TBNEaceop".find(character).and_then(|at| "lOТВΝЕасеор".chars().nth(at));
    let wide = char::from_u32(u32::from(character) + 0xFEE0).filter(|_| character.is_ascii());
    twin.filter(|_| random.below(2) == 0).or(wide)
}

/// The script with a slip in one of its lines, if that has room for it.
fn with_slip(script: &str, slip: Slip, random: &mut Random) -> Option<String> {
    let source = Source::whole("", script.to_owned());
    let lines: Vec<_> = syntax::lines(&source, 0).collect();
    let index = random.below(lines.len());
    let mut span = lines[index].span;
    let mut items: Vec<String> = lines[index].code().split_whitespace().map(Into::into).collect();
    let has_keyword = items[0] == "D" || Keyword::of(&items[0]).is_some();
    let after_first = 1 + random.below(items.len().max(2) - 1);
    match slip {
        Slip::StrayWord => {
            let word = STRAY_WORDS[random.below(STRAY_WORDS.len())];
            items.insert(random.below(items.len() + 1), word.to_owned());
        }
        Slip::DoubledKeyword if has_keyword => items.insert(0, items[0].clone()),
        Slip::MovedKeyword if has_keyword && items.len() > 1 => {
            items[..=after_first].rotate_left(1)
        }
        Slip::MisspeltKeyword if items[0].len() > 3 && has_keyword => {
            let at = random.below(items[0].len());
            items[0].remove(at);
        }
        Slip::JoinedItems if items.len() > 1 => {
            let second = items.remove(after_first);
            items[after_first - 1] += &second;
        }
        Slip::LookAlike => {
            let item = random.below(items.len());
            let mut characters: Vec<char> = items[item].chars().collect();
            let at = random.below(characters.len());
            characters[at] = look_alike(characters[at], random)?;
            items[item] = characters.into_iter().collect();
        }
        Slip::LostKeyword if has_keyword && items.len() > 1 => drop(items.remove(0)),
        Slip::JoinedLines => {
            let next = lines.get(index + 1)?;
            items.push(next.code().to_owned());
            span = span.to(next.span);
        }
        Slip::WrongKeyword if has_keyword => {
            items[0] = Keyword::ALL[random.below(Keyword::ALL.len())].to_string();
        }
        _ => return None,
    }
    let mut slipped = script.to_owned();
    slipped.replace_range(span.range(), &items.join(" "));
    Some(slipped)
}

#[test]
fn the_first_suggestion_gives_the_script_back() {
    let seed = std::env::var("SLIP_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut random = Random::new(seed);
    let (mut right, mut wrong, mut none) = (0, 0, 0);
    for script in scripts() {
        let answers = see(script.as_bytes()).output;
        let slipped: Vec<_> = std::iter::repeat_with(|| {
            let slip = SLIPS[random.below(SLIPS.len())];
            Some((slip, with_slip(&script, slip, &mut random)?))
        })
        .flatten()
        .take(SLIPS_FOR_A_SCRIPT)
        .collect();
        for (kind, mut text) in slipped {
            let reports = see(text.as_bytes()).diagnostics;
            let mut errors = reports.iter().filter(|it| it.code.severity() == Severity::Error);
            // A slip may make another valid script.
            let Some(report) = errors.find(|it| !it.code.comes_from_running()) else { continue };
            let old = text.lines().zip(script.lines()).find(|(new, old)| new != old).unwrap().0;
            let slip = format!("{kind:?}: {old} ({})", report.code);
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
