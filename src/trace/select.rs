//! Finding the one statement that a user asks for.

use crate::check::normal;
use crate::diagnostic::wording::{count, nearest, short_list};
use crate::model::{Program, Statement};
use crate::source::{Source, quote};
use crate::syntax::{ast::Kind, parse_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    All,
    /// The statement that starts on the line with this index.
    Line(usize),
}

/// Picks a dance by its name, or by its number from 1.
pub fn select_case(program: &Program, case: &str) -> Result<Selection, String> {
    let (number, wanted) = (case.parse::<usize>().ok(), normal(case));
    let (mut dances, mut names) = (0, Vec::new());
    let search = program.try_for_each(|line, statement| {
        let Statement::Dance(_, name) = statement else { return Ok(()) };
        dances += 1;
        names.extend(name.clone());
        if number == Some(dances) || name.as_deref() == Some(&wanted) { Err(line) } else { Ok(()) }
    });
    if let Err(line) = search {
        return Ok(Selection::Line(line));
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

/// Picks the statement on a line, counted from 1. A block stands for its dance, and an `expect` for what it is about.
pub fn select_line(program: &Program, source: &Source, number: usize) -> Result<Selection, String> {
    let index = number.saturating_sub(1);
    let line = source.line(index);
    if number == 0
        || line.text.trim_end_matches('\x1a').is_empty()
        || matches!(parse_line(line).kind, Kind::Blank)
    {
        return Err(format!("there is no statement on line {number}"));
    }
    let mut latest = index;
    let _ = program.try_for_each(|line, statement| {
        if line <= index && !matches!(statement, Statement::Expect(_)) {
            latest = line;
        }
        if line < index { Ok(()) } else { Err(()) }
    });
    Ok(Selection::Line(latest))
}
