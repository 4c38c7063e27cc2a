//! The answers that appear at the ends of lines.

use super::Document;
use crate::geometry::Side;
use crate::model::Statement;
use crate::source::{Span, clip};
use crate::syntax::ast::{Guess, Kind};

const HINT_LIMIT: usize = 80;

impl Document<'_> {
    /// Each hint within a span, with its offset.
    pub fn hints(self, span: Span) -> Vec<(usize, String)> {
        let hint = |index| {
            let line = self.parsed(index);
            let text = match (self.statement(index), line.kind) {
                (Some(Statement::Turn(_) | Statement::Place(_)), _) => {
                    let (defined, lying) = self.die_after(index)?;
                    format!(
                        "→ {} {}",
                        defined.die.face(lying?, Side::Top),
                        defined.die.face(lying?, Side::North)
                    )
                }
                (_, Kind::Block(..) | Kind::Broken(Guess::Block)) => {
                    format!("({})", self.block_at(index)?)
                }
                _ => format!("→ {}", self.answer(index, |answer| answer.as_expected())?),
            };
            Some((line.span.end(), clip(&text, HINT_LIMIT)))
        };
        self.lines_in(span).filter_map(hint).filter(|&(offset, _)| span.touches(offset)).collect()
    }
}
