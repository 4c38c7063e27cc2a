//! The deduction of a die from its views, a view at a time.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Event, Occasion};
use crate::geometry::{Rotation, Side, Sides};
use crate::model::{Die, DieSet, Face, Label, View, ViewedDie};
use crate::source::{Source, quote};
use crate::wording::{self, list};

/// A die whose position is unknown, before the steps that follow.
pub struct ViewsCase {
    pub occasion: Occasion,
    pub viewed: Arc<ViewedDie>,
    pub left: usize,
    /// The line defines or chooses the die, and so is no step.
    pub is_laid_here: bool,
}

pub struct ViewsStep {
    pub occasion: Occasion,
    pub action: &'static str,
    pub text: String,
    /// The faces that the step knows.
    pub faces: Vec<Face>,
    pub asked: Sides,
    pub left: usize,
    /// The dice that are left, if the step has narrowed them to a few.
    pub listed: Vec<Arc<Die>>,
}

/// More dice than this are only counted.
const MOST_LISTED: usize = 6;

pub fn definition(
    viewed: &Arc<ViewedDie>,
    occasion: Occasion,
    source: &Source,
) -> impl Iterator<Item = Event> {
    let case =
        ViewsCase { occasion, viewed: viewed.clone(), left: viewed.all.len(), is_laid_here: true };
    let mut dice = viewed.all.clone();
    let step = move |view: &View| {
        let was = dice.len();
        let mut listed = Vec::new();
        let text = if view.left == was {
            format!("this rules out nothing, and leaves {}", wording::dice(was))
        } else {
            let left = viewed.showing(&dice, &view.faces);
            if view.left <= MOST_LISTED {
                listed.extend(viewed.dice(&left));
            }
            deduction(viewed, &std::mem::replace(&mut dice, left), &dice)
        };
        Event::ViewsStep(ViewsStep {
            occasion: Occasion::of(source, view.span),
            action: "seen",
            text,
            faces: view.faces.to_vec(),
            asked: Sides::NONE,
            left: view.left,
            listed,
        })
    };
    std::iter::once(Event::Views(case)).chain(viewed.views.iter().map(step))
}

/// What a view rules out, in terms of opposite faces, as a solver would put it.
fn deduction(viewed: &ViewedDie, before: &DieSet, after: &DieSet) -> String {
    let opposites = |die: &'_ Arc<Die>| -> BTreeSet<(Label, Label)> {
        let pair = |side: Side| {
            [side, side.opposite()].map(|side| die.label(Rotation::IDENTITY, side).clone())
        };
        [Side::Top, Side::North, Side::East]
            .map(pair)
            .map(|[a, b]| if a <= b { (a, b) } else { (b, a) })
            .into()
    };
    let possible = |set| viewed.arrangements_in(set).flat_map(opposites).collect::<BTreeSet<_>>();
    let certain = |set| {
        viewed
            .arrangements_in(set)
            .map(opposites)
            .reduce(|all, next| &all & &next)
            .unwrap_or_default()
    };
    let excluded = &possible(before) - &possible(after);
    let forced = &certain(after) - &certain(before);
    let mut text = format!("this leaves {} of {}", after.len(), wording::dice(before.len()));
    if !excluded.is_empty() {
        text += &format!("; it rules out {}", spelt(&excluded, "or"));
    }
    let is_mirror_of_one_left = |gone: &Arc<Die>| {
        viewed.arrangements_in(after).any(|die| die.mirror_fits(gone.faces(Rotation::IDENTITY)))
    };
    let is_gone = |die: &&Arc<Die>| viewed.arrangements_in(after).all(|left| left != *die);
    if viewed.arrangements_in(before).filter(is_gone).any(is_mirror_of_one_left) {
        text += "; the order of its faces rules out the mirror image";
    }
    if !forced.is_empty() {
        text += &format!("; so every die left has {}", spelt(&forced, "and"));
    }
    text
}

/// Pairs that share their first label are told together.
fn spelt(pairs: &BTreeSet<(Label, Label)>, conjunction: &str) -> String {
    let pairs: Vec<_> = pairs.iter().collect();
    let groups = pairs.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let seconds = group.iter().map(|(_, second)| quote(second));
        format!("{} opposite {}", quote(&group[0].0), list(seconds, conjunction))
    });
    // The comma keeps a group's last label apart from the next group's first.
    let mut groups: Vec<String> = groups.collect();
    if let [_, .., last] = &mut groups[..] {
        last.insert_str(0, "and ");
    }
    groups.join(", ")
}
