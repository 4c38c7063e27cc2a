//! Putting a dance together from its corner and eight blocks.

use std::sync::Arc;

use super::problems::dance::DanceProblem;
use super::problems::{Checked, Fault, Problem};
use super::{Checker, Meaning, Passed};
use crate::geometry::Corner;
use crate::model::{Action, Ask, Block, Dance, DanceDefinition, normal};
use crate::syntax::ast::{self, Guess, Name, Node, Parsed, Part, Statement};
use crate::syntax::parser;

impl Checker<'_> {
    pub(super) fn dance(
        &mut self,
        node: &Node<'_>,
        name: Option<Name<'_>>,
        start: Corner,
        lines: &[Parsed<'_, ast::Block>],
    ) -> Checked<'static, Passed> {
        self.strict_head(node);
        let mut blocks = Vec::with_capacity(8);
        for line in lines {
            let corner =
                || node.block_lines().into_iter().find(|(each, _)| each.span == line.span)?.1;
            blocks.extend(self.report(block(line, corner)));
        }
        // A line that was not understood may have been a block or two.
        let is_counted = node.misfits.iter().all(|line| {
            line.value.is_one_block() || line.value.guess().is_some_and(Guess::is_no_statement)
        });
        let found = node.block_count();
        // After stray blocks, a corner alone is most likely theirs.
        let is_block = |line| matches!(line, Ok(Statement::Stray(Part::Block(_))));
        let is_explained =
            found == 0 && parser::heads(self.source.slice(self.now.previous_span)).any(is_block);
        if !is_counted || is_explained {
            return Err(Fault::Reported);
        } else if found < 8 {
            return Err(DanceProblem::MissingBlocks(found).at(node.head.span));
        }
        let blocks = blocks.try_into().map_err(|_| Fault::Reported)?;
        let definition = DanceDefinition {
            name: name.map(|name| normal(name.text).into()),
            dance: Dance { start, blocks },
            block_spans: std::array::from_fn(|index| lines[index].span),
        };
        Ok(Passed {
            action: Action::Ask(Ask::Dance(Arc::new(definition))),
            meaning: Some(Meaning::Dance),
        })
    }
}

/// `corner` says which block of its dance it is, if that is sure.
pub fn block(
    line: &Parsed<'_, ast::Block>,
    corner: impl FnOnce() -> Option<Corner>,
) -> Checked<'static, Block> {
    Block::new(line.value.colours)
        .ok_or_else(|| DanceProblem::WhiteAndRed(line.value, corner()).at(line.span))
}
