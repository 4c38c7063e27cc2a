//! A script that a release accepted means the same today.
//!
//! `tests/released/N` holds scripts of format version N, each beside what that release printed. Never change them.

use std::fs;

use crate::support::{cubec, root};

#[test]
fn scripts_of_every_release_give_their_old_output() {
    let versions = fs::read_dir(root().join("tests/released")).unwrap();
    let files = versions.flat_map(|version| fs::read_dir(version.unwrap().path()).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let scripts: Vec<_> = paths.filter(|path| path.extension().unwrap() == "cube").collect();
    assert!(scripts.len() >= 8);
    for path in scripts {
        let script = fs::read(&path).unwrap();
        let output = fs::read_to_string(path.with_extension("out")).unwrap();
        let done = cubec("run", &script);
        assert_eq!((done.status, done.out), (0, output), "{}: {}", path.display(), done.err);
    }
}
