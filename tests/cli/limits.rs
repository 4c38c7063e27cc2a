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
