//! Counts every fault, and describes only those that will be shown.

use std::collections::BTreeSet;
use std::ops::AddAssign;

use super::{Diagnostic, Severity};
use crate::source::{Source, Span};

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
    described: Vec<Diagnostic>,
    /// How many more faults are to be described.
    wanted: usize,
    /// Describes only the faults that have a certain fix.
    pub wants_only_certain: bool,
    pub tally: Tally,
    /// Where the errors are, since [`Self::next_statement`].
    recent_errors: BTreeSet<usize>,
}

impl Findings {
    /// Describes the first `limit` faults.
    pub fn new(limit: usize) -> Self {
        let (described, recent_errors) = Default::default();
        Self {
            described,
            wanted: limit,
            wants_only_certain: false,
            tally: Tally::default(),
            recent_errors,
        }
    }

    /// Records an error on the line that holds `place`.
    pub fn error(&mut self, place: Span, describe: impl FnOnce() -> Diagnostic) {
        self.tally.errors += 1;
        self.recent_errors.insert(place.start());
        if !self.wants_only_certain {
            self.add(Severity::Error, place, describe);
        }
    }

    /// Records an error that may have a certain fix.
    pub fn mendable_error(&mut self, place: Span, describe: impl FnOnce() -> Diagnostic) {
        self.tally.errors += 1;
        self.recent_errors.insert(place.start());
        self.add(Severity::Error, place, describe);
    }

    /// Counts a line that does not parse. What is wrong with it depends on what was meant, which is for `repair` to say.
    pub fn broken_line(&mut self, place: Span) {
        self.tally.errors += 1;
        self.recent_errors.insert(place.start());
    }

    pub fn describe_broken(&mut self, place: Span, describe: impl FnOnce() -> Diagnostic) {
        self.add(Severity::Error, place, describe);
    }

    /// Whether any fault from an offset on may be shown.
    pub fn may_show(&self, offset: usize) -> bool {
        self.wanted > 0 || self.described.last().is_some_and(|it| it.primary.span.start() >= offset)
    }

    pub fn warning(&mut self, place: Span, describe: impl FnOnce() -> Diagnostic) {
        self.tally.warnings += 1;
        if !self.wants_only_certain {
            self.add(Severity::Warning, place, describe);
        }
    }

    /// The diagnostics that have not been taken.
    pub fn described(&mut self) -> &mut [Diagnostic] {
        &mut self.described
    }

    /// Takes out the diagnostics from an offset on, to improve them.
    pub fn take_from(&mut self, offset: usize) -> Vec<Diagnostic> {
        self.described
            .split_off(self.described.partition_point(|each| each.primary.span.start() < offset))
    }

    pub fn put_back(&mut self, mut diagnostics: Vec<Diagnostic>) {
        diagnostics.sort_by_key(|each| each.primary.span.start());
        self.described.append(&mut diagnostics);
    }

    pub fn next_statement(&mut self) {
        self.recent_errors.clear();
    }

    /// Whether the present statement has an error.
    pub fn has_error(&self) -> bool {
        !self.recent_errors.is_empty()
    }

    /// Whether the present statement has an error within a span.
    pub fn has_error_in(&self, span: Span) -> bool {
        self.recent_errors.range(span.start()..=span.end()).next().is_some()
    }

    /// Hands over the diagnostics so far.
    pub fn take(&mut self, source: &Source) -> Vec<Diagnostic> {
        if !self.wants_only_certain {
            self.described.iter_mut().for_each(|diagnostic| diagnostic.show_fixes(source));
        }
        std::mem::take(&mut self.described)
    }

    fn add(&mut self, severity: Severity, place: Span, describe: impl FnOnce() -> Diagnostic) {
        // A statement's faults are found in any order. At the limit, an earlier one pushes out the last.
        if !self.may_show(place.start() + 1) {
            return;
        }
        let diagnostic = describe();
        debug_assert_eq!(diagnostic.code.severity(), severity);
        let start = diagnostic.primary.span.start();
        let index = self.described.partition_point(|other| other.primary.span.start() <= start);
        self.described.insert(index, diagnostic);
        if self.wanted > 0 {
            self.wanted -= 1;
        } else {
            self.described.pop();
        }
    }
}
