//! Multiple choice: that its options are sound, and that exactly one is right.

use std::sync::Arc;

use super::die::given_once;
use super::directions::{asked_of, without_open_angles};
use super::grid::Drawing;
use super::net::without_marks;
use super::problems::which::{OptionProblem, WhichProblem};
use super::problems::{Checked, Fault, Problem};
use super::written::written;
use super::{Checker, Defined, twins};
use crate::geometry::Side;
use crate::model::{Action, Ask, Choice, Face, Square, Which};
use crate::syntax::ast::{Item, Node, Parsed, Picture, Test};

const MOST_OPTIONS: usize = 8;

/// Whether a `which` may have so many options.
pub fn takes(test: Test<'_>, options: usize) -> bool {
    let fewest = if test.is_maybe { 1 } else { 2 };
    (fewest..=MOST_OPTIONS).contains(&options)
}

impl Checker<'_> {
    pub(super) fn which<'n>(
        &mut self,
        node: &Node<'_>,
        test: Test<'n>,
        options: &[Parsed<'_, Picture<'_>>],
    ) -> Checked<'n, Action> {
        let Test { is_maybe, is_negated, die } = test;
        let head = node.head.span;
        let defined = die.map(|name| self.die_named(name)).transpose()?;
        self.without_bare_faces(node, "option")?;
        if let Some(row) = node.misfits.iter().find(|line| line.value.is_row())
            && node.broken_lines().next().is_none()
        {
            return Err(
                match options.iter().rfind(|option| option.span.start() < row.span.start()) {
                    Some(option) => OptionProblem::FacesAndRows.at(option.span),
                    None => WhichProblem::RowWithoutOption.at(row.span),
                },
            );
        }
        // A broken line may be one more option.
        if options.len() > MOST_OPTIONS || (!takes(test, options.len()) && node.is_whole()) {
            return Err(WhichProblem::OptionCount { found: options.len(), is_maybe }.at(head));
        }
        let mut choices = Vec::new();
        for option in options {
            let choice = self.choice(node, option, defined.as_deref());
            choices.extend(self.report(choice));
        }
        if choices.len() < options.len() || !node.is_whole() {
            return Err(Fault::Reported);
        }
        let dice = defined.map(|defined| defined.candidates());
        let which = Arc::new(Which { is_maybe, dice, is_negated, choices });
        self.last_which = Some(which.clone());
        self.warn_of_alike_options(&which);
        if !is_maybe && which.right().count() != 1 {
            return Err(WhichProblem::NotOneRight(which).at(head));
        }
        Ok(Action::Ask(Ask::Which(which)))
    }

    fn choice<'n>(
        &mut self,
        node: &Node<'_>,
        option: &'n Parsed<'n, Picture<'n>>,
        defined: Option<&Defined>,
    ) -> Checked<'n, Choice> {
        let span = option.span;
        let (faces, net, labels) = match &option.value {
            Picture::Faces(items) => {
                given_once(items, "an option")?;
                if defined.is_none() {
                    return Err(OptionProblem::FacesToFold.at(span));
                } else if items.len() < 2 {
                    return Err(OptionProblem::OneFace.at(span));
                }
                (items.iter().filter_map(Item::face).collect(), None, written(items))
            }
            // A broken line may be its first row.
            Picture::Rows(rows) if rows.is_empty() && !node.is_whole() => {
                return Err(Fault::Reported);
            }
            Picture::Rows(rows) if rows.is_empty() => return Err(OptionProblem::Empty.at(span)),
            Picture::Rows(rows) => {
                let drawing = if defined.is_some() { Drawing::Option } else { Drawing::Shape };
                let (net, cells) = self.squares(node, span, rows, drawing)?;
                if net.squares.is_empty() {
                    return Err(OptionProblem::NoSquare.at(span));
                } else if !net.is_joined() {
                    return Err(OptionProblem::FallsApart.at(span));
                }
                (Vec::new(), Some(net), cells)
            }
        };
        without_open_angles(&labels, "an option")?;
        if let Some(defined) = defined {
            without_marks(&labels)?;
            // More squares are no die, whatever they hold.
            let labels = &labels[..labels.len().min(64)];
            asked_of(defined, labels)?;
            twins::against(&defined.die.labels, labels)?;
        }
        Ok(Choice::new(span, faces, net, defined.map(Defined::candidates).as_ref()))
    }

    fn warn_of_alike_options(&mut self, which: &Which) {
        let pictures: Vec<_> = which
            .choices
            .iter()
            .map(|choice| picture(&choice.as_drawn(which.points()), which.dice.is_some()))
            .collect();
        for (index, choice) in which.choices.iter().enumerate() {
            if let Some(first) =
                pictures[..index].iter().position(|other| *other == pictures[index])
            {
                let is_on_sheet = self.now.sheet.is_in_question();
                let alike = WhichProblem::Alike { which, first, again: index, is_on_sheet };
                self.raise(alike.at(choice.span));
            }
        }
    }
}

/// What stands where in an option's picture. The squares of a shape that need only fold are all blank.
fn picture(choice: &Choice, has_labels: bool) -> Vec<((usize, usize), Option<Face>)> {
    let Some(net) = &choice.net else {
        let mut faces: Vec<_> =
            choice.faces.iter().map(|face| ((0, 0), Some(face.clone()))).collect();
        faces.sort();
        return faces;
    };
    let (top, left) = net.corner();
    let face = |square: &Square| {
        (has_labels || net.has_labels()).then(|| Face::new(Side::Top, &square.label, square.angle))
    };
    net.squares
        .iter()
        .map(|square| ((square.place.0 - top, square.place.1 - left), face(square)))
        .collect()
}
