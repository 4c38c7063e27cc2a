//! The sentence for each rule.

use super::formula::{Formula, Legend};
use super::rule::{BoardRule, TaskRule};
use super::{Numbering, Rule};
use crate::model::Condition;
use crate::model::stack::{Counted, Touch};
use crate::words::{Argument, Or, Phrase, SideName, Words, say};

impl Argument for Rule {
    fn phrase(&self, words: &Words) -> Phrase {
        match self {
            Self::Points => say!(words, "rule-points"),
            Self::Numbered(Numbering::Up) => say!(words, "rule-numbered-up"),
            Self::Numbered(Numbering::Across) => say!(words, "rule-numbered-across"),
            Self::Numbered(Numbering::Forward) => say!(words, "rule-numbered-forward"),
            Self::Seen(die, faces) => say!(words, "rule-seen", die = die + 1, faces = *faces),
            Self::Touch(Touch::Same) => say!(words, "rule-touch-same"),
            Self::Touch(Touch::Different) => say!(words, "rule-touch-different"),
            Self::Touch(Touch::Sum(sum)) => say!(words, "rule-touch-sum", sum = *sum),
            Self::Distinct(sides) => {
                say!(words, "rule-distinct", places = Or(sides.iter().collect()))
            }
            Self::Board { board, rule, when } => {
                rule.phrase(&mut Formula::new(board, words), when.as_ref())
            }
            Self::Legend(Legend::CostsAdd) => say!(words, "rule-costs-add"),
            Self::Legend(Legend::Timing) => say!(words, "rule-timing"),
            Self::Legend(Legend::Changes) => say!(words, "rule-changes"),
            Self::Legend(Legend::Readings) => say!(words, "rule-readings"),
            Self::Legend(Legend::Places) => say!(words, "rule-places"),
            Self::Legend(Legend::Directions) => say!(words, "rule-directions"),
            Self::Legend(Legend::Division) => say!(words, "rule-division"),
            Self::Dance => {
                let parts = ["", "-red", "-white", "-blue", "-yellow"];
                words.joined(
                    "list-sentences",
                    parts.map(|part| say!(words, &format!("rule-dance{part}"))),
                )
            }
            Self::Task(rule) => rule.phrase(words),
        }
    }
}

impl Argument for TaskRule {
    fn phrase(&self, words: &Words) -> Phrase {
        match *self {
            Self::EveryAnswer => say!(words, "rule-every-answer"),
            Self::AnyOptions => say!(words, "rule-any-options"),
            Self::Comparison => say!(words, "rule-comparison"),
            Self::TurnsCountOnce => say!(words, "rule-turns-count-once"),
            Self::Find(die, side) => {
                let side = say!(words, "side-of-die", side = SideName(side), die = die + 1);
                say!(words, "rule-find", side = side)
            }
            Self::Add(Counted::Side(side)) => say!(words, "rule-add-side", place = side),
            Self::Add(counted) => say!(words, &format!("rule-add-{}", counted.word())),
            Self::Extreme(extreme) => say!(words, &format!("rule-{}", extreme.word())),
            Self::WaysDiffer => say!(words, "rule-ways"),
            Self::LeastCost => say!(words, "rule-least-cost"),
            Self::SkipRefused => say!(words, "rule-skip"),
            Self::CountBest => say!(words, "rule-count-best"),
        }
    }
}

impl BoardRule {
    pub(super) fn phrase(&self, formula: &mut Formula<'_>, when: Option<&Condition>) -> Phrase {
        let words = formula.words;
        let rule = match self {
            Self::Let(index) => {
                let value = formula.value(formula.board.rules.variables[*index].1);
                say!(words, "rule-let", name = formula.variable(*index), value = value)
            }
            Self::StartCost(term) => {
                say!(words, "rule-start-cost", value = formula.lone_term(term))
            }
            Self::Never(face) => say!(words, "rule-never", face = *face),
            Self::NeverOnto(label) => say!(words, "rule-never-onto", label = *label),
            Self::MatchCell(side) => say!(words, "rule-match-cell", place = *side),
            Self::Require(condition) => {
                say!(words, "rule-require", condition = formula.condition(condition))
            }
            Self::CostOfFace(side) => say!(words, "rule-cost-face", place = *side),
            Self::Cost(term) => say!(words, "rule-cost", value = formula.lone_term(term)),
            Self::Set(target, term) => {
                say!(
                    words,
                    "rule-set",
                    target = formula.target(*target),
                    value = formula.lone_term(term)
                )
            }
            Self::Show(term) => say!(words, "rule-show", value = formula.lone_term(term)),
            Self::GoalCell(label) => say!(words, "rule-goal-cell", label = *label),
            Self::GoalMarked => say!(words, "rule-goal-marked"),
            Self::GoalFace(face) => say!(words, "rule-goal-face", face = *face),
            Self::GoalMoved => say!(words, "rule-goal-moved"),
            Self::Goal(condition) => {
                say!(words, "rule-goal", condition = formula.condition(condition))
            }
        };
        match when {
            Some(when) => say!(words, "rule-if", condition = formula.condition(when), rule = rule),
            None => rule,
        }
    }
}
