//! Puts one fault before the proposers that suit it, and words the report from what the judge ranks first.

use super::candidate::{Candidate, Reason};
use super::context::Context;
use super::doubt::{self, Doubt, Weight};
use super::judge::{Judge, Tried};
use super::rows::Rows;
use super::search::Budget;
use super::slip::{Slip, Slips};
use super::trial::{Soundness, Trials};
use super::{clean, explain, guess, misplaced, pasted, prose, retype};
use crate::check::{Checkpoint, Names};
use crate::diagnostic::{Change, Code, Diagnostic, Fix};
use crate::source::{Source, Span, is_line_separator};
use crate::syntax::ast::{Guess, Node, Parsed, Part, Statement};
use crate::syntax::{self, Keyword, parser};

/// How many bytes above a line may hold words that it uses.
const WORDS_ABOVE: usize = 2000;
/// Each trial checks the whole statement, so one of more bytes keeps the checker's own fixes.
const LARGEST_IMPROVED: usize = 20_000;

/// How things stood at a faulty statement. With the text and its names, it is all that mending needs of the checker.
pub struct Scene {
    pub before: Checkpoint,
    /// Where a trial starts. That is further up if the statement may be part of the one above.
    pub from: Checkpoint,
    pub is_in_board: bool,
}

pub struct Mender<'a> {
    pub source: &'a Source,
    pub names: &'a Names,
    pub scene: &'a Scene,
    pub node: &'a Node<'a>,
    /// Where the statement's faults are.
    pub faults: &'a [Span],
    pub budget: &'a Budget,
    pub is_script: &'a dyn Fn() -> bool,
    /// `--fix` has no use for a guess.
    pub wants_only_certain: bool,
}

impl<'a> Mender<'a> {
    /// The report on a line that does not parse.
    pub fn broken_line(&self, line: &Parsed<'_, Guess>) -> Diagnostic {
        let (fault, candidate) = match line.value {
            Guess::Row | Guess::BareRow
                if let Some(rows) = Rows::around(line.span.start(), self.node, self.source) =>
            {
                let fault =
                    rows.missing_bar().unwrap_or_else(|| explain::line(line, &self.scene.before));
                return self.with_rows(fault, &rows);
            }
            Guess::Pasted(paste) => pasted::read(paste, line, self.source),
            _ if line.spill.is_some() => {
                let lines = line.span.to(line.last_line());
                (explain::spilt(line.span), retype::joined(lines, self.source))
            }
            _ => return self.retyped(line),
        };
        let mut judge = self.judge(line.span.to(line.last_line()), None);
        judge.hear_all(candidate);
        with_fixes(fault, judge.rank())
    }

    /// Adds to the checker's report on a line that parses.
    pub fn improve(&self, mut report: Diagnostic) -> Diagnostic {
        let at = report.primary.span.start();
        if is_about_rows(report.code)
            && let Some(rows) = Rows::around(at, self.node, self.source)
        {
            // Rows that start with a wall, and have no bars, are comments to the checker.
            return self.with_rows(rows.missing_bar().unwrap_or(report), &rows);
        }
        report = misplaced::offer(report, self.node, self.source);
        let is_affordable =
            !self.budget.is_spent() && self.node.extent().range().len() <= LARGEST_IMPROVED;
        let Some(weight) = weight_of_advice(report.code).filter(|_| is_affordable) else {
            return report;
        };
        let Some(code) = self.code_at(at) else { return report };
        let mut judge = self.judge(code, Some(report.code));
        // A rival with more doubt than the checker's fix may yet leave fewer faults.
        let most = if report.fixes.is_empty() { weight } else { weight + doubt::OTHER_FAULT };
        (judge.worst, judge.most) = (Soundness::Sound, Doubt::up_to(most));
        if report.code == Code::StrayLine {
            // These move the line, most often to above where a trial would start.
            judge.trust_all(take_fixes(&mut report, doubt::REGROUPING));
        }
        judge.hear_all(take_fixes(&mut report, weight));
        let lacks_a_line = matches!(report.code, Code::RuleCount | Code::OptionCount);
        for suspect in if lacks_a_line { self.suspects() } else { vec![code] } {
            judge.hear_all(retype::splits(self.source.line_at(suspect.start())));
            self.guess_readings(suspect, &mut judge);
        }
        with_fixes(report, judge.rank())
    }

    /// The line that holds an offset, without its comment.
    fn code_at(&self, offset: usize) -> Option<Span> {
        let line = self.source.line_at(offset);
        parser::line(line.text, line.start, &mut Vec::new()).map(|it| it.span)
    }

