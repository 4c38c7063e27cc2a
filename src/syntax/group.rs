//! Groups lines into statements. Nothing else works out where a statement ends.

use super::ast::{Guess, Head, Node, Parsed, Part, Paste};
use super::keyword::Keyword;
use super::token::Lexeme;
use super::{parser, recovery};
use crate::source::{Line, Source};

/// A statement that is broken over more lines than this is not recognised as one.
const MOST_JOINED: usize = 7;
/// Trying to join lines is slow, and no person typed what lies past this offset.
const LAST_JOINED: usize = 100_000;

/// These two bound the memory that one statement takes.
const BODY_LIMIT: usize = 2_000_000;
pub const RULE_LIMIT: usize = 1000;

/// The statements from the line that holds `offset`, which must be the first line of one.
pub fn nodes(source: &Source, offset: usize) -> impl Iterator<Item = Node<'_>> {
    let mut lines = parsed_lines(source, offset).peekable();
    std::iter::from_fn(move || {
        let mut node = Node { head: lines.next()?, body: Vec::new(), is_cut_short: false };
        let (mut blocks, mut rules) = (0, 0);
        while let Some(is_bare_row) =
            lines.peek().and_then(|next| takes(&node, next, blocks, rules))
            && let Some(next) = lines.next()
        {
            let (place, part) = match (next.with(()), next.value) {
                (place, Head::Loose(part)) if !is_bare_row => (place, part),
                (place, _) => (place, Part::Broken(Guess::BareRow)),
            };
            blocks += usize::from(part.is_one_block());
            rules += usize::from(matches!(part, Part::Rule(_)));
            node.is_cut_short |= node.body.len() == BODY_LIMIT || rules > RULE_LIMIT;
            node.body.extend((!node.is_cut_short).then(|| place.with(part)));
        }
        Some(node)
    })
}

/// Whether a statement goes on with the next line, and if so whether that is a row without its bar.
fn takes(
    node: &Node<'_>,
    next: &Parsed<'_, Head<'_>>,
    blocks: usize,
    rules: usize,
) -> Option<bool> {
    let head = &node.head.value;
    let keyword = node.head.value.keyword()?;
    let is_broken_die = keyword == Keyword::Die && head.guess().is_some();
    let takes_rows = matches!(head, Head::Net(_)) || keyword == Keyword::Board || is_broken_die;
    let takes_views = matches!(head, Head::ViewedDie(..)) || is_broken_die;
    if matches!(head, Head::Net(_) | Head::Board(_, None))
        && rules == 0
        && recovery::is_bare_row(next, node.body.first())
    {
        return Some(true);
    }
    let Head::Loose(part) = &next.value else { return None };
    let is_open = if keyword == Keyword::Dance { blocks < 8 } else { keyword == Keyword::Board };
    let is_part = match part {
        Part::Block(..) => is_open && keyword == Keyword::Dance,
        Part::Row(_) | Part::Broken(Guess::Row | Guess::BareRow) => takes_rows,
        Part::View(_) | Part::Broken(Guess::Statement(Keyword::Seen, _)) => takes_views,
        Part::Rule(_) => keyword == Keyword::Board,
        Part::Broken(Guess::Statement(other, _)) => other.about().under == Some(keyword),
        Part::Broken(Guess::Query) => keyword == Keyword::Board && !next.code().contains('?'),
        Part::Broken(Guess::Comment | Guess::Pasted(Paste::Fence)) => {
            is_open || takes_rows || takes_views
        }
        Part::Broken(Guess::Block { .. } | Guess::Pasted(_) | Guess::Unknown) => is_open,
    };
    is_part.then_some(false)
}

/// The lines that hold more than a comment. Several that are one fault come as one.
fn parsed_lines(source: &Source, offset: usize) -> impl Iterator<Item = Parsed<'_, Head<'_>>> {
    let mut lines = source.lines_from(offset);
    let mut lexemes = Vec::new();
    std::iter::from_fn(move || {
        let mut first = lines.find_map(|line| parse(line, source, &mut lexemes))?;
        let mut ahead = lines.clone();
        let mut next = || {
            ahead
                .find_map(|line| parse(line, source, &mut lexemes))
                .map(|next| (next, ahead.clone()))
        };
        if let Some(Guess::Pasted(paste)) = first.value.guess() {
            while let Some((next, rest)) = next()
                .filter(|(next, _)| next.value.guess().is_some() && paste.goes_on(next.line.text))
            {
                (first.spill, lines) = (Some(next.line.span()), rest);
            }
        } else if first.line.start < LAST_JOINED && recovery::is_unfinished(&first) {
            let mut codes = vec![first.code()];
            for (next, rest) in std::iter::from_fn(next)
                .take(MOST_JOINED)
                .take_while(|(next, _)| recovery::may_continue(next))
            {
                codes.push(next.code());
                if let Some(guess) = recovery::guess_joined(&codes) {
                    (first.value, first.spill, lines) =
                        (Head::Loose(Part::Broken(guess)), Some(next.line.span()), rest);
                    break;
                }
            }
        }
        Some(first)
    })
}

/// A blank line or a comment gives nothing. `lexemes` is working space.
fn parse<'a>(
    line: Line<'a>,
    source: &Source,
    lexemes: &mut Vec<Lexeme<'a>>,
) -> Option<Parsed<'a, Head<'a>>> {
    let parser::Attempt { span, comment, head } = parser::line(line.text, line.start, lexemes)?;
    let value = head.unwrap_or_else(|_| {
        let paste = recovery::recognise(
            &line.text[..span.end() - line.start],
            comment.is_some(),
            source.encoding,
        );
        Head::Loose(Part::Broken(
            paste.map_or_else(|| recovery::guess(line.slice(span)), Guess::Pasted),
        ))
    });
    Some(Parsed { line, span, comment, spill: None, value })
}
