//! A board's rules: its variables, and one report for each rule that has a problem.

use super::doubts::Use;
use super::expression::Compiler;
use super::scope::{Scope, Variable};
use crate::check::Checker;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::Direction;
use crate::model::{Comparison, Operation, Property, Rules, Target, Value, normal};
use crate::source::{Span, quote};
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
    pub(super) fn rules(&mut self, node: &Node<'_>, scope: &mut Scope) -> Compiled {
        self.variables(node, scope);
        note_assignments(node, scope);
        let mut compiled = Compiled::default();
        let mut firsts: Vec<(Keyword, Span)> = Vec::new();
        for (line, rule) in node.rules() {
            let (keyword, span) = (rule.keyword(), line.span);
            if let Some(&(_, first)) = firsts.iter().find(|(other, _)| *other == keyword) {
                self.findings.error(span, || given_twice(keyword, first, span));
                continue;
            }
            if matches!(keyword, Keyword::Start | Keyword::Show | Keyword::Goal) {
                firsts.push((keyword, span));
            }
            if let Some(report) = compile(rule, span, scope, &mut compiled)
                && !self.findings.has_error_in(span)
            {
                self.findings.error(span, || report);
            }
        }

        compiled.rules.variables =
            scope.variables.iter().map(|it| (it.name.clone(), it.first)).collect();
        compiled
    }

    fn variables(&mut self, node: &Node<'_>, scope: &mut Scope) {
        let variable = |name: Name<'_>, first| Variable {
            name: normal(name.text).into(),
            span: name.span,
            first,
            assigned: Default::default(),
        };
        for (_, rule) in node.rules() {
            let Rule::Let(name, value) = rule else { continue };
            if let Some(fault) = unfit_name(*name, scope) {
                self.findings.error(name.span, || fault);
            }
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
fn note_assignments(node: &Node<'_>, scope: &mut Scope) {
    let has_broken_line =
        node.broken_lines().any(|line| !matches!(line.value, Guess::Row | Guess::BareRow));
    for (_, rule) in node.rules() {
        let Rule::Set(target, value) = rule else { continue };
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

/// Adds a rule, and gives its problem if it has one.
fn compile(
    rule: &Rule<'_>,
    span: Span,
    scope: &mut Scope,
    Compiled { rules, uses }: &mut Compiled,
) -> Option<Diagnostic> {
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
    if compiler.problem.is_none() {
        uses.append(&mut compiler.uses);
    }
    compiler.problem
}

fn check_first_value(compiler: &mut Compiler<'_>, value: &Expression<'_>) {
    if compiler.constant(value).is_some() || compiler.has_error() {
        return;
    }
    let diagnostic = Diagnostic::new(
        Code::BadVariable,
        "a variable starts as a number or a quoted word",
        value.span,
        "this is neither",
    );
    compiler.problem(|| match value.form {
        Form::Variable(word) if ["true", "false"].contains(&word) => {
            diagnostic.offer(Edit::new(value.span, u8::from(word == "true")))
        }
        Form::Variable(_) | Form::Builtin(Builtin::Side(_)) => {
            diagnostic.offer(Edit::new(value.span, format!("\"{value}\"")))
        }
        _ => diagnostic.help("write it as in `let left = 3` or `let last = \"N\"`"),
    });
}

fn unfit_name(name: Name<'_>, scope: &Scope) -> Option<Diagnostic> {
    let fault = |message: String, note: String| {
        Diagnostic::new(Code::BadVariable, message, name.span, note)
    };
    let taken = match (Builtin::of(name.text), scope.variable(name.text)) {
        (Some(builtin), _) => format!("this is {}", builtin.meaning()),
        _ if is_reserved(name.text) => "this is a word of the rules".to_owned(),
        (_, first) => {
            let diagnostic =
                fault(format!("{} is defined twice", quote(name.text)), "and again here".into());
            return Some(
                diagnostic
                    .related(scope.variables[first?].span, "first here")
                    .help("`set` changes a variable after a roll"),
            );
        }
    };
    Some(fault(format!("a variable cannot be named {}", quote(name.text)), taken).suggest(
        "name it anew, here and where it is used",
        Edit::new(name.span, format!("my_{}", name.text)),
    ))
}

fn given_twice(keyword: Keyword, first: Span, span: Span) -> Diagnostic {
    let help = match keyword {
        Keyword::Goal => "join the two conditions with `and` or `or`",
        _ => "delete one of the two",
    };
    Diagnostic::new(
        Code::RuleCount,
        format!("a board has only one `{keyword}`"),
        span,
        "and again here",
    )
    .related(first, "first here")
    .help(help)
}
