//! From lines of text to a typed AST. Every line gives one, even a broken line.

pub mod ast;
mod characters;
mod diagnose;
mod fast;
mod guess;
mod mend;
mod misfit;
mod parser;
mod print;
#[cfg(test)]
mod tests;
mod token;

pub use diagnose::diagnose;
pub use fast::starts_case;
pub use guess::may_be_title;
pub use parser::face;
pub use token::{Item, KEYWORDS, Token, is_space, is_word, items};

use crate::source::{Line, Piece};

/// Parses a piece line by line, for as long as `visit` returns true. Returns how many lines it visited.
#[inline(always)]
pub fn parse(piece: &Piece, visit: impl FnMut(&ast::Line<'_>) -> bool) -> usize {
    parse_with::<true>(piece, visit)
}

#[inline(always)]
fn parse_with<const FAST_LANE: bool>(
    piece: &Piece,
    mut visit: impl FnMut(&ast::Line<'_>) -> bool,
) -> usize {
    let mut rest = piece.body();
    let mut start = piece.span().start();
    let mut index = piece.first_line;
    let mut scratch = Vec::new();
    let mut wanted = true;
    while wanted && !rest.is_empty() {
        let quick = if FAST_LANE { fast::line(rest, start, index, &mut visit) } else { None };
        let len;
        (len, wanted) = match quick {
            Some(done) => done,
            None => general_line(Line::first_of(rest, start, index), &mut scratch, &mut visit),
        };
        rest = &rest[len..];
        start += len;
        index += 1;
    }
    index - piece.first_line
}

/// Kept out of line, so that the fast lane has the registers to itself.
#[inline(never)]
fn general_line<'a>(
    line: Line<'a>,
    scratch: &mut Vec<Item<'a>>,
    visit: &mut impl FnMut(&ast::Line<'_>) -> bool,
) -> (usize, bool) {
    (line.text.len() + line.ending.len(), visit(&parser::line(line, scratch)))
}

pub fn parse_line(line: Line<'_>) -> ast::Line<'_> {
    parser::line(line, &mut Vec::new())
}
