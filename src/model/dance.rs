//! Blocks and the dances made of them.

use std::fmt;

use crate::geometry::{Corner, Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Colour {
    Red,
    White,
    Blue,
    Yellow,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::White, Self::Blue, Self::Yellow];

    /// Reads an upper-case letter.
    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter)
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
    /// The block with these colours by side, if it has one white face opposite one red.
    #[inline]
    pub fn new(colours: [Colour; 6]) -> Option<Self> {
        let sides = |colour| Sides::matching(|side| colours[side as usize] == colour);
        let white = sides(Colour::White).only()?;
        (sides(Colour::Red).only()? == white.opposite())
            .then(|| Self { white, yellow: sides(Colour::Yellow) })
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
