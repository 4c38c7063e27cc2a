//! What `ide` knows of a text, as JSON with the page's offsets.

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::offsets::Offsets;
use super::protocol::{
    Extent, FaultReport, Hover, Offer, Renamed, Suggestion, Suggestions, TextEdit, TextMarks,
    Unfinished,
};
use super::searches::{CACHE, Watcher};
use crate::diagnostic::Edit;
use crate::format;
use crate::ide::{CompletionKind, Document, Facts, Pass};
use crate::model::Colour;
use crate::source::{Source, Span};
use crate::syntax::Role;

/// A text that is being edited.
#[wasm_bindgen]
pub struct Editor {
    text: Source,
    offsets: Offsets,
    facts: Facts,
}

#[wasm_bindgen]
impl Editor {
    /// Its searches are brief, unless there is a watcher. It has reports and fixes only if it `describes` its faults.
    #[wasm_bindgen(constructor)]
    pub fn new(text: String, describes: bool, watcher: Option<Watcher>) -> Self {
        CACHE.start_edition();
        let mut pass = Pass::brief(&CACHE, describes);
        if let Some(watcher) = watcher {
            pass.solver = watcher.solver();
        }
        let offsets = Offsets::of(&text);
        let text = Source::whole("", text);
        Self { facts: Facts::of(&text, pass), text, offsets }
    }

    pub fn unfinished(&self) -> String {
        json!(Unfinished::new(&self.facts)).to_string()
    }

    pub fn reports(&self) -> String {
        let report = |found| FaultReport::new(&self.offsets, &self.text, found);
        // Only a warning, since the script is valid as it stands.
        let mazes = self.facts.mazes.iter().map(|maze| report(maze).into_warning());
        json!(Vec::from_iter(self.facts.diagnostics.iter().map(report).chain(mazes))).to_string()
    }

    /// The colours and hints of some lines.
    pub fn marks(&self, from: usize, to: usize) -> String {
        let span = Span::new(self.byte(from), self.byte(to));
        let colours = self.document().highlights(span).into_iter();
        let colours = colours.map(|(span, highlight)| (span, name(highlight)));
        json!(TextMarks::new(&self.offsets, colours, self.document().hints(span))).to_string()
    }

    /// The hints of the whole text, with no colours.
    pub fn hints(&self) -> String {
        let hints = self.document().hints(self.text.span());
        json!(TextMarks::new(&self.offsets, std::iter::empty(), hints)).to_string()
    }

    /// The edits on offer at the cursor: fixes first.
    pub fn offers(&self, at: usize) -> String {
        let offers = self.document().actions(Span::at(self.byte(at), 0)).into_iter();
        let offers = offers.map(|offer| Offer::new(&self.offsets, &offer.title, &offer.edit));
        json!(Vec::from_iter(offers)).to_string()
    }

    pub fn hover(&self, at: usize) -> String {
        let hover = self.document().hover(self.byte(at));
        json!(hover.map(|it| Hover::new(&self.offsets, it.span, &it.words, &it.picture)))
            .to_string()
    }

    pub fn completions(&self, at: usize) -> String {
        let (span, found) = self.document().completions(self.byte(at));
        let options = found.into_iter().map(|each| Suggestion {
            label: each.label,
            detail: each.detail,
            filter: each.filter,
            text: each.text,
            is_snippet: each.kind == CompletionKind::Snippet,
        });
        json!(Suggestions::new(&self.offsets, span, options)).to_string()
    }

    /// Where the name or the face at the cursor is defined.
    pub fn definition(&self, at: usize) -> String {
        let found = self.document().definition(self.byte(at));
        json!(found.first().map(|&span| Extent::new(&self.offsets, span))).to_string()
    }

    /// The name at the cursor, if it can be renamed.
    pub fn name(&self, at: usize) -> Option<String> {
        Some(self.text.slice(self.document().name_at(self.byte(at))?).to_owned())
    }

    pub fn rename(&self, at: usize, new_name: &str) -> String {
        let edit = |edit: &Edit| TextEdit::new(&self.offsets, edit.span, &edit.text);
        let renamed = match self.document().rename(self.byte(at), new_name) {
            Ok(edits) => Renamed::Edits { edits: edits.iter().map(edit).collect() },
            Err(refusal) => Renamed::Nothing { refusal },
        };
        json!(renamed).to_string()
    }

    /// Null for a text with a syntax error.
    pub fn formatting(&self) -> String {
        let mut edits = Vec::new();
        let collect = |span, text: &str| edits.push(TextEdit::new(&self.offsets, span, text));
        let parses = format::text(&self.text, collect);
        json!(parses.then_some(edits)).to_string()
    }
}

impl Editor {
    fn document(&self) -> Document<'_> {
        Document { text: &self.text, facts: &self.facts }
    }

    fn byte(&self, unit: usize) -> usize {
        self.text.slice(self.text.span()).floor_char_boundary(self.offsets.byte(unit))
    }
}

fn name(highlight: Role) -> &'static str {
    match highlight {
        Role::Keyword => "keyword",
        Role::Comment => "comment",
        Role::Name => "name",
        Role::Side => "side",
        Role::Number => "number",
        Role::Word | Role::Text => "word",
        Role::Sign => "sign",
        Role::Colour(Colour::Red) => "red",
        Role::Colour(Colour::White) => "white",
        Role::Colour(Colour::Blue) => "blue",
        Role::Colour(Colour::Yellow) => "yellow",
    }
}
