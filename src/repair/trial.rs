//! Has the checker try a mended text, from how things stood before it.

use super::lines;
use super::search::Budget;
use crate::check::{Checker, Checkpoint, Names};
use crate::diagnostic::{Code, Diagnostic, Edit, Findings, Severity};
use crate::solve::{self, Cache, Solver};
use crate::source::{Source, Span};
use crate::syntax::ast::Guess;

/// How many faults of a trial are looked at.
const MOST_FAULTS: usize = 16;
/// A stack that takes more work than this to search is taken to be sound.
const WORK: u64 = 7_000;

pub struct Trials<'a> {
    pub source: &'a Source,
    pub names: &'a Names,
    pub from: &'a Checkpoint,
    /// Where the faulty statement ends.
    pub end: usize,
}

#[derive(Default)]
pub struct Trial {
    /// The first error in the mended lines.
    pub fault: Option<Diagnostic>,
    /// One of those lines belongs to no statement, or would make rows of what is none.
    pub is_stray: bool,
    /// The errors on other lines. They tell two readings apart where only a later line shows which was meant.
    pub others: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    Sound,
    /// A whole statement, but what it says is not so, or it lacks what other lines must give.
    Untrue,
    Misshapen,
}

impl Trials<'_> {
    /// Checks the text with an edit, from the start of `lines` to so many bytes past the statement.
    pub fn run(&self, edit: &Edit, lines: Span, look_ahead: usize) -> Trial {
        let start = self.from.offset;
        let end = self.source.line_at(self.end.max(edit.span.end()) + look_ahead).span().end();
        let [before, after] =
            [Span::new(start, edit.span.start()), Span::new(edit.span.end(), end)]
                .map(|span| self.source.slice(span));
        let source = Source::tail("", [before, &edit.text, after].concat(), start, 0);
        let lines =
            Span::new(lines.start(), lines.end() + edit.text.len() - edit.span.range().len());

        let mut trial = Trial::default();
        let mut checker = Checker::resume(&source, self.from, Findings::new(MOST_FAULTS));
        checker.solver = Solver::new(&Cache::default(), solve::Budget::of(WORK));
        for mut node in lines::with_budget(&source, start, Budget::none()) {
            node.misfits.retain(|part| !part.value.guess().is_some_and(Guess::is_no_statement));
            for name in node.statement.names() {
                checker.names.inherit(self.names, name.text, start);
            }
            let lacks_rows =
                node.body().first().is_some_and(|part| part.value.guess() == Some(Guess::BareRow));
            trial.is_stray |=
                lines.touches(node.head.span.start()) && (lacks_rows || node.statement.is_loose());
            checker.check(&node);
        }
        trial.others = checker.findings.tally.errors;
        for fault in checker.findings.take_from(0) {
            if fault.code.severity() == Severity::Error && lines.touches(fault.primary.span.start())
            {
                trial.others -= 1;
                trial.fault.get_or_insert(fault);
            }
        }
        trial
    }
}

impl Trial {
    pub fn soundness(&self) -> Soundness {
        use Code::*;
        match self.fault.as_ref().map(|fault| fault.code) {
            _ if self.is_stray => Soundness::Misshapen,
            None => Soundness::Sound,
            Some(
                NoDie | NotADigit | NoSuchLabel | ImpossibleFaces | WrongClaim | AmbiguousQuery
                | UnsettledPlace | WhiteAndRed | DuplicateName | BadNet | NotOneRight
                | ImpossibleView | UnplacedDie | SeveralDice | RuleCount | NoGoal | NoWay
                | SeveralWays | NoAnswer | TurnedTwins | UprightOpposites | NearLabel | CellsAlike
                | SideOrLabel | NeverSo,
            ) => Soundness::Untrue,
            Some(_) => Soundness::Misshapen,
        }
    }
}
