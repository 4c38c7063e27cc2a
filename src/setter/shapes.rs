//! The shapes of six squares, and their rows in a script.

use std::sync::LazyLock;

use super::same::{Essence, Part};
use crate::geometry::{Angle, Rotation, Side};
use crate::model::{Die, Label, Net, Square};
use crate::random::Random;

pub struct Shape {
    pub net: Net,
    pub folds: bool,
    pub has_four_in_a_row: bool,
    /// How many squares touch only one other.
    pub tips: usize,
    /// Some turn or flip leaves it as it is.
    pub is_symmetric: bool,
    /// It is the same however the shape is turned or flipped.
    pub essence: Essence,
}

/// Every shape of six joined squares that fills a box of 3 by 4 or 4 by 3, and the nets of 2 by 5, in each turn and flip.
pub static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let mut shapes = Vec::new();
    for (rows, columns) in [(3, 4), (4, 3), (2, 5)] {
        for cells in (0u32..1 << (rows * columns)).filter(|cells| cells.count_ones() == 6) {
            let places = (0..rows * columns)
                .filter(|cell| cells >> cell & 1 == 1)
                .map(|cell| (cell / columns, cell % columns));
            let square = |place| Square {
                place,
                label: Label::Number(0),
                angle: Angle::Upright,
                position: None,
            };
            let net = Net::new(rows, columns, places.map(square).collect());
            let reaches = |test: &dyn Fn((usize, usize)) -> bool| {
                net.squares.iter().any(|square| test(square.place))
            };
            let fills_box = net.corner() == (0, 0)
                && reaches(&|place| place.0 == rows - 1)
                && reaches(&|place| place.1 == columns - 1);
            if fills_box && net.is_joined() && (rows > 2 || net.folds()) {
                let touched = |one| net.squares.iter().filter(|other| touch(one, other)).count();
                shapes.push(Shape {
                    tips: net.squares.iter().filter(|square| touched(square) == 1).count(),
                    is_symmetric: is_symmetric(&net),
                    folds: net.folds(),
                    has_four_in_a_row: net.has_four_in_a_row(),
                    essence: Part::set(net.squares.iter().map(|it| place(&net, it))).essence(),
                    net,
                });
            }
        }
    }
    shapes
});

/// Its box is no square, so a quarter turn never fits.
fn is_symmetric(net: &Net) -> bool {
    [(true, false), (false, true), (true, true)].into_iter().any(|(flips_rows, flips_columns)| {
        net.squares.iter().all(|&Square { place: (row, column), .. }| {
            let row = if flips_rows { net.rows - 1 - row } else { row };
            net.has((row, if flips_columns { net.columns - 1 - column } else { column }))
        })
    })
}

/// One that suits, and is no turn or flip of those taken.
pub fn other(
    random: &mut Random,
    taken: &[&Shape],
    suits: impl Fn(&Shape) -> bool,
) -> Option<&'static Shape> {
    let is_new = |shape: &Shape| taken.iter().all(|other| other.essence != shape.essence);
    let mut left = SHAPES.iter().filter(|shape| suits(shape) && is_new(shape));
    left.nth(random.below(left.clone().count()))
}

pub fn place(net: &Net, square: &Square) -> Part {
    Part::place(square.place, (net.rows, net.columns))
}

pub fn touch(one: &Square, other: &Square) -> bool {
    one.place.0.abs_diff(other.place.0) + one.place.1.abs_diff(other.place.1) == 1
}

pub fn rows(shape: &Net, mut cell: impl FnMut(&Square) -> String) -> String {
    let mut text = String::new();
    for row in 0..shape.rows {
        text += "|";
        for column in 0..shape.columns {
            let square = shape.squares.iter().find(|square| square.place == (row, column));
            text += &format!(" {}", square.map_or(".".to_owned(), &mut cell));
        }
        text += "\n";
    }
    text
}

/// A die that lies in `position` and is then unfolded into this shape.
pub fn unfolded(shape: &Net, die: &Die, position: Rotation) -> Net {
    let mut net = shape.clone();
    for square in &mut net.squares {
        let face = die.face(position.then(square.position.unwrap_or_default()), Side::Top);
        (square.label, square.angle) = (face.label, face.angle);
    }
    net
}
