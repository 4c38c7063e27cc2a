//! The printable page of a worksheet: a grid of sections, each of which stays on one page.

use super::Style;
use super::svg::{Document, escape};
use crate::words::say;

/// Every index has this, which is how the next run knows it for its own.
const GENERATOR: &str = r#"<meta name="generator" content="cubec draw">"#;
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

    pub fn add_picture(&mut self, picture: &Document, file: &str) {
        let alt = escape(&picture.in_words);
        // A browser would show a PNG pixel for pixel, and so too large.
        let size = if file.ends_with(".png") {
            format!(" width=\"{}\"", picture.width)
        } else {
            String::new()
        };
        self.image = format!("<img src=\"{file}\" alt=\"{alt}\"{size}>\n");
        self.is_wide = picture.width > HALF_PAGE;
    }
}

pub fn page(title: &str, style: Style, sections: &[Section]) -> String {
    let title = style.words.title(title);
    let title =
        if style.answers { say!(style.words, "index-answers", title = title) } else { title };
    let (title, language) = (escape(&title.plain()), style.words.attributes());
    let mut html = format!(
        "<!doctype html>\n<html {language}>\n<meta charset=\"utf-8\">\n{GENERATOR}\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n<main>\n"
    );
    for Section { is_wide, words, image } in sections {
        let class = if *is_wide { " class=\"wide\"" } else { "" };
        html += &format!("<section{class}>\n{words}{image}</section>\n");
    }
    html + "</main>\n"
}
