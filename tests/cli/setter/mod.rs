//! `cubec gen` of questions: that they are sound, and give nothing away.

mod bench;
mod guessers;
mod paper;
mod repeats;

use std::collections::BTreeSet;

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
        let script = script(kind, level, 20);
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
            (20, page.matches("<section>").count()),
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
fn harder_views_need_more_pictures_and_seldom_ask_for_a_label_that_none_shows() {
    for (level, fewest_with_three) in [(1, 0), (2, 15), (3, 30)] {
        let script = script("views", level, 30);
        let count = |test: &dyn Fn(&str, &[&str]) -> bool| {
            let meets = |it: &&str| test(paper::answer(it), &paper::lines(it, "seen"));
            questions(&script).into_iter().filter(meets).count()
        };
        assert!(count(&|_, pictures| pictures.len() >= 3) >= fewest_with_three);
        assert!(count(&|answer, pictures| !pictures.concat().contains(&answer[1..])) <= 12);
    }
}

#[test]
fn a_die_with_numbers_is_an_ordinary_one() {
    let mut numbered = 0;
    for script in [1, 2, 3].map(|level| script("mixed", level, 36)) {
        for question in questions(&script) {
            let die = paper::lines(question, "die").first().map(|line| paper::faces(line));
            let Some(die) = die.filter(|die| die.len() == 6 && die.contains_key(&'T')) else {
                let faces = [paper::lines(question, "seen"), paper::lines(question, "option")];
                let faces = faces.concat().into_iter().flat_map(paper::faces);
                let labels = BTreeSet::from_iter(faces.map(|(_, face)| paper::label(face)));
                assert!(["1", "2", "3", "5", "6"].iter().all(|it| !labels.contains(it)));
                continue;
            };
            for sides in ["TB", "NS", "EW"] {
                let numbers = sides.chars().map(|side| die[&side].parse::<u8>().unwrap());
                assert_eq!(numbers.sum::<u8>(), 7, "{question}");
            }
            numbered += 1;
        }
    }
    assert_eq!(numbered, 3 * 18);
}

#[test]
fn questions_from_other_scripts_work_as_pasted() {
    let others = ["mixed --seed 1", "mixed --level 3", "stack net", "path:2 views --lang ko"];
    let mut script = cubec("gen mixed", "").clean();
    for other in others.map(|arguments| cubec(&format!("gen {arguments}"), "").clean()) {
        script.extend(questions(&other).into_iter().rev().map(|it| format!("\n{it}\n")));
    }
    assert_eq!(cubec("sheet", &script).clean().matches("<article>").count(), 60);
}

#[test]
fn kinds_with_no_count_share_what_is_left() {
    let kinds = |arguments: &str| {
        let script = cubec(&format!("gen {arguments}"), "").clean();
        let signs = ["which is", "fold", "B?", "roll", "solve", "stack"];
        let kind = |it: &str| signs.iter().position(|sign| it.contains(sign)).unwrap();
        String::from_iter(questions(&script).into_iter().map(|it| {
            let kind = if it.contains("stack") { "stack" } else { KINDS[kind(it)] };
            &kind[..1]
        }))
    };
    assert_eq!(kinds("net:3 views:2 stack"), "nnnvvsssssss");
    assert_eq!(kinds("net:3 views:2"), "nnnvv");
    assert_eq!(kinds("path fold:1 maze --cases 6"), "pppfmm");
    assert_eq!(kinds("path:12 net"), "ppppppppppppn");
    assert_eq!(kinds("mixed:7 path:1"), "nfvpmsnp");
    assert!(cubec("gen path:1 path:2", "").clean().starts_with("title Rolling a die, level 2"));
    cubec("gen net:3 --cases 4", "").says(2, "these kinds make 3 questions, and not 4");
    cubec("gen net:3 path --cases 3", "").says(2, "at least 4 questions");
    cubec("gen net:0", "").says(2, "`net:0` needs a count of 1 or more");
    cubec("gen net:x", "").says(2, "as in `net:3`");
    cubec("gen nets:3", "").says(2, "a similar value exists: 'net'");
    cubec("gen net quiz", "").says(2, "a contest's input is of one kind");
    cubec("gen dance:3", "").says(2, "`--cases` says how much");
}

#[test]
fn pips_leave_a_die_that_points_its_labels() {
    let pointing = "question ?\ndie p = T1@90 B6 N2 S5 E3 W4\nT1@90 S5 E?\n";
    let dots = |script: &str| cubec("sheet --pips", script).clean().matches("<circle").count();
    let ordinary = script("path", 1, 1);
    assert_eq!(dots(pointing), 0);
    assert!(dots(&ordinary) >= 21);
    assert_eq!(dots(&format!("{ordinary}{pointing}")), dots(&ordinary));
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

#[test]
fn flags_of_the_other_kinds_are_refused() {
    cubec("gen quiz --level 2", "").says(2, "`--level` is for questions");
    cubec("gen path --rolls 3", "").says(2, "`--rolls` is for `gen dance`");
    cubec("gen net --level 4", "").says(2, "1..=3");
}
