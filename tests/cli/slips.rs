//! Every slip gets one report, which shows what to type.

use crate::support::{DIE, NAMED, cubec, hop};

/// The script with the first fix of its one report applied.
#[track_caller]
pub fn mended(script: &str) -> String {
    let found = cubec("check --output-format json", script).json();
    let [report] = &found["diagnostics"].as_array().unwrap()[..] else {
        panic!("{script}\n{found:#}")
    };
    let edit = &report["fixes"][0]["edits"][0];
    let offset = |end: &str| {
        edit["range"][end]["byte"].as_u64().unwrap_or_else(|| panic!("{script}\n{report:#}"))
            as usize
    };
    let mut mended = script.to_owned();
    mended.replace_range(offset("start")..offset("end"), edit["text"].as_str().unwrap());
    for line in mended.lines().filter(|line| !script.lines().any(|old| old == *line)) {
        assert!(
            report["help"].as_str().unwrap().contains(&format!("`{}`", line.trim())),
            "{report:#}"
        );
    }
    assert_eq!(cubec("check", &mended).clean(), "");
    mended
}

/// Each line of the table is `slip => mended`, with `line_end` for a line end.
#[track_caller]
pub fn each_is_mended(before: &str, table: &str, line_end: char) {
    for (slip, right) in table.trim().lines().map(|row| row.trim().split_once(" => ").unwrap()) {
        let script = |text: &str| format!("{before}{}\n", text.replace(line_end, "\n"));
        assert_eq!(mended(&script(slip)), script(right));
    }
}

#[test]
fn a_definition_is_read_as_a_person_would() {
    let slips = [
        "die c = top 1 bottom 6 north 2 south 5 east 3 west 4",
        "die c = up: 1, down: 6, back: 2, front: 5, right: 3, left: 4",
        "die c = {T:1, B:6, N:2, S:5, E:3, W:4}",
        "die c = U1 D6 B2 F5 R3 L4",
        "die c = 1 6 2 5 3 4",
        "die c = 1T 6B 2N 5S 3E 4W",
        "die c =\ntop 1\nbottom 6\nnorth 2\nsouth 5\neast 3\nwest 4",
        "die c: T1 B6 N2 S5 E3 W4",
        "die c == T1 B6 N2 S5 E3 W4",
        "let c = T1 B6 N2 S5 E3 W4",
        "c T1 B6 N2 S5 E3 W4",
        "die c =\n T1 B6\n N2, S5,\n E3 W4",
        "die c {\nT1 B6 N2 S5 E3 W4\n}",
        "die c = T1 B6 N2 S5 E3",
        "die c = T1 T6 N2 S5 E3 W4",
    ];
    for slip in slips {
        assert_eq!(mended(&format!("{slip}\nuse c\n")), "die c = T1 B6 N2 S5 E3 W4\nuse c\n");
    }
}

