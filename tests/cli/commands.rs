//! `check` and `run` as commands: files, formats, colour and exit statuses.

use assert_cmd::Command;
use serde_json::json;

use crate::support::{CUBEC, DIE, Done, Folder, NAMED, cubec, hop, utf16};

#[test]
fn each_file_is_a_script_of_its_own_and_an_error_in_any_stops_them_all() {
    let folder = Folder::with([
        ("b/die.cube", DIE),
        ("b/notes.txt", "junk"),
        ("b/a/dance.CUBE", &hop("T N E")),
        ("query.cube", "T?\n"),
    ]);
    assert_eq!(folder.pipe("run b -", DIE).clean(), format!("1 N\n{DIE}{DIE}"));
    assert_eq!(folder.cubec("run b query.cube").says(1, "E101").out, "");
    assert_eq!(folder.cubec("run b missing.cube").says(2, "cannot read missing.cube").out, "");
    folder.cubec("check missing.cube query.cube").says(2, "E101");
    Folder::with([("a/notes.txt", "")]).cubec("check a").says(2, "no .cube file in the folder a");
}

#[test]
fn a_warning_is_no_failure() {
    let done = cubec("run --output-format short", format!("{NAMED}T1\u{3000}N2 T?\n"));
    assert_eq!(
        (done.status, &*done.out, &*done.err),
        (0, "T1 N2 T1\n", "<stdin>:2:7: warning[W101]: this line names the top face twice\n")
    );
}

#[test]
fn reports_stop_at_the_limit_which_all_files_share() {
    let folder = Folder::with(
        ["a.cube", "b.cube"].map(|name| (name, format!("{DIE}{}", "T9 N2 E?\n".repeat(40)))),
    );
    let shown = |flags: &str| folder.cubec(&format!("check --output-format short {flags} ."));
    assert_eq!(shown("").says(1, "30 more reports not shown").err.matches("E105").count(), 50);
    assert_eq!(shown("--max-errors 1").says(1, "79 more").err.matches("E105").count(), 1);
    assert_eq!(shown("--max-errors 0").err.lines().count(), 80);
}

#[test]
fn colour_is_for_those_who_ask() {
    let has_colour = |flags: &[&str], variables: &[(&str, &str)]| {
        let output = Command::new(CUBEC)
            .arg("check")
            .args(flags)
            .env_clear()
            .envs(variables.iter().copied())
            .write_stdin("T?")
            .output();
        output.unwrap().stderr.contains(&0x1b)
    };
    assert!(!has_colour(&[], &[]));
    assert!(has_colour(&[], &[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[], &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
    assert!(!has_colour(&["--color", "never"], &[("CLICOLOR_FORCE", "1")]));
    assert!(has_colour(&["--color", "always"], &[("NO_COLOR", "1")]));
}

#[test]
fn json_diagnostics_count_bytes_in_the_text_as_decoded() {
    let done = cubec(
        "check --output-format json",
        utf16(&format!("\u{feff}# 가\r\n{DIE}T1 N2 E？\nT1 N9 E?\n")),
    );
    let range = |line: usize, [byte, column, bytes, columns]: [usize; 4]| json!({"start": {"byte": byte, "line": line, "column": column}, "end": {"byte": byte + bytes, "line": line, "column": column + columns}});
    let found = done.json();
    assert_eq!(
        (done.status, &*done.err, &found["summary"]),
        (1, "", &json!({"errors": 2, "warnings": 0, "omitted": 0}))
    );
    assert_eq!(
        found["diagnostics"][0]["fixes"][0]["edits"],
        json!([{"range": range(3, [34, 8, 3, 1]), "text": "?"}])
    );
    assert_eq!(found["diagnostics"][1]["related"][0]["range"], range(2, [7, 1, 19, 19]));
    insta::assert_snapshot!(done.out);
}

#[test]
fn json_answers_carry_their_lines() {
    let script = format!(
        "{DIE}\nt1 n2 e? # x\nT1 N2 E3\n{NAMED}compare d6 d6\nexpect mirrored\n{}",
        hop("dance hop = T N E")
    );
    let done = cubec("run --output-format json", script);
    assert_eq!((done.status, &done.json()["diagnostics"][0]["code"]), (1, &json!("E403")));
    insta::assert_snapshot!(done.out);
    assert_eq!(cubec("run --output-format json", "T?").json()["answers"], json!([]));
    assert_eq!(
        cubec("run --output-format json missing", "").says(2, "cannot read").json()["answers"],
        json!([])
    );
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let folder = Folder::with([("a,b:%\n::error::\x1b[2J.cube", format!("{DIE}T1 %0A E?\n"))]);
    let annotation = folder.cubec("check --output-format github .").out;
    assert!(annotation.starts_with("::error file=a%2Cb%3A%25%0A%3A%3Aerror%3A%3A<U+001B>[2J.cube,line=2,endLine=2,col=4,endColumn=7,title=E017::`%250A` is not a face%0Ahelp: "), "{annotation}");
    assert_eq!(annotation.lines().count(), 1);
    for format in ["human", "short"] {
        folder
            .cubec(&format!("check --output-format {format} ."))
            .says(1, "<U+000A>::error::<U+001B>[2J.cube:2:4");
    }
    assert_eq!(
        folder.cubec("check --output-format json .").json()["diagnostics"][0]["file"],
        "./a,b:%\n::error::\x1b[2J.cube"
    );
}

#[test]
fn help_has_examples_and_usage_errors_exit_2() {
    for command in [
        "",
        "check",
        "run",
        "fmt",
        "trace",
        "draw",
        "explain",
        "gen",
        "judge",
        "stress",
        "completions",
    ] {
        cubec(&format!("{command} --help"), "").says(0, "Example");
    }
    assert_eq!(cubec("--version", "").clean(), format!("cubec {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        cubec(&format!("completions {shell}"), "").says(0, "max-errors");
    }
    Done::of(&mut Command::new(CUBEC)).says(2, "Usage");
    cubec("run --max-errors many", "").says(2, "invalid value");
}

#[test]
fn colour_applies_to_help_too() {
    assert!(cubec("check --help --color always", "").clean().contains('\x1b'));
    assert!(!cubec("check --help", "").says(0, "runs no `expect`").out.contains('\x1b'));
}

/// `script` gives the command a terminal.
#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_run_heads_each_file_and_counts_the_expectations() {
    let folder = Folder::with([
        ("a.cube", format!("{NAMED}T?\nexpect T1\n")),
        ("b.cube", format!("{NAMED}B?\nexpect B1\n")),
    ]);
    let shown = folder
        .shell("script -qec 'cubec run --color never a.cube b.cube' /dev/null")
        .out
        .replace('\r', "");
    assert!(
        shown.starts_with("a.cube:\nT1\n\nb.cube:\nB6\n")
            && shown.ends_with("1 of 2 expectations held.\n"),
        "{shown}"
    );
    let piped = folder.cubec("run a.cube b.cube");
    assert_eq!((&*piped.out, piped.err.contains("held")), ("T1\nB6\n", false));
}
