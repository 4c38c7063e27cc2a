//! What one statement leaves for the next: the current die, and the kind of answer that an `expect` may state.

use std::rc::Rc;

use super::claim::Pose;
use super::question::Sheet;
use super::{Checker, Defined, Meaning, broken, problems, which};
use crate::geometry::Sides;
use crate::model::{Board, Die, ReplyKind, RouteParts};
use crate::source::Span;
use crate::syntax::Effect;
use crate::syntax::ast::{Guess, Item, Name, Node, Statement};

/// How things stand before a statement, but for the names. A second checker can go on from it.
#[derive(Clone, Debug, Default)]
pub struct Checkpoint {
    /// Where the statement's line starts.
    pub offset: usize,
    pub(super) sheet: Sheet,
    pub(super) pose: Pose,
    current: Current,
    previous: Previous,
    /// The first line of the statement before.
    pub previous_span: Span,
}

#[derive(Clone, Debug, Default)]
enum Current {
    #[default]
    Nothing,
    /// Its fault is reported, so its users stay quiet.
    Broken,
    Die(Rc<Defined>),
}

/// The statement before this one, as far as `expect` and stray lines care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Previous {
    #[default]
    Nothing,
    /// It had an error that may explain a fault in what follows.
    Broken,
    Unanswered,
    Question,
    Answer(ReplyKind),
    Expect,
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
        if let Previous::Answer(kind) = self.previous {
            Some(problems::expect::usage(kind))
        } else {
            None
        }
    }
}

impl Checker<'_> {
    /// Whether no statement has come yet.
    pub fn is_at_start(&self) -> bool {
        self.now.previous == Previous::Nothing
    }

    pub fn current_die(&self) -> Option<&Rc<Defined>> {
        if let Current::Die(defined) = &self.now.current { Some(defined) } else { None }
    }

    /// Whether no statement has even tried to choose a die.
    pub(super) fn lacks_die(&self) -> bool {
        matches!(self.now.current, Current::Nothing)
    }

    pub(super) fn previous(&self) -> Previous {
        self.now.previous
    }

    /// Moves on past a statement. `meaning` is what that gave, if it has passed.
    pub(super) fn advance(&mut self, node: &Node<'_>, meaning: Option<&Meaning>, spoils_die: bool) {
        self.now.previous = self.as_previous(node);
        self.now.previous_span = node.head.span;
        let may_choose = node.statement.effect() == Effect::ChoosesDie
            || matches!(node.statement, Statement::Broken(Guess::Pasted(_)))
            || (self.lacks_die() && broken::may_define(node));
        if let Some(Meaning::Die(defined)) = meaning {
            self.now.current = Current::Die(defined.clone());
        } else if may_choose || spoils_die {
            self.now.current = Current::Broken;
        }
    }

    /// It goes by how the statement is written, so that an `expect` is checked even after an error.
    fn as_previous(&self, node: &Node<'_>) -> Previous {
        let asked = |items: &[Item<'_>]| -> Sides {
            items.iter().filter(|item| item.label.is_none()).map(|item| item.side).collect()
        };
        // With a broken die, any `@` may be right.
        let may_point = self.current_die().is_none_or(|defined| defined.die.points());
        let meaning = |name: &Name<'_>| self.names.get(name.text).map(|(_, meaning)| meaning);
        let kind = match &node.statement {
            Statement::Query(items) if !asked(items).is_empty() => {
                Some(ReplyKind::query(asked(items), may_point))
            }
            Statement::Query(items) if items.len() < 3 => None,
            Statement::Maybe(items) => Some(ReplyKind::maybe(asked(items), may_point)),
            Statement::Compare(..) => Some(ReplyKind::comparison()),
            Statement::Which { test, options } => (node.is_whole()
                && which::takes(*test, options.len()))
            .then(|| ReplyKind::which(options.len(), test.is_maybe)),
            Statement::Count(name) => match meaning(name) {
                Some(Meaning::Die(_)) => Some(ReplyKind::count(false)),
                Some(Meaning::Board(_) | Meaning::Stack(_)) => Some(ReplyKind::count(true)),
                _ => None,
            },
            Statement::Solve(name) => match meaning(name) {
                Some(Meaning::Board(defined)) => Some(route(&defined.board, false)),
                Some(Meaning::Stack(_)) => Some(ReplyKind::way()),
                _ => None,
            },
            Statement::Walk(name, _) => match meaning(name) {
                Some(Meaning::Board(defined)) => Some(route(&defined.board, true)),
                _ => None,
            },
            Statement::In(_, _, items) => (asked(items).iter().count() == items.len())
                .then(|| ReplyKind::query(asked(items), false)),
            Statement::Sum(..) => Some(ReplyKind::sum()),
            Statement::Dance { .. } | Statement::Broken(_) => {
                (node.block_count() == 8).then(ReplyKind::dance)
            }
            Statement::Stray(_) => None,
            Statement::Question(_) => return Previous::Question,
            Statement::Expect(..) => return Previous::Expect,
            Statement::DigitDie(_)
            | Statement::Die { .. }
            | Statement::Use(_)
            | Statement::Query(_)
            | Statement::Place(_)
            | Statement::Roll(_)
            | Statement::Spin(_)
            | Statement::Board { .. }
            | Statement::Stack { .. }
            | Statement::Answer(_)
            | Statement::Language(_)
            | Statement::Title(_) => return Previous::Unanswered,
        };
        kind.map_or(Previous::Broken, Previous::Answer)
    }
}

fn route(board: &Board, is_walk: bool) -> ReplyKind {
    ReplyKind::route(RouteParts {
        is_dance: false,
        is_walk,
        cost: board.has_cost(),
        goal: is_walk && board.rules.goal.is_some(),
        show: board.rules.show.is_some(),
    })
}
