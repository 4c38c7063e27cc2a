//! One roll on a board. The rules stand here once, for walks and for every search.

use super::fault::{Cause, Fault};
use crate::geometry::{Direction, Rotation, Side};
use crate::model::{
    Applied, Arithmetic, Board, Comparison, Condition, Operation, Property, Target, Term, Value,
};
use crate::source::Span;

/// The die on a cell.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// By side, as it lies.
    pub faces: [Value; 6],
    pub at: usize,
    pub cell: Value,
}

/// All that an expression can read.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub board: &'a Board,
    pub old: &'a Pose,
    pub new: &'a Pose,
    /// `None` before the first roll.
    pub direction: Option<Direction>,
    pub variables: &'a [Value],
}

pub enum Rolled {
    Refused(Refusal),
    /// The pose is that after the `set`s.
    Made {
        pose: Pose,
        cost: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Edge,
    Wall,
    Rule(Span),
}

/// Rolls the die. `changes` gets what the `set`s assign, in order, whether or not the pose shows it.
#[inline(always)]
pub fn roll(
    board: &Board,
    old: &Pose,
    direction: Direction,
    variables: &[Value],
    cell_at: impl FnOnce(usize) -> Value,
    changes: &mut Vec<(Target, Value)>,
) -> Result<Rolled, Box<Fault>> {
    changes.clear();
    let Some(at) = board.neighbour(old.at, direction) else {
        return Ok(Rolled::Refused(Refusal::Edge));
    };
    let (turn, cell) = (Rotation::roll(direction), cell_at(at));
    if board.is_wall(cell) {
        return Ok(Rolled::Refused(Refusal::Wall));
    }
    let mut pose = Pose { faces: old.faces, at, cell };
    // `map` is not inlined here, and is slow.
    for side in Side::ALL {
        pose.faces[side as usize] = old.faces[turn.origin(side) as usize];
    }
    let moment = Moment { board, old, new: &pose, direction: Some(direction), variables };
    for rule in &board.rules.requires {
        if moment.applies(rule)? && !moment.holds(&rule.body)? {
            return Ok(Rolled::Refused(Refusal::Rule(rule.span)));
        }
    }
    let mut cost = 0i64;
    for rule in &board.rules.costs {
        if moment.applies(rule)? {
            let sum = cost.checked_add(moment.number(&rule.body)?);
            cost = sum.ok_or_else(|| moment.fault(Cause::Overflow, rule.body.span))?;
        }
    }
    for (target, rule) in &board.rules.sets {
        if moment.applies(rule)? {
            changes.push((*target, moment.value(&rule.body)?));
        }
    }
    for &(target, value) in changes.iter() {
        match target {
            Target::Side(side) => pose.faces[side as usize] = value,
            Target::Cell => pose.cell = value,
            Target::Variable(_) | Target::OldCell => {}
        }
    }
    Ok(Rolled::Made { pose, cost })
}

impl<'a> Moment<'a> {
    /// For the start's cost and the goal, which read nothing of a roll but whether there was one.
    pub fn at_rest(
        board: &'a Board,
        pose: &'a Pose,
        variables: &'a [Value],
        has_moved: bool,
    ) -> Self {
        // Any direction serves, since these rules can only ask whether there is one.
        let direction = has_moved.then_some(Direction::North);
        Self { board, old: pose, new: pose, direction, variables }
    }

    pub fn start_cost(&self) -> Result<i64, Box<Fault>> {
        self.board.rules.start_cost.as_ref().map_or(Ok(0), |cost| self.number(cost))
    }

    pub fn is_goal(&self) -> Result<bool, Box<Fault>> {
        self.board.rules.goal.as_ref().map_or(Ok(false), |goal| self.holds(goal))
    }

    pub fn shown(&self) -> Result<Option<Value>, Box<Fault>> {
        match &self.board.rules.show {
            Some(rule) if self.applies(rule)? => self.value(&rule.body).map(Some),
            _ => Ok(None),
        }
    }

    #[inline]
    fn applies<T>(&self, rule: &Applied<T>) -> Result<bool, Box<Fault>> {
        rule.when.as_ref().map_or(Ok(true), |condition| self.holds(condition))
    }

