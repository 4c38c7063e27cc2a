//! `--strict`: a contest's input format, exactly.

use super::{Checker, Previous};
use crate::diagnostic::{Change, Code, Diagnostic, Edit};
use crate::model::{Contest, Label};
use crate::source::{Line, Span, character_name, is_space};
use crate::syntax::ast::{Head, Item, Node, Parsed, Part};

#[derive(Clone, Copy, Debug)]
pub struct Strict {
    pub contest: Contest,
    /// Where the first line starts that has not been looked at.
    pub checked_to: usize,
}

impl Checker<'_> {
    /// Checks the lines of a statement that the usual rules have seen. Their error comes first.
    pub(super) fn strict_node(&mut self, node: &Node<'_>) {
        let Some(Strict { contest, .. }) = self.strict else { return };
        self.strict_head(node);
        for part in &node.body {
            // One error for a dance in a quiz, not nine.
            let is_block = matches!(part.value, Part::Block(..));
            if self.strict_reach(part.line, part.last_line())
                && contest == Contest::Dance
                && is_block
            {
                self.strict_spelling(part);
            }
        }
    }

    pub(super) fn strict_head(&mut self, node: &Node<'_>) {
        let (head, Some(Strict { contest, .. })) = (&node.head, self.strict) else { return };
        if !self.strict_reach(head.line, head.last_line()) {
            return;
        }
        if belongs(contest, &head.value) {
            self.strict_spelling(head);
        } else if !matches!(head.value, Head::Loose(Part::Block(..))) {
            self.findings.error(head.span, || foreign(contest, head));
        }
    }

    pub(super) fn strict_end(&mut self) {
        let Some(Strict { contest, .. }) = self.strict else { return };
        let end = self.source.span().end();
        self.strict_reach(Line { start: end, ..Line::default() }, Span::at(end, 0));
        let last_line = self.source.line_at(end).span();
        if let Some(mark) = self.source.end_mark()
            && !self.findings.has_error_in(last_line)
        {
            self.findings.mendable_error(mark, || {
                let message = "a contest file does not end in a Ctrl-Z";
                Diagnostic::new(Code::StrictFiller, message, mark, character_name('\x1a'))
                    .fix("take out the Ctrl-Z", Edit::new(mark, ""))
            });
        }
        if self.previous == Previous::Nothing && self.findings.tally.errors == 0 {
            let first = if contest == Contest::Quiz { "die" } else { "dance" };
            self.findings.error(Span::default(), || {
                Diagnostic::new(
                    Code::StrictEmpty,
                    "this file is empty",
                    Span::default(),
                    "nothing is here",
                )
                .help(format!("a {} input has at least one {first}", contest.title()))
            });
        }
    }

    /// Reports the blank lines and comments before a line. Returns whether that line is still without an error.
    fn strict_reach(&mut self, line: Line<'_>, last: Span) -> bool {
        let Some(strict) = &mut self.strict else { return false };
        if strict.checked_to < line.start {
            let from = strict.checked_to;
            let skipped = self.source.lines_from(from).filter(|skipped| skipped.start >= from);
            for skipped in skipped.take_while(|skipped| skipped.start < line.start) {
                self.findings.mendable_error(skipped.span(), || filler(skipped));
            }
        }
        let last_line = if last == line.span() { line } else { self.source.line_at(last.start()) };
        strict.checked_to = last_line.span_with_ending().end();
        !self.findings.has_error_in(line.span())
    }

    fn strict_spelling(&mut self, parsed: &Parsed<'_, impl ToString>) {
        let canonical = parsed.value.to_string();
        if parsed.line.text != canonical || parsed.line.ending != "\n" {
            self.findings.mendable_error(parsed.line.span(), || {
                loose(parsed.line, parsed.comment, &canonical)
            });
        }
    }
}

pub fn is_contest_line(head: &Head<'_>) -> bool {
    belongs(Contest::Quiz, head) || belongs(Contest::Dance, head)
}

