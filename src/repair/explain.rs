//! Says why the parser stops where it does, when no usual slip names the fault.

use super::prose;
use crate::check::Checkpoint;
use crate::diagnostic::common::{ANGLES, not_utf8, odd_character, too_large};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Angle, Corner, Direction, Side};
use crate::model::Colour;
use crate::source::{Line, Span, quote};
use crate::syntax::ast::{Guess, Parsed};
use crate::syntax::grid::{self, RowLine};
use crate::syntax::{Keyword, Kind, Lexeme, Token, Wanted, is_word, parser, rule};
use crate::wording::{count, list};

const FACE_HELP: &str =
    "a face is a side (T, B, N, S, E or W) and a label, as in `T1`, `N=red` or `E?`";

const LABEL_HELP: &str =
    "a label is a whole number, a word, one symbol such as `★`, or any text in quotes";
const NAME_HELP: &str =
    "a name starts with a letter or `_`, and goes on with letters, digits, `_` and `-`";

/// `before` is how things stood before the line's statement.
pub fn line(line: &Parsed<'_, Guess>, before: &Checkpoint) -> Diagnostic {
    if line.code().contains(char::REPLACEMENT_CHARACTER) {
        return not_utf8(line.code(), line.span.start());
    }
    if let Some(report) = bad_row(line.line) {
        return report;
    }
    let mut items = Vec::new();
    let attempt = parser::line(line.code(), line.span.start(), &mut items);
    let index = attempt.and_then(|attempt| attempt.head.err()).map_or(0, |stop| stop.index);
    let Some(first) = items.first() else { return unknown_statement(line, line.span) };
    let found = items.get(index);
    let wanted =
        parser::wanted_after(line.line.slice(line.span.to(
            found.map_or(Span::at(line.span.end(), 0), |found| Span::at(found.span.start(), 0)),
        )));
    let wants = |kind| wanted.contains(&Wanted::Item(kind));
    let keyword = Keyword::of(first.text);
    let usage = match keyword {
        Some(Keyword::Expect) if let Some(usage) = before.what_to_expect() => usage,
        Some(keyword) => keyword.about().usage.to_owned(),
        None => "a line holds one statement".to_owned(),
    };

    let fault = |code, message: &str, span, note: &str| {
        Diagnostic::new(code, message, span, note).help(&usage)
    };
    match (line.value, found) {
        _ if prose::is_question(line, before.follows_question()) => {
            let note = "it may be part of a question";
            Diagnostic::new(Code::UnknownStatement, "this line is no statement", line.span, note)
        }
        _ if keyword.is_some_and(Keyword::is_rule) => bad_rule(&items, index, &usage),
        (Guess::Block { .. }, _) => bad_block(&items, line.span),
        (Guess::Statement(Keyword::Dance), _) if first.token == Token::Letters => {
            bad_corner(&items)
        }
        (_, Some(_)) if keyword.is_some() && wants(Kind::Corner) => bad_corner(&items[3..]),
        (Guess::Query | Guess::Statement(Keyword::Die), Some(item))
            if index == 0 && starts_query(&items) =>
        {
            bad_face(item)
        }
        _ if index == 0 || (first.token == Token::Letters && keyword.is_none()) => {
            unknown_statement(line, first.span)
        }
        (_, Some(item)) if wanted == [Wanted::End] => {
            let message = "this line goes on after its statement";
            fault(Code::MalformedStatement, message, item.span.to(line.span), "this is extra")
        }
        (_, Some(_)) if wanted == [Wanted::Word("=")] => {
            let message = "a new name needs an `=` after it";
            fault(Code::DefinitionSign, message, items[index - 1].span, "no `=` follows this name")
        }
        (_, Some(item)) if wants(Kind::Number) && item.token == Token::Integer => {
            too_large(item.span)
        }
        (_, Some(item)) if wants(Kind::Move) || wants(Kind::Direction) => {
            bad_move(item, wants(Kind::Move))
        }
        (_, Some(item))
            if wants(Kind::Face)
                && (!wants(Kind::Number) || looks_like_face(item) && item.text.len() > 1) =>
        {
            bad_face(item)
        }
        (_, Some(item)) => {
            let what = describe(&wanted);
            let is_spin = keyword == Some(Keyword::Spin);
            let code = if is_spin { Code::BadMove } else { Code::MalformedStatement };
            let message = format!("{} stands where {what} belongs", quote(item.text));
            let report = fault(code, &message, item.span, &format!("this is not {what}"));
            match item.token {
                _ if wants(Kind::Label) => report.help(LABEL_HELP),
                Token::Junk | Token::Integer if wants(Kind::Name) || wants(Kind::NewName) => {
                    report.help(NAME_HELP)
                }
                _ => report,
            }
        }
        (_, None) => {
            let message = format!("this line ends where it needs {}", describe(&wanted));
            fault(Code::MalformedStatement, &message, items[index - 1].span, "nothing follows this")
        }
    }
}

