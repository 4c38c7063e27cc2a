//! Hostile input and failing output, under a 2 GiB memory cap.

use crate::support::{DIE, Done, Folder};

fn capped(folder: &Folder, script: &str) -> Done {
    let done = folder.shell(&format!("ulimit -v 2097152; {script}"));
    assert!(
        done.out.len() + done.err.len() < 200_000 && !done.err.contains("panicked"),
        "{script}"
    );
    done
}

#[test]
fn junk_gets_bounded_reports_and_no_answer() {
    let junk: Vec<u8> = (0..2_000_000u32)
        .map(|n| (n.wrapping_mul(n).wrapping_mul(2_654_435_761) >> 13) as u8)
        .collect();
    let long_lines = ["x", "T1 ", "T1,", "한", "\x1b", "N=a", "？ "]
        .map(|item| format!("{DIE}{}\n", item.repeat(900_000 / item.len()) + " X"));
    for script in long_lines
        .into_iter()
        .map(String::into_bytes)
        .chain([junk, "T1 N2 what?\n".repeat(2_000_000).into()])
    {
        assert_eq!(
            capped(&Folder::with([("x", script)]), "cubec run x").says(1, "error[E").out,
            ""
        );
    }
}

#[test]
fn a_long_valid_line_runs() {
    let folder = Folder::with([(
        "x",
        format!("{DIE}# {}\nroll {}\nT?\n", "한".repeat(300_000), "N ".repeat(450_001)),
    )]);
    assert_eq!(capped(&folder, "cubec run x").clean(), format!("{DIE}T5\n"));
}

#[test]
fn limits_are_refused_by_name() {
    let folder = Folder::with([("x", DIE)]);
    for command in ["run", "check", "fmt", "check --fix", "trace"] {
        capped(&folder, &format!("cubec {command} /dev/zero"))
            .says(2, "line 1 is longer than the limit of 1 MiB");
        capped(&folder, &format!("truncate -s 1073741825 big; cubec {command} big"))
            .says(2, "limit of 1 GiB");
    }
    capped(&folder, "yes | cubec check").says(2, "limit of 1 GiB");
    capped(&folder, "cubec trace .").says(2, "cannot read .: Is a directory");
}

#[test]
fn a_reader_that_goes_away_is_no_failure_and_a_full_disk_is() {
    let folder = Folder::with([
        ("good", DIE.repeat(100_000)),
        ("bad", "T N E\n".repeat(100_000)),
        ("loose", DIE.to_lowercase()),
    ]);
    for command in [
        "run good",
        "run --output-format json good",
        "trace good",
        "gen quiz --cases 99999999",
        "explain",
        "completions zsh",
    ] {
        capped(&folder, &format!("cubec {command} | head -c 1; exit ${{PIPESTATUS[0]}}")).clean();
        capped(&folder, &format!("cubec {command} > /dev/full"))
            .says(2, "cannot write the output: No space left");
    }
    assert_eq!(
        capped(&folder, "cubec check --max-errors 0 bad 2>&1 | head -c 1; exit ${PIPESTATUS[0]}")
            .status,
        1
    );
    for command in [
        "check bad 2>",
        "--help >",
        "fmt - < loose >",
        "fmt --check loose >",
        "check --output-format json good >",
    ] {
        assert_eq!(capped(&folder, &format!("cubec {command} /dev/full")).status, 2, "{command}");
    }
}

#[test]
fn a_failed_rewrite_leaves_the_file_whole() {
    let script = DIE.to_lowercase().repeat(1000);
    let folder = Folder::with([("x.cube", &script)]);
    capped(&folder, "trap '' XFSZ; ulimit -f 4; cubec fmt x.cube").says(2, "cannot rewrite x.cube");
    assert_eq!(
        (folder.read("x.cube"), folder.shell("ls -A").out),
        (script.into_bytes(), "x.cube\n".to_owned())
    );
}

