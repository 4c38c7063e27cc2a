//! `solve`, `walk` and `count`.

use std::sync::Arc;

use super::DefinedBoard;
use crate::check::{Checker, Meaning, Previous};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Action, Ask, BoardRun, Move, ReplyKind, RouteParts, Task, Value};
use crate::source::Span;
use crate::syntax::ast::Name;

const WALK_LIMIT: u128 = 1_000_000;

impl Checker<'_> {
    pub(in crate::check) fn count(&mut self, span: Span, name: Name<'_>) -> Option<Action> {
        if let Some((_, Meaning::Board(_) | Meaning::BrokenBoard)) = self.names.get(name.text) {
            return self.board_run(span, name, Task::Count);
        }
        self.previous = Previous::Broken;
        let candidates = self.die_or_board_named(name)?.candidates();
        self.previous = Previous::Answer(ReplyKind::count(false));
        Some(Action::Ask(Ask::CountDice(candidates)))
    }

    pub(in crate::check) fn board_run(
        &mut self,
        span: Span,
        name: Name<'_>,
        task: Task,
    ) -> Option<Action> {
        self.previous = Previous::Broken;
        let is_walk = matches!(task, Task::Walk(_));

        let defined = self.board_named(name)?;
        let board = defined.board.clone();
        let verb = format!("`{}`", task.name());
        let has_goal = board.rules.goal.is_some();
        let has_show = board.rules.show.is_some();
        let parts = RouteParts {
            is_dance: false,
            is_walk,
            cost: board.has_cost(),
            goal: is_walk && has_goal,
            show: has_show,
        };
        self.previous = Previous::Answer(if task == Task::Count {
            ReplyKind::count(true)
        } else {
            ReplyKind::route(parts)
        });
        let rolls =
            |each: &Move| each.directions.len() as u128 * u128::from(each.count.unwrap_or(1));
        match &task {
            Task::Walk(moves)
                if let many = moves.iter().map(rolls).sum::<u128>()
                    && many > WALK_LIMIT =>
            {
                let message = "this walk is over the limit of 1,000,000 rolls";
                self.findings.error(span, || {
                    Diagnostic::new(Code::BoardLimit, message, span, format!("it has {many}"))
                });
                return None;
            }
            Task::Solve | Task::Count if !has_goal => {
                self.findings.error(span, || no_goal(&defined, span, &verb));
                return None;
            }
            Task::Walk(_) | Task::Solve | Task::Count => {}
        }
        let die = self.require_die(span, "roll on the board")?;
        self.require_position(&die, span, &verb)?;
        let uses = defined.uses.iter().filter(|each| each.depends_on_die());
        let doubts = uses.filter_map(|each| each.doubt_with_die(&die, &board, &defined.uses));
        self.raise(doubts, Some(span))?;
        Some(Action::Ask(Ask::BoardRun(Arc::new(BoardRun { board, die: die.die.clone(), task }))))
    }
}

fn no_goal(
    DefinedBoard { board, span: head, .. }: &DefinedBoard,
    span: Span,
    verb: &str,
) -> Diagnostic {
    let is_likely =
        |value: &&Value| ["G", "g", "goal"].contains(&board.label(**value).to_string().as_str());
    let goal = match board.palette.iter().find(is_likely) {
        Some(&mark) => format!("goal cell == {}", board.label(mark).quoted()),
        None => format!("goal row == {} and column == {}", board.rows, board.columns),
    };
    Diagnostic::new(
        Code::NoGoal,
        format!("{verb} needs a board with a `goal`"),
        span,
        "a route to where?",
    )
    .related(*head, "this board has none")
    .help(format!("add one to its rules, as in `{goal}`"))
}
