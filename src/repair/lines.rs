//! Gives each broken line its guess, from the line itself and those round it. `syntax::group` makes the statements.

use super::maze::{self, Maze};
use super::search::Budget;
use super::{doubt, guess, pasted, retype};
use crate::source::Source;
use crate::syntax::ast::{Guess, Node, Parsed, Part, Paste, Statement};
use crate::syntax::grid::Row;
use crate::syntax::{self, Keyword, Token, lex, parser};

/// A statement that is broken over more lines than this, or over longer ones, is not recognised as one.
const MOST_JOINED: usize = 7;
const LONGEST_JOINED: usize = 200;
/// How many steps of the search a file has, to find such statements.
const STEPS_FOR_JOINING: u32 = 20_000;

type Line<'a> = Parsed<'a, Statement<'a>>;

/// The statements from the line that holds `offset`, which must be the first line of one.
pub fn nodes(source: &Source, offset: usize) -> impl Iterator<Item = Node<'_>> {
    syntax::group(guessed_lines(source, offset, Budget::of(STEPS_FOR_JOINING)))
}

pub(super) fn without_joining(source: &Source, offset: usize) -> impl Iterator<Item = Node<'_>> {
    syntax::group(guessed_lines(source, offset, Budget::of(0)))
}

fn guessed_lines(source: &Source, offset: usize, budget: Budget) -> impl Iterator<Item = Line<'_>> {
    let mut lines = syntax::lines(source, offset);
    let mut rows = Rows::Unwanted;
    let (mut fault_end, mut no_maze_before) = (0, 0);
    std::iter::from_fn(move || {
        let mut line = lines.next()?;
        if line.line.start < fault_end {
            return Some(Parsed { value: Statement::Broken(Guess::Rest), ..line });
        }
        line = guessed(line, source);
        if rows.take_as_bare(&line) {
            let value = Statement::Broken(Guess::BareRow);
            return Some(Parsed { span: line.line.trimmed(), comment: None, value, ..line });
        }
        if line.value.guess().is_some() && line.line.start >= no_maze_before {
            if let Some(maze) = Maze::around(line.line, source) {
                fault_end = maze.span().end();
                return Some(Parsed {
                    value: Statement::Broken(Guess::Pasted(Paste::Maze)),
                    ..line
                });
            }
            // The lines after it are no maze either, and to ask again for each would be quadratic.
            no_maze_before = maze::run_end(line.line, source);
        }
        if let Some(Guess::Pasted(paste)) = line.value.guess() {
            let goes_on = |next: &Line<'_>| {
                next.value.guess().is_some() && pasted::goes_on(paste, next.line.text)
            };
            fault_end = lines.clone().take_while(goes_on).last().map_or(0, |last| last.span.end());
            // One line that starts with a number has a line number only if that is its own.
            let has_own_number = line.code().starts_with(&(line.line.index + 1).to_string());
            if paste == Paste::LineNumbers && fault_end == 0 && !has_own_number {
                line.value = Statement::Broken(guess::guess(line.code()));
            }
        } else if !budget.is_spent()
            && is_unfinished(&line)
            && let Some((end, guess)) =
                continuation(&line, lines.clone().map(|next| guessed(next, source)), &budget)
        {
            (fault_end, line.value, rows) = (end, Statement::Broken(guess), Rows::Unwanted);
        }
        Some(line)
    })
}

fn guessed<'a>(mut line: Line<'a>, source: &Source) -> Line<'a> {
    if let Statement::Broken(unknown) = &mut line.value {
        let code = &line.line.text[..line.span.end() - line.line.start];
        *unknown = match pasted::recognise(code, line.line.text, source.encoding) {
            Some(paste) => Guess::Pasted(paste),
            None => guess::guess(code.trim_start()),
        };
    }
    line
}

/// Whether a row may come next.
#[derive(Clone, Copy)]
enum Rows<'a> {
    Unwanted,
    Any,
    /// The first row has its bar, so a line without one must look like it.
    Like(Row<'a>),
    Bare,
}

impl<'a> Rows<'a> {
    /// Whether the line is a row without its bar.
    fn take_as_bare(&mut self, line: &Line<'a>) -> bool {
        let is_bare = match (*self, &line.value) {
            (Self::Unwanted, _) => false,
            (_, Statement::Broken(Guess::Comment | Guess::Row | Guess::Pasted(Paste::Fence))) => {
                return false;
            }
            (Self::Like(first), Statement::Broken(_)) => {
                let row = Row::without_bars(line.line.text, 0);
                let is_joined = first.is_one_item();
                let is_alike = row.is_one_item() == is_joined
                    && row.width(is_joined) == first.width(is_joined);
                (is_alike || line.code().contains('|')) && !guess::is_no_row(line.code())
            }
            (_, Statement::Broken(_)) => !guess::is_no_row(line.code()),
            // Cells may happen to spell a line of a dance.
            (
                Self::Any | Self::Bare,
                Statement::Stray(Part::Block(_)) | Statement::Dance { name: None, .. },
            ) => true,
            _ => false,
        };
        *self = match (*self, &line.value) {
            (Self::Any, _) if is_bare => Self::Bare,
            (rows, _) if is_bare => rows,
            (_, head) if head.wants_rows() => Self::Any,
            (Self::Any, Statement::Stray(Part::Row(row))) => Self::Like(*row),
            (rows, Statement::Stray(Part::Row(_))) => rows,
            _ => Self::Unwanted,
        };
        is_bare
    }
}

/// Whether a line may lack only what the next ones hold.
fn is_unfinished(line: &Line<'_>) -> bool {
    let code = line.code();
    match line.value.guess() {
        _ if code.len() > LONGEST_JOINED => false,
        None => guess::lacks_faces(&line.value),
        Some(Guess::Comment | Guess::Row) => false,
        Some(Guess::Statement(keyword)) if keyword.is_rule() || keyword == Keyword::Board => false,
        Some(Guess::Block { is_one }) => !is_one,
        Some(_) => {
            code.ends_with([',', '\\', '{', '[', ':', '='])
                || !parser::wanted_after(code).is_empty()
        }
    }
}

/// Where the lines end that make one statement with the first, and what that is.
fn continuation<'a>(
    first: &Line<'a>,
    rest: impl Iterator<Item = Line<'a>>,
    budget: &Budget,
) -> Option<(usize, Guess)> {
    let may_continue = |line: &Line<'_>| {
        let starts_anew = lex(line.code(), 0)
            .next()
            .is_some_and(|it| it.token == Token::D || Keyword::of(it.text).is_some());
        let is_whole = line.value.is_row() || line.value.is_one_block();
        line.code().len() <= LONGEST_JOINED
            && !starts_anew
            && !is_whole
            && !guess::is_unmistakable(line.code())
    };
    let mut joined = first.code().to_owned();
    for line in rest.take(MOST_JOINED).take_while(may_continue) {
        joined = format!("{joined} {}", line.code());
        let is_open = joined.matches(['{', '[']).count() > joined.matches(['}', ']']).count();
        if !is_open
            && let Some(text) = retype::by_grammar_alone(&joined, doubt::OTHER_WORDING, budget)
            && !text.contains(['\n', '#'])
        {
            return Some((line.span.end(), guess::guess(&text)));
        }
    }
    None
}
