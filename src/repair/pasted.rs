//! What copying and pasting leaves behind. A run of such lines is one fault, and its fix is never certain.

use super::candidate::Candidate;
use super::maze::Maze;
use super::{doubt, guess, sample};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Encoding, Source, Span, character_name, is_line_separator, is_space};
use crate::syntax::ast::{Guess, Parsed, Paste};

const ENTITIES: [(&str, &str); 7] = [
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&#xa0;", " "),
    ("&quot;", "\""),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&amp;", "&"),
];
const TAGS: [&str; 14] = [
    "pre", "code", "br", "p", "div", "span", "td", "tr", "table", "li", "tt", "samp", "html",
    "body",
];

/// `code` is a line that does not parse, up to its comment, and `line` is all of it.
pub fn recognise(code: &str, line: &str, encoding: Encoding) -> Option<Paste> {
    let has_comment = !line[code.len()..].trim().is_empty();
    let code = code.trim_matches(is_space);
    let is_utf16 =
        |four: &[u8]| matches!(four, [0, 1..=255, 0, 1..=255] | [1..=255, 0, 1..=255, 0]);
    let is_end = ["end", "eof"].iter().any(|word| word.eq_ignore_ascii_case(code));
    Some(if code.starts_with("```") || code.starts_with("~~~") {
        Paste::Fence
    } else if encoding.hides_plain_text(code) {
        Paste::Utf8
    } else if code.contains(is_line_separator) {
        Paste::Separator
    } else if code.as_bytes().windows(4).any(is_utf16) {
        Paste::Utf16
    } else if code.contains(['&', '<']) && without_html(code) != code {
        Paste::Html
    } else if code != "0"
        && without_number(code)
            .is_some_and(|rest| (has_comment || !rest.is_empty()) && guess::is_whole(rest))
    {
        Paste::LineNumbers
    } else if is_end || code.split_whitespace().all(|word| word == "0") {
        Paste::EndMarker
    } else {
        return None;
    })
}

/// Whether the next line, which does not parse either, belongs to the same run.
pub fn goes_on(paste: Paste, next: &str) -> bool {
    match paste {
        Paste::Utf16 => next.contains('\0'),
        Paste::LineNumbers => without_number(next.trim_matches(is_space)).is_some(),
        Paste::Html => without_html(next) != next,
        _ => false,
    }
}

/// The fault, and the lines as they were before the pasting.
pub fn read(
    paste: Paste,
    line: &Parsed<'_, Guess>,
    source: &Source,
) -> (Diagnostic, Option<Candidate>) {
    let fault = |message, note| Diagnostic::new(Code::Pasted, message, line.span, note);
    let whole = line.line.span().to(line.last_line());
    let undone = |title, undo: fn(&str) -> String| {
        let lines = source.lines_from(whole.start()).take_while(|each| each.start < whole.end());
        let text = lines.map(|each| undo(each.text.trim())).collect::<Vec<_>>().join("\n");
        let edit = match text.trim() {
            "" => Edit::new(whole.to(source.line_at(whole.end()).span_with_ending()), ""),
            text => Edit::new(whole, text.replace('\n', line.line.ending_or_lf())),
        };
        Some(Candidate::advice(title, edit, doubt::OTHER_SPELLING))
    };
    match paste {
        Paste::Fence => (
            fault("this is a Markdown fence", "not part of the script"),
            undone("delete the line", |_| String::new()),
        ),
        Paste::EndMarker => (
            fault("a script has no end marker", "its cases run to the end of the file"),
            undone("delete the line", |_| String::new()),
        ),
        Paste::Html => (
            fault("this text has HTML in it", "copied from a page's source"),
            undone("take out the HTML", without_html),
        ),
        Paste::LineNumbers => (
            fault("this text has line numbers", "this line starts with one"),
            undone("take out the line numbers", |text| without_number(text).unwrap_or(text).into()),
        ),
        Paste::Separator => (
            separator(line),
            undone("break the line here", |it| it.replace(is_line_separator, "\n")),
        ),
        Paste::Maze => match Maze::around(line.line, source) {
            Some(maze) => (maze.fault(line.span), maze.candidate()),
            None => (fault("this is no statement", ""), None),
        },
        Paste::Sample => sample::read(line.span, source),
        Paste::Utf16 => (changed_encoding(line.span, "UTF-16", "PowerShell's"), None),
        Paste::Utf8 => (changed_encoding(line.span, "UTF-8", "cmd's or a shell's"), None),
    }
}

fn separator(line: &Parsed<'_, Guess>) -> Diagnostic {
    let (at, found) = line.code().match_indices(is_line_separator).next().unwrap_or_default();
    let name: String = found.chars().map(character_name).collect();
    let span = Span::at(line.span.start() + at, found.len());
    let message = format!("{name} does not end a line");
    Diagnostic::new(Code::HiddenCharacter, message, span, "only LF and CR do")
}

fn changed_encoding(span: Span, to: &str, whose: &str) -> Diagnostic {
    let message = format!("the file changes to {to} at this line");
    Diagnostic::new(Code::MixedEncodings, message, span, "in another encoding than the lines above")
        .help(format!("{whose} `>>` adds {to} to any file: delete these lines, and type them again in an editor"))
}

fn without_number(text: &str) -> Option<&str> {
    let rest = text
        .strip_prefix(|c: char| c.is_ascii_digit())?
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let after = rest.trim_start_matches(is_space);
    let after = after.strip_prefix(['.', ':', ')', '│']).unwrap_or(after);
    (rest.is_empty() || after.len() < rest.len()).then(|| after.trim_start_matches(is_space))
}

fn without_html(text: &str) -> String {
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part
            .trim_start_matches('/')
            .split([' ', '>', '/'])
            .next()
            .unwrap_or_default()
            .to_lowercase();
        match part.split_once('>') {
            Some((_, after)) if TAGS.contains(&name.as_str()) => {
                plain.extend([if name == "br" { "\n" } else { "" }, after])
            }
            _ => plain.extend(["<", part]),
        }
    }
    ENTITIES.iter().fold(plain, |text, (entity, character)| text.replace(entity, character))
}
