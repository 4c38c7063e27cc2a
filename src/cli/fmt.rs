//! `cubec fmt`.

use std::path::PathBuf;

use super::Status;
use super::diff;
use super::input::Input;
use super::output::{self, Failure};
use super::progress::{Progress, Unit};
use super::reporter::{ReportArgs, Reporter};
use crate::analysis::Keep;
use crate::format;
use crate::source::visible;

const EXAMPLES: &str = "\
Examples:
  cubec fmt scripts/
  cubec fmt --check quiz.cube
  cubec fmt - < untidy.cube";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Scripts, or folders of them; `-`, or none, filters standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Change nothing: print a diff, and exit with 1 if there is one
    #[arg(long)]
    check: bool,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let mut reporter = Reporter::new(ReportArgs::HUMAN, true);
    let mut status = Status::Success;
    for input in Input::all(&args.files)? {
        let done = format_input(&input, args.check, &mut reporter, &mut status);
        reporter.tolerate(done);
    }
    Ok(reporter.finish().max(status))
}

fn format_input(
    input: &Input,
    only_check: bool,
    reporter: &mut Reporter,
    status: &mut Status,
) -> Result<(), Failure> {
    let saved = input.read()?;
    let name = input.name();
    let size = Some(saved.len() as u64);
    let mut progress = Progress::new(&format!("formatting {name}"), Unit::Bytes, size);
    let formatted = format::file(&saved, move |bytes| progress.advance(bytes))
        .map_err(|error| input.unreadable(error))?;
    if formatted.is_none() {
        reporter.check_bytes(input, saved.as_slice(), None, Keep::Nothing);
        let note = format!("{} has a syntax error, so it is left as it is.\n", visible(&name));
        reporter.tolerate(output::report(&note));
    }
    let new = formatted.as_ref().unwrap_or(&saved);
    if !only_check {
        return input.rewrite(&saved, new);
    }
    if *new == saved {
        return Ok(());
    }
    *status = Status::Fault;
    diff::print(&visible(&name), &saved, new)
}
