//! How unlikely a candidate is to be what its author meant, and all the weights that say so.

pub type Weight = u32;

/// There is no other way to take it.
pub const NONE: Weight = 0;
/// The same thing as people or other languages write it, such as `&&` or `T:1`.
pub const OTHER_SPELLING: Weight = 1;
/// The same thing in other words, such as `move` for `roll`, or with a word that says nothing.
pub const OTHER_WORDING: Weight = 2;
/// Items are joined or given sides, or a line is split.
pub const REGROUPING: Weight = 3;
/// A word is added or dropped.
pub const WHOLE_WORD: Weight = 4;
/// One word stands for another that is not like it.
pub const WRONG_WORD: Weight = 5;
/// A line in which two whole words are wrong is not nearly a statement.
pub const MOST: Weight = 2 * WHOLE_WORD - 1;
/// The line is given up as a statement, and made a comment or a question's text.
pub const LAST_RESORT: Weight = MOST + 2;

/// Added by the judge where the mended line is a statement, but what it says is not so.
pub const UNTRUE: Weight = 3;
/// Added by the judge for each error that is left on another line.
pub const OTHER_FAULT: Weight = 2;
/// Added by the judge where it must follow the checker's advice as well.
pub const FURTHER_ADVICE: Weight = 2;

/// Of two candidates with one weight, that with fewer slips is the likelier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Doubt {
    pub weight: Weight,
    pub slips: usize,
}

impl Doubt {
    pub const fn of(weight: Weight) -> Self {
        Self { weight, slips: 0 }
    }

    /// The greatest doubt that has a weight.
    pub const fn up_to(weight: Weight) -> Self {
        Self { weight, slips: usize::MAX }
    }

    pub const fn plus(self, weight: Weight) -> Self {
        Self { weight: self.weight + weight, ..self }
    }
}
