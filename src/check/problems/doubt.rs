//! Comparisons in a board's rules that are valid, but can hardly be meant.

use super::label::near_label;
use super::{Problem, Site, Weight};
use crate::check::written::{Written, respell};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Angle, Direction, Side};
use crate::model::Label;
use crate::source::{Span, quote};
use crate::syntax::rule::Builtin;
use crate::wording::{list, nearest, short_list, spaced};

pub struct Doubt {
    /// The operand in doubt.
    pub operand: Span,
    pub oddity: Oddity,
}

pub enum Oddity {
    /// `direction == N`.
    SideForDirection(Side),
    /// `cell == S` on a board with an `S`, or `T == W` with a die that has a `W`.
    SideOrLabel(Side, &'static str),
    /// `cell == "G"` on a board with a `g`.
    Near { label: Label, twin: Label, is_wall: bool },
    /// `wall "XY"` on a board with an `X` and a `Y`.
    SeveralWalls(Vec<Label>),
    /// `B == cell`, where the die has `red` and the board `Red`.
    NearOnDie { die: Vec<Written>, label: Label, twin: Label },
    /// It is an error, unless the rule may be meant for other boards too, or changes nothing.
    Never { label: Label, place: Place, is_error: bool },
    /// `goal row == 3` on two rows. The edits swap the row and the column, if those then fit.
    OffBoard { rows: usize, columns: usize, swapped: Vec<Edit> },
}

/// Where a label can never be.
pub enum Place {
    UnderDie,
    Direction,
    /// With some words of the board.
    Cell(Vec<Label>),
    RowOrColumn,
    Variable,
    Die([Label; 6]),
}

/// The direction that a letter or a word stands for.
pub fn direction_meant_by(word: &str) -> Option<Direction> {
    let long = ["up", "down", "left", "right", "north", "east", "south", "west"]
        .into_iter()
        .find(|long| long[..1].eq_ignore_ascii_case(word));
    Direction::for_word(long.unwrap_or(word))
}

const DIRECTIONS: &str = "a direction is `\"N\"`, `\"E\"`, `\"S\"` or `\"W\"`";

impl Problem for Doubt {
    /// It is at the operand, or at the statement that brings in the die.
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        let operand = self.operand;
        let write = |label: &Label| Edit::new(operand, label.quoted());
        let bracketed = Edit::new(operand, format!("({})", at.source.slice(operand)));
        let report = match &self.oddity {
            Oddity::SideForDirection(side) => {
                let note = format!("this is {}", Builtin::Side(*side).meaning());
                let report = at
                    .report(Code::MissingQuotes, "`direction` is compared with a side of the die")
                    .note(note);
                match Direction::toward(*side) {
                    Some(way) => report
                        .suggest("a direction is quoted", Edit::new(operand, format!("\"{way}\""))),
                    None => report.help(DIRECTIONS),
                }
            }
            Oddity::SideOrLabel(side, letter) => {
                let message =
                    format!("`{letter}` may be a label here, or the die's {} side", side.name());
                at.report(Code::SideOrLabel, message)
                    .note("without quotes, it is the side")
                    .suggest("if the label is meant, quote it", write(&Label::word(letter)))
                    .suggest("if the side is meant", bracketed)
            }
            Oddity::Near { label, twin, is_wall } => {
                near_label(at, label, twin).suggest("if they are one label", write(twin)).suggest(
                    "if they are two",
                    if *is_wall { write(&Label::word("#")) } else { bracketed },
                )
            }
            Oddity::SeveralWalls(cells) => at
                .report(Code::SplitCell, "this may be one cell, or several")
                .note("no cell of the board is this")
                .suggest(
                    "if it is several",
                    Edit::new(operand, spaced(cells.iter().map(Label::quoted))),
                )
                .suggest("if it walls off nothing here", write(&Label::word("#"))),
            Oddity::NearOnDie { die, label, twin } => {
                let as_twin = respell(at.source, die, |it| {
                    (it.label == *label).then(|| it.with(twin, Angle::Upright))
                });
                near_label(at, label, twin)
                    .suggest("if they are one label", as_twin)
                    .suggest("if they are two", bracketed)
            }
            Oddity::Never { label, place, is_error } => {
                let (place, help, meant) = place.words(label);
                let message = format!("{} can never be {place}", quote(label.quoted()));
                let code = if *is_error { Code::NeverSo } else { Code::NeverThere };
                at.report(code, message)
                    .note("so the comparison always comes out the same")
                    .help(help)
                    .suggest_any("", meant.iter().map(write))
                    .suggest("if that is meant", bracketed)
            }
            Oddity::OffBoard { rows, columns, swapped } => {
                let note = format!("the rows are 1 to {rows}, and the columns 1 to {columns}");
                let swapped =
                    (!swapped.is_empty()).then(|| Edit::all_of(at.source, swapped.clone()));
                at.report(Code::NeverSo, "this goal is off the board")
                    .note(note)
                    .suggest_any("a row counts from the north, and a column from the west", swapped)
                    .suggest("if that is meant", bracketed)
            }
        };
        if at.span == operand { report } else { report.related(operand, "in this rule") }
    }

    fn weight(&self) -> Weight {
        if matches!(self.oddity, Oddity::Never { is_error: false, .. }) {
            Weight::Warning
        } else {
            Weight::Error
        }
    }
}

impl Place {
    /// The place, some help, and what may be meant for the label.
    fn words(&self, label: &Label) -> (&'static str, String, Option<Label>) {
        let text = label.to_string();
        match self {
            Self::UnderDie => {
                ("under the die", "a roll onto a wall is refused, with no rule for it".into(), None)
            }
            Self::Direction => (
                "the direction",
                DIRECTIONS.into(),
                direction_meant_by(&text).map(|way| Label::word(&way.to_string())),
            ),
            Self::Cell(words) if words.is_empty() => {
                ("in a cell", "the board has only numbers".into(), None)
            }
            Self::Cell(words) => {
                let words: Vec<String> = words.iter().map(Label::to_string).collect();
                let near = nearest(&text, words.iter().map(String::as_str))
                    .into_iter()
                    .find(|_| text.len() > 2);
                let all = short_list(words.iter().map(quote), 8, "and");
                (
                    "in a cell",
                    format!("the words and marks on the board are {all}"),
                    near.map(Label::word),
                )
            }
            Self::RowOrColumn => (
                "a row or a column",
                "rows and columns count from 1, from the north-west".into(),
                None,
            ),
            Self::Variable => {
                ("this variable's value", "no `let` or `set` gives it that".into(), None)
            }
            Self::Die(labels) => {
                let labels = list(labels.iter().map(|label| quote(label.quoted())), "and");
                ("on a side of this die", format!("the die's labels are {labels}"), None)
            }
        }
    }
}
