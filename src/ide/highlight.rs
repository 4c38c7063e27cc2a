//! What each part of the text is, for colouring.

use super::Document;
use crate::source::Span;

use crate::syntax::{Role, lex, role};

impl Document<'_> {
    /// The parts of the lines of a span, in order.
    pub fn highlights(self, span: Span) -> Vec<(Span, Role)> {
        let lines = self.lines_of(span);
        let mut parts = Vec::new();
        for (_, statement) in self.statements_in(span) {
            for node in statement.sections() {
                let head = &node.head;
                parts.extend(role::in_head(&head.value, head.code(), head.span.start()));
                let is_joined = node.grid().is_joined;
                for part in node.body.iter().filter(|part| lines.touches(part.span.start())) {
                    parts.extend(role::in_part(
                        &part.value,
                        part.code(),
                        part.span.start(),
                        is_joined,
                    ));
                }
                let comments = node.body.iter().filter_map(|part| part.comment).chain(head.comment);
                parts.extend(comments.map(|span| (span, Role::Comment)));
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
