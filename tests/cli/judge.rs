//! `cubec judge`, with outputs written by hand. `stress` has the wrong programs.

use crate::support::{DIE, Folder, cubec, hop, utf16};

const RIGHT: &str = "D T1 B6 N2 S5 E3 W4\nT1 N2 E3\n1 N\n1 N\n";

fn folder() -> Folder {
    Folder::with([
        ("my in", format!("{DIE}T1 N2 E?\n{0}{0}", hop("T N E"))),
        ("ans", RIGHT.into()),
        ("wrong", RIGHT.replace("E3\n", "E5\n")),
        ("dir/x", String::new()),
    ])
}

#[test]
fn spacing_matters_only_when_asked() {
    let folder = folder();
    assert_eq!(folder.cubec("judge --exact 'my in' ans").clean(), "accepted: 4 answers\n");
    for output in [
        RIGHT.replace('\n', "\r\n"),
        RIGHT.replace('\n', " "),
        RIGHT.trim_end().into(),
        format!("{RIGHT}\n"),
        format!(" {RIGHT}"),
    ] {
        folder.pipe("judge 'my in' -", &output).says(0, "only the spacing differs");
        folder.pipe("judge --exact 'my in' -", &output).says(1, "only the spacing differs");
    }
    folder.pipe("judge 'my in' -", utf16(&format!("\u{feff}{RIGHT}"))).says(0, "accepted");
    folder
        .pipe("judge --exact 'my in' -", format!("\u{feff}{RIGHT}"))
        .says(1, "only the encoding differs");
    folder.pipe("judge 'my in' -", RIGHT.to_lowercase()).says(1, "only the letter case differs");
}

