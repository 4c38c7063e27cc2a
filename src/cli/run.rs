//! `cubec run`.

use std::path::PathBuf;

use super::Status;
use super::input::Input;
use super::output::{self, Failure};
use super::progress::Progress;
use super::reporter::{Format, ReportArgs, Reporter};
use crate::analysis::{self, Analysis, Keep, Printer};
use crate::diagnostic::Findings;
use crate::eval::Machine;
use crate::model::{Program, Statement};
use crate::report::json;
use crate::source::{PIECE_SIZE, Source};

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
    let keep = if is_json { Keep::ProgramAndText } else { Keep::Program };
    let mut reporter = Reporter::new(args.report, true);
    let mut scripts: Vec<Analysis> = Input::all(&args.files)?
        .iter()
        .filter_map(|input| reporter.check(input, None, keep))
        .collect();
    if reporter.status() != Status::Success {
        scripts.clear();
    }
    let mut json = JsonAnswers { pending: b"{\"answers\":[".to_vec(), any: false };
    let mut printed = Ok(());
    for Analysis { source, program, .. } in &scripts {
        let (Some(program), Ok(())) = (program, &printed) else { break };
        let mut findings = Findings::new(reporter.room());
        let progress = Progress::while_printing(
            &format!("running {}", source.name),
            program.sections.len() as u64,
        );
        let mut printer = Answers { source, reporter: &mut reporter, progress };
        printed = if is_json {
            json.run(program, &mut findings, &mut printer)
        } else {
            analysis::run(program, &mut findings, &mut printer)
        };
        reporter.tally += findings.tally;
    }
    if is_json {
        json.pending.push(b']');
        printed = printed.and_then(|()| output::print(&json.pending));
    }
    Ok(match printed {
        Ok(()) => reporter.finish(),
        stopped => reporter.status().after(stopped),
    })
}

struct Answers<'a> {
    source: &'a Source,
    reporter: &'a mut Reporter,
    progress: Progress,
}

impl Printer for Answers<'_> {
    type Error = Failure;

    fn print(&mut self, answers: &[u8], findings: &mut Findings) -> Result<(), Failure> {
        let printed = output::print(answers);
        findings
            .take_before(usize::MAX)
            .iter()
            .for_each(|failed| self.reporter.show(self.source, failed));
        self.reporter.flush();
        printed
    }

    fn section_done(&mut self) {
        self.progress.advance(1);
    }
}

/// The `answers` array of the JSON document, across all the files.
struct JsonAnswers {
    pending: Vec<u8>,
    any: bool,
}

impl JsonAnswers {
    fn run(
        &mut self,
        program: &Program,
        findings: &mut Findings,
        printer: &mut Answers<'_>,
    ) -> Result<(), Failure> {
        let mut machine = Machine::default();
        for section in &program.sections {
            section.try_for_each(|line, statement| {
                if let Some(answer) = machine.step(statement) {
                    self.pending.extend(if std::mem::replace(&mut self.any, true) {
                        &b",\n"[..]
                    } else {
                        b"\n"
                    });
                    json::write(&mut self.pending, &json::answer(printer.source, line, answer));
                } else if let Statement::Expect(expectation) = statement {
                    machine.verify(expectation, findings);
                }
                if self.pending.len() > PIECE_SIZE {
                    printer.print(&std::mem::take(&mut self.pending), findings)?;
                }
                Ok(())
            })?;
            printer.section_done();
        }
        printer.print(&std::mem::take(&mut self.pending), findings)
    }
}
