//! Problems with how a label is written: its direction, or its likeness to another.

use super::{Problem, Site};
use crate::check::written::{Written, respell};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::Angle;
use crate::model::Label;
use crate::source::{Span, character_name, quote};

pub enum LabelProblem {
    /// An `@` where labels do not point.
    Turned(Unturned),
    /// `@any` in a picture, with what that is called.
    OpenDirection(&'static str),
    /// `seen T=A B=F` on a die that points, with those faces.
    UprightOpposites(Vec<Span>),
    /// `label` is among `written`, and looks like `twin`.
    Twins { written: Vec<Written>, label: Label, twin: Label },
}

/// What has labels that do not point.
#[derive(Clone, Copy)]
pub enum Unturned {
    DigitDie,
    Die,
    Answer,
    Stack,
}

impl Problem for LabelProblem {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match self {
            Self::Turned(owner) => {
                let (message, help) = owner.words();
                at.report(Code::NoDirections, message)
                    .note("this gives a direction")
                    .help(help)
                    .suggest("without it", at.replace(""))
            }
            Self::OpenDirection(owner) => at
                .report(Code::OpenDirection, format!("{owner} cannot leave a direction open"))
                .note("this label must point some way")
                .help("write `@0`, `@90`, `@180` or `@270`; a die with directions that are not known is given by `any` and views"),
            Self::UprightOpposites(faces) => {
                let with = |angle| Edit::all_of(at.source, faces.iter().map(|&face| at.on(face).append(angle)).collect());
                let message = "these opposite labels may be upright, or may point any way";
                at.report(Code::UprightOpposites, message)
                    .note("no picture shows both")
                    .suggest("to say only that they are opposite", with("@any"))
                    .suggest("to say that they are upright too", with("@0"))
            }
            Self::Twins { written, label, twin } => twins(at, written, label, twin),
        }
    }
}

impl Unturned {
    /// A message, and its help.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::DigitDie => (
                "a `D` line takes no direction",
                "a die with a name does, as in `die d = T1@90 B6 N2 S5 E3 W4`",
            ),
            Self::Die => (
                "this die's labels do not point",
                "to make them point, add `@0` to a label in the die's definition, or in a view",
            ),
            Self::Answer => (
                "these labels do not point",
                "to make a die's labels point, add `@0` to one in its definition, or in a view",
            ),
            Self::Stack => {
                ("a stack reads labels only", "it does not matter here which way one points")
            }
        }
    }
}

fn twins(at: Site<'_>, written: &[Written], label: &Label, twin: &Label) -> Diagnostic {
    let mut report = if label.as_turned(twin).is_some() {
        let message =
            format!("{} looks like {} turned, but is another label", quote(label), quote(twin));
        at.report(Code::TurnedTwins, message).note("no turn makes them equal")
    } else {
        near_label(at, label, twin)
    };
    if let Some(place) = written.iter().find(|each| each.label == *label)
        && written.iter().all(|each| each.span != at.span)
    {
        report = report.related(place.span, "it is written here");
    }
    let as_twin = respell(at.source, written, |each| {
        let turn = each.label.as_turned(twin).or((each.label == *label).then_some(Angle::Upright));
        Some(each.with(twin, turn?))
    });
    let as_written =
        respell(at.source, written, |each| (each.label == *label).then(|| each.in_quotes()));
    report.suggest("if they are one label", as_twin).suggest("if they are two", as_written)
}

pub fn near_label(at: Site<'_>, label: &Label, twin: &Label) -> Diagnostic {
    let [this, that] = [label, twin].map(Label::to_string);
    let message = format!("{} is nearly {}, but is another label", quote(&this), quote(&that));
    let note = match this.chars().zip(that.chars()).find(|(this, that)| this != that) {
        Some((odd, usual)) if this.to_lowercase() != that.to_lowercase() => {
            format!("{} is not {}", character_name(odd), character_name(usual))
        }
        _ => "the case of a label matters".to_owned(),
    };
    at.report(Code::NearLabel, message).note(note)
}
