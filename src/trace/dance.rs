//! A dance's steps, and the words for them.

use std::collections::BTreeMap;

use super::json::BySide;
use super::{Answered, Case, CheckedExpectation, Citation, Heading, Tracer};
use crate::eval::dance::{self, Beat, State};
use crate::geometry::{Corner, Direction, Rotation, Side};
use crate::model::{Colour, Dance, DanceDefinition};
use crate::report::records;

records! {
    /// `lines` are those of the blocks.
    DanceCase(heading: &Heading, answered: &Answered, dance: &Dance, name: Option<&str>, number: usize, lines: &[Citation; 8]) {
        #[serde(flatten)] heading: Heading = heading.clone(),
        #[serde(skip)] dance: Dance = *dance,
        name: Option<String> = name.map(str::to_owned),
        /// Among the script's dances, from 1.
        number: usize = number,
        blocks: [Block; 8] = Corner::ALL.map(|corner| Block::new(dance, corner, &lines[corner.index()])),
        start: DanceState = DanceState::new(dance, Rotation::IDENTITY, Some(dance.start)),
        steps: Vec<DanceStep> =
            dance::steps(dance).map(|(state, beat)| DanceStep::new(dance, lines, state, beat, rule(state, beat))).collect(),
        end: DanceEnd = ending(dance),
        answer: String = dance::run(dance).to_string(),
        expect: Option<CheckedExpectation> = answered.expect.clone(),
    }
    Block(dance: &Dance, corner: Corner, at: &Citation) {
        #[serde(flatten)] at: Citation = at.clone(),
        block: Corner = corner,
        colours: BySide<Colour> = BySide::new(|side| dance.blocks[corner.index()].colour(side)),
    }
    DanceStep(dance: &Dance, lines: &[Citation; 8], state: State, beat: Beat, rule: (&'static str, String)) {
        #[serde(skip)] before: State = state,
        sphere: Corner = state.sphere,
        block: Corner = state.block(),
        line: usize = lines[state.block().index()].line,
        colour: Colour = beat.colour,
        rule: &'static str = rule.0,
        text: String = rule.1,
        r#move: Option<Side> = beat.shift,
        roll: Option<Direction> = beat.roll,
        after: DanceState = DanceState::new(dance, beat.position, beat.sphere),
    }
    DanceState(dance: &Dance, position: Rotation, sphere: Option<Corner>) {
        position: BySide<Side> = BySide::new(|side| position.origin(side)),
        sphere: Option<Corner> = sphere,
        corners: BTreeMap<Corner, TurnedBlock> =
            Corner::ALL.map(|at| (at, TurnedBlock::new(dance, position, position.origin_corner(at)))).into(),
    }
    TurnedBlock(dance: &Dance, position: Rotation, block: Corner) {
        block: Corner = block,
        colours: String =
            Side::ALL.iter().map(|&side| char::from(dance.blocks[block.index()].colour(position.origin(side)).letter())).collect(),
    }
    DanceEnd(reason: &'static str, text: String, loops_to: Option<usize>) {
        reason: &'static str = reason,
        text: String = text,
        /// The step, from 1, that would come again next.
        loops_to: Option<usize> = loops_to,
    }
}

impl<E> Tracer<'_, E> {
    pub fn dance(&mut self, definition: &DanceDefinition) -> Result<(), E> {
        let DanceDefinition { name, dance, block_spans } = definition;
        let lines = block_spans.map(|span| Citation::new(self.source, span));
        let case = DanceCase::new(
            &self.heading,
            &self.answered,
            dance,
            name.as_deref(),
            self.dances,
            &lines,
        );
        self.open(Case::Dance(case.into()))
    }
}

/// A dance in plain words: a line for each step, and how it ends.
pub fn story(dance: &Dance) -> (Vec<String>, DanceEnd) {
    let steps = dance::steps(dance)
        .map(|(state, step)| format!("At {}, {}.", state.sphere, rule(state, step).1));
    (steps.collect(), ending(dance))
}

/// The name of the rule that a step followed, and what happened in words.
fn rule(state: State, step: Beat) -> (&'static str, String) {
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

fn ending(dance: &Dance) -> DanceEnd {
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
    DanceEnd::new(reason, text, loops_to)
}
