//! Pieces of SVG, and ways to lay them out.
//!
//! They use only shapes, text and presentation attributes, which every renderer treats alike. With no style sheet and no
//! ids, several pictures can also stand in one page.

use std::collections::BTreeSet;
use std::fmt;

use super::note::Note;
use crate::source::visible;
use crate::words::{Phrase, Words};

pub use crate::model::paint::{INK, PAPER};
/// For captions.
pub const GREY: &str = "#555";
/// For a piece of a page that chooses its own colours.
pub const PAGE_INK: &str = "currentColor";

/// The first two fonts are about equally wide, and wider than most. `cubec draw` knows its own pictures by all this.
pub const SETTINGS: &str = "role=\"img\" font-family=\"DejaVu Sans, Verdana, sans-serif\" text-anchor=\"middle\" \
                        stroke-linejoin=\"round\"";
const MARGIN: f64 = 10.0;
const PAGE: Point = (800.0, 1000.0);

/// From the top left, with y downward.
pub type Point = (f64, f64);

/// Elements within a box whose top left is the origin.
#[derive(Clone, Default)]
pub struct Figure {
    pub width: f64,
    pub height: f64,
    /// The size of its smallest text, if it has any.
    pub smallest_text: Option<f64>,
    pub notes: BTreeSet<Note>,
    /// What it shows, in sentences, for someone who cannot see it.
    pub shows: Vec<Phrase>,
    body: String,
}

#[derive(Clone, PartialEq)]
pub struct Document {
    pub svg: String,
    pub width: f64,
    pub in_words: String,
}

