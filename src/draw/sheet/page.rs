//! The sheet as HTML: sections that each stay on one page.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Paper, Question, words};
use crate::draw::svg::{Figure, escape};

/// Every sheet starts so, which is how the next run knows it for its own.
const OPENING: &str = "<!doctype html>\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"cubec sheet\">\n";
const STYLE: &str = include_str!("sheet.css");

/// All in millimetres. A picture has the usual scale, or more if its text would be under 9 pt, as far as the room allows.
const USUAL_SCALE: f64 = 0.15;
const NINE_POINTS: f64 = 3.2;
const ROOM: (f64, f64) = (174.0, 150.0);
/// Questions share a picture only while they all fit on a page with it.
const HIGHEST_SECTION: f64 = 210.0;

pub struct Picture {
    figure: Figure,
    caption: String,
}

/// What stands under a question's text.
#[derive(Default)]
pub struct Shown {
    /// The next question need not repeat these.
    pub shared: Vec<Picture>,
    pub own: Vec<Picture>,
    /// What it quotes may stand between backticks.
    pub sentences: Vec<String>,
    /// Only in the key.
    pub answer: Option<String>,
    pub has_long_answer: bool,
    /// These decide the notes at the top. `points` is about the question's die, if it has one.
    pub has_net: bool,
    pub is_from_above: bool,
    pub points: Option<bool>,
}

pub struct Page {
    pub title: String,
    is_key: bool,
    paper: Paper,
    emoji: BTreeSet<char>,
    sections: Vec<Section>,
    questions: usize,
    has_net: bool,
    is_from_above: bool,
    has_plain_die: bool,
    pointing: Vec<usize>,
}

/// Questions in a row with the same shared pictures.
struct Section {
    shared: String,
    entries: Vec<Entry>,
    /// A guess, on the high side.
    height: f64,
}

struct Entry {
    number: usize,
    text: Arc<str>,
    pictures: String,
    shown: Shown,
}

impl Picture {
    pub fn new(figure: Figure, caption: &str) -> Self {
        Self { figure, caption: caption.to_owned() }
    }

    pub fn plain(figure: Figure) -> Self {
        Self::new(figure, "")
    }

    fn scale(&self) -> f64 {
        let Figure { width, height, smallest_text, .. } = self.figure;
        let wanted = smallest_text.map_or(USUAL_SCALE, |size| USUAL_SCALE.max(NINE_POINTS / size));
        wanted.min(ROOM.0 / width).min(ROOM.1 / height)
    }
}

impl Page {
    pub fn new(title: &str, is_key: bool, paper: Paper, emoji: BTreeSet<char>) -> Self {
        Self {
            title: title.to_owned(),
            is_key,
            paper,
            emoji,
            sections: Vec::new(),
            questions: 0,
            has_net: false,
            is_from_above: false,
            has_plain_die: false,
            pointing: Vec::new(),
        }
    }

    pub fn add(&mut self, question: &Question<'_>, mut shown: Shown) {
        self.questions += 1;
        self.has_net |= shown.has_net;
        self.is_from_above |= shown.is_from_above;
        self.has_plain_die |= shown.points == Some(false);
        if shown.points == Some(true) {
            self.pointing.push(self.questions);
        }
        let (shared, shared_height) = self.pictures(std::mem::take(&mut shown.shared));
        let (pictures, own_height) = self.pictures(std::mem::take(&mut shown.own));
        let lines = question.text.lines().map(|line| 1 + line.len() / 70).sum::<usize>()
            + shown.sentences.len();
        let height = own_height + 12.0 + 5.0 * lines as f64;
        let entry = Entry { number: self.questions, text: question.text.clone(), pictures, shown };
        match self.sections.last_mut() {
            Some(last)
                if !shared.is_empty()
                    && last.shared == shared
                    && last.height + height <= HIGHEST_SECTION =>
            {
                last.entries.push(entry);
                last.height += height;
            }
            _ => self.sections.push(Section {
                shared,
                entries: vec![entry],
                height: shared_height + height,
            }),
        }
    }

