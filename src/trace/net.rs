//! A die unfolded, as seen from above with north up.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::geometry::{Rotation, Side, Sides};
use crate::model::{Die, cross};
use crate::source::visible;

/// Four cells of this width, with their frame and an indent, fit in 80 columns.
const WIDEST: usize = 15;

/// The net's rows. A `marked` face stands between `>` and `<`.
pub fn net(die: &Die, position: Rotation, marked: Sides) -> Vec<String> {
    let faces = Side::ALL.map(|side| clip(&die.face(position, side).to_string()));
    let width = faces.iter().map(|face| face.width()).max().unwrap_or(0);
    let cell = |side: Side| {
        let face = &faces[side as usize];
        let (left, right) = if marked.contains(side) { ('>', '<') } else { (' ', ' ') };
        format!("|{left}{face}{}{right}", " ".repeat(width - face.width()))
    };
    let mut rows: [String; 3] = Default::default();
    for ((row, _), position) in cross() {
        rows[row] += &cell(position.origin(Side::Top));
    }
    let edge = format!("+{}", "-".repeat(width + 2));
    let indent = " ".repeat(width + 3);
    let short_edge = format!("{indent}{edge}+");
    let long_edge = edge.repeat(4) + "+";
    vec![
        short_edge.clone(),
        format!("{indent}{}|", rows[0]),
        long_edge.clone(),
        format!("{}|", rows[1]),
        long_edge,
        format!("{indent}{}|", rows[2]),
        short_edge,
    ]
}

fn clip(face: &str) -> String {
    let face = visible(&face[..face.floor_char_boundary(16 * WIDEST)]);
    if face.width() <= WIDEST {
        return face;
    }
    let mut width = 0;
    let fits = |character: &char| {
        width += character.width().unwrap_or(0);
        width < WIDEST
    };
    face.chars().take_while(fits).chain(['…']).collect()
}
