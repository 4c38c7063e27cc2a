//! The definition of a stack: its dice, and the lines under it.

mod run;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::grid::Drawing;
use super::written::written;
use super::{Checker, Defined, Meaning, twins};
use crate::diagnostic::wording::dice;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::stack::{Condition, DICE_LIMIT, Place, Touch};
use crate::model::{Action, Label, Stack, normal};
use crate::source::{Span, quote};
use crate::syntax::ast::{Item, Name, Node, Number, Parsed, Part, Pile, StackLine};

/// Each kind of die is held against this many others, for labels that are nearly theirs.
const MOST_COMPARED: usize = 8;

impl Checker<'_> {
    pub(super) fn stack(
        &mut self,
        node: &Node<'_>,
        name: Name<'_>,
        tower: &[Pile<'_>],
    ) -> Option<Action> {
        let printed = self.define(name, Meaning::BrokenStack)?;
        let piles = self.piles(node, tower)?;
        let (mut stack, kinds) = self.lay_out(printed, node.head.span, &piles)?;
        if let Some((part, items)) = node.bare_faces() {
            return self.lost_keyword(format!("seen {}", stack.dice.len()), part, items);
        }
        let mut is_sound = node.broken_lines().next().is_none();
        for part in
            node.body.iter().filter(|part| !part.value.is_row() && part.value.guess().is_none())
        {
            let condition = self.condition(&stack, part);
            is_sound &= condition.is_some();
            stack.conditions.extend(condition.map(|condition| (part.span, condition)));
        }
        if !is_sound {
            return None;
        }
        let mut conditions = stack.conditions.iter();
        if let Some((span, _)) = conditions.find(|(_, it)| !matches!(it, Condition::Seen(..))) {
            for (index, kind) in kinds.iter().enumerate() {
                for earlier in kinds[..index].iter().take(MOST_COMPARED) {
                    self.report(twins::between(earlier, kind, *span))?;
                }
            }
        }
        let stack = Arc::new(stack);
        self.names.complete(name, Meaning::Stack(stack.clone()));
        Some(Action::Stack(stack))
    }

    /// Each with the row and column of its cell.
    fn piles<'p>(
        &mut self,
        node: &Node<'p>,
        tower: &[Pile<'p>],
    ) -> Option<Vec<((usize, usize), Pile<'p>)>> {
        let (span, grid) = (node.head.span, node.grid());
        if !self.check_grid(node, &grid, Drawing::Stack) {
            return None;
        }
        let in_rows =
            grid.cells().filter_map(|(row, column, cell)| Some(((row, column), Pile::read(cell)?)));
        let piles: Vec<_> = tower.iter().map(|pile| ((0, 0), *pile)).chain(in_rows).collect();
        let message = match (tower, &grid.rows[..]) {
            ([_, ..], [_, ..]) => "this stack has both a tower and rows",
            _ if piles.is_empty() && node.broken_lines().next().is_some() => return None,
            _ if piles.is_empty() => "this stack has no dice",
            _ => return Some(piles),
        };
        self.findings.error(span, || {
            Diagnostic::new(Code::BadPile, message, span, "this stack")
                .help("name a tower's dice from the bottom up, as in `stack t = a b*2`, or else put rows under `stack t =`")
        });
        None
    }

    fn lay_out(
        &mut self,
        name: Arc<str>,
        head: Span,
        piles: &[((usize, usize), Pile<'_>)],
    ) -> Option<(Stack, Vec<Rc<Defined>>)> {
        let (mut kinds, mut indices) = (Vec::new(), HashMap::new());
        let mut dice: Vec<(usize, Place)> = Vec::new();
        for &((row, column), pile) in piles {
            let kind = *indices.entry(normal(pile.name.text)).or_insert(kinds.len());
            if kind == kinds.len() {
                kinds.push(self.die_named(pile.name)?);
            }
            if pile.height() == 0 {
                self.findings.error(pile.span, || {
                    Diagnostic::new(
                        Code::BadPile,
                        "a pile has at least one die",
                        pile.span,
                        "this has none",
                    )
                    .help("leave it out; in a row, `.` is a cell with no die")
                });
                return None;
            } else if pile.height() > DICE_LIMIT - dice.len() {
                self.findings.error(head, || {
                    Diagnostic::new(
                        Code::BoardLimit,
                        "this stack is over the limit of 100,000 dice",
                        head,
                        "it has more",
                    )
                });
                return None;
            }
            let below = dice.last().filter(|(_, last)| (last.row, last.column) == (row, column));
            let first = below.map_or(0, |(_, last)| last.level + 1);
            dice.extend(
                (first..first + pile.height()).map(|level| (kind, Place { row, column, level })),
            );
        }
        let candidates = kinds.iter().map(|kind| kind.candidates()).collect();
        Some((Stack::new(name, candidates, &dice), kinds))
    }

    fn condition(&mut self, stack: &Stack, part: &Parsed<'_, Part<'_>>) -> Option<Condition> {
        let span = part.span;
        match &part.value {
            Part::Stacked(StackLine::Touch(touch)) => {
                if let Some((first, _)) =
                    stack.conditions.iter().find(|(_, other)| matches!(other, Condition::Touch(_)))
                {
                    self.findings.error(span, || {
                        Diagnostic::new(
                            Code::StackLine,
                            "a stack has at most one `touch`",
                            span,
                            "and again here",
                        )
                        .related(*first, "first here")
                    });
                    return None;
                }
                if matches!(touch, Touch::Sum(_)) {
                    self.only_numbers(stack, span)?;
                }
                Some(Condition::Touch(*touch))
            }
            Part::Stacked(StackLine::Distinct(sides)) => {
                Some(Condition::Distinct(sides.iter().copied().collect()))
            }
            Part::Stacked(StackLine::Seen(die, items)) => {
                let die = self.die_in(stack, *die)?;
                self.given_once(items, "`seen`")?;
                self.without_angles(
                    &written(items),
                    "a stack reads labels only",
                    "it does not matter here which way one points",
                )?;
                let labels = stack.kinds[stack.dice[die].kind].labels();
                self.report(twins::against(labels, &written(items)))?;
                Some(Condition::Seen(die, items.iter().filter_map(Item::face).collect()))
            }
            Part::View(_)
            | Part::Faces(_)
            | Part::Block(..)
            | Part::Row(_)
            | Part::Option(_)
            | Part::Rule(_)
            | Part::Broken(_) => {
                self.findings.error(span, || {
                    Diagnostic::new(
                        Code::StackLine,
                        "in a stack, `seen` says which die is seen",
                        span,
                        "this has no number",
                    )
                    .suggest(
                        "if it is the last die",
                        Edit::new(
                            Span::at(span.start() + "seen".len(), 0),
                            format!(" {}", stack.dice.len()),
                        ),
                    )
                });
                None
            }
        }
    }

    /// The index of the die with this number.
    fn die_in(&mut self, stack: &Stack, Number { value, span }: Number) -> Option<usize> {
        if (1..=stack.dice.len() as i64).contains(&value) {
            return Some(value as usize - 1);
        }
        self.findings.error(span, || {
            Diagnostic::new(
                Code::NoSuchDie,
                format!("there is no die {value} in this stack"),
                span,
                format!("it has {}", dice(stack.dice.len())),
            )
            .help("the dice are numbered from 1, in reading order, and each pile from the bottom")
        });
        None
    }

    fn only_numbers(&mut self, stack: &Stack, span: Span) -> Option<()> {
        // Words are sorted after numbers.
        let Some(word @ Label::Word(_)) = stack.labels.last() else { return Some(()) };
        self.findings.error(span, || {
            let owner = stack
                .kinds
                .iter()
                .find(|kind| kind.labels().contains(word))
                .map(|kind| quote(kind.name()));
            let note = format!("the die {} has that label", owner.unwrap_or_default());
            Diagnostic::new(
                Code::NotANumber,
                format!("{} is no number, so it cannot be added", quote(word)),
                span,
                note,
            )
        });
        None
    }
}
