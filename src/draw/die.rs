//! A die, as a net or as a cube.

use std::sync::Arc;

use super::face::{self, Mark, SIZE};
use super::note::Note;
use super::pen::{Marks, Pen};
use super::svg::{self, Figure, INK, Point};
use super::{NoPicture, text};
use crate::geometry::{ALONG, AWAY, Angle, DOWN, PICTURES, Rotation, Side, Sides};
use crate::model::{Candidates, Die, Net, Square, ViewedDie, cross};
use crate::words::{Phrase, Words, say};

pub const VIEW_LIMIT: usize = 24;

/// The top, front and right of the usual picture of a cube.
pub const USUAL_CORNER: [Side; 3] = PICTURES[0];

const NET_SCALE: f64 = 0.8;
const EDGE: f64 = 2.2;

/// Its views if it has them, and otherwise a net: the one drawn, or a cross.
pub fn as_defined(dice: &Candidates, pen: &Pen) -> Result<Figure, NoPicture> {
    Ok(match dice {
        Candidates::Viewed(viewed) => views(viewed, pen)?,
        Candidates::Known(die) => match &die.net {
            Some(net) => as_drawn(net, pen),
            None => unfolded(die, Rotation::IDENTITY, pen),
        },
    })
}

pub fn unfolded(die: &Die, position: Rotation, pen: &Pen) -> Figure {
    as_cross(&pen.marks(&die.faces(position)), pen)
}

/// The sides are not named, since to fold it is the puzzle.
pub fn as_drawn(net: &Arc<Net>, pen: &Pen) -> Figure {
    // Dots have no direction of their own on a net. They take that of the folded die.
    let folded = net
        .die(None, false)
        .filter(|_| !pen.points)
        .map(|die| pen.marks(&die.faces(Rotation::IDENTITY)));
    let mark = |square: &Square| match (&folded, square.position) {
        (Some(marks), Some(position)) => unfolded_mark(marks, position),
        _ => pen.mark(&square.label, square.angle),
    };
    let squares = net.squares.iter().map(|square| (square.place, face::flat(&mark(square), None)));
    let mut figure = squares_at(&Vec::from_iter(squares)).with_notes([Note::Net]);
    figure.shows = rows_in_words(net, pen.words, |square, column| {
        say!(
            pen.words,
            "shows-square",
            label = pen.mark(&square.label, square.angle),
            column = column
        )
    });
    figure.showing(say!(pen.words, "shows-net"))
}

/// The squares of a net, with nothing on them but a cross on those at some places, counted from its corner.
pub fn outline(net: &Net, crossed: &[(usize, usize)], words: &Words) -> Figure {
    let (top, left) = net.corner();
    let square = |&Square { place: (row, column), .. }: &Square| {
        let mut figure = Figure::default();
        if crossed.contains(&(row - top, column - left)) {
            figure.add(format!(
                r#"<path d="M22 22L78 78M78 22L22 78" {}/>"#,
                svg::outline("none", INK, 12.0)
            ));
        }
        ((row, column), figure)
    };
    let mut figure = squares_at(&Vec::from_iter(net.squares.iter().map(square)));
    figure.shows =
        rows_in_words(net, words, |_, column| say!(words, "shows-bare-square", column = column));
    figure.showing(say!(words, "shows-shape"))
}

/// `square` gets each with its column.
fn rows_in_words(
    net: &Net,
    words: &Words,
    square: impl Fn(&Square, usize) -> Phrase,
) -> Vec<Phrase> {
    let (top, left) = net.corner();
    let row = |squares: &[Square]| {
        let cells =
            Vec::from_iter(squares.iter().map(|each| square(each, each.place.1 - left + 1)));
        say!(words, "shows-row", row = squares[0].place.0 - top + 1, cells = cells)
    };
    net.squares.chunk_by(|one, other| one.place.0 == other.place.0).map(row).collect()
}

/// The labels that a die has, and what is seen of it.
pub fn views(viewed: &ViewedDie, pen: &Pen) -> Result<Figure, NoPicture> {
    let views = each_view(viewed, pen)?;
    let caption = text::caption(&say!(pen.words, "caption-labels"));
    let labels = svg::column([labels(viewed, pen), caption], 5.0);
    let views = (!views.is_empty()).then(|| svg::rows(&views, 16.0));
    Ok(svg::column(views.into_iter().chain([labels]), 18.0))
}

pub fn each_view(viewed: &ViewedDie, pen: &Pen) -> Result<Vec<Figure>, NoPicture> {
    if viewed.views.len() > VIEW_LIMIT {
        return Err(NoPicture::TooManyViews {
            name: viewed.name.clone(),
            views: viewed.views.len(),
        });
    }
    Ok(viewed.views.iter().map(|view| showing(&pen.marks(&view.faces), pen)).collect())
}

