//! The shapes of six squares, and their rows in a script.

use crate::geometry::{Angle, Rotation, Side};
use crate::model::{Die, Label, Net, Square};

/// Every shape of six joined squares that fills a box of 3 by 4 or 4 by 3, and the nets of 2 by 5, in each turn and flip.
pub struct Shapes(pub Vec<Net>);

impl Shapes {
    pub fn new() -> Self {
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
                    shapes.push(net);
                }
            }
        }
        Self(shapes)
    }

    pub fn such_that(&self, test: impl Fn(&Net) -> bool) -> Vec<&Net> {
        self.0.iter().filter(|shape| test(shape)).collect()
    }
}

pub fn has(shape: &Net, place: (usize, usize)) -> bool {
    shape.squares.iter().any(|square| square.place == place)
}

/// Whether the shape has squares at all these steps from one of its own.
pub fn contains(shape: &Net, steps: &[(usize, usize)]) -> bool {
    shape.squares.iter().any(|Square { place: (row, column), .. }| {
        steps.iter().all(|(down, across)| has(shape, (row + down, column + across)))
    })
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

/// The rows of a die that lies in `position` and is then unfolded into this shape. If it points, each label has its `@`.
pub fn unfolded(shape: &Net, die: &Die, position: Rotation) -> String {
    rows(shape, |square| {
        let face = die.face(position.then(square.position.unwrap_or_default()), Side::Top);
        if die.points() { format!("{}@{}", face.label, face.angle) } else { face.label.to_string() }
    })
}
