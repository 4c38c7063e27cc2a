//! Tries the candidates for one fault, whoever proposed them, and ranks them.

use super::candidate::{Candidate, Reason};
use super::doubt::{self, Doubt, Weight};
use super::search::Budget;
use super::slip::Slips;
use super::trial::{Soundness, Trial, Trials};
use crate::diagnostic::{Code, Edit};
use crate::source::Span;
use crate::syntax::ast::Statement;
use crate::syntax::parser;

/// With more readings that are as good as each other, none is offered.
const MOST_READINGS: usize = 2;
/// How many bytes after a statement are checked with it.
const LOOK_AHEAD: usize = 500;
/// A trial takes about as long as this many steps of the search.
const STEPS_FOR_A_TRIAL: u32 = 50;
/// How many of the checker's fixes are followed in one rule.
const MOST_ADVICE: usize = 8;

pub struct Judge<'a> {
    trials: Trials<'a>,
    budget: &'a Budget,
    /// The lines at fault.
    lines: Span,
    /// The worst that they may be, once mended.
    pub worst: Soundness,
    /// No candidate with more doubt than this could be the best.
    pub most: Doubt,
    tried: Vec<Tried>,
}

pub struct Tried {
    pub candidate: Candidate,
    pub soundness: Soundness,
    /// The errors that it leaves on other lines, unless it has no doubt.
    others: Option<usize>,
    /// The lines at fault, as they would be.
    pub text: String,
}

impl<'a> Judge<'a> {
    pub fn new(trials: Trials<'a>, budget: &'a Budget, lines: Span) -> Self {
        let (worst, most) = (Soundness::Untrue, Doubt::up_to(doubt::LAST_RESORT));
        Self { trials, budget, lines, worst, most, tried: Vec::new() }
    }

    /// Those of the first reading that it has kept.
    pub fn first_slips(&self) -> Option<Slips> {
        self.tried.iter().find_map(Tried::slips).cloned()
    }

    pub fn hear_all(&mut self, candidates: impl IntoIterator<Item = Candidate>) {
        for candidate in candidates {
            self.hear(candidate);
        }
    }

    /// Ranks candidates as sound, with no trial.
    pub fn trust_all(&mut self, candidates: Vec<Candidate>) {
        self.tried.extend(candidates.into_iter().map(|candidate| {
            let text = candidate.edit.text.clone();
            Tried { candidate, soundness: Soundness::Sound, others: None, text }
        }));
    }

    /// Tries a candidate, and returns how much doubt another may have.
    pub fn hear(&mut self, mut candidate: Candidate) -> Doubt {
        let source = self.trials.source;
        let Edit { span, text } = &candidate.edit;
        let [first, last] = [span.start(), span.end()].map(|at| source.line_at(at).span());
        // A deleted line takes its end with it, but not the next line.
        let last =
            if last.start() == span.end() && !span.range().is_empty() { *span } else { last };
        let lines =
            Span::new(first.start().min(self.lines.start()), last.end().max(self.lines.end()));
        let old = source.slice(lines);
        let Some(mut new) = applied(&candidate.edit, lines.start(), old) else { return self.most };
        let is_guess = candidate.doubt.weight > doubt::NONE;
        let is_hopeless = (is_guess && candidate.doubt > self.most)
            || new == old
            || splits_a_claim(old, &new)
            || text.contains(char::REPLACEMENT_CHARACTER);
        if is_hopeless && !candidate.is_from_checker() {
            return self.most;
        }

        let mut trial = self.trial(&candidate, lines);
        // A rule may have more faults, which show only once the first is mended. With a whole word gone, though,
        // the checker's advice would be about another rule than the author's.
        let rounds = if candidate.doubt.weight < doubt::WHOLE_WORD { MOST_ADVICE } else { 0 };
        let more = if candidate.is_from_checker() { doubt::NONE } else { doubt::FURTHER_ADVICE };
        let further = candidate.doubt.plus(more);
        for _ in 0..rounds {
            let Some(text) = advice(&trial).and_then(|it| applied(it, lines.start(), &new)) else {
                break;
            };
            (candidate.edit, candidate.doubt) = (Edit::between(lines.start(), old, &text), further);
            (new, trial) = (text, self.trial(&candidate, lines));
        }

        let weight = candidate.doubt.weight;
        let soundness = match trial.soundness {
            Soundness::Untrue if weight > doubt::OTHER_WORDING => Soundness::Misshapen,
            soundness if soundness > self.worst => Soundness::Misshapen,
            soundness => soundness,
        };
        // One with no doubt is no suggestion then, but its slip still names the fault.
        if soundness < Soundness::Misshapen || weight == doubt::NONE || candidate.is_from_checker()
        {
            let others = (weight > doubt::NONE).then_some(trial.others);
            let tried = Tried { candidate, soundness, others, text: new };
            // Another must do better than this one does with all of its faults, but not by a whole word's guess.
            let cost = tried.cost(0).min(tried.own_cost().plus(doubt::WHOLE_WORD));
            self.most = self.most.min(cost);
            self.tried.push(tried);
        }
        self.most
    }

