//! Small numbers packed into words of bits. A search's state is some of these.

use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Field {
    word: usize,
    shift: u32,
    bits: u32,
}

impl Field {
    pub fn get(self, state: &[u64]) -> u32 {
        (state[self.word] >> self.shift & ((1 << self.bits) - 1)) as u32
    }

    pub fn set(self, state: &mut [u64], value: u32) {
        state[self.word] ^= u64::from(self.get(state) ^ value) << self.shift;
    }
}

/// Hands out fields, and uses again those that come back.
#[derive(Default)]
pub struct Fields {
    used_bits: usize,
    free: HashMap<u32, Vec<Field>>,
}

impl Fields {
    /// A field that holds any number below `bound`.
    pub fn take(&mut self, bound: usize) -> Field {
        let bits = bound.max(2).next_power_of_two().ilog2();
        if let Some(field) = self.free.get_mut(&bits).and_then(Vec::pop) {
            return field;
        }
        if self.used_bits % 64 + bits as usize > 64 {
            self.used_bits = self.used_bits.next_multiple_of(64);
        }
        let field = Field { word: self.used_bits / 64, shift: (self.used_bits % 64) as u32, bits };
        self.used_bits += bits as usize;
        field
    }

    pub fn give_back(&mut self, field: Field) {
        self.free.entry(field.bits).or_default().push(field);
    }

    /// How long a state is.
    pub fn words(&self) -> usize {
        self.used_bits.div_ceil(64).max(1)
    }
}
