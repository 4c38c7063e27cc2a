//! The files that a command is given: finding, reading and rewriting them.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::interrupt::DeferredSignals;
use super::output::{self, Failure};
use super::progress::{Progress, Unit};
use super::{folders, wildcard};
use crate::source::{FILE_LIMIT, ReadError, read_all};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Stdin,
    File {
        path: PathBuf,
        /// The folder whose walk found it, unless it was named.
        found_in: Option<PathBuf>,
    },
}

impl Input {
    /// For a page. That is handed to others, who need not see the folders above the script.
    pub fn title(&self) -> String {
        match self {
            Self::Stdin => String::new(),
            Self::File { path, .. } => {
                path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
            }
        }
    }

    pub fn new(path: &Path) -> Self {
        if path == Path::new("-") {
            Self::Stdin
        } else {
            Self::File { path: path.to_owned(), found_in: None }
        }
    }

    /// Standard input stands in for a missing argument, unless a person would be left waiting at it.
    pub fn or_stdin(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(pattern) = path else {
            if io::stdin().is_terminal() {
                return Err("name a file, or `-` to type a script here".into());
            }
            return Ok(Self::Stdin);
        };
        match &expand(pattern)?[..] {
            [path] => Ok(Self::new(path)),
            all => {
                Err(format!("{} matches {} files: name one", pattern.display(), all.len()).into())
            }
        }
    }

    /// Each folder becomes the `.cube` files under it, in order of name.
    pub fn all(paths: &[PathBuf]) -> Result<Vec<Self>, Failure> {
        if paths.is_empty() {
            return Ok(vec![Self::or_stdin(None)?]);
        }
        let mut inputs = Vec::new();
        for pattern in paths {
            for path in expand(pattern)? {
                match Self::new(&path) {
                    Self::File { path, .. } if path.is_dir() => {
                        inputs.extend(scripts_under(&path)?)
                    }
                    input => inputs.push(input),
                }
            }
        }
        Ok(inputs)
    }

    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File { path, .. } => path.display().to_string(),
        }
    }

    /// Refuses at once a file that is known to be over the limit.
    pub fn open(&self) -> Result<Box<dyn Read>, Failure> {
        match self.open_any_size()? {
            (_, Some(size)) if size > FILE_LIMIT => Err(self.unreadable(ReadError::FileTooLarge)),
            (bytes, _) => Ok(bytes),
        }
    }

    /// The bytes, and their number if that is known.
    pub fn open_any_size(&self) -> Result<(Box<dyn Read>, Option<u64>), Failure> {
        let (input, size): (Box<dyn Read>, _) = match self {
            // A progress bar would get in the way of someone who is typing.
            Self::Stdin if io::stdin().is_terminal() => {
                return Ok((Box::new(io::stdin().lock()), None));
            }
            Self::Stdin => (Box::new(io::stdin().lock()), stdin_size()),
            Self::File { path, .. } => {
                let file = File::open(path).map_err(|error| self.unreadable(error))?;
                let size = size_of_file(&file);
                (Box::new(file), size)
            }
        };
        let progress = Progress::new(&format!("reading {}", self.name()), Unit::Bytes, size);
        Ok((Box::new(progress.watch(input)), size))
    }

    pub fn read(&self) -> Result<Vec<u8>, Failure> {
        read_all(self.open()?).map_err(|error| self.unreadable(error))
    }

    /// Replaces a file that still holds `old`, all at once or not at all. Standard input goes on to standard output.
    pub fn rewrite(&self, old: &[u8], new: &[u8]) -> Result<(), Failure> {
        match self {
            // An editor that filters its buffer must get its text back, even if nothing has changed.
            Self::Stdin => output::print(new),
            Self::File { .. } if new == old => Ok(()),
            Self::File { path, found_in } => replace_if_safe(path, found_in.as_deref(), old, new)
                .map_err(|error| {
                    Failure::because(format_args!("cannot rewrite {}", self.name()), error)
                }),
        }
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

/// On Windows, does the work of a Unix shell.
fn expand(pattern: &Path) -> Result<Vec<PathBuf>, Failure> {
    let paths = if cfg!(windows) { wildcard::expand(pattern) } else { vec![pattern.to_owned()] };
    if paths.is_empty() {
        return Err(format!("no file matches {}", pattern.display()).into());
    }
    Ok(paths)
}

fn scripts_under(folder: &Path) -> Result<impl Iterator<Item = Input>, Failure> {
    let paths =
        folders::scripts_under(folder).map_err(|error| Input::new(folder).unreadable(error))?;
    if paths.is_empty() {
        return Err(Failure::Message(format!(
            "there is no .cube file in the folder {}, leaving aside what is hidden or ignored by git",
            folder.display()
        )));
    }
    let found = |path| Input::File { path, found_in: Some(folder.to_owned()) };
    Ok(paths.into_iter().map(found))
}

fn replace_if_safe(file: &Path, found_in: Option<&Path>, old: &[u8], new: &[u8]) -> io::Result<()> {
    let obstacle = if let Err(error) = read_all(new) {
        &format!("afterwards, {error}")
    } else if !file.is_file() {
        "it is not an ordinary file"
    } else if let Some(folder) = found_in
        && !file.canonicalize()?.starts_with(folder.canonicalize()?)
    {
        "it links to a file outside the folder; name it to have it rewritten"
    } else if fs::read(file)? != old {
        "another program has just changed it"
    } else {
        return write_atomically(file, new);
    };
    Err(io::Error::other(obstacle))
}

/// Writes through a symbolic link, and keeps the permissions and owner of a file that is there.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let target =
        if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    // Made first, so that it is dropped after the temporary file is gone.
    let signals = DeferredSignals::new()?;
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
    if signals.is_interrupted() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    temporary.persist(target)?;
    Ok(())
}
