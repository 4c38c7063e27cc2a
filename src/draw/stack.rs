//! A stack as a pile of cubes, seen from the usual corner.

use super::cell::CELL;
use super::die::{self, USUAL_CORNER};
use super::pen::Pen;
use super::svg::{self, Figure, INK, PAPER, Point};
use super::text::Fitted;
use super::{NoPicture, Style, text};
use crate::geometry::{ALONG, AWAY, DOWN, Side, Sides};
use crate::model::stack::{Look, Place, Task};
use crate::model::{Candidates, Face, Stack, StackRun};
use crate::question::{Numbering, Rule, in_sight, rules_of_stack};
use crate::words::{Argument, Phrase, Words, say};

pub const DICE_LIMIT: usize = 100;
const SCALE: f64 = 0.7;

/// The pile, what is out of sight, and each kind of die.
pub fn with_dice(
    stack: &Stack,
    run: Option<&StackRun>,
    way: &[Look],
    style: Style,
) -> Result<Figure, NoPicture> {
    let (words, mut parts) = (style.words, vec![pile(stack, run, way, style)?]);
    let mut told = rules_of_stack(stack, run.map(|run| &run.task));
    told.retain(|rule| rule.names_die() || matches!(rule, Rule::Numbered(_)));
    let plan = plan(stack, stack.kinds.len() > 1 || !told.is_empty(), words);
    parts.extend(plan.map(|(plan, caption)| svg::column([plan, text::caption(&caption)], 5.0)));
    parts.extend(told.iter().map(|rule| text::caption(&rule.phrase(words))));
    let mut kinds = Vec::new();
    for (index, kind) in stack.kinds.iter().enumerate() {
        let figure = die::as_defined(kind, &pen(stack, kind, style))?;
        kinds.push(svg::column(
            [figure.scaled(SCALE), text::caption(&dice_of_kind(stack, index, words))],
            5.0,
        ));
    }
    Ok(svg::column(parts.into_iter().chain([svg::rows(&kinds, 24.0)]), 12.0))
}

fn pen(stack: &Stack, kind: &Candidates, style: Style) -> Pen {
    Pen::new(kind, style).with_names(None).beside(&stack.labels)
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
        let pen = pen(stack, &stack.kinds[die.kind], style);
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
        let Place { row, column, level } = die.place;
        let [die, row, column, level] = [index, row, column, level].map(|index| index + 1);
        figure.shows.push(say!(
            style.words,
            "shows-stacked-die",
            die = die,
            row = row,
            column = column,
            level = level
        ));
        figure.place((x, y), &cube);
        (figure.width, figure.height) =
            (figure.width.max(x + cube.width), figure.height.max(y + cube.height));
    }
    Ok(figure.scaled(SCALE).showing(say!(style.words, "shows-stack")))
}

/// The stack from above, with a caption. It has the dice's numbers if those are used and run in no one line, or else the
/// heights, if a pile could hide a die or a hollow behind it.
pub fn plan(stack: &Stack, uses_numbers: bool, words: &Words) -> Option<(Figure, Phrase)> {
    let places = || stack.dice.iter().map(|die| die.place);
    let (top, left) = (places().next()?.row, places().map(|place| place.column).min()?);
    let has_numbers = uses_numbers && Numbering::of(stack).is_none();
    let may_hide = places().any(|place| place.row > top) && places().any(|place| place.level > 0);
    if !has_numbers && !may_hide {
        return None;
    }
    let mut figure = Figure::default().showing(say!(words, "shows-plan"));
    let dice = stack.dice.iter().zip(1..);
    for (die, number) in dice.filter(|(die, _)| die.neighbours[Side::Top as usize].is_none()) {
        let text = match (has_numbers, die.place.level) {
            (true, 0) => number.to_string(),
            (true, level) => format!("{}–{number}", number - level),
            (false, level) => (level + 1).to_string(),
        };
        let (x, y) = ((die.place.column - left) as f64 * CELL, (die.place.row - top) as f64 * CELL);
        figure.rectangle((x, y), (CELL, CELL), &svg::outline(PAPER, INK, 1.5));
        Fitted::new(&text, (CELL - 4.0, CELL), 24.0).draw(
            &mut figure,
            (x + CELL / 2.0, y + CELL / 2.0),
            INK,
        );
        (figure.width, figure.height) = (figure.width.max(x + CELL), figure.height.max(y + CELL));
    }
    Some((figure, say!(words, if has_numbers { "caption-numbers" } else { "caption-heights" })))
}

fn asked(run: Option<&StackRun>, index: usize) -> Sides {
    run.filter(|run| matches!(run.task, Task::In(..))).map_or(Sides::NONE, |run| run.asked(index))
}

pub fn dice_of_kind(stack: &Stack, kind: usize, words: &Words) -> Phrase {
    if stack.kinds.len() == 1 {
        return say!(words, "caption-each-die");
    }
    let numbers =
        Vec::from_iter((1..=stack.dice.len()).filter(|number| stack.dice[number - 1].kind == kind));
    say!(words, "caption-dice", count = numbers.len(), numbers = numbers)
}
