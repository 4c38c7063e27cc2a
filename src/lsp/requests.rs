//! Each request: its parameters in, a call to `ide`, its result out.

use gen_lsp_types as lsp;
use lsp_server::{ErrorCode, Request};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::client::Client;
use super::convert::{TOKEN_TYPES, View};
use super::documents::Documents;
use crate::diagnostic::Edit;
use crate::format;
use crate::ide::CompletionKind;
use crate::source::{Span, Units};

pub struct RequestError(pub ErrorCode, pub String);

pub fn capabilities(client: &Client) -> Value {
    json!({
        "positionEncoding": if client.units == Units::Utf8 { "utf-8" } else { "utf-16" },
        "textDocumentSync": { "openClose": true, "change": lsp::TextDocumentSyncKind::Incremental },
        "inlayHintProvider": true,
        "hoverProvider": true,
        "completionProvider": { "triggerCharacters": ["="] },
        "codeActionProvider": if client.takes_action_literals { json!({ "codeActionKinds": ["quickfix", "refactor.rewrite"] }) } else { json!(false) },
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": if client.prepares_rename { json!({ "prepareProvider": true }) } else { json!(true) },
        "documentSymbolProvider": true,
        "foldingRangeProvider": true,
        "documentFormattingProvider": true,
        "semanticTokensProvider": { "legend": { "tokenTypes": TOKEN_TYPES, "tokenModifiers": [] }, "full": true, "range": true },
    })
}

pub fn answer(
    request: Request,
    documents: &Documents,
    client: &Client,
) -> Result<Value, RequestError> {
    let call = Call { params: request.params, documents, client };
    match request.method.strip_prefix("textDocument/").unwrap_or_default() {
        "inlayHint" => call.answer(hints),
        "hover" => call.answer(hover),
        "completion" => call.answer(completions),
        "codeAction" => call.answer(actions),
        "definition" => call.answer(|view, at: At| {
            locations(view, view.document.definition(view.offset(at.position)))
        }),
        "references" => call.answer(references),
        "prepareRename" => call.answer(|view, at: At| {
            view.document.name_at(view.offset(at.position)).map(|span| view.range(span))
        }),
        "rename" => call.try_answer(rename),
        "documentSymbol" => call.answer(symbols),
        "foldingRange" => call.answer(folds),
        "formatting" => call.answer(formatting),
        "semanticTokens/full" => {
            call.answer(|view, _: Whole| view.semantic_tokens(view.document.text.span()))
        }
        "semanticTokens/range" => call.answer(|view, params: lsp::SemanticTokensRangeParams| {
            view.semantic_tokens(view.span(params.range))
        }),
        _ => {
            let message = format!("there is no method {}", request.method);
            Err(RequestError(ErrorCode::MethodNotFound, message))
        }
    }
}

type At = lsp::TextDocumentPositionParams;
/// Parameters that name a document and nothing more.
type Whole = lsp::DocumentSymbolParams;

struct Call<'a> {
    params: Value,
    documents: &'a Documents,
    client: &'a Client,
}

