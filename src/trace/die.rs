//! A die's steps: one for each roll, spin, placing or question.

use std::sync::Arc;

use super::{Event, Occasion};
use crate::geometry::{Positions, Rotation, Sides, Turn};
use crate::model::{Die, Maybe, Move, Net, Query, Verdict};
use crate::source::quote;
use crate::wording::{list, spaced};

/// A die, and how it lies before the steps that follow.
pub struct DieCase {
    pub occasion: Occasion,
    pub die: Arc<Die>,
    pub position: Rotation,
    /// The line defines or chooses the die, and so is no step.
    pub is_laid_here: bool,
    /// If the line defines the die by drawing it.
    pub net: Option<Arc<Net>>,
}

pub struct DieStep {
    pub occasion: Occasion,
    pub action: &'static str,
    pub text: String,
    /// They lead from how the die lies to `position`.
    pub turns: Vec<Turn>,
    pub die: Arc<Die>,
    pub position: Rotation,
    /// False where the die is only shown so, and goes on lying as it did.
    pub lasts: bool,
    pub asked: Sides,
    /// The second die of a comparison.
    pub other: Option<Arc<Die>>,
}

/// Gives the events of one statement about a die.
pub struct Steps<'a, E> {
    pub occasion: Occasion,
    /// How the die lay before the statement.
    pub before: Rotation,
    /// Whether the current die's case is the open one.
    pub is_shown: &'a mut bool,
    pub emit: &'a mut dyn FnMut(Event) -> Result<(), E>,
}

