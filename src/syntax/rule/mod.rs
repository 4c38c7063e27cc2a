//! A board's rules. They have a lexer of their own, and a Pratt parser for their expressions.

mod ast;
mod token;

use chumsky::Boxed;
use chumsky::pratt::{infix, left, prefix};
use chumsky::prelude::{IterParser, Parser, choice, recursive};

pub use ast::{Builtin, Expression, Form, Guarded, Operator, Rule, StartAt};
pub use token::{is_connective, lex_rule};

use super::grid;
use super::keyword::Keyword;
use super::terminal::{Extra, Input, Kind, one, one_of, word};
use super::token::{Lexeme, Name, Token};
use crate::model::{Arithmetic, Comparison};
use crate::source::Span;

/// These two keep the parser, the checker and the evaluator, which all recurse, well within any stack.
const DEPTH_LIMIT: usize = 64;
const ITEM_LIMIT: usize = 1000;

/// Boxing keeps the parsers' types, and so the build, small.
type Rules<'t, 'a, T> = Boxed<'t, 't, Input<'t, 'a>, T, Extra>;

/// The keyword of the rule that a line starts with.
pub fn keyword(code: &str) -> Option<Keyword> {
    Keyword::of(lex_rule(code, 0).next()?.text).filter(|keyword| keyword.is_rule())
}

/// Whether a word is one of the rules' own, and so no variable. `wall` is a keyword only at the start of a line.
pub fn is_reserved(word: &str) -> bool {
    is_connective(word)
        || Keyword::of(word).is_some_and(|keyword| keyword.is_rule() && keyword != Keyword::Wall)
}

pub(super) fn start<'t, 'a: 't>() -> Rules<'t, 'a, Rule<'a>> {
    let number = one(Kind::Number, |lexeme| Some((lexeme.integer()?, lexeme.span)));
    let place = number
        .clone()
        .then(number)
        .map(|((row, first), (column, last))| StartAt::RowAndColumn(row, column, first.to(last)));
    let label = one(Kind::Label, |&Lexeme { text, span, .. }| {
        grid::label(text).map(|_| StartAt::Label(Name { text, span }))
    });
    let cost = word("cost").ignore_then(expression()).or_not();
    place.or(label).then(cost).map(|(at, cost)| Rule::Start(at, cost)).boxed()
}

pub(super) fn walls<'t, 'a: 't>() -> Rules<'t, 'a, Rule<'a>> {
    let constant = one(Kind::Value, constant);
    let negative =
        word("-").then(constant.clone()).map(|(first, inner)| unary(Form::Negate, first, inner));
    constant.or(negative).repeated().at_least(1).collect().map(Rule::Wall).boxed()
}

pub(super) fn variable<'t, 'a: 't>() -> Rules<'t, 'a, Rule<'a>> {
    let name = one(Kind::NewName, |&Lexeme { token, text, span }| {
        (token == Token::Word).then_some(Name { text, span })
    });
    name.then_ignore(word("="))
        .then(expression())
        .map(|(name, value)| Rule::Let(name, value))
        .boxed()
}

pub(super) fn set<'t, 'a: 't>() -> Rules<'t, 'a, Rule<'a>> {
    operand()
        .then_ignore(word("="))
        .then(guarded())
        .map(|(target, value)| Rule::Set(target, value))
        .boxed()
}

pub(super) fn guarded<'t, 'a: 't>() -> Rules<'t, 'a, Guarded<'a>> {
    let expression = expression();
    let guard = word("if").ignore_then(expression.clone()).or_not();
    expression.then(guard).map(|(body, guard)| Guarded(body, guard)).boxed()
}

