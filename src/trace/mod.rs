//! Every step of a program, from the evaluator's own steps, as text, JSON or a page.

mod dance;
mod die;
mod json;
mod net;
mod page;
mod select;
mod text;

pub use dance::DanceCase;
pub use die::{DieCase, DieStep};
pub use json::JsonWriter;
pub use net::net;
pub use page::Page;
pub use select::{Selection, select_case, select_line};
pub use text::{story, text};

use crate::analysis::Program;
use crate::diagnostic::Findings;
use crate::eval::Runner;
use crate::model::{Action, DigitDie};
use crate::source::{Source, Span, clip};

/// A source line is shown beside each of its steps, so a long one is clipped.
const SOURCE_LIMIT: usize = 200;

/// A trace is a stream of these, since a die may have millions of steps.
pub enum Event {
    Dance(DanceCase),
    /// The steps that follow are this die's.
    Die(DieCase),
    DieStep(DieStep),
}

impl Event {
    /// The number of its statement's line.
    pub fn line(&self) -> usize {
        match self {
            Self::Dance(DanceCase { at, .. })
            | Self::Die(DieCase { at, .. })
            | Self::DieStep(DieStep { at, .. }) => at.line,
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

pub fn events<E>(
    program: &Program,
    selection: Selection,
    mut emit: impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let (source, mut runner, mut findings) = (&program.source, Runner::default(), Findings::new(0));
    let mut dances = 0;
    // A dance or a comparison interrupts a die's case, which then starts anew from how the die lies.
    let mut die_is_shown = false;
    for statement in program.statements() {
        dances += usize::from(statement.dance().is_some());
        if selection != Selection::All && selection != Selection::Statement(statement.span) {
            runner.skip(&statement);
            continue;
        }
        let before = runner.position.unwrap_or_default();
        let answer = runner.run(&statement, &mut findings);
        let mut tracer = die::Tracer {
            at: Citation::of(source, statement.span),
            before,
            answer: answer.map(ToString::to_string).unwrap_or_default(),
            is_shown: &mut die_is_shown,
            emit: &mut emit,
        };
        match &statement.action {
            Action::DigitDie(DigitDie { die, .. }) | Action::NamedDie(die) | Action::Use(die) => {
                tracer.lay(die)
            }
            Action::Place(die, position) => tracer.place(die, *position),
            Action::Roll(die, moves) => tracer.roll(die, moves),
            Action::Spin(die, turn) => tracer.spin(die, *turn),
            Action::Query(query) => tracer.query(query),
            Action::Compare(dice) => tracer.compare(dice),
            Action::Dance(definition) => {
                *tracer.is_shown = false;
                let blocks =
                    Box::new(definition.block_spans.map(|span| Citation::of(source, span)));
                let (at, definition) = (tracer.at, definition.clone());
                emit(Event::Dance(DanceCase { at, definition, number: dances, blocks }))
            }
            Action::Expect(_) => Ok(()),
        }?;
    }
    Ok(())
}
