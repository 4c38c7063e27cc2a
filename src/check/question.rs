//! `title`, `language`, `question` and `answer`: that each question has an answer, and that a sheet of them would not mislead.

use std::rc::Rc;

use super::claim::placing;
use super::problems::sheet::SheetProblem;
use super::problems::{Checked, Problem};
use super::state::Previous;
use super::{Checker, Defined};
use crate::geometry::Rotation;
use crate::model::{Action, Ask, Candidates, Motion, Query, Text};
use crate::source::{Span, is_space};
use crate::syntax::ast::{Name, Node, Statement};
use crate::syntax::{self, Effect, Keyword};
use crate::words::Language;

/// How far a sheet has got.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    title: Option<Span>,
    language: Option<Span>,
    /// Whether the script has any, once that has been looked up.
    has_questions: Option<bool>,
    question: Option<Open>,
    /// The statement that ended the last question.
    ended: Option<Span>,
    /// The last question whose answer is how the die lies, unless the die has been laid afresh since.
    told: Option<Told>,
}

#[derive(Clone, Copy, Debug)]
struct Open {
    first_line: Span,
    has_rolled: bool,
    has_long_label: bool,
}

#[derive(Clone, Debug)]
struct Told {
    span: Span,
    /// The die, if it then lay as it is defined. A `use` of it would lay it so again.
    as_defined: Option<Rc<Defined>>,
    /// How it lay before the rolls of the question that is open.
    position: Option<Rotation>,
}

impl Sheet {
    pub fn is_in_question(&self) -> bool {
        self.question.is_some()
    }
}

