//! Shows diagnostics in the chosen format, up to the limit, and keeps the score.

use std::io::Read;

use clap::ValueEnum;

use super::Status;
use super::input::Input;
use super::output::{self, Failure};
use super::progress::{Progress, Unit};
use crate::analysis::{self, Analysis, Keep, Listener, Options, Program};
use crate::diagnostic::{Code, Diagnostic, Findings, Tally};
use crate::model::Contest;
use crate::report::{self, Envelope};
use crate::solve::{Budget, Cache, Solver};
use crate::source::{PIECE_SIZE, Reader, Source};
use crate::wording::count;

const DEFAULT_LIMIT: usize = 50;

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
    /// Whether a check makes the searches that may find a fault.
    pub searches: bool,
    pub minds_paper: bool,
    /// Holds the text in place of `pending`, if the format is JSON.
    pub json: Option<Envelope>,
    pending: Vec<u8>,
    is_mute: bool,
    has_failed: bool,
}

impl Reporter {
    pub fn new(args: ReportArgs, output_is_taken: bool) -> Self {
        Self {
            format: args.output_format,
            output_is_taken,
            limit: args.limit(),
            shown: 0,
            fixable: 0,
            first_code: None,
            tally: Tally::default(),
            searches: true,
            minds_paper: true,
            json: (args.output_format == Format::Json).then(|| Envelope::new(output_is_taken)),
            pending: Vec::new(),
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
        let bytes = self.tolerate(input.open())?;
        self.check_bytes(input, bytes, strict, keep)
    }

    /// Checks an input, and gives its program if it has no error.
    pub fn program(&mut self, input: &Input, keep: Keep) -> Option<Program> {
        self.check(input, None, keep)?.program
    }

    pub fn check_bytes(
        &mut self,
        input: &Input,
        bytes: impl Read,
        strict: Option<Contest>,
        keep: Keep,
    ) -> Option<Analysis> {
        let options = Options {
            strict,
            limit: self.wanted(),
            minds_paper: self.minds_paper,
            ..Options::keeping(keep)
        };
        let mut listener = Checking { reporter: self, name: input.name(), progress: None };
        let analysis = Reader::new(bytes)
            .and_then(|reader| analysis::check(&input.name(), reader, options, &mut listener));
        drop(listener);
        self.tally += analysis.as_ref().map(|done| done.tally).unwrap_or_default();
        self.flush();
        self.tolerate(analysis.map_err(|error| input.unreadable(error)))
    }

    /// Says what went wrong with one file, so that the others still get their turn.
    pub fn tolerate<T>(&mut self, result: Result<T, Failure>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(failure) => self.has_failed |= Status::from(Err(failure)) == Status::Failure,
        }
        None
    }

    /// How many more reports will be shown.
    pub fn wanted(&self) -> usize {
        self.limit - self.shown
    }

    pub fn show_all(&mut self, source: &Source, findings: &mut Findings) {
        for diagnostic in findings.take(source) {
            self.show(source, &diagnostic);
        }
    }

    pub fn show(&mut self, source: &Source, diagnostic: &Diagnostic) {
        match (&mut self.json, self.format) {
            _ if self.is_mute => {}
            (Some(json), _) => json.diagnostic(source, diagnostic),
            (_, Format::Short) => self.add(report::short(source, diagnostic)),
            (_, Format::Github) => self.add(report::github(source, diagnostic)),
            _ => self.add(report::human(source, diagnostic) + "\n"),
        }
        self.shown += 1;
        self.fixable += usize::from(diagnostic.fixes.iter().any(|fix| fix.certain));
        self.first_code.get_or_insert(diagnostic.code);
        self.flush_if_full();
    }

    /// Whether the reader has gone, or a write has failed.
    pub fn is_mute(&self) -> bool {
        self.is_mute
    }

    pub fn flush_if_full(&mut self) {
        if self.text().len() > PIECE_SIZE {
            self.flush();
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
        if let Some(json) = &mut self.json {
            json.finish(self.tally, omitted);
        } else if omitted > 0 {
            let more = count(omitted, "more report");
            self.add(format!("{more} not shown; `--max-errors 0` shows all\n"));
        }
        if let (Format::Human, Some(code)) = (self.format, self.first_code) {
            self.add(report::summary(self.tally, self.fixable, code));
        }
        self.flush();
        self.status()
    }

    fn add(&mut self, text: String) {
        self.pending.extend(text.bytes());
    }

    fn text(&mut self) -> &mut Vec<u8> {
        self.json.as_mut().map_or(&mut self.pending, Envelope::pending)
    }

    pub fn flush(&mut self) {
        let pending = std::mem::take(self.text());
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

struct Checking<'a> {
    reporter: &'a mut Reporter,
    name: String,
    progress: Option<Progress>,
}

impl Listener for Checking<'_> {
    fn found(&mut self, source: &Source, diagnostic: Diagnostic) {
        self.reporter.show(source, &diagnostic);
    }

    fn reached(&mut self, offset: usize, end: usize) {
        let start =
            || Progress::new(&format!("checking {}", self.name), Unit::Bytes, Some(end as u64));
        self.progress.get_or_insert_with(start).reach(offset as u64);
    }

    fn solver(&self) -> Solver {
        let budget = if self.reporter.searches { Budget::ENDLESS } else { Budget::of(0) };
        Solver::new(&Cache::default(), budget)
    }
}
