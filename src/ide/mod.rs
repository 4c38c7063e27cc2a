//! What an editor shows, by byte offset. Nothing here knows the protocol.

mod actions;
mod completion;
mod highlight;
mod hints;
mod hover;
mod navigation;
mod variables;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub use completion::CompletionKind;

use crate::check::{Defined, Names};
use crate::diagnostic::{Diagnostic, Findings};
use crate::eval::{Answer, Runner, Step};
use crate::geometry::Sides;
use crate::model::{Label, Reply, Statement, ViewedDie, Which};
use crate::repair::{self, Maze, Reviewer};
use crate::solve::{Budget, Cache, Needs, Solver};
use crate::source::{LINE_LIMIT, Line, Source, Span};
use crate::syntax::ast::{self, DieFaces, Guess, Item, Layout, Node, Parsed, Pile};
use crate::syntax::{self, Effect, Keyword, Lexeme, grid, is_word};

/// No editor shows more to any use, and describing them is most of the work in a file of bad lines.
const MOST_DIAGNOSTICS: usize = 500;
/// A `maybe` may have a hundred times as many.
const MOST_ANSWERS: usize = 1000;

/// What one pass over a text found. A statement is parsed again when it is looked at.
pub struct Facts {
    /// How many faults there are. Only a pass that describes them has `diagnostics`, and those only of the first.
    pub faults: usize,
    pub diagnostics: Vec<Diagnostic>,
    pub needs: Needs,
    /// The first line that the commands would refuse for its length.
    pub long_line: Option<usize>,
    /// Mazes that pass for comments. They are no faults, but each has a fix.
    pub mazes: Vec<Diagnostic>,
    names: Names,
    /// The lines that do not parse, and a stack's cells that are no piles.
    unread: Vec<Span>,
    /// Every name that is defined or used.
    mentions: Vec<Span>,
    entries: Vec<Entry>,
}

/// One statement, and how things stand after it.
struct Entry {
    extent: Span,
    /// If it passed.
    statement: Option<Statement>,
    step: Step,
    /// Where the faces of the current die are written.
    defined: Option<Rc<Defined>>,
    /// If it is a `which` with sound options, even one that fails.
    which: Option<Arc<Which>>,
}

impl Entry {
    /// Whether its answer would ignore a stray line that is meant for one of these kinds of statement.
    fn may_lack(&self, strays: &[Keyword]) -> bool {
        let lacks_view = strays.contains(&Keyword::Die);
        let is_viewed = self.defined.as_ref().is_some_and(|defined| defined.viewed.is_some());
        match &self.step.answer {
            _ if lacks_view && is_viewed => true,
            Some(Answer::BoardOutcome(..)) => strays.contains(&Keyword::Board),
            Some(Answer::Stack(_)) => lacks_view || strays.contains(&Keyword::Stack),
            Some(Answer::Which(..)) => strays.contains(&Keyword::Which),
            _ => false,
        }
    }

    /// Its answer as an `expect` would state it, unless that is too long to be worth writing out.
    fn reply(&self) -> Option<Reply> {
        match self.step.answer.as_ref()? {
            Answer::Maybe(_, answers) if answers.len() > MOST_ANSWERS => None,
            answer => answer.reply(),
        }
    }
}

/// How much one pass over a text does.
pub struct Pass<'a> {
    pub solver: Solver,
    /// Whether it describes faults. To say what to type may take a second for a file.
    pub describes: bool,
    /// Asked before each statement. The facts of a pass that has been stopped are of no use.
    pub goes_on: &'a dyn Fn() -> bool,
}

impl Pass<'_> {
    /// Its searches take no longer than a keystroke may.
    pub fn brief(cache: &Cache, describes: bool) -> Self {
        Self { solver: Solver::new(cache, Budget::KEYSTROKE), describes, goes_on: &|| true }
    }
}

/// A text with its facts.
#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub text: &'a Source,
    pub facts: &'a Facts,
}

