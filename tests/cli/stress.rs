//! `cubec stress`, with the baseline solutions made wrong in many ways. It needs `g++`.

use crate::support::{Done, Folder, project_file};

/// Old text, and what takes its place.
type Change = (&'static str, &'static str);

/// Builds a baseline with some changes, and stresses it.
fn stress(problem: &str, changes: &[Change]) -> Done {
    let source = changes.iter().fold(
        project_file(&format!("tests/baselines/{problem}_plain.cpp")),
        |source, (old, new)| {
            assert!(source.contains(old), "{old}");
            source.replacen(old, new, 1)
        },
    );
    let folder = Folder::with([("solution.cpp", source)]);
    folder.shell("g++ -std=c++17 -w -o solution solution.cpp").clean();
    stress_in(&folder, &format!("{problem} --seed 1 --seconds 0.2 --timeout 30 -- ./solution"))
}

/// The failing input is kept in the folder.
fn stress_in(folder: &Folder, arguments: &str) -> Done {
    folder.shell(&format!("TMPDIR=$PWD cubec stress {arguments}"))
}

#[test]
fn right_solutions_pass() {
    for problem in ["quiz", "dance"] {
        stress(problem, &[]).says(0, "cases agree");
    }
}

#[test]
fn known_mistakes_are_named() {
    let cases: [(&str, &[Change], &str); 8] = [
        (
            "quiz",
            &[("positions.clear();", "positions.clear(), std::swap(die[2], die[3]);")],
            "a mirrored die",
        ),
        ("quiz", &[("side(line[2 + 3 * i])", "side(\"TBNSEW\"[i])")], "the wrong order of sides"),
        (
            "dance",
            &[(
                "if (touches(at, way)) return true;",
                "if (touches(at, way)) return rolls.resize(rolls.size() - 2), true;",
            )],
            "the last roll dropped",
        ),
        (
            "dance",
            &[("next[rolled(c, way)] = b;", "next[rolled(c, way)] = cube[c];")],
            "faces not turned",
        ),
        ("dance", &[("at ^= 4;", "at = bottom == 'R' ? at ^ 4 : at | 4;")], "no bounce on white"),
        (
            "dance",
            &[("at ^= 4;", "if (bottom == 'W' && at & 4) return true; at ^= 4;")],
            "no bounce on white",
        ),
        (
            "dance",
            &[(
                "int action = 0; action < 192; action++",
                "int seen = 0; !(seen >> at & 1) && (seen |= 1 << at);",
            )],
            "the sphere's corner alone",
        ),
        (
            "dance",
            &[
                (
                    "for (char& face : block) std::cin >> face;",
                    "for (int side : {0, 1, 2, 4, 3, 5}) std::cin >> block[side];",
                ),
                ("while (cube[at][way] != 'W')", "while (way < 4 && cube[at][way] != 'W')"),
            ],
            "T N E S W B",
        ),
    ];
    for (problem, changes, cause) in cases {
        let done = stress(problem, changes).says(1, "Input (1 case)").says(1, "seed: 1 ");
        assert!(
            done.out.lines().any(|line| line.starts_with("likely cause: ") && line.contains(cause)),
            "{}",
            done.out
        );
    }
}

#[test]
fn other_mistakes_are_shrunk_but_given_no_cause() {
    let cases = [
        ("dance", ("action < 192", "action < 17"), "Input (1 case)"),
        ("dance", ("\"TNEWSB\"[way]", "\"TNWESB\"[way]"), "Input (1 case)"),
        ("dance", ("if (dance(", "if (false && dance("), "Input (1 case)"),
        ("dance", ("at ^= 4;", "return false;"), "Input (1 case)"),
        ("dance", ("rolls.clear();", ""), "Input (2 cases)"),
        ("quiz", ("positions.clear();", ""), "Input (2 cases)"),
        ("quiz", ("p[a] == line[1]", "p[a] != '0' && p[a] == line[1]"), "Input (1 case)"),
    ];
    for (problem, change, size) in cases {
        let done = stress(problem, &[change]).says(1, size);
        assert!(!done.out.contains("likely"), "{}", done.out);
        assert!(
            problem == "dance"
                || done.out.split("Expected").next().unwrap().matches("?\n").count() == 1,
            "{}",
            done.out
        );
    }
}

