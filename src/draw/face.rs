//! One face of a die.

use super::Style;
use super::colour::{self, PLAIN, Paint};
use super::svg::{self, Figure, GREY, INK, Point};
use super::text::Fitted;
use crate::model::Label;

pub const SIZE: f64 = 100.0;

/// A face that a statement does not mention.
const BLANK: Paint = Paint { surface: "#ececec", ink: INK };

/// What a face shows.
#[derive(Clone, Copy, Default)]
pub enum Mark<'a> {
    #[default]
    Blank,
    Given(&'a Label),
    Asked,
    Answer(&'a Label),
}

/// A square face, without its edges. A caption goes along its bottom.
pub fn flat(mark: Mark<'_>, caption: Option<&str>, style: Style) -> Figure {
    face(mark, caption, 1.0, style)
}

/// Adds a face without its edges, as a parallelogram with these sides.
pub fn slanted(
    figure: &mut Figure,
    mark: Mark<'_>,
    origin: Point,
    sides: [Point; 2],
    style: Style,
) {
    let [right, down] = sides.map(|(x, y)| (x / SIZE, y / SIZE));
    // rsvg-convert sets text off centre if it is scaled more one way than the other, so it is only sheared.
    let flatness = (right.0 * down.1 - right.1 * down.0) / (right.0 * right.0 + right.1 * right.1);
    figure.project(origin, [right, down], &face(mark, None, flatness, style));
}

/// The text is `narrowing` times as wide as it would be.
fn face(mark: Mark<'_>, caption: Option<&str>, narrowing: f64, style: Style) -> Figure {
    let (label, paint) = match mark {
        Mark::Blank => (None, BLANK),
        Mark::Asked => (None, PLAIN),
        Mark::Given(label) | Mark::Answer(label) => {
            (Some(label), colour::of(label).unwrap_or(PLAIN))
        }
    };
    let mut figure = Figure::new(SIZE, SIZE);
    figure.rectangle((0.0, 0.0), (SIZE, SIZE), &svg::fill(paint.surface));
    let mut centre = (SIZE / 2.0, SIZE / 2.0);
    let mut room = (86.0, 86.0);
    if let Some(caption) = caption {
        let ink = if label.and_then(colour::of).is_some() { paint.ink } else { GREY };
        figure.text((SIZE / 2.0, 88.5), 15.0, &svg::fill(ink), caption);
        (centre.1, room.1) = (42.0, 72.0);
    }
    if matches!(mark, Mark::Asked | Mark::Answer(_)) {
        let dashed = svg::outline("none", paint.ink, 1.5) + r#" rx="9" stroke-dasharray="5 4""#;
        figure.rectangle((centre.0 - room.0 / 2.0, centre.1 - room.1 / 2.0), room, &dashed);
        room = (room.0 - 6.0, room.1 - 6.0);
    }
    let text = match (mark, label) {
        (Mark::Asked, _) => "?".to_owned(),
        (_, Some(&Label::Number(count @ 1..=6))) if style.pips => {
            pips(&mut figure, count, centre, room.1);
            return figure;
        }
        (_, Some(label)) => label.to_string(),
        (_, None) => return figure,
    };
    let mut words = Figure::default();
    let largest = 52.0 / narrowing.sqrt();
    Fitted::new(&text, (room.0 / narrowing, room.1), largest).draw(
        &mut words,
        (0.0, 0.0),
        paint.ink,
    );
    figure.project(centre, [(narrowing, 0.0), (0.0, 1.0)], &words);
    figure
}

fn pips(figure: &mut Figure, count: i64, (x, y): Point, room: f64) {
    let pairs = [(2, (1.0, -1.0)), (4, (1.0, 1.0)), (6, (1.0, 0.0))];
    let pairs = pairs.into_iter().filter(|&(least, _)| count >= least);
    let places = pairs.flat_map(|(_, (across, down))| [(across, down), (-across, -down)]);
    for (across, down) in places.chain((count % 2 == 1).then_some((0.0, 0.0))) {
        let centre = (x + across * 0.29 * room, y + down * 0.29 * room);
        figure.circle(centre, 0.105 * room, &svg::fill(INK));
    }
}
