//! Says why some faces have no position, or more than one answer.

use super::Defined;
use super::directions::turned_wrongly;
use crate::diagnostic::wording::{list, nearest, short_list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Angle, Positions, Side, Sides};
use crate::model::{Die, Face, Label};
use crate::source::{Span, quote};
use crate::syntax::ast::Item;
use crate::syntax::split_angle;

pub fn query(defined: &Defined, span: Span, faces: &[Item<'_>]) -> Diagnostic {
    let fitting = defined.fitting(faces);
    let asked =
        Sides::matching(|side| faces.iter().any(|face| face.side == side && face.label.is_none()));
    if fitting.is_empty() {
        return impossible(defined, span, faces, asked.is_empty());
    }
    let answers = distinct(&defined.die, fitting, asked);
    let message = format!("this query has {} answers", answers.len());
    let note = format!("it could be {}", short_list(answers, 6, "or"));
    settle(
        Diagnostic::new(Code::AmbiguousQuery, message, span, note).related(defined.span, "the die"),
        defined,
        faces,
        asked,
    )
}

pub fn place(defined: &Defined, span: Span, faces: &[Item<'_>]) -> Diagnostic {
    let fitting = defined.fitting(faces);
    if fitting.is_empty() {
        return impossible(defined, span, faces, false);
    }
    let open = Sides::matching(|side| !defined.die.agrees(fitting, Sides::NONE.with(side)));
    let message = format!(
        "the die can lie in {} ways with these faces",
        distinct(&defined.die, fitting, open).len()
    );
    let note = format!("this leaves the {} faces open", list(open.iter().map(Side::name), "and"));
    settle(
        Diagnostic::new(Code::UnsettledPlace, message, span, note).related(defined.span, "the die"),
        defined,
        faces,
        Sides::ALL,
    )
}

/// What `sides` can show, each possibility once.
fn distinct(die: &Die, positions: Positions, sides: Sides) -> Vec<String> {
    let mut shown: Vec<Vec<_>> =
        positions.iter().map(|at| sides.iter().map(|side| die.label(at, side)).collect()).collect();
    shown.sort();
    shown.dedup();
    shown
        .into_iter()
        .map(|labels| quote(spaced(sides.iter().zip(labels).map(|(s, l)| Face::upright(s, l)))))
        .collect()
}

/// Names the fewest further faces that would leave one answer.
fn settle(
    diagnostic: Diagnostic,
    defined: &Defined,
    faces: &[Item<'_>],
    open: Sides,
) -> Diagnostic {
    let (die, fitting) = (&defined.die, defined.fitting(faces));
    let free = Sides::matching(|side| faces.iter().all(|face| face.side != side));
    let mut choices: Vec<Sides> = (1..64)
        .map(Sides::from_bits)
        .filter(|set| set.iter().all(|side| free.contains(side)))
        .collect();
    choices.sort_by_key(|set| set.iter().count());
    let extra = choices.into_iter().find_map(|sides| {
        fitting.iter().find_map(|position| {
            let extra = sides.iter().map(|side| die.face(position, side));
            die.agrees(fitting & die.fitting(extra.clone()), open)
                .then(|| (extra.clone().count(), spaced(extra)))
        })
    });
    let (Some((count, extra)), Some(last)) =
        (extra, faces.iter().rfind(|item| item.label.is_some()))
    else {
        return diagnostic.help(
            "no face on the remaining sides tells these apart: give one of the asked sides, and \
             ask about fewer",
        );
    };
    let title = format!(
        "{} would settle it, as in",
        if count == 1 { "one more face" } else { "more faces" }
    );
    diagnostic.suggest(title, Edit::new(Span::at(last.span.end(), 0), format!(" {extra}")))
}

pub fn impossible(defined: &Defined, span: Span, faces: &[Item<'_>], is_claim: bool) -> Diagnostic {
    // One face a side keeps the searches below small, however long the line.
    let mut given: Vec<&Item<'_>> = Vec::new();
    for face in faces.iter().filter(|face| face.label.is_some()) {
        match given.iter().find(|first| first.side == face.side) {
            None => given.push(face),
            Some(first) if first.label == face.label => {}
            Some(first) => return two_labels(first, face),
        }
    }
    let code = if is_claim { Code::WrongClaim } else { Code::ImpossibleFaces };
    if defined.die.points() {
        let labels_only =
            Defined { die: defined.die.without_directions().into(), ..defined.clone() };
        let turned = turned_wrongly(&defined.candidates(), faces, code);
        return turned.unwrap_or_else(|| impossible(&labels_only, span, faces, is_claim));
    }
    let wrong_face = |index: usize| wrong_face(defined, &given, index, code);
    // In an output file, the last face is the answer.
    if is_claim && let Some(diagnostic) = given.len().checked_sub(1).and_then(wrong_face) {
        return diagnostic;
    }
    if let Some(face) = given.iter().find(|face| defined.sides_with(face).is_empty()) {
        return no_such_label(&defined.die.labels, defined.span, face);
    }
    clashing_pair(defined, &given)
        .or_else(|| (0..given.len()).rev().find_map(wrong_face))
        .unwrap_or_else(|| {
            let diagnostic = Diagnostic::new(
                code,
                "the die cannot show these faces together",
                span,
                "no position fits",
            );
            with_mirror(diagnostic.related(defined.span, "the die"), defined, &given)
        })
}

fn label_of(face: &Item<'_>) -> String {
    face.label.as_ref().map(quote).unwrap_or_default()
}

fn two_labels(first: &Item<'_>, second: &Item<'_>) -> Diagnostic {
    let message = format!(
        "the {} face cannot be both {} and {}",
        first.side.name(),
        label_of(first),
        label_of(second)
    );
    Diagnostic::new(Code::ImpossibleFaces, message, second.span, "and again here")
        .related(first.span, "first given here")
        .help("one of the two is probably meant for another side")
}

pub fn no_such_label(labels: &[Label; 6], definition: Span, face: &Item<'_>) -> Diagnostic {
    let mut labels = labels.to_vec();
    labels.sort();
    labels.dedup();
    let message = format!("the die has no face labelled {}", label_of(face));
    let diagnostic = Diagnostic::new(Code::NoSuchLabel, message, face.span, "not on the die")
        .related(definition, "the die is defined here")
        .help(format!(
            "its labels are {}",
            list(labels.iter().map(|it| quote(it.spelling())), "and")
        ));
    let written = &super::written::written(std::slice::from_ref(face))[0];
    let as_twin = |twin: &Label| {
        let near = written.label.is_nearly(twin).then_some(Angle::Upright);
        Some(written.with(twin, written.label.as_turned(twin).or(near)?))
    };
    if let Some(twin) = labels.iter().find_map(as_twin) {
        return diagnostic.offer(Edit::new(face.span, twin));
    }
    let words: Vec<String> = labels
        .iter()
        .filter(|label| matches!(label, Label::Word(_)))
        .map(ToString::to_string)
        .collect();
    match nearest(
        split_angle(face.text).0.get(2..).unwrap_or_default(),
        words.iter().map(String::as_str),
    )[..]
    {
        [only] if face.text.len() > 3 => diagnostic.offer(Edit::new(
            face.span,
            Face::new(face.side, &Label::word(only), face.angle.unwrap_or_default()),
        )),
        _ => diagnostic,
    }
}

fn clashing_pair(defined: &Defined, given: &[&Item<'_>]) -> Option<Diagnostic> {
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
    let possible = distinct(&defined.die, defined.fitting([first]), Sides::NONE.with(second.side));
    let mut diagnostic =
        Diagnostic::new(Code::ImpossibleFaces, message, first.span.to(second.span), note)
            .related(defined.faces[first_home as usize], format!("{a} is here"))
            .help(format!(
                "with {}, the {} face can be {}",
                quote(first),
                second.side.name(),
                list(possible, "or")
            ));
    if let Some(home) = defined.sides_with(second).iter().find(|&home| home != first_home) {
        diagnostic = diagnostic.related(defined.faces[home as usize], format!("{b} is here"));
    }
    Some(diagnostic)
}

/// Blames one face, if the others fit and decide what it should be.
fn wrong_face(
    defined: &Defined,
    given: &[&Item<'_>],
    index: usize,
    code: Code,
) -> Option<Diagnostic> {
    let face = given[index];
    let others = || given.iter().copied().filter(|other| other.side != face.side);
    let fitting = defined.fitting(others());
    let position = defined.die.deciding(fitting, Sides::NONE.with(face.side))?;
    let right = defined.die.face(position, face.side);
    let message = format!(
        "with {}, the {} face is {}, not {}",
        quote(spaced(others())),
        face.side.name(),
        quote(&right.label),
        label_of(face)
    );
    let diagnostic =
        Diagnostic::new(code, message, face.span, format!("this should be {}", quote(&right)))
            .related(defined.span, "the die")
            .offer(Edit::new(face.span, right));
    Some(if defined.sides_with(face).is_empty() {
        diagnostic.help(format!("the die has no face labelled {}", label_of(face)))
    } else {
        with_mirror(diagnostic, defined, given)
    })
}

fn with_mirror(diagnostic: Diagnostic, defined: &Defined, given: &[&Item<'_>]) -> Diagnostic {
    if defined.die.mirror_fits(given.iter().filter_map(|item| item.face())) {
        diagnostic.help(
            "this would be right for the die's mirror image; seen from above, N E S W run \
             clockwise",
        )
    } else {
        diagnostic.help("put a `?` in place of a label to ask what is there")
    }
}
