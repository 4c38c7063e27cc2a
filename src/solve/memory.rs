//! The memory that a search may take. All its tables grow through here, so that it fails cleanly when there is no more.

use hashbrown::HashTable;

use super::Unsolved;
use super::shortage::{Limit, Shortage};

/// Of the stated 1 GiB, this leaves some for the program, the board, and freed memory that the allocator keeps.
pub const SEARCH_LIMIT: usize = (1 << 30) - (48 << 20);
const SPARE_BYTES: usize = 1 << 16;

pub struct Memory {
    limit: usize,
    left: usize,
    /// Given back when the system refuses, so that there is room to build the report.
    spare: Vec<u8>,
}

impl Memory {
    pub fn new(limit: usize) -> Self {
        let mut spare = Vec::new();
        // If even this is refused, so is the first table.
        let _ = spare.try_reserve_exact(SPARE_BYTES);
        Self { limit, left: limit, spare }
    }

    /// For when all that was taken has been dropped.
    pub fn start_afresh(&mut self) {
        self.left = self.limit;
    }

    /// Counts bytes against the limit, before they are asked of the system.
    pub fn take(&mut self, bytes: usize) -> Result<(), Unsolved> {
        self.left = self.left.checked_sub(bytes).ok_or_else(|| out_of_memory(Limit::Stated))?;
        Ok(())
    }

    /// Fails if these bytes alone are over the limit.
    pub fn would_fit(&self, bytes: u64) -> Result<(), Unsolved> {
        if bytes > self.limit as u64 { Err(out_of_memory(Limit::Stated)) } else { Ok(()) }
    }

    pub fn give_back(&mut self, bytes: usize) {
        self.left += bytes;
    }

    pub fn free<T>(&mut self, list: Vec<T>) {
        self.give_back(list.capacity() * size_of::<T>());
    }

    /// For a `try_reserve` that has failed.
    pub fn refused(&mut self) -> Unsolved {
        self.spare = Vec::new();
        out_of_memory(Limit::System)
    }

    /// Makes room for `more` items.
    #[inline]
    pub fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), Unsolved> {
        if list.capacity() - list.len() < more { self.grow(list, more) } else { Ok(()) }
    }

    #[inline]
    pub fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), Unsolved> {
        self.reserve(list, 1)?;
        list.push(item);
        Ok(())
    }

    /// Makes room for `more` items.
    #[inline]
    pub fn reserve_in_table<T>(
        &mut self,
        table: &mut HashTable<T>,
        more: usize,
        hash: impl Fn(&T) -> u64,
    ) -> Result<(), Unsolved> {
        if table.capacity() - table.len() < more {
            let old = table.allocation_size();
            // While it doubles, it holds its old memory and its new at once.
            self.take(2 * old)?;
            table.try_reserve(more, hash).map_err(|_| self.refused())?;
            self.give_back(3 * old);
            self.take(table.allocation_size())?;
        }
        Ok(())
    }

    /// Adds zeros to a list that is shorter than `len`.
    #[inline]
    pub fn lengthen<T: Clone + Default>(
        &mut self,
        list: &mut Vec<T>,
        len: usize,
    ) -> Result<(), Unsolved> {
        if list.len() < len {
            self.reserve(list, len - list.len())?;
            list.resize(len, T::default());
        }
        Ok(())
    }

    /// Like `vec![item; len]`.
    pub fn filled<T: Clone>(&mut self, item: T, len: usize) -> Result<Vec<T>, Unsolved> {
        self.take(len * size_of::<T>())?;
        // Only `vec!` gets zeros without touching every page, and it cannot fail. So the room is tried first.
        let mut trial = Vec::<T>::new();
        trial.try_reserve_exact(len).map_err(|_| self.refused())?;
        drop(std::hint::black_box(trial));
        Ok(vec![item; len])
    }

    #[cold]
    fn grow<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), Unsolved> {
        // Steps shrink near the limit, so that one list's unused room does not starve the others.
        let step = (list.len() / 4 + list.len().min(1024)).min(self.left / 8 / size_of::<T>());
        let more = more.max(step);
        self.take((list.len() + more - list.capacity()) * size_of::<T>())?;
        list.try_reserve_exact(more).map_err(|_| self.refused())
    }
}

fn out_of_memory(limit: Limit) -> Unsolved {
    let shortage = Shortage { limit, states: 0, growth: Vec::new() };
    Unsolved::PastLimit(Box::new(shortage))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_that_grow_together_fill_the_limit_and_never_pass_it() {
        let mut memory = Memory::new(100_000);
        let (mut wide, mut narrow) = (Vec::new(), Vec::new());
        while memory.push(&mut wide, 0u128).and_then(|()| memory.push(&mut narrow, 0u32)).is_ok() {}
        assert!(16 * wide.capacity() + 4 * narrow.capacity() <= 100_000);
        assert!(20 * narrow.len() > 99_000, "{}", narrow.len());
    }

    #[test]
    fn a_refusal_by_the_system_is_past_the_limit() {
        let refused = Memory::new(usize::MAX).filled(0u8, usize::MAX);
        assert_eq!(refused, Err(out_of_memory(Limit::System)));
    }
}