impl Facts {
    /// Unlike the commands, it runs the statements that pass even if others do not.
    pub fn of(text: &Source, Pass { solver, describes, goes_on }: Pass<'_>) -> Self {
        let findings = Findings::new(if describes { MOST_DIAGNOSTICS } else { 0 });
        let mut reviewer = Reviewer::new(text, 0, findings, None);
        let needs = Rc::new(RefCell::default());
        reviewer.checker.solver = solver.noting(&needs);
        reviewer.checker.forgotten = Some(Vec::new());
        let mut runner = Runner::new(reviewer.checker.solver.clone());
        let mut mentions = Vec::new();
        let mut unread = Vec::new();
        let mut entries: Vec<Entry> = Vec::new();
        let mut strays = Vec::new();
        for mut node in repair::nodes(text, 0).take_while(|_| goes_on()) {
            mentions.extend(node.statement.names().iter().map(|name| name.span));
            mentions.extend(node.broken_lines().flat_map(|line| names_in_broken(&line)));
            unread.extend(
                node.broken_lines().map(|line| line.span.to(line.spill.unwrap_or(line.span))),
            );
            if let ast::Statement::Stack { layout: Layout::Rows(rows), .. } = &node.statement {
                let grid = rows.grid();
                let cells = grid.cells().filter(|&(.., cell)| Pile::read(cell).is_none());
                unread.extend(cells.map(|(.., cell)| cell.span));
            }
            strays.extend(node.statement.belongs_under().filter(|it| !strays.contains(it)));
            let statement = reviewer.check(&mut node);
            if node
                .statement
                .guess()
                .is_some_and(|guess| guess != Guess::Title && guess.is_no_statement())
            {
                continue;
            }
            let defined = reviewer.checker.current_die().cloned();
            let step = match &statement {
                Some(statement) => runner.run(statement, &mut reviewer.checker.findings),
                None => {
                    runner.skip_faulty(defined.is_none(), node.statement.effect() != Effect::None)
                }
            };
            entries.push(Entry {
                extent: node.extent(),
                statement,
                step: step.clone(),
                defined,
                which: reviewer.checker.last_which.take(),
            });
        }
        for entry in entries.iter_mut().filter(|entry| entry.may_lack(&strays)) {
            entry.step.answer = None;
        }
        reviewer.finish();
        let diagnostics = reviewer.take_reports();
        let mut checker = reviewer.checker;
        checker.remember();
        let mut long_line = None;
        if text.span().end() > LINE_LIMIT {
            long_line =
                text.lines_from(0).find(|line| line.text.len() > LINE_LIMIT).map(|line| line.index);
        }
        let mazes = Maze::in_comments(text).iter().map(|maze| maze.report(maze.span())).collect();
        Self {
            faults: checker.findings.tally.total(),
            diagnostics,
            needs: needs.take(),
            long_line,
            mazes,
            unread,
            names: checker.names,
            mentions,
            entries,
        }
    }

    /// How many faults come after the most that are described.
    pub fn omitted(&self) -> usize {
        self.faults.saturating_sub(MOST_DIAGNOSTICS)
    }

    #[cfg(any(test, fuzzing))]
    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.entries.iter().filter_map(|entry| entry.step.answer.as_ref())
    }
}

/// The words where names belong in a line that does not parse, so that a rename reaches them too.
fn names_in_broken(line: &Parsed<'_, Guess>) -> Vec<Span> {
    let mut lexemes = syntax::lex(line.code(), line.span.start());
    let keyword = lexemes.next().and_then(|first| Keyword::of(first.text));
    let word = |lexeme: Lexeme<'_>| {
        let word = lexeme.text.split([',', '=', '#', '/']).next().filter(|word| is_word(word))?;
        Some(Span::at(lexeme.span.start(), word.len()))
    };
    lexemes.take(keyword.map_or(0, |keyword| keyword.about().names)).filter_map(word).collect()
}

/// A die with its views above `offset`, less any that have an error.
fn viewed_before(node: &Node<'_>, offset: usize) -> Option<ViewedDie> {
    let ast::Statement::Die { name, faces: DieFaces::Viewed { labels, views } } = &node.statement
    else {
        return None;
    };
    let labels: Vec<Label> = labels.iter().filter_map(|cell| grid::label(cell.text)).collect();
    let points = views.iter().flat_map(|view| &view.value).any(|item| item.angle.is_some());
    let mut viewed = ViewedDie::new(name.text.into(), labels.try_into().ok()?, points);
    for part in views.iter().take_while(|part| part.span.start() < offset) {
        let items = &part.value;
        let sides = items.iter().filter_map(Item::face).map(|face| face.side).collect::<Sides>();
        if sides.iter().count() == items.len() {
            // The checker reports a view that no die fits.
            viewed.see(part.span, items.iter().filter_map(Item::face).collect());
        }
    }
    Some(viewed)
}

impl<'a> Document<'a> {
    /// The whole lines that a span touches.
    fn lines_of(self, span: Span) -> Span {
        self.text.line_at(span.start()).span().to(self.text.line_at(span.end()).span())
    }

    /// The statements that have a line within a span.
    fn statements_in(self, span: Span) -> impl Iterator<Item = (&'a Entry, Node<'a>)> {
        let (lines, all) = (self.lines_of(span), &self.facts.entries);
        let from = &all[all.partition_point(|entry| entry.extent.end() < lines.start())..];
        let entries = from.iter().take_while(move |entry| entry.extent.start() <= lines.end());
        entries.filter_map(move |entry| Some((entry, self.node(entry)?)))
    }

    fn statement_at(self, offset: usize) -> Option<(&'a Entry, Node<'a>)> {
        self.statements_in(Span::at(offset, 0)).next()
    }

    fn node(self, entry: &Entry) -> Option<Node<'a>> {
        repair::nodes(self.text, entry.extent.start()).next()
    }

    /// The last statement that starts above a line.
    fn entry_above(self, line: Line<'_>) -> Option<&'a Entry> {
        let entries = &self.facts.entries;
        entries[..entries.partition_point(|entry| entry.extent.start() < line.start)].last()
    }

    fn entry_after(self, entry: &Entry) -> Option<&'a Entry> {
        let entries = &self.facts.entries;
        entries.get(entries.partition_point(|other| other.extent.start() <= entry.extent.start()))
    }
}
