//! The steps of a working that are better drawn than told.

use super::cell::CELL;
use super::pen::Pen;
use super::question::Picture;
use super::svg::{self, Figure, GREY, INK, PAPER};
use super::text::{self, Fitted};
use super::{NoPicture, Style, board, die, path, route, stack, which};
use crate::eval::Answer;
use crate::geometry::{Direction, Side};
use crate::model::reason::Reason;
use crate::model::which::letter;
use crate::question::{Numbering, Problem, Question, Rule, Solution, Start, Step};
use crate::words::{Argument, Phrase, SideName, Words, say};

/// At a sheet's usual scale, this is 9 pt.
const SMALL_TEXT: f64 = 22.0;
const CUBES_IN_A_ROW: usize = 13;
const ROLLS_IN_A_ROW: usize = 20;

/// The working as pictures, and the sentences that those leave to be said.
pub fn of(question: &Question, style: Style) -> Result<(Vec<Picture>, Vec<Phrase>), NoPicture> {
    let (steps, words) = (question.working(), style.words);
    let (mut sentences, mut shapes) = (Vec::new(), Vec::new());
    for step in steps {
        if let Step::Option(which, index) = step
            && let Some(net) = &which.choices[*index].net
            && let Some(Reason::Collision { places, .. }) = which.reason(&which.choices[*index])
        {
            shapes.push((*index, die::outline(net, &places, words).scaled(0.35)));
            let sentence = say!(words, "option-collides-marked", letter = letter(*index));
            sentences.push(say!(words, "step-option", sentence = sentence));
        } else if !matches!(step, Step::Lies(..) | Step::Rolled { .. }) {
            sentences.push(step.phrase(words));
        }
    }
    let mut pictures =
        Vec::from_iter(which::lettered(shapes, |_| false, words).into_iter().map(Picture::from));
    match (&question.problem, &question.solution) {
        (Problem::Path { start, .. }, _) => pictures.push(cubes(start, steps, style).into()),
        (
            Problem::Board { board, .. },
            Some(Solution::Worked(Answer::BoardOutcome(_, outcome), _)),
        ) => {
            let mut grid = board::cells(board, words);
            route::draw(&mut grid, board, &outcome.route.rolls);
            // The numbers on the route are read beside the table, so they need not be as large as other text.
            grid.smallest_text = None;
            pictures.extend((!outcome.route.rolls.is_empty()).then(|| grid.into()));
            pictures.extend(table(steps, words).map(Picture::from));
        }
        (Problem::Stack(run), _) if steps.iter().any(Step::names_die) => {
            let numbering = Numbering::of(&run.stack).filter(|_| run.stack.dice.len() > 1);
            sentences
                .splice(..0, numbering.map(|numbering| Rule::Numbered(numbering).phrase(words)));
            let plan = stack::plan(&run.stack, true, words);
            pictures.extend(plan.map(|(figure, caption)| Picture { figure, caption }));
        }
        _ => {}
    }
    Ok((pictures, sentences))
}

/// The die at the start, and after each roll, under the arrow of that.
fn cubes(start: &Start, steps: &[Step], style: Style) -> Figure {
    let pen = Pen::new(&start.dice, style).with_names(None);
    let cube = |step: &Step| {
        let Step::Lies(roll, faces) = step else { return None };
        let above = match roll {
            Some((_, roll)) => arrow(*roll),
            None => text::sized_caption(&say!(pen.words, "sign-start"), SMALL_TEXT),
        };
        let mut cube = die::cube(&pen.marks(faces), die::USUAL_CORNER, &pen).scaled(0.6);
        cube.shows = vec![step.phrase(pen.words)];
        Some(svg::column([svg::row([Figure::new(0.0, 34.0), above], 0.0), cube], 2.0))
    };
    let cubes = Vec::from_iter(steps.iter().filter_map(cube));
    svg::column(cubes.chunks(CUBES_IN_A_ROW).map(|row| svg::row(row.to_vec(), 12.0)), 12.0)
}

fn arrow(roll: Direction) -> Figure {
    let mut figure = Figure::new(CELL, CELL);
    path::arrow(&mut figure, (CELL / 2.0, CELL / 2.0), roll);
    figure.scaled(0.6)
}

/// A column for each roll on a board: its number, its arrow, the top face, and any cost.
fn table(steps: &[Step], words: &Words) -> Option<Figure> {
    const BOX: (f64, f64) = (36.0, 34.0);
    let cell = |text: String, ink| {
        let mut figure = Figure::new(BOX.0, BOX.1);
        figure.rectangle((0.0, 0.0), BOX, &svg::outline(PAPER, GREY, 1.0));
        Fitted::new(&text, (BOX.0 - 3.0, BOX.1), SMALL_TEXT).draw(
            &mut figure,
            (BOX.0 / 2.0, BOX.1 / 2.0),
            ink,
        );
        figure
    };
    let mut made = 0;
    let column = |step: &Step| {
        let Step::Rolled { roll, top, cost, .. } = step else { return None };
        // As on the route, where a roll that is refused has no number.
        made += usize::from(top.is_some());
        let (number, top) = top
            .as_ref()
            .map_or(("×".into(), String::new()), |top| (made.to_string(), top.to_string()));
        let mut way = cell(String::new(), INK);
        way.place((1.2, 0.2), &arrow(*roll));
        let cells = [cell(number, GREY), way, cell(top, INK)].into_iter();
        Some(
            svg::column(cells.chain(cost.map(|cost| cell(cost.to_string(), INK))), 0.0)
                .showing(step.phrase(words)),
        )
    };
    let columns = Vec::from_iter(steps.iter().filter_map(column));
    let rows = (columns.first()?.height / BOX.1).round() as usize;
    let heads = [
        Phrase::default(),
        say!(words, "row-roll"),
        SideName(Side::Top).phrase(words),
        say!(words, "row-cost"),
    ];
    let head = |text: &Phrase| {
        svg::row([Figure::new(0.0, BOX.1), text::sized_caption(text, SMALL_TEXT)], 0.0)
    };
    let heads = svg::column(heads[..rows].iter().map(head), 0.0);
    let line = |columns: &[Figure]| svg::row([heads.clone(), svg::row(columns.to_vec(), 0.0)], 6.0);
    Some(svg::column(columns.chunks(ROLLS_IN_A_ROW).map(line), 12.0))
}
