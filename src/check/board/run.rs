//! `solve`, `walk` and `count` on a board.

use std::sync::Arc;

use super::{DefinedBoard, gravest};
use crate::check::Checker;
use crate::check::die::require_position;
use crate::check::problems::board::BoardProblem;
use crate::check::problems::{Checked, Problem, Weight};
use crate::model::{Action, Ask, BoardRun, Move, Task};
use crate::source::Span;

const WALK_LIMIT: u128 = 1_000_000;

impl Checker<'_> {
    pub(in crate::check) fn board_run(
        &mut self,
        span: Span,
        defined: &DefinedBoard,
        task: Task,
    ) -> Checked<'static, Action> {
        let board = defined.board.clone();
        if let Task::Walk(moves) = &task {
            let rolls =
                |each: &Move| each.directions.len() as u128 * u128::from(each.count.unwrap_or(1));
            let rolls = moves.iter().map(rolls).sum();
            if rolls > WALK_LIMIT {
                return Err(BoardProblem::LongWalk(rolls).at(span));
            }
        } else if board.rules.goal.is_none() {
            return Err(BoardProblem::NoGoal {
                verb: task.name(),
                board,
                definition: defined.span,
            }
            .at(span));
        }
        let die = self.require_die(span, "roll on the board")?;
        require_position(&die, span, &format!("`{}`", task.name()))?;
        let uses = defined.uses.iter().filter(|each| each.depends_on_die());
        match gravest(uses.filter_map(|each| each.doubt_with_die(&die, &board, &defined.uses))) {
            Some(doubt) if doubt.weight() == Weight::Warning => self.raise(doubt.at(span)),
            Some(doubt) => return Err(doubt.at(span)),
            None => {}
        }
        Ok(Action::Ask(Ask::BoardRun(Arc::new(BoardRun { board, die: die.die.clone(), task }))))
    }
}
