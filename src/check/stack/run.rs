//! `count`, `solve`, `in` and `sum` of a stack: the search, and the reports where it finds no answer or several.

use std::sync::Arc;

use crate::check::{Checker, Previous};
use crate::diagnostic::wording::{short_list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};

use crate::model::stack::{Condition, Extreme, Look, Stopped, Task, Ways};
use crate::model::{Action, Reply, ReplyKind, Stack, StackRun};
use crate::source::{Span, quote};
use crate::syntax::ast::{Item, Name, Number};

/// A report may search again, for about a second.
const WORK_FOR_A_REPORT: u64 = 100_000_000;
const MOST_LABELLED: usize = 12;
const MOST_LISTED: usize = 6;

impl Checker<'_> {
    pub(in crate::check) fn faces_in(
        &mut self,
        span: Span,
        name: Name<'_>,
        die: Number,
        items: &[Item<'_>],
    ) -> Option<Action> {
        self.previous = Previous::Broken;
        let stack = self.stack_named(name)?;
        let die = self.die_in(&stack, die)?;
        if let Some(given) = items.iter().find(|item| item.label.is_some()) {
            self.findings.error(given.span, || {
                Diagnostic::new(Code::StackLine, "`in` only asks", given.span, "this face is given")
                    .help(format!(
                        "put {} under the stack",
                        quote(format_args!("seen {} {given}", die + 1))
                    ))
            });
            return None;
        }
        self.each_side_once(items)?;
        self.stack_run(span, name, Task::In(die, items.iter().map(|item| item.side).collect()))
    }

    pub(in crate::check) fn stack_run(
        &mut self,
        span: Span,
        name: Name<'_>,
        task: Task,
    ) -> Option<Action> {
        self.previous = Previous::Broken;
        let stack = self.stack_named(name)?;
        self.previous = Previous::Answer(match &task {
            Task::Count => ReplyKind::count(true),
            Task::Solve => ReplyKind::way(),
            Task::In(_, sides) => ReplyKind::query(sides.iter().copied().collect(), false),
            Task::Sum(..) => ReplyKind::sum(),
        });
        if matches!(task, Task::Sum(..)) {
            self.only_numbers(&stack, span)?;
        }
        let sign = if matches!(task, Task::Sum(Some(Extreme::Most), _)) { -1 } else { 1 };
        let ways = match search(&stack, &task, sign, &mut self.work_left) {
            Ok(ways) => ways,
            Err(Stopped::OutOfWork) => {
                self.has_given_up = true;
                return None;
            }
            Err(Stopped::OutOfMemory) => {
                self.findings.error(span, || too_large(span));
                return None;
            }
        };
        let mut work = self.work_left.min(WORK_FOR_A_REPORT);
        let reply = match (&task, &ways) {
            (Task::Count, _) => Ok(Reply::count(ways.as_ref().map_or(0, |ways| ways.count))),
            (Task::Solve, _) => {
                Ok(if ways.is_some() { Reply::Possible } else { Reply::Impossible })
            }
            (_, None) => Err(Code::NoWay),
            (Task::In(..) | Task::Sum(None, _), Some(ways)) if ways.least != ways.most => {
                Err(Code::SeveralWays)
            }
            (Task::In(die, sides), Some(ways)) => Ok(Reply::Faces(vec![
                sides.iter().map(|&side| stack.face(&ways.way[*die], side)).collect(),
            ])),
            (Task::Sum(..), Some(ways)) => {
                i64::try_from(sign * ways.least).map(Reply::Number).map_err(|_| Code::NotANumber)
            }
        };
        let Ok(reply) = reply else {
            self.findings.error(span, || match &ways {
                None => no_way(&stack, span, &mut work),
                Some(ways) if reply == Err(Code::SeveralWays) => {
                    several_ways(&stack, &task, ways, (span, name.span), &mut work)
                }
                Some(ways) => Diagnostic::new(
                    Code::NotANumber,
                    "this sum does not fit in 64 bits",
                    span,
                    format!("it is {}", sign * ways.least),
                ),
            });
            return None;
        };
        let way = ways.map(|ways| ways.way).unwrap_or_default();
        Some(Action::StackRun(Arc::new(StackRun { stack, task, reply, way })))
    }
}

