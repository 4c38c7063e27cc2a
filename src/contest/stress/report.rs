//! The words for a failure that `stress` has found.

use std::time::Duration;

use anstyle::{AnsiColor, Style};

use super::shrink::Shrunk;
use super::trial::{FailureKind, Trial};
use crate::contest::first_wrong_step::first_wrong_step;
use crate::contest::mistakes::likely_mistakes;
use crate::contest::{Difference, Judgement, Leniency, Wrong, answers, verdict};
use crate::model::Contest;
use crate::source::{Encoding, Source, clip, visible};
use crate::wording::count;

const SHOWN_LINES: usize = 30;
const BOLD: Style = Style::new().bold();

pub struct Finding {
    pub(super) contest: Contest,
    pub(super) seed: u64,
    pub(super) timeout: Duration,
    /// The first that failed.
    pub(super) batch: Trial,
    pub(super) shrunk: Shrunk,
    /// A run on the full batch, if `batch` is a small one and a wrong answer is to be explained.
    pub(super) full: Option<Trial>,
}

impl Finding {
    pub fn input(&self) -> String {
        self.shown().cases.concat().concat()
    }

    /// `kept` is the path of a file that holds the input, or why there is none.
    pub fn report(&self, kept: Result<String, String>) -> String {
        let trial = self.shown();
        let (output, expected) =
            (Encoding::decode(&trial.attempt.output), answers::output(&trial.program));
        let (kind, detail) = self.headline(&output);
        let loud = AnsiColor::Red.on_default().bold();
        let mut out = format!("{loud}{kind}{loud:#}{BOLD}: {detail}{BOLD:#}\n");
        out += &section(&format!("Input ({})", count(trial.cases.len(), "case")), &self.input());
        out += &section("Expected output", &expected);
        out +=
            &section("Actual output", &excerpt(&output, SHOWN_LINES.max(expected.lines().count())));
        let errors = Encoding::decode(&trial.attempt.errors);
        if !errors.is_empty() {
            let last = errors.lines().skip(errors.lines().count().saturating_sub(SHOWN_LINES));
            out += &section("The end of its standard error", &shown_lines(last));
        }
        let first_wrong_step = self.wrong().and_then(|wrong| first_wrong_step(wrong, &output));
        out.extend(first_wrong_step.map(|first_wrong_step| format!("\n{first_wrong_step}\n")));
        let notes = self.remark().map(str::to_owned).into_iter().chain(self.on_full_batch());
        let notes: Vec<String> = notes.chain(self.ways_to_repeat(kept)).collect();
        format!("{out}\n{}\n", notes.join("\n"))
    }

    fn shown(&self) -> &Trial {
        self.shrunk.trial().unwrap_or(&self.batch)
    }

    fn wrong(&self) -> Option<&Wrong> {
        match (self.shown().fault(), &self.shown().judgement) {
            (Some(FailureKind::WrongAnswer), Judgement::Wrong(wrong)) => Some(wrong),
            _ => None,
        }
    }

    fn headline(&self, output: &str) -> (&'static str, String) {
        let attempt = &self.shown().attempt;
        let (kind, mut detail) = match attempt.failure {
            Some(FailureKind::Hang) => (
                "timed out",
                format!(
                    "the solution hangs, or is slow: it was stopped after {:?} (see `--timeout`)",
                    self.timeout
                ),
            ),
            Some(FailureKind::Flood) => (
                "too much output",
                "the solution floods its output: it was stopped after 1 MiB".into(),
            ),
            Some(FailureKind::Crash) => {
                ("crashed", format!("the solution ended with {}", attempt.status))
            }
            Some(FailureKind::WrongAnswer) | None => ("wrong answer", String::new()),
        };
        if let Some(wrong) = self.wrong() {
            let output = Source::whole("", output.to_owned());
            detail = verdict::headline(wrong, &output);
            // Spacing cannot be seen in the output as it is quoted.
            if wrong.difference == Difference::Spacing {
                detail += &format!(": {}", verdict::note(wrong, &output).text);
            }
        }
        if !attempt.read_input {
            detail += "; it never read its input, which comes on standard input";
        }
        (kind, detail)
    }

    fn remark(&self) -> Option<&'static str> {
        Some(match &self.shrunk {
            Shrunk::Fully(trial)
                if trial.cases.len() > 1 && trial.fault() != Some(FailureKind::Hang) =>
            {
                "Without any one of these cases it passes: look for state that is carried between cases."
            }
            Shrunk::Fully(_) => return None,
            Shrunk::Partly(_) => "Shrinking ran out of time, so a smaller input may fail too.",
            Shrunk::Unrepeatable => {
                "The failure does not come every time, so the input is not shrunk."
            }
        })
    }

    /// Almost any mistake explains some one case, so a cause must reproduce the output of a full batch.
    fn on_full_batch(&self) -> Vec<String> {
        let full = self.full.as_ref().unwrap_or(&self.batch);
        if self.wrong().is_none() || full.fault() != Some(FailureKind::WrongAnswer) {
            return Vec::new();
        }
        let output = Encoding::decode(&full.attempt.output);
        let tally = verdict::tally(&full.program, &output, Leniency::USUAL)
            .map(|tally| format!("In a full batch, {tally}."));
        tally.into_iter().chain(verdict::causes(&likely_mistakes(&full.program, &output))).collect()
    }

    fn ways_to_repeat(&self, kept: Result<String, String>) -> Vec<String> {
        let mut lines = Vec::new();
        match kept {
            Ok(path) => {
                let right = self.wrong().and_then(|wrong| wrong.answer.as_ref());
                lines.push(format!("the input is kept in {}", visible(&path)));
                lines.extend(verdict::trace_advice(right, &path));
            }
            Err(cause) => lines.push(format!("the input could not be kept: {}", visible(&cause))),
        }
        let problem = match self.contest {
            Contest::Quiz => "quiz",
            Contest::Dance => "dance",
        };
        let (seed, size) = (self.seed, self.batch.cases.len());
        lines.push(format!(
            "seed: {seed} (the batch that failed first is `cubec gen {problem} --seed {seed} --cases {size}`)"
        ));
        lines
    }
}

fn section(title: &str, body: &str) -> String {
    format!("\n{BOLD}{title}:{BOLD:#}\n{body}")
}

/// The start of what a program printed, safe for a terminal.
fn excerpt(text: &str, most_lines: usize) -> String {
    let mut out = shown_lines(text.lines().take(most_lines));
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
