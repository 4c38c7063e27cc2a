//! The bench of lazy guessers, and the length of each level's working. With `--nocapture` it prints the manual's table.

use std::collections::BTreeMap;

use super::guessers::Round;
use super::{paper, questions};
use crate::support::cubec;

/// Sheets of twelve questions, from seed 0 on. With so many, sampling alone moves a score by about 1 point.
const SHEETS: usize = 200;
const MOST_POINTS_OVER_CHANCE: f64 = 5.0;

/// Whether a guesser does the very reasoning that a level teaches.
///
/// In `views`, to rule out the labels seen beside the asked one scores 23 to 28 points over chance, and at level 1 to take
/// the face that two pictures do not share scores 7. In level 1 of `stack`, 7 a die minus the top scores 31 on sums.
fn is_taught(kind: &str, level: u8, guesser: &str) -> bool {
    matches!(
        (kind, level, guesser),
        ("views", _, "never beside it")
            | ("views", 1, "shown as often as the asked one")
            | ("stack", 1, "7 a die, minus a top")
    )
}

/// How many points each guesser scores over chance.
fn leads(rounds: &[Round]) -> BTreeMap<&str, f64> {
    let (mut leads, mut answers) = (BTreeMap::new(), BTreeMap::new());
    let points = 100.0 / rounds.len() as f64;
    for Round { answer, chance, picks } in rounds {
        *answers.entry(answer).or_insert(0.0) += points;
        for (guesser, picks) in picks.iter().filter(|(_, picks)| !picks.is_empty()) {
            let right = picks.iter().filter(|pick| *pick == answer).count() as f64;
            *leads.entry(&**guesser).or_default() += (right / picks.len() as f64 - chance) * points;
        }
    }
    let commonest = answers.into_values().fold(0.0, f64::max);
    leads.insert("the commonest answer", commonest - 100.0 * rounds[0].chance);
    leads
}

/// A guesser can read which of a kind's two questions is asked, so each is scored on its own.
fn forms<'a>(kind: &str, questions: &[&'a str]) -> BTreeMap<&'a str, Vec<Round>> {
    let mut forms = BTreeMap::<_, Vec<_>>::new();
    for question in questions {
        let text = if kind == "views" { "" } else { paper::lines(question, "question")[0] };
        forms.entry(text).or_default().push(Round::of(kind, question));
    }
    forms
}

fn mean_steps(questions: &[&str]) -> f64 {
    let json = cubec("run --output-format json", questions.join("\n\n")).json();
    let answers = json["answers"].as_array().unwrap().iter();
    let workings = Vec::from_iter(answers.filter_map(|answer| answer["working"].as_array()));
    let steps = Vec::from_iter(workings.iter().copied().flatten());
    assert_eq!(workings.len(), questions.len());
    assert!(!steps.iter().any(|step| step.as_str().unwrap().ends_with("decides this.")));
    steps.len() as f64 / questions.len() as f64
}

/// No guesser beats chance, and each level takes more steps than the one before.
#[expect(clippy::print_stdout, reason = "its figures are for the manual")]
fn bench(kind: &str) {
    let mut faults = Vec::new();
    let mut steps_before = 0.0;
    for level in 1..=3 {
        let sheet = |seed| cubec(&format!("gen {kind} --level {level} --seed {seed}"), "");
        let sheets = Vec::from_iter((0..SHEETS).map(|seed| sheet(seed).clean()));
        let all = Vec::from_iter(sheets.iter().flat_map(|sheet| questions(sheet)));
        let (steps, mut best) = (mean_steps(&all), (f64::MIN, String::new()));
        if steps < steps_before + 1.0 {
            faults.push(format!("{kind} {level}: {steps:.1} steps after {steps_before:.1}"));
        }
        steps_before = steps;
        for (text, rounds) in forms(kind, &all) {
            for (guesser, lead) in leads(&rounds) {
                if is_taught(kind, level, guesser) {
                    println!("  taught: {guesser}, {lead:+.1}");
                } else if lead > MOST_POINTS_OVER_CHANCE {
                    faults.push(format!("{kind} {level} {text} {guesser}: {lead:+.1}"));
                } else if lead > best.0 {
                    best = (lead, guesser.to_owned());
                }
            }
        }
        println!("| `{kind}` | {level} | {steps:.1} | {:+.1} | {} |", best.0, best.1);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "it makes 7,200 questions"]
fn net() {
    bench("net");
}

#[test]
#[ignore = "it makes 7,200 questions"]
fn fold() {
    bench("fold");
}

#[test]
#[ignore = "it makes 7,200 questions"]
fn views() {
    bench("views");
}

#[test]
#[ignore = "it makes 7,200 questions"]
fn path() {
    bench("path");
}

#[test]
#[ignore = "it makes 7,200 questions"]
fn maze() {
    bench("maze");
}

#[test]
#[ignore = "it makes 7,200 questions"]
fn stack() {
    bench("stack");
}