    /// With the height of the lines that they fill.
    fn pictures(&self, pictures: Vec<Picture>) -> (String, f64) {
        let (mut html, mut lines) = (String::new(), Vec::<(f64, f64)>::new());
        for picture in pictures {
            let scale = picture.scale();
            // A caption is up to 60 mm wide, and about 30 letters fill a line of it.
            let caption = picture.caption.len() as f64;
            let width = (scale * picture.figure.width).max((2.0 * caption).min(60.0)) + 8.0;
            let height = scale * picture.figure.height + 2.0 + 4.5 * (caption / 30.0).ceil();
            match lines.last_mut() {
                Some(line) if line.0 + width <= ROOM.0 => {
                    *line = (line.0 + width, line.1.max(height))
                }
                _ => lines.push((width, height)),
            }
            html += &format!(
                "<figure>{}",
                picture.figure.with_emoji(&self.emoji).inline(scale, words::PICTURE)
            );
            if !picture.caption.is_empty() {
                html += &format!("<figcaption>{}</figcaption>", escape(&picture.caption));
            }
            html += "</figure>\n";
        }
        (html, lines.iter().map(|line| line.1).sum())
    }

    /// Gives nothing if there is no question.
    pub fn finish(self) -> Option<String> {
        let sections: String = self.sections.iter().map(Section::html).collect();
        let (title, size) =
            (escape(&self.title), if self.paper == Paper::A4 { "A4" } else { "letter" });
        let (suffix, head) = if self.is_key {
            (format!(": {}", words::KEY), String::new())
        } else {
            (String::new(), self.head())
        };
        (self.questions > 0).then(|| {
            format!(
                "{OPENING}<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
                 <title>{title}{suffix}</title>\n<style>\n@page {{ size: {size}; margin: 12mm; }}\n{STYLE}</style>\n\
                 <h1><bdi>{title}</bdi>{suffix}</h1>\n{head}<main class=\"{}\">\n{sections}</main>\n",
                if self.is_key { "key" } else { "sheet" }
            )
        })
    }

    fn head(&self) -> String {
        let mut notes = Vec::new();
        if self.has_net {
            notes.push(words::NETS_SHOW_THE_OUTSIDE.to_owned());
        }
        if self.has_plain_die {
            notes.push(words::directions_do_not_matter(&self.pointing));
        }
        if self.is_from_above {
            notes.push(words::SEEN_FROM_ABOVE.to_owned());
        }
        format!(
            "<p class=\"pupil\">{}{}</p>\n<p class=\"notes\">{}</p>\n",
            blank(words::NAME),
            blank(words::DATE),
            notes.join(" ")
        )
    }
}

impl Section {
    fn html(&self) -> String {
        let inside = match &self.entries[..] {
            [first, .., last] => {
                let entries: String = self.entries.iter().map(|entry| entry.html("")).collect();
                format!(
                    "<p class=\"notes\">{}</p>\n<div class=\"pictures\">\n{}</div>\n{entries}",
                    words::shared_by(first.number, last.number),
                    self.shared
                )
            }
            only => only.iter().map(|entry| entry.html(&self.shared)).collect(),
        };
        format!("<section>\n{inside}</section>\n")
    }
}

impl Entry {
    fn html(&self, shared: &str) -> String {
        let Self { number, text, pictures, shown } = self;
        let lines: String =
            text.lines().map(|line| format!("<p dir=\"auto\">{}</p>", escape(line))).collect();
        let (beside, under) = match &shown.answer {
            Some(answer) => {
                (String::new(), format!("<p class=\"answer\">{}</p>\n", escape(answer)))
            }
            None if shown.has_long_answer => (String::new(), String::new()),
            None => (format!("<div class=\"place\">{}</div>", blank(words::ANSWER)), String::new()),
        };
        let mut html = format!(
            "<article>\n<div class=\"head\"><h2>{number}</h2><div class=\"text\">{lines}</div>{beside}</div>\n{under}"
        );
        if !(shared.is_empty() && pictures.is_empty()) {
            html += &format!("<div class=\"pictures\">\n{shared}{pictures}</div>\n");
        }
        html.extend(
            shown
                .sentences
                .iter()
                .map(|sentence| format!("<p>{}</p>\n", with_bold_quotes(sentence))),
        );
        if shown.has_long_answer {
            html += &format!("<p class=\"long\">{}</p>\n", blank(words::ANSWER));
        }
        html + "</article>\n"
    }
}

fn blank(word: &str) -> String {
    format!("<span class=\"blank\">{word}</span>")
}

fn with_bold_quotes(sentence: &str) -> String {
    let piece = |(index, piece): (usize, &str)| {
        if index % 2 == 1 { format!("<b><bdi>{}</bdi></b>", escape(piece)) } else { escape(piece) }
    };
    sentence.split('`').enumerate().map(piece).collect()
}
