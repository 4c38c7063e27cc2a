//! Reads contest lines byte by byte. It stops at whatever it does not know, and at any fault.

use crate::geometry::{Corner, Positions, Rotation, Side, Sides};
use crate::model::{Block, Colour, Contest, Dance};
use crate::source::Span;

/// A valid statement. A die's labels are in [`Scanner::digits`].
pub enum Entry {
    Die([Side; 6]),
    Query { sides: [Side; 3], is_claim: bool, position: Rotation },
    Dance(Dance),
}

pub struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    /// Takes no spelling but the contest's own.
    is_strict: bool,
    has_stopped: bool,
    /// The first statement decides, unless it is given.
    pub contest: Option<Contest>,
    pub lines: usize,
    /// The current die: its digits by side, and its sides by digit.
    pub digits: [u8; 6],
    sides_with: [Sides; 10],
}

/// Looks a value up by its letter, in either case.
macro_rules! by_letter {
    ($kind:ident) => {{
        let (mut table, mut index) = ([None; 256], 0);
        while index < $kind::ALL.len() {
            let value = $kind::ALL[index];
            table[value.letter() as usize] = Some(value);
            table[value.letter().to_ascii_lowercase() as usize] = Some(value);
            index += 1;
        }
        table
    }};
}

static SIDES: [Option<Side>; 256] = by_letter!(Side);
static COLOURS: [Option<Colour>; 256] = by_letter!(Colour);

