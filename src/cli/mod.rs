//! The command line: arguments, files and exit statuses. Each command has a file.

mod check;
mod completions;
mod contest;
mod diff;
mod draw;
mod explain;
mod export;
mod fmt;
mod folders;
mod generate;
mod input;
mod interrupt;
mod judge;
mod lsp;
mod output;
mod overwrite;
mod picture;
mod png;
mod progress;
mod reporter;
mod run;
mod seal;
mod sheet;
mod show;
mod solution;
mod stress;
mod testlib;
mod trace;
mod wildcard;
mod words;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use output::Failure;

const EXAMPLES: &str = "\
Examples:
  cubec run quiz.cube               print the answers
  cubec run < contest.in            the same, as a contest solution
  cubec check --fix scripts/        mend what is certain, report the rest
  cubec trace --case 3 dances.cube  follow the third dance step by step
  cubec gen mixed > week3.cube      write twelve questions
  cubec sheet week3.cube            make a page of them to print
  cubec stress dance -- ./solution  find a case that a solution gets wrong
  cubec explain E106                say more about an error

Exit status: 0 for success, 1 for a fault in a script, 2 if the command could not do its job.";

#[derive(Parser)]
#[command(name = "cubec", version, about, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour; `auto` means on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    /// Report every fault in scripts, and print no answer; it runs no `expect`, as `run` does
    Check(check::Args),
    /// Check scripts, then print their answers
    Run(run::Args),
    /// Rewrite scripts in the one standard style
    Fmt(fmt::Args),
    /// Show every step, in the terminal or as a 3-D page
    Trace(trace::Args),
    /// Draw dice, questions, boards, stacks and dances as SVG or PNG
    Draw(draw::Args),
    /// Make a sheet of questions to print, or its key
    Sheet(sheet::Args),
    /// Write a picture of each question, with its words and answer, for documents or a data set
    Export(export::Args),
    /// Explain a diagnostic code, or list them all
    Explain(explain::Args),
    /// Write questions for a sheet, or strong contest input
    Gen(generate::Args),
    /// Compare a solution's output with the right one
    Judge(judge::Args),
    /// Run a solution on generated input until it fails, and shrink the failure
    Stress(stress::Args),
    /// Serve an editor over the Language Server Protocol
    Lsp(lsp::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// How a command ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success,
    /// A script, or a solution, is at fault.
    Fault,
    /// The command could not do its job.
    Failure,
}

impl Status {
    /// Says why a command failed. A reader that went away is no failure, and leaves the status as earned.
    fn after(self, result: Result<(), Failure>) -> Self {
        match result {
            Ok(()) | Err(Failure::ReaderGone) => self,
            Err(Failure::Message(message)) => {
                output::complain(&message);
                Self::Failure
            }
        }
    }
}

impl From<Result<Status, Failure>> for Status {
    fn from(result: Result<Self, Failure>) -> Self {
        result.unwrap_or_else(|failure| Self::Success.after(Err(failure)))
    }
}

/// The `cubec` binary's entry point. It is not part of the library's API.
pub fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let is_testlib = testlib::is_asked_for(&arguments);
    if is_testlib {
        testlib::respell_appes(&mut arguments);
    }
    // Help and usage errors are printed while the arguments are parsed, so `--color` is looked for first.
    let colour = colour_choice(&arguments);
    match colour {
        ColorChoice::Auto => {}
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
    let matches = Cli::command().color(colour).try_get_matches_from(arguments);
    let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(error) => {
            let status = if error.use_stderr() { Status::Failure } else { Status::Success };
            let status = status.after(error.print().map_err(Failure::writing));
            // To testlib, 2 would blame the contestant's output.
            return ExitCode::from(if is_testlib {
                contest::Protocol::Testlib.judge_exit(status)
            } else {
                status as u8
            });
        }
    };
    let status = Status::from(match &cli.command {
        Command::Check(args) => check::main(args).and_then(|status| args.testlib.write_log(status)),
        Command::Run(args) => run::main(args),
        Command::Fmt(args) => fmt::main(args),
        Command::Trace(args) => trace::main(args),
        Command::Draw(args) => draw::main(args),
        Command::Sheet(args) => sheet::main(args),
        Command::Export(args) => export::main(args),
        Command::Explain(args) => explain::main(args),
        Command::Gen(args) => generate::main(args),
        Command::Judge(args) => judge::main(args),
        Command::Stress(args) => stress::main(args),
        Command::Lsp(args) => lsp::main(args),
        Command::Completions(args) => completions::main(args),
    });
    ExitCode::from(match &cli.command {
        Command::Check(check::Args { protocol: Some(protocol), .. }) => {
            protocol.validator_exit(status)
        }
        Command::Judge(judge::Args { protocol: Some(protocol), .. }) => protocol.judge_exit(status),
        _ => status as u8,
    })
}

fn colour_choice(arguments: &[OsString]) -> ColorChoice {
    let ours =
        arguments.iter().map(|argument| argument.to_string_lossy()).take_while(|word| word != "--");
    let ours: Vec<_> = ours.collect();
    let mut values =
        ours.iter().enumerate().filter_map(|(index, word)| match word.strip_prefix("--color")? {
            "" => ours.get(index + 1)?.parse().ok(),
            rest => rest.strip_prefix('=')?.parse().ok(),
        });
    values.next_back().unwrap_or_default()
}