#[test]
fn moves_queries_and_expectations_are_too() {
    let table = r#"
        roll 3 N => roll N*3
        roll north 3 times, then left => roll N*3 W
        roll (N E)*4 => roll NE*4
        roll 2x(N E) S => roll NE*2 S
        move right => roll E
        turn left => spin ccw
        rotate N => roll N
        spin 90 => spin cw
        roll N x3 => roll N*3
        compare d6 d6|expect no => compare d6 d6|expect different
        maybe T1 N2|expect yes => maybe T1 N2|expect possible
        die c = any 1-6 => die c = any 1 2 3 4 5 6
        die c = T=A@-90 B2 N3 S4 E5 W6 => die c = T=A@270 B2 N3 S4 E5 W6
        board b = 8x5|start 1 1 => board b = 8 x 5|start 1 1
        spin 180 => spin cw|spin cw
        north => roll N
        roll N; roll E; T? => roll N|roll E|T?
        T1; N2; E? => T1 N2 E?
        T1 N2 E => T1 N2 E?
        T1 N2|E? => T1 N2 E?
        T1 N2 E? is east => T1 N2 E? # is east
        print top? => T?
        what is opposite 3? => T3 B?
        T1 E? => T1 N2 E?
        compare d6 and d6 => compare d6 d6
        d6 vs d6 => compare d6 d6
        d6 == d6 => compare d6 d6
        select d6 => use d6
        use D6 => use d6
        die my die = T=a B=b N=c S=d E=e W=f => die my-die = T=a B=b N=c S=d E=e W=f
        die c = Tan B"by" N:cc S=d E=e W=f => die c = T=an B=by N=cc S=d E=e W=f
        D T10 B6 N2 S5 E3 W4 => die d = T10 B6 N2 S5 E3 W4
        T1 N2 W? E?|expect 4, 3 => T1 N2 W? E?|expect W4 E3
        T1 N2 E?|assert E3 => T1 N2 E?|expect E3
        T1 N2 E?|expect T1 N2 E3 => T1 N2 E?|expect E3
        compare d6 d6|expect yes => compare d6 d6|expect same
        roll N|expect T5 => roll N|T?|expect T5
        `T?` => T?
        T1 B?, T2 B? => T1 B?|T2 B?
        roll forward back => roll S N
        roll d6 N => roll N
        d6.roll(N) => roll N
        d6: T1 N2 E? => T1 N2 E?
        Tl N2 E? => T1 N2 E?
        T1 N2 E? T6 N2 W? => T1 N2 E?|T6 N2 W?
        roll N|T?|T5 => roll N|T?|expect T5
        start T2 N3 => place T2 N3
        T2 N3|roll E => place T2 N3|roll E
        T2 N3|T1 B? => T2 N3 E?|T1 B?
        count T1 B? => maybe T1 B?
        die c = 1,6,2,5,3,4 => die c = T1 B6 N2 S5 E3 W4
        T?<br>N?&nbsp;E? => T?|N? E?"#;
    each_is_mended(NAMED, table, '|');
}

#[test]
fn another_die_than_the_current_one_is_chosen_first() {
    let table = "
        roll d6 N => use d6|roll N
        d6.roll(N) => use d6|roll N
        d6: T1 N2 E? => use d6|T1 N2 E?";
    each_is_mended(&format!("{NAMED}{DIE}"), table, '|');
}

#[test]
fn a_word_with_two_readings_gets_both() {
    cubec("check", format!("{DIE}roll right forward\n"))
        .says(1, "`roll E S`")
        .says(1, "`roll E N`");
}

#[test]
fn a_broken_definition_causes_no_second_error() {
    each_is_mended("", "D 1 6 2 5 3 4|T1 N2 E? => D T1 B6 N2 S5 E3 W4|T1 N2 E?", '|');
    let net = "die box =\n| . A . .\n| B C F G\n| . J . .\nT=A B?\nuse box\n";
    assert_eq!(mended(&net.replace("die", "net")), net);
    assert_eq!(mended(&net.replacen("box", "bｏx", 1)), net);
}

#[test]
fn a_line_that_a_statement_lacks_is_found_beside_it() {
    let board = format!("{DIE}board b =\n| S . G\nstart S\n");
    assert_eq!(mended(&board.replace("G\n", "G ")), board);
}

#[test]
fn a_definition_that_would_have_no_rows_is_not_suggested() {
    assert_eq!(mended(&format!("{NAMED}board d6\n")), format!("{NAMED}use d6\n"));
}

#[test]
fn a_keyword_inside_a_name_changes_no_report() {
    let report = |name: &str| {
        let script = format!("die {name} = T1 B6 N2 S5 E3 W4\nrequir T != 6\n");
        cubec("check", script).says(1, "Found 1 error").err
    };
    assert_eq!(report("dashboard"), report("d"));
}

#[test]
fn so_is_a_dance() {
    for (slip, right) in [
        ("dance hop\nT N E", "dance hop = T N E"),
        ("dance hop: top north east", "dance hop = T N E"),
        ("hop = T N E", "dance hop = T N E"),
        ("dance T N E", "T N E"),
        ("dance = T N E", "T N E"),
        ("T\nN\nE", "T N E"),
        ("T N E\t1 N", "T N E # 1 N"),
    ] {
        assert_eq!(mended(&hop(slip)), hop(right));
    }
    assert_eq!(mended(&hop("T N E").replace("B W B B R Y", "B W B\nB R Y")), hop("T N E"));
    let captioned = hop("T N E").replace("B W B B R Y", "TNE: B W B B R Y");
    assert_eq!(mended(&captioned), hop("T N E").replace("R Y", "R Y  # T N E"));
    each_is_mended(&hop("T N E"), "expect N => expect 1 N\nexpect never => expect -1", '|');
}

