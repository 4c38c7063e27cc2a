//! Turns each statement of the AST into one that can run, or finds why it cannot.
//!
//! The files here hold the rules. What they find is data, and `problems` has the words for it.

mod board;
mod broken;
mod claim;
mod dance;
mod die;
mod directions;
mod encoding;
mod expect;
mod grid;
mod lifetimes;
mod misread;
mod names;
mod net;
mod problems;
mod query;
mod question;
mod searched;
mod stack;
mod state;
mod strict;
mod twins;
mod views;
mod which;
mod written;

use std::sync::Arc;

pub use die::Defined;
pub use names::{Meaning, Names};
pub use state::Checkpoint;
pub use strict::is_contest_line;

use crate::diagnostic::Findings;
use crate::model::stack::Task as StackTask;
use crate::model::{self, Action, Ask, Contest, Motion, Task, Which};
use crate::solve::Solver;
use crate::source::{Source, Span};
use crate::syntax::ast::{DieFaces, Guess, Node, Statement};
use lifetimes::Lifetimes;
use problems::{Checked, Fault, Site, Weight};
use strict::Strict;

/// What is known after some statements of one script.
#[derive(Debug)]
pub struct Checker<'a> {
    pub findings: Findings,
    pub names: Names,
    /// The last `which` whose options were sound, even if not exactly one was right. An editor shows their reasons.
    pub last_which: Option<Arc<Which>>,
    /// Asked whether a statement that needs a search has an answer.
    pub solver: Solver,
    /// Off where only the answers are wanted.
    pub minds_paper: bool,
    /// Whether a warning has said that a sheet would mislead.
    pub misleads: bool,
    /// If an editor sets it, this gets the meanings that the names have lost.
    pub forgotten: Option<Vec<(Span, Meaning)>>,
    lifetimes: Lifetimes,
    source: &'a Source,
    strict: Option<Strict>,
    now: Checkpoint,
}

