//! Lines that do not parse or belong nowhere: counting them, and keeping their faults from causing others.

use super::{Checker, Current, Previous};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Action, ReplyKind};
use crate::source::Span;
use crate::syntax::ast::{Guess, Node, Part};
use crate::syntax::{self, Effect, Keyword, Token, is_word, lex};

impl Checker<'_> {
    /// Counts them. `repair` says what is wrong with them.
    pub(super) fn report_broken_lines(&mut self, node: &Node<'_>) {
        if node.is_cut_short && node.head.value.guess().is_none() {
            self.findings.error(node.head.span, || too_many_lines(node));
        }
        node.faulty_lines().for_each(|line| self.findings.broken_line(line.span));
    }

    /// A run of them is one error.
    pub(super) fn stray_line(
        &mut self,
        span: Span,
        part: &Part<'_>,
        before: Previous,
    ) -> Option<Action> {
        self.previous = Previous::Broken;
        let (what, help) = match part {
            Part::Row(_) => (
                "row belongs to no net or board",
                "rows follow a line such as `die box =` or `board maze =`",
            ),
            Part::View(_) | Part::Faces(_) => (
                "view belongs to no die",
                "views follow a line such as `die d = any 1 2 3 4 5 6`, with no statement between",
            ),
            Part::Option(_) => (
                "option belongs to no `which`",
                "options follow a line such as `which is box`, with no statement between",
            ),
            Part::Stacked(_) => (
                "line belongs to no stack",
                "it follows a line such as `stack tower = d6*3`, with no statement between",
            ),
            Part::Rule(_) | Part::Block(..) | Part::Broken(_) => (
                "rule belongs to no board",
                "rules follow a board's rows, with no statement between",
            ),
        };
        if before != Previous::Broken {
            self.findings.error(span, || {
                Diagnostic::new(
                    Code::StrayLine,
                    format!("this {what}"),
                    span,
                    "nothing above takes it",
                )
                .help(help)
            });
        }
        None
    }

    /// Does what a broken statement seems to have been meant to do.
    pub(super) fn broken(&mut self, node: &Node<'_>, guess: Guess) -> Option<Action> {
        let code = node.head.code();
        let (keyword, may_define) = match guess {
            Guess::Statement(keyword) => (
                keyword.about().word,
                keyword.about().defines || lex(code, 0).any(|it| it.token == Token::Equals),
            ),
            _ => ("", guess == Guess::Unknown),
        };
        let may_be_first_die = may_define && matches!(self.current, Current::Nothing);
        if node.head.value.effect() == Effect::ChoosesDie
            || matches!(guess, Guess::Pasted(_))
            || may_be_first_die
        {
            self.current = Current::Broken;
        }
        if may_define {
            // Any of its first words may be the name, even one that is joined to the keyword.
            let words = code.split(|c| c != '-' && !unicode_ident::is_xid_continue(c));
            for word in words.filter(|word| is_word(word)).take(3) {
                self.names.reserve(word.strip_prefix(keyword).unwrap_or(word), node.head.span);
                self.names.reserve(word, node.head.span);
            }
        }
        self.blocks(node);
        let blocks = node.block_lines().filter(|(part, _)| part.value.is_one_block()).count();
        self.previous =
            if blocks == 8 { Previous::Answer(ReplyKind::dance()) } else { Previous::Broken };
        None
    }
}

fn too_many_lines(node: &Node<'_>) -> Diagnostic {
    let limit = match node.head.value.keyword() {
        Some(Keyword::Board) if node.rules().count() == syntax::RULE_LIMIT => "1,000 rules",
        Some(Keyword::Board) => "1,000,000 cells",
        _ => "2,000,000 lines",
    };
    Diagnostic::new(
        Code::BoardLimit,
        format!("this is over the limit of {limit}"),
        node.head.span,
        "it goes on too long",
    )
}
