//! A stack: its dice, the lines under it, and what is asked of it.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::die::{each_side_once, given_once};
use super::directions::without_angles;
use super::grid::Drawing;
use super::problems::label::Unturned;
use super::problems::stack::StackProblem;
use super::problems::{Checked, Fault, Problem};
use super::written::written;
use super::{Checker, Defined, Meaning, Passed, twins};
use crate::model::stack::{Condition, DICE_LIMIT, Piles, Task, Touch};
use crate::model::{Action, Ask, Label, Stack, StackRun, normal};
use crate::source::Span;
use crate::syntax::ast::{self, Item, Layout, Name, Node, Number, Parsed, Part, Pile, Statement};

/// Each kind of die is held against this many others, for labels that are nearly theirs.
const MOST_COMPARED: usize = 8;

impl Checker<'_> {
    pub(super) fn stack<'n>(
        &mut self,
        node: &Node<'_>,
        name: Name<'_>,
        layout: &Layout<'n>,
        lines: &[Parsed<'_, ast::Condition<'_>>],
    ) -> Checked<'n, Passed> {
        let head = node.head.span;
        if node.is_cut_short {
            return Err(Fault::Reported);
        } else if let Layout::Rows(rows) = layout {
            self.grid(head, rows, Drawing::Stack)?;
        } else if node
            .misfits
            .iter()
            .any(|line| matches!(line.value, Statement::Stray(Part::Row(_))))
        {
            return Err(StackProblem::TowerAndRows.at(head));
        }
        let piles = layout.piles();
        if piles.is_empty() {
            let is_explained = node.broken_lines().next().is_some();
            return Err(if is_explained { Fault::Reported } else { StackProblem::NoDice.at(head) });
        }
        let (mut stack, kinds) = self.lay_out(name, head, &piles)?;
        self.without_bare_faces(node, &format!("seen {}", stack.dice.len()))?;
        for view in
            node.misfits.iter().filter(|line| matches!(line.value, Statement::Stray(Part::View(_))))
        {
            self.raise(StackProblem::SeenWithoutNumber(stack.dice.len()).at(view.span));
        }
        for line in lines {
            let condition = self.report(condition(&stack, line));
            stack.conditions.extend(condition.map(|condition| (line.span, condition)));
        }
        if stack.conditions.len() < lines.len() || !node.is_whole() {
            return Err(Fault::Reported);
        }
        let mut conditions = stack.conditions.iter();
        if let Some((span, _)) = conditions.find(|(_, it)| !matches!(it, Condition::Seen(..))) {
            for (index, kind) in kinds.iter().enumerate() {
                for earlier in kinds[..index].iter().take(MOST_COMPARED) {
                    twins::between(earlier, kind, *span)?;
                }
            }
        }
        let stack = Arc::new(stack);
        Ok(Passed { action: Action::Stack(stack.clone()), meaning: Some(Meaning::Stack(stack)) })
    }

    /// The stack with no conditions, and each kind of die in it.
    fn lay_out<'n>(
        &self,
        name: Name<'_>,
        head: Span,
        piles: &[((usize, usize), Pile<'n>)],
    ) -> Checked<'n, (Stack, Vec<Rc<Defined>>)> {
        let (mut kinds, mut indices) = (Vec::new(), HashMap::new());
        let mut dice = Piles::default();
        for &(cell, pile) in piles {
            let kind = *indices.entry(normal(pile.name.text)).or_insert(kinds.len());
            if kind == kinds.len() {
                kinds.push(self.die_named(pile.name)?);
            }
            if pile.height() == 0 {
                return Err(StackProblem::EmptyPile.at(pile.span));
            } else if pile.height() > DICE_LIMIT - dice.len() {
                return Err(StackProblem::TooManyDice.at(head));
            }
            dice.add(kind, cell, pile.height());
        }
        let candidates = kinds.iter().map(|kind| kind.candidates()).collect();
        Ok((Stack::new(normal(name.text).into(), candidates, dice), kinds))
    }
}

pub fn faces_in<'n>(stack: Arc<Stack>, die: Number, items: &'n [Item<'n>]) -> Checked<'n, Action> {
    let die = die_in(&stack, die)?;
    if let Some(given) = items.iter().find(|item| item.label.is_some()) {
        return Err(StackProblem::GivenFace(die, given).at(given.span));
    }
    each_side_once(items, items.len())?;
    Ok(run(stack, Task::In(die, items.iter().map(|item| item.side).collect())))
}

pub fn sum(span: Span, stack: Arc<Stack>, task: Task) -> Checked<'static, Action> {
    only_numbers(&stack, span)?;
    Ok(run(stack, task))
}

pub fn run(stack: Arc<Stack>, task: Task) -> Action {
    Action::Ask(Ask::StackRun(Arc::new(StackRun { stack, task })))
}

fn condition<'n>(
    stack: &Stack,
    line: &'n Parsed<'n, ast::Condition<'n>>,
) -> Checked<'n, Condition> {
    match &line.value {
        ast::Condition::Touch(touch) => {
            let mut earlier = stack.conditions.iter();
            if let Some((first, _)) =
                earlier.find(|(_, other)| matches!(other, Condition::Touch(_)))
            {
                return Err(StackProblem::SecondTouch(*first).at(line.span));
            } else if matches!(touch, Touch::Sum(_)) {
                only_numbers(stack, line.span)?;
            }
            Ok(Condition::Touch(*touch))
        }
        ast::Condition::Distinct(sides) => Ok(Condition::Distinct(sides.iter().copied().collect())),
        ast::Condition::Seen(die, items) => {
            let die = die_in(stack, *die)?;
            given_once(items, "`seen`")?;
            let labels = written(items);
            without_angles(&labels, Unturned::Stack)?;
            twins::against(stack.kinds[stack.dice.kind(die)].labels(), &labels)?;
            Ok(Condition::Seen(die, items.iter().filter_map(Item::face).collect()))
        }
    }
}

/// The index of the die with this number.
fn die_in(stack: &Stack, Number { value, span }: Number) -> Checked<'static, usize> {
    if (1..=stack.dice.len() as i64).contains(&value) {
        return Ok(value as usize - 1);
    }
    Err(StackProblem::NoSuchDie { number: value, dice: stack.dice.len() }.at(span))
}

fn only_numbers(stack: &Stack, span: Span) -> Checked<'static> {
    // Words are sorted after numbers.
    let Some(word @ Label::Word(_)) = stack.labels.last() else { return Ok(()) };
    let owner = stack.kinds.iter().find(|kind| kind.labels().contains(word));
    let die = owner.map(|kind| kind.name().to_string()).unwrap_or_default();
    Err(StackProblem::NotANumber { word: word.clone(), die }.at(span))
}
