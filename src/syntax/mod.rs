//! From text to a typed AST, with one node for each statement. Even a broken line gives one.

pub mod ast;
pub mod faithful;
mod grammar;
pub mod grid;
mod group;
mod keyword;
pub mod layout;
mod node;
pub mod parser;
mod print;
pub mod role;
pub mod rule;
mod terminal;
mod token;

pub use grammar::item;
pub use group::{RULE_LIMIT, group, lines};
pub use keyword::{Effect, Keyword, Noun};
pub use role::Role;
pub use terminal::{Kind, Wanted};
pub use token::{Lexeme, Token, lex, lex_code, split_angle};

pub use crate::model::{is_word, word_len};

/// The statements from the line that holds `offset`, with no guess at what a broken line is.
pub fn nodes(source: &crate::source::Source, offset: usize) -> impl Iterator<Item = ast::Node<'_>> {
    group(lines(source, offset))
}
