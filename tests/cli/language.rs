//! What scripts print, and where their faults are found.

use crate::support::{BLOCK, DIE, NAMED, cubec, hop, utf16};

#[track_caller]
fn prints(script: &str, output: &str) {
    let run = cubec::run(script).unwrap();
    assert_eq!((run.output(), run.succeeded()), (output, true), "{:?}", run.diagnostics());
}

/// `wanted` lists each fault as `LINE:COLUMN CODE`.
#[track_caller]
fn faults(script: &str, wanted: &str) {
    let found: Vec<String> = cubec::check(script)
        .unwrap()
        .iter()
        .map(|d| format!("{}:{} {}", d.line(), d.column(), d.code()))
        .collect();
    assert_eq!(found.join(", "), wanted, "in {script:?}");
}

#[test]
fn queries_take_any_shape_and_print_canonically() {
    prints(
        "d e3 w=4 t01 b6 n2 s5\ne? t1 n2\nT1 B?\nT1 N2 E? W? S? B?\nT? N?\n",
        "D E3 W4 T1 B6 N2 S5\nE3 T1 N2\nT1 B6\nT1 N2 E3 W4 S5 B6\nT1 N2\n",
    );
}

#[test]
fn labels_are_64_bit_numbers_or_words_in_nfc() {
    let die = "die x = T-9223372036854775808 B9223372036854775807 N=e\u{301} S=\u{1100}\u{1161} E=_a-1 W=Red\n";
    prints(
        &format!("{die}T? B? N=é S=가 E=_a-1 W?\n"),
        "T-9223372036854775808 B9223372036854775807 N=é S=가 E=_a-1 W=Red\n",
    );
    faults(&format!("{die}W=red E?\nT9223372036854775808 B?\n"), "2:1 E105, 3:1 E016");
}

#[test]
fn any_word_is_a_name() {
    for name in ["roll", "n", "T1", "S-9", "D", "same", "주사위", "_"] {
        prints(
            &format!("die {name} = T1 B1 N2 S3 E4 W5\nuse {name}\ncompare {name} {name}\n"),
            &format!("{name} vs {name}: same\n"),
        );
    }
    prints("die e\u{301} = T1 B1 N2 S3 E4 W5\ncompare é e\u{301}\n", "é vs é: same\n");
}

#[test]
fn moves_turn_the_die_and_queries_do_not() {
    let cases = [
        ("roll N", "T5 N1"),
        ("roll EN", "T5 N4"),
        ("roll N E", "T4 N1"),
        ("spin cw", "T1 N4"),
        ("spin ccw", "T1 N3"),
        ("roll NE*1000000000000000000 S*0", "T4 N1"),
        ("roll N\nuse d6", "T1 N2"),
        ("place B1 E2", "T6 N3"),
    ];
    for (moves, lies) in cases {
        prints(&format!("{NAMED}{moves}\nT6 N2 E?\nT? N?\n"), &format!("T6 N2 E4\n{lies}\n"));
    }
    faults(&format!("{DIE}roll N*1000000000000000001\n"), "2:6 E016");
}

#[test]
fn a_dance_leaves_the_die_alone_and_may_hold_blank_lines() {
    prints(&format!("{NAMED}roll N\n{}T?\n", hop("dance hop = tne\n\n# note")), "hop: 1 N\nT5\n");
}

#[test]
fn text_as_people_save_it_gives_the_clean_result() {
    let clean = format!("{DIE}T1 N2 E?\n{}", hop("T N E"));
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let forms = [
        clean.replace('\n', "\r").into_bytes(),
        clean.replacen('\n', "\r\n", 2).replacen("E\n", "E\r", 1).into_bytes(),
        clean.trim_end().into(),
        format!("{clean}\x1a").into(),
        format!("{}\x1a", clean.trim_end()).into(),
        utf16(&marked),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        clean.replace(' ', " \t\u{a0}\u{3000}").replace('\n', " # 주사위\n\n ").into(),
        clean.to_lowercase().into(),
        [b"# \xC1\xD6\xBB\xE7\xC0\xA7 \x83\x5C\n", clean.as_bytes()].concat(),
    ];
    for form in forms {
        assert_eq!(cubec("run", form).clean(), format!("{DIE}T1 N2 E3\n1 N\n"));
    }
}

