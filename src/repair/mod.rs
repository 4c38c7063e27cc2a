//! Says what to type in place of a faulty line. The parser proposes, and the checker judges.
//!
//! `lines` guesses cheaply what each broken line is, so that one fault causes no others. Only a report that will be shown
//! gets more: `search` finds the cheapest edits that the grammar takes, `trial` has the checker try each, and `mend`
//! picks the best. Nothing here knows a statement but through the grammar and the table of `idioms`.

mod clean;
mod explain;
mod guess;
mod idioms;
mod lines;
mod maze;
mod mend;
mod pasted;
mod rows;
mod scan;
mod search;
mod slip;
#[cfg(test)]
mod tests;
mod titles;
mod trial;

use std::cell::OnceCell;

pub use lines::nodes;
pub use maze::Maze;

use crate::check::{Checker, Checkpoint, is_contest_line};
use crate::diagnostic::{Change, Code, Diagnostic, Findings};
use crate::model::{self, Contest};
use crate::source::{Source, Span};
use crate::syntax::ast::{Guess, Node, Parsed, Part, Statement};
use crate::syntax::{Keyword, faithful};
use mend::Mender;
use search::Budget;
use titles::Titles;
use trial::Trials;

/// A trial starts at the last sound statement if that is no further back than this, since a line may be part of it.
const LOOK_BACK: usize = 2000;

/// A checker whose reports say what to type.
pub struct Reviewer<'a> {
    pub checker: Checker<'a>,
    source: &'a Source,
    is_strict: bool,
    /// How things stood before the last statement whose first line parsed, and where that ends.
    last_sound: Option<(Checkpoint, usize)>,
    titles: Titles,
    budget: Budget,
    has_passed_any: bool,
    /// Every statement so far is one of a contest's.
    is_contest_input: bool,
    is_script: OnceCell<bool>,
}

impl<'a> Reviewer<'a> {
    /// Takes what [`Checker::new`] does.
    pub fn new(
        source: &'a Source,
        start: usize,
        findings: Findings,
        strict: Option<Contest>,
    ) -> Self {
        Self {
            checker: Checker::new(source, start, findings, strict),
            source,
            is_strict: strict.is_some(),
            last_sound: None,
            titles: Titles::default(),
            budget: Budget::default(),
            has_passed_any: false,
            is_contest_input: true,
            is_script: OnceCell::new(),
        }
    }

    /// Checks one of the [`nodes`]. It gives nothing if that has an error, or depends on one that has.
    pub fn check(&mut self, node: &mut Node<'a>) -> Option<model::Statement> {
        if !self.is_strict && self.titles.is_rest_of_sample(node, self.source) {
            return None;
        }
        if self.checker.is_at_start() {
            self.titles.recognise(node);
        }
        let before = self.checker.checkpoint(node.head.line.start);
        let tally = self.checker.findings.tally;
        let statement = self.checker.check(node);
        // A colour table starts with `TITLE`, and prose may too.
        self.has_passed_any |=
            statement.is_some() && !node.statement.keyword().is_some_and(Keyword::takes_text);
        self.is_contest_input &= statement.is_none() || is_contest_line(&node.statement);
        if self.checker.findings.tally != tally {
            self.improve_reports(node, &before);
        }
        if !node.statement.is_loose() {
            self.last_sound = Some((before, node.extent().end()));
        }
        statement
    }

    pub fn finish(&mut self) {
        self.checker.finish();
        if self.has_passed_any && self.is_contest_input {
            self.titles.make_certain(&mut self.checker.findings);
        }
        self.titles.are_doubtful = true;
    }

    /// The reports so far, unless what is still to come may change them.
    pub fn take_reports(&mut self) -> Vec<Diagnostic> {
        if self.titles.may_be_certain(&self.checker.findings) {
            return Vec::new();
        }
        let mut reports = self.checker.findings.take(self.source);
        for report in &mut reports {
            for fix in report.fixes.iter_mut().filter(|fix| fix.certain) {
                fix.certain = match &fix.change {
                    Change::Edit(edit) => faithful::keeps_meaning(self.source, edit),
                    Change::SaveAs(_) => report.code != Code::UnmarkedUtf16 || self.is_script(),
                };
            }
        }
        reports
    }

    fn improve_reports(&mut self, node: &Node<'a>, before: &Checkpoint) {
        let mut reports = self.checker.findings.take_from(node.head.line.start);
        if reports.is_empty() {
            return;
        }
        let from = match &self.last_sound {
            Some((sound, end))
                if node.statement.is_loose() && node.head.line.start < end + LOOK_BACK =>
            {
                sound
            }
            _ => before,
        };
        let mender = Mender {
            trials: Trials {
                source: self.source,
                names: &self.checker.names,
                from,
                end: node.extent().end(),
            },
            node,
            before,
            budget: &self.budget,
            is_script: &|| self.is_script(),
            wants_only_certain: self.checker.findings.wants_only_certain,
        };
        let mut lines = node.body();
        lines.insert(0, node.head.with(node.statement.clone()));
        let mut doubts_titles = false;
        for report in &mut reports {
            let at = report.primary.span.start();
            let index = lines.partition_point(|line| line.line.start <= at).max(1) - 1;
            let line = lines[index].with(lines[index].value.guess());
            let is_option = |line: &Parsed<'_, Statement<'_>>| {
                matches!(
                    line.value,
                    Statement::Stray(Part::Option(_))
                        | Statement::Broken(Guess::Statement(Keyword::Option))
                )
            };
            let head = lines[..=index].iter().rposition(is_option).unwrap_or(0);
            let body = lines[head + 1..].split(is_option).next().unwrap_or_default();
            let is_row = index > 0 && lines[index].value.is_row();
            let lacks_rows = lines[index].value.wants_rows();
            match line.value {
                // `--strict` reports comments and blank lines too.
                _ if report.code.is_strict() || !line.line.span().touches(at) => {}
                Some(Guess::Title) => {
                    *report = self.titles.report(&line.with(Guess::Title), &mender);
                    doubts_titles |= report.code != Code::Title || titles::may_be_statement(&line);
                }
                _ if is_row || lacks_rows => rows::mend(report, &lines[head], body, &mender.trials),
                Some(guess) => *report = mender.broken_line(&line.with(guess)),
                None => mender.parsed_line(report, &line),
            }
        }
        self.titles.are_doubtful |= doubts_titles;
        self.checker.findings.put_back(reports);
    }

    /// Whether the file has a statement anywhere. Prose and source code have lines that only look like slips.
    fn is_script(&self) -> bool {
        let is_statement = |node: Node<'_>| {
            let is_mendable = |line: Parsed<'_, Guess>| {
                let reading = mend::by_grammar_alone(line.code(), 0, &self.budget);
                reading.is_some_and(|text| guess::is_unmistakable(&text))
            };
            match node.statement {
                _ if node.block_count() == 8 => true,
                Statement::Broken(guess) => is_mendable(node.head.with(guess)),
                _ => guess::is_unmistakable(node.head.code()),
            }
        };
        self.has_passed_any
            || *self.is_script.get_or_init(|| nodes(self.source, 0).any(is_statement))
    }
}

/// The line without the spaces around it.
fn trimmed(line: crate::source::Line<'_>) -> Span {
    let text = line.text.trim_start();
    Span::at(line.span().end() - text.len(), text.trim_end().len())
}
