//! Draws the rows of a net or a board anew. Each way to do so is tried in turn, and the checker picks the first.

use super::trial::{Soundness, Trials};
use super::trimmed;
use crate::diagnostic::wording::spaced;
use crate::diagnostic::{Change, Code, Diagnostic, Edit};
use crate::source::{Line, Span, plain_characters};
use crate::syntax::ast::{Guess, Parsed, Statement};
use crate::syntax::grid::{self, Grid, Row, RowLine};

/// A larger grid gets only its bars, and one past the second size is left to an editor's own tools. Both are in bytes.
const LARGEST_DRAWING: usize = 20_000;
const LARGEST_FIX: usize = 1 << 21;

/// Gives new text for each row, or nothing where the way does not apply. An empty text is no row.
type Redraw = fn(&[&str]) -> Option<Vec<String>>;

/// Each way with the title of its fix.
const FOR_ANY_GRID: [(Redraw, &str); 5] = [
    (without_separators, ""),
    (without_size, "add the bars, and leave out the size"),
    (with_gaps_dotted, "spaces are no cells: where there is none, write a dot"),
    (|rows| each(rows, |row| row.to_owned()), "add the bars"),
    (|rows| evened(rows, false), ""),
];
const FOR_NETS: [(Redraw, &str); 2] = [
    (with_dots, "where there is no square, write a dot"),
    (with_blanks_dotted, "where there is no square, write a dot"),
];

/// Adds a fix to a report about a statement's rows.
pub fn mend(
    report: &mut Diagnostic,
    head: &Parsed<'_, Statement<'_>>,
    body: &[Parsed<'_, Statement<'_>>],
    trials: &Trials<'_>,
) {
    use Code::*;
    let is_about_rows = matches!(
        report.code,
        UnknownStatement
            | Commas
            | BadCell
            | ShortRow
            | BadNet
            | NoCells
            | MissingSide
            | OptionShape
    );
    let lines = row_lines(head.span, body, trials);
    let (Some(first), Some(last), true) = (lines.first(), lines.last(), is_about_rows) else {
        return;
    };
    let is_barred = |line: &Line<'_>| grid::row_line(line.text, 0).is_some();
    if let Some(bare) = lines.iter().find(|line| !is_barred(line)) {
        *report = Diagnostic::new(
            RowsWithoutBars,
            "a row starts with `|`",
            trimmed(*bare),
            "this has no bar",
        )
        .help("put `|` before each row");
    } else if let Some(explained) = lines.iter().find_map(|line| explain(*line)) {
        *report = explained;
    }
    let whole = first.span().to(trimmed(*last));
    let indent = lines
        .iter()
        .map(|line| &line.text[..trimmed(*line).start() - line.start])
        .min_by_key(|indent| indent.len())
        .unwrap_or_default();
    // A broken line between the rows is to be mended first.
    let has_other_fault = body.iter().any(|part| {
        !part.value.is_row() && part.value.guess().is_some() && whole.touches(part.span.start())
    });
    if has_other_fault
        || whole.range().len() > LARGEST_FIX
        || trials.source.slice(whole).contains(char::REPLACEMENT_CHARACTER)
    {
        return;
    }
    let drawn: Vec<(String, &str)> =
        lines.iter().map(|line| cells_and_comment(line.text)).collect();
    let texts: Vec<&str> = drawn.iter().map(|(cells, _)| cells.as_str()).collect();
    let mut ways = FOR_ANY_GRID.to_vec();
    if whole.range().len() > LARGEST_DRAWING {
        ways = vec![FOR_ANY_GRID[3]];
    } else {
        ways.insert(4, (with_comments_closed, ""));
        if report.code == BarInRow {
            // What reads like a comment may be cells after all.
            ways.insert(
                5,
                (
                    |rows| {
                        each(rows, |row| {
                            if Row::bare(row, 0).unbarred_comment().is_some() {
                                format!("{row} |")
                            } else {
                                row.to_owned()
                            }
                        })
                    },
                    "",
                ),
            );
        }
        if !matches!(head.value, Statement::Board { .. }) {
            ways.extend(FOR_NETS);
        }
        ways.push((|rows| evened(rows, true), ""));
    }

    let mut best: Option<(Soundness, Edit, &str)> = None;
    for (redraw, title) in ways {
        let Some(rows) = redraw(&texts) else { continue };
        let mut text = String::new();
        let mut copied = whole.start();
        for ((line, row), (_, comment)) in lines.iter().zip(&rows).zip(&drawn) {
            let span = line.span().to(trimmed(*line));
            if !row.is_empty() {
                if !text.is_empty() {
                    text += trials.source.slice(Span::new(copied, span.start()));
                }
                text += &format!("{indent}| {}{comment}", row.trim());
            }
            copied = span.end();
        }
        let edit = Edit::new(whole, text);
        let trial = trials.run(&edit, head.span.to(whole), 0);
        // A board that lacks its `start` has sound rows all the same.
        let lacks_only_rules =
            trial.fault.as_ref().is_some_and(|fault| matches!(fault.code, RuleCount | CellsAlike));
        let soundness = if lacks_only_rules { Soundness::Sound } else { trial.soundness() };
        let is_better =
            best.as_ref().map_or(soundness < Soundness::Misshapen, |best| soundness < best.0);
        let is_new = edit.text.split_whitespace().ne(trials.source.slice(whole).split_whitespace());
        if is_better && is_new && (soundness == Soundness::Sound || report.code != BadNet) {
            best = Some((soundness, edit, title));
        }
    }
    let Some((soundness, edit, mut title)) = best else { return };
    let adds_bars = report.code == RowsWithoutBars;
    let is_certain = adds_bars
        && soundness == Soundness::Sound
        && lines.len() > 1
        && lines.iter().all(|line| !is_barred(line) && !line.is_filler());
    if adds_bars {
        report.help = None;
    } else if title == "add the bars" {
        title = "";
    }
    *report = report.clone().change(title, Change::Edit(edit), is_certain);
}

