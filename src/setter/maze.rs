//! Which is the shortest way? There is just one, and the rule makes it longer than the walls alone would.

use super::{Draft, Level, NUMBER, dice};
use crate::analysis;
use crate::geometry::{Rotation, Side};
use crate::model::{Reply, Route};
use crate::random::Random;

pub fn draft(random: &mut Random, level: Level) -> Option<Draft> {
    // A pupil can follow no longer a way.
    let (size, longest) = level.of([(4, 9), (5, 13), (7, 20)]);
    let mut cells: Vec<Vec<char>> = (0..size)
        .map(|_| (0..size).map(|_| if random.below(5) == 0 { '#' } else { '.' }).collect())
        .collect();
    cells[random.below(size)][0] = 'S';
    cells[random.below(size)][size - 1] = 'G';
    let rows: String = cells
        .iter()
        .map(|row| format!("|{}\n", row.iter().flat_map(|&cell| [' ', cell]).collect::<String>()))
        .collect();
    let die = dice::with_opposites(random, 7);
    let barred = die.label(Rotation::IDENTITY, *random.pick(&Side::ALL[1..]));
    let maze = |rule: &str| {
        format!(
            "{}board maze§ =\n{rows}start S\n{rule}goal cell == \"G\"\nsolve maze§\n",
            dice::definition(&die)
        )
    };
    let statements = maze(&format!("require T != {barred}\n"));
    let [Reply::Route(route), Reply::Number(1)] =
        &replies(&format!("{statements}count maze§\n"))?[..]
    else {
        return None;
    };
    let is_shorter =
        |other: &Reply| matches!(other, Reply::Route(Route { count, .. }) if *count < route.count);
    if route.rolls.len() > longest || !replies(&maze(""))?.iter().any(is_shorter) {
        return None;
    }
    Some(Draft {
        text: ("ask-route", None),
        statements,
        checks: format!("expect {route}\ncount maze§  # no other way is as short\nexpect 1\n"),
    })
}

fn replies(script: &str) -> Option<Vec<Reply>> {
    analysis::program_of(&script.replace(NUMBER, ""))?
        .answers()
        .map(|(_, answer)| answer.reply())
        .collect()
}