impl<E> Steps<'_, E> {
    pub fn lay(&mut self, die: &Arc<Die>, net: Option<Arc<Net>>) -> Result<(), E> {
        *self.is_shown = true;
        let (occasion, die) = (self.occasion.clone(), die.clone());
        (self.emit)(Event::Die(DieCase {
            occasion,
            die,
            position: Rotation::IDENTITY,
            is_laid_here: true,
            net,
        }))
    }

    /// A `place` that decides which die it is.
    pub fn settle(&mut self, die: &Arc<Die>, position: Rotation) -> Result<(), E> {
        *self.is_shown = true;
        let (occasion, die) = (self.occasion.clone(), die.clone());
        (self.emit)(Event::Die(DieCase { occasion, die, position, is_laid_here: true, net: None }))
    }

    /// Shows the nearest position that gives one of the answers.
    pub fn maybe(&mut self, maybe: &Maybe) -> Result<(), E> {
        let die = &maybe.candidates.first();
        let fitting = die.fitting(maybe.given());
        let (route, asked, remark) = if fitting.is_empty() {
            ((Vec::new(), self.before), Sides::NONE, "no position fits".to_owned())
        } else {
            let route = self.before.shortest_turns(fitting);
            let remark = format!("the die fits {}", reached(&route.0));
            (route, maybe.asked().into_iter().collect::<Sides>(), remark)
        };
        let text = format!("{}; {remark}", self.answer());
        self.show(DieStep { asked, lasts: false, ..self.step(die, "maybe", text, route) })
    }

    /// The die need not be the current one, so it gets a case of its own.
    pub fn count(&mut self, die: &Arc<Die>) -> Result<(), E> {
        (self.before, *self.is_shown) = (Rotation::IDENTITY, false);
        let text = format!("{}, since all its faces are known", self.answer());
        let step = self.step(die, "count", text, (Vec::new(), self.before));
        self.show(DieStep { lasts: false, ..step })?;
        *self.is_shown = false;
        Ok(())
    }

    pub fn place(&mut self, die: &Arc<Die>, position: Rotation) -> Result<(), E> {
        let route = self.before.shortest_turns(Positions::of(position));
        let text = format!("the die is laid {}", reached(&route.0));
        self.show(self.step(die, "place", text, route))
    }

    pub fn spin(&mut self, die: &Arc<Die>, turn: Turn) -> Result<(), E> {
        let route = (vec![turn], self.before.then(turn.rotation()));
        self.show(self.step(die, "spin", turn.to_string(), route))
    }

    pub fn roll(&mut self, die: &Arc<Die>, moves: &[Move]) -> Result<(), E> {
        let mut position = self.before;
        for each in moves {
            if each.count.is_some() {
                let route = position.shortest_turns(Positions::of(position.then(each.rotation())));
                let effect = if route.0.is_empty() {
                    "leaves the die as it was".to_owned()
                } else {
                    format!("comes to {}", turns(&route.0))
                };
                position = route.1;
                self.show(self.step(die, "repeat", format!("{} {effect}", quote(each)), route))?;
                continue;
            }
            for turn in each.directions.iter().copied().map(Turn::Roll) {
                position = position.then(turn.rotation());
                self.show(self.step(die, "roll", turn.to_string(), (vec![turn], position)))?;
            }
        }
        Ok(())
    }

    pub fn query(&mut self, query: &Query) -> Result<(), E> {
        let die = &query.die;
        let position = query.position.unwrap_or(self.before);
        // With repeated labels several positions may fit, and the nearest is the one to show.
        let fitting = die.fitting(query.faces(position));
        let route = self.before.shortest_turns(fitting);
        let asked = query.asked().collect::<Sides>();
        let action = if asked.is_empty() { "claim" } else { "query" };
        let text = format!("{}, {}", self.answer(), reached(&route.0));
        self.show(DieStep { asked, lasts: false, ..self.step(die, action, text, route) })
    }

    pub fn compare(&mut self, [first, second]: &[Arc<Die>; 2]) -> Result<(), E> {
        let route =
            Rotation::IDENTITY.shortest_turns(first.fitting(second.faces(Rotation::IDENTITY)));
        let text = format!("{}; {}", self.answer(), comparison(first.compare(second), &route.0));
        (self.before, *self.is_shown) = (Rotation::IDENTITY, false);
        let step = self.step(first, "compare", text, route);
        self.show(DieStep { other: Some(second.clone()), lasts: false, ..step })?;
        *self.is_shown = false;
        Ok(())
    }

    fn answer(&self) -> &str {
        self.occasion.answer.as_deref().unwrap_or_default()
    }

    fn step(
        &self,
        die: &Arc<Die>,
        action: &'static str,
        text: String,
        (turns, position): (Vec<Turn>, Rotation),
    ) -> DieStep {
        let (occasion, die) = (self.occasion.clone(), die.clone());
        DieStep {
            occasion,
            action,
            text,
            turns,
            die,
            position,
            lasts: true,
            asked: Sides::NONE,
            other: None,
        }
    }

    fn show(&mut self, step: DieStep) -> Result<(), E> {
        if !std::mem::replace(self.is_shown, true) {
            let occasion = Occasion { comment: None, ..step.occasion.clone() };
            let (die, position) = (step.die.clone(), self.before);
            (self.emit)(Event::Die(DieCase {
                occasion,
                die,
                position,
                is_laid_here: false,
                net: None,
            }))?;
        }
        // Only a statement's first step shows its comment.
        self.occasion.comment = None;
        (self.emit)(Event::DieStep(step))
    }
}

fn reached(route: &[Turn]) -> String {
    if route.is_empty() { "as it lies".to_owned() } else { format!("after {}", turns(route)) }
}

fn turns(route: &[Turn]) -> String {
    let rolls: Option<Vec<_>> = route
        .iter()
        .map(|turn| if let Turn::Roll(way) = turn { Some(way) } else { None })
        .collect();
    rolls.map_or_else(|| list(route, "then"), |rolls| format!("roll {}", spaced(rolls)))
}

fn comparison(verdict: Verdict, route: &[Turn]) -> String {
    match verdict {
        Verdict::Same => format!("the first shows the second's faces {}", reached(route)),
        Verdict::Mirrored => "no turn makes them match, but a mirror does".to_owned(),
        Verdict::Different => "neither a turn nor a mirror makes them match".to_owned(),
    }
}
