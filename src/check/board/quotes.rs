//! Comparisons that are valid but can hardly be meant. Most come of forgotten quotes.

use super::expression::Compiler;
use crate::diagnostic::wording::{nearest, short_list};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::Direction;
use crate::model::{Comparison, Label, Operation, Property, Term, Value};
use crate::source::{Span, quote};
use crate::syntax::recovery;
use crate::syntax::rule::{Builtin, Expression, Form};

/// Looks at what `subject` is compared with, which comes both compiled and as written.
pub fn check_comparison(
    compiler: &mut Compiler<'_>,
    comparison: Comparison,
    subject: &Term,
    (other, written): (&Term, &Expression<'_>),
) {
    let span = written.span;
    let is_cell = matches!(
        subject.operation,
        Operation::New(Property::Cell) | Operation::Old(Property::Cell)
    );
    let quoted = || Edit::new(span, format!("\"{written}\""));
    match (&subject.operation, &other.operation, &written.form) {
        (Operation::Direction, Operation::New(Property::Side(side)), form) => {
            compiler.problem(|| {
                let message = "`direction` is compared with a side of the die";
                let diagnostic = Diagnostic::new(
                    Code::MissingQuotes,
                    message,
                    span,
                    format!("this is {}", Builtin::Side(*side).meaning()),
                );
                match Direction::toward(*side).filter(|_| matches!(form, Form::Builtin(_))) {
                    Some(_) => diagnostic.suggest("a direction is quoted", quoted()),
                    None => diagnostic.help("a direction is `\"N\"`, `\"E\"`, `\"S\"` or `\"W\"`"),
                }
            })
        }
        (_, _, Form::Builtin(side @ Builtin::Side(_))) if is_cell => {
            let letter = [side.word().to_owned(), side.word().to_lowercase()]
                .into_iter()
                .find(|it| compiler.scope.is_on_board(it));
            let Some(letter) = letter else { return };
            compiler.problem(|| {
                Diagnostic::new(
                    Code::SideOrCell,
                    format!("`{letter}` is on the board, but here it is a side of the die"),
                    span,
                    format!("this is {}", side.meaning()),
                )
                .help(format!("if the side is meant, put it in brackets: `({written})`"))
                .suggest("if the cell is meant, quote it", Edit::new(span, format!("\"{letter}\"")))
            });
        }
        (_, &Operation::Constant(value), _)
            if matches!(comparison, Comparison::Equal | Comparison::Unequal) =>
        {
            let label = match value {
                Value::Number(number) => Label::Number(number),
                Value::Word(index) => Label::Word(compiler.scope.words[index as usize].clone()),
            };
            check_label(compiler, &subject.operation, value, label, span);
        }
        _ => {}
    }
}

fn check_label(
    compiler: &mut Compiler<'_>,
    subject: &Operation,
    value: Value,
    label: Label,
    span: Span,
) {
    let (scope, text) = (&*compiler.scope, label.to_string());
    let (place, help, meant) = match *subject {
        Operation::New(Property::Cell) | Operation::Old(Property::Cell)
            if value == Value::WALL && !scope.assigned_to_cells.may_be(value) =>
        {
            ("under the die", "a roll onto a wall is refused, with no rule for it".to_owned(), None)
        }
        Operation::Direction if !Direction::ALL.map(Value::of_direction).contains(&value) => (
            "the direction",
            "a direction is `\"N\"`, `\"E\"`, `\"S\"` or `\"W\"`".to_owned(),
            recovery::direction_for(&text).map(String::from),
        ),
        Operation::New(Property::Cell) | Operation::Old(Property::Cell)
            if scope.knows_cells
                && !scope.on_board.contains(&value)
                && !scope.assigned_to_cells.may_be(value) =>
        {
            let words: Vec<&str> = scope.words_on_board().take(100).collect();
            let same_letters = words.iter().copied().find(|word| word.eq_ignore_ascii_case(&text));
            let near =
                nearest(&text, words.iter().copied()).first().copied().filter(|_| text.len() > 2);
            let help = if words.is_empty() {
                "the board has only numbers".to_owned()
            } else {
                format!(
                    "the words and marks on the board are {}",
                    short_list(words.iter().map(quote), 8, "and")
                )
            };
            ("in a cell", help, same_letters.or(near).map(str::to_owned))
        }
        Operation::New(Property::Row | Property::Column)
        | Operation::Old(Property::Row | Property::Column)
            if !matches!(value, Value::Number(1..)) =>
        {
            (
                "a row or a column",
                "rows and columns count from 1, from the north-west".to_owned(),
                None,
            )
        }
        Operation::Variable(index)
            if scope
                .variables
                .get(index)
                .is_some_and(|it| it.first != value && !it.assigned.may_be(value)) =>
        {
            ("this variable's value", "no `let` or `set` gives it that".to_owned(), None)
        }
        Operation::New(Property::Side(_)) | Operation::Old(Property::Side(_))
            if !scope.changes_die =>
        {
            return compiler.compared_with_sides.push((label, span));
        }
        _ => return,
    };
    compiler.problem(|| {
        let diagnostic = Diagnostic::new(
            Code::NeverThere,
            format!("{} can never be {place}", quote(label.quoted())),
            span,
            "so this comparison always comes out the same",
        );
        meant.into_iter().fold(diagnostic.help(help), |diagnostic, meant| {
            diagnostic.offer(Edit::new(span, format!("\"{meant}\"")))
        })
    });
}

/// `number` is what stands in the quotes, if that is one.
pub fn badly_quoted(span: Span, number: Option<Label>) -> Diagnostic {
    match number {
        Some(number) => Diagnostic::new(
            Code::MissingQuotes,
            "a number is not quoted",
            span,
            "a quoted number is no word",
        )
        .offer(Edit::new(span, number)),
        None => Diagnostic::new(
            Code::MissingQuotes,
            "this is no word, symbol or mark",
            span,
            "no cell or face can be this",
        )
        .help(
            "quotes hold one word, as in `\"red\"`, one symbol, or one ASCII mark, as in `\".\"`",
        ),
    }
}
