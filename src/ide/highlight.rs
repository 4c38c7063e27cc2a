//! What each part of a line is, for colouring.

use super::Document;
use crate::model::Colour;
use crate::source::Span;
use crate::syntax::ast::{Head, Name, Parsed, Part};
use crate::syntax::grid::{Cell, Grid};
use crate::syntax::rule::{Builtin, Rule, RuleLexeme, RuleToken, StartAt, lex_rule};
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
                Head::Loose(part) => part_highlights(head, part, false, &mut parts),
                Head::ViewedDie(_, labels) => {
                    let lexemes = lex(head.code(), head.span.start()).take(4).enumerate();
                    lexemes.for_each(|(index, lexeme)| {
                        lexeme_highlights(lexeme, index == 1, &mut parts)
                    });
                    parts.extend(labels.iter().map(cell_highlight));
                }
                value => lex(head.code(), head.span.start()).for_each(|lexeme| {
                    lexeme_highlights(
                        lexeme,
                        value.names().any(|Name { span, .. }| span == lexeme.span),
                        &mut parts,
                    )
                }),
            }
            let is_joined = Grid::of(&node).is_joined;
            let within = node.body.iter().filter(|part| lines.touches(part.span.start()));
            within.for_each(|part| part_highlights(part, &part.value, is_joined, &mut parts));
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

fn part_highlights<T>(
    line: &Parsed<'_, T>,
    part: &Part<'_>,
    is_joined: bool,
    parts: &mut Vec<(Span, Highlight)>,
) {
    match part {
        Part::Block(colours, starts) => {
            let letters = starts.iter().map(|&start| Span::at(start as usize, 1));
            parts.extend(letters.zip(colours.map(Highlight::Colour)));
        }
        Part::Row(row) => {
            let bars = [Some(line.span.start()), row.is_closed.then(|| line.span.end() - 1)];
            parts.extend(bars.into_iter().flatten().map(|at| (Span::at(at, 1), Highlight::Sign)));
            parts.extend(
                row.cells(is_joined)
                    .filter(|cell| cell.text != ".")
                    .map(|cell| cell_highlight(&cell)),
            );
        }
        Part::View(_) => {
            let mut lexemes = lex(line.code(), line.span.start());
            parts.extend(lexemes.next().map(|seen| (seen.span, Highlight::Keyword)));
            lexemes.for_each(|lexeme| lexeme_highlights(lexeme, false, parts));
        }
        Part::Rule(rule) => {
            let label = if let Rule::Start(StartAt::Label(label), _) = **rule {
                label.span
            } else {
                Span::default()
            };
            parts.extend((label != Span::default()).then_some((label, Highlight::Word)));
            let lexemes = lex_rule(line.code(), line.span.start())
                .filter(|it| !label.range().contains(&it.span.start()));
            parts.extend(lexemes.filter_map(|lexeme| Some((lexeme.span, rule_highlight(lexeme)?))));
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

fn cell_highlight(cell: &Cell<'_>) -> (Span, Highlight) {
    (cell.span, if cell.text.parse::<i64>().is_ok() { Highlight::Number } else { Highlight::Word })
}

fn rule_highlight(lexeme: RuleLexeme<'_>) -> Option<Highlight> {
    Some(match lexeme.token {
        RuleToken::Word
            if lexeme.is_connective() || Keyword::of(lexeme.text).is_some_and(Keyword::is_rule) =>
        {
            Highlight::Keyword
        }
        RuleToken::Word if Builtin::of(lexeme.text).is_some() => Highlight::Side,
        RuleToken::Word => Highlight::Name,
        RuleToken::Number => Highlight::Number,
        RuleToken::Quoted => Highlight::Word,
        RuleToken::Junk => return None,
        _ => Highlight::Sign,
    })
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
        Token::Junk if lexeme.text.starts_with('"') => push(len, Highlight::Word),
        Token::Junk | Token::Comment => {}
        Token::Word | Token::D => push(len, Highlight::Keyword),
    }
}
