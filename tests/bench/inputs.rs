//! Seeded inputs of a given size. They are uniformly random, as a setter's own generator would make them.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SIDES: [char; 6] = ['T', 'N', 'E', 'W', 'S', 'B'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Quiz,
    Dance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Clean,
    /// Lower case with trailing spaces.
    Loose,
    /// A comma for each space.
    Bad,
}

/// Writes the cases that take `size` bytes when clean.
pub fn write(path: &Path, problem: Problem, form: Form, size: usize) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    let mut written = 0;
    for case in cases(problem) {
        if written >= size {
            break;
        }
        written += case.len();
        let text = match form {
            Form::Clean => case,
            Form::Loose => case.to_lowercase().replace('\n', " \n"),
            Form::Bad => case.replace(' ', ","),
        };
        out.write_all(text.as_bytes())?;
    }
    // Otherwise the disk is still being written while the first rows are timed.
    out.into_inner()?.sync_all()
}

pub fn cases(problem: Problem) -> impl Iterator<Item = String> {
    let mut random = Random(ChaCha8Rng::seed_from_u64(1));
    std::iter::repeat_with(move || {
        if problem == Problem::Quiz { quiz(&mut random) } else { dance(&mut random) }
    })
}

/// A die and 20 queries.
fn quiz(random: &mut Random) -> String {
    let labels = random.shuffled(['0', '1', '2', '3', '4', '5', '6', '7', '8', '9']);
    let mut text = String::from("D");
    for side in random.shuffled([0, 1, 2, 3, 4, 5]) {
        text.extend([' ', SIDES[side], labels[side]]);
    }
    for _ in 0..20 {
        // Any two neighbouring faces can lie on any two neighbouring sides.
        let [a, b] = random.neighbours();
        let [first, second] = random.neighbours();
        let asked = std::iter::repeat_with(|| random.below(6))
            .find(|side| ![a, b].contains(side))
            .unwrap_or(0);
        text.extend([
            '\n',
            SIDES[a],
            labels[first],
            ' ',
            SIDES[b],
            labels[second],
            ' ',
            SIDES[asked],
            '?',
        ]);
    }
    text + "\n"
}

fn dance(random: &mut Random) -> String {
    let mut text = String::new();
    text.extend([
        ['T', 'B'][random.below(2)],
        ' ',
        ['N', 'S'][random.below(2)],
        ' ',
        ['E', 'W'][random.below(2)],
        '\n',
    ]);
    for _ in 0..8 {
        let mut colours = [(); 6].map(|()| ['B', 'Y'][random.below(2)]);
        let white = random.below(6);
        (colours[white], colours[5 - white]) = ('W', 'R');
        text.extend(
            colours.iter().zip("     \n".chars()).flat_map(|(&colour, after)| [colour, after]),
        );
    }
    text
}

/// A square maze with 8% walls, in the one form that the baseline reads. Its two corners are kept open.
pub fn maze(side: usize, more_rules: &str) -> String {
    let mut random = Random(ChaCha8Rng::seed_from_u64(1));
    let mut text = String::from("die d = T1 B6 N2 S5 E3 W4\nboard maze =\n");
    for row in 0..side {
        let cells = (0..side).map(|column| match row + column {
            0 => 'S',
            sum if sum == 2 * side - 2 => 'G',
            sum if (10..2 * side - 12).contains(&sum) && random.below(100) < 8 => '#',
            _ => '.',
        });
        text += &format!("  | {}\n", cells.collect::<String>());
    }
    text + "  start S\n  require T != 6\n"
        + more_rules
        + "  goal cell == \"G\" and T == 1\nsolve maze\n"
}

/// The goal never holds, so every state is searched.
pub fn swapping_board() -> String {
    "die d = T0 B0 N0 S0 E0 W0\nboard b =\n| 0 1 0 0\n| 1 0 1 0\n| 0 1 0 1\n| 0 0 1 0\n\
     start 1 1\nset B = cell\nset cell = B\ngoal T + B + N + S + E + W == 7\nsolve b\n"
        .into()
}

struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        (1..N).for_each(|index| items.swap(index, self.below(index + 1)));
        items
    }

    fn neighbours(&mut self) -> [usize; 2] {
        let first = self.below(6);
        [
            first,
            std::iter::repeat_with(|| self.below(6))
                .find(|&side| side != first && side != 5 - first)
                .unwrap_or(0),
        ]
    }
}
