//! The lexer. Every run of characters between spaces is exactly one token.

use logos::{Lexer, Logos};

use crate::source::Span;

/// The words that start a statement.
pub const KEYWORDS: [&str; 8] =
    ["die", "use", "place", "roll", "spin", "compare", "dance", "expect"];

/// `(?i-u)` keeps case folding to ASCII: in Unicode, `ſ` is a lower-case `S`.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\u{A0}\u{3000}]+")]
#[logos(subpattern side = r"[TBNSEWtbnsew]")]
#[logos(subpattern text = r"[^ \t\u{A0}\u{3000}]")]
pub enum Token {
    #[regex("(?i-u)die", priority = 9)]
    Die,
    #[regex("(?i-u)use", priority = 9)]
    Use,
    #[regex("(?i-u)place", priority = 9)]
    Place,
    #[regex("(?i-u)roll", priority = 9)]
    Roll,
    #[regex("(?i-u)spin", priority = 9)]
    Spin,
    #[regex("(?i-u)compare", priority = 9)]
    Compare,
    #[regex("(?i-u)dance", priority = 9)]
    Dance,
    #[regex("(?i-u)expect", priority = 9)]
    Expect,
    #[regex("(?i-u)cw", priority = 9)]
    Cw,
    #[regex("(?i-u)ccw", priority = 9)]
    Ccw,
    #[regex("(?i-u)same", priority = 9)]
    Same,
    #[regex("(?i-u)mirrored", priority = 9)]
    Mirrored,
    #[regex("(?i-u)different", priority = 9)]
    Different,
    #[regex("[Dd]", priority = 9)]
    D,
    #[token("=", priority = 9)]
    Equals,
    /// Sides, directions or colours: one, or several joined.
    #[regex("[TBNSEWRYtbnsewry]+", priority = 8)]
    Letters,
    #[regex("(?&side)=?-?[0-9]+", priority = 8)]
    NumberFace,
    #[regex("(?&side)=(?&text)+", |lexer| checked(lexer, 2, Token::WordFace), priority = 2)]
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
    #[regex("(?&text)+", |lexer| checked(lexer, 0, Token::Word), priority = 1)]
    Word,
    Junk,
}

fn checked(lexer: &Lexer<'_, Token>, word_start: usize, token: Token) -> Token {
    if is_word(&lexer.slice()[word_start..]) { token } else { Token::Junk }
}

pub fn is_word(text: &str) -> bool {
    let mut characters = text.chars();
    characters.next().is_some_and(|first| first == '_' || unicode_ident::is_xid_start(first))
        && characters.all(|next| next == '-' || unicode_ident::is_xid_continue(next))
}

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{A0}' | '\u{3000}')
}

/// A token with its text, which is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item<'a> {
    pub token: Token,
    pub text: &'a str,
    pub span: Span,
}

impl Item<'_> {
    #[inline]
    pub fn initial(&self) -> u8 {
        self.text.as_bytes().first().map_or(0, u8::to_ascii_uppercase)
    }

    pub fn is_face(&self) -> bool {
        matches!(self.token, Token::NumberFace | Token::WordFace | Token::Asked)
    }
}

/// The items of one line, which starts at offset `start`.
#[inline]
pub fn items(text: &str, start: usize) -> impl Iterator<Item = Item<'_>> {
    let mut lexer = Token::lexer(text);
    std::iter::from_fn(move || {
        // Stepping over the usual single space here saves the lexer a round.
        if lexer.remainder().starts_with(' ') {
            lexer.bump(1);
        }
        let token = lexer.next()?.unwrap_or(Token::Junk);
        let range = lexer.span();
        Some(Item {
            token,
            text: lexer.slice(),
            span: Span::new(start + range.start, start + range.end),
        })
    })
}
