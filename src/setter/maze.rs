//! Which is the shortest way? There is just one, and the rule makes it longer than the walls alone would.

use super::same::Part;
use super::{Aim, Draft, Level, TAG, dice};
use crate::analysis;
use crate::geometry::{Rotation, Side};
use crate::model::{Reply, Route};
use crate::random::Random;

pub fn draft(random: &mut Random, level: Level, _: Aim) -> Option<Draft> {
    // Each roll is a step of the working, and a pupil can follow no longer a way.
    let (size, lengths) = level.of([(4, 5..=8), (5, 9..=12), (7, 13..=20)]);
    let mut cells: Vec<Vec<char>> = (0..size)
        .map(|_| (0..size).map(|_| if random.below(5) == 0 { '#' } else { '.' }).collect())
        .collect();
    // They are on opposite edges.
    let is_across = random.below(2) == 0;
    for (mark, edge) in random.shuffled(['S', 'G']).into_iter().zip([0, size - 1]) {
        let along = random.below(size);
        *if is_across { &mut cells[along][edge] } else { &mut cells[edge][along] } = mark;
    }
    let rows: String = cells
        .iter()
        .map(|row| format!("|{}\n", row.iter().flat_map(|&cell| [' ', cell]).collect::<String>()))
        .collect();
    let (die, barred) = (dice::ordinary(random), *random.pick(&Side::ALL[1..]));
    let maze = |rule: &str| {
        format!(
            "{}board maze§ =\n{rows}start S\n{rule}goal cell == \"G\"\nsolve maze§\n",
            dice::definition(&die)
        )
    };
    let statements = maze(&format!("require T != {}\n", die.label(Rotation::IDENTITY, barred)));
    let [Reply::Route(route), Reply::Number(1)] =
        &replies(&format!("{statements}count maze§\n"))?[..]
    else {
        return None;
    };
    let is_shorter =
        |other: &Reply| matches!(other, Reply::Route(Route { count, .. }) if *count < route.count);
    if !lengths.contains(&route.rolls.len()) || !replies(&maze(""))?.iter().any(is_shorter) {
        return None;
    }
    let marked = cells.iter().flatten().enumerate().map(|(index, &cell)| {
        let place = Part::place((index / size, index % size), (size, size));
        Part::set([place, Part::Number(cell as i64)])
    });
    Some(Draft {
        text: ("ask-route", None),
        statements: format!(
            "{statements}expect {route}\ncount maze§  # no other way is as short\nexpect 1\n"
        ),
        essence: Part::set(marked.chain([Part::Side(barred)])).essence(),
    })
}

fn replies(script: &str) -> Option<Vec<Reply>> {
    analysis::program_of(&script.replace(TAG, ""))?
        .answers()
        .map(|(_, answer)| answer.reply())
        .collect()
}