/// Every block, by its six colours at two bits each.
static BLOCKS: std::sync::LazyLock<[Option<Block>; 4096]> = std::sync::LazyLock::new(|| {
    std::array::from_fn(|bits| {
        Block::new(std::array::from_fn(|side| Colour::ALL[bits >> (2 * side) & 3]))
    })
});

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, contest: Option<Contest>, is_strict: bool) -> Self {
        // With no early exit, this is done many bytes at a time.
        let has_lower_case =
            || text.bytes().fold(false, |any, byte| any | byte.is_ascii_lowercase());
        Self {
            text: text.as_bytes(),
            at: 0,
            is_strict,
            has_stopped: is_strict && has_lower_case(),
            contest,
            lines: 0,
            digits: [0; 6],
            sides_with: [Sides::NONE; 10],
        }
    }

    /// Whether all the text was valid.
    pub fn is_finished(&self) -> bool {
        !self.has_stopped && self.at == self.text.len()
    }

    /// The next statement. `place` hears where each of its lines is.
    #[inline(always)]
    pub fn entry(&mut self, mut place: impl FnMut(usize, Span)) -> Option<Entry> {
        let is_die = self.first_letter()?.eq_ignore_ascii_case(&b'D');
        let entry =
            match self.contest.get_or_insert(if is_die { Contest::Quiz } else { Contest::Dance }) {
                Contest::Quiz if is_die => self.die(|span| place(0, span)),
                Contest::Quiz => self.query(|span| place(0, span)),
                Contest::Dance => self.dance(place),
            };
        self.has_stopped |= entry.is_none();
        entry
    }

    #[inline(always)]
    fn die(&mut self, place: impl FnOnce(Span)) -> Option<Entry> {
        let faces = self.line(place, |line: &[u8; 19]| {
            let mut faces = [(Side::Top, 0); 6];
            for (found, &[space, letter, digit]) in faces.iter_mut().zip(line[1..].as_chunks().0) {
                if space != b' ' {
                    return None;
                }
                *found = face(letter, digit)?;
            }
            Some(faces)
        })?;
        let mut given = Sides::NONE;
        self.sides_with = [Sides::NONE; 10];
        for (side, digit) in faces {
            given = given.with(side);
            self.digits[side as usize] = digit as u8;
            self.sides_with[digit] = self.sides_with[digit].with(side);
        }
        (given == Sides::ALL).then_some(Entry::Die(faces.map(|(side, _)| side)))
    }

    #[inline(always)]
    fn query(&mut self, place: impl FnOnce(Span)) -> Option<Entry> {
        let (first, second, third, claimed) = self.line(
            place,
            #[inline(always)]
            |line| {
                let &[a, first, b' ', b, second, b' ', c, last] = line else { return None };
                let third = SIDES[usize::from(c)].filter(|_| last >= b'0')?;
                Some((face(a, first)?, face(b, second)?, third, last))
            },
        )?;
        let showing =
            |(side, digit): (Side, usize)| Positions::showing(side, self.sides_with[digit]);
        let mut fitting = showing(first) & showing(second);
        let is_claim = claimed != b'?';
        if is_claim {
            if self.is_strict {
                return None;
            }
            fitting = fitting & showing(face(third.letter(), claimed)?);
        }
        let position = fitting.first()?;
        let agrees = || {
            let answer = self.digits[position.origin(third) as usize];
            fitting & showing((third, answer.into())) == fitting
        };
        // A side named twice draws a warning.
        let differ = (first.0 != second.0) & (first.0 != third) & (second.0 != third);
        (differ && (fitting.is_single() || agrees())).then_some(Entry::Query {
            sides: [first.0, second.0, third],
            is_claim,
            position,
        })
    }

    #[inline(always)]
    fn dance(&mut self, mut place: impl FnMut(usize, Span)) -> Option<Entry> {
        let side = |letter: u8| SIDES[usize::from(letter)];
        let start = self.line(
            |span| place(0, span),
            |line| {
                let &[a, b' ', b, b' ', c] = line else { return None };
                Corner::from_sides([side(a)?, side(b)?, side(c)?])
            },
        )?;
        let table = &*BLOCKS;
        let mut blocks = [Block { white: Side::Top, yellow: Sides::NONE }; 8];
        for (index, block) in blocks.iter_mut().enumerate() {
            self.first_letter()?;
            *block = self.line(
                |span| place(1 + index, span),
                #[inline(always)]
                |line| {
                    let &[t, b' ', n, b' ', e, b' ', w, b' ', s, b' ', b] = line else {
                        return None;
                    };
                    let mut bits = 0;
                    for letter in [b, s, w, e, n, t] {
                        bits = bits << 2 | COLOURS[usize::from(letter)]? as usize;
                    }
                    table[bits]
                },
            )?;
        }
        Some(Entry::Dance(Dance { start, blocks }))
    }

    /// Goes to the first letter of the next line that is not blank or a comment.
    #[inline(always)]
    fn first_letter(&mut self) -> Option<u8> {
        loop {
            match *self.text.get(self.at)? {
                letter if letter >= b'A' || self.is_strict => return Some(letter),
                b' ' | b'\t' => self.at += 1,
                b'#' | b'\n' | b'\r' => self.pass_line_end(self.line_end(self.at)),
                other => return Some(other),
            }
        }
    }

    /// Passes a line that `read` accepts, as it stands or with its spacing put right.
    #[inline(always)]
    fn line<const N: usize, T>(
        &mut self,
        place: impl FnOnce(Span),
        read: impl Fn(&[u8; N]) -> Option<T>,
    ) -> Option<T> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let quick = rest.split_first_chunk().and_then(|(line, after)| match after {
            [b'\n', ..] => Some((*line, 1)),
            [b'\r' | b' ', b'\n', ..] if !self.is_strict => Some((*line, 2)),
            _ => None,
        });
        if let Some((line, ending)) = quick
            && let Some(value) = read(&line)
        {
            (self.at, self.lines) = (start + N + ending, self.lines + 1);
            place(Span::at(start, N));
            return Some(value);
        }
        let (line, end) = self.tidy_line()?;
        place(Span::new(start, end));
        read(&line)
    }

    /// Passes a line. Gives it with single spaces and no comment, and where its last item ends.
    #[inline(never)]
    fn tidy_line<const N: usize>(&mut self) -> Option<([u8; N], usize)> {
        let line_end = self.line_end(self.at);
        let mut line = [b' '; N];
        let mut len = 0;
        let mut at = self.at;
        let mut end = self.at;
        for item in self.text[self.at..line_end].split(|&byte| byte == b' ' || byte == b'\t') {
            if item.first() == Some(&b'#') {
                break;
            }
            if len == 0 && 2 * item.len() == N + 1 && self.contest == Some(Contest::Dance) {
                line.iter_mut().step_by(2).zip(item).for_each(|(slot, &letter)| *slot = letter);
                (len, end) = (N + 1, at + item.len());
            } else if !item.is_empty() {
                line.get_mut(len..len + item.len())?.copy_from_slice(item);
                (len, end) = (len + item.len() + 1, at + item.len());
            }
            at += item.len() + 1;
        }
        self.pass_line_end(line_end);
        (len == N + 1 && !self.is_strict).then_some((line, end))
    }

    fn line_end(&self, from: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.text[from..]).map_or(self.text.len(), |at| from + at)
    }

    fn pass_line_end(&mut self, end: usize) {
        let len = if self.text[end..].starts_with(b"\r\n") { 2 } else { 1 };
        (self.at, self.lines) = ((end + len).min(self.text.len()), self.lines + 1);
    }
}

#[inline(always)]
fn face(letter: u8, digit: u8) -> Option<(Side, usize)> {
    let digit = usize::from(digit.wrapping_sub(b'0'));
    Some((SIDES[usize::from(letter)]?, digit)).filter(|_| digit < 10)
}

/// Whether text seems to start with a die or a dance's corner. It only picks where to cut a file, so it may be wrong.
pub fn starts_case(text: &[u8]) -> bool {
    let mut letters =
        text.iter().filter(|&&byte| byte != b' ' && byte != b'\t').map(u8::to_ascii_uppercase);
    match letters.next() {
        Some(b'T' | b'B') => matches!(letters.next(), Some(b'N' | b'S')),
        first => first == Some(b'D'),
    }
}
