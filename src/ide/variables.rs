//! The words in a board's rules. They are found by lexing, so that a line with a slip has them too.

use crate::model::normal;
use crate::source::Span;
use crate::syntax::ast::{Node, Parsed, Statement};
use crate::syntax::rule::{self, Builtin, lex_rule};
use crate::syntax::{Keyword, Lexeme, Token};

/// The lexemes of a rule's expressions, and of its target. Any other line has none.
pub fn operands<'a>(
    line: &Parsed<'a, Statement<'a>>,
) -> impl Iterator<Item = Lexeme<'a>> + use<'a> {
    let keyword = rule::keyword(line.code());
    let code = if keyword.is_some() { line.code() } else { "" };
    let mut lexemes = lex_rule(code, line.span.start()).skip(1);
    if keyword == Some(Keyword::Start) {
        // The label comes first, and may be any word.
        lexemes.by_ref().skip(1).find(|lexeme| lexeme.is("cost"));
    }
    lexemes
}

/// Every mention of a variable.
pub fn mentions<'a>(node: &Node<'a>) -> impl Iterator<Item = Lexeme<'a>> {
    let is_variable = |lexeme: &Lexeme<'_>| {
        lexeme.token == Token::Word
            && !rule::is_connective(lexeme.text)
            && Builtin::of(lexeme.text).is_none()
    };
    node.body().into_iter().flat_map(|line| operands(&line)).filter(is_variable)
}

/// Each variable's name in its `let`.
pub fn definitions<'a>(node: &Node<'a>) -> impl Iterator<Item = Lexeme<'a>> {
    let lets =
        node.body().into_iter().filter(|part| rule::keyword(part.code()) == Some(Keyword::Let));
    lets.filter_map(|line| operands(&line).next()).filter(|name| name.token == Token::Word)
}

pub fn definition(node: &Node<'_>, name: &str) -> Option<Span> {
    definitions(node).find(|each| normal(each.text) == normal(name)).map(|each| each.span)
}

pub fn is_free_name(name: &str) -> bool {
    let is_one_word = lex_rule(name, 0)
        .next()
        .is_some_and(|first| first.token == Token::Word && first.text == name);
    is_one_word && Builtin::of(name).is_none() && !rule::is_reserved(name)
}
