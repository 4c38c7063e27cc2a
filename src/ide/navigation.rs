//! Definitions, references, renaming and the outline.

use super::Document;
use crate::check::{Meaning, normal};
use crate::diagnostic::Edit;
use crate::geometry::Sides;
use crate::source::{Span, clip, quote};
use crate::syntax::ast::Kind;
use crate::syntax::is_word;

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

impl<'a> Document<'a> {
    /// The definition of a name, or the faces of the die that a face of a query stands for.
    pub fn definition(self, offset: usize) -> Vec<Span> {
        if let Some(name) = self.name_at(offset) {
            return self.defined_at(name).into_iter().collect();
        }
        let line = self.parsed_at(offset);
        let index = line.source.index;
        let face = line.kind.faces().iter().find(|face| face.span.touches(offset));
        let (Some(face), Some((defined, _)), Kind::Query(_) | Kind::Place(_) | Kind::Expect(..)) =
            (face, self.die_after(index), &line.kind)
        else {
            return Vec::new();
        };
        let sides = self.answering_position(index).map_or_else(
            || defined.sides_with(face),
            |position| Sides::NONE.with(position.origin(face.side)),
        );
        sides.iter().map(|side| defined.faces[side as usize]).collect()
    }

    pub fn references(self, offset: usize, with_definition: bool) -> Vec<Span> {
        let Some(name) = self.name_at(offset) else { return Vec::new() };
        let (wanted, left_out) =
            (normal(self.slice(name)), self.defined_at(name).filter(|_| !with_definition));
        self.facts
            .mentions
            .iter()
            .copied()
            .filter(|&span| Some(span) != left_out && normal(self.slice(span)) == wanted)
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
        if new != normal(self.slice(old))
            && self.facts.mentions.iter().any(|&span| normal(self.slice(span)) == new)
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
        let symbol = |index| {
            let line = self.parsed(index);
            let is_dance = matches!(line.kind, Kind::Corner(..));
            dances += usize::from(is_dance);
            let (name, focus) = match line.kind {
                Kind::NamedDie(name, _) | Kind::Corner(Some(name), _) => {
                    (name.text.to_owned(), name.span)
                }
                Kind::Corner(None, _) => (format!("dance {dances}"), line.span),
                Kind::DigitDie(_) => (clip(&line.kind.to_string(), DETAIL_LIMIT), line.span),
                _ => return None,
            };
            let detail = self.answer(index, |answer| answer.as_expected()).unwrap_or_default();
            Some(Symbol {
                name,
                detail,
                is_dance,
                span: line.span.to(self.last_line(&line).span),
                focus,
            })
        };
        (0..self.facts.lines.len()).filter_map(symbol).collect()
    }

    fn defined_at(self, name: Span) -> Option<Span> {
        let (span, meaning) = self.facts.names.get(self.slice(name))?;
        (!matches!(meaning, Meaning::Reserved)).then_some(*span)
    }

    fn slice(self, span: Span) -> &'a str {
        self.text.text().get(span.range()).unwrap_or_default()
    }
}
