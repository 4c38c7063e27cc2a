//! The labels that look the same when turned, as shapes. No font can be trusted to make them exactly so.

use super::svg::{self, Figure};

/// Each label, whether it is filled, and its path round the origin, for a face 100 across.
const SHAPES: [(char, bool, &str); 25] = [
    ('●', true, "M0-19A19 19 0 0 0 0 19A19 19 0 0 0 0-19Z"),
    ('○', false, "M0-20A20 20 0 0 0 0 20A20 20 0 0 0 0-20Z"),
    (
        '◎',
        false,
        "M0-23A23 23 0 0 0 0 23A23 23 0 0 0 0-23ZM0-10A10 10 0 0 0 0 10A10 10 0 0 0 0-10Z",
    ),
    ('■', true, "M-18-18H18V18H-18Z"),
    ('□', false, "M-19-19H19V19H-19Z"),
    ('◆', true, "M0-24L24 0L0 24L-24 0Z"),
    ('◇', false, "M0-25L25 0L0 25L-25 0Z"),
    ('✚', true, "M-3-22H3V-3H22V3H3V22H-3V3H-22V-3H-3Z"),
    ('×', false, "M-18-18L18 18M18-18L-18 18"),
    ('H', false, "M-12-18V18M12-18V18M-12 0H12"),
    ('I', false, "M0-18V18M-9-18H9M-9 18H9"),
    ('N', false, "M-12 18V-18L12 18V-18"),
    ('O', false, "M0-20A13 20 0 0 0 0 20A13 20 0 0 0 0-20Z"),
    ('S', false, "M11-15C4-22-12-19-12-9C-12 0 12 0 12 9C12 19-4 22-11 15"),
    ('X', false, "M-11-20L11 20M11-20L-11 20"),
    ('Z', false, "M-12-18H12L-12 18H12"),
    ('l', false, "M0-20V20"),
    ('o', false, "M0-13A8 13 0 0 0 0 13A8 13 0 0 0 0-13Z"),
    ('s', false, "M7-11C3-15-8-13-8-6C-8 0 8 0 8 6C8 13-3 15-7 11"),
    ('x', false, "M-7-13L7 13M7-13L-7 13"),
    ('z', false, "M-8-12H8L-8 12H8"),
    ('0', false, "M0-20A12 20 0 0 0 0 20A12 20 0 0 0 0-20ZM0-2V2"),
    ('8', false, "M0 0A11 10 0 0 0 0-20A11 10 0 0 0 0 0A11 10 0 0 0 0 20A11 10 0 0 0 0 0Z"),
    ('↔', false, "M-25 0H25M-15-10L-25 0L-15 10M15-10L25 0L15 10"),
    ('↕', false, "M0-25V25M-10-15L0-25L10-15M-10 15L0 25L10 15"),
];

pub const PIPS: [char; 6] = ['⚀', '⚁', '⚂', '⚃', '⚄', '⚅'];

/// A label round the origin, if it is one of the shapes.
pub fn shape(label: char, is_underlined: bool, ink: &str) -> Option<Figure> {
    let &(_, is_filled, path) = SHAPES.iter().find(|(each, ..)| *each == label)?;
    let paint = svg::outline(if is_filled { ink } else { "none" }, ink, 7.0);
    let mut figure = Figure::default();
    figure
        .add(format!(r#"<path aria-label="{label}" d="{path}" {paint} stroke-linecap="round"/>"#));
    if is_underlined {
        // With a line above it too, it still looks the same after a half turn.
        for top in [-30.0, 26.0] {
            figure.rectangle((-15.0, top), (30.0, 4.0), &svg::fill(ink));
        }
    }
    Some(figure)
}

/// The dots of one of [`PIPS`] round the origin, in a square of this side.
pub fn pips(label: char, room: f64, ink: &str) -> Option<Figure> {
    let count = PIPS.iter().position(|&each| each == label)? + 1;
    let pairs = [(2, (1.0, -1.0)), (4, (1.0, 1.0)), (6, (1.0, 0.0))];
    let pairs = pairs.into_iter().filter(|&(least, _)| count >= least);
    let places = pairs.flat_map(|(_, (across, down))| [(across, down), (-across, -down)]);
    let mut figure = Figure::default();
    for (across, down) in places.chain((count % 2 == 1).then_some((0.0, 0.0))) {
        figure.circle((across * 0.29 * room, down * 0.29 * room), 0.105 * room, &svg::fill(ink));
    }
    Some(figure)
}
