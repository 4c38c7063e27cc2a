//! Recovery: what a line that does not parse was meant to be, and the one error that best explains it.
//!
//! A line's characters are cleaned, and it is then read again leniently. Only what the parser takes is suggested.
//! The fix is certain if each slip has one cure, the line has one reading, and that is evidently a statement.

mod clean;
mod guess;
mod items;
mod pasted;
mod repair;
mod reread;
mod rules;
mod slip;
mod unexpected;
mod words;

pub use crate::source::{is_line_separator, plain_characters};
pub use guess::guess;
pub use pasted::recognise;
pub use repair::parses;
pub use unexpected::{not_utf8, odd_character, too_large};
pub use words::{builtin_for, direction_for};

use super::ast::{Guess, Head, Node, Parsed, Part, Paste};
use super::grid::Row;
use super::keyword::Keyword;
use super::parser::{self, is_complete};
use super::token::{Lexeme, Token, lex, lex_code};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Source, Span};
use repair::{heads, repair, repair_in_context};
use reread::Reading;
use slip::Slip;

/// Longer lines are not tried as parts of one statement.
const LONGEST_JOINED: usize = 200;

/// What the checker knows at a broken line.
pub struct Context<'a> {
    pub source: &'a Source,
    /// The line is part of a dance, or has blocks under it.
    pub is_in_dance: bool,
    pub is_in_board: bool,
    pub has_rows: bool,
    pub has_views: bool,
    /// How many cells the statement's first sound row has.
    pub row_width: &'a dyn Fn() -> Option<usize>,
    pub is_defined: &'a dyn Fn(&str) -> bool,
    pub is_die: &'a dyn Fn(&str) -> bool,
    /// Whether the file has a statement anywhere. Prose and source code have lines that only look like slips.
    pub is_script: &'a dyn Fn() -> bool,
    /// `--fix` has no use for a report without a certain fix.
    pub wants_only_certain: bool,
}

pub fn diagnose(line: &Parsed<'_, Guess<'_>>, context: &Context<'_>) -> Option<Diagnostic> {
    if line.spill.is_some() || matches!(line.value, Guess::Pasted(_)) {
        return (!context.wants_only_certain).then(|| several_lines(line, context.source));
    }
    let (code, start) = (line.code(), line.span.start());
    if line.value == Guess::Row {
        return rules::explain_row(line.line.text, line.line.start, (context.row_width)())
            .filter(|_| !context.wants_only_certain);
    }
    let repaired = repair_in_context(code, context).and_then(|reading| {
        let fits = |head: Head<'_>| match head {
            Head::Net(_) | Head::Board(_, None) => context.has_rows,
            head => {
                !context.is_in_dance
                    || matches!(head, Head::Dance(..) | Head::Loose(Part::Block(..)))
            }
        };
        let keeps_bytes =
            !code[Edit::between(0, code, &reading.text).span.range()].contains('\u{FFFD}');
        // In a row, what looked like a comment is cells.
        let rest = &line.line.text[line.span.end() - line.line.start..];
        let is_in_place =
            heads(&reading.text).all(fits) && parses(&format!("{}{rest}", reading.text));
        if keeps_bytes && is_in_place { Ok(reading) } else { Err(0) }
    });
    // A comment that a fix opens would swallow what follows a separator, and a zero byte means another encoding.
    let is_certain = !line.line.text.contains(|c| is_line_separator(c) || c == '\0')
        && repaired.as_ref().is_ok_and(|reading| {
            reading.other.is_none() && reading.has_one_cure() && is_evident(reading, context)
        });
    if context.wants_only_certain && !is_certain {
        return None;
    }
    let describe = |(slip, span): &(Slip, Span)| {
        slip.describe(&code[span.range()], Span::at(start + span.start(), span.range().len()))
    };
    let reading = match repaired {
        Ok(reading) => reading,
        Err(_) if code.contains('\u{FFFD}') => return Some(unexpected::not_utf8(code, start)),
        Err(offset) => {
            let is_unseen =
                |(slip, _): &&(Slip, Span)| matches!(slip, Slip::Hidden | Slip::ColourCodes);
            let unseen = clean::clean(code).slips.first().filter(is_unseen).and_then(describe);
            return Some(unseen.map_or_else(
                || unexpected::explain(line, start + offset),
                |(diagnostic, title)| diagnostic.help(title),
            ));
        }
    };
    let (diagnostic, title) = reading
        .slips
        .first()
        .and_then(describe)
        .unwrap_or_else(|| (unexpected::explain(line, start), "rewrite the line"));
    let mut hints: Vec<&str> = reading.slips.iter().filter_map(|(slip, _)| slip.hint()).collect();
    hints.sort_unstable();
    hints.dedup();
    let help = (!hints.is_empty()).then(|| hints.join("\n"));
    let diagnostic = Diagnostic { help, fixes: Vec::new(), ..diagnostic };
    let edit =
        |text: &str| Edit::between(start, code, &text.replace('\n', line.line.ending_or_lf()));
    Some(match &reading.other {
        Some(other) => diagnostic
            .help("this can be read in two ways")
            .offer(edit(&reading.text))
            .offer(edit(other)),
        None if is_certain => diagnostic.fix(title, edit(&reading.text)),
        None => diagnostic.offer(edit(&reading.text)),
    })
}

