//! Proposes the rows of a net, a board or a stack drawn anew, in each of a few ways.

use super::candidate::Candidate;
use super::doubt::{self, Weight};
use super::maze;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Line, Source, Span, plain_characters};
use crate::syntax::ast::{Guess, Node, Statement};
use crate::syntax::grid::{self, Grid, Row, RowLine};
use crate::wording::spaced;

/// A larger grid gets only its bars, and one past the second size is left to an editor's own tools. Both are in bytes.
const LARGEST_DRAWING: usize = 20_000;
const LARGEST_FIX: usize = 1 << 21;
/// How many ways to change one cell are proposed.
const MOST_CHANGES: usize = 16;
const DOTS: &str = "where there is no cell, write a dot";

/// New text for each row. An empty text is no row.
type Drawing = Vec<String>;

pub struct Rows<'a> {
    /// The line that they stand under.
    head: Span,
    lines: Vec<Line<'a>>,
    is_board: bool,
}

impl<'a> Rows<'a> {
    /// The rows that an offset is in, or that the line at the offset takes.
    pub fn around(offset: usize, node: &Node<'_>, source: &'a Source) -> Option<Self> {
        let drawings = node.drawings().into_iter();
        let (head, drawn) = drawings.rev().find(|(head, _)| head.start() <= offset)?;
        let sound = drawn.sound.iter().map(|row| row.line.start);
        let mut rows: Vec<usize> =
            sound.chain(drawn.broken.iter().map(|row| row.line.start)).collect();
        rows.sort_unstable();
        if !head.touches(offset) && rows.binary_search(&source.line_at(offset).start).is_err() {
            return None;
        }
        let lacks_bars =
            rows.is_empty() || drawn.broken.iter().any(|it| it.value == Guess::BareRow);
        // A spreadsheet's rows all have as many tabs, even one that is blank or starts with a wall.
        let tabs = |line: &Line<'_>| line.text.matches('\t').count();
        let row_tabs = rows.first().map(|&start| tabs(&source.line_at(start))).filter(|&it| it > 1);
        let is_lost = |line: &Line<'_>| {
            lacks_bars
                && (is_walled_row(line.text) || (line.is_filler() && Some(tabs(line)) == row_tabs))
        };
        let end = rows.last().copied().unwrap_or(0);
        let lines: Vec<_> = (source.lines_from(head.end()).skip(1))
            .take_while(|line| line.start <= end || is_lost(line))
            .filter(|line| rows.binary_search(&line.start).is_ok() || is_lost(line))
            .collect();
        let is_board = matches!(node.statement, Statement::Board { .. });
        (!lines.is_empty()).then_some(Self { head, lines, is_board })
    }

    pub fn extent(&self) -> Span {
        self.lines.last().map_or(self.head, |last| self.head.to(last.trimmed()))
    }

    /// The one that may have swallowed the next line.
    pub fn longest(&self) -> Option<Line<'a>> {
        self.lines.iter().copied().max_by_key(|line| line.text.len())
    }

    pub fn missing_bar(&self) -> Option<Diagnostic> {
        let bare = self.lines.iter().find(|line| !is_barred(line))?.trimmed();
        Some(Diagnostic::new(
            Code::RowsWithoutBars,
            "a row starts with `|`",
            bare,
            "this has no bar",
        ))
    }

    pub fn candidates(&self, source: &Source) -> Vec<Candidate> {
        let size = self.extent().range().len();
        if size > LARGEST_FIX {
            return Vec::new();
        }
        let (typed, comments): (Vec<&str>, Vec<&str>) =
            self.lines.iter().map(|line| cells_and_comment(line.text)).unzip();
        let cells: Drawing = typed.iter().map(|row| in_plain_characters(row)).collect();
        let rows: Vec<&str> = cells.iter().map(String::as_str).collect();
        let mut found: Vec<Candidate> = Vec::new();
        let mut add = |title, weight: Weight, drawings: Vec<Drawing>| {
            // Of two ways with one weight, the earlier is the likelier.
            let slips = found.len();
            for drawing in drawings {
                let mut candidate =
                    Candidate::advice(title, self.edit(&drawing, &comments, source), weight);
                candidate.doubt.slips = slips;
                found.push(candidate);
            }
        };
        let small = |redraw: fn(&[&str]) -> Option<Drawing>| {
            Vec::from_iter(Some(&rows[..]).filter(|_| size <= LARGEST_DRAWING).and_then(redraw))
        };
        let (unseparated, sizeless) = (small(without_separators), small(without_size));
        let lacks_only_bars = unseparated.is_empty()
            && sizeless.is_empty()
            && rows.len() > 1
            && self.lines.iter().all(|line| !is_barred(line) && !line.is_filler());
        let bars = if self.lines.iter().all(is_barred) { "" } else { "add the bars" };
        add("", doubt::OTHER_SPELLING, unseparated);
        add("add the bars, and leave out the size", doubt::OTHER_SPELLING, sizeless);
        add(
            bars,
            if lacks_only_bars { doubt::NONE } else { doubt::OTHER_SPELLING },
            vec![cells.clone()],
        );
        add("", doubt::OTHER_SPELLING, small(with_comments_closed));
        let is_small = size <= LARGEST_DRAWING;
        let changed = if is_small { with_one_cell_changed(&rows) } else { Vec::new() };
        // Any word may be a board's cell. Elsewhere, a drawing that is sound with all its cells is the likelier.
        let (early, late) =
            if self.is_board { (changed, Vec::new()) } else { (Vec::new(), changed) };
        add("", doubt::OTHER_WORDING, early);
        if is_small {
            add(DOTS, doubt::OTHER_WORDING, with_gaps_dotted(&typed));
        }
        if !self.is_board {
            add(DOTS, doubt::OTHER_WORDING, small(with_blanks_dotted));
        }
        add("", doubt::OTHER_WORDING, small(padded));
        add("", doubt::OTHER_WORDING, late);
        found
    }

    fn edit(&self, drawing: &[String], comments: &[&str], source: &Source) -> Edit {
        let indent =
            self.lines.iter().map(Line::indent).min_by_key(|it| it.len()).unwrap_or_default();
        let redrawn = |((line, row), comment): ((&Line<'_>, &String), _)| match row.trim() {
            "" => Edit::new(line.span_with_ending(), ""),
            row => Edit::new(line.span().to(line.trimmed()), format!("{indent}| {row}{comment}")),
        };
        Edit::all_of(source, self.lines.iter().zip(drawing).zip(comments).map(redrawn).collect())
    }
}

