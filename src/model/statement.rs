//! Statements that have passed the checker.

use std::sync::Arc;

use super::{Dance, Die, DigitDie, Label, Verdict};
use crate::geometry::{Direction, Rotation, Side, Sides};
use crate::source::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    /// A `D` line.
    DigitDie(DigitDie),
    /// `die` or `use`.
    Use(Die),
    Place(Rotation),
    /// All the turns of a `roll` or `spin`, as one.
    Turn(Rotation),
    /// A query or a claim.
    Query(Query),
    Compare(Box<[Die; 2]>),
    Dance(Dance, Option<Arc<str>>),
    Expect(Box<Expectation>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub items: Items,
    /// A position that fits the given faces. With none given, the die answers as it lies.
    pub position: Option<Rotation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub side: Side,
    pub asked: bool,
}

/// A query's items in the order written. Up to four need no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Items {
    /// Four bits an item, the first lowest: 8 if asked, plus the side counted from 1.
    pub(super) first_four: u16,
    pub(super) rest: Option<Box<[Item]>>,
}

impl Items {
    #[inline(always)]
    pub fn new<T>(source: &[T], item: impl Fn(&T) -> Item) -> Self {
        let (first, rest) = source.split_at(source.len().min(4));
        let pack = |item: Item| u16::from(item.asked) << 3 | (item.side as u16 + 1);
        let first_four = first.iter().rev().fold(0, |packed, each| packed << 4 | pack(item(each)));
        Self { first_four, rest: (!rest.is_empty()).then(|| rest.iter().map(item).collect()) }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Item> {
        let mut packed = self.first_four;
        let first = std::iter::from_fn(move || {
            let item = Item {
                side: *Side::ALL.get(usize::from(packed & 7).wrapping_sub(1))?,
                asked: packed & 8 != 0,
            };
            packed >>= 4;
            Some(item)
        });
        first.chain(self.rest.iter().flatten().copied())
    }

    /// The asked sides in the order written, each once.
    pub fn asked(&self) -> impl Iterator<Item = Side> {
        let mut seen = Sides::NONE;
        self.iter().filter(|item| item.asked).map(|item| item.side).filter(move |&side| {
            let is_new = !seen.contains(side);
            seen = seen.with(side);
            is_new
        })
    }
}

/// An `expect` that has the kind and shape of the statement before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expectation {
    pub expected: Expected,
    /// The text after the keyword.
    pub span: Span,
    /// The statement that it is about.
    pub subject: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Faces(Box<[(Side, Label<Box<str>>)]>),
    Verdict(Verdict),
    /// `None` is a dance that never stops.
    Rolls(Option<Box<[Direction]>>),
}
