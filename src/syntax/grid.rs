//! The rows of a net or a board. Inside a row `#` is a cell, so rows are not lexed as other lines are.

use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthStr;

use super::split_angle;
use crate::geometry::Angle;
use crate::model::Label;
use crate::source::{Span, is_space};

const WIDEST_COLUMN: usize = 24;
/// What an input method or a drawing has for the bar.
const OTHER_BARS: [char; 6] = ['｜', '│', '┃', '¦', 'ㅣ', '丨'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row<'a> {
    /// What stands between the bars, and where that starts.
    pub text: &'a str,
    start: u32,
    /// How many runs of characters it has between spaces.
    items: u32,
    pub is_closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// A line that starts with a bar, taken apart.
pub struct RowLine<'a> {
    pub row: Row<'a>,
    /// From the first bar to the last cell or bar.
    pub span: Span,
    pub comment: Option<Span>,
    /// What should not be there: a comment with no bar before it, or cells after the closing bar.
    pub excess: Option<Span>,
}

/// `text` starts at offset `start`. Gives nothing unless it starts with a bar.
pub fn row_line(text: &str, start: usize) -> Option<RowLine<'_>> {
    let at = |rest: &str| start + text.len() - rest.len();
    let inside = text.trim_start_matches(is_space).strip_prefix('|')?;
    let bar =
        if inside.contains('"') { find_unquoted(inside, |c| c == '|') } else { inside.find('|') };
    let (cells, after) = bar.map_or((inside, None), |at| (&inside[..at], Some(&inside[at + 1..])));
    let row = Row { is_closed: after.is_some(), ..Row::bare(cells, at(inside)) };
    let end = after.map_or(at(inside) + cells.trim_end_matches(is_space).len(), at);
    let span = Span::new(at(inside) - 1, end);
    let rest = after.unwrap_or_default().trim_start_matches(is_space);
    let whole = |rest: &str| Span::new(at(rest), start + text.trim_end_matches(is_space).len());
    Some(match after {
        None => RowLine {
            row,
            span,
            comment: None,
            excess: row.unbarred_comment().map(|from| Span::new(from, end)),
        },
        Some(_) if rest.is_empty() => RowLine { row, span, comment: None, excess: None },
        Some(after) if rest.starts_with('#') && rest.len() < after.len() => {
            RowLine { row, span, comment: Some(Span::at(at(rest), rest.len())), excess: None }
        }
        Some(_) => {
            RowLine { row, span: span.to(whole(rest)), comment: None, excess: Some(whole(rest)) }
        }
    })
}

/// The first character that passes a test, other than between two quotes.
fn find_unquoted(text: &str, test: impl Fn(char) -> bool) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find(|c| c == '"' || test(c))?;
        let Some(quoted) = text[at..].strip_prefix('"') else { return Some(at) };
        from = at + 1 + quoted.find('"').map_or(0, |len| len + 1);
    }
}

impl<'a> Row<'a> {
    /// The row that some text would be, with a bar before it.
    pub fn bare(text: &'a str, start: usize) -> Self {
        let row = Self { text, start: start as u32, items: 1, is_closed: false };
        if row.plain_cells().is_some() {
            return row;
        }
        Self { items: row.cells(false).count() as u32, ..row }
    }

    /// The row that a line with no bar would be, less any character that stands for one.
    pub fn without_bars(line: &'a str, start: usize) -> Self {
        let text = line.trim_start_matches(is_space).strip_prefix(OTHER_BARS).unwrap_or(line);
        let cells = text.trim_end_matches(is_space).strip_suffix(OTHER_BARS).unwrap_or(text);
        Self::bare(cells, start + line.len() - text.len())
    }

    /// That of its text.
    pub fn span(&self) -> Span {
        Span::at(self.start as usize, self.text.len())
    }

    /// Whether it may be a row whose every character is a cell.
    pub fn is_one_item(&self) -> bool {
        self.items <= 1 && !self.text.contains('"')
    }

    pub fn width(&self, is_joined: bool) -> usize {
        if !is_joined {
            return self.items as usize;
        }
        self.plain_cells().map_or_else(|| self.cells(true).count(), str::len)
    }

