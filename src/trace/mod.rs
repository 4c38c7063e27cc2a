//! Every step of a program, from the evaluator's own steps, as text, JSON or a page.
//!
//! Each kind of case has a file, with its events as the JSON has them. `text` shows the same events.

mod board;
mod dance;
mod die;
mod drawings;
mod json;
mod map;
mod net;
mod page;
mod pose;
mod stack;
mod text;
mod views;
mod which;

pub use board::ending;
pub use dance::story;
pub use json::JsonWriter;
pub use map::map;
pub use net::net;
pub use page::Page;
pub use stack::stack_lines;
pub use text::text;

use crate::analysis::{Program, Selection};
use crate::diagnostic::Findings;
use crate::eval::{Answer, Runner, Step};
use crate::geometry::Rotation;
use crate::model::{Action, Ask, Candidates, DigitDie, Motion};
use crate::question::Question;
use crate::report::records;
use crate::source::{Source, Span, clip};
use crate::words::Words;
use board::{BoardCase, BoardEnd, BoardStep};
use dance::DanceCase;
use die::{DieCase, DieStep};
use stack::StackCase;
use views::{ViewsCase, ViewsStep};
use which::WhichCase;

/// A source line is shown beside each of its steps, so a long one is clipped.
const SOURCE_LIMIT: usize = 200;

/// A trace is a stream of these, since a case may have millions of steps. Steps belong to the case before them.
pub enum Event {
    Case(Case),
    DieStep(Box<DieStep>),
    ViewsStep(Box<ViewsStep>),
    BoardStep(Box<BoardStep>),
    BoardEnd(BoardEnd),
    /// After the events of the statement that ends it.
    Question(Box<TracedQuestion>),
}

#[derive(Clone, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Case {
    Dance(Box<DanceCase>),
    Die(Box<DieCase>),
    Views(Box<ViewsCase>),
    Which(Box<WhichCase>),
    Stack(Box<StackCase>),
    Board(Box<BoardCase>),
}

records! {
    /// A line of the script, counted from 1.
    Citation(source: &Source, span: Span) {
        line: usize = source.line_at(span.start()).index + 1,
        source: String = clip(source.line_at(span.start()).text.trim(), SOURCE_LIMIT),
    }
    /// A statement's first line, and the comment above it.
    Heading(source: &Source, span: Span) {
        #[serde(flatten)] at: Citation = Citation::new(source, span),
        comment: Option<String> = source.comment_above(span),
    }
    /// What a statement prints, and the `expect` after it.
    #[derive(Default)]
    Answered(answer: Option<&Answer>) {
        answer: Option<String> = answer.map(ToString::to_string),
        expect: Option<CheckedExpectation> = None,
    }
    /// `line` is that of the statement that ends it.
    TracedQuestion(first_line: usize, line: usize, question: &Question) {
        first_line: usize = first_line,
        line: usize = line,
        text: String = question.text.clone(),
        rules: Vec<String> = question.rules_in(Words::english()),
        working: Vec<String> = question.working_in(Words::english()),
    }
    CheckedExpectation(source: &Source, span: Span, expected: &str, holds: bool) {
        line: usize = source.position(span.start()).line,
        text: String = clip(expected, SOURCE_LIMIT),
        holds: bool = holds,
    }
}

/// A run of a program that is to be shown.
pub struct Trace<'a> {
    pub program: &'a Program,
    pub selection: Selection,
    pub runner: Runner,
    /// For faults on boards. A false `expect` is only noted in the trace.
    pub findings: &'a mut Findings,
}

