//! A board: its cells, its start and its rules.

mod doubts;
mod expression;
mod rules;
mod run;
mod scope;
mod start;
mod walls;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::grid::Drawing;
use super::problems::board::BoardProblem;
use super::problems::doubt::Doubt;
use super::problems::grid::GridProblem;
use super::problems::{Checked, Fault, Problem, Weight};
use super::{Checker, Meaning, Passed, misread};
use crate::model::{Action, Board, CELL_LIMIT, Fingerprint, Property, Rules, Value, normal};
use crate::source::Span;
use crate::syntax::Keyword;
use crate::syntax::ast::{Cells, Name, Node, Parsed, Part, Statement};
use crate::syntax::grid::{self, Grid};
use crate::syntax::rule::Rule;
use doubts::Use;
use scope::Scope;

type RuleLine<'a> = Parsed<'a, Box<Rule<'a>>>;

/// A board, and what a `solve` or `walk` may have to say of it.
#[derive(Debug)]
pub struct DefinedBoard {
    pub board: Arc<Board>,
    pub span: Span,
    uses: Vec<Use>,
}

impl Checker<'_> {
    pub(super) fn board(
        &mut self,
        node: &Node<'_>,
        name: Name<'_>,
        cells: &Cells<'_>,
        lines: &[RuleLine<'_>],
    ) -> Checked<'static, Passed> {
        let errors = self.findings.tally.errors;
        let size = self.size(node, name, cells);
        let size = self.report(size);
        let (rows, columns) = size.unwrap_or_default();
        let mut board = Board {
            name: normal(name.text).into(),
            extent: node.extent(),
            fingerprint: Fingerprint::of(self.source.slice(node.extent())),
            rows,
            columns,
            palette: vec![Value::EMPTY],
            cells: Vec::new(),
            words: Vec::new(),
            start: 0,
            rules: Rules::default(),
        };
        let grid = if let Cells::Rows(rows) = cells { rows.grid() } else { Grid::new(Vec::new()) };
        let mut scope = Scope::new();
        // Even faulty rows show which words are on the board, and so what a rule lacks.
        fill(&mut board, &grid, &mut scope);
        scope.knows_cells = size.is_some();
        let rules::Compiled { rules, uses } = self.rules(node, lines, &mut scope);
        board.rules = rules;
        for line in lines {
            let in_line = |span: Span| line.span.touches(span.start());
            let doubts = uses
                .iter()
                .filter(|each| in_line(each.span))
                .filter_map(|each| each.doubt(&scope, &board, &uses));
            let is_goal = scope.knows_cells && line.value.keyword() == Keyword::Goal;
            let off_board = is_goal.then(|| doubts::goal_off_board(&board, &uses)).flatten();
            if let Some(doubt) = gravest(doubts.chain(off_board.filter(|it| in_line(it.operand)))) {
                let operand = doubt.operand;
                self.raise(doubt.at(operand));
            }
        }
        let start = start::find(node, lines, &board, &mut scope, self.source);
        let (Some(start), true) = (self.report(start), node.is_whole()) else {
            return Err(Fault::Reported);
        };
        if self.findings.tally.errors > errors {
            return Err(Fault::Reported);
        }
        let board = Arc::new(Board { words: scope.words, start, ..board });
        self.has_one_reading(&board, &grid)?;
        let defined = DefinedBoard { board: board.clone(), span: node.head.span, uses };
        Ok(Passed { action: Action::Board(board), meaning: Some(Meaning::Board(Rc::new(defined))) })
    }

    fn has_one_reading(&self, board: &Board, grid: &Grid<'_>) -> Checked<'static> {
        let knows_one_column = board.place(board.start).1 == 1
            && board.rules.goal.as_ref().is_some_and(|goal| {
                goal.required(Property::Row).is_some()
                    && goal.required(Property::Column).unwrap_or(1) == 1
            });
        // Generated rows may end in a wall and a number by chance. Their rules then show that those are cells.
        let mut marked = [Some(board.start), board.fixed_goal()].into_iter().flatten();
        let uses_last_columns = !board.rules.walls.is_empty()
            || marked.any(|cell| board.place(cell).1 == board.columns);
        let misread = misread::find(grid, Drawing::Board)
            .or_else(|| misread::row_numbers(grid).filter(|_| !uses_last_columns))
            .or_else(|| knows_one_column.then(|| misread::column_of_numbers(grid)).flatten());
        match (misread, walls::unnamed_cells(board, grid)) {
            (Some((span, mut misread)), unnamed) => {
                // One step must be enough to keep the board as it stands.
                misread
                    .as_it_stands
                    .extend(unnamed.map(|(_, it)| it.with_walls(self.source, "\"#\"")));
                Err(misread.at(span))
            }
            (None, Some((span, unnamed))) => Err(unnamed.at(span)),
            (None, None) => Ok(()),
        }
    }

    /// Its rows and columns, if its cells are sound.
    fn size<'n>(
        &mut self,
        node: &Node<'_>,
        name: Name<'n>,
        cells: &Cells<'n>,
    ) -> Checked<'n, (usize, usize)> {
        let head = node.head.span;
        if let Some(row) =
            node.misfits.iter().find(|line| matches!(line.value, Statement::Stray(Part::Row(_))))
        {
            let has_size = matches!(cells, Cells::Size { .. });
            return Err(BoardProblem::MisplacedRow { has_size }.at(row.span));
        }
        let (rows, columns) = match cells {
            _ if node.is_cut_short => return Err(Fault::Reported),
            Cells::Size { rows, columns } => (*rows, *columns),
            Cells::Rows(rows) => {
                let grid = self.grid(head, rows, Drawing::Board)?;
                (grid.rows.len() as i64, grid.width as i64)
            }
        };
        if rows < 1 || columns < 1 {
            return Err(BoardProblem::NoCells(name.text).at(head));
        }
        let cells = rows as u128 * columns as u128;
        if cells > CELL_LIMIT as u128 {
            return Err(GridProblem::TooManyCells(cells).at(head));
        }
        Ok((rows as usize, columns as usize))
    }
}

