//! The one style, as edits that leave comments and line ends as they are.

use std::collections::HashMap;

use crate::source::{Encoding, Line, ReadError, Reader, Rewriter, Source, Span};
use crate::syntax::ast::{Node, Parsed, Part, Rows, Statement};
use crate::syntax::{self, faithful};

/// The formatted file, or `None` if it has a syntax error. `advance` counts the bytes done.
pub fn file(saved: &[u8], mut advance: impl FnMut(u64)) -> Result<Option<Vec<u8>>, ReadError> {
    let mut reader = Reader::new(saved)?;
    let mut decoded = String::new();
    if matches!(reader.encoding, Encoding::Utf16 { marked: false, .. }) {
        return Ok(None);
    }
    reader.read_rest(&mut decoded)?;
    let mut rewriter = Rewriter::new(saved);
    let mut done = 0;
    let parses = text(&Source::whole("", decoded), |span, text| {
        rewriter.replace(span, text);
        advance((span.end() - std::mem::replace(&mut done, span.end())) as u64);
    });
    Ok(parses.then(|| rewriter.finish()))
}

/// Calls `edit` for each change, in order. Returns false, perhaps after some calls, for a syntax error.
pub fn text(source: &Source, edit: impl FnMut(Span, &str)) -> bool {
    let mut formatter = Formatter { edit, gap: None, ending: None };
    let mut lines = source.lines_from(0);
    for node in syntax::nodes(source, 0) {
        let Some(spelt) = spelling(source, &node) else { return false };
        for (place, code) in spelt {
            let fillers = lines.by_ref().take_while(|filler| filler.start < place.line.start);
            fillers.for_each(|filler| formatter.filler(filler, place.value));
            formatter.line(place.line, place.comment.map(Span::start), code);
        }
    }
    lines.for_each(|filler| formatter.filler(filler, ""));
    if let Some(gap) = formatter.gap {
        (formatter.edit)(gap, "");
    }
    true
}

/// Each line of a statement in the one style, with the indent of the comments above it. A broken one has none.
fn spelling<'a>(
    source: &Source,
    node: &Node<'a>,
) -> Option<Vec<(Parsed<'a, &'static str>, String)>> {
    if node.broken_lines().next().is_some() || node.is_cut_short {
        return None;
    }
    let mut spelt_rows = HashMap::new();
    for (_, rows) in node.drawings() {
        let grid = rows.grid();
        // The spaces in short rows may be all that shows where a net's squares are.
        if grid.first_short_row().is_some() {
            return None;
        }
        let spelt: Vec<String> = grid.spelling().collect();
        if keeps_rows(source, rows, &spelt) {
            spelt_rows.extend(rows.sound.iter().map(|row| row.span.start()).zip(spelt));
        }
    }
    let mut spell = |line: Parsed<'a, &'static str>, statement: &Statement<'_>| {
        let code = match spelt_rows.remove(&line.span.start()) {
            Some(row) => format!("{}{row}", line.value),
            None if statement.is_row() => as_typed(&line),
            None => if_faithful(&line, format!("{}{statement}", line.value)),
        };
        (line, code)
    };
    let is_indented =
        matches!(&node.statement, Statement::Stray(part) if !matches!(part, Part::Block(_)));
    let (head, code) = spell(node.head.with(if is_indented { "  " } else { "" }), &node.statement);
    let mut lines = vec![(head.with(""), code)];
    for line in node.body() {
        let indent = match node.statement {
            Statement::Dance { .. } => "",
            Statement::Which { .. } if line.value.is_row() => "    ",
            _ => "  ",
        };
        lines.push(spell(line.with(indent), &line.value));
    }
    // A row takes any text, and bytes that are not UTF-8 could not be written back.
    if lines.iter().any(|(line, _)| line.code().contains(char::REPLACEMENT_CHARACTER)) {
        None
    } else {
        Some(lines)
    }
}

/// The line without its comment.
fn as_typed<T>(line: &Parsed<'_, T>) -> String {
    line.line.slice(line.line.span().to(line.span)).to_owned()
}

fn if_faithful<T>(line: &Parsed<'_, T>, code: String) -> String {
    if code.trim_start() == line.code() || faithful::keeps_line(line.code(), &code) {
        code
    } else {
        as_typed(line)
    }
}

/// Whether some rows may be written so.
fn keeps_rows(source: &Source, rows: &Rows<'_>, spelt: &[String]) -> bool {
    let (Some(first), Some(last)) = (rows.sound.first(), rows.sound.last()) else { return true };
    faithful::keeps_grid(source.slice(first.line.span().to(last.span)), &spelt.join("\n"))
}

struct Formatter<F> {
    edit: F,
    /// The blank lines since the last line with anything on it.
    gap: Option<Span>,
    /// The line end of that last line.
    ending: Option<&'static str>,
}

impl<F: FnMut(Span, &str)> Formatter<F> {
    fn filler(&mut self, line: Line<'_>, indent: &str) {
        let whole = line.span_with_ending();
        match line.text.find('#') {
            Some(at) => self.line(line, Some(line.start + at), indent.to_owned()),
            // Text mode on Windows writes CRLF as CR CR LF. Taken for a blank line, the LF would be lost.
            None if self.gap.is_none()
                && self.ending == Some("\r")
                && line.text.is_empty()
                && line.ending == "\r\n" =>
            {
                self.ending = Some("\r\r\n")
            }
            None => self.gap = Some(self.gap.map_or(whole, |gap| gap.to(whole))),
        }
    }

    fn line(&mut self, line: Line<'_>, comment: Option<usize>, mut code: String) {
        if let Some(gap) = self.gap.take() {
            let one_blank_line = self.ending.unwrap_or_default();
            if gap.range().len() != one_blank_line.len() {
                (self.edit)(gap, one_blank_line);
            }
        }
        if comment.is_some() && !code.trim().is_empty() {
            code.push_str("  ");
        }
        let span = Span::new(line.start, comment.unwrap_or(line.span().end()));
        if line.slice(span) != code {
            (self.edit)(span, &code);
        }
        // Only ASCII spaces are trimmed: in another encoding, a wide space's bytes may be part of a word.
        let trailing =
            comment.map_or(0, |_| line.text.len() - line.text.trim_end_matches([' ', '\t']).len());
        let missing_ending = if line.ending.is_empty() { self.ending.unwrap_or("\n") } else { "" };
        if trailing > 0 || !missing_ending.is_empty() {
            (self.edit)(Span::at(line.span().end() - trailing, trailing), missing_ending);
        }
        self.ending = Some(line.ending);
    }
}
