//! What the words in one board's rules stand for.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::model::{FIXED_WORDS, Label, Operation, Property, Value, normal};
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
    /// What `set`s can put in a cell.
    pub assigned_to_cells: Assigned,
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

    pub fn label(&self, value: Value) -> Label {
        match value {
            Value::Number(number) => Label::Number(number),
            Value::Word(index) => Label::Word(self.words[index as usize].clone()),
        }
    }

    /// If it stands on the board or in the rules.
    pub fn word(&self, word: &str) -> Option<Value> {
        self.indices.get(&*normal(word)).copied().map(Value::Word)
    }

    pub fn is_on_board(&self, word: &str) -> bool {
        self.word(word).is_some_and(|word| self.on_board.contains(&word))
    }

    /// The values that the script itself puts in the cells, or in a variable.
    pub fn given_to(&self, subject: &Operation) -> Box<dyn Iterator<Item = Value> + '_> {
        match subject {
            Operation::New(Property::Cell) | Operation::Old(Property::Cell) => {
                let all = (0..self.words.len() as u32).map(Value::Word).chain([Value::Number(0)]);
                let on_board = all.filter(|value| self.on_board.contains(value));
                Box::new(on_board.chain(self.assigned_to_cells.constants.iter().copied()))
            }
            Operation::Variable(index) => {
                let Variable { first, assigned, .. } = &self.variables[*index];
                Box::new([*first].into_iter().chain(assigned.constants.iter().copied()))
            }
            _ => Box::new(std::iter::empty()),
        }
    }

    pub fn is_given(&self, subject: &Operation, value: Value) -> bool {
        self.given_to(subject).any(|given| given == value)
    }

    /// False only for the cell or a variable, if it surely never has the value.
    pub fn may_hold(&self, subject: &Operation, value: Value) -> bool {
        match subject {
            Operation::New(Property::Cell) | Operation::Old(Property::Cell) => {
                !self.knows_cells
                    || self.on_board.contains(&value)
                    || self.assigned_to_cells.may_be(value)
            }
            Operation::Variable(index) => {
                let variable = &self.variables[*index];
                variable.first == value || variable.assigned.may_be(value)
            }
            _ => true,
        }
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
