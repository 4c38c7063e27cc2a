//! A board's rules: its variables, and one report for each rule that has a problem.

use super::RuleLine;
use super::doubts::Use;
use super::expression::Compiler;
use super::scope::{Scope, Variable};
use crate::check::Checker;
use crate::check::problems::rule::RuleProblem;
use crate::check::problems::{Checked, Problem};
use crate::geometry::Direction;
use crate::model::{Comparison, Operation, Property, Rules, Target, Value, normal};
use crate::source::Span;
use crate::syntax::Keyword;
use crate::syntax::ast::{Guess, Name, Node};
use crate::syntax::rule::{Builtin, Expression, Form, Rule, is_reserved, lex_rule};

/// The rules as compiled, and what they compare.
#[derive(Default)]
pub struct Compiled {
    pub rules: Rules,
    pub uses: Vec<Use>,
}

impl Checker<'_> {
    pub(super) fn rules(
        &mut self,
        node: &Node<'_>,
        lines: &[RuleLine<'_>],
        scope: &mut Scope,
    ) -> Compiled {
        self.variables(node, lines, scope);
        note_assignments(node, lines, scope);
        let mut compiled = Compiled::default();
        let mut firsts: Vec<(Keyword, Span)> = Vec::new();
        for line in lines {
            let (keyword, span) = (line.value.keyword(), line.span);
            if let Some(&(_, first)) = firsts.iter().find(|(other, _)| *other == keyword) {
                self.raise(RuleProblem::Twice(keyword, first).at(span));
                continue;
            }
            if matches!(keyword, Keyword::Start | Keyword::Show | Keyword::Goal) {
                firsts.push((keyword, span));
            }
            self.report(compile(&line.value, span, scope, &mut compiled));
        }
        compiled.rules.variables =
            scope.variables.iter().map(|it| (it.name.clone(), it.first)).collect();
        compiled
    }

    fn variables(&mut self, node: &Node<'_>, lines: &[RuleLine<'_>], scope: &mut Scope) {
        let variable = |name: Name<'_>, first| Variable {
            name: normal(name.text).into(),
            span: name.span,
            first,
            assigned: Default::default(),
        };
        for line in lines {
            let Rule::Let(name, value) = &*line.value else { continue };
            self.report(is_free(*name, scope));
            let first = Compiler::new(scope, Keyword::Let).constant(value);
            scope.variables.push(variable(*name, first.unwrap_or(Value::Number(0))));
        }
        // Any word before the `=` of a broken `let` is taken to be a variable, with any value.
        for line in node.broken_lines().filter(|line| line.value == Guess::Statement(Keyword::Let))
        {
            for word in lex_rule(line.code(), line.span.start()).take(3) {
                let text = word.text.strip_prefix("let").unwrap_or(word.text);
                let mut variable = variable(Name { text, span: word.span }, Value::Number(0));
                variable.assigned.add(None);
                scope.variables.push(variable);
            }
        }
    }
}

/// Notes what each `set` can assign, before any comparison is looked at.
fn note_assignments(node: &Node<'_>, lines: &[RuleLine<'_>], scope: &mut Scope) {
    let has_broken_line = node.broken_lines().any(|line| !line.value.is_row());
    for line in lines {
        let Rule::Set(target, value) = &*line.value else { continue };
        let mut compiler = Compiler::new(scope, Keyword::Set);
        match (compiler.target(target), compiler.constant(&value.0)) {
            (Some(Target::Cell | Target::OldCell), constant) => {
                scope.assigned_to_cells.add(constant)
            }
            (Some(Target::Variable(index)), constant) => {
                let assigned = &mut scope.variables[index].assigned;
                if value.0.form == Form::Builtin(Builtin::Direction) {
                    assigned.constants.extend(Direction::ALL.map(Value::of_direction));
                } else {
                    assigned.add(constant);
                }
            }
            (Some(Target::Side(_)), _) => {}
            (None, _) => {
                scope.variables.iter_mut().for_each(|variable| variable.assigned.add(None))
            }
        }
    }
    if has_broken_line {
        scope.assigned_to_cells.add(None);
        scope.variables.iter_mut().for_each(|variable| variable.assigned.add(None));
    }
}

/// Adds a rule, even one that has a problem.
fn compile(
    rule: &Rule<'_>,
    span: Span,
    scope: &mut Scope,
    Compiled { rules, uses }: &mut Compiled,
) -> Checked<'static> {
    let mut compiler = Compiler::new(scope, rule.keyword());
    match rule {
        Rule::Start(_, cost) => rules.start_cost = cost.as_ref().map(|cost| compiler.term(cost)),
        Rule::Wall(cells) => {
            for cell in cells {
                let cell = compiler.term(cell);
                compiler.note_use(
                    &Operation::New(Property::Cell),
                    Some(Comparison::Equal),
                    &cell,
                    false,
                );
                rules.walls.extend(cell.constant());
            }
        }
        Rule::Let(_, value) => check_first_value(&mut compiler, value),
        Rule::Require(guarded) => {
            rules.requires.push(compiler.applied(span, guarded, Compiler::condition))
        }
        Rule::Cost(guarded) => rules.costs.push(compiler.applied(span, guarded, Compiler::term)),
        Rule::Set(target, guarded) => {
            let target = compiler.target(target);
            let value = compiler.applied(span, guarded, Compiler::term);
            if let Some(target) = target {
                let subject = match target {
                    Target::Variable(index) => Operation::Variable(index),
                    Target::Side(side) => Operation::New(Property::Side(side)),
                    Target::Cell | Target::OldCell => Operation::New(Property::Cell),
                };
                compiler.note_use(
                    &subject,
                    None,
                    &value.body,
                    matches!(guarded.0.form, Form::Brackets(_)),
                );
            }
            rules.sets.extend(target.map(|target| (target, value)));
        }
        Rule::Show(guarded) => rules.show = Some(compiler.applied(span, guarded, Compiler::term)),
        Rule::Goal(condition) => {
            (rules.goal, rules.goal_reads) = (Some(compiler.condition(condition)), compiler.reads)
        }
    }
    if matches!(rule, Rule::Require(_) | Rule::Cost(_)) {
        rules.roll_reads.row_or_column |= compiler.reads.row_or_column;
        rules.roll_reads.old_cell |= compiler.reads.old_cell;
    }
    rules.spans.push(span);
    rules.size += compiler.size;
    compiler.fault.map_or(Ok(()), Err)?;
    uses.append(&mut compiler.uses);
    Ok(())
}

fn check_first_value(compiler: &mut Compiler<'_>, value: &Expression<'_>) {
    if compiler.constant(value).is_some() {
        return;
    }
    let meant = match value.form {
        Form::Variable("true") => Some("1".to_owned()),
        Form::Variable("false") => Some("0".to_owned()),
        Form::Variable(_) | Form::Builtin(Builtin::Side(_)) => Some(format!("\"{value}\"")),
        _ => None,
    };
    compiler.fail(RuleProblem::FirstValue(meant), value.span);
}

/// Whether a new variable may have this name.
fn is_free(name: Name<'_>, scope: &Scope) -> Checked<'static> {
    let builtin = Builtin::of(name.text);
    if builtin.is_some() || is_reserved(name.text) {
        return Err(RuleProblem::ReservedName(builtin).at(name.span));
    }
    match scope.variable(name.text) {
        Some(first) => Err(RuleProblem::VariableTwice(scope.variables[first].span).at(name.span)),
        None => Ok(()),
    }
}
