//! The order of the passes: read, parse and check a piece at a time, then run.
//!
//! Most pieces of a large contest file are clean scripts in their own right. Other threads check each piece on
//! that assumption; where it fails, the piece is checked again in its turn, which is where every report comes from.

mod fix;
mod parallel;
mod run;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::collections::BTreeSet;

pub use fix::{Applied, fix};
pub use run::{Printer, run};

use crate::check::Checker;
use crate::diagnostic::{Diagnostic, Tally};
use crate::model::{Contest, Program, Section, Statement};
use crate::source::{Piece, ReadError, Reader, Source, Span};
use crate::syntax::{self, ast, ast::Kind};

/// Bad lines are slow, so a stream with this many is measured against the file limit before going on.
const ERRORS_BEFORE_READING_AHEAD: usize = 100_000;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How many faults to word.
    pub room: usize,
    pub strict: Option<Contest>,
    pub keep: Keep,
    /// The input's size is not known.
    pub is_stream: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Nothing,
    /// With the text that a failed expectation may quote.
    Program,
    ProgramAndText,
}

impl Options {
    /// Words every fault.
    pub fn keeping(keep: Keep) -> Self {
        Self { room: usize::MAX, strict: None, keep, is_stream: false }
    }
}

#[derive(Debug)]
pub struct Analysis {
    pub source: Source,
    /// `None` if there was an error.
    pub program: Option<Program>,
    pub tally: Tally,
}

/// Checks one script. `report` gets the diagnostics in the order of the text.
pub fn check(
    name: &str,
    mut reader: Reader<'_>,
    options: Options,
    mut report: impl FnMut(&Source, Diagnostic),
) -> Result<Analysis, ReadError> {
    let mut pass = Pass::new(name, options);
    reader.cut_before = syntax::starts_case;
    if pass.checker.encoding(reader.encoding) {
        let read_ahead = Cell::new(false);
        let pieces = std::iter::from_fn(|| match read_ahead.take().then(|| reader.read_ahead()) {
            Some(Err(error)) => Some(Err(error)),
            _ => reader.next(),
        });
        let attempt =
            |piece: Result<Piece, _>| piece.map(|piece| (check_alone(&piece, options), piece));
        parallel::map_in_order(pieces, attempt, |attempted: Result<_, ReadError>| {
            let (alone, piece) = attempted.map_err(|error| error.after_lines(pass.lines))?;
            let was_tolerable = pass.checker.findings.tally.errors < ERRORS_BEFORE_READING_AHEAD;
            pass.piece(piece, alone);
            if options.is_stream
                && was_tolerable
                && pass.checker.findings.tally.errors >= ERRORS_BEFORE_READING_AHEAD
            {
                read_ahead.set(true);
            }
            pass.flush(&mut report);
            Ok::<_, ReadError>(())
        })?;
        pass.checker.finish();
    } else if let Some(first) = reader.next() {
        pass.source.push(first?);
    }
    pass.flush(&mut report);
    let tally = pass.checker.findings.tally;
    Ok(Analysis {
        source: pass.source,
        program: (tally.errors == 0).then_some(pass.program),
        tally,
    })
}

/// Checks a whole script that is one piece, showing each line to `visit` with the checker as it stands afterwards.
pub fn check_lines(
    text: &Piece,
    checker: &mut Checker,
    mut visit: impl FnMut(&ast::Line<'_>, Option<(usize, Statement)>, &mut Checker),
) {
    syntax::parse(text, |line| {
        let mut checked = None;
        checker.line(line, |index, statement| checked = Some((index, statement)));
        visit(line, checked, checker);
        true
    });
    checker.finish();
}

struct Pass {
    options: Options,
    checker: Checker,
    source: Source,
    program: Program,
    lines: usize,
    /// Offsets in the pieces that must stay to the end.
    pinned: BTreeSet<usize>,
}

/// A piece checked as a script of its own.
struct Alone {
    checker: Checker,
    section: Section,
    lines: usize,
}

impl Pass {
    fn new(name: &str, options: Options) -> Self {
        let checker = Checker::new(options.room, options.strict);
        Self {
            options,
            checker,
            source: Source::new(name),
            program: Program::default(),
            lines: 0,
            pinned: BTreeSet::new(),
        }
    }

    fn piece(&mut self, mut piece: Piece, alone: Option<Alone>) {
        piece.first_line = self.lines;
        let absorbed = alone.and_then(|alone| {
            self.checker.absorb(alone.checker).then_some((alone.section, alone.lines))
        });
        let (mut section, lines) =
            absorbed.unwrap_or_else(|| check_piece(&piece, &mut self.checker, false));
        if section.standalone {
            section.move_down(self.lines);
        }
        self.lines += lines;
        if piece.body().len() < piece.text().len() {
            let end = piece.span().end();
            self.checker.strict_tail(Span::new(end - 1, end), piece.line_at(end).start);
        }
        self.source.push(piece);
        if self.options.keep == Keep::Nothing || self.checker.findings.tally.errors > 0 {
            self.program.sections.clear();
        } else {
            self.program.sections.push(section);
        }
    }

    /// Reports the faults that no other can come before, and frees the text that nothing can quote any more.
    fn flush(&mut self, report: &mut impl FnMut(&Source, Diagnostic)) {
        let unsettled = self.checker.unsettled_from();
        for diagnostic in self.checker.findings.take_before(unsettled) {
            report(&self.source, diagnostic);
        }
        let quotable = std::mem::take(&mut self.checker.quotable);
        self.pinned.extend([quotable.iter().min(), quotable.iter().max()].into_iter().flatten());
        if self.options.keep != Keep::ProgramAndText {
            let recent = self.checker.recent_lines();
            self.source.retain(|span| {
                span.end() > unsettled
                    || recent.iter().any(|&offset| span.touches(offset))
                    || self.pinned.range(span.range()).next().is_some()
            });
        }
    }
}

fn check_alone(piece: &Piece, options: Options) -> Option<Alone> {
    // The first piece has nothing to wait for.
    if piece.span().start() == 0 {
        return None;
    }
    let mut checker = Checker::new(0, options.strict);
    let (mut section, lines) = check_piece(piece, &mut checker, true);
    section.standalone = true;
    checker.is_standalone().then_some(Alone { checker, section, lines })
}

/// Returns the statements and the number of lines.
#[inline(never)]
fn check_piece(
    piece: &Piece,
    checker: &mut Checker,
    only_while_standalone: bool,
) -> (Section, usize) {
    let mut section = Section::for_text(piece.text().len());
    let lines = if checker.strict.is_some() {
        let visit: &mut dyn FnMut(&ast::Line<'_>) -> bool = &mut |line| {
            checker.line(line, |index, statement| section.push(index, statement));
            checker.strict_line(line);
            !only_while_standalone || checker.is_standalone()
        };
        syntax::parse(piece, visit)
    } else {
        syntax::parse(
            piece,
            #[inline(always)]
            |line| {
                checker.line(
                    line,
                    #[inline(always)]
                    |index, statement| section.push(index, statement),
                );
                // Giving up early only saves time, and contest lines take too little to be worth the look.
                let is_quick =
                    matches!(line.kind, Kind::Query(_) | Kind::Block(..) | Kind::Corner(None, _));
                is_quick || !only_while_standalone || checker.is_standalone()
            },
        )
    };
    section.shrink();
    (section, lines)
}
