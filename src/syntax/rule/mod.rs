//! A board's rules. They have a lexer of their own, and a Pratt parser for their expressions.

mod ast;
mod token;

use chumsky::error::Cheap;
use chumsky::pratt::{infix, left, prefix};
use chumsky::prelude::{Parser, choice, recursive};
use chumsky::{Boxed, extra};

pub use ast::{Builtin, Expression, Form, Guarded, Operator, Rule, StartAt};
pub use token::{CONNECTIVES, RuleLexeme, RuleToken, lex_rule};

use super::ast::Name;
use super::keyword::Keyword;
use super::token::{Token, lex};
use crate::model::Arithmetic;
use crate::source::Span;

/// These two keep the parser, the checker and the evaluator, which all recurse, well within any stack.
pub const DEPTH_LIMIT: usize = 64;
pub const ITEM_LIMIT: usize = 1000;

/// Where and why a rule does not parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Unexpected(Span),
    EndsEarly,
    TooDeep(Span),
    TooLong(Span),
}

type Input<'t, 'a> = &'t [RuleLexeme<'a>];
type Extra = extra::Err<Cheap>;

/// The keyword of the rule that a line starts with.
pub fn keyword(code: &str) -> Option<Keyword> {
    let first = lex_rule(code, 0).next().filter(|first| first.token == RuleToken::Word)?;
    Keyword::of(first.text).filter(|keyword| keyword.is_rule())
}

/// Parses a whole rule, which starts at offset `start`.
pub fn parse(keyword: Keyword, code: &str, start: usize) -> Result<Rule<'_>, Obstacle> {
    let skipped = keyword.about().word.len();
    let rest = code.get(skipped..).unwrap_or_default();
    let start = start + skipped;
    if keyword == Keyword::Start {
        return start_rule(rest, start);
    }
    let lexemes: Vec<_> = lex_rule(rest, start).collect();
    let (assignment, body) = match keyword {
        Keyword::Let | Keyword::Set => {
            let is_old =
                lexemes.first().is_some_and(|first| first.is("old")) && keyword == Keyword::Set;
            let (target, rest) =
                lexemes.split_at_checked(if is_old { 3 } else { 1 }).ok_or(Obstacle::EndsEarly)?;
            let (sign, body) = rest.split_first().ok_or(Obstacle::EndsEarly)?;
            (sign.token == RuleToken::Equals)
                .then_some(())
                .ok_or(Obstacle::Unexpected(sign.span))?;
            (target, body)
        }
        _ => (&[][..], &lexemes[..]),
    };
    Ok(match (keyword, assignment) {
        (Keyword::Let, &[name]) if name.token == RuleToken::Word => {
            Rule::Let(Name { text: name.text, span: name.span }, expression(body)?)
        }
        (Keyword::Let, target) => return Err(Obstacle::Unexpected(target[0].span)),
        (Keyword::Set, target) => Rule::Set(expression(target)?, guarded(body)?),
        (Keyword::Require, _) => Rule::Require(guarded(body)?),
        (Keyword::Cost, _) => Rule::Cost(guarded(body)?),
        (Keyword::Show, _) => Rule::Show(guarded(body)?),
        _ => Rule::Goal(expression(body)?),
    })
}

/// A label here is spelt as in a row, so spaces matter up to the `cost`.
fn start_rule(rest: &str, start: usize) -> Result<Rule<'_>, Obstacle> {
    let mut lexemes = lex(rest, start);
    let first = lexemes.next().ok_or(Obstacle::EndsEarly)?;
    let number = |lexeme: super::Lexeme<'_>| {
        lexeme.text.parse().ok().filter(|_| lexeme.token == Token::Integer)
    };
    let (at, end) = match (
        number(first),
        lexemes.next().and_then(|second| Some((number(second)?, second.span))),
    ) {
        (Some(row), Some((column, last))) => {
            (StartAt::RowAndColumn(row, column, first.span.to(last)), last.end())
        }
        _ if super::grid::label(first.text).is_some() && first.span.start() > start => {
            (StartAt::Label(Name { text: first.text, span: first.span }), first.span.end())
        }
        _ => return Err(Obstacle::Unexpected(first.span)),
    };
    match &lex_rule(&rest[end - start..], end).collect::<Vec<_>>()[..] {
        [] => Ok(Rule::Start(at, None)),
        [word, cost @ ..] if word.is("cost") => Ok(Rule::Start(at, Some(expression(cost)?))),
        [other, ..] => Err(Obstacle::Unexpected(other.span)),
    }
}

fn guarded<'a>(lexemes: &[RuleLexeme<'a>]) -> Result<Guarded<'a>, Obstacle> {
    let Some(at) = lexemes.iter().position(|lexeme| lexeme.is("if")) else {
        return Ok(Guarded(expression(lexemes)?, None));
    };
    let stops_at_if = |obstacle| {
        if obstacle == Obstacle::EndsEarly {
            Obstacle::Unexpected(lexemes[at].span)
        } else {
            obstacle
        }
    };
    Ok(Guarded(
        expression(&lexemes[..at]).map_err(stops_at_if)?,
        Some(expression(&lexemes[at + 1..])?),
    ))
}

