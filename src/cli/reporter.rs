//! Shows diagnostics in the chosen format, up to the limit, and keeps the score.

use std::io::Read;

use clap::ValueEnum;

use super::Status;
use super::input::Input;
use super::output::{self, Failure};
use crate::analysis::{self, Analysis, Keep, Options};
use crate::diagnostic::wording::{count, list};
use crate::diagnostic::{Code, Diagnostic, Tally};
use crate::model::Contest;
use crate::report::{self, json};
use crate::source::{Reader, Source};

const DEFAULT_LIMIT: usize = 50;
/// Text is written once there is this much.
const BATCH: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Reports that quote the script
    Human,
    /// One line a fault
    Short,
    /// One JSON document on standard output
    Json,
    /// GitHub Actions annotations
    Github,
}

#[derive(Clone, Copy, clap::Args)]
pub struct ReportArgs {
    /// How to show the results
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    pub output_format: Format,
    /// Show the first N reports and count the rest; 0 shows all
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    max_errors: usize,
}

impl ReportArgs {
    pub const HUMAN: Self = Self { output_format: Format::Human, max_errors: DEFAULT_LIMIT };

    pub fn limit(self) -> usize {
        if self.max_errors == 0 { usize::MAX } else { self.max_errors }
    }
}

pub struct Reporter {
    format: Format,
    /// Whether standard output is kept for something else, such as answers.
    output_is_taken: bool,
    limit: usize,
    shown: usize,
    fixable: usize,
    first_code: Option<Code>,
    pub tally: Tally,
    pending: Vec<u8>,
    is_mute: bool,
    has_failed: bool,
}

impl Reporter {
    pub fn new(args: ReportArgs, output_is_taken: bool) -> Self {
        let pending = match (args.output_format, output_is_taken) {
            (Format::Json, false) => b"{\"diagnostics\":[".to_vec(),
            (Format::Json, true) => b",\"diagnostics\":[".to_vec(),
            _ => Vec::new(),
        };
        Self {
            format: args.output_format,
            output_is_taken,
            limit: args.limit(),
            shown: 0,
            fixable: 0,
            first_code: None,
            tally: Tally::default(),
            pending,
            is_mute: false,
            has_failed: false,
        }
    }

    /// Checks an input and reports on it. Gives `None` if it could not be read.
    pub fn check(
        &mut self,
        input: &Input,
        strict: Option<Contest>,
        keep: Keep,
    ) -> Option<Analysis> {
        let opened = input.open();
        let (bytes, size) = self.tolerate(opened)?;
        self.check_bytes(input, bytes, Options { room: 0, strict, keep, is_stream: size.is_none() })
    }

    pub fn check_bytes(
        &mut self,
        input: &Input,
        bytes: impl Read,
        options: Options,
    ) -> Option<Analysis> {
        let options = Options { room: self.room(), ..options };
        let shown_before = self.shown;
        let analysis = Reader::new(bytes).and_then(|reader| {
            analysis::check(&input.name(), reader, options, |source, found| {
                self.show(source, &found)
            })
        });
        self.tally += analysis
            .as_ref()
            .map_or(Tally { errors: self.shown - shown_before, warnings: 0 }, |done| done.tally);
        self.flush();
        self.tolerate(analysis.map_err(|error| input.unreadable(error)))
    }

    /// Says what went wrong with one file, so that the others still get their turn.
    pub fn tolerate<T>(&mut self, result: Result<T, Failure>) -> Option<T> {
        result
            .map_err(|failure| {
                self.has_failed |= Status::Success.after(Err(failure)) == Status::Failure
            })
            .ok()
    }

    pub fn room(&self) -> usize {
        self.limit - self.shown
    }

    pub fn show(&mut self, source: &Source, diagnostic: &Diagnostic) {
        match self.format {
            _ if self.is_mute => {}
            Format::Human => {
                self.pending.extend((report::human(source, diagnostic) + "\n").bytes())
            }
            Format::Short => self.pending.extend(report::short(source, diagnostic).bytes()),
            Format::Github => self.pending.extend(report::github(source, diagnostic).bytes()),
            Format::Json => {
                self.pending.extend(if self.shown == 0 { &b"\n"[..] } else { b",\n" });
                json::write(&mut self.pending, &json::diagnostic(source, diagnostic));
            }
        }
        self.shown += 1;
        self.fixable += usize::from(diagnostic.fix.as_ref().is_some_and(|fix| fix.certain));
        self.first_code.get_or_insert(diagnostic.code);
        if self.pending.len() > BATCH {
            self.flush();
        }
    }

    /// `run` puts its JSON diagnostics after the answers, so those wait for [`Self::finish`].
    pub fn flush(&mut self) {
        if self.format != Format::Json || !self.output_is_taken {
            self.write_pending();
        }
    }

    pub fn status(&self) -> Status {
        match self.tally.errors {
            _ if self.has_failed => Status::Failure,
            0 => Status::Success,
            _ => Status::Fault,
        }
    }

    pub fn finish(mut self) -> Status {
        let omitted = self.tally.total().saturating_sub(self.shown);
        if self.format == Format::Json {
            self.pending.extend(b"],\"summary\":");
            json::write(&mut self.pending, &json::summary(self.tally, omitted));
            self.pending.extend(b"}\n");
        } else if omitted > 0 {
            self.pending.extend(
                format!(
                    "{} not shown; `--max-errors 0` shows all\n",
                    count(omitted, "more report")
                )
                .bytes(),
            );
        }
        if let (Format::Human, Some(code)) = (self.format, self.first_code) {
            self.pending.extend(self.summary(code).bytes());
        }
        self.write_pending();
        self.status()
    }

    fn summary(&self, first_code: Code) -> String {
        let counts = [(self.tally.errors, "error"), (self.tally.warnings, "warning")];
        let counts = list(
            counts
                .iter()
                .filter(|(number, _)| *number > 0)
                .map(|&(number, noun)| count(number, noun)),
            "and",
        );
        let fixable = match self.fixable {
            0 => String::new(),
            some => format!(" `cubec check --fix` mends {some} of those shown."),
        };
        format!(
            "Found {counts}.{fixable} For more about a code, try `cubec explain {first_code}`.\n"
        )
    }

    fn write_pending(&mut self) {
        let pending = std::mem::take(&mut self.pending);
        if pending.is_empty() || self.is_mute {
            return;
        }
        let written = match self.format {
            Format::Json => output::print(&pending),
            Format::Github if !self.output_is_taken => output::print(&pending),
            _ => output::report(&String::from_utf8_lossy(&pending)),
        };
        self.is_mute = self.tolerate(written).is_none();
    }
}
