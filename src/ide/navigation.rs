//! Definitions, references, renaming and the outline.

use super::{Document, Entry};
use crate::check::Meaning;
use crate::diagnostic::Edit;
use crate::eval::Answer;
use crate::geometry::Sides;
use crate::model::normal;
use crate::source::{Span, clip, quote};
use crate::syntax::ast::Node;
use crate::syntax::{Keyword, is_word};

const DETAIL_LIMIT: usize = 80;

/// A die or a dance.
pub struct Symbol {
    pub name: String,
    pub detail: String,
    pub is_dance: bool,
    /// All its lines.
    pub span: Span,
    /// Its name, or else its first line.
    pub focus: Span,
}

impl Document<'_> {
    /// The definition of a name, or the faces of the die that a face of a query stands for.
    pub fn definition(self, offset: usize) -> Vec<Span> {
        if let Some(name) = self.name_at(offset) {
            return self.defined_at(name).into_iter().collect();
        }
        let Some((entry, node)) = self.statement_at(offset) else { return Vec::new() };
        let item = node.head.value.items().iter().find(|item| item.span.touches(offset));
        let is_use = node.head.value.keyword() != Some(Keyword::Die);
        let (Some(item), Some(defined), true) = (item, &entry.die, is_use) else {
            return Vec::new();
        };
        let sides = match entry.answer {
            Some(Answer::Query(_, position)) => Sides::NONE.with(position.origin(item.side)),
            _ => defined.sides_with(item),
        };
        sides.iter().map(|side| defined.faces[side as usize]).collect()
    }

    pub fn references(self, offset: usize, with_definition: bool) -> Vec<Span> {
        let Some(name) = self.name_at(offset) else { return Vec::new() };
        let (wanted, left_out) =
            (normal(self.text.slice(name)), self.defined_at(name).filter(|_| !with_definition));
        self.facts
            .mentions
            .iter()
            .copied()
            .filter(|&span| Some(span) != left_out && normal(self.text.slice(span)) == wanted)
            .collect()
    }

    pub fn name_at(self, offset: usize) -> Option<Span> {
        self.facts.mentions.iter().copied().find(|span| span.touches(offset))
    }

    /// Refuses, with the reason, a name that is no word or that would change what another name means.
    pub fn rename(self, offset: usize, new_name: &str) -> Result<Vec<Edit>, String> {
        let old = self.name_at(offset).ok_or("only the name of a die or a dance can be renamed")?;
        if !is_word(new_name) {
            return Err(format!(
                "{} is no name: a name starts with a letter or `_`, and has no spaces or signs but `-`",
                quote(new_name)
            ));
        }
        let new = normal(new_name);
        if new != normal(self.text.slice(old))
            && self.facts.mentions.iter().any(|&span| normal(self.text.slice(span)) == new)
        {
            return Err(format!("{} is already used as a name in this script", quote(new_name)));
        }
        Ok(self
            .references(offset, true)
            .into_iter()
            .map(|span| Edit::new(span, new_name))
            .collect())
    }

    pub fn symbols(self) -> Vec<Symbol> {
        let mut dances = 0;
        let symbol = |(entry, node): (&Entry, Node<'_>)| {
            let head = &node.head;
            let keyword = head
                .value
                .keyword()
                .filter(|keyword| keyword.about().defines && head.value.guess().is_none())?;
            let is_dance = keyword == Keyword::Dance;
            dances += usize::from(is_dance);
            let (name, focus) = match head.value.names().next() {
                Some(name) => (name.text.to_owned(), name.span),
                None if is_dance => (format!("dance {dances}"), head.span),
                None => (clip(&head.value.to_string(), DETAIL_LIMIT), head.span),
            };
            let detail = entry.answer.as_ref().and_then(Answer::as_expected).unwrap_or_default();
            let span = head.span.to(node.body.last().map_or(head.span, |last| last.span));
            Some(Symbol { name, detail, is_dance, span, focus })
        };
        self.statements_in(self.text.span()).filter_map(symbol).collect()
    }

    fn defined_at(self, name: Span) -> Option<Span> {
        let (span, meaning) = self.facts.names.get(self.text.slice(name))?;
        (!matches!(meaning, Meaning::Reserved)).then_some(*span)
    }
}
