//! Says what to type in place of a faulty line. Proposers give candidates, and one judge tries and ranks them.
//!
//! `lines` guesses cheaply what each broken line is, so that one fault causes no others. Only a report that will be shown
//! gets more: `mend` puts it before the proposers, which are `retype`, `rows`, `pasted`, `prose`, `misplaced` and the checker itself.
//!
//! `judge` has the checker try each candidate from a checkpoint, with the lines that follow. A candidate costs its doubt,
//! plus a weight if what it says is untrue, plus one for each error that it leaves on other lines; `doubt` names the weights.
//! The cheapest is offered, both if two tie, and none if more do. A fix is certain only if it is the one reading, has no
//! doubt, and passes `syntax::faithful`.

mod candidate;
mod clean;
mod context;
mod doubt;
mod explain;
mod guess;
mod idioms;
mod judge;
mod lines;
mod maze;
mod mend;
mod misplaced;
mod pasted;
mod prose;
mod retype;
mod rows;
mod sample;
mod scan;
mod search;
mod slip;
mod steps;
#[cfg(test)]
mod tests;
mod trial;

use std::cell::OnceCell;

pub use lines::nodes;
pub use maze::Maze;

use crate::check::{Checker, Checkpoint, is_contest_line};
use crate::diagnostic::{Change, Code, Diagnostic, Findings, Severity};
use crate::model::{self, Contest};
use crate::source::{Source, Span};
use crate::syntax::ast::{Guess, Node, Parsed, Paste, Statement};
use crate::syntax::{Keyword, faithful};
use mend::{Mender, Scene};
use search::Budget;

/// A trial starts at the last sound statement if that is no further back than this, since a line may be part of it.
const LOOK_BACK: usize = 2000;
/// How many steps of the search a file has for its guesses.
const STEPS_FOR_A_FILE: u32 = 200_000;
/// More lines than this above the first statement are a text of their own.
const MOST_TITLES: usize = 3;