    /// The lines that may be, or hold, one that the statement lacks: its faulty ones, its last and the next.
    fn suspects(&self) -> Vec<Span> {
        let last = self.node.last_line;
        let next = syntax::lines(self.source, last.start()).nth(1).map(|line| line.span);
        let rows =
            self.node.drawings().into_iter().filter_map(|(_, rows)| Some(rows.sound.last()?.span));
        let places = self.faults.iter().copied().chain(rows).chain([last]).chain(next);
        let mut lines: Vec<Span> = places.filter_map(|it| self.code_at(it.start())).collect();
        lines.retain(|&line| line != self.node.head.span);
        lines.sort_by_key(|line| line.start());
        lines.dedup();
        lines
    }

    fn judge(&self, lines: Span, fault: Option<Code>) -> Judge<'a> {
        let Self { source, names, scene, node, budget, .. } = *self;
        let trials = Trials { source, names, from: &scene.from, end: node.extent().end(), fault };
        Judge::new(trials, budget, lines)
    }

    fn retyped(&self, line: &Parsed<'_, Guess>) -> Diagnostic {
        let mut judge = self.judge(line.span, None);
        let plain = Context { is_in_board: self.scene.is_in_board, ..Context::default() };
        let hear = &mut |candidate| judge.hear(candidate);
        retype::readings(line.line, line.span, &plain, Doubt::up_to(doubt::NONE), hear);
        let plain_slips = judge.first_slips().filter(|_| line.value != Guess::Title);
        let is_title = line.value == Guess::Title;
        if is_title {
            judge.worst = Soundness::Sound;
        }
        if is_title || plain_slips.is_some() || !self.wants_only_certain {
            judge.hear_all(prose::candidate(
                self.source,
                line,
                self.scene.before.follows_question(),
            ));
            judge.hear_all(retype::splits(line.line));
            self.guess_readings(line.span, &mut judge);
        }
        let ranked = judge.rank();

        let named = self.named_fault(line, ranked.first().and_then(Tried::slips));
        let named = named.or_else(|| self.named_fault(line, plain_slips.as_ref()));
        let is_named = named.is_some();
        let (mut report, title) = named.unwrap_or_else(|| {
            let is_prose = is_title && ranked.first().is_none_or(|best| best.slips().is_none());
            let line = &if is_title { line.with(guess::guess(line.code())) } else { line.clone() };
            let fault = if is_prose {
                prose::title_fault(line)
            } else {
                explain::line(line, &self.scene.before)
            };
            (fault, "rewrite the line")
        });
        let Some(best) = ranked.first().filter(|best| best.is_offered()) else {
            return if is_named { report.help(title) } else { report };
        };
        // The line itself says more than the usage of its keyword, but not than what this `expect` takes.
        if best.slips().is_some() && line.value != Guess::Statement(Keyword::Expect) {
            report.help = None;
        }
        if ranked.len() == 1
            && best.candidate.doubt.weight == doubt::NONE
            && self.is_evident(line, best)
        {
            return report.fix(title, best.candidate.edit.clone());
        }
        with_fixes(report, ranked)
    }

    /// Has the judge hear the readings that need a guess, while the budget lasts.
    fn guess_readings(&self, code: Span, judge: &mut Judge<'_>) {
        if judge.most.weight == doubt::NONE || self.budget.is_spent() {
            return;
        }
        let Scene { before, from, is_in_board } = self.scene;
        let line = self.source.line_at(code.start());
        let top = self.source.line_at(line.start.saturating_sub(WORDS_ABOVE).max(from.offset));
        let above = Span::new(top.start, line.start);
        let context = Context {
            is_in_board: *is_in_board,
            ..Context::new(self.source, self.names, before, above)
        };
        let most = judge.most.min(Doubt::up_to(doubt::MOST));
        self.budget.spend(retype::readings(line, code, &context, most, &mut |it| judge.hear(it)));
    }

    /// The fault that the best reading's first slip names, and the title of its fix. With no reading, only what
    /// cannot be seen is named.
    fn named_fault(
        &self,
        line: &Parsed<'_, Guess>,
        slips: Option<&Slips>,
    ) -> Option<(Diagnostic, &'static str)> {
        let (slip, range) = match slips {
            None => clean::unseen_slip(line.code()).filter(|_| line.value != Guess::Title)?,
            Some(slips) => slips.first()?.clone(),
        };
        // Where a guess follows a split, the parser's complaint about the whole item is the clearer.
        let has_guess = slips.into_iter().flatten().any(|(slip, _)| slip.weight() > doubt::NONE);
        if slip == Slip::RunTogether && has_guess {
            return None;
        }
        let span = Span::at(line.span.start() + range.start, range.len());
        slip.describe(line.code().get(range)?, span)
    }

    /// Whether a mended line is surely what its author meant, rather than prose or code that happens to be near to ours.
    fn is_evident(&self, line: &Parsed<'_, Guess>, best: &Tried) -> bool {
        // A comment that a fix opens would swallow what follows a separator, and a zero byte means another encoding.
        if line.line.text.contains(|c| is_line_separator(c) || c == '\0') {
            return false;
        }
        let mut slips = best.slips().into_iter().flatten();
        let is_typed_wide = best.text.contains('?') && slips.all(|(it, _)| *it == Slip::LookAlike);
        let is_part = |part: &Statement<'_>| {
            part.is_one_block() || matches!(part, Statement::Stray(Part::Row(_)))
        };
        is_typed_wide
            || self.node.body().iter().any(|part| is_part(&part.value))
            || guess::is_unmistakable(&best.text)
            || (self.is_script)()
    }

    fn with_rows(&self, mut report: Diagnostic, rows: &Rows<'_>) -> Diagnostic {
        let mut judge = self.judge(rows.extent(), None);
        if report.code == Code::BadNet {
            judge.worst = Soundness::Sound;
        }
        judge.hear_all(take_fixes(&mut report, doubt::OTHER_SPELLING));
        judge.hear_all(rows.candidates(self.source));
        judge.hear_all(rows.longest().into_iter().flat_map(retype::splits));
        let ranked = judge.rank();
        let is_certain = matches!(&ranked[..], [only] if only.soundness == Soundness::Sound
            && only.candidate.doubt.weight == doubt::NONE);
        let mut report = with_fixes(report, ranked);
        report.fixes.iter_mut().for_each(|fix| fix.certain = is_certain);
        report
    }
}

