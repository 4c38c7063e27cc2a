//! Edits on offer: fixes, and writing an answer down.

use super::Document;
use crate::diagnostic::{Change, Diagnostic, Edit, Fix};
use crate::eval::Answer;
use crate::source::{Span, quote};
use crate::syntax::ast::{Kind, Line};

pub struct Action<'a> {
    pub title: String,
    pub edit: Edit,
    pub fixes: Option<&'a Diagnostic>,
    pub is_certain: bool,
}

impl<'a> Document<'a> {
    /// The fixes on the lines of a span, and the actions of the statement at its start.
    pub fn actions(self, span: Span) -> Vec<Action<'a>> {
        let lines = self.lines_in(span);
        let fixes = self.facts.diagnostics.iter().filter_map(|diagnostic| {
            let Fix { title, change: Change::Edit(edit), certain } = diagnostic.fix.as_ref()?
            else {
                return None;
            };
            let mut title = title.clone();
            title.get_mut(..1)?.make_ascii_uppercase();
            let is_here = lines.contains(&self.text.line_at(diagnostic.primary.span.start()).index);
            is_here.then(|| Action {
                title,
                edit: edit.clone(),
                fixes: Some(diagnostic),
                is_certain: *certain,
            })
        });
        let line = self.parsed(self.first_line(*lines.start()));
        let last = self.last_line(&line);
        // Either action would turn an `expect` that is already there into an error.
        let has_expect = self
            .lines_after(last.source.index)
            .next()
            .is_some_and(|next| matches!(next.kind, Kind::Expect(..)));
        let answers = [self.fill_in(&line), self.add_expect(&line, &last)]
            .into_iter()
            .flatten()
            .filter(|_| !has_expect);
        fixes
            .chain(answers.map(|(title, edit)| Action {
                title,
                edit,
                fixes: None,
                is_certain: false,
            }))
            .collect()
    }

    /// Makes a query a claim, which needs three faces.
    fn fill_in(self, line: &Line<'_>) -> Option<(String, Edit)> {
        self.answer(line.source.index, |answer| {
            let asked = answer
                .as_expected()
                .filter(|_| matches!(answer, Answer::Faces(..)) && line.kind.faces().len() >= 3)?;
            Some((format!("Fill in the answer: {}", quote(asked)), Edit::new(line.span, answer)))
        })
    }

    fn add_expect(self, first: &Line<'_>, last: &Line<'_>) -> Option<(String, Edit)> {
        let expect =
            format!("expect {}", self.answer(first.source.index, |answer| answer.as_expected())?);
        let ending = [last.source.ending, self.text.line(0).ending]
            .into_iter()
            .find(|ending| !ending.is_empty())
            .unwrap_or("\n");
        Some((
            format!("Add {}", quote(&expect)),
            Edit::new(Span::at(last.source.span().end(), 0), format!("{ending}{expect}")),
        ))
    }
}
