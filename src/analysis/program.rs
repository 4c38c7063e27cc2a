//! A script that has no error, with its text.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::Arc;

use super::Options;
use crate::check::Checker;
use crate::diagnostic::Findings;
use crate::eval::{Answer, Runner};
use crate::model::{Action, Ask, Statement, Text};
use crate::solve::{Budget, Cache, Solver};
use crate::source::{PIECE_SIZE, ReadError, Reader, Source, Span};

#[derive(Debug, Default)]
pub struct Program {
    pub source: Source,
    /// The contest cases that a large file starts with.
    #[cfg(feature = "bulk")]
    pub(super) cases: crate::bulk::Cases,
    /// Where the plain pipeline starts.
    pub(super) unchecked_from: usize,
    pub(super) statements: Vec<Statement>,
    /// The symbols that it writes as emoji, with U+FE0F after them. As labels they are the same without it.
    pub emoji: BTreeSet<char>,
    /// Whether a warning has said that its sheet would mislead.
    pub misleads: bool,
    /// What the checker has searched for, and any runner since.
    pub(super) searches: Cache,
}

impl Program {
    #[cfg(feature = "bulk")]
    pub(super) fn read(
        name: &str,
        reader: Reader<'_>,
        options: Options,
    ) -> Result<Self, ReadError> {
        let (cases, source) = crate::bulk::read(name, reader, options.strict, options.keep)?;
        Ok(Self { source, unchecked_from: cases.end, cases, ..Self::default() })
    }

    #[cfg(not(feature = "bulk"))]
    pub(super) fn read(name: &str, mut reader: Reader<'_>, _: Options) -> Result<Self, ReadError> {
        let mut text = String::new();
        reader.read_rest(&mut text)?;
        Ok(Self { source: Source::whole(name, text), ..Self::default() })
    }

    pub fn solver(&self) -> Solver {
        Solver::new(&self.searches, Budget::ENDLESS)
    }

    /// For a program that was checked without its searches: whether the statement at a span passes its own.
    pub fn passes_search(&self, span: Span, findings: &mut Findings) -> bool {
        let Some(statement) = self.statements.iter().find(|each| each.span == span) else {
            return true;
        };
        let lent = std::mem::replace(findings, Findings::new(0));
        let mut checker = Checker::new(&self.source, span.start(), lent, None);
        checker.solver = self.solver();
        checker.search_late(statement);
        *findings = checker.findings;
        !findings.has_error()
    }

    /// It must have been checked with [`Keep::Statements`](super::Keep::Statements).
    pub fn statements(&self) -> impl Iterator<Item = Cow<'_, Statement>> {
        let statements = self.statements.iter().map(Cow::Borrowed);
        #[cfg(feature = "bulk")]
        let statements = self.cases.statements(&self.source).map(Cow::Owned).chain(statements);
        statements
    }

    pub fn title(&self) -> Option<Arc<str>> {
        self.statements.iter().find_map(|statement| match &statement.action {
            Action::Text(Text::Title(title)) => Some(title.clone()),
            _ => None,
        })
    }

    /// The code on its `language` line.
    pub fn language(&self) -> Option<&str> {
        self.statements.iter().find_map(|statement| match &statement.action {
            Action::Text(Text::Language(code)) => Some(&**code),
            _ => None,
        })
    }

    /// Each answer, with its statement's first line. Faults in running are not reported.
    pub fn answers(&self) -> impl Iterator<Item = (Span, Answer)> {
        let mut runner = Runner::new(self.solver());
        let mut findings = Findings::new(0);
        self.statements().filter_map(move |statement| {
            Some((statement.span, runner.run(&statement, &mut findings).answer.clone()?))
        })
    }

    /// Runs the program. `write` gets whole lines of answers, the faults so far, and the offset that has been reached.
    pub fn print<E>(
        &self,
        runner: &mut Runner,
        findings: &mut Findings,
        mut write: impl FnMut(&[u8], &mut Findings, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        #[cfg(feature = "bulk")]
        self.cases.print(&self.source, |answers, offset| write(answers, findings, offset))?;
        let mut answers = String::new();
        for statement in &self.statements {
            // A search may take long, so what is known by then is shown first.
            if answers.len() > PIECE_SIZE
                || matches!(statement.action, Action::Ask(Ask::BoardRun(_)))
            {
                write(answers.as_bytes(), findings, statement.span.start())?;
                answers.clear();
            }
            if let Some(answer) = &runner.run(statement, findings).answer {
                // Writing to memory cannot fail.
                let _ = writeln!(answers, "{answer}");
            }
        }
        write(answers.as_bytes(), findings, self.source.span().end())
    }

    /// All that the program prints.
    pub fn output(&self, findings: &mut Findings) -> String {
        let mut output = String::new();
        let Ok(()) = self.print(&mut Runner::new(self.solver()), findings, |answers, _, _| {
            output.push_str(&String::from_utf8_lossy(answers));
            Ok::<_, std::convert::Infallible>(())
        });
        output
    }
}
