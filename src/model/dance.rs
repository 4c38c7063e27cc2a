//! Blocks and the dances made of them.

use std::fmt;

use crate::geometry::{Corner, Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    White,
    Blue,
    Yellow,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::White, Self::Blue, Self::Yellow];

    /// Reads an upper-case letter.
    #[inline]
    pub fn from_letter(letter: u8) -> Option<Self> {
        const BY_LETTER: [Option<Colour>; 256] = {
            let mut table = [None; 256];
            let mut index = 0;
            while index < 4 {
                table[Colour::ALL[index].letter() as usize] = Some(Colour::ALL[index]);
                index += 1;
            }
            table
        };
        BY_LETTER[usize::from(letter)]
    }

    pub const fn letter(self) -> u8 {
        b"RWBY"[self as usize]
    }

    pub fn name(self) -> &'static str {
        ["red", "white", "blue", "yellow"][self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.letter()).fmt(f)
    }
}

/// Red lies opposite white, and every other face is blue unless it is yellow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub white: Side,
    pub yellow: Sides,
}

impl Block {
    /// Stands in a slot until its line is read.
    pub const BLANK: Self = Self { white: Side::Top, yellow: Sides::NONE };

    /// The block with these colours by side, if it has one white face opposite one red.
    #[inline(always)]
    pub fn new(colours: [Colour; 6]) -> Option<Self> {
        // One byte for each colour, with a bit for each side: a single pass with no branch.
        let bit = |side: usize| 1u32 << (8 * colours[side] as usize) << side;
        let all = bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5);
        let [red, white, _, yellow] = all.to_le_bytes().map(Sides::from_bits);
        let white = white.only()?;
        (red == Sides::NONE.with(white.opposite())).then_some(Self { white, yellow })
    }

    pub fn colour(self, side: Side) -> Colour {
        match side {
            _ if side == self.white => Colour::White,
            _ if side == self.white.opposite() => Colour::Red,
            _ if self.yellow.contains(side) => Colour::Yellow,
            _ => Colour::Blue,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dance {
    pub start: Corner,
    /// By the corner that each starts in.
    pub blocks: [Block; 8],
}

impl Dance {
    /// The lines that a dance takes when nothing stands between them.
    pub const LINES: usize = 9;
}
