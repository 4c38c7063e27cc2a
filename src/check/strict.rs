//! `--strict`: a contest's input format, exactly.

use super::{Checker, Previous};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::Contest;
use crate::source::{Span, character_name, quote};
use crate::syntax::ast::{Face, Kind, Line};
use crate::syntax::is_space;

impl Checker {
    /// Checks a line that the usual rules have seen. Their error comes first.
    pub fn strict_line(&mut self, line: &Line<'_>) {
        let Some(contest) =
            self.strict.filter(|_| !self.findings.has_error_since(line.source.start))
        else {
            return;
        };
        let place = line.source.span();
        if matches!(line.kind, Kind::Blank) {
            self.findings.error(place, || filler(line));
        } else if !belongs(contest, &line.kind) {
            // One error for a dance, not nine.
            if !matches!(line.kind, Kind::Block(..)) {
                self.findings.error(place, || foreign(contest, line));
            }
        } else if line.source.ending != "\n" || !is_canonical(line) {
            self.findings.error(place, || loose(line));
        }
        if let Some(open) = self.dance.as_mut().filter(|open| open.header == line.span) {
            open.header_is_faulty |= self.findings.has_error_since(line.source.start);
        }
    }

    /// Checks what follows the last line, which can only be a Ctrl-Z.
    pub fn strict_tail(&mut self, tail: Span, last_line_start: usize) {
        if self.strict.is_some() && !self.findings.has_error_since(last_line_start) {
            self.findings.error(tail, || {
                Diagnostic::new(
                    Code::StrictFiller,
                    "a contest file does not end in a Ctrl-Z",
                    tail,
                    character_name('\x1a'),
                )
                .fix("take out the Ctrl-Z", Edit::new(tail, ""))
            });
        }
    }

    pub(super) fn strict_empty(&mut self, contest: Contest) {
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
}

fn belongs(contest: Contest, kind: &Kind<'_>) -> bool {
    match (contest, kind) {
        (Contest::Quiz, Kind::Query(faces)) => {
            let is_digit =
                |face: &Face<'_>| face.label.is_some_and(|label| label.digit().is_some());
            matches!(&faces[..], [first, second, Face { label: None, .. }] if is_digit(first) && is_digit(second))
        }
        (Contest::Quiz, Kind::DigitDie(_))
        | (Contest::Dance, Kind::Corner(None, _) | Kind::Block(..)) => true,
        _ => false,
    }
}

/// A contest line that parses is canonical if it is upper case, spaced by plain spaces, and of just the right length.
fn is_canonical(line: &Line<'_>) -> bool {
    let (items, item_bytes) = match line.kind {
        Kind::DigitDie(_) => (7, 13),
        Kind::Query(_) => (3, 6),
        Kind::Block(..) => (6, 6),
        _ => (3, 3),
    };
    let text = line.source.text;
    line.span == line.source.span()
        && text.len() == item_bytes + items - 1
        && text.bytes().filter(|&byte| byte == b' ').count() == items - 1
        && !text.bytes().any(|byte| byte.is_ascii_lowercase())
}

fn filler(line: &Line<'_>) -> Diagnostic {
    let (message, note) = if line.comment.is_some() {
        ("comments", "a comment")
    } else {
        ("blank lines", "a blank line")
    };
    let span = line.comment.unwrap_or(line.source.span());
    Diagnostic::new(Code::StrictFiller, format!("a contest file has no {message}"), span, note)
        .fix("delete the line", Edit::new(line.source.span_with_ending(), ""))
}

fn foreign(contest: Contest, line: &Line<'_>) -> Diagnostic {
    let title = contest.title();
    let (message, help) = match (contest, &line.kind) {
        (Contest::Quiz, Kind::Query(_)) => (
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
fn loose(line: &Line<'_>) -> Diagnostic {
    let source = line.source;
    let canonical = line.kind.to_string();
    let same = source
        .text
        .bytes()
        .zip(canonical.bytes())
        .take_while(|(found, wanted)| found == wanted)
        .count();
    let (at, found) = (source.start + same, source.text[same..].chars().next());
    let span = Span::at(at, found.map_or(0, char::len_utf8));
    let spelling = |message: &str, note: String| {
        Diagnostic::new(Code::StrictSpelling, message, span, note)
            .help(format!("write {}", quote(&canonical)))
    };
    let diagnostic = match (found, line.comment) {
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
    diagnostic.fix(
        "write the line as the contest does",
        Edit::new(source.span_with_ending(), format!("{canonical}\n")),
    )
}
