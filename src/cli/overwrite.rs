//! The one rule for pages and pictures: a command replaces only an empty file, or one that it wrote itself.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::input;
use super::output::{self, Failure};

/// How much of a file is read to tell who wrote it.
const SAMPLE_SIZE: u64 = 1024;

/// A kind of file that a command writes.
pub struct Product {
    command: &'static str,
    /// Every release has begun the file with the first of these, and had the others soon after.
    marks: &'static [&'static str],
}

pub const TRACE: Product = Product {
    command: "cubec trace",
    marks: &["<!doctype html>\n", "content=\"default-src 'none'; ", "<title>cubec trace</title>"],
};
pub const GALLERY: Product = Product {
    command: "cubec draw",
    marks: &[
        "<!doctype html>\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"cubec draw\">",
    ],
};
pub const SHEET: Product = Product {
    command: "cubec sheet",
    marks: &[
        "<!doctype html>\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"cubec sheet\">",
    ],
};
pub const PICTURE: Product = Product {
    command: "cubec draw",
    marks: &[
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"",
        "role=\"img\" font-family=\"DejaVu Sans, Verdana, sans-serif\" text-anchor=\"middle\" \
         text-rendering=\"geometricPrecision\" stroke-linejoin=\"round\">\n<title>",
    ],
};

/// Where a page goes: a file that may be replaced, a device, or `-` for standard output.
pub struct Target<'a> {
    path: &'a Path,
    is_stream: bool,
}

impl<'a> Target<'a> {
    /// `advice` says how the command is typed, since the likely slip is to have left out a name.
    pub fn new(path: &'a Path, kind: &Product, advice: &str) -> Result<Self, Failure> {
        let is_stream =
            path == Path::new("-") || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
        let target = Self { path, is_stream };
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("cube")) {
            return Err(target.failure(format!("that is a script; {advice}")));
        }
        if !is_stream {
            check(path, kind).map_err(|obstacle| {
                target.failure(format!("{}; {advice}", output::plain_cause(&obstacle)))
            })?;
        }
        Ok(target)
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
        written.map_err(|cause| self.failure(output::plain_cause(&cause)))
    }

    pub fn failure(&self, cause: String) -> Failure {
        Failure::because(format_args!("cannot write {}", self.path.display()), cause)
    }
}

/// Fails unless the path is free, or leads to a file that may be replaced by one of this kind.
pub fn check(path: &Path, kind: &Product) -> io::Result<()> {
    let metadata = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() => {
            return Ok(());
        }
        Err(_) if path.is_symlink() => return Err(io::Error::other("a broken link is in the way")),
        metadata => metadata?,
    };
    let obstacle = if metadata.is_dir() {
        "a folder is in the way".to_owned()
    } else if !metadata.is_file() {
        "it is not an ordinary file".to_owned()
    } else if metadata.permissions().readonly() {
        "it is read-only".to_owned()
    } else if metadata.len() > 0 && !is_of_kind(path, kind)? {
        format!("`{}` did not write the file that is there", kind.command)
    } else {
        return Ok(());
    };
    Err(io::Error::other(obstacle))
}

fn is_of_kind(path: &Path, kind: &Product) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(SAMPLE_SIZE).read_to_end(&mut start)?;
    // Git may have changed the line ends.
    let start = String::from_utf8_lossy(&start).replace("\r\n", "\n");
    Ok(start.starts_with(kind.marks[0]) && kind.marks.iter().all(|mark| start.contains(mark)))
}
