//! Problems with a die that is known only from views.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use super::query::no_such_label;
use super::{Problem, Site};
use crate::check::{Defined, claim};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::Rotation;
use crate::model::{Die, DieSet, Face, View, ViewedDie};
use crate::source::{Span, quote, quote_line};
use crate::syntax::ast::Item;
use crate::wording::{count, dice, list, spaced};

/// In one `seen` line. The span is that of the line with the labels.
pub enum ViewProblem<'a> {
    OneFace,
    NoSuchLabel(&'a ViewedDie, Span, &'a Item<'a>),
    Impossible(&'a ViewedDie, Span, &'a [Item<'a>]),
}

/// With the die as a whole.
pub enum ViewsProblem<'a> {
    /// With how many follow the `any`.
    NotSixLabels(usize),
    /// A claim, with a die that it is false of.
    PartlyTrue(Rc<Defined>, Arc<Die>),
    /// With what needs to know how it lies.
    Unplaced(Rc<Defined>, String),
    /// With its name in a `compare`.
    SeveralDice(Rc<Defined>, &'a str),
}

impl Problem for ViewProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match *self {
            Self::OneFace => at
                .report(Code::ViewShape, "a view gives two to six faces")
                .note("one face tells nothing")
                .help("a picture of a cube shows `T`, `S` (the front) and `E` (the right), as in `seen T1 S2 E3`"),
            Self::NoSuchLabel(viewed, head, item) => no_such_label(at, &viewed.labels, head, item),
            Self::Impossible(viewed, head, items) => impossible(at, viewed, head, items),
        }
    }
}

impl Problem for ViewsProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match self {
            Self::NotSixLabels(found) => at
                .report(Code::ViewShape, "`any` takes six labels")
                .note(format!("this has {found}"))
                .help(
                    "give the label of each face, a repeated one as often as it is there, as in \
                     `die d = any x x x o o o`; a sign such as `#` goes in quotes",
                ),
            Self::PartlyTrue(defined, refusing) => {
                let message = "this claim holds for only some of the dice that fit the views";
                let refusing = quote_line(&spaced(refusing.faces(Rotation::IDENTITY)));
                at.report(Code::WrongClaim, message)
                    .note("a claim must hold for all of them")
                    .related(defined.span, views_leave(defined))
                    .help(format!("it is false of {refusing}"))
                    .suggest("to ask whether some die can show it", at.prepend("maybe "))
            }
            Self::Unplaced(defined, what) => {
                let place = claim::placing(&defined.candidates(), Rotation::IDENTITY) + "\n";
                let left = dice(defined.candidates().len());
                at.report(Code::UnplacedDie, "how this die lies is not known")
                    .note(format!("{what} needs that"))
                    .related(
                        defined.span,
                        format!("it is known only from views, which leave {left}"),
                    )
                    .suggest("lay it down first with `place`, as in", at.prepend(place))
            }
            Self::SeveralDice(defined, name) => at
                .report(Code::SeveralDice, format!("{} is not one die yet", quote(name)))
                .note("`compare` needs one")
                .related(defined.span, format!("{} dice fit its views", defined.candidates().len()))
                .help(format!("add views until {} gives 1", quote(format_args!("count {name}")))),
        }
    }

    fn spoils_die(&self) -> bool {
        matches!(self, Self::Unplaced(..))
    }
}

pub fn views_leave(defined: &Defined) -> String {
    format!("its views leave {}", dice(defined.candidates().len()))
}

fn impossible(at: Site<'_>, viewed: &ViewedDie, head: Span, items: &[Item<'_>]) -> Diagnostic {
    let faces: Vec<Face> = items.iter().filter_map(Item::face).collect();
    let fitting = viewed.showing(&viewed.all, &faces);
    if fitting.is_empty() {
        return at
            .report(Code::ImpossibleView, "no die has these faces")
            .note("this shows a label more often than the die has it")
            .related(head, "the labels are here");
    }
    let culprits = fewest_against(viewed, fitting);
    let others = list(culprits.iter().map(|view| quote(spaced(&view.faces))), "and");
    let mut report = at
        .report(Code::ImpossibleView, "no die fits this view and those before it")
        .note(format!("it cannot be seen together with {others}"));
    let note = match culprits.len() {
        1 => "this rules it out".to_owned(),
        all => format!("one of {} that rule it out", count(all, "view")),
    };
    for view in &culprits {
        report = report.related(view.span, &note);
    }
    let arrangements = || viewed.arrangements_in(&viewed.left);
    if arrangements().any(|die| !die.fitting(&faces).is_empty()) {
        return report.help("its labels fit, but not their directions: one with no `@` is upright, and `@any` leaves it open");
    }
    if !arrangements().any(|die| die.mirror_fits(&faces)) {
        return report
            .help("check the labels against the pictures; the front is `S`, and the right `E`");
    }
    // Two faces that change places make the mirror image of a corner.
    let report = report
        .help("its mirror image would fit: the picture may be drawn, or read, in mirror image");
    match items {
        [_, second, third] if !viewed.points => {
            let swapped = [
                Face::upright(second.side, &faces[2].label),
                Face::upright(third.side, &faces[1].label),
            ];
            report.offer(at.on(second.span.to(third.span)).replace(spaced(swapped)))
        }
        _ => report,
    }
}

/// The fewest views that between them rule out every die of a set. If those are hard to find, it gives all that matter.
fn fewest_against(viewed: &ViewedDie, set: DieSet) -> Vec<&View> {
    const MOST_SETS: usize = 2000;
    let (mut written, mut kinds) = (HashSet::new(), HashSet::new());
    let different = viewed.views.iter().filter(|view| written.insert(&view.faces)).take(MOST_SETS);
    let with_sets = different.map(|view| (view, viewed.showing(&set, &view.faces)));
    let useful: Vec<_> =
        with_sets.filter(|(_, fitting)| *fitting != set && kinds.insert(fitting.clone())).collect();
    let mut queue = VecDeque::from([(set, Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((left, chosen)) = queue.pop_front()
        && seen.len() < MOST_SETS
    {
        let Some(first) = left.members().next() else { return chosen };
        // Some view must rule out the first die that is left.
        for (view, fitting) in &useful {
            let rest = left.among(fitting, true);
            if rest.members().next() != Some(first) && seen.insert(rest.clone()) {
                queue.push_back((rest, [&chosen[..], &[*view]].concat()));
            }
        }
    }
    useful.into_iter().map(|(view, _)| view).collect()
}
