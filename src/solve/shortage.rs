//! The report on a search that has run out of memory.

use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Board, Value};
use crate::source::{Span, quote, quote_line};
use crate::wording::short_list;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortage {
    pub limit: Limit,
    /// How many were looked at.
    pub states: u64,
    /// What a board's `set`s changed, and how many values each took, the most first.
    pub growth: Vec<(Changed, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Stated,
    System,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changed {
    Variable(usize),
    Cells,
    Faces,
}

impl Shortage {
    pub fn message(&self) -> &'static str {
        match self.limit {
            Limit::Stated => "this search needs more than the limit of 1 GiB",
            Limit::System => "this search needs more memory than the system gives it",
        }
    }

    pub fn of_stack(&self, statement: Span) -> Diagnostic {
        let message = match self.limit {
            Limit::Stated => "the search of this stack is over the limit of 1 GiB",
            Limit::System => self.message(),
        };
        Diagnostic::new(Code::SearchLimit, message, statement, "it has too many cases to keep apart").help(
            "it must keep each face that a cut through the stack meets, and each label that `distinct` has used:\n\
            make the stack thinner, or add `seen` lines",
        )
    }

    pub fn of_board(&self, board: &Board, statement: Span) -> Diagnostic {
        let stopped = format!("stopped after {} states", with_commas(self.states));
        let diagnostic = Diagnostic::new(Code::SearchLimit, self.message(), statement, stopped);
        let Some(&(worst, _)) = self.growth.first() else {
            return diagnostic.help("use a smaller board, or allow more memory");
        };
        let counts = self.growth.iter().map(|&(changed, count)| changed.took(count, board));
        diagnostic.help(format!("{}\n{}", short_list(counts, 3, "and"), worst.advice(board)))
    }
}

impl Changed {
    fn took(self, count: usize, board: &Board) -> String {
        let count = with_commas(count as u64);
        match self {
            Self::Variable(index) => {
                format!("{} took {count} values", quote(&board.rules.variables[index].0))
            }
            Self::Cells => format!("the cells took {count} arrangements"),
            Self::Faces => format!("the die's faces took {count} arrangements"),
        }
    }

    fn advice(self, board: &Board) -> String {
        match self {
            Self::Variable(index) if let (name, Value::Number(first)) = &board.rules.variables[index] => {
                let (low, high) = (first.saturating_sub(100), first.saturating_add(100));
                let rule = quote_line(&format!("require {name} > {low} and {name} < {high}"));
                format!("keep it small with `%` in its `set`, or with a rule such as {rule}")
            }
            Self::Variable(_) => "let its `set` give fewer values, with `%` or an `if`".into(),
            Self::Cells => "change fewer cells, with an `if` as in `set cell = 0 if cell == 1`, or use a smaller board".into(),
            Self::Faces => "give the faces fewer labels, with `%` as in `set B = (B + 1) % 6`, or with an `if`".into(),
        }
    }
}

pub fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
