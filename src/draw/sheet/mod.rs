//! A sheet of questions to hand out, or its key.
//!
//! `pictures` sees only what a question gives, and `key` alone sees its answer.

mod key;
mod page;
mod path;
mod pictures;
mod words;

use std::sync::Arc;

use super::{NoPicture, Style};
use crate::analysis::Program;
use crate::diagnostic::Findings;
use crate::eval::{Current, Runner};
use crate::geometry::{Direction, Rotation};
use crate::model::{Action, Ask, Motion, Move, Task};
use page::Page;

pub const ROLL_LIMIT: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// A question, as far as a pupil is to know it.
struct Question<'a> {
    text: Arc<str>,
    /// The statement that ends it.
    ask: &'a Ask,
    current: Option<&'a Current>,
    /// Its own rolls, and how the die lay before them.
    rolls: &'a [Direction],
    start: Rotation,
    /// Those of a `walk`.
    walk: Vec<Direction>,
}

/// A page of HTML. `title` stands in if the script has none.
///
/// The whole program is run. A false `expect`, or a fault, goes to `findings`, and then there is no sheet.
pub fn sheet(
    program: &Program,
    title: &str,
    (style, paper): (Style, Paper),
    mut runner: Runner,
    findings: &mut Findings,
) -> Result<String, NoPicture> {
    let mut page = Page::new(title, style.answers, paper, program.emoji.clone());
    let (mut rolls, mut start) = (Vec::new(), None);
    let mut is_in_question = false;
    let mut failed_at = None;
    for statement in program.statements() {
        let line = || program.source.position(statement.span.start()).line;
        let step = runner.run(&statement, findings);
        if step.unsolved.is_some() || step.holds == Some(false) {
            failed_at = failed_at.or(Some(line()));
        }
        let too_many = || NoPicture::TooManyRolls { line: line() };
        match &statement.action {
            Action::Title(title) => page.title = title.to_string(),
            Action::Question(_) => is_in_question = true,
            Action::Move(Motion::Spin(_)) if is_in_question => {
                return Err(NoPicture::Spin { line: line() });
            }
            Action::Move(Motion::Roll(moves)) if is_in_question => {
                start = start.or(step.before);
                rolls.extend(spelt_out(moves, rolls.len()).ok_or_else(too_many)?);
            }
            Action::DigitDie(_)
            | Action::Die(_)
            | Action::Move(Motion::Use(_) | Motion::Place(..)) => {
                (rolls, start) = (Vec::new(), None);
            }
            Action::Move(Motion::Roll(_) | Motion::Spin(_))
            | Action::Board(_)
            | Action::Stack(_)
            | Action::Ask(_)
            | Action::Expect(_) => {}
        }
        let (Some(text), Some(ask)) = (step.question.clone(), statement.action.asks()) else {
            continue;
        };
        let mut walk = Vec::new();
        if let Ask::BoardRun(run) = ask
            && let Task::Walk(moves) = &run.task
        {
            walk = spelt_out(moves, rolls.len()).ok_or_else(too_many)?;
        }
        let start_position = start.or(step.before).unwrap_or_default();
        let question = Question {
            text,
            ask,
            current: step.current.as_ref(),
            rolls: &rolls,
            start: start_position,
            walk,
        };
        // The key is refused for all that the sheet is.
        let shown = pictures::of(&question, Style { answers: false, ..style })?;
        match &step.answer {
            Some(answer) if style.answers => page.add(&question, key::of(answer)),
            _ => page.add(&question, shown),
        }
        (rolls, start, is_in_question) = (Vec::new(), None, false);
    }
    match failed_at {
        Some(line) => Err(NoPicture::NoAnswer { line }),
        None => page.finish().ok_or(NoPicture::NoQuestion),
    }
}

/// Gives nothing if, with those so far, they are too many.
fn spelt_out(moves: &[Move], so_far: usize) -> Option<Vec<Direction>> {
    let rolls: Vec<_> = moves.iter().flat_map(Move::rolls).take(ROLL_LIMIT + 1).collect();
    (so_far + rolls.len() <= ROLL_LIMIT).then_some(rolls)
}
