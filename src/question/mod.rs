//! A question as one thing: its text, all that a pupil is given, what is asked, the answer and the working.
//!
//! The sheet, its key, `draw`, the trace, a hover and JSON are all made from this.

mod formula;
mod problem;
mod rule;
mod rule_words;
mod sight;
mod step;
mod step_words;
#[cfg(test)]
mod tests;
mod working;

use std::sync::Arc;

pub use problem::{Problem, Start};
pub use rule::{Rule, TaskRule, numbers_dice, of_stack as rules_of_stack};
pub use sight::{Numbering, in_sight};
pub use step::{Fact, Spot, Step};
pub use working::{for_opposite as working_for_opposite, for_stack as working_for_stack};

use crate::eval::{self, Answer, ROLL_LIMIT};
use crate::model::{Action, Statement, Text};
use crate::source::Span;
use crate::words::{Argument, Phrase, Words};

#[derive(Clone, Debug)]
pub struct Question {
    pub text: String,
    /// What its pictures show, and what it asks.
    pub problem: Problem,
    /// All else that the answer rests on.
    pub rules: Vec<Rule>,
    /// It has none unless its statement was run, so none can slip into a picture.
    pub solution: Option<Solution>,
}

#[derive(Clone, Debug)]
pub enum Solution {
    Worked(Answer, Vec<Step>),
    /// The author's own.
    Written(Arc<str>),
}

/// Why no paper can give a question. Each has the statement at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Spin(Span),
    TooManyRolls(Span),
}

impl Question {
    /// The one that a statement ends, if it ends any. `step` is what the statement did.
    pub fn ended_by(statement: &Statement, step: &eval::Step) -> Option<Result<Self, Unfit>> {
        let asked = step.question.as_ref()?;
        let problem = Problem::new(&statement.action, asked, step.current.as_ref())?;
        if let (Some(spin), Some(_)) = (asked.spin, problem.start()) {
            return Some(Err(Unfit::Spin(spin)));
        }
        if problem.rolls() > ROLL_LIMIT {
            return Some(Err(Unfit::TooManyRolls(statement.span)));
        }
        let solution = match (&statement.action, &step.answer) {
            (Action::Text(Text::Answer(text)), _) => Some(Solution::Written(text.clone())),
            (_, Some(answer)) => {
                let working = working::of(&problem, answer, step.before.unwrap_or_default());
                Some(Solution::Worked(answer.clone(), working))
            }
            (_, None) => None,
        };
        Some(Ok(Self { text: asked.text.clone(), rules: rule::of(&problem), problem, solution }))
    }

    pub fn working(&self) -> &[Step] {
        if let Some(Solution::Worked(_, working)) = &self.solution { working } else { &[] }
    }

    pub fn answer_in(&self, words: &Words) -> Option<Phrase> {
        match self.solution.as_ref()? {
            Solution::Worked(answer, _) => {
                Some(words.reply(&answer.reply()?, matches!(answer, Answer::Dance(..))))
            }
            Solution::Written(text) => Some(Phrase::of_user(text)),
        }
    }

    pub fn rules_in(&self, words: &Words) -> Vec<String> {
        self.rules.iter().map(|rule| rule.phrase(words).plain()).collect()
    }

    pub fn working_in(&self, words: &Words) -> Vec<String> {
        self.working().iter().map(|step| step.phrase(words).plain()).collect()
    }
}
