//! Text as people save it: decoding, lines, spans and positions.

mod characters;
mod encoding;
mod reader;
#[cfg(test)]
mod tests;
mod text;
mod visible;

use std::ops::Range;

pub use characters::{colour_codes, is_line_separator, look_alike, plain_characters, unseen};
pub use encoding::{Encoding, Rewriter};
pub use reader::{FILE_LIMIT, LINE_LIMIT, PIECE_SIZE, ReadError, Reader, Watched, read_all};
#[cfg(feature = "bulk")]
pub use reader::{append, count_lines};
pub use text::{Line, Source, Units, is_space};
pub use visible::{character_name, clip, is_hidden, quote, quote_line, visible};

/// A range of bytes in the text as decoded to UTF-8, without its byte-order mark.
///
/// The file limit keeps offsets within 32 bits, even if every byte decodes to U+FFFD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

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

/// What the caller will want of a script once it is checked, and so how much of it must be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Nothing,
    /// Only to print it.
    Output,
    /// Every statement, and all the text.
    Statements,
}
