//! Groups lines into statements. Nothing else works out where a statement ends.

use super::ast::{Guess, Head, Node, Parsed, Part, Paste};
use super::keyword::Keyword;
use super::parser::{self, Attempt};
use crate::source::Source;

/// These two bound the memory that one statement takes.
const BODY_LIMIT: usize = 2_000_000;
pub const RULE_LIMIT: usize = 1000;

/// The lines that hold more than a comment, from the one that holds `offset`.
pub fn lines(source: &Source, offset: usize) -> impl Iterator<Item = Parsed<'_, Head<'_>>> + Clone {
    let mut lexemes = Vec::new();
    source.lines_from(offset).filter_map(move |line| {
        let Attempt { span, comment, head } = parser::line(line.text, line.start, &mut lexemes)?;
        let value = head.unwrap_or(Head::Loose(Part::Broken(Guess::Unknown)));
        Some(Parsed { line, span, comment, spill: None, value })
    })
}

pub fn group<'a>(
    lines: impl Iterator<Item = Parsed<'a, Head<'a>>>,
) -> impl Iterator<Item = Node<'a>> {
    let mut lines = with_spills(lines).peekable();
    std::iter::from_fn(move || {
        let mut node = Node { head: lines.next()?, body: Vec::new(), is_cut_short: false };
        let (mut blocks, mut rules) = (0, 0);
        while let Some(next) = lines.next_if(|next| takes(&node.head.value, next, blocks)) {
            let place = next.with(());
            let part = match next.value {
                Head::Loose(part) => part,
                Head::Query(items) => Part::Faces(items),
                _ => break,
            };
            blocks += usize::from(part.is_one_block());
            rules += usize::from(matches!(part, Part::Rule(_)));
            node.is_cut_short |= node.body.len() == BODY_LIMIT || rules > RULE_LIMIT;
            if !node.is_cut_short {
                node.body.push(place.with(part));
            }
        }
        Some(node)
    })
}

/// Makes one line of those that are one fault.
fn with_spills<'a>(
    lines: impl Iterator<Item = Parsed<'a, Head<'a>>>,
) -> impl Iterator<Item = Parsed<'a, Head<'a>>> {
    let mut lines = lines.peekable();
    std::iter::from_fn(move || {
        let mut line = lines.next()?;
        while line.value.guess().is_some()
            && let Some(rest) = lines.next_if(|next| next.value.guess() == Some(Guess::Rest))
        {
            line.spill = Some(rest.line.span());
        }
        Some(line)
    })
}

/// Whether a statement that has so many blocks goes on with the next line.
fn takes(head: &Head<'_>, next: &Parsed<'_, Head<'_>>, blocks: usize) -> bool {
    if let Head::Query(items) = &next.value {
        return matches!(head, Head::Which(_) | Head::ViewedDie(..) | Head::Stack(..))
            && items.iter().all(|item| item.label.is_some());
    }
    let (Some(keyword), Head::Loose(part)) = (head.keyword(), &next.value) else { return false };
    let is_broken_die = keyword == Keyword::Die && head.guess().is_some();
    let has_body = matches!(keyword, Keyword::Board | Keyword::Which | Keyword::Stack);
    let takes_rows = matches!(head, Head::Net(_)) || has_body || is_broken_die;
    let takes_views =
        matches!(head, Head::ViewedDie(..)) || keyword == Keyword::Stack || is_broken_die;
    let is_open = if keyword == Keyword::Dance { blocks < 8 } else { has_body };
    match part {
        Part::Block(..) => is_open && keyword == Keyword::Dance,
        Part::Row(_) | Part::Broken(Guess::Row | Guess::BareRow) => takes_rows,
        Part::View(_) | Part::Broken(Guess::Statement(Keyword::Seen)) => takes_views,
        Part::Rule(_) => keyword == Keyword::Board,
        Part::Option(_) | Part::Faces(_) => keyword == Keyword::Which,
        Part::Stacked(_) => keyword == Keyword::Stack,
        Part::Broken(Guess::Statement(other)) => other.about().under == Some(keyword),
        Part::Broken(Guess::Query) => {
            is_open && keyword != Keyword::Dance && !next.code().contains('?')
        }
        Part::Broken(Guess::Comment | Guess::Title | Guess::Pasted(Paste::Fence)) => {
            is_open || takes_rows || takes_views
        }
        Part::Broken(Guess::Block { .. } | Guess::Pasted(_) | Guess::Rest | Guess::Unknown) => {
            is_open
        }
    }
}
