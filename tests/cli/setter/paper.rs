//! What a pupil sees of a generated question, read from its text.

use std::collections::{BTreeMap, BTreeSet};

pub type Place = (i32, i32);

/// The cells that are not `.`.
pub type Grid<'a> = BTreeMap<Place, &'a str>;

/// Labels by the letters of their sides.
pub type Faces<'a> = BTreeMap<char, &'a str>;

pub const STEPS: [(char, Place); 4] =
    [('N', (-1, 0)), ('E', (0, 1)), ('S', (1, 0)), ('W', (0, -1))];

/// What follows a keyword, on each line that starts with it.
pub fn lines<'a>(text: &'a str, keyword: &str) -> Vec<&'a str> {
    let lines = text.lines().filter_map(|line| line.trim().split_once(' '));
    lines.filter(|(first, _)| *first == keyword).map(|(_, rest)| rest).collect()
}

pub fn answer(question: &str) -> &str {
    lines(question, "expect")[0]
}

pub fn grid(text: &str) -> Grid<'_> {
    let rows = lines(text, "|").into_iter().zip(0..);
    let cells = rows.flat_map(|(line, row)| {
        line.split_whitespace().zip(0..).map(move |(cell, column)| ((row, column), cell))
    });
    cells.filter(|(_, cell)| *cell != ".").collect()
}

/// Words that are no faces, such as the number of a die, are left out.
pub fn faces(line: &str) -> Faces<'_> {
    let words = line.split_whitespace().filter(|word| word.starts_with(char::is_uppercase));
    words.map(|word| (word.chars().next().unwrap(), word[1..].trim_start_matches('='))).collect()
}

/// Without its angle.
pub fn label(cell: &str) -> &str {
    cell.split('@').next().unwrap()
}

pub fn angle(cell: &str) -> &str {
    cell.split_once('@').map_or("0", |(_, angle)| angle)
}

/// The text before the options, and that of each.
pub fn options(question: &str) -> (&str, Vec<&str>) {
    let mut parts = question.split("\nexpect").next().unwrap().split("  option");
    (parts.next().unwrap(), parts.collect())
}

pub fn moved((row, column): Place, (down, right): Place) -> Place {
    (row + down, column + right)
}

/// The eight turns and flips of some places, each moved into the corner.
pub fn turns(places: &[Place]) -> Vec<Vec<Place>> {
    let turned = |way: i32| {
        let flip = |bit: i32| if way & bit == 0 { 1 } else { -1 };
        let places = places.iter().map(|&(row, column)| (row * flip(1), column * flip(2)));
        let places = Vec::from_iter(places.map(|it| if way < 4 { it } else { (it.1, it.0) }));
        let corner = places.iter().fold((99, 99), |to, it| (to.0.min(it.0), to.1.min(it.1)));
        Vec::from_iter(places.iter().map(|&it| moved(it, (-corner.0, -corner.1))))
    };
    (0..8).map(turned).collect()
}

/// The outlines that a grid has when it is turned or flipped.
pub fn outlines(grid: &Grid) -> BTreeSet<BTreeSet<Place>> {
    turns(&Vec::from_iter(grid.keys().copied())).into_iter().map(BTreeSet::from_iter).collect()
}

pub fn rolled<'a>(die: &Faces<'a>, roll: char) -> Faces<'a> {
    // Each of these sides gets the label of the next.
    let ring = match roll {
        'N' => ['T', 'S', 'B', 'N'],
        'S' => ['T', 'N', 'B', 'S'],
        'E' => ['T', 'W', 'B', 'E'],
        _ => ['T', 'E', 'B', 'W'],
    };
    let mut rolled = die.clone();
    rolled.extend((0..4).map(|index| (ring[index], die[&ring[(index + 1) % 4]])));
    rolled
}
