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
mod token;

pub use diagnose::diagnose;
pub use fast::starts_case;
pub use guess::may_be_title;
pub use parser::face;
pub use token::{Item, KEYWORDS, Token, is_space, is_word, items};

use crate::source::{Line, Piece};

/// Parses a piece line by line, for as long as `visit` returns true. Returns how many lines it visited.
#[inline(always)]
pub fn parse<'a>(piece: &'a Piece, visit: impl FnMut(&ast::Line<'_>) -> bool) -> usize {
    parse_with::<true>(piece, visit)
}

#[inline(always)]
pub fn parse_with<'a, const FAST_LANE: bool>(
    piece: &'a Piece,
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
        (len, wanted) = quick.unwrap_or_else(|| {
            let line = Line::first_of(rest, start, index);
            (line.text.len() + line.ending.len(), visit(&parser::line(line, &mut scratch)))
        });
        rest = &rest[len..];
        start += len;
        index += 1;
    }
    index - piece.first_line
}

pub fn parse_line(line: Line<'_>) -> ast::Line<'_> {
    parser::line(line, &mut Vec::new())
}
