//! Generates Dice Quiz cases: a die, and a query for each of its 24 positions.

use std::sync::Arc;

use crate::eval::Answer;
use crate::geometry::{Positions, Rotation, Side, Sides};
use crate::model::{Die, DigitDie};
use crate::random::Random;

/// A position gets this many random tries at a query with one answer, before they are all tried in order.
const TRIES: usize = 8;

#[derive(Default)]
pub struct Quizzes {
    written: usize,
    previous: [u8; 6],
}

impl Quizzes {
    pub fn write(&mut self, random: &mut Random, out: &mut Vec<u8>) {
        let start = out.len();
        // A few dice with repeated labels have no query with just one answer.
        self.previous = loop {
            let digits = self.next_digits(random);
            if write_case(digits, random, out).is_some() {
                break digits;
            }
            out.truncate(start);
        };
        self.written += 1;
    }

    /// In turn: six different labels with a 0 among them, that die's mirror image, repeated labels, any six different.
    fn next_digits(&self, random: &mut Random) -> [u8; 6] {
        let [a, b, c, d, e, f, ..] = random.shuffled([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
        let different = [a, b, c, d, e, f];
        match self.written % 4 {
            0 if !different.contains(&0) => random.shuffled([0, b, c, d, e, f]),
            1 => Side::ALL.map(|side| self.previous[side.opposite() as usize]),
            2 => {
                let kinds = 1 + random.below(5);
                different.map(|_| different[random.below(kinds)])
            }
            _ => different,
        }
    }
}

fn write_case(digits: [u8; 6], random: &mut Random, out: &mut Vec<u8>) -> Option<()> {
    let die = Arc::new(Die::of_digits(digits));
    let written_order = random.shuffled(Side::ALL);
    out.extend(format!("{}\n", Answer::Die(DigitDie { die: die.clone(), written_order })).bytes());
    let mut positions: Vec<Rotation> = Positions::ALL.iter().collect();
    random.shuffle(&mut positions);
    for position in positions {
        let [first, second, asked] = query(&die, position, random)?;
        for side in [first, second] {
            out.extend([side.letter(), b'0' + digits[position.origin(side) as usize], b' ']);
        }
        out.extend([asked.letter(), b'?', b'\n']);
    }
    Some(())
}

/// Two sides to give and one to ask, such that this position's answer is the only one.
fn query(die: &Die, position: Rotation, random: &mut Random) -> Option<[Side; 3]> {
    let is_unique = |&[first, second, asked]: &[Side; 3]| {
        let fitting = die.fitting([first, second].map(|side| die.face(position, side)));
        first != second
            && first != asked
            && second != asked
            && (fitting.is_single() || die.agrees(fitting, Sides::NONE.with(asked)))
    };
    let draws = (0..TRIES).map(|_| {
        // Three sides round a corner are what tells a die from its mirror image, so most queries are such.
        let [first, second, third, ..] = random.shuffled(Side::ALL);
        let is_corner =
            first.opposite() != second && first.opposite() != third && second.opposite() != third;
        (is_corner || random.below(2) == 0).then_some([first, second, third])
    });
    let all =
        (0..216).map(|index| [index / 36, index / 6 % 6, index % 6].map(|side| Side::ALL[side]));
    draws.flatten().chain(all).find(is_unique)
}
