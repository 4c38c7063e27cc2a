//! `title` and `question`: that each question has an answer, and that it gives away no earlier one's.

use super::Checker;
use super::problems::line::LineProblem;
use super::problems::{Checked, Problem};
use crate::model::{Action, Ask, Query};
use crate::source::Span;
use crate::syntax::ast::{Node, Statement};
use crate::syntax::{self, Effect, Keyword};

/// How far a sheet has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sheet {
    title: Option<Span>,
    /// The first line of the question that is open.
    question: Option<Span>,
    /// The last move of the current die in that question, and in an earlier one.
    own_move: Option<Span>,
    earlier_move: Option<Span>,
}

impl Checker<'_> {
    pub(super) fn title(&mut self, span: Span, text: &str) -> Checked<'static, Action> {
        match *self.now.sheet.title.get_or_insert(span) {
            first if first == span => Ok(Action::Title(text.into())),
            first => Err(LineProblem::SecondTitle(first).at(span)),
        }
    }

    pub(super) fn question(&mut self, span: Span, text: &str) -> Checked<'static, Action> {
        self.now.sheet.question.get_or_insert(span);
        // It looks ahead, so that reports stay in the order of the text.
        let mut lines = syntax::lines(self.source, span.start()).skip(1).peekable();
        let is_question = |line: &Statement<'_>| matches!(line, Statement::Question(_));
        let goes_on = lines.peek().is_some_and(|next| is_question(&next.value));
        let end = lines.find(|line| is_question(&line.value) || line.value.may_answer());
        if goes_on || end.as_ref().is_some_and(|end| !is_question(&end.value)) {
            return Ok(Action::Question(text.into()));
        }
        self.now.sheet.question = None;
        Err(LineProblem::NoAnswer(end.map(|next| next.span)).at(span))
    }

    /// Follows the rolls of questions. `action` is that of the node, if it has passed.
    pub(super) fn follow_question(&mut self, node: &Node<'_>, action: Option<&Action>) {
        let (statement, span, sheet) = (&node.statement, node.head.span, &mut self.now.sheet);
        if statement.effect() == Effect::ChoosesDie || statement.keyword() == Some(Keyword::Place) {
            (sheet.own_move, sheet.earlier_move) = (None, None);
        }
        let Some(question) = sheet.question else { return };
        if matches!(statement, Statement::Roll(_) | Statement::Spin(_)) {
            sheet.own_move = Some(span);
        }
        if !statement.may_answer() {
            return;
        }
        let shows_die = matches!(
            action,
            Some(
                Action::Ask(Ask::BoardRun(_))
                    | Action::Ask(Ask::Query(Query { position: None, .. }))
            )
        );
        let earlier_move = sheet.earlier_move;
        sheet.question = None;
        sheet.earlier_move = sheet.own_move.take().or(earlier_move);
        if let (Some(earlier_move), true) = (earlier_move, shows_die) {
            let name = self.current_die().and_then(|defined| defined.die.name.clone());
            self.raise(
                LineProblem::ShowsEarlierAnswer { question, earlier_move, die: name.as_deref() }
                    .at(span),
            );
        }
    }
}