pub fn spilt(first_line: Span) -> Diagnostic {
    let message = "this statement is broken over several lines";
    Diagnostic::new(Code::MalformedStatement, message, first_line, "it belongs all on this one")
}

/// Why a line that starts with a bar is no row.
fn bad_row(line: Line<'_>) -> Option<Diagnostic> {
    let RowLine { row, excess, .. } = grid::row_line(line.text, line.start)?;
    let (message, note) = match (line.slice(excess?).starts_with('#'), row.is_closed) {
        (true, true) => ("a `#` that touches the bar starts no comment", "no space before this"),
        (true, false) => {
            ("inside a row, `#` is a cell", "a comment needs the closing bar before it")
        }
        (false, _) => {
            ("a row has a bar at its start, and at most one more", "this follows the closing bar")
        }
    };
    Some(Diagnostic::new(Code::BarInRow, message, excess?, note))
}

fn describe(wanted: &[Wanted]) -> String {
    let words = wanted.iter().filter_map(|wanted| match wanted {
        Wanted::Word(word) => Some(quote(word)),
        Wanted::Item(kind) => Some(kind.noun().to_owned()),
        Wanted::End => None,
    });
    if wanted.contains(&Wanted::Item(Kind::Option)) {
        "an answer".to_owned()
    } else {
        list(words, "or")
    }
}

