//! Edits on offer: fixes, and writing an answer down.

use super::{Document, Entry};
use crate::diagnostic::{Change, Diagnostic, Edit, Fix};
use crate::eval::Answer;
use crate::source::{Span, quote};
use crate::syntax::ast::{Node, Statement};

pub struct Offer<'a> {
    pub title: String,
    pub edit: Edit,
    pub fixes: Option<&'a Diagnostic>,
    pub is_certain: bool,
}

impl<'a> Document<'a> {
    /// The fixes on the lines of a span, and the actions of the statement at its start.
    pub fn actions(self, span: Span) -> Vec<Offer<'a>> {
        let lines = self.lines_of(span);
        let here =
            self.facts.diagnostics.iter().filter(|found| lines.touches(found.primary.span.start()));
        let mazes = self.facts.mazes.iter().filter(|maze| maze.primary.span.touches(span.start()));
        let all = here
            .chain(mazes)
            .flat_map(|diagnostic| diagnostic.fixes.iter().map(move |fix| (diagnostic, fix)));
        let fixes = all.filter_map(|(diagnostic, Fix { title, change, certain })| {
            let (Change::Edit(edit), mut title) = (change, title.clone()) else { return None };
            title.get_mut(..1)?.make_ascii_uppercase();
            Some(Offer { title, edit: edit.clone(), fixes: Some(diagnostic), is_certain: *certain })
        });
        // Either action would turn an `expect` that is already there into an error.
        let has_no_expect = |(entry, _): &(&Entry, Node<'_>)| {
            let next = self.entry_after(entry).and_then(|next| self.node(next));
            !next.is_some_and(|next| matches!(next.statement, Statement::Expect(..)))
        };
        let here = self.statement_at(span.start()).filter(has_no_expect);
        let answers = here
            .iter()
            .flat_map(|(entry, node)| [fill_in(entry, node), self.add_expect(entry)])
            .flatten();
        fixes
            .chain(answers.map(|(title, edit)| Offer {
                title,
                edit,
                fixes: None,
                is_certain: false,
            }))
            .collect()
    }

    fn add_expect(self, entry: &Entry) -> Option<(String, Edit)> {
        let expect = format!("expect {}", entry.reply()?);
        let endings = [self.text.line_at(entry.extent.end()).ending, self.text.line(0).ending];
        let ending = endings.into_iter().find(|ending| !ending.is_empty()).unwrap_or("\n");
        let edit = Edit::new(Span::at(entry.extent.end(), 0), format!("{ending}{expect}"));
        Some((format!("Add {}", quote(&expect)), edit))
    }
}

/// Makes a query a claim, which needs three faces.
fn fill_in(entry: &Entry, node: &Node<'_>) -> Option<(String, Edit)> {
    let is_long_enough = node.statement.items().len() >= 3;
    let answer = entry
        .step
        .answer
        .as_ref()
        .filter(|answer| matches!(answer, Answer::Query(..)) && is_long_enough)?;
    let title = format!("Fill in the answer: {}", quote(answer.reply()?));
    Some((title, Edit::new(node.head.span, answer)))
}
