//! A script that a release accepted means the same today, or is one offer for each report away from it.
//!
//! `tests/released/N` holds scripts of format version N, each beside what that release printed. Never change them.

use std::fs;

use crate::support::{cubec, error_codes, offers, root};

/// Those that can be read in two ways. Any other runs as it stands.
const DOUBTFUL: [&str; 5] =
    ["2/dice", "2/loose-grids", "3/doubtful-claims", "3/doubtful-grids", "3/doubtful-labels"];

/// Takes the last offer of each report, as the changelog says to.
fn upgraded(mut script: String) -> String {
    for _ in 0..20 {
        if error_codes(&script).is_empty() {
            break;
        }
        script = offers(&script).pop().unwrap();
    }
    script
}

#[test]
fn scripts_of_every_release_give_their_old_output() {
    let versions = fs::read_dir(root().join("tests/released")).unwrap();
    let files = versions.flat_map(|version| fs::read_dir(version.unwrap().path()).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let scripts: Vec<_> = paths.filter(|path| path.extension().unwrap() == "cube").collect();
    assert!(scripts.len() >= 30);
    for path in scripts {
        let mut script = fs::read(&path).unwrap();
        if DOUBTFUL.iter().any(|name| path.with_extension("").ends_with(name)) {
            assert_eq!(cubec("run", &script).says(1, "error[").out, "");
            script = upgraded(String::from_utf8(script).unwrap()).into();
        }
        let output = fs::read_to_string(path.with_extension("out")).unwrap();
        let done = cubec("run", &script);
        assert_eq!((done.status, done.out), (0, output), "{}: {}", path.display(), done.err);
    }
}
