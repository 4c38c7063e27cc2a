//! From text to a typed AST, with one node for each statement. Even a broken line gives one.

pub mod ast;
mod group;
mod keyword;
mod parser;
mod print;
pub mod recovery;
mod token;

pub use group::nodes;
pub use keyword::{Effect, Keyword};
pub use parser::item;
pub use token::{Lexeme, Token, is_word, lex};
