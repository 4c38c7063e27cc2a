//! Lines that do not parse: reporting them, and keeping their faults from causing others.

use super::{Checker, Current, Meaning, Previous, expect};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::Action;
use crate::source::{Source, Span};
use crate::syntax::ast::{Guess, Head, Node, Parsed, Part, Paste};
use crate::syntax::recovery::{self, Context};
use crate::syntax::{self, Effect, Keyword};

/// More lines than this above the first statement are a text of their own.
const MOST_TITLES: usize = 3;

/// The lines of prose above the first statement.
#[derive(Debug, Default)]
pub struct Titles {
    count: usize,
    /// One of them may be a statement with a slip, or the script has ended.
    are_settled: bool,
}

impl Checker<'_> {
    pub(super) fn report_broken_lines(&mut self, node: &Node<'_>) {
        if node.is_cut_short && node.head.value.guess().is_none() {
            self.findings.error(node.head.span, || too_many_lines(node));
        }
        // A board reports its own, since it knows more of what they should say.
        if matches!(node.head.value, Head::Board(..)) {
            return;
        }
        for line in node.broken_lines() {
            if matches!(line.value, Guess::Statement(Keyword::Walk, _))
                && self.report_walk_with_no_board(line.span)
            {
                continue;
            }
            let source = self.source;
            let subject = (self.previous, self.previous_span);
            let die = self.current_die().cloned();
            let is_expect =
                matches!(line.value, Guess::Statement(Keyword::Expect, _)) && line.spill.is_none();
            self.report_broken(node, &line, |diagnostic| {
                if is_expect {
                    expect::advise(diagnostic, source, line.span, subject, die.as_deref())
                } else {
                    diagnostic
                }
            });
        }
    }

    /// `improve` adds what the checker knows.
    pub(super) fn report_broken(
        &mut self,
        node: &Node<'_>,
        line: &Parsed<'_, Guess<'_>>,
        improve: impl FnOnce(Diagnostic) -> Diagnostic,
    ) {
        if line.value == Guess::BareRow {
            return;
        }
        let is_head = line.span == node.head.span;
        let context = Context {
            source: self.source,
            is_in_dance: node.block_lines().take(2).any(|(part, _)| part.value.is_one_block()),
            is_in_board: !is_head && node.head.value.keyword() == Some(Keyword::Board),
            has_rows: is_head
                && node.body.first().is_some_and(|part| matches!(part.value, Part::Row(_))),
            has_views: is_head
                && node.body.first().is_some_and(|part| matches!(part.value, Part::View(_))),
            row_width: &|| {
                node.body.iter().take(2).find_map(|part| {
                    if let Part::Row(row) = part.value { Some(row.width(false)) } else { None }
                })
            },
            is_defined: &|name| self.names.get(name).is_some(),
            is_die: &|name| matches!(self.names.get(name), Some((_, Meaning::Die(_)))),
            is_script: &|| {
                self.has_passed_any || *self.is_script.get_or_init(|| is_script(self.source))
            },
            wants_only_certain: self.findings.wants_only_certain,
        };
        self.findings.mendable_error(line.span, || recovery::diagnose(line, &context).map(improve));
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
            Part::View(_) => (
                "view belongs to no die",
                "views follow a line such as `die d = any 1 2 3 4 5 6`, with no statement between",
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
    pub(super) fn broken(&mut self, node: &Node<'_>, guess: Guess<'_>) -> Option<Action> {
        if node.head.value.effect() == Effect::ChoosesDie || matches!(guess, Guess::Pasted(_)) {
            self.current = Current::Broken;
        }
        if let Guess::Statement(_, Some(name)) = guess {
            self.names.reserve(name);
        }
        self.blocks(node);
        let blocks = node.block_lines().filter(|(part, _)| part.value.is_one_block()).count();
        self.previous = if blocks == 8 { Previous::Dance } else { Previous::Broken };
        None
    }

    /// Returns whether the line is a title.
    pub(super) fn report_title(&mut self, node: &Node<'_>) -> bool {
        let line = node.head.value.guess().map(|guess| node.head.with(guess));
        let is_title = |line: &_| {
            self.previous == Previous::Nothing
                && node.body.is_empty()
                && recovery::may_be_title(line)
        };
        let Some(line) = line.filter(is_title) else { return false };
        self.titles.count += 1;
        self.titles.are_settled |= self.titles.count > MOST_TITLES
            || recovery::may_be_statement(line.code())
            || line.line.text.contains(recovery::is_line_separator);
        let is_wanted = !(self.findings.wants_only_certain && self.titles.are_settled);
        self.findings
            .mendable_error(line.span, || is_wanted.then(|| title(line.span, line.code())));
        true
    }

    pub(super) fn titles_may_be_certain(&self) -> bool {
        !self.titles.are_settled
            && self.titles.count > 0
            && self.titles.count == self.findings.tally.errors
    }

    /// A title is surely one if it is all that is wrong with a script.
    pub(super) fn settle_titles(&mut self) {
        if self.titles_may_be_certain() && self.has_passed_any {
            let titles =
                self.findings.described().iter_mut().filter(|found| found.code == Code::Title);
            titles.flat_map(|title| &mut title.fixes).for_each(|fix| fix.certain = true);
        }
        self.titles.are_settled = true;
    }

    /// Whether the file is UTF-16 with UTF-8 added to it.
    pub(super) fn changes_to_utf8(&self) -> bool {
        let is_utf8 = |line: Parsed<'_, Guess<'_>>| line.value == Guess::Pasted(Paste::Utf8);
        syntax::nodes(self.source, 0).any(|node| node.broken_lines().any(is_utf8))
    }
}

/// Whether a text holds something that is surely a statement.
pub fn is_script(source: &Source) -> bool {
    syntax::nodes(source, 0).any(|node| recovery::is_surely_statement(&node))
}

fn title(span: Span, code: &str) -> Diagnostic {
    let (message, note) = if code.bytes().all(|byte| byte.is_ascii_digit()) {
        ("a script has no case count", "the cases simply run to the end of the file")
    } else {
        ("this looks like a title, not a statement", "text above the first statement")
    };
    Diagnostic::new(Code::Title, message, span, note)
        .suggest("make the line a comment", Edit::new(Span::at(span.start(), 0), "# "))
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
