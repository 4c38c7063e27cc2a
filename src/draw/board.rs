//! A board, with the die that starts on it.

use super::cell::{CELL, centre, label, paint};
use super::note::Note;
use super::pen::Pen;
use super::svg::{self, Figure, GREY, INK};
use super::text::{self, CAPTION_SIZE};
use super::{NoPicture, Style, die, route};
use crate::eval::{Answer, Step};
use crate::geometry::Side;
use crate::model::{Board, Candidates, Value};
use crate::words::{Argument, Phrase, Words, say};

/// Across an A4 page, this many cells are about 3 mm each.
pub const SIDE_LIMIT: usize = 50;

/// Room for the numbers of the rows and columns.
const RULER: f64 = 22.0;

pub fn check_size(&Board { ref name, rows, columns, .. }: &Board) -> Result<(), NoPicture> {
    if rows.max(columns) > SIDE_LIMIT {
        return Err(NoPicture::BoardTooLarge { name: name.clone(), rows, columns });
    }
    Ok(())
}

pub fn with_die(board: &Board, step: &Step, style: Style) -> Result<Figure, NoPicture> {
    let rolls = if let Some(Answer::BoardOutcome(_, outcome)) = &step.answer {
        &outcome.route.rolls[..]
    } else {
        &[]
    };
    let mut grid = cells(board, style.words);
    route::draw(&mut grid, board, rolls);
    let grid = with_rulers(board, &grid);
    let key = key(board, !rolls.is_empty(), style.words);
    let below = svg::column([key].into_iter().chain(starting_die(step, style)?), 16.0);
    let scale = grid.oversize();
    Ok(svg::column([grid, below.scaled(scale)], 12.0 * scale))
}

pub fn cells(board: &Board, words: &Words) -> Figure {
    let width = board.columns as f64 * CELL;
    let height = board.rows as f64 * CELL;
    let mut figure = Figure::new(width, height).with_notes([Note::FromAbove, Note::Start]);
    figure.shows = in_words(board, words);
    let origin = |cell| (centre(board, cell).0 - CELL / 2.0, centre(board, cell).1 - CELL / 2.0);
    for cell in 0..board.len() {
        if board.is_wall(board.cell(cell)) {
            figure.place(origin(cell), &wall());
        } else if let Some(label) = label(board, cell) {
            let paint = paint(board, cell);
            figure.rectangle(origin(cell), (CELL, CELL), &svg::fill(paint.surface));
            label.draw(&mut figure, centre(board, cell), paint.ink);
        }
    }
    let thin = svg::outline("none", "#808080", 1.0);
    for y in (1..board.rows).map(|row| row as f64 * CELL) {
        figure.line((0.0, y), (width, y), &thin);
    }
    for x in (1..board.columns).map(|column| column as f64 * CELL) {
        figure.line((x, 0.0), (x, height), &thin);
    }
    figure.rectangle((0.0, 0.0), (width, height), &svg::outline("none", INK, 2.2));
    figure.place(origin(board.start), &start(paint(board, board.start).ink));
    if let Some(cell) = board.fixed_goal() {
        figure.place(origin(cell), &goal(paint(board, cell).ink));
    }
    figure
}

fn in_words(board: &Board, words: &Words) -> Vec<Phrase> {
    let ((row, column), Board { rows, columns, .. }) = (board.place(board.start), board);
    let mut sentences = vec![say!(
        words,
        "shows-grid",
        rows = *rows,
        columns = *columns,
        row = row,
        column = column
    )];
    let goal = board.fixed_goal().map(|cell| board.place(cell));
    sentences
        .extend(goal.map(|(row, column)| say!(words, "shows-goal", row = row, column = column)));
    for row in 0..*rows {
        let cell = |column| {
            let label = match board.cell(row * columns + column) {
                Value::EMPTY => return None,
                value if board.is_wall(value) => say!(words, "formula-wall"),
                value => board.label(value).phrase(words),
            };
            Some(say!(words, "shows-square", label = label, column = column + 1))
        };
        let cells = Vec::from_iter((0..*columns).filter_map(cell));
        sentences.extend(
            (!cells.is_empty()).then(|| say!(words, "shows-row", row = row + 1, cells = cells)),
        );
    }
    sentences
}

