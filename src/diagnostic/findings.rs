//! Counts every fault, and words only those that will be shown.

use std::ops::AddAssign;

use super::{Diagnostic, Severity};
use crate::source::Span;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub errors: usize,
    pub warnings: usize,
}

impl Tally {
    pub fn total(self) -> usize {
        self.errors + self.warnings
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.errors += other.errors;
        self.warnings += other.warnings;
    }
}

#[derive(Debug)]
pub struct Findings {
    /// In the order of the text.
    worded: Vec<Diagnostic>,
    room: usize,
    pub tally: Tally,
    furthest_error: Option<usize>,
}

impl Findings {
    /// Words the first `room` faults.
    pub fn new(room: usize) -> Self {
        Self { worded: Vec::new(), room, tally: Tally::default(), furthest_error: None }
    }

    /// Records an error on the line that holds `place`.
    #[cold]
    pub fn error(&mut self, place: Span, word: impl FnOnce() -> Diagnostic) {
        self.tally.errors += 1;
        self.furthest_error = self.furthest_error.max(Some(place.start()));
        self.add(Severity::Error, place, word);
    }

    #[cold]
    pub fn warning(&mut self, place: Span, word: impl FnOnce() -> Diagnostic) {
        self.tally.warnings += 1;
        self.add(Severity::Warning, place, word);
    }

    pub fn has_error_since(&self, offset: usize) -> bool {
        self.furthest_error >= Some(offset)
    }

    /// Hands over the diagnostics that start before `offset`.
    pub fn take_before(&mut self, offset: usize) -> Vec<Diagnostic> {
        self.worded.drain(..self.count_before(offset)).collect()
    }

    fn add(&mut self, severity: Severity, place: Span, word: impl FnOnce() -> Diagnostic) {
        if self.room > 0 {
            self.room -= 1;
        } else if self.worded.pop_if(|last| last.primary.span.start() > place.end()).is_none() {
            // Otherwise this fault was found late, as a short dance is, and takes the room of a later one.
            return;
        }
        let diagnostic = word();
        debug_assert_eq!(diagnostic.code.severity(), severity);
        self.worded.insert(self.count_before(diagnostic.primary.span.start() + 1), diagnostic);
    }

    fn count_before(&self, offset: usize) -> usize {
        self.worded.partition_point(|diagnostic| diagnostic.primary.span.start() < offset)
    }
}
