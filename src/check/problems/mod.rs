//! What a check can find, as data, and the words for it. A problem is put into words only if its report will be shown.

pub mod board;
pub mod claim;
pub mod dance;
pub mod die;
pub mod doubt;
pub mod expect;
pub mod file;
pub mod grid;
pub mod label;
pub mod line;
pub mod name;
pub mod net;
pub mod query;
pub mod rule;
pub mod sheet;
pub mod stack;
pub mod views;
pub mod which;

use super::Names;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::solve::Solver;
use crate::source::{Line, Source, Span};

pub type Checked<'a, T = ()> = Result<T, Fault<'a>>;

pub enum Fault<'a> {
    Found(Span, Box<dyn Problem + 'a>),
    /// It follows from one that has a report already.
    Reported,
}

/// Each feature has an enum of these.
pub trait Problem {
    fn describe(&self, at: Site<'_>) -> Diagnostic;

    fn weight(&self) -> Weight {
        Weight::Error
    }

    /// Whether each later statement that uses the current die would only repeat it.
    fn spoils_die(&self) -> bool {
        false
    }

    fn at<'a>(self, span: Span) -> Fault<'a>
    where
        Self: Sized + 'a,
    {
        Fault::Found(span, Box::new(self))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Warning,
    /// A warning, for which `sheet` refuses the script.
    Misleading,
    Error,
    /// An error that may have a certain fix.
    Mendable,
}

/// Where a problem is, and what its words may draw on.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub span: Span,
    pub source: &'a Source,
    pub names: &'a Names,
    pub solver: &'a Solver,
}

impl Fault<'_> {
    pub fn spoils_die(&self) -> bool {
        matches!(self, Self::Found(_, problem) if problem.spoils_die())
    }
}

impl<'a> Site<'a> {
    pub fn report(self, code: Code, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(code, message, self.span, "")
    }

    /// Other text, most often a part of this.
    pub fn on(self, span: Span) -> Self {
        Self { span, ..self }
    }

    pub fn line(self) -> Line<'a> {
        self.source.line_at(self.span.start())
    }

    pub fn replace(self, text: impl ToString) -> Edit {
        Edit::new(self.span, text)
    }

    pub fn prepend(self, text: impl ToString) -> Edit {
        Edit::new(Span::at(self.span.start(), 0), text)
    }

    pub fn append(self, text: impl ToString) -> Edit {
        Edit::new(Span::at(self.span.end(), 0), text)
    }
}
