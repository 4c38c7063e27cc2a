//! Groups lines into statements. Nothing else works out where a statement ends.

use super::ast::{Guess, Head, Node, Parsed, Part};
use super::keyword::Keyword;
use super::token::{Lexeme, Token, lex};
use super::{parser, recovery};
use crate::source::{Line, Source};

/// The statements from the line that holds `offset`, which must be the first line of one.
pub fn nodes(source: &Source, offset: usize) -> impl Iterator<Item = Node<'_>> {
    let mut lexemes = Vec::new();
    let mut lines =
        source.lines_from(offset).filter_map(move |line| parse(line, &mut lexemes)).peekable();
    std::iter::from_fn(move || {
        let mut node = Node { head: lines.next()?, body: Vec::new() };
        let mut blocks = 0;
        while node.head.value.keyword() == Some(Keyword::Dance)
            && blocks < 8
            && let Some(Parsed { line, span, comment, value: Head::Loose(value) }) =
                lines.next_if(|next| matches!(&next.value, Head::Loose(part) if is_in_dance(part)))
        {
            blocks += usize::from(value.is_one_block());
            node.body.push(Parsed { line, span, comment, value });
        }
        Some(node)
    })
}

fn is_in_dance(part: &Part<'_>) -> bool {
    match part {
        Part::Block(..) | Part::Broken(Guess::Comment | Guess::Block { .. } | Guess::Unknown) => {
            true
        }
        Part::Broken(Guess::Statement(..) | Guess::Query) => false,
    }
}

/// A blank line or a comment gives nothing. `lexemes` is working space.
fn parse<'a>(line: Line<'a>, lexemes: &mut Vec<Lexeme<'a>>) -> Option<Parsed<'a, Head<'a>>> {
    lexemes.clear();
    lexemes.extend(lex(line.text, line.start));
    let comment = lexemes.pop_if(|last| last.token == Token::Comment).map(|last| last.span);
    let span = lexemes.first()?.span.to(lexemes.last()?.span);
    let value = parser::line(lexemes)
        .unwrap_or_else(|_| Head::Loose(Part::Broken(recovery::guess(line.slice(span)))));
    Some(Parsed { line, span, comment, value })
}