impl Checker<'_> {
    pub(super) fn title(&mut self, span: Span, text: &str) -> Checked<'static, Action> {
        let first = *self.now.sheet.title.get_or_insert(span);
        if first != span {
            return Err(SheetProblem::Second(Keyword::Title, first).at(span));
        }
        self.warn_of_note(span, span, text);
        Ok(Action::Text(Text::Title(text.into())))
    }

    pub(super) fn language(&mut self, span: Span, code: Name<'_>) -> Checked<'static, Action> {
        let first = *self.now.sheet.language.get_or_insert(span);
        if first != span {
            return Err(SheetProblem::Second(Keyword::Language, first).at(span));
        }
        if Language::of(code.text).is_none() {
            self.raise(SheetProblem::UnknownLanguage.at(code.span));
        }
        Ok(Action::Text(Text::Language(code.text.into())))
    }

    pub(super) fn question(&mut self, span: Span, text: &str) -> Checked<'static, Action> {
        let (sheet, before) = (&mut self.now.sheet, self.now.previous_span);
        sheet.has_questions = Some(true);
        let open = Open { first_line: span, has_rolled: false, has_long_label: false };
        let first_line = sheet.question.get_or_insert(open).first_line;
        // It looks ahead, so that reports stay in the order of the text.
        let mut lines = syntax::lines(self.source, span.start()).skip(1).peekable();
        let is_question = |line: &Statement<'_>| matches!(line, Statement::Question(_));
        let goes_on = lines.peek().is_some_and(|next| is_question(&next.value));
        let end = lines.find(|line| is_question(&line.value) || line.value.may_answer());
        if !goes_on && end.as_ref().is_none_or(|end| is_question(&end.value)) {
            sheet.question = None;
            return Err(SheetProblem::NoAnswer(end.map(|next| next.span)).at(span));
        }
        let line = |span: Span| self.source.line_at(span.start()).index;
        if first_line != span && line(before) + 1 < line(span) {
            self.raise(SheetProblem::PartedText { before }.at(span));
        }
        self.warn_of_note(first_line, span, text);
        Ok(Action::Text(Text::Question(text.into())))
    }

    pub(super) fn answer(&mut self, span: Span, text: &str) -> Checked<'static, Action> {
        if !self.now.sheet.is_in_question() {
            let follows_answer = matches!(self.previous(), Previous::Answer(_));
            return Err(SheetProblem::NoQuestion { follows_answer }.at(span));
        }
        self.warn_of_note(span, span, text);
        Ok(Action::Text(Text::Answer(text.into())))
    }

    /// `text` is the end of `line`.
    fn warn_of_note(&mut self, first_line: Span, line: Span, text: &str) {
        let is_note = |&(at, _): &(usize, &str)| {
            let (before, after) = (text[..at].chars().next_back(), text[at + 1..].chars().next());
            before.is_some_and(|end| is_space(end) || ".?!。？！".contains(end))
                && after.is_some_and(is_space)
        };
        if let Some((at, _)) = text.match_indices('#').find(is_note) {
            let note = Span::new(line.end() - text.len() + at, line.end());
            self.raise(SheetProblem::Note { first_line }.at(note));
        }
    }

    /// `action` is that of the node, if it has passed.
    pub(super) fn follow_question(&mut self, node: &Node<'_>, action: Option<&Action>) {
        self.follow_told(&node.statement);
        let span = node.head.span;
        let Some(mut open) = self.now.sheet.question else {
            if let Some(ask) = action.and_then(Action::asks) {
                self.warn_if_left_out(node, ask);
            }
            return;
        };
        open.has_rolled |= matches!(action, Some(Action::Move(Motion::Roll(_) | Motion::Spin(_))));
        let labels = action.filter(|_| !open.has_long_label).map(Action::labels);
        if let Some(label) = labels.into_iter().flatten().find(|label| !label.fits()) {
            self.raise(SheetProblem::LongLabel(label).at(span));
            open.has_long_label = true;
        }
        self.now.sheet.question = Some(open).filter(|_| !node.statement.may_answer());
        if let Some(action) = action.filter(|action| action.ends_question()) {
            self.end_question(open, span, action);
        }
    }

    fn follow_told(&mut self, statement: &Statement<'_>) {
        let Some(mut told) = self.now.sheet.told.take() else { return };
        let is_same_die = told
            .as_defined
            .as_ref()
            .zip(self.current_die())
            .is_some_and(|(then, now)| Rc::ptr_eq(then, now));
        let is_afresh = statement.effect() == Effect::ChoosesDie && !is_same_die;
        if is_afresh || statement.keyword() == Some(Keyword::Place) {
            return;
        }
        if !self.now.sheet.is_in_question() {
            told.position = self.now.pose.position;
        }
        self.now.sheet.told = Some(told);
    }

    fn end_question(&mut self, open: Open, span: Span, action: &Action) {
        let asks_how_it_lies =
            matches!(action, Action::Ask(Ask::Query(Query { position: None, .. })))
                || (matches!(action, Action::Text(_)) && open.has_rolled);
        let shows_die = asks_how_it_lies || matches!(action, Action::Ask(Ask::BoardRun(_)));
        let (die, position) = (self.current_die().cloned(), self.now.pose.position);
        if let (Some(told), Some(defined)) = (self.now.sheet.told.take_if(|_| shows_die), &die) {
            let name = defined.die.name.as_ref().filter(|_| told.as_defined.is_none());
            let dice = Candidates::Known(defined.die.clone());
            let problem = SheetProblem::ShowsEarlierAnswer {
                question: open.first_line,
                earlier: told.span,
                afresh: name.filter(|_| defined.viewed.is_none()).map(|name| format!("use {name}")),
                as_it_lies: told.position.map(|position| placing(&dice, position)),
            };
            self.raise(problem.at(span));
        }
        let sheet = &mut self.now.sheet;
        sheet.ended = Some(span);
        if asks_how_it_lies {
            let as_defined =
                die.filter(|_| !open.has_rolled && position == Some(Rotation::IDENTITY));
            sheet.told = Some(Told { span, as_defined, position });
        }
    }

    fn warn_if_left_out(&mut self, node: &Node<'_>, ask: &Ask) {
        let (source, sheet) = (self.source, &mut self.now.sheet);
        // Contest input above the first question is no slip, and `bulk` may have taken it.
        let is_contest = match ask {
            Ask::Query(query) => query.die.name.is_none(),
            Ask::Dance(definition) => definition.name.is_none(),
            _ => false,
        };
        if is_contest && sheet.ended.is_none() {
            return;
        }
        let below = source.line_at(node.last_line.start()).span_with_ending().end();
        let has_questions = *sheet.has_questions.get_or_insert_with(|| {
            let keyword =
                |text: &str| Keyword::of(text.split(is_space).find(|word| !word.is_empty())?);
            let mut lines =
                source.lines_from(below).map(|line| line.text.trim_start_matches(is_space));
            lines.any(|text| {
                text.starts_with(['q', 'Q']) && keyword(text) == Some(Keyword::Question)
            })
        });
        let next_keyword = || syntax::lines(source, below).next()?.value.keyword();
        if has_questions && next_keyword() != Some(Keyword::Expect) {
            let problem = SheetProblem::LeftOut { ended: sheet.ended };
            self.raise(problem.at(node.head.span));
        }
    }
}
