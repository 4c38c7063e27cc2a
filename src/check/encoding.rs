//! Faults in how a whole file is saved.

use super::Checker;
use crate::diagnostic::{Change, Code, Diagnostic};
use crate::source::{Encoding, Span};
use crate::syntax;

impl Checker<'_> {
    /// Returns whether to go on to the text. A fault here would be the one error of line 1, and hide its others.
    pub fn encoding(&mut self) -> bool {
        let start = Span::default();
        let diagnostic = match self.source.encoding {
            Encoding::Utf16 { marked, .. }
                if (!marked || self.strict.is_some()) && self.changes_to_utf8() =>
            {
                // It must not be saved anew, so that line's error is the one to report.
                self.strict = None;
                return true;
            }
            Encoding::Utf8 { marked: true } if self.strict.is_some() => {
                let message = "a contest file has no byte-order mark";
                Diagnostic::new(
                    Code::StrictEncoding,
                    message,
                    start,
                    "the invisible bytes EF BB BF come before this",
                )
                .help("save the file as UTF-8 without a mark")
                .change(
                    "take out the byte-order mark",
                    Change::SaveAs(Encoding::PLAIN),
                    true,
                )
            }
            Encoding::Utf16 { .. } if self.strict.is_some() => {
                let message = "a contest file is plain ASCII, and this one is UTF-16";
                Diagnostic::new(
                    Code::StrictEncoding,
                    message,
                    start,
                    "each character has an invisible zero byte beside it",
                )
                .help("save the file as UTF-8 without a mark; PowerShell's `>` writes UTF-16")
                .change("save as UTF-8", Change::SaveAs(Encoding::PLAIN), true)
            }
            Encoding::Utf16 { marked: false, big_endian } => {
                let message = "this file is UTF-16 with no byte-order mark";
                Diagnostic::new(
                    Code::UnmarkedUtf16,
                    message,
                    start,
                    "nothing before this says how the file is encoded",
                )
                .help("save it as UTF-8, or as UTF-16 with a mark")
                .change(
                    "add the byte-order mark",
                    Change::SaveAs(Encoding::Utf16 { marked: true, big_endian }),
                    true,
                )
            }
            _ => return true,
        };
        self.findings.mendable_error(start, || diagnostic);
        false
    }

    /// Whether the file is UTF-16 with UTF-8 added to it.
    fn changes_to_utf8(&self) -> bool {
        let mut broken = syntax::lines(self.source, 0).filter(|line| line.value.guess().is_some());
        broken.any(|line| self.source.encoding.hides_plain_text(line.code()))
    }
}
