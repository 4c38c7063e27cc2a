//! A board: its cells, its start and its rules.

mod doubts;
mod expression;
mod rules;
mod run;
mod scope;
mod walls;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::grid::{Drawing, too_many_cells};
use super::{Checker, Meaning, misread};
use crate::diagnostic::wording::short_list;
use crate::diagnostic::{Code, Diagnostic, Edit, Problem};
use crate::model::{Action, Board, CELL_LIMIT, Property, Rules, Value};
use crate::source::{Source, Span, quote};
use crate::syntax::ast::{Guess, Head, Name, Node, Parsed, Part, Size};
use crate::syntax::grid::{self, Grid};
use crate::syntax::rule::{Rule, StartAt};
use crate::syntax::{self, Keyword};
use doubts::{Doubt, Use};
use scope::Scope;

/// How far past a board its `start` is looked for.
const LINES_TO_START: usize = 4;

/// A board, and what a `solve` or `walk` may have to say of it.
#[derive(Debug)]
pub struct DefinedBoard {
    pub board: Arc<Board>,
    span: Span,
    uses: Vec<Use>,
}

impl Checker<'_> {
    pub(super) fn board(
        &mut self,
        node: &Node<'_>,
        name: Name<'_>,
        size: Option<Size>,
    ) -> Option<Action> {
        let head = node.head.span;
        let errors = self.findings.tally.errors;
        let key = self.define(name, Meaning::BrokenBoard);
        let mut board = Board {
            name: key.clone().unwrap_or_default(),
            extent: node.extent(),
            fingerprint: crate::model::Fingerprint::of(self.source.slice(node.extent())),
            rows: 0,
            columns: 0,
            palette: vec![Value::EMPTY],
            cells: Vec::new(),
            words: Vec::new(),
            start: 0,
            rules: Rules::default(),
        };
        let grid = node.grid();
        let mut scope = Scope::new();
        let has_cells = self.measure(node, &grid, size, &mut board);
        // Even faulty rows show which words are on the board, and so what a rule lacks.
        fill(&mut board, &grid, &mut scope);
        scope.knows_cells = has_cells && key.is_some();
        let rules::Compiled { rules, uses } = self.rules(node, &mut scope);
        board.rules = rules;
        for (line, rule) in node.rules() {
            let mut doubts: Vec<Doubt> = uses
                .iter()
                .filter(|each| line.span.touches(each.span.start()))
                .filter_map(|each| each.doubt(&scope, &board, &uses))
                .collect();
            if scope.knows_cells && rule.keyword() == Keyword::Goal {
                doubts.extend(
                    doubts::goal_off_board(&board, &uses)
                        .filter(|it| line.span.touches(it.operand.start())),
                );
            }
            if !self.findings.has_error_in(line.span) {
                self.raise(doubts.into_iter(), None);
            }
        }
        let start = node.rules().find_map(|(line, rule)| {
            if let Rule::Start(at, _) = rule { Some((line.span, *at)) } else { None }
        });
        let may_be_start = |line: Parsed<'_, Guess>| match line.value {
            Guess::Statement(keyword) => keyword == Keyword::Start,
            guess => !matches!(guess, Guess::Row | Guess::BareRow),
        };
        match start {
            Some((line, at)) if scope.knows_cells && !self.findings.has_error_in(line) => {
                match find_start(at, &board, &mut scope) {
                    Ok(cell) => board.start = cell,
                    Err(fault) => self.findings.error(line, || *fault),
                }
            }
            None if !self.findings.has_error_in(head) && !node.broken_lines().any(may_be_start) => {
                self.findings.error(head, || {
                    cut_off(node, self.source).unwrap_or_else(|| no_start(node, &board, &scope))
                })
            }
            _ => {}
        }
        if self.findings.tally.errors > errors
            || !scope.knows_cells
            || node.broken_lines().next().is_some()
        {
            return None;
        }
        let board = Arc::new(Board { words: scope.words, ..board });
        self.has_one_reading(&board, &grid)?;
        let defined = DefinedBoard { board: board.clone(), span: head, uses };
        self.names.complete(name, Meaning::Board(Rc::new(defined)));
        Some(Action::Board(board))
    }

    /// Reports the first of some doubts that is an error, or else the first. It stands at its operand if `at` is none.
    fn raise(&mut self, doubts: impl Iterator<Item = Doubt>, at: Option<Span>) -> Option<()> {
        let Some(doubt) = doubts.min_by_key(|doubt| !doubt.is_error()) else { return Some(()) };
        let span = at.unwrap_or(doubt.operand);
        if doubt.is_error() {
            return self.report(Err(doubt.at(span)));
        }
        self.warn(doubt.at(span));
        Some(())
    }

    fn has_one_reading(&mut self, board: &Board, grid: &Grid<'_>) -> Option<()> {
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
        self.report(match (misread, walls::unnamed_cells(board, grid)) {
            (Some((span, mut misread)), unnamed) => {
                // One step must be enough to keep the board as it stands.
                misread
                    .as_it_stands
                    .extend(unnamed.map(|(_, it)| it.with_walls(self.source, "\"#\"")));
                Err(misread.at(span))
            }
            (None, Some((span, unnamed))) => Err(unnamed.at(span)),
            (None, None) => Ok(()),
        })
    }

    /// Gives the board its size, and returns whether its cells are sound.
    fn measure(
        &mut self,
        node: &Node<'_>,
        grid: &Grid<'_>,
        size: Option<Size>,
        board: &mut Board,
    ) -> bool {
        let mut after_rules = node
            .body
            .iter()
            .skip_while(|part| size.is_none() && !matches!(part.value, Part::Rule(_)));
        if let Some(row) = after_rules.find(|part| matches!(part.value, Part::Row(_))) {
            let help = if size.is_some() {
                "a board has rows or a size, not both"
            } else {
                "a board's rows come before its rules"
            };
            self.findings.error(row.span, || {
                Diagnostic::new(Code::StrayLine, "no row belongs here", row.span, "a stray row")
                    .help(help)
            });
            return false;
        }
        let head = node.head.span;
        if node.is_cut_short || (size.is_none() && !self.check_grid(node, grid, Drawing::Board)) {
            return false;
        }
        let (rows, columns) = size
            .map_or((grid.rows.len() as i64, grid.width as i64), |size| (size.rows, size.columns));
        if rows < 1 || columns < 1 {
            self.findings.error(head, || {
                Diagnostic::new(
                    Code::NoCells,
                    "this board has no cells",
                    head,
                    "it needs rows, or a size",
                )
                .help(format!(
                    "put rows such as `| S . G` under it, or give rows and columns, as in `board \
                     {} = 8 x 5`",
                    board.name
                ))
            });
            return false;
        } else if rows as u128 * columns as u128 > CELL_LIMIT as u128 {
            self.findings.error(head, || too_many_cells(head, rows as u128 * columns as u128));
            return false;
        }
        (board.rows, board.columns) = (rows as usize, columns as usize);
        true
    }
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

