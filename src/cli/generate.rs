//! `cubec gen`.

use super::Status;
use super::contest::Problem;
use super::output::{self, Failure};
use super::progress::Progress;
use crate::contest::{Generator, Length};
use crate::source::PIECE_SIZE;

const EXAMPLES: &str = "\
Examples:
  cubec gen dance --seed 7 --cases 100 > 07.in
  cubec gen dance --rolls 9 --cases 1
  cubec gen quiz --seed 7 --cases 20";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    problem: Problem,
    /// The same seed always gives the same cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many dances, or dice with their queries
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    /// Only dances that stop after K rolls, 0 to 9, or that never stop
    #[arg(long, value_name = "K|endless")]
    rolls: Option<Length>,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    if args.rolls.is_some() && matches!(args.problem, Problem::Quiz) {
        return Err(Failure::Message("`--rolls` is for `gen dance`: a quiz has no rolls".into()));
    }
    let mut generator = Generator::new(args.problem.into(), args.seed, args.rolls);
    let mut progress = Progress::while_printing("generating", args.cases);
    let (mut out, mut unreported) = (Vec::new(), 0);
    for _ in 0..args.cases {
        generator.write_case(&mut out);
        unreported += 1;
        if out.len() > PIECE_SIZE {
            output::print(&out)?;
            out.clear();
            progress.advance(std::mem::take(&mut unreported));
        }
    }
    output::print(&out).map(|()| Status::Success)
}
