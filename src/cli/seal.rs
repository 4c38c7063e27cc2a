//! A checksum at the end of a page or an SVG, which tells whether somebody has edited the file since it was written.

use std::hash::Hasher;

use fnv::FnvHasher;

const OPENING: &str = "<!-- cubec ";

pub fn sealed(text: &str) -> String {
    format!("{text}{}\n", seal(text))
}

/// A file with no seal was written to standard output, or by a release that made none, so nothing is known against it.
pub fn is_broken(file: &str) -> bool {
    file.rfind(OPENING).is_some_and(|start| file[start..].trim_end() != seal(&file[..start]))
}

fn seal(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    // Git may change the line ends on Windows, which is no edit.
    text.split('\r').for_each(|part| hasher.write(part.as_bytes()));
    format!("{OPENING}{:016x} -->", hasher.finish())
}
