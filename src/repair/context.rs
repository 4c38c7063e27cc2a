//! What the script above a line says about the words in it.

use crate::check::{Checkpoint, Meaning, Names};
use crate::geometry::Side;
use crate::source::{Source, Span};
use crate::syntax::parser;

/// The default is for a line on its own.
#[derive(Clone, Default)]
pub struct Context<'a> {
    /// Those that are defined, the latest first, each with whether it is a die's.
    pub names: Vec<(&'a str, bool)>,
    pub current_die: Option<&'a str>,
    pub unused_name: String,
    /// Almost any two words are near to a rule, so only a board has them.
    pub is_in_board: bool,
    /// The sides that the statement before asks for.
    pub asked: Vec<Side>,
    /// The die's labels, and the words of the statement so far.
    pub known: Vec<String>,
    /// Some people's `forward` is away from them, and others' is toward the front.
    pub forward_is_north: bool,
}

impl<'a> Context<'a> {
    /// `above` is the statement's text up to the line.
    pub fn new(source: &Source, names: &'a Names, before: &'a Checkpoint, above: Span) -> Self {
        let subject = parser::heads(source.slice(before.previous_span)).flatten().next();
        let asked = subject.iter().flat_map(|it| it.items()).filter(|item| item.label.is_none());
        let words = source.slice(above).split(|c: char| c.is_whitespace() || "\"=".contains(c));
        let labels = before.die().into_iter().flat_map(|die| &die.labels);
        let is_die = |(name, meaning): (_, &Meaning)| (name, matches!(meaning, Meaning::Die(_)));
        Self {
            names: names.latest(above.end()).into_iter().map(is_die).collect(),
            current_die: before.die().and_then(|die| die.name.as_deref()),
            unused_name: names.unused("d"),
            asked: asked.map(|item| item.side).collect(),
            known: labels.map(ToString::to_string).chain(words.map(str::to_owned)).collect(),
            ..Self::default()
        }
    }

    pub fn is_die(&self, word: &str) -> bool {
        self.names.contains(&(word, true))
    }

    pub fn is_known(&self, word: &str) -> bool {
        self.known.iter().any(|known| known == word)
    }
}
