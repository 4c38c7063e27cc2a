//! What can go wrong only in running a board.

use super::Setting;
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::Direction;
use crate::model::{Board, Value};
use crate::source::{Span, quote};
use crate::wording::{count, spaced};

/// How many of the rolls before a fault are listed.
const SHOWN_ROLLS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    /// The expression at fault.
    pub span: Span,
    /// The index of the cell, and the rolls that lead there. The last of them is the one at fault.
    pub at: usize,
    pub rolls: Vec<Direction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Word(Value),
    Overflow,
    DivisionByZero,
    NegativeCost(i64),
}

impl Fault {
    pub fn new(cause: Cause, span: Span, at: usize) -> Box<Self> {
        Box::new(Self { cause, span, at, rolls: Vec::new() })
    }

    /// A fault in the sum of a roll's costs, or of a route's.
    pub fn in_costs(cause: Cause, board: &Board, at: usize) -> Box<Self> {
        let span = board.rules.costs.first().map(|rule| rule.body.span);
        Self::new(cause, span.unwrap_or_default(), at)
    }

    /// Adds the rolls that lead to the fault.
    pub fn after(mut self: Box<Self>, rolls: Vec<Direction>) -> Box<Self> {
        self.rolls = rolls;
        self
    }

    /// The fault, once its board has moved in the text from one offset to another.
    pub(super) fn moved(mut self: Box<Self>, from: usize, to: usize) -> Box<Self> {
        self.span =
            Span::at((self.span.start() + to).saturating_sub(from), self.span.range().len());
        self
    }

    pub fn message(&self, setting: &Setting<'_>) -> String {
        match self.cause {
            Cause::Word(word) => format!(
                "{} is a word, where a number is needed",
                quote(setting.label(word).quoted())
            ),
            Cause::Overflow => "this does not fit in 64 bits".to_owned(),
            Cause::DivisionByZero => "this divides by zero".to_owned(),
            Cause::NegativeCost(cost) => {
                format!("a roll costs {cost}, and a search needs costs of 0 or more")
            }
        }
    }

    /// `statement` is the line that ran the board.
    pub fn describe(&self, setting: &Setting<'_>, statement: Span) -> Diagnostic {
        let message = self.message(setting);
        let (row, column) = setting.board.place(self.at);
        let left_out = self.rolls.len().saturating_sub(SHOWN_ROLLS);
        let mut help = match left_out {
            _ if self.rolls.is_empty() => "it happens at the start, before any roll".to_owned(),
            0 => format!("the rolls that lead there: {}", spaced(&self.rolls)),
            _ => format!(
                "the rolls that lead there: {}, then {}",
                count(left_out, "roll"),
                spaced(&self.rolls[left_out..])
            ),
        };
        if matches!(self.cause, Cause::Word(_)) {
            help += "\nan `if`, or an earlier `require`, can keep a rule away from words";
        }
        let place = format!("at row {row}, column {column}");
        Diagnostic::new(Code::FaultInRunning, message, self.span, place)
            .related(statement, "in running this")
            .help(help)
    }
}
