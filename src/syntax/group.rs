//! Groups lines into statements. Nothing else works out where a statement ends.

use super::ast::{Guess, Head, Node, Parsed, Part};
use super::keyword::Keyword;
use super::token::{Lexeme, Token, lex};
use super::{parser, recovery};
use crate::source::{Line, Source};

/// A statement that is broken over more lines than this is not recognised as one.
const MOST_JOINED: usize = 7;

/// The statements from the line that holds `offset`, which must be the first line of one.
pub fn nodes(source: &Source, offset: usize) -> impl Iterator<Item = Node<'_>> {
    let mut lines = parsed_lines(source, offset).peekable();
    std::iter::from_fn(move || {
        let mut node = Node { head: lines.next()?, body: Vec::new() };
        let mut blocks = 0;
        while node.head.value.keyword() == Some(Keyword::Dance)
            && blocks < 8
            && let Some(next) =
                lines.next_if(|next| matches!(&next.value, Head::Loose(part) if is_in_dance(part)))
            && let (place, Head::Loose(part)) = (next.with(()), next.value)
        {
            blocks += usize::from(part.is_one_block());
            node.body.push(place.with(part));
        }
        Some(node)
    })
}

fn is_in_dance(part: &Part<'_>) -> bool {
    match part {
        Part::Block(..) => true,
        Part::Broken(guess) => !matches!(guess, Guess::Statement(..) | Guess::Query),
    }
}

/// The lines that hold more than a comment. Several that are one fault come as one.
fn parsed_lines(source: &Source, offset: usize) -> impl Iterator<Item = Parsed<'_, Head<'_>>> {
    let (mut lines, mut lexemes) = (source.lines_from(offset), Vec::new());
    std::iter::from_fn(move || {
        let mut first = lines.find_map(|line| parse(line, source, &mut lexemes))?;
        let mut ahead = lines.clone();
        let mut next = || {
            ahead
                .find_map(|line| parse(line, source, &mut lexemes))
                .map(|next| (next, ahead.clone()))
        };
        if let Some(Guess::Pasted(paste)) = first.value.guess() {
            while let Some((next, rest)) = next()
                .filter(|(next, _)| next.value.guess().is_some() && paste.goes_on(next.line.text))
            {
                (first.spill, lines) = (Some(next.line.span()), rest);
            }
        } else if recovery::is_unfinished(&first) {
            let mut codes = vec![first.code()];
            for (next, rest) in std::iter::from_fn(next)
                .take(MOST_JOINED)
                .take_while(|(next, _)| recovery::may_continue(next))
            {
                codes.push(next.code());
                if let Some(guess) = recovery::guess_joined(&codes) {
                    (first.value, first.spill, lines) =
                        (Head::Loose(Part::Broken(guess)), Some(next.line.span()), rest);
                    break;
                }
            }
        }
        Some(first)
    })
}

/// A blank line or a comment gives nothing. `lexemes` is working space.
fn parse<'a>(
    line: Line<'a>,
    source: &Source,
    lexemes: &mut Vec<Lexeme<'a>>,
) -> Option<Parsed<'a, Head<'a>>> {
    lexemes.clear();
    lexemes.extend(lex(line.text, line.start));
    let comment = lexemes.pop_if(|last| last.token == Token::Comment).map(|last| last.span);
    let span = lexemes.first()?.span.to(lexemes.last()?.span);
    let value = parser::line(lexemes).unwrap_or_else(|_| {
        let paste = recovery::recognise(
            &line.text[..span.end() - line.start],
            comment.is_some(),
            source.encoding,
        );
        Head::Loose(Part::Broken(
            paste.map_or_else(|| recovery::guess(line.slice(span)), Guess::Pasted),
        ))
    });
    Some(Parsed { line, span, comment, spill: None, value })
}
