//! `cubec sheet`.

use std::path::{Path, PathBuf};

use super::input::Input;
use super::output::Failure;
use super::overwrite::{Product, Target};
use super::reporter::{ReportArgs, Reporter};
use super::words::WordsArg;
use super::{Status, progress, show};
use crate::analysis::{Keep, Program};
use crate::diagnostic::Findings;
use crate::draw::{Paper, Printing, Sheet, Style};
use crate::source::quote;

const EXAMPLES: &str = "\
Examples:
  cubec gen mixed --seed 7 > week3.cube
  cubec sheet week3.cube --out week3.html
  cubec sheet week3.cube --out key.html --answers";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Scripts with `question` lines, for one sheet; `-`, or none, is standard input
    files: Vec<PathBuf>,
    /// Write the page to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write the key: each answer, with its working
    #[arg(long)]
    answers: bool,
    /// Draw 1 to 6 on a die as dots
    #[arg(long)]
    pips: bool,
    /// Leave out the rules and notes that the sheet adds to your text
    #[arg(long)]
    bare: bool,
    /// The size of the paper
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    paper: Paper,
    #[command(flatten)]
    words: WordsArg,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let advice = "name the script first, as in `cubec sheet FILE --out OUT.html`";
    let path = args.out.as_deref().unwrap_or(Path::new("-"));
    let target = Target::new(path, Product::Page("cubec sheet"), advice)?;
    let inputs = Input::all(&args.files)?;
    let mut reporter = Reporter::new(ReportArgs::HUMAN, true);
    let programs =
        Vec::from_iter(inputs.iter().map(|input| reporter.program(input, Keep::Statements)));
    let Some(programs) = programs.into_iter().collect::<Option<Vec<Program>>>() else {
        return Ok(reporter.finish());
    };
    let mut write = || {
        let style = Style {
            answers: args.answers,
            pips: args.pips,
            words: args.words.load(language(&programs)?)?,
        };
        let mut sheet = Sheet::new(Printing { style, paper: args.paper, is_bare: args.bare });
        for program in &programs {
            let mut findings = Findings::new(reporter.wanted());
            let added = sheet.add_script(program, progress::runner(program), &mut findings);
            reporter.show_all(&program.source, &mut findings);
            reporter.tally += findings.tally;
            if let Err(reason) = added {
                return show::no_picture(reason, program, &findings);
            }
        }
        let title = inputs.first().map(Input::title).unwrap_or_default();
        target.write(&sheet.finish(&title))
    };
    let written = write();
    Ok(reporter.finish().after(written))
}

/// The one that the scripts name. A script that names none goes with the others.
fn language(programs: &[Program]) -> Result<Option<&str>, Failure> {
    let mut named =
        programs.iter().filter_map(|program| Some((&program.source.name, program.language()?)));
    let Some((file, code)) = named.next() else { return Ok(None) };
    match named.find(|(_, other)| !other.eq_ignore_ascii_case(code)) {
        Some((other_file, other)) => Err(format!(
            "a sheet has one language, but {file} is in {} and {other_file} in {}",
            quote(code),
            quote(other)
        )
        .into()),
        None => Ok(Some(code)),
    }
}
