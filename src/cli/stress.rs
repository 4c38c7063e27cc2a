//! `cubec stress`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::{Duration, Instant, SystemTime};

use super::Status;
use super::output::{self, Failure};
use super::progress::Spinner;
use super::solution;
use crate::contest::stress::{Stress, Tester};
use crate::model::Contest;
use crate::wording::count;

const EXAMPLES: &str = "\
Examples:
  cubec stress dance -- ./solution
  cubec stress quiz --seconds 30 -- python3 solution.py";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    problem: Contest,
    /// The first batch's seed [default: from the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to go on while the solution is right
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    seconds: Duration,
    /// How long the solution may take for one batch
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    timeout: Duration,
    /// Compare byte for byte, not token by token
    #[arg(long)]
    exact: bool,
    /// The solution and its arguments; no shell reads them
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let (status, report) = run(args)?;
    Ok(status.after(output::print_styled(&report)))
}

fn run(args: &Args) -> Result<(Status, String), String> {
    let solution = |input: &[u8], timeout| {
        solution::run(&args.command, input, timeout)
            .map_err(|error| cannot_run(&args.command, &error))
    };
    let clock =
        || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| u64::from(since.subsec_micros()));
    let tester = Tester::new(&solution, args.timeout, args.exact);
    let mut stress = Stress::new(args.problem, args.seed.unwrap_or_else(clock), tester);
    let progress = Spinner::new("running the first case");
    let start = Instant::now();
    while !stress.has_run_full_batch() || start.elapsed() < args.seconds {
        if let Some(batch) = stress.next_failure()? {
            progress.say("a batch fails; shrinking it");
            let finding = stress.investigate(batch)?;
            let kept = keep(&finding.input()).map_err(|error| output::plain_cause(&error));
            return Ok((Status::Fault, finding.report(kept)));
        }
        progress.say(&format!("{} right so far", count(stress.cases_passed(), "case")));
    }
    Ok((Status::Success, stress.summary()))
}

fn cannot_run(command: &[OsString], error: &io::Error) -> String {
    let program = command[0].to_string_lossy();
    let is_quoted = error.kind() == io::ErrorKind::NotFound && program.trim().contains(' ');
    let hint = if is_quoted {
        format!("; no shell splits the command, so give it without quotes: `-- {program}`")
    } else {
        String::new()
    };
    format!("cannot run {program}: {}{hint}", output::plain_cause(error))
}

/// Saves an input under a new name, so that nothing is overwritten, and gives its path.
fn keep(input: &str) -> io::Result<String> {
    let mut file = tempfile::Builder::new().prefix("cubec-stress-").suffix(".in").tempfile()?;
    file.write_all(input.as_bytes())?;
    Ok(file.keep()?.1.display().to_string())
}
