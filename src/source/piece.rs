//! Whole lines of text, and all arithmetic between offsets, lines and columns.

use std::ops::Range;
use std::sync::OnceLock;

use super::Span;

/// Consecutive lines of a file. Only a file's last piece may lack a final line end.
#[derive(Debug, Default)]
pub struct Piece {
    text: String,
    offset: usize,
    pub first_line: usize,
    line_starts: OnceLock<Vec<u32>>,
}

impl Piece {
    pub fn new(text: String, offset: usize) -> Self {
        Self { text, offset, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text without the Ctrl-Z that DOS tools put at the end of a file.
    pub fn body(&self) -> &str {
        self.text.strip_suffix('\x1a').unwrap_or(&self.text)
    }

    pub fn span(&self) -> Span {
        Span::at(self.offset, self.text.len())
    }

    pub fn line_at(&self, offset: usize) -> Line<'_> {
        let within = offset.saturating_sub(self.offset);
        let later = self.line_starts().partition_point(|&start| start as usize <= within);
        self.line(self.first_line + later.saturating_sub(1))
    }

    /// The line with this index in the file. Past the last one is an empty line at the end.
    pub fn line(&self, index: usize) -> Line<'_> {
        let start = self.line_starts().get(index.saturating_sub(self.first_line));
        let start = start.map_or(self.text.len(), |&start| start as usize);
        Line::first_of(&self.text[start..], self.offset + start, index)
    }

    /// Edits a piece that starts at offset 0. The index is mended rather than rebuilt, since edits come by the thousand.
    pub fn replace(&mut self, span: Span, text: &str) {
        self.text.replace_range(span.range(), text);
        let Some(starts) = self.line_starts.get_mut() else { return };
        let new_end = span.start() + text.len();
        let first = starts.partition_point(|&start| (start as usize) < span.start()).max(1);
        let after = starts.partition_point(|&start| start as usize <= span.end());
        let growth = new_end.wrapping_sub(span.end()) as u32;
        starts[after..].iter_mut().for_each(|start| *start = start.wrapping_add(growth));
        // The byte before the edit counts too: a CR there may have gained or lost its LF.
        let new = starts_after(self.text.as_bytes(), span.start().saturating_sub(1)..new_end);
        starts.splice(first..after, new.map(|start| start as u32));
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let starts = starts_after(self.text.as_bytes(), 0..self.text.len());
            std::iter::once(0).chain(starts.map(|start| start as u32)).collect()
        })
    }
}

/// Where a line starts, after each line end whose last byte is in `range`.
pub(super) fn starts_after(
    bytes: &[u8],
    range: Range<usize>,
) -> impl DoubleEndedIterator<Item = usize> {
    let ends =
        memchr::memchr2_iter(b'\n', b'\r', &bytes[range.clone()]).map(move |at| range.start + at);
    ends.filter(|&at| !bytes[at..].starts_with(b"\r\n")).map(|at| at + 1)
}

/// What a column counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    Characters,
    Utf8,
    Utf16,
}

impl Units {
    pub fn count(self, text: &str) -> usize {
        if text.is_ascii() {
            text.len()
        } else {
            text.chars().map(|character| self.of(character)).sum()
        }
    }

    fn of(self, character: char) -> usize {
        match self {
            Self::Characters => 1,
            Self::Utf8 => character.len_utf8(),
            Self::Utf16 => character.len_utf16(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line<'a> {
    pub text: &'a str,
    /// LF, CRLF, CR, or nothing at the end of the file.
    pub ending: &'static str,
    pub start: usize,
    /// Counted from 0.
    pub index: usize,
}

impl<'a> Line<'a> {
    /// The line that `text` starts with.
    #[inline]
    pub fn first_of(text: &'a str, start: usize, index: usize) -> Self {
        let (text, rest) =
            text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()));
        let ending = match rest.as_bytes() {
            [b'\r', b'\n', ..] => "\r\n",
            [b'\r', ..] => "\r",
            [_, ..] => "\n",
            [] => "",
        };
        Self { text, ending, start, index }
    }

    pub fn span(&self) -> Span {
        Span::at(self.start, self.text.len())
    }

    pub fn span_with_ending(&self) -> Span {
        Span::at(self.start, self.text.len() + self.ending.len())
    }

    pub fn slice(&self, span: Span) -> &'a str {
        let range = span.start().saturating_sub(self.start)..span.end().saturating_sub(self.start);
        self.text.get(range).unwrap_or_default()
    }

    /// Counted from 0.
    pub fn column(&self, offset: usize, units: Units) -> usize {
        units.count(&self.text[..self.text.floor_char_boundary(offset.saturating_sub(self.start))])
    }

    /// The offset of a column, moved back to a character boundary within the line.
    pub fn offset(&self, column: usize, units: Units) -> usize {
        let mut seen = 0;
        let found = self.text.char_indices().find(|&(_, character)| {
            seen += units.of(character);
            seen > column
        });
        self.start + found.map_or(self.text.len(), |(at, _)| at)
    }
}
