//! Defining dice, choosing the current one, and moving it.

use std::rc::Rc;
use std::sync::Arc;

use super::directions::{without_angles, without_open_angles};
use super::problems::die::DieProblem;
use super::problems::label::Unturned;
use super::problems::views::ViewsProblem;
use super::problems::{Checked, Fault, Problem};
use super::written::{Written, written};
use super::{Checker, Meaning, Passed, twins};
use crate::geometry::{Positions, Side, Sides};
use crate::model::{Action, Ask, Candidates, Die, DigitDie, Label, Motion, ViewedDie, normal};
use crate::source::Span;
use crate::syntax::ast::{Item, Name};

/// A die, and where it is written.
#[derive(Clone, Debug)]
pub struct Defined {
    pub die: Arc<Die>,
    pub span: Span,
    /// By side.
    pub faces: [Span; 6],
    /// Its labels as written, if any is a word.
    pub words: Vec<Written>,
    /// If it is known only from views. `die` is then the first that fits them, and `faces` are the labels as written.
    pub viewed: Option<Arc<ViewedDie>>,
}

impl Defined {
    /// `labels` are as written.
    pub(super) fn new(die: Arc<Die>, span: Span, faces: [Span; 6], labels: Vec<Written>) -> Self {
        // Numbers are never taken for one another, and a script may define a million dice.
        let has_word = labels.iter().any(|each| matches!(each.label, Label::Word(_)));
        Self { die, span, faces, words: if has_word { labels } else { Vec::new() }, viewed: None }
    }

    /// Makes it the current die.
    pub(super) fn chosen_by(self, action: Action) -> Passed {
        Passed { action, meaning: Some(Meaning::Die(Rc::new(self))) }
    }

    pub fn candidates(&self) -> Candidates {
        self.viewed.clone().map_or_else(|| Candidates::Known(self.die.clone()), Candidates::Viewed)
    }

    /// One of the candidates, as an ordinary die.
    pub fn narrowed_to(&self, die: &Arc<Die>) -> Self {
        let written = self.viewed.as_ref().map_or(&self.die.labels, |viewed| &viewed.labels);
        let span_of = |label| {
            written
                .iter()
                .position(|each| each == label)
                .map_or(self.span, |index| self.faces[index])
        };
        let faces =
            if self.viewed.is_some() { die.labels.each_ref().map(span_of) } else { self.faces };
        Self { die: die.clone(), span: self.span, faces, words: self.words.clone(), viewed: None }
    }

    /// The positions that show the faces among some items.
    pub fn fitting<'a>(&self, items: impl IntoIterator<Item = &'a Item<'a>>) -> Positions {
        self.die.fitting(items.into_iter().filter_map(Item::face))
    }

    /// The sides of the definition that carry an item's label.
    pub fn sides_with(&self, item: &Item<'_>) -> Sides {
        item.label.as_ref().map_or(Sides::NONE, |label| self.die.sides_with(label))
    }
}

pub fn digit<'n>(span: Span, items: &'n [Item<'n>]) -> Checked<'n, Passed> {
    if items.iter().any(|item| item.angle.is_some()) {
        without_angles(&written(items), Unturned::DigitDie)?;
    }
    let (labels, faces) = six_faces(span, items)?;
    if let Some(item) = items.iter().find(|item| labels[item.side as usize].digit().is_none()) {
        return Err(DieProblem::NotADigit(item).at(span));
    }
    let die = Arc::new(Die::new(None, labels));
    let written_order = std::array::from_fn(|index| items[index].side);
    let defined = Defined::new(die.clone(), span, faces, Vec::new());
    Ok(defined.chosen_by(Action::DigitDie(DigitDie { die, written_order })))
}

pub fn listed<'n>(span: Span, name: Name<'_>, items: &'n [Item<'n>]) -> Checked<'n, Passed> {
    let (labels, faces) = six_faces(span, items)?;
    let written = written(items);
    without_open_angles(&written, "a definition")?;
    twins::within_die(&written)?;
    let mut die = Die::new(Some(normal(name.text).into()), labels);
    if items.iter().any(|item| item.angle.is_some()) {
        let angle = |side| items.iter().find(|item| item.side == side)?.angle;
        die = die.pointing(Side::ALL.map(|side| angle(side).unwrap_or_default()));
    }
    let die = Arc::new(die);
    Ok(Defined::new(die.clone(), span, faces, written)
        .chosen_by(Action::Die(Candidates::Known(die))))
}

