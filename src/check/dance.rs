//! Putting a dance together from its corner and eight blocks.

use std::sync::Arc;

use super::{Checker, Meaning, Previous};
use crate::diagnostic::wording::{count, list};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Corner, Side, Sides};
use crate::model::{Action, Ask, Block, Colour, Dance, DanceDefinition, ReplyKind};
use crate::source::Span;
use crate::syntax::ast::{Head, Name, Node, Part};
use crate::syntax::parser;

impl Checker<'_> {
    pub(super) fn dance(
        &mut self,
        node: &Node<'_>,
        name: Option<Name<'_>>,
        start: Corner,
        before: (Previous, Span),
    ) -> Option<Action> {
        let key = name.map(|name| self.define(name, Meaning::Dance));
        self.strict_head(node);
        let (head, blocks) = (node.head.span, self.blocks(node));
        let found = node.block_lines().filter(|(part, _)| part.value.is_one_block()).count();
        self.previous =
            if found == 8 { Previous::Answer(ReplyKind::dance()) } else { Previous::Broken };
        // A line that was not understood may have been a block or two.
        let is_counted = found == node.block_lines().count();
        // After stray blocks, a corner alone is most likely theirs.
        let is_block = |head| matches!(head, Ok(Head::Loose(Part::Block(..))));
        let is_explained = found == 0 && parser::heads(self.source.slice(before.1)).any(is_block);
        if found < 8
            && is_counted
            && !is_explained
            && !self.findings.has_error_in(node.head.line.span())
        {
            self.findings.error(head, || missing_blocks(head, found));
        }
        if !is_counted {
            return None;
        }
        let blocks: [(Block, Span); 8] = blocks.try_into().ok()?;
        Some(Action::Ask(Ask::Dance(Arc::new(DanceDefinition {
            name: match key {
                Some(defined) => Some(defined?),
                None => None,
            },
            dance: Dance { start, blocks: blocks.map(|(block, _)| block) },
            block_spans: blocks.map(|(_, span)| span),
        }))))
    }

    /// The valid blocks under a line. The others are reported.
    pub(super) fn blocks(&mut self, node: &Node<'_>) -> Vec<(Block, Span)> {
        let mut blocks = Vec::new();
        for (part, corner) in node.block_lines() {
            let Part::Block(colours, starts) = part.value else { continue };
            match Block::new(colours) {
                Some(block) => blocks.push((block, part.span)),
                None => {
                    self.findings.error(part.span, || bad_block(part.span, corner, colours, starts))
                }
            }
        }
        blocks
    }

    pub(super) fn stray_block(&mut self, span: Span, before: (Previous, Span)) -> Option<Action> {
        self.previous = Previous::Broken;
        let stray = || {
            Diagnostic::new(
                Code::StrayBlock,
                "this block belongs to no dance",
                span,
                "a stray block",
            )
        };
        match before {
            (Previous::Broken, _) => {}
            (Previous::Answer(kind), dance) if kind == ReplyKind::dance() => self.findings.error(span, || {
                stray().related(dance, "this dance already has its eight blocks").help(
                    "take out the extra block, or start the next dance with the sphere's corner, such as `T N E`",
                )
            }),
            _ => self.findings.error(span, || {
                stray().help(
                    "the sphere's corner, such as `T N E`, comes before a dance's eight blocks",
                )
            }),
        }
        None
    }
}

fn missing_blocks(header: Span, found: usize) -> Diagnostic {
    let follow = if found == 1 { "follows" } else { "follow" };
    let note = if found == 0 {
        "no block follows".to_owned()
    } else {
        format!("only {} {follow}", count(found, "block"))
    };
    Diagnostic::new(
        Code::MissingBlocks,
        format!("this dance is {} short", count(8 - found, "block")),
        header,
        note,
    )
    .help(format!("a dance has eight block lines, for {}", list(Corner::ALL, "and")))
}

fn bad_block(
    span: Span,
    corner: Option<Corner>,
    colours: [Colour; 6],
    starts: [u32; 6],
) -> Diagnostic {
    let block =
        corner.map_or("this block".to_owned(), |corner| format!("the {} block", corner.name()));
    let sides = |colour| {
        Side::ALL.into_iter().filter(|&side| colours[side as usize] == colour).collect::<Vec<_>>()
    };
    let (white, red) = (sides(Colour::White), sides(Colour::Red));
    let letter = |side: Side| Span::at(starts[side as usize] as usize, 1);
    let note =
        |side: Side| format!("{} on the {} side", colours[side as usize].name(), side.name());
    let amount = |sides: &[Side], colour: &str| match sides.len() {
        0 => Some(format!("no {colour} face")),
        1 => None,
        many => Some(format!("{many} {colour} faces")),
    };
    let faults: Vec<String> =
        [amount(&white, "white"), amount(&red, "red")].into_iter().flatten().collect();
    let message = if faults.is_empty() {
        format!("the white and red faces of {block} are not opposite")
    } else {
        format!("{block} has {}", list(faults, "and"))
    };
    let blamed = match (&white[..], &red[..]) {
        ([_, extra, ..], _) | (_, [_, extra, ..]) | ([_], [extra]) => Some(*extra),
        ([only], []) | ([], [only]) => Some(only.opposite()),
        ([], []) => None,
    };
    let (primary, text) =
        blamed.map_or((span, "only blue and yellow".to_owned()), |side| (letter(side), note(side)));
    let mut diagnostic = Diagnostic::new(Code::WhiteAndRed, message, primary, text);
    for side in Sides::matching(|side| {
        Some(side) != blamed && (white.contains(&side) || red.contains(&side))
    })
    .iter()
    {
        diagnostic = diagnostic.related(letter(side), note(side));
    }
    let advice = match (&white[..], &red[..]) {
        ([white], _) => format!(
            "with white on the {} side, red belongs on the {} side",
            white.name(),
            white.opposite().name()
        ),
        (_, [red]) => format!(
            "with red on the {} side, white belongs on the {} side",
            red.name(),
            red.opposite().name()
        ),
        _ => "a block has one white face, and one red face opposite it".to_owned(),
    };
    diagnostic.help(format!("{advice}\nthe colours go top, north, east, west, south, bottom"))
}