#[test]
fn a_boards_limits_are_refused_by_name() {
    let board = |rules: String| format!("{DIE}board b = 2 x 2\nstart 1 1\n{rules}\n");
    let cases = [
        (format!("{DIE}board b = 1001 x 1000\nstart 1 1\n"), "1,000,000 cells"),
        (format!("{DIE}board b = 9999999999 x 9999999999\nstart 1 1\n"), "1,000,000 cells"),
        (format!("board b =\n{}start 1 1\n", "| ..\n".repeat(1_000_000)), "1,000,000 cells"),
        (board(format!("cost {}1{}", "(".repeat(65), ")".repeat(65))), "64 levels"),
        (board(format!("cost {}", "(".repeat(500_000))), "limit"),
        (board(format!("cost {}1", "-".repeat(900))), "64 levels"),
        (board(format!("require {}T == 1", "not ".repeat(900))), "64 levels"),
        (board(format!("cost 1{}", "+1".repeat(500))), "1,000 items"),
        (board("cost 1\n".repeat(1000)), "1,000 rules"),
        (board("walk b N*1000001".into()), "1,000,000"),
    ];
    for (script, limit) in cases {
        capped(&Folder::with([("x", script)]), "cubec run x").says(1, limit);
    }
    let deepest =
        format!("cost {}1{}\ncost 1{}\nwalk b E", "(".repeat(64), ")".repeat(64), "+1".repeat(499));
    assert!(
        capped(&Folder::with([("x", board(deepest))]), "cubec run x")
            .clean()
            .ends_with("cost 501\n")
    );
}

/// The example of E713 in the manual runs to the real limit.
#[test]
fn a_search_that_is_refused_memory_says_what_grew_and_the_run_goes_on() {
    let cases = [
        ("2 x 2", "let k = 0\nset k = k + 1", "`k` took "),
        ("2 x 2", "let k = 0\nset k = (k * 7 + T) % 1000000007\ncost k", "`k` took "),
        ("9 x 9", "set cell = T", "the cells took "),
        ("2 x 2", "set B = B * 3 % 1000000007 + T", "the die's faces took "),
        ("1000 x 1000", "require row > 0\ncost 0", "use a smaller board"),
    ];
    for (size, rules, help) in cases {
        let script = format!(
            "{DIE}board b = {size}\nstart 1 1\n{rules}\ngoal (row) < 0\nsolve b\nwalk b N\n"
        );
        let done = capped(&Folder::with([("x", script)]), "ulimit -v 70000; cubec run x")
            .says(1, "error[E713]: this search needs more memory than the system gives it")
            .says(1, help);
        assert!(done.out.ends_with("refused 1 goal no\n"), "{done:?}");
    }
}

#[test]
fn a_million_rows_or_views_end_with_bounded_output() {
    let million =
        |head: &str, line: &str| Folder::with([("x", head.to_owned() + &line.repeat(1_000_000))]);
    capped(&million("die d =\n", "| 1 2\n"), "cubec run x").says(1, "error[E");
    capped(&million("", "| 1 2\n"), "cubec run x").says(1, "error[E");
    let views = "die d = any 1 2 3 4 5 6\nseen T1 S2 E3\n";
    capped(&million(views, "seen T1 S3 E2\n"), "cubec run x").says(1, "error[E608]");
    assert_eq!(
        capped(&million(views, "seen T1 S2\n"), "echo count d >> x; cubec run x").clean(),
        "d: 6\n"
    );
}

#[test]
fn a_stack_that_the_system_refuses_memory_is_a_fault() {
    let rows = "| d*2 d*2 d*2\n".repeat(4);
    let script = format!(
        "die d = T1 B6 N2 S5 E3 W4\nstack t =\n{rows}touch different\nseen 1 T1\ncount t\n"
    );
    capped(&Folder::with([("x", script)]), "ulimit -v 40000; cubec run x")
        .says(1, "error[E713]: this search needs more memory than the system gives it");
}

#[test]
fn a_check_keeps_only_what_it_will_need() {
    let stacks = (0..180).map(|index| format!("stack s{index} = d*100000\n")).collect::<String>();
    let views = (0..3000).map(|index| format!("die v{index} = any F G J K P R\nseen T=F@90 S=G\n"));
    let views = views.collect::<String>();
    let script = format!(
        "die d = T1 B6 N2 S5 E3 W4\n{stacks}{views}count v700\nstack t = v800*2\nuse v900\nT=Q\n"
    );
    let done = capped(&Folder::with([("x", script)]), "ulimit -v 90000; cubec check x");
    done.says(1, "x:6185:1").says(1, "Found 1 error");
}
