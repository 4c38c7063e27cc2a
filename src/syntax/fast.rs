//! The fast lane: canonical contest lines, read byte by byte into the AST that the parser would give.
//!
//! It knows no rule and reports no fault. Whatever it does not recognise goes to the parser.

use super::ast::{self, Face, Faces, Kind};
use crate::geometry::{Corner, Side};
use crate::model::{Colour, Label};
use crate::source::{Line, Span};

/// Visits the line that `text` starts with, if it is canonical. Returns its length and what `visit` said.
///
/// Each shape has its own call of `visit`, so that the checker is inlined and specialised for it.
#[inline(always)]
pub fn line(
    text: &str,
    start: usize,
    index: usize,
    visit: &mut impl FnMut(&ast::Line<'_>) -> bool,
) -> Option<(usize, bool)> {
    let source = |len| ended(text, len, start, index);
    match *text.as_bytes() {
        [a, first, b' ', b, second, b' ', c, b'?', ..] => {
            let faces = [
                face(a, Some(first), start)?,
                face(b, Some(second), start + 3)?,
                face(c, None, start + 6)?,
            ];
            Some(emit(source(8)?, Kind::Query(Faces::Borrowed(&faces)), visit))
        }
        [t, b' ', n, b' ', e, b' ', w, b' ', s, b' ', b, ..] => {
            let colour = Colour::from_letter;
            let colours = [colour(t)?, colour(n)?, colour(e)?, colour(w)?, colour(s)?, colour(b)?];
            Some(emit(
                source(11)?,
                Kind::Block(colours, [0, 2, 4, 6, 8, 10].map(|column| start as u32 + column)),
                visit,
            ))
        }
        [b'D', b' ', ..] => {
            let source = source(19)?;
            let spaced = |column: usize| match source.text.as_bytes()[column - 1..] {
                [b' ', side, digit, ..] => face(side, Some(digit), start + column),
                _ => None,
            };
            let faces = [spaced(2)?, spaced(5)?, spaced(8)?, spaced(11)?, spaced(14)?, spaced(17)?];
            Some(emit(source, Kind::DigitDie(Faces::Borrowed(&faces)), visit))
        }
        [a, b' ', b, b' ', c, ..] => {
            let corner = Corner::from_sides([
                Side::from_letter(a)?,
                Side::from_letter(b)?,
                Side::from_letter(c)?,
            ])?;
            Some(emit(source(5)?, Kind::Corner(None, corner), visit))
        }
        [a, first, b' ', b, second, b' ', c, third, ..] => {
            let faces = [
                face(a, Some(first), start)?,
                face(b, Some(second), start + 3)?,
                face(c, Some(third), start + 6)?,
            ];
            Some(emit(source(8)?, Kind::Query(Faces::Borrowed(&faces)), visit))
        }
        _ => None,
    }
}

/// The line, if a line end follows its first `len` bytes.
#[inline(always)]
fn ended(text: &str, len: usize, start: usize, index: usize) -> Option<Line<'_>> {
    let ending = match text.as_bytes().get(len..)? {
        [b'\n', ..] => "\n",
        [b'\r', b'\n', ..] => "\r\n",
        _ => return None,
    };
    Some(Line { text: text.get(..len)?, ending, start, index })
}

#[inline(always)]
fn face(side: u8, label: Option<u8>, start: usize) -> Option<Face<'static>> {
    let label = match label.map(|digit| digit.wrapping_sub(b'0')) {
        Some(10..) => return None,
        digit => digit.map(|digit| Label::Number(digit.into())),
    };
    Some(Face { side: Side::from_letter(side)?, label, span: Span::at(start, 2) })
}

#[inline(always)]
fn emit<'a>(
    source: Line<'a>,
    kind: Kind<'a>,
    visit: &mut impl FnMut(&ast::Line<'_>) -> bool,
) -> (usize, bool) {
    // The line owns nothing, and without a drop the compiler need not build it in memory.
    let line =
        std::mem::ManuallyDrop::new(ast::Line { source, span: source.span(), comment: None, kind });
    (source.text.len() + source.ending.len(), visit(&line))
}

/// Whether text seems to start with a die or a dance's corner. It only picks where to cut a file, so it may be wrong.
pub fn starts_case(text: &[u8]) -> bool {
    matches!(
        text,
        [b'D' | b'd', b' ', ..] | [b'T' | b'B' | b't' | b'b', b' ', b'N' | b'S' | b'n' | b's', ..]
    )
}
