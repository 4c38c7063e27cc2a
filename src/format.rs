//! The one style, as edits that leave comments and line ends as they are.

use std::fmt::Write;

use crate::source::{Encoding, Piece, ReadError, Reader, Rewriter, Span, Watched};
use crate::syntax::{self, ast};

/// The formatted file, or `None` if it has a syntax error. `advance` counts the bytes done.
pub fn file(saved: &[u8], advance: impl FnMut(u64)) -> Result<Option<Vec<u8>>, ReadError> {
    let reader = Reader::new(Watched(saved, advance))?;
    if matches!(reader.encoding, Encoding::Utf16 { marked: false, .. }) {
        return Ok(None);
    }
    let mut rewriter = Rewriter::new(saved);
    let mut formatter = Formatter::new(|span, text: &str| _ = rewriter.replace(span, text));
    for piece in reader {
        if !formatter.piece(&piece?) {
            return Ok(None);
        }
    }
    formatter.finish();
    Ok(Some(rewriter.finish()))
}

/// Calls `edit` for each change, in order. Returns false, perhaps after some calls, for a syntax error.
pub fn text(text: &Piece, edit: impl FnMut(Span, &str)) -> bool {
    let mut formatter = Formatter::new(edit);
    let parses = formatter.piece(text);
    formatter.finish();
    parses
}

struct Formatter<F> {
    edit: F,
    /// The blank lines since the last line with anything on it.
    gap: Option<Span>,
    /// The line end of that last line.
    ending: Option<&'static str>,
    buffer: String,
}

impl<F: FnMut(Span, &str)> Formatter<F> {
    fn new(edit: F) -> Self {
        Self { edit, gap: None, ending: None, buffer: String::new() }
    }

    fn piece(&mut self, piece: &Piece) -> bool {
        let mut parses = true;
        syntax::parse(piece, |line| {
            parses = !matches!(line.kind, ast::Kind::Broken(_));
            if parses {
                self.line(line);
            }
            parses
        });
        parses
    }

    fn line(&mut self, line: &ast::Line<'_>) {
        let source = line.source;
        if matches!(line.kind, ast::Kind::Blank) && line.comment.is_none() {
            let whole = source.span_with_ending();
            self.gap = Some(self.gap.map_or(whole, |gap| gap.to(whole)));
            return;
        }
        if let Some(gap) = self.gap.take() {
            let one_blank_line = self.ending.unwrap_or_default();
            if gap.range().len() != one_blank_line.len() {
                (self.edit)(gap, one_blank_line);
            }
        }
        self.buffer.clear();
        let _ = write!(self.buffer, "{}", line.kind);
        if line.comment.is_some() && !self.buffer.is_empty() {
            self.buffer.push_str("  ");
        }
        let code = Span::new(source.start, line.comment.map_or(source.span().end(), Span::start));
        if source.slice(code) != self.buffer {
            (self.edit)(code, &self.buffer);
        }
        // Only ASCII spaces are trimmed: in another encoding, a wide space's bytes may be part of a word.
        let trailing = line
            .comment
            .map_or(0, |_| source.text.len() - source.text.trim_end_matches([' ', '\t']).len());
        let missing_ending =
            if source.ending.is_empty() { self.ending.unwrap_or("\n") } else { "" };
        if trailing > 0 || !missing_ending.is_empty() {
            (self.edit)(Span::at(source.span().end() - trailing, trailing), missing_ending);
        }
        self.ending = Some(source.ending);
    }

    fn finish(mut self) {
        if let Some(gap) = self.gap {
            (self.edit)(gap, "");
        }
    }
}
