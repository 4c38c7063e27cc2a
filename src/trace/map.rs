//! A board for a fixed-width font, with a route or with the cells that can be reached.

use unicode_width::UnicodeWidthStr;

use crate::geometry::{Direction, Side, Sides};
use crate::model::Board;
use crate::source::{clip, visible};

/// With an indent, this fits in 80 columns.
const WIDEST: usize = 76;
const TALLEST: usize = 200;

pub struct Map {
    pub rows: Vec<String>,
    /// What the marks mean.
    pub legend: String,
}

pub fn map(board: &Board, rolls: &[Direction], reachable: Option<&[bool]>) -> Map {
    if board.columns > WIDEST || board.rows > TALLEST {
        return Map {
            rows: Vec::new(),
            legend: format!("The board, {} x {}, is too large to draw.", board.rows, board.columns),
        };
    }
    // The ways by which the route leaves each cell.
    let mut exits = vec![Sides::NONE; board.len()];
    let mut at = board.start;
    for &roll in rolls {
        exits[at] = exits[at].with(roll.side());
        at = board.neighbour(at, roll).unwrap_or(at);
    }
    let texts: Vec<String> = (0..board.len())
        .map(|cell| visible(&clip(&board.label(board.cell(cell)).to_string(), 8)))
        .collect();
    let width = texts.iter().map(|text| text.width()).max().unwrap_or(1);
    let is_reached = |cell: usize| reachable.is_some_and(|cells| cells[cell]);
    if board.columns * (width + 3) - 1 > WIDEST {
        return crowded(board, &texts, &exits, is_reached);
    }
    let link = |from: usize, to: usize, way: Side, [forth, back, both]: [char; 3]| match (
        exits[from].contains(way),
        exits.get(to).is_some_and(|exits| exits.contains(way.opposite())),
    ) {
        (true, true) => both,
        (true, false) => forth,
        (false, true) => back,
        (false, false) => ' ',
    };
    let mut rows = Vec::new();
    for first in (0..board.len()).step_by(board.columns) {
        let (mut cells, mut below) = (String::new(), String::new());
        for (cell, text) in texts.iter().enumerate().skip(first).take(board.columns) {
            let (open, close) = if cell == board.start {
                ('(', ')')
            } else if is_reached(cell) {
                ('[', ']')
            } else {
                (' ', ' ')
            };
            let east = link(cell, cell + 1, Side::East, ['>', '<', '=']);
            cells += &format!("{open}{text}{close}{}{east}", " ".repeat(width - text.width()));
            below += &format!(
                " {}{}",
                link(cell, cell + board.columns, Side::South, ['v', '^', '"']),
                " ".repeat(width + 1)
            );
        }
        rows.push(cells.trim_end().to_owned());
        rows.extend(
            (!rolls.is_empty() && first + board.columns < board.len())
                .then(|| below.trim_end().to_owned()),
        );
    }
    let marks = match (reachable, rolls) {
        (Some(_), _) => ", and [ ] a cell that the die can reach",
        (None, []) => "",
        (None, _) if rows.iter().any(|row| row.contains(['=', '"'])) => {
            ". Arrows show the route, and = or \" where it goes both ways"
        }
        (None, _) => ". Arrows show the route",
    };
    Map { rows, legend: format!("North is up. ( ) is the start{marks}.") }
}

/// One character a cell.
fn crowded(
    board: &Board,
    texts: &[String],
    exits: &[Sides],
    is_reached: impl Fn(usize) -> bool,
) -> Map {
    let mark = |cell: usize| match exits[cell].only().and_then(Direction::toward) {
        Some(way) => ['^', '>', '<', 'v'][way as usize],
        None if !exits[cell].is_empty() => '+',
        None if is_reached(cell) && !board.is_wall(board.cell(cell)) => 'o',
        None => texts[cell].parse().ok().filter(char::is_ascii).unwrap_or('?'),
    };
    let rows = (0..board.len())
        .step_by(board.columns)
        .map(|first| (first..first + board.columns).map(mark).collect());
    let legend = "North is up. An arrow shows how the route leaves a cell, + that it does in \
                  several ways, and o a cell that the die can reach. ? is a label too wide to \
                  show.";
    Map { rows: rows.collect(), legend: legend.to_owned() }
}
