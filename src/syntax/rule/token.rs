//! The lexer of rules, in which spaces between items are optional.

use logos::{Lexer, Logos};

use crate::source::Span;
use crate::syntax::{Lexeme, Token, word_len};

/// The words that join or split expressions.
const CONNECTIVES: [&str; 5] = ["old", "and", "or", "not", "if"];

#[derive(Logos, Clone, Copy)]
#[logos(skip r"[ \t\u{A0}\u{3000}]+")]
enum RuleToken {
    #[regex("[0-9]+", |_| Token::Integer)]
    #[regex(r"[A-Za-z_\u{80}-\u{9F}\u{A1}-\u{2FFF}\u{3001}-\u{10FFFF}]", word)]
    #[regex(r#""[^"]*""#, |_| Token::Quoted)]
    #[regex(r"[-+*/%().]|[<>=]=?|!=", |_| Token::Sign)]
    Is(Token),
}

/// Takes the rest of a word, in which a `-` subtracts. As a pattern, Unicode's classes would swell the lexer.
fn word(lexer: &mut Lexer<'_, RuleToken>) -> Token {
    if word_len(lexer.slice()) == 0 {
        return Token::Junk;
    }
    let rest = lexer.remainder();
    lexer.bump(rest.len() - rest.trim_start_matches(unicode_ident::is_xid_continue).len());
    Token::Word
}

pub fn is_connective(word: &str) -> bool {
    CONNECTIVES.iter().any(|each| each.eq_ignore_ascii_case(word))
}

/// The lexemes of a rule without its comment, which starts at offset `start`.
pub fn lex_rule(text: &str, start: usize) -> impl Iterator<Item = Lexeme<'_>> {
    RuleToken::lexer(text).spanned().map(move |(token, range)| Lexeme {
        token: token.map_or(Token::Junk, |RuleToken::Is(token)| token),
        span: Span::new(start + range.start, start + range.end),
        text: &text[range],
    })
}
