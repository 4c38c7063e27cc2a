//! Queries, claims and `place`: finding the positions that fit some faces.

use super::{Checker, Previous, no_answer};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Side, Sides};
use crate::model::{Action, Query, ReplyKind, Slot};
use crate::source::Span;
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
            self.previous = Previous::Answer(ReplyKind::query(asked));
        }
        if asked.is_empty() && items.len() < 3 {
            self.previous = Previous::Broken;
            self.findings.error(span, || asks_nothing(span, given));
            return None;
        }
        let defined = self.require_die(span, "ask about")?;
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
        let slots =
            items.iter().map(|item| Slot { side: item.side, is_asked: item.label.is_none() });
        Some(Action::Query(Query { die, slots: slots.collect(), position }))
    }

    pub(super) fn place(&mut self, span: Span, items: &[Item<'_>]) -> Option<Action> {
        self.given_once(items, "`place`")?;
        let defined = self.require_die(span, "place")?;
        if defined.viewed.is_some() {
            return self.viewed_place(&defined, span, items);
        }
        let fitting = defined.fitting(items);
        let position = defined.die.deciding(fitting, Sides::ALL);
        if position.is_none() {
            self.findings.error(span, || no_answer::place(&defined, span, items));
        }
        Some(Action::Place(defined.die.clone(), position?))
    }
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
