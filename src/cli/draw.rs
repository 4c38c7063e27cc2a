//! `cubec draw`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::ArgGroup;

use super::output::{self, Failure};
use super::overwrite::{self, Product};
use super::progress::{Progress, Unit};
use super::words::WordsArg;
use super::{Status, input, show};
use crate::draw::{self, Gallery, Style};
use crate::trace;

const EXAMPLES: &str = "\
Examples:
  cubec draw quiz.cube --line 7 > question.svg
  cubec draw quiz.cube --out worksheet --pips
  cubec draw quiz.cube --out key --answers";

const INDEX: &str = "index.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("what").required(true))]
pub struct Args {
    /// A script; `-`, or none, is standard input
    file: Option<PathBuf>,
    /// Write the question or statement on this line as SVG to standard output
    #[arg(long, value_name = "N", group = "what")]
    line: Option<usize>,
    /// Write a picture of every statement to this folder, with a printable index.html
    #[arg(long, value_name = "DIR", group = "what")]
    out: Option<PathBuf>,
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
    if let Some(folder) = args.out.as_deref().filter(|folder| !folder.exists()) {
        overwrite::check_extension(folder, &[])?;
    }
    show::script(args.file.as_deref(), args.line.is_none(), |program, title, runner, findings| {
        if let Some(Ok(chosen)) = args.line.map(|line| trace::statement_at(program, line)) {
            let drawn = trace::end_of_question(program, chosen.span).unwrap_or(chosen.span);
            if !program.passes_search(drawn, findings) {
                return Ok(());
            }
        }
        let words = args.words.load(program.language())?;
        let style = Style { answers: args.answers, pips: args.pips, words };
        let drawn = match &args.out {
            Some(folder) => draw::gallery(program, title, style, runner, findings)
                .map(|gallery| write_gallery(folder, &gallery)),
            None => draw::picture(program, args.line.unwrap_or(0), style, runner, findings)
                .map(|svg| output::print(svg.as_bytes())),
        };
        drawn.unwrap_or_else(|reason| show::no_picture(reason, program, findings))
    })
}

fn write_gallery(folder: &Path, gallery: &Gallery) -> Result<(), Failure> {
    if folder.symlink_metadata().is_ok() && !folder.is_dir() {
        return Err(Failure::unwritable(folder, "it is not a folder"));
    }
    // The index is last, so that it never names a picture that is not there.
    let pictures = gallery.pictures.iter().map(|(name, svg)| (folder.join(name), svg));
    let files: Vec<_> = pictures.chain([(folder.join(INDEX), &gallery.index)]).collect();
    for (path, _) in &files {
        check_replaceable(path).map_err(|obstacle| {
            let obstacle = output::plain_cause(&obstacle);
            Failure::unwritable(path, format!("{obstacle}; move it, or choose another folder"))
        })?;
    }
    fs::create_dir_all(folder).map_err(|cause| Failure::unwritable(folder, cause))?;
    let mut bar = Progress::new("writing pictures", Unit::Share, Some(files.len() as u64));
    for (path, text) in &files {
        input::write_atomically(path, text.as_bytes())
            .map_err(|cause| Failure::unwritable(path, cause))?;
        bar.advance(1);
    }
    Ok(())
}

/// Nobody named the files in the folder, so a link there is not followed.
fn check_replaceable(path: &Path) -> io::Result<()> {
    if path.is_symlink() {
        return Err(io::Error::other("a symbolic link is in the way"));
    }
    let product =
        if path.ends_with(INDEX) { Product::Page("cubec draw") } else { Product::Picture };
    product.may_replace(path)
}
