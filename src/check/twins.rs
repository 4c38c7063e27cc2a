//! Two labels that their author may well take for one: `Red` and `red`, a Cyrillic `А` and a Latin `A`, or `↑` and `→`.

use super::Defined;
use super::problems::label::LabelProblem;
use super::problems::{Checked, Problem};
use super::written::Written;
use crate::model::Label;
use crate::source::Span;

/// A die's own labels may differ in case, but no die has one arrow under two names.
pub fn within_die(labels: &[Written]) -> Checked<'static> {
    let pair = labels.iter().enumerate().find_map(|(index, new)| {
        let mut earlier = labels[..index].iter().map(|each| &each.label);
        Some((new, earlier.find(|first| new.label.as_turned(first).is_some())?))
    });
    let Some((new, first)) = pair else { return Ok(()) };
    let is_meant = |each: &Written| {
        each.is_quoted && (each.label == *first || each.label.as_turned(first).is_some())
    };
    if labels.iter().any(is_meant) { Ok(()) } else { Err(twins(labels, new, first).at(new.span)) }
}

/// Some labels that are held against a die's.
pub fn against(known: &[Label], labels: &[Written]) -> Checked<'static> {
    match first_stranger(known, labels) {
        Some((new, twin)) => Err(twins(labels, new, twin).at(new.span)),
        None => Ok(()),
    }
}

/// Two dice whose labels the statement at `span` compares.
pub fn between(first: &Defined, second: &Defined, span: Span) -> Checked<'static> {
    for (one, other) in [(first, second), (second, first)] {
        let is_quoted =
            |label: &&Label| one.words.iter().any(|each| each.is_quoted && each.label == **label);
        let known: Vec<Label> =
            one.die.labels.iter().filter(|it| !is_quoted(it)).cloned().collect();
        if let Some((new, twin)) = first_stranger(&known, &other.words) {
            return Err(twins(&other.words, new, twin).at(span));
        }
    }
    Ok(())
}

fn first_stranger<'a>(
    known: &'a [Label],
    labels: &'a [Written],
) -> Option<(&'a Written, &'a Label)> {
    let is_meant = |label: &Label| labels.iter().any(|each| each.is_quoted && each.label == *label);
    let mut strangers = labels.iter().filter(|new| !known.contains(&new.label));
    strangers.find_map(|new| {
        let is_twin = |twin: &&Label| {
            let is_written = labels.iter().any(|each| each.label == **twin);
            new.label.as_turned(twin).is_some() || (new.label.is_nearly(twin) && !is_written)
        };
        Some((new, known.iter().find(is_twin).filter(|_| !is_meant(&new.label))?))
    })
}

fn twins(labels: &[Written], new: &Written, twin: &Label) -> LabelProblem {
    LabelProblem::Twins { written: labels.to_vec(), label: new.label.clone(), twin: twin.clone() }
}
