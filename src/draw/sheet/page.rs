//! The sheet or its key as HTML.

use std::collections::BTreeSet;
use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;

use super::entry::{Entry, blank};
use super::layout::{self, Block, Section};
use super::{Paper, Printing};
use crate::draw::note::Note;
use crate::draw::question::Pictures;
use crate::draw::svg::escape;
use crate::draw::{NoPicture, Style};
use crate::model::normal;
use crate::question::Question;
use crate::words::{Argument, Phrase, Words, say};

/// Every sheet has this, which is how the next run knows it for its own.
const GENERATOR: &str = r#"<meta name="generator" content="cubec sheet">"#;
const STYLE: &str = include_str!("sheet.css");
/// The title, and the lines for a name and a date.
const HEADING_HEIGHT: f64 = 20.0;

pub struct Sheet {
    /// The first that a script has.
    pub(super) title: Option<Arc<str>>,
    printing: Printing,
    entries: Vec<Entry>,
    notes: BTreeSet<Note>,
    /// Of all that the questions give and their answers, however they are printed.
    content: FnvHasher,
}

impl Sheet {
    pub fn new(printing: Printing) -> Self {
        let (entries, notes, content) = Default::default();
        Self { title: None, printing, entries, notes, content }
    }

    /// The key is refused for all that the sheet is. `emoji` are the symbols that the script writes so.
    pub(super) fn add(
        &mut self,
        question: &Question,
        emoji: &BTreeSet<char>,
    ) -> Result<(), NoPicture> {
        let Printing { style, is_bare, .. } = self.printing;
        let (number, pictures) = (self.entries.len() + 1, Pictures::of(&question.problem, style)?);
        self.notes.extend(&pictures.notes);
        self.entries.push(if style.answers {
            Entry::in_key(number, question, style, emoji)?
        } else {
            let rules = if is_bare { &[] } else { &question.rules[..] };
            Entry::on_sheet(number, question, &pictures, rules, style.words, emoji)
        });
        self.mark(question)
    }

    /// It goes by what the question says in English, so that no option changes the mark, nor how the file was saved.
    fn mark(&mut self, question: &Question) -> Result<(), NoPicture> {
        let words = Words::english();
        let pictures =
            Pictures::of(&question.problem, Style { answers: false, pips: false, words })?;
        let shown = pictures.all().map(|picture| picture.figure.in_words());
        let answer = question.answer_in(words).map(|answer| answer.plain());
        for text in
            shown.chain(question.rules_in(words)).chain(answer).chain([question.text.clone()])
        {
            normal(&text).split_whitespace().for_each(|word| self.content.write(word.as_bytes()));
        }
        Ok(())
    }

    /// The page of HTML. `title` stands in if no script has one.
    pub fn finish(self, title: &str) -> String {
        let Printing { style: Style { answers: is_key, words, .. }, paper, .. } = self.printing;
        let content = self.content.finish();
        let mark = Phrase::marked(format!("{:05X}", (content ^ content >> 32) & 0xF_FFFF));
        let title = words.title(self.title.as_deref().unwrap_or(title));
        let (class, heading, head) = if is_key {
            ("key", say!(words, "key-heading", title = title), Block::default())
        } else {
            ("sheet", title.clone(), self.head())
        };
        let name = say!(
            words,
            if is_key { "key-title" } else { "sheet-title" },
            title = title,
            mark = mark
        );
        let (name, heading) = (escape(&name.plain()), layout::html(&heading));
        let version = escape(&say!(words, "version", mark = mark).plain());
        let language = words.attributes();
        let sections = layout::sections(&self.entries, HEADING_HEIGHT + head.height, paper);
        let sections = String::from_iter(sections.iter().map(|section| self.section(section)));
        let (size, head) = (if paper == Paper::A4 { "A4" } else { "letter" }, head.html);
        format!(
            "<!doctype html>\n<html {language}>\n<meta charset=\"utf-8\">\n{GENERATOR}\n\
                 <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
                 <title>{name}</title>\n<style>\n@page {{ size: {size}; margin: 12mm; }}\n{STYLE}</style>\n\
                 <p class=\"version\">{version}</p>\n<h1>{heading}</h1>\n{head}<main class=\"{class}\">\n{sections}</main>\n"
        )
    }

    fn head(&self) -> Block {
        let words = self.printing.style.words;
        let [name, date] = ["name", "date"].map(|id| blank(&say!(words, id)));
        let pupil = Block::new(format!("<p class=\"pupil\">{name}{date}</p>\n"), 0.0);
        if self.printing.is_bare {
            return pupil;
        }
        let notes = self.notes.iter().map(|note| note.phrase(words));
        pupil + Block::paragraph("notes", &words.joined("list-sentences", notes))
    }

    fn section(&self, Section { entries, is_long }: &Section) -> String {
        let (first, last) = (entries.start + 1, entries.end);
        let mut html = format!("<section{}>\n", if *is_long { " class=\"long\"" } else { "" });
        if first < last {
            let id = if last == first + 1 { "for-two-questions" } else { "for-questions" };
            html += &Block::paragraph(
                "notes",
                &say!(self.printing.style.words, id, first = first, last = last),
            )
            .html;
            html += &self.entries[entries.start].shared.html;
        }
        html.extend(
            self.entries[entries.clone()].iter().map(|entry| entry.block(first < last).html),
        );
        html + "</section>\n"
    }
}
