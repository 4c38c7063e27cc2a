//! The one set of names that dice, dances, boards and stacks share.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::rc::Rc;
use std::sync::Arc;

use super::board::DefinedBoard;
use super::{Checker, Defined};
use crate::diagnostic::wording::{list, nearest, short_list};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::{Stack, normal};
use crate::source::{Span, quote, quote_line};
use crate::syntax::ast::Name;

/// How many names, each way in sorted order, are searched for one that was meant.
const NEIGHBOURS: usize = 500;

#[derive(Debug, Default)]
pub struct Names(BTreeMap<Arc<str>, (Span, Meaning)>);

#[derive(Clone, Debug)]
pub enum Meaning {
    Die(Rc<Defined>),
    BrokenDie,
    Dance,
    Board(Rc<DefinedBoard>),
    BrokenBoard,
    Stack(Arc<Stack>),
    BrokenStack,
    /// A line that does not parse seems to define it.
    Reserved,
}

impl Meaning {
    /// What kind of thing it is, if that is known.
    pub fn noun(&self) -> Option<&'static str> {
        match self {
            Self::Die(_) | Self::BrokenDie => Some("die"),
            Self::Dance => Some("dance"),
            Self::Board(_) | Self::BrokenBoard => Some("board"),
            Self::Stack(_) | Self::BrokenStack => Some("stack"),
            Self::Reserved => None,
        }
    }
}

impl Names {
    /// Where a name is defined, and as what.
    pub fn get(&self, name: &str) -> Option<&(Span, Meaning)> {
        self.0.get(&*normal(name))
    }

