//! `cubec trace`. The page's own test is in `src/web/tests/trace`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::support::{DIE, Folder, NAMED, cubec, hop};

#[test]
fn the_terminal_form_reads_as_in_the_snapshots() {
    for example in ["dance", "longest-dance", "tour"] {
        let text = cubec(&format!("trace examples/{example}.cube"), "").clean();
        assert!(text.lines().all(|line| line.width() <= 80));
        insta::assert_snapshot!(example, text);
    }
}

#[test]
fn long_text_stays_text_in_80_columns() {
    let label = "가".repeat(500);
    let text = cubec(
        "trace",
        format!("die x = T={label} B6 N2 S5 E3 W4 # \x1b[2J\nroll N # \x1b[2J\nN?\n"),
    )
    .clean();
    assert!(text.lines().all(|line| line.width() <= 80) && text.contains("<U+001B>[2J"), "{text}");
}

fn steps(case: &Value) -> &[Value] {
    case["steps"].as_array().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_traces_rolls_are_runs_answer(seed: u64) {
        let script = cubec(&format!("gen dance --seed {seed}"), "").clean();
        let trace = cubec("trace --output-format json", &script).json();
        let answer = |case: &Value| {
            let rolls: String = steps(case).iter().filter_map(|step| Some(format!(" {}", step["roll"].as_str()?))).collect();
            let last = &steps(case).last().unwrap()["after"];
            match case["end"]["loops_to"].as_u64().map(|again| again as usize) {
                None if last["sphere"].is_null() => format!("{}{rolls}\n", rolls.len() / 2),
                Some(1) if *last == case["start"] => "-1\n".to_owned(),
                Some(again) if *last == steps(case)[again - 2]["after"] => "-1\n".to_owned(),
                _ => format!("a wrong ending: {case}"),
            }
        };
        prop_assert_eq!(trace["cases"].as_array().unwrap().iter().map(answer).collect::<String>(), cubec("run", &script).clean());
    }
}

#[test]
fn a_repeat_is_one_step_and_a_query_takes_the_shortest_way() {
    let trace = cubec(
        "trace --output-format json",
        format!("{DIE}roll NE W*999999999999999999\nT3 N1 E?\nT?\n"),
    )
    .json();
    let brief = |step: &Value| {
        json!([step["action"], step["turns"], step["after"]["faces"]["T"], step["lasts"]])
    };
    let wanted = json!([
        ["roll", ["N"], "5", true],
        ["roll", ["E"], "4", true],
        ["repeat", ["E"], "2", true],
        ["query", ["E"], "3", false],
        ["query", [], "2", false]
    ]);
    assert_eq!(steps(&trace["cases"][0]).iter().map(brief).collect::<Value>(), wanted);
}

#[test]
fn one_case_or_line_can_be_picked() {
    let script =
        format!("{}{NAMED}roll N\n{}expect 1 N\n\nT?\n", hop("T N E"), hop("dance hop = T N E"));
    let picked = |flags: &str| {
        cubec(&format!("trace --output-format json {flags}"), &script).json()["cases"].clone()
    };
    for flags in ["--case hop", "--case 2", "--line 12", "--line 20", "--line 21"] {
        assert_eq!(
            (picked(flags).as_array().unwrap().len(), &picked(flags)[0]["line"]),
            (1, &json!(12)),
            "{flags}"
        );
    }
    assert_eq!(picked("--line 23")[0]["start"]["faces"]["T"], "5");
    cubec("trace --case hoop", &script).says(2, "2 dances, numbered 1 to 2; the names are `hop`");
    for line in [0, 22, 24, usize::MAX] {
        cubec(&format!("trace --line {line}"), &script).says(2, "there is no statement on line");
    }
}

#[test]
fn a_page_is_written_only_when_it_can_be() {
    let folder = Folder::with([
        ("ok.cube", format!("{DIE}T? # </script><b>\n")),
        ("bad.cube", "T?\n".into()),
        ("big.cube", hop("T N E").repeat(5001)),
    ]);
    assert_eq!(folder.cubec("trace --html x.html bad.cube").says(1, "E101").out, "");
    folder.cubec("trace --html x.html big.cube").says(2, "`--case`");
    folder.pipe("trace --html ok.cube", DIE).says(2, "that is a script");
    assert!(!folder.path("x.html").exists());
    folder.cubec("trace --html x.html --case 5001 big.cube").clean();
    folder.cubec("trace --html x.html ok.cube").clean();
    let page = String::from_utf8(folder.read("x.html")).unwrap();
    assert!(page.contains(r"\u003c/script>\u003cb>") && !page.contains("<b>"));
}