#[test]
fn a_fault_is_reported_once() {
    faults("T1 N2 E?\nT1 N2 W?\nroll N\n", "1:1 E101");
    faults("D T1 B6 N2 S5 E3\nT1 N9 E?\nexpect E3\n", "1:1 E103");
    faults("die a = T1, B6\nuse a\ncompare a a\nT9 N9 E?\n", "1:11 E004");
    faults(&format!("{DIE}T1 N2 X?\nexpect E3\n"), "2:7 E017");
    faults(&format!("{}{}", hop("T N E"), BLOCK.repeat(3)), "10:1 E206");
    faults(&format!("T N E\n{BLOCK}{}", hop("B S W")), "1:1 E205");
    faults(&format!("T N E\n{BLOCK}{DIE}T1 N9 E?\n"), "1:1 E205, 4:4 E105");
    for (start, fault) in [
        ("die a\u{200b} =", "1:6 E008"),
        ("die a:", "1:5 E002"),
        ("a =", "1:1 E001"),
        ("D a =", "1:3 E017"),
    ] {
        faults(&format!("{start} T1 B6 N2 S5 E3 W4\nuse a\n"), fault);
    }
    faults(&hop("T N E").replace("B W B B R Y", "B W B\nB R Y"), "2:1 E002");
    faults(&hop("T N E").replace("R Y\n", "R Y "), "2:13 E002");
    faults(&hop("T N E").replace("R Y", "R Y 이것은 주석"), "2:13 E002");
    faults(&hop("T N E").replace("B W B B R Y", "W G G G G R"), "2:3 E202");
    faults(&hop("T N X"), "1:5 E201");
    faults(&hop("T N E\n// note"), "2:1 E013");
    faults(&hop("T N E\nsome note"), "2:1 E001");
    faults(&hop("T N E").replace("B W B B R Y", "oops"), "2:1 E001");
    faults(&format!("{NAMED}compare x y\n"), "2:9 E301");
    faults(&format!("{NAMED}dance d6 = T N E\n"), "2:7 E302");
}

#[test]
fn a_short_dance_is_reported_before_the_faults_in_its_blocks() {
    faults("T N E\nW R B B B B\n", "1:1 E205, 2:3 E204");
}

#[test]
fn a_title_comes_before_every_statement_and_holds_no_face() {
    faults(
        &format!("Dice Quiz\nRoll the die, twice\n입력 예제\n2\n{DIE}"),
        "1:1 E003, 2:1 E003, 3:1 E003, 4:1 E003",
    );
    faults(&format!("{DIE}Sample Input\n"), "2:1 E001");
    faults(
        &format!("Set\nTen\nWeb\nAlice's 3 dice\n{DIE}"),
        "1:1 E003, 2:1 E003, 3:1 E003, 4:1 E003",
    );
    faults(&hop("dance T N E"), "1:7 E018");
    faults(&hop("TNEE"), "1:1 E201");
    faults("Why?\n", "1:1 E001");
    faults("Look at T1\n", "1:1 E001");
    faults("W B B B R\n", "1:1 E203");
}

#[test]
fn an_expectation_has_the_shape_of_the_answer_before_it() {
    faults(&format!("{DIE}T1 N2 E3\nexpect E3\n"), "3:1 E401");
    faults(&format!("{DIE}T?\nexpect T1\nexpect T1\n"), "4:1 E401");
    faults(
        &format!("{DIE}T?\nexpect T1 T1\nT?\nexpect T?\nT?\nexpect same\n"),
        "3:11 E102, 5:8 E111, 7:8 E402",
    );
    for answer in ["2 N", "-1 N", "-2", "T1"] {
        faults(&format!("{}expect {answer}\n", hop("T N E")), "10:8 E402");
    }
}

#[test]
fn a_false_expectation_fails_the_run_which_goes_on() {
    let script = format!("{}expect 2 N E\n{NAMED}T?\nexpect T2\nB?\n", hop("T N E"));
    let done = cubec("run", &script)
        .says(1, "roll 2 is the first that differs")
        .says(1, "expected `T2`, but the answer is `T1`");
    assert_eq!(done.out, "1 N\nT1\nB6\n");
    assert_eq!(cubec("check", &script).clean(), "");
}

#[test]
fn a_large_script_keeps_its_die_and_names_from_end_to_end() {
    let filler = hop("T N E").repeat(6000);
    let done = cubec(
        "run",
        format!("{NAMED}roll N\n{filler}T?\n{}{filler}use d6\nT?\nexpect T2\n", DIE.repeat(20_000)),
    );
    assert!(done.out == format!("{0}T5\n{1}{0}T1\n", "1 N\n".repeat(6000), DIE.repeat(20_000)));
    done.says(1, "128006 │ expect T2");
    cubec("check", format!("{NAMED}{filler}T1 N9 E?\n"))
        .says(1, "    1 │ die d6")
        .says(1, "54002 │ T1 N9 E?");
}
