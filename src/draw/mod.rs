//! Statements as SVG pictures, a gallery that shows them all, and a sheet of questions.
//!
//! A picture is made from what its statement gives. The statement is run only if answers are wanted, so there is
//! otherwise no answer that could slip in.

mod board;
mod cell;
mod dance;
mod die;
mod face;
mod gallery;
mod index;
mod pen;
mod query;
mod route;
mod shapes;
mod sheet;
mod stack;
mod svg;
mod text;
mod which;

use std::sync::Arc;

pub use gallery::{Gallery, gallery};
pub use sheet::{Paper, sheet};
pub use stack::in_sight;
pub use svg::SETTINGS as SVG_SETTINGS;

use crate::analysis::Program;
use crate::diagnostic::Findings;
use crate::eval::{Answer, Runner, Step};
use crate::model::{Action, Ask, Candidates, DigitDie, Statement};
use crate::source::{Span, quote};
use crate::trace;
use board::SIDE_LIMIT;
use die::VIEW_LIMIT;
use gallery::STATEMENT_LIMIT;
use pen::{Pen, SideNames};
use sheet::ROLL_LIMIT;
use stack::DICE_LIMIT;

const DRAWN: &str = "a die, a query, a `which`, a board, a stack or a dance";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Fills in the asked faces, draws routes, and writes each answer under its picture.
    pub answers: bool,
    /// Draws 1 to 6 on a die as dots.
    pub pips: bool,
}

/// Why there is no picture. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPicture {
    #[error("{0}")]
    NoStatement(String),
    #[error("there is nothing to draw on line {line}: a picture shows {DRAWN}")]
    NothingToDraw { line: usize },
    #[error("the board {} is too large to read: it is {rows} x {columns}, and a picture holds {SIDE_LIMIT} x {SIDE_LIMIT}", quote(.name))]
    BoardTooLarge { name: Arc<str>, rows: usize, columns: usize },
    #[error("the die {} has too many views to read: it has {views}, and a picture holds {VIEW_LIMIT}", quote(.name))]
    TooManyViews { name: Arc<str>, views: usize },
    #[error("the stack {} is too large to read: it has {dice} dice, and a picture holds {DICE_LIMIT}", quote(.name))]
    TooManyDice { name: Arc<str>, dice: usize },
    #[error("the die {} points, and dots would hide which way its numbers do: \
        draw it without pips, or give it the labels `⚀` to `⚅`", quote(.name))]
    PipsThatPoint { name: String },
    /// A search was given up, or met a fault, which is among the findings.
    #[error("the statement on line {line} has no answer to draw")]
    NoAnswer { line: usize },
    #[error("the script has nothing to draw: a picture shows {DRAWN}")]
    EmptyGallery,
    #[error(
        "the script has more than a worksheet can hold ({STATEMENT_LIMIT} statements); pick one with `--line`"
    )]
    GalleryTooLong,
    #[error(
        "the script has no question: put a line such as `question What is on top?` \
        above the statements of each one, or start from `cubec gen mixed`"
    )]
    NoQuestion,
    #[error(
        "a sheet cannot show the `spin` on line {line}: roll the die instead, or spin it above the `question` line"
    )]
    Spin { line: usize },
    #[error(
        "by line {line} the question has over {ROLL_LIMIT} rolls, which is more than a sheet can show"
    )]
    TooManyRolls { line: usize },
}

/// The statement that a line, counted from 1, is part of, as SVG.
///
/// The program must have kept its statements. `runner` finds the answer if `style` wants it, and a fault on a board goes
/// to `findings`.
pub fn picture(
    program: &Program,
    line: usize,
    style: Style,
    runner: Runner,
    findings: &mut Findings,
) -> Result<String, NoPicture> {
    let chosen = trace::statement_at(program, line).map_err(NoPicture::NoStatement)?;

    let span = first_run(program, &chosen).unwrap_or(chosen.span);
    let mut artist = Artist { program, style, runner, findings };
    let mut document = None;
    for statement in program.statements().take_while(|each| each.span.start() <= span.start()) {
        if statement.span == span {
            let step = artist.step(&statement)?;
            document = artist.draw(&statement, &step)?;
        } else {
            artist.runner.skip(&statement);
        }
    }
    Ok(document.ok_or(NoPicture::NothingToDraw { line })?.svg)
}

