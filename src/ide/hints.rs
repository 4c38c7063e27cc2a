//! The answers that appear at the ends of lines.

use super::Document;
use crate::geometry::Side;
use crate::source::{Span, clip};
use crate::syntax::Effect;
use crate::syntax::ast::{Guess, Part};

const HINT_LIMIT: usize = 80;

impl Document<'_> {
    /// Each hint within a span, with its offset.
    pub fn hints(self, span: Span) -> Vec<(usize, String)> {
        let mut hints = Vec::new();
        for (entry, node) in self.statements_in(span) {
            let moved = entry.statement.is_some() && node.head.value.effect() == Effect::MovesDie;
            let result = match (&entry.die, entry.position) {
                (Some(defined), Some(position)) if moved => {
                    let [top, north] =
                        [Side::Top, Side::North].map(|side| defined.die.face(position, side));
                    Some(format!("{top} {north}"))
                }
                _ => entry.answer.as_ref().and_then(|answer| answer.as_expected()),
            };
            hints.extend(result.map(|result| (node.head.span.end(), format!("→ {result}"))));
            let blocks =
                node.block_lines().filter(|(part, _)| part.value != Part::Broken(Guess::Unknown));
            hints.extend(
                blocks.filter_map(|(part, at)| Some((part.span.end(), format!("({})", at?)))),
            );
        }
        hints.retain(|&(offset, _)| span.touches(offset));
        hints.into_iter().map(|(offset, text)| (offset, clip(&text, HINT_LIMIT))).collect()
    }
}