#[test]
fn what_pasting_leaves_behind_is_named() {
    let script = format!("{DIE}T?\n");
    for (pasted, name) in [
        (format!("1. {DIE}2. T?\n"), "line numbers"),
        (format!("{script}```\n"), "Markdown"),
        (format!("{script}0 0 0\n"), "end marker"),
        (script.replace(' ', "&nbsp;"), "HTML"),
        (script.replacen('\n', "\u{2028}", 1), "LINE SEPARATOR"),
    ] {
        assert_eq!(mended(&pasted), script);
        assert_eq!(cubec("check --fix", &pasted).says(1, name).out, pasted);
    }
}

#[test]
fn a_slip_in_a_rule_shows_the_rule_as_it_should_be() {
    let board = format!("{DIE}board b =\n| S . G\nstart S\nlet left = 3\n");
    for (slip, right) in [
        ("require T = 1", "require T == 1"),
        ("goal cell == G", "goal cell == \"G\""),
        ("goal G", "goal cell == \"G\""),
        ("require T == 1 && B == 6", "require T == 1 and B == 6"),
        ("require T ≥ 2 || T ≤ 1", "require T >= 2 or T <= 1"),
        ("require !(T ≠ 1)", "require not (T != 1)"),
        ("require T1", "require T == 1"),
        ("require direction == \"north\"", "require direction == \"N\""),
        ("require lfet > 0", "require left > 0"),
        ("require 1 < T < 6", "require 1 < T and T < 6"),
        ("set left -= 1", "set left = left - 1"),
    ] {
        let report = cubec("check", format!("{board}{slip}\n")).err;
        assert!(report.contains(&format!("`{right}`")), "{report}");
    }
}

#[test]
fn a_corrected_rule_means_what_the_slip_meant() {
    let board = format!("{DIE}board b =\n| S . G\nstart S\nlet left = 3\n");
    let table = r##"
        set left -= T - 1 => set left = left - (T - 1)
        set left *= 1 + 2 if T > 1 => set left = left * (1 + 2) if T > 1
        left++ => set left = left + 1
        require Left > 0 => require left > 0
        require T != 1 or 2 or 3 => require T != 1 and T != 2 and T != 3
        require T == 1 or 2 => require T == 1 or T == 2
        require T or B == 6 => require T == 6 or B == 6
        goal not 1 < T < 3 => goal not (1 < T and T < 3)
        require T is even => require T % 2 == 0
        require prev.T != 1 => require old.T != 1
        require old T != 1 => require old.T != 1
        set old.cell = # => set old.cell = "#"
        goal cell == "G => goal cell == "G"
        cost = 1 => cost 1
        forbid T == 6 => require not (T == 6)
        if row == 1 require T != 6 => require T != 6 if row == 1
        if T == 1 then left = 0 => set left = 0 if T == 1
        walk E E => walk b E E
        walk E*2 W => walk b E*2 W"##;
    each_is_mended(&board, table, '|');
}

#[test]
fn no_line_is_suggested_where_it_would_say_something_else() {
    for script in [
        "compare d6 d6\nexpect not different",
        "maybe T1 N2\nexpect not impossible",
        "T1 N2 E?\nexpect E!=4",
        "T1 N2 E?\nexpect three",
        "board b = 1 x 2\nstart 1 1\nshow T, B",
        "board b = 1 x 2\nstart 1 1\nrequire T is prime",
        "board b = 1 x 2\nstart 1 1\nrequire T 6",
    ] {
        let found = cubec("check --output-format json", format!("{NAMED}{script}\n")).json();
        assert_eq!(found["diagnostics"][0]["fixes"], serde_json::json!([]), "{script}");
    }
}