impl Trace<'_> {
    /// Gives each event to `emit`, with the number of its statement's line.
    pub fn events<E>(self, mut emit: impl FnMut(Event, usize) -> Result<(), E>) -> Result<(), E> {
        let Self { program, selection, mut runner, findings } = self;
        let source = &program.source;
        let mut statements = program.statements().peekable();
        let (mut dances, mut die_is_shown) = (0, false);
        while let Some(statement) = statements.next() {
            dances += usize::from(statement.dance().is_some());
            if selection != Selection::All && selection != Selection::Statement(statement.span) {
                runner.skip(&statement);
                continue;
            }
            let step = runner.run(&statement, findings).clone();
            let mut answered = Answered::new(step.answer.as_ref());
            if let Some(next) = statements.next_if(|next| matches!(next.action, Action::Expect(_)))
                && let Action::Expect(expectation) = &next.action
                && let Some(holds) = runner.run(&next, &mut Findings::new(0)).holds
            {
                let expected = expectation.expected.to_string();
                answered.expect =
                    Some(CheckedExpectation::new(source, next.span, &expected, holds));
            }
            let (heading, before) =
                (Heading::new(source, statement.span), step.before.unwrap_or_default());
            let line = heading.at.line;
            let emit = &mut |event| emit(event, line);
            let mut tracer =
                Tracer { source, emit, heading, answered, before, dances, die_is_shown };
            tracer.statement(&statement.action, &step)?;
            die_is_shown = tracer.die_is_shown;
            if let Some(asked) = &step.question
                && let Some(Ok(question)) = Question::ended_by(&statement, &step)
            {
                let first_line = source.position(asked.first_line.start()).line;
                emit(Event::Question(TracedQuestion::new(first_line, line, &question).into()))?;
            }
        }
        Ok(())
    }
}

/// Gives the events of one statement.
struct Tracer<'a, E> {
    source: &'a Source,
    emit: &'a mut dyn FnMut(Event) -> Result<(), E>,
    heading: Heading,
    answered: Answered,
    /// How the die lay before the statement.
    before: Rotation,
    /// How many there have been, with this one.
    dances: usize,
    /// Whether the current die's case is the open one. After another case, it starts anew from how the die lies.
    die_is_shown: bool,
}

impl<E> Tracer<'_, E> {
    fn statement(&mut self, action: &Action, step: &Step) -> Result<(), E> {
        match action {
            Action::DigitDie(DigitDie { die, .. }) | Action::Die(Candidates::Known(die)) => {
                self.lay(die, Rotation::IDENTITY, die.net.clone())
            }
            Action::Die(Candidates::Viewed(viewed)) => self.deduce(viewed),
            Action::Move(Motion::Use(Candidates::Known(die))) => {
                self.lay(die, Rotation::IDENTITY, None)
            }
            Action::Move(Motion::Use(Candidates::Viewed(viewed))) => {
                self.lay_viewed(viewed, viewed.left.len())
            }
            // It decides which die it is.
            Action::Move(Motion::Place(die, position)) if step.before.is_none() => {
                self.lay(die, *position, None)
            }
            Action::Move(Motion::Place(die, position)) => self.place(die, *position),
            Action::Move(Motion::Roll(moves)) => {
                step.known_die().map_or(Ok(()), |(die, _)| self.roll(die, moves))
            }
            Action::Move(Motion::Spin(turn)) => {
                step.known_die().map_or(Ok(()), |(die, _)| self.spin(die, *turn))
            }
            Action::Ask(ask) => self.ask(ask, step),
            Action::Board(_) | Action::Stack(_) | Action::Expect(_) | Action::Text(_) => Ok(()),
        }
    }

    fn ask(&mut self, ask: &Ask, step: &Step) -> Result<(), E> {
        let viewed = match step.current.as_ref().map(|current| &current.dice) {
            Some(Candidates::Viewed(viewed)) => Some(viewed),
            Some(Candidates::Known(_)) | None => None,
        };
        match (ask, viewed) {
            (Ask::Query(query), None) => self.query(query),
            (Ask::Query(query), Some(viewed)) => self.query_viewed(query, viewed),
            (Ask::Maybe(maybe), None) => self.maybe(maybe),
            (Ask::Maybe(maybe), Some(viewed)) => self.maybe_viewed(maybe, viewed),
            (Ask::CountDice(Candidates::Known(die)), _) => self.count(die),
            (Ask::CountDice(Candidates::Viewed(counted)), _) => self.count_viewed(counted, viewed),
            (Ask::Compare(dice), _) => self.compare(dice),
            (Ask::Which(which), _) => self.which(which),
            (Ask::Dance(definition), _) => self.dance(definition),
            (Ask::BoardRun(run), _) => self.board(run, step),
            (Ask::StackRun(run), _) => self.stack(run, step),
        }
    }

    fn open(&mut self, case: Case) -> Result<(), E> {
        self.die_is_shown = matches!(case, Case::Die(_) | Case::Views(_));
        (self.emit)(Event::Case(case))
    }

    /// For a case that is opened only to hold this statement's steps, which then show the comment.
    fn bare_heading(&self) -> Heading {
        Heading { at: self.heading.at.clone(), comment: None }
    }
}
