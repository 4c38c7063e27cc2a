//! What is settled about a question before it is looked for, so that one that is harder to find is no rarer.

use crate::random::Random;

/// Random choices that come out the same for each draft of a question.
#[derive(Clone, Copy)]
pub struct Aim(usize);

impl Aim {
    pub fn new(random: &mut Random) -> Self {
        Self(random.below(1 << 30))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let choice = self.0 % bound;
        self.0 /= bound;
        choice
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Whether the right one of some candidates has the rank aimed at, by a measure that a guesser might go by. So
    /// it is as often the least by that measure as the most, or anywhere between.
    pub fn ranks(&mut self, random: &mut Random, measures: &[usize], right: usize) -> bool {
        let less = measures.iter().filter(|&&measure| measure < measures[right]).count();
        let equal = measures.iter().filter(|&&measure| measure == measures[right]).count();
        less + random.below(equal) == self.below(measures.len())
    }
}
