//! Defining dice, choosing the current one, and moving it.

use std::rc::Rc;
use std::sync::Arc;

use super::written::{Written, written};
use super::{Checker, Current, Meaning, Previous, twins};
use crate::diagnostic::wording::list;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Positions, Side, Sides};
use crate::model::{
    Action, Ask, Candidates, Die, DigitDie, Label, Motion, ReplyKind, ViewedDie, normal,
};
use crate::source::{Span, quote};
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

impl Checker<'_> {
    pub(super) fn digit_die(&mut self, span: Span, items: &[Item<'_>]) -> Option<Action> {
        self.current = Current::Broken;
        if items.iter().any(|item| item.angle.is_some()) {
            self.without_angles(
                &written(items),
                "a `D` line takes no direction",
                "a die with a name does, as in `die d = T1@90 B6 N2 S5 E3 W4`",
            )?;
        }
        let defined = self.six_faces(span, None, items)?;
        let is_digit = |item: &&Item<'_>| item.label.as_ref().and_then(Label::digit).is_some();
        if let Some(item) = items.iter().find(|item| !is_digit(item)) {
            self.findings.error(span, || not_a_digit(item, span, &self.names.unused("d")));
            return None;
        }
        let written_order = std::array::from_fn(|index| items[index].side);
        Some(Action::DigitDie(DigitDie { die: self.choose(defined), written_order }))
    }

    pub(super) fn named_die(
        &mut self,
        span: Span,
        name: Name<'_>,
        items: &[Item<'_>],
    ) -> Option<Action> {
        self.current = Current::Broken;
        self.define(name, Meaning::BrokenDie)?;
        let defined = self.six_faces(span, Some(name), items)?;
        self.names.complete(name, Meaning::Die(defined.clone()));
        Some(Action::Die(Candidates::Known(self.choose(defined))))
    }

    pub(super) fn use_die(&mut self, name: Name<'_>) -> Option<Action> {
        self.current = Current::Broken;
        let defined = self.die_named(name)?;
        self.choose(defined.clone());
        Some(Action::Move(Motion::Use(defined.candidates())))
    }

    pub(super) fn compare(&mut self, first: Name<'_>, second: Name<'_>) -> Option<Action> {
        self.previous = Previous::Answer(ReplyKind::comparison());
        let one = |checker: &mut Self, name| {
            let defined = checker.die_named(name)?;
            checker.only_die(&defined, name).map(|_| defined)
        };
        let first_die = one(self, first);
        if self.findings.has_error_in(first.span) {
            return None;
        }
        let second_die = one(self, second);
        let both = [first_die?, second_die?];
        let dice = both.each_ref().map(|defined| defined.die.clone());
        if dice[0].points() != dice[1].points() {
            let [pointing, plain] =
                if dice[0].points() { [first, second] } else { [second, first] };
            self.findings.error(plain.span, || {
                let message = format!(
                    "the labels of {} point, and those of {} do not",
                    quote(pointing.text),
                    quote(plain.text)
                );
                Diagnostic::new(Code::OnlyOnePoints, message, plain.span, "this die has no `@`")
                    .help("add `@0` to a label in its definition, or in a view")
            });
            return None;
        }
        self.report(twins::between(&both[0], &both[1], first.span.to(second.span)))?;
        Some(Action::Ask(Ask::Compare(dice)))
    }

    /// Gives the action if there is a die to move, and it is known how that lies.
    pub(super) fn move_die(&mut self, span: Span, what: &str, action: Action) -> Option<Action> {
        let defined = self.require_die(span, "move")?;
        self.require_position(&defined, span, what)?;
        Some(action)
    }

    pub(super) fn each_side_once(&mut self, items: &[Item<'_>]) -> Option<()> {
        let mut firsts = [None; 6];
        let Some((first, again)) =
            items.iter().find_map(|item| Some((firsts[item.side as usize].replace(item)?, item)))
        else {
            return Some(());
        };
        self.findings.error(again.span, || repeated_side(items, first, again));
        None
    }

    /// The current die. That there is none is reported once.
    pub(super) fn require_die(&mut self, span: Span, verb: &str) -> Option<Rc<Defined>> {
        if matches!(self.current, Current::Nothing) {
            self.current = Current::Broken;
            self.findings.error(span, || {
                let message = format!("there is no die to {verb} yet");
                Diagnostic::new(Code::NoDie, message, span, "this needs a die")
                    .help("define one on an earlier line, as in `D T1 B6 N2 S5 E3 W4`")
            });
        }
        self.current_die().cloned()
    }

    /// The sides of items that all have labels and differ in side. `owner` names the statement for a report.
    pub(super) fn given_once(&mut self, items: &[Item<'_>], owner: &str) -> Option<Sides> {
        let mut sides = Sides::NONE;
        for item in items {
            if sides.contains(item.side) || item.label.is_none() {
                self.findings.error(item.span, || not_given_once(items, item, owner));
                return None;
            }
            sides = sides.with(item.side);
        }
        Some(sides)
    }

    pub(super) fn choose(&mut self, defined: Rc<Defined>) -> Arc<Die> {
        let die = defined.die.clone();
        self.current = Current::Die(defined);
        die
    }

    fn six_faces(
        &mut self,
        span: Span,
        name: Option<Name<'_>>,
        items: &[Item<'_>],
    ) -> Option<Rc<Defined>> {
        let sides = self.given_once(items, "a die")?;
        if sides != Sides::ALL {
            self.findings.error(span, || missing_sides(span, items, sides));
            return None;
        }
        let mut labels = Side::ALL.map(|_| Label::Number(0));
        let mut faces = [span; 6];
        for item in items {
            (labels[item.side as usize], faces[item.side as usize]) =
                (item.label.clone()?, item.span);
        }
        let mut die = Die::new(name.map(|name| normal(name.text).into()), labels);
        let mut words = Vec::new();
        // A `D` line has no angle and no arrow, and there may be millions.
        if name.is_some() {
            let written = written(items);
            self.without_open_angles(&written, "a definition")?;
            if items.iter().any(|item| item.angle.is_some()) {
                die = die.pointing(Side::ALL.map(|side| {
                    items
                        .iter()
                        .find(|item| item.side == side)
                        .and_then(|item| item.angle)
                        .unwrap_or_default()
                }));
            }
            self.report(twins::within_die(&written))?;
            words = if_any_word(written);
        }
        Some(Rc::new(Defined { die: Arc::new(die), span, faces, words, viewed: None }))
    }
}

/// Numbers are never taken for one another, and a script may define a million dice.
pub fn if_any_word(labels: Vec<Written>) -> Vec<Written> {
    if labels.iter().any(|each| matches!(each.label, Label::Word(_))) { labels } else { Vec::new() }
}

fn not_given_once(faces: &[Item<'_>], face: &Item<'_>, owner: &str) -> Diagnostic {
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
    repeated_side(faces, first, face)
}

fn repeated_side(faces: &[Item<'_>], first: &Item<'_>, face: &Item<'_>) -> Diagnostic {
    let (side, unused) =
        (face.side.name(), Sides::matching(|side| faces.iter().all(|face| face.side != side)));
    let diagnostic = Diagnostic::new(
        Code::RepeatedSide,
        format!("the {side} face is given twice"),
        face.span,
        "and again here",
    )
    .related(first.span, "first here");
    match (unused.only(), faces.get(6)) {
        (Some(unused), _) => {
            let title =
                format!("the {} face is missing, and this may be meant for it", unused.name());
            diagnostic.suggest(title, Edit::new(Span::at(face.span.start(), 1), unused))
        }
        (_, Some(seventh))
            if seventh == face && faces[6..].iter().any(|item| item.label.is_none()) =>
        {
            diagnostic.suggest(
                "give the query a line of its own",
                Edit::new(Span::new(faces[5].span.end(), face.span.start()), "\n"),
            )
        }
        _ => diagnostic.help("give each side once"),
    }
}

pub fn missing_sides(span: Span, items: &[Item<'_>], present: Sides) -> Diagnostic {
    let missing = Sides::matching(|side| !present.contains(side));
    let message = if present.is_empty() {
        "this die has no faces".to_owned()
    } else {
        format!("this die has no {} face", list(missing.iter().map(Side::name), "or"))
    };
    let diagnostic = Diagnostic::new(
        Code::MissingSide,
        message,
        span,
        format!("it needs {}", list(missing.iter(), "and")),
    )
    .help("a die has a label for each of its six sides, as in `T1 B6 N2 S5 E3 W4`");
    let usual = (1..=6).map(Label::Number);
    let unused: Vec<Label> =
        usual.filter(|label| items.iter().all(|item| item.label.as_ref() != Some(label))).collect();
    match (missing.only(), &unused[..]) {
        (Some(side), [label]) => {
            diagnostic.offer(Edit::new(Span::at(span.end(), 0), format!(" {side}{label}")))
        }
        _ => diagnostic,
    }
}

fn not_a_digit(face: &Item<'_>, line: Span, name: &str) -> Diagnostic {
    let message = format!(
        "a label on a `D` line is one digit, and {} is not",
        face.label.as_ref().map(quote).unwrap_or_default()
    );
    Diagnostic::new(Code::NotADigit, message, face.span, "this is not 0 to 9").suggest(
        "a named die takes any number or word",
        Edit::new(Span::at(line.start(), 1), format!("die {name} =")),
    )
}
