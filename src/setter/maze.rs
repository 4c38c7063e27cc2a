//! Which is the shortest way? There is just one, and the rule makes it longer than the walls alone would.

use std::sync::{Arc, LazyLock};

use super::same::Part;
use super::{Aim, Draft, Level, TAG, dice};
use crate::analysis;
use crate::geometry::{Rotation, Side};
use crate::model::{Action, Ask, Board, BoardRun, Label};
use crate::random::Random;
use crate::solve::Solver;
use crate::wording::spaced;

/// A grid has indices into these.
const CELLS: [&str; 4] = ["S", "G", "#", "."];
const START: usize = 0;
const GOAL: usize = 1;
const WALL: usize = 2;
const FLOOR: usize = 3;

/// Where walls leave fewer shortest ways, they leave so few detours that one could be guessed.
const FEWEST_FREE_ROUTES: u64 = 6;

/// A maze with each of the cells once, without the rule and with it. To read each draft's text would take too long.
static MODELS: LazyLock<Option<[BoardRun; 2]>> = LazyLock::new(|| {
    let model = |barred: Option<&Label>| {
        let maze = statements(&[vec![START, GOAL, WALL, FLOOR]], barred).replace(TAG, "");
        let program = analysis::program_of(&format!("die d = T1 B6 N2 S5 E3 W4\n{maze}"))?;
        let last = program.statements().last()?;
        let Action::Ask(Ask::BoardRun(run)) = &last.action else { return None };
        Some(BoardRun::clone(run))
    };
    Some([model(None)?, model(Some(&Label::Number(6)))?])
});

pub fn draft(random: &mut Random, level: Level, _: Aim) -> Option<Draft> {
    // Each roll is a step of the working, and a pupil can follow no longer a way.
    let (size, lengths) = level.of([(5, 6..=9), (6, 10..=12), (7, 13..=20)]);
    let grid = grid(random, size);
    let [Some(free), Some(ruled)] = MODELS.as_ref()?.each_ref().map(|run| with_grid(run, &grid))
    else {
        return None;
    };
    // Only within one grid do the models' fingerprints tell boards apart.
    let solver = Solver::default();
    let free = solver.board(&free, Rotation::IDENTITY).ok()?;
    if free.as_good < FEWEST_FREE_ROUTES {
        return None;
    }
    let (barred, outcome) = random.shuffled(Side::ALL).into_iter().find_map(|barred| {
        // The model's die has the barred label at the bottom.
        let mut positions = dice::positions(random).into_iter();
        let position =
            positions.find(|it| barred != Side::Top && it.carry(Side::Bottom) == barred)?;
        let outcome = solver.board(&ruled, position).ok()?;
        let length = outcome.route.rolls.len();
        (outcome.as_good == 1 && lengths.contains(&length) && length > free.route.rolls.len())
            .then_some((barred, outcome))
    })?;
    let die = dice::ordinary(random);
    let cells = grid.iter().flatten().enumerate().map(|(index, &cell)| {
        let place = Part::place((index / size, index % size), (size, size));
        Part::set([place, Part::Number(cell as i64)])
    });
    Some(Draft {
        text: ("ask-route", None),
        statements: format!(
            "{}{}expect {}\ncount maze§  # no other way is as short\nexpect 1\n",
            dice::definition(&die),
            statements(&grid, Some(die.label(Rotation::IDENTITY, barred))),
            outcome.route
        ),
        essence: Part::set(cells.chain([Part::Side(barred)])).essence(),
    })
}

/// The start and the goal are on opposite edges.
fn grid(random: &mut Random, size: usize) -> Vec<Vec<usize>> {
    let mut grid: Vec<Vec<usize>> = (0..size)
        .map(|_| (0..size).map(|_| if random.below(5) == 0 { WALL } else { FLOOR }).collect())
        .collect();
    let is_across = random.below(2) == 0;
    for (cell, edge) in random.shuffled([START, GOAL]).into_iter().zip([0, size - 1]) {
        let along = random.below(size);
        *if is_across { &mut grid[along][edge] } else { &mut grid[edge][along] } = cell;
    }
    grid
}

fn with_grid(model: &BoardRun, grid: &[Vec<usize>]) -> Option<BoardRun> {
    let cells = grid.concat();
    let board = Board {
        rows: grid.len(),
        columns: grid.len(),
        cells: cells.iter().map(|&cell| model.board.cells[cell]).collect(),
        start: cells.iter().position(|&cell| cell == START)?,
        ..Board::clone(&model.board)
    };
    Some(BoardRun { board: Arc::new(board), ..model.clone() })
}

fn statements(grid: &[Vec<usize>], barred: Option<&Label>) -> String {
    let rows = grid.iter().map(|row| format!("| {}\n", spaced(row.iter().map(|&it| CELLS[it]))));
    let rule = barred.map_or(String::new(), |label| format!("require T != {label}\n"));
    let rows = String::from_iter(rows);
    format!("board maze§ =\n{rows}start S\n{rule}goal cell == \"G\"\nsolve maze§\n")
}
