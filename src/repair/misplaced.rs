//! Offers to move a rule, a view, an option or a row to the statement that would take it.

use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::normal;
use crate::source::{Line, Source, Span, quote};
use crate::syntax::ast::{Cells, DieFaces, Node, Parsed, Statement};
use crate::syntax::{self, Keyword};

/// How far a line is moved. An edit holds all the text that it passes over.
const MOST_LINES: usize = 300;
const MOST_BYTES: usize = 20_000;

type Head<'a> = Parsed<'a, Statement<'a>>;

/// Adds the moves, if any, to a report on a statement.
pub fn offer(report: Diagnostic, node: &Node<'_>, source: &Source) -> Diagnostic {
    let at = report.primary.span;
    match (report.code, &node.statement) {
        (Code::StrayLine, Statement::Stray(_)) => offer_homes(report, source, at),
        (Code::StrayLine, Statement::Board { cells: Cells::Rows(rows), .. }) => {
            let above = rows.sound.last().map_or(node.head.line, |last| last.line);
            offer_rows(report, source, at, above.span().end())
        }
        // The checker offers no new `start` to a board that is cut off from its own.
        (Code::RuleCount, Statement::Board { .. })
            if at == node.head.span && report.fixes.is_empty() =>
        {
            let mut after = syntax::lines(source, node.last_line.start()).skip(1).take(MOST_LINES);
            match after.find(|line| line.value.belongs_under() == Some(Keyword::Board)) {
                Some(rule) => offer_homes(report, source, rule.span),
                None => report,
            }
        }
        _ => report,
    }
}

/// For the stray line at `first`, with those of its kind that follow it.
fn offer_homes(mut report: Diagnostic, source: &Source, first: Span) -> Diagnostic {
    let first = source.line_at(first.start());
    let is_near = |line: &Line<'_>| {
        line.index.abs_diff(first.index) <= MOST_LINES
            && line.start.abs_diff(first.start) <= MOST_BYTES
    };
    let mut below =
        syntax::lines(source, first.start).take_while(|it| is_near(&it.line)).peekable();
    let Some(wanted) = below.peek().and_then(|line| line.value.belongs_under()) else {
        return report;
    };
    let goes_along = |line: &Head<'_>| {
        line.value.belongs_under() == Some(wanted)
            || (wanted == Keyword::Which && line.value.is_row())
    };
    let last = std::iter::from_fn(|| below.next_if(goes_along)).last().map_or(first, |it| it.line);

    let top = source.lines_above(first).take_while(is_near).last().unwrap_or(first);
    let above: Vec<_> =
        syntax::lines(source, top.start).take_while(|it| it.line.start < first.start).collect();
    let home_above = latest_home(&above, wanted);
    // One that is further down is less likely than any above.
    let reach = if home_above.is_some() { 1 } else { MOST_LINES };
    let home_below = below.take(reach).find(|line| is_home(&line.value, wanted));

    for home in home_above.into_iter().chain(&home_below) {
        let Some(node) = syntax::nodes(source, home.line.start).next() else { continue };
        let home = match home.value.new_name() {
            Some((name, _)) => format!("{} {}", wanted.about().word, quote(name.text)),
            None => format!("`{}` on line {}", wanted.about().word, home.line.index + 1),
        };
        let title = format!("move {} to the {home}", lines(first, last));
        report = report.suggest(title, moved(source, first, last, node.extent().end()));
    }
    report
}

/// For the row at `first`, with the rows that follow it. `end` is that of the line that they belong under.
fn offer_rows(report: Diagnostic, source: &Source, first: Span, end: usize) -> Diagnostic {
    let rows = syntax::lines(source, first.start()).take_while(|line| line.value.is_row());
    let first = source.line_at(first.start());
    let last = rows.last().map_or(first, |row| row.line);
    let title = format!("move {} above the rules", lines(first, last));
    report.suggest(title, moved(source, first, last, end))
}

fn lines(first: Line<'_>, last: Line<'_>) -> String {
    match (first.index + 1, last.index + 1) {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first} to {last}"),
    }
}

fn is_home(line: &Statement<'_>, wanted: Keyword) -> bool {
    match wanted {
        Keyword::Die => matches!(line, Statement::Die { faces: DieFaces::Viewed { .. }, .. }),
        _ => line.keyword() == Some(wanted),
    }
}

/// The one that was last defined or named, as by `solve maze`.
fn latest_home<'h, 'a>(lines: &'h [Head<'a>], wanted: Keyword) -> Option<&'h Head<'a>> {
    let homes: Vec<_> = lines.iter().filter(|line| is_home(&line.value, wanted)).collect();
    lines.iter().rev().find_map(|line| {
        let names = line.value.names();
        let is_named = |home: &Head<'_>| {
            let defined = home.value.new_name().map(|(name, _)| normal(name.text));
            names.iter().any(|name| Some(normal(name.text)) == defined)
        };
        homes.iter().copied().rfind(|home| home.span == line.span || is_named(home))
    })
}

/// Puts the lines from `first` to `last`, indented, under the line that ends at `end`.
fn moved(source: &Source, first: Line<'_>, last: Line<'_>, end: usize) -> Edit {
    let above = source.lines_above(first).next();
    let ending = above.unwrap_or(first).ending_or_lf();
    let indent = if first.indent().is_empty() { "  " } else { "" };
    let mut text = String::new();
    for line in source.lines_from(first.start).take(last.index - first.index + 1) {
        text.extend([ending, if line.text.is_empty() { "" } else { indent }, line.text]);
    }
    // The file's last line may have no end of its own.
    let old = match above {
        Some(above) => Span::new(above.span().end(), last.span().end()),
        None => first.span().to(last.span_with_ending()),
    };
    Edit::all_of(source, vec![Edit::new(Span::at(end, 0), text), Edit::new(old, "")])
}
