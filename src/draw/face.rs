//! One face of a die.

use super::note::Note;
use super::shapes;
use super::svg::{self, Figure, GREY, INK, PAGE_INK, Point};
use super::text::Fitted;
use crate::geometry::Angle;
use crate::model::Label;
use crate::model::paint::{self, PLAIN, Paint};
use crate::words::{Argument, Phrase, Words};

pub const SIZE: f64 = 100.0;
const ROOM: Point = (86.0, 86.0);

/// A face that a statement does not mention. It is hatched too, since a photocopy loses the grey.
const UNKNOWN: Paint = Paint { surface: "#f2f2f2", ink: INK };
const HATCHING: &str =
    "M0 25L25 0M0 50L50 0M0 75L75 0M0 100L100 0M25 100L100 25M50 100L100 50M75 100L100 75";
/// With ASCII letters and digits, these show which way they point in any font.
const PLAINLY_POINTING: &str = "↑→↓←▲▶▼◀△▷▽◁★☆♥";

/// What a face shows.
#[derive(Clone, Default)]
pub struct Mark {
    pub label: Option<Label>,
    /// With none, the label's direction does not count, and it stands upright on the page.
    pub angle: Option<Angle>,
    /// It shows a `?`, unless it has a label for an answer.
    pub is_asked: bool,
    /// Another label in view looks like this one turned, so it is underlined.
    pub has_twin: bool,
}

impl Mark {
    pub fn is_unknown(&self) -> bool {
        self.label.is_none() && !self.is_asked
    }

    /// The mark on a face that is drawn with its `up` direction at the top.
    #[must_use]
    pub fn seen_from(&self, up: Angle) -> Self {
        Self { angle: self.angle.map(|angle| angle.seen_from(up)), ..self.clone() }
    }
}

impl Argument for Mark {
    fn phrase(&self, words: &Words) -> Phrase {
        match &self.label {
            Some(label) => (label, self.angle.unwrap_or_default()).phrase(words),
            None => '?'.phrase(words),
        }
    }
}

/// A square face, without its edges. A caption, with its size, goes along its bottom.
pub fn flat(mark: &Mark, caption: Option<(&str, f64)>) -> Figure {
    face(mark, caption, turned(Angle::Upright))
}

/// Adds a face without its edges, as a parallelogram with these sides.
pub fn slanted(figure: &mut Figure, mark: &Mark, origin: Point, sides: [Point; 2]) {
    let axes = sides.map(|(x, y)| (x / SIZE, y / SIZE));
    figure.project(origin, axes, &face(mark, None, axes));
}

