//! What each piece of a line is. Editors colour by it, and a rewrite is checked by it.

use super::ast::{DieFaces, Part, Statement};
use super::grid::Cell;
use super::rule::{Builtin, Rule, StartAt, is_reserved, lex_rule};
use super::token::split_angle;
use super::{Keyword, Lexeme, Token, lex};
use crate::geometry::Side;
use crate::model::Colour;
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Keyword,
    Comment,
    Name,
    /// A side, a direction, a corner's letter, or a word that every board knows.
    Side,
    Number,
    /// A label or a cell that is no number.
    Word,
    Sign,
    /// That of a title or a question.
    Text,
    Colour(Colour),
}

/// The pieces of one line, in order. `code` is that line without its comment, and starts at `start`.
///
/// `is_joined` says of a row whether each character is a cell. An empty cell is no piece.
pub fn in_line(
    line: &Statement<'_>,
    code: &str,
    start: usize,
    is_joined: bool,
) -> Vec<(Span, Role)> {
    let labels = match line {
        Statement::Stray(part) => return in_part(part, code, start, is_joined),
        Statement::Broken(_) => return in_broken(code, start),
        Statement::Die { faces: DieFaces::Viewed { labels, .. }, .. } => &labels[..],
        _ => &[],
    };
    let first_label = labels.first().map_or(usize::MAX, |label| label.span.start());
    let mut pieces = Vec::new();
    let mut names = line.names().into_iter().peekable();
    for lexeme in lex(code, start).take_while(|lexeme| lexeme.span.start() < first_label) {
        if let Some(name) = names.next_if(|name| name.span.start() == lexeme.span.start()) {
            pieces.push((name.span, Role::Name));
            if name.span != lexeme.span {
                pieces.extend([
                    (Span::at(name.span.end(), 1), Role::Sign),
                    (Span::new(name.span.end() + 1, lexeme.span.end()), Role::Number),
                ]);
            }
        } else {
            add_lexeme(lexeme, &mut pieces);
        }
    }
    pieces.extend(labels.iter().copied().map(of_cell));
    pieces
}

fn in_part(part: &Part<'_>, code: &str, start: usize, is_joined: bool) -> Vec<(Span, Role)> {
    let mut pieces = Vec::new();
    match part {
        Part::Block(block) => {
            pieces.extend(
                Side::ALL
                    .map(|side| block.letter(side))
                    .into_iter()
                    .zip(block.colours.map(Role::Colour)),
            );
        }
        Part::Row(row) => {
            pieces.push((Span::at(start, 1), Role::Sign));
            for cell in row.cells(is_joined).filter(|cell| cell.text != ".") {
                let (text, _) = split_angle(cell.text);
                pieces.push(of_cell(Cell { text, span: Span::at(cell.span.start(), text.len()) }));
                add_angle(cell.span, text.len(), &mut pieces);
            }
            if row.is_closed {
                pieces.push((Span::at(start + code.len() - 1, 1), Role::Sign));
            }
        }
        Part::View(_) | Part::Option(_) | Part::Condition(_) => {
            // To the lexer, `seen` is four sides.
            let mut lexemes = lex(code, start);
            pieces.extend(lexemes.next().map(|keyword| (keyword.span, Role::Keyword)));
            lexemes.for_each(|lexeme| add_lexeme(lexeme, &mut pieces));
        }
        Part::Rule(rule) => {
            pieces.extend(lex_rule(code, start).filter_map(|lexeme| in_rule(lexeme, start)));
            // A start's label is spelt as in a row, which the lexer of rules may take apart.
            if let Rule::Start(StartAt::Label(label), _) = **rule {
                pieces.retain(|(span, _)| !label.span.range().contains(&span.start()));
                pieces.insert(1, of_cell(Cell { text: label.text, span: label.span }));
            }
        }
    }
    pieces
}

fn in_broken(code: &str, start: usize) -> Vec<(Span, Role)> {
    // In a broken line, `W` may be west or white, and a word may be anything.
    let is_clear = |lexeme: &Lexeme<'_>| match lexeme.token {
        Token::Letters => false,
        Token::Word => lexeme.span.start() == start && Keyword::of(lexeme.text).is_some(),
        _ => true,
    };
    let mut pieces = Vec::new();
    lex(code, start).filter(is_clear).for_each(|lexeme| add_lexeme(lexeme, &mut pieces));
    pieces
}

fn of_cell(cell: Cell<'_>) -> (Span, Role) {
    (cell.span, if cell.text.parse::<i64>().is_ok() { Role::Number } else { Role::Word })
}

/// The `@` and the angle that follow the first `len` bytes of an item, if any do.
fn add_angle(item: Span, len: usize, pieces: &mut Vec<(Span, Role)>) {
    let at = item.start() + len;
    if at < item.end() {
        pieces.extend([
            (Span::at(at, 1), Role::Sign),
            (Span::new(at + 1, item.end()), Role::Keyword),
        ]);
    }
}

fn in_rule(lexeme: Lexeme<'_>, line_start: usize) -> Option<(Span, Role)> {
    let is_keyword = lexeme.span.start() == line_start || is_reserved(lexeme.text);
    let role = match lexeme.token {
        Token::Word if is_keyword => Role::Keyword,
        Token::Word if Builtin::of(lexeme.text).is_some() => Role::Side,
        Token::Word => Role::Name,
        Token::Integer => Role::Number,
        Token::Quoted => Role::Word,
        Token::Junk => return None,
        _ => Role::Sign,
    };
    Some((lexeme.span, role))
}

fn add_lexeme(lexeme: Lexeme<'_>, pieces: &mut Vec<(Span, Role)>) {
    let mut start = lexeme.span.start();
    let mut add_up_to = |end: usize, role| {
        let end = lexeme.span.start() + end;
        if start < end {
            pieces.push((Span::new(start, end), role));
        }
        start = end;
    };
    let len = lexeme.text.len();
    match lexeme.token {
        Token::NumberFace | Token::WordFace | Token::Asked | Token::Repeat => {
            let len = split_angle(lexeme.text).0.len();
            let sign = lexeme.text.find(['=', '?', '*']);
            add_up_to(sign.unwrap_or(1), Role::Side);
            add_up_to(sign.map_or(1, |at| at + 1), Role::Sign);
            add_up_to(len, if lexeme.token == Token::WordFace { Role::Word } else { Role::Number });
            add_angle(lexeme.span, len, pieces);
        }
        Token::Letters => add_up_to(len, Role::Side),
        Token::Integer => add_up_to(len, Role::Number),
        Token::Text => add_up_to(len, Role::Text),
        Token::Equals | Token::Sign => add_up_to(len, Role::Sign),
        Token::Quoted => add_up_to(len, Role::Word),
        Token::Junk | Token::Comment | Token::Cursor => {}
        Token::Word | Token::D => add_up_to(len, Role::Keyword),
    }
}
