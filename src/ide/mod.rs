//! What an editor shows, by byte offset. Nothing here knows the protocol.

mod actions;
mod completion;
mod highlight;
mod hints;
mod hover;
mod navigation;

use std::ops::RangeInclusive;

pub use completion::CompletionKind;
pub use highlight::Highlight;

use crate::analysis;
use crate::check::{Checker, Defined, Names};
use crate::diagnostic::Diagnostic;
use crate::eval::{Answer, Machine};
use crate::geometry::{Corner, Rotation};
use crate::model::Statement;
use crate::source::{LINE_LIMIT, Piece, Span};
use crate::syntax::ast::{self, Guess, Kind};
use crate::syntax::{Item, Token, is_word, items, parse_line};

/// No editor shows more to any use, and wording them is most of the work in a file of bad lines.
const MOST_DIAGNOSTICS: usize = 500;

/// What one pass over a text found. Lines are parsed again when they are looked at.
pub struct Facts {
    pub diagnostics: Vec<Diagnostic>,
    pub omitted: usize,
    /// The first line that the commands would refuse for its length.
    pub long_line: Option<usize>,
    names: Names,
    /// Every name that is defined or used.
    mentions: Vec<Span>,
    dice: Vec<Defined>,
    lines: Vec<LineFacts>,
}

/// How things stand after a line.
#[derive(Clone, Default)]
struct LineFacts {
    /// If the line passed. A dance is at its first line.
    statement: Option<Statement>,
    /// An index into `dice`.
    die: Option<u32>,
    /// Unknown after a faulty move.
    lying: Option<Rotation>,
    next_block: Option<Corner>,
}

/// A text with its facts.
#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub text: &'a Piece,
    pub facts: &'a Facts,
}

impl Facts {
    pub fn of(text: &Piece) -> Self {
        let mut checker = Checker::new(MOST_DIAGNOSTICS, None);
        let mut walk = Walk::default();
        analysis::check_lines(text, &mut checker, |line, checked, checker| {
            walk.line(line, checked, checker)
        });
        let diagnostics = checker.findings.take_before(usize::MAX);
        let omitted = checker.findings.tally.total() - diagnostics.len();
        let Walk { long_line, mentions, dice, lines, .. } = walk;
        Self { diagnostics, omitted, long_line, names: checker.names, mentions, dice, lines }
    }
}

/// Runs the statements that pass, as the checker gives them.
#[derive(Default)]
struct Walk {
    machine: Machine,
    knows_how_it_lies: bool,
    /// The machine's latest answer is that of the statement before this line.
    has_answer: bool,
    long_line: Option<usize>,
    mentions: Vec<Span>,
    dice: Vec<Defined>,
    lines: Vec<LineFacts>,
}

impl Walk {
    fn line(
        &mut self,
        line: &ast::Line<'_>,
        checked: Option<(usize, Statement)>,
        checker: &mut Checker,
    ) {
        self.mentions.extend(line.kind.names().map(|name| name.span));
        if matches!(line.kind, Kind::Broken(_)) {
            self.mentions.extend(names_in_broken(line));
        }
        if line.source.text.len() > LINE_LIMIT {
            self.long_line.get_or_insert(line.source.index);
        }
        match (checked.as_ref().map(|(_, statement)| statement), &line.kind) {
            _ if is_filler(line) => {}
            (Some(Statement::Expect(expectation)), _) if self.has_answer => {
                self.machine.verify(expectation, &mut checker.findings)
            }
            (Some(statement), _) => {
                self.knows_how_it_lies |= matches!(
                    statement,
                    Statement::DigitDie(_) | Statement::Use(_) | Statement::Place(_)
                );
                self.has_answer = self.machine.step(statement).is_some()
                    && (self.knows_how_it_lies || !asks_how_it_lies(statement));
            }
            (None, kind) => {
                self.has_answer = false;
                self.knows_how_it_lies &=
                    !matches!(kind, Kind::Place(_) | Kind::Broken(Guess::Move));
            }
        }
        let current = checker.current_die();
        self.dice.extend(
            current
                .filter(|new| self.dice.last().is_none_or(|last| last.span != new.span))
                .cloned(),
        );
        self.lines.push(LineFacts {
            statement: None,
            die: current.map(|_| self.dice.len() as u32 - 1),
            lying: current.map(|_| self.machine.position).filter(|_| self.knows_how_it_lies),
            next_block: checker.next_block(),
        });
        if let Some((first_line, statement)) = checked {
            self.lines[first_line].statement = Some(statement);
        }
    }
}