/// `axes` are those that it will be projected with.
fn face(mark: &Mark, caption: Option<(&str, f64)>, axes: [Point; 2]) -> Figure {
    let painted = mark.label.as_ref().and_then(paint::of);
    let paint = if mark.is_unknown() { UNKNOWN } else { painted.unwrap_or(PLAIN) };
    let mut figure = Figure::new(SIZE, SIZE);
    figure.rectangle((0.0, 0.0), (SIZE, SIZE), &svg::fill(paint.surface));
    if mark.is_unknown() {
        // It stops short of a caption.
        let mut lines = Figure::default().with_notes([Note::Unshown]);
        lines.add(format!(r#"<path d="{HATCHING}" {}/>"#, svg::outline("none", "#8c8c8c", 1.3)));
        figure.project(
            (0.0, 0.0),
            [(1.0, 0.0), (0.0, if caption.is_some() { 0.76 } else { 1.0 })],
            &lines,
        );
    }
    let mut centre = (SIZE / 2.0, SIZE / 2.0);
    let mut room = ROOM;
    if let Some((caption, size)) = caption {
        let ink = if painted.is_some() { paint.ink } else { GREY };
        figure.text((SIZE / 2.0, 88.5), size, &svg::fill(ink), caption);
        (centre.1, room.1) = (42.0, 72.0);
    }
    Writer { figure, centre, room, axes, ink: paint.ink }.mark(mark)
}

/// What a face shows, round the origin and without its surface. Its ink is the `color` of the page that takes it.
pub fn emblem(mark: &Mark) -> String {
    let (figure, axes) = (Figure::default(), turned(Angle::Upright));
    Writer { figure, centre: (0.0, 0.0), room: ROOM, axes, ink: PAGE_INK }.mark(mark).elements()
}

/// Writes in the middle of a face.
struct Writer {
    figure: Figure,
    centre: Point,
    room: Point,
    axes: [Point; 2],
    ink: &'static str,
}

impl Writer {
    fn mark(mut self, mark: &Mark) -> Figure {
        let Self { figure, centre, room, ink, .. } = &mut self;
        let dashed = svg::outline("none", ink, 1.5) + r#" stroke-dasharray="5 4""#;
        if mark.is_asked {
            let corner = (centre.0 - room.0 / 2.0, centre.1 - room.1 / 2.0);
            figure.rectangle(corner, *room, &format!(r#"rx="9" {dashed}"#));
            *room = (room.0 - 6.0, room.1 - 6.0);
            figure.notes.insert(Note::Asked);
        }
        if mark.angle.is_some() {
            room.0 = room.1;
        }
        if mark.angle == Some(Angle::Open) {
            figure.circle(*centre, room.1 / 2.0, &dashed);
            *room = (0.76 * room.0, 0.76 * room.1);
            figure.notes.insert(Note::Ring);
        }
        match &mark.label {
            Some(label) => self.label(label, mark),
            None if mark.is_asked => self.text("?", Angle::Upright, false),
            None => {}
        }
        self.figure
    }

    fn label(&mut self, label: &Label, &Mark { angle, has_twin, .. }: &Mark) {
        let character = label.character();
        let pips = character.and_then(|character| shapes::pips(character, self.room.1, self.ink));
        let shape = character
            .filter(|_| angle.is_some())
            .and_then(|character| shapes::shape(character, has_twin, self.ink));
        let turn = angle.unwrap_or_default();
        if let Some(shape) = pips.or(shape) {
            self.figure.project(self.centre, turned(turn), &shape);
            self.figure.notes.extend(has_twin.then_some(Note::Underline));
        } else if angle.is_some() && paint::is_plain_colour(label) {
            self.along_each_edge(&label.to_string());
        } else if label.is_blank() {
            self.figure.notes.insert(Note::Blank);
        } else {
            let is_plain = character.is_some_and(|each| {
                each.is_ascii_alphanumeric() || PLAINLY_POINTING.contains(each)
            });
            self.text(&label.to_string(), turn, has_twin || (angle.is_some() && !is_plain));
        }
    }

    fn text(&mut self, text: &str, angle: Angle, is_underlined: bool) {
        let narrowing = self.narrowing(angle);
        let height = if is_underlined { 0.8 * self.room.1 } else { self.room.1 };
        let fitted = Fitted::new(text, (self.room.0 / narrowing, height), 52.0 / narrowing.sqrt());
        let mut words = Figure::default();
        fitted.draw(&mut words, (0.0, 0.0), self.ink);
        if is_underlined {
            let (width, height) = fitted.extent();
            words.rectangle((-0.4 * width, height / 2.0), (0.8 * width, 4.0), &svg::fill(self.ink));
            words.notes.insert(Note::Underline);
        }
        self.add(&words, angle);
    }

    fn along_each_edge(&mut self, text: &str) {
        let strip = 0.24 * self.room.1;
        for angle in Angle::TURNS {
            let fitted =
                Fitted::new(text, ((self.room.0 - strip) / self.narrowing(angle), strip), 40.0);
            let mut words = Figure::default();
            fitted.draw(&mut words, (0.0, 3.0 + (self.room.1 - strip) / 2.0), self.ink);
            self.add(&words, angle);
        }
    }

    fn add(&mut self, words: &Figure, angle: Angle) {
        let [right, down] = turned(angle);
        let narrowing = self.narrowing(angle);
        self.figure.project(self.centre, [(right.0 * narrowing, right.1 * narrowing), down], words);
    }

    /// rsvg-convert sets text off centre if it is scaled more one way than the other. Text that is made this many times
    /// as wide ends up only sheared.
    fn narrowing(&self, angle: Angle) -> f64 {
        let [right, down] = self.axes;
        let along = if matches!(angle, Angle::Right | Angle::Left) { down } else { right };
        (right.0 * down.1 - right.1 * down.0) / (along.0 * along.0 + along.1 * along.1)
    }
}

/// The axes of something that is turned by an angle.
fn turned(angle: Angle) -> [Point; 2] {
    match angle {
        Angle::Upright | Angle::Open => [(1.0, 0.0), (0.0, 1.0)],
        Angle::Right => [(0.0, 1.0), (-1.0, 0.0)],
        Angle::Down => [(-1.0, 0.0), (0.0, -1.0)],
        Angle::Left => [(0.0, -1.0), (1.0, 0.0)],
    }
}
