//! The printable page of a worksheet: a grid of sections, each of which stays on one page.

use super::Style;
use super::svg::{Document, escape};

/// Every index starts so, which is how the next run knows it for its own.
const OPENING: &str =
    "<!doctype html>\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"cubec draw\">\n";
const STYLE: &str = include_str!("index.css");
/// A wider picture gets the whole width of the page.
const HALF_PAGE: f64 = 450.0;

/// Its words and its image are HTML.
#[derive(Default)]
pub struct Section {
    is_wide: bool,
    pub words: String,
    image: String,
}

impl Section {
    pub fn add_words(&mut self, comment: Option<&str>, script: &str, link: Option<&str>) {
        if let Some(comment) = comment {
            self.words += &format!("<p dir=\"auto\">{}</p>\n", escape(comment));
        }
        match (escape(script), link) {
            (script, _) if script.is_empty() => {}
            (script, Some(file)) => {
                self.words += &format!("<pre><a href=\"{file}\">{script}</a></pre>\n")
            }
            (script, None) => self.words += &format!("<pre>{script}</pre>\n"),
        }
    }

    pub fn add_answer(&mut self, answer: &str) {
        self.words += &format!("<p><b>{}</b></p>\n", escape(answer));
    }

    pub fn add_picture(&mut self, picture: &Document, file: &str, script: &str) {
        let alt = escape(script.lines().next().unwrap_or("A picture"));
        self.image = format!("<img src=\"{file}\" alt=\"{alt}\">\n");
        self.is_wide = picture.width > HALF_PAGE;
    }
}

pub fn page(title: &str, style: Style, sections: &[Section]) -> String {
    let title = escape(title) + if style.answers { ": answers" } else { "" };
    let mut html = format!(
        "{OPENING}<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n<main>\n"
    );
    for Section { is_wide, words, image } in sections {
        let class = if *is_wide { " class=\"wide\"" } else { "" };
        html += &format!("<section{class}>\n{words}{image}</section>\n");
    }
    html + "</main>\n"
}
