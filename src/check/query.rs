//! Queries, claims and `place`: finding the positions that fit some faces.

use std::rc::Rc;

use super::written::written;
use super::{Checker, Current, Defined, Previous, claim, no_answer};
use crate::diagnostic::wording::{list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Angle, Side, Sides};
use crate::model::{Action, Ask, Face, Motion, Query, ReplyKind, Slot};
use crate::source::{Span, quote};
use crate::syntax::ast::Item;

impl Checker<'_> {
    pub(super) fn query(&mut self, span: Span, items: &[Item<'_>]) -> Option<Action> {
        let mut given = Sides::NONE;
        let mut asked = Sides::NONE;
        let mut is_repeated = false;
        for item in items {
            is_repeated |= given.contains(item.side) || asked.contains(item.side);
            let sides = if item.label.is_some() { &mut given } else { &mut asked };
            *sides = sides.with(item.side);
        }
        if !asked.is_empty() {
            self.previous = Previous::Answer(ReplyKind::query(asked, self.may_point()));
        }
        if asked.is_empty() && items.len() < 3 {
            self.previous = Previous::Broken;
            self.findings.error(span, || asks_nothing(span, given));
            return None;
        }
        let defined = self.require_die(span, "ask about")?;
        if is_repeated {
            self.report(claim::one_query(&defined, span, items))?;
        }
        // A contest's queries need none of this, and there may be millions.
        let may_turn = defined.die.points() || items.iter().any(|item| item.angle.is_some());
        if may_turn {
            self.asked_of(&defined, &written(items))?;
        }
        let (die, position) = if defined.viewed.is_some() {
            self.viewed_query(&defined, span, items).map(|(die, position)| (die, Some(position)))?
        } else {
            let fitting = defined.fitting(items);
            if !given.is_empty() && (fitting.is_empty() || !defined.die.agrees(fitting, asked)) {
                self.findings.error(span, || no_answer::query(&defined, span, items));
                return None;
            }
            (defined.die.clone(), if given.is_empty() { None } else { fitting.first() })
        };
        if is_repeated {
            self.findings.warning(span, || side_twice(span, items));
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
        Some(Action::Ask(Ask::Query(Query { die, slots: slots.collect(), position })))
    }

    pub(super) fn place(&mut self, span: Span, items: &[Item<'_>]) -> Option<Action> {
        self.given_once(items, "`place`")?;
        let defined = self.require_die(span, "place")?;
        self.asked_of(&defined, &written(items))?;
        let (die, position) = if defined.viewed.is_some() {
            self.current = Current::Broken;
            self.one_answer(&defined, span, items, &Side::IN_PAIRS, Code::UnsettledPlace)?
        } else if let Some(position) = defined.die.deciding(defined.fitting(items), Sides::ALL) {
            (defined.die.clone(), position)
        } else {
            self.findings.error(span, || no_answer::place(&defined, span, items));
            return None;
        };
        let open = undecided_directions(&defined, items, Sides::ALL);
        if !open.is_empty() {
            self.findings.error(span, || {
                let faces = spaced(open.iter().map(|side| die.face(position, side)).map(|face| {
                    format!("{}@{}", Face::upright(face.side, &face.label), face.angle)
                }));
                let note = format!(
                    "this leaves the direction on the {} open",
                    list(open.iter().map(Side::name), "and the")
                );
                Diagnostic::new(
                    Code::UnsettledPlace,
                    "`place` must decide how each label points",
                    span,
                    note,
                )
                .help(format!("give the angle too, as in {}", quote(faces)))
            });
            return None;
        }
        if defined.viewed.is_some() {
            // From here on, the current die is the one that the faces decide.
            self.choose(Rc::new(defined.narrowed_to(&die)));
        }
        Some(Action::Move(Motion::Place(die, position)))
    }

    /// With a broken die, any `@` may be right.
    pub(super) fn may_point(&self) -> bool {
        self.current_die().is_none_or(|defined| defined.die.points())
    }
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

fn asks_nothing(span: Span, given: Sides) -> Diagnostic {
    // One face decides only the opposite one.
    let free = [Side::East, Side::North, Side::Top].into_iter().find(|&side| !given.contains(side));
    let free = given.only().map(Side::opposite).or(free).unwrap_or(Side::East);
    Diagnostic::new(Code::AsksNothing, "this line asks nothing", span, "no side has a `?`")
        .suggest("ask about a side", Edit::new(Span::at(span.end(), 0), format!(" {free}?")))
        .suggest("lay the die this way", Edit::new(Span::at(span.start(), 0), "place "))
}

fn side_twice(span: Span, faces: &[Item<'_>]) -> Diagnostic {
    let mut firsts = [None; 6];
    let repeat =
        faces.iter().find_map(|face| Some((firsts[face.side as usize].replace(face.span)?, face)));
    let (first, again, side) =
        repeat.map_or((span, span, ""), |(first, face)| (first, face.span, face.side.name()));
    Diagnostic::new(
        Code::SideTwice,
        format!("this line names the {side} face twice"),
        again,
        "and again here",
    )
    .related(first, "first here")
    .help("one of the two is probably meant for another side")
}
