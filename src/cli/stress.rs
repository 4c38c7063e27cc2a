//! `cubec stress`.

use std::ffi::OsString;
use std::time::{Duration, Instant, SystemTime};

use anstyle::{AnsiColor, Style};

use super::Status;
use super::contest::Problem;
use super::output::{self, Failure};
use super::progress::Spinner;
use super::solution::{Attempt, Ending, Solution};
use crate::analysis::{self, Keep, Options};
use crate::contest::{self, Generator, Leniency, Verdict, shrink};
use crate::diagnostic::Findings;
use crate::diagnostic::wording::count;
use crate::model::Program;
use crate::source::{Encoding, Reader, Source, clip, visible};

const EXAMPLES: &str = "\
Examples:
  cubec stress dance -- ./solution
  cubec stress quiz --seconds 30 -- python3 solution.py";

/// The first batches are small, so that a solution that never works is found out at once.
const BATCH_SIZES: [usize; 3] = [1, 10, 100];
/// Far more than any batch's answers.
const OUTPUT_LIMIT: usize = 1 << 20;
const SHRINK_TIME: Duration = Duration::from_secs(30);
/// A shrunk input is run this many times more, to tell a fault that comes by chance.
const CONFIRMATIONS: usize = 3;
const SHOWN_LINES: usize = 30;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    problem: Problem,
    /// The first batch's seed [default: from the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to go on while the solution is right
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    seconds: Duration,
    /// How long the solution may take for one batch
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    timeout: Duration,
    /// The solution and its arguments; no shell reads them
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

/// A case's lines, each with its LF.
type Case = Vec<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    WrongAnswer,
    Crash,
    Hang,
    Flood,
}

/// One run of the solution, judged.
struct Trial {
    cases: Vec<Case>,
    program: Program,
    attempt: Attempt,
    verdict: Verdict,
}

impl Trial {
    fn fault(&self) -> Option<Fault> {
        match self.attempt.ending {
            Ending::TimedOut => Some(Fault::Hang),
            Ending::Flooded => Some(Fault::Flood),
            Ending::Exited(status) if !status.success() => Some(Fault::Crash),
            Ending::Exited(_) => {
                matches!(self.verdict, Verdict::Wrong(_)).then_some(Fault::WrongAnswer)
            }
        }
    }

    fn mistakes(&self) -> Vec<String> {
        contest::likely_mistakes(&self.program, &Encoding::decode(&self.attempt.output))
    }
}

enum Shrunk {
    Fully(Trial),
    Partly(Trial),
    Unrepeatable,
}

struct Stress<'a> {
    args: &'a Args,
    solution: Solution<'a>,
    /// The longest that a right answer has taken.
    slowest: Duration,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let solution = Solution::new(&args.command)
        .map_err(|error| Failure::because("cannot watch for Ctrl-C", error))?;
    let mut stress = Stress { args, solution, slowest: Duration::ZERO };
    let clock =
        || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| u64::from(since.subsec_micros()));
    let first_seed = args.seed.unwrap_or_else(clock);
    let progress = Spinner::new("running the first case");
    let (start, mut batches, mut cases) = (Instant::now(), 0, 0);
    while batches < BATCH_SIZES.len() || start.elapsed() < args.seconds {
        // The small batches are the beginnings of the first full one, so a failure's seed finds it again.
        let seed = first_seed.wrapping_add(batches.saturating_sub(BATCH_SIZES.len() - 1) as u64);
        let size = BATCH_SIZES[batches.min(BATCH_SIZES.len() - 1)];
        let trial = stress.trial(stress.generate(seed, size), args.timeout)?;
        if let Some(fault) = trial.fault() {
            progress.say("a batch fails; shrinking it");
            let report = stress.explain(trial, fault, seed)?;
            drop(progress);
            return Ok(Status::Fault.after(output::print_styled(&report)));
        }
        stress.slowest = stress.slowest.max(trial.attempt.time);
        (batches, cases) = (batches + 1, cases + size);
        progress.say(&format!("{} right so far", count(cases, "case")));
    }
    drop(progress);
    output::print_styled(&format!(
        "All {cases} cases agree, in {batches} runs from seed {first_seed}.\n"
    ))
    .map(|()| Status::Success)
}

