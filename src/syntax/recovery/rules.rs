//! The slips of rules and rows: other languages' operators, and bars in the wrong places.

use super::slip::Slip;
use crate::diagnostic::wording::spaced;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Span, quote};
use crate::syntax::ast::{Guess, Parsed};
use crate::syntax::grid::{self, RowLine};
use crate::syntax::keyword::Keyword;
use crate::syntax::rule::{self, DEPTH_LIMIT, ITEM_LIMIT, Obstacle, RuleToken, lex_rule};
use crate::syntax::token::lex;

/// What others write, and ours. Of two that start alike, the longer comes first.
#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 32] = [
    ("===", "=="), ("!==", "!="), ("==", "=="), ("!=", "!="), ("<=", "<="), (">=", ">="), ("<>", "!="), ("~=", "!="), ("=>", ">="), ("=<", "<="),
    ("≠", "!="), ("≥", ">="), ("≤", "<="), ("=", "=="), ("&&", "and"), ("&", "and"), (",", "and"), ("||", "or"), ("|", "or"), ("!", "not"),
    ("is even", "% 2 == 0"), ("is odd", "% 2 == 1"), ("is not", "!="), ("is", "=="),
    ("mod", "%"), ("when", "if"), ("where", "if"), ("unless", "if not"), ("[", "("), ("]", ")"), (";", ""), (":", ""),
];

/// What follows a rule's keyword, in our spelling.
pub fn reread(keyword: Keyword, rest: &str) -> Option<(String, Option<Slip>)> {
    let attempt = |text: String| {
        rule::parse(keyword, &format!("{keyword} {text}"), 0).ok().map(|rule| rule.to_string())
    };
    if let Some(text) = attempt(rest.trim().to_owned()) {
        return Some((text, None));
    }
    let mut rest = rest
        .trim_start_matches([' ', ':', '='])
        .replace(['\'', '‘', '’', '“', '”', '`'], "\"")
        .replace("prev.", "old.")
        .replace("previous.", "old.");
    if rest.matches('"').count() % 2 == 1 {
        let opening = rest.rfind('"')?;
        let len = rest[opening..].find([' ', ')']).unwrap_or(rest.len() - opening);
        rest.insert(opening + len, '"');
    }
    let numbers: Vec<&str> =
        rest.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    let is_place = numbers.len() == 2
        && !rest.contains(|c: char| "<>+*/".contains(c))
        && lex_rule(&rest, 0).all(|it| {
            it.token != RuleToken::Word || ["at", "row", "col", "column"].contains(&it.text)
        });
    let text = match keyword {
        Keyword::Start if is_place => spaced(numbers),
        Keyword::Start => rest.trim_start_matches("at ").replace('"', ""),
        Keyword::Goal if is_place && !rest.contains("row") => {
            format!("row == {} and column == {}", numbers[0], numbers[1])
        }
        Keyword::Let | Keyword::Set => assignment(&rest)?,
        Keyword::Goal => expression(&rest).replace(" if ", " and "),
        // Values cannot be joined with `and`.
        Keyword::Cost | Keyword::Show if rest.split(" if ").next()?.contains(',') => return None,
        _ => expression(&rest),
    };
    Some((attempt(text)?, Some(Slip::Guess(""))))
}

/// A rule that does not start with a keyword of ours.
pub fn without_keyword(text: &str) -> Option<String> {
    let (first, rest) = text.split_once(' ').unwrap_or_default();
    let rule = |keyword, rest: &str| Some(reread(keyword, rest)?.0);
    match first {
        "if" | "when" => {
            let starts_rule =
                |word: &str| word == "then" || Keyword::of(word).is_some_and(Keyword::is_rule);
            let middle = lex_rule(rest, 0).find(|lexeme| starts_rule(lexeme.text))?;
            let (condition, body) = rest.split_at(middle.span.start());
            let body = format!("{} if {condition}", body.trim_start_matches("then").trim());
            let (word, rest) = body.split_once(' ')?;
            let keyword = Keyword::of(word).filter(|keyword| keyword.is_rule());
            keyword.map_or_else(|| rule(Keyword::Set, &body), |keyword| rule(keyword, rest))
        }
        "forbid" | "never" | "avoid" | "deny" => rule(Keyword::Require, &format!("not ({rest})")),
        _ if text.contains(['<', '>', '!']) || text.contains("==") => rule(Keyword::Require, text),
        _ => rule(Keyword::Set, text),
    }
}

fn assignment(rest: &str) -> Option<String> {
    let rest =
        rest.replace("++", "+= 1").replace("--", "-= 1").replace(" to ", " = ").replace(":=", "=");
    let (target, value) =
        rest.split_once(['=', ':']).or_else(|| rest.trim().split_once(' ')).unwrap_or((&rest, "0"));
    let target = target.trim();
    let value = expression(value.trim_start_matches('='));
    Some(match target.strip_suffix(['+', '-', '*', '/', '%']) {
        Some(name) => {
            let (operand, guard) = value.split_at(value.find(" if ").unwrap_or(value.len()));
            if operand.contains(['+', '-', '*', '/', '%']) {
                format!("{name} = {target} ({operand}){guard}")
            } else {
                format!("{name} = {target} {value}")
            }
        }
        None => format!("{} = {value}", target.replace('-', "_")),
    })
}

