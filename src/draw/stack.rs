//! A stack as a pile of cubes, seen from the usual corner.

use std::collections::HashSet;

use super::cell::CELL;
use super::die::{self, ALONG, AWAY, DOWN, USUAL_CORNER};
use super::pen::Pen;
use super::svg::{self, Figure, INK, PAPER, Point};
use super::{NoPicture, Style, text};
use crate::geometry::{Side, Sides};
use crate::model::stack::{Look, Place, Task};
use crate::model::{Candidates, Face, Stack, StackRun};
use crate::wording::short_list;

pub const DICE_LIMIT: usize = 100;
const SCALE: f64 = 0.7;

/// The pile, what is out of sight, and each kind of die.
pub fn with_dice(
    stack: &Stack,
    run: Option<&StackRun>,
    way: &[Look],
    style: Style,
) -> Result<Figure, NoPicture> {
    let mut parts = vec![pile(stack, run, way, style)?];
    parts.extend(
        heights(stack)
            .map(|plan| svg::column([plan, text::caption("the heights, from above")], 5.0)),
    );
    parts.extend(out_of_sight(stack, run).iter().map(|words| text::caption(words)));
    let mut kinds = Vec::new();
    for (index, kind) in stack.kinds.iter().enumerate() {
        let figure = die::as_defined(kind, &pen(stack, kind, style)?)?;
        kinds.push(svg::column(
            [figure.scaled(SCALE), text::caption(&dice_of_kind(stack, index))],
            5.0,
        ));
    }
    Ok(svg::column(parts.into_iter().chain([svg::rows(&kinds, 24.0)]), 12.0))
}

fn pen(stack: &Stack, kind: &Candidates, style: Style) -> Result<Pen, NoPicture> {
    Ok(Pen::new(kind, style)?.with_names(None).beside(&stack.labels))
}

/// With the faces that are seen, and those that `in` asks for. A `way`, unless it is empty, fills in the answers.
pub fn pile(
    stack: &Stack,
    run: Option<&StackRun>,
    way: &[Look],
    style: Style,
) -> Result<Figure, NoPicture> {
    if stack.dice.len() > DICE_LIMIT {
        return Err(NoPicture::TooManyDice { name: stack.name.clone(), dice: stack.dice.len() });
    }
    let corner = |Place { row, column, level }: Place| -> Point {
        let [row, column, level] = [row, column, level].map(|steps| steps as f64);
        (column * ALONG.0 - row * AWAY.0, column * ALONG.1 - row * AWAY.1 - level * DOWN.1)
    };
    let corners = || stack.dice.iter().map(|die| corner(die.place));
    let (left, top) =
        corners().fold((f64::MAX, f64::MAX), |least, (x, y)| (least.0.min(x), least.1.min(y)));
    let mut figure = Figure::default();
    // The order of the dice goes from far to near, so each covers those behind it.
    for (index, (die, in_sight)) in stack.dice.iter().zip(in_sight(stack)).enumerate() {
        let pen = pen(stack, &stack.kinds[die.kind], style)?;
        let mut faces: Vec<Face> =
            stack.seen().filter(|(at, _)| *at == index).map(|(_, face)| face.clone()).collect();
        let asked: Vec<Side> = asked(run, index)
            .iter()
            .filter(|&side| faces.iter().all(|face| face.side != side))
            .collect();
        if let (Some(run), Some(look)) = (run, way.get(index)) {
            let answered = if run.task == Task::Solve { &Side::ALL[..] } else { &asked };
            faces.extend(answered.iter().map(|&side| stack.face(look, side)));
        }
        // A stack says nothing of how a label points.
        let mut marks = pen.asking(&faces.iter().map(Face::opened).collect::<Vec<_>>(), &asked);
        // Half a label would mislead, so one that is partly hidden is told in words.
        Side::ALL
            .iter()
            .filter(|&&side| !in_sight.contains(side))
            .for_each(|&side| marks[side as usize] = Default::default());
        let cube = die::cube(&marks, USUAL_CORNER, &pen);
        let (x, y) = (corner(die.place).0 - left, corner(die.place).1 - top);
        figure.place((x, y), &cube);
        (figure.width, figure.height) =
            (figure.width.max(x + cube.width), figure.height.max(y + cube.height));
    }
    Ok(figure.scaled(SCALE))
}

/// How many dice stand on each cell, if a pile could hide a die or a hollow behind it.
pub fn heights(stack: &Stack) -> Option<Figure> {
    let places = || stack.dice.iter().map(|die| die.place);
    let (top, left) = (places().next()?.row, places().map(|place| place.column).min()?);
    if places().all(|place| place.row == top) || places().all(|place| place.level == 0) {
        return None;
    }
    let mut figure = Figure::default();
    for die in stack.dice.iter().filter(|die| die.neighbours[Side::Top as usize].is_none()) {
        let (x, y) = ((die.place.column - left) as f64 * CELL, (die.place.row - top) as f64 * CELL);
        figure.rectangle((x, y), (CELL, CELL), &svg::outline(PAPER, INK, 1.5));
        figure.text(
            (x + CELL / 2.0, y + CELL / 2.0),
            24.0,
            &svg::fill(INK),
            &(die.place.level + 1).to_string(),
        );
        (figure.width, figure.height) = (figure.width.max(x + CELL), figure.height.max(y + CELL));
    }
    Some(figure)
}

