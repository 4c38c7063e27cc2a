//! Turns each node of the AST into a statement that can run, or reports why it cannot.

mod board;
mod broken;
mod claim;
mod dance;
mod die;
mod directions;
mod encoding;
mod expect;
mod grid;
mod misread;
mod names;
mod net;
mod no_answer;
mod query;
mod question;
mod stack;
mod strict;
mod twins;
mod views;
mod which;
mod written;

use std::mem::replace;
use std::rc::Rc;
use std::sync::Arc;

pub use die::Defined;
pub use names::{Meaning, Names};
pub use strict::is_contest_line;

use crate::diagnostic::{Checked, Fault, Findings};
use crate::model::stack::Task as StackTask;
use crate::model::{Action, Contest, Die, Motion, ReplyKind, Statement, Task, Which};
use crate::solve::Solver;
use crate::source::{Source, Span};
use crate::syntax::ast::{Guess, Head, Node, Part};
use claim::Pose;
use question::Sheet;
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
    source: &'a Source,
    strict: Option<Strict>,
    sheet: Sheet,
    current: Current,
    pose: Pose,
    previous: Previous,
    previous_span: Span,
}

/// How things stood before a statement, but for the names. A second checker can go on from it.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    /// Where the statement's line starts.
    pub offset: usize,
    sheet: Sheet,
    current: Current,
    pose: Pose,
    previous: Previous,
    /// The first line of the statement before.
    pub previous_span: Span,
}

impl Checkpoint {
    /// The current die, or one that fits its views.
    pub fn die(&self) -> Option<&Die> {
        if let Current::Die(defined) = &self.current { Some(&defined.die) } else { None }
    }

    pub fn follows_question(&self) -> bool {
        self.previous == Previous::Question
    }

    /// What an `expect` takes here, in words.
    pub fn what_to_expect(&self) -> Option<String> {
        if let Previous::Answer(kind) = self.previous { Some(expect::usage(kind)) } else { None }
    }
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
    Question,
    Answer(ReplyKind),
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
            last_which: None,
            solver: Solver::default(),
            sheet: Sheet::default(),
            source,
            strict: strict.map(|contest| Strict { contest, checked_to: start }),
            current: Current::Nothing,
            pose: Pose::default(),
            previous: Previous::Nothing,
            previous_span: Span::default(),
        }
    }

    pub fn checkpoint(&self, offset: usize) -> Checkpoint {
        Checkpoint {
            offset,
            sheet: self.sheet,
            current: self.current.clone(),
            pose: self.pose.clone(),
            previous: self.previous,
            previous_span: self.previous_span,
        }
    }

    /// Goes on from a checkpoint in another text. It knows no name until it [inherits](Names::inherit) one.
    pub fn resume(source: &'a Source, from: &Checkpoint, findings: Findings) -> Self {
        let Checkpoint { offset, sheet, current, pose, previous, previous_span } = from.clone();
        Self {
            sheet,
            current,
            pose,
            previous,
            previous_span,
            ..Self::new(source, offset, findings, None)
        }
    }

    /// Whether no statement has come yet.
    pub fn is_at_start(&self) -> bool {
        self.previous == Previous::Nothing
    }

    /// Gives nothing if the statement has an error, or depends on one that has.
    pub fn check(&mut self, node: &Node<'_>) -> Option<Statement> {
        self.findings.next_statement();
        self.last_which = None;
        let action = self.action(node);
        self.follow_die(node, action.as_ref());
        self.follow_question(node, action.as_ref());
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

    fn report<T>(&mut self, checked: Checked<'_, T>) -> Option<T> {
        if let Err(Fault::Found(span, problem)) = &checked {
            self.findings.error(*span, || problem.describe(*span, self.source));
        }
        checked.ok()
    }

    fn warn(&mut self, fault: Fault<'_>) {
        if let Fault::Found(span, problem) = fault {
            self.findings.warning(span, || problem.describe(span, self.source));
        }
    }

    fn action(&mut self, node: &Node<'_>) -> Option<Action> {
        let span = node.head.span;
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
                self.move_die(span, "`roll`", Action::Move(Motion::Roll(moves[..].into())))
            }
            Head::Spin(turn) => self.move_die(span, "`spin`", Action::Move(Motion::Spin(*turn))),
            Head::Maybe(items) => self.maybe(span, items),
            Head::Which(head) => self.which(node, *head),
            Head::Stack(name, tower) => self.stack(node, *name, tower),
            Head::Count(name) if self.names.is_stack(name.text) => {
                self.stack_run(span, *name, StackTask::Count)
            }
            Head::Solve(name) if self.names.is_stack(name.text) => {
                self.stack_run(span, *name, StackTask::Solve)
            }
            Head::In(name, die, items) => self.faces_in(span, *name, *die, items),
            Head::Sum(name, extreme, counted) => {
                self.stack_run(span, *name, StackTask::Sum(*extreme, *counted))
            }
            Head::Title(text) => self.title(span, text),
            Head::Question(text) => self.question(span, text),
            Head::Count(name) => self.count(span, *name),
            Head::Board(name, size) => self.board(node, *name, *size),
            Head::Solve(name) => self.board_run(span, *name, Task::Solve),
            Head::Walk(name, moves) => self.board_run(span, *name, Task::Walk(moves[..].into())),
            Head::Compare(first, second) => self.compare(*first, *second),
            Head::Dance(name, start) => self.dance(node, *name, *start, before),
            Head::Expect(stated, stated_span) => self.expect(span, stated, *stated_span, before),
            Head::Loose(Part::Block(..)) => self.stray_block(span, before),
            Head::Loose(
                part @ (Part::Row(_)
                | Part::View(_)
                | Part::Faces(_)
                | Part::Option(_)
                | Part::Rule(_)
                | Part::Stacked(_)),
            ) => self.stray_line(span, part, before.0),
            Head::Loose(Part::Broken(guess)) => self.broken(node, *guess),
        }
    }
}
