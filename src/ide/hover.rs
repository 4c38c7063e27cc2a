//! What is under the pointer.

use super::Document;
use crate::check::Meaning;
use crate::eval::{Answer, dance};
use crate::geometry::{Corner, Rotation, Side, Sides};
use crate::model::{Action, Dance, Die, DigitDie};
use crate::source::Span;
use crate::syntax::ast::{Head, Part};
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
        let (entry, node) = self.statement_at(offset)?;
        if let Some((part, corner)) = node.block_lines().find(|(part, _)| part.span.touches(offset))
        {
            return colour(&part.value, corner, offset);
        }
        let span = Some(node.head.span).filter(|span| span.touches(offset))?;
        if let Head::Loose(part) = &node.head.value {
            return colour(part, None, offset);
        }
        let as_defined = |span, die: &Die| {
            die_net(span, "The die as it is defined", die, Rotation::IDENTITY, Sides::NONE)
        };
        if let Some(name) = node.head.value.names().find(|name| name.span.touches(offset))
            && let Some((_, Meaning::Die(defined))) = self.facts.names.get(name.text)
        {
            return Some(as_defined(name.span, &defined.die));
        }
        Some(match &entry.statement.as_ref()?.action {
            Action::Dance(definition) => dance_story(span, &definition.dance),
            Action::Query(query) => {
                let Some(Answer::Query(_, position)) = entry.answer else { return None };
                let asked = query.asked().fold(Sides::NONE, Sides::with);
                die_net(span, "The die in a position that fits", &query.die, position, asked)
            }
            Action::DigitDie(DigitDie { die, .. }) | Action::NamedDie(die) | Action::Use(die) => {
                as_defined(span, die)
            }
            Action::Place(die, _) | Action::Roll(die, _) | Action::Spin(die, _) => {
                die_net(span, "The die after this line", die, entry.position?, Sides::NONE)
            }
            Action::Compare(_) | Action::Expect(_) => return None,
        })
    }
}

fn die_net(span: Span, words: &str, die: &Die, position: Rotation, marked: Sides) -> Hover {
    let words = format!("{words}, seen from above with north up:");
    Hover { span, words, picture: net(die, position, marked) }
}

fn dance_story(span: Span, dance: &Dance) -> Hover {
    let (steps, ending) = story(dance);
    let steps: String =
        steps.iter().zip(1..).map(|(step, number)| format!("{number}. {step}\n")).collect();
    let words = format!("{steps}\nThen {ending}. The answer is {}.", dance::run(dance));
    Hover { span, words, picture: Vec::new() }
}

fn colour(part: &Part<'_>, corner: Option<Corner>, offset: usize) -> Option<Hover> {
    let Part::Block(colours, starts) = part else { return None };
    let letter = starts.iter().rposition(|&start| start as usize <= offset)?;
    let block =
        corner.map_or("this block".to_owned(), |at| format!("the {} block ({at})", at.name()));
    let (side, colour) = (Side::ALL[letter].name(), colours[letter].name());
    let words = format!("The {side} side of {block} is {colour}.");
    Some(Hover { span: Span::at(starts[letter] as usize, 1), words, picture: Vec::new() })
}