#[test]
fn a_net_or_a_view_is_mended_whole() {
    let net = "die n =\n| . 12 . .\n| 4 1 3 6\n| . 5 . .\n";
    for slip in [
        net.replace("5 . .", "5 ."),
        net.replace('.', "-"),
        net.replace('.', "0"),
        net.replace("die n =", "net n"),
        net.replace('=', "= net"),
        net.replace('|', "│"),
    ] {
        assert_eq!(mended(&slip), net);
    }
    let views = "die v = any 1 2 3 4 5 6\nseen T1 B6\n";
    assert_eq!(mended(&views.replace("any ", "")), views);
    assert_eq!(mended(&views.replace("T1 B6", "1 opposite 6")), views);
    let board = "board b =\n| S . . G\n| . # red . |\nstart S\nshow cell\n";
    assert_eq!(mended(&board.replace(". |", ".")), board);
}

#[test]
fn so_does_one_in_rows_or_views() {
    let views = "die v = any 1 2 3 4 5 6\nseen T1 S2 E3\n";
    for (slip, right) in [
        ("board b =\n| S, ., G\nstart S", "| S . G"),
        ("board b =\n｜ S . G\nstart S", "| S . G"),
        ("die n =\n    2\n  4 1 3 6\n    5", "| . 5 . ."),
        ("board b =\n| S . G  # 2 ways\n| . . .\nstart S", "| S . G  | # 2 ways"),
        ("die v = any + 2 3 4 5 6", "die v = any \"+\" 2 3 4 5 6"),
        (
            &format!("{DIE}board b = 1 x 2\nstart 1 1\nshow direction\nwalk b E\nexpect show E"),
            "expect show \"E\"",
        ),
        ("die v = any 1,2,3,4,5,6", "die v = any 1 2 3 4 5 6"),
        (&format!("{views}seen 1 4 5"), "seen T1 S4 E5"),
        (&format!("{views}maybe T1 B?\nexpect B4 B5 B6"), "expect B4 or B5 or B6"),
    ] {
        cubec("check", slip).says(1, &format!("`{right}`")).says(1, "Found 1 error");
    }
}

#[test]
fn what_once_misled_is_mended() {
    let table = r#"
        used6 => use d6
        d6 use => use d6
        roll roll N => roll N
        rolls N => roll N
        rollne s => roll NE S
        roll the die north => roll N
        roll ↑ → => roll N E
        T1 N2 E3 place => place T1 N2 E3
        print T => T?
        show T => T?
        die die e = T1 B6 N2 S5 E3 W4 => die e = T1 B6 N2 S5 E3 W4
        d = T1 B6 N2 S5 E3 W4 => die d = T1 B6 N2 S5 E3 W4
        die e = 1T B6 N2 S5 E3 W4 => die e = T1 B6 N2 S5 E3 W4
        die T1 B6 N2 S5 E3 W4 => die d = T1 B6 N2 S5 E3 W4
        e = {"T": 1, "B": 6, "N": 2, "S": 5, "E": 3, "W": 4} => die e = T1 B6 N2 S5 E3 W4"#;
    each_is_mended(NAMED, table, '|');
    each_is_mended("", "T1 B6 N2 S5 E3 W4 => D T1 B6 N2 S5 E3 W4", '|');
    let table = "
        seen T1 S2 E3 T1 S4 E5 => seen T1 S2 E3|seen T1 S4 E5
        opposite faces add up to 7 => seen T1 B6|seen T2 B5|seen T3 B4";
    each_is_mended("die v = any 1 2 3 4 5 6\n", table, '|');
    let table = r#"
        goal cell == "G" and T == 1 or 6 or 2 => goal cell == "G" and (T == 1 or T == 6 or T == 2)
        goal x == 3 and y == 1 => goal column == 3 and row == 1
        require T in [1, 2] and B > 1 => require (T == 1 or T == 2) and B > 1
        require cell not in (S, "G") => require cell != "S" and cell != "G"
        require T is not odd => require T % 2 == 0
        require T != 5) => require T != 5
        goal cell == 『G』 => goal cell == "G"
        goal T == 1|b count => goal T == 1|count b"#;
    each_is_mended(&format!("{DIE}board b =\n| S . G\nstart S\n"), table, '|');
}

