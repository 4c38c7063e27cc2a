//! `cubec gen`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Status;
use super::output::{self, Failure};
use super::progress::Progress;
use super::words::WordsArg;
use crate::contest::{Generator, Length};
use crate::model::Contest;
use crate::setter::{Level, Order, Setter};
use crate::source::PIECE_SIZE;

const EXAMPLES: &str = "\
Examples:
  cubec gen mixed --seed 7 > week3.cube
  cubec gen net:3 views:2 stack
  cubec gen net --level 3 --cases 20 --lang ko
  cubec gen dance --seed 7 --cases 100 > 07.in
  cubec gen dance --rolls 9 --cases 1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What to write. Questions may be of several kinds, each with a count, as in `net:3 views:2`; kinds with no count share the rest
    #[arg(required = true, value_name = "KIND[:N]", value_parser = KindParser)]
    kinds: Vec<String>,
    /// The same seed gives the same output; for questions, only within one release
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many questions in all (12 by default), or a contest's dances or dice (100)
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

const KINDS: [(&str, &str); 9] = [
    ("quiz", "Input for Dice Quiz"),
    ("dance", "Input for Dancing Cube"),
    ("net", "Which cube folds from this net, or which net makes this cube?"),
    ("fold", "Which shape folds, or does not?"),
    ("views", "What is opposite, from a few pictures?"),
    ("path", "What is on top after these rolls?"),
    ("maze", "Which is the shortest way?"),
    ("stack", "What do the hidden faces of a stack show?"),
    ("mixed", "All those questions in turn"),
];

/// Checks only the name, so that clap lists, completes and suggests those. The count is the order's to read.
#[derive(Clone)]
struct KindParser;

impl TypedValueParser for KindParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        let (kind, names) = (value.to_string_lossy(), KINDS.map(|(name, _)| name));
        PossibleValuesParser::new(names).parse_ref(command, argument, name_of(&kind).as_ref())?;
        Ok(kind.into_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(KINDS.into_iter().map(|(name, help)| PossibleValue::new(name).help(help))))
    }
}

fn name_of(kind: &str) -> &str {
    kind.split_once(':').map_or(kind, |(name, _)| name)
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let kinds = Vec::from_iter(args.kinds.iter().map(String::as_str));
    if args.rolls.is_some() && kinds != ["dance"] {
        return Err("`--rolls` is for `gen dance` alone".into());
    }
    match kinds[..] {
        ["quiz"] => contest(Contest::Quiz, args),
        ["dance"] => contest(Contest::Dance, args),
        _ if kinds.iter().any(|kind| ["quiz", "dance"].contains(&name_of(kind))) => {
            Err("a contest's input is of one kind, and `--cases` says how much of it".into())
        }
        _ => questions(&Order::new(kinds, args.cases).map_err(Failure::Message)?, args),
    }
}

fn questions(order: &Order, args: &Args) -> Result<Status, Failure> {
    let level = args.level.and_then(Level::new).unwrap_or_default();
    let mut setter = Setter::new(level, args.seed, args.words.load(args.lang.as_deref())?);
    let mut topics = order.topics();
    write_cases(order.total(), setter.title(order).into(), |out| {
        let question = topics.next().map(|topics| setter.question(&topics)).transpose();
        let question = question.map_err(|reason| Failure::Message(reason.to_string()))?;
        out.extend(question.unwrap_or_default().bytes());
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
