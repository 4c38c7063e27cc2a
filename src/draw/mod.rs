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
mod handout;
mod index;
mod note;
mod path;
mod pen;
mod query;
mod question;
mod route;
mod shapes;
mod sheet;
mod stack;
mod svg;
mod text;
mod which;
mod working;

use std::sync::Arc;

pub use cell::emblem as cell_emblem;
pub use face::{Mark, emblem as face_emblem};
pub use gallery::{Gallery, gallery};
pub use handout::Handout;
pub use sheet::{Paper, Printing, Sheet, each_question};
pub use svg::SETTINGS as SVG_SETTINGS;

use crate::analysis::{self, Program};
use crate::diagnostic::Findings;
use crate::eval::{Answer, ROLL_LIMIT, Runner, Step};
use crate::model::{Action, Ask, Candidates, DigitDie, Statement};
use crate::question::{Question, Unfit};
use crate::source::{Span, quote};
use crate::words::{Argument, Words};
use board::SIDE_LIMIT;
use die::VIEW_LIMIT;
use gallery::STATEMENT_LIMIT;
use pen::{Pen, SideNames};
use question::{Picture, Pictures};
use stack::DICE_LIMIT;

const DRAWN: &str = "a die, a query, a `which`, a board, a stack or a dance";

#[derive(Clone, Copy)]
pub struct Style {
    /// Fills in the asked faces, draws routes, and writes each answer under its picture.
    pub answers: bool,
    /// Draws 1 to 6 as dots, unless their die points.
    pub pips: bool,
    pub words: &'static Words,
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
    #[error("a sheet of this script would mislead: mend what its warnings say")]
    Misleading,
    #[error(
        "a question cannot show the `spin` on line {line}: roll the die instead, or spin it above the `question` line"
    )]
    Spin { line: usize },
    #[error(
        "by line {line} the question has over {ROLL_LIMIT} rolls, which is more than its picture can show"
    )]
    TooManyRolls { line: usize },
}

impl NoPicture {
    fn unfit(unfit: Unfit, program: &Program) -> Self {
        let line = |span: Span| program.source.position(span.start()).line;
        match unfit {
            Unfit::Spin(span) => Self::Spin { line: line(span) },
            Unfit::TooManyRolls(span) => Self::TooManyRolls { line: line(span) },
        }
    }
}

/// The question that a line, counted from 1, is part of, or else its statement, as SVG.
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
    let chosen = analysis::statement_at(program, line).map_err(NoPicture::NoStatement)?;
    let end = analysis::end_of_question(program, chosen.span);
    let span = end.or_else(|| first_run(program, &chosen)).unwrap_or(chosen.span);
    let mut artist = Artist { program, style, runner, findings };
    let mut document = None;
    for statement in program.statements().take_while(|each| each.span.start() <= span.start()) {
        if statement.span != span {
            artist.runner.skip(&statement);
            continue;
        }
        let step = artist.step(&statement)?;
        document = match Question::ended_by(&statement, &step).filter(|_| end.is_some()) {
            Some(question) => {
                artist.question(&question.map_err(|unfit| NoPicture::unfit(unfit, program))?)?
            }
            None => artist.draw(&statement, &step)?,
        };
    }
    Ok(document.ok_or(NoPicture::NothingToDraw { line })?.svg)
}

/// A board has no die of its own, so it is drawn as the first statement that runs it, if any does.
fn first_run(program: &Program, statement: &Statement) -> Option<Span> {
    let Action::Board(board) = &statement.action else { return None };
    analysis::first_run(program, board)
}

struct Artist<'a> {
    program: &'a Program,
    style: Style,
    runner: Runner,
    findings: &'a mut Findings,
}

impl Artist<'_> {
    /// All that a sheet shows under its text. With answers, the key's pictures and its answer follow.
    fn question(&self, question: &Question) -> Result<Option<svg::Document>, NoPicture> {
        let (style, words) = (self.style, self.style.words);
        let mut figure = Pictures::of(&question.problem, style)?.into_figure();
        if figure.width == 0.0 {
            return Ok(None);
        }
        let (scale, room) = (figure.oversize(), figure.width / figure.oversize());
        let rules = question
            .rules
            .iter()
            .map(|rule| text::sentence(&rule.phrase(words), room).scaled(scale));
        figure = svg::column([figure].into_iter().chain(rules), 8.0);
        if let Some(answer) = question.answer_in(words).filter(|_| style.answers) {
            let working = working::of(question, style)?.0.into_iter().map(Picture::captioned);
            let answer = text::paragraph(&answer.plain(), room).scaled(scale);
            figure = svg::column([figure, svg::flow(working, 28.0), answer], 12.0);
        }
        Ok(Some(figure.with_emoji(&self.program.emoji).document(style.words)))
    }

    /// Gives `None` for a kind of statement that has no picture.
    fn draw(&self, statement: &Statement, step: &Step) -> Result<Option<svg::Document>, NoPicture> {
        let style = self.style;
        // A `D` line prints itself, which is no answer to write under it.
        let answer = step.answer.as_ref().filter(|answer| !matches!(answer, Answer::Die(_)));
        let pen = |dice: &Candidates| Pen::new(dice, style);
        let as_defined = |dice: &Candidates| die::as_defined(dice, &pen(dice));
        let figure = match &statement.action {
            Action::DigitDie(DigitDie { die, .. }) => as_defined(&Candidates::Known(die.clone()))?,
            Action::Die(dice) => as_defined(dice)?,
            Action::Ask(Ask::Query(query)) => {
                query::query(query, answer, &pen(&Candidates::Known(query.die.clone())))
            }
            Action::Ask(Ask::Maybe(maybe)) => query::maybe(maybe, answer, &pen(&maybe.candidates)),
            Action::Ask(Ask::Which(which)) => which::with_die(which, style)?,
            Action::Ask(Ask::Dance(definition)) => {
                dance::layers(&definition.dance, SideNames::Compass, style.words)
            }
            Action::Board(board) => {
                board::check_size(board)?;
                board::with_die(board, step, style)?
            }
            Action::Ask(Ask::BoardRun(run)) => board::with_die(&run.board, step, style)?,
            Action::Stack(stack) => stack::with_dice(stack, None, &[], style)?,
            Action::Ask(Ask::StackRun(run)) => {
                let way = if let Some(Answer::Stack(outcome)) = answer {
                    outcome.way()
                } else {
                    Vec::new()
                };
                stack::with_dice(&run.stack, Some(run), &way, style)?
            }
            Action::Text(_)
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
        Ok(Some(figure.with_emoji(&self.program.emoji).document(style.words)))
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
