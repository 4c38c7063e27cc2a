//! What `ide` knows of a text, as JSON with the page's offsets.

use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::offsets::Offsets;
use crate::diagnostic::{Diagnostic, Edit, Fix, Note};
use crate::format;
use crate::ide::{CompletionKind, Document, Facts, Highlight, Searches};
use crate::model::Colour;
use crate::source::{Source, Span};

/// A text that is being edited.
#[wasm_bindgen]
pub struct Editor {
    text: Source,
    offsets: Offsets,
    facts: Facts,
    searches: Searches,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Self {
        Self::with(text, Searches::default())
    }

    /// Searches that the change does not touch are not made again.
    pub fn change(&mut self, text: String) {
        *self = Self::with(text, std::mem::take(&mut self.searches));
    }

    pub fn reports(&self) -> String {
        Value::from_iter(self.facts.diagnostics.iter().map(|found| self.report(found))).to_string()
    }

    /// The colours and hints of some lines.
    pub fn marks(&self, from: usize, to: usize) -> String {
        let span = Span::new(self.byte(from), self.byte(to));
        let colours = self.document().highlights(span).into_iter();
        let colours = colours.map(|(span, highlight)| {
            json!([self.offsets.unit(span.start()), self.offsets.unit(span.end()), name(highlight)])
        });
        let hints = self.document().hints(span).into_iter();
        let hints = hints.map(|(offset, text)| json!([self.offsets.unit(offset), text]));
        json!({ "colours": Value::from_iter(colours), "hints": Value::from_iter(hints) })
            .to_string()
    }

    /// The edits on offer at the cursor: fixes first.
    pub fn offers(&self, at: usize) -> String {
        let offers = self.document().actions(Span::at(self.byte(at), 0)).into_iter();
        Value::from_iter(offers.map(|offer| self.offer(&offer.title, &offer.edit))).to_string()
    }

    pub fn hover(&self, at: usize) -> String {
        let hover = self.document().hover(self.byte(at)).map(|hover| {
            let picture = hover.picture.join("\n");
            json!({ "range": self.range(hover.span), "words": hover.words, "picture": picture })
        });
        Value::from(hover).to_string()
    }

    pub fn completions(&self, at: usize) -> String {
        let (span, found) = self.document().completions(self.byte(at));
        let options = found.into_iter().map(|each| {
            json!({
                "label": each.label,
                "detail": each.detail,
                "filter": each.filter,
                "text": each.text,
                "isSnippet": each.kind == CompletionKind::Snippet,
            })
        });
        json!({ "range": self.range(span), "options": Value::from_iter(options) }).to_string()
    }

    /// Null for a text with a syntax error.
    pub fn formatting(&self) -> String {
        let mut edits = Vec::new();
        let parses = format::text(&self.text, |span, text| edits.push(self.edit(span, text)));
        Value::from(parses.then_some(edits)).to_string()
    }
}

impl Editor {
    fn with(text: String, mut searches: Searches) -> Self {
        let offsets = Offsets::of(&text);
        let text = Source::whole("", text);
        Self { facts: Facts::of(&text, &mut searches), text, offsets, searches }
    }

    fn document(&self) -> Document<'_> {
        Document { text: &self.text, facts: &self.facts }
    }

    fn byte(&self, unit: usize) -> usize {
        self.text.slice(self.text.span()).floor_char_boundary(self.offsets.byte(unit))
    }

    fn range(&self, span: Span) -> Value {
        json!({ "from": self.offsets.unit(span.start()), "to": self.offsets.unit(span.end()) })
    }

    fn edit(&self, span: Span, text: &str) -> Value {
        let mut edit = self.range(span);
        edit["insert"] = text.into();
        edit
    }

    fn offer(&self, title: &str, edit: &Edit) -> Value {
        json!({ "title": title, "edit": self.edit(edit.span, &edit.text) })
    }

    fn report(&self, found: &Diagnostic) -> Value {
        let related = |note: &Note| {
            format!("line {}: {}", self.text.position(note.span.start()).line, note.text)
        };
        let notes = std::iter::once(found.primary.text.clone())
            .chain(found.related.iter().map(related))
            .chain(found.help.iter().map(|help| format!("help: {help}")));
        let fix = |fix: &Fix| Some(self.offer(&fix.title, fix.change.edit()?));
        json!({
            "range": self.range(found.primary.span),
            "severity": found.code.severity().name(),
            "code": found.code.id(),
            "message": found.message,
            "notes": Value::from_iter(notes),
            "fixes": Value::from_iter(found.fixes.iter().filter_map(fix)),
        })
    }
}

fn name(highlight: Highlight) -> &'static str {
    match highlight {
        Highlight::Keyword => "keyword",
        Highlight::Comment => "comment",
        Highlight::Name => "name",
        Highlight::Side => "side",
        Highlight::Number => "number",
        Highlight::Word => "word",
        Highlight::Sign => "sign",
        Highlight::Colour(Colour::Red) => "red",
        Highlight::Colour(Colour::White) => "white",
        Highlight::Colour(Colour::Blue) => "blue",
        Highlight::Colour(Colour::Yellow) => "yellow",
    }
}
