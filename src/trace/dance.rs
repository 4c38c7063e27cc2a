//! A dance's steps, and the words for them.

use std::sync::Arc;

use super::{Citation, Occasion};
use crate::eval::dance::{self, Beat, DanceOutcome, State};
use crate::geometry::Side;
use crate::model::{Colour, Dance, DanceDefinition};

pub struct DanceCase {
    pub occasion: Occasion,
    pub definition: Arc<DanceDefinition>,
    /// Among the script's dances, from 1.
    pub number: usize,
    pub blocks: Box<[Citation; 8]>,
}

impl DanceCase {
    /// The line of the block that holds the sphere.
    pub fn line_of(&self, state: State) -> usize {
        self.blocks[state.block().index()].line
    }
}

/// The name of the rule that a step followed, and what happened in words.
pub fn rule(state: State, step: Beat) -> (&'static str, String) {
    let way = step.roll.map_or("", |roll| roll.side().name());
    match (step.colour, step.sphere) {
        (Colour::Red, Some(_)) => ("rise", "red in a lower block: the sphere goes up".into()),
        (Colour::Red, None) => ("jump-out", "red in an upper block: the sphere jumps out".into()),
        (Colour::White, _) if state.sphere.touches(Side::Top) => {
            ("fall", "white in an upper block: the sphere falls".into())
        }
        (Colour::White, _) => ("bounce", "white in a lower block: the sphere bounces up".into()),
        (Colour::Blue, _) => (
            "roll",
            format!("blue, with white to the {way}: the body rolls {way} and carries the sphere"),
        ),
        (Colour::Yellow, Some(_)) => (
            "move-and-roll",
            format!(
                "yellow, with white to the {way}: the sphere moves {way}, then the body rolls {way}"
            ),
        ),
        (Colour::Yellow, None) => (
            "move-out",
            format!(
                "yellow, with white to the {way}: the sphere moves out, and the body still rolls {way}"
            ),
        ),
    }
}

pub struct Ending {
    pub outcome: DanceOutcome,
    pub reason: &'static str,
    pub text: String,
    /// The step, from 1, that would come again next.
    pub loops_to: Option<usize>,
}

pub fn ending(dance: &Dance) -> Ending {
    let steps: Vec<(State, Beat)> = dance::steps(dance).collect();
    let last = steps.last().map(|&(_, step)| step);
    let loops_to = steps
        .iter()
        .position(|&(state, _)| Some(state) == last.and_then(Beat::next))
        .map(|index| index + 1);
    let (reason, text) = match (loops_to, last.and_then(|step| step.roll)) {
        (Some(again), _) => (
            "loop",
            format!("step {} is step {again} again, so the dance never stops", steps.len() + 1),
        ),
        (None, Some(roll)) => (
            "side",
            format!("the sphere has left by the {} side, so the dance stops", roll.side().name()),
        ),
        (None, None) => ("top", "the sphere has left by the top, so the dance stops".to_owned()),
    };
    Ending { outcome: dance::run(dance), reason, text, loops_to }
}
