//! Problems with a `which` and its options.

use std::sync::Arc;

use super::{Problem, Site, Weight};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::Which;
use crate::model::which::letter;
use crate::wording::{count, list};
use crate::words::Words;

pub enum WhichProblem<'a> {
    RowWithoutOption,
    OptionCount {
        found: usize,
        is_maybe: bool,
    },
    NotOneRight(Arc<Which>),
    /// Two options, by index, have one picture.
    Alike {
        which: &'a Which,
        first: usize,
        again: usize,
        is_on_sheet: bool,
    },
}

pub enum OptionProblem {
    Empty,
    FacesAndRows,
    /// `option T1 S2 E3` under `which folds`.
    FacesToFold,
    OneFace,
    NoSquare,
    FallsApart,
}

impl Problem for WhichProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match self {
            Self::RowWithoutOption => {
                let line = at.line();
                at.report(Code::StrayLine, "this row belongs to no option")
                    .note("nothing above takes it")
                    .offer(at.on(line.span()).prepend(format!("  option{}", line.ending_or_lf())))
            }
            Self::OptionCount { found, is_maybe } => {
                let message = if *is_maybe {
                    "`maybe which` takes one to eight options"
                } else {
                    "`which` takes two to eight options"
                };
                let report = at
                    .report(Code::OptionCount, message)
                    .note(format!("this has {}", count(*found, "option")));
                match found {
                    0 => report.help("put lines such as `option T1 S2 E3` under it"),
                    1 => report.suggest("to ask whether this one is right", at.prepend("maybe ")),
                    _ => report.help("split it into two questions"),
                }
            }
            Self::NotOneRight(which) => not_one_right(at, which),
            Self::Alike { which, first, again, .. } => {
                let message = format!(
                    "options {} and {} would be drawn alike",
                    letter(*first),
                    letter(*again)
                );
                at.report(Code::OptionsAlike, message)
                    .again(which.choices[*first].span)
                    .help("change one of them, or take it out")
            }
        }
    }

    fn weight(&self) -> Weight {
        match self {
            Self::Alike { is_on_sheet: true, .. } => Weight::Misleading,
            Self::Alike { .. } => Weight::Warning,
            _ => Weight::Error,
        }
    }
}

impl Problem for OptionProblem {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        let (message, help) = match self {
            Self::Empty => (
                "this option is empty",
                "give it faces, as in `option T1 S2 E3`, or put rows under it",
            ),
            Self::FacesAndRows => (
                "this option has both faces and rows",
                "give the rows an `option` line of their own",
            ),
            Self::FacesToFold => (
                "only rows can fold",
                "put the rows of a shape under the `option`, or name a die, as in `which is box`",
            ),
            Self::OneFace => (
                "an option gives two to six faces",
                "a picture of a cube shows `T`, `S` (the front) and `E` (the right)",
            ),
            Self::NoSquare => ("this option has no square", "each cell but `.` is a square"),
            Self::FallsApart => (
                "the squares of this option are not all joined",
                "squares are joined edge to edge; a corner is not enough",
            ),
        };
        at.report(Code::OptionShape, message).note("this option").help(help)
    }
}

fn not_one_right(at: Site<'_>, which: &Which) -> Diagnostic {
    let mut shown: Vec<usize> = which.right().collect();
    let mut message =
        format!("options {} are right", list(shown.iter().map(|&index| letter(index)), "and"));
    if shown.is_empty() {
        (message, shown) = ("no option is right".to_owned(), (0..which.choices.len()).collect());
    }
    let mut report = at.report(Code::NotOneRight, message).note("exactly one must be");
    for index in shown {
        report = report
            .related(which.choices[index].span, Words::english().option(which, index).quoted());
    }
    report.suggest("to list every right one instead", at.prepend("maybe "))
}