/// Every kind of statement, with each way in which it can end.
const EVERY_STATEMENT: &str = include_str!("every-statement.cube");

#[test]
fn every_kind_of_statement_reads_as_in_the_snapshots() {
    let text = cubec("trace", EVERY_STATEMENT).says(1, "E712").out;
    insta::assert_snapshot!("every-statement", text);
    let json = cubec("trace --output-format json", EVERY_STATEMENT).says(1, "E712");
    assert_eq!(json.json()["file"], "<stdin>");
    insta::assert_snapshot!("every-statement-json", json.out);
}

#[test]
fn a_fault_is_told_at_the_moment_that_it_is_met() {
    for (rules, rolls, told) in [
        ("start S cost 1/0", 0, "`1/0` on line 4 fails at row 1, column 1"),
        ("start S\ncost 1/cell", 1, "`1/cell` on line 5 fails on a roll east to row 1, column 3"),
        ("start S\ngoal 1/cell == 1", 2, "`1/cell` on line 5 fails at row 1, column 3"),
    ] {
        let script = format!("{DIE}board b =\n| S 1 0\n{rules}\nwall \"#\"\nwalk b E E\n");
        let trace = cubec("trace --output-format json", script).says(1, "E712").json();
        let case = &trace["cases"][1];
        assert_eq!(case["end"]["text"], format!("{told}: this divides by zero"));
        assert_eq!((steps(case).len(), &case["answer"]), (rolls, &Value::Null));
    }
}

#[test]
fn the_route_of_a_count_is_traced_whole_though_show_would_fault() {
    let board = "board m =\n| S . G\nstart S\nshow 1 / (3 - column)\ngoal cell == \"G\"\n";
    cubec("trace", format!("{DIE}{board}count m\n")).says(0, "2 E");
}

#[test]
fn a_page_replaces_only_an_empty_file_or_a_page() {
    let folder = Folder::with([
        ("a.in", DIE),
        ("b.in", DIE),
        ("empty.html", ""),
        ("mine.html", "<!doctype html>\n"),
    ]);
    for name in ["a.in", "b.in", "mine.html"] {
        let before = folder.read(name);
        folder
            .cubec(&format!("trace --html {name} b.in"))
            .says(2, &format!("{name}: `cubec trace` did not write"));
        assert_eq!(folder.read(name), before);
    }
    #[cfg(unix)]
    folder
        .shell("ln -s a.in link.html; cubec trace --html link.html b.in")
        .says(2, "did not write");
    folder.cubec("trace --html empty.html b.in").clean();
    let page = folder.read("empty.html");
    folder.write("empty.html", String::from_utf8_lossy(&page).replace('\n', "\r\n"));
    folder.cubec("trace --html empty.html b.in").clean();
    assert_eq!(folder.read("empty.html"), page);
}

/// Checks a sentence such as "with `1` on top and `2` at the front, the cube has `4` on the right, but A has `3` there".
/// Returns whether the option has one.
fn lies_as_its_sentence_says(option: &Value) -> bool {
    let text = option["text"].as_str().unwrap();
    let Some((_, corner)) = text.split_once(": with ") else { return false };
    let places = [
        (" on top", "T"),
        (" on the bottom", "B"),
        (" at the front", "S"),
        (" at the back", "N"),
        (" on the right", "E"),
        (" on the left", "W"),
    ];
    let parts: Vec<&str> = corner.split('`').skip(1).collect();
    let (shown, die) = (&option["posed"]["faces"], &option["posed"]["closest"]["after"]["faces"]);
    let side = |words: &str| places.iter().find(|(place, _)| words.starts_with(place)).unwrap().1;
    let [first, at_first, second, at_second, on_die @ .., at_third, third, _] = &parts[..] else {
        panic!("{text}")
    };
    for (label, place) in [(first, at_first), (second, at_second)] {
        assert!(shown[side(place)] == *label && die[side(place)] == *label, "{option}");
    }
    assert_eq!(shown[side(at_third)], *third, "{option}");
    assert!(on_die.iter().any(|label| die[side(at_third)] == *label), "{option}");
    // Beside the option as it is written, the die lies the same way round.
    for (side, written) in option["posed"]["position"].as_object().unwrap() {
        assert_eq!(option["closest"]["after"]["faces"][written.as_str().unwrap()], die[side]);
    }
    true
}

