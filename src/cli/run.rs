//! `cubec run`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::Status;
use super::input::Input;
use super::output::{self, Failure};
use super::progress::{self, Progress};
use super::reporter::{Format, ReportArgs, Reporter};
use crate::analysis::{Keep, Program};
use crate::diagnostic::Findings;
use crate::eval::Expectations;
use crate::report;

const EXAMPLES: &str = "\
Examples:
  cubec run quiz.cube
  cubec run < contest.in > contest.ans
  cubec run --output-format json scripts/";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Scripts, or folders of them; `-`, or none, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let is_json = args.report.output_format == Format::Json;
    let keep = if is_json { Keep::Statements } else { Keep::Output };
    let mut reporter = Reporter::new(args.report, true);
    reporter.minds_paper = false;
    let inputs = Input::all(&args.files)?;
    let mut programs: Vec<Program> =
        inputs.iter().filter_map(|input| reporter.program(input, keep)).collect();
    if reporter.status() != Status::Success {
        programs.clear();
    }
    // A person gets headings and a last word. A program gets only the answers.
    let is_for_person = io::stdout().is_terminal() && args.report.output_format == Format::Human;
    let mut all = Expectations::default();
    for (index, program) in programs.iter().enumerate() {
        let mut printed = Ok(());
        if is_for_person && programs.len() > 1 {
            printed = output::print_styled(&report::heading(&program.source.name, index == 0));
        }
        if let Err(stopped) = printed.and_then(|()| run(program, &mut reporter, &mut all)) {
            return Ok(reporter.status().after(Err(stopped)));
        }
    }
    let status = reporter.finish();
    if is_for_person && all.checked > 0 {
        return Ok(status.after(output::report(&report::expectations(all))));
    }
    Ok(status)
}

fn run(program: &Program, reporter: &mut Reporter, all: &mut Expectations) -> Result<(), Failure> {
    let source = &program.source;
    let mut findings = Findings::new(reporter.wanted());
    let mut progress =
        Progress::while_printing(&format!("running {}", source.name), source.span().end() as u64);
    let (mut runner, mut printed) = (progress::runner(program), Ok(()));
    if reporter.json.is_some() {
        for statement in program.statements() {
            let step = runner.run(&statement, &mut findings);
            if let Some(json) = &mut reporter.json {
                json.answer(source, &statement, step);
            }
            reporter.show_all(source, &mut findings);
            reporter.flush_if_full();
            progress.reach(statement.span.end() as u64);
            if reporter.is_mute() {
                break;
            }
        }
    } else {
        printed = program.print(&mut runner, &mut findings, |answers, findings, offset| {
            let printed = output::print(answers);
            reporter.show_all(source, findings);
            reporter.flush();
            progress.reach(offset as u64);
            printed
        });
    }
    reporter.tally += findings.tally;
    all.checked += runner.expectations.checked;
    all.held += runner.expectations.held;
    printed
}
