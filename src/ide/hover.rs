//! What is under the pointer.

use super::Document;
use crate::check::Meaning;
use crate::eval::dance;
use crate::geometry::{Rotation, Side, Sides};
use crate::model::{Die, Statement};
use crate::source::Span;
use crate::syntax::ast::{Kind, Line};
use crate::trace::{net, story};

pub struct Hover {
    pub span: Span,
    /// Holds none of the user's text, so it needs no escaping.
    pub words: String,
    /// Rows for a fixed-width font.
    pub picture: Vec<String>,
}

impl Document<'_> {
    pub fn hover(self, offset: usize) -> Option<Hover> {
        let line = Some(self.parsed_at(offset)).filter(|line| line.span.touches(offset))?;
        let index = line.source.index;
        let die_hover = |span, words: &str, die: &Die, position, marked| {
            Some(Hover {
                span,
                words: format!("{words}, seen from above with north up:"),
                picture: net(die, position, marked),
            })
        };
        if let Some(name) = line.kind.names().find(|name| name.span.touches(offset))
            && let Some((_, Meaning::Die(defined))) = self.facts.names.get(name.text)
        {
            return die_hover(
                name.span,
                "The die as it is defined",
                &defined.die,
                Rotation::IDENTITY,
                Sides::NONE,
            );
        }
        if matches!(line.kind, Kind::Block(..)) {
            return self.colour_hover(&line, offset);
        }
        let (words, position, marked) = match self.statement(index)? {
            Statement::Dance(dance, _) => {
                let (steps, ending) = story(dance);
                let steps: String = steps
                    .iter()
                    .zip(1..)
                    .map(|(step, number)| format!("{number}. {step}\n"))
                    .collect();
                let words = format!("{steps}\nThen {ending}. The answer is {}.", dance::run(dance));
                return Some(Hover { span: line.span, words, picture: Vec::new() });
            }
            Statement::Query(query) => (
                "The die in a position that fits",
                self.answering_position(index)?,
                query.items.asked().fold(Sides::NONE, Sides::with),
            ),
            Statement::DigitDie(_) | Statement::Use(_) => {
                ("The die as it is defined", Rotation::IDENTITY, Sides::NONE)
            }
            Statement::Turn(_) | Statement::Place(_) => {
                ("The die after this line", self.die_after(index)?.1?, Sides::NONE)
            }
            Statement::Compare(_) | Statement::Expect(_) => return None,
        };
        die_hover(line.span, words, &self.die_after(index)?.0.die, position, marked)
    }

    fn colour_hover(self, line: &Line<'_>, offset: usize) -> Option<Hover> {
        let Kind::Block(colours, starts) = line.kind else { return None };
        let letter = starts.iter().rposition(|&start| start as usize <= offset)?;
        let block = self
            .block_at(line.source.index)
            .map_or("this block".to_owned(), |at| format!("the {} block ({at})", at.name()));
        let words = format!(
            "The {} side of {block} is {}.",
            Side::ALL[letter].name(),
            colours[letter].name()
        );
        Some(Hover { span: Span::at(starts[letter] as usize, 1), words, picture: Vec::new() })
    }
}
