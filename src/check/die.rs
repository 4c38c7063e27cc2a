//! Defining dice, choosing the current one, and moving it.

use std::sync::Arc;

use super::{Checker, Current, Meaning, Previous, normal};
use crate::diagnostic::wording::list;
use crate::diagnostic::{Code, Diagnostic, Findings};
use crate::geometry::{Positions, Rotation, Side, Sides};
use crate::model::{Die, DigitDie, Label, NamedDie, Statement};
use crate::source::{Span, quote};
use crate::syntax::ast::{Face, Name};

/// A die, and where it is written.
#[derive(Clone, Debug)]
pub struct Defined {
    pub die: Die,
    pub span: Span,
    /// By side.
    pub faces: [Span; 6],
    /// The sides that carry each digit.
    by_digit: [Sides; 10],
}

impl Defined {
    #[inline(always)]
    fn new(die: Die, span: Span, faces: [Span; 6]) -> Self {
        let mut by_digit = [Sides::NONE; 10];
        for side in Side::ALL {
            if let Some(digit) = die.label(Rotation::IDENTITY, side).digit() {
                by_digit[usize::from(digit)] = by_digit[usize::from(digit)].with(side);
            }
        }
        Self { die, span, faces, by_digit }
    }

    /// The positions that show a face as it is written. Any position shows a `?`.
    #[inline(always)]
    pub fn showing(&self, face: &Face<'_>) -> Positions {
        if face.label.is_some() {
            Positions::showing(face.side, self.sides_with(face))
        } else {
            Positions::ALL
        }
    }

    #[inline(always)]
    pub fn fitting<'a>(&self, faces: impl IntoIterator<Item = &'a Face<'a>>) -> Positions {
        let mut fitting = Positions::ALL;
        for face in faces {
            fitting = fitting & self.showing(face);
        }
        fitting
    }

    /// The sides of the definition that carry a face's label.
    #[inline(always)]
    pub fn sides_with(&self, face: &Face<'_>) -> Sides {
        let Some(label) = face.label else { return Sides::NONE };
        match label.digit() {
            Some(digit) => self.by_digit[usize::from(digit)],
            None => self.die.sides_with(owned(label).borrowed()),
        }
    }
}

pub fn owned(label: Label<&str>) -> Label<Box<str>> {
    match label {
        Label::Number(number) => Label::Number(number),
        Label::Word(word) => Label::Word(normal(word).into()),
    }
}

impl Checker {
    #[inline(always)]
    pub(super) fn digit_die(&mut self, span: Span, faces: &[Face<'_>]) -> Option<DigitDie> {
        self.current = Current::Broken;
        let faces = six_faces(span, faces, &mut self.findings)?;
        let (mut digits, mut spans) = ([0; 6], [span; 6]);
        for face in faces {
            let Some(digit) = face.label.and_then(|label| label.digit()) else {
                self.findings.error(span, || not_a_digit(face));
                return None;
            };
            (digits[face.side as usize], spans[face.side as usize]) = (digit, face.span);
        }
        self.current = Current::Die(Defined::new(Die::Digits(digits), span, spans));
        Some(DigitDie { digits, written_order: faces.each_ref().map(|face| face.side) })
    }

    pub(super) fn named_die(
        &mut self,
        span: Span,
        name: Name<'_>,
        faces: &[Face<'_>],
    ) -> Option<Statement> {
        self.current = Current::Broken;
        let key = self.new_name(name)?;
        let Some(faces) = six_faces(span, faces, &mut self.findings) else {
            self.define(key, name, Meaning::BrokenDie);
            return None;
        };
        let (mut labels, mut spans) = (Side::ALL.map(|_| Label::Number(0)), [span; 6]);
        for face in faces {
            (labels[face.side as usize], spans[face.side as usize]) =
                (owned(face.label?), face.span);
        }
        let die = Die::Named(Arc::new(NamedDie { name: key.clone(), labels }));
        let defined = Defined::new(die.clone(), span, spans);
        self.define(key, name, Meaning::Die(Box::new(defined.clone())));
        self.current = Current::Die(defined);
        Some(Statement::Use(die))
    }

    pub(super) fn use_die(&mut self, name: Name<'_>) -> Option<Statement> {
        self.current = self.die_named(name).map_or(Current::Broken, Current::Die);
        Some(Statement::Use(self.current_die()?.die.clone()))
    }

    pub(super) fn compare(&mut self, first: Name<'_>, second: Name<'_>) -> Option<Statement> {
        self.previous = Previous::Compare;
        let first_die = self.die_named(first);
        if self.findings.has_error_since(first.span.start()) {
            return None;
        }
        let second_die = self.die_named(second);
        Some(Statement::Compare(Box::new([first_die?.die, second_die?.die])))
    }

    pub(super) fn turn(&mut self, span: Span, rotation: Rotation) -> Option<Statement> {
        self.require_die(span, "move");
        self.current_die().map(|_| Statement::Turn(rotation))
    }

    /// Reports a missing die, once.
    #[inline(always)]
    pub(super) fn require_die(&mut self, span: Span, verb: &str) {
        if matches!(self.current, Current::Nothing) {
            self.current = Current::Broken;
            self.findings.error(span, move || {
                Diagnostic::new(
                    Code::NoDie,
                    format!("there is no die to {verb} yet"),
                    span,
                    "this needs a die",
                )
                .help("define one on an earlier line, as in `D T1 B6 N2 S5 E3 W4`")
            });
        }
    }
}

#[inline(always)]
fn six_faces<'f, 'a>(
    span: Span,
    faces: &'f [Face<'a>],
    findings: &mut Findings,
) -> Option<&'f [Face<'a>; 6]> {
    let sides = given_once(span, faces, "a die", findings)?;
    let six = faces.try_into().ok();
    if six.is_none() {
        findings.error(span, || missing_sides(span, sides));
    }
    six
}

