//! All the tuning for large contest input. The feature `bulk` switches it on; without it, only speed and memory differ.
//!
//! It takes the cases of one contest that a large file starts with, in chunks that threads check side by side.
//! At the first chunk with anything else in it, or with a fault, it hands the rest to the plain pipeline, which alone
//! reports. A case needs nothing from those before it, so the plain pipeline can start there as on a new script.

mod pack;
mod scan;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::sync::Arc;

use crate::model::{Action, Ask, Contest, DanceDefinition, Die, DigitDie, Query, Slot, Statement};
use crate::parallel::map_in_order;
use crate::source::{Encoding, Keep, ReadError, Reader, Source, Span, append, count_lines};
use scan::{Entry, Scanner};

/// Past this many, reading and writing are what takes the time.
const MOST_CORES: usize = 4;

/// The cases that were taken.
#[derive(Debug, Default)]
pub struct Cases {
    contest: Option<Contest>,
    /// Where the plain pipeline takes over.
    pub end: usize,
    lines: usize,
    /// Where each chunk is, with its packed answers if they are kept. Those take a third of its room, or less.
    chunks: Vec<(Span, Option<Box<[u8]>>)>,
}

/// A chunk that holds nothing but valid cases.
struct CleanChunk {
    contest: Contest,
    lines: usize,
    packed: Vec<u8>,
}

/// Reads the whole input. The source holds the text that was not taken, or with [`Keep::Statements`] all of it.
pub fn read(
    name: &str,
    mut reader: Reader<'_>,
    strict: Option<Contest>,
    keep: Keep,
) -> Result<(Cases, Source), ReadError> {
    let (mut cases, mut text) = (Cases::default(), String::new());
    let is_encoding_valid = match reader.encoding {
        Encoding::Utf8 { marked } => !marked || strict.is_none(),
        Encoding::Utf16 { marked, .. } => marked && strict.is_none(),
    };
    let mut read = Ok(());
    if reader.is_large && is_encoding_valid {
        read = cases.take(&mut reader, strict, keep, &mut text);
    }
    let (offset, lines) = if keep == Keep::Statements { (0, 0) } else { (cases.end, cases.lines) };
    read.and_then(|()| reader.read_rest(&mut text)).map_err(|error| error.after_lines(lines))?;
    Ok((cases, Source::tail(name, text, offset, lines)))
}

impl Cases {
    /// Takes chunks while they are clean, and leaves in `text` whatever else it has read.
    fn take(
        &mut self,
        reader: &mut Reader<'_>,
        strict: Option<Contest>,
        keep: Keep,
        text: &mut String,
    ) -> Result<(), ReadError> {
        let is_over = Cell::new(false);
        let mut carried = None;
        let mut error = None;
        let chunks = std::iter::from_fn(|| {
            if is_over.get() || error.is_some() {
                return None;
            }
            next_chunk(reader, &mut carried).map_err(|cause| error = Some(cause)).ok()?
        });
        // The last clean chunk waits: the next may go on with its last case, or the checker may want to quote that.
        let mut waiting: Option<(String, CleanChunk)> = None;
        let check = |chunk: String| (check_chunk(&chunk, strict), chunk);
        map_in_order(MOST_CORES, chunks, check, |(clean, chunk)| {
            if let Some(clean) = clean
                && !is_over.get()
                && waiting.as_ref().is_none_or(|(_, before)| before.contest == clean.contest)
            {
                return match waiting.replace((chunk, clean)) {
                    Some((before, clean)) => self.add(&before, clean, keep, text),
                    None => Ok(()),
                };
            }
            is_over.set(true);
            waiting.take().map_or(Ok(()), |(before, _)| join(text, before))?;
            join(text, chunk)
        })?;
        // The plain pipeline always gets the last chunk, and so sees to the end of the file.
        for rest in waiting.map(|(chunk, _)| chunk).into_iter().chain(carried) {
            join(text, rest)?;
        }
        error.map_or(Ok(()), |error: ReadError| Err(error.after_lines(count_lines(text))))
    }

