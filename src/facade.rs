//! The public API. It is kept for good, so it shows no inner type.

use std::fmt;
use std::ops::Range;

use crate::analysis::{self, Analysis, Keep, Options};
use crate::diagnostic::{self, Code, Findings, Severity};
use crate::source::{Position, ReadError, Reader, Source};

/// Finds every fault in a script, in the order of the text, as `cubec check` does.
///
/// The script is text or a file's bytes, in any encoding that the language allows.
///
/// # Errors
///
/// Fails if the script is longer than 1 GiB, or has a line longer than 1 MiB.
pub fn check(script: impl AsRef<[u8]>) -> Result<Vec<Diagnostic>, LimitError> {
    analyse(script.as_ref(), Keep::Nothing).map(|(_, diagnostics)| diagnostics)
}

/// Checks a script and, if it has no error, runs it, as `cubec run` does.
///
/// # Errors
///
/// Fails as [`check`] does. A fault in the script is no failure: see [`Run::diagnostics`].
pub fn run(script: impl AsRef<[u8]>) -> Result<Run, LimitError> {
    let (analysis, mut diagnostics) = analyse(script.as_ref(), Keep::Output)?;
    let mut output = String::new();
    if let Some(program) = analysis.program {
        let mut findings = Findings::new(usize::MAX);
        output = program.output(&mut findings);
        let failed = findings.take(&program.source).into_iter();
        diagnostics.extend(failed.map(|failed| Diagnostic::new(&program.source, failed)));
    }
    Ok(Run { output, diagnostics })
}

fn analyse(script: &[u8], keep: Keep) -> Result<(Analysis, Vec<Diagnostic>), LimitError> {
    let mut diagnostics = Vec::new();
    let mut collect = |source: &Source, found| diagnostics.push(Diagnostic::new(source, found));
    let analysis = Reader::new(script)
        .and_then(|reader| analysis::check("", reader, Options::keeping(keep), &mut collect));
    Ok((analysis.map_err(LimitError)?, diagnostics))
}

/// What running a script gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    output: String,
    diagnostics: Vec<Diagnostic>,
}

impl Run {
    /// The answers, one a line. Empty if checking found an error.
    pub fn output(&self) -> &str {
        &self.output
    }

    /// The faults that checking found, then the expectations that failed.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether there was no error and every expectation held.
    pub fn succeeded(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// An error or a warning. It displays as `LINE:COLUMN: error[CODE]: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    code: Code,
    message: String,
    position: Position,
    range: Range<usize>,
}

impl Diagnostic {
    fn new(source: &Source, found: diagnostic::Diagnostic) -> Self {
        let span = found.primary.span;
        Self {
            code: found.code,
            message: found.message,
            position: source.position(span.start()),
            range: span.range(),
        }
    }

    /// The stable code, such as `E105`.
    pub fn code(&self) -> &'static str {
        self.code.id()
    }

    /// False for a warning.
    pub fn is_error(&self) -> bool {
        self.code.severity() == Severity::Error
    }

    /// What is wrong, in one line. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.position.line
    }

    /// The column, counted from 1 in characters.
    pub fn column(&self) -> usize {
        self.position.column
    }

    /// The bytes at fault, in the script as decoded to UTF-8 without a byte-order mark.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}:{}: {}[{}]: {}",
            self.line(),
            self.column(),
            self.code.severity().name(),
            self.code,
            self.message
        )
    }
}

/// A script is past the limit for a file or for a line.
#[derive(Debug, thiserror::Error)]
#[error("cannot read the script: {0}")]
pub struct LimitError(ReadError);
