//! Keeps answers small until the whole file has passed.
//!
//! A dance's answer is kept as printed. A quiz's line is three bytes of a side and a digit each, and a `D` line is a
//! mark and two such triples.

use super::scan::{Entry, Scanner};
use crate::eval::dance;
use crate::geometry::Side;
use crate::model::{Contest, Dance};

const DIE: [u8; 3] = [0xFF; 3];

/// Packs the answers of all that the scanner takes, from text of this length.
pub fn pack(scanner: &mut Scanner<'_>, len: usize) -> Vec<u8> {
    let mut packed = Vec::with_capacity(len / 2);
    while let Some(entry) = scanner.entry(|_, _| {}) {
        let face = |side: Side, written: Side| (side as u8) << 4 | scanner.digits[written as usize];
        match entry {
            Entry::Query { sides: [a, b, c], position, .. } => {
                let shown = |side| face(side, position.origin(side));
                packed.extend_from_slice(&[shown(a), shown(b), shown(c)]);
            }
            Entry::Die(sides) => {
                packed.extend_from_slice(&DIE);
                packed.extend_from_slice(&sides.map(|side| face(side, side)));
            }
            Entry::Dance(dance) => print_dance(&dance, &mut packed),
        }
    }
    packed
}

#[inline(always)]
fn print_dance(dance: &Dance, out: &mut Vec<u8>) {
    // A dance that stops makes at most 9 rolls. An endless one wraps round in the line, which is then not used.
    let (mut line, mut rolls) = ([b' '; 34], 0);
    for (_, step) in dance::steps(dance) {
        line[2 + 2 * (rolls % 16)] = step.roll.map_or(b' ', |roll| roll.side().letter());
        rolls += usize::from(step.roll.is_some());
        if step.sphere.is_none() {
            (line[0], line[1 + 2 * rolls]) = (b'0' + rolls as u8, b'\n');
            return out.extend_from_slice(&line[..2 + 2 * rolls]);
        }
    }
    out.extend_from_slice(b"-1\n");
}

pub fn unpack(packed: &[u8], contest: Option<Contest>) -> Vec<u8> {
    if contest != Some(Contest::Quiz) {
        return packed.to_vec();
    }
    let letters: [u8; 16] = std::array::from_fn(|side| Side::ALL[side % 6].letter());
    let letter = |face: u8| letters[usize::from(face >> 4)];
    let digit = |face: u8| b'0' + (face & 15);
    let spell = |&[a, b, c]: &[u8; 3], last| {
        [letter(a), digit(a), b' ', letter(b), digit(b), b' ', letter(c), digit(c), last]
    };
    let mut out = Vec::with_capacity(3 * packed.len());
    let mut triples = packed.as_chunks().0.iter();
    while let Some(mut triple) = triples.next() {
        if *triple == DIE
            && let (Some(first), Some(second)) = (triples.next(), triples.next())
        {
            out.extend_from_slice(b"D ");
            out.extend_from_slice(&spell(first, b' '));
            triple = second;
        }
        out.extend_from_slice(&spell(triple, b'\n'));
    }
    out
}
