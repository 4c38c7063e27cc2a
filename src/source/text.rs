//! A script's decoded text, and all arithmetic between offsets, lines and columns.

use std::cell::RefCell;
use std::ops::Range;

use super::{Encoding, Position, Span, clip};

/// The index has an entry for this many bytes, so it stays small however short the lines are.
const STRIDE: usize = 256;

/// A file's text, from some line to its end.
#[derive(Debug, Default)]
pub struct Source {
    pub name: String,
    /// How the file was saved.
    pub encoding: Encoding,
    text: String,
    /// The bytes and lines that come before `text`, and are not kept.
    offset: usize,
    first_line: usize,
    /// How many lines end within the first 1, 2, 3, … strides. It grows as far as it is asked.
    index: RefCell<Vec<u32>>,
}

impl Source {
    pub fn whole(name: impl Into<String>, text: String) -> Self {
        Self::tail(name, text, 0, 0)
    }

    pub fn tail(name: impl Into<String>, text: String, offset: usize, first_line: usize) -> Self {
        Self { name: name.into(), text, offset, first_line, ..Self::default() }
    }

    pub fn span(&self) -> Span {
        Span::at(self.offset, self.text.len())
    }

    pub fn slice(&self, span: Span) -> &str {
        let range =
            span.start().saturating_sub(self.offset)..span.end().saturating_sub(self.offset);
        self.text.get(range).unwrap_or_default()
    }

    /// The Ctrl-Z that DOS tools put at the end of a file. It is part of no statement.
    pub fn end_mark(&self) -> Option<Span> {
        self.text.ends_with('\x1a').then(|| Span::at(self.span().end() - 1, 1))
    }

    /// The lines from the one that holds `offset`, without the end mark.
    pub fn lines_from(&self, offset: usize) -> impl Iterator<Item = Line<'_>> + Clone {
        let Line { mut start, mut index, .. } = self.line_at(offset);
        let end = self.end_mark().map_or(self.span().end(), Span::start);
        std::iter::from_fn(move || {
            if start >= end {
                return None;
            }
            let line = Line::first_of(self.slice(Span::new(start, end)), start, index);
            (start, index) = (line.span_with_ending().end(), index + 1);
            Some(line)
        })
    }

    /// The lines above one, the nearest first.
    pub fn lines_above<'a>(&'a self, line: Line<'a>) -> impl Iterator<Item = Line<'a>> {
        let above =
            |line: &Line<'_>| (line.start > self.offset).then(|| self.line_at(line.start - 1));
        std::iter::successors(above(&line), above)
    }

    /// The comment lines directly above a statement, without their `#`, cut to a size that can be shown.
    pub fn comment_above(&self, statement: Span) -> Option<String> {
        const MOST_LINES: usize = 20;
        const LONGEST_LINE: usize = 200;
        let lines = self.lines_above(self.line_at(statement.start()));
        let comments =
            lines.map_while(|line| line.text.trim_start_matches(is_space).strip_prefix('#'));
        let mut comments: Vec<String> =
            comments.take(MOST_LINES).map(|text| clip(text.trim(), LONGEST_LINE)).collect();
        comments.reverse();
        (!comments.is_empty()).then(|| comments.join("\n"))
    }

    pub fn line_at(&self, offset: usize) -> Line<'_> {
        let bytes = self.text.as_bytes();
        let within = offset.saturating_sub(self.offset).min(bytes.len());
        let stride = within / STRIDE;
        let index =
            self.lines_before(stride) + starts_after(bytes, stride * STRIDE..within).count();
        let start = starts_after(bytes, 0..within).next_back().unwrap_or(0);
        Line::first_of(&self.text[start..], self.offset + start, self.first_line + index)
    }

    /// The line with this index, counted from 0. Past the last one is an empty line at the end.
    pub fn line(&self, index: usize) -> Line<'_> {
        let bytes = self.text.as_bytes();
        let wanted = index.saturating_sub(self.first_line);
        let mut stride = self.index.borrow().partition_point(|&lines| (lines as usize) < wanted);
        while (stride + 1) * STRIDE <= bytes.len() && self.lines_before(stride + 1) < wanted {
            stride += 1;
        }
        let start = match wanted - self.lines_before(stride) {
            0 => Some(0),
            more => starts_after(bytes, stride * STRIDE..bytes.len()).nth(more - 1),
        };
        let start = start.unwrap_or(bytes.len());
        Line::first_of(&self.text[start..], self.offset + start, index)
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_at(offset);
        Position { line: line.index + 1, column: line.column(offset, Units::Characters) + 1 }
    }

    /// Edits a whole text.
    pub fn replace(&mut self, span: Span, text: &str) {
        self.text.replace_range(span.range(), text);
        // The byte before the edit counts too: a CR there may have gained or lost its LF.
        self.index.get_mut().truncate(span.start().saturating_sub(1) / STRIDE);
    }

    fn lines_before(&self, stride: usize) -> usize {
        let mut index = self.index.borrow_mut();
        for next in index.len()..stride {
            let lines = starts_after(self.text.as_bytes(), next * STRIDE..(next + 1) * STRIDE);
            let total = index.last().unwrap_or(&0) + lines.count() as u32;
            index.push(total);
        }
        stride.checked_sub(1).map_or(0, |last| index[last] as usize)
    }
}

/// The four characters that separate items.
pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{A0}' | '\u{3000}')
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

    /// The line end for a line that is added after this one.
    pub fn ending_or_lf(&self) -> &'static str {
        if self.ending.is_empty() { "\n" } else { self.ending }
    }

    pub fn indent(&self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start_matches(is_space).len()]
    }

    /// Without the spaces around it.
    pub fn trimmed(&self) -> Span {
        let text = self.text.trim_start();
        Span::at(self.span().end() - text.len(), text.trim_end().len())
    }

    /// Whether the line is blank, or only a comment.
    pub fn is_filler(&self) -> bool {
        self.text.trim_start_matches(is_space).chars().next().is_none_or(|first| first == '#')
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
