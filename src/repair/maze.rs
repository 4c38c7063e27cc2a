//! A maze that is pasted with no `board` line and no bars. It becomes the whole board, or is left alone.

use super::candidate::Candidate;
use super::doubt;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Line, Source, Span, is_space};
use crate::syntax::grid::{self, Grid, Row};
use crate::syntax::layout::{Table, looks_like_wall};
use crate::syntax::parser;
use crate::wording::spaced;

const TITLE: &str = "make it a board";

pub struct Maze<'a> {
    rows: Vec<Line<'a>>,
}

impl<'a> Maze<'a> {
    /// The maze that a line is a row of. Rows that start with a wall have been taken for comments.
    pub fn around(line: Line<'a>, source: &'a Source) -> Option<Self> {
        if !is_plain_row(line.text) {
            return None;
        }
        let mut rows = further_rows(line, source.lines_above(line));
        rows.reverse();
        rows.push(line);
        rows.extend(further_rows(line, source.lines_from(line.start).skip(1)));
        let is_sign =
            |cell: char| ".#".contains(cell) || looks_like_wall(cell.encode_utf8(&mut [0; 4]));
        let signs: usize = rows.iter().map(|row| row.text.matches(is_sign).count()).sum();
        let is_maze = match &rows[..] {
            // `S E.` is a sentence, and `1 # 3` a number with a comment.
            [only] => {
                signs > 1 && only.text.contains(['S', 'G', '#']) && only.text.trim().len() > 2
            }
            _ => signs > 0,
        };
        is_maze.then_some(Self { rows })
    }

    /// The mazes whose rows all start with a wall. The checker sees only comments there, so it has nothing to report.
    pub fn in_comments(source: &'a Source) -> Vec<Self> {
        let mut mazes: Vec<Self> = Vec::new();
        // Under a definition or a row, the checker itself asks for the bars.
        let takes_rows = |line: Line<'_>| {
            parser::heads(line.text).flatten().any(|head| head.wants_rows() || head.is_row())
        };
        let (mut statement, mut done) = (None, 0);
        for line in source.lines_from(0) {
            if !line.is_filler() {
                statement = Some(line);
            } else if line.start >= done
                && let Some(maze) = Self::around(line, source)
            {
                done = maze.span().end();
                let has_floor = maze.rows.iter().any(|row| row.text.contains(['.', 'S', 'G']));
                let is_hidden =
                    maze.rows.iter().all(Line::is_filler) && !statement.is_some_and(takes_rows);
                if maze.rows.len() > 1 && has_floor && is_hidden {
                    mazes.push(maze);
                }
            }
        }
        mazes
    }

    pub fn span(&self) -> Span {
        self.rows.iter().map(Line::span).reduce(Span::to).unwrap_or_default()
    }

    /// For one that is [in comments](Self::in_comments), which no judge hears.
    pub fn report(&self, row: Span) -> Diagnostic {
        self.fault(row).suggest_any(TITLE, self.as_board())
    }

    /// `row` is where it is reported.
    pub(super) fn fault(&self, row: Span) -> Diagnostic {
        let message = "this looks like a maze, with no `board` line above it";
        Diagnostic::new(Code::Pasted, message, row, "a row of it")
            .help("its rows need one length, a bar before each, and `board maze =` above them")
    }

    pub(super) fn candidate(&self) -> Option<Candidate> {
        Some(Candidate::advice(TITLE, self.as_board()?, doubt::OTHER_WORDING))
    }

    /// Gives nothing if its rows are not of one length.
    fn as_board(&self) -> Option<Edit> {
        let texts: Vec<&str> = self.rows.iter().map(|row| row.text).collect();
        let grid = Grid::of_texts(&texts);
        let is_plain = grid.first_short_row().is_none()
            && !grid.has_gaps()
            && grid.cells().all(|(.., cell)| grid::label(cell.text).is_some());
        let has_dots = texts.iter().any(|text| text.contains('.'));
        let table: Table<'_> = match is_plain {
            true => grid.table(),
            false if has_dots => return None,
            false => grid.as_laid_out().into_iter().next()?,
        };
        let mut cells: Vec<&str> = table.concat();
        cells.sort_unstable();
        cells.dedup();
        let is_joined = grid.is_joined
            || (!is_plain
                && texts
                    .iter()
                    .any(|text| text.split_whitespace().any(|it| it.chars().count() > 1)));
        let mut lines = vec!["board maze =".to_owned()];
        lines.extend(
            table.iter().map(|row| format!("  | {}", row.join(if is_joined { "" } else { " " }))),
        );
        let walls =
            cells.iter().filter(|cell| looks_like_wall(cell)).map(|wall| format!("\"{wall}\""));
        lines.extend(
            Some(spaced(walls))
                .filter(|walls| !walls.is_empty())
                .map(|walls| format!("  wall {walls}")),
        );
        let first_of =
            |marks: &[&'static str]| marks.iter().copied().find(|mark| cells.contains(mark));
        let is_open = table[0][0] != "#" && !looks_like_wall(table[0][0]);
        lines.extend(
            first_of(&["S", "s"])
                .or(is_open.then_some("1 1"))
                .map(|start| format!("  start {start}")),
        );
        lines.extend(
            first_of(&["G", "E", "g", "e"]).map(|goal| format!("  goal cell == \"{goal}\"")),
        );
        Some(Edit::new(self.span(), lines.join(self.rows[0].ending_or_lf())))
    }
}

/// Where the lines end that, like this one, could be rows.
pub fn run_end(line: Line<'_>, source: &Source) -> usize {
    let run = source.lines_from(line.start).take_while(|line| is_plain_row(line.text));
    run.last().map_or(0, |last| last.span().end())
}

/// The rows that go on from one, up or down. One after a blank line, or with other cells, must be just as wide.
fn further_rows<'a>(first: Line<'a>, lines: impl Iterator<Item = Line<'a>>) -> Vec<Line<'a>> {
    let width = |text: &str| match Row::bare(text, 0) {
        row if row.is_one_item() || text.contains("  ") || text.contains("##") => {
            text.trim().chars().count()
        }
        row => 2 * row.width(false) - 1,
    };
    let mut rows = Vec::new();
    let mut blanks = 0;
    for line in lines {
        if line.text.trim().is_empty() && blanks == 0 {
            blanks += 1;
            continue;
        }
        let is_as_wide = width(line.text) == width(first.text);
        let is_row = if is_plain_row(line.text) {
            blanks == 0 || is_as_wide
        } else {
            is_as_wide && may_be_row(line.text)
        };
        if !is_row {
            break;
        }
        blanks = 0;
        rows.push(line);
    }
    rows
}

/// Whether a line has only the usual cells of a maze, and is no statement.
pub fn is_plain_row(line: &str) -> bool {
    let is_cell =
        |cell: char| ".#SGEsge".contains(cell) || looks_like_wall(cell.encode_utf8(&mut [0; 4]));
    let items = || line.split(is_space).filter(|item| !item.is_empty());
    let is_spaced = items().nth(1).is_some();
    line.trim().chars().nth(1).is_some()
        && items()
            .all(|item| item.chars().all(is_cell) || (is_spaced && item.parse::<i64>().is_ok()))
}

/// Whether a line with other cells has a wall or a dot, and is neither prose nor a statement.
fn may_be_row(line: &str) -> bool {
    let is_prose = line
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().count() > 2 && word.contains(char::is_lowercase));
    line.contains(['#', '.', 'X', 'x'])
        && !is_prose
        && parser::heads(line).all(|head| head.is_err())
}
