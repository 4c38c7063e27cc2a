//! What each die of a stack tests in a search's state, and what it leaves there.

use std::ops::Range;

use hashbrown::HashMap;

use super::fields::{Field, Fields};
use crate::geometry::{Positions, Rotation, Side, Sides};
use crate::model::Label;
use crate::model::stack::{Condition, Look, Stack, Touch};

/// Some sides of a die, each with a field.
type OnSides = Vec<(Side, Field)>;

/// An arrangement of a kind of die, and its position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement(u8, Rotation);

/// One way for the next die to lie.
pub struct Move {
    pub placement: Placement,
    pub score: i128,
    pub tests: Range<usize>,
    pub sets: Range<usize>,
}

/// What the next die can do. The moves point into `tests` and `sets`.
#[derive(Default)]
pub struct Moves {
    pub moves: Vec<Move>,
    /// A field, a value, and whether they must be equal or must differ.
    pub tests: Vec<(Field, u32, bool)>,
    pub sets: Vec<(Field, u32)>,
    /// What no later die can feel.
    pub forgotten: Vec<Field>,
    /// The field that says which arrangement it is, if an earlier die has decided that. The moves are then sorted by it.
    pub decided: Option<Field>,
}

impl Moves {
    pub fn open_to(&self, state: &[u64]) -> &[Move] {
        let Some(field) = self.decided else { return &self.moves };
        let before = |arrangement| {
            self.moves.partition_point(|each| u32::from(each.placement.0) < arrangement)
        };
        &self.moves[before(field.get(state))..before(field.get(state) + 1)]
    }
}

impl Placement {
    pub fn look(self, stack: &Stack, kind: usize) -> Look {
        let written = &stack.arrangements[kind][usize::from(self.0)];
        Side::ALL.map(|side| written[self.1.origin(side) as usize])
    }
}

/// The ways that a kind of die can lie, in order. Those that look alike count once.
fn looks(stack: &Stack, kind: usize) -> Vec<(Look, Placement)> {
    let arrangements = 0..stack.arrangements[kind].len() as u8;
    let all = arrangements.flat_map(|arrangement| {
        Positions::ALL.iter().map(move |position| Placement(arrangement, position))
    });
    let mut looks: Vec<_> = all.map(|placement| (placement.look(stack, kind), placement)).collect();
    looks.sort_unstable_by_key(|(look, _)| Side::IN_PAIRS.map(|side| look[side as usize]));
    looks.dedup_by_key(|(look, _)| *look);
    looks
}

fn index_of(stack: &Stack, label: &Label) -> Option<u32> {
    Some(stack.labels.binary_search(label).ok()? as u32)
}

/// Keeps track of what a state holds, from one die to the next.
pub struct Planner<'a> {
    stack: &'a Stack,
    touch: Option<Touch>,
    /// By label: the one that `touch` compares the neighbour's with. If no die has that, it is no label at all.
    partners: Vec<u32>,
    pub distinct: Sides,
    /// By die. A label that no die has is `None`.
    seen: HashMap<usize, Vec<(Side, Option<u32>)>>,
    /// The index of the last die of each kind, and of the last with each label.
    last_of_kind: Vec<usize>,
    last_with_label: Vec<usize>,
    pub fields: Fields,
    /// By the die and side that a face waits for.
    waiting: HashMap<(u32, Side), Field>,
    used: HashMap<(Side, u32), Field>,
    /// By kind.
    decided: HashMap<usize, Field>,
    /// The last kind that was planned, and its looks.
    looks: (usize, Vec<(Look, Placement)>),
}

