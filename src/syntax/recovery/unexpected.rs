//! Says why an item does not fit where the parser stopped, when no usual slip explains it.

use crate::diagnostic::wording::{count, list};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Corner, Direction, Side};
use crate::model::Colour;
use crate::source::look_alike;
use crate::source::{Span, character_name, quote};
use crate::syntax::ast::{Guess, Parsed};
use crate::syntax::keyword::Keyword;
use crate::syntax::parser::{self, Stop, Wanted};
use crate::syntax::rule;
use crate::syntax::token::{Lexeme, Token, is_word, lex_code};

const FACE_HELP: &str =
    "a face is a side (T, B, N, S, E or W) and a label, as in `T1`, `N=red` or `E?`";

/// `readable_to` is how far a lenient reading got. What lies before it is a lesser slip.
pub fn explain(line: &Parsed<'_, Guess<'_>>, readable_to: usize) -> Diagnostic {
    let rule = rule::keyword(line.code()).and_then(|keyword| super::rules::explain(keyword, line));
    if let Some(diagnostic) = rule {
        return diagnostic;
    }
    let items = &lex_code(line.code(), line.span.start())[..];
    let guess = line.value;
    let line = line.span;
    let Stop { mut index, mut wanted } = parser::head(items).err().unwrap_or_default();
    // `Look at T1` has a face, but is no query.
    let is_query = guess == Guess::Query
        && items.first().is_some_and(|first| {
            !is_word(first.text)
                || looks_like_face(first)
                || super::words::side(first.text).is_some()
        });
    if let Some(further) =
        items.iter().position(|item| item.span.start() == readable_to).filter(|&at| at > index)
        && guess != Guess::Unknown
        && ((index > 0 && matches!(wanted, Some(Wanted::Face | Wanted::Move))) || is_query)
    {
        (index, wanted) = (further, wanted.or(Some(Wanted::Face)));
    }
    let keyword = items.first().and_then(|first| Keyword::of(first.text));
    let is_lettered = items.first().is_some_and(|first| first.token == Token::Letters);
    let is_named_corner = keyword == Some(Keyword::Dance) && index >= 3 && items.len() > 3;
    match (guess, items.get(index)) {
        (Guess::Block { .. }, _) => bad_block(items, line),
        (Guess::Statement(Keyword::Dance, None), _) if keyword.is_none() => bad_corner(items),
        _ if is_named_corner => bad_corner(&items[3..]),
        (Guess::Query | Guess::Statement(Keyword::Die, None), Some(item))
            if index == 0 && (looks_like_face(item) || starts_query(items)) =>
        {
            bad_face(item)
        }
        (_, Some(item)) if index == 0 => unknown_statement(item, line),
        (_, Some(item)) => match wanted {
            _ if index > 3
                && keyword == Some(Keyword::Die)
                && items[3].text.eq_ignore_ascii_case("any") =>
            {
                wrong_item(item, Wanted::Label, keyword)
            }
            Some(Wanted::Face) => bad_face(item),
            Some(Wanted::Answer) if looks_like_face(item) && item.text.len() > 1 => bad_face(item),
            Some(Wanted::Move | Wanted::Direction) => bad_move(item, wanted == Some(Wanted::Move)),
            Some(Wanted::Corner) | None if is_lettered => unknown_statement(&items[0], line),
            Some(wanted) => wrong_item(item, wanted, keyword),
            None => {
                let extra = Span::new(item.span.start(), line.end());
                Diagnostic::new(
                    Code::MalformedStatement,
                    "this line goes on after its statement",
                    extra,
                    "this is extra",
                )
                .help(usage(keyword))
            }
        },
        (_, None) if is_lettered => unknown_statement(&items[0], line),
        (_, None) => {
            let what = wanted.map_or("more", describe);
            let last = items.last().map_or(line, |last| last.span);
            Diagnostic::new(
                Code::MalformedStatement,
                format!("this line ends where it needs {what}"),
                last,
                "nothing follows this",
            )
            .help(usage(keyword))
        }
    }
}

