//! Numbers for things, so that a search can compare and keep large states cheaply.

use std::hash::{BuildHasher, Hash};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::space::bytes_of;

/// Numbers items from 0 in the order in which they are first seen.
pub struct Interner<T> {
    pub items: Vec<T>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<T: Copy + Eq + Hash> Interner<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), numbers: HashTable::new(), hasher: DefaultHashBuilder::default() }
    }

    pub fn number(&mut self, item: T) -> u32 {
        let Self { items, numbers, hasher } = self;
        let rehash = |&number: &u32| hasher.hash_one(items[number as usize]);
        match numbers.entry(hasher.hash_one(item), |&number| items[number as usize] == item, rehash)
        {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                let number = *entry.insert(items.len() as u32).get();
                if items.len() == items.capacity() {
                    // Doubling could ask for 2 GiB just under the limit.
                    items.reserve_exact(items.len() / 4 + 64);
                }
                items.push(item);
                number
            }
        }
    }

    pub fn get(&self, number: u32) -> T {
        self.items[number as usize]
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.items) + self.numbers.allocation_size()
    }
}

/// Long arrays that differ in few places. Each is the number of a tree's root, and equal arrays have equal numbers.
///
/// Number 0 is the array of zeros, of any length.
pub struct Arrays(Interner<[u32; 4]>);

impl Arrays {
    pub fn new() -> Self {
        let mut nodes = Interner::new();
        nodes.number([0; 4]);
        Self(nodes)
    }

    /// The depth of the tree for an array of this length.
    pub fn depth(len: usize) -> u32 {
        len.next_power_of_two().ilog2().div_ceil(2)
    }

    pub fn get(&self, array: u32, depth: u32, index: usize) -> u32 {
        (0..depth).rev().fold(array, |node, level| self.0.get(node)[index >> (2 * level) & 3])
    }

    /// The array with one element changed.
    pub fn with(&mut self, array: u32, depth: u32, index: usize, element: u32) -> u32 {
        let Some(level) = depth.checked_sub(1) else { return element };
        let mut node = self.0.get(array);
        let branch = index >> (2 * level) & 3;
        let child = self.with(node[branch], level, index, element);
        if std::mem::replace(&mut node[branch], child) == child {
            array
        } else {
            self.0.number(node)
        }
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}