fn belongs(contest: Contest, head: &Head<'_>) -> bool {
    let is_digit = |item: &Item<'_>| item.label.as_ref().and_then(Label::digit).is_some();
    match contest {
        _ if head.items().iter().any(Item::is_quoted) => false,
        Contest::Quiz if let Head::Query(items) = head => {
            matches!(&items[..], [first, second, Item { label: None, .. }] if is_digit(first) && is_digit(second))
        }
        Contest::Quiz => matches!(head, Head::DigitDie(_)),
        Contest::Dance => matches!(head, Head::Dance(None, _) | Head::Loose(Part::Block(..))),
    }
}

fn filler(line: Line<'_>) -> Diagnostic {
    let (message, note, span) = match line.text.find('#') {
        Some(at) => ("comments", "a comment", Span::new(line.start + at, line.span().end())),
        None => ("blank lines", "a blank line", line.span()),
    };
    Diagnostic::new(Code::StrictFiller, format!("a contest file has no {message}"), span, note)
        .change(
            "delete the line",
            Change::Edit(Edit::new(line.span_with_ending(), "")),
            is_one_line(line),
        )
}

fn foreign(contest: Contest, line: &Parsed<'_, Head<'_>>) -> Diagnostic {
    let title = contest.title();
    let (message, help) = match (contest, &line.value) {
        (Contest::Quiz, Head::Query(_)) => (
            format!("a {title} query gives two faces and ends with one asked side"),
            "write it as in `T1 N3 E?`",
        ),
        (Contest::Quiz, _) => {
            (format!("a {title} input has no such line"), "it has only `D` lines and queries")
        }
        (Contest::Dance, _) => (
            format!("a {title} input has no such line"),
            "it has only dances with no name: a corner and eight blocks",
        ),
    };
    Diagnostic::new(
        Code::StrictStatement,
        message,
        line.span,
        "valid in a script, but not in the contest",
    )
    .help(help)
}

/// Points at the first byte that differs from the canonical line. The fix mends the whole line.
fn loose(source: Line<'_>, comment: Option<Span>, canonical: &str) -> Diagnostic {
    let same = source
        .text
        .bytes()
        .zip(canonical.bytes())
        .take_while(|(found, wanted)| found == wanted)
        .count();
    let at = source.start + same;
    let found = source.text[same..].chars().next();
    let span = Span::at(at, found.map_or(0, char::len_utf8));
    let spelling =
        |message: &str, note: String| Diagnostic::new(Code::StrictSpelling, message, span, note);
    let diagnostic = match (found, comment) {
        (None, _) if source.ending.is_empty() => Diagnostic::new(
            Code::StrictLineEnd,
            "a contest file's last line ends with LF too",
            span,
            "no line end follows",
        ),
        (None, _) => {
            let message = format!(
                "a contest file's lines end with LF, not {}",
                if source.ending == "\r" { "CR" } else { "CRLF" }
            );
            Diagnostic::new(
                Code::StrictLineEnd,
                message,
                span,
                format!("an invisible {} follows", character_name('\r')),
            )
        }
        (_, Some(comment)) if same == canonical.len() => Diagnostic::new(
            Code::StrictFiller,
            "a contest file has no comments",
            comment,
            "a comment",
        ),
        (Some(' '), _) if same == canonical.len() => {
            spelling("a contest line does not end in a space", "an invisible space".into())
        }
        (Some(' '), _) if same == 0 => {
            spelling("a contest line does not start with a space", "a space".into())
        }
        (Some(' '), _) => {
            spelling("a contest line has one space between items", "an extra space".into())
        }
        (Some(space), _) if is_space(space) => {
            spelling("a contest line has only plain single spaces", character_name(space))
        }
        (Some(letter), _) if letter.is_ascii_lowercase() => {
            spelling("a contest line is in upper case", "a lower-case letter".into())
        }
        (Some(letter), _) if letter.is_ascii_uppercase() => {
            spelling("a contest line's letters are spaced", "no space before this".into())
        }
        _ => {
            spelling("a contest face is a side and one digit", "this is written another way".into())
        }
    };
    let edit = Edit::new(source.span_with_ending(), format!("{canonical}\n"));
    diagnostic.change("write the line as the contest does", Change::Edit(edit), is_one_line(source))
}

/// A comment with a separator in it may hide a statement, which is not ours to delete.
fn is_one_line(line: Line<'_>) -> bool {
    !line.text.contains(crate::source::is_line_separator)
}