impl Figure {
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn add(&mut self, element: impl AsRef<str>) {
        self.body.push_str(element.as_ref());
        self.body.push('\n');
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, paint: &str) {
        let [x, y, width, height] = [x, y, width, height].map(Short);
        self.add(format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {paint}/>"#));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, paint: &str) {
        let [x, y, radius] = [x, y, radius].map(Short);
        self.add(format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#));
    }

    pub fn polygon(&mut self, points: &[Point], paint: &str) {
        let points: Vec<_> =
            points.iter().map(|&(x, y)| format!("{},{}", Short(x), Short(y))).collect();
        self.add(format!(r#"<polygon points="{}" {paint}/>"#, points.join(" ")));
    }

    pub fn line(&mut self, from: Point, to: Point, paint: &str) {
        let [x1, y1, x2, y2] = [from.0, from.1, to.0, to.1].map(Short);
        self.add(format!(r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {paint}/>"#));
    }

    /// One line of text, centred on a point.
    pub fn text(&mut self, (x, y): Point, size: f64, paint: &str, text: &str) {
        self.has_text_of(size);
        // Renderers disagree on `dominant-baseline`, so the baseline is worked out here.
        let [x, y, size] = [x, y + 0.36 * size, size].map(Short);
        let text = escape(text);
        self.add(format!(r#"<text x="{x}" y="{y}" font-size="{size}" {paint}>{text}</text>"#));
    }

    pub fn place(&mut self, origin: Point, other: &Self) {
        self.project(origin, [(1.0, 0.0), (0.0, 1.0)], other);
    }

    /// Adds another figure, with one step to its right and one step down it becoming `axes`.
    pub fn project(&mut self, origin: Point, [right, down]: [Point; 2], other: &Self) {
        if let Some(size) = other.smallest_text {
            self.has_text_of(size * (right.0 * down.1 - right.1 * down.0).abs().sqrt());
        }
        self.notes.extend(&other.notes);
        self.shows.extend_from_slice(&other.shows);
        let [a, b, c, d, e, f] = [right.0, right.1, down.0, down.1, origin.0, origin.1].map(Short);
        self.add(format!("<g transform=\"matrix({a} {b} {c} {d} {e} {f})\">\n{}</g>", other.body));
    }

    fn has_text_of(&mut self, size: f64) {
        self.smallest_text = Some(self.smallest_text.map_or(size, |smallest| smallest.min(size)));
    }

    pub fn scaled(&self, factor: f64) -> Self {
        let mut scaled = Self::new(self.width * factor, self.height * factor);
        scaled.project((0.0, 0.0), [(factor, 0.0), (0.0, factor)], self);
        scaled
    }

    /// The figure with one more sentence about it, before the others.
    pub fn showing(mut self, sentence: Phrase) -> Self {
        self.shows.insert(0, sentence);
        self
    }

    pub fn with_notes(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub fn in_words(&self) -> String {
        Phrase::between(" ", self.shows.clone()).plain()
    }

    /// The figure with these symbols in their emoji form.
    pub fn with_emoji(mut self, symbols: &BTreeSet<char>) -> Self {
        for symbol in symbols {
            self.body = self.body.replace(*symbol, &format!("{symbol}\u{FE0F}"));
        }
        self
    }

    /// How many times too large it is for a page. What goes with it is enlarged as much, to be legible in print.
    pub fn oversize(&self) -> f64 {
        (self.width / PAGE.0).max(self.height / PAGE.1).max(1.0)
    }

    pub fn document(&self, words: &Words) -> Document {
        let [width, height] = [self.width, self.height].map(|side| (side + 2.0 * MARGIN).ceil());
        let mut page = Self::new(width, height);
        page.rectangle((0.0, 0.0), (width, height), &fill(PAPER));
        page.place((MARGIN, MARGIN), self);
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" xml:lang=\"{}\" {SETTINGS}>\n<title>{}</title>\n{}</svg>\n",
            words.language,
            escape(&self.in_words()),
            page.body
        );
        Document { svg, width, in_words: self.in_words() }
    }

    pub fn elements(&self) -> String {
        self.body.replace('\n', "")
    }

    /// An element for a page of HTML, with so many millimetres to a unit.
    pub fn inline(&self, millimetres: f64) -> String {
        // Half of each outer line lies outside the figure's box.
        let [width, height] = [self.width, self.height].map(|side| side + 6.0);
        format!(
            "<svg width=\"{}mm\" viewBox=\"-3 -3 {} {}\" aria-label=\"{}\" {SETTINGS}>\n{}</svg>",
            Short(width * millimetres),
            Short(width),
            Short(height),
            escape(&self.in_words()),
            self.body
        )
    }
}

/// Side by side, with their middles level.
pub fn row(figures: impl IntoIterator<Item = Figure>, gap: f64) -> Figure {
    let figures: Vec<_> = figures.into_iter().collect();
    let mut row = Figure::new(0.0, figures.iter().map(|each| each.height).fold(0.0, f64::max));
    let mut x = 0.0;
    for figure in &figures {
        row.place((x, (row.height - figure.height) / 2.0), figure);
        row.width = x + figure.width;
        x = row.width + gap;
    }
    row
}

/// One under another, centred.
pub fn column(figures: impl IntoIterator<Item = Figure>, gap: f64) -> Figure {
    let figures: Vec<_> = figures.into_iter().collect();
    let mut column = Figure::new(figures.iter().map(|each| each.width).fold(0.0, f64::max), 0.0);
    let mut y = 0.0;
    for figure in &figures {
        column.place(((column.width - figure.width) / 2.0, y), figure);
        column.height = y + figure.height;
        y = column.height + gap;
    }
    column
}

/// In rows that are no wider than a page, unless one figure is.
pub fn flow(figures: impl IntoIterator<Item = Figure>, gap: f64) -> Figure {
    let mut rows = Vec::<Figure>::new();
    for figure in figures {
        match rows.pop_if(|last| last.width + gap + figure.width <= PAGE.0) {
            Some(last) => rows.push(row([last, figure], gap)),
            None => rows.push(figure),
        }
    }
    column(rows, gap)
}

/// In as few rows of at most four as hold them, filled evenly.
pub fn rows(figures: &[Figure], gap: f64) -> Figure {
    let length = figures.len().div_ceil(figures.len().div_ceil(4).max(1)).max(1);
    column(figures.chunks(length).map(|chunk| row(chunk.to_vec(), gap)), gap)
}

pub fn fill(colour: &str) -> String {
    format!(r#"fill="{colour}""#)
}

pub fn bold(colour: &str) -> String {
    format!(r#"fill="{colour}" font-weight="bold""#)
}

pub fn outline(inside: &str, colour: &str, width: f64) -> String {
    format!(r#"fill="{inside}" stroke="{colour}" stroke-width="{}""#, Short(width))
}

/// Text that stays text in XML or HTML, in an element or an attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            '\t' | '\n' => escaped.push(character),
            // XML has no way to write these, nor most controls.
            '\u{FFFE}' | '\u{FFFF}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ if character.is_control() => escaped += &escape(&visible(&character.to_string())),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A number with no more digits than can be seen.
struct Short(f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        ((self.0 * 1000.0).round() / 1000.0 + 0.0).fmt(f)
    }
}