    fn trial(&self, candidate: &Candidate, lines: Span) -> Trial {
        let looks_ahead = candidate.doubt.weight > doubt::NONE && !self.budget.is_spent();
        if looks_ahead {
            self.budget.spend(STEPS_FOR_A_TRIAL);
        }
        self.trials.run(&candidate.edit, lines, if looks_ahead { LOOK_AHEAD } else { 0 })
    }

    /// The best candidates, and all the checker's, in order. No two mean the same.
    pub fn rank(mut self) -> Vec<Tried> {
        // Errors that every candidate leaves have another cause.
        let unrelated = self.tried.iter().filter_map(|tried| tried.others).min().unwrap_or(0);
        self.tried.sort_by_key(|tried| tried.cost(unrelated));
        let best = self.tried.first().map(|tried| tried.cost(unrelated)).unwrap_or_default();
        // Two ways to clean a line are as good as each other, however much is left to do after them.
        let is_as_good =
            |tried: &Tried| tried.cost(unrelated) <= best.max(Doubt::up_to(doubt::NONE));
        let mut distinct: Vec<Tried> = Vec::new();
        for tried in
            self.tried.into_iter().filter(|it| is_as_good(it) || it.candidate.is_from_checker())
        {
            if distinct.iter().all(|other| meaning(&other.text) != meaning(&tried.text)) {
                distinct.push(tried);
            }
        }
        if distinct.iter().filter(|it| !it.candidate.is_from_checker()).count() > MOST_READINGS {
            distinct.retain(|tried| tried.candidate.is_from_checker());
        }
        distinct
    }
}

impl Tried {
    /// Its doubt, with what the checker holds against its own lines.
    fn own_cost(&self) -> Doubt {
        match self.soundness {
            Soundness::Sound => self.candidate.doubt,
            Soundness::Untrue => self.candidate.doubt.plus(doubt::UNTRUE),
            Soundness::Misshapen => self.candidate.doubt.plus(doubt::MOST + 1),
        }
    }

    fn cost(&self, unrelated: usize) -> Doubt {
        let others = self.others.map_or(0, |others| others - unrelated);
        self.own_cost().plus(doubt::OTHER_FAULT * others as Weight)
    }

    pub fn is_offered(&self) -> bool {
        self.soundness < Soundness::Misshapen || self.candidate.is_from_checker()
    }

    pub fn slips(&self) -> Option<&Slips> {
        if let Reason::Slips(slips) = &self.candidate.reason { Some(slips) } else { None }
    }
}

/// Faces that a die cannot show together it can mostly show apart, and that mends nothing.
fn splits_a_claim(old: &str, new: &str) -> bool {
    let has_only_claims = |text| parser::heads(text).all(|head| head.is_ok_and(|it| it.is_claim()));
    new.lines().count() > old.lines().count() && has_only_claims(old) && has_only_claims(new)
}

/// The checker's own fix for a fault in a rule.
fn advice(trial: &Trial) -> Option<&Edit> {
    use Code::*;
    let fault = trial.fault.as_ref()?;
    let is_in_rule = matches!(
        fault.code,
        WrongType | UnknownVariable | MissingQuotes | BadVariable | SideOrLabel
    );
    fault.fixes.first().filter(|_| is_in_rule)?.change.edit()
}

/// A text that stands at `start`, after an edit within it.
fn applied(edit: &Edit, start: usize, text: &str) -> Option<String> {
    let from = edit.span.start().checked_sub(start)?;
    Some([text.get(..from)?, &edit.text, text.get(from + edit.span.range().len()..)?].concat())
}

/// Two texts that mean the same have the same. Rolls with no count may be joined or not.
fn meaning(text: &str) -> Vec<String> {
    let of = |head: Statement<'_>| match head {
        Statement::Roll(_) | Statement::Walk(..) if !text.contains('*') => {
            head.to_string().replace(' ', "")
        }
        _ => head.to_string(),
    };
    parser::heads(text).flatten().map(of).collect()
}
