//! Text as people save it: decoding, pieces of whole lines, spans and positions.

mod encoding;
mod piece;
mod reader;
#[cfg(test)]
mod tests;
mod visible;

use std::ops::Range;

pub use encoding::{Encoding, Rewriter};
pub use piece::{Line, Piece, Units};
pub use reader::{FILE_LIMIT, LINE_LIMIT, PIECE_SIZE, ReadError, Reader, Watched, read_all};
pub use visible::{character_name, clip, is_hidden, quote, visible};

/// A range of bytes in the text as decoded to UTF-8, without its byte-order mark.
///
/// The file limit keeps offsets within 32 bits, even if every byte decodes to U+FFFD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub fn at(start: usize, len: usize) -> Self {
        Self::new(start, start + len)
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// From the start of this span to the end of a later one.
    #[must_use]
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// Whether a cursor at `offset` is in the span or just behind it.
    pub fn touches(self, offset: usize) -> bool {
        (self.start()..=self.end()).contains(&offset)
    }
}

/// A place for people: both counted from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// The pieces of one file that reports may still quote, in order.
#[derive(Debug, Default)]
pub struct Source {
    pub name: String,
    pieces: Vec<Piece>,
}

impl Source {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), pieces: Vec::new() }
    }

    pub fn whole(name: impl Into<String>, text: String) -> Self {
        Self { name: name.into(), pieces: vec![Piece::new(text, 0)] }
    }

    pub fn push(&mut self, piece: Piece) {
        self.pieces.push(piece);
    }

    /// Frees the pieces whose span fails the test.
    pub fn retain(&mut self, mut wanted: impl FnMut(Span) -> bool) {
        self.pieces.retain(|piece| wanted(piece.span()));
    }

    pub fn line_at(&self, offset: usize) -> Line<'_> {
        self.piece(|piece| piece.span().start() <= offset)
            .map(|piece| piece.line_at(offset))
            .unwrap_or_default()
    }

    /// The line with this index, counted from 0.
    pub fn line(&self, index: usize) -> Line<'_> {
        self.piece(|piece| piece.first_line <= index)
            .map(|piece| piece.line(index))
            .unwrap_or_default()
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_at(offset);
        Position { line: line.index + 1, column: line.column(offset, Units::Characters) + 1 }
    }

    fn piece(&self, starts_by_then: impl FnMut(&Piece) -> bool) -> Option<&Piece> {
        self.pieces.get(self.pieces.partition_point(starts_by_then).checked_sub(1)?)
    }
}
