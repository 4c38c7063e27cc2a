//! Faults in how a whole file is saved.

use super::Checker;
use super::problems::Problem;
use super::problems::file::EncodingProblem;
use crate::source::{Encoding, Span};
use crate::syntax;

impl Checker<'_> {
    /// Returns whether to go on to the text. A fault here would be the one error of line 1, and hide its others.
    pub fn encoding(&mut self) -> bool {
        let problem = match self.source.encoding {
            Encoding::Utf16 { marked, .. }
                if (!marked || self.strict.is_some()) && self.changes_to_utf8() =>
            {
                // It must not be saved anew, so that line's error is the one to report.
                self.strict = None;
                return true;
            }
            Encoding::Utf8 { marked: true } if self.strict.is_some() => {
                EncodingProblem::MarkInContest
            }
            Encoding::Utf16 { .. } if self.strict.is_some() => EncodingProblem::Utf16InContest,
            Encoding::Utf16 { marked: false, big_endian } => {
                EncodingProblem::Unmarked { big_endian }
            }
            _ => return true,
        };
        self.raise(problem.at(Span::default()));
        false
    }

    /// Whether the file is UTF-16 with UTF-8 added to it.
    fn changes_to_utf8(&self) -> bool {
        let mut broken = syntax::lines(self.source, 0).filter(|line| line.value.guess().is_some());
        broken.any(|line| self.source.encoding.hides_plain_text(line.code()))
    }
}