/// Whether a mended line is surely what its author meant, rather than prose or code that happens to be near to ours.
fn is_evident(Reading { text, slips, .. }: &Reading, context: &Context<'_>) -> bool {
    let head = heads(text).next();
    let defines =
        head.as_ref().and_then(Head::keyword).is_some_and(|keyword| keyword.about().defines);
    let knows_names =
        defines || head.iter().flat_map(Head::names).all(|name| (context.is_defined)(name.text));
    let is_typed_wide =
        text.contains('?') && slips.iter().all(|(slip, _)| *slip == Slip::LookAlike);
    let stands_alone = head.is_some_and(|head| {
        head.is_unmistakable() || context.is_in_dance || context.has_rows || is_typed_wide
    });
    (is_complete(text) || context.has_rows)
        && knows_names
        && (stands_alone || (context.is_script)())
}

/// The one line that several make, if they are one statement.
fn joined<'a>(codes: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let code = codes.into_iter().collect::<Vec<_>>().join(" ");
    let is_open = code.matches(['{', '[']).count() > code.matches(['}', ']']).count();
    // Two lines of prose are easily guessed to be some statement.
    let has_signs = code.contains(|c: char| c.is_ascii_digit() || "=:?".contains(c));
    let is_likely = |reading: &Reading| has_signs || reading.has_one_cure();
    let text = repair(&code).ok().filter(|reading| !is_open && is_likely(reading))?.text;
    let items = heads(&text)
        .next()
        .map_or(Vec::new(), |head| head.items().iter().map(|item| item.side).collect());
    let has_side_twice = (1..items.len()).any(|index| items[..index].contains(&items[index]));
    Some(text).filter(|text| !text.contains(['\n', '#']) && is_complete(text) && !has_side_twice)
}

/// What several lines are, if they are one statement.
pub fn guess_joined<'a>(codes: &[&'a str]) -> Option<Guess<'a>> {
    // Several lines of labels alone are the rows of a net.
    let names_side = |code: &str| {
        code.split([' ', ':', '='])
            .next()
            .is_some_and(|word| word.len() > 1 && words::side(word).is_some())
    };
    let has_sides = codes[1..].iter().any(|code| guess(code) != Guess::Unknown || names_side(code));
    let text = joined(codes.iter().copied())
        .filter(|_| codes.len() == 2 || has_sides || codes[0].len() == 1)?;
    let head = heads(&text).next()?;
    let name = head
        .names()
        .next()
        .and_then(|name| codes.iter().find_map(|code| code.matches(name.text).next()));
    Some(match head.keyword() {
        Some(keyword) => Guess::Statement(keyword, name.filter(|_| keyword.about().defines)),
        None if matches!(head, Head::Query(_)) => Guess::Query,
        None => Guess::Block { is_one: true },
    })
}

/// Whether a line may be the rest of the one above. A whole query is not.
pub fn may_continue(line: &Parsed<'_, Head<'_>>) -> bool {
    let starts_anew = starts_as_statement(line.code()) || line.value.is_unmistakable();
    line.code().len() <= LONGEST_JOINED
        && !starts_anew
        && !matches!(
            line.value,
            Head::Loose(
                Part::Block(..)
                    | Part::Row(_)
                    | Part::Broken(Guess::Row | Guess::Block { is_one: true })
            )
        )
}

/// Whether a line may lack only what the next ones hold.
pub fn is_unfinished(line: &Parsed<'_, Head<'_>>) -> bool {
    match &line.value {
        _ if line.code().len() > LONGEST_JOINED => false,
        Head::Loose(Part::Broken(Guess::Comment | Guess::Row | Guess::Pasted(_))) => false,
        Head::Loose(Part::Broken(Guess::Statement(keyword, _)))
            if keyword.is_rule() || *keyword == Keyword::Board =>
        {
            false
        }
        Head::Loose(Part::Broken(Guess::Block { is_one })) => !is_one,
        Head::Loose(Part::Broken(Guess::Unknown)) => line.code().len() == 1,
        Head::Loose(Part::Broken(_)) => {
            let lexemes = lex_code(line.code(), 0);
            line.code().ends_with([',', '\\', '{', '[', ':', '='])
                || parser::head(&lexemes).is_err_and(|stop| stop.index == lexemes.len())
        }
        head => head.lacks_faces(),
    }
}

