//! Fits text into a box. The reader's font is not known, so widths are those of a wide bold one.

use std::hash::Hasher;

use fnv::FnvHasher;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::svg::{self, Figure, GREY, INK, Point};
use crate::model::LABEL_LIMIT;
use crate::words::Phrase;

const LABEL_LINES: usize = 4;
/// A label is broken into lines only if on fewer its size would fall below this share of its box's width.
const LEGIBLE: f64 = 0.155;
const LINE_HEIGHT: f64 = 1.2;
/// How much narrower it is than bold.
const PLAIN_TYPE: f64 = 0.92;

pub const CAPTION_SIZE: f64 = 13.0;
const ANSWER_SIZE: f64 = 15.0;
const ANSWER_LIMIT: usize = 600;
/// Under a narrow figure, an answer's lines have the first length, or up to the second to keep a word whole.
const ANSWER_EMS: (f64, f64) = (19.0, 32.0);

/// In ems.
pub fn width(text: &str) -> f64 {
    let of_character = |character: char| match character {
        'i' | 'j' | 'l' | 'I' | 'J' | ' ' | '.' | ',' | ':' | ';' | '\'' => 0.42,
        'f' | 'r' | 't' | '-' => 0.5,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.11,
        'a'..='z' | '0'..='9' => 0.72,
        '\0'..='\x7f' => 0.87,
        _ if character.width() == Some(0) => 0.0,
        _ if character.width() == Some(2) && character.is_alphabetic() => 1.05,
        _ => 1.25,
    };
    text.chars().map(of_character).sum()
}

/// A label, broken into lines and sized to fit a box.
pub struct Fitted {
    lines: Vec<String>,
    size: f64,
}

impl Fitted {
    pub fn new(text: &str, (room_across, room_down): Point, largest: f64) -> Self {
        let text = clip_apart(text);
        // Otherwise `red` would tower over `orange` beside it.
        let is_word = text.chars().count() > 2 && text.contains(char::is_alphabetic);
        let largest = if is_word { 0.55 * largest } else { largest };
        let on_lines = |count| {
            let lines = split(&text, count);
            let size = largest
                .min(room_across / widest(&lines))
                .min(room_down / (lines.len() as f64 * LINE_HEIGHT));
            Self { lines, size }
        };
        (2..=LABEL_LINES).fold(on_lines(1), |best, count| {
            if best.size >= LEGIBLE * room_across {
                return best;
            }
            let next = on_lines(count);
            if next.size > best.size { next } else { best }
        })
    }

    /// Its width and height.
    pub fn extent(&self) -> Point {
        (widest(&self.lines) * self.size, self.lines.len() as f64 * LINE_HEIGHT * self.size)
    }

    pub fn draw(&self, figure: &mut Figure, (x, y): Point, colour: &str) {
        let step = LINE_HEIGHT * self.size;
        let first = y - (self.lines.len() as f64 - 1.0) * step / 2.0;
        for (index, line) in self.lines.iter().enumerate() {
            figure.text((x, first + index as f64 * step), self.size, &svg::bold(colour), line);
        }
    }
}

/// The text up to a number of characters, and never to the middle of a syllable.
fn clip_whole(text: &str, limit: usize) -> String {
    let Some((cut, _)) = text.char_indices().nth(limit) else { return text.to_owned() };
    let starts = text.grapheme_indices(true).map(|(start, _)| start);
    format!("{}…", &text[..starts.take_while(|&start| start <= cut).last().unwrap_or(0)])
}

/// A label that is cut ends in four digits made from the whole of it, so that two such do not look alike.
fn clip_apart(label: &str) -> String {
    let clipped = clip_whole(label, LABEL_LIMIT);
    if clipped == label {
        return clipped;
    }
    let mut hasher = FnvHasher::default();
    hasher.write(label.as_bytes());
    format!("{clipped}{:04x}", hasher.finish() % 0xfff1)
}

fn widest(lines: &[String]) -> f64 {
    lines.iter().map(|line| width(line)).fold(0.0, f64::max)
}

/// At most `count` lines: the text's own parts if it has that many, or else lines of about equal width.
fn split(text: &str, count: usize) -> Vec<String> {
    let parts: Vec<_> = text.split_inclusive(['-', '_']).map(str::to_owned).collect();
    if parts.len() == count && parts.iter().all(|part| (2..=12).contains(&part.chars().count())) {
        return parts;
    }
    let (share, mut so_far) = (width(text) / count as f64, 0.0);
    let (mut lines, mut line) = (Vec::new(), String::new());
    for character in text.graphemes(true) {
        let own = width(character);
        if so_far + own / 2.0 > share * (lines.len() + 1) as f64 && !line.is_empty() {
            lines.push(std::mem::take(&mut line));
        }
        line.push_str(character);
        so_far += own;
    }
    lines.push(line);
    lines
}

/// A few words of explanation.
pub fn caption(text: &Phrase) -> Figure {
    sized_caption(text, CAPTION_SIZE)
}

pub fn sized_caption(text: &Phrase, size: f64) -> Figure {
    line(&text.plain(), size, GREY)
}

fn line(text: &str, size: f64, colour: &str) -> Figure {
    let mut figure = Figure::new(PLAIN_TYPE * width(text) * size, LINE_HEIGHT * size);
    figure.text((figure.width / 2.0, figure.height / 2.0), size, &svg::fill(colour), text);
    figure
}

/// A sentence, wrapped to go under a figure of this width.
pub fn sentence(text: &Phrase, room: f64) -> Figure {
    let lines = wrapped(&text.plain(), (room / ANSWER_SIZE / PLAIN_TYPE).max(ANSWER_EMS.1));
    svg::column(lines.iter().map(|text| line(text, ANSWER_SIZE, INK)), 0.0)
}

/// An answer, wrapped to go under a figure of this width.
pub fn paragraph(text: &str, room: f64) -> Figure {
    let text = clip_whole(text, ANSWER_LIMIT);
    let longest_word = text.split(' ').map(width).fold(0.0, f64::max);
    let ems = longest_word.clamp(ANSWER_EMS.0, ANSWER_EMS.1).max(room / ANSWER_SIZE);
    let fitted = Fitted { lines: wrapped(&text, ems), size: ANSWER_SIZE };
    let (width, height) = fitted.extent();
    let mut figure = Figure::new(width, height);
    fitted.draw(&mut figure, (width / 2.0, height / 2.0), INK);
    figure
}

fn wrapped(text: &str, ems: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').flat_map(|word| split(word, (width(word) / ems).ceil() as usize)) {
        match lines.last_mut() {
            Some(line) if width(line) + width(" ") + width(&word) <= ems => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word),
        }
    }
    lines
}
