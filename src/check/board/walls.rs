//! Cells that no rule tells from the floor. They are most often walls.

use std::collections::HashSet;

use crate::check::problems::board::{MOST_WALLS, UnnamedCells};
use crate::model::{Board, Comparison, Condition, Operation, Property, Term, Value};
use crate::source::Span;
use crate::syntax::grid::{Cell, Grid};
use crate::syntax::layout::looks_like_wall;

/// With the first such cell.
pub fn unnamed_cells(board: &Board, grid: &Grid<'_>) -> Option<(Span, UnnamedCells)> {
    if !board.rules.walls.is_empty() {
        return None;
    }
    let uses = CellUses::of(board);
    let mut counts = vec![0usize; board.palette.len()];
    board.cells.iter().for_each(|&kind| counts[kind as usize] += 1);
    let marked = [Some(board.start), board.fixed_goal()].into_iter().flatten();
    let marked: Vec<usize> = marked.map(|cell| board.palette_index(cell)).collect();
    let label = |kind: usize| board.label(board.palette[kind]);
    let is_marker = |kind: usize| {
        let name = label(kind).to_string().to_lowercase();
        counts[kind] == 1
            && (marked.contains(&kind) || ["s", "g", "start", "goal"].contains(&&*name))
    };
    let is_unnamed = |&kind: &usize| {
        let value = board.palette[kind];
        counts[kind] > 0 && value != Value::WALL && !uses.named.contains(&value) && !is_marker(kind)
    };
    let is_wall_like = |kind: usize| looks_like_wall(&label(kind).to_string());
    let mut kinds: Vec<usize> = (0..board.palette.len()).filter(is_unnamed).collect();
    // One mark beside the dots is a wall to most readers, whatever else the rules do with cells.
    let has_floor = counts[0] > 0 || !board.palette.contains(&Value::WALL);
    let lone = match kinds[..] {
        [kind] | [0, kind] if is_wall_like(kind) && has_floor && !uses.requires_dot => Some(kind),
        _ => None,
    };
    kinds.retain(|&kind| !uses.is_kept && (!uses.is_measured || label(kind).is_mark()));
    // The floor is the dot or a 0, or else the commonest cell.
    let is_zero = |kind: usize| board.palette[kind] == Value::Number(0);
    kinds.sort_by_cached_key(|&kind| {
        (kind != 0, !is_zero(kind), is_wall_like(kind), std::cmp::Reverse(counts[kind]))
    });
    let (floor, odd) = match (&kinds[..], &lone) {
        ([floor, odd @ ..], _) if !odd.is_empty() => (Some(*floor), odd),
        (_, Some(kind)) => (None, std::slice::from_ref(kind)),
        _ => return None,
    };
    let first = written(grid, board.cells.iter().position(|&kind| kind as usize == odd[0])?)?;
    let odd = odd.iter().take(MOST_WALLS + 1).map(|&kind| label(kind)).collect();
    Some((
        first.span,
        UnnamedCells {
            odd,
            start: board.label(board.cell(board.start)),
            floor: floor.map(label),
            last_row: grid.rows.last()?.1,
        },
    ))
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
    /// A `require` names the dot, and so says what becomes of the rest.
    requires_dot: bool,
}

impl CellUses {
    fn of(board: &Board) -> Self {
        let rules = &board.rules;
        let mut uses = Self::default();
        for rule in &rules.requires {
            rule.when.iter().chain([&rule.body]).for_each(|condition| uses.condition(condition));
        }
        uses.requires_dot = uses.named.contains(&Value::EMPTY);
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
