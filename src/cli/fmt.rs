//! `cubec fmt`.

use std::path::PathBuf;

use anstyle::{AnsiColor, Style};

use super::Status;
use super::diff;
use super::input::{self, Input};
use super::output::{self, Failure};
use super::progress::{Progress, Unit};
use super::reporter::{ReportArgs, Reporter};
use crate::analysis::Keep;
use crate::format;
use crate::source::{Encoding, PIECE_SIZE, visible};

const EXAMPLES: &str = "\
Examples:
  cubec fmt scripts/
  cubec fmt --check quiz.cube
  cubec fmt - < untidy.cube";

const NO_LINE_END: &str = "\n\\ No newline at end of file\n";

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
    match input {
        // An editor that filters its buffer must get its text back, even with an error in it.
        Input::Stdin if !only_check => output::print(new),
        _ if *new == saved => Ok(()),
        Input::File(path) if !only_check => input::rewrite(path, &saved, new),
        _ => {
            *status = Status::Fault;
            print_diff(&visible(&name), &saved, new)
        }
    }
}

fn print_diff(name: &str, old: &[u8], new: &[u8]) -> Result<(), Failure> {
    // Without a tab after it, `patch` ends a name at its first space.
    let end = if name.contains(' ') { "\t" } else { "" };
    output::print(format!("--- {name}{end}\n+++ {name}{end}\n").as_bytes())?;
    // A pipe may well end in a terminal or a log, which an escape character could steer.
    let has_escape = || old.contains(&0x1B) && Encoding::decode(old).contains('\x1b');
    if output::is_for_people() || has_escape() {
        print_readable(&Encoding::decode(old), &Encoding::decode(new))
    } else {
        print_patch(old, new)
    }
}

/// The bytes as saved, in lines as `patch` counts them.
fn print_patch(old: &[u8], new: &[u8]) -> Result<(), Failure> {
    let lines = |bytes| <[u8]>::split_inclusive(bytes, |&byte| byte == b'\n');
    let mut out = Vec::new();
    for hunk in diff::hunks(lines(old), lines(new)) {
        out.extend(hunk.header().bytes());
        for (sign, line) in hunk.lines {
            out.push(sign as u8);
            out.extend_from_slice(line);
            if !line.ends_with(b"\n") {
                out.extend(NO_LINE_END.bytes());
            }
            if out.len() > PIECE_SIZE {
                output::print(&std::mem::take(&mut out))?;
            }
        }
    }
    output::print(&out)
}

fn print_readable(old: &str, new: &str) -> Result<(), Failure> {
    let [old, new] = [old, new].map(|text| text.replace("\r\n", "\n"));
    let lines = |text| str::split_inclusive(text, ['\n', '\r']).map(str::as_bytes);
    let mut out = String::new();
    for hunk in diff::hunks(lines(&old), lines(&new)) {
        out += &hunk.header();
        for (sign, line) in hunk.lines {
            let style = match sign {
                '-' => AnsiColor::Red.on_default(),
                '+' => AnsiColor::Green.on_default(),
                _ => Style::new(),
            };
            let line = String::from_utf8_lossy(line);
            let (text, ending) =
                line.strip_suffix(['\n', '\r']).map_or((&*line, NO_LINE_END), |text| (text, "\n"));
            out += &format!("{style}{sign}{}{style:#}{ending}", visible(text));
            if out.len() > PIECE_SIZE {
                output::print_styled(&std::mem::take(&mut out))?;
            }
        }
    }
    output::print_styled(&out)
}
