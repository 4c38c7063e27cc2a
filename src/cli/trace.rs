//! `cubec trace`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::output::{self, Failure};
use super::overwrite::{Product, Target};
use super::progress::Progress;
use super::{Status, show};
use crate::analysis::{self, Selection};
use crate::source::PIECE_SIZE;
use crate::trace::{self, JsonWriter, Page, Trace};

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
    let is_whole = args.case.is_none() && args.line.is_none();
    show::script(args.file.as_deref(), is_whole, |program, _, runner, findings| {
        let selection = match (&args.case, args.line) {
            (Some(case), _) => analysis::select_case(program, case)?,
            (_, Some(line)) => analysis::select_line(program, line)?,
            _ => Selection::All,
        };
        if matches!(selection, Selection::Statement(span) if !program.passes_search(span, findings))
        {
            return Ok(());
        }
        let trace = Trace { program, selection, runner, findings };
        match &args.html {
            Some(path) => write_page(path, trace),
            None => print(args.output_format, trace),
        }
    })
}

fn print(format: Format, trace: Trace<'_>) -> Result<(), Failure> {
    let source = &trace.program.source;
    let mut bar = Progress::while_printing("tracing", source.position(usize::MAX).line as u64);
    let mut json = (format == Format::Json).then(|| JsonWriter::new(&source.name));
    trace.events(|event, line| {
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

fn write_page(path: &Path, trace: Trace<'_>) -> Result<(), Failure> {
    let advice = "name the page first, as in `--html OUT.html FILE`";
    let target = Target::new(path, Product::Page("cubec trace"), advice)?;
    // The page is sent to others, who need not see the folders above the script.
    let name = Path::new(&trace.program.source.name).file_name().unwrap_or_default();
    let advice = "pick one dance with `--case`, or one statement with `--line`";
    let page = Page::of(&name.to_string_lossy(), trace)
        .map_err(|error| Failure::unwritable(path, format!("{error}; {advice}")))?;
    target.write(&page.html())
}
