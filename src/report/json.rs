//! The JSON forms of diagnostics and answers. `docs/json.md` promises these fields.

use serde::Serialize;

use crate::diagnostic::{Change, Diagnostic, Fix, Tally};
use crate::eval::Answer;
use crate::geometry::Side;
use crate::source::{Source, Span};

pub fn diagnostic<'a>(source: &'a Source, diagnostic: &'a Diagnostic) -> impl Serialize + 'a {
    let related = diagnostic
        .related
        .iter()
        .map(|note| Related { message: &note.text, range: range(source, note.span) });
    Record {
        file: &source.name,
        code: diagnostic.code.id(),
        severity: diagnostic.code.severity().name(),
        message: &diagnostic.message,
        label: &diagnostic.primary.text,
        range: range(source, diagnostic.primary.span),
        related: related.collect(),
        help: diagnostic.help.as_deref(),
        fixes: diagnostic.fix.iter().map(|each| fix(source, each)).collect(),
    }
}

pub fn summary(tally: Tally, omitted: usize) -> impl Serialize {
    Summary { errors: tally.errors, warnings: tally.warnings, omitted }
}

/// `line` is counted from 0.
pub fn answer<'a>(source: &'a Source, line: usize, answer: Answer<'a>) -> impl Serialize + 'a {
    let face =
        |side: Side, label: String, asked| FaceRecord { side: side.to_string(), label, asked };
    let detail = match answer {
        Answer::Die(die) => Detail::Die {
            faces: die
                .written_order
                .map(|side| face(side, die.digits[side as usize].to_string(), false))
                .into(),
        },
        Answer::Faces(items, die, position) => {
            let faces = items
                .iter()
                .map(|item| face(item.side, die.label(position, item.side).to_string(), item.asked))
                .collect();
            if items.asked().next().is_some() {
                Detail::Query { faces }
            } else {
                Detail::Claim { faces }
            }
        }
        Answer::Verdict(dice, verdict) => Detail::Compare {
            dice: dice.each_ref().map(|die| die.name().unwrap_or_default()),
            verdict: verdict.to_string(),
        },
        Answer::Dance(name, outcome) => Detail::Dance {
            name,
            rolls: outcome.rolls().map(|rolls| rolls.iter().map(ToString::to_string).collect()),
        },
    };
    AnswerRecord {
        file: &source.name,
        line: line + 1,
        source: source.line(line).text,
        text: answer.to_string(),
        detail,
    }
}

fn fix<'a>(source: &Source, fix: &'a Fix) -> FixRecord<'a> {
    let (edits, save_as) = match &fix.change {
        Change::Edit(edit) => {
            (vec![EditRecord { range: range(source, edit.span), text: &edit.text }], None)
        }
        Change::SaveAs(encoding) => (Vec::new(), Some(encoding.name())),
    };
    FixRecord { message: &fix.title, certain: fix.certain, edits, save_as }
}

fn range(source: &Source, span: Span) -> Range {
    let [start, end] = [span.start(), span.end()].map(|byte| {
        let position = source.position(byte);
        Point { byte, line: position.line, column: position.column }
    });
    Range { start, end }
}

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    code: &'a str,
    severity: &'a str,
    message: &'a str,
    label: &'a str,
    range: Range,
    related: Vec<Related<'a>>,
    help: Option<&'a str>,
    fixes: Vec<FixRecord<'a>>,
}

#[derive(Serialize)]
struct Related<'a> {
    message: &'a str,
    range: Range,
}

#[derive(Serialize)]
struct FixRecord<'a> {
    message: &'a str,
    certain: bool,
    edits: Vec<EditRecord<'a>>,
    save_as: Option<&'a str>,
}

#[derive(Serialize)]
struct EditRecord<'a> {
    range: Range,
    text: &'a str,
}

#[derive(Serialize)]
struct Range {
    start: Point,
    end: Point,
}

#[derive(Serialize)]
struct Point {
    byte: usize,
    line: usize,
    column: usize,
}

#[derive(Serialize)]
struct Summary {
    errors: usize,
    warnings: usize,
    omitted: usize,
}

#[derive(Serialize)]
struct AnswerRecord<'a> {
    file: &'a str,
    line: usize,
    source: &'a str,
    text: String,
    #[serde(flatten)]
    detail: Detail<'a>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Detail<'a> {
    Die { faces: Vec<FaceRecord> },
    Query { faces: Vec<FaceRecord> },
    Claim { faces: Vec<FaceRecord> },
    Compare { dice: [&'a str; 2], verdict: String },
    Dance { name: Option<&'a str>, rolls: Option<Vec<String>> },
}

#[derive(Serialize)]
struct FaceRecord {
    side: String,
    /// A string even for a number, since many JSON readers round integers past 2^53.
    label: String,
    asked: bool,
}

/// Appends JSON that is safe in a terminal and inside an HTML `<script>`.
pub fn write(out: &mut Vec<u8>, value: &impl Serialize) {
    // These records have only string keys, and writing to memory cannot fail.
    let _ = value.serialize(&mut serde_json::Serializer::with_formatter(out, Escaping));
}

/// Also escapes `<` and hidden characters, which JSON allows as they are.
struct Escaping;

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + std::io::Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> std::io::Result<()> {
        let mut copied = 0;
        for (at, found) in
            text.match_indices(|c| c == '<' || (c > '~' && crate::source::is_hidden(c)))
        {
            out.write_all(&text.as_bytes()[copied..at])?;
            found.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            copied = at + found.len();
        }
        out.write_all(&text.as_bytes()[copied..])
    }
}
