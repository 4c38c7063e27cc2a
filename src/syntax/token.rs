//! The lexer. Every run of characters between spaces is exactly one token, except in quotes, comments and text.

use logos::{Lexer, Logos};

use super::keyword::Keyword;
use crate::geometry::Angle;
use crate::model::{Label, is_word};
use crate::source::{Span, is_space};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\u{A0}\u{3000}]+")]
#[logos(subpattern side = r"[TBNSEWtbnsew]")]
#[logos(subpattern text = r"[^ \t\u{A0}\u{3000}]")]
#[logos(subpattern bare = r#"[^ \t\u{A0}\u{3000}"]"#)]
#[logos(subpattern item = r#"(?&text)+|((?&bare)*"[^"]*")+(?&text)*"#)]
pub enum Token {
    #[regex("[Dd]", priority = 9)]
    D,
    #[token("=", priority = 9)]
    Equals,
    /// Sides, directions or colours: one, or several joined.
    #[regex("[TBNSEWRYtbnsewry]+", priority = 8)]
    Letters,
    #[regex("(?&side)=?-?[0-9]+(@(0|90|180|270|[Aa][Nn][Yy]))?", priority = 8)]
    NumberFace,
    /// Its label is a word, a symbol, or in quotes.
    #[regex("(?&side)=(?&item)", word_face, priority = 2)]
    WordFace,
    #[regex(r"(?&side)\?", priority = 8)]
    Asked,
    #[regex(r"[NSEWnsew]+\*[0-9]+", priority = 8)]
    Repeat,
    #[regex("-?[0-9]+", priority = 8)]
    Integer,
    #[regex("#.*", priority = 8, allow_greedy = true)]
    Comment,
    /// Being the longest match, this also gives every other token its word boundary.
    #[regex("(?&item)", word, priority = 1)]
    Word,
    /// A label in quotes.
    Quoted,
    /// An operator, a bracket or a dot. It comes only from the lexer of rules.
    Sign,
    Junk,
    /// The rest of a line after `title`, `question` or `answer`.
    Text,
    /// Stands at the end of half a line, to ask the parser what may come next.
    Cursor,
}

fn word(lexer: &Lexer<'_, Token>) -> Token {
    match lexer.slice() {
        text if is_word(text) => Token::Word,
        text if text.starts_with('"') && Label::read(text).is_some() => Token::Quoted,
        _ => Token::Junk,
    }
}

fn word_face(lexer: &Lexer<'_, Token>) -> Token {
    let (label, _) = split_angle(&lexer.slice()[2..]);
    if Label::read(label).is_some() { Token::WordFace } else { Token::Junk }
}

/// A label, and the angle after its `@`. Text with no sound angle is all label.
pub fn split_angle(text: &str) -> (&str, Option<Angle>) {
    // Every face of a contest comes this way, and `rsplit_once` is slow to start.
    if let Some(at) = text.bytes().rposition(|byte| byte == b'@')
        && at > 0
        && let Some(angle) = Angle::from_text(&text[at + 1..])
    {
        return (&text[..at], Some(angle));
    }
    (text, None)
}

/// A token with its text, which is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lexeme<'a> {
    pub token: Token,
    pub text: &'a str,
    pub span: Span,
}

impl Lexeme<'_> {
    pub fn initial(&self) -> u8 {
        self.text.as_bytes().first().map_or(0, u8::to_ascii_uppercase)
    }

    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    pub fn integer(&self) -> Option<i64> {
        if self.token == Token::Integer { self.text.parse().ok() } else { None }
    }

    pub fn is_face(&self) -> bool {
        matches!(self.token, Token::NumberFace | Token::WordFace | Token::Asked)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

pub fn lex(text: &str, start: usize) -> impl Iterator<Item = Lexeme<'_>> {
    let mut lexer = Token::lexer(text);
    let mut is_first = true;
    let mut is_text = false;
    std::iter::from_fn(move || {
        let mut token = lexer.next()?.unwrap_or(Token::Junk);
        let mut range = lexer.span();
        if is_text {
            lexer.bump(lexer.remainder().len());
            (token, range.end) = (Token::Text, text.trim_end_matches(is_space).len());
        } else if std::mem::take(&mut is_first) && token == Token::Word {
            is_text = Keyword::of(lexer.slice()).is_some_and(Keyword::takes_text);
        }
        Some(Lexeme {
            token,
            span: Span::new(start + range.start, start + range.end),
            text: &text[range],
        })
    })
}

/// The lexemes of one line, up to its comment.
pub fn lex_code(text: &str, start: usize) -> Vec<Lexeme<'_>> {
    lex(text, start).take_while(|lexeme| lexeme.token != Token::Comment).collect()
}