    /// The cells of a joined row, if each is one byte. A board may have a million, and this is the quick way to them.
    pub fn plain_cells(&self) -> Option<&'a str> {
        Some(self.text.trim_matches(is_space)).filter(|item| is_plain_item(item))
    }

    /// A joined cell is one character, with whatever combines with it.
    pub fn cells(&self, is_joined: bool) -> impl Iterator<Item = Cell<'a>> + use<'a> {
        let mut rest = self.text;
        let end = self.start as usize + self.text.len();
        let combines = |c: char| is_combining_mark(c) || matches!(c, '\u{1161}'..='\u{11FF}');
        std::iter::from_fn(move || {
            rest = rest.trim_start_matches(is_space);
            let first = rest.chars().next()?.len_utf8();
            let len = if is_joined {
                rest[first..].find(|c: char| c.is_ascii() || !combines(c)).map(|at| first + at)
            } else {
                find_unquoted(rest, is_space)
            };
            let (start, len) = (end - rest.len(), len.unwrap_or(rest.len()));
            let text;
            (text, rest) = rest.split_at(len);
            Some(Cell { text, span: Span::at(start, len) })
        })
    }

    /// Where a `#` is followed by a word of several letters. A joined row may start so.
    pub fn unbarred_comment(&self) -> Option<usize> {
        let is_prose = |text: &str| text.chars().take_while(|c| c.is_alphabetic()).nth(1).is_some();
        if self.is_one_item() || !self.text.contains('#') {
            return None;
        }
        let start = self.start as usize;
        let opens_prose = |cell: &Cell<'_>| {
            let from = cell.span.start() - start;
            let comment = self.text[from..].strip_prefix('#').filter(|_| from > 0);
            comment.is_some_and(|comment| is_prose(comment.trim_start_matches(is_space)))
        };
        self.cells(false).find(opens_prose).map(|cell| cell.span.start())
    }
}

/// Whether text is one run of ASCII letters, digits and marks. A `"` is no mark.
fn is_plain_item(text: &str) -> bool {
    // A fold has no early exit, so it is compiled to take many bytes at a time.
    !text.is_empty()
        && text.bytes().fold(true, |all, byte| all & byte.is_ascii_graphic() & (byte != b'"'))
}

impl Cell<'_> {
    pub fn is_quoted(self) -> bool {
        self.text.starts_with('"')
    }

    /// A number plainly, and anything else as it was typed.
    pub fn spelling(self) -> String {
        let (text, _) = split_angle(self.text);
        match label(text) {
            Some(Label::Number(number)) if !self.is_quoted() => {
                format!("{number}{}", &self.text[text.len()..])
            }
            _ => self.text.to_owned(),
        }
    }
}

/// What a cell holds: a label, or one ASCII mark.
pub fn label(text: &str) -> Option<Label> {
    let is_mark =
        matches!(text.as_bytes(), [mark] if mark.is_ascii_punctuation() && !b"|\"".contains(mark));
    if is_mark { Some(Label::word(text)) } else { Label::read(text) }
}

/// What a square of a net holds: as [`label`] gives, and perhaps an angle.
pub fn square(text: &str) -> Option<(Label, Option<Angle>)> {
    let (text, angle) = split_angle(text);
    if text == "." && angle.is_some() { None } else { Some((label(text)?, angle)) }
}

/// The rows of one statement.
pub struct Grid<'a> {
    /// Each with the span of its line.
    pub rows: Vec<(Row<'a>, Span)>,
    pub is_joined: bool,
    /// Of the longest row.
    pub width: usize,
}

impl<'a> Grid<'a> {
    pub fn new(rows: Vec<(Row<'a>, Span)>) -> Self {
        let is_joined = rows.iter().all(|(row, _)| row.is_one_item());
        let width = rows.iter().map(|(row, _)| row.width(is_joined)).max().unwrap_or(0);
        Self { rows, is_joined, width }
    }

    /// The grid that some texts would be, each with a bar before it.
    pub fn of_texts(rows: &[&'a str]) -> Self {
        Self::new(rows.iter().map(|row| (Row::bare(row, 0), Span::default())).collect())
    }

    /// Rows whose cells are always spaced, even in a single column.
    pub fn spaced(rows: Vec<(Row<'a>, Span)>) -> Self {
        let width = rows.iter().map(|(row, _)| row.width(false)).max().unwrap_or(0);
        Self { rows, is_joined: false, width }
    }

    /// From its first row to its last.
    pub fn span(&self) -> Span {
        self.rows.iter().map(|&(_, span)| span).reduce(Span::to).unwrap_or_default()
    }

    /// Each with its row and column, from 0.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, Cell<'a>)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(index, (row, _))| {
            row.cells(self.is_joined).enumerate().map(move |(column, cell)| (index, column, cell))
        })
    }

    pub fn first_short_row(&self) -> Option<(Row<'a>, Span)> {
        self.rows.iter().copied().find(|(row, _)| row.width(self.is_joined) < self.width.max(1))
    }

    /// The rows in the one style, with their columns lined up.
    pub fn spelling(&self) -> impl Iterator<Item = String> {
        let mut widths = vec![0; if self.is_joined { 0 } else { self.width }];
        if !self.is_joined {
            for (_, column, cell) in self.cells() {
                // One long label must not pad every row past the line limit.
                widths[column] = cell.spelling().width().min(WIDEST_COLUMN).max(widths[column]);
            }
        }
        self.rows.iter().map(move |(row, _)| {
            let padded = |(cell, &width): (Cell<'_>, &usize)| {
                let text = cell.spelling();
                format!(" {text}{}", " ".repeat(width.saturating_sub(text.width())))
            };
            let cells: String = if self.is_joined {
                format!(" {}", row.text.trim_matches(is_space))
            } else {
                row.cells(false).zip(&widths).map(padded).collect()
            };
            if row.is_closed {
                format!("|{cells} |")
            } else {
                format!("|{}", cells.trim_end_matches(' '))
            }
        })
    }
}
