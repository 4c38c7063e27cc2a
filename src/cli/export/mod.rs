//! `cubec export`.

mod folder;
mod row;

use std::path::{Path, PathBuf};

use super::output::Failure;
use super::picture::{Format, Writer};
use super::progress::{Progress, Unit};
use super::words::WordsArg;
use super::{Status, overwrite, show};
use crate::analysis::Program;
use crate::draw::{self, Handout, NoPicture, Style};
use crate::parallel::map_in_order;
use crate::question::Question;
use folder::Folder;
use row::Row;
pub use row::is_metadata;

const EXAMPLES: &str = "\
Examples:
  cubec export week3.cube --out week3
  cubec gen mixed --cases 500 | cubec export --out dice";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A script with `question` lines; `-`, or none, is standard input
    file: Option<PathBuf>,
    /// Write the pictures and metadata.jsonl to this folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The format of the pictures
    #[arg(long, default_value = "png", ignore_case = true)]
    format: Format,
    /// Draw 1 to 6 on a die as dots
    #[arg(long)]
    pips: bool,
    #[command(flatten)]
    words: WordsArg,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    if args.out == Path::new("-") {
        return Err("`--out` takes a folder; `cubec draw --line` writes to standard output".into());
    }
    overwrite::check_folder(&args.out)?;
    show::script(args.file.as_deref(), true, |program, _, runner, findings| {
        let words = args.words.load(program.language())?;
        // The whole script runs first, so that a fault near its end does not wait for every picture.
        let mut questions = Vec::new();
        let run = draw::each_question(program, runner, findings, |question, first_line| {
            questions.push((question, program.source.position(first_line.start()).line));
            Ok::<_, NoPicture>(())
        });
        match run {
            Ok(()) => {
                write(args, program, questions, Style { answers: false, pips: args.pips, words })
            }
            Err(reason) => show::no_picture(reason, program, findings),
        }
    })
}

/// Each question comes with the number of its first line.
fn write(
    args: &Args,
    program: &Program,
    questions: Vec<(Question, usize)>,
    style: Style,
) -> Result<(), Failure> {
    let (script, emoji) = (&program.source.name, &program.emoji);
    let writer = Writer::new(args.format, style.words);
    let mut bar = Progress::new("writing pictures", Unit::Share, Some(questions.len() as u64));
    let mut folder = Folder::new(&args.out, questions.len(), args.format)?;
    let draft = folder.draft().to_owned();
    let make = |((question, line), number): ((Question, usize), usize)| {
        let name = format!("the question at {script}:{line}");
        let Handout { svg, words } = Handout::of(&question, style, emoji)
            .map_err(|reason| format!("cannot draw {name}: {reason}"))?;
        let file_name = folder::picture_name(number, args.format);
        std::fs::write(draft.join(&file_name), writer.sealed(svg, name)?)
            .map_err(|cause| Failure::unwritable(&args.out.join(&file_name), cause))?;
        Ok::<_, Failure>(Row::new(file_name, words, &question, line, style.words))
    };
    map_in_order(usize::MAX, questions.into_iter().zip(1..), make, |row| {
        bar.advance(1);
        folder.add(&row?)
    })?;
    folder.finish()
}
