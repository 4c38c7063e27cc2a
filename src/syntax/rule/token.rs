//! The lexer of rules, in which spaces between items are optional.

use logos::{Lexer, Logos};

use crate::model::{Arithmetic, Comparison};
use crate::source::Span;
use crate::syntax::token::word_len;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\u{A0}\u{3000}]+")]
pub enum RuleToken {
    #[regex("[0-9]+")]
    Number,
    /// The callback takes the rest of the word, since Unicode's classes would swell the lexer.
    #[regex(r"[A-Za-z_\u{80}-\u{9F}\u{A1}-\u{2FFF}\u{3001}-\u{10FFFF}]", word)]
    Word,
    #[regex(r#""[^" \t]*""#)]
    Quoted,
    #[token("+", |_| Arithmetic::Add)]
    #[token("-", |_| Arithmetic::Subtract)]
    #[token("*", |_| Arithmetic::Multiply)]
    #[token("/", |_| Arithmetic::Divide)]
    #[token("%", |_| Arithmetic::Remainder)]
    Arithmetic(Arithmetic),
    #[token("==", |_| Comparison::Equal)]
    #[token("!=", |_| Comparison::Unequal)]
    #[token("<", |_| Comparison::Less)]
    #[token("<=", |_| Comparison::AtMost)]
    #[token(">", |_| Comparison::Greater)]
    #[token(">=", |_| Comparison::AtLeast)]
    Comparison(Comparison),
    #[token("=")]
    Equals,
    #[token("(")]
    Open,
    #[token(")")]
    Close,
    #[token(".")]
    Dot,
    Junk,
}

fn word(lexer: &mut Lexer<'_, RuleToken>) -> RuleToken {
    // Here a `-` subtracts.
    let rest = &lexer.source()[lexer.span().start..];
    let first_len = lexer.slice().len();
    if word_len(lexer.slice()) == 0 {
        return RuleToken::Junk;
    }
    lexer.bump(
        rest.len() - rest.trim_start_matches(unicode_ident::is_xid_continue).len() - first_len,
    );
    RuleToken::Word
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleLexeme<'a> {
    pub token: RuleToken,
    pub text: &'a str,
    pub span: Span,
}

impl RuleLexeme<'_> {
    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// Whether it is one of the words that join or split expressions.
    pub fn is_connective(&self) -> bool {
        CONNECTIVES.iter().any(|word| self.is(word))
    }
}

pub const CONNECTIVES: [&str; 5] = ["old", "and", "or", "not", "if"];

/// The lexemes of a rule without its comment, which starts at offset `start`.
pub fn lex_rule(text: &str, start: usize) -> impl Iterator<Item = RuleLexeme<'_>> {
    RuleToken::lexer(text).spanned().map(move |(token, range)| RuleLexeme {
        token: token.unwrap_or(RuleToken::Junk),
        span: Span::new(start + range.start, start + range.end),
        text: &text[range],
    })
}