/// Why a line that starts with a bar is no row.
pub fn explain(line: Line<'_>) -> Option<Diagnostic> {
    let RowLine { row, excess, .. } = grid::row_line(line.text, line.start)?;
    let (message, note) = match (line.slice(excess?).starts_with('#'), row.is_closed) {
        (true, true) => ("a `#` that touches the bar starts no comment", "no space before this"),
        (true, false) => {
            ("inside a row, `#` is a cell", "a comment needs the closing bar before it")
        }
        (false, _) => (
            "a row has a bar at its start, and at most one more at its end",
            "this follows the closing bar",
        ),
    };
    Some(Diagnostic::new(Code::BarInRow, message, excess?, note))
}

/// The lines of a statement's rows. Where bars are missing, those that start with a wall have been taken for comments.
fn row_lines<'a>(
    head: Span,
    body: &[Parsed<'_, Statement<'_>>],
    trials: &Trials<'a>,
) -> Vec<Line<'a>> {
    let rows: Vec<usize> =
        body.iter().filter(|part| part.value.is_row()).map(|part| part.line.start).collect();
    let lacks_bars =
        body.iter().any(|part| part.value == Statement::Broken(Guess::BareRow)) || rows.is_empty();
    let is_wall = |line: &Line<'_>| {
        let row = Row::bare(line.text, 0);
        let has_only_cells = row.unbarred_comment().is_none()
            && row
                .cells(row.is_one_item())
                .all(|cell| cell.text.chars().count() == 1 || cell.text.parse::<i64>().is_ok());
        lacks_bars
            && line.text.trim_start().starts_with('#')
            && line.text.trim().len() > 1
            && (has_only_cells || super::maze::is_plain_row(line.text))
    };
    let end = rows.last().copied().unwrap_or(0);
    let lines = trials
        .source
        .lines_from(head.end())
        .skip(1)
        .take_while(|line| line.start <= end || is_wall(line));
    lines.filter(|line| rows.binary_search(&line.start).is_ok() || is_wall(line)).collect()
}

