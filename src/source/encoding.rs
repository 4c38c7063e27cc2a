//! How a file is saved, and how to edit it without touching any other byte.

use super::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8 { marked: bool },
    Utf16 { marked: bool, big_endian: bool },
}

impl Default for Encoding {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl Encoding {
    pub const PLAIN: Self = Self::Utf8 { marked: false };
    const SNIFF_LEN: usize = 4096;

    pub fn sniff(bytes: &[u8]) -> Self {
        let head = &bytes[..bytes.len().min(Self::SNIFF_LEN)];
        let utf16 = |marked| [false, true].map(|big_endian| Self::Utf16 { marked, big_endian });
        let mut marked = utf16(true).into_iter().chain([Self::Utf8 { marked: true }]);
        let by_content = || utf16(false).into_iter().find(|each| each.reads_as_text(head));
        marked.find(|each| head.starts_with(each.mark())).or_else(by_content).unwrap_or(Self::PLAIN)
    }

    /// ASCII in UTF-16 has zero bytes, which UTF-8 text never has. Binary junk has those too, but also controls.
    fn reads_as_text(self, head: &[u8]) -> bool {
        let units = || self.units(head);
        let ascii = units().filter(|unit| matches!(unit, 9 | 10 | 13 | 32..127)).count();
        let has_lines = ascii >= 4 && units().any(|unit| unit == 10 || unit == 13);
        // A file with UTF-16 added to it has a whole line before its first zero byte.
        let before_zero = head.split(|&byte| byte == 0).next().unwrap_or_default();
        let starts_plain = before_zero.len() < head.len() && is_plain_line(before_zero);
        (has_lines || 2 * ascii > units().count())
            && !starts_plain
            && !units().any(|unit| matches!(unit, 0..9 | 14..26))
    }

    /// Whether a line that was decoded as UTF-16 is really UTF-8, added to the file later.
    pub fn hides_plain_text(self, line: &str) -> bool {
        let mut bytes = Vec::new();
        if self.utf16().is_some() {
            // An odd last byte, most likely the line end, was decoded as U+FFFD.
            let rest =
                line.trim_start_matches(|c: char| c.is_ascii()).replace('\u{FFFD}', "\u{A0A}");
            self.encode(&rest, &mut bytes);
        }
        is_plain_line(&bytes)
    }

    pub fn mark(self) -> &'static [u8] {
        match self {
            Self::Utf8 { marked: true } => b"\xEF\xBB\xBF",
            Self::Utf16 { marked: true, big_endian: false } => b"\xFF\xFE",
            Self::Utf16 { marked: true, big_endian: true } => b"\xFE\xFF",
            _ => b"",
        }
    }

    pub fn name(self) -> &'static str {
        self.utf16().map_or("UTF-8", encoding_rs::Encoding::name)
    }

    pub(super) fn utf16(self) -> Option<&'static encoding_rs::Encoding> {
        match self {
            Self::Utf8 { .. } => None,
            Self::Utf16 { big_endian: true, .. } => Some(encoding_rs::UTF_16BE),
            Self::Utf16 { big_endian: false, .. } => Some(encoding_rs::UTF_16LE),
        }
    }

    /// A whole file's text, as spans count it.
    pub fn decode(bytes: &[u8]) -> String {
        let encoding = Self::sniff(bytes);
        let body = &bytes[encoding.mark().len()..];
        let decoder = encoding.utf16().unwrap_or(encoding_rs::UTF_8);
        decoder.decode_without_bom_handling(body).0.into_owned()
    }

    /// The same file in this encoding. Where only the mark changes, no other byte does.
    pub fn convert(self, bytes: &[u8]) -> Vec<u8> {
        let old = Self::sniff(bytes);
        let mut out = self.mark().to_vec();
        if old.utf16() == self.utf16() {
            out.extend_from_slice(&bytes[old.mark().len()..]);
        } else {
            self.encode(&Self::decode(bytes), &mut out);
        }
        out
    }

    fn encode(self, text: &str, out: &mut Vec<u8>) {
        match self {
            Self::Utf8 { .. } => out.extend_from_slice(text.as_bytes()),
            Self::Utf16 { big_endian: true, .. } => {
                out.extend(text.encode_utf16().flat_map(u16::to_be_bytes))
            }
            Self::Utf16 { big_endian: false, .. } => {
                out.extend(text.encode_utf16().flat_map(u16::to_le_bytes))
            }
        }
    }

    fn units(self, bytes: &[u8]) -> impl Iterator<Item = u16> {
        bytes.as_chunks().0.iter().map(move |&pair| match self {
            Self::Utf16 { big_endian: true, .. } => u16::from_be_bytes(pair),
            _ => u16::from_le_bytes(pair),
        })
    }

    /// The length of the first character as saved, and as decoded.
    fn first_character(self, bytes: &[u8]) -> Option<(usize, usize)> {
        let replacement = char::REPLACEMENT_CHARACTER.len_utf8();
        if self.utf16().is_some() {
            let first = char::decode_utf16(self.units(bytes)).next()?;
            return Some(first.map_or((2, replacement), |c| (2 * c.len_utf16(), c.len_utf8())));
        }
        if bytes.first()?.is_ascii() {
            return Some((1, 1));
        }
        let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
        let len = chunk.valid().chars().next().map(char::len_utf8);
        Some(len.map_or((chunk.invalid().len(), replacement), |len| (len, len)))
    }
}

/// Whether bytes start with a line of ASCII that could be a statement or a comment, and its line end.
fn is_plain_line(bytes: &[u8]) -> bool {
    let line = bytes.split(|byte| b"\n\r".contains(byte)).next().unwrap_or_default();
    let code = line.split(|&byte| byte == b'#').next().unwrap_or_default();
    let has_marks = code.len() < line.len()
        || (code.iter().any(|byte| b" ?".contains(byte))
            && code.iter().any(u8::is_ascii_alphabetic));
    line.len() < bytes.len()
        && has_marks
        && code.iter().all(|byte| matches!(byte, b'\t' | b' '..=b'~'))
}

/// Applies edits, given in order as spans of the decoded text, to the bytes as saved.
pub struct Rewriter<'a> {
    encoding: Encoding,
    rest: &'a [u8],
    offset: usize,
    out: Vec<u8>,
}

impl<'a> Rewriter<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let encoding = Encoding::sniff(bytes);
        let (mark, rest) = bytes.split_at(encoding.mark().len());
        Self { encoding, rest, offset: 0, out: mark.to_vec() }
    }

    /// Refuses an edit that overlaps the one before, or that follows half a UTF-16 unit.
    pub fn replace(&mut self, span: Span, text: &str) -> bool {
        if span.start() < self.offset {
            return false;
        }
        let kept = self.advance(span.start());
        self.out.extend_from_slice(kept);
        if self.offset != span.start() {
            return false;
        }
        self.advance(span.end());
        self.encoding.encode(text, &mut self.out);
        true
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.out.extend_from_slice(self.rest);
        self.out
    }

    fn advance(&mut self, offset: usize) -> &'a [u8] {
        let mut len = 0;
        while self.offset < offset
            && let Some((saved, decoded)) = self.encoding.first_character(&self.rest[len..])
        {
            len += saved;
            self.offset += decoded;
        }
        let (passed, rest) = self.rest.split_at(len);
        self.rest = rest;
        passed
    }
}