/// The first doubt that is an error, or else the first.
fn gravest(doubts: impl Iterator<Item = Doubt>) -> Option<Doubt> {
    doubts.min_by_key(|doubt| doubt.weight() == Weight::Warning)
}

fn fill<'a>(board: &mut Board, grid: &Grid<'a>, scope: &mut Scope) {
    let mut by_text = HashMap::new();
    let mut by_byte = [None; 128];
    let mut by_value = HashMap::from([(Value::EMPTY, 0)]);
    let mut index_of = |text: &str| {
        let value = grid::label(text).map_or(Value::EMPTY, |label| scope.value(&label));
        scope.on_board.insert(value);
        *by_value.entry(value).or_insert_with(|| {
            board.palette.push(value);
            board.palette.len() as u32 - 1
        })
    };
    if grid.rows.is_empty() {
        index_of(".");
    }
    // Most cells are one ASCII character, and a board may have a million.
    let mut cached = |text: &'a str| match text.as_bytes() {
        &[byte] => *by_byte[usize::from(byte & 127)].get_or_insert_with(|| index_of(text)),
        _ => *by_text.entry(text).or_insert_with(|| index_of(text)),
    };
    let mut cells = Vec::with_capacity(CELL_LIMIT.min(grid.rows.len() * grid.width));
    for (row, _) in &grid.rows {
        if cells.len() > CELL_LIMIT {
            break;
        }
        match row.plain_cells() {
            Some(text) if grid.is_joined => {
                cells.extend((0..text.len()).map(|at| cached(&text[at..at + 1])))
            }
            _ => cells.extend(row.cells(grid.is_joined).map(|cell| cached(cell.text))),
        }
    }
    board.cells = cells;
}