/// `index` is where the parser stopped.
fn bad_rule(items: &[Lexeme<'_>], index: usize, usage: &str) -> Diagnostic {
    if let Some((index, limit)) = rule::passed_limit(items) {
        let message = format!("this expression is over the limit of {limit}");
        return Diagnostic::new(
            Code::BoardLimit,
            message,
            items[index].span,
            "the limit is passed here",
        )
        .help("split it among several rules");
    }
    let (message, at, note) = match items.get(index) {
        None => (
            "this rule ends too soon".to_owned(),
            &items[index - 1],
            "more must follow this".to_owned(),
        ),
        Some(found) => {
            let note = if found.is("=") {
                "this sets, and `==` compares"
            } else {
                "this is not understood here"
            };
            (
                format!("{} does not belong here in a rule", quote(found.text)),
                found,
                odd_character(found.text, note),
            )
        }
    };
    Diagnostic::new(Code::BadExpression, message, at.span, note).help(usage)
}

fn unknown_statement(line: &Parsed<'_, Guess>, first: Span) -> Diagnostic {
    let word = line.line.slice(first);
    let message = format!("no statement starts with {}", quote(word));
    let note = odd_character(word, "this is not understood");
    let report = Diagnostic::new(Code::UnknownStatement, message, first, note);
    if let Guess::Statement(keyword) = line.value {
        return report.help(keyword.about().usage);
    }
    report.help(format!(
        "a line is a die (`D T1 B6 …`), a query (`T1 N3 E?`), a dance's corner (`T N E`) or block \
         (`W B B B B R`),\nor starts with {}",
        list(Keyword::of_statements(), "or")
    ))
}

fn looks_like_face(item: &Lexeme<'_>) -> bool {
    let mut characters = item.text.chars();
    characters.next().is_some_and(char::is_alphabetic)
        && !characters.next().is_some_and(char::is_alphabetic)
}

/// Whether the first item looks like a face, or starts with a side and has only faces after it.
fn starts_query(items: &[Lexeme<'_>]) -> bool {
    let [first, rest @ ..] = items else { return false };
    let has_faces = !rest.is_empty() && rest.iter().all(Lexeme::is_face);
    (looks_like_face(first) && first.text.len() > 1)
        || (Side::from_letter(first.initial()).is_some() && has_faces)
}

fn bad_face(item: &Lexeme<'_>) -> Diagnostic {
    let mut characters = item.text.chars();
    let (first, label) = (characters.next().unwrap_or_default(), characters.as_str());
    let not_a_face = format!("{} is not a face", quote(item.text));
    let (message, note, help) = match (Side::from_letter(item.initial()), label.split_once('@')) {
        _ if item.token == Token::NumberFace => return too_large(item.span),
        (None, _) if looks_like_face(item) => (
            format!("{} is not a side", quote(first)),
            "this starts with no side's letter",
            FACE_HELP,
        ),
        (None, _) => (not_a_face, "a face belongs here", FACE_HELP),
        (_, Some(("?", _))) => {
            (not_a_face, "an asked side takes no `@`", "its direction is part of the answer")
        }
        (_, Some((_, angle))) if Angle::from_text(angle).is_none() => (
            format!("{} is not an angle", quote(format_args!("@{angle}"))),
            "no label is turned so",
            ANGLES,
        ),
        (Some(side), _) if matches!(label, "" | "=") => {
            let message = format!("the {} face has no label", side.name());
            (message, "a label or `?` must follow, with no space", FACE_HELP)
        }
        _ if is_word(label) => (not_a_face, "a word needs an `=` after its side", FACE_HELP),
        _ => {
            let message = format!("{} is not a label", quote(label.trim_start_matches('=')));
            (message, "neither a number nor a word", LABEL_HELP)
        }
    };
    Diagnostic::new(Code::BadFace, message, item.span, odd_character(item.text, note)).help(help)
}

fn bad_move(item: &Lexeme<'_>, may_repeat: bool) -> Diagnostic {
    let is_direction = |c: char| u8::try_from(c).ok().and_then(Direction::from_letter).is_some();
    if let Some((letters, count)) = item.text.split_once('*')
        && may_repeat
        && !letters.is_empty()
        && letters.chars().all(is_direction)
    {
        let message = format!("{} is not a number of repeats", quote(count));
        let help =
            "after `*` comes a whole number from 0 to 1000000000000000000 (10^18), in digits only";
        return Diagnostic::new(Code::BadNumber, message, item.span, "this cannot be repeated so")
            .help(help);
    }
    let note = odd_character(item.text, "this is not N, E, S or W");
    let message = match Side::from_letter(item.initial()) {
        Some(side) if item.text.len() == 1 => {
            format!("nothing can roll toward the {}", side.name())
        }
        _ => format!("{} is not a direction", quote(item.text)),
    };
    Diagnostic::new(Code::BadMove, message, item.span, note).help(if may_repeat {
        "a die rolls N, E, S or W; to repeat, write `N*3`"
    } else {
        "a dance's rolls are N, E, S and W, spaced"
    })
}

/// Each character of the items, in upper case.
fn letters<'a>(items: &'a [Lexeme<'_>]) -> impl Iterator<Item = (char, Span)> + Clone + 'a {
    items.iter().flat_map(|item| {
        item.text
            .char_indices()
            .map(|(at, c)| (c.to_ascii_uppercase(), Span::at(item.span.start() + at, c.len_utf8())))
    })
}

fn bad_block(items: &[Lexeme<'_>], line: Span) -> Diagnostic {
    let is_colour =
        |letter: char| u8::try_from(letter).ok().and_then(Colour::from_letter).is_some();
    if let Some((index, (letter, span))) =
        letters(items).enumerate().find(|&(_, (letter, _))| !is_colour(letter))
    {
        let note = Side::ALL
            .get(index)
            .map_or("this is extra".into(), |side| format!("the {} face", side.name()));
        return Diagnostic::new(
            Code::UnknownColour,
            format!("{} is not a colour", quote(letter)),
            span,
            odd_character(&letter.to_string(), &note),
        )
        .help(if index < 6 {
            "the colours are R (red), W (white), B (blue) and Y (yellow)"
        } else {
            "a block has six colours; a comment after them starts with `#`"
        });
    }
    let found = letters(items).count();
    let note = if found < 6 {
        format!("{} too few", 6 - found)
    } else {
        format!("{} too many", found - 6)
    };
    Diagnostic::new(
        Code::ColourCount,
        format!("a block has six colours, and this line has {found}"),
        line,
        note,
    )
    .help("give the colours of the top, north, east, west, south and bottom faces, in that order")
}

fn bad_corner(items: &[Lexeme<'_>]) -> Diagnostic {
    let all = items
        .first()
        .zip(items.last())
        .map(|(first, last)| first.span.to(last.span))
        .unwrap_or_default();
    let help = "the sphere's corner is T or B, then N or S, then E or W, as in `T N E`";
    let side = |letter: char| u8::try_from(letter).ok().and_then(Side::from_letter);
    let found = letters(items).count();
    if found != 3 {
        let note = format!("this has {}", count(found, "letter"));
        return Diagnostic::new(Code::BadCorner, "a corner has three letters", all, note)
            .help(help);
    }
    let wrong = letters(items)
        .zip(Corner::AXES)
        .find(|((c, _), axis)| !side(*c).is_some_and(|s| axis.contains(&s)));
    let (span, note) = wrong.map_or((all, String::new()), |((_, span), [a, b])| {
        (span, format!("this must be {a} or {b}"))
    });
    Diagnostic::new(Code::BadCorner, "the body has no such corner", span, note).help(help)
}
