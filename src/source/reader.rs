//! Reads a file of any size as pieces of decoded text, within the limits.

use std::io::{self, BufReader, Cursor, Read};
use std::{error, fmt, mem};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr2, memrchr2};

use super::piece::starts_after;
use super::{Encoding, Piece};

pub const FILE_LIMIT: u64 = 1 << 30;
pub const LINE_LIMIT: usize = 1 << 20;
/// Small enough to stay in a core's cache, large enough to be worth handing to a thread.
pub const PIECE_SIZE: usize = 1 << 16;
/// How many lines from the end of a piece are searched for a good place to cut.
const CUT_SEARCH_LINES: usize = 512;

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    FileTooLarge,
    /// Holds how many lines lie between the last piece and the long one.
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
        if error.kind() == io::ErrorKind::FileTooLarge {
            Self::FileTooLarge
        } else {
            Self::Io(error)
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::FileTooLarge => f.write_str("it is larger than the limit of 1 GiB a file"),
            Self::LineTooLong(index) => {
                write!(f, "line {} is longer than the limit of 1 MiB a line", index + 1)
            }
        }
    }
}

impl error::Error for ReadError {}

pub struct Reader<'a> {
    /// UTF-8 without a mark, though perhaps not valid.
    input: Box<dyn Read + 'a>,
    pub encoding: Encoding,
    pub piece_size: usize,
    /// Pieces are cut before a line that passes this test, where one is near.
    pub cut_before: fn(&[u8]) -> bool,
    carried: Vec<u8>,
    offset: usize,
    finished: bool,
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, ReadError> {
        let mut input = Limited { input, left: FILE_LIMIT };
        let mut head = Vec::new();
        input.by_ref().take(Encoding::SNIFF_LEN).read_to_end(&mut head)?;
        let encoding = Encoding::sniff(&head);
        // A terminal reports the end of input only once.
        let rest = input.take(if (head.len() as u64) < Encoding::SNIFF_LEN { 0 } else { u64::MAX });
        let raw = Cursor::new(head.split_off(encoding.mark().len())).chain(rest);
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
        let (carried, piece_size) = (Vec::new(), PIECE_SIZE);
        Ok(Self {
            input,
            encoding,
            piece_size,
            cut_before: |_| true,
            carried,
            offset: 0,
            finished: false,
        })
    }

    /// Takes the rest of the input into memory, to find out now whether it ever ends.
    pub fn read_ahead(&mut self) -> Result<(), ReadError> {
        if !self.finished {
            let mut rest = Vec::new();
            self.input.read_to_end(&mut rest)?;
            self.input = Box::new(Cursor::new(rest));
        }
        Ok(())
    }

    fn read_piece(&mut self) -> Result<Piece, ReadError> {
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
            if let Some(cut) = self.find_cut(&bytes) {
                self.carried = bytes.split_off(cut);
                break;
            }
        }
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into_owned());
        let piece = Piece::new(text, self.offset);
        self.offset = piece.span().end();
        Ok(piece)
    }

    fn find_cut(&self, bytes: &[u8]) -> Option<usize> {
        // A last byte of CR may be half of a CRLF.
        let settled = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        let mut starts = starts_after(bytes, 0..settled.len()).rev().peekable();
        let last = *starts.peek()?;
        Some(
            starts
                .take(CUT_SEARCH_LINES)
                .find(|&start| (self.cut_before)(&bytes[start..]))
                .unwrap_or(last),
        )
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Piece, ReadError>;

    /// Gives at least one piece, which may be empty.
    fn next(&mut self) -> Option<Self::Item> {
        (!self.finished).then(|| self.read_piece().inspect_err(|_| self.finished = true))
    }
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
    let mut copying = Copying { input, copy: Vec::new() };
    let mut lines = 0;
    for piece in Reader::new(&mut copying)? {
        let piece = piece.map_err(|error| error.after_lines(lines))?;
        lines += starts_after(piece.text().as_bytes(), 0..piece.text().len()).count();
    }
    Ok(copying.copy)
}

/// Tells `F` how many bytes each read gave.
pub struct Watched<R, F>(pub R, pub F);

impl<R: Read, F: FnMut(u64)> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&got| self.1(got as u64))
    }
}

struct Limited<R> {
    input: R,
    left: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let got = self.input.read(buffer)?;
        self.left = self.left.checked_sub(got as u64).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(got)
    }
}

struct Copying<R> {
    input: R,
    copy: Vec<u8>,
}

impl<R: Read> Read for Copying<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let got = self.input.read(buffer)?;
        if self.copy.capacity() - self.copy.len() < got {
            // Doubling would ask for 2 GiB just before the limit.
            self.copy.try_reserve_exact(got + self.copy.len() / 4)?;
        }
        self.copy.extend_from_slice(&buffer[..got]);
        Ok(got)
    }
}