/// A checker whose reports say what to type.
pub struct Reviewer<'a> {
    pub checker: Checker<'a>,
    source: &'a Source,
    is_strict: bool,
    /// How things stood before the last statement whose first line parsed, where that ends, and its keyword.
    last_sound: Option<(Checkpoint, usize, Option<Keyword>)>,
    /// The lines of a pasted sample that are not its input, once those have been looked for.
    sample: Option<Vec<Span>>,
    /// How many titles there are, for as long as they may turn out to be surely titles.
    titles: Option<usize>,
    budget: Budget,
    has_passed_any: bool,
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
            sample: None,
            titles: Some(0),
            budget: Budget::of(STEPS_FOR_A_FILE),
            has_passed_any: false,
            is_script: OnceCell::new(),
        }
    }

    /// Checks one of the [`nodes`]. It gives nothing if that has an error, or depends on one that has.
    pub fn check(&mut self, node: &mut Node<'a>) -> Option<model::Statement> {
        if !self.is_strict && self.is_rest_of_sample(node) {
            return None;
        }
        if self.checker.is_at_start() {
            self.recognise_title(node);
        }
        let before = self.checker.checkpoint(node.head.line.start);
        let tally = self.checker.findings.tally;
        let statement = self.checker.check(node);
        let keyword = node.statement.keyword();
        if statement.is_some() {
            // A colour table starts with `TITLE`, and prose may too.
            self.has_passed_any |= !keyword.is_some_and(Keyword::takes_text);
            self.titles = self.titles.filter(|_| is_contest_line(&node.statement));
        }
        if self.checker.findings.tally != tally
            && self.checker.findings.may_show(node.head.line.start)
        {
            self.mend(node, &self.scene(node, &before));
        }
        if !node.statement.is_loose() {
            self.last_sound = Some((before, node.extent().end(), keyword));
        }
        statement
    }

    /// A title is surely one if it is all that is wrong with a contest's input.
    pub fn finish(&mut self) {
        self.checker.finish();
        if self.has_passed_any && self.has_only_titles() {
            let reports = self.checker.findings.described();
            let errors = reports.iter().filter(|it| it.code.severity() == Severity::Error);
            if errors.map(|report| report.code).all(|code| code == Code::Title) {
                let titles = reports.iter_mut().filter(|report| report.code == Code::Title);
                titles.flat_map(|title| &mut title.fixes).for_each(|fix| fix.certain = true);
            }
        }
        self.titles = None;
    }

    /// The reports so far, unless what is still to come may change them.
    pub fn take_reports(&mut self) -> Vec<Diagnostic> {
        if self.has_only_titles() {
            return Vec::new();
        }
        let mut reports = self.checker.findings.take(self.source);
        for report in &mut reports {
            for fix in report.fixes.iter_mut().filter(|fix| fix.certain) {
                fix.certain = match &fix.change {
                    Change::Edit(edit) => faithful::keeps_meaning(self.source, edit),
                    Change::SaveAs(_) => {
                        report.code != Code::UnmarkedUtf16
                            || has_statement(self.source, &self.budget)
                    }
                };
            }
        }
        reports
    }

    fn has_only_titles(&self) -> bool {
        self.titles.is_some_and(|count| count > 0 && count == self.checker.findings.tally.errors)
    }

    fn recognise_title(&mut self, node: &mut Node<'_>) {
        let Some(line) = node.statement.guess().map(|guess| node.head.with(guess)) else { return };
        if node.misfits.is_empty()
            && line.value != Guess::Pasted(Paste::Sample)
            && prose::is_title(&line)
        {
            node.statement = Statement::Broken(Guess::Title);
            let count = self.titles.map(|count| count + 1);
            self.titles = count.filter(|&it| it <= MOST_TITLES && !prose::may_be_statement(&line));
        }
    }

    /// Whether a line is part of a sample that has been reported. The sample's first such line is marked.
    fn is_rest_of_sample(&mut self, node: &mut Node<'_>) -> bool {
        if node.statement.guess().is_none() || node.broken_lines().count() <= node.misfits.len() {
            return false;
        }
        let sample = self.sample.get_or_insert_with(|| sample::lines(self.source));
        let index = sample.binary_search_by_key(&node.head.span.start(), |span| span.start());
        if index == Ok(0) {
            node.statement = Statement::Broken(Guess::Pasted(Paste::Sample));
            node.misfits.clear();
            node.last_line = node.head.last_line();
        }
        matches!(index, Ok(1..))
    }

    fn scene(&self, node: &Node<'_>, before: &Checkpoint) -> Scene {
        let is_loose = node.statement.is_loose();
        let above = self.last_sound.as_ref();
        let above = above.filter(|(_, end, _)| is_loose && node.head.line.start < end + LOOK_BACK);
        let keywords = [node.statement.keyword(), above.and_then(|&(.., keyword)| keyword)];
        Scene {
            before: before.clone(),
            from: above.map_or(before, |(from, ..)| from).clone(),
            is_in_board: keywords.contains(&Some(Keyword::Board)),
        }
    }

    fn mend(&mut self, node: &Node<'_>, scene: &Scene) {
        let is_script = || has_statement(self.source, &self.budget);
        let findings = &mut self.checker.findings;
        let reports = findings.take_from(node.head.line.start);
        let broken = node.faulty_lines().map(|line| line.span);
        let faults: Vec<Span> = reports.iter().map(|it| it.primary.span).chain(broken).collect();
        let mender = Mender {
            source: self.source,
            names: &self.checker.names,
            scene,
            node,
            faults: &faults,
            budget: &self.budget,
            is_script: &|| self.has_passed_any || *self.is_script.get_or_init(is_script),
            wants_only_certain: findings.wants_only_certain,
        };
        findings.put_back(reports.into_iter().map(|report| mender.improve(report)).collect());
        for line in node.faulty_lines() {
            findings.describe_broken(line.span, || mender.broken_line(&line));
        }
    }
}

/// Whether a file has a statement anywhere. Prose and source code have lines that only look like slips.
fn has_statement(source: &Source, budget: &Budget) -> bool {
    let is_mendable = |line: Parsed<'_, Guess>| {
        let reading = retype::by_grammar_alone(line.code(), doubt::NONE, budget);
        reading.is_some_and(|text| guess::is_unmistakable(&text))
    };
    nodes(source, 0).any(|node| match node.statement.guess() {
        _ if node.block_count() == 8 => true,
        Some(guess) => is_mendable(node.head.with(guess)),
        None => guess::is_unmistakable(node.head.code()),
    })
}