    fn holds(&self, condition: &Condition) -> Result<bool, Box<Fault>> {
        Ok(match condition {
            Condition::Moved => self.direction.is_some(),
            Condition::Not(inner) => !self.holds(inner)?,
            Condition::And(both) => self.holds(&both[0])? && self.holds(&both[1])?,
            Condition::Or(both) => self.holds(&both[0])? || self.holds(&both[1])?,
            Condition::Compare(comparison, terms) => {
                let [first, second] = &**terms;
                match comparison {
                    Comparison::Equal => self.value(first)? == self.value(second)?,
                    Comparison::Unequal => self.value(first)? != self.value(second)?,
                    Comparison::Less => self.number(first)? < self.number(second)?,
                    Comparison::AtMost => self.number(first)? <= self.number(second)?,
                    Comparison::Greater => self.number(first)? > self.number(second)?,
                    Comparison::AtLeast => self.number(first)? >= self.number(second)?,
                }
            }
        })
    }

    #[inline(always)]
    fn value(&self, term: &Term) -> Result<Value, Box<Fault>> {
        Ok(match &term.operation {
            Operation::Constant(value) => *value,
            Operation::New(property) => self.property(self.new, *property),
            Operation::Old(property) => self.property(self.old, *property),
            Operation::Direction => self.direction.map_or(Value::EMPTY, Value::of_direction),
            Operation::Variable(index) => self.variables[*index],
            Operation::Negate(inner) => Value::Number(self.negated(inner, term.span)?),
            Operation::Arithmetic(arithmetic, terms) => {
                Value::Number(self.calculated(*arithmetic, terms, term.span)?)
            }
        })
    }

    // These two hold the recursion, so that `value` can be inlined.
    #[inline(never)]
    fn negated(&self, term: &Term, span: Span) -> Result<i64, Box<Fault>> {
        self.number(term)?.checked_neg().ok_or_else(|| self.fault(Cause::Overflow, span))
    }

    #[inline(never)]
    fn calculated(
        &self,
        arithmetic: Arithmetic,
        [first, second]: &[Term; 2],
        span: Span,
    ) -> Result<i64, Box<Fault>> {
        calculate(arithmetic, self.number(first)?, self.number(second)?)
            .map_err(|cause| self.fault(cause, span))
    }

    #[inline(always)]
    fn number(&self, term: &Term) -> Result<i64, Box<Fault>> {
        match self.value(term)? {
            Value::Number(number) => Ok(number),
            word => Err(self.fault(Cause::Word(word), term.span)),
        }
    }

    #[inline]
    fn property(&self, pose: &Pose, property: Property) -> Value {
        match property {
            Property::Side(side) => pose.faces[side as usize],
            Property::Cell => pose.cell,
            Property::Row => Value::Number(self.board.place(pose.at).0 as i64),
            Property::Column => Value::Number(self.board.place(pose.at).1 as i64),
        }
    }

    #[cold]
    fn fault(&self, cause: Cause, span: Span) -> Box<Fault> {
        Fault::new(cause, span, self.new.at)
    }
}

/// Division rounds down, and the remainder is what that leaves.
fn calculate(arithmetic: Arithmetic, first: i64, second: i64) -> Result<i64, Cause> {
    let rounds_up = || first.wrapping_rem(second) != 0 && (first < 0) != (second < 0);
    let result = match arithmetic {
        Arithmetic::Divide | Arithmetic::Remainder if second == 0 => {
            return Err(Cause::DivisionByZero);
        }
        Arithmetic::Add => first.checked_add(second),
        Arithmetic::Subtract => first.checked_sub(second),
        Arithmetic::Multiply => first.checked_mul(second),
        Arithmetic::Divide => {
            first.checked_div(second).map(|quotient| quotient - i64::from(rounds_up()))
        }
        Arithmetic::Remainder => {
            Some(first.wrapping_rem(second) + if rounds_up() { second } else { 0 })
        }
    };
    result.ok_or(Cause::Overflow)
}