#[test]
fn a_die_and_an_option_are_posed_as_the_sentence_beside_them_says() {
    let corners = ["T1 S2 E3", "T1 N2 W3", "T1 N3 E2", "B1 S3 E2", "T2 S4 W6", "T1 S2 E3 N5 W4 B6"];
    let options = String::from_iter(corners.map(|faces| format!("  option {faces}\n")));
    let viewed = "die v = any 1 2 3 4 5 6\n  seen T1 S3 E2\n";
    let told = |script: String| {
        let trace = cubec("trace --output-format json", script).json();
        let cases =
            trace["cases"].as_array().unwrap().iter().filter(|case| case["kind"] == "which");
        cases.flat_map(steps).filter(|option| lies_as_its_sentence_says(option)).count()
    };
    assert!(told(format!("{NAMED}maybe which is d6\n{options}")) >= 4);
    assert!(told(format!("{viewed}maybe which is v\n{options}")) >= 4);
    let generated =
        |level| cubec(&format!("gen net --level {level} --seed 1 --cases 20"), "").clean();
    assert!((1..=3).map(generated).map(told).sum::<usize>() >= 10);
}

#[test]
fn of_the_dice_that_views_leave_a_mirror_image_stands_beside_its_own() {
    let net = "  option\n    | . 1 . .\n    | 3 2 4 6\n    | . 5 . .\n";
    let script = format!("die v = any 1 2 3 4 5 6\n  seen T1 S2 E3\nmaybe which is v\n{net}");
    let trace = cubec("trace --output-format json", script).json();
    let start = &trace["cases"][1]["die"]["start"]["faces"];
    assert_eq!([&start["T"], &start["S"], &start["E"]], ["1", "2", "3"]);
    let option = &steps(&trace["cases"][1])[0];
    assert!(lies_as_its_sentence_says(option));
    assert_eq!(option["posed"]["closest"]["differs"], json!(["E", "W"]));
}

#[test]
fn a_folded_net_shows_the_face_that_is_turned_the_wrong_way() {
    let net = |last| format!("  | . ↑ . .\n  | ● F G@90 ★\n  | . {last} . .\n");
    let script = format!("die box =\n{}maybe which is box\n  option\n{}", net("J"), net("J@90"));
    let trace = cubec("trace --output-format json", script).json();
    let posed = &steps(&trace["cases"][1])[0]["posed"];
    let [side] = &posed["closest"]["differs"].as_array().unwrap()[..] else { panic!("{posed}") };
    let side = side.as_str().unwrap();
    assert!(posed["faces"][side] == "J" && "TSE".contains(side), "{posed}");
}

#[test]
fn a_stack_has_its_lines_its_contacts_and_its_working() {
    let script = format!("{NAMED}question Q\nstack s = d6*2\n  touch 8\n  seen 2 T2\nin s 1 T?\n");
    let trace = cubec("trace --output-format json", script).json();
    let stack = &trace["cases"][1];
    assert_eq!(
        stack["rules"],
        json!([
            {"line": 4, "source": "touch 8", "text": "Faces that touch add up to 8."},
            {"line": 5, "source": "seen 2 T2", "text": null},
        ])
    );
    let [lower, upper] = [0, 1].map(|index| &stack["dice"][index]);
    assert_eq!([&lower["touches"], &lower["seen"]], [&json!({"T": 2}), &json!({})]);
    assert_eq!([&upper["touches"], &upper["seen"]], [&json!({"B": 1}), &json!({"T": "2"})]);
    let working = stack["working"].as_array().unwrap();
    assert_eq!(
        json!(Vec::from_iter(working.iter().map(|step| &step["finds"][0]))),
        json!([{"die": 2, "side": "B", "label": "5"}, {"die": 1, "side": "T", "label": "3"}])
    );
    let question = &trace["questions"][0];
    assert_eq!([&question["first_line"], &question["line"]], [2, 6]);
    assert_eq!(
        question["working"],
        json!(Vec::from_iter(working.iter().map(|step| &step["text"])))
    );
}
