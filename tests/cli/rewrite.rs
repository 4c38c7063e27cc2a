//! `fmt` and `check --fix`.

use crate::support::{DIE, Folder, NAMED, cubec, hop, offers, utf16};

#[test]
fn fmt_has_one_style() {
    let untidy = "\n\n  # note \t\nDIE  a = t=1 b06 n=Red s5 e3 w4 # x\n\n \n\nROLL ne*007\tw\nSpin CW\nt? # y\nEXPECT t1\ndance h = tne\nbwbbry\n\n";
    let tidy = "# note\ndie a = T1 B6 N=Red S5 E3 W4  # x\n\nroll NE*7 W\nspin cw\nT?  # y\nexpect T1\ndance h = T N E\nB W B B R Y\n";
    assert_eq!(cubec("fmt -", untidy).clean(), tidy);
    for problem in ["quiz", "dance"] {
        assert_eq!(cubec("fmt --check", cubec(&format!("gen {problem}"), "").clean()).clean(), "");
    }
}

#[test]
fn fmt_check_prints_a_diff_and_changes_nothing() {
    let folder = Folder::with([("x.cube", "t?\n")]);
    let done = folder.cubec("fmt --check x.cube");
    assert_eq!((done.status, &*done.out), (1, "--- x.cube\n+++ x.cube\n@@ -1 +1 @@\n-t?\n+T?\n"));
    assert_eq!(folder.read("x.cube"), b"t?\n");
}

#[test]
fn fmt_leaves_a_syntax_error_alone_and_goes_on_to_the_next_file() {
    let folder = Folder::with([("a.cube", "t?\nt1n2\n"), ("b.cube", "t?\n")]);
    folder.cubec("fmt .").says(1, "E005");
    assert_eq!([folder.read("a.cube"), folder.read("b.cube")], [&b"t?\nt1n2\n"[..], b"T?\n"]);
    assert_eq!(cubec("fmt", "t1n2\n").says(1, "left as it is").out, "t1n2\n");
}

#[test]
fn rewrites_keep_the_encoding_the_line_ends_and_foreign_comments() {
    let cases: [(&str, Vec<u8>, Vec<u8>); 6] = [
        (
            "check --fix",
            utf16(&format!("サイコロ{}\n{DIE}", "あ".repeat(200))),
            utf16(&format!("\u{feff}# サイコロ{}\n{DIE}", "あ".repeat(200))),
        ),
        (
            "fmt",
            b"\xEF\xBB\xBFt? #\xC1\xD6\r\nn?\rb?\n\x1a".into(),
            b"\xEF\xBB\xBFT?  #\xC1\xD6\r\nN?\rB?\n\x1a".into(),
        ),
        (
            "fmt",
            [utf16("\u{feff}t? #"), vec![0, 0xD8], utf16("\r\nn?")].concat(),
            [utf16("\u{feff}T?  #"), vec![0, 0xD8], utf16("\r\nN?\r\n")].concat(),
        ),
        (
            "check --fix",
            b"\xC1\xA6\xB8\xF1\r\n// \x83\x5C\r\nD,T1,B6,N2,S5,E3,W4 # \xE9".into(),
            b"# \xC1\xA6\xB8\xF1\r\n# \x83\x5C\r\nD T1 B6 N2 S5 E3 W4 # \xE9".into(),
        ),
        ("check --fix", utf16("\u{feff}Ｔ？ # 😀\r\n"), utf16("\u{feff}T? # 😀\r\n")),
        ("check --fix", utf16("T?,N?\n"), utf16("\u{feff}T? N?\n")),
    ];
    for (command, before, after) in cases {
        let folder = Folder::with([("x.cube", before)]);
        folder.cubec(&format!("{command} x.cube"));
        assert_eq!(folder.read("x.cube"), after);
    }
}

#[cfg(unix)]
#[test]
fn rewrites_keep_permissions_and_links() {
    for command in ["fmt", "check --fix"] {
        let folder =
            Folder::with([("real/x", if command == "fmt" { "t? n?\n" } else { "T?,N?\n" })]);
        let script = format!(
            "chmod 640 real/x; ln -s real/x link; cubec {command} link; readlink link; ls -l real/x | cut -c 1-10; cat link"
        );
        assert_eq!(folder.shell(&script).out, "real/x\n-rw-r-----\nT? N?\n");
    }
    Folder::with([("x", "t?\n")]).shell("chmod 444 x; cubec fmt x").says(2, "read-only");
}

