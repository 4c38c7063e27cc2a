//! What is on top after these rolls?

use super::same::Part;
use super::{Aim, Draft, Level, dice};
use crate::geometry::{Direction, Rotation, Side};
use crate::random::Random;
use crate::wording::spaced;

/// A path stays within so many rows and columns, to be small on the page.
const ROOM: (usize, usize) = (4, 5);

pub fn draft(random: &mut Random, level: Level, mut aim: Aim) -> Option<Draft> {
    let (shortest, fewest_turns) = level.of([(4, 2), (7, 3), (10, 5)]);
    let length = shortest + random.below(3);
    let mut places = vec![(random.below(ROOM.0), random.below(ROOM.1))];
    let mut rolls: Vec<Direction> = Vec::new();
    while rolls.len() < length {
        let from = *places.last()?;
        let is_free = |(_, to): &(Direction, (usize, usize))| {
            to.0 < ROOM.0 && to.1 < ROOM.1 && !places.contains(to)
        };
        let mut steps = random
            .shuffled(Direction::ALL)
            .into_iter()
            .filter_map(|roll| Some((roll, roll.from(from)?)));
        let (roll, to) = steps.find(is_free)?;
        rolls.push(roll);
        places.push(to);
    }
    if rolls.windows(2).filter(|pair| pair[0] != pair[1]).count() < fewest_turns {
        return None;
    }
    let end =
        rolls.iter().map(|&roll| Rotation::roll(roll)).fold(Rotation::IDENTITY, Rotation::then);
    // All six faces are as likely, even for one who knows the first roll or the last.
    let known = Rotation::roll(aim.pick(&[rolls[0], rolls[length - 1]]));
    if end.origin(Side::Top) != known.origin(aim.pick(&Side::ALL)) {
        return None;
    }
    let die = dice::ordinary(random);
    let numbered = |(roll, number): (&Direction, _)| {
        Part::set([Part::Number(number), Part::Side(roll.side())])
    };
    Some(Draft {
        text: ("ask-path", None),
        essence: Part::set(rolls.iter().zip(0..).map(numbered)).essence(),
        statements: format!(
            "{}roll {}\nT?\nexpect {}\n",
            dice::definition(&die),
            spaced(rolls),
            die.face(end, Side::Top)
        ),
    })
}
