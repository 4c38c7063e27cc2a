//! The one set of names that dice, dances, boards and stacks share.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::rc::Rc;
use std::sync::Arc;

use super::board::DefinedBoard;
use super::problems::name::NameProblem;
use super::problems::{Checked, Fault, Problem};
use super::{Checker, Defined};
use crate::model::{Stack, normal};
use crate::source::Span;
use crate::syntax::Noun;
use crate::syntax::ast::{Name, Node};

/// How many names, each way in sorted order, are searched for one that was meant.
const NEIGHBOURS: usize = 500;

#[derive(Debug, Default)]
pub struct Names(BTreeMap<Arc<str>, (Span, Meaning)>);

#[derive(Clone, Debug)]
pub enum Meaning {
    Die(Rc<Defined>),
    Dance,
    Board(Rc<DefinedBoard>),
    Stack(Arc<Stack>),
    /// Its definition has an error, or is no longer needed.
    Broken(Noun),
    /// A line that does not parse seems to define it.
    Reserved,
}

impl Meaning {
    /// What kind of thing it is, if that is known.
    pub fn noun(&self) -> Option<Noun> {
        match self {
            Self::Die(_) => Some(Noun::Die),
            Self::Dance => Some(Noun::Dance),
            Self::Board(_) => Some(Noun::Board),
            Self::Stack(_) => Some(Noun::Stack),
            Self::Broken(noun) => Some(*noun),
            Self::Reserved => None,
        }
    }

    pub(super) fn die(self) -> Checked<'static, Rc<Defined>> {
        if let Self::Die(defined) = self { Ok(defined) } else { Err(Fault::Reported) }
    }

    pub(super) fn board(self) -> Checked<'static, Rc<DefinedBoard>> {
        if let Self::Board(defined) = self { Ok(defined) } else { Err(Fault::Reported) }
    }

    pub(super) fn stack(self) -> Checked<'static, Arc<Stack>> {
        if let Self::Stack(stack) = self { Ok(stack) } else { Err(Fault::Reported) }
    }
}

impl Names {
    /// Where a name is defined, and as what.
    pub fn get(&self, name: &str) -> Option<&(Span, Meaning)> {
        self.0.get(&*normal(name))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Span, &Meaning)> {
        self.0.iter().map(|(name, (span, meaning))| (&**name, *span, meaning))
    }

    /// Whether there are too many to list, or for one to be likelier than another.
    pub fn are_many(&self) -> bool {
        self.0.len() > NEIGHBOURS
    }

    /// The names that are defined before an offset, the latest first, unless they are many.
    pub fn latest(&self, before: usize) -> Vec<(&str, &Meaning)> {
        if self.are_many() {
            return Vec::new();
        }
        let mut names: Vec<_> = self
            .iter()
            .filter(|(_, span, meaning)| span.start() < before && meaning.noun().is_some())
            .collect();
        names.sort_by_key(|(_, span, _)| std::cmp::Reverse(span.start()));
        names.into_iter().map(|(name, _, meaning)| (name, meaning)).collect()
    }

    /// Takes over a name from another checker's, if that defined it before an offset.
    pub fn inherit(&mut self, others: &Self, name: &str, before: usize) {
        if let Some((name, entry)) = others.0.get_key_value(&*normal(name))
            && entry.0.start() < before
        {
            self.0.entry(name.clone()).or_insert_with(|| entry.clone());
        }
    }

    pub(super) fn reserve(&mut self, name: &str, line: Span) {
        self.0.entry(normal(name).into()).or_insert((line, Meaning::Reserved));
    }

    /// Takes a name for a definition that is still to be checked.
    pub(super) fn define<'n>(&mut self, name: Name<'n>, noun: Noun) -> Checked<'n> {
        match self.get(name.text) {
            None | Some((_, Meaning::Reserved)) => self.complete(name, Meaning::Broken(noun)),
            Some(&(first, _)) => return Err(NameProblem::Twice(name.text, first).at(name.span)),
        }
        Ok(())
    }

    /// Gives a name its meaning once its definition has passed.
    pub(super) fn complete(&mut self, name: Name<'_>, meaning: Meaning) {
        self.0.insert(normal(name.text).into(), (name.span, meaning));
    }

    /// A name like `stem` that is still free.
    pub fn unused(&self, stem: &str) -> String {
        let mut names = std::iter::once(stem.to_owned())
            .chain([2, 3, 4, self.0.len()].map(|n| format!("{stem}-{n}")));
        names.find(|name| self.get(name).is_none()).unwrap_or_else(|| format!("{stem}-new"))
    }

    /// The names of some kinds that are near one in sorted order.
    pub(super) fn around(&self, name: &str, nouns: &[Noun]) -> Vec<&str> {
        let before = self
            .0
            .range::<str, _>((Bound::Unbounded, Bound::Excluded(name)))
            .rev()
            .take(NEIGHBOURS);
        let after =
            self.0.range::<str, _>((Bound::Included(name), Bound::Unbounded)).take(NEIGHBOURS);
        let near = before
            .chain(after)
            .filter(|(_, (_, meaning))| meaning.noun().is_some_and(|noun| nouns.contains(&noun)));
        let mut near: Vec<&str> = near.map(|(name, _)| &**name).collect();
        near.sort_unstable();
        near
    }

    fn look_up<'n>(&self, name: Name<'n>, wanted: &'static [Noun]) -> Checked<'n, Meaning> {
        let problem = match self.get(name.text) {
            None => NameProblem::Unknown(name.text, wanted),
            Some((definition, meaning)) => {
                match meaning.noun().filter(|noun| !wanted.contains(noun)) {
                    Some(found) => NameProblem::WrongKind {
                        name: name.text,
                        definition: *definition,
                        found,
                        wanted,
                    },
                    None => return Ok(meaning.clone()),
                }
            }
        };
        Err(problem.at(name.span))
    }
}

impl Checker<'_> {
    /// What a name stands for, if a statement takes that kind of thing.
    pub(super) fn meaning<'n>(&self, name: Name<'n>, node: &Node<'_>) -> Checked<'n, Meaning> {
        self.names
            .look_up(name, node.statement.keyword().map_or(&[], |keyword| keyword.about().takes))
    }

    pub(super) fn die_named<'n>(&self, name: Name<'n>) -> Checked<'n, Rc<Defined>> {
        self.names.look_up(name, &[Noun::Die])?.die()
    }
}
