//! A checked script, stored in less room than its text.

use std::mem::ManuallyDrop;

use super::{Dance, DigitDie, Items, Query, Statement};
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
    dice: Vec<DigitDie>,
    dances: Vec<Dance>,
    others: Vec<Statement>,
}

/// Four bytes for the statements whose text can be tiny.
#[derive(Clone, Copy, Debug)]
enum Op {
    Query(u16, Rotation),
    QueryAsItLies(u16),
    Place(Rotation),
    Turn(Rotation),
    /// These three stand for the next in their lists.
    DigitDie,
    Dance,
    Other,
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
            Statement::DigitDie(die) => {
                self.dice.push(die);
                Op::DigitDie
            }
            Statement::Dance(dance, None) => {
                self.dances.push(dance);
                Op::Dance
            }
            _ => {
                self.others.push(statement);
                return self.ops.push(Op::Other);
            }
        };
        // These own nothing, and a call to drop them would be a tenth of the time for a query.
        std::mem::forget(statement);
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
        9 * self.ops.len() + 11 * self.dice.len()
    }

    pub fn move_down(&mut self, lines: usize) {
        self.first_line += lines;
    }

    pub fn shrink(&mut self) {
        self.ops.shrink_to_fit();
        self.dice.shrink_to_fit();
        self.dances.shrink_to_fit();
        self.others.shrink_to_fit();
    }

    #[inline(always)]
    pub fn try_for_each<E>(
        &self,
        mut visit: impl FnMut(usize, &Statement) -> Result<(), E>,
    ) -> Result<(), E> {
        let query = |first_four, position| {
            Statement::Query(Query { items: Items { first_four, rest: None }, position })
        };
        let (mut dice, mut dances, mut others) =
            (self.dice.iter(), self.dances.iter(), self.others.iter());
        let mut line = self.first_line;
        // Each kind has its own call, so that `visit` is specialised for it. What is unpacked owns nothing to drop.
        macro_rules! visit {
            ($statement:expr) => {{
                let statement = ManuallyDrop::new($statement);
                visit(line, &statement)?;
                line += usual_lines(&statement);
            }};
        }
        for &op in &self.ops {
            match op {
                Op::Query(items, position) => visit!(query(items, Some(position))),
                Op::QueryAsItLies(items) => visit!(query(items, None)),
                Op::Place(position) => visit!(Statement::Place(position)),
                Op::Turn(rotation) => visit!(Statement::Turn(rotation)),
                Op::DigitDie => {
                    if let Some(&die) = dice.next() {
                        visit!(Statement::DigitDie(die))
                    }
                }
                Op::Dance => {
                    if let Some(&dance) = dances.next() {
                        visit!(Statement::Dance(dance, None))
                    }
                }
                Op::Other => {
                    if let Some(other) = others.next() {
                        visit!(other)
                    }
                }
                Op::SkipLines(skipped) => line += usize::from(skipped),
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn usual_lines(statement: &Statement) -> usize {
    if matches!(statement, Statement::Dance(..)) { Dance::LINES } else { 1 }
}
