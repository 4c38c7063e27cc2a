//! Diagnostics and answers as text, for people and for programs.

mod excerpt;
pub mod explain;
mod human;
mod json;
mod record;
mod stream;

pub use human::{Quoted, draw};
pub use json::{Envelope, OptionRecord};
pub(crate) use record::records;
pub use stream::Stream;

use crate::diagnostic::{Code, Diagnostic, Tally};
use crate::eval::Expectations;
use crate::source::{Position, Source, visible};
use crate::wording::{count, list};

/// The full report, in colour.
pub fn human(source: &Source, diagnostic: &Diagnostic) -> String {
    let severity = diagnostic.code.severity();
    let heading = format!("{}[{}]", severity.name(), diagnostic.code);
    let quoted = Quoted { source, primary: &diagnostic.primary, related: &diagnostic.related };
    let help = diagnostic.help.as_ref().or(diagnostic.fixes.first().map(|fix| &fix.title));
    draw(&heading, severity, &diagnostic.message, &[quoted], help.map(String::as_str))
}

pub fn short(source: &Source, diagnostic: &Diagnostic) -> String {
    let Position { line, column } = source.position(diagnostic.primary.span.start());
    let (name, code) = (visible(&source.name), diagnostic.code);
    format!("{name}:{line}:{column}: {}[{code}]: {}\n", code.severity().name(), diagnostic.message)
}

/// What stands above a file's answers when there are several.
pub fn heading(name: &str, is_first: bool) -> String {
    let bold = anstyle::Style::new().bold();
    format!("{}{bold}{}:{bold:#}\n", if is_first { "" } else { "\n" }, visible(name))
}

pub fn expectations(Expectations { checked, held }: Expectations) -> String {
    format!("{held} of {} held.\n", count(checked, "expectation"))
}

/// The line that ends the reports for people.
pub fn summary(tally: Tally, fixable: usize, first_code: Code) -> String {
    let counts = [(tally.errors, "error"), (tally.warnings, "warning")];
    let counts = counts.iter().filter(|(number, _)| *number > 0);
    let counts = list(counts.map(|&(number, noun)| count(number, noun)), "and");
    let fixable = match fixable {
        0 => String::new(),
        some => format!(" `cubec check --fix` mends {some} of those shown."),
    };
    format!("Found {counts}.{fixable} For more about a code, try `cubec explain {first_code}`.\n")
}

/// A GitHub Actions workflow command.
pub fn github(source: &Source, diagnostic: &Diagnostic) -> String {
    let data =
        |text: &str| visible(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"));
    // GitHub finds a file only by its path as git spells it: no `./`, and no backslash.
    let parts = std::path::Path::new(&source.name).components();
    let path: std::path::PathBuf = parts.filter(|part| part.as_os_str() != ".").collect();
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let file = data(&path).replace(':', "%3A").replace(',', "%2C");
    let span = diagnostic.primary.span;
    let Position { line, column } = source.position(span.start());
    let end = source.position(span.end()).column;
    let message = match &diagnostic.help {
        Some(help) => data(&format!("{}\nhelp: {help}", diagnostic.message)),
        None => data(&diagnostic.message),
    };
    let severity = diagnostic.code.severity().name();
    let code = diagnostic.code;
    format!(
        "::{severity} file={file},line={line},endLine={line},col={column},endColumn={end},title={code}::{message}\n"
    )
}
