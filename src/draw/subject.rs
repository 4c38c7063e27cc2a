//! Each statement, with the die as it is by then.

use std::borrow::Cow;
use std::sync::Arc;

use crate::analysis::Program;
use crate::eval::Runner;
use crate::geometry::Rotation;
use crate::model::{Action, Candidates, Die, Statement, ViewedDie};

#[derive(Clone)]
pub struct Subject<'a> {
    pub statement: Cow<'a, Statement>,
    /// The current die, if it is known which that is.
    pub die: Option<Arc<Die>>,
    pub position: Option<Rotation>,
    /// The views that the current die is known from, even after a `place`.
    pub viewed: Option<Arc<ViewedDie>>,
}

pub fn all(program: &Program) -> impl Iterator<Item = Subject<'_>> {
    let mut runner = Runner::default();
    let mut die = None;
    let mut viewed = None;
    program.statements().map(move |statement| {
        runner.skip(&statement);
        match statement.chosen() {
            Some(Candidates::Known(chosen)) => {
                die = Some(chosen);
                viewed.take_if(|_| !matches!(statement.action, Action::Place(..)));
            }
            Some(Candidates::Viewed(chosen)) => (die, viewed) = (None, Some(chosen)),
            None => {}
        }
        Subject { statement, die: die.clone(), position: runner.position, viewed: viewed.clone() }
    })
}

impl<'a> Subject<'a> {
    /// A board has no die of its own, so it is drawn as the first statement that runs it, if any does.
    pub fn as_drawn(&self, program: &'a Program) -> Self {
        let Action::Board(board) = &self.statement.action else { return self.clone() };
        all(program).find(|each| each.statement.action.runs(board)).unwrap_or_else(|| self.clone())
    }

    /// Its first line, from 1.
    pub fn line(&self, program: &Program) -> usize {
        program.source.position(self.statement.span.start()).line
    }
}