/// Comparisons parse as a chain, so that the checker can say how to write one.
pub(super) fn expression<'t, 'a: 't>() -> Rules<'t, 'a, Expression<'a>> {
    use Arithmetic::{Add, Divide, Multiply, Remainder, Subtract};
    use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
    use Operator::{Arithmetic as Counts, Comparison as Compares};

    recursive(|whole| {
        let brackets = word("(").then(whole).then(word(")")).map(|((first, inner), last)| {
            Expression { span: first.to(last), form: Form::Brackets(Box::new(inner)) }
        });
        let binary = |precedence, operators: &'static [Operator]| {
            infix(
                left(precedence),
                one_of(operators, |operator| operator.sign()),
                |first: Expression<'a>, operator, second: Expression<'a>, _| Expression {
                    span: first.span.to(second.span),
                    form: Form::Binary(operator, Box::new([first, second])),
                },
            )
        };
        let leading = |precedence, text, form: fn(Box<Expression<'a>>) -> Form<'a>| {
            prefix(precedence, word(text), move |first, inner, _| unary(form, first, inner))
        };
        choice((operand(), brackets)).pratt((
            binary(1, &[Operator::Or]),
            binary(2, &[Operator::And]),
            leading(3, "not", Form::Not),
            binary(
                4,
                &[
                    Compares(Equal),
                    Compares(Unequal),
                    Compares(Less),
                    Compares(AtMost),
                    Compares(Greater),
                    Compares(AtLeast),
                ],
            ),
            binary(5, &[Counts(Add), Counts(Subtract)]),
            binary(6, &[Counts(Multiply), Counts(Divide), Counts(Remainder)]),
            leading(7, "-", Form::Negate),
        ))
    })
    .boxed()
}

fn operand<'t, 'a: 't>() -> Rules<'t, 'a, Expression<'a>> {
    let plain = one(Kind::Value, |lexeme| {
        if lexeme.token != Token::Word || is_connective(lexeme.text) {
            return constant(lexeme);
        }
        let form = Builtin::of(lexeme.text).map_or(Form::Variable(lexeme.text), Form::Builtin);
        Some(Expression { span: lexeme.span, form })
    });
    let old = word("old").then_ignore(word(".")).then(plain.clone());
    plain.or(old.map(|(first, inner)| unary(Form::Old, first, inner))).boxed()
}

fn constant<'a>(lexeme: &Lexeme<'a>) -> Option<Expression<'a>> {
    let form = match lexeme.token {
        Token::Integer => Form::Digits(lexeme.text),
        Token::Quoted => Form::Quoted(lexeme.text.trim_matches('"')),
        _ => return None,
    };
    Some(Expression { span: lexeme.span, form })
}

fn unary<'a>(
    form: fn(Box<Expression<'a>>) -> Form<'a>,
    first: Span,
    inner: Expression<'a>,
) -> Expression<'a> {
    Expression { span: first.to(inner.span), form: form(Box::new(inner)) }
}

/// The index of the lexeme at which one of a rule's expressions passes a limit, and that limit in words.
///
/// Brackets nest, and so do `not` and a leading `-`.
pub fn passed_limit(lexemes: &[Lexeme<'_>]) -> Option<(usize, &'static str)> {
    let is_start = lexemes.first()?.is("start");
    let mut open: Vec<&Lexeme<'_>> = Vec::new();
    let mut wants_operand = true;
    let mut items = 0;
    for (index, lexeme) in lexemes.iter().enumerate().skip(1) {
        if lexeme.is("=") || lexeme.is("if") || (is_start && index <= 3 && lexeme.is("cost")) {
            (open, wants_operand, items) = (Vec::new(), true, 0);
            continue;
        }
        if lexeme.is("(") || lexeme.is("not") || (lexeme.is("-") && wants_operand) {
            open.push(lexeme);
        } else if !wants_operand && !lexeme.is(".") {
            let ends_not = lexeme.is(")") || is_connective(lexeme.text);
            while open.pop_if(|last| last.is("-") || (ends_not && last.is("not"))).is_some() {}
            if lexeme.is(")") {
                open.pop();
            }
        }
        let is_operand = lexeme.is(")") || !matches!(lexeme.token, Token::Sign | Token::Junk);
        wants_operand = !is_operand || is_connective(lexeme.text);
        items += usize::from(lexeme.token != Token::Cursor);
        if open.len() > DEPTH_LIMIT {
            return Some((index, "64 levels of nesting"));
        } else if items > ITEM_LIMIT {
            return Some((index, "1,000 items"));
        }
    }
    None
}
