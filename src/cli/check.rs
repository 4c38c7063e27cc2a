//! `cubec check`.

use std::path::PathBuf;

use super::Status;
use super::contest::Protocol;
use super::input::Input;
use super::output::{self, Failure};
use super::progress::{Progress, Unit};
use super::reporter::{Format, ReportArgs, Reporter};
use crate::analysis::{self, Applied, Keep, Mended};
use crate::model::Contest;
use crate::source::{Position, visible};
use crate::wording::count;

const EXAMPLES: &str = "\
Examples:
  cubec check quiz.cube
  cubec check --fix scripts/
  cubec check --output-format json quiz.cube
  cubec check --strict dance --protocol kattis < 07.in";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Scripts, or folders of them; `-`, or none, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Apply the fixes that are certain, in place; standard input goes mended to standard output
    #[arg(long)]
    fix: bool,
    /// Accept exactly this contest's input format, and nothing more
    #[arg(long, value_name = "PROBLEM")]
    strict: Option<Contest>,
    /// Give the exit statuses of that tool's input validator
    #[arg(long)]
    pub protocol: Option<Protocol>,
    /// BAPCtools may pass this; the formats have no numeric constraints to write there
    #[arg(long = "constraints_file", hide = true)]
    constraints_file: Option<PathBuf>,
    #[command(flatten)]
    pub testlib: super::testlib::ValidatorArgs,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let inputs = Input::all(&args.files)?;
    let prints_script = args.fix && inputs.contains(&Input::Stdin);
    if prints_script && args.report.output_format == Format::Json {
        return Err(
            "the mended script and the JSON cannot share standard output: name a file".into()
        );
    }
    let strict = args.strict;
    let mut reporter = Reporter::new(args.report, prints_script);
    for input in &inputs {
        if !args.fix {
            reporter.check(input, strict, Keep::Nothing);
        } else if let Some(mended) = reporter.tolerate(fix(input, strict, args.report.limit())) {
            reporter.check_bytes(input, mended.as_slice(), strict, Keep::Nothing);
        }
    }
    Ok(reporter.finish())
}

/// Mends an input, lists up to `limit` of the changes, and gives the bytes as they now are.
fn fix(input: &Input, strict: Option<Contest>, limit: usize) -> Result<Vec<u8>, Failure> {
    let saved = input.read()?;
    let name = visible(&input.name());
    let (mut changes, mut total) = (String::new(), 0);
    let note = |Applied { code, position, title, deleted }: Applied<'_>| {
        let Position { line, column } = position;
        total += 1;
        // What is deleted is always quoted, since it is kept nowhere else.
        let quoted =
            deleted.map(|text| format!("; it was `{}`", visible(text))).unwrap_or_default();
        if total <= limit || deleted.is_some() {
            changes += &format!("{name}:{line}:{column}: fixed[{code}]: {title}{quoted}\n");
        }
    };
    let mut progress = Progress::new(&format!("mending {name}"), Unit::Bytes, None);
    let mended = analysis::fix(&saved, strict, note, move |bytes| progress.advance(bytes))
        .map_err(|error| Failure::because(format_args!("cannot mend {name}"), error))?;
    let (mended, said) = match mended {
        Mended::Nothing => (None, String::new()),
        Mended::Into(bytes) => {
            (Some(bytes), format!("{changes}Fixed {} in {name}.\n", count(total, "fault")))
        }
        Mended::NotEnough(fault) => {
            (None, format!("{name} is left as it is, since the fixes would still leave {fault}.\n"))
        }
    };
    let written = input.rewrite(&saved, mended.as_ref().unwrap_or(&saved));
    match written.and_then(|()| output::report(&said)) {
        Ok(()) | Err(Failure::ReaderGone) => Ok(mended.unwrap_or(saved)),
        Err(failure) => Err(failure),
    }
}
