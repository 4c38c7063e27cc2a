//! The words for faces that fit no position.

use crate::check::Defined;
use crate::check::problems::Site;
use crate::check::problems::views::views_leave;
use crate::check::written::written;
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Angle, Sides};
use crate::model::{Face, Label};
use crate::source::{Span, quote};
use crate::syntax::ast::Item;
use crate::syntax::split_angle;
use crate::wording::{list, nearest, spaced};

pub fn describe(at: Site<'_>, defined: &Defined, items: &[Item<'_>], is_claim: bool) -> Diagnostic {
    // One face a side keeps the searches below small, however long the line.
    let mut given: Vec<&Item<'_>> = Vec::new();
    for face in items.iter().filter(|face| face.label.is_some()) {
        match given.iter().find(|first| first.side == face.side) {
            None => given.push(face),
            Some(first) if first.label == face.label => {}
            Some(first) => return two_labels(at, first, face),
        }
    }
    let code = if is_claim { Code::WrongClaim } else { Code::ImpossibleFaces };
    if let Some(report) = turned_wrongly(at, defined, items, code) {
        return report;
    }
    let stranger = given.iter().find(|face| defined.sides_with(face).is_empty());
    let faces: Vec<Face> = given.iter().filter_map(|item| item.face()).collect();
    if defined.candidates().len() > 1 && stranger.is_none() {
        let help = if defined.candidates().mirror_can_show_labels(&faces) {
            "its mirror image would fit; the front is `S`, and the right `E`"
        } else {
            "`maybe`, with a `?` in place of a label, lists what can be there"
        };
        return at
            .report(code, "no die that fits the views can show these faces")
            .note("no position fits")
            .related(defined.span, views_leave(defined))
            .help(help);
    }
    let defined = &Defined {
        die: defined.die.without_directions().into(),
        ..defined.narrowed_to(&defined.die)
    };
    let mirror = if defined.die.mirror_fits(&faces) {
        "this would be right for the die's mirror image; seen from above, N E S W run clockwise"
    } else {
        "put a `?` in place of a label to ask what is there"
    };
    let wrong_face = |index: usize| wrong_face(at, defined, &given, given[index], code, mirror);
    // In an output file, the last face is the answer.
    if is_claim && let Some(report) = given.len().checked_sub(1).and_then(wrong_face) {
        return report;
    }
    if let Some(face) = stranger {
        return no_such_label(at, &defined.die.labels, defined.span, face);
    }
    clashing_pair(at, defined, &given)
        .or_else(|| (0..given.len()).rev().find_map(wrong_face))
        .unwrap_or_else(|| {
            at.report(code, "the die cannot show these faces together")
                .note("no position fits")
                .related(defined.span, "the die")
                .help(mirror)
        })
}

fn label_of(face: &Item<'_>) -> String {
    face.label.as_ref().map(quote).unwrap_or_default()
}

fn two_labels(at: Site<'_>, first: &Item<'_>, second: &Item<'_>) -> Diagnostic {
    let (side, [one, other]) = (first.side.name(), [first, second].map(label_of));
    at.on(second.span)
        .report(Code::ImpossibleFaces, format!("the {side} face cannot be both {one} and {other}"))
        .note("and again here")
        .related(first.span, "first given here")
        .help("one of the two is probably meant for another side")
}

