//! Deliberately wrong rules, to recognise the output of a solution that has them.

use std::sync::Arc;

use crate::analysis::Program;
use crate::eval::Answer;
use crate::eval::dance::{self, DanceOutcome};
use crate::geometry::{Corner, Direction, Rotation, Side};
use crate::model::{Action, Ask, Colour, Dance, Die, DigitDie, Query};
use crate::wording::spaced;

/// The orders that a solution is most likely to assume for a line's six sides.
const USUAL_ORDERS: [&[u8; 6]; 10] = [
    b"TNEWSB", b"TNESWB", b"TNSEWB", b"TNWESB", b"TNWSEB", b"TSEWNB", b"TBNSEW", b"TBNEWS",
    b"TBNESW", b"BNEWST",
];
/// This many wrong answers matched are more than luck.
const EVIDENCE: usize = 3;
/// One of 720 orders fits almost any small output, so an unusual order needs this many.
const STRONG_EVIDENCE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mistake {
    MirroredDie,
    /// Only the roll that takes the sphere out, or the last of every dance.
    LastRollDropped {
        always: bool,
    },
    FacesNotTurned,
    /// On white in a lower block the sphere leaves, or stays for ever.
    NoBounce {
        leaves: bool,
    },
    /// A corner by the compass, or a block of the body; and the start may go unrecorded.
    LoopOnCorner {
        by_block: bool,
        skips_start: bool,
    },
    SideOrder([Side; 6]),
    /// These two are never named. They print `-1` so often that they pass for the mistakes above.
    LoopOnPosition,
    NeverStops,
}

/// Describes each known mistake that reproduces the whole output, which has an answer a line.
pub fn likely_mistakes(program: &Program, output: &str) -> Vec<String> {
    // Only a contest's own statements have known mistakes, and each try runs the program again.
    if program
        .statements()
        .any(|statement| matches!(statement.action, Action::Ask(Ask::BoardRun(_))))
    {
        return Vec::new();
    }
    let explains = |mistake: Mistake, evidence| mistake.explained(program, output) >= evidence;
    if explains(Mistake::LoopOnPosition, EVIDENCE) || explains(Mistake::NeverStops, EVIDENCE) {
        return Vec::new();
    }
    let both = |mistake: fn(bool) -> Mistake| [false, true].map(mistake);
    let simple = [Mistake::MirroredDie, Mistake::FacesNotTurned]
        .into_iter()
        .chain(both(|always| Mistake::LastRollDropped { always }))
        .chain(both(|leaves| Mistake::NoBounce { leaves }))
        .chain(both(|by_block| Mistake::LoopOnCorner { by_block, skips_start: false }))
        .chain(both(|by_block| Mistake::LoopOnCorner { by_block, skips_start: true }));
    let mut found: Vec<String> =
        simple.filter(|&mistake| explains(mistake, 1)).filter_map(Mistake::describe).collect();
    found.dedup();
    // Some wrong order mimics a simpler mistake on most small outputs.
    if found.is_empty() {
        let usual = USUAL_ORDERS
            .map(|order| (order.map(|letter| Side::from_letter(letter).unwrap_or(Side::Top)), 1));
        let mut orders =
            usual.into_iter().chain(all_orders().map(|order| (order, STRONG_EVIDENCE)));
        let order = orders.find(|&(order, evidence)| explains(Mistake::SideOrder(order), evidence));
        found.extend(order.and_then(|(order, _)| Mistake::SideOrder(order).describe()));
    }
    found
}

fn all_orders() -> impl Iterator<Item = [Side; 6]> {
    (0..720).map(|mut number: usize| {
        let mut order = Side::ALL;
        for index in 1..6 {
            order.swap(index, number % (index + 1));
            number /= index + 1;
        }
        order
    })
}

impl Mistake {
    fn describe(self) -> Option<String> {
        let text = match self {
            Self::LoopOnPosition | Self::NeverStops => return None,
            Self::MirroredDie => {
                "a mirrored die: the solution's rotations give the die's mirror image"
            }
            Self::LastRollDropped { .. } => {
                "the last roll dropped: a roll counts even when the sphere has just moved out"
            }
            Self::FacesNotTurned => {
                "faces not turned with their blocks: a roll moves each block, and turns it too"
            }
            Self::NoBounce { .. } => {
                "no bounce on white: from a lower block, the sphere springs to the upper one"
            }
            Self::LoopOnCorner { .. } => {
                "a loop detected on the sphere's corner alone: the body's position must recur too"
            }
            Self::SideOrder(order) => &format!(
                "the wrong order of sides: the solution seems to read a line as {}",
                spaced(order)
            ),
        };
        Some(text.to_owned())
    }