#[test]
fn the_first_wrong_answer_is_shown_in_both_files() {
    let folder = folder();
    let outputs = [
        RIGHT.replace("E3\n", "E4\n"),
        RIGHT.replacen("1 N\n", "1 N E\n", 1),
        RIGHT.replace("1 N\n1 N", "1 N"),
        format!("{RIGHT}0\n"),
        RIGHT.replace("1 N\n", "0\n"),
    ];
    let reports: Vec<String> = outputs
        .iter()
        .map(|output| folder.pipe("judge 'my in' -", output).says(1, "wrong answer").err)
        .collect();
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn junk_is_a_wrong_answer_and_a_bad_input_is_not() {
    let folder = folder();
    for junk in [
        &b""[..],
        b"\xFF\xFE\x00\xD8",
        b"\x1b[2J\xE9\0",
        &vec![b'x'; 3_000_000],
        &[RIGHT.as_bytes(), &vec![b' '; 17 << 20], b"x"].concat(),
    ] {
        folder.write("junk", junk);
        let done = folder.cubec("judge 'my in' junk").says(1, "wrong answer");
        assert!(
            done.err.len() < 2000
                && !done.err.contains(['\x1b', '\0'])
                && !done.err.contains("likely"),
            "{}",
            done.err
        );
    }
    folder.cubec("judge dir/x dir/x").says(2, "has nothing to answer");
    folder.pipe("judge 'my in' -", RIGHT.replace(' ', "\u{a0}")).says(1, "NO-BREAK SPACE");
    folder.cubec("judge wrong ans").says(2, "is no valid input");
    folder.cubec("judge 'my in' missing").says(2, "cannot read missing");
}

#[test]
fn testlib_takes_three_files_and_a_report() {
    let folder = folder();
    let status = |files: &str| folder.cubec(&format!("judge --protocol testlib {files}")).status;
    assert_eq!(
        ["'my in' ans ans", "'my in' ans dir/x", "'my in' wrong ans report"].map(status),
        [0, 0, 1]
    );
    assert!(folder.read("report").starts_with(b"wrong answer: line 2 of the input"));
    assert_eq!(
        [
            "wrong ans ans",
            "'my in' wrong wrong",
            "'my in' ans missing",
            "'my in'",
            "'my in' ans ans --odd"
        ]
        .map(status),
        [3; 5]
    );
}

#[test]
fn kattis_reads_standard_input_and_leaves_a_message() {
    let folder = folder();
    let loose = RIGHT.to_lowercase().replace('\n', " \r\n");
    let status = |flags: &str, output: &str| {
        folder.pipe(&format!("judge --protocol kattis 'my in' ans dir {flags}"), output).status
    };
    assert_eq!(
        ["", "--constraints_file c", "case_sensitive", "space_change_sensitive", "odd"]
            .map(|flags| status(flags, &loose)),
        [42, 42, 43, 43, 2]
    );
    assert_eq!([status("case_sensitive space_change_sensitive", RIGHT), status("", "")], [42, 43]);
    assert!(folder.read("dir/judgemessage.txt").starts_with(b"wrong answer: the output ends"));
    folder.pipe("judge --protocol kattis wrong ans dir", RIGHT).says(2, "is no valid input");
}

#[test]
fn giving_up_on_every_dance_is_no_known_mistake() {
    let folder = folder();
    folder.write("long", folder.cubec("gen dance --rolls 9").clean());
    assert!(
        !folder
            .pipe("judge long -", "-1\n".repeat(100))
            .says(1, "wrong answer")
            .err
            .contains("likely")
    );
}

#[test]
fn a_testlib_checker_treats_its_files_as_testlib_and_oj_do() {
    let folder = folder();
    folder.write("marked", format!("\u{feff}{RIGHT}"));
    folder.write("wide", utf16(&format!("\u{feff}{RIGHT}")));
    let judge = |rest: &str| folder.cubec(&format!("judge --protocol testlib {rest}"));
    judge("--testset tests --group '' 'my in' ans ans --exact").says(0, "accepted");
    judge("'my in' ans").says(0, "accepted");
    judge("'my in' wrong").says(1, "wrong answer");
    judge("'my in' marked ans").says(0, "accepted");
    judge("'my in' wide ans").says(1, "only the encoding differs");
    judge("'my in' missing ans").says(1, "there is no output file missing");
}

#[test]
fn appes_asks_for_an_xml_report() {
    let folder = folder();
    folder.write("markup", "<a>&\"가\u{ffff}");
    let report = |files: &str| {
        folder.cubec(&format!("judge --protocol testlib {files}"));
        String::from_utf8(folder.read("report")).unwrap()
    };
    assert_eq!(
        report("'my in' ans ans report -appes"),
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"accepted\">accepted: 4 answers</result>\n"
    );
    assert!(report("wrong ans ans report -APPES").contains("outcome = \"fail\""));
    let wrong = report("'my in' markup ans report -appes");
    assert!(wrong.contains("\"wrong-answer\"") && wrong.is_ascii(), "{wrong}");
    assert!(wrong.contains("`&lt;a&gt;&amp;&quot;&#44032;?`"), "{wrong}");
}

#[test]
fn a_testlib_validator_takes_testlibs_options() {
    let folder = folder();
    let command = "check --strict quiz --protocol testlib --testset tests --group '' --testCase 1 \
                   --testCaseFileName case --testMarkupFileName markup --testOverviewLogFileName log";
    folder.pipe(command, "T1 N2 E?\n").says(3, "E101");
    assert!(!folder.path("log").exists());
    folder.pipe(command, format!("{DIE}T1 N2 E?\n")).clean();
    assert_eq!(folder.read("log"), b"");
    folder.pipe("check --group 1", DIE).says(2, "--protocol");
}

#[test]
fn a_vertical_tab_is_space_to_kattis_but_not_to_testlib() {
    let (folder, output) = (folder(), RIGHT.replace(' ', "\x0b"));
    let status = |arguments: &str| folder.pipe(&format!("judge {arguments}"), &output).status;
    assert_eq!(status("--protocol kattis 'my in' ans dir"), 42);
    assert_eq!(status("--protocol kattis 'my in' ans dir space_change_sensitive"), 43);
    assert_eq!(status("--protocol testlib 'my in' - ans"), 1);
}

#[test]
fn wrong_answers_are_counted_however_they_are_laid_out() {
    let folder = folder();
    folder.write("in", folder.cubec("gen dance").clean());
    let right = folder.cubec("run in").clean();
    let mut lines: Vec<&str> = right.lines().collect();
    folder
        .pipe("judge in -", lines[..97].join("\n"))
        .says(1, "3 of 100 answers are wrong; the output has 97 lines, not 100.");
    [0, 7, 8, 99].into_iter().for_each(|index| lines[index] = "10 N E");
    for separator in ["\n", "\r\n\r\n", " "] {
        folder.pipe("judge in -", lines.join(separator)).says(1, "4 of 100 answers are wrong");
    }
}

#[test]
fn a_dance_is_told_up_to_the_step_at_which_the_answers_part() {
    let folder = folder();
    let mut told = String::new();
    for (length, outputs) in [
        ("2", &["2 X Y", "2 N N", "1 FIRST", "3 RIGHT S", "3 RIGHT", "-1"][..]),
        ("endless", &["0"]),
    ] {
        folder.write("in", folder.cubec(&format!("gen dance --cases 1 --rolls {length}")).clean());
        let right = folder.cubec("run in").clean();
        let rolls = right[2..].trim_end();
        for output in outputs {
            let output =
                output.replace("RIGHT", rolls).replace("FIRST", rolls.get(..1).unwrap_or(""));
            let report = folder.pipe("judge in -", output).says(1, "1 of 1 answer is wrong").err;
            let headline = report.lines().next();
            let afterword = report.split_once("╯\n");
            told += &format!("{}\n{}\n", headline.unwrap(), afterword.unwrap().1);
        }
    }
    insta::assert_snapshot!(told);
}

#[test]
fn a_dance_that_never_stops_is_followed_for_as_long_as_the_output_goes_on() {
    let judge = |block: &str, output: &str| {
        let dance = format!("T N E\n{}", format!("{block}\n").repeat(8));
        Folder::with([("in", &*dance), ("out", output)]).cubec("judge in out")
    };
    // White at the bottom: the sphere falls and bounces for ever.
    judge("R B B B B W", "3 N E S\n")
        .says(1, "the output rolls N, but the body never rolls at all");
    judge("R B B B B W", "0\n").says(1, "the sphere never leaves");
    let mut random = crate::support::Random::new(1);
    let rolling = std::iter::repeat_with(|| {
        let blocks = ["B W B B R B", "B B W R B B", "B R B B W B", "B B R W B B", "R B B B B W"];
        format!("T N E\n{}", [(); 8].map(|()| format!("{}\n", random.pick(&blocks))).concat())
    });
    let rolls_of = |dance: &str| {
        let case = cubec("trace --output-format json", dance).json()["cases"][0].clone();
        let again = case["end"]["loops_to"].as_u64()? as usize - 1;
        let steps = case["steps"].as_array().unwrap();
        let rolls = |from: usize| {
            steps[from..]
                .iter()
                .filter_map(|step| step["roll"].as_str())
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        (!rolls(again).is_empty()).then(|| [rolls(0), rolls(again), rolls(again)].concat())
    };
    let (dance, mut rolls) =
        rolling.take(200).find_map(|dance| Some((dance.clone(), rolls_of(&dance)?))).unwrap();
    let last = rolls.len();
    let right = std::mem::take(&mut rolls[last - 1]);
    rolls[last - 1] = if right == "N" { "S" } else { "N" }.into();
    Folder::with([("in", dance), ("out", format!("{last} {}\n", rolls.join(" ")))])
        .cubec("judge in out")
        .says(1, &format!("roll {last} is {right}, but the output has"));
}
