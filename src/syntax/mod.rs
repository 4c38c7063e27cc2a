//! From text to a typed AST, with one node for each statement. Even a broken line gives one.

pub mod ast;
pub mod faithful;
pub mod grid;
mod group;
mod keyword;
mod parser;
mod print;
pub mod recovery;
pub mod role;
pub mod rule;
mod token;

pub use group::{RULE_LIMIT, nodes};
pub use keyword::{Effect, Keyword};
pub use parser::item;
pub use role::Role;
pub use token::{Lexeme, Token, is_word, lex};