/// A row's cells with their characters put right, and its closing bar and comment if it has those.
fn cells_and_comment(line: &str) -> (String, &str) {
    let line = line.trim_end();
    let (cells, comment) = match grid::row_line(line, 0) {
        Some(RowLine { row, span, excess: None, comment, .. })
            if row.is_closed && !(comment.is_some() && line.ends_with('|')) =>
        {
            (row.text, &line[line[..span.end() - 1].trim_end().len()..])
        }
        // A word before the bar is dropped with it.
        _ => (line.split_once('|').map_or(Row::without_bars(line, 0).text, |(_, cells)| cells), ""),
    };
    let plain = |character: char| match character {
        '…' => "...".to_owned(),
        '・' | '·' => ".".to_owned(),
        _ if character.is_whitespace()
            || unicode_ident::is_xid_continue(character) && !character.is_numeric()
            || grid::label(&character.to_string()).is_some() =>
        {
            character.to_string()
        }
        _ => plain_characters(&character.to_string()),
    };
    let cells =
        if cells.is_ascii() { cells.to_owned() } else { cells.chars().map(plain).collect() };
    (cells, if comment.starts_with('|') { " |" } else { comment })
}

fn each(rows: &[&str], redraw: impl Fn(&str) -> String) -> Option<Vec<String>> {
    Some(rows.iter().map(|row| redraw(row)).collect())
}

/// For a list, a spreadsheet or a Markdown table.
fn without_separators(rows: &[&str]) -> Option<Vec<String>> {
    let inner = |row: &str| {
        row.trim().trim_matches(['[', ']', '{', '}', '(', ')', ',', '|', ' ']).to_owned()
    };
    let separator = [',', ';', '|'].into_iter().find(|&separator| {
        let is_in = |row: &&str| inner(row).contains(separator) && !inner(row).contains("|#");
        if separator == '|' { rows.iter().any(is_in) } else { rows.iter().all(is_in) }
    });
    if separator.is_none() && !rows.iter().any(|row| row.contains('"')) {
        return None;
    }
    each(rows, |row| {
        let (row, comment) = row
            .split_once("| # ")
            .filter(|(_, after)| !after.contains('|'))
            .map_or((row, String::new()), |(row, comment)| (row, format!(" | # {comment}")));
        let cells = inner(row).replace(['"', '\''], "");
        if cells.contains("---") && cells.chars().all(|c| "-:| ".contains(c)) {
            return String::new();
        }
        spaced(
            cells
                .split(separator.unwrap_or('\n'))
                .map(|cell| if cell.trim().is_empty() { "." } else { cell.trim() }),
        ) + &comment
    })
}

fn without_size(rows: &[&str]) -> Option<Vec<String>> {
    let (first, rest) = rows.split_first()?;
    let size: Vec<usize> =
        first.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let grid = Grid::of_texts(rest);
    let has_numbers = rest.iter().any(|row| row.contains(char::is_numeric));
    let is_size = size == [rest.len(), grid.width]
        || size == [grid.width, rest.len()]
        || (size.len() == 2 && !rest.is_empty() && !has_numbers);
    is_size.then(|| [""].iter().chain(rest).map(|row| (*row).to_owned()).collect())
}

fn with_comments_closed(rows: &[&str]) -> Option<Vec<String>> {
    let width = |row: &str| row.split_whitespace().count();
    let shortest = rows.iter().map(|row| width(row)).min()?;
    each(rows, |row| {
        let is_comment = |&at: &usize| {
            Row::bare(row, 0).unbarred_comment() == Some(at)
                || (width(&row[..at]) == shortest && row[at..].len() > 3)
        };
        match row.match_indices('#').map(|(at, _)| at).find(is_comment) {
            Some(at) => format!("{}| {}", &row[..at], &row[at..]),
            None => row.replace("|#", "| #"),
        }
    })
}