fn expression(text: &str) -> String {
    let mut words: Vec<String> = Vec::new();
    let mut done = 0;
    for lexeme in lex_rule(text, 0) {
        let Some(rest) = text.get(lexeme.span.start()..).filter(|_| lexeme.span.start() >= done)
        else {
            continue;
        };
        let is_whole = |theirs: &str| {
            lexeme.token != RuleToken::Word || theirs.split(' ').next() == Some(lexeme.text)
        };
        let spelling =
            SPELLINGS.iter().find(|(theirs, _)| rest.starts_with(theirs) && is_whole(theirs));
        let after_comparison =
            words.last().is_some_and(|last| ["==", "!="].contains(&last.as_str()));
        let is_alone =
            rest[lexeme.text.len()..].chars().next().is_none_or(|next| next == ' ' || next == ')');
        let is_face = |word: &str| lex(word, 0).any(|it| it.is_face());
        done = lexeme.span.start() + spelling.map_or(0, |(theirs, _)| theirs.len());
        match (spelling, lexeme.token) {
            (None, RuleToken::Junk | RuleToken::Dot | RuleToken::Arithmetic(_))
                if after_comparison && is_alone =>
            {
                words.push(format!("\"{}\"", lexeme.text))
            }
            (None, RuleToken::Word)
                if is_face(lexeme.text) && words.last().is_some_and(|last| is_face(last)) =>
            {
                words.extend(["and".into(), lexeme.text.into()])
            }
            (None, RuleToken::Word) if words.last().is_some_and(|last| last == "old") => {
                words.extend([".".into(), lexeme.text.into()])
            }
            _ => words.push(spelling.map_or(lexeme.text, |(_, ours)| ours).to_owned()),
        }
    }
    let open = words
        .iter()
        .filter(|word| *word == "(")
        .count()
        .saturating_sub(words.iter().filter(|word| *word == ")").count());
    words.join(" ").trim().trim_start_matches("if ").to_owned() + &")".repeat(open)
}

/// Why a rule does not parse.
pub fn explain(keyword: Keyword, line: &Parsed<'_, Guess<'_>>) -> Option<Diagnostic> {
    let (code, span) = (line.code(), line.span);
    let limit = |what: String, at| {
        Diagnostic::new(
            Code::BoardLimit,
            format!("this expression is over the limit of {what}"),
            at,
            "the limit is passed here",
        )
        .help("split it among several rules")
    };
    let (message, at, note) = match rule::parse(keyword, code, span.start()).err()? {
        Obstacle::TooDeep(at) => {
            return Some(limit(format!("{DEPTH_LIMIT} levels of nesting"), at));
        }
        Obstacle::TooLong(at) => {
            return Some(limit(format!("{},000 items", ITEM_LIMIT / 1000), at));
        }
        Obstacle::EndsEarly if let Some(diagnostic) = unquoted_wall(line) => {
            return Some(diagnostic);
        }
        Obstacle::EndsEarly => (
            "this rule ends too soon".to_owned(),
            lex_rule(code, span.start()).last()?.span,
            "more must follow this".to_owned(),
        ),
        Obstacle::Unexpected(at) => {
            let found = &code[at.start() - span.start()..at.end() - span.start()];
            let note = if found == "=" {
                "this sets, and `==` compares".to_owned()
            } else {
                super::odd_character(found, "this is not understood here")
            };
            (format!("{} does not belong here in a rule", quote(found)), at, note)
        }
    };
    Some(Diagnostic::new(Code::BadExpression, message, at, note).help(keyword.about().usage))
}

/// Such as `require cell != #`.
fn unquoted_wall(line: &Parsed<'_, Guess<'_>>) -> Option<Diagnostic> {
    let comment = line.comment?;
    let hash = Span::at(comment.start(), 1);
    let mended = format!("{} \"#\"{}", line.code(), &line.line.slice(comment)[1..]);
    super::parses(&mended).then(|| {
        Diagnostic::new(
            Code::BadExpression,
            "this rule ends too soon",
            hash,
            "this starts a comment",
        )
        .suggest("a wall is quoted", Edit::new(hash, "\"#\""))
    })
}

/// Why a line that starts with a bar is no row. `width` is that of the other rows.
pub fn explain_row(text: &str, start: usize, width: Option<usize>) -> Option<Diagnostic> {
    let RowLine { row, span, excess, .. } = grid::row_line(text, start)?;
    let excess = excess?;
    let whole = Span::new(span.start(), start + text.trim_end().len());
    let (before, rest) =
        text[span.start() - start..whole.end() - start].split_at(excess.start() - span.start());
    let (message, note, mended) = match rest.starts_with('#') {
        true if row.is_closed => (
            "a `#` that touches the bar starts no comment",
            "no space before this",
            format!("{before} {rest}"),
        ),
        true if width == Some(row.width(false)) => (
            "this reads like a comment, but fits as cells",
            "a closing bar would show that these are cells",
            format!("{before}{rest} |"),
        ),
        true => (
            "inside a row, `#` is a cell",
            "a comment needs the closing bar before it",
            format!("{before}| {rest}"),
        ),
        false => {
            let (cells, comment) =
                rest.split_once("| #").map_or((rest, String::new()), |(cells, comment)| {
                    (cells, format!(" | #{comment}"))
                });
            let cells = [before, cells].concat();
            let cells = cells
                .trim_matches('|')
                .split('|')
                .map(|cell| if cell.trim().is_empty() { "." } else { cell.trim() });
            (
                "a row has a bar at its start, and at most one more at its end",
                "this follows the closing bar",
                format!("| {}{comment}", spaced(cells)),
            )
        }
    };
    let edit = Some(Edit::between(
        span.start(),
        &text[span.start() - start..whole.end() - start],
        &mended,
    ))
    .filter(|_| super::parses(&mended));
    Some(
        edit.into_iter()
            .fold(Diagnostic::new(Code::BarInRow, message, excess, note), Diagnostic::offer),
    )
}
