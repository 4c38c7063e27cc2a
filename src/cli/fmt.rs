//! `cubec fmt`.

use std::path::PathBuf;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use similar::{ChangeTag, TextDiff};

use super::Status;
use super::input::{self, Input};
use super::output::{self, Failure};
use super::progress::{Progress, Unit};
use super::reporter::{ReportArgs, Reporter};
use crate::analysis::{Keep, Options};
use crate::format;
use crate::source::{Encoding, visible};

const EXAMPLES: &str = "\
Examples:
  cubec fmt scripts/
  cubec fmt --check quiz.cube
  cubec fmt - < untidy.cube";

/// After this long, the diff settles for being right rather than shortest.
const DIFF_PATIENCE: Duration = Duration::from_secs(1);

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
    let mut progress = Progress::new(
        &format!("formatting {}", input.name()),
        Unit::Bytes,
        Some(saved.len() as u64),
    );
    let formatted = format::file(&saved, move |bytes| progress.advance(bytes))
        .map_err(|error| input.unreadable(error))?;
    if formatted.is_none() {
        reporter.check_bytes(input, saved.as_slice(), Options::keeping(Keep::Nothing));
        reporter.tolerate(output::report(&format!(
            "{} has a syntax error, so it is left as it is.\n",
            visible(&input.name())
        )));
    }
    let new = formatted.as_ref().unwrap_or(&saved);
    match input {
        // An editor that filters its buffer must get its text back, even with an error in it.
        Input::Stdin if !only_check => output::print(new),
        _ if *new == saved => Ok(()),
        Input::File(path) if !only_check => input::rewrite(path, &saved, new),
        _ => {
            *status = Status::Fault;
            print_diff(&visible(&input.name()), &Encoding::decode(&saved), &Encoding::decode(new))
        }
    }
}

fn print_diff(name: &str, old: &str, new: &str) -> Result<(), Failure> {
    let mut out = format!("--- {name}\n+++ {name}\n");
    let diff = TextDiff::configure().timeout(DIFF_PATIENCE).diff_lines(old, new);
    for hunk in diff.unified_diff().iter_hunks() {
        out += &format!("{}\n", hunk.header());
        for change in hunk.iter_changes() {
            let style = match change.tag() {
                ChangeTag::Delete => AnsiColor::Red.on_default(),
                ChangeTag::Insert => AnsiColor::Green.on_default(),
                ChangeTag::Equal => Style::new(),
            };
            let ending = match change.value() {
                line if line.ends_with("\r\n") => "\r\n",
                _ if change.missing_newline() => "\n\\ No newline at end of file\n",
                _ => "\n",
            };
            let text = visible(change.value().trim_end_matches(['\r', '\n']));
            out += &format!("{style}{}{text}{style:#}{ending}", change.tag());
            if out.len() > crate::source::PIECE_SIZE {
                output::print_styled(&std::mem::take(&mut out))?;
            }
        }
    }
    output::print_styled(&out)
}
