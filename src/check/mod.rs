//! Turns lines of AST into statements that are valid by construction, and reports those that are not.

mod dance;
mod die;
mod encoding;
mod expect;
mod names;
mod query;
mod refute;
mod strict;

use std::borrow::Cow;
use std::mem::replace;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::diagnostic::Findings;
use crate::geometry::{Rotation, Sides};
use crate::model::{Contest, Statement};
use crate::source::Span;
use crate::syntax::ast::{Guess, Kind, Line, Move};
use crate::syntax::{diagnose, may_be_title};
use dance::OpenDance;
pub use die::Defined;
pub use names::{Meaning, Names};

/// What is known after some lines of one script.
#[derive(Debug)]
pub struct Checker {
    pub findings: Findings,
    pub names: Names,
    /// Offsets of text that a later pass may quote, for the caller to take.
    pub quotable: Vec<usize>,
    pub strict: Option<Contest>,
    current: Current,
    dance: Option<OpenDance>,
    previous: Previous,
    previous_span: Span,
}

#[derive(Clone, Debug)]
enum Current {
    Nothing,
    /// Its fault is reported, so its users stay quiet.
    Broken,
    Die(Defined),
}

/// The statement before this line, as far as `expect` and stray blocks care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Previous {
    Nothing,
    /// It had an error that may explain a fault in what follows.
    Broken,
    Unanswered,
    Query(Sides),
    Compare,
    Dance,
    Expect,
    StrayBlock,
}

impl Checker {
    /// Words the first `room` faults. With `strict`, takes only that contest's exact input format.
    pub fn new(room: usize, strict: Option<Contest>) -> Self {
        Self {
            findings: Findings::new(room),
            names: Names::default(),
            quotable: Vec::new(),
            strict,
            current: Current::Nothing,
            dance: None,
            previous: Previous::Nothing,
            previous_span: Span::default(),
        }
    }

    /// Checks a line, and gives `emit` the statement that it completes, with the index of its first line.
    ///
    /// The contests' lines are inlined from the fast lane to `emit`, so that their AST never leaves the registers.
    #[inline(always)]
    pub fn line(&mut self, line: &Line<'_>, mut emit: impl FnMut(usize, Statement)) {
        let (span, index) = (line.span, line.source.index);
        match &line.kind {
            Kind::Blank => {}
            Kind::Block(colours, starts) => {
                if let Some(done) = self.block(span, *colours, *starts) {
                    emit(done.line, Statement::Dance(done.dance, done.name));
                }
            }
            Kind::Query(faces) => {
                self.begin(span);
                if let Some(query) = self.query(span, faces) {
                    emit(index, Statement::Query(query));
                }
            }
            Kind::DigitDie(faces) => {
                self.begin(span);
                if let Some(die) = self.digit_die(span, faces) {
                    emit(index, Statement::DigitDie(die));
                }
            }
            Kind::Corner(name, corner) => {
                self.begin(span);
                self.start_dance(span, index, *name, *corner);
            }
            Kind::Broken(guess) => self.broken(line, *guess),
            _ => {
                if let Some(statement) = self.keyword_statement(line) {
                    emit(index, statement);
                }
            }
        }
    }

    /// Starts a statement, and gives the one before it.
    #[inline(always)]
    fn begin(&mut self, span: Span) -> (Previous, Span) {
        self.end_dance();
        (replace(&mut self.previous, Previous::Unanswered), replace(&mut self.previous_span, span))
    }

    #[inline(never)]
    fn keyword_statement(&mut self, line: &Line<'_>) -> Option<Statement> {
        let span = line.span;
        let previous = self.begin(span);
        match &line.kind {
            Kind::NamedDie(name, faces) => self.named_die(span, *name, faces),
            Kind::Use(name) => self.use_die(*name),
            Kind::Place(faces) => self.place(span, faces),
            Kind::Roll(moves) => {
                self.turn(span, moves.iter().map(rotation).fold(Rotation::IDENTITY, Rotation::then))
            }
            Kind::Spin(turn) => self.turn(span, turn.rotation()),
            Kind::Compare(first, second) => self.compare(*first, *second),
            Kind::Expect(answer, answer_span) => self.expect(span, answer, *answer_span, previous),
            _ => None,
        }
    }

    #[cold]
    fn broken(&mut self, line: &Line<'_>, guess: Guess<'_>) {
        let may_be_title = self.previous == Previous::Nothing && may_be_title(line);
        if !matches!(guess, Guess::Comment | Guess::Block | Guess::Unknown) {
            self.end_dance();
        }
        self.findings.error(line.span, || diagnose(line, guess, may_be_title));
        match guess {
            Guess::Comment => return,
            Guess::Block | Guess::Unknown if self.dance.is_some() => {
                {
                    // Far too few letters, or far too many, may be half a block or two.
                    let letters = line
                        .source
                        .slice(line.span)
                        .split_whitespace()
                        .take_while(|word| word.len() <= 6)
                        .map(str::len)
                        .sum();
                    return self
                        .broken_block(guess == Guess::Block && (4usize..10).contains(&letters));
                };
            }
            Guess::Die(_) | Guess::Use => self.current = Current::Broken,
            Guess::Corner(_) => self.dance = Some(OpenDance::broken(line.span)),
            _ => {}
        }
        if let Guess::Die(Some(name)) | Guess::Corner(Some(name)) = guess {
            self.names.reserve(name);
        }
        if !may_be_title {
            self.previous = Previous::Broken;
        }
    }

    /// Ends the script.
    pub fn finish(&mut self) {
        self.end_dance();
        if let Some(contest) = self.strict.filter(|_| self.previous == Previous::Nothing) {
            self.strict_empty(contest);
        }
    }

    pub fn current_die(&self) -> Option<&Defined> {
        match &self.current {
            Current::Die(defined) => Some(defined),
            _ => None,
        }
    }

    /// From where on a fault may still be found late.
    pub fn unsettled_from(&self) -> usize {
        self.dance.as_ref().map_or(usize::MAX, |dance| dance.header.start())
    }

    /// Offsets of the lines that the next line's report might quote, besides [`Self::quotable`].
    pub fn recent_lines(&self) -> [usize; 2] {
        [self.previous_span.start(), self.current_die().map_or(0, |defined| defined.span.start())]
    }

    /// Whether the lines so far would mean the same after any complete script.
    #[inline(always)]
    pub fn is_standalone(&self) -> bool {
        self.findings.tally.total() == 0 && self.quotable.is_empty()
    }

    /// Goes on from where a standalone checker of the next lines stopped. Refuses in the middle of a dance.
    pub fn absorb(&mut self, next: Self) -> bool {
        if self.dance.is_some() || next.dance.is_some() || next.previous == Previous::Nothing {
            return false;
        }
        (self.previous, self.previous_span) = (next.previous, next.previous_span);
        if matches!(next.current, Current::Die(_)) {
            self.current = next.current;
        }
        true
    }
}

/// What one item of a `roll` does.
pub fn rotation(item: &Move<'_>) -> Rotation {
    item.directions()
        .map(Rotation::roll)
        .fold(Rotation::IDENTITY, Rotation::then)
        .repeated(item.count.unwrap_or(1))
}

/// A name or word label as it is compared and printed.
pub fn normal(word: &str) -> Cow<'_, str> {
    if word.is_ascii() || is_nfc(word) {
        Cow::Borrowed(word)
    } else {
        Cow::Owned(word.nfc().collect())
    }
}
