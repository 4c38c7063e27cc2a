//! A statement in its place in the text, for tools that go through it line by line.

use super::ast::{Cells, DieFaces, Guess, Layout, Parsed, Part, Picture, Rows, Statement};
use super::keyword::Keyword;
use crate::geometry::Corner;
use crate::source::Span;

#[derive(Clone, Debug, PartialEq)]
pub struct Node<'a> {
    /// Its first line.
    pub head: Parsed<'a, ()>,
    pub statement: Statement<'a>,
    /// The lines among its own that it has no place for. Each is a fault, unless the statement is itself broken.
    pub misfits: Vec<Parsed<'a, Statement<'a>>>,
    pub last_line: Span,
    /// It has more lines than a limit allows, and those past it are not kept.
    pub is_cut_short: bool,
}

impl<'a> Node<'a> {
    /// From the first line to the end of the last, with its comment.
    pub fn extent(&self) -> Span {
        self.head.span.to(self.last_line)
    }

    /// Each set of rows that it has, with the line that they are under.
    pub fn drawings(&self) -> Vec<(Span, &Rows<'a>)> {
        match &self.statement {
            Statement::Die { faces: DieFaces::Net(rows), .. }
            | Statement::Board { cells: Cells::Rows(rows), .. }
            | Statement::Stack { layout: Layout::Rows(rows), .. } => vec![(self.head.span, rows)],
            Statement::Which { options, .. } => options
                .iter()
                .filter_map(|option| match &option.value {
                    Picture::Rows(rows) => Some((option.span, rows)),
                    Picture::Faces(_) => None,
                })
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The rows under the last line before an offset that has any.
    pub fn rows_at(&self, offset: usize) -> Option<&Rows<'a>> {
        self.drawings().into_iter().rfind(|(head, _)| head.start() <= offset).map(|(_, rows)| rows)
    }

    /// The lines that do not parse, the first included.
    pub fn broken_lines(&self) -> impl Iterator<Item = Parsed<'a, Guess>> {
        let head = self.statement.guess().map(|guess| self.head.with(guess));
        let rows = self.drawings().into_iter().flat_map(|(_, rows)| rows.broken.iter().cloned());
        let misfits = self.misfits.iter().filter_map(|line| Some(line.with(line.value.guess()?)));
        head.into_iter().chain(rows).chain(misfits)
    }

    /// The broken lines that are an error each. Of one drawing's broken rows, only the first is.
    pub fn faulty_lines(&self) -> impl Iterator<Item = Parsed<'a, Guess>> {
        let heads: Vec<Span> = self.drawings().into_iter().map(|(head, _)| head).collect();
        let mut last_drawing = None;
        self.broken_lines().filter(move |line| {
            let drawing = heads.partition_point(|head| head.start() < line.span.start());
            !line.value.is_row() || last_drawing.replace(drawing) != Some(drawing)
        })
    }

    /// Whether each of its lines parses, and has its place.
    pub fn is_whole(&self) -> bool {
        !self.is_cut_short && self.misfits.is_empty() && self.broken_lines().next().is_none()
    }

    /// The lines under its first, in order, each as it parses on its own.
    pub fn body(&self) -> Vec<Parsed<'a, Statement<'a>>> {
        fn strays<'a, T: Clone>(
            lines: &[Parsed<'a, T>],
            part: fn(T) -> Part<'a>,
        ) -> Vec<Parsed<'a, Statement<'a>>> {
            lines.iter().map(|line| line.with(Statement::Stray(part(line.value.clone())))).collect()
        }
        let mut lines = match &self.statement {
            Statement::Die { faces: DieFaces::Viewed { views, .. }, .. } => {
                strays(views, Part::View)
            }
            Statement::Dance { blocks, .. } => strays(blocks, Part::Block),
            Statement::Which { options, .. } => strays(options, Part::Option),
            Statement::Board { rules, .. } => strays(rules, Part::Rule),
            Statement::Stack { conditions, .. } => strays(conditions, Part::Condition),
            _ => Vec::new(),
        };
        for (_, rows) in self.drawings() {
            lines.extend(strays(&rows.sound, Part::Row));
            lines.extend(rows.broken.iter().map(|row| row.with(Statement::Broken(row.value))));
        }
        lines.extend(self.misfits.iter().cloned());
        lines.sort_by_key(|line| line.span.start());
        lines
    }

    /// How many lines of a dance are one block each, sound or not.
    pub fn block_count(&self) -> usize {
        let sound =
            if let Statement::Dance { blocks, .. } = &self.statement { blocks.len() } else { 0 };
        sound + self.misfits.iter().filter(|line| line.value.is_one_block()).count()
    }

    /// For each line of a dance that is, or may be, a block: which one, while that is sure.
    pub fn block_lines(&self) -> Vec<(Parsed<'a, Statement<'a>>, Option<Corner>)> {
        if self.statement.keyword() != Some(Keyword::Dance) {
            return Vec::new();
        }
        let mut corners = Corner::ALL.into_iter();
        let mut is_sure = true;
        let mut lines = self.body();
        lines.retain(|line| !line.value.guess().is_some_and(Guess::is_no_statement));
        let with_corner = |line: Parsed<'a, Statement<'a>>| {
            let corner = if is_sure { corners.next() } else { None };
            is_sure &= line.value.is_one_block();
            (line, corner)
        };
        lines.into_iter().map(with_corner).collect()
    }
}