impl Stress<'_> {
    fn generate(&self, seed: u64, size: usize) -> Vec<Case> {
        let mut generator = Generator::new(self.args.problem.into(), seed, None);
        let case = |_| {
            let mut text = Vec::new();
            generator.write_case(&mut text);
            String::from_utf8_lossy(&text).split_inclusive('\n').map(str::to_owned).collect()
        };
        (0..size).map(case).collect()
    }

    fn trial(&self, cases: Vec<Case>, timeout: Duration) -> Result<Trial, Failure> {
        let input = cases.concat().concat();
        let analysis = Reader::new(input.as_bytes()).and_then(|reader| {
            analysis::check("", reader, Options::keeping(Keep::Program), |_, _| {})
        });
        let program = analysis
            .ok()
            .and_then(|analysis| analysis.program)
            .ok_or(Failure::Message("the generator made an invalid input".into()))?;
        let attempt = self.solution.run(input.as_bytes(), timeout, OUTPUT_LIMIT);
        let attempt = attempt.map_err(|error| {
            Failure::because(format_args!("cannot run {}", self.args.command[0].display()), error)
        })?;
        let verdict =
            contest::judge(&program, &attempt.output, Leniency { case: false, ..Leniency::ALL });
        Ok(Trial { cases, program, attempt, verdict })
    }

    /// The smallest input that is found to fail in the same way.
    fn shrunk(&self, cases: &[Case], fault: Fault) -> Result<Shrunk, Failure> {
        let start = Instant::now();
        // Waiting out the whole timeout at every step of a hang would take minutes, so a shorter one gets a try first.
        let is_hasty = fault == Fault::Hang && !self.slowest.is_zero();
        let hasty =
            is_hasty.then(|| self.args.timeout.min(4 * self.slowest + Duration::from_millis(200)));
        for timeout in hasty.into_iter().chain([self.args.timeout]) {
            let fails = |cases: &[Case]| {
                Ok(start.elapsed() < SHRINK_TIME
                    && self.trial(cases.to_vec(), timeout)?.fault() == Some(fault))
            };
            let mut cases = shrink(cases.to_vec(), fails)?;
            for index in (0..cases.len()).filter(|_| matches!(self.args.problem, Problem::Quiz)) {
                let with = |queries: &[String]| {
                    [
                        &cases[..index],
                        &[[&cases[index][..1], queries].concat()],
                        &cases[index + 1..],
                    ]
                    .concat()
                };
                cases = if fails(&with(&[]))? {
                    with(&[])
                } else {
                    with(&shrink(cases[index][1..].to_vec(), |queries| fails(&with(queries)))?)
                };
            }
            let is_cut_short = start.elapsed() >= SHRINK_TIME;
            let mut again = (0..if fault == Fault::Hang { 1 } else { CONFIRMATIONS })
                .map(|_| self.trial(cases.clone(), self.args.timeout))
                .collect::<Result<Vec<_>, _>>()?;
            if again.iter().all(|trial| trial.fault() == Some(fault))
                && let Some(trial) = again.pop()
            {
                return Ok(if is_cut_short { Shrunk::Partly(trial) } else { Shrunk::Fully(trial) });
            }
        }
        Ok(Shrunk::Unrepeatable)
    }

    fn explain(&self, batch: Trial, fault: Fault, seed: u64) -> Result<String, Failure> {
        let shrunk = self.shrunk(&batch.cases, fault)?;
        let (trial, remark) = match &shrunk {
            Shrunk::Fully(trial) if trial.cases.len() > 1 && fault != Fault::Hang => (
                trial,
                "Without any one of these cases it passes: look for state that is carried between cases.\n",
            ),
            Shrunk::Fully(trial) => (trial, ""),
            Shrunk::Partly(trial) => {
                (trial, "Shrinking ran out of time, so a smaller input may fail too.\n")
            }
            Shrunk::Unrepeatable => {
                (&batch, "The failure does not come every time, so the input is not shrunk.\n")
            }
        };
        let (bold, loud) = (Style::new().bold(), AnsiColor::Red.on_default().bold());
        let (kind, detail) = self.headline(trial);
        let mut expected = String::new();
        let Ok(()) = analysis::run(&trial.program, &mut Findings::new(0), &mut expected);
        let mut out = format!("{loud}{kind}{loud:#}{bold}: {detail}{bold:#}\n");
        out += &format!(
            "\n{bold}Input ({}):{bold:#}\n{}",
            count(trial.cases.len(), "case"),
            trial.cases.concat().concat()
        );
        out += &format!("\n{bold}Expected output:{bold:#}\n{expected}");
        let shown = SHOWN_LINES.max(expected.lines().count());
        out +=
            &format!("\n{bold}Actual output:{bold:#}\n{}", excerpt(&trial.attempt.output, shown));
        if !trial.attempt.errors.is_empty() {
            let errors = Encoding::decode(&trial.attempt.errors);
            let last_lines =
                errors.lines().skip(errors.lines().count().saturating_sub(SHOWN_LINES));
            out += &format!(
                "\n{bold}The end of its standard error:{bold:#}\n{}",
                shown_lines(last_lines)
            );
        }
        out += &format!("\n{remark}");
        if fault == Fault::WrongAnswer {
            // Almost any mistake explains some one case, so a cause must reproduce the output of a full batch.
            let full = self.trial(
                self.generate(seed, BATCH_SIZES[BATCH_SIZES.len() - 1]),
                self.args.timeout,
            )?;
            out.extend(contest::causes(&full.mistakes()).map(|causes| causes + "\n"));
        }
        let problem = if matches!(self.args.problem, Problem::Quiz) { "quiz" } else { "dance" };
        Ok(out
            + &format!(
                "seed: {seed} (the batch is `cubec gen {problem} --seed {seed} --cases {}`)\n",
                batch.cases.len()
            ))
    }

    fn headline(&self, trial: &Trial) -> (&'static str, String) {
        let unread = if trial.attempt.read_input {
            ""
        } else {
            "; it never read its input, which comes on standard input"
        };
        match (trial.attempt.ending, &trial.verdict) {
            (Ending::TimedOut, _) => (
                "timed out",
                format!(
                    "the solution hangs, or is slow: it was stopped after {:?} (see `--timeout`){unread}",
                    self.args.timeout
                ),
            ),
            (Ending::Flooded, _) => (
                "too much output",
                format!("the solution floods its output: it was stopped after 1 MiB{unread}"),
            ),
            (Ending::Exited(status), Verdict::Wrong(wrong)) if status.success() => {
                let output = Source::whole("", Encoding::decode(&trial.attempt.output));
                ("wrong answer", contest::headline(wrong, &output) + unread)
            }
            (Ending::Exited(status), _) => {
                ("crashed", format!("the solution ended with {status}{unread}"))
            }
        }
    }
}

/// The start of what a program printed, safe for a terminal.
fn excerpt(bytes: &[u8], most_lines: usize) -> String {
    let text = Encoding::decode(bytes);
    let mut out: String = shown_lines(text.lines().take(most_lines));
    match text.lines().count().saturating_sub(most_lines) {
        0 if text.is_empty() => out += "(nothing)\n",
        0 => {}
        more => out += &format!("({})\n", count(more, "more line")),
    }
    out
}

fn shown_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| visible(&clip(line, 200)) + "\n").collect()
}
