//! Random dice, and how a script spells them.

use crate::geometry::{Angle, PICTURES, Positions, Rotation, Side};
use crate::model::{Die, Face, Label};
use crate::random::Random;
use crate::wording::spaced;

pub const NUMBERS: &str = "123456";
/// No two are alike, even on the slant.
pub const SYMBOLS: &str = "●○■□✚★♥♣";
/// Each plainly points one way.
pub const POINTING: &str = "FGJKPR4↑";

/// The sides that a picture shows.
pub const CORNER: [Side; 3] = PICTURES[0];

/// Six of some labels, in any arrangement.
pub fn any(random: &mut Random, labels: &str) -> Die {
    let label = |character: char| {
        character.to_digit(10).map_or_else(
            || Label::word(&character.to_string()),
            |digit| Label::Number(digit.into()),
        )
    };
    let mut labels: Vec<Label> = labels.chars().map(label).collect();
    random.shuffle(&mut labels);
    Die::new(None, std::array::from_fn(|index| labels[index].clone()))
}

/// One whose opposite faces add up to `sum`, which is at least 7. With 7 it is an ordinary die.
pub fn with_opposites(random: &mut Random, sum: i64) -> Die {
    let mut lower: Vec<i64> = (1..=(sum - 1) / 2).collect();
    random.shuffle(&mut lower);
    let mut labels = Side::ALL.map(|_| Label::Number(0));
    for (side, number) in CORNER.into_iter().zip(lower) {
        [labels[side as usize], labels[side.opposite() as usize]] =
            random.shuffled([number, sum - number]).map(Label::Number);
    }
    Die::new(None, labels)
}

/// All 24, in any order.
pub fn positions(random: &mut Random) -> Vec<Rotation> {
    let mut positions: Vec<Rotation> = Positions::ALL.iter().collect();
    random.shuffle(&mut positions);
    positions
}

pub fn view(die: &Die, position: Rotation) -> [Face; 3] {
    CORNER.map(|side| die.face(position, side))
}

/// Faces on a line that makes its die point. One `@` is enough for that.
pub fn pointing(faces: &[Face]) -> String {
    spaced(faces) + if faces.iter().all(|face| face.angle == Angle::Upright) { "@0" } else { "" }
}

pub fn definition(die: &Die) -> String {
    format!("die d§ = {}\n", spaced(die.faces(Rotation::IDENTITY)))
}

/// The start of a die that is known from views. Its labels are sorted, so that their order tells nothing.
pub fn any_with_labels(die: &Die) -> String {
    let mut labels = die.labels.clone();
    labels.sort();
    format!("die d§ = any {}\n", spaced(labels))
}
