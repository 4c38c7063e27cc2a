//! `title` and `question`: that each question has an answer, and that it gives away no earlier one's.

use super::{Checker, Previous};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::{Action, Ask};
use crate::source::Span;
use crate::syntax::ast::{Head, Node};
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
    pub(super) fn title(&mut self, span: Span, text: &str) -> Option<Action> {
        let Some(first) = self.sheet.title else {
            self.sheet.title = Some(span);
            return Some(Action::Title(text.into()));
        };
        self.findings.error(span, || {
            Diagnostic::new(
                Code::SecondTitle,
                "a script has only one title",
                span,
                "and again here",
            )
            .related(first, "first here")
            .suggest("keep this one as a comment", Edit::new(Span::at(span.start(), 0), "# "))
        });
        None
    }

    pub(super) fn question(&mut self, span: Span, text: &str) -> Option<Action> {
        self.sheet.question.get_or_insert(span);
        self.previous = Previous::Question;
        // It looks ahead, so that reports stay in the order of the text.
        let mut lines = syntax::lines(self.source, span.start()).skip(1).peekable();
        let is_question = |head: &Head<'_>| matches!(head, Head::Question(_));
        let goes_on = lines.peek().is_some_and(|next| is_question(&next.value));
        let end = lines.find(|line| is_question(&line.value) || may_answer(&line.value));
        if goes_on || end.as_ref().is_some_and(|end| !is_question(&end.value)) {
            return Some(Action::Question(text.into()));
        }
        self.sheet.question = None;
        self.findings.error(span, || {
            let report = Diagnostic::new(
                Code::NoAnswer,
                "this question has no answer",
                span,
                "nothing after it asks anything",
            )
            .help(
                "end it with a statement that prints an answer, such as `T?`, `which` or `solve`",
            );
            end.into_iter().fold(report, |report, next| {
                report.related(next.span, "the next question starts here")
            })
        });
        None
    }

    /// Follows the rolls of questions. `action` is that of the node, if it has passed.
    pub(super) fn follow_question(&mut self, node: &Node<'_>, action: Option<&Action>) {
        let (head, span) = (&node.head.value, node.head.span);
        if head.effect() == Effect::ChoosesDie || head.keyword() == Some(Keyword::Place) {
            (self.sheet.own_move, self.sheet.earlier_move) = (None, None);
        }
        let Some(question) = self.sheet.question else { return };
        if matches!(head, Head::Roll(_) | Head::Spin(_)) {
            self.sheet.own_move = Some(span);
        }
        if !may_answer(head) {
            return;
        }
        let shows_die = match action {
            Some(Action::Ask(Ask::Query(query))) => query.position.is_none(),
            Some(action) => matches!(action, Action::Ask(Ask::BoardRun(_))),
            None => false,
        };
        if let (Some(earlier), true) = (self.sheet.earlier_move, shows_die) {
            let name = self.current_die().and_then(|defined| defined.die.name.clone());
            self.findings
                .warning(span, || shows_earlier_answer(span, question, earlier, name.as_deref()));
        }
        self.sheet.question = None;
        self.sheet.earlier_move = self.sheet.own_move.take().or(self.sheet.earlier_move);
    }
}

/// A line that does not parse may have been meant to.
fn may_answer(head: &Head<'_>) -> bool {
    use Keyword::{Compare, Count, Dance, In, Maybe, Solve, Sum, Walk, Which};
    match head {
        Head::Query(items) => items.iter().any(|item| item.label.is_none()),
        _ => {
            head.guess().is_some()
                || matches!(
                    head.keyword(),
                    Some(Compare | Count | Dance | In | Maybe | Solve | Sum | Walk | Which)
                )
        }
    }
}

fn shows_earlier_answer(
    span: Span,
    question: Span,
    earlier: Span,
    name: Option<&str>,
) -> Diagnostic {
    let message = "this question's picture would show an earlier one's answer";
    let report = Diagnostic::new(
        Code::ShowsEarlierAnswer,
        message,
        span,
        "it starts from how the die lies now",
    )
    .related(earlier, "an earlier question moved the die here");
    match name {
        Some(name) => report.suggest(
            "start afresh with `use`",
            Edit::new(Span::at(question.start(), 0), format!("use {name}\n")),
        ),
        None => report.help("give the die a name, and start this question afresh with `use`"),
    }
}
