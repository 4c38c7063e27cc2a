//! Turns each node of the AST into a statement that can run, or reports why it cannot.

mod dance;
mod die;
mod encoding;
mod expect;
mod names;
mod no_answer;
mod query;
mod strict;

use std::mem::replace;
use std::rc::Rc;

pub use die::Defined;
pub use names::{Meaning, Names};

use crate::diagnostic::Findings;
use crate::geometry::Sides;
use crate::model::{Action, Contest, Statement};
use crate::source::{Source, Span};
use crate::syntax::ast::{Guess, Head, Node, Part};
use crate::syntax::{Effect, recovery};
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
    Expect,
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
        }
    }

    /// Gives nothing if the statement has an error, or depends on one that has.
    pub fn check(&mut self, node: &Node<'_>) -> Option<Statement> {
        self.findings.next_statement();
        let action = self.action(node);
        self.strict_node(node);
        action.map(|action| Statement { span: node.head.span, action })
    }

    pub fn finish(&mut self) {
        self.strict_end();
    }

    pub fn current_die(&self) -> Option<&Rc<Defined>> {
        match &self.current {
            Current::Die(defined) => Some(defined),
            Current::Nothing | Current::Broken => None,
        }
    }

    fn action(&mut self, node: &Node<'_>) -> Option<Action> {
        let span = node.head.span;
        let is_title = self.previous == Previous::Nothing
            && node
                .head
                .value
                .guess()
                .is_some_and(|guess| recovery::may_be_title(node.head.code(), guess));
        for line in node.broken_lines() {
            self.findings
                .error(line.span, || recovery::diagnose(&line, is_title && line.span == span));
        }
        if node.head.value.guess() == Some(Guess::Comment) {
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
            Head::Roll(moves) => {
                Some(Action::Roll(self.require_die(span, "move")?.die.clone(), moves[..].into()))
            }
            Head::Spin(turn) => {
                Some(Action::Spin(self.require_die(span, "move")?.die.clone(), *turn))
            }
            Head::Compare(first, second) => self.compare(*first, *second),
            Head::Dance(name, start) => self.dance(node, *name, *start),
            Head::Expect(stated, stated_span) => self.expect(span, stated, *stated_span, before),
            Head::Loose(Part::Block(..)) => self.stray_block(span, before),
            Head::Loose(Part::Broken(guess)) => {
                self.previous = if is_title { Previous::Nothing } else { Previous::Broken };
                self.broken(node, *guess);
                None
            }
        }
    }

    /// Does what a broken statement seems to have been meant to do, so that its fault causes no others.
    fn broken(&mut self, node: &Node<'_>, guess: Guess<'_>) {
        if node.head.value.effect() == Effect::ChoosesDie {
            self.current = Current::Broken;
        }
        if let Guess::Statement(_, Some(name)) = guess {
            self.names.reserve(name);
        }
        self.blocks(node);
        if node.block_lines().filter(|(part, _)| part.value.is_one_block()).count() == 8 {
            self.previous = Previous::Dance;
        }
    }
}
