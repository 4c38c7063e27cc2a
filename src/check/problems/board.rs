//! Problems with a board's cells and its start, and with running on it.

use std::sync::Arc;

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::{Board, Label};
use crate::source::{Source, Span, quote};
use crate::wording::{short_list, spaced};

/// How many kinds of cell one suggested `wall` names.
pub const MOST_WALLS: usize = 8;

pub enum BoardProblem<'a> {
    /// A row after a rule, or under a size.
    MisplacedRow {
        has_size: bool,
    },
    /// With the board's name.
    NoCells(&'a str),
    /// With its rolls.
    LongWalk(u128),
    NoGoal {
        verb: &'static str,
        board: Arc<Board>,
        definition: Span,
    },
}

/// A place is a row and a column.
pub enum StartProblem {
    Missing {
        likely: String,
        last_row: Span,
    },
    /// It comes just after this other statement.
    CutOff(Span),
    /// With the board's size.
    OffBoard(usize, usize),
    SeveralCells {
        count: usize,
        first: (usize, usize),
    },
    /// With a word on the board that differs only in case, and some others.
    NoSuchCell {
        twin: Option<String>,
        words: Vec<String>,
    },
    /// With the nearest open cell.
    Wall(Label, Option<(usize, usize)>),
}

/// `| S X G`, with no `wall` and no rule about `X`.
pub struct UnnamedCells {
    pub odd: Vec<Label>,
    pub floor: Option<Label>,
    /// What the die starts on, and so is no wall.
    pub start: Label,
    /// Where the last row is.
    pub last_row: Span,
}

impl Problem for BoardProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match self {
            Self::MisplacedRow { has_size } => {
                let help = if *has_size { "a board has rows or a size, not both" } else { "a board's rows come before its rules" };
                at.report(Code::StrayLine, "no row belongs here").note("a stray row").help(help)
            }
            Self::NoCells(name) => at
                .report(Code::NoCells, "this board has no cells")
                .note("it needs rows, or a size")
                .help(format!("put rows such as `| S . G` under it, or give rows and columns, as in `board {name} = 8 x 5`")),
            Self::LongWalk(rolls) => at
                .report(Code::BoardLimit, "this walk is over the limit of 1,000,000 rolls")
                .note(format!("it has {rolls}")),
            Self::NoGoal { verb, board, definition } => {
                let mut labels = board.palette.iter().map(|&value| board.label(value));
                let goal = match labels.find(|label| ["G", "g", "goal"].contains(&&*label.to_string())) {
                    Some(mark) => format!("goal cell == {}", mark.quoted()),
                    None => format!("goal row == {} and column == {}", board.rows, board.columns),
                };
                at.report(Code::NoGoal, format!("`{verb}` needs a board with a `goal`"))
                    .note("a route to where?")
                    .related(*definition, "this board has none")
                    .help(format!("add one to its rules, as in `{goal}`"))
            }
        }
    }
}

impl Problem for StartProblem {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        let label = quote(at.source.slice(at.span));
        let start_at = |(row, column)| at.replace(format!("{row} {column}"));
        match self {
            Self::Missing { likely, last_row } => {
                let line = at.on(*last_row).line();
                let ending = line.ending_or_lf();
                let lacking = if line.ending.is_empty() { ending } else { "" };
                let added = at
                    .on(line.span_with_ending())
                    .append(format!("{lacking}  start {likely}{ending}"));
                at.report(Code::RuleCount, "this board has no `start`")
                    .note("the die needs a cell to start on")
                    .suggest("add one", added)
            }
            Self::CutOff(between) => at
                .report(Code::RuleCount, "this board ends before its `start`")
                .note("its rules must follow it directly")
                .related(*between, "this statement ends the board")
                .help("move that statement above the board, or below its last rule"),
            Self::OffBoard(rows, columns) => at
                .report(Code::BadStart, "this start is off the board")
                .note(format!("the rows are 1 to {rows}, and the columns 1 to {columns}"))
                .help("give the row and then the column, both from 1, from the north-west"),
            Self::SeveralCells { count, first } => at
                .report(Code::BadStart, format!("{count} cells hold {label}"))
                .note("a start is one cell")
                .suggest("give a row and a column", start_at(*first)),
            Self::NoSuchCell { twin, words } => {
                let report = at
                    .report(Code::BadStart, format!("no cell holds {label}"))
                    .note("not on the board");
                let advice = "give a row and a column, as in `start 1 1`";
                let all = short_list(words.iter().map(quote), 8, "and");
                match twin {
                    Some(twin) => report.offer(at.replace(twin)),
                    None if words.is_empty() => report.help(advice),
                    None => report.help(format!("the board has {all}; or {advice}")),
                }
            }
            Self::Wall(wall, open) => at
                .report(Code::BadStart, "this start is a wall")
                .note(format!("the cell holds {}", quote(wall)))
                .suggest_any("start on another cell", open.map(start_at)),
        }
    }
}

impl UnnamedCells {
    /// Adds a `wall` rule under the rows.
    pub fn with_walls(&self, source: &Source, walls: &str) -> Edit {
        let line = source.line_at(self.last_row.start());
        let next = source.line_at(line.span_with_ending().end());
        Edit::new(Span::at(next.start, 0), format!("{}wall {walls}{}", line.indent(), line.ending))
    }
}

impl Problem for UnnamedCells {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        let odd = short_list(self.odd.iter().map(quote), 4, "or");
        let message = format!("no rule says whether {odd} is a wall");
        let mut report = at.report(Code::CellsAlike, message).note("this may be a wall, or floor");
        let mut readings = vec![&self.odd[..1]];
        if (2..=MOST_WALLS).contains(&self.odd.len()) {
            readings.push(&self.odd);
        } else if let Some(floor @ Label::Number(_)) = &self.floor {
            readings.push(std::slice::from_ref(floor));
        }
        for walls in readings.into_iter().filter(|walls| !walls.contains(&self.start)) {
            let title = format!("to wall off {}", short_list(walls.iter().map(quote), 4, "and"));
            report = report.suggest(
                title,
                self.with_walls(at.source, &spaced(walls.iter().map(Label::quoted))),
            );
        }
        report.suggest("if only `#` is a wall", self.with_walls(at.source, "\"#\""))
    }
}
