//! The cell that a board's die starts on.

use super::RuleLine;
use super::scope::Scope;
use crate::check::problems::board::StartProblem;
use crate::check::problems::{Checked, Fault, Problem};
use crate::model::Board;
use crate::source::Source;
use crate::syntax::ast::{Guess, Name, Node, Part, Statement};
use crate::syntax::rule::{Rule, StartAt};
use crate::syntax::{self, Keyword, grid};

/// How far past a board its `start` is looked for.
const LINES_TO_START: usize = 4;
/// How many of a board's words a report may list.
const MOST_WORDS: usize = 100;

pub fn find(
    node: &Node<'_>,
    lines: &[RuleLine<'_>],
    board: &Board,
    scope: &mut Scope,
    source: &Source,
) -> Checked<'static, usize> {
    let start = lines
        .iter()
        .find_map(|line| if let Rule::Start(at, _) = *line.value { Some(at) } else { None });
    let (cell, span) = match start {
        None => return Err(missing(node, board, scope, source)),
        Some(_) if !scope.knows_cells => return Err(Fault::Reported),
        Some(StartAt::RowAndColumn(row, column, span)) => {
            let off_board = || StartProblem::OffBoard(board.rows, board.columns).at(span);
            (board.cell_at(row, column).ok_or_else(off_board)?, span)
        }
        Some(StartAt::Label(label)) => (only_cell(label, board, scope)?, label.span),
    };
    if board.is_wall(board.cell(cell)) {
        let nearest = open_cells(board).min_by_key(|other| other.abs_diff(cell));
        let open = nearest.map(|open| board.place(open));
        return Err(StartProblem::Wall(scope.label(board.cell(cell)), open).at(span));
    }
    Ok(cell)
}

fn open_cells(board: &Board) -> impl Iterator<Item = usize> {
    (0..board.len()).filter(|&cell| !board.is_wall(board.cell(cell)))
}

fn only_cell(
    Name { text, span }: Name<'_>,
    board: &Board,
    scope: &mut Scope,
) -> Checked<'static, usize> {
    let value = grid::label(text).map(|label| scope.value(&label));
    let index = board.palette.iter().position(|&each| Some(each) == value);
    let mut found = (0..board.len()).filter(|&cell| Some(board.palette_index(cell)) == index);
    let problem = match (found.next(), found.count()) {
        (Some(only), 0) => return Ok(only),
        (Some(first), more) => {
            StartProblem::SeveralCells { count: more + 1, first: board.place(first) }
        }
        (None, _) => StartProblem::NoSuchCell {
            twin: scope
                .words_on_board()
                .find(|word| word.eq_ignore_ascii_case(text))
                .map(str::to_owned),
            words: scope.words_on_board().take(MOST_WORDS).map(str::to_owned).collect(),
        },
    };
    Err(problem.at(span))
}

fn missing(node: &Node<'_>, board: &Board, scope: &Scope, source: &Source) -> Fault<'static> {
    let may_be_start = |guess| match guess {
        Guess::Statement(keyword) => keyword == Keyword::Start,
        _ => !guess.is_row(),
    };
    if node.broken_lines().any(|line| may_be_start(line.value)) {
        return Fault::Reported;
    }
    let is_start = |next: Node<'_>| matches!(next.statement, Statement::Stray(Part::Rule(rule)) if rule.keyword() == Keyword::Start);
    let mut after = syntax::nodes(source, node.head.span.start()).skip(1);
    if let Some(between) = after.next()
        && after.take(LINES_TO_START).any(is_start)
    {
        return StartProblem::CutOff(between.head.span).at(node.head.span);
    }
    let (row, column) = open_cells(board).next().map_or((1, 1), |cell| board.place(cell));
    let marked = ["S", "s", "start", "@"].into_iter().find(|word| scope.is_on_board(word));
    let last_row =
        node.body().iter().rfind(|line| line.value.is_row()).map_or(node.head.span, |row| row.span);
    StartProblem::Missing {
        likely: marked.map_or(format!("{row} {column}"), str::to_owned),
        last_row,
    }
    .at(node.head.span)
}
