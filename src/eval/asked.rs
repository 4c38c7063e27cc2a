//! What happens between a question's first line and its last.

use crate::geometry::{Direction, Rotation};
use crate::model::{Action, Motion, Move, Statement, Text};
use crate::source::Span;

/// A pupil is given no more rolls than this in one question.
pub const ROLL_LIMIT: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct Asked {
    pub text: String,
    pub first_line: Span,
    /// How the current die lay before the rolls.
    pub start: Option<Rotation>,
    /// Those since the die was chosen or placed, up to one past the limit.
    pub rolls: Vec<Direction>,
    pub spin: Option<Span>,
    /// Its statements that define a die, a board or a stack, or that choose or place a die.
    pub brought_in: Vec<Action>,
}

impl Asked {
    /// `before` is how the die lies before the statement.
    pub(super) fn add(&mut self, statement: &Statement, before: Option<Rotation>) {
        if self.rolls.is_empty() {
            self.start = before;
        }
        match &statement.action {
            Action::Text(Text::Question(line)) if self.text.is_empty() => {
                (self.text, self.first_line) = (line.to_string(), statement.span);
            }
            Action::Text(Text::Question(line)) => self.text += &format!("\n{line}"),
            Action::Move(Motion::Roll(moves)) => {
                let room = ROLL_LIMIT + 1 - self.rolls.len();
                self.rolls.extend(moves.iter().flat_map(Move::rolls).take(room));
            }
            Action::Move(Motion::Spin(_)) => self.spin = Some(statement.span),
            Action::DigitDie(_)
            | Action::Die(_)
            | Action::Move(Motion::Use(_) | Motion::Place(..)) => {
                (self.rolls, self.spin) = (Vec::new(), None);
                self.brought_in.push(statement.action.clone());
            }
            Action::Board(_) | Action::Stack(_) => self.brought_in.push(statement.action.clone()),
            Action::Ask(_) | Action::Expect(_) | Action::Text(_) => {}
        }
    }
}
