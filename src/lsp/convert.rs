//! Between the protocol's types and ours.

use std::collections::HashMap;

use gen_lsp_types as lsp;

use super::client::Client;
use crate::diagnostic::{Diagnostic, Edit, Severity};
use crate::ide::Document;
use crate::source::{Line, ReadError, Source, Span, Units};
use crate::syntax::Role;
use crate::wording::count;

/// The last four are our own; the editors' set-ups give them colours.
pub const TOKEN_TYPES: [&str; 11] = [
    "keyword",
    "comment",
    "variable",
    "property",
    "number",
    "string",
    "operator",
    "cubeRed",
    "cubeWhite",
    "cubeBlue",
    "cubeYellow",
];

/// A document as one client sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub uri: &'a str,
    pub document: Document<'a>,
    pub client: &'a Client,
}

/// A position past the end of a line or of the text means that end.
pub fn offset(text: &Source, position: lsp::Position, units: Units) -> usize {
    text.line(position.line as usize).offset(position.character as usize, units)
}

pub fn span(text: &Source, range: lsp::Range, units: Units) -> Span {
    let start = offset(text, range.start, units);
    let end = offset(text, range.end, units);
    Span::new(start.min(end), start.max(end))
}

impl View<'_> {
    pub fn offset(self, position: lsp::Position) -> usize {
        offset(self.document.text, position, self.client.units)
    }

    pub fn span(self, range: lsp::Range) -> Span {
        span(self.document.text, range, self.client.units)
    }

    pub fn position(self, offset: usize) -> lsp::Position {
        let line = self.document.text.line_at(offset);
        lsp::Position::new(line.index as u32, line.column(offset, self.client.units) as u32)
    }

    pub fn range(self, span: Span) -> lsp::Range {
        lsp::Range::new(self.position(span.start()), self.position(span.end()))
    }

    pub fn location(self, span: Span) -> lsp::Location {
        lsp::Location::new(self.uri.into(), self.range(span))
    }

    pub fn text_edit(self, edit: Edit) -> lsp::TextEdit {
        lsp::TextEdit::new(self.range(edit.span), edit.text)
    }

    pub fn workspace_edit(self, edits: impl IntoIterator<Item = Edit>) -> lsp::WorkspaceEdit {
        let edits = edits.into_iter().map(|edit| self.text_edit(edit)).collect();
        lsp::WorkspaceEdit {
            changes: Some(HashMap::from([(self.uri.into(), edits)])),
            ..Default::default()
        }
    }

    pub fn diagnostics(self) -> Vec<lsp::Diagnostic> {
        let facts = self.document.facts;
        let mut all: Vec<_> =
            facts.diagnostics.iter().map(|diagnostic| self.diagnostic(diagnostic)).collect();
        let omitted = facts.omitted();
        if omitted > 0
            && let Some(last) = all.last()
        {
            let message = format!("{} after this one not shown", count(omitted, "more fault"));
            all.push(uncoded(last.range, lsp::DiagnosticSeverity::Information, message));
        }
        if let Some(index) = facts.long_line {
            let range = self.range(Span::at(self.document.text.line(index).start, 0));
            let message = ReadError::LineTooLong(index).to_string();
            all.push(uncoded(range, lsp::DiagnosticSeverity::Error, message));
        }
        all
    }

    pub fn diagnostic(self, diagnostic: &Diagnostic) -> lsp::Diagnostic {
        let related = diagnostic.related.iter().map(|note| {
            lsp::DiagnosticRelatedInformation::new(self.location(note.span), note.text.clone())
        });
        let help =
            diagnostic.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
        let message = format!("{}\n{}{help}", diagnostic.message, diagnostic.primary.text);
        let severity = match diagnostic.code.severity() {
            Severity::Error => lsp::DiagnosticSeverity::Error,
            Severity::Warning => lsp::DiagnosticSeverity::Warning,
        };
        lsp::Diagnostic {
            code: Some(diagnostic.code.id().to_owned().into()),
            related_information: Some(related.collect()),
            ..uncoded(self.range(diagnostic.primary.span), severity, message)
        }
    }

    pub fn semantic_tokens(self, span: Span) -> lsp::SemanticTokens {
        let width = |line: &Line<'_>, span: Span| self.client.units.count(line.slice(span)) as u32;
        // Columns are counted on from the token before, since one line can have very many.
        let mut line = self.document.text.line(0);
        let mut last_line = 0;
        let mut last_start = 0;
        let token = |(span, highlight): (Span, Role)| {
            if !line.span().touches(span.start()) {
                line = self.document.text.line_at(span.start());
            }
            let delta_line = (line.index - std::mem::replace(&mut last_line, line.index)) as u32;
            let from = std::mem::replace(&mut last_start, span.start()).max(line.start);
            lsp::SemanticToken {
                delta_line,
                delta_start: width(&line, Span::new(from, span.start())),
                length: width(&line, span),
                token_type: token_type(highlight),
                token_modifiers_bitset: 0,
            }
        };
        let data = self.document.highlights(span).into_iter().map(token).collect();
        lsp::SemanticTokens { result_id: None, data }
    }
}

fn uncoded(range: lsp::Range, severity: lsp::DiagnosticSeverity, text: String) -> lsp::Diagnostic {
    let (severity, source) = (Some(severity), Some("cubec".into()));
    lsp::Diagnostic { range, severity, source, message: text.into(), ..Default::default() }
}

/// An index into [`TOKEN_TYPES`].
fn token_type(highlight: Role) -> u32 {
    match highlight {
        Role::Keyword => 0,
        Role::Comment => 1,
        Role::Name => 2,
        Role::Side => 3,
        Role::Number => 4,
        Role::Word | Role::Text => 5,
        Role::Sign => 6,
        Role::Colour(colour) => 7 + colour as u32,
    }
}
