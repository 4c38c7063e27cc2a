//! A `which`, whose steps are its options.

use std::sync::Arc;

use super::die::{AsWritten, Likeness, Net};
use super::views::SomeFaces;
use super::{Answered, Case, Citation, Heading, Tracer};
use crate::model::{Candidates, Choice, Die, Face, Which};
use crate::report::{OptionRecord, records};
use crate::source::Source;

records! {
    WhichCase(heading: &Heading, answered: &Answered, which: &Which, source: &Source) {
        #[serde(flatten)] heading: Heading = heading.clone(),
        #[serde(flatten)] answered: Answered = answered.clone(),
        test: &'static str = which.test(),
        name: Option<String> = which.dice.as_ref().map(|dice| dice.name().to_owned()),
        points: bool = which.points(),
        die: Option<WhichDie> = which.dice.as_ref().map(WhichDie::new),
        steps: Vec<WhichStep> =
            which.choices.iter().enumerate().map(|(index, choice)| WhichStep::new(which, index, choice, source)).collect(),
    }
    /// The die that the options are held against, or the first of those left.
    WhichDie(dice: &Candidates) {
        left: usize = dice.len(),
        net: Option<Net> = dice.first().net.as_deref().map(Net::new),
        #[serde(flatten)] written: AsWritten = AsWritten::new(&dice.first()),
    }
    WhichStep(which: &Which, index: usize, choice: &Choice, source: &Source) {
        #[serde(flatten)] at: Citation = Citation::new(source, choice.span),
        #[serde(flatten)] option: OptionRecord = OptionRecord::new(which, index),
        #[serde(flatten)] shown: SomeFaces = SomeFaces::new(&choice.faces),
        net: Option<Net> = choice.net.as_deref().map(Net::new),
        closest: Option<Closest> = which.dice.as_ref().filter(|_| !choice.faces.is_empty())
            .map(|dice| Closest::new(&dice.closest(&choice.faces), &choice.faces)),
    }
    /// The die that comes nearest to showing an option.
    Closest(die: &Arc<Die>, faces: &[Face]) {
        #[serde(flatten)] written: AsWritten = AsWritten::new(die),
        #[serde(flatten)] likeness: Likeness = Likeness::new(die, die.closest(faces), faces),
    }
}

impl<E> Tracer<'_, E> {
    pub fn which(&mut self, which: &Which) -> Result<(), E> {
        self.open(Case::Which(
            WhichCase::new(&self.heading, &self.answered, which, self.source).into(),
        ))
    }
}
