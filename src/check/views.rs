//! A die that is known only from views.

use std::sync::Arc;

use super::die::given_once;
use super::directions::without_upright_opposites;
use super::problems::views::{ViewProblem, ViewsProblem};
use super::problems::{Checked, Fault, Problem};
use super::written::{Within, Written};
use super::{Checker, Defined, Passed, claim, twins};
use crate::model::{Action, Candidates, Label, ViewedDie, normal};
use crate::source::Span;
use crate::syntax::ast::{Item, Name, Node, Parsed};
use crate::syntax::grid::Cell;

impl Checker<'_> {
    pub(super) fn viewed_die(
        &mut self,
        node: &Node<'_>,
        name: Name<'_>,
        cells: &[Cell<'_>],
        views: &[Parsed<'_, Vec<Item<'_>>>],
    ) -> Checked<'static, Passed> {
        let head = node.head.span;
        let listed: Vec<Written> =
            cells.iter().filter_map(|&cell| Written::of_cell(cell, Within::List)).collect();
        let labels: Vec<Label> = listed.iter().map(|each| each.label.clone()).collect();
        let labels =
            labels.try_into().map_err(|_| ViewsProblem::NotSixLabels(cells.len()).at(head))?;
        twins::within_die(&listed)?;
        let points = views.iter().flat_map(|view| &view.value).any(|item| item.angle.is_some());
        let mut viewed = ViewedDie::new(normal(name.text).into(), labels, points);
        let mut is_sound = node.is_whole();
        for view in views {
            is_sound &= self.report(see(&mut viewed, head, view)).is_some();
        }
        let viewed = Arc::new(viewed);
        let dice = Candidates::Viewed(viewed.clone());
        for (span, items) in claim::bare_faces(node) {
            self.raise(claim::lost_keyword("seen".into(), items, Some((&dice, None))).at(span));
        }
        if !is_sound {
            return Err(Fault::Reported);
        }
        let known = Defined::new(
            dice.first(),
            head,
            std::array::from_fn(|index| cells[index].span),
            listed,
        );
        Ok(Defined { viewed: Some(viewed), ..known }.chosen_by(Action::Die(dice)))
    }
}

/// Keeps only the dice that fit one more view. `head` is the line with the labels.
fn see<'n>(
    viewed: &'n mut ViewedDie,
    head: Span,
    view: &'n Parsed<'n, Vec<Item<'n>>>,
) -> Checked<'n> {
    let (span, items) = (view.span, &view.value[..]);
    given_once(items, "a view")?;
    if items.len() < 2 {
        return Err(ViewProblem::OneFace.at(span));
    }
    let is_stranger =
        |item: &&Item<'_>| item.label.as_ref().is_some_and(|label| !viewed.labels.contains(label));
    if let Some(item) = items.iter().find(is_stranger) {
        return Err(ViewProblem::NoSuchLabel(viewed, head, item).at(span));
    }
    if viewed.points {
        without_upright_opposites(span, items)?;
    }
    if !viewed.see(span, items.iter().filter_map(Item::face).collect()) {
        return Err(ViewProblem::Impossible(viewed, head, items).at(span));
    }
    Ok(())
}
