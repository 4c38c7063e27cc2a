//! Where an `@` may stand, and labels that are easily taken for one another when they point.

use super::{Checker, Defined};
use crate::diagnostic::wording::{list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::Angle;
use crate::model::{Candidates, Face, Label};
use crate::source::{Span, quote};
use crate::syntax::ast::Item;

/// A label as written, on a line or in a row.
pub struct Written {
    pub label: Label,
    pub angle: Option<Angle>,
    pub span: Span,
}

pub fn written(items: &[Item<'_>]) -> Vec<Written> {
    items
        .iter()
        .filter_map(|item| {
            Some(Written { label: item.label.clone()?, angle: item.angle, span: item.span })
        })
        .collect()
}

impl Written {
    /// Its `@` and its angle, or the empty place for them.
    fn angle_span(&self) -> Span {
        Span::new(
            self.span.end() - self.angle.map_or(0, |angle| 1 + angle.text().len()),
            self.span.end(),
        )
    }
}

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
        self.warn_of_twins(dice.labels(), labels, dice.points());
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

    /// Warns of the first of some labels that is new, and looks like an earlier or a known one when that is turned.
    pub(super) fn warn_of_twins(&mut self, known: &[Label], labels: &[Written], points: bool) {
        for (index, new) in labels.iter().enumerate().filter(|(_, new)| !known.contains(&new.label))
        {
            let mut earlier = known.iter().chain(labels[..index].iter().map(|each| &each.label));
            let Some((first, angle)) =
                earlier.find_map(|first| Some((first, new.label.as_turned(first, points)?)))
            else {
                continue;
            };
            return self.findings.warning(new.span, || {
                let [new_text, turned] = [quote(&new.label), quote(format_args!("{first}@{angle}"))];
                let help = if points {
                    format!("a picture cannot tell {new_text} from {turned}: write {turned} if it is that label, or else choose another")
                } else {
                    format!("if the direction matters, write {turned}, which makes the die point")
                };
                Diagnostic::new(Code::TurnedTwins, format!("{new_text} looks like {} turned, but is another label", quote(first)), new.span, "no turn makes them equal").help(help)
            });
        }
    }

    /// Two opposite faces cannot be seen together, so their author most likely means no direction.
    pub(super) fn warn_of_upright_opposites(&mut self, span: Span, items: &[Item<'_>]) {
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
            return;
        };
        self.findings.warning(span, || {
            let opened = items.iter().map(|item| {
                format!("{}{}", item.text, if upright.contains(&item) { "@any" } else { "" })
            });
            Diagnostic::new(
                Code::UprightOpposites,
                "these opposite labels are taken to be upright",
                span,
                "on a die that points, no `@` means `@0`",
            )
            .suggest(
                "to say only that they are opposite",
                Edit::new(first.span.to(last.span), spaced(opened)),
            )
        });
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
