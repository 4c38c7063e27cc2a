//! `--strict`: a contest's input format, exactly.

use super::Checker;
use super::problems::Problem;
use super::problems::file::StrictProblem;
use crate::model::{Contest, Label};
use crate::source::{Line, Span};
use crate::syntax::ast::{Item, Node, Parsed, Part, Statement};

#[derive(Clone, Copy, Debug)]
pub struct Strict {
    pub contest: Contest,
    /// Where the first line starts that has not been looked at.
    pub checked_to: usize,
}

impl Checker<'_> {
    /// Checks the lines of a statement that the usual rules have seen. Their error comes first.
    pub(super) fn strict_node(&mut self, node: &Node<'_>) {
        let Some(Strict { contest, .. }) = self.strict else { return };
        self.strict_head(node);
        for line in node.body() {
            self.strict_reach(line.line, line.last_line());
            // One error for a dance in a quiz, not nine.
            if contest == Contest::Dance && belongs(contest, &line.value) {
                self.strict_spelling(&line, &line.value);
            }
        }
    }

    pub(super) fn strict_head(&mut self, node: &Node<'_>) {
        let Some(Strict { contest, .. }) = self.strict else { return };
        self.strict_reach(node.head.line, node.head.last_line());
        if belongs(contest, &node.statement) {
            self.strict_spelling(&node.head, &node.statement);
        } else if !matches!(node.statement, Statement::Stray(Part::Block(_))) {
            self.raise(StrictProblem::Foreign(contest, &node.statement).at(node.head.span));
        }
    }

    pub(super) fn strict_end(&mut self) {
        let Some(Strict { contest, .. }) = self.strict else { return };
        let end = self.source.span().end();
        self.strict_reach(Line { start: end, ..Line::default() }, Span::at(end, 0));
        if let Some(mark) = self.source.end_mark() {
            self.raise(StrictProblem::EndMark.at(mark));
        }
        if self.is_at_start() && self.findings.tally.errors == 0 {
            self.raise(StrictProblem::Empty(contest).at(Span::default()));
        }
    }

    /// Reports the blank lines and comments before a line. `last` is the last line that it spills over.
    fn strict_reach(&mut self, line: Line<'_>, last: Span) {
        let Some(strict) = &mut self.strict else { return };
        let last_line = if last == line.span() { line } else { self.source.line_at(last.start()) };
        let from = std::mem::replace(&mut strict.checked_to, last_line.span_with_ending().end());
        if from < line.start {
            let skipped = self.source.lines_from(from).filter(|skipped| skipped.start >= from);
            for skipped in skipped.take_while(|skipped| skipped.start < line.start) {
                self.raise(StrictProblem::Filler.at(skipped.span()));
            }
        }
    }

    fn strict_spelling<T>(&mut self, line: &Parsed<'_, T>, statement: &Statement<'_>) {
        let canonical = statement.to_string();
        if line.line.text != canonical || line.line.ending != "\n" {
            self.raise(
                StrictProblem::Spelling { canonical, comment: line.comment }.at(line.line.span()),
            );
        }
    }
}

pub fn is_contest_line(line: &Statement<'_>) -> bool {
    belongs(Contest::Quiz, line) || belongs(Contest::Dance, line)
}

fn belongs(contest: Contest, line: &Statement<'_>) -> bool {
    let is_digit = |item: &Item<'_>| item.label.as_ref().and_then(Label::digit).is_some();
    match contest {
        _ if line.items().iter().any(Item::is_quoted) => false,
        Contest::Quiz if let Statement::Query(items) = line => {
            matches!(&items[..], [first, second, Item { label: None, .. }] if is_digit(first) && is_digit(second))
        }
        Contest::Quiz => matches!(line, Statement::DigitDie(_)),
        Contest::Dance => {
            matches!(line, Statement::Dance { name: None, .. } | Statement::Stray(Part::Block(_)))
        }
    }
}
