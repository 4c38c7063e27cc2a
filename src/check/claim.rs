//! Valid queries and claims that may well be something else: a line that lost its keyword, or two lines run together.

use super::problems::claim::ClaimProblem;
use super::problems::{Checked, Problem};
use super::{Checker, Defined};
use crate::geometry::{Rotation, Side, Sides};
use crate::model::{Action, Ask, Candidates, Face, Motion, Move, Query};
use crate::source::Span;
use crate::syntax::Effect;
use crate::syntax::ast::{Item, Node, Statement};
use crate::wording::spaced;

/// How the current die lies.
#[derive(Clone, Debug, Default)]
pub struct Pose {
    pub position: Option<Rotation>,
    /// A claim that nothing has been printed or done since.
    claim: Option<(Span, Query)>,
}

impl Checker<'_> {
    /// Follows how the die lies. `action` is that of the node, if it has passed.
    pub(super) fn follow_die(&mut self, node: &Node<'_>, action: Option<&Action>) {
        let (span, claim) = (node.head.span, self.now.pose.claim.take());
        let before = self.now.pose.position;
        let turned = |turn| before.map(|position: Rotation| position.then(turn));
        let mut starts_from_position = true;
        match action {
            Some(Action::Move(Motion::Roll(moves))) => {
                let turns = moves.iter().map(Move::rotation);
                self.now.pose.position = turned(turns.fold(Rotation::IDENTITY, Rotation::then));
            }
            Some(Action::Move(Motion::Spin(spin))) => {
                self.now.pose.position = turned(spin.rotation())
            }
            Some(
                Action::Ask(Ask::BoardRun(_))
                | Action::Ask(Ask::Query(Query { position: None, .. })),
            ) => {}
            _ => starts_from_position = false,
        }
        match action {
            Some(Action::Ask(Ask::Query(query))) if query.is_claim() => {
                self.now.pose.claim = Some((span, query.clone()));
            }
            Some(Action::Board(_) | Action::Stack(_) | Action::Text(_)) => {
                self.now.pose.claim = claim;
                return;
            }
            Some(Action::Move(Motion::Place(_, position))) => {
                self.now.pose.position = Some(*position)
            }
            Some(_) if node.statement.effect() == Effect::ChoosesDie => {
                let known = self.current_die().filter(|defined| defined.viewed.is_none());
                self.now.pose.position = known.map(|_| Rotation::IDENTITY);
            }
            None if node.statement.effect() != Effect::None => self.now.pose.position = None,
            _ => {}
        }
        if let (true, Some((claim, query)), Some(position)) = (starts_from_position, claim, before)
            && !query.die.fitting(query.given()).contains(position)
        {
            let as_it_lies = placing(&Candidates::Known(query.die), position);
            self.raise(ClaimProblem::LostPlace { claim, as_it_lies }.at(span));
        }
    }

    /// Fails if a line of faces alone stands among a statement's own, which start with `keyword`.
    pub(super) fn without_bare_faces(&self, node: &Node<'_>, keyword: &str) -> Checked<'static> {
        let Some((span, items)) = bare_faces(node).next() else { return Ok(()) };
        let dice = self.current_die().map(|defined| defined.candidates());
        let current = dice.as_ref().map(|dice| (dice, self.now.pose.position));
        Err(lost_keyword(keyword.to_owned(), items, current).at(span))
    }
}

pub fn bare_faces<'n>(node: &'n Node<'n>) -> impl Iterator<Item = (Span, &'n [Item<'n>])> {
    node.misfits.iter().filter_map(|line| match &line.value {
        Statement::Query(items) => Some((line.span, &items[..])),
        _ => None,
    })
}

/// `current` is the die that the faces would be a claim about, and how it lies.
pub fn lost_keyword(
    keyword: String,
    items: &[Item<'_>],
    current: Option<(&Candidates, Option<Rotation>)>,
) -> ClaimProblem {
    let faces: Vec<Face> = items.iter().filter_map(Item::face).collect();
    let holds = |dice: &Candidates| match dice {
        Candidates::Known(_) => dice.can_show(&faces),
        Candidates::Viewed(viewed) => viewed.showing(&viewed.left, &faces) == viewed.left,
    };
    let apart = current.filter(|(dice, _)| faces.len() >= 3 && holds(dice));
    let apart = apart.map(|(dice, position)| match position {
        Some(position) => placing(dice, position),
        None => format!("use {}", dice.name()),
    });
    let is_possible = apart.is_none() && current.is_some_and(|(dice, _)| dice.can_show(&faces));
    ClaimProblem::LostKeyword { keyword, apart, is_possible }
}

/// The shortest `place` that lays the first of some dice in a position.
pub fn placing(dice: &Candidates, position: Rotation) -> String {
    let die = dice.first();
    let faces = [Side::Top, Side::South, Side::East, Side::Bottom, Side::North, Side::West]
        .map(|side| die.face(position, side));
    let decides = |&len: &usize| {
        Side::ALL.iter().all(|&side| dice.answers(&faces[..len], &[side]).len() == 1)
    };
    format!("place {}", spaced(&faces[..(2..6).find(decides).unwrap_or(6)]))
}

/// Checks that some items, which name a side twice, are not several queries.
pub fn one_query(defined: &Defined, span: Span, items: &[Item<'_>]) -> Checked<'static> {
    let (mut gaps, mut sides) = (Vec::new(), Sides::NONE);
    for (last, next) in items.iter().zip(&items[1..]) {
        sides = sides.with(last.side);
        if last.label.is_none() && (next.label.is_some() || sides.contains(next.side)) {
            gaps.push(Span::new(last.span.end(), next.span.start()));
            sides = Sides::NONE;
        }
    }
    let given: Vec<Face> = items.iter().filter_map(Item::face).collect();
    if gaps.is_empty() || given.is_empty() || items.last().is_some_and(|it| it.label.is_some()) {
        return Ok(());
    }
    // Each side once, and given if it is given anywhere.
    let mut once: Vec<&Item<'_>> = Vec::new();
    let given_sides: Sides = given.iter().map(|face| face.side).collect();
    for item in items.iter().filter(|it| it.label.is_some() || !given_sides.contains(it.side)) {
        if once.iter().all(|other| other.side != item.side) {
            once.push(item);
        }
    }
    let asked: Vec<Side> = once.iter().filter(|it| it.label.is_none()).map(|it| it.side).collect();
    let has_answer = defined.candidates().label_answers(&given, &asked).len() == 1;
    let as_one = (has_answer && !asked.is_empty()).then(|| spaced(once));
    Err(ClaimProblem::RunTogether { gaps, as_one }.at(span))
}
