//! `cubec trace`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::input::Input;
use super::output::{self, Failure};
use super::progress::{self, Progress};
use super::reporter::{ReportArgs, Reporter};
use super::{Status, overwrite};
use crate::analysis::{Keep, Program};
use crate::diagnostic::Findings;
use crate::source::PIECE_SIZE;
use crate::trace::{self, JsonWriter, Page, Selection};

const EXAMPLES: &str = "\
Examples:
  cubec trace dances.cube
  cubec trace --case 12 big.in
  cubec trace --line 340 quiz.in
  cubec trace --html class.html dances.cube";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A script; `-`, or none, is standard input
    file: Option<PathBuf>,
    /// Only the dance with this name, or this number counted from 1
    #[arg(long, value_name = "NAME|N", conflicts_with = "line")]
    case: Option<String>,
    /// Only the statement on this line
    #[arg(long, value_name = "N")]
    line: Option<usize>,
    /// Write a self-contained page with a 3-D animation; `-` is standard output
    #[arg(long, value_name = "OUT.html", conflicts_with = "output_format")]
    html: Option<PathBuf>,
    /// How to show the steps
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    output_format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Words and pictures
    Human,
    /// One JSON document
    Json,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let input = Input::or_stdin(args.file.as_deref())?;
    let mut reporter = Reporter::new(ReportArgs::HUMAN, true);
    let Some(program) = reporter.program(&input, Keep::Statements) else {
        return Ok(reporter.finish());
    };
    let selection = match (&args.case, args.line) {
        (Some(case), _) => trace::select_case(&program, case)?,
        (_, Some(line)) => trace::select_line(&program, line)?,
        _ => Selection::All,
    };
    let mut findings = Findings::new(reporter.wanted());
    let written = match &args.html {
        Some(path) => write_page(path, &program, selection, &mut findings),
        None => print(args.output_format, &program, selection, &mut findings),
    };
    reporter.show_all(&program.source, &mut findings);
    reporter.tally += findings.tally;
    Ok(reporter.finish().after(written))
}

fn print(
    format: Format,
    program: &Program,
    selection: Selection,
    findings: &mut Findings,
) -> Result<(), Failure> {
    let source = &program.source;
    let mut bar = Progress::while_printing("tracing", source.position(usize::MAX).line as u64);
    let mut json = (format == Format::Json).then(|| JsonWriter::new(&source.name));
    trace::events(program, selection, (progress::runner(program), findings), |event, line| {
        bar.reach(line as u64);
        let Some(json) = &mut json else { return output::print_styled(&trace::text(&event)) };
        json.event(&event);
        if json.stream.out.len() > PIECE_SIZE {
            output::print(&std::mem::take(&mut json.stream.out))?;
        }
        Ok(())
    })?;
    json.map_or(Ok(()), |json| output::print(&json.finish()))
}

fn write_page(
    path: &Path,
    program: &Program,
    selection: Selection,
    findings: &mut Findings,
) -> Result<(), Failure> {
    let target = overwrite::Target::new(
        path,
        &overwrite::TRACE,
        "name the page first, as in `--html OUT.html FILE`",
    )?;
    // The page is sent to others, who need not see the folders above the script.
    let name = Path::new(&program.source.name).file_name().unwrap_or_default();
    let mut page = Page::new(&name.to_string_lossy());
    let advice = "pick one dance with `--case`, or one statement with `--line`";
    trace::events(program, selection, (progress::runner(program), findings), |event, _| {
        page.event(&event)
    })
    .map_err(|error| target.failure(format!("{error}; {advice}")))?;
    target.write(&page.finish())
}
