//! Every step of a program, from the evaluator's own steps, as text, JSON or a page.

mod board;
mod dance;
mod die;
mod json;
mod map;
mod net;
mod page;
mod select;
mod stack;
mod text;
mod tracer;
mod views;
mod which;

pub use board::{BoardCase, BoardEnd, BoardStep, Standing, ending};
pub use dance::DanceCase;
pub use die::{DieCase, DieStep};
pub use json::JsonWriter;
pub use map::map;
pub use net::net;
pub use page::Page;
pub use select::{Selection, first_run, select_case, select_line, statement_at};
pub use stack::{StackCase, stack_lines};
pub use text::{story, text};
pub use views::{ViewsCase, ViewsStep};
pub use which::WhichCase;

use crate::analysis::Program;
use crate::diagnostic::Findings;
use crate::eval::Runner;
use crate::model::Action;
use crate::source::{Source, Span, clip, is_space};
use tracer::Tracer;

/// A source line is shown beside each of its steps, so a long one is clipped.
const SOURCE_LIMIT: usize = 200;
const COMMENT_LINES: usize = 20;

/// A trace is a stream of these, since a case may have millions of steps. Steps belong to the case before them.
pub enum Event {
    Dance(DanceCase),
    Die(DieCase),
    DieStep(DieStep),
    Views(ViewsCase),
    ViewsStep(ViewsStep),
    Which(WhichCase),
    Stack(StackCase),
    Board(BoardCase),
    BoardStep(BoardStep),
    BoardEnd(BoardEnd),
}

impl Event {
    /// The number of its statement's line.
    pub fn line(&self) -> usize {
        match self {
            Self::Dance(DanceCase { occasion, .. })
            | Self::Die(DieCase { occasion, .. })
            | Self::DieStep(DieStep { occasion, .. })
            | Self::Views(ViewsCase { occasion, .. })
            | Self::ViewsStep(ViewsStep { occasion, .. })
            | Self::Which(WhichCase { occasion, .. })
            | Self::Stack(StackCase { occasion, .. })
            | Self::Board(BoardCase { occasion, .. }) => occasion.at.line,
            Self::BoardStep(BoardStep { line, .. }) | Self::BoardEnd(BoardEnd { line, .. }) => {
                *line
            }
        }
    }
}

/// A line of the script, as a trace shows it.
#[derive(Clone)]
pub struct Citation {
    /// Counted from 1.
    pub line: usize,
    pub source: String,
}

impl Citation {
    fn of(source: &Source, span: Span) -> Self {
        let line = source.line_at(span.start());
        Self { line: line.index + 1, source: clip(line.text.trim(), SOURCE_LIMIT) }
    }
}

/// A statement, with what stands around it.
#[derive(Clone)]
pub struct Occasion {
    pub at: Citation,
    pub comment: Option<String>,
    /// What it prints.
    pub answer: Option<String>,
    pub expect: Option<CheckedExpectation>,
}

#[derive(Clone)]
pub struct CheckedExpectation {
    line: usize,
    text: String,
    holds: bool,
}

impl Occasion {
    fn of(source: &Source, span: Span) -> Self {
        Self {
            at: Citation::of(source, span),
            comment: comment_above(source, span),
            answer: None,
            expect: None,
        }
    }
}

/// The comment lines directly above a statement, without their `#`.
pub fn comment_above(source: &Source, span: Span) -> Option<String> {
    let lines = source.lines_above(source.line_at(span.start()));
    let comments = lines.map_while(|line| line.text.trim_start_matches(is_space).strip_prefix('#'));
    let mut comments: Vec<String> =
        comments.take(COMMENT_LINES).map(|text| clip(text.trim(), SOURCE_LIMIT)).collect();
    comments.reverse();
    (!comments.is_empty()).then(|| comments.join("\n"))
}

/// Faults on boards go to `findings`. A false `expect` is only noted in the trace.
pub fn events<E>(
    program: &Program,
    selection: Selection,
    (mut runner, findings): (Runner, &mut Findings),
    mut emit: impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let source = &program.source;
    let mut statements = program.statements().peekable();
    let mut tracer = Tracer { source, emit: &mut emit, dances: 0, die_is_shown: false };
    while let Some(statement) = statements.next() {
        tracer.dances += usize::from(statement.dance().is_some());
        if selection != Selection::All && selection != Selection::Statement(statement.span) {
            runner.skip(&statement);
            continue;
        }
        let step = runner.run(&statement, findings).clone();
        let mut occasion = Occasion {
            answer: step.answer.as_ref().map(ToString::to_string),
            ..Occasion::of(source, statement.span)
        };
        if let Some(next) = statements.next_if(|next| matches!(next.action, Action::Expect(_)))
            && let Action::Expect(expectation) = &next.action
            && let Some(holds) = runner.run(&next, &mut Findings::new(0)).holds
        {
            let line = source.position(next.span.start()).line;
            let text = clip(&expectation.expected.to_string(), SOURCE_LIMIT);
            occasion.expect = Some(CheckedExpectation { line, text, holds });
        }
        tracer.statement(&statement, occasion, &step)?;
    }
    Ok(())
}