impl<'a> Planner<'a> {
    pub fn new<'c>(stack: &'a Stack, conditions: impl IntoIterator<Item = &'c Condition>) -> Self {
        let (seen, fields, waiting, used, decided) = Default::default();
        let mut planner = Self {
            stack,
            touch: None,
            partners: Vec::new(),
            distinct: Sides::NONE,
            seen,
            last_of_kind: vec![0; stack.kinds.len()],
            last_with_label: vec![0; stack.labels.len()],
            fields,
            waiting,
            used,
            decided,
            looks: (usize::MAX, Vec::new()),
        };
        for condition in conditions {
            match condition {
                Condition::Touch(touch) => {
                    let partner = |label| index_of(stack, &touch.partner(label)?);
                    planner.partners = stack
                        .labels
                        .iter()
                        .map(|label| partner(label).unwrap_or(u32::MAX))
                        .collect();
                    planner.touch = Some(*touch);
                }
                Condition::Distinct(sides) => {
                    planner.distinct = planner.distinct.iter().chain(sides.iter()).collect()
                }
                Condition::Seen(die, faces) => {
                    let faces = faces.iter().map(|face| (face.side, index_of(stack, &face.label)));
                    planner.seen.entry(*die).or_default().extend(faces);
                }
            }
        }
        for (index, die) in stack.dice.iter().enumerate() {
            planner.last_of_kind[die.kind] = index;
            stack.arrangements[die.kind][0]
                .iter()
                .for_each(|&label| planner.last_with_label[label as usize] = index);
        }
        planner
    }

    pub fn plan(&mut self, index: usize, score: impl Fn(usize, &Look) -> i128, plan: &mut Moves) {
        let die = &self.stack.dice[index];
        plan.moves.clear();
        plan.tests.clear();
        plan.sets.clear();
        // A field that the last die has cleared is free only from now on.
        plan.forgotten.drain(..).for_each(|field| self.fields.give_back(field));
        let (against, left_open) = self.touching_fields(index, &mut plan.forgotten);
        self.update_used(index, &mut plan.forgotten);
        plan.decided = self.decided.get(&die.kind).copied();
        let arrangements = self.stack.arrangements[die.kind].len();
        let mut decides = None;
        if self.last_of_kind[die.kind] == index {
            plan.forgotten.extend(self.decided.remove(&die.kind));
        } else if plan.decided.is_none() && arrangements > 1 {
            decides = Some(*self.decided.entry(die.kind).or_insert(self.fields.take(arrangements)));
        }
        if self.looks.0 != die.kind {
            self.looks = (die.kind, looks(self.stack, die.kind));
        }
        let seen = self.seen.get(&index).map_or(&[][..], Vec::as_slice);
        for (look, placement) in &self.looks.1 {
            if seen.iter().any(|&(side, label)| label != Some(look[side as usize])) {
                continue;
            }
            let (first_test, first_set) = (plan.tests.len(), plan.sets.len());
            for &(side, field) in &against {
                plan.tests.push((
                    field,
                    self.partners[look[side as usize] as usize],
                    self.touch != Some(Touch::Different),
                ));
            }
            plan.sets.extend(left_open.iter().map(|&(side, field)| (field, look[side as usize])));
            for side in self.distinct.iter() {
                let label = look[side as usize];
                let Some(&field) = self.used.get(&(side, label)) else { continue };
                plan.tests.push((field, 0, true));
                if self.last_with_label[label as usize] > index {
                    plan.sets.push((field, 1));
                }
            }
            plan.sets.extend(decides.map(|field| (field, placement.0.into())));
            let (tests, sets) = (first_test..plan.tests.len(), first_set..plan.sets.len());
            plan.moves.push(Move { placement: *placement, score: score(index, look), tests, sets });
        }
        if plan.decided.is_some() {
            plan.moves.sort_by_key(|each| each.placement.0);
        }
    }

    /// The fields of the faces that a die meets, and of those that it leaves for later dice.
    fn touching_fields(&mut self, index: usize, forgotten: &mut Vec<Field>) -> (OnSides, OnSides) {
        let (mut against, mut left_open) = (Vec::new(), Vec::new());
        for (side, neighbour) in Side::ALL.into_iter().zip(self.stack.dice[index].neighbours) {
            let Some(neighbour) = neighbour.filter(|_| self.touch.is_some()) else { continue };
            if let Some(field) = self.waiting.remove(&(index as u32, side)) {
                against.push((side, field));
                forgotten.push(field);
            } else {
                let field = self.fields.take(self.stack.labels.len());
                self.waiting.insert((neighbour, side.opposite()), field);
                left_open.push((side, field));
            }
        }
        (against, left_open)
    }

    /// Gives each of a die's labels a field on each distinct side, for as long as some die to come has that label.
    fn update_used(&mut self, index: usize, forgotten: &mut Vec<Field>) {
        let mut labels = self.stack.arrangements[self.stack.dice[index].kind][0];
        labels.sort_unstable();
        for side in self.distinct.iter() {
            for label in labels.chunk_by(u32::eq).map(|alike| alike[0]) {
                if self.last_with_label[label as usize] == index {
                    forgotten.extend(self.used.get(&(side, label)));
                } else {
                    self.used.entry((side, label)).or_insert_with(|| self.fields.take(2));
                }
            }
        }
    }
}