fn is_barred(line: &Line<'_>) -> bool {
    grid::row_line(line.text, 0).is_some()
}

/// Whether a comment may be a row that starts with a wall.
fn is_walled_row(text: &str) -> bool {
    let row = Row::bare(text, 0);
    let is_cell = |cell: &str| cell.chars().count() == 1 || cell.parse::<i64>().is_ok();
    let has_only_cells = row.unbarred_comment().is_none()
        && row.cells(row.is_one_item()).all(|cell| is_cell(cell.text));
    text.trim_start().starts_with('#')
        && text.trim().len() > 1
        && (has_only_cells || maze::is_plain_row(text))
}

/// A row's cells, and its closing bar and comment if it has those.
fn cells_and_comment(line: &str) -> (&str, &str) {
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
    (cells, if comment.starts_with('|') { " |" } else { comment })
}

fn in_plain_characters(cells: &str) -> String {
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
    if cells.is_ascii() { cells.to_owned() } else { cells.chars().map(plain).collect() }
}

fn each(rows: &[&str], redraw: impl Fn(&str) -> String) -> Option<Drawing> {
    Some(rows.iter().map(|row| redraw(row)).collect())
}

/// For a list, a spreadsheet or a Markdown table.
fn without_separators(rows: &[&str]) -> Option<Drawing> {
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

fn without_size(rows: &[&str]) -> Option<Drawing> {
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

fn with_comments_closed(rows: &[&str]) -> Option<Drawing> {
    let width = |row: &str| row.split_whitespace().count();
    let shortest = rows.iter().map(|row| width(row)).min()?;
    each(rows, |row| {
        let is_comment = |&at: &usize| {
            let is_prose = Row::bare(row, 0).unbarred_comment() == Some(at);
            (is_prose && rows.len() == 1) || (width(&row[..at]) == shortest && row[at..].len() > 3)
        };
        match row.match_indices('#').map(|(at, _)| at).find(is_comment) {
            Some(at) => format!("{}| {}", &row[..at], &row[at..]),
            // What reads like a comment may be cells after all.
            None if Row::bare(row, 0).unbarred_comment().is_some() => format!("{row} |"),
            None => row.replace("|#", "| #"),
        }
    })
}

/// A drawing that is laid out with spaces, with a dot in each gap. It takes the rows as typed, since plain characters are narrower.
fn with_gaps_dotted(rows: &[&str]) -> Vec<Drawing> {
    let grid = Grid::of_texts(rows);
    // Where dots mark the gaps, the spacing means nothing.
    if rows.concat().contains('.') && !grid.has_gaps() {
        return Vec::new();
    }
    let plain = |row: &Vec<&str>| in_plain_characters(&row.join(" "));
    grid.as_laid_out().iter().map(|table| table.iter().map(plain).collect()).collect()
}

/// People write `0`, `x` or a dash for no square, if that leaves six.
fn with_blanks_dotted(rows: &[&str]) -> Option<Drawing> {
    let table = Grid::of_texts(rows).table();
    let cells = table.concat();
    let leaves_six =
        |blank: &&str| cells.iter().filter(|it| ![*blank, "."].contains(it)).count() == 6;
    // No name is a dash or a number, so in a stack they can only be blanks.
    let blank =
        (["-", "0", "*", "#", "+", "_", "x", "X"].into_iter().find(leaves_six))
            .or(["-", "0"].into_iter().find(|blank| cells.contains(blank)))?;
    let dotted = |row: &Vec<&str>| spaced(row.iter().map(|&it| if it == blank { "." } else { it }));
    Some(table.iter().map(dotted).collect())
}

/// In a row that is not as wide as those next to it, drops a stray word or splits a cell.
fn with_one_cell_changed(rows: &[&str]) -> Vec<Drawing> {
    let width = |row: &str| Row::bare(row, 0).width(false);
    let others = |index: usize| [index + 1, index + rows.len() - 1].map(|it| rows[it % rows.len()]);
    let cells = Vec::from_iter(rows.iter().flat_map(|row| row.split_whitespace()));
    let mut drawings = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let fits = |row: &str| others(index).iter().any(|other| width(other) == width(row));
        if rows.len() > 1 && fits(row) {
            continue;
        }
        for cell in Row::bare(row, 0).cells(false) {
            let text = cell.text;
            let is_word = text.chars().all(|c| c.is_alphabetic() && !c.is_uppercase());
            let is_stray = is_word && cells.iter().filter(|&&other| other == text).count() == 1;
            let halves = text
                .char_indices()
                .skip(1)
                .map(|(at, _)| format!("{} {}", &text[..at], &text[at..]));
            let changes =
                halves.chain([spaced(text.chars())]).filter(|_| !is_word || text.len() < 3);
            for change in changes.chain(is_stray.then(String::new)).filter(|change| change != text)
            {
                let (before, after) = (&row[..cell.span.start()], &row[cell.span.end()..]);
                let changed = spaced(
                    [before, &change, after].map(str::trim).iter().filter(|it| !it.is_empty()),
                );
                if (rows.len() == 1 || fits(&changed)) && drawings.len() < MOST_CHANGES {
                    let mut drawing: Drawing = rows.iter().map(|&row| row.to_owned()).collect();
                    drawing[index] = changed;
                    drawings.push(drawing);
                }
            }
        }
    }
    drawings
}

/// Fills up the short rows with dots.
fn padded(rows: &[&str]) -> Option<Drawing> {
    let grid = Grid::of_texts(rows);
    // A single column of numbers is no row of digits.
    if grid.is_joined && rows.iter().all(|row| row.trim().parse::<i64>().is_ok()) {
        return None;
    }
    let mut table = grid.table();
    table.iter_mut().for_each(|row| row.resize(grid.width, "."));
    Some(table.iter().map(|row| row.join(if grid.is_joined { "" } else { " " })).collect())
}
