//! Compiles one rule's expressions, telling conditions from values.

use super::doubts::Use;
use super::scope::Scope;
use crate::check::problems::doubt::direction_meant_by;
use crate::check::problems::rule::{Meant, RuleProblem};
use crate::check::problems::{Fault, Problem};
use crate::diagnostic::Edit;
use crate::model::{
    Applied, Comparison, Condition, Label, Operation, Property, Reads, Target, Term, Value,
};
use crate::source::Span;
use crate::syntax::rule::{Builtin, Expression, Form, Guarded, Operator};
use crate::syntax::{Keyword, lex};
use crate::wording::nearest;

pub struct Compiler<'a> {
    pub scope: &'a mut Scope,
    /// The rule that is being compiled.
    pub keyword: Keyword,
    /// The first error.
    pub fault: Option<Fault<'static>>,
    pub reads: Reads,
    pub size: usize,
    pub uses: Vec<Use>,
    /// The last comparison, with its left side, for `T == 1 or 2`.
    subject: Option<(String, Comparison)>,
    /// What the last `not` applies to.
    negated: Span,
}

impl<'a> Compiler<'a> {
    pub fn new(scope: &'a mut Scope, keyword: Keyword) -> Self {
        Self {
            scope,
            keyword,
            fault: None,
            reads: Reads::default(),
            size: 0,
            uses: Vec::new(),
            subject: None,
            negated: Span::default(),
        }
    }

