//! What do a stack's hidden faces add up to, or what is on a marked one?

use std::cmp::Reverse;
use std::sync::Arc;

use super::same::{Essence, Part};
use super::{Aim, Draft, Level, dice};
use crate::geometry::Side;
use crate::model::stack::{Condition, Counted, Look, Piles, Place, Task, Touch};
use crate::model::{Candidates, Die, Face, Reply, Stack, StackRun};
use crate::question::{in_sight, working_for_stack};
use crate::random::Random;
use crate::solve::Solver;
use crate::solve::stack::StackOutcome;
use crate::source::Span;
use crate::wording::spaced;

/// How many dice stand on each place, row by row.
type Layout = &'static [&'static [usize]];

const SHORT: &[Layout] = &[&[&[2]], &[&[3]], &[&[1, 1]], &[&[1, 1, 1]]];
const LONG: &[Layout] = &[&[&[3]], &[&[4]], &[&[1, 1, 1]], &[&[1, 1], &[1, 0]]];
const BENT: &[Layout] = &[
    &[&[1, 1, 1], &[1, 0, 0]],
    &[&[1, 1, 1], &[0, 0, 1]],
    &[&[1, 1, 0], &[0, 1, 1]],
    &[&[1, 1, 1], &[1, 0, 0], &[1, 0, 0]],
    &[&[1, 0, 0], &[1, 1, 1], &[0, 0, 1]],
];

const TOUCHES: [Touch; 5] =
    [Touch::Same, Touch::Sum(5), Touch::Sum(6), Touch::Sum(8), Touch::Sum(9)];

/// A face, with the index of its die.
type Seen = (usize, Face);

pub fn draft(random: &mut Random, level: Level, mut aim: Aim) -> Option<Draft> {
    let asks_sum = aim.below(2) == 0;
    let steps = level.of(if asks_sum { [3..=5, 6..=10, 11..=16] } else { [3..=4, 5..=6, 7..=12] });
    let (layout, die) = (*random.pick(level.of([SHORT, LONG, BENT])), dice::ordinary(random));
    let stack = built(layout, &die);
    let mut touch = Some(*random.pick(&TOUCHES));
    let way = any_way(random, &stack, touch)?;
    let sight = in_sight(&stack).into_iter().enumerate();
    let mut seen: Vec<Seen> = sight
        .flat_map(|(index, sides)| sides.iter().map(move |side| (index, side)))
        .map(|(index, side)| (index, stack.face(&way[index], side)))
        .collect();
    random.shuffle(&mut seen);
    let task = if asks_sum {
        Task::Sum(None, Counted::Hidden)
    } else {
        // In a straight line, the far end takes no turning of a die in one's head.
        let end = if layout[0].len() == 1 { Side::Bottom } else { Side::West };
        let end = (layout.len() == 1).then(|| (0, stack.face(&way[0], end)));
        let answer = &stack.labels[aim.below(6)];
        let marked = end.into_iter().chain(seen.clone()).find(|(_, face)| face.label == *answer)?;
        seen.retain(|other| *other != marked);
        // Those near it are the first to be spared, which makes the chain long.
        seen.sort_by_key(|(index, _)| Reverse(index.abs_diff(marked.0)));
        Task::In(marked.0, vec![marked.1.side])
    };
    let decided = |seen: &[Seen], touch| solved(&stack, seen, touch, &task);
    decided(&seen, touch)?;
    for index in (0..seen.len()).rev() {
        let spared = seen.remove(index);
        if decided(&seen, touch).is_none() {
            seen.insert(index, spared);
        }
    }
    touch = touch.filter(|_| decided(&seen, None).is_none());
    // A marked face must take more than one die to find.
    if seen.is_empty() || (touch.is_none() && !asks_sum) {
        return None;
    }
    seen.sort();
    let outcome = decided(&seen, touch)?;
    // Left to chance, a marked face would too seldom have a number that is seen.
    if let (Reply::Faces(answers), 0) = (&outcome.reply, aim.below(8)) {
        seen.iter().find(|(_, face)| face.label == answers[0][0].label)?;
    }
    if !steps.contains(&working_for_stack(&outcome)?.len()) {
        return None;
    }
    let lines = seen.chunk_by(|a, b| a.0 == b.0).map(|faces| {
        format!("seen {} {}\n", faces[0].0 + 1, spaced(faces.iter().map(|(_, face)| face)))
    });
    let lines: String =
        touch.map(|touch| format!("touch {touch}\n")).into_iter().chain(lines).collect();
    let (text, asking) = match &task {
        Task::In(index, sides) => ("ask-missing", format!("in stack§ {} {}?", index + 1, sides[0])),
        _ => ("ask-hidden-sum", "sum stack§ hidden".to_owned()),
    };
    Some(Draft {
        text: (text, None),
        statements: format!(
            "{}stack stack§ ={}{lines}{asking}\nexpect {}\n",
            dice::definition(&die),
            written(layout),
            outcome.reply
        ),
        essence: essence(layout, &die, &outcome.run, touch)?,
    })
}

