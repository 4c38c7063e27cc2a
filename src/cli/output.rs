//! Standard output and standard error, and what it means when they fail.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstyle::AnsiColor;

use super::progress;
use crate::source::visible;

#[derive(Debug)]
pub enum Failure {
    /// As after `| head`.
    ReaderGone,
    Message(String),
}

impl<T: Into<String>> From<T> for Failure {
    fn from(message: T) -> Self {
        Self::Message(message.into())
    }
}

impl Failure {
    pub fn writing(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ReaderGone,
            _ => Self::because("cannot write the output", error),
        }
    }

    pub fn unwritable(path: &Path, cause: impl ToString) -> Self {
        Self::because(format_args!("cannot write {}", path.display()), cause)
    }

    pub fn because(what: impl std::fmt::Display, cause: impl ToString) -> Self {
        Self::Message(format!("{what}: {}", plain_cause(&cause)))
    }
}

/// An error without the system's number for it.
pub fn plain_cause(cause: &impl ToString) -> String {
    cause.to_string().split(" (os error").next().unwrap_or_default().to_owned()
}

/// Writes a file that another tool has asked for.
pub fn write_file(path: &Path, text: &str) -> Result<(), Failure> {
    std::fs::write(path, text).map_err(|error| Failure::unwritable(path, error))
}

/// Whether standard output is a terminal, or is to be coloured like one.
pub fn is_for_people() -> bool {
    io::stdout().is_terminal()
        || anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// Writes bytes to standard output as they are.
pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(Failure::writing)
}

/// Writes to standard output, with colour only where it is wanted.
pub fn print_styled(text: &str) -> Result<(), Failure> {
    write_styled(io::stdout().lock(), text)
}

/// Writes to standard error, with colour only where it is wanted.
pub fn report(text: &str) -> Result<(), Failure> {
    progress::around(|| write_styled(io::stderr().lock(), text))
}

/// Says why the command could not do its job. If even that fails, the exit status still tells.
pub fn complain(message: &str) {
    let loud = AnsiColor::Red.on_default().bold();
    let _ = report(&format!("{loud}error{loud:#}: {}\n", visible(message)));
}

fn write_styled<S: anstream::stream::RawStream + anstream::stream::AsLockedWrite>(
    stream: S,
    text: &str,
) -> Result<(), Failure> {
    let mut stream = anstream::AutoStream::auto(stream);
    // Left to itself, the stream would make a system call for each run of text between two colours.
    let is_plain = stream.current_choice() == anstream::ColorChoice::Never;
    let text = if is_plain { &anstream::adapter::strip_str(text).to_string() } else { text };
    stream.write_all(text.as_bytes()).and_then(|()| stream.flush()).map_err(Failure::writing)
}
