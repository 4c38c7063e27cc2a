//! What a proposer hands to the judge.

use super::doubt::{Doubt, Weight};
use super::slip::Slips;
use crate::diagnostic::Edit;

pub struct Candidate {
    pub edit: Edit,
    pub doubt: Doubt,
    pub reason: Reason,
}

pub enum Reason {
    /// The checker's report has it, with this title.
    Checker(String),
    /// The line is read again, with these liberties.
    Slips(Slips),
    /// The title of the fix. It is empty where the new lines say enough.
    Advice(&'static str),
}

impl Candidate {
    pub fn advice(title: &'static str, edit: Edit, weight: Weight) -> Self {
        Self { edit, doubt: Doubt::of(weight), reason: Reason::Advice(title) }
    }

    pub fn is_from_checker(&self) -> bool {
        matches!(self.reason, Reason::Checker(_))
    }
}