fn built(layout: Layout, die: &Die) -> Stack {
    let mut dice = Piles::default();
    for (row, heights) in layout.iter().enumerate() {
        for (column, &height) in heights.iter().enumerate().filter(|(_, height)| **height > 0) {
            dice.add(0, (row, column), height);
        }
    }
    Stack::new("".into(), vec![Candidates::Known(Arc::new(die.clone()))], dice)
}

/// What follows the `=`.
fn written(layout: Layout) -> String {
    if let [[height]] = layout {
        return format!(" d§*{height}\n");
    }
    let cell = |&height: &usize| if height == 0 { "." } else { "d§" };
    let rows = layout.iter().map(|row| format!("\n| {}", spaced(row.iter().map(cell))));
    String::from_iter(rows) + "\n"
}

/// Nothing, unless the task has just one answer.
fn solved(stack: &Stack, seen: &[Seen], touch: Option<Touch>, task: &Task) -> Option<StackOutcome> {
    let seen = seen.iter().map(|(index, face)| Condition::Seen(*index, vec![face.clone()]));
    let mut stack = stack.clone();
    stack.conditions = touch
        .map(Condition::Touch)
        .into_iter()
        .chain(seen)
        .map(|it| (Span::default(), it))
        .collect();
    let run = Arc::new(StackRun { stack: stack.into(), task: task.clone() });
    StackOutcome::new(&run, &Solver::default().stack(&run).ok()?).ok()
}

/// The solver gives the first way that there is. So each die is first held by a face, at random, that leaves some way.
fn any_way(random: &mut Random, stack: &Stack, touch: Option<Touch>) -> Option<Vec<Look>> {
    let (mut held, mut way) = (Vec::new(), None);
    for (index, die) in stack.dice.iter().enumerate() {
        let is_free = |side: &Side| die.neighbours[*side as usize].is_none();
        let mut sides = random.shuffled(Side::ALL).into_iter();
        let side = sides.find(|side| is_free(side) && is_free(&side.opposite()))?;
        let outcome = random.shuffled([0, 1, 2, 3, 4, 5]).into_iter().find_map(|label| {
            held.truncate(index);
            held.push((index, Face::upright(side, &stack.labels[label])));
            solved(stack, &held, touch, &Task::Solve).filter(|it| it.reply == Reply::Possible)
        });
        way = Some(outcome?);
    }
    way.as_ref().map(StackOutcome::way)
}

fn essence(layout: Layout, die: &Die, run: &StackRun, touch: Option<Touch>) -> Option<Essence> {
    let (stack, size) = (&run.stack, (layout.len(), layout[0].len()));
    let at = |index: usize| {
        let Place { row, column, level } = stack.dice[index].place;
        Part::set([Part::place((row, column), size), Part::Number(level as i64)])
    };
    // Each die of a straight line can spin about it, so the sides along the line are all alike.
    let axis = if size.1 == 1 { Side::Top } else { Side::East };
    let side = |side: Side| {
        let is_along = size.0 == 1 && side != axis && side != axis.opposite();
        if is_along { Part::Number(0) } else { Part::Side(side) }
    };
    let label = |label| dice::home(die, label).map(Part::Label);
    let mut parts = Vec::from_iter((0..stack.dice.len()).map(at));
    for (index, face) in stack.seen() {
        parts.push(Part::set([at(index), side(face.side), label(&face.label)?]));
    }
    // The numbers themselves matter only to a sum. Otherwise it matters just which of them may touch.
    for one in &die.labels {
        let partners = die.labels.iter().filter(|it| touch.is_some_and(|by| by.allows(one, it)));
        parts.push(Part::set([label(one)?, Part::set(partners.filter_map(label))]));
        parts.push(match &run.task {
            Task::In(index, sides) => Part::set([at(*index), side(sides[0])]),
            _ => Part::set([label(one)?, Part::Number(one.digit()?.into())]),
        });
    }
    Some(Part::Set(parts).essence())
}
