//! The one rule for pages and pictures: a command replaces only an empty file, or one that it wrote itself and
//! nobody has edited.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::output::{self, Failure};
use super::{export, input, png, seal};
use crate::draw::SVG_SETTINGS;

/// How much of a file is read to tell who wrote it.
const SAMPLE_SIZE: u64 = 1024;

/// A kind of file that a command writes.
#[derive(Clone, Copy)]
pub enum Product {
    /// With the command, which the page names as its generator.
    Page(&'static str),
    /// As SVG or PNG, with the command that wants to write one.
    Picture(&'static str),
    /// The rows of an export.
    Metadata,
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
            fs::write(self.path, page)
        } else {
            input::write_atomically(self.path, seal::sealed(page).as_bytes())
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
    let mut message = match extensions.first() {
        Some(own) => format!("this writes {}, so name it `.{own}`", own.to_uppercase()),
        None => "this writes a folder, so leave out the extension".to_owned(),
    };
    message += match &*given {
        "png" | "svg" => {
            "; for one picture, use `cubec draw --line N`, which writes it to standard output"
        }
        _ => {
            "; for a PDF, open a page that cubec has written in a browser, print it, and choose Save as PDF"
        }
    };
    Err(Failure::unwritable(path, message))
}

/// Refuses a path that cannot become a folder of files.
pub fn check_folder(folder: &Path) -> Result<(), Failure> {
    match folder.symlink_metadata() {
        Ok(_) if folder.is_dir() => Ok(()),
        Ok(_) => Err(Failure::unwritable(folder, "it is not a folder")),
        Err(_) => check_extension(folder, &[]),
    }
}

impl Product {
    /// For a file in a folder that the user named. Nobody named the file, so a link there is not followed.
    pub fn check_in_folder(self, path: &Path) -> Result<(), Failure> {
        let link = || Err(io::Error::other("a symbolic link is in the way"));
        if path.is_symlink() { link() } else { self.may_replace(path) }.map_err(|obstacle| {
            let obstacle = output::plain_cause(&obstacle);
            Failure::unwritable(path, format!("{obstacle}; move it, or choose another folder"))
        })
    }

    /// Fails unless the path is free, or leads to a file that may be replaced by one of this kind.
    fn may_replace(self, path: &Path) -> io::Result<()> {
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
            let command = match self {
                Self::Page(command) | Self::Picture(command) => command,
                Self::Metadata => "cubec export",
            };
            format!("`{command}` did not write the file that is there")
        } else if self.is_edited(path)? {
            "it has been edited since cubec wrote it".to_owned()
        } else {
            return Ok(());
        };
        Err(io::Error::other(obstacle))
    }

    fn is_edited(self, path: &Path) -> io::Result<bool> {
        match self {
            Self::Page(_) | Self::Picture(_) => {
                Ok(seal::is_broken(&String::from_utf8_lossy(&fs::read(path)?)))
            }
            Self::Metadata => Ok(false),
        }
    }

    fn is_in(self, path: &Path) -> io::Result<bool> {
        let mut bytes = Vec::new();
        File::open(path)?.take(SAMPLE_SIZE).read_to_end(&mut bytes)?;
        let start = String::from_utf8_lossy(&bytes);
        let has = |opening: &str, mark: &str| start.starts_with(opening) && start.contains(mark);
        Ok(match self {
            Self::Page(command) => {
                has("<!doctype html>", &format!(r#"<meta name="generator" content="{command}">"#))
            }
            Self::Picture(_) => {
                let opening = r#"<svg xmlns="http://www.w3.org/2000/svg" width=""#;
                let settings = format!("{SVG_SETTINGS}>");
                settings.split_inclusive("\" ").all(|setting| has(opening, setting))
                    || png::is_ours(&bytes)
            }
            Self::Metadata => export::is_metadata(path)?,
        })
    }
}
