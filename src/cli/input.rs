//! The files that a command is given: finding, reading and rewriting them.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::output::Failure;
use super::progress::{Progress, Unit};
use crate::source::{FILE_LIMIT, ReadError, read_all};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Stdin,
    File(PathBuf),
}

impl Input {
    pub fn new(path: &Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path.to_owned()) }
    }

    /// Standard input stands in for a missing argument, unless a person would be left waiting at it.
    pub fn or_stdin(path: Option<&Path>) -> Result<Self, Failure> {
        match path {
            Some(path) => Ok(Self::new(path)),
            None if io::stdin().is_terminal() => {
                Err(Failure::Message("name a file, or `-` to type a script here".into()))
            }
            None => Ok(Self::Stdin),
        }
    }

    /// Each folder becomes the `.cube` files under it, in order of name.
    pub fn all(paths: &[PathBuf]) -> Result<Vec<Self>, Failure> {
        if paths.is_empty() {
            return Ok(vec![Self::or_stdin(None)?]);
        }
        let mut inputs = Vec::new();
        for path in paths {
            match Self::new(path) {
                Self::File(folder) if folder.is_dir() => inputs.extend(scripts_under(&folder)?),
                input => inputs.push(input),
            }
        }
        Ok(inputs)
    }

    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    /// The bytes, and their number if that is known.
    pub fn open(&self) -> Result<(Box<dyn Read>, Option<u64>), Failure> {
        match self.open_any_size()? {
            (_, Some(size)) if size > FILE_LIMIT => Err(self.unreadable(ReadError::FileTooLarge)),
            opened => Ok(opened),
        }
    }

    pub fn open_any_size(&self) -> Result<(Box<dyn Read>, Option<u64>), Failure> {
        let (input, size): (Box<dyn Read>, _) = match self {
            // Typing is no work to show progress of.
            Self::Stdin if io::stdin().is_terminal() => {
                return Ok((Box::new(io::stdin().lock()), None));
            }
            Self::Stdin => (Box::new(io::stdin().lock()), stdin_size()),
            Self::File(path) => {
                let file = File::open(path).map_err(|error| self.unreadable(error))?;
                let size = size_of_file(&file);
                (Box::new(file), size)
            }
        };
        let progress = Progress::new(&format!("reading {}", self.name()), Unit::Bytes, size);
        Ok((Box::new(progress.watch(input)), size))
    }

    pub fn read(&self) -> Result<Vec<u8>, Failure> {
        read_all(self.open()?.0).map_err(|error| self.unreadable(error))
    }

    pub fn unreadable(&self, cause: impl ToString) -> Failure {
        Failure::because(format_args!("cannot read {}", self.name()), cause)
    }
}

fn size_of_file(file: &File) -> Option<u64> {
    file.metadata().ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len())
}

#[cfg(unix)]
fn stdin_size() -> Option<u64> {
    use std::os::fd::AsFd;
    size_of_file(&io::stdin().as_fd().try_clone_to_owned().ok()?.into())
}

#[cfg(not(unix))]
fn stdin_size() -> Option<u64> {
    None
}

fn scripts_under(folder: &Path) -> Result<Vec<Input>, Failure> {
    let mut scripts = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry.map_err(|error| Input::new(folder).unreadable(error))?.into_path();
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("cube"))
            && path.is_file()
        {
            scripts.push(Input::File(path));
        }
    }
    if scripts.is_empty() {
        return Err(Failure::Message(format!(
            "there is no .cube file in the folder {}",
            folder.display()
        )));
    }
    Ok(scripts)
}

/// Replaces a file that still holds `old`, all at once or not at all.
pub fn rewrite(path: &Path, old: &[u8], new: &[u8]) -> Result<(), Failure> {
    let failure = |cause: &dyn ToString| {
        Failure::because(format_args!("cannot rewrite {}", path.display()), cause.to_string())
    };
    read_all(new).map_err(|error| failure(&format!("afterwards, {error}")))?;
    if !path.is_file() {
        return Err(failure(&"it is not an ordinary file"));
    }
    if fs::read(path).map_err(|error| failure(&error))? != old {
        return Err(failure(&"another program has just changed it"));
    }
    write_atomically(path, new).map_err(|error| failure(&error))
}

/// Writes through a symbolic link, and keeps the permissions and owner of a file that is there.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let target =
        if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let create = |path: &Path| File::create_new(path);
    let mut temporary = tempfile::Builder::new()
        .prefix(".cubec")
        .make_in(target.parent().unwrap_or(&target), create)?;
    if let Some(metadata) = existing {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away; for anyone else the group is what can be kept.
            let _ = fchown(temporary.as_file(), Some(metadata.uid()), Some(metadata.gid()))
                .or_else(|_| fchown(temporary.as_file(), None, Some(metadata.gid())));
        }
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(target)?;
    Ok(())
}
