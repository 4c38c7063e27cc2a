//! Finding the one statement that a user asks for.

use std::borrow::Cow;
use std::sync::Arc;

use super::Program;
use crate::model::{Action, Ask, Board, Statement, Text, normal};
use crate::source::{Span, quote};
use crate::wording::{count, nearest, short_list};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    All,
    /// The statement with this first line.
    Statement(Span),
}

/// Picks a dance by its name, or by its number from 1.
pub fn select_case(program: &Program, case: &str) -> Result<Selection, String> {
    let number = case.parse::<usize>().ok();
    let wanted = normal(case);
    let (mut dances, mut names) = (0, Vec::new());
    for statement in program.statements() {
        let Some(definition) = statement.dance() else { continue };
        dances += 1;
        names.extend(definition.name.clone());
        if number == Some(dances) || definition.name.as_deref() == Some(&wanted) {
            return Ok(Selection::Statement(statement.span));
        }
    }
    let numbers = match dances {
        0 => {
            return Err(format!(
                "there is no case {}: the script has no dance; `--line` picks any statement",
                quote(case)
            ));
        }
        1 => "1".to_owned(),
        _ => format!("1 to {dances}"),
    };
    let mut message = format!(
        "there is no case {}: the script has {}, numbered {numbers}",
        quote(case),
        count(dances, "dance")
    );
    if !names.is_empty() {
        message += &format!("; the names are {}", short_list(names.iter().map(quote), 20, "and"));
    }
    if let [only] = nearest(case, names.iter().map(|name| &**name))[..] {
        message += &format!("; did you mean {}?", quote(only));
    }
    Err(message)
}

/// The statement that a line, counted from 1, is part of. An `expect` stands for what it is about, and a
/// question for the statement that answers it.
pub fn statement_at(program: &Program, number: usize) -> Result<Cow<'_, Statement>, String> {
    let line = program.source.line(number.saturating_sub(1));
    let is_empty = number == 0 || line.is_filler() || line.text.trim() == "\x1a";
    let so_far =
        program.statements().take_while(|each| !is_empty && each.span.start() < line.span().end());
    let last = so_far.filter(|each| !matches!(each.action, Action::Expect(_))).last();
    let last = last.ok_or_else(|| format!("there is no statement on line {number}"))?;
    if !matches!(last.action, Action::Text(Text::Question(_))) {
        return Ok(last);
    }
    let end = end_of_question(program, last.span);
    Ok(program.statements().find(|each| Some(each.span) == end).unwrap_or(last))
}

/// The statement that ends the question which this one is part of, if it is part of any.
pub fn end_of_question(program: &Program, statement: Span) -> Option<Span> {
    let mut is_open = false;
    for each in program.statements() {
        let has_come = each.span.start() >= statement.start();
        is_open |= matches!(each.action, Action::Text(Text::Question(_)));
        if has_come && (!is_open || each.action.ends_question()) {
            return is_open.then_some(each.span);
        }
        is_open &= !each.action.ends_question();
    }
    None
}

/// Picks the statement at a line. A board or a stack stands for the first statement that runs it.
pub fn select_line(program: &Program, number: usize) -> Result<Selection, String> {
    let statement = statement_at(program, number)?;
    let (run, noun, verbs) = if let Action::Board(board) = &statement.action {
        (first_run(program, board), "board", "`solve`, `walk` or `count`")
    } else if let Action::Stack(stack) = &statement.action {
        let runs = |ask: &Ask| matches!(ask, Ask::StackRun(run) if Arc::ptr_eq(&run.stack, stack));
        (first_asking(program, runs), "stack", "`solve`, `count`, `in` or `sum`")
    } else {
        return Ok(Selection::Statement(statement.span));
    };
    run.map(Selection::Statement)
        .ok_or_else(|| format!("line {number} is part of a {noun} that no {verbs} runs"))
}

/// The first line of the first statement that runs a board.
pub fn first_run(program: &Program, board: &Arc<Board>) -> Option<Span> {
    first_asking(program, |ask| matches!(ask, Ask::BoardRun(run) if Arc::ptr_eq(&run.board, board)))
}

fn first_asking(program: &Program, is_wanted: impl Fn(&Ask) -> bool) -> Option<Span> {
    let mut statements = program.statements();
    statements.find(|each| each.action.asks().is_some_and(&is_wanted)).map(|first| first.span)
}