/// A board has no die of its own, so it is drawn as the first statement that runs it, if any does.
fn first_run(program: &Program, statement: &Statement) -> Option<Span> {
    let Action::Board(board) = &statement.action else { return None };
    trace::first_run(program, board)
}

struct Artist<'a> {
    program: &'a Program,
    style: Style,
    runner: Runner,
    findings: &'a mut Findings,
}

impl Artist<'_> {
    /// Gives `None` for a kind of statement that has no picture.
    fn draw(&self, statement: &Statement, step: &Step) -> Result<Option<svg::Document>, NoPicture> {
        let style = self.style;
        // A `D` line prints itself, which is no answer to write under it.
        let answer = step.answer.as_ref().filter(|answer| !matches!(answer, Answer::Die(_)));
        let pen = |dice: &Candidates| Pen::new(dice, style);
        let (title, figure) = match &statement.action {
            Action::DigitDie(DigitDie { die, .. }) | Action::Die(Candidates::Known(die)) => {
                let dice = Candidates::Known(die.clone());
                let title = if die.net.is_some() { "The net of a die" } else { "A die, unfolded" };
                (title, die::as_defined(&dice, &pen(&dice)?)?)
            }
            Action::Die(Candidates::Viewed(viewed)) => {
                ("Views of a die", die::views(viewed, &pen(&Candidates::Viewed(viewed.clone()))?)?)
            }
            Action::Ask(Ask::Query(query)) => (
                "Some faces of a die",
                query::query(query, answer, &pen(&Candidates::Known(query.die.clone()))?),
            ),
            Action::Ask(Ask::Maybe(maybe)) => {
                ("Some faces of a die", query::maybe(maybe, answer, &pen(&maybe.candidates)?))
            }
            Action::Ask(Ask::Which(which)) => {
                ("Options to choose from", which::with_die(which, style)?)
            }
            Action::Ask(Ask::Dance(definition)) => (
                "The two layers of a dancing cube",
                dance::layers(&definition.dance, SideNames::COMPASS),
            ),
            Action::Board(board) => {
                board::check_size(board)?;
                ("A board", board::with_die(board, step, style)?)
            }
            Action::Ask(Ask::BoardRun(run)) => {
                ("A board", board::with_die(&run.board, step, style)?)
            }
            Action::Stack(stack) => ("A stack of dice", stack::with_dice(stack, None, &[], style)?),
            Action::Ask(Ask::StackRun(run)) => {
                let way = if let Some(Answer::Stack(outcome)) = answer {
                    outcome.way()
                } else {
                    Vec::new()
                };
                ("A stack of dice", stack::with_dice(&run.stack, Some(run), &way, style)?)
            }
            Action::Title(_)
            | Action::Question(_)
            | Action::Move(_)
            | Action::Ask(Ask::Compare(_) | Ask::CountDice(_))
            | Action::Expect(_) => return Ok(None),
        };
        let scale = figure.oversize();
        let caption = answer.map(|answer| {
            text::paragraph(&answer.to_string().replace('\n', "; "), figure.width / scale)
                .scaled(scale)
        });
        let figure = svg::column([figure].into_iter().chain(caption), 12.0);
        Ok(Some(figure.with_emoji(&self.program.emoji).document(title)))
    }

    /// Runs the next statement if answers are wanted, and otherwise only moves the die.
    fn step(&mut self, statement: &Statement) -> Result<Step, NoPicture> {
        // Before the search, which on a large board may take long.
        if let Action::Ask(Ask::BoardRun(run)) = &statement.action {
            board::check_size(&run.board)?;
        }
        if !self.style.answers || matches!(statement.action, Action::Expect(_)) {
            return Ok(self.runner.skip(statement).clone());
        }
        let step = self.runner.run(statement, self.findings).clone();
        if step.unsolved.is_some() {
            return Err(NoPicture::NoAnswer { line: self.line(statement) });
        }
        Ok(step)
    }

    fn line(&self, statement: &Statement) -> usize {
        self.program.source.position(statement.span.start()).line
    }
}
