//! A die, as a net or as a cube.

use std::sync::Arc;

use super::face::{self, Mark, SIZE};
use super::svg::{self, Figure, INK, Point};
use super::{NoPicture, Style, text};
use crate::geometry::{Rotation, Side};
use crate::model::{Candidates, Die, Face, Net, ViewedDie, cross};

pub const VIEW_LIMIT: usize = 24;

/// By side.
pub type Marks<'a> = [Mark<'a>; 6];

/// The top, front and right of the usual picture of a cube.
pub const USUAL_CORNER: [Side; 3] = [Side::Top, Side::South, Side::East];
/// Each side with the one on its right, for someone who walks round the cube. The usual pair is first.
const FRONTS: [[Side; 2]; 4] = [
    [Side::South, Side::East],
    [Side::West, Side::South],
    [Side::East, Side::North],
    [Side::North, Side::West],
];

const NET_SCALE: f64 = 0.8;
const EDGE: f64 = 2.2;

pub fn given<'a>(faces: impl IntoIterator<Item = Face<'a>>) -> Marks<'a> {
    let mut marks = Marks::default();
    faces.into_iter().for_each(|Face(side, label)| marks[side as usize] = Mark::Given(label));
    marks
}

pub fn unfolded(die: &Die, position: Rotation, style: Style) -> Figure {
    named_net(&given(die.faces(position)), style)
}

/// The sides are not named, since to fold it is the puzzle.
pub fn as_drawn(net: &Net, style: Style) -> Figure {
    let squares = net.squares.iter().map(|square| {
        ((square.row, square.column), face::flat(Mark::Given(&square.label), None, style))
    });
    squares_at(&squares.collect::<Vec<_>>())
}

/// The labels that a die has, and what is seen of it.
pub fn views(viewed: &Arc<ViewedDie>, style: Style) -> Result<Figure, NoPicture> {
    if viewed.views.len() > VIEW_LIMIT {
        let name = Candidates::Viewed(viewed.clone()).name().to_owned();
        return Err(NoPicture::TooManyViews { name, views: viewed.views.len() });
    }
    let views: Vec<_> =
        viewed.views.iter().map(|view| showing(&given(viewed.faces(view)), style)).collect();
    let labels = viewed.labels.iter().map(|label| {
        squares_at(&[((0, 0), face::flat(Mark::Given(label), None, style))]).scaled(0.6)
    });
    let labels =
        svg::column([svg::row(labels, 9.0), text::caption("its faces, in any order")], 5.0);
    let views = (!views.is_empty()).then(|| svg::rows(&views, 16.0));
    Ok(svg::column(views.into_iter().chain([labels]), 18.0))
}

/// A cube from a corner that shows every face with a mark, or the net if no corner does.
pub fn showing(marks: &Marks<'_>, style: Style) -> Figure {
    let mut corners = [Side::Top, Side::Bottom]
        .into_iter()
        .flat_map(|lid| FRONTS.map(|[front, right]| [lid, front, right]));
    let shows_all = |corner: &[Side; 3]| {
        let is_blank = |side: &Side| matches!(marks[*side as usize], Mark::Blank);
        Side::ALL.iter().all(|side| corner.contains(side) || is_blank(side))
    };
    match corners.find(shows_all) {
        Some(corner) => cube(marks, corner, style),
        None => named_net(marks, style),
    }
}

fn named_net(marks: &Marks<'_>, style: Style) -> Figure {
    let squares = cross()
        .map(|(place, side)| (place, face::flat(marks[side as usize], Some(side.name()), style)));
    squares_at(&squares.collect::<Vec<_>>())
}

/// Faces by row and column, without any empty rows and columns around them.
fn squares_at(squares: &[((usize, usize), Figure)]) -> Figure {
    let top = squares.iter().map(|((row, _), _)| *row).min().unwrap_or(0);
    let left = squares.iter().map(|((_, column), _)| *column).min().unwrap_or(0);
    let origin = |(row, column)| ((column - left) as f64 * SIZE, (row - top) as f64 * SIZE);
    let mut figure = Figure::default();
    for (place, face) in squares {
        let (x, y) = origin(*place);
        figure.place((x, y), face);
        (figure.width, figure.height) = (figure.width.max(x + SIZE), figure.height.max(y + SIZE));
    }
    // After all the faces, so that none paints over its neighbour's edge.
    for (place, _) in squares {
        figure.rectangle(
            origin(*place),
            (SIZE, SIZE),
            &svg::outline("none", INK, EDGE / NET_SCALE),
        );
    }
    figure.scaled(NET_SCALE)
}

/// The cube is seen from above if `lid` is its top, and else from below.
fn cube(marks: &Marks<'_>, [lid, front, right]: [Side; 3], style: Style) -> Figure {
    let plus = |a: Point, b: Point| (a.0 + b.0, a.1 + b.1);
    let is_from_above = lid == Side::Top;
    let tilt = if is_from_above { 1.0 } else { -1.0 };
    // The three edges on the page: along the front, away from the reader, and down.
    let along = (88.0, 26.0 * tilt);
    let away = (58.0, -48.0 * tilt);
    let down = (0.0, 88.0);
    // The top left of the front face.
    let origin = (12.0, if is_from_above { 68.0 } else { 46.0 });
    let (lid_origin, lid_down) = if is_from_above {
        (plus(origin, away), (-away.0, -away.1))
    } else {
        (plus(origin, down), away)
    };
    let faces = [
        (lid, lid_origin, [along, lid_down]),
        (front, origin, [along, down]),
        (right, plus(origin, along), [away, down]),
    ];
    let mut figure = Figure::new(170.0, 202.0);
    for (side, origin, edges) in faces {
        face::slanted(&mut figure, marks[side as usize], origin, edges, style);
    }
    for (_, origin, [right, down]) in faces {
        let far = plus(plus(origin, right), down);
        let corners = [origin, plus(origin, right), far, plus(origin, down)];
        figure.polygon(&corners, &svg::outline("none", INK, EDGE));
    }
    let names = [(lid, (104.0, 14.0)), (front, (42.0, 183.0)), (right, (146.0, 175.0))];
    for (side, (x, y)) in names {
        let centre = (x, if is_from_above { y } else { figure.height - y });
        figure.text(centre, text::CAPTION_SIZE, &svg::fill(svg::GREY), side.name());
    }
    figure
}
