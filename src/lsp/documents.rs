//! The open documents. An edit only changes the text; it is analysed when something needs it.

use std::collections::{BTreeMap, BTreeSet};

use gen_lsp_types as lsp;
use gen_lsp_types::TextDocumentContentChangeEvent as Change;
use lsp_server::Notification;

use super::background::{Background, Job};
use super::client::Client;
use super::convert::{self, View};
use super::edition::{Edition, Searches};
use crate::diagnostic::Diagnostic;
use crate::ide::Document;
use crate::source::{Source, Span, Units};

const MARK: &str = "\u{FEFF}";
/// An ideographic space is as long as the mark in every unit, and means nothing.
const MARK_STAND_IN: &str = "\u{3000}";

pub struct Documents {
    open: BTreeMap<String, OpenDocument>,
    /// Those whose diagnostics are still to be cleared.
    closed: BTreeSet<String>,
    background: Background,
}

struct OpenDocument {
    text: Text,
    version: i32,
    edition: Option<Edition>,
    searches: Searches,
}

/// A client may leave the byte-order mark in and count it in positions, so a leading one is swapped for a space.
struct Text {
    source: Source,
    is_marked: bool,
}

impl Text {
    fn new(text: String) -> Self {
        let mut text = Self { source: Source::whole("", text), is_marked: false };
        text.hide_mark();
        text
    }

    fn edit(&mut self, range: lsp::Range, new: &str, units: Units) {
        if self.is_marked {
            self.source.replace(Span::at(0, MARK.len()), MARK);
        }
        self.source.replace(convert::span(&self.source, range, units), new);
        self.hide_mark();
    }

    fn hide_mark(&mut self) {
        self.is_marked = self.source.line(0).text.starts_with(MARK);
        if self.is_marked {
            self.source.replace(Span::at(0, MARK.len()), MARK_STAND_IN);
        }
    }
}

impl Documents {
    pub fn new(background: Background) -> Self {
        Self { open: BTreeMap::new(), closed: BTreeSet::new(), background }
    }

    /// Gives the document that has changed. A notification cannot be refused, so one that is unknown or malformed is dropped.
    pub fn notify(&mut self, notification: Notification, units: Units) -> Option<String> {
        Some(match notification.method.as_str() {
            "textDocument/didOpen" => {
                let lsp::DidOpenTextDocumentParams { text_document } =
                    serde_json::from_value(notification.params).ok()?;
                let open = OpenDocument {
                    text: Text::new(text_document.text),
                    version: text_document.version,
                    edition: None,
                    searches: Searches::default(),
                };
                self.open.insert(text_document.uri.0.clone(), open);
                text_document.uri.0
            }
            "textDocument/didChange" => {
                let params: lsp::DidChangeTextDocumentParams =
                    serde_json::from_value(notification.params).ok()?;
                let uri = params.text_document.text_document_identifier.uri.0;
                let open = self.open.get_mut(&uri)?;
                for change in params.content_changes {
                    match change {
                        Change::TextDocumentContentChangePartial(part) => {
                            open.text.edit(part.range, &part.text, units)
                        }
                        Change::TextDocumentContentChangeWholeDocument(new) => {
                            open.text = Text::new(new.text)
                        }
                    }
                }
                (open.version, open.edition) = (params.text_document.version, None);
                uri
            }
            "textDocument/didClose" => {
                let lsp::DidCloseTextDocumentParams { text_document } =
                    serde_json::from_value(notification.params).ok()?;
                self.open.remove(&text_document.uri.0)?;
                self.closed.insert(text_document.uri.0.clone());
                text_document.uri.0
            }
            _ => return None,
        })
    }

    /// That stops all work on them.
    pub fn drop_all(&mut self) {
        self.open.clear();
    }

    pub fn has_edits(&self) -> bool {
        !self.closed.is_empty() || self.open.values().any(|open| open.edition.is_none())
    }

    pub fn analyse(&mut self) {
        for (uri, OpenDocument { text, edition, searches, .. }) in &mut self.open {
            edition
                .get_or_insert_with(|| Edition::new(uri, &text.source, searches, &self.background));
        }
    }

    pub fn take_description(
        &mut self,
        job: &Job,
        diagnostics: Vec<Diagnostic>,
        needs_search: bool,
    ) {
        if let Some(OpenDocument { edition: Some(edition), .. }) = self.open.get_mut(&job.uri) {
            edition.take_description(job, diagnostics, needs_search, &self.background);
        }
    }

    /// Takes in what searches have found. Gives whether a hint was waiting for one.
    pub fn catch_up(&mut self, uri: &str, is_over: bool) -> bool {
        let Some(OpenDocument { edition: Some(edition), text, .. }) = self.open.get_mut(uri) else {
            return false;
        };
        let was_behind = edition.facts.needs.is_behind;
        edition.catch_up(&text.source, is_over, &self.background);
        was_behind
    }

    /// There is none between an edit and [`Self::analyse`].
    pub fn view<'a>(&'a self, uri: &str, client: &'a Client) -> Option<View<'a>> {
        let (uri, open) = self.open.get_key_value(uri)?;
        let document = Document { text: &open.text.source, facts: &open.edition.as_ref()?.facts };
        Some(View { uri, document, client })
    }

    pub fn awaits_description(&self, uri: &str) -> bool {
        self.open.get(uri).and_then(|open| open.edition.as_ref()).is_some_and(|it| !it.is_described)
    }

    pub fn take_unpublished(&mut self, client: &Client) -> Vec<lsp::PublishDiagnosticsParams> {
        let params = |uri: &str, version, diagnostics| lsp::PublishDiagnosticsParams {
            uri: uri.into(),
            version,
            diagnostics,
        };
        let closed = std::mem::take(&mut self.closed);
        let mut all = Vec::from_iter(closed.iter().map(|uri| params(uri, None, Vec::new())));
        for (uri, OpenDocument { text, version, edition, .. }) in &mut self.open {
            if let Some(edition) = edition.as_mut().filter(|it| it.is_described && !it.is_published)
            {
                edition.is_published = true;
                let document = Document { text: &text.source, facts: &edition.facts };
                all.push(params(uri, Some(*version), View { uri, document, client }.diagnostics()));
            }
        }
        all
    }
}
