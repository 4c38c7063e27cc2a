//! The printable page of a worksheet.

use super::Style;
use super::svg::escape;

/// Every index starts so, which is how the next run knows it for its own.
const OPENING: &str =
    "<!doctype html>\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"cubec draw\">\n";
const STYLE: &str = include_str!("index.css");
/// A wider picture gets the whole width of the page.
const HALF_PAGE: f64 = 450.0;

pub struct Entry<'a> {
    pub comment: Option<&'a str>,
    pub script: &'a str,
    /// For a statement that has no picture to hold it.
    pub answer: Option<String>,
}

/// A grid of sections, each of which stays on one page.
pub struct Index {
    head: String,
    sections: Vec<Section>,
    /// What the next section will start with.
    lead_up: String,
}

struct Section {
    is_wide: bool,
    words: String,
    image: String,
}

impl Index {
    pub fn new(title: &str, style: Style) -> Self {
        let title = escape(title) + if style.answers { ": answers" } else { "" };
        let head = format!(
            "{OPENING}<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n"
        );
        Self { head, sections: Vec::new(), lead_up: String::new() }
    }

    /// Words that go above the next picture or question, such as those of a `roll`.
    pub fn lead_up(&mut self, entry: &Entry<'_>) {
        self.lead_up += &words(entry, None);
    }

    pub fn question(&mut self, entry: &Entry<'_>, question: &str) {
        let comment =
            [entry.comment, Some(question)].into_iter().flatten().collect::<Vec<_>>().join(" ");
        self.lead_up(&Entry { comment: Some(&comment), answer: entry.answer.clone(), ..*entry });
        self.section(false, String::new());
    }

    pub fn picture(&mut self, entry: &Entry<'_>, file: &str, width: f64) {
        let alt = escape(entry.script.lines().next().unwrap_or("A picture"));
        self.lead_up(entry);
        self.section(width > HALF_PAGE, format!("<img src=\"{file}\" alt=\"{alt}\">\n"));
    }

    /// One more question on the picture before, which is not printed again.
    pub fn repeat(&mut self, entry: &Entry<'_>, file: &str) {
        if let Some(section) = self.sections.last_mut() {
            section.words += &words(entry, Some(file));
        }
    }

    fn section(&mut self, is_wide: bool, image: String) {
        self.sections.push(Section { is_wide, words: std::mem::take(&mut self.lead_up), image });
    }

    pub fn finish(mut self) -> String {
        if !self.lead_up.is_empty() {
            self.section(false, String::new());
        }
        let sections = self.sections.iter().map(|Section { is_wide, words, image }| {
            format!(
                "<section{}>\n{words}{image}</section>\n",
                if *is_wide { " class=\"wide\"" } else { "" }
            )
        });
        format!("{}<main>\n{}</main>\n", self.head, sections.collect::<String>())
    }
}

fn words(entry: &Entry<'_>, link: Option<&str>) -> String {
    let mut html = String::new();
    if let Some(comment) = entry.comment {
        html += &format!("<p dir=\"auto\">{}</p>\n", escape(comment));
    }
    match (escape(entry.script), link) {
        (script, _) if script.is_empty() => {}
        (script, Some(file)) => html += &format!("<pre><a href=\"{file}\">{script}</a></pre>\n"),
        (script, None) => html += &format!("<pre>{script}</pre>\n"),
    }
    if let Some(answer) = &entry.answer {
        html += &format!("<p><b>{}</b></p>\n", escape(answer));
    }
    html
}
