//! Comparisons that are valid but can hardly be meant. Most come of forgotten quotes.

use super::scope::Scope;
use crate::diagnostic::wording::{nearest, short_list};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::Direction;
use crate::model::{Comparison, Label, Operation, Property, Term, Value};
use crate::source::{Span, quote};
use crate::syntax::rule::{Builtin, Expression, Form};

pub enum Doubt {
    Report(Box<Diagnostic>),
    /// A side is compared with this label, and only a `solve` or `walk` knows the die.
    DependsOnDie(Label, Span),
}

/// The direction that a letter or a word stands for.
pub fn direction_meant_by(word: &str) -> Option<Direction> {
    let long = ["up", "down", "left", "right", "north", "east", "south", "west"]
        .into_iter()
        .find(|long| long[..1].eq_ignore_ascii_case(word));
    Direction::for_word(long.unwrap_or(word))
}

/// Looks at what `subject` is compared with, which comes both compiled and as written.
pub fn comparison(
    scope: &Scope,
    comparison: Comparison,
    subject: &Term,
    (other, written): (&Term, &Expression<'_>),
) -> Option<Doubt> {
    let span = written.span;
    let is_cell = matches!(
        subject.operation,
        Operation::New(Property::Cell) | Operation::Old(Property::Cell)
    );

    let report = match (&subject.operation, &other.operation, &written.form) {
        (Operation::Direction, Operation::New(Property::Side(side)), form) => {
            let message = "`direction` is compared with a side of the die";
            let report = Diagnostic::new(
                Code::MissingQuotes,
                message,
                span,
                format!("this is {}", Builtin::Side(*side).meaning()),
            );
            if Direction::toward(*side).is_some() && matches!(form, Form::Builtin(_)) {
                report.suggest("a direction is quoted", Edit::new(span, format!("\"{written}\"")))
            } else {
                report.help("a direction is `\"N\"`, `\"E\"`, `\"S\"` or `\"W\"`")
            }
        }
        (_, _, Form::Builtin(side @ Builtin::Side(_))) if is_cell => {
            let letter = [side.word().to_owned(), side.word().to_lowercase()]
                .into_iter()
                .find(|it| scope.is_on_board(it))?;
            let message = format!("`{letter}` is on the board, but here it is a side of the die");
            Diagnostic::new(Code::SideOrCell, message, span, format!("this is {}", side.meaning()))
                .help(format!("if the side is meant, put it in brackets: `({written})`"))
                .suggest("if the cell is meant, quote it", Edit::new(span, format!("\"{letter}\"")))
        }
        (_, &Operation::Constant(value), _)
            if matches!(comparison, Comparison::Equal | Comparison::Unequal) =>
        {
            let label = match value {
                Value::Number(number) => Label::Number(number),
                Value::Word(index) => Label::Word(scope.words[index as usize].clone()),
            };
            return never_there(scope, &subject.operation, value, label, span);
        }
        _ => return None,
    };
    Some(Doubt::Report(report.into()))
}

fn never_there(
    scope: &Scope,
    subject: &Operation,
    value: Value,
    label: Label,
    span: Span,
) -> Option<Doubt> {
    let text = label.to_string();
    let (place, help, meant) = match *subject {
        Operation::New(Property::Cell) | Operation::Old(Property::Cell)
            if value == Value::WALL && !scope.assigned_to_cells.may_be(value) =>
        {
            ("under the die", "a roll onto a wall is refused, with no rule for it".to_owned(), None)
        }
        Operation::Direction if !Direction::ALL.map(Value::of_direction).contains(&value) => (
            "the direction",
            "a direction is `\"N\"`, `\"E\"`, `\"S\"` or `\"W\"`".to_owned(),
            direction_meant_by(&text).map(|way| way.to_string()),
        ),
        Operation::New(Property::Cell) | Operation::Old(Property::Cell)
            if scope.knows_cells
                && !scope.on_board.contains(&value)
                && !scope.assigned_to_cells.may_be(value) =>
        {
            let words: Vec<&str> = scope.words_on_board().take(100).collect();
            let same_letters = words.iter().copied().find(|word| word.eq_ignore_ascii_case(&text));
            let near = if text.len() > 2 {
                nearest(&text, words.iter().copied()).first().copied()
            } else {
                None
            };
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
            return Some(Doubt::DependsOnDie(label, span));
        }
        _ => return None,
    };
    let message = format!("{} can never be {place}", quote(label.quoted()));
    let mut report = Diagnostic::new(
        Code::NeverThere,
        message,
        span,
        "so this comparison always comes out the same",
    )
    .help(help);
    if let Some(meant) = meant {
        report = report.offer(Edit::new(span, format!("\"{meant}\"")));
    }
    Some(Doubt::Report(report.into()))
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