fn expression<'a>(lexemes: &[RuleLexeme<'a>]) -> Result<Expression<'a>, Obstacle> {
    check_limits(lexemes)?;
    grammar().parse(lexemes).into_result().map_err(|errors| {
        let lexeme = errors.first().and_then(|error| lexemes.get(error.span().start));
        lexeme.map_or(Obstacle::EndsEarly, |lexeme| Obstacle::Unexpected(lexeme.span))
    })
}

/// Brackets nest, and so do `not` and a leading `-`.
fn check_limits(lexemes: &[RuleLexeme<'_>]) -> Result<(), Obstacle> {
    let mut open: Vec<&RuleLexeme<'_>> = Vec::new();
    let mut wants_operand = true;
    for (index, lexeme) in lexemes.iter().enumerate() {
        let is_minus = lexeme.token == RuleToken::Arithmetic(Arithmetic::Subtract);
        if lexeme.token == RuleToken::Open || lexeme.is("not") || (is_minus && wants_operand) {
            open.push(lexeme);
        } else if !wants_operand && lexeme.token != RuleToken::Dot {
            let ends_not = lexeme.token == RuleToken::Close || lexeme.is_connective();
            while open.pop_if(|last| last.text == "-" || (ends_not && last.is("not"))).is_some() {}
            open.pop_if(|_| lexeme.token == RuleToken::Close);
        }
        let is_operand = matches!(
            lexeme.token,
            RuleToken::Number | RuleToken::Quoted | RuleToken::Word | RuleToken::Close
        );
        wants_operand = !is_operand || lexeme.is_connective();
        if open.len() > DEPTH_LIMIT {
            return Err(Obstacle::TooDeep(lexeme.span));
        } else if index >= ITEM_LIMIT {
            return Err(Obstacle::TooLong(lexeme.span));
        }
    }
    Ok(())
}

/// Comparisons parse as a chain, so that the checker can say how to write one.
fn grammar<'t, 'a: 't>() -> impl Parser<'t, Input<'t, 'a>, Expression<'a>, Extra> {
    recursive(|whole| {
        let plain = one(|lexeme| {
            let form = match lexeme.token {
                RuleToken::Number => Form::Digits(lexeme.text),
                RuleToken::Quoted => Form::Quoted(lexeme.text.trim_matches('"')),
                RuleToken::Word if !lexeme.is_connective() => {
                    Builtin::of(lexeme.text).map_or(Form::Variable(lexeme.text), Form::Builtin)
                }
                _ => return None,
            };
            Some(Expression { span: lexeme.span, form })
        });
        let old = sign("old")
            .then_ignore(sign("."))
            .then(plain.clone())
            .map(|(first, inner)| unary(Form::Old, first, inner));
        let brackets = sign("(").then(whole).then(sign(")")).map(|((first, inner), last)| {
            Expression { span: first.to(last), form: Form::Brackets(Box::new(inner)) }
        });
        let binary = |precedence| {
            let operator =
                one(move |lexeme| operator(lexeme).filter(|&it| binding(it) == precedence));
            infix(
                left(precedence),
                operator,
                |first: Expression<'a>, operator, second: Expression<'a>, _| Expression {
                    span: first.span.to(second.span),
                    form: Form::Binary(operator, Box::new([first, second])),
                },
            )
        };
        let leading = |precedence, text, form: fn(Box<Expression<'a>>) -> Form<'a>| {
            prefix(precedence, sign(text), move |first, inner, _| unary(form, first, inner))
        };
        choice((plain, old, brackets)).pratt((
            binary(1),
            binary(2),
            leading(3, "not", Form::Not),
            binary(4),
            binary(5),
            binary(6),
            leading(7, "-", Form::Negate),
        ))
    })
}

fn operator(lexeme: &RuleLexeme<'_>) -> Option<Operator> {
    match lexeme.token {
        RuleToken::Comparison(comparison) => Some(Operator::Comparison(comparison)),
        RuleToken::Arithmetic(arithmetic) => Some(Operator::Arithmetic(arithmetic)),
        _ if lexeme.is("and") => Some(Operator::And),
        _ => lexeme.is("or").then_some(Operator::Or),
    }
}

fn binding(operator: Operator) -> u16 {
    match operator {
        Operator::Or => 1,
        Operator::And => 2,
        Operator::Comparison(_) => 4,
        Operator::Arithmetic(Arithmetic::Add | Arithmetic::Subtract) => 5,
        Operator::Arithmetic(_) => 6,
    }
}

fn unary<'a>(
    form: fn(Box<Expression<'a>>) -> Form<'a>,
    first: Span,
    inner: Expression<'a>,
) -> Expression<'a> {
    Expression { span: first.to(inner.span), form: form(Box::new(inner)) }
}

fn sign<'t, 'a: 't>(text: &'static str) -> Boxed<'t, 't, Input<'t, 'a>, Span, Extra> {
    one(move |lexeme| lexeme.is(text).then_some(lexeme.span))
}

/// One lexeme that `read` accepts. Boxing keeps the parser's type, and so the build, small.
fn one<'t, 'a: 't, T: 't>(
    read: impl Fn(&RuleLexeme<'a>) -> Option<T> + 't,
) -> Boxed<'t, 't, Input<'t, 'a>, T, Extra> {
    chumsky::primitive::select_ref(move |lexeme, _| read(lexeme)).boxed()
}