fn describe(wanted: Wanted) -> &'static str {
    match wanted {
        Wanted::Face => "a face",
        Wanted::Name => "a name",
        Wanted::Equals => "an `=`",
        Wanted::Move | Wanted::Direction => "a direction",
        Wanted::Spin => "`cw` or `ccw`",
        Wanted::Corner => "the sphere's corner",
        Wanted::Answer => "an answer",
        Wanted::Label => "a label",
        Wanted::Size => "a size such as `8 x 5`",
    }
}

fn usage(keyword: Option<Keyword>) -> &'static str {
    keyword.map_or("a line holds one statement", |keyword| keyword.about().usage)
}

fn wrong_item(item: &Lexeme<'_>, wanted: Wanted, keyword: Option<Keyword>) -> Diagnostic {
    let message = format!("{} stands where {} belongs", quote(item.text), describe(wanted));
    let code = if wanted == Wanted::Spin { Code::BadMove } else { Code::MalformedStatement };
    let diagnostic =
        Diagnostic::new(code, message, item.span, format!("this is not {}", describe(wanted)));
    match wanted {
        Wanted::Name if item.token != Token::Equals => diagnostic.help(
            "a name starts with a letter or `_`, and goes on with letters, digits, `_` and `-`",
        ),
        Wanted::Label => {
            diagnostic.help("a label is a whole number, a word, or one symbol such as `★`")
        }
        Wanted::Answer if item.token == Token::Integer => too_large(item.span),
        _ => diagnostic.help(usage(keyword)),
    }
}

fn unknown_statement(first: &Lexeme<'_>, line: Span) -> Diagnostic {
    let message = format!("no statement starts with {}", quote(first.text));
    let help = format!(
        "a line is a die (`D T1 B6 …`), a query (`T1 N3 E?`), a dance's corner (`T N E`) or block \
         (`W B B B B R`),\nor starts with {}",
        list(Keyword::of_statements(), "or")
    );
    let diagnostic = if first.token == Token::Letters {
        Diagnostic::new(
            Code::UnknownStatement,
            "this line is no statement",
            line,
            "neither a corner nor a block",
        )
    } else {
        Diagnostic::new(
            Code::UnknownStatement,
            message,
            first.span,
            odd_character(first.text, "this is not understood"),
        )
    };
    diagnostic
        .help(help)
        .suggest("if it is a note, make it a comment", Edit::new(Span::at(line.start(), 0), "# "))
}

/// Names the first character that is not what it seems.
pub fn odd_character(text: &str, otherwise: &str) -> String {
    let odd =
        text.chars().find(|&c| look_alike(c).is_some() || !(c.is_ascii() || c.is_alphanumeric()));
    odd.map_or_else(|| otherwise.to_owned(), |c| format!("this holds {}", character_name(c)))
}

fn looks_like_face(item: &Lexeme<'_>) -> bool {
    let mut characters = item.text.chars();
    characters.next().is_some_and(char::is_alphabetic)
        && !characters.next().is_some_and(char::is_alphabetic)
}

/// Whether the first item starts with a side, and only faces follow.
fn starts_query(items: &[Lexeme<'_>]) -> bool {
    matches!(items, [first, rest @ ..] if Side::from_letter(first.initial()).is_some() && !rest.is_empty() && rest.iter().all(Lexeme::is_face))
}

pub fn too_large(span: Span) -> Diagnostic {
    Diagnostic::new(Code::BadNumber, "this number does not fit in 64 bits", span, "too many digits")
        .help(format!("numbers run from {} to {}", i64::MIN, i64::MAX))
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
             as in `T=sky-blue`",
        ),
    }
}

fn bad_move(item: &Lexeme<'_>, may_repeat: bool) -> Diagnostic {
    let (letters, count) =
        item.text.split_once('*').filter(|_| may_repeat).unwrap_or((item.text, "1"));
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

pub fn not_utf8(code: &str, start: usize) -> Diagnostic {
    let at = code.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    let len = code[at..].len() - code[at..].trim_start_matches(char::REPLACEMENT_CHARACTER).len();
    let message = "this line has bytes that are not UTF-8 text";
    Diagnostic::new(Code::NotUtf8, message, Span::at(start + at, len), "these cannot be read").help(
        "save the file as UTF-8; only a comment may be in another encoding, such as CP949 or \
         Shift_JIS",
    )
}