fn asked(run: Option<&StackRun>, index: usize) -> Sides {
    run.filter(|run| matches!(run.task, Task::In(..))).map_or(Sides::NONE, |run| run.asked(index))
}

/// For each die, the sides whose labels the picture shows whole.
pub fn in_sight(stack: &Stack) -> Vec<Sides> {
    // East, south and up: the line to the eye is the one that the page shows as a point.
    let eye = [AWAY.0, ALONG.0, (AWAY.0 * ALONG.1 - ALONG.0 * AWAY.1) / DOWN.1]
        .map(|part| part / ALONG.0);
    let cell = |place: Place| [place.column, place.row, place.level];
    let filled: HashSet<[usize; 3]> = stack.dice.iter().map(|die| cell(die.place)).collect();
    let rows = filled.iter().map(|[_, row, _]| row + 1).max().unwrap_or(0);
    let is_clear = |start: [f64; 3]| {
        let along = |step| {
            std::array::from_fn(|axis| (start[axis] + eye[axis] * step as f64 / 10.0) as usize)
        };
        (1..)
            .map(along)
            .take_while(|[_, row, _]: &[usize; 3]| *row < rows)
            .all(|cell| !filled.contains(&cell))
    };
    let shows = |place: Place, axis: usize| {
        [(0.2, 0.2), (0.2, 0.8), (0.8, 0.2), (0.8, 0.8)].into_iter().all(|(one, other)| {
            let mut point = cell(place).map(|steps| steps as f64);
            point[axis] += 1.0;
            point[(axis + 1) % 3] += one;
            point[(axis + 2) % 3] += other;
            is_clear(point)
        })
    };
    let sides = |place| {
        [Side::East, Side::South, Side::Top]
            .into_iter()
            .zip(0..)
            .filter(|&(_, axis)| shows(place, axis))
            .map(|(side, _)| side)
            .collect()
    };
    stack.dice.iter().map(|die| sides(die.place)).collect()
}

/// A sentence for each face that is seen or asked, but that the picture does not show.
pub fn out_of_sight(stack: &Stack, run: Option<&StackRun>) -> Vec<String> {
    let mut sentences = Vec::new();
    for (index, in_sight) in in_sight(stack).into_iter().enumerate() {
        let die = die_in_words(stack, index);
        let seen = stack.seen().filter(|(at, face)| *at == index && !in_sight.contains(face.side));
        sentences.extend(
            seen.map(|(_, face)| {
                format!("On {die}, {} is {}.", face.label, face.side.in_picture())
            }),
        );
        let asked = asked(run, index).iter().filter(|&side| !in_sight.contains(side));
        sentences.extend(asked.map(|side| format!("On {die}, what is {}?", side.in_picture())));
    }
    sentences.dedup();
    sentences
}

pub fn dice_of_kind(stack: &Stack, kind: usize) -> String {
    if stack.kinds.len() == 1 {
        return "each die".to_owned();
    }
    let dice = (0..stack.dice.len()).filter(|&index| stack.dice[index].kind == kind);
    short_list(dice.map(|index| die_in_words(stack, index)), DICE_LIMIT, "and")
}

/// Where a die is, for someone who sees only the picture.
pub fn die_in_words(stack: &Stack, index: usize) -> String {
    let axes =
        [("row", ["back", "front"]), ("column", ["left", "right"]), ("level", ["bottom", "top"])];
    let mut parts = Vec::new();
    for (axis, (noun, ends)) in axes.into_iter().enumerate() {
        let along = |place: Place| [place.row, place.column, place.level][axis];
        let all = || stack.dice.iter().map(|die| along(die.place));
        let (first, last) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
        if first < last {
            parts.push((noun, along(stack.dice[index].place) - first + 1, last - first + 1, ends));
        }
    }
    match parts[..] {
        [] => "the die".to_owned(),
        [(_, 1, _, [first, _])] => format!("the {first} die"),
        [(_, number, all, [_, last])] if number == all => format!("the {last} die"),
        [(_, number, all, [first, _])] if all == stack.dice.len() => {
            format!("die {number} from the {first}")
        }
        _ => {
            let parts: Vec<_> = parts
                .iter()
                .map(|(noun, number, _, [first, _])| format!("{noun} {number} from the {first}"))
                .collect();
            format!("the die in {}", parts.join(", "))
        }
    }
}
