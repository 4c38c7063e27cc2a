//! One face of a die, flat.

use super::Style;
use super::colour::{self, PLAIN, Paint};
use super::svg::{self, Figure, GREY, INK, Point};
use super::text::{CAPTION_SIZE, Fitted};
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

/// The face without its edges. A caption goes along its bottom.
pub fn face(mark: Mark<'_>, caption: Option<&str>, style: Style) -> Figure {
    let (label, paint) = match mark {
        Mark::Blank => (None, BLANK),
        Mark::Asked => (None, PLAIN),
        Mark::Given(label) | Mark::Answer(label) => {
            (Some(label), colour::of(label).unwrap_or(PLAIN))
        }
    };
    let mut figure = Figure::new(SIZE, SIZE);
    figure.rectangle((0.0, 0.0), (SIZE, SIZE), &svg::fill(paint.surface));
    let (mut centre, mut room) = ((SIZE / 2.0, SIZE / 2.0), (86.0, 86.0));
    if let Some(caption) = caption {
        let ink = if label.and_then(colour::of).is_some() { paint.ink } else { GREY };
        figure.text((SIZE / 2.0, 89.0), CAPTION_SIZE + 1.0, &svg::fill(ink), caption);
        (centre.1, room.1) = (43.0, 72.0);
    }
    if matches!(mark, Mark::Asked | Mark::Answer(_)) {
        let dashed = svg::outline("none", paint.ink, 1.5) + r#" rx="9" stroke-dasharray="5 4""#;
        figure.rectangle((centre.0 - room.0 / 2.0, centre.1 - room.1 / 2.0), room, &dashed);
        room = (room.0 - 6.0, room.1 - 6.0);
    }
    match (mark, label) {
        (Mark::Asked, _) => Fitted::new("?", room, 52.0).draw(&mut figure, centre, INK),
        (_, Some(&Label::Number(count @ 1..=6))) if style.pips => {
            pips(&mut figure, count, centre, room.1);
        }
        (_, Some(label)) => {
            Fitted::new(&label.to_string(), room, 52.0).draw(&mut figure, centre, paint.ink);
        }
        (_, None) => {}
    }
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