pub fn labels(viewed: &ViewedDie, pen: &Pen) -> Figure {
    let marks = viewed.labels.each_ref().map(|label| pen.mark(label, Angle::Upright));
    svg::row(marks.iter().map(lone_face), 9.0).showing(say!(
        pen.words,
        "shows-labels",
        labels = marks
    ))
}

pub fn lone_face(mark: &Mark) -> Figure {
    squares_at(&[((0, 0), face::flat(mark, None))]).scaled(0.6)
}

/// A cube from a corner that shows every face with a mark, or the net if no corner does.
pub fn showing(marks: &Marks, pen: &Pen) -> Figure {
    corner_with(marks).map_or_else(|| as_cross(marks, pen), |corner| cube(marks, corner, pen))
}

pub fn corner_with(marks: &Marks) -> Option<[Side; 3]> {
    Sides::matching(|side| !marks[side as usize].is_unknown()).corner()
}

fn as_cross(marks: &Marks, pen: &Pen) -> Figure {
    let mut squares: Vec<_> = cross().collect();
    squares.sort_by_key(|(_, position)| position.origin(Side::Top));
    let squares = squares.into_iter().map(|(place, position)| {
        let side = position.origin(Side::Top);
        let name = pen.names.map(|names| (names.of(side, pen.words).plain(), names.size() + 2.0));
        let name = name.as_ref().map(|(name, size)| (&name[..], *size));
        (place, face::flat(&unfolded_mark(marks, position), name))
    });
    let faces = pen.in_words(Side::IN_PAIRS.map(|side| (side, marks[side as usize].clone())));
    let figure = squares_at(&Vec::from_iter(squares)).with_notes([Note::Net]);
    figure.showing(say!(pen.words, "shows-unfolded", faces = faces))
}

/// The mark on the square of a net that this position brings to the top.
fn unfolded_mark(marks: &Marks, position: Rotation) -> Mark {
    let side = position.origin(Side::Top);
    marks[side as usize].seen_from(Angle::pointing(side, position.origin(Side::North)))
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
pub fn cube(marks: &Marks, [lid, front, right]: [Side; 3], pen: &Pen) -> Figure {
    let plus = |a: Point, b: Point| (a.0 + b.0, a.1 + b.1);
    let is_from_above = lid == Side::Top;
    let tilt = if is_from_above { 1.0 } else { -1.0 };

    let [along, away] = [ALONG, AWAY].map(|(x, y)| (x, y * tilt));
    let down = DOWN;
    // The top left of the front face.
    let origin = (0.0, if is_from_above { 48.0 } else { 26.0 });
    let (lid_origin, lid_down) = if is_from_above {
        (plus(origin, away), (-away.0, -away.1))
    } else {
        (plus(origin, down), away)
    };
    let lid_up = Angle::pointing(lid, if is_from_above { front.opposite() } else { front });
    let faces = [
        (marks[lid as usize].seen_from(lid_up), lid_origin, [along, lid_down]),
        (marks[front as usize].clone(), origin, [along, down]),
        (marks[right as usize].clone(), plus(origin, along), [away, down]),
    ];
    let mut cube = Figure::new(146.0, 162.0);
    for (mark, origin, edges) in &faces {
        face::slanted(&mut cube, mark, *origin, *edges);
    }
    // With no names on it, whatever is in front is the front.
    let sides =
        if pen.names.is_some() { [lid, front, right] } else { [lid, Side::South, Side::East] };
    cube.shows.push(match pen.in_words(sides.into_iter().zip(faces.clone().map(|face| face.0))) {
        faces if faces.is_empty() => say!(pen.words, "shows-bare-cube"),
        faces => say!(pen.words, "shows-cube", faces = faces),
    });
    for (_, origin, [right, down]) in faces {
        let far = plus(plus(origin, right), down);
        let corners = [origin, plus(origin, right), far, plus(origin, down)];
        cube.polygon(&corners, &svg::outline("none", INK, EDGE));
    }
    let Some(names) = pen.names else { return cube };
    let size = names.size();
    // Larger names stand further out.
    let out = size - text::CAPTION_SIZE;
    let mut figure = Figure::new(170.0 + 2.0 * out, 202.0 + out);
    figure.place((12.0, 20.0 + out / 2.0), &cube);
    for (side, (x, y)) in
        [(lid, (104.0, 14.0)), (front, (42.0, 183.0 + out)), (right, (146.0 + out, 175.0 + out))]
    {
        let centre = (x, if is_from_above { y } else { figure.height - y });
        figure.text(centre, size, &svg::fill(svg::GREY), &names.of(side, pen.words).plain());
    }
    figure
}
