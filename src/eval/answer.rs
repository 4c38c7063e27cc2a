//! What a statement prints.

use std::fmt;
use std::sync::Arc;

use super::dance::Outcome;
use crate::diagnostic::wording::{spaced, write_spaced};
use crate::geometry::Rotation;
use crate::model::{DanceDefinition, Die, DigitDie, Query, Verdict};

/// It displays as the printed line, without its LF.
#[derive(Clone, Debug)]
pub enum Answer {
    Die(DigitDie),
    /// With the position that answers it.
    Query(Query, Rotation),
    Compare([Arc<Die>; 2], Verdict),
    Dance(Arc<DanceDefinition>, Outcome),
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
            Self::Dance(definition, outcome) => match &definition.name {
                Some(name) => write!(f, "{name}: {outcome}"),
                None => outcome.fmt(f),
            },
        }
    }
}
