//! What each part of a line is, for colouring.

use super::Document;
use crate::model::Colour;
use crate::source::Span;
use crate::syntax::ast::{Kind, Line};
use crate::syntax::{Item, Token, items};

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
        let mut parts = Vec::new();
        for line in self.lines_in(span).map(|index| self.parsed(index)) {
            if let Kind::Block(colours, starts) = line.kind {
                parts.extend(starts.iter().zip(colours).map(|(&start, colour)| {
                    (Span::at(start as usize, 1), Highlight::Colour(colour))
                }));
            } else {
                items(line.source.slice(line.span), line.span.start())
                    .for_each(|item| item_parts(&line, item, &mut parts));
            }
            parts.extend(line.comment.map(|span| (span, Highlight::Comment)));
        }
        parts
    }
}

fn item_parts(line: &Line<'_>, item: Item<'_>, parts: &mut Vec<(Span, Highlight)>) {
    let mut start = item.span.start();
    let mut push = |end: usize, highlight| {
        let end = item.span.start() + end;
        parts.extend((start < end).then(|| (Span::new(start, end), highlight)));
        start = end;
    };
    let len = item.text.len();
    match item.token {
        _ if line.kind.names().any(|name| name.span == item.span) => push(len, Highlight::Name),
        Token::NumberFace | Token::WordFace | Token::Asked | Token::Repeat => {
            let sign = item.text.find(['=', '?', '*']);
            push(sign.unwrap_or(1), Highlight::Side);
            push(sign.map_or(1, |at| at + 1), Highlight::Sign);
            push(
                len,
                if item.token == Token::WordFace { Highlight::Word } else { Highlight::Number },
            );
        }
        // In a broken line, `W` may be west or white.
        Token::Letters if matches!(line.kind, Kind::Broken(_)) => {}
        Token::Letters => push(len, Highlight::Side),
        Token::Integer => push(len, Highlight::Number),
        Token::Equals => push(len, Highlight::Sign),
        Token::Word | Token::Junk | Token::Comment => {}
        _ => push(len, Highlight::Keyword),
    }
}