#[test]
fn a_solution_that_misbehaves_is_reported_as_that() {
    let folder = Folder::with([("x", "")]);
    let stress = |command: &str| stress_in(&folder, &format!("dance --timeout 30 -- {command}"));
    stress("sh -c 'cat > x; echo oops >&2; exit 3'").says(1, "crashed").says(1, "oops");
    stress("sh -c 'cat > x; kill -SEGV $$'").says(1, "SIGSEGV");
    stress("sh -c 'seq 500 >&2; echo the cause >&2; exit 1'").says(1, "500\nthe cause\n");
    stress("sh -c '[ -e once ] || { touch once; exit 1; }'").says(1, "does not come every time");
    stress("yes").says(1, "floods its output");
    stress("echo '; $(touch made)'").says(1, "never read its input");
    assert!(!folder.path("made").exists() && !stress("cat").out.contains("never read"));
    assert!(!stress("./missing").says(2, "cannot run ./missing").err.contains("quotes"));
    stress("'cubec run'").says(2, "without quotes: `-- cubec run`");
}

/// `cat` ends only when every process that holds the pipe, as descriptor 3, is gone.
#[test]
fn a_hanging_solution_is_stopped_with_its_children() {
    // macOS has no `timeout`.
    let cat = "perl -e 'alarm 60; exec @ARGV' cat";
    let folder = Folder::with([("hang", "sleep 600 & touch started; wait")]);
    let hanging = format!(
        "set -o pipefail; TMPDIR=. cubec stress dance --timeout 0.2 -- sh hang 3>&1 | {cat}"
    );
    folder.shell(&hanging).says(1, "hangs");
    let interrupted = format!(
        "rm -f started; mkfifo pipe; cubec stress dance --timeout 600 -- sh hang 3> pipe & id=$!
        (until [ -e started ]; do sleep 0.05; done; kill $id) & {cat} pipe"
    );
    // Standard error is not checked, since the old bash of macOS writes `Terminated` there.
    assert_eq!(folder.shell(&interrupted).status, 0);
}

/// The solution is wrong whenever two rolls in a row go north, then east.
#[test]
fn the_failing_dance_with_the_fewest_rolls_is_shown_and_kept() {
    let folder = Folder::with([("solution", "cubec run | sed 's/N E/N W/'")]);
    for seed in 1..4 {
        let done = stress_in(&folder, &format!("dance --seed {seed} -- sh solution"))
            .says(1, "dance 1 should give `2 N E`, not `2 N W`")
            .says(1, "roll 2 is E, but the output has W")
            .says(1, "of 100 answers");
        let command = done.out.lines().find_map(|line| line.strip_prefix("to see why: ")).unwrap();
        let trace = folder.shell(command).says(0, "answer: 2 N E").out;
        assert_eq!(trace.matches("the sphere is at").count(), 2, "{trace}");
    }
    folder.shell("TMPDIR=missing cubec stress dance -- sh solution").says(1, "could not be kept");
}

#[test]
fn wrong_spacing_is_noted_and_fails_only_when_asked() {
    let folder = Folder::with([("solution", "cubec run | sed 's/$/ /'")]);
    stress_in(&folder, "quiz --seconds 0.01 -- sh solution").says(0, "only the spacing differs");
    stress_in(&folder, "quiz --exact -- sh solution").says(1, "SPACE does not belong here");
    let exact = stress_in(&folder, "quiz --exact --seconds 0.01 -- cubec run").clean();
    assert!(!exact.contains("spacing"));
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let folder = Folder::with([("solution", "kill -s HUP $PPID $$; exec cubec run")]);
    folder.shell("trap '' HUP; cubec stress dance --seconds 0.01 -- sh solution").says(0, "agree");
}
