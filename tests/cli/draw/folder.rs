//! `--out`: the index, and what may be overwritten.

use super::{MAZE, files, sheet};
use crate::support::{DIE, Folder, NAMED, cubec, hop};

const OUT: &str = "draw quiz.cube --out out";

fn quiz() -> Folder {
    Folder::with([("quiz.cube", format!("{DIE}T1 N2 E?\n"))])
}

#[test]
fn the_index_shows_each_picture_under_its_comment() {
    let script = format!(
        "# A die.\n{NAMED}# Tip it.\nroll N  # hidden\n# What is\n# on top?\nT?\nexpect T5\n\
         # A maze.\n{MAZE}# Find the way.\nsolve maze\n{}",
        hop("T N E")
    );
    let files = sheet(script, "");
    let names: Vec<_> = files.iter().map(|(name, _)| &**name).collect();
    let pictures = ["line-10.svg", "line-17.svg", "line-18.svg", "line-2.svg", "line-7.svg"];
    assert_eq!(names, [&["index.html"], &pictures[..]].concat());
    insta::assert_snapshot!(files[0].1.split_once("</style>\n").unwrap().1);
}

#[test]
fn comments_and_the_files_name_stay_text() {
    let script = format!("# <script>alert(\"&amp;\")</script> \x1b[2J 주사위 ❤️\n{DIE}");
    let folder = Folder::with([("private/a&b'.cube", script)]);
    folder.cubec("draw \"private/a&b'.cube\" --out out").clean();
    let index = files(&folder).remove(0).1;
    let comment =
        "&lt;script&gt;alert(&quot;&amp;amp;&quot;)&lt;/script&gt; &lt;U+001B&gt;[2J 주사위 ❤️";
    assert!(index.contains(comment) && index.contains("<h1>a&amp;b&#39;</h1>"), "{index}");
    assert!(!index.contains("private"));
}

#[test]
fn it_replaces_empty_files_and_its_own_and_nothing_else() {
    let folder = quiz();
    folder.cubec(&format!("{OUT} --answers")).clean();
    let index = String::from_utf8(folder.read("out/index.html")).unwrap();
    folder.write("out/index.html", index.replace('\n', "\r\n"));
    folder.write("out/line-1.svg", "");
    folder.write("out/notes.txt", "mine");
    folder.cubec(OUT).clean();
    let mut wanted = sheet(folder.read("quiz.cube"), "");
    wanted.push(("notes.txt".into(), "mine".into()));
    assert_eq!(files(&folder), wanted);
}

#[test]
fn whatever_else_is_in_the_way_stops_it_before_it_writes() {
    let refuses = |folder: Folder, words| {
        let before = files(&folder);
        folder.cubec(OUT).says(2, words);
        assert_eq!(files(&folder), before);
    };
    for (name, text, words) in [
        (
            "out/index.html",
            "<!doctype html>\n<h1>My class</h1>",
            "index.html: `cubec draw` did not write",
        ),
        ("out/line-2.svg", "Notes on <svg>", "line-2.svg: `cubec draw` did not write"),
        (
            "out/line-2.svg",
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\"/>",
            "did not write",
        ),
        ("out/line-2.svg/inner", "", "a folder is in the way"),
    ] {
        let folder = quiz();
        folder.write(name, text);
        refuses(folder, words);
    }
    #[cfg(unix)]
    for (command, words) in [
        ("echo '<svg/>' > mine.svg; ln -s ../mine.svg out/line-2.svg", "a symbolic link"),
        ("ln -s ../missing out/index.html", "a symbolic link"),
        ("echo '<svg/>' > out/line-2.svg; chmod a-w out/line-2.svg", "read-only"),
    ] {
        let folder = quiz();
        folder.shell(&format!("mkdir out; {command}")).clean();
        refuses(folder, words);
    }
    quiz().cubec("draw quiz.cube --out quiz.cube").says(2, "it is not a folder");
}

#[test]
fn a_file_is_replaced_and_not_written_into() {
    let folder = quiz();
    let released = crate::support::project_file("tests/released/2/picture.svg");
    folder.write("out/line-1.svg", &released);
    std::fs::hard_link(folder.path("out/line-1.svg"), folder.path("old.svg")).unwrap();
    folder.cubec(OUT).clean();
    assert_eq!(folder.read("old.svg"), released.as_bytes());
    assert_ne!(folder.read("out/line-1.svg"), released.as_bytes());
}

#[test]
fn a_refusal_makes_no_folder() {
    let long = format!("{DIE}{}", "T1 N2 E?\n".repeat(100_000));
    for (script, status, words) in [
        (&*format!("{DIE}T1 N6 E?"), 1, "E106"),
        (&format!("{NAMED}{MAZE}  cost 1 / (row - 1)\nsolve maze"), 1, "1 / (row - 1)"),
        (&format!("{DIE}board field = 2 x 51\n  start 1 1"), 2, "`field` is too large"),
        ("# Nothing yet.\n", 2, "nothing to draw"),
        (&long, 2, "(1000 statements); pick one with `--line`"),
    ] {
        let folder = quiz();
        folder.pipe("draw - --out out --answers", script).says(status, words);
        assert!(!folder.path("out").exists());
    }
    assert_eq!(cubec("draw --line 100001", &long).clean(), cubec("draw --line 2", &long).clean());
}