fn is_about_rows(code: Code) -> bool {
    use Code::*;
    matches!(code, Commas | BadCell | ShortRow | BadNet | NoCells | MissingSide | OptionShape)
}

/// For a fault that is often only a slip in typing, the doubt of the checker's own fixes.
///
/// Any other report stays as it is. Where it offers several readings, their order is part of what it says.
fn weight_of_advice(code: Code) -> Option<Weight> {
    use Code::*;
    Some(match code {
        WrongType | MissingQuotes | BadVariable => doubt::OTHER_SPELLING,
        UnknownVariable | MissingSide => doubt::OTHER_WORDING,
        BadStart | NoSuchLabel | ImpossibleFaces | WrongClaim | MisplacedQuestion => {
            doubt::REGROUPING
        }
        NoDie | RepeatedSide | ViewShape | AsksNothing => doubt::WHOLE_WORD,
        UnknownName | ExpectationShape | StrayLine | NotADie | NotABoard | NotAStack => {
            doubt::WRONG_WORD
        }
        RuleCount | OptionCount => doubt::WRONG_WORD,
        _ => return None,
    })
}

/// Takes the checker's fixes out of its report, to be ranked. The judge gives them all back.
fn take_fixes(report: &mut Diagnostic, weight: Weight) -> Vec<Candidate> {
    let fixes = report.fixes.extract_if(.., |fix| matches!(fix.change, Change::Edit(_)));
    let candidate = |fix: Fix| {
        let edit = fix.change.edit()?.clone();
        Some(Candidate { edit, doubt: Doubt::of(weight), reason: Reason::Checker(fix.title) })
    };
    fixes.filter_map(candidate).collect()
}

fn with_fixes(mut report: Diagnostic, mut ranked: Vec<Tried>) -> Diagnostic {
    ranked.retain(Tried::is_offered);
    let slips = ranked.first().and_then(Tried::slips).into_iter().flatten();
    let mut help: Vec<&str> = slips.filter_map(|(slip, _)| slip.help()).collect();
    help.sort_unstable();
    help.dedup();
    if ranked.iter().filter(|tried| tried.slips().is_some()).count() > 1 {
        help = vec!["this can be read in two ways"];
    }
    report.help = report.help.or(Some(help.join("\n")).filter(|help| !help.is_empty()));
    for Tried { candidate: Candidate { edit, reason, .. }, .. } in ranked {
        report = match reason {
            Reason::Checker(title) => report.suggest(title, edit),
            Reason::Advice(title) => report.suggest(title, edit),
            Reason::Slips(_) => report.offer(edit),
        };
    }
    report
}
