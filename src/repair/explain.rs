//! Says why the parser stops where it does, when no usual slip names the fault.

use super::{guess, rows};
use crate::check::Checkpoint;
use crate::diagnostic::common::{ANGLES, not_utf8, odd_character, too_large};
use crate::diagnostic::wording::{count, list};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Angle, Corner, Direction, Side};
use crate::model::Colour;
use crate::source::{Span, quote};
use crate::syntax::ast::{Guess, Parsed};
use crate::syntax::{Keyword, Kind, Lexeme, Token, Wanted, is_word, parser, rule};

const FACE_HELP: &str =
    "a face is a side (T, B, N, S, E or W) and a label, as in `T1`, `N=red` or `E?`";

/// `before` is how things stood before the line's statement.
pub fn line(line: &Parsed<'_, Guess>, before: &Checkpoint) -> Diagnostic {
    if line.code().contains(char::REPLACEMENT_CHARACTER) {
        return not_utf8(line.code(), line.span.start());
    }
    if let Some(report) = rows::explain(line.line) {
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

    let goes_on = before.follows_question() && !items.iter().any(Lexeme::is_face);
    // A sentence may start with a keyword, as `Which cube is …?` does.
    let is_sentence = items.len() > 4 && first.text.starts_with(char::is_uppercase);
    let is_text = (index == 0 && goes_on)
        || ((index == 0 || is_sentence) && guess::is_question_text(line.code()));

    match (line.value, found) {
        _ if is_text => Diagnostic::new(
            Code::UnknownStatement,
            "this line is no statement",
            line.span,
            "it may be part of a question",
        )
        .suggest(
            "each line of a question's text starts with the keyword",
            Edit::new(Span::at(line.span.start(), 0), "question "),
        ),
        _ if keyword.is_some_and(Keyword::is_rule) => bad_rule(&items, index, usage),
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
            Diagnostic::new(
                Code::MalformedStatement,
                message,
                item.span.to(line.span),
                "this is extra",
            )
            .help(usage)
        }
        (_, Some(_)) if wanted == [Wanted::Word("=")] => Diagnostic::new(
            Code::DefinitionSign,
            "a new name needs an `=` after it",
            items[index - 1].span,
            "no `=` follows this name",
        )
        .help(usage),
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
            let code = if keyword == Some(Keyword::Spin) {
                Code::BadMove
            } else {
                Code::MalformedStatement
            };
            let help = match item.token {
                _ if wants(Kind::Label) && item.text.contains('@') => {
                    "the labels after `any` take no direction; an `@` in a view makes the die point"
                }
                _ if wants(Kind::Label) => {
                    "a label is a whole number, a word, one symbol such as `★`, or any text in quotes"
                }
                Token::Junk | Token::Integer if wants(Kind::Name) || wants(Kind::NewName) => {
                    "a name starts with a letter or `_`, and goes on with letters, digits, `_` and `-`"
                }
                _ => &usage,
            };
            Diagnostic::new(
                code,
                format!("{} stands where {what} belongs", quote(item.text)),
                item.span,
                format!("this is not {what}"),
            )
            .help(help)
        }
        (_, None) => {
            let message = format!("this line ends where it needs {}", describe(&wanted));
            Diagnostic::new(
                Code::MalformedStatement,
                message,
                items[index - 1].span,
                "nothing follows this",
            )
            .help(usage)
        }
    }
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
fn bad_rule(items: &[Lexeme<'_>], index: usize, usage: String) -> Diagnostic {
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
    let report = if crate::syntax::lex(word, 0).all(|item| item.token == Token::Letters) {
        Diagnostic::new(
            Code::UnknownStatement,
            "this line is no statement",
            line.span,
            "neither a corner nor a block",
        )
    } else {
        let message = format!("no statement starts with {}", quote(word));
        Diagnostic::new(
            Code::UnknownStatement,
            message,
            first,
            odd_character(word, "this is not understood"),
        )
    };
    if let Guess::Statement(keyword) = line.value {
        return report.help(keyword.about().usage);
    }
    let report = report.help(format!(
        "a line is a die (`D T1 B6 …`), a query (`T1 N3 E?`), a dance's corner (`T N E`) or block \
         (`W B B B B R`),\nor starts with {}",
        list(Keyword::of_statements(), "or")
    ));
    if guess::is_prose(line.code(), line.value) && !line.code().contains(['<', '>']) {
        report.suggest(
            "if it is a note, make it a comment",
            Edit::new(Span::at(line.span.start(), 0), "# "),
        )
    } else {
        report
    }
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
    let text = quote(item.text);
    let fault = |message: String, note: &str| {
        Diagnostic::new(Code::BadFace, message, item.span, odd_character(item.text, note))
    };
    let Some(side) = Side::from_letter(item.initial()) else {
        return match item.text.chars().next() {
            Some(first) if looks_like_face(item) => fault(
                format!("{} is not a side", quote(first)),
                "this starts with no side's letter",
            ),
            _ => fault(format!("{text} is not a face"), "a face belongs here"),
        }
        .help(FACE_HELP);
    };
    match &item.text[1..] {
        _ if item.token == Token::NumberFace => too_large(item.span),
        rest if rest.starts_with("?@") => {
            fault("an asked side takes no `@`".to_owned(), "its direction is part of the answer")
        }
        rest if let Some((_, angle)) = rest.split_once('@')
            && Angle::from_text(angle).is_none() =>
        {
            fault(
                format!("{} is not an angle", quote(format_args!("@{angle}"))),
                "no label is turned so",
            )
            .help(ANGLES)
        }
        "" | "=" => fault(
            format!("the {} face has no label", side.name()),
            "a label or `?` must follow, with no space",
        )
        .help(FACE_HELP),
        label if is_word(label) => {
            fault(format!("{text} is not a face"), "a word needs an `=` after its side")
                .help(FACE_HELP)
        }
        label => fault(
            format!("{} is not a label", quote(label.strip_prefix('=').unwrap_or(label))),
            "neither a number nor a word",
        )
        .help(
            "a label is a whole number, as in `T-3`, or a word of letters, digits, `_` and `-`, \
             as in `T=sky-blue`; any other goes in quotes, as in `T=\"1/2\"`",
        ),
    }
}

fn bad_move(item: &Lexeme<'_>, may_repeat: bool) -> Diagnostic {
    let (letters, count) = match item.text.split_once('*') {
        Some(parts) if may_repeat => parts,
        _ => (item.text, "1"),
    };
    let stranger = letters
        .char_indices()
        .find(|&(_, c)| u8::try_from(c).ok().and_then(Direction::from_letter).is_none());
    let help = if may_repeat {
        "a die rolls N, E, S or W; to repeat, write `N*3`"
    } else {
        "a dance's rolls are N, E, S and W, spaced"
    };
    match stranger {
        None if may_repeat && !letters.is_empty() => Diagnostic::new(
            Code::BadNumber,
            format!("{} is not a number of repeats", quote(count)),
            item.span,
            "this cannot be repeated so",
        )
        .help(
            "after `*` comes a whole number from 0 to 1000000000000000000 (10^18), in digits only",
        ),
        Some((at, letter)) if item.token == Token::Letters => {
            let side = Side::from_letter(letter.to_ascii_uppercase() as u8);
            let message = side.map_or_else(
                || format!("`{letter}` is not a direction"),
                |side| format!("nothing can roll toward the {}", side.name()),
            );
            Diagnostic::new(
                Code::BadMove,
                message,
                Span::at(item.span.start() + at, 1),
                "this is not N, E, S or W",
            )
            .help(help)
        }
        _ => {
            let note = odd_character(item.text, "this is not N, E, S or W");
            Diagnostic::new(
                Code::BadMove,
                format!("{} is not a direction", quote(item.text)),
                item.span,
                note,
            )
            .help(help)
        }
    }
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
