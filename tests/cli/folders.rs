//! Which files a folder stands for, and what a rewrite leaves behind.

#[cfg(unix)]
use crate::support::DIE;
use crate::support::Folder;

/// The files that `check` finds fault with.
fn reported(folder: &Folder, paths: &str) -> Vec<String> {
    let done = folder.cubec(&format!("check --output-format short {paths}"));
    done.err.lines().map(|line| line.split(':').next().unwrap().replace('\\', "/")).collect()
}

#[test]
fn a_walk_skips_what_is_hidden_or_ignored_unless_it_is_named() {
    let scripts = ["b.cube", "a/c.cube", "a/lut.cube", "._b.cube", ".venv/d.cube", "out/e.cube"];
    let folder = Folder::with(scripts.map(|name| (name, "T?\n")));
    folder.write(".gitignore", "!*.cube\nlut.cube\n[z-a]\nout/\n");
    folder.write(".ignore", "b.cube\n");
    folder.write(".git/HEAD", "");
    assert_eq!(reported(&folder, "."), ["./a/c.cube", "./b.cube"]);
    assert_eq!(reported(&folder, "a"), ["a/c.cube"]);
    assert_eq!(
        reported(&folder, "._b.cube a/lut.cube .venv out"),
        ["._b.cube", "a/lut.cube", ".venv/d.cube", "out/e.cube"]
    );
    folder.write("a/.gitignore", "*\n");
    folder.cubec("check a").says(2, "hidden or ignored by git");
}

#[cfg(unix)]
#[test]
fn a_walk_rewrites_nothing_outside_its_folder() {
    for (command, untidy) in [("fmt", "t1 n2 e?\n"), ("check --fix", "T1,N2 E?\n")] {
        let before = format!("{DIE}{untidy}");
        let after = format!("{DIE}T1 N2 E?\n");
        let folder = Folder::with([("other/x.cube", &before), ("in/real", &before)]);
        let links = "ln -s ../other/x.cube in/a.cube; ln -s real in/b.cube; ln -s ../other in/c";
        folder.shell(links).clean();
        folder.cubec(&format!("{command} in")).says(2, "in/a.cube: it links to a file outside");
        assert_eq!(folder.read("other/x.cube"), before.as_bytes());
        assert_eq!(folder.read("in/real"), after.as_bytes());
        assert_eq!(folder.cubec(&format!("{command} in/a.cube")).status, 0);
        assert_eq!(folder.read("other/x.cube"), after.as_bytes());
    }
}

/// A limit on file size sends its signal in the very middle of the write.
#[cfg(unix)]
#[test]
fn an_interrupted_rewrite_leaves_no_temporary_file() {
    let script = "t?\n".repeat(10_000);
    let folder = Folder::with([("x.cube", &script)]);
    let done = folder.shell("(ulimit -c 0 -f 4; exec cubec fmt x.cube); kill -l $?; ls -A");
    assert_eq!(done.out, "XFSZ\nx.cube\n");
    assert_eq!(folder.read("x.cube"), script.as_bytes());
}

/// Opening the pipe to write returns once `cubec` has rewritten the first file and gone on to the pipe.
#[cfg(unix)]
#[test]
fn a_signal_after_a_rewrite_still_ends_the_command() {
    let folder = Folder::with([("x.cube", "t?\n")]);
    let done = folder
        .shell("mkfifo pipe; cubec fmt x.cube pipe & exec 3> pipe; kill $!; exec 3>&-; wait $!; kill -l $?");
    assert_eq!((&*done.out, &*folder.read("x.cube")), ("TERM\n", &b"T?\n"[..]));
}

#[test]
fn a_page_or_picture_that_was_edited_is_never_replaced() {
    let script = format!("{}question What is on top?\nT?\n", crate::support::NAMED);
    for (command, file) in [
        ("sheet a.cube --out a.html", "a.html"),
        ("trace a.cube --html a.html", "a.html"),
        ("draw a.cube --out pictures", "pictures/index.html"),
        ("export a.cube --format svg --out set", "set/question-000001.svg"),
    ] {
        let folder = Folder::with([("a.cube", &script)]);
        folder.cubec(command).says(0, "");
        let written = String::from_utf8(folder.read(file)).unwrap();
        folder.write(file, written.replace('\n', "\r\n"));
        folder.cubec(command).says(0, "");
        for edited in [written.replace("on top", "below"), written.clone() + "<p>Name:"] {
            folder.write(file, &edited);
            folder.cubec(command).says(2, "edited");
            assert_eq!(folder.read(file), edited.as_bytes());
        }
    }
}
