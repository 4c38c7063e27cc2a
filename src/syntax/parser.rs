//! Takes a line apart into code and comment, and hands the code's lexemes to the grammar.

use super::ast::{Part, Statement};
use super::keyword::Keyword;
use super::terminal::{Stop, Wanted};
use super::token::{Lexeme, Token, lex};
use super::{grammar, grid, rule};
use crate::source::Span;

/// A line that holds more than a comment.
pub struct Attempt<'a> {
    /// From the first lexeme to the last, without the comment.
    pub span: Span,
    pub comment: Option<Span>,
    pub head: Result<Statement<'a>, Stop>,
}

/// Parses a line that starts at offset `start`. Unless it is a row, `lexemes` then holds its lexemes.
pub fn line<'a>(text: &'a str, start: usize, lexemes: &mut Vec<Lexeme<'a>>) -> Option<Attempt<'a>> {
    if let Some(grid::RowLine { row, span, comment, excess }) = grid::row_line(text, start) {
        let head = if excess.is_some() {
            Err(Stop::default())
        } else {
            Ok(Statement::Stray(Part::Row(row)))
        };
        return Some(Attempt { span, comment, head });
    }
    let comment = lex_line(text, start, lexemes);
    let span = lexemes.first()?.span.to(lexemes.last()?.span);
    Some(Attempt { span, comment, head: grammar::line(lexemes) })
}

/// What each line of a text says, but for blank lines and comments.
pub fn heads(text: &str) -> impl Iterator<Item = Result<Statement<'_>, Stop>> {
    text.split(['\n', '\r']).filter_map(|text| Some(line(text, 0, &mut Vec::new())?.head))
}

/// All that the parser would take after the start of a line. It is nothing if no line starts so.
pub fn wanted_after(start_of_line: &str) -> Vec<Wanted> {
    let mut lexemes = Vec::new();
    lex_line(start_of_line, 0, &mut lexemes);
    let index = lexemes.len();
    lexemes.push(Lexeme { token: Token::Cursor, text: " ", span: Span::default() });
    let mut wanted = match grammar::line(&lexemes) {
        Err(stop) if stop.index == index => stop.wanted,
        _ => Vec::new(),
    };
    if index == 0 {
        wanted.extend(Keyword::ALL.map(|keyword| Wanted::Word(keyword.about().word)));
    }
    wanted
}

/// Fills `lexemes` with those of the code, and gives the comment.
fn lex_line<'a>(text: &'a str, start: usize, lexemes: &mut Vec<Lexeme<'a>>) -> Option<Span> {
    lexemes.clear();
    lexemes.extend(lex(text, start));
    let comment = lexemes.pop_if(|last| last.token == Token::Comment).map(|last| last.span);
    let (Some(first), Some(last)) = (lexemes.first(), lexemes.last()) else { return comment };
    // The test of the length spares a contest's lines the second lexer.
    if first.text.len() <= 2 || first.is_face() {
        return comment;
    }
    let end = last.span.end();
    let Some(keyword) = rule::keyword(first.text) else { return comment };
    // The place of a `start` is spelt as in a row, so spaces matter up to its `cost`.
    let is_number = |index: usize| lexemes.get(index).is_some_and(|it| it.token == Token::Integer);
    let kept = match keyword {
        Keyword::Start if is_number(1) && is_number(2) => 3,
        Keyword::Start => 2,
        _ => 0,
    };
    lexemes.truncate(kept);
    let from = lexemes.last().map_or(start, |last| last.span.end());
    lexemes.extend(rule::lex_rule(&text[from - start..end - start], from));
    comment
}
