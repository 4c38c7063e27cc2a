//! `cubec draw`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::ArgGroup;

use super::input::{self, Input};
use super::output::{self, Failure};
use super::progress::{self, Progress, Unit};
use super::reporter::{ReportArgs, Reporter};
use super::{Status, overwrite};
use crate::analysis::Keep;
use crate::diagnostic::Findings;
use crate::draw::{self, Gallery, NoPicture, Style};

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
    /// Write the statement on this line as SVG to standard output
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
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    if args.out.as_deref() == Some(Path::new("-")) {
        return Err(Failure::Message(
            "`--out` takes a folder; `--line` writes one picture to standard output".into(),
        ));
    }
    let input = Input::or_stdin(args.file.as_deref())?;
    let mut reporter = Reporter::new(ReportArgs::HUMAN, true);
    let analysis = reporter.check(&input, None, Keep::Statements);
    let Some(program) = analysis.and_then(|analysis| analysis.program) else {
        return Ok(reporter.finish());
    };
    let style = Style { answers: args.answers, pips: args.pips };
    let runner = progress::runner(&program);
    let mut findings = Findings::new(reporter.wanted());
    let drawn = match &args.out {
        Some(folder) => draw::gallery(&program, &input.title(), style, runner, &mut findings)
            .map(|gallery| write_gallery(folder, &gallery)),
        None => draw::picture(&program, args.line.unwrap_or(0), style, runner, &mut findings)
            .map(|svg| output::print(svg.as_bytes())),
    };
    let written = drawn.unwrap_or_else(|reason| match reason {
        // The fault's own report says it better.
        NoPicture::NoAnswer { .. } if findings.tally.errors > 0 => Ok(()),
        NoPicture::GalleryTooLong => {
            Err(Failure::Message(format!("{reason}; pick one with `--line`")))
        }
        _ => Err(Failure::Message(reason.to_string())),
    });
    findings.take(&program.source).iter().for_each(|fault| reporter.show(&program.source, fault));
    reporter.tally += findings.tally;
    Ok(reporter.finish().after(written))
}

fn write_gallery(folder: &Path, gallery: &Gallery) -> Result<(), Failure> {
    let failure = |path: &Path, cause: io::Error| {
        Failure::because(format_args!("cannot write {}", path.display()), cause)
    };
    if folder.symlink_metadata().is_ok() && !folder.is_dir() {
        return Err(failure(folder, io::Error::other("it is not a folder")));
    }
    // The index is last, so that it never names a picture that is not there.
    let pictures = gallery.pictures.iter().map(|(name, svg)| (folder.join(name), svg));
    let files: Vec<_> = pictures.chain([(folder.join(INDEX), &gallery.index)]).collect();
    for (path, _) in &files {
        check_replaceable(path).map_err(|cause| failure(path, cause))?;
    }
    fs::create_dir_all(folder).map_err(|cause| failure(folder, cause))?;
    let mut bar = Progress::new("writing pictures", Unit::Share, Some(files.len() as u64));
    for (path, text) in &files {
        input::write_atomically(path, text.as_bytes()).map_err(|cause| failure(path, cause))?;
        bar.advance(1);
    }
    Ok(())
}

/// Nobody named the files in the folder, so a link there is not followed.
fn check_replaceable(path: &Path) -> io::Result<()> {
    let kind = if path.ends_with(INDEX) { &overwrite::GALLERY } else { &overwrite::PICTURE };
    let checked = if path.is_symlink() {
        Err(io::Error::other("a symbolic link is in the way"))
    } else {
        overwrite::check(path, kind)
    };
    checked.map_err(|obstacle| {
        io::Error::other(format!(
            "{}; move it, or choose another folder",
            output::plain_cause(&obstacle)
        ))
    })
}
