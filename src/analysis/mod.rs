//! The order of the passes: read, parse, check, and only then run.

mod fix;
mod program;
mod select;
#[cfg(test)]
mod tests;

pub use fix::{Applied, Mended, fix};
pub use program::Program;
pub use select::{Selection, end_of_question, first_run, select_case, select_line, statement_at};

pub use crate::source::Keep;

use crate::diagnostic::{Diagnostic, Findings, Tally};
use crate::model::{Contest, is_symbol};
use crate::repair::{self, Reviewer};
use crate::solve::Solver;
use crate::source::{ReadError, Reader, Source};

const EMOJI_FORM: char = '\u{FE0F}';

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How many faults to describe.
    pub limit: usize,
    /// Describes only the faults that have a certain fix.
    pub only_certain: bool,
    /// Warns of what would mislead on a sheet.
    pub minds_paper: bool,
    pub strict: Option<Contest>,
    pub keep: Keep,
}

impl Options {
    /// Describes every fault.
    pub fn keeping(keep: Keep) -> Self {
        Self { limit: usize::MAX, only_certain: false, minds_paper: true, strict: None, keep }
    }
}

#[derive(Debug)]
pub struct Analysis {
    /// `None` if there was an error.
    pub program: Option<Program>,
    pub tally: Tally,
}

/// Hears how a check goes. A closure hears only the diagnostics.
pub trait Listener {
    /// Called in the order of the text.
    fn found(&mut self, source: &Source, diagnostic: Diagnostic);

    fn reached(&mut self, _offset: usize, _end: usize) {}

    /// What the checker is to search with. The program takes over its cache.
    fn solver(&self) -> Solver {
        Solver::default()
    }
}

impl<F: FnMut(&Source, Diagnostic)> Listener for F {
    fn found(&mut self, source: &Source, diagnostic: Diagnostic) {
        self(source, diagnostic);
    }
}

/// Reads and checks one script.
pub fn check(
    name: &str,
    reader: Reader<'_>,
    options: Options,
    listener: &mut dyn Listener,
) -> Result<Analysis, ReadError> {
    let encoding = reader.encoding;
    let mut program = Program::read(name, reader, options)?;
    program.source.encoding = encoding;
    Ok(check_rest(program, options, listener))
}

/// The program of a text that is known to be valid.
pub fn program_of(text: &str) -> Option<Program> {
    let options = Options { limit: 0, ..Options::keeping(Keep::Statements) };
    check("", Reader::new(text.as_bytes()).ok()?, options, &mut |_: &Source, _| {}).ok()?.program
}

fn check_rest(mut program: Program, options: Options, listener: &mut dyn Listener) -> Analysis {
    let source = &program.source;
    let start = program.unchecked_from;
    let mut findings = Findings::new(options.limit);
    findings.wants_only_certain = options.only_certain;
    let mut reviewer = Reviewer::new(source, start, findings, options.strict);
    reviewer.checker.solver = listener.solver();
    reviewer.checker.minds_paper = options.minds_paper;
    program.searches = reviewer.checker.solver.cache().clone();
    let wants_emoji =
        options.keep == Keep::Statements && source.slice(source.span()).contains(EMOJI_FORM);
    if reviewer.checker.encoding() {
        for mut node in repair::nodes(source, start) {
            let statement = reviewer.check(&mut node);
            if options.keep != Keep::Nothing && reviewer.checker.findings.tally.errors == 0 {
                program.statements.extend(statement);
            }
            if wants_emoji {
                for line in node.body().iter().map(|part| part.code()).chain([node.head.code()]) {
                    program.emoji.extend(emoji(line));
                }
            }
            reviewer.take_reports().into_iter().for_each(|each| listener.found(source, each));
            listener.reached(node.head.span.end(), source.span().end());
        }
        reviewer.finish();
    }
    reviewer.take_reports().into_iter().for_each(|each| listener.found(source, each));
    let tally = reviewer.checker.findings.tally;
    program.misleads = reviewer.checker.misleads;
    Analysis { program: (tally.errors == 0).then_some(program), tally }
}

/// The symbols that a line, without its comment, writes as emoji.
fn emoji(code: &str) -> impl Iterator<Item = char> {
    let before =
        code.match_indices(EMOJI_FORM).filter_map(|(at, _)| code[..at].chars().next_back());
    before.filter(|symbol| is_symbol(&symbol.to_string()))
}
