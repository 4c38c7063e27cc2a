//! What copying and pasting leaves behind. A run of such lines is one fault, and its fix is never certain.

use crate::diagnostic::{Code, Diagnostic};
use crate::source::is_line_separator;
use crate::source::{Encoding, Span, character_name, is_space};
use crate::syntax::ast::Paste;
use crate::syntax::parser::is_complete;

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

/// `text` is a line that does not parse, up to its comment.
pub fn recognise(text: &str, has_comment: bool, encoding: Encoding) -> Option<Paste> {
    let text = text.trim_matches(is_space);
    let words = || text.split(is_space).filter(|word| !word.is_empty());
    if text.starts_with("```") || text.starts_with("~~~") {
        Some(Paste::Fence)
    } else if encoding.hides_plain_text(text) {
        Some(Paste::Utf8)
    } else if text.contains(is_line_separator) {
        Some(Paste::Separator)
    } else if text
        .as_bytes()
        .windows(4)
        .any(|four| matches!(four, [0, 1..=255, 0, 1..=255] | [1..=255, 0, 1..=255, 0]))
    {
        Some(Paste::Utf16)
    } else if text.contains(['&', '<']) && without_html(text) != text {
        Some(Paste::Html)
    } else if without_number(text)
        .is_some_and(|rest| (has_comment || !rest.is_empty()) && is_complete(rest) && text != "0")
    {
        Some(Paste::LineNumbers)
    } else {
        let is_word = ["end", "eof"].iter().any(|word| word.eq_ignore_ascii_case(text));
        (is_word || words().all(|word| word == "0")).then_some(Paste::EndMarker)
    }
}

impl Paste {
    /// Whether the next line, which does not parse either, belongs to the same run.
    pub fn goes_on(self, next: &str) -> bool {
        match self {
            Self::Utf16 => next.contains('\0'),
            Self::LineNumbers => without_number(next.trim_matches(is_space)).is_some(),
            Self::Html => without_html(next) != next,
            Self::Utf8 | Self::Fence | Self::Separator | Self::EndMarker => false,
        }
    }

    /// The line as it was before it was copied.
    pub fn undo(self, text: &str) -> Option<String> {
        match self {
            Self::Fence | Self::EndMarker => Some(String::new()),
            Self::Separator => Some(text.replace(is_line_separator, "\n").trim_end().to_owned()),
            Self::Html => Some(without_html(text).trim().to_owned()),
            Self::LineNumbers => {
                Some(without_number(text.trim_matches(is_space)).unwrap_or(text).to_owned())
            }
            Self::Utf16 | Self::Utf8 => None,
        }
    }

    /// `code` is the text of `span`.
    pub fn describe(self, code: &str, span: Span) -> (Diagnostic, &'static str) {
        let (message, note, title) = match self {
            Self::Fence => {
                ("this is a Markdown fence", "not part of the script", "delete the line")
            }
            Self::Html => {
                ("this text has HTML in it", "copied from a page's source", "take out the HTML")
            }
            Self::LineNumbers => (
                "this text has line numbers",
                "this line starts with one",
                "take out the line numbers",
            ),
            Self::EndMarker => (
                "a script has no end marker",
                "its cases run to the end of the file",
                "delete the line",
            ),
            Self::Separator => {
                let (at, found) = code.match_indices(is_line_separator).next().unwrap_or_default();
                let message = format!(
                    "{} does not end a line",
                    found.chars().map(character_name).collect::<String>()
                );
                let span = Span::at(span.start() + at, found.len());
                return (
                    Diagnostic::new(Code::HiddenCharacter, message, span, "only LF and CR do"),
                    "break the line here",
                );
            }
            Self::Utf16 | Self::Utf8 => {
                let (to, cause) = if self == Self::Utf16 {
                    ("UTF-16", "PowerShell's")
                } else {
                    ("UTF-8", "cmd's or a shell's")
                };
                let diagnostic = Diagnostic::new(
                    Code::MixedEncodings,
                    format!("the file changes to {to} at this line"),
                    span,
                    "in another encoding than the lines above",
                );
                return (
                    diagnostic.help(format!(
                        "{cause} `>>` adds {to} to any file: delete these lines, and type them \
                         again in an editor"
                    )),
                    "",
                );
            }
        };
        (Diagnostic::new(Code::Pasted, message, span, note), title)
    }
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
        match part.split_once('>').filter(|_| TAGS.contains(&name.as_str())) {
            Some((_, after)) => plain.extend([if name == "br" { "\n" } else { "" }, after]),
            None => plain.extend(["<", part]),
        }
    }
    ENTITIES.iter().fold(plain, |text, (entity, character)| text.replace(entity, character))
}