    fn add(
        &mut self,
        chunk: &str,
        clean: CleanChunk,
        keep: Keep,
        text: &mut String,
    ) -> Result<(), ReadError> {
        let packed = (keep == Keep::Output).then(|| clean.packed.as_slice().into());
        self.chunks.push((Span::at(self.end, chunk.len()), packed));
        self.contest = Some(clean.contest);
        (self.end, self.lines) = (self.end + chunk.len(), self.lines + clean.lines);
        if keep == Keep::Statements { append(text, chunk) } else { Ok(()) }
    }

    /// `write` gets whole lines of answers, and the offset that has been reached.
    pub fn print<E>(
        &self,
        source: &Source,
        mut write: impl FnMut(&[u8], usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let chunks = self.chunks.iter().map(|(span, packed)| (span, packed, source.slice(*span)));
        let contest = self.contest;
        let unpack = |(span, packed, text): (&Span, &Option<Box<[u8]>>, &str)| {
            let packed = match packed {
                Some(packed) => &packed[..],
                None => &check_chunk(text, None).map_or(Vec::new(), |clean| clean.packed),
            };
            (pack::unpack(packed, contest), span.end())
        };
        map_in_order(MOST_CORES, chunks, unpack, |(answers, offset)| write(&answers, offset))
    }

    /// The statements that the checker would have given. The text must have been kept.
    pub fn statements(&self, source: &Source) -> impl Iterator<Item = Statement> {
        let mut scanner = Scanner::new(source.slice(Span::new(0, self.end)), self.contest, false);
        let mut die = None;
        std::iter::from_fn(move || {
            let mut spans = [Span::default(); 9];
            let action = match scanner.entry(|index, span| spans[index] = span)? {
                Entry::Die(written_order) => {
                    let die = die.insert(Arc::new(Die::of_digits(scanner.digits))).clone();
                    Action::DigitDie(DigitDie { die, written_order })
                }
                Entry::Query { sides, is_claim, position } => {
                    let slot = |index: usize| Slot {
                        side: sides[index],
                        is_open: false,
                        is_asked: index == 2 && !is_claim,
                    };
                    let slots = [0, 1, 2].map(slot).into();
                    Action::Ask(Ask::Query(Query {
                        die: die.clone()?,
                        slots,
                        position: Some(position),
                    }))
                }
                Entry::Dance(dance) => {
                    let [_, block_spans @ ..] = spans;
                    Action::Ask(Ask::Dance(Arc::new(DanceDefinition {
                        name: None,
                        dance,
                        block_spans,
                    })))
                }
            };
            Some(Statement { span: spans[0], action })
        })
    }
}

/// Text from the start of a case to the start of another. What is read beyond that is `carried`.
fn next_chunk(
    reader: &mut Reader<'_>,
    carried: &mut Option<String>,
) -> Result<Option<String>, ReadError> {
    while let Some(piece) = reader.piece(scan::starts_case).transpose()? {
        match carried {
            None => *carried = Some(piece),
            Some(_) if scan::starts_case(piece.as_bytes()) => return Ok(carried.replace(piece)),
            Some(chunk) => append(chunk, &piece)?,
        }
    }
    Ok(carried.take())
}

/// A file with one die is one chunk, which is moved rather than copied.
fn join(text: &mut String, chunk: String) -> Result<(), ReadError> {
    if text.is_empty() {
        *text = chunk;
        return Ok(());
    }
    append(text, &chunk)
}

fn check_chunk(text: &str, strict: Option<Contest>) -> Option<CleanChunk> {
    let mut scanner = Scanner::new(text, strict, strict.is_some());
    let packed = pack::pack(&mut scanner, text.len());
    let contest = scanner.contest.filter(|_| scanner.is_finished() && !packed.is_empty())?;
    Some(CleanChunk { contest, lines: scanner.lines, packed })
}
