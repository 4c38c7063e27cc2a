//! The one rule for pages and pictures: a command replaces only an empty file, or one that it wrote itself.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::input;
use super::output::{self, Failure};
use crate::draw::SVG_SETTINGS;

/// How much of a file is read to tell who wrote it.
const SAMPLE_SIZE: u64 = 1024;

/// A kind of file that a command writes.
#[derive(Clone, Copy)]
pub enum Product {
    /// With the command, which the page names as its generator.
    Page(&'static str),
    Picture,
}

/// Where a page goes: a file that may be replaced, a device, or `-` for standard output.
pub struct Target<'a> {
    path: &'a Path,
    is_stream: bool,
}

impl<'a> Target<'a> {
    /// `advice` says how the command is typed, since the likely slip is to have left out a name.
    pub fn new(path: &'a Path, product: Product, advice: &str) -> Result<Self, Failure> {
        let refusal = |obstacle: &str| Failure::unwritable(path, format!("{obstacle}; {advice}"));
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("cube")) {
            return Err(refusal("that is a script"));
        }
        let is_stream =
            path == Path::new("-") || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
        if !is_stream {
            product
                .may_replace(path)
                .map_err(|obstacle| refusal(&output::plain_cause(&obstacle)))?;
            check_extension(path, &["html", "htm"])?;
        }
        Ok(Self { path, is_stream })
    }

    pub fn write(&self, page: &str) -> Result<(), Failure> {
        if self.path == Path::new("-") {
            return output::print(page.as_bytes());
        }
        // A device or a pipe cannot be replaced.
        let written = if self.is_stream {
            std::fs::write(self.path, page)
        } else {
            input::write_atomically(self.path, page.as_bytes())
        };
        written.map_err(|cause| Failure::unwritable(self.path, cause))
    }
}

/// Refuses a name that promises another format than the one written, which has the first of `extensions`.
pub fn check_extension(path: &Path, extensions: &[&str]) -> Result<(), Failure> {
    let Some(given) = path.extension().map(|given| given.to_string_lossy().to_lowercase()) else {
        return Ok(());
    };
    // The end of `week3.1` names no format.
    if extensions.contains(&&*given) || !given.contains(char::is_alphabetic) {
        return Ok(());
    }
    let written = match extensions.first() {
        Some(own) => format!("this writes {}, so name it `.{own}`", own.to_uppercase()),
        None => "this writes a folder, so leave out the extension".to_owned(),
    };
    let pdf = "for a PDF, open the page in a browser, print it, and choose Save as PDF";
    Err(Failure::unwritable(path, format!("{written}; {pdf}")))
}

impl Product {
    /// Fails unless the path is free, or leads to a file that may be replaced by one of this kind.
    pub fn may_replace(self, path: &Path) -> io::Result<()> {
        let metadata = match path.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() => {
                return Ok(());
            }
            Err(_) if path.is_symlink() => {
                return Err(io::Error::other("a broken link is in the way"));
            }
            metadata => metadata?,
        };
        let obstacle = if metadata.is_dir() {
            "a folder is in the way".to_owned()
        } else if !metadata.is_file() {
            "it is not an ordinary file".to_owned()
        } else if metadata.permissions().readonly() {
            "it is read-only".to_owned()
        } else if metadata.len() > 0 && !self.is_in(path)? {
            let command = if let Self::Page(command) = self { command } else { "cubec draw" };
            format!("`{command}` did not write the file that is there")
        } else {
            return Ok(());
        };
        Err(io::Error::other(obstacle))
    }

    fn is_in(self, path: &Path) -> io::Result<bool> {
        let mut start = Vec::new();
        File::open(path)?.take(SAMPLE_SIZE).read_to_end(&mut start)?;
        let start = String::from_utf8_lossy(&start);
        let (opening, mark) = match self {
            Self::Page(command) => {
                ("<!doctype html>", format!(r#"<meta name="generator" content="{command}">"#))
            }
            Self::Picture => {
                (r#"<svg xmlns="http://www.w3.org/2000/svg" width=""#, format!("{SVG_SETTINGS}>"))
            }
        };
        Ok(start.starts_with(opening) && start.contains(&mark))
    }
}