/// Pasted lines, or a statement that is broken over lines.
fn several_lines(line: &Parsed<'_, Guess<'_>>, source: &Source) -> Diagnostic {
    let whole = line.span.to(line.last_line());
    let lines = source.lines_from(whole.start()).take_while(|each| each.start < whole.end());
    let Guess::Pasted(paste) = line.value else {
        let lexemes: Vec<_> = lines.flat_map(|each| lex(each.text, 0)).collect();
        let (comments, code): (Vec<&Lexeme<'_>>, Vec<&Lexeme<'_>>) =
            lexemes.iter().partition(|lexeme| lexeme.token == Token::Comment);
        let text = joined(code.iter().map(|lexeme| lexeme.text)).unwrap_or_default();
        let text = comments.iter().fold(text, |text, comment| format!("{text}  {}", comment.text));
        let message = "this statement is broken over several lines";
        return Diagnostic::new(
            Code::MalformedStatement,
            message,
            line.span,
            "it belongs all on this one",
        )
        .offer(Edit::new(whole, text));
    };
    let (diagnostic, title) = paste.describe(line.code(), line.span);
    let undone: Option<Vec<String>> = lines.map(|each| paste.undo(each.text)).collect();
    let mend = |text: &str| {
        if parses(text) {
            Some(text.to_owned())
        } else {
            repair(text).ok().map(|reading| reading.text)
        }
    };
    let mended: Option<Vec<String>> =
        undone.and_then(|undone| undone.join("\n").lines().map(mend).collect());
    match mended {
        Some(mended) if mended.is_empty() => {
            diagnostic.suggest(title, Edit::new(line.line.span_with_ending(), ""))
        }
        Some(mended) => diagnostic.suggest(
            title,
            Edit::new(line.line.span().to(whole), mended.join(line.line.ending_or_lf())),
        ),
        None if diagnostic.help.is_some() => diagnostic,
        None => diagnostic.help(title),
    }
}

/// Whether a line would be a title if it came before every statement.
pub fn may_be_title(line: &Parsed<'_, Guess<'_>>) -> bool {
    let is_count = line.code() == "0";
    let is_keyword = Keyword::ALL.iter().any(|keyword| keyword.about().word == line.code());
    is_count
        || (line.spill.is_none()
            && !is_keyword
            && guess::is_prose(line.code(), line.value)
            && !repair(line.code()).is_ok_and(|reading| {
                is_complete(&reading.text)
                    && !heads(&reading.text)
                        .any(|head| head.names().next().is_some() && head.items().is_empty())
            }))
}

/// Whether a title may be a statement with a slip.
pub fn may_be_statement(code: &str) -> bool {
    let has_faces = |reading: Reading| heads(&reading.text).any(|head| !head.items().is_empty());
    starts_as_statement(code)
        || lex(code, 0).filter(|lexeme| lexeme.token == Token::Integer).count() >= 6
        || repair(code).is_ok_and(has_faces)
}

fn starts_as_statement(code: &str) -> bool {
    lex(code, 0)
        .next()
        .is_some_and(|first| first.token == Token::D || Keyword::of(first.text).is_some())
}

/// Whether a statement is unmistakable, perhaps after its slips are mended.
pub fn is_surely_statement(node: &Node<'_>) -> bool {
    let is_mendable = || {
        repair(node.head.code()).is_ok_and(|reading| {
            reading.has_one_cure() && heads(&reading.text).any(|head| head.is_unmistakable())
        })
    };
    node.head.value.is_unmistakable()
        || node.block_lines().filter(|(part, _)| part.value.is_one_block()).count() == 8
        || (node.head.value.guess().is_some() && is_mendable())
}

/// Whether a line that stands where a row could is one, without its bar. `first` is the first line that stood there.
pub fn is_bare_row(line: &Parsed<'_, Head<'_>>, first: Option<&Parsed<'_, Part<'_>>>) -> bool {
    let code = line.code();
    let is_statement = match &line.value {
        Head::Loose(Part::Broken(guess)) => {
            matches!(guess, Guess::Comment | Guess::Row | Guess::Pasted(Paste::Fence))
                || code.contains("==")
                || code.contains("!=")
        }
        Head::Loose(Part::Block(..)) | Head::Dance(None, _) => {
            first.is_some_and(|first| matches!(first.value, Part::Row(_)))
        }
        _ => true,
    };
    if is_statement || line.spill.is_some() {
        return false;
    }
    let row = Row::bare(line.line.text, 0);
    let is_like = |first: &Parsed<'_, Part<'_>>| match first.value {
        Part::Row(above) => {
            above.is_one_item() == row.is_one_item()
                && above.width(row.is_one_item()) == row.width(row.is_one_item())
        }
        _ => true,
    };
    let word = lex(code, 0).next().map_or("", |first| first.text);
    let has_keyword = !row.is_one_item()
        && words::keywords_for(word)
            .iter()
            .any(|&(_, spelling)| spelling != words::Spelling::Joined)
        && word.len() > 2;
    !has_keyword && first.is_none_or(is_like)
}
