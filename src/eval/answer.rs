//! What a statement prints.

use std::fmt;
use std::sync::Arc;

use super::board::Trip;
use super::dance::Outcome;
use crate::diagnostic::wording::{spaced, write_spaced};
use crate::geometry::Rotation;
use crate::model::{
    Candidates, DanceDefinition, Die, DigitDie, Face, Journey, Label, Maybe, Query, Verdict,
};

/// It displays as the printed line, without its LF.
#[derive(Clone, Debug)]
pub enum Answer {
    Die(DigitDie),
    /// With the position that answers it.
    Query(Query, Rotation),
    Compare([Arc<Die>; 2], Verdict),
    Dance(Arc<DanceDefinition>, Outcome),
    /// With the labels of the asked sides in each answer.
    Maybe(Arc<Maybe>, Vec<Vec<Label>>),
    DiceLeft(Candidates),
    Trip(Arc<Journey>, Arc<Trip>),
}

impl Answer {
    /// What an `expect` would say of this answer, if it can have one.
    pub fn as_expected(&self) -> Option<String> {
        match self {
            Self::Die(_) => None,
            Self::Query(query, position) => {
                Some(spaced(query.asked().map(|side| query.die.face(*position, side))))
                    .filter(|faces| !faces.is_empty())
            }
            Self::Compare(_, verdict) => Some(verdict.to_string()),
            Self::Dance(_, outcome) => Some(outcome.to_string()),
            Self::Maybe(_, answers) if answers.is_empty() => Some("impossible".to_owned()),
            Self::Maybe(maybe, _) if maybe.asked().is_empty() => Some("possible".to_owned()),
            Self::Maybe(maybe, answers) => {
                let faces = |labels| {
                    spaced(
                        maybe
                            .asked()
                            .into_iter()
                            .zip(labels)
                            .map(|(side, label)| Face(side, label)),
                    )
                };
                Some(answers.iter().map(faces).collect::<Vec<_>>().join(" or "))
            }
            Self::DiceLeft(candidates) => Some(candidates.dice().len().to_string()),
            Self::Trip(_, trip) => Some(trip.to_string()),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Die(DigitDie { die, written_order }) => {
                f.write_str("D ")?;
                write_spaced(f, written_order.map(|side| die.face(Rotation::IDENTITY, side)))
            }
            Self::Query(query, position) => {
                write_spaced(f, query.slots.iter().map(|slot| query.die.face(*position, slot.side)))
            }
            Self::Compare(dice, verdict) => {
                let [first, second] = dice.each_ref().map(|die| die.name.as_deref().unwrap_or(""));
                write!(f, "{first} vs {second}: {verdict}")
            }
            Self::Maybe(maybe, _) => {
                write_spaced(
                    f,
                    maybe.items.iter().map(|(side, label)| {
                        label
                            .as_ref()
                            .map_or(format!("{side}?"), |label| Face(*side, label).to_string())
                    }),
                )?;
                write!(f, ": {}", self.as_expected().unwrap_or_default())
            }
            Self::DiceLeft(candidates) => {
                write!(f, "{}: {}", candidates.name(), candidates.dice().len())
            }
            Self::Trip(journey, trip) => write!(f, "{}: {trip}", journey.board.name),
            Self::Dance(definition, outcome) => match &definition.name {
                Some(name) => write!(f, "{name}: {outcome}"),
                None => outcome.fmt(f),
            },
        }
    }
}
