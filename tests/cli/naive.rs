//! A second simulator that shares nothing with the first: no tables, just vectors turned in space.

/// East, north and up.
pub type Vector = [i32; 3];

pub const LETTERS: [char; 6] = ['T', 'N', 'E', 'W', 'S', 'B'];
pub const SIDES: [Vector; 6] =
    [[0, 0, 1], [0, 1, 0], [1, 0, 0], [-1, 0, 0], [0, -1, 0], [0, 0, -1]];
const DOWN: Vector = [0, 0, -1];

/// What was up points along `way`, and what pointed along `way` points down.
pub fn rolled([x, y, z]: Vector, [east, north, _]: Vector) -> Vector {
    let along = x * east + y * north;
    [x + (z - along) * east, y + (z - along) * north, -along]
}

/// The 24 positions, each as the way that every written face points.
pub fn positions() -> Vec<[Vector; 6]> {
    let mut all = vec![SIDES];
    for _ in 0..6 {
        for (position, way) in all
            .clone()
            .into_iter()
            .flat_map(|position| [(position, SIDES[1]), (position, SIDES[2])])
        {
            let next = position.map(|face| rolled(face, way));
            if !all.contains(&next) {
                all.push(next);
            }
        }
    }
    all
}

pub fn facing(faces: &[Vector; 6], way: Vector) -> usize {
    faces.iter().position(|&face| face == way).unwrap()
}

/// A colour that is not yet chosen.
pub const OPEN: char = '.';

#[derive(Clone, Copy)]
pub struct Dance {
    pub start: usize,
    pub blocks: [[char; 6]; 8],
}

pub enum Ending {
    Stops {
        rolls: String,
        actions: usize,
        by_side: bool,
    },
    Endless {
        rolls: usize,
    },
    /// The sphere stands on this block's face, whose colour is open.
    Needs(usize, usize),
}

impl Dance {
    pub fn parse(lines: &[&str]) -> Self {
        let letters = |line: &str| line.replace(' ', "").chars().collect::<Vec<_>>();
        let start = letters(lines[0])
            .iter()
            .fold(0, |bits, letter| 2 * bits + usize::from("BSW".contains(*letter)));
        Self {
            start,
            blocks: std::array::from_fn(|index| letters(lines[index + 1]).try_into().unwrap()),
        }
    }

    pub fn write(&self, out: &mut String) {
        out.extend([
            ['T', 'B'][self.start >> 2],
            ' ',
            ['N', 'S'][self.start >> 1 & 1],
            ' ',
            ['E', 'W'][self.start & 1],
            '\n',
        ]);
        for block in self.blocks {
            let block =
                if block.contains(&'W') { block } else { ['W', OPEN, OPEN, OPEN, OPEN, 'R'] };
            out.extend(
                block.iter().zip("     \n".chars()).flat_map(|(&colour, after)| {
                    [if colour == OPEN { 'B' } else { colour }, after]
                }),
            );
        }
    }

    pub fn simulate(&self) -> Ending {
        let sign = |bit: usize| if bit == 0 { 1 } else { -1 };
        let mut centres: [Vector; 8] =
            std::array::from_fn(|index| [sign(index & 1), sign(index & 2), sign(index & 4)]);
        let mut faces = SIDES;
        let mut sphere = centres[self.start];
        let mut rolls = String::new();
        let mut seen = Vec::new();
        while !seen.contains(&(faces, sphere)) {
            seen.push((faces, sphere));
            let block = centres.iter().position(|&centre| centre == sphere).unwrap();
            let bottom = facing(&faces, DOWN);
            let colour = self.blocks[block][bottom];
            match colour {
                OPEN => return Ending::Needs(block, bottom),
                'R' => sphere[2] += 2,
                'W' => sphere[2] = -sphere[2],
                _ => {
                    let way =
                        faces[self.blocks[block].iter().position(|&each| each == 'W').unwrap()];
                    if colour == 'Y' {
                        sphere = [sphere[0] + 2 * way[0], sphere[1] + 2 * way[1], sphere[2]];
                    }
                    rolls.extend([' ', LETTERS[facing(&SIDES, way)]]);
                    (sphere, centres, faces) = (
                        rolled(sphere, way),
                        centres.map(|c| rolled(c, way)),
                        faces.map(|f| rolled(f, way)),
                    );
                }
            }
            if !centres.contains(&sphere) {
                return Ending::Stops { rolls, actions: seen.len(), by_side: colour == 'Y' };
            }
        }
        Ending::Endless { rolls: rolls.len() / 2 }
    }
}

impl Ending {
    pub fn answer(&self) -> String {
        match self {
            Self::Stops { rolls, .. } => format!("{}{rolls}", rolls.len() / 2),
            _ => "-1".to_owned(),
        }
    }
}
