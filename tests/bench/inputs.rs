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
    /// Lower case with trailing spaces, which keeps every line out of the fast lane.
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
        let ([a, b], [first, second]) = (random.neighbours(), random.neighbours());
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
