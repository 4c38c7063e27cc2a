//! Proposes that a line is prose: a title above the first statement, a note, or more of a question's text.

use super::candidate::Candidate;
use super::{doubt, guess};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Source, Span, is_line_separator};
use crate::syntax::ast::{Guess, Parsed};
use crate::syntax::{Keyword, Token, lex, lines};
use crate::wording::nearest;

pub fn candidate(
    source: &Source,
    line: &Parsed<'_, Guess>,
    follows_question: bool,
) -> Option<Candidate> {
    let code = line.code();
    let is_answered =
        || lines(source, line.line.start).nth(1).is_some_and(|next| next.value.may_answer());
    let before = |text| Edit::new(Span::at(line.span.start(), 0), text);
    let question = |weight| {
        let title = "each line of a question's text starts with the keyword";
        Some(Candidate::advice(title, before("question "), weight))
    };
    match line.value {
        Guess::Title => {
            Some(Candidate::advice("make the line a comment", before("# "), doubt::WRONG_WORD))
        }
        _ if asks(code) && (follows_question || is_answered()) => question(doubt::OTHER_SPELLING),
        _ if is_question(line, follows_question) => question(doubt::WRONG_WORD),
        Guess::Unknown if guess::is_prose(code, line.value) && !code.contains(['<', '>']) => {
            let title = "if it is a note, make it a comment";
            Some(Candidate::advice(title, before("# "), doubt::LAST_RESORT))
        }
        _ => None,
    }
}

/// Whether a line may be a question's text. That may start with a keyword, as `Which cube is …?` does.
pub fn is_question(line: &Parsed<'_, Guess>, follows_question: bool) -> bool {
    let items: Vec<_> = lex(line.code(), 0).collect();
    let has_keyword = items.first().is_some_and(|first| Keyword::of(first.text).is_some());
    let is_sentence = items.len() > 4 && line.code().starts_with(char::is_uppercase);
    let goes_on = follows_question && !items.iter().any(|item| item.is_face());
    (!has_keyword || is_sentence) && (goes_on || asks(line.code()))
}

/// Whether a line asks something in words.
fn asks(code: &str) -> bool {
    let items = || lex(code, 0);
    code.ends_with(['?', '？'])
        && items().nth(1).is_some()
        && !items().any(|item| item.is_face())
        && items().any(|item| item.token == Token::Word)
}

/// Whether a line would be a title, if it stood above the first statement.
pub fn is_title(line: &Parsed<'_, Guess>) -> bool {
    let code = line.code();
    let first = code.split_whitespace().next().unwrap_or_default();
    let has_keyword = first == "D"
        || Keyword::of(first).is_some_and(|keyword| keyword.about().word == first)
        || lex(code, 0).any(|item| item.token == Token::Text);
    let is_prose = line.value != Guess::Comment && guess::is_prose(code, line.value);
    code == "0" || (is_prose && !has_keyword && line.spill.is_none())
}

/// Whether a title may be, or hide, a statement with more slips than can be mended.
pub fn may_be_statement(line: &Parsed<'_, Guess>) -> bool {
    let items = || lex(line.code(), 0);
    let first_word = line.code().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    items().next().is_some_and(|first| Keyword::of(first.text).is_some())
        || !nearest(first_word, ["title", "question"]).is_empty()
        || items().filter(|item| item.token == Token::Integer).count() >= 2
        || line.line.text.contains(is_line_separator)
}

pub fn title_fault(line: &Parsed<'_, Guess>) -> Diagnostic {
    let (message, note) = if line.code().bytes().all(|byte| byte.is_ascii_digit()) {
        ("a script has no case count", "the cases simply run to the end of the file")
    } else {
        ("this looks like a title, not a statement", "text above the first statement")
    };
    Diagnostic::new(Code::Title, message, line.span, note)
}
