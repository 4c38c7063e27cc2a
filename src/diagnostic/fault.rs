//! What a check has found, as data. It is put into words only if its report will be shown.

use super::Diagnostic;
use crate::source::{Source, Span};

/// Each feature has an enum of these.
pub trait Problem {
    /// `span` is where the problem is.
    fn describe(&self, span: Span, source: &Source) -> Diagnostic;

    fn at<'a>(self, span: Span) -> Fault<'a>
    where
        Self: Sized + 'a,
    {
        Fault::Found(span, Box::new(self))
    }
}

pub enum Fault<'a> {
    Found(Span, Box<dyn Problem + 'a>),
    /// It follows from one that has a report already.
    #[expect(dead_code)]
    Reported,
}

pub type Checked<'a, T = ()> = Result<T, Fault<'a>>;
