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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Items {
    /// Four bits an item, the first lowest: the side, plus 8 if it is asked. All ones is no item.
    pub(super) first_four: u16,
    pub(super) rest: Option<Box<[Item]>>,
}

impl Items {
    const NONE: u16 = 0xF;

    #[inline(always)]
    pub fn new<T>(source: &[T], item: impl Fn(&T) -> Item) -> Self {
        let (first, rest) = source.split_at(source.len().min(4));
        let pack = |item: Item| u16::from(item.asked) << 3 | item.side as u16;
        let first_four =
            first.iter().rev().fold(u16::MAX, |packed, each| packed << 4 | pack(item(each)));
        Self { first_four, rest: (!rest.is_empty()).then(|| rest.iter().map(item).collect()) }
    }

    pub fn iter(&self) -> impl Iterator<Item = Item> {
        let packed =
            (0..4).map(|index| self.packed(index)).take_while(|&packed| packed != Self::NONE);
        packed
            .map(|packed| Item { side: side(packed), asked: packed & 8 != 0 })
            .chain(self.rest.iter().flatten().copied())
    }

    /// The sides, if there are just three, as in the contest.
    #[inline(always)]
    pub fn three_sides(&self) -> Option<(Side, Side, Side)> {
        let is_three = self.packed(2) != Self::NONE && self.packed(3) == Self::NONE;
        is_three.then_some((side(self.packed(0)), side(self.packed(1)), side(self.packed(2))))
    }

    #[inline(always)]
    fn packed(&self, index: u16) -> u16 {
        self.first_four >> (4 * index) & 0xF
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

#[inline(always)]
fn side(packed: u16) -> Side {
    match packed & 7 {
        0 => Side::Top,
        1 => Side::North,
        2 => Side::East,
        3 => Side::West,
        4 => Side::South,
        _ => Side::Bottom,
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