fn with_gaps_dotted(rows: &[&str]) -> Option<Vec<String>> {
    let grid = Grid::of_texts(rows);
    let is_walled = grid.first_short_row().is_some() && rows.iter().any(|row| row.contains('#'));
    with_dots(rows).filter(|_| grid.has_gaps() || is_walled)
}

/// A drawing that is laid out with spaces, with a dot in each gap.
fn with_dots(rows: &[&str]) -> Option<Vec<String>> {
    let grid = Grid::of_texts(rows);
    // Where dots mark the gaps, the spacing means nothing.
    let is_full =
        |row: &&str| row.contains('.') || Row::bare(row, 0).width(grid.is_joined) == grid.width;
    if rows.iter().all(is_full) && rows.concat().contains('.') {
        return None;
    }
    Some(grid.as_laid_out().first()?.iter().map(|row| row.join(" ")).collect())
}

/// People write `0`, `x` or a dash for no square, if that leaves six.
fn with_blanks_dotted(rows: &[&str]) -> Option<Vec<String>> {
    let grid = Grid::of_texts(rows);
    let leaves_six = |blank: &&str| {
        grid.cells().filter(|(.., cell)| ![*blank, "."].contains(&cell.text)).count() == 6
    };
    let blanks = ["-", "0", "*", "#", "+", "_", "x", "X"];
    // No name is a dash or a number, so in a stack they can only be blanks.
    let is_there = |blank: &&str| grid.cells().any(|(.., cell)| cell.text == *blank);
    let blank =
        blanks.into_iter().find(leaves_six).or(blanks[..2].iter().copied().find(is_there))?;
    each(rows, |row| {
        spaced(
            Row::bare(row, 0)
                .cells(grid.is_joined)
                .map(|cell| if cell.text == blank { "." } else { cell.text }),
        )
    })
}

/// Gives all rows one width: a long one loses a stray word, or a short one has its cells split. With `pads`, short rows
/// are filled up with dots instead.
fn evened(rows: &[&str], pads: bool) -> Option<Vec<String>> {
    let is_joined = Grid::of_texts(rows).is_joined;
    let mut cells: Vec<Vec<&str>> = rows
        .iter()
        .map(|row| Row::bare(row, 0).cells(is_joined).map(|cell| cell.text).collect())
        .collect();
    let is_word = |cell: &str| cell.chars().all(|c| c.is_alphabetic() && !c.is_uppercase());
    let is_long = |cell: &str| cell.chars().count() > 1;
    let is_only =
        |test: &dyn Fn(&str) -> bool| cells.iter().flatten().filter(|cell| test(cell)).count() == 1;
    let (has_one_word, has_one_long) = (is_only(&is_word), is_only(&is_long));
    let is_stray = |cell: &str| is_word(cell) && (has_one_word || (has_one_long && is_long(cell)));
    let is_several = |cell: &str| grid::square(cell).is_none() || (has_one_long && is_long(cell));
    let widths = cells.iter().map(Vec::len);
    let has_stray = cells.iter().flatten().any(|cell| is_stray(cell));
    let width = if has_stray && !pads { widths.min()? } else { widths.max()? };
    for row in &mut cells {
        if row.len() > width || (has_stray && rows.len() == 1 && row.len() > 1 && !pads) {
            row.retain(|cell| !is_stray(cell));
        } else if pads {
            // A single column of numbers is no row of digits.
            if is_joined && rows.iter().all(|row| row.trim().parse::<i64>().is_ok()) {
                return None;
            }
            row.resize(width, ".");
        } else if (row.len() < width || rows.len() == 1) && !has_stray {
            *row = row
                .iter()
                .flat_map(|cell| Row::bare(cell, 0).cells(is_several(cell)).map(|part| part.text))
                .collect();
        }
    }
    Some(cells.iter().map(|row| row.join(if is_joined { "" } else { " " })).collect())
}
