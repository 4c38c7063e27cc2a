//! `cubec sheet`.

use std::path::{Path, PathBuf};

use super::output::Failure;
use super::overwrite::{Product, Target};
use super::{Status, show};
use crate::draw::{self, Paper, Printing, Style};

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
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let advice = "name the script first, as in `cubec sheet FILE --out OUT.html`";
    let path = args.out.as_deref().unwrap_or(Path::new("-"));
    let target = Target::new(path, Product::Page("cubec sheet"), advice)?;
    let style = Style { answers: args.answers, pips: args.pips, ..Style::default() };
    let printing = Printing { style, paper: args.paper, is_bare: args.bare };
    show::script(args.file.as_deref(), |program, title, runner, findings| {
        match draw::sheet(program, title, printing, runner, findings) {
            Ok(page) => target.write(&page),
            Err(reason) => show::no_picture(reason, findings),
        }
    })
}
