//! A board's rule that no sentence fits, as a pupil can read it.

use std::collections::BTreeSet;

use super::rule::BoardRule;
use crate::model::{Arithmetic, Board, Condition, Operation, Property, Target, Term, Value};
use crate::words::{Argument, Phrase, SideName, Words, say};

/// What a board's rules need said to be read as they are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Legend {
    CostsAdd,
    Timing,
    Changes,
    Readings,
    Places,
    Directions,
    Division,
}

pub fn legends(board: &Board, rules: &[(BoardRule, Option<Condition>)]) -> BTreeSet<Legend> {
    let mut writer = Formula::new(board, Words::english());
    for (rule, when) in rules {
        rule.phrase(&mut writer, when.as_ref());
    }
    writer.legends.extend((board.rules.costs.len() > 1).then_some(Legend::CostsAdd));
    writer.legends.extend((!board.rules.sets.is_empty()).then_some(Legend::Timing));
    writer.legends.extend((board.rules.sets.len() > 1).then_some(Legend::Changes));
    writer.legends
}

/// Writes formulas, and notes the legends that they need.
pub struct Formula<'a> {
    pub board: &'a Board,
    pub words: &'a Words,
    legends: BTreeSet<Legend>,
}

impl<'a> Formula<'a> {
    pub fn new(board: &'a Board, words: &'a Words) -> Self {
        Self { board, words, legends: BTreeSet::new() }
    }

    pub fn condition(&mut self, condition: &Condition) -> Phrase {
        let words = self.words;
        let (id, both) = match condition {
            Condition::Moved => return say!(words, "formula-moved"),
            Condition::Not(inner) => {
                return say!(words, "formula-not", condition = self.condition(inner));
            }
            Condition::Compare(comparison, terms) => {
                let sign = [" = ", " ≠ ", " < ", " ≤ ", " > ", " ≥ "][*comparison as usize];
                return Phrase::between(sign, terms.iter().map(|term| self.term(term)));
            }
            Condition::And(both) => ("formula-and", both),
            Condition::Or(both) => ("formula-or", both),
        };
        // A pupil need not know which of "and" and "or" binds more tightly.
        let [first, second] = both.each_ref().map(|part| {
            let is_mixed = matches!(
                (condition, part),
                (Condition::And(_), Condition::Or(_)) | (Condition::Or(_), Condition::And(_))
            );
            bracketed(self.condition(part), is_mixed)
        });
        say!(words, id, first = first, second = second)
    }

    /// A term that stands alone in a sentence, where a bare "top" would not read as a label.
    pub fn lone_term(&mut self, term: &Term) -> Phrase {
        match term.operation {
            Operation::New(Property::Side(side)) => say!(self.words, "formula-label", place = side),
            _ => self.term(term),
        }
    }

    fn term(&mut self, term: &Term) -> Phrase {
        match &term.operation {
            Operation::Constant(value) => self.value(*value),
            Operation::New(property) => self.property(*property),
            Operation::Old(property) => {
                say!(self.words, "formula-before", value = self.property(*property))
            }
            Operation::Direction => {
                self.legends.insert(Legend::Directions);
                say!(self.words, "formula-direction")
            }
            Operation::Variable(index) => self.variable(*index),
            Operation::Negate(inner) => {
                Phrase::between("", [Phrase::marked("−"), self.operand(inner, None)])
            }
            Operation::Arithmetic(arithmetic, terms) => {
                if matches!(arithmetic, Arithmetic::Divide | Arithmetic::Remainder) {
                    self.legends.insert(Legend::Division);
                }
                let sign = [" + ", " − ", " × ", " ÷ ", " mod "][*arithmetic as usize];
                Phrase::between(
                    sign,
                    [self.operand(&terms[0], Some(*arithmetic)), self.operand(&terms[1], None)],
                )
            }
        }
    }

    /// It has brackets unless it is plain, or goes on with the sum or the product that `chain` is a step of.
    fn operand(&mut self, term: &Term, chain: Option<Arithmetic>) -> Phrase {
        use Arithmetic::{Add, Multiply, Subtract};
        let needs_brackets = match term.operation {
            Operation::Arithmetic(own, _) => !matches!(
                (own, chain),
                (Add | Subtract, Some(Add | Subtract)) | (Multiply, Some(Multiply))
            ),
            Operation::Negate(_) | Operation::Old(_) | Operation::Constant(Value::Number(..0)) => {
                true
            }
            _ => false,
        };
        bracketed(self.term(term), needs_brackets)
    }

    pub fn target(&mut self, target: Target) -> Phrase {
        match target {
            Target::Variable(index) => self.variable(index),
            Target::Side(side) => self.property(Property::Side(side)),
            Target::Cell => self.property(Property::Cell),
            Target::OldCell => say!(self.words, "formula-cell-left"),
        }
    }

    pub fn variable(&self, index: usize) -> Phrase {
        Phrase::of_user(&self.board.rules.variables[index].0)
    }

    pub fn value(&self, value: Value) -> Phrase {
        match value {
            Value::EMPTY => say!(self.words, "formula-empty"),
            _ if self.board.is_wall(value) && matches!(value, Value::Word(_)) => {
                say!(self.words, "formula-wall")
            }
            Value::Number(number) => number.phrase(self.words),
            // The quotes tell a label from a variable.
            Value::Word(_) => Phrase::of_user(&self.board.label(value).quoted()),
        }
    }

    fn property(&mut self, property: Property) -> Phrase {
        let (legend, phrase) = match property {
            Property::Side(side) => (Legend::Readings, SideName(side).phrase(self.words)),
            Property::Cell => (Legend::Readings, say!(self.words, "formula-cell")),
            Property::Row => (Legend::Places, say!(self.words, "formula-row")),
            Property::Column => (Legend::Places, say!(self.words, "formula-column")),
        };
        self.legends.insert(legend);
        phrase
    }
}

fn bracketed(phrase: Phrase, needs_brackets: bool) -> Phrase {
    if !needs_brackets {
        return phrase;
    }
    Phrase::between("", [Phrase::marked("("), phrase, Phrase::marked(")")])
}
