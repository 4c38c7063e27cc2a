//! What each part of a line is, for colouring.

use super::Document;
use crate::model::Colour;
use crate::source::Span;
use crate::syntax::ast::{Head, Name, Parsed, Part};
use crate::syntax::{Keyword, Lexeme, Token, lex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Keyword,
    Comment,
    Name,
    /// A side, a direction or a corner's letter.
    Side,
    Number,
    Word,
    Sign,
    Colour(Colour),
}

impl Document<'_> {
    /// The parts of the lines of a span, in order.
    pub fn highlights(self, span: Span) -> Vec<(Span, Highlight)> {
        let (lines, mut parts) = (self.lines_of(span), Vec::new());
        for (_, node) in self.statements_in(span) {
            let head = &node.head;
            match &head.value {
                Head::Loose(part) => part_highlights(head, part, &mut parts),
                value => lex(head.code(), head.span.start()).for_each(|lexeme| {
                    lexeme_highlights(
                        lexeme,
                        value.names().any(|Name { span, .. }| span == lexeme.span),
                        &mut parts,
                    )
                }),
            }
            node.body.iter().for_each(|part| part_highlights(part, &part.value, &mut parts));
            let comments = node.body.iter().filter_map(|part| part.comment).chain(head.comment);
            parts.extend(comments.map(|span| (span, Highlight::Comment)));
        }
        let within =
            self.text.lines_from(lines.start()).take_while(|line| line.start <= lines.end());
        let comments =
            within.filter(|line| line.is_filler()).flat_map(|line| lex(line.text, line.start));
        parts.extend(comments.map(|comment| (comment.span, Highlight::Comment)));
        parts.retain(|(span, _)| lines.touches(span.start()));
        parts.sort_by_key(|(span, _)| span.start());
        parts
    }
}

fn part_highlights<T>(line: &Parsed<'_, T>, part: &Part<'_>, parts: &mut Vec<(Span, Highlight)>) {
    match part {
        Part::Block(colours, starts) => {
            let letters = starts.iter().map(|&start| Span::at(start as usize, 1));
            parts.extend(letters.zip(colours.map(Highlight::Colour)));
        }
        Part::Broken(_) => {
            // In a broken line, `W` may be west or white, and a word may be anything.
            let is_clear = |lexeme: &Lexeme<'_>| match lexeme.token {
                Token::Letters => false,
                Token::Word => {
                    lexeme.span.start() == line.span.start() && Keyword::of(lexeme.text).is_some()
                }
                _ => true,
            };
            let clear = lex(line.code(), line.span.start()).filter(is_clear);
            clear.for_each(|lexeme| lexeme_highlights(lexeme, false, parts));
        }
    }
}

fn lexeme_highlights(lexeme: Lexeme<'_>, is_name: bool, parts: &mut Vec<(Span, Highlight)>) {
    let mut start = lexeme.span.start();
    let mut push = |end: usize, highlight| {
        let end = lexeme.span.start() + end;
        parts.extend((start < end).then(|| (Span::new(start, end), highlight)));
        start = end;
    };
    let len = lexeme.text.len();
    match lexeme.token {
        _ if is_name => push(len, Highlight::Name),
        Token::NumberFace | Token::WordFace | Token::Asked | Token::Repeat => {
            let sign = lexeme.text.find(['=', '?', '*']);
            push(sign.unwrap_or(1), Highlight::Side);
            push(sign.map_or(1, |at| at + 1), Highlight::Sign);
            push(
                len,
                if lexeme.token == Token::WordFace { Highlight::Word } else { Highlight::Number },
            );
        }
        Token::Letters => push(len, Highlight::Side),
        Token::Integer => push(len, Highlight::Number),
        Token::Equals => push(len, Highlight::Sign),
        Token::Junk | Token::Comment => {}
        Token::Word | Token::D => push(len, Highlight::Keyword),
    }
}
