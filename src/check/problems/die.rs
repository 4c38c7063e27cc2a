//! Problems with the faces of a die, and with having one.

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Side, Sides};
use crate::model::Label;
use crate::source::{Span, quote};
use crate::syntax::ast::Item;
use crate::wording::list;

pub enum DieProblem<'a> {
    /// With what was to be done with one.
    NoDie(&'static str),
    MissingSides(&'a [Item<'a>]),
    /// With the index of the second.
    RepeatedSide(&'a [Item<'a>], usize),
    /// `place T?`, with what the statement is called.
    Asks(&'static str, Side),
    /// `D T10 …`.
    NotADigit(&'a Item<'a>),
    /// The names in a `compare`.
    OnlyOnePoints {
        pointing: &'a str,
        plain: &'a str,
    },
}

impl Problem for DieProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match *self {
            Self::NoDie(verb) => at
                .report(Code::NoDie, format!("there is no die to {verb} yet"))
                .note("this needs a die")
                .help("define one on an earlier line, as in `D T1 B6 N2 S5 E3 W4`"),
            Self::MissingSides(items) => missing_sides(at, items),
            Self::RepeatedSide(items, index) => repeated_side(at, items, index),
            Self::Asks(owner, side) => at
                .report(Code::MisplacedQuestion, format!("{owner} cannot ask for a face"))
                .note(format!("the {} face needs a label here", side.name()))
                .help("only a query has a `?`, as in `T1 N3 E?`"),
            Self::NotADigit(item) => {
                let label = item.label.as_ref().map(quote).unwrap_or_default();
                let message = format!("a label on a `D` line is one digit, and {label} is not");
                let named = at
                    .on(Span::at(at.span.start(), 1))
                    .replace(format!("die {} =", at.names.unused("d")));
                at.on(item.span)
                    .report(Code::NotADigit, message)
                    .note("this is not 0 to 9")
                    .suggest("a named die takes any number or word", named)
            }
            Self::OnlyOnePoints { pointing, plain } => {
                let [pointing, plain] = [pointing, plain].map(quote);
                let message =
                    format!("the labels of {pointing} point, and those of {plain} do not");
                at.report(Code::OnlyOnePoints, message)
                    .note("this die has no `@`")
                    .help("add `@0` to a label in its definition, or in a view")
            }
        }
    }

    fn spoils_die(&self) -> bool {
        matches!(self, Self::NoDie(_))
    }
}

fn unused_sides(items: &[Item<'_>]) -> Sides {
    Sides::matching(|side| items.iter().all(|item| item.side != side))
}

fn repeated_side(at: Site<'_>, items: &[Item<'_>], index: usize) -> Diagnostic {
    let side = items[index].side;
    let first = items.iter().find(|first| first.side == side).map_or(at.span, |first| first.span);
    let report = at
        .report(Code::RepeatedSide, format!("the {} face is given twice", side.name()))
        .again(first);
    if let Some(unused) = unused_sides(items).only() {
        let title = format!("the {} face is missing, and this may be meant for it", unused.name());
        report.suggest(title, at.on(Span::at(at.span.start(), 1)).replace(unused))
    } else if index == 6 && items[6..].iter().any(|item| item.label.is_none()) {
        let gap = Span::new(items[5].span.end(), at.span.start());
        report.suggest("give the query a line of its own", at.on(gap).replace("\n"))
    } else {
        report.help("give each side once")
    }
}

fn missing_sides(at: Site<'_>, items: &[Item<'_>]) -> Diagnostic {
    let missing = unused_sides(items);
    let message = if items.is_empty() {
        "this die has no faces".to_owned()
    } else {
        format!("this die has no {} face", list(missing.iter().map(Side::name), "or"))
    };
    let report = at
        .report(Code::MissingSide, message)
        .note(format!("it needs {}", list(missing.iter(), "and")))
        .help("a die has a label for each of its six sides, as in `T1 B6 N2 S5 E3 W4`");
    let is_unused = |label: &Label| items.iter().all(|item| item.label.as_ref() != Some(label));
    let unused: Vec<Label> = (1..=6).map(Label::Number).filter(is_unused).collect();
    match (missing.only(), &unused[..]) {
        (Some(side), [label]) => report.offer(at.append(format!(" {side}{label}"))),
        _ => report,
    }
}