impl<'a> Call<'a> {
    fn answer<P: DeserializeOwned, R: Serialize>(
        self,
        handle: impl FnOnce(View<'a>, P) -> R,
    ) -> Result<Value, RequestError> {
        self.try_answer(|view, params| Ok(handle(view, params)))
    }

    /// A document that is not open gets null.
    fn try_answer<P: DeserializeOwned, R: Serialize>(
        self,
        handle: impl FnOnce(View<'a>, P) -> Result<R, RequestError>,
    ) -> Result<Value, RequestError> {
        let uri = self.params["textDocument"]["uri"].as_str();
        let view = uri.and_then(|uri| self.documents.view(uri, self.client));
        let params = serde_json::from_value(self.params)
            .map_err(|error| RequestError(ErrorCode::InvalidParams, error.to_string()))?;
        let result = view.map(|view| handle(view, params)).transpose()?;
        serde_json::to_value(result)
            .map_err(|error| RequestError(ErrorCode::InternalError, error.to_string()))
    }
}

fn hints(view: View<'_>, params: lsp::InlayHintParams) -> Vec<lsp::InlayHint> {
    let hint = |(offset, text): (usize, String)| {
        let padding_left = Some(true);
        let position = view.position(offset);
        lsp::InlayHint::new(position, text.into(), None, None, None, padding_left, None, None)
    };
    view.document.hints(view.span(params.range)).into_iter().map(hint).collect()
}

fn hover(view: View<'_>, at: At) -> Option<lsp::Hover> {
    let hover = view.document.hover(view.offset(at.position))?;
    let mut picture = hover.picture.join("\n");
    let is_markdown = view.client.takes_markdown;
    if is_markdown && !picture.is_empty() {
        // A board's cells may be backticks, so the fence must be longer than any run of them.
        let longest_run = picture.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(3.max(longest_run + 1));
        picture = format!("{fence}text\n{picture}\n{fence}");
    }
    let kind = if is_markdown { lsp::MarkupKind::Markdown } else { lsp::MarkupKind::PlainText };
    let value = format!("{}\n\n{picture}", hover.words).trim_end().to_owned();
    Some(lsp::Hover::new(lsp::MarkupContent::new(kind, value).into(), Some(view.range(hover.span))))
}

fn completions(view: View<'_>, at: At) -> lsp::CompletionList {
    let (span, found) = view.document.completions(view.offset(at.position));
    let usable = found
        .into_iter()
        .filter(|each| each.kind != CompletionKind::Snippet || view.client.takes_snippets);
    let items = usable.enumerate().map(|(index, each)| lsp::CompletionItem {
        kind: Some(match each.kind {
            CompletionKind::Keyword => lsp::CompletionItemKind::Keyword,
            CompletionKind::Name => lsp::CompletionItemKind::Variable,
            CompletionKind::Side => lsp::CompletionItemKind::Property,
            CompletionKind::Label => lsp::CompletionItemKind::Value,
            CompletionKind::Snippet => lsp::CompletionItemKind::Snippet,
        }),
        insert_text_format: (each.kind == CompletionKind::Snippet)
            .then_some(lsp::InsertTextFormat::Snippet),
        label: each.label,
        detail: Some(each.detail).filter(|detail| !detail.is_empty()),
        filter_text: Some(each.filter),
        sort_text: Some(format!("{index:06}")),
        text_edit: Some(view.text_edit(Edit::new(span, each.text)).into()),
        ..Default::default()
    });
    // Typing a side's letter changes the list from sides to labels.
    lsp::CompletionList { is_incomplete: true, items: items.collect(), ..Default::default() }
}

fn actions(view: View<'_>, params: lsp::CodeActionParams) -> Vec<lsp::CodeAction> {
    // Any other client takes only commands, and this server has none.
    if !view.client.takes_action_literals {
        return Vec::new();
    }
    let is_wanted = |kind: &lsp::CodeActionKind| {
        let within = |wanted: &lsp::CodeActionKind| {
            wanted.as_str().is_empty() || format!("{kind}.").starts_with(&format!("{wanted}."))
        };
        params.context.only.as_ref().is_none_or(|only| only.iter().any(within))
    };
    let all =
        view.document.actions(view.span(params.range)).into_iter().map(|action| lsp::CodeAction {
            title: action.title,
            kind: Some(if action.fixes.is_some() {
                lsp::CodeActionKind::QuickFix
            } else {
                lsp::CodeActionKind::RefactorRewrite
            }),
            diagnostics: action.fixes.map(|diagnostic| vec![view.diagnostic(diagnostic)]),
            is_preferred: Some(action.is_certain),
            edit: Some(view.workspace_edit([action.edit])),
            ..Default::default()
        });
    all.filter(|action| action.kind.as_ref().is_some_and(is_wanted)).collect()
}

fn locations(view: View<'_>, spans: Vec<Span>) -> Vec<lsp::Location> {
    spans.into_iter().map(|span| view.location(span)).collect()
}

fn references(view: View<'_>, params: lsp::ReferenceParams) -> Vec<lsp::Location> {
    let offset = view.offset(params.text_document_position_params.position);
    locations(view, view.document.references(offset, params.context.include_declaration))
}

fn rename(view: View<'_>, params: lsp::RenameParams) -> Result<lsp::WorkspaceEdit, RequestError> {
    let offset = view.offset(params.text_document_position_params.position);
    match view.document.rename(offset, &params.new_name) {
        Ok(edits) => Ok(view.workspace_edit(edits)),
        Err(reason) => Err(RequestError(ErrorCode::RequestFailed, reason)),
    }
}

fn symbols(view: View<'_>, _: Whole) -> Vec<Value> {
    let symbols = view.document.symbols().into_iter().map(|symbol| {
        let kind = if symbol.is_dance { lsp::SymbolKind::Function } else { lsp::SymbolKind::Variable };
        if view.client.takes_symbol_tree {
            let range = view.range(symbol.span);
            let focus = view.range(symbol.focus);
            json!({ "name": symbol.name, "detail": symbol.detail, "kind": kind, "range": range, "selectionRange": focus })
        } else {
            json!({ "name": symbol.name, "kind": kind, "location": view.location(symbol.span) })
        }
    });
    symbols.collect()
}

fn folds(view: View<'_>, _: Whole) -> Vec<lsp::FoldingRange> {
    let mut folds = Vec::new();
    for symbol in view.document.symbols() {
        let range = view.range(symbol.span);
        let (start_line, end_line) = (range.start.line, range.end.line);
        if start_line < end_line {
            folds.push(lsp::FoldingRange { start_line, end_line, ..Default::default() });
        }
    }
    folds
}

/// Null for a text with a syntax error.
fn formatting(view: View<'_>, _: Whole) -> Option<Vec<lsp::TextEdit>> {
    let mut edits = Vec::new();
    format::text(view.document.text, |span, text| edits.push(view.text_edit(Edit::new(span, text))))
        .then_some(edits)
}
