//! Groups lines into statements. Nothing else works out where a statement ends.

use super::ast::{
    Cells, DieFaces, Guess, Layout, Node, Parsed, Part, Paste, Picture, Rows, Statement,
};
use super::keyword::Keyword;
use super::parser::{self, Attempt};
use crate::source::Source;

/// These two bound the memory that one statement takes.
const BODY_LIMIT: usize = 2_000_000;
pub const RULE_LIMIT: usize = 1000;

type Line<'a> = Parsed<'a, Statement<'a>>;

/// The lines that hold more than a comment, from the one that holds `offset`.
pub fn lines(source: &Source, offset: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut lexemes = Vec::new();
    source.lines_from(offset).filter_map(move |line| {
        let Attempt { span, comment, head } = parser::line(line.text, line.start, &mut lexemes)?;
        let value = head.unwrap_or(Statement::Broken(Guess::Unknown));
        Some(Parsed { line, span, comment, spill: None, value })
    })
}

pub fn group<'a>(lines: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Node<'a>> {
    let mut lines = with_spills(lines).peekable();
    std::iter::from_fn(move || {
        let first = lines.next()?;
        let mut node = Node {
            head: first.with(()),
            last_line: first.last_line(),
            statement: first.value,
            misfits: Vec::new(),
            is_cut_short: false,
        };
        let (mut all, mut blocks, mut rules) = (0, 0, 0);
        while let Some(next) = lines.next_if(|next| goes_on(&node.statement, next, blocks)) {
            all += 1;
            blocks += usize::from(next.value.is_one_block());
            rules += usize::from(matches!(next.value, Statement::Stray(Part::Rule(_))));
            node.is_cut_short = all > BODY_LIMIT || rules > RULE_LIMIT;
            if !node.is_cut_short {
                node.last_line = next.last_line();
                add(&mut node, next);
            }
        }
        Some(node)
    })
}

/// Makes one line of those that are one fault.
fn with_spills<'a>(lines: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Line<'a>> {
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
fn goes_on(statement: &Statement<'_>, next: &Line<'_>, blocks: usize) -> bool {
    let Some(keyword) = statement.keyword() else { return false };
    let is_viewed = matches!(statement, Statement::Die { faces: DieFaces::Viewed { .. }, .. });
    let is_broken = statement.guess().is_some();
    let is_broken_die = keyword == Keyword::Die && is_broken;
    let has_body = matches!(keyword, Keyword::Board | Keyword::Which | Keyword::Stack);
    let takes_rows = statement.wants_rows() || has_body || is_broken_die;
    let takes_views = is_viewed || keyword == Keyword::Stack || is_broken_die;
    let is_open = if keyword == Keyword::Dance { blocks < 8 } else { has_body };
    match &next.value {
        // It may be a view or an option that has lost its keyword.
        Statement::Query(_) => {
            (takes_views || keyword == Keyword::Which) && !is_broken && next.value.is_claim()
        }
        Statement::Stray(part) => match part {
            Part::Block(_) => is_open && keyword == Keyword::Dance,
            Part::Row(_) => takes_rows,
            Part::View(_) => takes_views,
            Part::Rule(_) => keyword == Keyword::Board,
            Part::Option(_) => keyword == Keyword::Which,
            Part::Condition(_) => keyword == Keyword::Stack,
        },
        Statement::Broken(guess) => match guess {
            Guess::Row | Guess::BareRow => takes_rows,
            Guess::Statement(Keyword::Seen) => takes_views,
            Guess::Statement(other) => other.about().under == Some(keyword),
            Guess::Query => is_open && keyword != Keyword::Dance && !next.code().contains('?'),
            Guess::Comment | Guess::Title | Guess::Pasted(Paste::Fence) => {
                is_open || takes_rows || takes_views
            }
            Guess::Block { .. } | Guess::Pasted(_) | Guess::Rest | Guess::Unknown => is_open,
        },
        _ => false,
    }
}

/// Puts a line in its place in a statement, or else among the misfits.
fn add<'a>(node: &mut Node<'a>, line: Line<'a>) {
    use Statement::{Board, Dance, Die, Stack, Stray, Which};
    let place = line.with(());
    if line.value.is_row()
        && let Some(rows) = open_rows(node)
    {
        match line.value {
            Stray(Part::Row(row)) => rows.sound.push(place.with(row)),
            other => rows.broken.extend(other.guess().map(|guess| place.with(guess))),
        }
        return;
    }
    match (&mut node.statement, line.value) {
        (Dance { blocks, .. }, Stray(Part::Block(block))) => blocks.push(place.with(block)),
        (Die { faces: DieFaces::Viewed { views, .. }, .. }, Stray(Part::View(items))) => {
            views.push(place.with(items))
        }
        (Which { options, .. }, Stray(Part::Option(picture))) => options.push(place.with(picture)),
        (Board { rules, .. }, Stray(Part::Rule(rule))) => rules.push(place.with(rule)),
        (Stack { conditions, .. }, Stray(Part::Condition(condition))) => {
            conditions.push(place.with(condition))
        }
        (_, misfit) => node.misfits.push(place.with(misfit)),
    }
}

/// The rows that a row would now be one more of.
fn open_rows<'n, 'a>(node: &'n mut Node<'a>) -> Option<&'n mut Rows<'a>> {
    match &mut node.statement {
        Statement::Die { faces: DieFaces::Net(rows), .. }
        | Statement::Stack { layout: Layout::Rows(rows), .. } => Some(rows),
        Statement::Board { cells: Cells::Rows(rows), rules, .. } if rules.is_empty() => Some(rows),
        Statement::Which { options, .. } => {
            let option = options.last_mut()?;
            // A broken line since that option may be the next one.
            let is_last = node.misfits.last().is_none_or(|misfit| {
                misfit.span.start() < option.span.start()
                    || misfit.value.keyword() != Some(Keyword::Option)
            });
            match &mut option.value {
                Picture::Rows(rows) if is_last => Some(rows),
                Picture::Rows(_) | Picture::Faces(_) => None,
            }
        }
        _ => None,
    }
}
