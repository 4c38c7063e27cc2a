//! Random dice, and how a script spells them.

use crate::geometry::{Angle, PICTURES, Positions, Rotation, Side};
use crate::model::{Die, Face, Label};
use crate::random::Random;
use crate::wording::spaced;

/// None is the letter of an option.
pub const LETTERS: &str = "FGHJKLPR";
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

/// The only die with the numbers 1 to 6, for a pupil takes it that their opposite faces add up to 7.
pub fn ordinary(random: &mut Random) -> Die {
    let mut labels = Side::ALL.map(|_| Label::Number(0));
    for (side, number) in CORNER.into_iter().zip(random.shuffled([1, 2, 3])) {
        [labels[side as usize], labels[side.opposite() as usize]] =
            random.shuffled([number, 7 - number]).map(Label::Number);
    }
    Die::new(None, labels)
}

/// The side that has a label, as the die is written.
pub fn home(die: &Die, label: &Label) -> Option<Side> {
    die.sides_with(label).only()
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
