//! Every shape of six squares, folded by `cubec` and by vectors.

use std::collections::BTreeSet;

use crate::naive::{LETTERS, SIDES, Vector};
use crate::support::{error_codes, output};

/// South and east of the corner of the page.
pub type Square = (i32, i32);

fn neighbours((south, east): Square) -> [Square; 4] {
    [(south - 1, east), (south, east + 1), (south + 1, east), (south, east - 1)]
}

fn in_corner(squares: Vec<Square>) -> Vec<Square> {
    let south = squares.iter().map(|square| square.0).min().unwrap();
    let east = squares.iter().map(|square| square.1).min().unwrap();
    squares.iter().map(|square| (square.0 - south, square.1 - east)).collect()
}

/// Four turns, then the same four flipped. The squares keep their order.
fn turns_and_flips(squares: &[Square]) -> Vec<Vec<Square>> {
    let turn = |shape: &Vec<Square>| Some(shape.iter().map(|&(s, e)| (e, -s)).collect());
    let flipped = squares.iter().map(|&(south, east)| (south, -east)).collect();
    let turns = |shape| std::iter::successors(Some(shape), turn).take(4);
    turns(squares.to_vec()).chain(turns(flipped)).map(in_corner).collect()
}

pub fn hexominoes() -> BTreeSet<Vec<Square>> {
    let sorted = |mut shape: Vec<Square>| {
        shape.sort();
        shape
    };
    let mut shapes = BTreeSet::from([vec![(0, 0)]]);
    for _ in 1..6 {
        let mut larger = BTreeSet::new();
        for shape in &shapes {
            for next in shape.iter().copied().flat_map(neighbours).filter(|at| !shape.contains(at))
            {
                let grown = [shape.as_slice(), &[next]].concat();
                larger.extend(turns_and_flips(&grown).into_iter().map(sorted).min());
            }
        }
        shapes = larger;
    }
    shapes
}

/// Each square is labelled with its index.
fn net(name: &str, squares: &[Square]) -> String {
    let mut text = format!("die {name} =\n");
    for south in 0..=squares.iter().map(|square| square.0).max().unwrap() {
        let cell = |east| squares.iter().position(|&square| square == (south, east));
        let cells = (0..6).map(|east| cell(east).map_or(" .".into(), |index| format!(" {index}")));
        text += &format!("|{}\n", cells.collect::<String>());
    }
    text
}

/// The way that each square faces once the paper is folded away from the reader, and its up and its right.
pub fn fold(squares: &[Square]) -> Vec<[Vector; 3]> {
    let minus = |vector: Vector| vector.map(|part| -part);
    let mut facing = vec![None; 6];
    let mut open = vec![(*squares.iter().min().unwrap(), SIDES[0], SIDES[1], SIDES[2])];
    while let Some((square, out, up, right)) = open.pop() {
        let index = squares.iter().position(|&other| other == square);
        if let Some(index) = index.filter(|&index| facing[index].is_none()) {
            facing[index] = Some([out, up, right]);
            let [north, east, south, west] = neighbours(square);
            open.extend([
                (north, up, minus(out), right),
                (east, right, up, minus(out)),
                (south, minus(up), out, right),
                (west, minus(right), up, out),
            ]);
        }
    }
    facing.into_iter().map(Option::unwrap).collect()
}

#[test]
fn eleven_of_the_35_shapes_fold_in_every_turn_and_flip() {
    let (shapes, mut folding) = (hexominoes(), 0);
    assert_eq!(shapes.len(), 35);
    for shape in shapes {
        let folds = error_codes(&net("a", &shape)).is_empty();
        folding += usize::from(folds);
        for (index, drawn) in turns_and_flips(&shape).iter().enumerate() {
            let script = net("a", &shape) + &net("b", drawn);
            if !folds {
                assert_eq!(error_codes(&net("b", drawn)), ["E606"], "{script}");
                continue;
            }
            let facing = fold(drawn);
            let faces = LETTERS.iter().zip(SIDES).map(|(letter, side)| {
                format!("{letter}{}", facing.iter().position(|&[out, ..]| out == side).unwrap())
            });
            let verdict = if index < 4 { "same" } else { "mirrored" };
            assert_eq!(
                output(&(script + "T? N? E? W? S? B?\ncompare a b\n")),
                format!("{}\na vs b: {verdict}\n", faces.collect::<Vec<_>>().join(" "))
            );
        }
    }
    assert_eq!(folding, 11);
}