fn find_start(at: StartAt<'_>, board: &Board, scope: &mut Scope) -> Result<usize, Box<Diagnostic>> {
    let fault =
        |message: String, span, note: String| Diagnostic::new(Code::BadStart, message, span, note);
    let (cell, span) = match at {
        StartAt::RowAndColumn(row, column, span) => {
            let Some(cell) = board.cell_at(row, column) else {
                let note = format!(
                    "the rows are 1 to {}, and the columns 1 to {}",
                    board.rows, board.columns
                );
                return Err(fault("this start is off the board".into(), span, note)
                    .help("give the row and then the column, both from 1, from the north-west")
                    .into());
            };
            (cell, span)
        }
        StartAt::Label(Name { text, span }) => {
            let value = grid::label(text).map(|label| scope.value(&label));
            let index = board.palette.iter().position(|&each| Some(each) == value);
            let mut found =
                (0..board.len()).filter(|&cell| Some(board.palette_index(cell)) == index);
            match (found.next(), found.count()) {
                (Some(only), 0) => (only, span),
                (Some(first), more) => {
                    let (row, column) = board.place(first);
                    let diagnostic = fault(
                        format!("{} cells hold {}", more + 1, quote(text)),
                        span,
                        "a start is one cell".into(),
                    );
                    return Err(diagnostic
                        .suggest(
                            "give a row and a column",
                            Edit::new(span, format!("{row} {column}")),
                        )
                        .into());
                }
                (None, _) => {
                    let diagnostic = fault(
                        format!("no cell holds {}", quote(text)),
                        span,
                        "not on the board".into(),
                    );
                    let words = short_list(scope.words_on_board().take(100).map(quote), 8, "and");
                    return Err(Box::new(
                        match scope.words_on_board().find(|word| word.eq_ignore_ascii_case(text)) {
                            Some(word) => diagnostic.offer(Edit::new(span, word)),
                            None if words.is_empty() => {
                                diagnostic.help("give a row and a column, as in `start 1 1`")
                            }
                            None => diagnostic.help(format!(
                                "the board has {words}; or give a row and a column, as in `start \
                                 1 1`"
                            )),
                        },
                    ));
                }
            }
        }
    };
    if board.is_wall(board.cell(cell)) {
        let open = (0..board.len())
            .filter(|&other| !board.is_wall(board.cell(other)))
            .min_by_key(|other| other.abs_diff(cell));
        let edit = open
            .map(|open| board.place(open))
            .map(|(row, column)| Edit::new(span, format!("{row} {column}")));
        let diagnostic = fault(
            "this start is a wall".into(),
            span,
            format!("the cell holds {}", quote(scope.label(board.cell(cell)))),
        );
        return Err(Box::new(edit.into_iter().fold(diagnostic, |diagnostic, edit| {
            diagnostic.suggest("start on another cell", edit)
        })));
    }
    Ok(cell)
}

