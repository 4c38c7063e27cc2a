//! What each part of the text is, for colouring.

use super::Document;
use crate::source::Span;

use crate::syntax::{Role, lex, role};

impl Document<'_> {
    /// The parts of the lines of a span, in order.
    pub fn highlights(self, span: Span) -> Vec<(Span, Role)> {
        let lines = self.lines_of(span);
        let mut parts = Vec::new();
        for (_, node) in self.statements_in(span) {
            let head = &node.head;
            parts.extend(role::in_line(&node.statement, head.code(), head.span.start(), false));
            parts.extend(head.comment.map(|span| (span, Role::Comment)));
            let grids: Vec<_> = node
                .drawings()
                .into_iter()
                .map(|(head, rows)| (head, rows.grid().is_joined))
                .collect();
            for line in node.body().iter().filter(|line| lines.touches(line.span.start())) {
                let start = line.span.start();
                let is_joined =
                    grids.iter().rfind(|(head, _)| head.start() < start).is_some_and(|grid| grid.1);
                parts.extend(role::in_line(&line.value, line.code(), start, is_joined));
                parts.extend(line.comment.map(|span| (span, Role::Comment)));
            }
        }
        let within =
            self.text.lines_from(lines.start()).take_while(|line| line.start <= lines.end());
        let comments =
            within.filter(|line| line.is_filler()).flat_map(|line| lex(line.text, line.start));
        parts.extend(comments.map(|comment| (comment.span, Role::Comment)));
        parts.retain(|(span, _)| lines.touches(span.start()));
        parts.sort_by_key(|(span, _)| span.start());
        parts
    }
}
