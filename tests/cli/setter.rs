//! `cubec gen` of questions: that they are sound, and give nothing away.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{cubec, error_codes, output};

const KINDS: [&str; 6] = ["net", "fold", "views", "path", "maze", "stack"];

fn script(kind: &str, level: u8, cases: usize) -> String {
    cubec(&format!("gen {kind} --level {level} --cases {cases} --seed 3"), "").clean()
}

/// Each without the title.
fn questions(script: &str) -> Vec<&str> {
    script.split("\n\n").skip(1).collect()
}

fn without_line(question: &str, unwanted: impl Fn(usize, &str) -> bool) -> String {
    question
        .lines()
        .enumerate()
        .filter(|&(index, line)| !unwanted(index, line))
        .map(|(_, line)| format!("{line}\n"))
        .collect()
}

#[test]
fn every_kind_at_every_level_is_sound_formatted_and_printable() {
    for (kind, level) in KINDS.into_iter().flat_map(|kind| [1, 2, 3].map(|level| (kind, level))) {
        let script = script(kind, level, 40);
        assert_eq!(cubec("fmt", &script).clean(), script);
        cubec("run", &script).clean();
        let page = cubec("sheet", &script).clean();
        // What a pupil sees of each question, after its number.
        let seen: BTreeSet<_> = page
            .split("<section>")
            .skip(1)
            .map(|section| section.split("</h2>").skip(1).collect::<String>())
            .collect();
        assert_eq!(
            (page.matches("<article>").count(), seen.len()),
            (40, page.matches("<section>").count()),
            "{kind} {level}"
        );
        // No sentence has to stand in for a picture, but for the face on the table.
        assert!(
            !page.contains(" is on top.")
                && !page.contains(" is in front.")
                && !page.contains(" is on the right.")
        );
    }
}

#[test]
fn a_seed_gives_the_same_script_everywhere() {
    let script = cubec("gen mixed --seed 7", "").clean();
    assert_eq!(questions(&script).len(), 12);
    insta::assert_snapshot!(script);
}

#[test]
fn no_view_and_no_seen_die_can_be_spared() {
    for (kind, level, code) in
        [1, 2, 3].into_iter().flat_map(|level| [("views", level, "E108"), ("stack", level, "E906")])
    {
        for question in questions(&script(kind, level, 30)) {
            let views: Vec<_> =
                question.lines().enumerate().filter(|(_, line)| line.contains("seen")).collect();
            assert!(kind == "stack" || (2..=4).contains(&views.len()));
            for (spared, _) in views {
                assert_eq!(
                    error_codes(&without_line(question, |index, _| index == spared)),
                    [code],
                    "{question}"
                );
            }
        }
    }
}

#[test]
fn only_views_of_level_3_need_the_hand() {
    for level in 1..=3 {
        for question in questions(&script("views", level, 30)) {
            // With some views mirrored, no die may fit, or the answer may change.
            let views: Vec<_> = question.lines().filter(|line| line.contains("seen")).collect();
            let changes = (1..1 << views.len()).any(|mirrored: u32| {
                let chosen =
                    views.iter().enumerate().filter(|(index, _)| mirrored >> index & 1 == 1);
                let flip = |view: &str| {
                    view.replace(" S=", " W=").replace(" E=", " S=").replace(" W=", " E=")
                };
                let script = chosen.fold(question.to_owned(), |script, (_, view)| {
                    script.replace(view, &flip(view))
                });
                let run = cubec::run(&script).unwrap();
                !run.succeeded() && !error_codes(&script).contains(&"E608".to_owned())
            });
            assert_eq!(changes, level == 3, "{question}");
        }
    }
}

#[test]
fn a_mazes_rule_forces_a_detour() {
    for question in (1..=3).flat_map(|level| {
        questions(&script("maze", level, 10)).into_iter().map(str::to_owned).collect::<Vec<_>>()
    }) {
        let rolls =
            |script: &str| output(script).split(' ').nth(1).unwrap().parse::<i32>().unwrap();
        assert!(question.trim_end().ends_with("expect 1"));
        let free =
            without_line(&question, |_, line| line.contains("require") || line.contains("expect"));
        assert!((1..rolls(&question)).contains(&rolls(&free)), "{question}");
    }
}

#[test]
fn wrong_options_have_the_reasons_of_their_level() {
    let levels = [&["opposite"][..], &["mirrored", "opposite"], &["mirrored", "turned"]];
    for (level, expected) in (1..).zip(levels) {
        let json = cubec("run --output-format json", script("net", level, 100)).json();
        let answers = json["answers"].as_array().unwrap();
        assert!(
            answers.iter().all(|answer| answer["question"].as_str().unwrap().starts_with("Which "))
        );
        let options = answers.iter().flat_map(|answer| answer["options"].as_array().unwrap());
        let reasons: BTreeSet<_> = options.filter_map(|option| option["reason"].as_str()).collect();
        assert_eq!(Vec::from_iter(reasons), expected);
    }
}

/// An option's faces, or its squares with their places.
fn features(option: &str) -> BTreeSet<String> {
    let rows = option.lines().take_while(|line| !line.starts_with("expect")).enumerate();
    let cells = rows.flat_map(|(row, line)| {
        line.split_whitespace().enumerate().map(move |(column, cell)| (row, column, cell))
    });
    cells
        .filter(|(.., cell)| !["|", "."].contains(cell))
        .map(|(row, column, cell)| format!("{row} {column} {cell}"))
        .collect()
}

#[test]
fn the_options_alone_do_not_give_the_answer_away() {
    const CASES: usize = 1500;
    for (kind, level) in
        ["net", "fold"].into_iter().flat_map(|kind| [1, 2, 3].map(|level| (kind, level)))
    {
        let mut letters = BTreeMap::new();
        let mut scores = [0.0; 2];
        for question in questions(&script(kind, level, CASES)) {
            let right = usize::from(question.trim_end().bytes().last().unwrap() - b'A');
            *letters.entry(right).or_insert(0.0) += 1.0;
            let options: Vec<_> = question.split("  option").skip(1).map(features).collect();
            let likeness: Vec<usize> = options
                .iter()
                .map(|one| options.iter().map(|other| one.intersection(other).count()).sum())
                .collect();
            for (score, picked) in
                scores.iter_mut().zip([likeness.iter().max(), likeness.iter().min()])
            {
                if Some(&likeness[right]) == picked {
                    *score +=
                        1.0 / likeness.iter().filter(|each| Some(*each) == picked).count() as f64;
                }
            }
        }
        let share = |count: f64| count / CASES as f64;
        assert!(
            letters.len() == 4
                && letters.values().all(|&count| (0.21..0.29).contains(&share(count))),
            "{kind} {level}: {letters:?}"
        );
        assert!(scores.iter().all(|&score| share(score) <= 0.30), "{kind} {level}: {scores:?}");
    }
}

#[test]
fn flags_of_the_other_kinds_are_refused() {
    cubec("gen quiz --level 2", "").says(2, "`--level` is for questions");
    cubec("gen path --rolls 3", "").says(2, "`--rolls` is for `gen dance`");
    cubec("gen net --level 4", "").says(2, "1..=3");
}
