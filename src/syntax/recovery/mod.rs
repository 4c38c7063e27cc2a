//! Recovery: what a line that does not parse was meant to be, and the one error that best explains it.

mod characters;
mod guess;
mod slips;
mod unexpected;
mod words;

pub use guess::{guess, may_be_title};

use super::ast::{Guess, Parsed};
use super::parser;
use super::token::lex_code;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Span, quote};
use slips::{Mend, first_mend};

/// More than there are kinds of slip.
const MEND_ROUNDS: usize = 16;

/// `may_be_title` says that the line stands where a title could, and looks like one.
pub fn diagnose(line: &Parsed<'_, Guess<'_>>, may_be_title: bool) -> Diagnostic {
    let code = line.code();
    let start = line.span.start();
    let mend = first_mend(code);
    let reach = mend.as_ref().map_or(0, |mend| reach_after_mending(&mend.mended));
    if may_be_title && reach != usize::MAX {
        return title(line.span, code);
    }
    // An edit across bytes that are not UTF-8 would lose them, so the only one allowed is to open a comment.
    let bad_bytes = code.find(char::REPLACEMENT_CHARACTER);
    if let Some(at) =
        bad_bytes.filter(|&at| !mend.as_ref().is_some_and(|mend| opens_comment_before(mend, at)))
    {
        return not_utf8(code, start, at);
    }
    match mend {
        Some(mend) if is_the_cause(&mend, reach, code) => {
            mended(mend, code, start, reach == usize::MAX)
        }
        _ => {
            let lexemes = lex_code(code, start);
            let stop = parser::line(&lexemes).err().unwrap_or_default();
            unexpected::explain(&lexemes, stop, line.value, line.span)
        }
    }
}

fn opens_comment_before(mend: &Mend, offset: usize) -> bool {
    let span = mend.diagnostic.primary.span;
    span.start() < offset
        && mend.mended.get(span.start()..).is_some_and(|rest| rest.trim_start().starts_with('#'))
}

/// A slip is the cause if mending it, and those behind it, lets the parser read further.
fn is_the_cause(mend: &Mend, reach_after: usize, code: &str) -> bool {
    match mend.diagnostic.code {
        Code::HiddenCharacter | Code::MisspeltKeyword => true,
        // `Bottom layer` is no corner that lacks two letters.
        Code::SpeltOut | Code::UpOrDown => reach_after > reach(code).max(1),
        _ => reach_after > reach(code),
    }
}

/// How many items parse; all of them is `usize::MAX`.
fn reach(code: &str) -> usize {
    let lexemes = lex_code(code, 0);
    parser::line(&lexemes)
        .err()
        .filter(|_| !lexemes.is_empty())
        .map_or(usize::MAX, |stop| stop.index)
}

fn reach_after_mending(code: &str) -> usize {
    let mut code = code.to_owned();
    for _ in 0..MEND_ROUNDS {
        match first_mend(&code).filter(|_| reach(&code) != usize::MAX) {
            Some(next) => code = next.mended,
            None => break,
        }
    }
    reach(&code)
}

fn mended(mend: Mend, code: &str, start: usize, ends_well: bool) -> Diagnostic {
    let Mend { mut diagnostic, title, mended, mut certain } = mend;
    let span = diagnostic.primary.span;
    diagnostic.primary.span = Span::new(start + span.start(), start + span.end());
    // These could be something else entirely; the others are wrong wherever they stand.
    let needs_proof = matches!(
        diagnostic.code,
        Code::MisspeltKeyword | Code::DefinitionSign | Code::SplitItem | Code::SpeltOut
    ) || code[span.range()]
        .contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'));
    // Zero bytes mean another encoding, and without them its other bytes are nonsense.
    certain &= (ends_well || !needs_proof) && !code.contains('\0');
    if diagnostic.help.is_none()
        && !mended.trim().is_empty()
        && (certain || diagnostic.code != Code::HiddenCharacter)
    {
        diagnostic.help = Some(format!("{title}: {}", quote(mended.trim())));
    }
    let edit = Edit::between(start, code, &mended);
    if certain { diagnostic.fix(title, edit) } else { diagnostic.suggest(title, edit) }
}

fn title(span: Span, code: &str) -> Diagnostic {
    let (message, note) = if code.bytes().all(|byte| byte.is_ascii_digit()) {
        ("a script has no case count", "the cases simply run to the end of the file")
    } else {
        ("this looks like a title, not a statement", "text above the first statement")
    };
    Diagnostic::new(Code::Title, message, span, note)
        .help("put `#` before it to make it a comment, or delete the line")
        .fix("make the line a comment", Edit::new(Span::at(span.start(), 0), "# "))
}

fn not_utf8(code: &str, start: usize, at: usize) -> Diagnostic {
    let len = code[at..].len() - code[at..].trim_start_matches(char::REPLACEMENT_CHARACTER).len();
    let message = "this line has bytes that are not UTF-8 text";
    Diagnostic::new(Code::NotUtf8, message, Span::at(start + at, len), "these cannot be read")
        .help("save the file as UTF-8; only a comment may be in another encoding, such as CP949 or Shift_JIS")
}
