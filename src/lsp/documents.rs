//! The open documents. An edit only changes the text; it is analysed when something needs it.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use gen_lsp_types as lsp;
use gen_lsp_types::TextDocumentContentChangeEvent as Change;
use lsp_server::Notification;

use super::client::Client;
use super::convert::{self, View};
use crate::ide::{Document, Facts};
use crate::solve::Cache;
use crate::source::{Source, Span, Units};

const MARK: &str = "\u{FEFF}";
/// An ideographic space is as long as the mark in every unit, and means nothing.
const MARK_STAND_IN: &str = "\u{3000}";

#[derive(Default)]
pub struct Documents {
    open: BTreeMap<String, OpenDocument>,
    /// Opened, edited or closed since their diagnostics were last sent.
    unpublished: BTreeSet<String>,
}

struct OpenDocument {
    text: Text,
    version: i32,
    facts: OnceCell<Facts>,
    searches: Cache,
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
    /// A notification cannot be refused, so one that is unknown or malformed is dropped.
    pub fn notify(&mut self, notification: Notification, units: Units) -> Option<()> {
        let uri = match notification.method.as_str() {
            "textDocument/didOpen" => {
                let lsp::DidOpenTextDocumentParams { text_document } =
                    serde_json::from_value(notification.params).ok()?;
                let open = OpenDocument {
                    text: Text::new(text_document.text),
                    version: text_document.version,
                    facts: OnceCell::new(),
                    searches: Cache::default(),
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
                (open.version, open.facts) = (params.text_document.version, OnceCell::new());
                uri
            }
            "textDocument/didClose" => {
                let lsp::DidCloseTextDocumentParams { text_document } =
                    serde_json::from_value(notification.params).ok()?;
                self.open.remove(&text_document.uri.0)?;
                text_document.uri.0
            }
            _ => return None,
        };
        self.unpublished.insert(uri);
        Some(())
    }

    pub fn view<'a>(&'a self, uri: &str, client: &'a Client) -> Option<View<'a>> {
        let (uri, open) = self.open.get_key_value(uri)?;
        let text = &open.text.source;
        let facts = open.facts.get_or_init(|| Facts::of(text, &open.searches));
        Some(View { uri, document: Document { text, facts }, client })
    }

    pub fn any_unpublished(&self) -> bool {
        !self.unpublished.is_empty()
    }

    /// A closed document has no diagnostics, which clears them.
    pub fn take_unpublished(&mut self, client: &Client) -> Vec<lsp::PublishDiagnosticsParams> {
        let uris = std::mem::take(&mut self.unpublished);
        let params = |uri: String| lsp::PublishDiagnosticsParams {
            version: self.open.get(&uri).map(|open| open.version),
            diagnostics: self.view(&uri, client).map(View::diagnostics).unwrap_or_default(),
            uri: uri.into(),
        };
        uris.into_iter().map(params).collect()
    }
}