/// The report if the die can show the labels, but not pointing so.
fn turned_wrongly(
    at: Site<'_>,
    defined: &Defined,
    items: &[Item<'_>],
    code: Code,
) -> Option<Diagnostic> {
    let faces: Vec<Face> = items.iter().filter_map(Item::face).collect();
    let (index, possible) = defined.candidates().first_turned(&faces)?;
    let (item, face) =
        (items.iter().filter(|item| item.label.is_some()).nth(index)?, &faces[index]);
    let at = at.on(item.span);
    let mut report = at.report(code, format!("{} cannot point this way", quote(&face.label))).note(
        format!("with the other faces, it can be {}", list(possible.iter().map(quote), "or")),
    );
    if item.angle.is_none() {
        report = report.help("on a die that points, a label with no `@` is upright");
    }
    if let [only] = &possible[..] {
        report = report.offer(at.replace(only));
    }
    Some(report.suggest("leave its direction open", at.replace(face.opened())))
}

pub fn no_such_label(
    at: Site<'_>,
    labels: &[Label; 6],
    definition: Span,
    face: &Item<'_>,
) -> Diagnostic {
    let at = at.on(face.span);
    let mut labels = labels.to_vec();
    labels.sort();
    labels.dedup();
    let all = list(labels.iter().map(|it| quote(it.spelling())), "and");
    let report = at
        .report(Code::NoSuchLabel, format!("the die has no face labelled {}", label_of(face)))
        .note("not on the die")
        .related(definition, "the die is defined here")
        .help(format!("its labels are {all}"));
    let written = &written(std::slice::from_ref(face))[0];
    let as_twin = |twin: &Label| {
        let near = written.label.is_nearly(twin).then_some(Angle::Upright);
        Some(written.with(twin, written.label.as_turned(twin).or(near)?))
    };
    if let Some(twin) = labels.iter().find_map(as_twin) {
        return report.offer(at.replace(twin));
    }
    let words = labels
        .iter()
        .filter_map(|label| if let Label::Word(word) = label { Some(&**word) } else { None });
    let typed = split_angle(face.text).0.get(2..).unwrap_or_default();
    match nearest(typed, words)[..] {
        [only] if face.text.len() > 3 => {
            report.offer(at.replace(written.with(&Label::word(only), Angle::Upright)))
        }
        _ => report,
    }
}

fn clashing_pair(at: Site<'_>, defined: &Defined, given: &[&Item<'_>]) -> Option<Diagnostic> {
    let mut pairs = given
        .iter()
        .enumerate()
        .flat_map(|(index, &second)| given[..index].iter().map(move |&first| (first, second)));
    let (first, second) =
        pairs.find(|(first, second)| defined.fitting([*first, *second]).is_empty())?;
    let (a, b) = (label_of(first), label_of(second));
    let homes = [first, second].map(|face| defined.sides_with(face).iter().next());
    let [Some(first_home), Some(second_home)] = homes else { return None };
    let sides = format!("the {} and {} faces", first.side.name(), second.side.name());
    let (message, note) = if defined.sides_with(first).only() == Some(second_home) {
        (
            format!("the die has only one face labelled {a}"),
            format!("so it cannot be on both {sides}"),
        )
    } else if first.side.opposite() == second.side {
        (
            format!("{a} and {b} are on neighbouring faces of the die"),
            format!("but {sides} are opposite"),
        )
    } else {
        (
            format!("{a} and {b} are on opposite faces of the die"),
            format!("but {sides} are neighbours"),
        )
    };
    let mut possible: Vec<&Label> = defined
        .fitting([first])
        .iter()
        .map(|position| defined.die.label(position, second.side))
        .collect();
    possible.sort();
    possible.dedup();
    let possible =
        list(possible.into_iter().map(|label| quote(Face::upright(second.side, label))), "or");
    let mut report = at
        .on(first.span.to(second.span))
        .report(Code::ImpossibleFaces, message)
        .note(note)
        .related(defined.faces[first_home as usize], format!("{a} is here"))
        .help(format!("with {}, the {} face can be {possible}", quote(first), second.side.name()));
    if let Some(home) = defined.sides_with(second).iter().find(|&home| home != first_home) {
        report = report.related(defined.faces[home as usize], format!("{b} is here"));
    }
    Some(report)
}

/// Blames one face, if the others fit and decide what it should be.
fn wrong_face(
    at: Site<'_>,
    defined: &Defined,
    given: &[&Item<'_>],
    face: &Item<'_>,
    code: Code,
    help: &str,
) -> Option<Diagnostic> {
    let others = || given.iter().copied().filter(|other| other.side != face.side);
    let position = defined.die.deciding(defined.fitting(others()), Sides::NONE.with(face.side))?;
    let right = defined.die.face(position, face.side);
    let (others, side, wrong) = (quote(spaced(others())), face.side.name(), label_of(face));
    let message = format!("with {others}, the {side} face is {}, not {wrong}", quote(&right.label));
    let at = at.on(face.span);
    let report = at
        .report(code, message)
        .note(format!("this should be {}", quote(&right)))
        .related(defined.span, "the die")
        .offer(at.replace(right));
    if defined.sides_with(face).is_empty() {
        return Some(report.help(format!("the die has no face labelled {wrong}")));
    }
    Some(report.help(help))
}
