//! The deduction of a die from its views, a view at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::die::DieState;
use super::drawings::Labelling;
use super::{Answered, Case, Event, Heading, Tracer};
use crate::geometry::{Angle, Rotation, Side, Sides};
use crate::model::{Die, DieSet, Face, Label, Maybe, Query, ViewedDie};
use crate::report::records;
use crate::source::quote;
use crate::wording::{self, list};

/// More dice than this are only counted.
const MOST_LISTED: usize = 6;

records! {
    /// A die whose position is unknown, before the steps that follow.
    ViewsCase(heading: Heading, viewed: &ViewedDie, left: usize, is_laid_here: bool) {
        #[serde(flatten)] heading: Heading = heading,
        /// The line defines or chooses the die, and so is no step.
        #[serde(skip)] is_laid_here: bool = is_laid_here,
        #[serde(flatten)] labelling: Labelling = Labelling::new(viewed.labels.to_vec(), viewed.points),
        name: String = viewed.name.to_string(),
        points: bool = viewed.points,
        labels: [Label; 6] = viewed.labels.clone(),
        start: ViewsStart = ViewsStart::new(left),
        steps: Vec<ViewsStep> = Vec::new(),
    }
    ViewsStart(left: usize) {
        left: usize = left,
    }
    ViewsStep(heading: Heading, action: &'static str, text: String, faces: &[Face], left: usize) {
        #[serde(flatten)] heading: Heading = heading,
        #[serde(flatten)] answered: Answered = Answered::default(),
        action: &'static str = action,
        text: String = text,
        #[serde(flatten)] known: SomeFaces = SomeFaces::new(faces),
        asked: Vec<Side> = Vec::new(),
        left: usize = left,
        /// Those left, if the step has narrowed them to a few.
        dice: Vec<DieState> = Vec::new(),
    }
    /// Their angles are all `0` on a die that does not point.
    SomeFaces(faces: &[Face]) {
        faces: BTreeMap<Side, Label> = faces.iter().map(|face| (face.side, face.label.clone())).collect(),
        angles: BTreeMap<Side, Angle> = faces.iter().map(|face| (face.side, face.angle)).collect(),
    }
}

impl<E> Tracer<'_, E> {
    pub fn lay_viewed(&mut self, viewed: &ViewedDie, left: usize) -> Result<(), E> {
        self.open(Case::Views(ViewsCase::new(self.heading.clone(), viewed, left, true).into()))
    }

    pub fn deduce(&mut self, viewed: &ViewedDie) -> Result<(), E> {
        self.lay_viewed(viewed, viewed.all.len())?;
        let mut dice = viewed.all.clone();
        for view in &viewed.views {
            let text = format!("this rules out nothing, and leaves {}", wording::dice(view.left));
            let heading = Heading::new(self.source, view.span);
            let mut step = ViewsStep::new(heading, "seen", text, &view.faces, view.left);
            if view.left < dice.len() {
                let left = viewed.showing(&dice, &view.faces);
                step.text = deduction(viewed, &dice, &left);
                if view.left <= MOST_LISTED {
                    // Each is shown as in the view, so that they differ only in what cannot be seen.
                    let as_seen = |die: Arc<Die>| DieState::new(&die, die.closest(&view.faces));
                    step.dice = viewed.dice(&left).map(as_seen).collect();
                }
                dice = left;
            }
            (self.emit)(Event::ViewsStep(step.into()))?;
        }
        Ok(())
    }

    pub fn query_viewed(&mut self, query: &Query, viewed: &ViewedDie) -> Result<(), E> {
        let text = match viewed.left.len() {
            1 => "the one die left decides this".to_owned(),
            left => format!("all {left} dice left agree on this"),
        };
        let faces: Vec<Face> = query.faces(query.position.unwrap_or_default()).collect();
        self.show_viewed(viewed, query.name(), text, &faces, query.asked().collect())
    }

    pub fn maybe_viewed(&mut self, maybe: &Maybe, viewed: &ViewedDie) -> Result<(), E> {
        let text = match viewed.left.len() {
            1 => "this tries every position of the one die left".to_owned(),
            left => format!("this tries every position of the {left} dice left"),
        };
        self.show_viewed(viewed, "maybe", text, &maybe.given(), Sides::from_iter(maybe.asked()))
    }

    /// A die that is not the current one gets a case of its own.
    pub fn count_viewed(
        &mut self,
        counted: &Arc<ViewedDie>,
        current: Option<&Arc<ViewedDie>>,
    ) -> Result<(), E> {
        let is_current = current.is_some_and(|current| Arc::ptr_eq(current, counted));
        self.die_is_shown &= is_current;
        let text =
            "this counts the dice that fit every view; those that a turn makes alike count once"
                .to_owned();
        self.show_viewed(counted, "count", text, &[], Sides::NONE)?;
        self.die_is_shown = is_current;
        Ok(())
    }

    fn show_viewed(
        &mut self,
        viewed: &ViewedDie,
        action: &'static str,
        text: String,
        faces: &[Face],
        asked: Sides,
    ) -> Result<(), E> {
        let left = viewed.left.len();
        if !self.die_is_shown {
            self.open(Case::Views(
                ViewsCase::new(self.bare_heading(), viewed, left, false).into(),
            ))?;
        }
        let mut step = ViewsStep::new(self.heading.clone(), action, text, faces, left);
        (step.answered, step.asked) = (self.answered.clone(), asked.iter().collect());
        (self.emit)(Event::ViewsStep(step.into()))
    }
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
