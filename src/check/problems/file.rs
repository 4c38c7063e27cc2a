//! Problems with how a file is saved, and with keeping to a contest's input format.

use super::{Problem, Site, Weight};
use crate::diagnostic::{Change, Code, Diagnostic, Edit};
use crate::model::Contest;
use crate::source::{Encoding, Span, character_name, is_line_separator, is_space};
use crate::syntax::ast::Statement;

pub enum EncodingProblem {
    MarkInContest,
    Utf16InContest,
    /// UTF-16 with no byte-order mark.
    Unmarked {
        big_endian: bool,
    },
}

pub enum StrictProblem<'a> {
    Empty(Contest),
    /// A Ctrl-Z.
    EndMark,
    /// A blank line or a comment.
    Filler,
    /// A statement that the contest does not have.
    Foreign(Contest, &'a Statement<'a>),
    /// The line is not `canonical` and an LF.
    Spelling {
        canonical: String,
        comment: Option<Span>,
    },
}

impl Problem for EncodingProblem {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match *self {
            Self::MarkInContest => at
                .report(Code::StrictEncoding, "a contest file has no byte-order mark")
                .note("the invisible bytes EF BB BF come before this")
                .help("save the file as UTF-8 without a mark")
                .change("take out the byte-order mark", Change::SaveAs(Encoding::PLAIN), true),
            Self::Utf16InContest => at
                .report(
                    Code::StrictEncoding,
                    "a contest file is plain ASCII, and this one is UTF-16",
                )
                .note("each character has an invisible zero byte beside it")
                .help("save the file as UTF-8 without a mark; PowerShell's `>` writes UTF-16")
                .change("save as UTF-8", Change::SaveAs(Encoding::PLAIN), true),
            Self::Unmarked { big_endian } => {
                let marked = Encoding::Utf16 { marked: true, big_endian };
                at.report(Code::UnmarkedUtf16, "this file is UTF-16 with no byte-order mark")
                    .note("nothing before this says how the file is encoded")
                    .help("save it as UTF-8, or as UTF-16 with a mark")
                    .change("add the byte-order mark", Change::SaveAs(marked), true)
            }
        }
    }

    fn weight(&self) -> Weight {
        Weight::Mendable
    }
}

impl Problem for StrictProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match self {
            Self::Empty(contest) => {
                let first = if *contest == Contest::Quiz { "die" } else { "dance" };
                at.report(Code::StrictEmpty, "this file is empty")
                    .note("nothing is here")
                    .help(format!("a {} input has at least one {first}", contest.title()))
            }
            Self::EndMark => at
                .report(Code::StrictFiller, "a contest file does not end in a Ctrl-Z")
                .note(character_name('\x1a'))
                .fix("take out the Ctrl-Z", at.replace("")),
            Self::Filler => rewrite(at, filler(at), "delete the line", ""),
            Self::Foreign(contest, statement) => foreign(at, *contest, statement),
            Self::Spelling { canonical, comment } => {
                let report = spelling(at, canonical, *comment);
                rewrite(at, report, "write the line as the contest does", &format!("{canonical}\n"))
            }
        }
    }

    fn weight(&self) -> Weight {
        if matches!(self, Self::Empty(_) | Self::Foreign(..)) {
            Weight::Error
        } else {
            Weight::Mendable
        }
    }
}

/// Adds a fix that replaces the whole line.
fn rewrite(at: Site<'_>, report: Diagnostic, title: &str, text: &str) -> Diagnostic {
    let line = at.line();
    // A comment with a separator in it may hide a statement, which is not ours to delete.
    let is_certain = !line.text.contains(is_line_separator);
    report.change(title, Change::Edit(Edit::new(line.span_with_ending(), text)), is_certain)
}

fn filler(at: Site<'_>) -> Diagnostic {
    match at.source.slice(at.span).find('#') {
        Some(offset) => comment(at, Span::new(at.span.start() + offset, at.span.end())),
        None => {
            at.report(Code::StrictFiller, "a contest file has no blank lines").note("a blank line")
        }
    }
}

fn comment(at: Site<'_>, span: Span) -> Diagnostic {
    at.on(span).report(Code::StrictFiller, "a contest file has no comments").note("a comment")
}

fn foreign(at: Site<'_>, contest: Contest, statement: &Statement<'_>) -> Diagnostic {
    let (fault, help) = match (contest, statement) {
        (Contest::Quiz, Statement::Query(_)) => {
            ("query gives two faces and ends with one asked side", "write it as in `T1 N3 E?`")
        }
        (Contest::Quiz, _) => ("input has no such line", "it has only `D` lines and queries"),
        (Contest::Dance, _) => {
            ("input has no such line", "it has only dances with no name: a corner and eight blocks")
        }
    };
    at.report(Code::StrictStatement, format!("a {} {fault}", contest.title()))
        .note("valid in a script, but not in the contest")
        .help(help)
}

/// Points at the first character that differs from the canonical line.
fn spelling(at: Site<'_>, canonical: &str, line_comment: Option<Span>) -> Diagnostic {
    let line = at.line();
    let pairs = line.text.bytes().zip(canonical.bytes());
    let same = pairs.take_while(|(found, wanted)| found == wanted).count();
    let found = line.text[same..].chars().next();
    let at = at.on(Span::at(line.start + same, found.map_or(0, char::len_utf8)));
    let Some(found) = found else { return line_end(at, line.ending) };
    let name = character_name(found);
    let (message, note) = match found {
        _ if let Some(span) = line_comment.filter(|_| same == canonical.len()) => {
            return comment(at, span);
        }
        ' ' if same == canonical.len() => {
            ("a contest line does not end in a space", "an invisible space")
        }
        ' ' if same == 0 => ("a contest line does not start with a space", "a space"),
        ' ' => ("a contest line has one space between items", "an extra space"),
        _ if is_space(found) => ("a contest line has only plain single spaces", &*name),
        'a'..='z' => ("a contest line is in upper case", "a lower-case letter"),
        'A'..='Z' => ("a contest line's letters are spaced", "no space before this"),
        _ => ("a contest face is a side and one digit", "this is written another way"),
    };
    at.report(Code::StrictSpelling, message).note(note)
}

fn line_end(at: Site<'_>, ending: &str) -> Diagnostic {
    if ending.is_empty() {
        let message = "a contest file's last line ends with LF too";
        return at.report(Code::StrictLineEnd, message).note("no line end follows");
    }
    let found = if ending == "\r" { "CR" } else { "CRLF" };
    at.report(Code::StrictLineEnd, format!("a contest file's lines end with LF, not {found}"))
        .note(format!("an invisible {} follows", character_name('\r')))
}
