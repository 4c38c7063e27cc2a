//! Numbers for things, so that a search can compare and keep large states cheaply.

use std::hash::{BuildHasher, Hash};

use crate::solve::Unsolved;
use crate::solve::memory::Memory;
use hashbrown::{DefaultHashBuilder, HashTable};

/// A number, and hashbrown's control byte.
const BYTES_A_BUCKET: usize = 5;

/// The table of recent items holds from this many to twice as many, and so stays in the processor's cache.
const RECENT: usize = 14_000;

pub trait Item: Copy + Eq + Hash {
    /// Any number is correct. One that tends to grow as a search goes on makes numbering quicker.
    fn rank(&self) -> u64;
}

/// Numbers items from 0 in the order in which they are first seen.
///
/// A look into a table of millions is most of a search's time. But an item that outranks all the older ones cannot be
/// among them, so where values keep growing, as in most endless searches, only the recent ones are looked at.
pub struct Interner<T> {
    pub items: Vec<T>,
    /// The numbers from `older_len` on.
    recent: HashTable<u32>,
    /// The numbers below `older_len`. It is filled only when it is needed.
    older: HashTable<u32>,
    older_len: usize,
    /// It is above the rank of each older item.
    older_bound: u64,
    /// What the limit has been charged for `older`.
    older_bytes: usize,
    hasher: DefaultHashBuilder,
}

impl<T: Item> Interner<T> {
    pub fn new() -> Self {
        Self {
            items: Vec::new(),
            recent: HashTable::new(),
            older: HashTable::new(),
            older_len: 0,
            older_bound: 0,
            older_bytes: 0,
            hasher: DefaultHashBuilder::default(),
        }
    }

    /// Makes room for `more` items, so that numbering them asks nothing of the system.
    #[inline]
    pub fn reserve(&mut self, more: usize, memory: &mut Memory) -> Result<(), Unsolved> {
        memory.reserve(&mut self.items, more)?;
        if self.recent.len() >= 2 * RECENT {
            self.age(memory)?;
        }
        let hash = |&number: &u32| self.hasher.hash_one(self.items[number as usize]);
        self.recent.try_reserve(more, hash).map_err(|_| memory.refused())
    }

    /// Counts all but the last [`RECENT`] items as older.
    #[cold]
    fn age(&mut self, memory: &mut Memory) -> Result<(), Unsolved> {
        let older_len = self.items.len() - RECENT;
        for item in &self.items[self.older_len..older_len] {
            self.older_bound = self.older_bound.max(item.rank() + 1);
        }
        self.older_len = older_len;
        let hash = |&number: &u32| self.hasher.hash_one(self.items[number as usize]);
        self.recent.clear();
        for number in older_len as u32..self.items.len() as u32 {
            self.recent.insert_unique(hash(&number), number, hash);
        }
        if older_len > self.older.capacity() {
            // Left to grow by itself, the table would hold its old memory and its new at once.
            self.older = HashTable::new();
            memory.give_back(self.older_bytes);
            // A table is at most seven eighths full.
            self.older_bytes = (older_len * 8 / 7).next_power_of_two() * BYTES_A_BUCKET;
            memory.take(self.older_bytes)?;
            self.older.try_reserve(older_len, hash).map_err(|_| memory.refused())?;
        }
        Ok(())
    }

    /// Frees memory. The items can still be read, but no longer numbered.
    pub fn drop_tables(&mut self) {
        self.recent = HashTable::new();
        self.older = HashTable::new();
    }

    #[inline(always)]
    pub fn number(&mut self, item: T) -> u32 {
        let hash = self.hasher.hash_one(item);
        match self.recent.find(hash, |&number| self.items[number as usize] == item) {
            Some(&number) => number,
            None => self.number_if_not_recent(item, hash),
        }
    }

    fn number_if_not_recent(&mut self, item: T, item_hash: u64) -> u32 {
        let hash = |&number: &u32| self.hasher.hash_one(self.items[number as usize]);
        if item.rank() < self.older_bound {
            for number in self.older.len() as u32..self.older_len as u32 {
                self.older.insert_unique(hash(&number), number, hash);
            }
            if let Some(&number) = self.older.find(item_hash, |&number| self.get(number) == item) {
                return number;
            }
        }
        let number = self.items.len() as u32;
        self.recent.insert_unique(item_hash, number, hash);
        self.items.push(item);
        number
    }

    #[inline]
    pub fn get(&self, number: u32) -> T {
        self.items[number as usize]
    }
}

impl Item for [u32; 4] {
    fn rank(&self) -> u64 {
        self.iter().copied().map(u64::from).sum()
    }
}

/// Long arrays that differ in few places. Each is the number of a tree's root, and equal arrays have equal numbers.
///
/// Number 0 is the array of zeros, of any length.
pub struct Arrays {
    pub nodes: Interner<[u32; 4]>,
}

impl Arrays {
    pub fn new(memory: &mut Memory) -> Result<Self, Unsolved> {
        let mut nodes = Interner::new();
        nodes.reserve(1, memory)?;
        nodes.number([0; 4]);
        Ok(Self { nodes })
    }

    /// The depth of the tree for an array of this length.
    pub fn depth(len: usize) -> u32 {
        len.next_power_of_two().ilog2().div_ceil(2)
    }

    #[inline]
    pub fn get(&self, array: u32, depth: u32, index: usize) -> u32 {
        if array == 0 {
            return 0;
        }
        (0..depth).rev().fold(array, |node, level| self.nodes.get(node)[index >> (2 * level) & 3])
    }

    /// The array with one element changed.
    pub fn with(&mut self, array: u32, depth: u32, index: usize, element: u32) -> u32 {
        let Some(level) = depth.checked_sub(1) else { return element };
        let mut node = self.nodes.get(array);
        let branch = index >> (2 * level) & 3;
        let child = self.with(node[branch], level, index, element);
        if std::mem::replace(&mut node[branch], child) == child {
            array
        } else {
            self.nodes.number(node)
        }
    }
}