#[test]
fn certain_fixes_are_applied_until_none_is_left() {
    let cases = [
        ("T1, N2,E?,", "T1 N2 E?"),
        ("T1N2E?", "T1 N2 E?"),
        ("T 1 N = 2 E ?", "T1 N=2 E?"),
        ("Ｔ１，Ｎ２Ｅ？＃ 全角", "T1 N2 E? # 全角"),
        ("T1\u{200b} N2\u{2003}E?", "T1 N2 E?"),
        ("\x1b[1;32mT1 N2 E?\x1b[0m", "T1 N2 E?"),
        ("T1 N2 E? ／／ １番、テスト。", "T1 N2 E? # １番、テスト。"),
        ("T1 N+2 B?", "T1 N2 B?"),
        ("roll N,E // go", "roll N E # go"),
        ("roll N * 3", "roll N*3"),
        ("rollNE", "roll NE"),
        ("spin cw# x", "spin cw # x"),
        ("DT1B6N2S5E3W4", "D T1 B6 N2 S5 E3 W4"),
        ("die ｘ=T=ａ，B6 N2 S5 E3 W4", "die ｘ = T=ａ B6 N2 S5 E3 W4"),
        ("die loaded T1 B6 N2 S5 E3 W4\nuse loaded", "die loaded = T1 B6 N2 S5 E3 W4\nuse loaded"),
    ];
    let dances =
        [("TN E", "T N E"), ("Ｔ Ｎ Ｅ", "T N E")].map(|(slip, mended)| (hop(slip), hop(mended)));
    for (slip, mended) in
        cases.map(|(slip, mended)| (slip.to_owned(), mended.to_owned())).into_iter().chain(dances)
    {
        assert_eq!(
            cubec("check --fix", format!("{NAMED}{slip}")).says(0, "fixed[").out,
            format!("{NAMED}{mended}")
        );
    }
}

#[test]
fn a_respelling_is_only_suggested() {
    for (slip, mended) in [
        ("U1 N+2 D?", "T1 N2 B?"),
        ("top1 north2 east?", "T1 N2 E?"),
        ("rol north,east // go", "roll N E # go"),
        ("spin clockwise# x", "spin cw # x"),
        ("dice ｘ=T=ａ，B6 N2 S5 E3 W4", "die ｘ = T=ａ B6 N2 S5 E3 W4"),
        ("compare d6 d6\nexpect smae", "compare d6 d6\nexpect same"),
        (&hop("N T E"), &hop("T N E")),
        (&hop("U N E"), &hop("T N E")),
    ] {
        let script = format!("{NAMED}{slip}");
        assert_eq!(cubec("check --fix", &script).says(1, "error[").out, script);
        assert_eq!(offers(&script), [format!("{NAMED}{mended}")]);
    }
}

#[test]
fn fix_never_guesses() {
    for line in [
        "T1 N7 E?",
        "T1 N2 E4",
        "T1,000 N2 E?",
        "Tl N2 E?",
        "T= N2 E?",
        "roll N#3",
        "rol the die",
        "use d7",
        "use D6",
        "roll N＃３",
        "roll N//3",
        "Bottom layer",
        "T1\0 N2 E?",
        "Set",
        "T1 N2 E? メモ（１）、ＯＫ",
        "Tred B?",
        "W B G B B R",
    ] {
        let script = format!("{NAMED}{line}\n");
        assert_eq!(cubec("check --fix", &script).says(1, "error[").out, script);
    }
}

#[test]
fn bars_are_added_only_where_nothing_else_could_pass_for_cells() {
    let board = |rows: &str| format!("board b =\n{rows}\nstart 2 2\n");
    for (rows, barred) in [
        ("S.#\n.*G", "| S.#\n| .*G"),
        ("1 2 3\n2 3 4", "| 1 2 3\n| 2 3 4"),
        ("│S#.│\n│..G│", "| S#.\n| ..G"),
    ] {
        assert_eq!(cubec("check --fix", board(rows)).out, board(barred));
    }
    for rows in [
        "1 S . .\n2 . . G",
        "> S . .\n> . . G",
        "[S..]\n[..G]",
        "-----\nS...G\n-----",
        "S..\n..G\nend",
        "S . . # a\n. . G # b",
    ] {
        assert_eq!(cubec("check --fix", board(rows)).says(1, "E603").out, board(rows));
    }
    let fenced = cubec("check --fix", board("```\nS#G\n...\n```")).says(1, "Markdown");
    assert_eq!(fenced.out, board("```\n| S#G\n| ...\n```"));
    let no_net = "die d =\nred 1\nblue 6\n";
    assert_eq!(cubec("check --fix", no_net).says(1, "E603").out, no_net);
}

#[test]
fn a_line_with_labels_is_not_surely_a_title() {
    for line in ["cube 1 6 2 5 3 4", "top 1 bottom 6"] {
        let script = format!("{line}\n{NAMED}T?\n");
        assert_eq!(cubec("check --fix", &script).says(1, "error[").out, script);
    }
}

