//! The working for what rolls: a path, a route on a board, and a dance.

use super::{add, faces};
use crate::eval::dance;
use crate::geometry::{Direction, PICTURES, Rotation, Side};
use crate::model::{BoardRun, Dance, Reply, Task};
use crate::question::{Start, Step};
use crate::solve::board::{BoardOutcome, RollOutcome, Setting, Walker};

/// Nobody follows more.
const MOST_STEPS: usize = 60;

/// The hidden faces, and then the die after each roll.
pub fn path(start: &Start) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    for face in &start.faces {
        add(&mut steps, faces::opposite(&start.dice, &face.label).unwrap_or(vec![Step::Search]));
    }
    let fit = start.dice.answers(&start.faces, &[]).into_iter().next()?;
    let (die, mut position) = (start.dice.die_of(&fit), fit.position);
    let picture = |position| PICTURES[0].map(|side| die.face(position, side));
    steps.push(Step::Lies(None, picture(position)));
    for (&roll, number) in start.rolls.iter().zip(1..) {
        position = position.then(Rotation::roll(roll));
        steps.push(Step::Lies(Some((number, roll)), picture(position)));
    }
    Some(steps)
}

/// `walk` has the rolls that are tried, if the run is one.
pub fn route(
    run: &BoardRun,
    position: Rotation,
    outcome: &BoardOutcome,
    walk: &[Direction],
) -> Option<Vec<Step>> {
    if outcome.reachable.is_some() {
        return None;
    }
    let is_walk = matches!(run.task, Task::Walk(_));
    let rolls = if is_walk { walk } else { &outcome.route.rolls };
    let setting = Setting::new(run, position);
    let mut walker = Walker::new(&setting);
    walker.shows = false;
    walker.pay_for_start().ok()?;
    let mut steps = Vec::new();
    for (&roll, number) in rolls.iter().zip(1..=MOST_STEPS) {
        let is_made = matches!(walker.roll(roll).ok()?, RollOutcome::Made { .. });
        let top = is_made.then(|| setting.label(walker.pose.faces[Side::Top as usize]));
        steps.push(Step::Rolled {
            number,
            roll,
            top,
            cost: run.board.has_cost().then_some(walker.cost),
        });
    }
    steps.extend((rolls.len() > MOST_STEPS).then_some(Step::More));
    steps.extend((!is_walk).then(|| Step::Routes(Reply::count(outcome.as_good))));
    Some(steps)
}

pub fn dance(dance: &Dance) -> Vec<Step> {
    let beats = dance::steps(dance).map(|(_, beat)| Step::Beat {
        colour: beat.colour,
        roll: beat.roll,
        leaves: beat.sphere.is_none(),
    });
    let mut steps = Vec::from_iter(beats);
    if steps.len() > MOST_STEPS {
        steps.splice(MOST_STEPS.., [Step::More]);
    }
    steps.extend(dance::run(dance).0.is_none().then_some(Step::Repeats));
    steps
}
