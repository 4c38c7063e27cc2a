//! Finds the scripts in a folder.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

/// In order of name. Other programs write `.cube` files too, so what is hidden or ignored by git is left out.
pub fn scripts_under(folder: &Path) -> Result<Vec<PathBuf>, ignore::Error> {
    let walk = WalkBuilder::new(folder)
        // Git does not read `.ignore` files.
        .ignore(false)
        // The walker's own test gives way to a rule such as `!*.cube`.
        .filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .sort_by_file_name(Ord::cmp)
        .build();
    let mut scripts = Vec::new();
    for entry in walk {
        match entry {
            Ok(entry) if is_script(entry.path()) => scripts.push(entry.into_path()),
            Err(error) if error.is_io() => return Err(error),
            // Git too passes over a rule that it cannot parse.
            _ => {}
        }
    }
    Ok(scripts)
}

fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("cube"))
        && path.is_file()
}
