//! What do a stack's hidden faces add up to, or what is on a marked one?

use std::sync::Arc;

use super::{Draft, Level, dice};
use crate::geometry::{Rotation, Side};
use crate::model::stack::{Condition, Counted, Piles, Place, Task, Touch};
use crate::model::{Candidates, Die, Face, Stack, StackRun};
use crate::question::in_sight;
use crate::random::Random;
use crate::solve::Solver;
use crate::source::Span;
use crate::wording::spaced;

/// The cells of the bent rows, in reading order.
const BENT_ROWS: [&[(usize, usize)]; 5] = [
    &[(0, 0), (0, 1), (0, 2), (1, 0)],
    &[(0, 0), (0, 1), (0, 2), (1, 2)],
    &[(0, 0), (0, 1), (1, 1), (1, 2)],
    &[(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)],
    &[(0, 0), (1, 0), (1, 1), (1, 2), (2, 2)],
];

/// After some `repeats`, the die has other numbers than 1 to 6, for there are few questions on an ordinary one.
pub fn draft(random: &mut Random, level: Level, asks_sum: bool, repeats: usize) -> Option<Draft> {
    let opposites = 7 + random.below(1 + repeats.saturating_sub(3) * 3) as i64;
    let die = dice::with_opposites(random, opposites);
    let height = level.of([2, 3, 0]) + random.below(2);
    let places: Vec<Place> = match level {
        Level::Three => random
            .pick(&BENT_ROWS)
            .iter()
            .map(|&(row, column)| Place { row, column, level: 0 })
            .collect(),
        Level::One | Level::Two => {
            (0..height).map(|level| Place { row: 0, column: 0, level }).collect()
        }
    };
    let mut dice = Piles::default();
    places.iter().for_each(|place| dice.add(0, (place.row, place.column), 1));
    let stack = Stack::new("".into(), vec![Candidates::Known(Arc::new(die.clone()))], dice);
    let touch = *random.pick(&[Touch::Same, Touch::Sum(opposites - 1), Touch::Sum(opposites + 1)]);
    let way = any_way(random, &stack, &die, touch)?;
    let sight = in_sight(&stack).into_iter().enumerate();
    let mut seen: Vec<(usize, Face)> = sight
        .flat_map(|(index, sides)| sides.iter().map(move |side| (index, side)))
        .map(|(index, side)| (index, die.face(way[index], side)))
        .collect();
    random.shuffle(&mut seen);
    // At level 1 the marked face is the lowest, which needs no turning of a die in one's head.
    let task = match level {
        _ if asks_sum => Task::Sum(None, Counted::Hidden),
        Level::One => Task::In(0, vec![Side::Bottom]),
        Level::Two | Level::Three => {
            seen.pop().map(|(index, face)| Task::In(index, vec![face.side]))?
        }
    };
    let solver = Solver::default();
    let answer = |seen: &[(usize, Face)], touch: Option<Touch>| {
        let seen = seen.iter().map(|(index, face)| Condition::Seen(*index, vec![face.clone()]));
        let mut stack = stack.clone();
        stack.conditions =
            seen.chain(touch.map(Condition::Touch)).map(|it| (Span::default(), it)).collect();
        let ways = solver.stack(&StackRun { stack: stack.into(), task: task.clone() }).ok()?;
        (ways.count > 0 && ways.least == ways.most).then_some(ways.least)
    };
    let score = answer(&seen, Some(touch))?;
    for index in (0..seen.len()).rev() {
        let spared = seen.remove(index);
        if answer(&seen, Some(touch)).is_none() {
            seen.insert(index, spared);
        }
    }
    // A marked face must take more than one die to find, and a sum needs the rule only if the rule is stated.
    let touch = if answer(&seen, None).is_none() { Some(touch) } else { None };
    if seen.is_empty() || (touch.is_none() && !asks_sum) {
        return None;
    }
    seen.sort();
    let lines = seen.chunk_by(|a, b| a.0 == b.0).map(|faces| {
        format!("seen {} {}\n", faces[0].0 + 1, spaced(faces.iter().map(|(_, face)| face)))
    });
    let lines: String =
        touch.map(|touch| format!("touch {touch}\n")).into_iter().chain(lines).collect();
    let (text, statement, expected) = match &task {
        Task::In(index, sides) => (
            "ask-missing",
            format!("in stack§ {} {}?", index + 1, sides[0]),
            die.face(way[*index], sides[0]).to_string(),
        ),
        _ => ("ask-hidden-sum", "sum stack§ hidden".to_owned(), score.to_string()),
    };
    Some(Draft {
        text: (text, None),
        statements: format!(
            "{}stack stack§ ={}{lines}{statement}\n",
            dice::definition(&die),
            layout(&places)
        ),
        checks: format!("expect {expected}\n"),
    })
}

/// A position for each die, in which it agrees with those before it.
fn any_way(random: &mut Random, stack: &Stack, die: &Die, touch: Touch) -> Option<Vec<Rotation>> {
    let mut way: Vec<Rotation> = Vec::new();
    for stacked in stack.dice.iter() {
        let agrees = |position: &Rotation| {
            Side::ALL.into_iter().all(|side| {
                let Some(&other) =
                    stacked.neighbours[side as usize].and_then(|index| way.get(index as usize))
                else {
                    return true;
                };
                touch.allows(die.label(*position, side), die.label(other, side.opposite()))
            })
        };
        way.push(dice::positions(random).into_iter().find(agrees)?);
    }
    Some(way)
}

/// What follows the `=`.
fn layout(places: &[Place]) -> String {
    if places.iter().any(|place| place.level > 0) {
        return format!(" d§*{}\n", places.len());
    }
    let rows = places.iter().map(|place| place.row + 1).max().unwrap_or(0);
    let columns = places.iter().map(|place| place.column + 1).max().unwrap_or(0);
    let cell =
        |row, column| if places.contains(&Place { row, column, level: 0 }) { " d§" } else { " ." };
    let rows = (0..rows).map(|row| {
        format!("\n|{}", (0..columns).map(|column| cell(row, column)).collect::<String>())
    });
    rows.collect::<String>() + "\n"
}
