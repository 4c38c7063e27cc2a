//! Has the checker try a mended text, from how things stood before it.

use super::lines;
use crate::check::{Checker, Checkpoint, Names};
use crate::diagnostic::{Code, Diagnostic, Edit, Findings, Severity};
use crate::solve::{Budget, Cache, Solver};
use crate::source::{Source, Span};
use crate::syntax::ast::{Guess, Paste};

/// How many faults of a trial are looked at.
const MOST_FAULTS: usize = 16;
/// A stack that takes more work than this to search is taken to be sound.
const WORK: u64 = 7_000;

#[derive(Clone, Copy)]
pub struct Trials<'a> {
    pub source: &'a Source,
    pub names: &'a Names,
    pub from: &'a Checkpoint,
    /// Where the faulty statement ends.
    pub end: usize,
    /// The checker's fault that is being mended, if it is one.
    pub fault: Option<Code>,
}

pub struct Trial {
    /// That of the mended lines.
    pub soundness: Soundness,
    /// The first error in them.
    pub fault: Option<Diagnostic>,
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
    /// Checks the text with an edit within `lines`, up to so many bytes past the statement.
    pub fn run(&self, edit: &Edit, lines: Span, look_ahead: usize) -> Trial {
        let start = self.from.offset.min(lines.start());
        let end = self.source.line_at(self.end.max(lines.end()) + look_ahead).span().end();
        let before = self.source.slice(Span::new(start, edit.span.start()));
        let after = self.source.slice(Span::new(edit.span.end(), end));
        let source = Source::tail("", [before, &edit.text, after].concat(), start, 0);
        let lines = lines.start()..lines.end() + edit.text.len() - edit.span.range().len();

        let mut is_misshapen = false;
        let mut checker = Checker::resume(&source, self.from, Findings::new(MOST_FAULTS));
        checker.solver = Solver::new(&Cache::default(), Budget::of(WORK));
        for mut node in lines::without_joining(&source, start) {
            // A fence round some rows is a fault of its own.
            let mut broken =
                node.broken_lines().filter(|it| it.value != Guess::Pasted(Paste::Fence));
            is_misshapen |= broken.any(|line| lines.contains(&line.span.start()));
            drop(broken);
            node.misfits.retain(|part| !part.value.guess().is_some_and(Guess::is_no_statement));
            for name in node.statement.names() {
                checker.names.inherit(self.names, name.text, start);
            }
            // It belongs to no statement, or would make rows of what is none.
            let lacks_rows =
                node.body().first().is_some_and(|part| part.value.guess() == Some(Guess::BareRow));
            is_misshapen |= lines.contains(&node.head.span.start())
                && (lacks_rows || node.statement.is_loose());
            // A name that is taken would hide this from the checker, which gives a line one error.
            let mut drawings = node.drawings().into_iter();
            is_misshapen |=
                drawings.any(|(head, rows)| lines.contains(&head.start()) && rows.is_empty());
            checker.check(&node);
        }
        // These two are about a board's other lines, wherever they stand.
        let is_own = |fault: &Diagnostic| {
            fault.code.severity() == Severity::Error
                && (!matches!(fault.code, Code::RuleCount | Code::CellsAlike)
                    || self.fault == Some(fault.code))
                && lines.contains(&fault.primary.span.start())
        };
        let own: Vec<_> = checker.findings.take_from(0).into_iter().filter(is_own).collect();
        let others = checker.findings.tally.errors - own.len();
        let fault = own.into_iter().next();
        let soundness = fault.as_ref().map_or(Soundness::Sound, |fault| soundness(fault.code));
        let soundness = if is_misshapen { Soundness::Misshapen } else { soundness };
        Trial { soundness, fault, others }
    }
}

fn soundness(fault: Code) -> Soundness {
    use Code::*;
    match fault {
        NoDie | NotADigit | NoSuchLabel | ImpossibleFaces | WrongClaim | AmbiguousQuery
        | UnsettledPlace | WhiteAndRed | DuplicateName | BadNet | NotOneRight | ImpossibleView
        | UnplacedDie | SeveralDice | NoGoal | NoWay | SeveralWays | NoAnswer | TurnedTwins
        | UprightOpposites | NearLabel | SideOrLabel | NeverSo => Soundness::Untrue,
        _ => Soundness::Misshapen,
    }
}
