//! `cubec sheet`.

use std::path::{Path, PathBuf};

use super::input::Input;
use super::output::Failure;
use super::reporter::{ReportArgs, Reporter};
use super::{Status, overwrite, progress};
use crate::analysis::Keep;
use crate::diagnostic::Findings;
use crate::draw::{self, NoPicture, Style};

const EXAMPLES: &str = "\
Examples:
  cubec gen mixed --seed 7 > week3.cube
  cubec sheet week3.cube --out week3.html
  cubec sheet week3.cube --out key.html --answers";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A script with `question` lines; `-`, or none, is standard input
    file: Option<PathBuf>,
    /// Write the page to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write the key: each answer, and why each other option is wrong
    #[arg(long)]
    answers: bool,
    /// Draw 1 to 6 on a die as dots
    #[arg(long)]
    pips: bool,
    /// The size of the paper
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    paper: Paper,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Paper {
    A4,
    Letter,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let advice = "name the script first, as in `cubec sheet FILE --out OUT.html`";
    let target = overwrite::Target::new(
        args.out.as_deref().unwrap_or(Path::new("-")),
        &overwrite::SHEET,
        advice,
    )?;
    let input = Input::or_stdin(args.file.as_deref())?;
    let mut reporter = Reporter::new(ReportArgs::HUMAN, true);
    let Some(program) = reporter.program(&input, Keep::Statements) else {
        return Ok(reporter.finish());
    };
    let style = Style { answers: args.answers, pips: args.pips };
    let paper = match args.paper {
        Paper::A4 => draw::Paper::A4,
        Paper::Letter => draw::Paper::Letter,
    };
    let mut findings = Findings::new(reporter.wanted());
    let written = match draw::sheet(
        &program,
        &input.title(),
        (style, paper),
        progress::runner(&program),
        &mut findings,
    ) {
        Ok(page) => target.write(&page),
        // The fault's own report says it better.
        Err(NoPicture::NoAnswer { .. }) if findings.tally.errors > 0 => Ok(()),
        Err(reason) => Err(Failure::Message(reason.to_string())),
    };
    reporter.show_all(&program.source, &mut findings);
    reporter.tally += findings.tally;
    Ok(reporter.finish().after(written))
}
