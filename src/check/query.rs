//! Queries, claims, `place` and `maybe`: finding the positions that fit some faces.

use std::rc::Rc;
use std::sync::Arc;

use super::die::{each_side_once, given_once, require_position};
use super::directions::{asked_of, without_upright_opposites};
use super::problems::query::{Purpose, QueryProblem};
use super::problems::views::ViewsProblem;
use super::problems::{Checked, Problem};
use super::written::written;
use super::{Checker, Defined, Passed, claim, twins};
use crate::geometry::{Angle, Rotation, Sides};
use crate::model::{Action, Ask, Die, Face, Maybe, Motion, Query, Slot};
use crate::source::Span;
use crate::syntax::ast::Item;

impl Checker<'_> {
    pub(super) fn query<'n>(&mut self, span: Span, items: &'n [Item<'n>]) -> Checked<'n, Action> {
        let mut given = Sides::NONE;
        let mut asked = Sides::NONE;
        let mut is_repeated = false;
        for item in items {
            is_repeated |= given.contains(item.side) || asked.contains(item.side);
            let sides = if item.label.is_some() { &mut given } else { &mut asked };
            *sides = sides.with(item.side);
        }
        if asked.is_empty() && items.len() < 3 {
            return Err(QueryProblem::AsksNothing(given).at(span));
        }
        let defined = self.require_die(span, "ask about")?;
        if is_repeated {
            claim::one_query(&defined, span, items)?;
        }
        // A contest's queries need none of this, and there may be millions.
        let may_turn = defined.die.points() || items.iter().any(|item| item.angle.is_some());
        if may_turn {
            asked_of(&defined, &written(items))?;
        }
        let (die, position) = if given.is_empty() {
            require_position(&defined, span, "a query that gives no face")?;
            (defined.die.clone(), None)
        } else {
            let purpose = if asked.is_empty() { Purpose::Claim } else { Purpose::Query(asked) };
            let (die, position) = one_answer(&defined, span, items, purpose)?;
            (die, Some(position))
        };
        if is_repeated {
            self.raise(QueryProblem::SideTwice(items).at(span));
        }
        let open = if may_turn && !given.is_empty() {
            undecided_directions(&defined, items, asked)
        } else {
            Sides::NONE
        };
        let slots = items.iter().map(|item| {
            let is_asked = item.label.is_none();
            Slot {
                side: item.side,
                is_asked,
                is_open: item.angle == Some(Angle::Open) || (is_asked && open.contains(item.side)),
            }
        });
        Ok(Action::Ask(Ask::Query(Query { die, slots: slots.collect(), position })))
    }

    pub(super) fn place<'n>(&self, span: Span, items: &'n [Item<'n>]) -> Checked<'n, Passed> {
        given_once(items, "`place`")?;
        let defined = self.require_die(span, "place")?;
        asked_of(&defined, &written(items))?;
        let (die, position) = one_answer(&defined, span, items, Purpose::Place)?;
        let open = undecided_directions(&defined, items, Sides::ALL);
        if !open.is_empty() {
            let faces = open.iter().map(|side| die.face(position, side)).collect();
            return Err(QueryProblem::OpenDirections(defined, faces).at(span));
        }
        let action = Action::Move(Motion::Place(die.clone(), position));
        Ok(match defined.viewed {
            // From here on, the current die is the one that the faces decide.
            Some(_) => defined.narrowed_to(&die).chosen_by(action),
            None => Passed { action, meaning: None },
        })
    }

    pub(super) fn maybe<'n>(&self, span: Span, items: &'n [Item<'n>]) -> Checked<'n, Action> {
        each_side_once(items, items.len())?;
        let defined = self.require_die(span, "ask about")?;
        let labels = written(items);
        asked_of(&defined, &labels)?;
        twins::against(&defined.die.labels, &labels)?;
        let maybe = Maybe {
            candidates: defined.candidates(),
            items: items.iter().map(|item| (item.side, item.face())).collect(),
        };
        if defined.die.points() {
            without_upright_opposites(span, items)?;
        }
        Ok(Action::Ask(Ask::Maybe(Arc::new(maybe))))
    }
}

/// The one die, and a position of it, that give some faces their answer.
fn one_answer<'n>(
    defined: &Rc<Defined>,
    span: Span,
    items: &'n [Item<'n>],
    purpose: Purpose,
) -> Checked<'n, (Arc<Die>, Rotation)> {
    let no_one_answer = || QueryProblem::NoOneAnswer(defined.clone(), items, purpose).at(span);
    let Some(viewed) = &defined.viewed else {
        let position = defined.die.deciding(defined.fitting(items), purpose.sides());
        return Ok((defined.die.clone(), position.ok_or_else(no_one_answer)?));
    };
    let candidates = defined.candidates();
    let given: Vec<Face> = items.iter().filter_map(Item::face).collect();
    let [answer] = &candidates.label_answers(&given, &purpose.in_order(items))[..] else {
        return Err(no_one_answer());
    };
    if purpose == Purpose::Claim {
        let refusing = viewed.left.among(&viewed.showing(&viewed.left, &given), false);
        if let Some(refusing) = viewed.dice(&refusing).next() {
            return Err(ViewsProblem::PartlyTrue(defined.clone(), refusing).at(span));
        }
    }
    Ok((candidates.die_of(answer), answer.position))
}

/// Those of some sides on which the given faces decide the label, but not how it points.
fn undecided_directions(defined: &Defined, items: &[Item<'_>], sides: Sides) -> Sides {
    if !defined.die.points() {
        return Sides::NONE;
    }
    let (dice, given) =
        (defined.candidates(), items.iter().filter_map(Item::face).collect::<Vec<_>>());
    sides.iter().filter(|&side| dice.answers(&given, &[side]).len() > 1).collect()
}
