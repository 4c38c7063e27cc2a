//! A sheet of questions to hand out, or its key.

mod entry;
mod layout;
mod page;

use super::{NoPicture, Style};
use crate::analysis::Program;
use crate::diagnostic::Findings;
use crate::eval::Runner;
use crate::question::Question;
use crate::source::Span;
pub use page::Sheet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy)]
pub struct Printing {
    pub style: Style,
    pub paper: Paper,
    /// Leaves out the sheet's own sentences.
    pub is_bare: bool,
}

impl Sheet {
    /// Adds a script's questions to those that are there.
    ///
    /// The whole program is run. A false `expect`, or a fault, goes to `findings`, and then there is no sheet.
    pub fn add_script(
        &mut self,
        program: &Program,
        runner: Runner,
        findings: &mut Findings,
    ) -> Result<(), NoPicture> {
        self.title = self.title.take().or_else(|| program.title());
        each_question(program, runner, findings, |question, _| self.add(&question, &program.emoji))
    }
}

/// Runs a script that is to be handed out, and gives `visit` each question with its first line.
pub fn each_question<E: From<NoPicture>>(
    program: &Program,
    mut runner: Runner,
    findings: &mut Findings,
    mut visit: impl FnMut(Question, Span) -> Result<(), E>,
) -> Result<(), E> {
    if program.misleads {
        return Err(NoPicture::Misleading.into());
    }
    let (mut failed_at, mut has_question) = (None, false);
    for statement in program.statements() {
        let step = runner.run(&statement, findings);
        if step.unsolved.is_some() || step.holds == Some(false) {
            failed_at.get_or_insert_with(|| program.source.position(statement.span.start()).line);
        }
        if let (Some(question), Some(asked)) =
            (Question::ended_by(&statement, step), &step.question)
        {
            has_question = true;
            visit(question.map_err(|unfit| NoPicture::unfit(unfit, program))?, asked.first_line)?;
        }
    }
    match failed_at {
        Some(line) => Err(NoPicture::NoAnswer { line }.into()),
        None if has_question => Ok(()),
        None => Err(NoPicture::NoQuestion.into()),
    }
}
