//! `count`, `solve`, `in` and `sum` of a stack, and the reports where the search finds no answer or several.

use std::sync::Arc;

use crate::check::{Checker, Previous};
use crate::diagnostic::wording::{short_list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::stack::{Look, Task};
use crate::model::{Action, Ask, ReplyKind, StackRun};
use crate::solve::stack::{StackOutcome, Undecided, Ways};
use crate::solve::{Solver, Unsolved};
use crate::source::{Span, quote};
use crate::syntax::ast::{Item, Name, Number};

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
        let run = Arc::new(StackRun { stack, task });
        let ways = match self.solver.stack(&run) {
            Ok(ways) => ways,
            Err(Unsolved::PastLimit(shortage)) => {
                self.findings.error(span, || shortage.of_stack(span));
                return None;
            }
            // Nothing is known against it.
            Err(Unsolved::NotYet | Unsolved::Fault(_)) => {
                return Some(Action::Ask(Ask::StackRun(run)));
            }
        };
        let Err(undecided) = StackOutcome::new(&run, &ways) else {
            return Some(Action::Ask(Ask::StackRun(run)));
        };
        self.findings.error(span, || match undecided {
            Undecided::NoWay => no_way(&self.solver.conflict(&run), span),
            Undecided::SeveralAnswers => several_ways(&run, &ways, (span, name.span), &self.solver),
            Undecided::TooLarge(sum) => Diagnostic::new(
                Code::NotANumber,
                "this sum does not fit in 64 bits",
                span,
                format!("it is {sum}"),
            ),
        });
        None
    }
}

fn no_way(needed: &[Span], span: Span) -> Diagnostic {
    let report = Diagnostic::new(
        Code::NoWay,
        "there is no way to build this stack",
        span,
        "so this has no answer",
    );
    let note = if needed.len() == 1 { "no way meets this" } else { "no way meets all of these" };
    let report =
        needed.iter().take(MOST_LABELLED).fold(report, |report, line| report.related(*line, note));
    report.help(match needed.len() {
        1 => "change that line, or take it out".to_owned(),
        2..=MOST_LABELLED => "change one of those lines, or take it out".to_owned(),
        all => format!("change one of those lines, which are the first of {all}"),
    })
}

fn several_ways(
    run: &StackRun,
    ways: &Ways,
    (span, name): (Span, Span),
    solver: &Solver,
) -> Diagnostic {
    let StackRun { stack, task } = run;
    let (first, other) = (ways.way(stack), solver.other_way(run));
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