/// The sides of faces that all have labels and differ in side. `owner` names the statement for a report.
#[inline(always)]
pub fn given_once(
    span: Span,
    faces: &[Face<'_>],
    owner: &str,
    findings: &mut Findings,
) -> Option<Sides> {
    let mut sides = Sides::NONE;
    for face in faces {
        if sides.contains(face.side) || face.label.is_none() {
            findings.error(span, || not_given_once(faces, face, owner));
            return None;
        }
        sides = sides.with(face.side);
    }
    Some(sides)
}

fn not_given_once(faces: &[Face<'_>], face: &Face<'_>, owner: &str) -> Diagnostic {
    let side = face.side.name();
    let Some(first) = faces.iter().find(|first| first.side == face.side && face.label.is_some())
    else {
        return Diagnostic::new(
            Code::MisplacedQuestion,
            format!("{owner} cannot ask for a face"),
            face.span,
            format!("the {side} face needs a label here"),
        )
        .help("only a query has a `?`, as in `T1 N3 E?`");
    };
    let unused = Sides::matching(|side| faces.iter().all(|face| face.side != side));
    let help = match unused.only() {
        Some(unused) => format!(
            "the {} face, `{unused}`, is missing: one of these may be meant for it",
            unused.name()
        ),
        None => "give each side once".to_owned(),
    };
    Diagnostic::new(
        Code::RepeatedSide,
        format!("the {side} face is given twice"),
        face.span,
        "and again here",
    )
    .related(first.span, "first here")
    .help(help)
}

fn missing_sides(span: Span, present: Sides) -> Diagnostic {
    let missing = Sides::matching(|side| !present.contains(side));
    let message = if present.is_empty() {
        "this die has no faces".to_owned()
    } else {
        format!("this die has no {} face", list(missing.iter().map(Side::name), "or"))
    };
    Diagnostic::new(
        Code::MissingSide,
        message,
        span,
        format!("it needs {}", list(missing.iter(), "and")),
    )
    .help("a die has a label for each of its six sides, as in `T1 B6 N2 S5 E3 W4`")
}

fn not_a_digit(face: &Face<'_>) -> Diagnostic {
    let message = format!(
        "a label on a `D` line is one digit, and {} is not",
        face.label.map(quote).unwrap_or_default()
    );
    Diagnostic::new(Code::NotADigit, message, face.span, "this is not 0 to 9").help(
        "a named die takes any number or word: start the line with `die NAME =` in place of `D`",
    )
}