#[test]
fn fmt_keeps_line_ends_of_cr_cr_lf() {
    let saved = |text: &str| text.replace('\n', "\r\r\n");
    assert_eq!(cubec("fmt", saved("t?\n\n\nn?\nb?\n\n")).out, saved("T?\n\nN?\nB?\n"));
}

#[test]
fn fix_says_what_it_changed_and_reports_the_rest() {
    let folder = Folder::with([("x.cube", format!("{DIE}T1,N7 E?\n"))]);
    let done = folder.cubec("check --fix --output-format short x.cube");
    let said = "x.cube:2:3: fixed[E004]: separate the items with spaces\nFixed 1 fault in x.cube.\nx.cube:2:4: error[E105]: the die has no face labelled `7`\n";
    assert_eq!((done.status, &*done.err), (1, said));
}

#[test]
fn a_line_with_two_readings_is_offered_both_and_given_neither() {
    for (line, readings) in [
        ("roll N E *3", ["roll N E*3", "roll NE*3"]),
        ("roll N,E*3", ["roll N E*3", "roll NE*3"]),
        ("roll N\u{200b}E*3", ["roll NE*3", "roll N E*3"]),
        ("roll N#3", ["roll N #3", "roll N*3"]),
        ("board b = 1 x 2\nstart 1 1\ncost T // 2", ["cost T # 2", "cost T / 2"]),
        ("T?#N?", ["T? #N?", "T? N?"]),
        ("place T1 N=F#", ["place T1 N=F #", "place T1 N=\"F#\""]),
        ("T1 N2", ["T1 N2 E?", "place T1 N2"]),
    ] {
        let script = format!("{NAMED}{line}\n");
        let done = readings
            .iter()
            .fold(cubec("check --fix", &script), |done, text| done.says(1, &format!("`{text}`")));
        assert_eq!(done.out, script);
    }
}

#[test]
fn a_title_is_certain_only_above_clean_contest_input() {
    assert_eq!(
        cubec("check --fix", format!("a b\nc\n3\n{DIE}T1,N2,E?\n")).out,
        format!("# a b\n# c\n# 3\n{DIE}T1 N2 E?\n")
    );
    for script in [
        format!("a b\nc\nx\ny z\n{DIE}"),
        format!("Roll the die\n{DIE}"),
        format!("D and D\n{DIE}"),
        format!("Title\n{DIE}T9 B?\n"),
        format!("Title # one\u{2028}T?\n{DIE}"),
        "Title\n".to_owned(),
    ] {
        assert_eq!(cubec("check --fix", &script).says(1, "error[").out, script);
    }
}

#[test]
fn a_strict_fix_is_all_or_nothing_and_quotes_what_it_deletes() {
    let loose = format!("Quiz\r\n# one\n\n{}t1,n2 e? # two", DIE.to_lowercase());
    let done = cubec("check --strict quiz --fix --max-errors 1", &loose);
    let done = ["`# Quiz`", "`# one`", "# two`"].iter().fold(done, |done, text| done.says(0, text));
    assert_eq!(done.out, format!("{DIE}T1 N2 E?\n"));
    for script in [format!("{loose}\nroll N\n"), "# only a note\n".to_owned()] {
        assert_eq!(
            cubec("check --strict quiz --fix", &script).says(1, "is left as it is").out,
            script
        );
    }
}

#[test]
fn a_file_that_changes_its_encoding_is_an_error_at_that_line() {
    let first = format!("{DIE}T1 N2 E?\r\n");
    let second = "roll N\r\nT? N?\r\n";
    for bytes in [
        [first.as_bytes(), &utf16(second)].concat(),
        [first.as_bytes(), &utf16(&format!("\u{feff}{}", second.repeat(9)))].concat(),
        [&utf16(&first), second.as_bytes()].concat(),
        [&utf16(&format!("\u{feff}{first}")), &b"T?\n"[..]].concat(),
    ] {
        for flags in ["", "--strict quiz"] {
            let folder = Folder::with([("x", &bytes)]);
            folder
                .cubec(&format!("check --fix {flags} --output-format short x"))
                .says(1, "x:3:1: error[E021]");
            assert_eq!(folder.read("x"), bytes);
        }
    }
}

#[test]
fn a_row_in_another_encoding_is_reported_and_kept() {
    for head in ["board b =", "die d =", "# stray"] {
        let bytes = [head.as_bytes(), b"\n|\xBA\xAE  1\n"].concat();
        let folder = Folder::with([("x.cube", &bytes)]);
        folder.cubec("fmt x.cube").says(1, "error[E");
        assert_eq!(folder.read("x.cube"), bytes);
    }
}