/// By side, each label and where it is written.
fn six_faces<'n>(span: Span, items: &'n [Item<'n>]) -> Checked<'n, ([Label; 6], [Span; 6])> {
    if given_once(items, "a die")? != Sides::ALL {
        return Err(DieProblem::MissingSides(items).at(span));
    }
    let mut labels = Side::ALL.map(|_| Label::Number(0));
    let mut faces = [span; 6];
    for item in items {
        faces[item.side as usize] = item.span;
        if let Some(label) = &item.label {
            labels[item.side as usize] = label.clone();
        }
    }
    Ok((labels, faces))
}

/// The sides of items that all have labels and differ in side. `owner` names the statement for a report.
pub fn given_once<'n>(items: &'n [Item<'n>], owner: &'static str) -> Checked<'n, Sides> {
    let asked = items.iter().position(|item| item.label.is_none());
    let sides = each_side_once(items, asked.unwrap_or(items.len()))?;
    match asked.map(|index| &items[index]) {
        Some(item) => Err(DieProblem::Asks(owner, item.side).at(item.span)),
        None => Ok(sides),
    }
}

/// The sides of the first `len` items, if no two are the same.
pub fn each_side_once<'n>(items: &'n [Item<'n>], len: usize) -> Checked<'n, Sides> {
    let mut sides = Sides::NONE;
    for (index, item) in items[..len].iter().enumerate() {
        if sides.contains(item.side) {
            return Err(DieProblem::RepeatedSide(items, index).at(item.span));
        }
        sides = sides.with(item.side);
    }
    Ok(sides)
}

/// Fails if it is not known how the die lies. `what` needs to know.
pub fn require_position(defined: &Rc<Defined>, span: Span, what: &str) -> Checked<'static> {
    match defined.viewed {
        Some(_) => Err(ViewsProblem::Unplaced(defined.clone(), what.to_owned()).at(span)),
        None => Ok(()),
    }
}

impl Checker<'_> {
    pub(super) fn use_die<'n>(&self, name: Name<'n>) -> Checked<'n, Passed> {
        let defined = self.die_named(name)?;
        Ok(Passed {
            action: Action::Move(Motion::Use(defined.candidates())),
            meaning: Some(Meaning::Die(defined)),
        })
    }

    pub(super) fn compare<'n>(&self, first: Name<'n>, second: Name<'n>) -> Checked<'n, Action> {
        let one_die = |name: Name<'n>| {
            let defined = self.die_named(name)?;
            match defined.candidates().len() {
                1 => Ok(defined),
                _ => Err(ViewsProblem::SeveralDice(defined, name.text).at(name.span)),
            }
        };
        let (one, other) = match (one_die(first), one_die(second)) {
            (Err(Fault::Reported), Err(fault)) => return Err(fault),
            (one, other) => (one?, other?),
        };
        if one.die.points() != other.die.points() {
            let (pointing, plain) =
                if one.die.points() { (first, second) } else { (second, first) };
            return Err(DieProblem::OnlyOnePoints { pointing: pointing.text, plain: plain.text }
                .at(plain.span));
        }
        twins::between(&one, &other, first.span.to(second.span))?;
        Ok(Action::Ask(Ask::Compare([one.die.clone(), other.die.clone()])))
    }

    /// Gives the action if there is a die to move, and it is known how that lies.
    pub(super) fn move_die(
        &self,
        span: Span,
        what: &str,
        action: Action,
    ) -> Checked<'static, Action> {
        require_position(&self.require_die(span, "move")?, span, what)?;
        Ok(action)
    }

    /// `verb` says what is to be done with it.
    pub(super) fn require_die(
        &self,
        span: Span,
        verb: &'static str,
    ) -> Checked<'static, Rc<Defined>> {
        if self.lacks_die() {
            return Err(DieProblem::NoDie(verb).at(span));
        }
        self.current_die().cloned().ok_or(Fault::Reported)
    }
}
