//! Which events each kind of statement gives.

use std::sync::Arc;

use super::{
    Citation, DanceCase, Event, Occasion, StackCase, ViewsCase, ViewsStep, WhichCase, board, die,
    views,
};
use crate::eval::{Answer, Step};
use crate::geometry::{Side, Sides};
use crate::model::{Action, Ask, Candidates, DigitDie, Face, Motion, Statement, ViewedDie};
use crate::source::Source;

pub struct Tracer<'a, E> {
    pub source: &'a Source,
    pub emit: &'a mut dyn FnMut(Event) -> Result<(), E>,
    pub dances: usize,
    /// Whether the current die's case is the open one. After another case, it starts anew from how the die lies.
    pub die_is_shown: bool,
}

impl<E> Tracer<'_, E> {
    pub fn statement(
        &mut self,
        statement: &Statement,
        occasion: Occasion,
        step: &Step,
    ) -> Result<(), E> {
        let (source, before) = (self.source, step.before);
        let viewed = match step.current.as_ref().map(|current| &current.dice) {
            Some(Candidates::Viewed(viewed)) => Some(viewed.clone()),
            Some(Candidates::Known(_)) | None => None,
        };
        let mut die = die::Steps {
            occasion: occasion.clone(),
            before: before.unwrap_or_default(),
            is_shown: &mut self.die_is_shown,
            emit: self.emit,
        };
        match (&statement.action, viewed) {
            (
                Action::DigitDie(DigitDie { die: laid, .. }) | Action::Die(Candidates::Known(laid)),
                _,
            ) => die.lay(laid, laid.net.clone()),
            (Action::Move(Motion::Use(Candidates::Known(laid))), _) => die.lay(laid, None),
            (Action::Move(Motion::Place(placed, position)), _) if before.is_none() => {
                die.settle(placed, *position)
            }
            (Action::Move(Motion::Place(placed, position)), _) => die.place(placed, *position),
            (Action::Move(Motion::Roll(moves)), _) => {
                step.known_die().map_or(Ok(()), |(rolled, _)| die.roll(rolled, moves))
            }
            (Action::Move(Motion::Spin(turn)), _) => {
                step.known_die().map_or(Ok(()), |(spun, _)| die.spin(spun, *turn))
            }
            (Action::Ask(Ask::Compare(dice)), _) => die.compare(dice),
            (Action::Ask(Ask::Query(query)), None) => die.query(query),
            (Action::Ask(Ask::Maybe(maybe)), None) => die.maybe(maybe),
            (Action::Ask(Ask::CountDice(Candidates::Known(counted))), _) => die.count(counted),
            (Action::Die(Candidates::Viewed(viewed)), _) => {
                self.die_is_shown = true;
                views::definition(viewed, occasion, source).try_for_each(&mut self.emit)
            }
            (Action::Move(Motion::Use(Candidates::Viewed(viewed))), _) => {
                self.start_views(viewed, occasion, true)
            }
            (Action::Ask(Ask::Query(query)), Some(viewed)) => {
                let faces = query.faces(query.position.unwrap_or_default()).collect();
                let action = if !query.is_claim() { "query" } else { "claim" };
                self.views_step(&viewed, occasion, action, (faces, query.asked().collect()))
            }
            (Action::Ask(Ask::Maybe(maybe)), Some(viewed)) => {
                self.views_step(&viewed, occasion, "maybe", (maybe.given(), maybe.asked()))
            }
            (Action::Ask(Ask::CountDice(Candidates::Viewed(counted))), current) => {
                let is_current = current.is_some_and(|current| Arc::ptr_eq(&current, counted));
                self.die_is_shown &= is_current;
                self.views_step(counted, occasion, "count", Default::default())?;
                self.die_is_shown = is_current;
                Ok(())
            }
            (Action::Ask(Ask::Which(which)), _) => {
                self.die_is_shown = false;
                let options =
                    which.choices.iter().map(|choice| Citation::of(source, choice.span)).collect();
                (self.emit)(Event::Which(WhichCase { occasion, which: which.clone(), options }))
            }
            (Action::Ask(Ask::Dance(definition)), _) => {
                self.die_is_shown = false;
                let blocks =
                    Box::new(definition.block_spans.map(|span| Citation::of(source, span)));
                (self.emit)(Event::Dance(DanceCase {
                    occasion,
                    definition: definition.clone(),
                    number: self.dances,
                    blocks,
                }))
            }
            (Action::Ask(Ask::BoardRun(on_board)), _) => {
                self.die_is_shown = false;
                let start = (on_board, before.unwrap_or_default());
                let result = match (&step.answer, &step.unsolved) {
                    (Some(Answer::BoardOutcome(_, outcome)), _) => Ok(&**outcome),
                    (_, Some(unsolved)) => Err(unsolved),
                    _ => return Ok(()),
                };
                board::events(start, result, (occasion, source), self.emit)
            }
            (Action::Ask(Ask::StackRun(run)), _) => {
                self.die_is_shown = false;
                let Some(Answer::Stack(outcome)) = &step.answer else { return Ok(()) };
                let (reply, way) = (outcome.reply.to_string(), outcome.way());
                (self.emit)(Event::Stack(StackCase { occasion, run: run.clone(), reply, way }))
            }
            (
                Action::Board(_)
                | Action::Stack(_)
                | Action::Expect(_)
                | Action::Title(_)
                | Action::Question(_),
                _,
            ) => Ok(()),
        }
    }

    fn start_views(
        &mut self,
        viewed: &Arc<ViewedDie>,
        occasion: Occasion,
        is_laid_here: bool,
    ) -> Result<(), E> {
        self.die_is_shown = true;
        (self.emit)(Event::Views(ViewsCase {
            occasion,
            viewed: viewed.clone(),
            left: viewed.left.len(),
            is_laid_here,
        }))
    }

    fn views_step(
        &mut self,
        viewed: &Arc<ViewedDie>,
        occasion: Occasion,
        action: &'static str,
        (faces, asked): (Vec<Face>, Vec<Side>),
    ) -> Result<(), E> {
        if !self.die_is_shown {
            self.start_views(viewed, Occasion { comment: None, ..occasion.clone() }, false)?;
        }
        let left = viewed.left.len();
        let text = match (action, left) {
            ("count", _) => "dice that a turn makes alike count once".to_owned(),
            ("maybe", 1) => "this tries every position of the one die left".to_owned(),
            ("maybe", _) => format!("this tries every position of the {left} dice left"),
            (_, 1) => "the one die left decides this".to_owned(),
            _ => format!("all {left} dice left agree on this"),
        };
        let asked = asked.into_iter().collect::<Sides>();
        (self.emit)(Event::ViewsStep(ViewsStep {
            occasion,
            action,
            text,
            faces,
            asked,
            left,
            listed: Vec::new(),
        }))
    }
}
