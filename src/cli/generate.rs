//! `cubec gen`.

use clap::ValueEnum;

use super::Status;
use super::output::{self, Failure};
use super::progress::Progress;
use super::words::WordsArg;
use crate::contest::{Generator, Length};
use crate::model::Contest;
use crate::setter::{self, Level, Setter, Topic};
use crate::source::PIECE_SIZE;

const EXAMPLES: &str = "\
Examples:
  cubec gen mixed --seed 7 > week3.cube
  cubec gen net --level 3 --cases 20 --lang ko
  cubec gen dance --seed 7 --cases 100 > 07.in
  cubec gen dance --rolls 9 --cases 1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    kind: Wanted,
    /// The same seed gives the same output; for questions, only within one release
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many questions (12 by default), or a contest's dances or dice (100)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// How hard the questions are, from 1 to 3 (2 by default)
    #[arg(long, value_name = "1|2|3", value_parser = clap::value_parser!(u8).range(1..=3))]
    level: Option<u8>,
    /// The language of the questions: en, ko, ja, zh, de or es
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    #[command(flatten)]
    words: WordsArg,
    /// Only dances that stop after K rolls, 0 to 9, or that never stop
    #[arg(long, value_name = "K|endless")]
    rolls: Option<Length>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Wanted {
    /// Input for Dice Quiz
    Quiz,
    /// Input for Dancing Cube
    Dance,
    /// Which cube folds from this net, or which net makes this cube?
    Net,
    /// Which shape folds, or does not?
    Fold,
    /// What is opposite, from a few pictures?
    Views,
    /// What is on top after these rolls?
    Path,
    /// Which is the shortest way?
    Maze,
    /// What do the hidden faces of a stack show?
    Stack,
    /// All those questions in turn
    Mixed,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    if args.rolls.is_some() && args.kind != Wanted::Dance {
        return Err("`--rolls` is for `gen dance` alone".into());
    }
    let kind = match args.kind {
        Wanted::Quiz => return contest(Contest::Quiz, args),
        Wanted::Dance => return contest(Contest::Dance, args),
        Wanted::Net => Some(Topic::Net),
        Wanted::Fold => Some(Topic::Fold),
        Wanted::Views => Some(Topic::Views),
        Wanted::Path => Some(Topic::Path),
        Wanted::Maze => Some(Topic::Maze),
        Wanted::Stack => Some(Topic::Stack),
        Wanted::Mixed => None,
    };
    let level = args.level.and_then(Level::new).unwrap_or_default();
    let mut setter = Setter::new(kind, level, args.seed, args.words.load(args.lang.as_deref())?);
    write_cases(args.cases.unwrap_or(setter::USUAL_NUMBER), setter.title().into(), |out| {
        let question = setter.question().map_err(|reason| Failure::Message(reason.to_string()))?;
        out.extend(question.bytes());
        Ok(())
    })
}

fn contest(contest: Contest, args: &Args) -> Result<Status, Failure> {
    if args.level.is_some() {
        return Err("`--level` is for questions: a contest's input has no levels".into());
    }
    if args.lang.is_some() || args.words.is_given() {
        return Err(
            "`--lang` and `--words` are for questions: a contest's input has no words".into()
        );
    }
    let mut generator = Generator::new(contest, args.seed, args.rolls);
    write_cases(args.cases.unwrap_or(100), Vec::new(), |out| {
        generator.write_case(out);
        Ok(())
    })
}

/// If a case cannot be made, those before it are still written whole.
fn write_cases(
    cases: u64,
    mut out: Vec<u8>,
    mut write_case: impl FnMut(&mut Vec<u8>) -> Result<(), Failure>,
) -> Result<Status, Failure> {
    let mut progress = Progress::while_printing("generating", cases);
    let mut unreported = 0;
    for _ in 0..cases {
        if let Err(failure) = write_case(&mut out) {
            return output::print(&out).and(Err(failure));
        }
        unreported += 1;
        if out.len() > PIECE_SIZE {
            output::print(&out)?;
            out.clear();
            progress.advance(std::mem::take(&mut unreported));
        }
    }
    output::print(&out).map(|()| Status::Success)
}