#[test]
fn rows_are_redrawn_as_they_were_meant() {
    let board = |rows: &str| format!("board b =\n{rows}\nstart S\n");
    for rows in [
        "ㅣ S . . .\nㅣ . # . G",
        "S;.;.;.\n.;#;.;G",
        "2 4\nS . . .\n. # . G",
        "| S | . | . | . |\n|---|---|---|---|\n| . | # | . | G |",
        "| S . . .\n| . #. G",
        "| S . . .\n| . # oops . G",
    ] {
        assert_eq!(mended(&board(rows)), board("| S . . .\n| . # . G"));
    }
    assert_eq!(mended(&board("| S…\n| .#.G")), board("| S...\n| .#.G"));
    assert_eq!(mended(&board("####\n#S.G")), board("| ####\n| #S.G"));
    assert_eq!(
        mended("S .\n# #\n. G\n"),
        "board maze =\n  | S .\n  | # #\n  | . G\n  start S\n  goal cell == \"G\"\n"
    );
}

#[test]
fn a_pasted_maze_keeps_all_its_rows() {
    assert_eq!(
        mended("1 1 1\n1 1 1\n1 # 1\n"),
        "board maze =\n  | 1 1 1\n  | 1 1 1\n  | 1 # 1\n  start 1 1\n"
    );
    cubec("check", "XXXX\nS.X.\n...G\n").says(1, "`| XXXX`").says(1, "Found 1 error");
}

#[test]
fn a_question_in_words_gets_its_keyword() {
    for (above, text) in [
        ("question What is\n", "on top?"),
        ("", "Which cube can be folded from this net?"),
        ("", "Q1. Which face is the highest?"),
        ("", "위에 있는 것은 무엇입니까?"),
    ] {
        let script = |keyword: &str| format!("{DIE}{above}{keyword}{text}\nT?\n");
        assert_eq!(mended(&script("")), script("question "));
    }
}

#[test]
fn a_word_of_a_stack_is_put_in_its_place() {
    let table = "
        sum tower hidden most => sum tower most hidden
        touch distinct => touch different";
    let stack = "die d = T1 B6 N2 S5 E3 W4\nstack tower = d*2\n";
    each_is_mended(stack, table, '|');
    assert!(!cubec("check", format!("{stack}distinct\n")).says(1, "a side").err.contains("touch"));
}

#[test]
fn a_board_shows_all_its_faults_in_one_round() {
    let script = "board b =\nS . G\n. . .\nrequire T <> 6\ncost 1 if cell == G\ngoal cell == S\n";
    let codes: Vec<_> = cubec::check(script).unwrap().iter().map(|fault| fault.code()).collect();
    assert_eq!(codes, ["E707", "E603", "E701", "E703", "E714"]);
}

#[test]
fn a_pasted_sample_is_one_report() {
    let dance = hop("T N E");
    let script = format!("예제 입력 1 복사\n{dance}{dance}예제 출력 1 복사\n1 N\n1 N\n");
    cubec("check", &script).says(1, "a problem's sample").says(1, "Found 1 error");
    let found = cubec("check --output-format json", &script).json();
    assert!(
        found["diagnostics"][0]["fixes"][0]["edits"][0]["text"].as_str().unwrap().contains("# 1 N")
    );
    cubec("check", "-1\n2 N E\n0\n").says(1, "output, not its input").says(1, "Found 1 error");
    cubec("check", format!("{}T N E\n", crate::support::BLOCK.repeat(8)))
        .says(1, "comes before")
        .says(1, "Found 1 error");
}

#[test]
fn a_line_that_is_nearly_a_statement_is_never_told_to_be_a_comment() {
    for line in ["usebox", "solve it now", "T1 N2 what?"] {
        assert!(!cubec("check", format!("{DIE}{line}\n")).says(1, "error").err.contains("`# "));
    }
    cubec("check", format!("{DIE}some words here\n")).says(1, "`# some words here`");
}

#[test]
fn a_keyword_alone_is_shown_how_it_goes_on() {
    cubec("check", "die\n").says(1, "`die d6 = T1 B6 N2 S5 E3 W4`");
}

#[test]
fn a_row_that_would_still_be_broken_is_not_suggested() {
    assert!(
        !cubec("check", format!("{DIE}\u{200b}| S # | G\n"))
            .says(1, "error")
            .err
            .contains("`| S # | G`")
    );
}

#[test]
fn blocks_with_commas_are_one_error_each_and_are_mended() {
    let slipped = hop("T N E").replace(' ', ",");
    cubec("check", &slipped).says(1, "Found 9 errors");
    assert_eq!(cubec("check --fix", &slipped).out, hop("T N E"));
}
