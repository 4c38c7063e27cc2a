//! A label as it is written, on a line or in a row, and how to write another in its place.

use crate::diagnostic::Edit;
use crate::geometry::{Angle, Side};
use crate::model::Label;
use crate::source::{Source, Span};
use crate::syntax::ast::Item;
use crate::syntax::grid;

#[derive(Clone, Debug)]
pub struct Written {
    pub label: Label,
    pub angle: Option<Angle>,
    /// Quotes say that this very label is meant.
    pub is_quoted: bool,
    /// With its side and its angle.
    pub span: Span,
    pub within: Within,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Within {
    Face(Side),
    /// The labels after `any`, which take no angle.
    List,
    SpacedRows,
    /// With the span of them all.
    JoinedRows(Span),
}

pub fn written(items: &[Item<'_>]) -> Vec<Written> {
    let of = |item: &Item<'_>| {
        Some(Written {
            label: item.label.clone()?,
            angle: item.angle,
            is_quoted: item.is_quoted(),
            span: item.span,
            within: Within::Face(item.side),
        })
    };
    items.iter().filter_map(of).collect()
}

impl Written {
    pub fn of_cell(cell: grid::Cell<'_>, within: Within) -> Option<Self> {
        let (label, angle) = grid::square(cell.text)?;
        Some(Self { label, angle, is_quoted: cell.is_quoted(), span: cell.span, within })
    }

    /// Whether it is a sign such as `#`, which is a label only in quotes.
    pub fn is_bare_mark(&self) -> bool {
        self.label.is_mark() && !self.is_quoted
    }

    /// Its `@` and its angle, or the empty place for them.
    pub fn angle_span(&self) -> Span {
        let len = self.angle.map_or(0, |angle| 1 + angle.text().len());
        Span::new(self.span.end() - len, self.span.end())
    }

    /// The text that has another label here, turned further by an angle.
    pub fn with(&self, label: &Label, turn: Angle) -> String {
        let angle = match self.angle.unwrap_or_default() {
            _ if turn == Angle::Upright || self.within == Within::List => self.angle,
            Angle::Open => self.angle,
            own => Some(Angle::TURNS[(own as usize + turn as usize) % 4]),
        };
        self.spelt(&label.spelling(), angle)
    }

    pub fn in_quotes(&self) -> String {
        self.spelt(&format!("\"{}\"", self.label), self.angle)
    }

    fn spelt(&self, label: &str, angle: Option<Angle>) -> String {
        let side = match self.within {
            Within::Face(side) if label.parse::<i64>().is_ok() => side.to_string(),
            Within::Face(side) => format!("{side}="),
            Within::List | Within::SpacedRows | Within::JoinedRows(_) => String::new(),
        };
        format!("{side}{label}{}", angle.map(|angle| format!("@{angle}")).unwrap_or_default())
    }
}

/// Gives some labels of one statement new texts. Joined rows get spaces, since a text may be longer than a character.
pub fn respell(
    source: &Source,
    labels: &[Written],
    new: impl Fn(&Written) -> Option<String>,
) -> Edit {
    let mut edits: Vec<Edit> =
        labels.iter().filter_map(|old| Some(Edit::new(old.span, new(old)?))).collect();
    if let Some(Within::JoinedRows(rows)) = labels.first().map(|first| first.within) {
        let lines = source.lines_from(rows.start()).take_while(|line| line.start < rows.end());
        for line in lines.filter_map(|line| grid::row_line(line.text, line.start)) {
            let later = line.row.cells(true).skip(1);
            edits.extend(later.map(|cell| Edit::new(Span::at(cell.span.start(), 0), " ")));
        }
    }
    Edit::all_of(source, edits)
}
