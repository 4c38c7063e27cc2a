//! A checked script, stored in less room than its text.

use super::{Dance, Items, Query, Statement};
use crate::geometry::Rotation;

/// Every statement of a script that has no error.
#[derive(Debug, Default)]
pub struct Program {
    pub sections: Vec<Section>,
}

impl Program {
    /// Visits each statement with the index of its first line, until `visit` fails.
    pub fn try_for_each<E>(
        &self,
        mut visit: impl FnMut(usize, &Statement) -> Result<(), E>,
    ) -> Result<(), E> {
        self.sections.iter().try_for_each(|section| section.try_for_each(&mut visit))
    }
}

/// The statements of one piece of text.
#[derive(Debug, Default)]
pub struct Section {
    /// It needs nothing from earlier sections and has no `expect`, so any thread can run it.
    pub standalone: bool,
    first_line: usize,
    next_line: usize,
    ops: Vec<Op>,
    stored: Vec<Statement>,
}

/// Four bytes for the statements whose text can be tiny.
#[derive(Clone, Copy, Debug)]
enum Op {
    Query(u16, Rotation),
    QueryAsItLies(u16),
    Place(Rotation),
    Turn(Rotation),
    /// The next of `stored`.
    Stored,
    SkipLines(u16),
}

impl Section {
    /// Makes room for a piece of contest queries, the shortest lines that come by the million.
    pub fn for_text(len: usize) -> Self {
        Self { ops: Vec::with_capacity(len / 9), ..Self::default() }
    }

    #[inline(always)]
    pub fn push(&mut self, line: usize, statement: Statement) {
        if line != self.next_line {
            self.skip_to(line);
        }
        self.next_line = line + usual_lines(&statement);
        let op = match statement {
            Statement::Query(Query { items: Items { first_four, rest: None }, position }) => {
                position.map_or(Op::QueryAsItLies(first_four), |position| {
                    Op::Query(first_four, position)
                })
            }
            Statement::Place(position) => Op::Place(position),
            Statement::Turn(rotation) => Op::Turn(rotation),
            other => {
                self.stored.push(other);
                Op::Stored
            }
        };
        self.ops.push(op);
    }

    #[cold]
    fn skip_to(&mut self, line: usize) {
        if self.ops.is_empty() {
            self.first_line = line;
            return;
        }
        while self.next_line < line {
            let step = u16::try_from(line - self.next_line).unwrap_or(u16::MAX);
            self.ops.push(Op::SkipLines(step));
            self.next_line += usize::from(step);
        }
    }

    /// Enough for a contest's lines.
    pub fn usual_output_len(&self) -> usize {
        9 * self.ops.len() + 11 * self.stored.len()
    }

    pub fn move_down(&mut self, lines: usize) {
        self.first_line += lines;
    }

    pub fn shrink(&mut self) {
        self.ops.shrink_to_fit();
        self.stored.shrink_to_fit();
    }

    #[inline(always)]
    pub fn try_for_each<E>(
        &self,
        mut visit: impl FnMut(usize, &Statement) -> Result<(), E>,
    ) -> Result<(), E> {
        let query = |first_four, position| {
            Statement::Query(Query { items: Items { first_four, rest: None }, position })
        };
        let mut stored = self.stored.iter();
        let mut line = self.first_line;
        for &op in &self.ops {
            let mut lines = 1;
            match op {
                Op::Query(items, position) => visit(line, &query(items, Some(position)))?,
                Op::QueryAsItLies(items) => visit(line, &query(items, None))?,
                Op::Place(position) => visit(line, &Statement::Place(position))?,
                Op::Turn(rotation) => visit(line, &Statement::Turn(rotation))?,
                Op::SkipLines(skipped) => lines = skipped.into(),
                Op::Stored => {
                    if let Some(statement) = stored.next() {
                        visit(line, statement)?;
                        lines = usual_lines(statement);
                    }
                }
            }
            line += lines;
        }
        Ok(())
    }
}

#[inline(always)]
fn usual_lines(statement: &Statement) -> usize {
    if matches!(statement, Statement::Dance(..)) { Dance::LINES } else { 1 }
}
