//! How much room things take on paper, and where a page may break. Lengths are in millimetres.
//!
//! The browser does the breaking, and only it knows the font. So a text's height is a guess, which decides no more than which
//! questions share their pictures and which may be parted.

use std::collections::BTreeSet;
use std::ops::{Add, Range};

use super::Paper;
use super::entry::Entry;
use crate::draw::question::Picture;
use crate::draw::svg::{Figure, escape};
use crate::draw::text;
use crate::words::Phrase;

/// A picture has the usual scale, or more if its text would be under 9 pt, as far as the room allows.
const USUAL_SCALE: f64 = 0.15;
const NINE_POINTS: f64 = 3.2;
const ROOM: (f64, f64) = (174.0, 150.0);
/// The line above a section, or the one that says whose pictures are shared.
const RULING: f64 = 5.0;
/// A real height may be so many times the guess.
const DOUBT: f64 = 1.15;
/// Questions that share their pictures fill no more of a page, so that a wrong guess seldom sends them all to the next.
const FULL: f64 = 0.95;

/// HTML, and about how high it is.
#[derive(Clone, Default, PartialEq)]
pub struct Block {
    pub html: String,
    pub height: f64,
}

/// Questions in a row that share their pictures and rules.
pub struct Section {
    pub entries: Range<usize>,
    /// It would not fit on its page, so it may break between its parts.
    pub is_long: bool,
}

impl Add for Block {
    type Output = Self;

    fn add(self, below: Self) -> Self {
        Self { html: self.html + &below.html, height: self.height + below.height }
    }
}

impl Block {
    pub fn new(html: String, height: f64) -> Self {
        Self { html, height }
    }

    /// It is empty if the text is.
    pub fn paragraph(class: &str, text: &Phrase) -> Self {
        if text.is_empty() {
            return Self::default();
        }
        let html = html(text);
        Self::new(format!("<p class=\"{class}\">{html}</p>\n"), text_height(&text.plain(), ROOM.0))
    }

    pub fn pictures<'a>(
        pictures: impl IntoIterator<Item = &'a Picture>,
        emoji: &BTreeSet<char>,
    ) -> Self {
        let (mut html, mut lines) = (String::new(), Vec::<(f64, f64)>::new());
        for Picture { figure, caption } in pictures {
            let (scale, caption) = (scale(figure), caption.plain());
            // A caption is up to 60 mm wide.
            let width = (scale * figure.width).max(text_width(&caption).min(60.0)) + 8.0;
            let height = scale * figure.height + 2.0 + text_height(&caption, 68.0);
            match lines.last_mut() {
                Some(line) if line.0 + width <= ROOM.0 + 8.0 => {
                    *line = (line.0 + width, line.1.max(height))
                }
                _ => lines.push((width, height)),
            }
            html += &format!("<figure>{}", figure.clone().with_emoji(emoji).inline(scale));
            if !caption.is_empty() {
                html += &format!("<figcaption>{}</figcaption>", escape(&caption));
            }
            html += "</figure>\n";
        }
        if !html.is_empty() {
            html = format!("<div class=\"pictures\">\n{html}</div>\n");
        }
        Self::new(html, lines.iter().map(|line| line.1).sum())
    }
}

/// The user's text is set apart, so that it keeps its order beside text that runs the other way.
pub fn html(text: &Phrase) -> String {
    let piece = |(piece, is_users): (&str, bool)| {
        if is_users { format!("<bdi>{}</bdi>", escape(piece)) } else { escape(piece) }
    };
    text.pieces().map(piece).collect()
}

fn scale(&Figure { width, height, smallest_text, .. }: &Figure) -> f64 {
    let wanted = smallest_text.map_or(USUAL_SCALE, |size| USUAL_SCALE.max(NINE_POINTS / size));
    wanted.min(ROOM.0 / width).min(ROOM.1 / height)
}

/// In the sheet's plain type.
fn text_width(text: &str) -> f64 {
    3.0 * text::width(text)
}

pub fn text_height(text: &str, room: f64) -> f64 {
    4.8 * (text_width(text) / room).ceil()
}

/// A question shares the pictures of the one before only if it fits on the same page. `head` is the height of the heading.
pub fn sections(entries: &[Entry], head: f64, paper: Paper) -> Vec<Section> {
    let page = if paper == Paper::A4 { 273.0 } else { 255.0 };
    let height = |questions: &[Entry]| match questions {
        [only] => RULING + only.block(false).height,
        _ => {
            let own = questions.iter().map(|entry| RULING + entry.block(true).height);
            RULING + questions[0].shared.height + own.sum::<f64>()
        }
    };
    let (mut sections, mut used, mut first) = (Vec::new(), head, 0);
    while first < entries.len() {
        let alone = height(&entries[first..=first]);
        let is_long = DOUBT * (alone + if first == 0 { head } else { 0.0 }) > page;
        if used + alone > page && !is_long {
            used = 0.0;
        }
        let joins = |&next: &usize| {
            entries[next].shares_with(&entries[first])
                && used + height(&entries[first..=next]) <= FULL * page
        };
        let end = first + 1 + (first + 1..entries.len()).take_while(joins).count();
        used = (used + height(&entries[first..end])) % page;
        sections.push(Section { entries: first..end, is_long });
        first = end;
    }
    sections
}