/// With a `sign` of -1, the least score is the greatest sum.
fn search(stack: &Stack, task: &Task, sign: i128, work: &mut u64) -> Result<Option<Ways>, Stopped> {
    stack.ways(
        stack.conditions.iter().map(|(_, condition)| condition),
        |index, look| sign * task.score(stack, index, look),
        work,
    )
}

fn too_large(span: Span) -> Diagnostic {
    Diagnostic::new(Code::SearchLimit, "the search of this stack is over the limit of 1 GiB", span, "it has too many cases to keep apart")
        .help("it must keep each face that waits for a neighbour in a later row, and each label that `distinct` has used:\nmake the rows shorter, or add `seen` lines")
}

fn no_way(stack: &Stack, span: Span, work: &mut u64) -> Diagnostic {
    let mut needed: Vec<&(Span, Condition)> = stack.conditions.iter().collect();
    // Lines are left out by halves, then by quarters and so on, while the rest still leave no way.
    let mut step = needed.len();
    while step > 1 {
        step = step.div_ceil(2);
        let mut from = 0;
        while from < needed.len() && *work > 0 {
            let to = needed.len().min(from + step);
            let rest = needed[..from].iter().chain(&needed[to..]).map(|(_, condition)| condition);
            *work = work.saturating_sub((stack.dice.len() + needed.len()) as u64);
            if matches!(stack.ways(rest, |_, _| 0, work), Ok(None)) {
                needed.drain(from..to);
            } else {
                from = to;
            }
        }
    }
    let report = Diagnostic::new(
        Code::NoWay,
        "there is no way to build this stack",
        span,
        "so this has no answer",
    );
    let note = if needed.len() == 1 { "no way meets this" } else { "no way meets all of these" };
    let report = needed
        .iter()
        .take(MOST_LABELLED)
        .fold(report, |report, (line, _)| report.related(*line, note));
    report.help(match needed.len() {
        1 => "change that line, or take it out".to_owned(),
        2..=MOST_LABELLED => "change one of those lines, or take it out".to_owned(),
        all => format!("change one of those lines, which are the first of {all}"),
    })
}

fn several_ways(
    stack: &Stack,
    task: &Task,
    ways: &Ways,
    (span, name): (Span, Span),
    work: &mut u64,
) -> Diagnostic {
    let other =
        search(stack, task, -1, work).ok().flatten().map(|ways| ways.way).unwrap_or_default();
    let answer = |way: &[Look], score: i128| match (task, way) {
        (Task::In(die, sides), [_, ..]) => {
            quote(spaced(sides.iter().map(|&side| stack.face(&way[*die], side))))
        }
        (Task::In(..), []) => "something else".to_owned(),
        _ => score.to_string(),
    };
    let answers = [answer(&ways.way, ways.least), answer(&other, ways.most)];
    let mut help = String::new();
    for (way, answer) in [&ways.way, &other].into_iter().zip(&answers).filter(|_| !other.is_empty())
    {
        let differing = (0..way.len()).filter(|&index| ways.way[index] != other[index]);
        let dice = differing.map(|index| {
            format!("die {} as {}", index + 1, quote(spaced(stack.faces(&way[index]))))
        });
        help += &format!("it is {answer} with {}\n", short_list(dice, MOST_LISTED, "and"));
    }
    let note = format!("it can be {} or {}", answers[0], answers[1]);
    let report = Diagnostic::new(Code::SeveralWays, "this has more than one answer", span, note);
    if matches!(task, Task::In(..)) {
        return report.help(help + "one more `seen` line may settle it");
    }
    let after_name = |word| Edit::new(Span::at(name.end(), 0), word);
    report
        .help(
            help + "one more `seen` line may settle it; or else ask for the `most` or the `least`",
        )
        .suggest("the greatest sum", after_name(" most"))
        .suggest("the least", after_name(" least"))
}