    pub fn is_stack(&self, name: &str) -> bool {
        matches!(self.get(name), Some((_, Meaning::Stack(_) | Meaning::BrokenStack)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Span, &Meaning)> {
        self.0.iter().map(|(name, (span, meaning))| (&**name, *span, meaning))
    }

    /// The names that are defined before an offset, the latest first. Of very many, none is likelier than another, so it gives none.
    pub fn latest(&self, before: usize) -> Vec<(&str, &Meaning)> {
        if self.0.len() > NEIGHBOURS {
            return Vec::new();
        }
        let mut names: Vec<_> = self
            .iter()
            .filter(|(_, span, meaning)| span.start() < before && meaning.noun().is_some())
            .collect();
        names.sort_by_key(|(_, span, _)| std::cmp::Reverse(span.start()));
        names.into_iter().map(|(name, _, meaning)| (name, meaning)).collect()
    }

    /// Takes over a name from another checker's, if that defined it before an offset.
    pub fn inherit(&mut self, others: &Self, name: &str, before: usize) {
        if let Some((name, entry)) = others.0.get_key_value(&*normal(name))
            && entry.0.start() < before
        {
            self.0.entry(name.clone()).or_insert_with(|| entry.clone());
        }
    }

    pub(super) fn reserve(&mut self, name: &str, line: Span) {
        self.0.entry(normal(name).into()).or_insert((line, Meaning::Reserved));
    }

    /// Gives a name its meaning once its definition has passed.
    pub(super) fn complete(&mut self, name: Name<'_>, meaning: Meaning) {
        self.0.insert(normal(name.text).into(), (name.span, meaning));
    }

    /// A name like `stem` that is still free.
    pub fn unused(&self, stem: &str) -> String {
        let mut names = std::iter::once(stem.to_owned())
            .chain([2, 3, 4, self.0.len()].map(|n| format!("{stem}-{n}")));
        names.find(|name| self.get(name).is_none()).unwrap_or_else(|| format!("{stem}-new"))
    }

    fn around(&self, name: &str, nouns: &[&str]) -> Vec<&str> {
        let before = self
            .0
            .range::<str, _>((Bound::Unbounded, Bound::Excluded(name)))
            .rev()
            .take(NEIGHBOURS);
        let after =
            self.0.range::<str, _>((Bound::Included(name), Bound::Unbounded)).take(NEIGHBOURS);
        let dice = before
            .chain(after)
            .filter(|(_, (_, meaning))| meaning.noun().is_some_and(|noun| nouns.contains(&noun)));
        let mut dice: Vec<&str> = dice.map(|(name, _)| &**name).collect();
        dice.sort_unstable();
        dice
    }
}

impl Checker<'_> {
    /// Gives the name as it is printed, unless it is taken.
    pub(super) fn define(&mut self, name: Name<'_>, meaning: Meaning) -> Option<Arc<str>> {
        match self.names.get(name.text) {
            None | Some((_, Meaning::Reserved)) => {
                self.names.complete(name, meaning);
                Some(normal(name.text).into())
            }
            Some(&(first, _)) => {
                self.findings.error(name.span, || {
                    Diagnostic::new(
                        Code::DuplicateName,
                        format!("{} is defined twice", quote(name.text)),
                        name.span,
                        "and again here",
                    )
                    .related(first, "first here")
                    .help("a name is defined once: give this one another")
                    .offer(Edit::new(name.span, self.names.unused(name.text)))
                });
                None
            }
        }
    }

    pub(super) fn die_named(&mut self, name: Name<'_>) -> Option<Rc<Defined>> {
        if let Meaning::Die(defined) = self.look_up(name, &["die"])? { Some(defined) } else { None }
    }

    /// For a `count` whose name is no board's.
    pub(super) fn die_or_board_named(&mut self, name: Name<'_>) -> Option<Rc<Defined>> {
        if let Meaning::Die(defined) = self.look_up(name, &["die", "board"])? {
            Some(defined)
        } else {
            None
        }
    }

    pub(super) fn board_named(&mut self, name: Name<'_>) -> Option<Rc<DefinedBoard>> {
        if let Meaning::Board(defined) = self.look_up(name, &["board"])? {
            Some(defined)
        } else {
            None
        }
    }

    pub(super) fn stack_named(&mut self, name: Name<'_>) -> Option<Arc<Stack>> {
        if let Meaning::Stack(stack) = self.look_up(name, &["stack"])? { Some(stack) } else { None }
    }

    /// Reports a name that is none of these kinds of thing.
    fn look_up(&mut self, name: Name<'_>, nouns: &[&str]) -> Option<Meaning> {
        let Some((definition, meaning)) = self.names.get(name.text) else {
            self.findings.error(name.span, || unknown_name(name, nouns, &self.names));
            return None;
        };
        let Some(noun) = meaning.noun().filter(|noun| !nouns.contains(noun)) else {
            return Some(meaning.clone());
        };
        let code = match nouns {
            ["board"] => Code::NotABoard,
            ["stack"] => Code::NotAStack,
            _ => Code::NotADie,
        };
        let wanted = list(nouns, "or a");
        self.findings.error(name.span, || {
            Diagnostic::new(
                code,
                format!("{} is a {noun}, not a {wanted}", quote(name.text)),
                name.span,
                format!("a {wanted} belongs here"),
            )
            .related(*definition, format!("defined as a {noun} here"))
            .help(
                "`use` and `compare` take dice, `walk` takes a board, `in` and `sum` take a stack, and `solve` takes either",
            )
        });
        None
    }
}

fn unknown_name(name: Name<'_>, nouns: &[&str], names: &Names) -> Diagnostic {
    let written = normal(name.text);
    let message = format!("there is no {} named {}", list(nouns, "or"), quote(&written));
    let diagnostic =
        Diagnostic::new(Code::UnknownName, message, name.span, "not defined on any earlier line");
    let known = names.around(&written, nouns);
    match nearest(&written, known.iter().copied())[..] {
        [] if known.is_empty() => {
            let definition = match nouns {
                ["board"] => format!("board {written} = 8 x 8"),
                ["stack"] => format!("stack {written} = d6*3"),
                _ => format!("die {written} = T1 B6 N2 S5 E3 W4"),
            };
            diagnostic.help(format!("define it first, as in {}", quote_line(&definition)))
        }
        [] if names.0.len() > NEIGHBOURS => {
            diagnostic.help("a name must be defined before it is used")
        }
        [] if let [only] = known[..] => {
            diagnostic.help("there is only one so far").offer(Edit::new(name.span, only))
        }
        [] => diagnostic
            .help(format!("so far there are {}", short_list(known.iter().map(quote), 8, "and"))),
        [only] => diagnostic
            .related(names.get(only).map_or(name.span, |&(span, _)| span), "this name is similar")
            // Never certain: `trial` may be a die that is defined further down, not a slip for `trail`.
            .offer(Edit::new(name.span, only)),
        ref several => diagnostic
            .help(format!("did you mean {}?", list(several.iter().take(4).map(quote), "or"))),
    }
}
