//! Queries, claims and `place`: finding the positions that fit some faces.

use super::die::given_once;
use super::{Checker, Current, Previous, refute};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Side, Sides};
use crate::model::{Item, Items, Query, Statement};
use crate::source::Span;
use crate::syntax::ast::Face;

impl Checker {
    #[inline(always)]
    pub(super) fn query(&mut self, span: Span, faces: &[Face<'_>]) -> Option<Query> {
        let (mut given, mut asked, mut is_repeated) = (Sides::NONE, Sides::NONE, false);
        for face in faces {
            is_repeated |= given.contains(face.side) || asked.contains(face.side);
            let sides = if face.label.is_some() { &mut given } else { &mut asked };
            *sides = sides.with(face.side);
        }
        self.previous = Previous::Query(asked);
        if asked.is_empty() && faces.len() < 3 {
            self.previous = Previous::Broken;
            self.findings.error(span, move || asks_nothing(span, given));
            return None;
        }
        self.require_die(span, "ask about");
        let Current::Die(defined) = &self.current else { return None };
        let mut position = None;
        if !given.is_empty() {
            let fitting = defined.fitting(faces);
            if !fitting.is_single() && (fitting.is_empty() || !defined.die.agrees(fitting, asked)) {
                // Lending the faces to a report, not a copy, would force the fast lane to build them in memory for every line.
                let faces = faces.to_vec();
                self.findings.error(span, || refute::query(defined, span, &faces));
                return None;
            }
            position = fitting.first();
        }
        if is_repeated {
            let faces = faces.to_vec();
            self.findings.warning(span, || side_twice(span, &faces));
        }
        let items = Items::new(faces, |face| Item { side: face.side, asked: face.label.is_none() });
        Some(Query { items, position })
    }

    pub(super) fn place(&mut self, span: Span, faces: &[Face<'_>]) -> Option<Statement> {
        given_once(span, faces, "`place`", &mut self.findings)?;
        self.require_die(span, "place");
        let Current::Die(defined) = &self.current else { return None };
        let fitting = defined.fitting(faces);
        let position = fitting.first().filter(|_| defined.die.agrees(fitting, Sides::ALL));
        if position.is_none() {
            self.findings.error(span, || refute::place(defined, span, faces));
        }
        position.map(Statement::Place)
    }
}

fn asks_nothing(span: Span, given: Sides) -> Diagnostic {
    let free = [Side::East, Side::North, Side::Top]
        .into_iter()
        .find(|&side| !given.contains(side))
        .unwrap_or(Side::East);
    Diagnostic::new(Code::AsksNothing, "this line asks nothing", span, "no side has a `?`")
        .help(format!("add a side to ask about, such as `{free}?`; to lay the die this way, start the line with `place`"))
}

fn side_twice(span: Span, faces: &[Face<'_>]) -> Diagnostic {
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
