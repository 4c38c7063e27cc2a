//! Definitions, references, renaming and the outline.

use super::{Document, Entry, variables};
use crate::check::Meaning;
use crate::diagnostic::Edit;
use crate::eval::Answer;
use crate::geometry::Sides;
use crate::model::normal;
use crate::source::{Span, clip, quote};
use crate::syntax::ast::Node;

use crate::syntax::{Keyword, Lexeme, Noun, is_word, word_len};

const DETAIL_LIMIT: usize = 80;

/// A die, a dance or a board.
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
        if let Some((node, variable)) = self.variable_at(offset) {
            return variables::definition(&node, variable.text).into_iter().collect();
        }
        if let Some(name) = self.name_at(offset) {
            return self.defined_at(name).into_iter().collect();
        }
        let Some((entry, node)) = self.statement_at(offset) else { return Vec::new() };
        let item = node.statement.items().iter().find(|item| item.span.touches(offset));
        let is_use = node.statement.keyword() != Some(Keyword::Die);
        let (Some(item), Some(defined), true) = (item, &entry.defined, is_use) else {
            return Vec::new();
        };
        let defined = match &entry.step.answer {
            Some(Answer::Query(query, _)) => &defined.narrowed_to(&query.die),
            _ => &defined.narrowed_to(&defined.die),
        };
        let sides = match entry.step.answer {
            Some(Answer::Query(_, position)) => Sides::NONE.with(position.origin(item.side)),
            _ => defined.sides_with(item),
        };
        sides.iter().map(|side| defined.faces[side as usize]).collect()
    }

    pub fn references(self, offset: usize, with_definition: bool) -> Vec<Span> {
        if let Some((node, variable)) = self.variable_at(offset) {
            let left_out =
                if with_definition { None } else { variables::definition(&node, variable.text) };
            let same = variables::mentions(&node)
                .filter(|each| normal(each.text) == normal(variable.text));
            return same.map(|each| each.span).filter(|&span| Some(span) != left_out).collect();
        }
        let Some(name) = self.name_at(offset) else { return Vec::new() };
        let wanted = normal(self.text.slice(name));
        let left_out = if with_definition { None } else { self.defined_at(name) };
        self.facts
            .mentions
            .iter()
            .copied()
            .filter(|&span| Some(span) != left_out && normal(self.text.slice(span)) == wanted)
            .collect()
    }

    pub fn name_at(self, offset: usize) -> Option<Span> {
        let name = self.facts.mentions.iter().copied().find(|span| span.touches(offset));
        name.or_else(|| Some(self.variable_at(offset)?.1.span))
    }

    /// With its board.
    fn variable_at(self, offset: usize) -> Option<(Node<'a>, Lexeme<'a>)> {
        let (_, node) = self.statement_at(offset)?;
        let variable = variables::mentions(&node).find(|variable| variable.span.touches(offset))?;
        Some((node, variable))
    }

    /// Refuses, with the reason, a name that is no word or that would change what another name means.
    pub fn rename(self, offset: usize, new_name: &str) -> Result<Vec<Edit>, String> {
        let old = self.name_at(offset).ok_or(
            "only the name of a die, a dance, a board, a stack or a variable can be renamed",
        )?;
        let new = normal(new_name);
        let board = self.variable_at(offset).map(|(node, _)| node);
        let is_taken = match &board {
            Some(_) if !variables::is_free_name(new_name) => {
                return Err(format!(
                    "{} is no variable: that is a word with no `-`, which the rules do not use",
                    quote(new_name)
                ));
            }
            None if !is_word(new_name) => {
                return Err(format!(
                    "{} is no name: a name starts with a letter or `_`, and has no spaces or signs but `-`",
                    quote(new_name)
                ));
            }
            Some(node) => variables::mentions(node).any(|other| normal(other.text) == new),
            None => self.facts.mentions.iter().any(|&span| normal(self.text.slice(span)) == new),
        };
        if is_taken && new != normal(self.text.slice(old)) {
            return Err(format!("{} is already used as a name here", quote(new_name)));
        }
        let uses = self.references(offset, true);
        let scope = board.map_or(self.text.span(), |node| node.extent());
        if let Some(missed) = self.unread_use(self.text.slice(old), scope, &uses) {
            let line = self.text.position(missed).line;
            return Err(format!("line {line} has an error, and may use this name: mend it first"));
        }
        Ok(uses.into_iter().map(|span| Edit::new(span, new_name)).collect())
    }

    /// Where a name stands in text that could not be read, other than at some known uses.
    fn unread_use(self, name: &str, scope: Span, known: &[Span]) -> Option<usize> {
        let mut unread = self.facts.unread.iter().filter(|span| scope.touches(span.start()));
        unread.find_map(|&span| {
            let text = self.text.slice(span);
            let starts = text.char_indices().map(|(at, _)| at);
            let mut starts = starts.filter(|&at| !text[..at].ends_with(char::is_alphabetic));
            let found = starts.find(|&at| {
                let word = text[at..].split(|c| !unicode_ident::is_xid_continue(c)).next();
                let words = [word.unwrap_or_default(), &text[at..at + word_len(&text[at..])]];
                words.iter().any(|word| normal(word) == normal(name))
                    && known.iter().all(|each| each.start() != span.start() + at)
            });
            found.map(|at| span.start() + at)
        })
    }

    pub fn symbols(self) -> Vec<Symbol> {
        let mut dances = 0;
        let symbol = |(entry, node): (&Entry, Node<'_>)| {
            let head = &node.head;
            let statement = &node.statement;
            let noun = statement.keyword()?.about().defines.filter(|_| !statement.is_loose())?;
            let is_dance = noun == Noun::Dance;
            dances += usize::from(is_dance);
            let (name, focus) = match statement.names().first() {
                Some(name) => (name.text.to_owned(), name.span),
                None if is_dance => (format!("dance {dances}"), head.span),
                None => (clip(&statement.to_string(), DETAIL_LIMIT), head.span),
            };
            let detail = entry.reply().map(|reply| reply.to_string()).unwrap_or_default();
            let span = head.span.to(node.body().last().map_or(head.span, |last| last.span));
            Some(Symbol { name, detail, is_dance, span, focus })
        };
        self.statements_in(self.text.span()).filter_map(symbol).collect()
    }

    fn defined_at(self, name: Span) -> Option<Span> {
        let (span, meaning) = self.facts.names.get(self.text.slice(name))?;
        (!matches!(meaning, Meaning::Reserved)).then_some(*span)
    }
}
