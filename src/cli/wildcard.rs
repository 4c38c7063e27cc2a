//! Expands `*` and `?` in a path, which Windows shells leave to the program.

use std::fs;
use std::path::{Component, Path, PathBuf};

use wildmatch::WildMatch;

/// The paths that match, in order of name. A path with no wildcard is itself, whether it exists or not.
pub fn expand(pattern: &Path) -> Vec<PathBuf> {
    let (mut paths, mut is_plain) = (vec![PathBuf::new()], true);
    for component in pattern.components() {
        let name = component.as_os_str().to_string_lossy();
        // The `?` of a prefix such as `\\?\C:` is no wildcard.
        if matches!(component, Component::Normal(_)) && name.contains(['*', '?']) {
            is_plain = false;
            paths = paths.iter().flat_map(|folder| matching_entries(folder, &name)).collect();
        } else {
            paths.iter_mut().for_each(|path| path.push(component));
        }
    }
    if is_plain {
        return vec![pattern.to_owned()];
    }
    paths.retain(|path| path.exists());
    paths
}

/// As in a Unix shell, a name that starts with a dot matches only a pattern that does.
fn matching_entries(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    // Glob crates give brackets a meaning, but on Windows those are plain parts of a name.
    let wanted = WildMatch::new_case_insensitive(pattern);
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .map(|entry| entry.file_name())
        .filter(|name| pattern.starts_with('.') || !name.as_encoded_bytes().starts_with(b"."))
        .filter(|name| wanted.matches(&name.to_string_lossy()))
        .map(|name| folder.join(name))
        .collect();
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wildcards_match_as_windows_users_expect() {
        let root = tempfile::tempdir().unwrap();
        for name in ["b.cube", "A.CUBE", "._a.cube", "[1].cube", "가.cube", "b.cubes", "in/c.cube"]
        {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        let cases: [(&str, &[&str]); 8] = [
            ("*.cube", &["A.CUBE", "[1].cube", "b.cube", "가.cube"]),
            ("?.cube", &["A.CUBE", "b.cube", "가.cube"]),
            ("[1]*", &["[1].cube"]),
            (".*", &["._a.cube"]),
            ("*/c.cube", &["in/c.cube"]),
            ("i*n*/**.c*e", &["in/c.cube"]),
            ("*.in", &[]),
            ("missing.cube", &["missing.cube"]),
        ];
        for (pattern, names) in cases {
            let paths: Vec<PathBuf> = names.iter().map(|name| root.path().join(name)).collect();
            assert_eq!(expand(&root.path().join(pattern)), paths, "{pattern}");
        }
        assert_eq!(expand(Path::new("cargo.t*")), [Path::new("Cargo.toml")]);
    }
}
