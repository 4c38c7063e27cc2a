//! `cubec draw`.

mod answers;
mod folder;
mod pictures;
mod pointing;
pub mod svg;
mod twins;

use crate::support::{Folder, cubec};
use svg::Picture;

const MAZE: &str = "board maze =\n  | S . . . G\n  | . . . . .\n  start S\n  require T != 6\n  goal cell == \"G\" and T == 1\n";

/// The picture of a script's last line.
#[track_caller]
fn draw(script: &str, flags: &str) -> Picture {
    Picture::read(&svg(script, flags))
}

#[track_caller]
fn svg(script: &str, flags: &str) -> String {
    cubec(&format!("draw --line {} {flags}", script.lines().count()), script).clean()
}

/// The name and text of each file under `out`, in order of name. A checksum at its end is left out.
fn files(folder: &Folder) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(folder.path("out")).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries
        .map(|entry| {
            let text = std::fs::read_to_string(entry.path()).unwrap_or_default();
            let text = text.split("<!-- cubec ").next().unwrap();
            (entry.file_name().into_string().unwrap(), text.to_owned())
        })
        .collect();
    files.sort();
    files
}

/// What `--out` writes, with the index first.
#[track_caller]
fn sheet(script: impl AsRef<[u8]>, flags: &str) -> Vec<(String, String)> {
    let folder = Folder::with([("quiz.cube", script)]);
    assert_eq!(folder.cubec(&format!("draw quiz.cube --out out {flags}")).clean(), "");
    files(&folder)
}
