//! The examples and the manual say what the binary does.

use std::fs;

use crate::naive::{Dance, Ending};
use crate::support::{cubec, fenced, project_file, root};

fn files(folder: &str, extension: &str) -> Vec<String> {
    let names = fs::read_dir(root().join(folder))
        .unwrap()
        .map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()));
    let mut names: Vec<String> = names.filter(|name| name.ends_with(extension)).collect();
    names.sort();
    assert!(!names.is_empty());
    names
}

#[test]
fn examples_run_and_are_formatted() {
    let outputs = files("examples", ".cube").into_iter().map(|name| {
        cubec(&format!("fmt --check {name}"), "").clean();
        format!("{name}\n{}\n", cubec(&format!("run {name}"), "").clean())
    });
    insta::assert_snapshot!(outputs.collect::<String>());
}

#[test]
fn broken_examples_fail_as_they_say() {
    let reports = files("examples/broken", ".cube")
        .into_iter()
        .map(|name| cubec(&format!("run --output-format short {name}"), "").says(1, "error").err);
    insta::assert_snapshot!(reports.collect::<String>());
    cubec("check --fix", project_file("examples/broken/pasted.cube")).says(0, "Fixed");
}

#[test]
fn the_mazes_picture_is_what_draw_gives() {
    let drawn = cubec("draw examples/maze.cube --line 14 --answers", "").clean();
    assert!(drawn == project_file("docs/maze.svg"), "draw docs/maze.svg again");
}

#[test]
fn the_longest_dance_is_the_longest() {
    let text = project_file("examples/longest-dance.cube").replace("dance longest = ", "");
    let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(matches!(Dance::parse(&lines).simulate(), Ending::Stops { actions: 18, .. }));
}

/// A `console` block holds commands with what they print, or the start of it and `…`.
/// A `cube` block that a `text` block follows is a script with its output.
#[test]
fn the_manuals_examples_are_true() {
    let mut checked = 0;
    for page in files("docs", ".md").into_iter().chain(["README.md".into()]) {
        let text = project_file(&page);
        let blocks = fenced(&text);
        for (index, &(kind, block)) in blocks.iter().enumerate() {
            if let ("cube", Some(("text", output))) = (kind, blocks.get(index + 1)) {
                assert_eq!(cubec("run", block).clean().trim_end(), *output, "{page}");
                checked += 1;
            }
            for transcript in block.split("$ cubec ").skip(1).filter(|_| kind == "console") {
                let (arguments, shown) = transcript.trim_end().split_once('\n').unwrap();
                let done = cubec(arguments, "");
                let printed = done.out + &done.err;
                assert!(
                    shown
                        .strip_suffix('…')
                        .map_or(printed.trim_end() == shown, |start| printed.starts_with(start)),
                    "{page}: {printed}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked >= 4);
}
