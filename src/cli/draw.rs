//! `cubec draw`.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::ArgGroup;

use super::output::{self, Failure};
use super::overwrite::{self, Product};
use super::picture::{Format, Writer};
use super::progress::{Progress, Unit};
use super::words::WordsArg;
use super::{Status, input, seal, show};
use crate::analysis;
use crate::draw::{self, Gallery, Style};

const EXAMPLES: &str = "\
Examples:
  cubec draw quiz.cube --line 7 > question.svg
  cubec draw quiz.cube --line 7 --format png > question.png
  cubec draw quiz.cube --out worksheet --pips
  cubec draw quiz.cube --out key --answers";

const INDEX: &str = "index.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("what").required(true))]
pub struct Args {
    /// A script; `-`, or none, is standard input
    file: Option<PathBuf>,
    /// Write the question or statement on this line to standard output
    #[arg(long, value_name = "N", group = "what")]
    line: Option<usize>,
    /// Write a picture of every statement to this folder, with a printable index.html
    #[arg(long, value_name = "DIR", group = "what")]
    out: Option<PathBuf>,
    /// The format of the pictures
    #[arg(long, default_value = "svg", ignore_case = true)]
    format: Format,
    /// Fill in the asked faces, and draw the routes
    #[arg(long)]
    answers: bool,
    /// Draw 1 to 6 on a die as dots
    #[arg(long)]
    pips: bool,
    #[command(flatten)]
    words: WordsArg,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    if args.out.as_deref() == Some(Path::new("-")) {
        return Err("`--out` takes a folder; `--line` writes one picture to standard output".into());
    }
    match &args.out {
        Some(folder) => overwrite::check_folder(folder)?,
        None if args.format == Format::Png && io::stdout().is_terminal() => {
            return Err("a terminal cannot show a PNG; end the command with `> picture.png`".into());
        }
        None => {}
    }
    show::script(args.file.as_deref(), args.line.is_none(), |program, title, runner, findings| {
        if let Some(Ok(chosen)) = args.line.map(|line| analysis::statement_at(program, line)) {
            let drawn = analysis::end_of_question(program, chosen.span).unwrap_or(chosen.span);
            if !program.passes_search(drawn, findings) {
                return Ok(());
            }
        }
        let words = args.words.load(program.language())?;
        let style = Style { answers: args.answers, pips: args.pips, words };
        let (writer, line) = (Writer::new(args.format, words), args.line.unwrap_or(0));
        let drawn = match &args.out {
            Some(folder) => {
                draw::gallery(program, title, args.format.extension(), style, runner, findings)
                    .map(|gallery| write_gallery(folder, gallery, &writer))
            }
            None => draw::picture(program, line, style, runner, findings)
                .map(|svg| output::print(&writer.bytes(svg, format_args!("line {line}"))?)),
        };
        drawn.unwrap_or_else(|reason| show::no_picture(reason, program, findings))
    })
}

fn write_gallery(folder: &Path, gallery: Gallery, writer: &Writer) -> Result<(), Failure> {
    let steps = 2 * gallery.pictures.len() as u64 + 1;
    let mut bar = Progress::new("writing pictures", Unit::Share, Some(steps));
    let mut files = Vec::new();
    for (name, svg) in gallery.pictures {
        let path = folder.join(&name);
        Product::Picture("cubec draw").check_in_folder(&path)?;
        files.push((path, writer.sealed(svg, name)?));
        bar.advance(1);
    }
    // The index is last, so that it never names a picture that is not there.
    Product::Page("cubec draw").check_in_folder(&folder.join(INDEX))?;
    files.push((folder.join(INDEX), seal::sealed(&gallery.index).into_bytes()));
    fs::create_dir_all(folder).map_err(|cause| Failure::unwritable(folder, cause))?;
    for (path, bytes) in &files {
        input::write_atomically(path, bytes).map_err(|cause| Failure::unwritable(path, cause))?;
        bar.advance(1);
    }
    Ok(())
}
