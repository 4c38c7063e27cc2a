//! What the words in one board's rules stand for.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::model::{FIXED_WORDS, Label, Value, normal};
use crate::source::Span;

#[derive(Debug, Default)]
pub struct Scope {
    /// Every word on the board or in its rules. A [`Value::Word`] is an index into it.
    pub words: Vec<Arc<str>>,
    indices: HashMap<Arc<str>, u32>,
    /// What is in the cells at the start.
    pub on_board: HashSet<Value>,
    /// Whether the cells are known at all: they are not if the rows have an error.
    pub knows_cells: bool,
    pub variables: Vec<Variable>,
    /// What `set`s can put in a cell, and whether any changes the die.
    pub assigned_to_cells: Assigned,
    pub changes_die: bool,
}

#[derive(Debug)]
pub struct Variable {
    pub name: Arc<str>,
    pub span: Span,
    pub first: Value,
    pub assigned: Assigned,
}

#[derive(Debug, Default)]
pub struct Assigned {
    pub constants: Vec<Value>,
    /// Something that is not a constant.
    pub is_open: bool,
}

impl Assigned {
    pub fn add(&mut self, constant: Option<Value>) {
        self.is_open |= constant.is_none();
        self.constants.extend(constant);
    }

    pub fn may_be(&self, value: Value) -> bool {
        self.is_open || self.constants.contains(&value)
    }
}

impl Scope {
    pub fn new() -> Self {
        let mut scope = Self::default();
        FIXED_WORDS.into_iter().for_each(|word| _ = scope.value(&Label::word(word)));
        scope
    }

    pub fn value(&mut self, label: &Label) -> Value {
        match label {
            Label::Number(number) => Value::Number(*number),
            Label::Word(word) => {
                Value::Word(*self.indices.entry(word.clone()).or_insert_with(|| {
                    self.words.push(word.clone());
                    self.words.len() as u32 - 1
                }))
            }
        }
    }

    pub fn is_on_board(&self, word: &str) -> bool {
        self.indices
            .get(&*normal(word))
            .is_some_and(|&index| self.on_board.contains(&Value::Word(index)))
    }

    /// The words and marks in the cells, in the order in which they first come.
    pub fn words_on_board(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|word| &**word).filter(|word| self.is_on_board(word))
    }

    pub fn variable(&self, name: &str) -> Option<usize> {
        let name = normal(name);
        self.variables.iter().position(|variable| *variable.name == name)
    }
}
