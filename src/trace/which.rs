//! A `which`, whose steps are its options.

use std::sync::Arc;

use super::die::{AsWritten, DieState, Likeness, Net};
use super::drawings::Labelling;
use super::json::BySide;
use super::pose::Pose;
use super::views::SomeFaces;
use super::{Answered, Case, Citation, Heading, Tracer};
use crate::geometry::{Rotation, Side};
use crate::model::reason::Reason;
use crate::model::{Candidates, Choice, Die, Face, Which};
use crate::report::{OptionRecord, records};
use crate::source::Source;

records! {
    WhichCase(heading: &Heading, answered: &Answered, which: &Which, source: &Source) {
        #[serde(flatten)] heading: Heading = heading.clone(),
        #[serde(flatten)] answered: Answered = answered.clone(),
        #[serde(flatten)] labelling: Labelling = Labelling::new(
            which.dice.iter().flat_map(Candidates::labels).cloned().chain(which.labels()).collect(),
            which.points(),
        ),
        test: &'static str = which.test(),
        asks: String = format!("An option is right if {}.", right_if(which)),
        name: Option<String> = which.dice.as_ref().map(|dice| dice.name().to_owned()),
        points: bool = which.points(),
        die: Option<WhichDie> = which.dice.as_ref().map(WhichDie::new),
        steps: Vec<WhichStep> = which.choices.iter().enumerate()
            .map(|(index, choice)| WhichStep::new(which, index, choice, Pose::of(which, choice), source)).collect(),
    }
    /// The die that the options are held against, or the first of those left.
    WhichDie(dice: &Candidates) {
        left: usize = dice.len(),
        net: Option<Net> = dice.first().net.as_deref().map(Net::new),
        #[serde(flatten)] written: AsWritten = AsWritten::new(&dice.first()),
        start: DieState = as_first_seen(dice),
    }
    WhichStep(which: &Which, index: usize, choice: &Choice, pose: Option<Pose>, source: &Source) {
        #[serde(flatten)] at: Citation = Citation::new(source, choice.span),
        #[serde(flatten)] option: OptionRecord = OptionRecord::new(which, index),
        #[serde(flatten)] shown: SomeFaces = SomeFaces::new(&choice.faces),
        net: Option<Net> = choice.net.as_deref().map(Net::new),
        collide: Vec<usize> = colliding(which, choice),
        closest: Option<Closest> = pose.as_ref().map(|pose| Closest::new(&pose.die, pose.unturned(), &choice.faces)),
        posed: Option<Posed> = pose.as_ref().map(Posed::new),
    }
    /// The option and the die, both turned to lie as the sentence about them says.
    Posed(pose: &Pose) {
        position: BySide<Side> = BySide::new(|side| pose.turn.origin(side)),
        #[serde(flatten)] shown: SomeFaces = SomeFaces::new(&pose.faces),
        closest: Closest = Closest::new(&pose.die, pose.position, &pose.faces),
    }
    /// A die, turned toward showing an option.
    Closest(die: &Arc<Die>, position: Rotation, faces: &[Face]) {
        #[serde(flatten)] written: AsWritten = AsWritten::new(die),
        #[serde(flatten)] likeness: Likeness = Likeness::new(die, position, faces),
    }
}

impl<E> Tracer<'_, E> {
    pub fn which(&mut self, which: &Which) -> Result<(), E> {
        self.open(Case::Which(
            WhichCase::new(&self.heading, &self.answered, which, self.source).into(),
        ))
    }
}

/// A die that is known from views lies as in the first of them.
fn as_first_seen(dice: &Candidates) -> DieState {
    let view = if let Candidates::Viewed(viewed) = dice { viewed.views.first() } else { None };
    let die = dice.first();
    DieState::new(&die, view.map_or(Rotation::IDENTITY, |view| die.closest(&view.faces)))
}

fn right_if(which: &Which) -> &'static str {
    match (&which.dice, which.is_negated) {
        (Some(_), false) => "the die can look so",
        (Some(_), true) => "the die cannot look so",
        (None, false) => "it folds into a cube",
        (None, true) => "it does not fold into a cube",
    }
}

/// The indices of the squares that land on another. Where the sentence names two, they are those alone.
fn colliding(which: &Which, choice: &Choice) -> Vec<usize> {
    let Some(net) = choice.net.as_ref().filter(|net| !net.folds()) else { return Vec::new() };
    let ((top, left), reason) = (net.corner(), which.reason(choice));
    let collides = |&index: &usize| {
        let square = &net.squares[index];
        if let Some(Reason::Collision { places, .. }) = &reason {
            return places.contains(&(square.place.0 - top, square.place.1 - left));
        }
        net.squares.iter().filter(|other| other.side() == square.side()).nth(1).is_some()
    };
    (0..net.squares.len()).filter(collides).collect()
}
