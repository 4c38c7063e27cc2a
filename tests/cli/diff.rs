//! The diff of `fmt --check`. It needs `patch`.

use crate::support::{Folder, cubec, utf16};

#[test]
fn patch_does_what_fmt_would() {
    let spread = (0..9).map(|gap| "T?\n".repeat(gap) + ["t?\n", "\n\n\n", " \n"][gap % 3]);
    let files: [Vec<u8>; 9] = [
        b"\xEF\xBB\xBFt?\r\nN?\r\n".into(),
        b"\xEF\xBB\xBF\n\nT?\n".into(),
        b"# \xC1\xD6\xBB\xE7\xC0\xA7\nt? #\xC1\xD6\n".into(),
        "t? # ❤\u{fe0f}\u{200d}\nN?".into(),
        utf16("\u{feff}\r\nt? # 上\r\n\r\n\r\nN?\r\n"),
        b"t?\rn?\r\n\x1a".into(),
        "\u{3000}\n\nT?\n\n".into(),
        "\n\n".into(),
        spread.collect::<String>().repeat(3).into(),
    ];
    for bytes in files {
        let folder = Folder::with([("my x.cube", &bytes), ("tidy.cube", &bytes)]);
        let script = "cubec fmt tidy.cube; cubec fmt --check 'my x.cube' | patch -p0 --fuzz 0";
        assert_eq!(folder.shell(script).clean().lines().count(), 1, "{bytes:?}");
        assert_eq!(folder.read("my x.cube"), folder.read("tidy.cube"));
    }
}

#[test]
fn only_changed_lines_and_their_neighbours_are_shown() {
    let script = format!("\nt?\nn?\n{}\n\nE?", "B?\n".repeat(7));
    let hunks = "@@ -1,6 +1,5 @@\n-\n-t?\n-n?\n+T?\n+N?\n B?\n B?\n B?\n\
                 @@ -9,5 +8,4 @@\n B?\n B?\n \n-\n-E?\n\\ No newline at end of file\n+E?\n";
    assert_eq!(cubec("fmt --check", script).out, format!("--- <stdin>\n+++ <stdin>\n{hunks}"));
}

#[test]
fn people_are_shown_text() {
    cubec("fmt --check", "t? # \x1b[2J\n").says(1, "+T?  # <U+001B>[2J\n");
    cubec("fmt --check --color always", utf16("\u{feff}t? # 上\u{200b}\r\n"))
        .says(1, "\x1b[32m+T?  # 上<U+200B>\x1b[0m\n");
}
