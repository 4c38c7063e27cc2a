//! Finds the step of a dance at which a wrong answer leaves the right one.

use super::judge::{Difference, Wrong};
use crate::eval::dance;
use crate::geometry::Direction;
use crate::source::Span;
use crate::trace::story;
use crate::wording::count;

/// What an output says of a dance.
enum Claim {
    Endless,
    Stops { count: usize, rolls: Vec<Direction> },
}

impl Claim {
    /// Reads the answer that starts at `found`. A number alone may have its rolls below it. Junk is no claim.
    fn read(output: &str, found: Span) -> Option<Self> {
        let mut tokens =
            output[found.range()].split_whitespace().skip_while(|name| name.ends_with(':'));
        let count = match tokens.next()? {
            "-1" => return Some(Self::Endless),
            number => number.parse().ok()?,
        };
        let on_line = tokens.take_while(|token| token.parse::<isize>().is_err()).map(directions);
        let mut rolls = on_line.collect::<Option<Vec<_>>>()?.concat();
        if output[found.range()].split_whitespace().count() == 1 {
            rolls.extend(output[found.end()..].split_whitespace().map_while(directions).flatten());
        }
        Some(Self::Stops { count, rolls })
    }
}

fn directions(word: &str) -> Option<Vec<Direction>> {
    word.bytes().map(Direction::from_letter).collect()
}

/// Says where the answers part, and tells the steps from the last roll that they share up to there.
pub fn first_wrong_step(wrong: &Wrong, output: &str) -> Option<String> {
    let right = wrong.answer.as_ref().filter(|_| wrong.difference == Difference::Value)?;
    let (_, dance) = right.dance.as_deref()?;
    let (steps, ending) = story(dance);
    let actions: Vec<_> = dance::steps(dance).collect();
    let loop_start = ending.loops_to.map(|number| number - 1);
    let is_endless = loop_start.is_some();
    let claim = Claim::read(output, wrong.found)?;
    // A dance that never stops goes round its loop for as long as the output goes on.
    let given = if let Claim::Stops { rolls, .. } = &claim { rolls.len() } else { 0 };
    let in_loop = loop_start.unwrap_or(actions.len())..actions.len();
    let loop_rolls = actions[in_loop.clone()].iter().any(|(_, step)| step.roll.is_some());
    let rounds = if loop_rolls { given + 1 } else { 0 };
    let order: Vec<usize> =
        (0..actions.len()).chain(std::iter::repeat_n(in_loop, rounds).flatten()).collect();
    // Each with the number of its step.
    let rolls: Vec<(usize, Direction)> = (1..)
        .zip(&order)
        .filter_map(|(number, &index)| Some((number, actions[index].1.roll?)))
        .collect();
    let (shared, parts_at, how) = match claim {
        Claim::Endless if is_endless => return None,
        Claim::Endless => (rolls.len(), None, "the output says that it never stops".to_owned()),
        Claim::Stops { count: stated, rolls: given } => {
            let shared =
                rolls.iter().zip(&given).take_while(|((_, right), given)| right == *given).count();
            let (right, given) = (rolls.get(shared).map(|&(_, roll)| roll), given.get(shared));
            if right.is_none() && given.is_none() && !is_endless {
                let miscount =
                    format!("the rolls agree, but their number is {shared}, not {stated}");
                return (stated != shared).then_some(miscount);
            }
            let (next, stops) =
                (shared + 1, format!("the output stops after {}", count(shared, "roll")));
            let how = match (right, given) {
                (Some(right), Some(given)) => {
                    format!("roll {next} is {right}, but the output has {given}")
                }
                (Some(right), None) if is_endless => {
                    format!("{stops}, but the dance goes on to roll {right}")
                }
                (Some(right), None) => {
                    format!("roll {next} is {right}, but the output ends before it")
                }
                (None, Some(given)) if is_endless && shared == 0 => {
                    format!("the output rolls {given}, but the body never rolls at all")
                }
                (None, Some(given)) if is_endless => format!(
                    "the output goes on to roll {given}, but the body rolls no more after roll {shared}"
                ),
                (None, Some(given)) => format!("the output goes on to roll {given}"),
                (None, None) => format!("{stops}, but the sphere never leaves"),
            };
            (shared, rolls.get(shared).map(|&(number, _)| number), how)
        }
    };
    // The last shared roll is told too, since the sphere may have gone astray in it.
    let first = shared.checked_sub(1).map_or(1, |last| rolls[last].0);
    let last = parts_at.unwrap_or(steps.len());
    let mut lines = vec![format!("the answers part at step {last}: {how}")];
    lines.extend(
        (first..=last).map(|number| format!("  step {number}: {}", steps[order[number - 1]])),
    );
    if parts_at.is_none() || is_endless {
        lines.push(format!("  {}", ending.text));
    }
    Some(lines.join("\n"))
}
