//! A sheet of questions to hand out, or its key.

mod entry;
mod layout;
mod page;

use super::{NoPicture, Style};
use crate::analysis::Program;
use crate::diagnostic::Findings;
use crate::eval::Runner;
use crate::model::{Action, Text};
use crate::question::Question;
use page::Page;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Default)]
pub struct Printing {
    pub style: Style,
    pub paper: Paper,
    /// Leaves out the sheet's own sentences.
    pub is_bare: bool,
}

/// A page of HTML. `title` stands in if the script has none.
///
/// The whole program is run. A false `expect`, or a fault, goes to `findings`, and then there is no sheet.
pub fn sheet(
    program: &Program,
    title: &str,
    printing: Printing,
    mut runner: Runner,
    findings: &mut Findings,
) -> Result<String, NoPicture> {
    if program.misleads {
        return Err(NoPicture::Misleading);
    }
    let mut page = Page::new(title, printing);
    let mut failed_at = None;
    for statement in program.statements() {
        let step = runner.run(&statement, findings);
        if step.unsolved.is_some() || step.holds == Some(false) {
            failed_at.get_or_insert_with(|| program.source.position(statement.span.start()).line);
        }
        if let Action::Text(Text::Title(title)) = &statement.action {
            page.title = title.to_string();
        }
        if let Some(question) = Question::ended_by(&statement, step) {
            page.add(&question.map_err(|unfit| NoPicture::unfit(unfit, program))?, &program.emoji)?;
        }
    }
    match failed_at {
        Some(line) => Err(NoPicture::NoAnswer { line }),
        None => page.finish().ok_or(NoPicture::NoQuestion),
    }
}