/// What a sound statement gives.
struct Passed {
    action: Action,
    /// What it defines, or the die that it chooses.
    meaning: Option<Meaning>,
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
            last_which: None,
            solver: Solver::default(),
            minds_paper: true,
            misleads: false,
            forgotten: None,
            lifetimes: Lifetimes::default(),
            source,
            strict: strict.map(|contest| Strict { contest, checked_to: start }),
            now: Checkpoint::default(),
        }
    }

    pub fn checkpoint(&self, offset: usize) -> Checkpoint {
        let mut checkpoint = self.now.clone();
        checkpoint.offset = offset;
        checkpoint
    }

    /// Goes on from a checkpoint in another text. It knows no name until it [inherits](Names::inherit) one.
    pub fn resume(source: &'a Source, from: &Checkpoint, findings: Findings) -> Self {
        Self { now: from.clone(), ..Self::new(source, from.offset, findings, None) }
    }

    /// Gives nothing if the statement has an error, or depends on one that has.
    pub fn check(&mut self, node: &Node<'_>) -> Option<model::Statement> {
        self.findings.next_statement();
        self.last_which = None;
        self.forget_before(node.head.span.start());
        self.report_broken_lines(node);
        let is_statement = !node.statement.guess().is_some_and(Guess::is_no_statement);
        let action = if is_statement { self.statement(node) } else { None };
        self.follow_die(node, action.as_ref());
        self.follow_question(node, action.as_ref());
        self.strict_node(node);
        action.map(|action| model::Statement { span: node.head.span, action })
    }

    pub fn finish(&mut self) {
        self.strict_end();
    }

    fn statement(&mut self, node: &Node<'_>) -> Option<Action> {
        let new_name = node.statement.new_name();
        let defined = new_name.map_or(Ok(()), |(name, noun)| self.names.define(name, noun));
        let is_free = self.report(defined).is_some();
        let checked = self.apply_rules(node);
        let spoils_die = checked.as_ref().is_err_and(Fault::spoils_die);
        let passed = self.report(checked).filter(|_| is_free);
        let meaning = passed.as_ref().and_then(|passed| passed.meaning.as_ref());
        if let (Some((name, _)), Some(meaning)) = (new_name, meaning) {
            self.names.complete(name, meaning.clone());
            self.follow_lifetime(name);
        }
        self.advance(node, meaning, spoils_die);
        passed.map(|passed| passed.action)
    }

    fn apply_rules<'n>(&mut self, node: &'n Node<'n>) -> Checked<'n, Passed> {
        let span = node.head.span;
        let action = match &node.statement {
            Statement::DigitDie(items) => return die::digit(span, items),
            Statement::Die { name, faces } => {
                return match faces {
                    DieFaces::Listed(items) => die::listed(span, *name, items),
                    DieFaces::Net(rows) => self.net(node, *name, rows),
                    DieFaces::Viewed { labels, views } => {
                        self.viewed_die(node, *name, labels, views)
                    }
                };
            }
            Statement::Use(name) => return self.use_die(*name),
            Statement::Place(items) => return self.place(span, items),
            Statement::Dance { name, start, blocks } => {
                return self.dance(node, *name, *start, blocks);
            }
            Statement::Board { name, cells, rules } => {
                return self.board(node, *name, cells, rules);
            }
            Statement::Stack { name, layout, conditions } => {
                return self.stack(node, *name, layout, conditions);
            }
            Statement::Query(items) => self.query(span, items),
            Statement::Maybe(items) => self.maybe(span, items),
            Statement::Roll(moves) => {
                self.move_die(span, "`roll`", Action::Move(Motion::Roll(moves[..].into())))
            }
            Statement::Spin(turn) => {
                self.move_die(span, "`spin`", Action::Move(Motion::Spin(*turn)))
            }
            Statement::Compare(first, second) => self.compare(*first, *second),
            Statement::Which { test, options } => self.which(node, *test, options),
            Statement::Count(name) => match self.meaning(*name, node)? {
                Meaning::Board(board) => self.board_run(span, &board, Task::Count),
                Meaning::Stack(stack) => Ok(stack::run(stack, StackTask::Count)),
                die => Ok(Action::Ask(Ask::CountDice(die.die()?.candidates()))),
            },
            Statement::Solve(name) => match self.meaning(*name, node)? {
                Meaning::Board(board) => self.board_run(span, &board, Task::Solve),
                other => Ok(stack::run(other.stack()?, StackTask::Solve)),
            },
            Statement::Walk(name, moves) => {
                let board = self.meaning(*name, node)?.board()?;
                self.board_run(span, &board, Task::Walk(moves[..].into()))
            }
            Statement::In(name, die, items) => {
                stack::faces_in(self.meaning(*name, node)?.stack()?, *die, items)
            }
            Statement::Sum(name, extreme, counted) => {
                let task = StackTask::Sum(*extreme, *counted);
                stack::sum(span, self.meaning(*name, node)?.stack()?, task)
            }
            Statement::Title(text) => self.title(span, text),
            Statement::Language(code) => self.language(span, *code),
            Statement::Question(text) => self.question(span, text),
            Statement::Answer(text) => self.answer(span, text),
            Statement::Expect(stated, stated_span) => self.expect(span, stated, *stated_span),
            Statement::Stray(part) => Err(self.stray(span, part)),
            Statement::Broken(guess) => Err(self.broken(node, *guess)),
        }?;
        self.search(span, &action)?;
        Ok(Passed { action, meaning: None })
    }

    fn report<T>(&mut self, checked: Checked<'_, T>) -> Option<T> {
        checked.map_err(|fault| self.raise(fault)).ok()
    }

    /// A line gets one error, since a second would most likely follow from the first.
    fn raise(&mut self, fault: Fault<'_>) {
        let Fault::Found(span, problem) = fault else { return };
        if self.findings.has_error()
            && self.findings.has_error_in(self.source.line_at(span.start()).span())
        {
            return;
        }
        let site = Site { span, source: self.source, names: &self.names, solver: &self.solver };
        let describe = || problem.describe(site);
        match problem.weight() {
            Weight::Warning => self.findings.warning(span, describe),
            Weight::Misleading if !self.minds_paper => {}
            Weight::Misleading => {
                self.findings.warning(span, describe);
                self.misleads = true;
            }
            Weight::Error => self.findings.error(span, describe),
            Weight::Mendable => self.findings.mendable_error(span, describe),
        }
    }
}
