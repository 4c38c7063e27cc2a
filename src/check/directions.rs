//! Where an `@` may stand, and where one must.

use super::written::Written;
use super::{Checker, Defined};
use crate::diagnostic::wording::{list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::Angle;
use crate::model::{Candidates, Face};
use crate::source::{Span, quote};
use crate::syntax::ast::Item;

impl Checker<'_> {
    /// Checks the labels that are asked of a die, or held against it.
    pub(super) fn asked_of(&mut self, defined: &Defined, labels: &[Written]) -> Option<()> {
        let dice = defined.candidates();
        if !dice.points() {
            self.without_angles(
                labels,
                "this die's labels do not point",
                "to make them point, add `@0` to a label in the die's definition, or in a view",
            )?;
        }
        Some(())
    }

    pub(super) fn without_angles(
        &mut self,
        labels: &[Written],
        message: &str,
        help: &str,
    ) -> Option<()> {
        let Some(turned) = labels.iter().find(|each| each.angle.is_some()) else { return Some(()) };
        let span = turned.angle_span();
        self.findings.error(span, || {
            Diagnostic::new(Code::NoDirections, message, span, "this gives a direction")
                .help(help)
                .suggest("without it", Edit::new(span, ""))
        });
        None
    }

    /// A definition or an option is a picture, and in a picture every label points some way.
    pub(super) fn without_open_angles(&mut self, labels: &[Written], owner: &str) -> Option<()> {
        let Some(open) = labels.iter().find(|each| each.angle == Some(Angle::Open)) else {
            return Some(());
        };
        let span = open.angle_span();
        self.findings.error(span, || {
            Diagnostic::new(Code::OpenDirection, format!("{owner} cannot leave a direction open"), span, "this label must point some way")
                .help("write `@0`, `@90`, `@180` or `@270`; a die with directions that are not known is given by `any` and views")
        });
        None
    }

    /// Two opposite faces cannot be seen together, so their author most likely means no direction.
    pub(super) fn without_upright_opposites(
        &mut self,
        span: Span,
        items: &[Item<'_>],
    ) -> Option<()> {
        let is_plain = |item: &&Item<'_>| item.label.is_some() && item.angle.is_none();
        let has_opposite = |item: &&Item<'_>| {
            items.iter().filter(is_plain).any(|other| other.side == item.side.opposite())
        };
        let has_direction =
            |item: &&Item<'_>| item.label.as_ref().is_some_and(|label| label.directions() > 1);
        let upright: Vec<&Item<'_>> =
            items.iter().filter(is_plain).filter(has_opposite).filter(has_direction).collect();
        let (Some(first), Some(last), false) = (items.first(), items.last(), upright.is_empty())
        else {
            return Some(());
        };
        self.findings.error(span, || {
            let with = |angle: &str| {
                let faces = items.iter().map(|item| {
                    format!("{}{}", item.text, if upright.contains(&item) { angle } else { "" })
                });
                Edit::new(first.span.to(last.span), spaced(faces))
            };
            let message = "these opposite labels may be upright, or may point any way";
            Diagnostic::new(Code::UprightOpposites, message, span, "no picture shows both")
                .suggest("to say only that they are opposite", with("@any"))
                .suggest("to say that they are upright too", with("@0"))
        });
        None
    }
}

/// The report for some faces whose labels a die can show, but not pointing so.
pub fn turned_wrongly(dice: &Candidates, items: &[Item<'_>], code: Code) -> Option<Diagnostic> {
    let given: Vec<&Item<'_>> = items.iter().filter(|item| item.label.is_some()).collect();
    let faces: Vec<Face> = items.iter().filter_map(Item::face).collect();
    let (index, possible) = dice.first_turned(&faces)?;
    let (item, face) = (given[index], &faces[index]);
    let note =
        format!("with the other faces, it can be {}", list(possible.iter().map(quote), "or"));
    let mut report = Diagnostic::new(
        code,
        format!("{} cannot point this way", quote(&face.label)),
        item.span,
        note,
    );
    if item.angle.is_none() {
        report = report.help("on a die that points, a label with no `@` is upright");
    }
    if let [only] = &possible[..] {
        report = report.offer(Edit::new(item.span, only));
    }
    Some(report.suggest("leave its direction open", Edit::new(item.span, face.opened())))
}
