//! Small numbers packed into words of bits. A sweep's state is some of these.

/// The widest field holds one of 30 arrangements, or none.
const MOST_BITS: usize = 5;

#[derive(Clone, Copy)]
pub struct Field {
    pub word: usize,
    shift: u32,
    bits: u32,
}

impl Field {
    pub fn get(self, state: &[u64]) -> usize {
        ((state[self.word] & self.mask()) >> self.shift) as usize
    }

    /// A value, as it stands in its word.
    pub fn holding(self, value: u32) -> u64 {
        u64::from(value) << self.shift
    }

    pub fn mask(self) -> u64 {
        self.holding((1 << self.bits) - 1)
    }
}

/// Hands out fields, and uses again those that come back.
#[derive(Clone, Default)]
pub struct Fields {
    used_bits: usize,
    /// By their bits.
    free: [Vec<Field>; MOST_BITS + 1],
}

impl Fields {
    /// A field that holds any number up to `most`.
    pub fn take(&mut self, most: u32) -> Field {
        let bits = most.ilog2() + 1;
        if let Some(field) = self.free[bits as usize].pop() {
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
        self.free[field.bits as usize].push(field);
    }

    /// How long a state is.
    pub fn words(&self) -> usize {
        self.used_bits.div_ceil(64).max(1)
    }
}
