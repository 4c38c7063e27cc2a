//! Problems with a stack, and with what is asked of it.

use std::sync::Arc;

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::stack::{Look, Task};
use crate::model::{Label, StackRun};
use crate::solve::Shortage;
use crate::solve::stack::{Undecided, Ways};
use crate::source::{Span, quote};
use crate::syntax::{self, ast::Item};
use crate::wording::{self, short_list, spaced};

const MOST_LABELLED: usize = 12;
const MOST_LISTED: usize = 6;

pub enum StackProblem<'a> {
    TowerAndRows,
    NoDice,
    /// `d*0`.
    EmptyPile,
    TooManyDice,
    /// With the first.
    SecondTouch(Span),
    /// `seen T1`, with how many dice there are.
    SeenWithoutNumber(usize),
    NoSuchDie {
        number: i64,
        dice: usize,
    },
    /// A sum, with a word on a die.
    NotANumber {
        word: Label,
        die: String,
    },
    /// `in s 1 T2`, with the index of the die.
    GivenFace(usize, &'a Item<'a>),
    Undecided {
        run: Arc<StackRun>,
        ways: Arc<Ways>,
        why: Undecided,
    },
    PastLimit(Box<Shortage>),
}

impl Problem for StackProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        let layout = |message| {
            at.report(Code::BadPile, message)
                .note("this stack")
                .help("name a tower's dice from the bottom up, as in `stack t = a b*2`, or else put rows under `stack t =`")
        };
        match self {
            Self::TowerAndRows => layout("this stack has both a tower and rows"),
            Self::NoDice => layout("this stack has no dice"),
            Self::EmptyPile => at
                .report(Code::BadPile, "a pile has at least one die")
                .note("this has none")
                .help("leave it out; in a row, `.` is a cell with no die"),
            Self::TooManyDice => at
                .report(Code::BoardLimit, "this stack is over the limit of 100,000 dice")
                .note("it has more"),
            Self::SecondTouch(first) => {
                at.report(Code::StackLine, "a stack has at most one `touch`").again(*first)
            }
            Self::SeenWithoutNumber(last) => {
                let keyword = at.on(Span::at(at.span.start(), "seen".len()));
                at.report(Code::StackLine, "in a stack, `seen` says which die is seen")
                    .note("this has no number")
                    .suggest("if it is the last die", keyword.append(format!(" {last}")))
            }
            Self::NoSuchDie { number, dice } => at
                .report(Code::NoSuchDie, format!("there is no die {number} in this stack"))
                .note(format!("it has {}", wording::dice(*dice)))
                .help(
                    "the dice are numbered from 1, in reading order, and each pile from the bottom",
                ),
            Self::NotANumber { word, die } => at
                .report(
                    Code::NotANumber,
                    format!("{} is no number, so it cannot be added", quote(word)),
                )
                .note(format!("the die {} has that label", quote(die))),
            Self::GivenFace(die, face) => at
                .report(Code::StackLine, "`in` only asks")
                .note("this face is given")
                .help(format!(
                    "put {} under the stack",
                    quote(format_args!("seen {} {face}", die + 1))
                )),
            Self::Undecided { run, ways, why } => match why {
                Undecided::NoWay => no_way(at, &at.solver.conflict(run)),
                Undecided::SeveralAnswers => several_ways(at, run, ways),
                Undecided::TooLarge(sum) => at
                    .report(Code::NotANumber, "this sum does not fit in 64 bits")
                    .note(format!("it is {sum}")),
            },
            Self::PastLimit(shortage) => shortage.of_stack(at.span),
        }
    }
}

fn no_way(at: Site<'_>, needed: &[Span]) -> Diagnostic {
    let report =
        at.report(Code::NoWay, "there is no way to build this stack").note("so this has no answer");
    let note = if needed.len() == 1 { "no way meets this" } else { "no way meets all of these" };
    let report =
        needed.iter().take(MOST_LABELLED).fold(report, |report, line| report.related(*line, note));
    report.help(match needed.len() {
        1 => "change that line, or take it out".to_owned(),
        2..=MOST_LABELLED => "change one of those lines, or take it out".to_owned(),
        all => format!("change one of those lines, which are the first of {all}"),
    })
}

fn several_ways(at: Site<'_>, run: &StackRun, ways: &Ways) -> Diagnostic {
    let StackRun { stack, task } = run;
    let [first, other] = at.solver.two_ways(run, ways).unwrap_or_default();
    let answer = |way: &[Look], score: i128| match (task, way) {
        (Task::In(die, sides), [_, ..]) => {
            quote(spaced(sides.iter().map(|&side| stack.face(&way[*die], side))))
        }
        (Task::In(..), []) => "something else".to_owned(),
        _ => score.to_string(),
    };
    let answers = [answer(&first, ways.least), answer(&other, ways.most)];
    let mut help = String::new();
    for (way, answer) in [&first, &other].into_iter().zip(&answers).filter(|_| !other.is_empty()) {
        let differing = (0..way.len()).filter(|&index| first[index] != other[index]);
        let dice = differing.map(|index| {
            format!("die {} as {}", index + 1, quote(spaced(stack.faces(&way[index]))))
        });
        help += &format!("it is {answer} with {}\n", short_list(dice, MOST_LISTED, "and"));
    }
    let note = format!("it can be {} or {}", answers[0], answers[1]);
    let report = at.report(Code::SeveralWays, "this has more than one answer").note(note);
    if matches!(task, Task::In(..)) {
        return report.help(help + "one more `seen` line may settle it");
    }
    let mut words = syntax::lex(at.source.slice(at.span), at.span.start());
    let name = words.nth(1).map_or(at.span, |name| name.span);
    report
        .help(
            help + "one more `seen` line may settle it; or else ask for the `most` or the `least`",
        )
        .suggest("the greatest sum", at.on(name).append(" most"))
        .suggest("the least", at.on(name).append(" least"))
}