/// The report for a board whose `start` comes just after another statement.
fn cut_off(node: &Node<'_>, source: &Source) -> Option<Diagnostic> {
    let mut after = syntax::nodes(source, node.head.span.start()).skip(1);
    let between = after.next()?.head.span;
    let is_start = |next: Node<'_>| matches!(&next.head.value, Head::Loose(Part::Rule(rule)) if rule.keyword() == Keyword::Start);
    after.take(LINES_TO_START).any(is_start).then(|| {
        Diagnostic::new(
            Code::RuleCount,
            "this board ends before its `start`",
            node.head.span,
            "its rules must follow it directly",
        )
        .related(between, "this statement ends the board")
        .help("move that statement above the board, or below its last rule")
    })
}

fn no_start(node: &Node<'_>, board: &Board, scope: &Scope) -> Diagnostic {
    let first_open = (0..board.len())
        .find(|&cell| !board.is_wall(board.cell(cell)))
        .map_or((1, 1), |cell| board.place(cell));
    let marked = ["S", "s", "start", "@"].into_iter().find(|word| scope.is_on_board(word));
    let start = marked.map_or(format!("{} {}", first_open.0, first_open.1), str::to_owned);
    let last_row =
        node.body.iter().rfind(|part| part.value.is_row()).map_or(node.head.line, |row| row.line);
    let end = last_row.span_with_ending().end();
    let ending = last_row.ending_or_lf();
    let added =
        format!("{}  start {start}{ending}", if last_row.ending.is_empty() { ending } else { "" });
    Diagnostic::new(
        Code::RuleCount,
        "this board has no `start`",
        node.head.span,
        "the die needs a cell to start on",
    )
    .suggest("add one", Edit::new(Span::at(end, 0), added))
}
