//! Where an `@` may stand, and where one must.

use super::Defined;
use super::problems::label::{LabelProblem, Unturned};
use super::problems::{Checked, Problem};
use super::written::Written;
use crate::geometry::Angle;
use crate::source::Span;
use crate::syntax::ast::Item;

/// Checks the labels that are asked of a die, or held against it.
pub fn asked_of(defined: &Defined, labels: &[Written]) -> Checked<'static> {
    if defined.candidates().points() { Ok(()) } else { without_angles(labels, Unturned::Die) }
}

pub fn without_angles(labels: &[Written], owner: Unturned) -> Checked<'static> {
    match labels.iter().find(|each| each.angle.is_some()) {
        Some(turned) => Err(LabelProblem::Turned(owner).at(turned.angle_span())),
        None => Ok(()),
    }
}

/// A definition or an option is a picture, and in a picture every label points some way.
pub fn without_open_angles(labels: &[Written], owner: &'static str) -> Checked<'static> {
    match labels.iter().find(|each| each.angle == Some(Angle::Open)) {
        Some(open) => Err(LabelProblem::OpenDirection(owner).at(open.angle_span())),
        None => Ok(()),
    }
}

/// Two opposite faces cannot be seen together, so their author most likely means no direction.
pub fn without_upright_opposites(span: Span, items: &[Item<'_>]) -> Checked<'static> {
    let is_plain = |item: &&Item<'_>| item.label.is_some() && item.angle.is_none();
    let has_opposite = |item: &&Item<'_>| {
        items.iter().filter(is_plain).any(|other| other.side == item.side.opposite())
    };
    let has_direction =
        |item: &&Item<'_>| item.label.as_ref().is_some_and(|label| label.directions() > 1);
    let upright = items.iter().filter(is_plain).filter(has_opposite).filter(has_direction);
    let upright: Vec<Span> = upright.map(|item| item.span).collect();
    if upright.is_empty() { Ok(()) } else { Err(LabelProblem::UprightOpposites(upright).at(span)) }
}
