//! What copying and pasting leaves behind. A run of such lines is one fault, and its fix is never certain.

use super::guess;
use super::maze::Maze;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Encoding, Source, Span, character_name, is_line_separator, is_space};
use crate::syntax::ast::{Guess, Parsed, Paste};
use crate::syntax::parser;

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
        Paste::Maze | Paste::Utf8 | Paste::Fence | Paste::Separator | Paste::EndMarker => false,
    }
}

pub fn report(paste: Paste, line: &Parsed<'_, Guess>, source: &Source) -> Diagnostic {
    let pasted = |message, note| Diagnostic::new(Code::Pasted, message, line.span, note);
    let whole = line.line.span().to(line.last_line());
    let lines = source
        .lines_from(whole.start())
        .take_while(|each| each.start < whole.end())
        .map(|each| each.text.trim());
    let (report, title, undone): (_, _, Vec<String>) = match paste {
        Paste::Fence => (
            pasted("this is a Markdown fence", "not part of the script"),
            "delete the line",
            Vec::new(),
        ),
        Paste::EndMarker => (
            pasted("a script has no end marker", "its cases run to the end of the file"),
            "delete the line",
            Vec::new(),
        ),
        Paste::Html => (
            pasted("this text has HTML in it", "copied from a page's source"),
            "take out the HTML",
            lines.map(without_html).collect(),
        ),
        Paste::LineNumbers => {
            let undone = lines.map(|text| without_number(text).unwrap_or(text).to_owned());
            (
                pasted("this text has line numbers", "this line starts with one"),
                "take out the line numbers",
                undone.collect(),
            )
        }
        Paste::Maze => {
            let maze = Maze::around(line.line, source);
            return maze
                .map_or_else(|| pasted("this is no statement", ""), |it| it.report(line.span));
        }
        Paste::Separator => {
            let (at, found) =
                line.code().match_indices(is_line_separator).next().unwrap_or_default();
            let message = format!(
                "{} does not end a line",
                found.chars().map(character_name).collect::<String>()
            );
            let span = Span::at(line.span.start() + at, found.len());
            let report = Diagnostic::new(Code::HiddenCharacter, message, span, "only LF and CR do");
            (
                report,
                "break the line here",
                lines.map(|text| text.replace(is_line_separator, "\n")).collect(),
            )
        }
        Paste::Utf16 => return changed_encoding(line.span, "UTF-16", "PowerShell's"),
        Paste::Utf8 => return changed_encoding(line.span, "UTF-8", "cmd's or a shell's"),
    };
    let undone = undone.join("\n");
    let text = undone.trim();
    if text.is_empty() {
        report
            .suggest(title, Edit::new(whole.to(source.line_at(whole.end()).span_with_ending()), ""))
    } else if parser::heads(text).all(|head| head.is_ok())
        && !text.contains(char::REPLACEMENT_CHARACTER)
    {
        report.suggest(title, Edit::new(whole, text.replace('\n', line.line.ending_or_lf())))
    } else {
        report.help(title)
    }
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
