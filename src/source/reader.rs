//! Reads a file as decoded text, a piece of whole lines at a time, and refuses it once it passes a limit.

use std::io::{self, BufReader, Cursor, Read};
use std::mem;

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr2, memrchr2};

use super::Encoding;
use super::text::starts_after;

pub const FILE_LIMIT: u64 = 1 << 30;
pub const LINE_LIMIT: usize = 1 << 20;
const LARGE: u64 = 1 << 20;
/// How much is read, or written, at once.
pub const PIECE_SIZE: usize = 1 << 16;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    Io(io::Error),
    #[error("it is larger than the limit of 1 GiB a file")]
    FileTooLarge,
    /// Holds the line's index.
    #[error("line {} is longer than the limit of 1 MiB a line", .0 + 1)]
    LineTooLong(usize),
}

impl ReadError {
    /// Counts the lines of the pieces that came before the error.
    #[must_use]
    pub fn after_lines(self, lines: usize) -> Self {
        match self {
            Self::LineTooLong(index) => Self::LineTooLong(index + lines),
            other => other,
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::FileTooLarge,
            _ => Self::Io(error),
        }
    }
}

pub struct Reader<'a> {
    /// UTF-8 without a mark, though perhaps not valid.
    input: Box<dyn Read + 'a>,
    pub encoding: Encoding,
    pub piece_size: usize,
    /// The file has 1 MiB or more as saved, so no person typed it.
    #[cfg(feature = "bulk")]
    pub is_large: bool,
    carried: Vec<u8>,
    finished: bool,
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, ReadError> {
        let mut left = FILE_LIMIT;
        let mut input = Watched(input, move |bytes: &[u8]| {
            left = left.checked_sub(bytes.len() as u64).ok_or(io::ErrorKind::FileTooLarge)?;
            Ok(())
        });
        let mut head = Vec::new();
        input.by_ref().take(LARGE).read_to_end(&mut head)?;
        let encoding = Encoding::sniff(&head);
        // A terminal reports the end of input only once.
        let is_large = head.len() as u64 == LARGE;
        let mut head = Cursor::new(head);
        head.set_position(encoding.mark().len() as u64);
        let raw = head.chain(input.take(if is_large { u64::MAX } else { 0 }));
        let input: Box<dyn Read> = match encoding.utf16() {
            Some(utf16) => {
                let decoded = DecodeReaderBytesBuilder::new()
                    .encoding(Some(utf16))
                    .bom_sniffing(false)
                    .build(raw);
                // Into a buffer that fills up, the decoder can lose the character after a lone surrogate.
                Box::new(BufReader::with_capacity(PIECE_SIZE, decoded))
            }
            None => Box::new(raw),
        };
        Ok(Self {
            input,
            encoding,
            piece_size: PIECE_SIZE,
            #[cfg(feature = "bulk")]
            is_large,
            carried: Vec::new(),
            finished: false,
        })
    }

    /// Appends all that is left. An error counts lines from the start of `text`.
    pub fn read_rest(&mut self, text: &mut String) -> Result<(), ReadError> {
        while let Some(piece) = self.piece(|_| true) {
            let piece = piece.map_err(|error| error.after_lines(count_lines(text)))?;
            append(text, &piece)?;
        }
        Ok(())
    }

    /// The next whole lines. They end before a line that passes `cut_before`, if one was read.
    pub fn piece(&mut self, cut_before: fn(&[u8]) -> bool) -> Option<Result<String, ReadError>> {
        (!self.finished).then(|| self.read_piece(cut_before).inspect_err(|_| self.finished = true))
    }

    fn read_piece(&mut self, cut_before: fn(&[u8]) -> bool) -> Result<String, ReadError> {
        let mut bytes = mem::take(&mut self.carried);
        loop {
            let old_len = bytes.len();
            bytes.reserve_exact(self.piece_size);
            let got = self.input.by_ref().take(self.piece_size as u64).read_to_end(&mut bytes)?;
            check_line_across(&bytes, old_len)?;
            if got < self.piece_size {
                self.finished = true;
                break;
            }
            // A last byte of CR may be half of a CRLF.
            let settled = bytes.strip_suffix(b"\r").unwrap_or(&bytes).len();
            let starts = || starts_after(&bytes, 0..settled).rev();
            let cut = starts().find(|&start| cut_before(&bytes[start..])).or(starts().next());
            if let Some(cut) = cut {
                self.carried = bytes.split_off(cut);
                break;
            }
        }
        Ok(String::from_utf8(bytes)
            .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into_owned()))
    }
}

/// Grows a text that may come near the limit, where doubling would ask for 2 GiB.
pub fn append(text: &mut String, piece: &str) -> Result<(), ReadError> {
    if text.capacity() - text.len() < piece.len() {
        text.try_reserve_exact(piece.len() + text.len() / 4).map_err(io::Error::from)?;
    }
    text.push_str(piece);
    Ok(())
}

pub fn count_lines(text: &str) -> usize {
    starts_after(text.as_bytes(), 0..text.len()).count()
}

/// One read is shorter than the line limit, so only the line that spans two reads can pass it.
fn check_line_across(bytes: &[u8], seam: usize) -> Result<(), ReadError> {
    let start = memrchr2(b'\n', b'\r', &bytes[..seam]).map_or(0, |at| at + 1);
    let end = memchr2(b'\n', b'\r', &bytes[seam..]).map_or(bytes.len(), |at| seam + at);
    if end - start <= LINE_LIMIT {
        return Ok(());
    }
    Err(ReadError::LineTooLong(starts_after(bytes, 0..start).count()))
}

/// A whole file as saved, refused as soon as it passes a limit.
pub fn read_all(input: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut copy = Vec::new();
    let mut reader = Reader::new(Watched(input, |bytes: &[u8]| {
        if copy.capacity() - copy.len() < bytes.len() {
            // Doubling would ask for 2 GiB just before the limit.
            copy.try_reserve_exact(bytes.len() + copy.len() / 4)?;
        }
        copy.extend_from_slice(bytes);
        Ok(())
    }))?;
    let mut lines = 0;
    while let Some(piece) = reader.piece(|_| true) {
        lines += count_lines(&piece.map_err(|error| error.after_lines(lines))?);
    }
    drop(reader);
    Ok(copy)
}

/// Shows `F` the bytes of each read, and fails if it does.
pub struct Watched<R, F>(pub R, pub F);

impl<R: Read, F: FnMut(&[u8]) -> io::Result<()>> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let got = self.0.read(buffer)?;
        self.1(&buffer[..got])?;
        Ok(got)
    }
}