fn is_filler(line: &ast::Line<'_>) -> bool {
    matches!(line.kind, Kind::Blank | Kind::Broken(Guess::Comment))
}

/// The words where names belong in a line that does not parse, so that a rename reaches them too.
fn names_in_broken(line: &ast::Line<'_>) -> Vec<Span> {
    let mut items = items(line.source.slice(line.span), line.span.start());
    let count = match items.next().map(|first| first.token) {
        Some(Token::Die | Token::Dance | Token::Use) => 1,
        Some(Token::Compare) => 2,
        _ => 0,
    };
    let word = |item: Item<'_>| {
        let word = item.text.split([',', '=', '#', '/']).next().filter(|word| is_word(word))?;
        Some(Span::at(item.span.start(), word.len()))
    };
    items.take(count).filter_map(word).collect()
}

fn asks_how_it_lies(statement: &Statement) -> bool {
    matches!(statement, Statement::Query(query) if query.position.is_none())
}

impl<'a> Document<'a> {
    fn parsed(self, index: usize) -> ast::Line<'a> {
        let mut line = self.text.line(index);
        if line.ending.is_empty() {
            line.text = line.text.strip_suffix('\x1a').unwrap_or(line.text);
        }
        parse_line(line)
    }

    fn parsed_at(self, offset: usize) -> ast::Line<'a> {
        self.parsed(self.text.line_at(offset).index)
    }

    fn lines_in(self, span: Span) -> RangeInclusive<usize> {
        self.text.line_at(span.start()).index..=self.text.line_at(span.end()).index
    }

    /// The lines after this one that hold a statement, or try to.
    fn lines_after(self, index: usize) -> impl Iterator<Item = ast::Line<'a>> {
        let lines = (index + 1..self.facts.lines.len()).map(move |index| self.parsed(index));
        lines.filter(|line| !is_filler(line))
    }

    /// The first line of the statement that a line is part of.
    fn first_line(self, index: usize) -> usize {
        let is_inside = |line: &usize| {
            self.block_at(*line).is_some()
                && matches!(self.parsed(*line).kind, Kind::Block(..) | Kind::Blank)
        };
        (0..=index).rev().find(|line| !is_inside(line)).unwrap_or(index)
    }

    /// The last line of the statement that starts on `first`.
    fn last_line(self, first: &ast::Line<'a>) -> ast::Line<'a> {
        let blocks = if matches!(first.kind, Kind::Corner(..)) { 8 } else { 0 };
        let rest = self.lines_after(first.source.index).take(blocks);
        rest.take_while(|line| matches!(line.kind, Kind::Block(..) | Kind::Broken(Guess::Block)))
            .last()
            .unwrap_or_else(|| first.clone())
    }

    fn statement(self, index: usize) -> Option<&'a Statement> {
        self.facts.lines.get(index)?.statement.as_ref()
    }

    /// The current die after a line, and how it lies if that is known.
    fn die_after(self, index: usize) -> Option<(&'a Defined, Option<Rotation>)> {
        let facts = self.facts.lines.get(index)?;
        Some((self.facts.dice.get(facts.die? as usize)?, facts.lying))
    }

    /// Which block a line would be, if it were one.
    fn block_at(self, index: usize) -> Option<Corner> {
        self.facts.lines.get(index.checked_sub(1)?)?.next_block
    }

    /// Gives `read` the answer of the statement that starts on a line, if it has one that can be trusted.
    fn answer<T>(self, index: usize, read: impl FnOnce(Answer<'_>) -> Option<T>) -> Option<T> {
        let statement = self.statement(index)?;
        let mut machine = Machine::default();
        if let Some((defined, lying)) = self.die_after(index) {
            machine.die = defined.die.clone();
            machine.position =
                lying.or((!asks_how_it_lies(statement)).then_some(Rotation::IDENTITY))?;
        }
        read(machine.step(statement)?)
    }

    /// The position that answers the query on a line.
    fn answering_position(self, index: usize) -> Option<Rotation> {
        self.answer(index, |answer| {
            if let Answer::Faces(_, _, position) = answer { Some(position) } else { None }
        })
    }
}