    pub fn applied<T>(
        &mut self,
        span: Span,
        Guarded(body, when): &Guarded<'_>,
        compile: impl FnOnce(&mut Self, &Expression<'_>) -> T,
    ) -> Applied<T> {
        Applied {
            span,
            body: compile(self, body),
            when: when.as_ref().map(|when| self.condition(when)),
        }
    }

    pub fn condition(&mut self, expression: &Expression<'_>) -> Condition {
        self.size += 1;
        match &expression.form {
            Form::Binary(Operator::And, operands) => Condition::And(self.both(operands, false)),
            Form::Binary(Operator::Or, operands) => Condition::Or(self.both(operands, true)),
            Form::Binary(Operator::Comparison(comparison), operands) => {
                self.comparison(*comparison, operands)
            }
            Form::Not(inner) => {
                self.negated = inner.span;
                Condition::Not(Box::new(self.condition(inner)))
            }
            Form::Brackets(inner) => self.condition(inner),
            Form::Builtin(Builtin::Moved) => {
                if self.keyword != Keyword::Goal {
                    self.fail(RuleProblem::MovedOutsideGoal, expression.span);
                }
                Condition::Moved
            }
            Form::Binary(Operator::Arithmetic(_), _)
            | Form::Digits(_)
            | Form::Quoted(_)
            | Form::Builtin(_)
            | Form::Variable(_)
            | Form::Old(_)
            | Form::Negate(_) => {
                self.value_for_condition(expression);
                Condition::Moved
            }
        }
    }

    /// The two sides of an `and` or an `or`. In everyday speech, they share a part of one comparison.
    fn both(&mut self, [first, second]: &[Expression<'_>; 2], is_or: bool) -> Box<[Condition; 2]> {
        let left = match (&first.form, &second.form) {
            (
                Form::Builtin(Builtin::Side(_)),
                Form::Binary(Operator::Comparison(comparison), operands),
            ) if matches!(operands[0].form, Form::Builtin(Builtin::Side(_))) => {
                let meant = format!("{first} {} {}", comparison.sign(), operands[1]);
                self.no_condition(first, Edit::new(first.span, meant))
            }
            _ => self.condition(first),
        };
        let right = match (&second.form, &self.subject) {
            (Form::Digits(_) | Form::Quoted(_), Some((subject, Comparison::Unequal))) => {
                let joint = Span::new(first.span.end(), second.span.start());
                self.no_condition(second, Edit::new(joint, format!(" and {subject} != ")))
            }
            // In `A and T == 1 or 6`, the `or` is meant to bind the more tightly.
            (Form::Digits(_) | Form::Quoted(_), Some((subject, _)))
                if let Form::Binary(Operator::And, parts) = &first.form
                    && is_or =>
            {
                let tail = match &parts[1].form {
                    Form::Brackets(inner) => inner.to_string(),
                    _ => parts[1].to_string(),
                };
                let meant = format!("({tail} or {subject} == {second})");
                self.no_condition(second, Edit::new(parts[1].span.to(second.span), meant))
            }
            _ => self.condition(second),
        };
        Box::new([left, right])
    }

    fn comparison(
        &mut self,
        comparison: Comparison,
        [first, second]: &[Expression<'_>; 2],
    ) -> Condition {
        if let Form::Binary(Operator::Comparison(_), chained) = &first.form {
            let whole = first.span.to(second.span);
            let middle = &chained[1];
            let edit = if whole == self.negated {
                Edit::new(whole, format!("({first} and {middle} {} {second})", comparison.sign()))
            } else {
                Edit::new(Span::at(middle.span.end(), 0), format!(" and {middle}"))
            };
            self.fail(RuleProblem::Chained(edit), whole);
            return self.condition(first);
        }
        self.subject = Some((first.to_string(), comparison));
        let terms = [self.term_beside(first, Some(second)), self.term_beside(second, Some(first))];
        let is_bracketed = [first, second].iter().any(|it| matches!(it.form, Form::Brackets(_)));
        self.note_use(&terms[0].operation, Some(comparison), &terms[1], is_bracketed);
        // In `T == W`, nobody means the first for a label.
        if !terms.iter().all(|term| matches!(term.operation, Operation::New(Property::Side(_)))) {
            self.note_use(&terms[1].operation, Some(comparison.flipped()), &terms[0], is_bracketed);
        }
        Condition::Compare(comparison, Box::new(terms))
    }

    pub fn note_use(
        &mut self,
        subject: &Operation,
        comparison: Option<Comparison>,
        other: &Term,
        is_bracketed: bool,
    ) {
        let is_simple =
            |it: &Operation| !matches!(it, Operation::Negate(_) | Operation::Arithmetic(..));
        if is_simple(subject) && is_simple(&other.operation) {
            let (subject, span, other) = (subject.clone(), other.span, other.operation.clone());
            self.uses.push(Use {
                keyword: self.keyword,
                subject,
                comparison,
                other,
                span,
                is_bracketed,
            });
        }
    }

    pub fn term(&mut self, expression: &Expression<'_>) -> Term {
        self.term_beside(expression, None)
    }

    /// `other` is what it is compared with.
    fn term_beside(&mut self, expression: &Expression<'_>, other: Option<&Expression<'_>>) -> Term {
        self.size += 1;
        let operation = match &expression.form {
            _ if let Some(value) = self.constant(expression) => Some(Operation::Constant(value)),
            Form::Digits(_) | Form::Quoted(_) => None,
            Form::Builtin(Builtin::Direction) => {
                self.of_the_roll(expression).then_some(Operation::Direction)
            }
            Form::Builtin(builtin) if let Some(property) = self.property(*builtin) => {
                Some(Operation::New(property))
            }
            Form::Old(inner) => self.old(expression, inner),
            Form::Variable(name) => {
                self.variable(name, expression.span, other).map(Operation::Variable)
            }
            Form::Brackets(inner) => return self.term_beside(inner, other),
            Form::Negate(inner) => Some(Operation::Negate(Box::new(self.term(inner)))),
            Form::Binary(Operator::Arithmetic(arithmetic), operands) => {
                Some(Operation::Arithmetic(
                    *arithmetic,
                    Box::new(operands.each_ref().map(|operand| self.term(operand))),
                ))
            }
            Form::Builtin(_)
            | Form::Not(_)
            | Form::Binary(Operator::And | Operator::Or | Operator::Comparison(_), _) => {
                self.fail(RuleProblem::ConditionForValue, expression.span);
                None
            }
        };
        // After an error, the rule never runs and draws no other report, so any operation will do.
        Term {
            span: expression.span,
            operation: operation.unwrap_or(Operation::Constant(Value::EMPTY)),
        }
    }

    /// The value of a number or a quoted word. One that cannot be read is a problem.
    pub fn constant(&mut self, expression: &Expression<'_>) -> Option<Value> {
        let span = expression.span;
        let number = match &expression.form {
            Form::Quoted(text) => {
                let label = Label::in_quotes(text);
                if label.is_none() {
                    self.fail(RuleProblem::NoLabel, span);
                }
                return Some(self.scope.value(&label?));
            }
            Form::Digits(digits) => digits.parse(),
            // The least number has no positive twin.
            Form::Negate(inner) if let Form::Digits(digits) = inner.form => {
                format!("-{digits}").parse()
            }
            _ => return None,
        };
        number.map_err(|_| self.fail(RuleProblem::TooLarge, span)).ok().map(Value::Number)
    }

    pub fn target(&mut self, target: &Expression<'_>) -> Option<Target> {
        match &target.form {
            Form::Builtin(Builtin::Side(side)) => return Some(Target::Side(*side)),
            Form::Builtin(Builtin::Cell) => return Some(Target::Cell),
            Form::Old(inner) if inner.form == Form::Builtin(Builtin::Cell) => {
                return Some(Target::OldCell);
            }
            Form::Variable(name) => {
                return self.variable(name, target.span, None).map(Target::Variable);
            }
            _ => {}
        }
        self.fail(RuleProblem::CannotBeSet, target.span);
        None
    }

    fn property(&mut self, builtin: Builtin) -> Option<Property> {
        self.reads.row_or_column |= matches!(builtin, Builtin::Row | Builtin::Column);
        match builtin {
            Builtin::Side(side) => Some(Property::Side(side)),
            Builtin::Cell => Some(Property::Cell),
            Builtin::Row => Some(Property::Row),
            Builtin::Column => Some(Property::Column),
            Builtin::Direction | Builtin::Moved => None,
        }
    }

    fn old(&mut self, whole: &Expression<'_>, inner: &Expression<'_>) -> Option<Operation> {
        let property =
            if let Form::Builtin(builtin) = inner.form { self.property(builtin) } else { None };
        if property.is_none() {
            self.fail(RuleProblem::NoSuchOld(Builtin::meant_by(&inner.to_string())), whole.span);
        }
        self.reads.old_cell |= property == Some(Property::Cell);
        let property = property?;
        self.of_the_roll(whole).then_some(Operation::Old(property))
    }

    /// Returns whether this rule can read the roll itself.
    fn of_the_roll(&mut self, expression: &Expression<'_>) -> bool {
        let can = !matches!(self.keyword, Keyword::Goal | Keyword::Start);
        if !can {
            self.fail(RuleProblem::BeforeAnyRoll(self.keyword), expression.span);
        }
        can
    }

    fn variable(
        &mut self,
        name: &str,
        span: Span,
        other: Option<&Expression<'_>>,
    ) -> Option<usize> {
        let index = self.scope.variable(name);
        if index.is_none() && self.fault.is_none() {
            self.fail(RuleProblem::UnknownVariable(self.meant_by(name, other)), span);
        }
        index
    }

    fn meant_by(&self, name: &str, other: Option<&Expression<'_>>) -> Option<Meant> {
        let other =
            other.map(
                |other| if let Form::Old(inner) = &other.form { &inner.form } else { &other.form },
            );
        let quoted = |word: &dyn ToString| Some(Meant::Word(word.to_string()));
        if other == Some(&Form::Builtin(Builtin::Direction))
            && let Some(direction) = direction_meant_by(name)
        {
            return quoted(&direction);
        }
        let known = self.scope.variables.iter().map(|variable| &*variable.name);
        if let Some(variable) = known.clone().find(|known| known.eq_ignore_ascii_case(name))
            && !self.scope.is_on_board(name)
        {
            return Some(Meant::Name(variable.to_owned()));
        }
        let known = known.chain(["cell", "row", "column", "direction"]);
        match (Builtin::meant_by(name), &nearest(name, known)[..]) {
            _ if self.scope.is_on_board(name) => quoted(&name),
            (Some(builtin), _)
                if name.len() > 1 || other != Some(&Form::Builtin(Builtin::Cell)) =>
            {
                Some(Meant::Name(builtin.word().to_owned()))
            }
            (_, [only, ..]) if name.chars().count() > 1 => Some(Meant::Name((*only).to_owned())),
            _ if matches!(other, Some(Form::Builtin(Builtin::Cell | Builtin::Side(_)))) => {
                quoted(&name)
            }
            _ => None,
        }
    }

    fn value_for_condition(&mut self, expression: &Expression<'_>) {
        let text = expression.to_string();

        let is_variable = self.scope.variable(&text).is_some();
        let face = lex(&text, 0).next().and_then(|lexeme| crate::syntax::item(&lexeme));
        let meant = match (&expression.form, &self.subject) {
            (Form::Variable(_), _) if !is_variable && let Some(face) = &face => {
                face.label.as_ref().map(|label| format!("{} == {}", face.side, label.quoted()))
            }
            (Form::Variable(_) | Form::Builtin(Builtin::Side(_)), _)
                if self.scope.is_on_board(&text) && !is_variable =>
            {
                Some(format!("cell == \"{text}\""))
            }
            (Form::Digits(_) | Form::Quoted(_), subject) => {
                Some(format!("{} == {text}", subject.as_ref().map_or("cell", |(left, ..)| left)))
            }
            _ => None,
        };
        if meant.is_none() {
            self.term(expression);
        }
        self.no_condition(
            expression,
            Edit::new(expression.span, meant.unwrap_or(format!("{text} != 0"))),
        );
    }

    /// Reports a value, and gives a stand-in for the condition that belongs there.
    fn no_condition(&mut self, value: &Expression<'_>, edit: Edit) -> Condition {
        self.fail(RuleProblem::ValueForCondition(edit), value.span);
        Condition::Moved
    }

    pub fn fail(&mut self, problem: RuleProblem, span: Span) {
        self.fault.get_or_insert_with(|| problem.at(span));
    }
}
