//! The one set of names that dice and dances share.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::rc::Rc;
use std::sync::Arc;

use super::{Checker, Defined};
use crate::diagnostic::wording::{list, nearest, short_list};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::normal;
use crate::source::{Span, quote};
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
    /// A line that does not parse seems to define it.
    Reserved,
}

impl Names {
    /// Where a name is defined, and as what.
    pub fn get(&self, name: &str) -> Option<&(Span, Meaning)> {
        self.0.get(&*normal(name))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Span, &Meaning)> {
        self.0.iter().map(|(name, (span, meaning))| (&**name, *span, meaning))
    }

    pub(super) fn reserve(&mut self, name: &str) {
        self.0.entry(normal(name).into()).or_insert((Span::default(), Meaning::Reserved));
    }

    /// Gives a name its meaning once its definition has passed.
    pub(super) fn complete(&mut self, name: Name<'_>, meaning: Meaning) {
        self.0.insert(normal(name.text).into(), (name.span, meaning));
    }

    /// A name like `stem` that is still free.
    pub(super) fn unused(&self, stem: &str) -> String {
        let mut names = std::iter::once(stem.to_owned())
            .chain([2, 3, 4, self.0.len()].map(|n| format!("{stem}-{n}")));
        names.find(|name| self.get(name).is_none()).unwrap_or_else(|| format!("{stem}-new"))
    }

    fn dice_around(&self, name: &str) -> Vec<&str> {
        let before = self
            .0
            .range::<str, _>((Bound::Unbounded, Bound::Excluded(name)))
            .rev()
            .take(NEIGHBOURS);
        let after =
            self.0.range::<str, _>((Bound::Included(name), Bound::Unbounded)).take(NEIGHBOURS);
        let dice = before
            .chain(after)
            .filter(|(_, (_, meaning))| matches!(meaning, Meaning::Die(_) | Meaning::BrokenDie));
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
        match self.names.get(name.text) {
            Some((_, Meaning::Die(defined))) => return Some(defined.clone()),
            Some((_, Meaning::BrokenDie | Meaning::Reserved)) => {}
            Some(&(definition, Meaning::Dance)) => self.findings.error(name.span, || {
                Diagnostic::new(
                    Code::NotADie,
                    format!("{} is a dance, not a die", quote(name.text)),
                    name.span,
                    "a die belongs here",
                )
                .related(definition, "defined as a dance here")
                .help("`use` and `compare` take dice; a dance runs where it is written")
            }),
            None => self.findings.error(name.span, || unknown_name(name, &self.names)),
        }
        None
    }
}

fn unknown_name(name: Name<'_>, names: &Names) -> Diagnostic {
    let written = normal(name.text);
    let message = format!("there is no die named {}", quote(&written));
    let diagnostic =
        Diagnostic::new(Code::UnknownName, message, name.span, "not defined on any earlier line");
    let dice = names.dice_around(&written);
    match nearest(&written, dice.iter().copied())[..] {
        [] if dice.is_empty() => {
            diagnostic.help("define it first, as in `die d6 = T1 B6 N2 S5 E3 W4`")
        }
        [] if names.0.len() > NEIGHBOURS => {
            diagnostic.help("a die must be defined before it is used")
        }
        [] => diagnostic
            .help(format!("the dice so far are {}", short_list(dice.iter().map(quote), 8, "and"))),
        [only] => diagnostic
            .related(
                names.get(only).map_or(name.span, |&(span, _)| span),
                "this die has a similar name",
            )
            // Never certain: `trial` may be a die that is defined further down, not a slip for `trail`.
            .offer(Edit::new(name.span, only)),
        ref several => diagnostic
            .help(format!("did you mean {}?", list(several.iter().take(4).map(quote), "or"))),
    }
}
