//! In a script of many definitions, what a name stands for is dropped once the rest of the text does not have the name.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap};

use super::{Checker, Meaning};
use crate::model::{normal, word_len};
use crate::source::Span;
use crate::syntax::ast::Name;

/// A meaning is kept for this many bytes more, since a slip there may have been meant for its name.
const GRACE: usize = 4000;

#[derive(Debug, Default)]
pub struct Lifetimes {
    /// Where each word last stands, by its hash. Two that share a hash only keep a meaning longer.
    last_mentions: HashMap<u64, usize>,
    hasher: DefaultHashBuilder,
    /// Where each name last stands, with the start and end of its definition.
    ends: BinaryHeap<Reverse<(usize, usize, usize)>>,
}

impl Lifetimes {
    fn hash(&self, word: &str) -> u64 {
        self.hasher.hash_one(normal(word))
    }

    /// It takes every word for a name, in comments and broken lines too.
    fn read(&mut self, mut text: &str, end: usize) {
        while let Some(first) = text.chars().next() {
            let length = word_len(text);
            if length > 0 {
                self.last_mentions.insert(self.hash(&text[..length]), end - text.len());
            }
            text = &text[length.max(first.len_utf8())..];
        }
    }
}

impl Checker<'_> {
    /// For a name that has just got its meaning.
    pub(super) fn follow_lifetime(&mut self, Name { text, span }: Name<'_>) {
        if !self.names.are_many() {
            return;
        }
        let (lifetimes, end) = (&mut self.lifetimes, self.source.span().end());
        if lifetimes.last_mentions.is_empty() {
            lifetimes.read(self.source.slice(Span::new(span.start(), end)), end);
        }
        if let Some(&last) = lifetimes.last_mentions.get(&lifetimes.hash(text)) {
            lifetimes.ends.push(Reverse((last, span.start(), span.end())));
        }
    }

    pub(super) fn forget_before(&mut self, offset: usize) {
        while let Some(&Reverse((last, start, end))) = self.lifetimes.ends.peek()
            && last + GRACE < offset
        {
            self.lifetimes.ends.pop();
            let span = Span::new(start, end);
            let name = Name { text: self.source.slice(span), span };
            if let Some((_, meaning)) = self.names.get(name.text).cloned()
                && let Some(noun) = meaning.noun()
            {
                self.names.complete(name, Meaning::Broken(noun));
                self.forgotten.iter_mut().for_each(|all| all.push((span, meaning.clone())));
            }
        }
    }

    /// Gives the names back all that is in [`Self::forgotten`].
    pub fn remember(&mut self) {
        for (span, meaning) in self.forgotten.take().into_iter().flatten() {
            self.names.complete(Name { text: self.source.slice(span), span }, meaning);
        }
    }
}
