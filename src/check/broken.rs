//! Lines that do not parse or belong nowhere: counting them, and keeping their faults from causing others.

use super::Checker;
use super::problems::dance::DanceProblem;
use super::problems::line::LineProblem;
use super::problems::{Fault, Problem};
use super::state::Previous;
use crate::model::ReplyKind;
use crate::source::Span;
use crate::syntax::ast::{Guess, Node, Part, Statement};
use crate::syntax::{Token, is_word, lex};

impl Checker<'_> {
    /// Counts them. `repair` says what is wrong with them.
    pub(super) fn report_broken_lines(&mut self, node: &Node<'_>) {
        if node.is_cut_short && node.statement.guess().is_none() {
            self.raise(LineProblem::TooManyLines(&node.statement).at(node.head.span));
        }
        node.faulty_lines().for_each(|line| self.findings.broken_line(line.span));
    }

    /// A run of them is one error.
    pub(super) fn stray<'n>(&self, span: Span, part: &'n Part<'n>) -> Fault<'n> {
        match (self.previous(), part) {
            (Previous::Broken, _) => Fault::Reported,
            (Previous::Answer(kind), Part::Block(_)) if kind == ReplyKind::dance() => {
                DanceProblem::NinthBlock(self.now.previous_span).at(span)
            }
            _ => LineProblem::Stray(part).at(span),
        }
    }

    /// Does what a broken statement seems to have been meant to do.
    pub(super) fn broken(&mut self, node: &Node<'_>, guess: Guess) -> Fault<'static> {
        if may_define(node) {
            let keyword = if let Guess::Statement(it) = guess { it.about().word } else { "" };
            // Any of its first words may be the name, even one that is joined to the keyword.
            let words = node.head.code().split(|c| c != '-' && !unicode_ident::is_xid_continue(c));
            for word in words.filter(|word| is_word(word)).take(3) {
                self.names.reserve(word.strip_prefix(keyword).unwrap_or(word), node.head.span);
                self.names.reserve(word, node.head.span);
            }
        }
        for (line, corner) in node.block_lines() {
            if let Statement::Stray(Part::Block(block)) = line.value {
                self.report(super::dance::block(&line.with(block), || corner));
            }
        }
        Fault::Reported
    }
}

/// Whether a line that does not parse may have been meant as a definition.
pub(super) fn may_define(node: &Node<'_>) -> bool {
    match node.statement.guess() {
        Some(Guess::Statement(keyword)) => {
            keyword.about().defines.is_some()
                || lex(node.head.code(), 0).any(|item| item.token == Token::Equals)
        }
        guess => guess == Some(Guess::Unknown),
    }
}
