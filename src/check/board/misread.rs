//! Boards that are valid, but can hardly be read as their author meant. Each warning says how the board was read.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use crate::diagnostic::wording::{count, short_list};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Board, Comparison, Condition, Operation, Property, Term, Value};
use crate::source::{Span, quote};
use crate::syntax::grid::{Cell, Grid};

/// The first thing about a board that is likely to mislead.
pub fn warning(board: &Board, grid: &Grid<'_>) -> Option<Diagnostic> {
    let warning = gaps(grid)
        .or_else(|| split_character(grid))
        .or_else(|| numbered_rows(board, grid))
        .or_else(|| cells_alike(board, grid))?;
    let advice = warning.help.clone().unwrap_or_default();
    let spacing = if grid.is_joined { ", one for each character" } else { "" };
    let (rows, cells) = (count(board.rows, "row"), count(board.columns, "cell"));
    Some(warning.help(format!("the board is read as {rows} of {cells}{spacing}\n{advice}")))
}

fn gaps(grid: &Grid<'_>) -> Option<Diagnostic> {
    if !grid.has_gaps() {
        return None;
    }
    let &(_, first) = grid.rows.first()?;
    let message = "spaces are no cells, so the gaps in these rows close up";
    let warning = Diagnostic::new(Code::GapsAsFloor, message, first, "the rows start here");
    Some(warning.help("write `.` for each empty cell"))
}

fn split_character(grid: &Grid<'_>) -> Option<Diagnostic> {
    if !grid.is_joined {
        return None;
    }
    let mut rows = grid.rows.iter().map(|(row, _)| row).filter(|row| row.plain_cells().is_none());
    let (text, span) = rows.find_map(|row| {
        let mut pairs = row.text.trim().graphemes(true).zip(row.cells(true));
        let (whole, cell) = pairs.find(|(whole, cell)| whole.len() > cell.text.len())?;
        Some((whole, Span::at(cell.span.start(), whole.len())))
    })?;
    let message = format!("{} looks like one character, but is several cells", quote(text));
    let warning = Diagnostic::new(Code::SplitCharacter, message, span, "the row is split in here");
    Some(warning.help("write a single letter or symbol, or put spaces between all the cells"))
}

/// Rows that end in `# 1`, `# 2` and so on.
fn numbered_rows(board: &Board, grid: &Grid<'_>) -> Option<Diagnostic> {
    let hash_column = board.columns.checked_sub(2)?;
    let hash = |row| row * board.columns + hash_column;
    let is_numbered_from = |first: usize| {
        (0..board.rows).all(|row| {
            board.cell(hash(row)) == Value::WALL
                && board.cell(hash(row) + 1) == Value::Number((first + row) as i64)
        })
    };
    if board.rows < 2 || !(is_numbered_from(0) || is_numbered_from(1)) {
        return None;
    }
    let span = written(grid, hash(0))?.span;
    let message = "inside a row `#` is a wall, and the number after it is a cell";
    let warning = Diagnostic::new(Code::CellsAlike, message, span, "this starts no comment");
    Some(warning.help("a comment needs the closing bar before it, as in `| S . G |  # 1`"))
}

/// Different cells that no rule can tell apart are most often walls, or no cells at all.
fn cells_alike(board: &Board, grid: &Grid<'_>) -> Option<Diagnostic> {
    let uses = CellUses::of(board);
    let is_told_apart = |value: Value| {
        let is_mark = board.label(value).is_mark();
        value == Value::WALL
            || uses.named.contains(&value)
            || uses.is_kept
            || (uses.is_measured && !is_mark)
    };
    let mut kinds: Vec<usize> =
        (0..board.palette.len()).filter(|&kind| !is_told_apart(board.palette[kind])).collect();
    if kinds.len() < 2 {
        return None;
    }
    let mut counts = vec![0usize; board.palette.len()];
    board.cells.iter().for_each(|&kind| counts[kind as usize] += 1);
    let marked = [Some(board.start), board.fixed_goal()].into_iter().flatten();
    let marked: Vec<usize> = marked.map(|cell| board.palette_index(cell)).collect();
    let label = |kind: usize| board.label(board.palette[kind]);
    let is_marker = |kind: usize| {
        let name = label(kind).to_string().to_lowercase();
        marked.contains(&kind) || ["s", "g", "start", "goal"].contains(&name.as_str())
    };
    kinds.retain(|&kind| counts[kind] > 1 || (counts[kind] == 1 && !is_marker(kind)));
    // The floor is the dot, or else the commonest cell.
    kinds.sort_by_key(|&kind| (kind != 0, std::cmp::Reverse(counts[kind])));
    let [floor, odd, ..] = kinds[..] else { return None };

    let span = written(grid, board.cells.iter().position(|&kind| kind as usize == odd)?)?.span;
    let others = short_list(kinds[1..].iter().map(|&kind| quote(label(kind))), 4, "or");
    let message = format!("no rule tells {others} from {}", quote(label(floor)));
    let warning = Diagnostic::new(Code::CellsAlike, message, span, "the die rolls over this cell");
    Some(warning.help(format!(
        "only `#` is a wall, and only spaces stand between cells\nto give {} a meaning, name it in a rule, as in {}",
        quote(label(odd)),
        quote(format_args!("require cell != {}", label(odd).quoted())),
    )))
}

fn written<'a>(grid: &Grid<'a>, cell: usize) -> Option<Cell<'a>> {
    grid.rows.get(cell / grid.width)?.0.cells(grid.is_joined).nth(cell % grid.width)
}

/// What a board's rules do with `cell` and `old.cell`.
#[derive(Default)]
struct CellUses {
    /// The constants that they test it for.
    named: HashSet<Value>,
    /// It is counted with, or compared with what is no constant.
    is_measured: bool,
    /// It is shown or stored as it is.
    is_kept: bool,
}

impl CellUses {
    fn of(board: &Board) -> Self {
        let rules = &board.rules;
        let mut uses = Self::default();
        for rule in &rules.requires {
            rule.when.iter().chain([&rule.body]).for_each(|condition| uses.condition(condition));
        }
        let kept = rules.sets.iter().map(|(_, rule)| rule).chain(&rules.show);
        uses.is_kept = kept.clone().any(|rule| is_cell(&rule.body));
        for rule in kept.chain(&rules.costs) {
            rule.when.iter().for_each(|condition| uses.condition(condition));
            uses.term(&rule.body);
        }
        rules.goal.iter().for_each(|goal| uses.condition(goal));
        uses
    }

    fn condition(&mut self, condition: &Condition) {
        match condition {
            Condition::Moved => {}
            Condition::Not(inner) => self.condition(inner),
            Condition::And(both) | Condition::Or(both) => {
                both.iter().for_each(|each| self.condition(each))
            }
            Condition::Compare(comparison, terms) => {
                let is_test = matches!(comparison, Comparison::Equal | Comparison::Unequal);
                match terms.iter().find_map(Term::constant) {
                    Some(value) if is_test && terms.iter().any(is_cell) => {
                        self.named.insert(value);
                    }
                    _ => terms.iter().for_each(|term| self.term(term)),
                }
            }
        }
    }

    fn term(&mut self, term: &Term) {
        match &term.operation {
            Operation::Negate(inner) => self.term(inner),
            Operation::Arithmetic(_, both) => both.iter().for_each(|each| self.term(each)),
            _ => self.is_measured |= is_cell(term),
        }
    }
}

fn is_cell(term: &Term) -> bool {
    matches!(term.operation, Operation::New(Property::Cell) | Operation::Old(Property::Cell))
}