    /// How many wrong answers it accounts for, if it fits the whole output.
    fn explained(self, program: &Program, output: &str) -> usize {
        let mut lines = output.split(['\n', '\r']).filter(|line| !line.trim_ascii().is_empty());
        let mut explained = 0;
        let mut open = 0;
        let mut misread = None;
        for (_, right) in program.answers() {
            let Some(line) = lines.next() else { return 0 };
            let is_line = |text: &String| text.split(' ').eq(line.split_ascii_whitespace());
            let possible = match &right {
                Answer::Die(die) => {
                    misread = self.misread(die).map(Arc::new);
                    None
                }
                Answer::Query(query, position) if query.die.name.is_none() => {
                    misread.as_ref().map(|wrong| answers(query, *position, wrong))
                }
                Answer::Dance(definition, _) if definition.name.is_none() => {
                    Some(Vec::from_iter(self.dance(&definition.dance)))
                }
                Answer::Query(..)
                | Answer::Dance(..)
                | Answer::Compare(..)
                | Answer::Maybe(..)
                | Answer::Which(_)
                | Answer::Stack(_)
                | Answer::DiceLeft(_)
                | Answer::BoardOutcome(..) => None,
            };
            let right = right.to_string();
            match possible {
                Some(possible) if possible.is_empty() => open += 1,
                Some(possible) if possible.iter().any(is_line) => {
                    explained += usize::from(!is_line(&right))
                }
                None if is_line(&right) => {}
                _ => return 0,
            }
        }
        // Where the mistake leaves answers open, a few matches could be luck.
        if lines.next().is_none() && (open == 0 || explained >= EVIDENCE) { explained } else { 0 }
    }

    /// The die as the solution has it, if that differs.
    fn misread(self, die: &DigitDie) -> Option<Die> {
        let label = |side: Side| die.die.label(Rotation::IDENTITY, side).clone();
        let labels = match self {
            Self::MirroredDie => Side::ALL.map(|side| label(side.opposite())),
            Self::SideOrder(order) => in_order(order, die.written_order).map(label),
            _ => return None,
        };
        Some(Die::new(None, labels))
    }

    /// The printed answer, or `None` where the mistake leaves the solution's behaviour open.
    fn dance(self, dance: &Dance) -> Option<String> {
        let rolls = match (self, dance::run(dance)) {
            (Self::MirroredDie, right) => right.0,
            (Self::LastRollDropped { always }, DanceOutcome(Some(mut rolls))) => {
                if always || dance::steps(dance).last().is_some_and(|(_, last)| last.roll.is_some())
                {
                    rolls.pop();
                }
                Some(rolls)
            }
            (Self::NeverStops | Self::LastRollDropped { .. }, _) => None,
            _ => self.simulate(dance)?.0,
        };
        Some(DanceOutcome(rolls).to_string())
    }

    /// Works from the faces' colours, since a misread block need not have red opposite white.
    fn simulate(self, dance: &Dance) -> Option<DanceOutcome> {
        let order = if let Self::SideOrder(order) = self { order } else { Side::ALL };
        let blocks =
            dance.blocks.map(|block| in_order(order, Side::ALL.map(|side| block.colour(side))));
        let mut position = Rotation::IDENTITY;
        let mut sphere = dance.start;
        let mut seen: Vec<(Rotation, Corner)> = Vec::new();
        let mut rolls = Vec::new();
        loop {
            let block = position.origin_corner(sphere);
            let state = match self {
                Self::LoopOnPosition => (position, dance.start),
                Self::LoopOnCorner { by_block, .. } => {
                    (Rotation::IDENTITY, if by_block { block } else { sphere })
                }
                _ => (position, sphere),
            };
            let unrecorded =
                usize::from(matches!(self, Self::LoopOnCorner { skips_start: true, .. }));
            if seen.iter().skip(unrecorded).any(|earlier| *earlier == state) {
                return Some(DanceOutcome(None));
            }
            seen.push(state);
            let turned = if self == Self::FacesNotTurned { Rotation::IDENTITY } else { position };
            let colour = |side| blocks[block.index()][turned.origin(side) as usize];
            match (colour(Side::Bottom), sphere.touches(Side::Top), self) {
                (Colour::Red, true, _)
                | (Colour::White, false, Self::NoBounce { leaves: true }) => break,
                (Colour::White, false, Self::NoBounce { .. }) => return Some(DanceOutcome(None)),
                (Colour::Red | Colour::White, ..) => sphere = sphere.across(Side::Top),
                (underfoot, ..) => {
                    let is_white = |way: &Direction| colour(way.side()) == Colour::White;
                    let way = Direction::ALL.into_iter().find(is_white)?;
                    rolls.push(way);
                    if underfoot == Colour::Yellow {
                        let Some(moved) = sphere.neighbour(way.side()) else { break };
                        sphere = moved;
                    }
                    position = position.then(Rotation::roll(way));
                    sphere = Rotation::roll(way).carry_corner(sphere);
                }
            }
        }
        Some(DanceOutcome(Some(rolls)))
    }
}

/// The values of a line by side, if the line is taken to be in `order`.
fn in_order<T: Copy>(order: [Side; 6], values: [T; 6]) -> [T; 6] {
    let mut by_side = values;
    order.into_iter().zip(values).for_each(|(side, value)| by_side[side as usize] = value);
    by_side
}

/// Each line that a solution with the `wrong` die could print, whichever fitting position it finds first.
fn answers(query: &Query, position: Rotation, wrong: &Arc<Die>) -> Vec<String> {
    let given = query.slots.iter().filter(|slot| !slot.is_asked);
    let fitting = wrong.fitting(given.map(|slot| query.die.face(position, slot.side)));
    let misread = Query { die: wrong.clone(), ..query.clone() };
    fitting.iter().map(|position| Answer::Query(misread.clone(), position).to_string()).collect()
}