/// Brickwork, which no painted cell can be taken for.
fn wall() -> Figure {
    let mut figure = Figure::new(CELL, CELL).with_notes([Note::Walls]);
    figure.rectangle((0.0, 0.0), (CELL, CELL), &svg::fill("#6b6b6b"));
    let joints = "M0 14h56M0 28h56M0 42h56M28 0v14M14 14v14M42 14v14M28 28v14M14 42v14M42 42v14";
    figure.add(format!(r#"<path d="{joints}" {}/>"#, svg::outline("none", "#d6d6d6", 1.2)));
    figure
}

/// The outline of a die on its cell.
pub fn start(ink: &str) -> Figure {
    let mut figure = Figure::new(CELL, CELL);
    let paint = svg::outline("none", ink, 3.5) + r#" rx="9""#;
    figure.rectangle((3.5, 3.5), (CELL - 7.0, CELL - 7.0), &paint);
    figure
}

/// A dashed outline, for a goal that no label marks.
fn goal(ink: &str) -> Figure {
    let mut figure = Figure::new(CELL, CELL);
    let paint = svg::outline("none", ink, 3.5) + r#" stroke-dasharray="6 4""#;
    figure.rectangle((6.0, 6.0), (CELL - 12.0, CELL - 12.0), &paint);
    figure
}

fn with_rulers(board: &Board, grid: &Figure) -> Figure {
    let mut figure = Figure::new(grid.width + 2.0 * RULER, grid.height + RULER);
    figure.place((RULER, RULER), grid);
    let size = if board.rows.max(board.columns) > 20 { 1.4 * CAPTION_SIZE } else { CAPTION_SIZE };
    let along = |number| RULER + (number as f64 - 0.5) * CELL;
    let grey = svg::fill(GREY);
    for row in 1..=board.rows {
        figure.text((8.0, along(row)), size, &grey, &row.to_string());
    }
    for column in 1..=board.columns {
        figure.text((along(column), 9.0), size, &grey, &column.to_string());
    }
    figure
}

fn key(board: &Board, has_route: bool, words: &Words) -> Figure {
    let mut north = Figure::new(24.0, CELL);
    north.polygon(&[(12.0, 2.0), (24.0, 52.0), (12.0, 41.0), (0.0, 52.0)], &svg::fill(INK));
    let has_walls = (0..board.len()).any(|cell| board.is_wall(board.cell(cell)));
    let signs = [
        Some((north, "compass-north")),
        Some((start(INK), "sign-start")),
        board.fixed_goal().map(|_| (goal(INK), "sign-goal")),
        has_route.then(|| (route::end(), "sign-end")),
        has_walls.then(|| (wall(), "sign-wall")),
    ];
    let entry = |(sign, name): (Figure, _)| {
        svg::row([sign.scaled(0.4), text::caption(&say!(words, name))], 5.0)
    };
    svg::row(signs.into_iter().flatten().map(entry), 18.0)
}

fn starting_die(step: &Step, style: Style) -> Result<Option<Figure>, NoPicture> {
    let Some(current) = &step.current else { return Ok(None) };
    let viewed = current.viewed.as_ref();
    let pen = Pen::new(&current.dice, style);
    let Some((die, position)) = step.known_die() else {
        return viewed.map(|viewed| die::views(viewed, &pen)).transpose();
    };
    let cube = die::cube(&pen.marks(&die.faces(position)), die::USUAL_CORNER, &pen);
    let titled = |figure| {
        svg::column([figure, text::caption(&say!(pen.words, "caption-die-at-start"))], 4.0)
    };
    // To work out the hidden faces is part of the puzzle, unless the cube and the views leave them open.
    let viewed = viewed.filter(|&viewed| {
        let seen = die::USUAL_CORNER.map(|side| die.face(position, side));
        let ways = Candidates::Viewed(viewed.clone()).label_answers(&seen, &Side::ALL).len();
        !style.answers && ways == 1
    });
    let figure = match viewed {
        Some(viewed) => svg::row([titled(cube), die::views(viewed, &pen)?.scaled(0.8)], 32.0),
        None => titled(svg::row([cube, die::unfolded(die, position, &pen).scaled(0.8)], 24.0)),
    };
    Ok(Some(figure.scaled(0.85)))
}
