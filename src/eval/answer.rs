//! What a statement prints.

use std::fmt;
use std::sync::Arc;

use super::dance::DanceOutcome;
use crate::geometry::Rotation;
use crate::model::{
    BoardRun, Candidates, DanceDefinition, Die, DigitDie, Face, Maybe, Query, Reply, Route,
    Verdict, Which,
};
use crate::solve::board::BoardOutcome;
use crate::solve::stack::StackOutcome;
use crate::wording::write_spaced;

/// It displays as the printed line, without its LF.
#[derive(Clone, Debug)]
pub enum Answer {
    Die(DigitDie),
    /// With the position that answers it.
    Query(Query, Rotation),
    Compare([Arc<Die>; 2], Verdict),
    Dance(Arc<DanceDefinition>, DanceOutcome),
    /// With the asked faces of each answer.
    Maybe(Arc<Maybe>, Arc<Vec<Vec<Face>>>),
    Which(Arc<Which>),
    DiceLeft(Candidates),
    BoardOutcome(Arc<BoardRun>, Arc<BoardOutcome>),
    Stack(Arc<StackOutcome>),
}

impl Answer {
    /// What it says, if an `expect` can state that.
    pub fn reply(&self) -> Option<Reply> {
        Some(match self {
            Self::Die(_) => return None,
            Self::Query(query, position) => {
                query.asked().next()?;
                Reply::Faces(vec![query.answers(*position)])
            }
            Self::Compare(_, verdict) => Reply::Verdict(*verdict),
            Self::Dance(_, outcome) => Reply::Route(Route::of_rolls(outcome.0.as_deref())),
            Self::Maybe(_, answers) if answers.is_empty() => Reply::Impossible,
            Self::Maybe(maybe, _) if maybe.asked().is_empty() => Reply::Possible,
            Self::Maybe(_, answers) => Reply::Faces(answers.to_vec()),
            Self::Which(which) => which.reply(),
            Self::Stack(outcome) => outcome.reply.clone(),
            Self::DiceLeft(candidates) => Reply::Number(candidates.len() as i64),
            Self::BoardOutcome(_, outcome) => outcome.reply(),
        })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Die(DigitDie { die, written_order }) => {
                f.write_str("D ")?;
                write_spaced(f, written_order.map(|side| die.face(Rotation::IDENTITY, side)))
            }
            Self::Query(query, position) => write_spaced(f, query.faces(*position)),
            Self::Which(which) => write!(f, "{which}: {}", which.reply()),
            Self::Stack(outcome) => outcome.fmt(f),
            Self::Compare(dice, verdict) => {
                let [first, second] = dice.each_ref().map(|die| die.name.as_deref().unwrap_or(""));
                write!(f, "{first} vs {second}: {verdict}")
            }
            Self::Maybe(maybe, _) => {
                write_spaced(
                    f,
                    maybe.items.iter().map(|(side, face)| {
                        face.as_ref().map_or(format!("{side}?"), Face::to_string)
                    }),
                )?;
                self.reply().iter().try_for_each(|reply| write!(f, ": {reply}"))
            }
            Self::DiceLeft(candidates) => {
                write!(f, "{}: {}", candidates.name(), candidates.len())
            }
            Self::BoardOutcome(run, outcome) => {
                write!(f, "{}: {}", run.board.name, outcome.reply())
            }
            Self::Dance(definition, outcome) => match &definition.name {
                Some(name) => write!(f, "{name}: {outcome}"),
                None => outcome.fmt(f),
            },
        }
    }
}
