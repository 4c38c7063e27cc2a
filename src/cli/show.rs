//! What `trace`, `draw` and `export` share: each checks one script, and runs it to show something.

use std::path::Path;

use super::input::Input;
use super::output::Failure;
use super::reporter::{ReportArgs, Reporter};
use super::{Status, progress};
use crate::analysis::{Keep, Program};
use crate::diagnostic::Findings;
use crate::draw::NoPicture;
use crate::eval::Runner;

/// Unless the script has an error, `show` gets it with its title. The faults that it finds in running are reported.
///
/// If only one statement is shown, the check makes no search, and `show` must see that it [passes](Program::passes_search).
pub fn script(
    file: Option<&Path>,
    is_whole: bool,
    show: impl FnOnce(&Program, &str, Runner, &mut Findings) -> Result<(), Failure>,
) -> Result<Status, Failure> {
    let input = Input::or_stdin(file)?;
    let mut reporter = Reporter::new(ReportArgs::HUMAN, true);
    reporter.searches = is_whole;
    let Some(program) = reporter.program(&input, Keep::Statements) else {
        return Ok(reporter.finish());
    };
    let mut findings = Findings::new(reporter.wanted());
    let shown = show(&program, &input.title(), progress::runner(&program), &mut findings);
    reporter.show_all(&program.source, &mut findings);
    reporter.tally += findings.tally;
    Ok(reporter.finish().after(shown))
}

/// Fails with the reason, unless a fault's own report says it better.
pub fn no_picture(
    reason: NoPicture,
    program: &Program,
    findings: &Findings,
) -> Result<(), Failure> {
    if matches!(reason, NoPicture::NoAnswer { .. }) && findings.tally.errors > 0 {
        return Ok(());
    }
    Err(format!("{}: {reason}", program.source.name).into())
}
