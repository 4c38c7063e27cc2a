//! What the workers get, as JSON. Offsets count UTF-16 units.

use serde::Serialize;

use super::offsets::Offsets;
use crate::diagnostic::{Diagnostic, Edit, Severity, Tally};
use crate::ide::Facts;
use crate::report::{self, records};
use crate::source::{Source, Span};

records! {
    Extent(offsets: &Offsets, span: Span) {
        from: usize = offsets.unit(span.start()),
        to: usize = offsets.unit(span.end()),
    }
    TextEdit(offsets: &Offsets, span: Span, text: &str) {
        #[serde(flatten)] range: Extent = Extent::new(offsets, span),
        insert: String = text.to_owned(),
    }
    Offer(offsets: &Offsets, title: &str, edit: &Edit) {
        title: String = title.to_owned(),
        edit: TextEdit = TextEdit::new(offsets, edit.span, &edit.text),
    }
    FaultReport(offsets: &Offsets, source: &Source, found: &Diagnostic) {
        range: Extent = Extent::new(offsets, found.primary.span),
        severity: Severity = found.code.severity(),
        code: &'static str = found.code.id(),
        message: String = found.message.clone(),
        notes: Vec<String> = notes(source, found),
        fixes: Vec<Offer> =
            found.fixes.iter().filter_map(|fix| Some(Offer::new(offsets, &fix.title, fix.change.edit()?))).collect(),
    }
    TextMarks(offsets: &Offsets, colours: impl Iterator<Item = (Span, &'static str)>, hints: Vec<(usize, String)>) {
        colours: Vec<(usize, usize, &'static str)> =
            colours.map(|(span, kind)| (offsets.unit(span.start()), offsets.unit(span.end()), kind)).collect(),
        hints: Vec<(usize, String)> = hints.into_iter().map(|(at, text)| (offsets.unit(at), text)).collect(),
    }
    /// What a brief pass leaves to do. A report on a search may need more searches.
    #[serde(rename_all = "camelCase")]
    Unfinished(facts: &Facts) {
        has_faults: bool = facts.faults > 0,
        needs_search: bool = facts.needs.is_behind || (facts.faults > 0 && !facts.needs.problems.is_empty()),
        problems: Vec<f64> = facts.needs.problems.iter().map(|problem| problem.as_number()).collect(),
    }
    Hover(offsets: &Offsets, span: Span, words: &str, rows: &[String]) {
        range: Extent = Extent::new(offsets, span),
        words: String = words.to_owned(),
        picture: String = rows.join("\n"),
    }
    Suggestions(offsets: &Offsets, span: Span, options: impl Iterator<Item = Suggestion>) {
        range: Extent = Extent::new(offsets, span),
        options: Vec<Suggestion> = options.collect(),
    }
    Decoded(text: String, form: String, changes: Vec<String>) {
        text: String = text,
        form: String = form,
        changes: Vec<String> = changes,
    }
    /// `has_run` is false if checking found an error.
    #[serde(rename_all = "camelCase")]
    Outcome(has_run: bool, tally: Tally, reports: Vec<DrawnReport>, last_word: &str) {
        has_run: bool = has_run,
        errors: usize = tally.errors,
        warnings: usize = tally.warnings,
        reports: Vec<DrawnReport> = reports,
        last_word: String = last_word.trim_end().to_owned(),
    }
    /// As the command line draws it.
    DrawnReport(source: &Source, found: &Diagnostic) {
        line: usize = source.position(found.primary.span.start()).line,
        severity: Severity = found.code.severity(),
        text: String = anstream::adapter::strip_str(&report::human(source, found)).to_string(),
    }
}

impl FaultReport {
    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    pub label: String,
    pub detail: String,
    pub filter: String,
    pub text: String,
    pub is_snippet: bool,
}

/// A picture's SVG or a trace's JSON, or why there is none.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Shown {
    Picture { svg: String, line: usize },
    Trace { trace: String },
    Nothing { refusal: String },
}

/// What gives a name's every use a new name, or why nothing does.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Renamed {
    Edits { edits: Vec<TextEdit> },
    Nothing { refusal: String },
}

/// A sheet's HTML or a new script, or why there is none.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Written {
    Text { text: String },
    Nothing { refusal: String },
}

impl From<Result<String, String>> for Written {
    fn from(result: Result<String, String>) -> Self {
        result.map_or_else(|refusal| Self::Nothing { refusal }, |text| Self::Text { text })
    }
}

fn notes(source: &Source, found: &Diagnostic) -> Vec<String> {
    let mut notes = vec![found.primary.text.clone()];
    for note in &found.related {
        notes.push(format!("line {}: {}", source.position(note.span.start()).line, note.text));
    }
    notes.extend(found.help.iter().map(|help| format!("help: {help}")));
    notes
}

#[test]
fn the_page_has_these_types() {
    type Results = (
        FaultReport,
        TextMarks,
        Unfinished,
        Hover,
        Suggestions,
        Decoded,
        Outcome,
        Renamed,
        Shown,
        Written,
    );
    crate::testing::generated::types::<Results>("playground.d.ts");
}
