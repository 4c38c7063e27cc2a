//! Turns each node of the AST into a statement that can run, or reports why it cannot.

mod bare_rows;
mod board;
mod broken;
mod dance;
mod die;
mod encoding;
mod expect;
mod grid;
mod names;
mod net;
mod no_answer;
mod query;
mod redraw;
mod strict;
mod views;

use std::cell::OnceCell;
use std::mem::replace;
use std::rc::Rc;

pub use die::Defined;
pub use names::{Meaning, Names};

use crate::diagnostic::{Diagnostic, Findings};
use crate::geometry::Sides;
use crate::model::{Action, Contest, Statement, Task};
use crate::source::{Source, Span};
use crate::syntax::ast::{Guess, Head, Node, Part};
use crate::syntax::faithful;
use broken::Titles;
use strict::Strict;

/// What is known after some statements of one script.
#[derive(Debug)]
pub struct Checker<'a> {
    pub findings: Findings,
    pub names: Names,
    source: &'a Source,
    strict: Option<Strict>,
    current: Current,
    previous: Previous,
    previous_span: Span,
    has_passed_any: bool,
    titles: Titles,
    /// Whether the file has a statement anywhere, once that has been asked.
    is_script: OnceCell<bool>,
}

#[derive(Clone, Debug)]
enum Current {
    Nothing,
    /// Its fault is reported, so its users stay quiet.
    Broken,
    Die(Rc<Defined>),
}

/// The statement before this one, as far as `expect` and stray lines care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Previous {
    Nothing,
    /// It had an error that may explain a fault in what follows.
    Broken,
    Unanswered,
    Query(Sides),
    Compare,
    Dance,
    Maybe(Sides),
    Count {
        may_be_many: bool,
    },
    Route(RouteParts),
    Expect,
}

/// The parts that the answer of a `solve` or a `walk` can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct RouteParts {
    is_walk: bool,
    cost: bool,
    goal: bool,
    show: bool,
}

impl<'a> Checker<'a> {
    /// Checks from `start`, the first line of a statement. With `strict`, takes only that contest's exact input format.
    pub fn new(
        source: &'a Source,
        start: usize,
        findings: Findings,
        strict: Option<Contest>,
    ) -> Self {
        Self {
            findings,
            names: Names::default(),
            source,
            strict: strict.map(|contest| Strict { contest, checked_to: start }),
            current: Current::Nothing,
            previous: Previous::Nothing,
            previous_span: Span::default(),
            has_passed_any: false,
            titles: Titles::default(),
            is_script: OnceCell::new(),
        }
    }

    /// Gives nothing if the statement has an error, or depends on one that has.
    pub fn check(&mut self, node: &Node<'_>) -> Option<Statement> {
        self.findings.next_statement();
        let action = self.action(node);
        self.has_passed_any |= action.is_some();
        self.strict_node(node);
        action.map(|action| Statement { span: node.head.span, action })
    }

    pub fn finish(&mut self) {
        self.strict_end();
        self.settle_titles();
    }

    /// The reports so far, unless what is still to come may change them.
    pub fn take_reports(&mut self) -> Vec<Diagnostic> {
        if self.titles_may_be_certain() {
            return Vec::new();
        }
        let mut reports = self.findings.take(self.source);
        for fix in reports.iter_mut().flat_map(|report| &mut report.fixes) {
            if let Some(edit) = fix.change.edit() {
                fix.certain = fix.certain && faithful::keeps_meaning(self.source, edit);
            }
        }
        reports
    }

    pub fn current_die(&self) -> Option<&Rc<Defined>> {
        match &self.current {
            Current::Die(defined) => Some(defined),
            Current::Nothing | Current::Broken => None,
        }
    }

    fn action(&mut self, node: &Node<'_>) -> Option<Action> {
        let span = node.head.span;
        if self.report_title(node) {
            return None;
        }
        self.report_broken_lines(node);
        if node.head.value.guess().is_some_and(Guess::is_no_statement) {
            return None;
        }
        let before = (
            replace(&mut self.previous, Previous::Unanswered),
            replace(&mut self.previous_span, span),
        );
        match &node.head.value {
            Head::DigitDie(items) => self.digit_die(span, items),
            Head::NamedDie(name, items) => self.named_die(span, *name, items),
            Head::Use(name) => self.use_die(*name),
            Head::Query(items) => self.query(span, items),
            Head::Place(items) => self.place(span, items),
            Head::Net(name) => self.net(node, *name),
            Head::ViewedDie(name, labels) => self.viewed_die(node, *name, labels),
            Head::Roll(moves) => {
                Some(Action::Roll(self.die_to_move(span, "`roll`")?, moves[..].into()))
            }
            Head::Spin(turn) => Some(Action::Spin(self.die_to_move(span, "`spin`")?, *turn)),
            Head::Maybe(items) => self.maybe(span, items),
            Head::Count(name) => self.count(span, *name),
            Head::Board(name, size) => self.board(node, *name, *size),
            Head::Solve(name) => self.journey(span, *name, Task::Solve),
            Head::Walk(name, moves) => self.journey(span, *name, Task::Walk(moves[..].into())),
            Head::Compare(first, second) => self.compare(*first, *second),
            Head::Dance(name, start) => self.dance(node, *name, *start),
            Head::Expect(stated, stated_span) => self.expect(span, stated, *stated_span, before),
            Head::Loose(Part::Block(..)) => self.stray_block(span, before),
            Head::Loose(part @ (Part::Row(_) | Part::View(_) | Part::Rule(_))) => {
                self.stray_line(span, part, before.0)
            }
            Head::Loose(Part::Broken(guess)) => self.broken(node, *guess),
        }
    }
}
