//! What each die of a sweep reads in a state, and what it leaves there.
//!
//! A field remembers which of some faces a die has shown: 0 for none, 1 for the first, and so on.

use hashbrown::HashMap;

use super::faces::{self, ALL_SLOTS, ARRANGEMENTS, Faces};
use super::fields::{Field, Fields};
use super::puzzle::Puzzle;
use crate::geometry::Side;

const BATCH: usize = u64::BITS as usize;

/// The index in [`Step::lies`] of each bit of a batch.
pub fn choices(batch: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(batch * BATCH + lowest)
    })
}

/// What a field is kept for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    /// The face that waits for this side of this die.
    Against(u32, Side),
    /// Whether `distinct` has used this label on this side.
    Used(u32, Side),
    /// Which arrangement this kind has turned out to be.
    Arrangement(u32),
}

/// What one die can do.
#[derive(Clone, Default)]
pub struct Step {
    pub die: usize,
    /// How many words a state has after it.
    pub width: usize,
    /// The ways that it may lie, in order, each with its index among those of its kind.
    pub lies: Vec<(usize, Faces)>,
    /// Each with the row of `forbids` for its value 0.
    reads: Vec<(Field, usize)>,
    /// For each value of a field that is read, the faces that this die then cannot show.
    forbids: Vec<Faces>,
    /// For each batch of `lies`: all of them, and then those that each row of `forbids` allows.
    allows: Vec<u64>,
    /// Each with the faces that it tells apart.
    writes: Vec<(Field, Faces)>,
    /// The bits of a state that later dice can feel.
    kept: Vec<u64>,
    /// For each of `lies`, the bits that it adds to a state.
    added: Vec<u64>,
}

impl Step {
    /// How many words it takes to have a bit for each of `lies`.
    pub fn batches(&self) -> usize {
        self.lies.len().div_ceil(BATCH)
    }

    /// Those of one batch of `lies` that the die can take after a state.
    #[inline(always)]
    pub fn fitting(&self, state: &[u64], batch: usize) -> u64 {
        let allows = &self.allows[batch * (1 + self.forbids.len())..];
        self.reads
            .iter()
            .fold(allows[0], |all, &(field, row)| all & allows[1 + row + field.get(state)])
    }

    /// Works out the state after the die has taken one of `lies`.
    #[inline(always)]
    pub fn follow(&self, old: &[u64], choice: usize, new: &mut [u64]) {
        let width = new.len();
        for (at, word) in new.iter_mut().enumerate() {
            *word = old.get(at).unwrap_or(&0) & self.kept[at] | self.added[choice * width + at];
        }
    }

    fn read(&mut self, field: Field, forbids: impl IntoIterator<Item = Faces>) {
        self.reads.push((field, self.forbids.len()));
        self.forbids.push(0);
        self.forbids.extend(forbids);
    }
}

/// Keeps track of what a state holds, from one die to the next.
#[derive(Clone)]
pub struct Planner<'a> {
    puzzle: &'a Puzzle,
    open: &'a [Faces],
    /// The dice that are still to come.
    pub rest: &'a [usize],
    /// The last die of each kind, and the last with each label.
    last_of_kind: Vec<usize>,
    last_with_label: Vec<usize>,
    fields: Fields,
    facts: HashMap<Fact, Field>,
    step: Step,
}

impl<'a> Planner<'a> {
    pub fn new(puzzle: &'a Puzzle, open: &'a [Faces], order: &'a [usize]) -> Self {
        let (mut last_of_kind, mut last_with_label) =
            (vec![0; puzzle.kinds.len()], vec![0; puzzle.labels]);
        for &die in order {
            last_of_kind[puzzle.dice[die].kind] = die;
            puzzle.kind(die).labels.iter().for_each(|&label| last_with_label[label as usize] = die);
        }
        let (fields, facts, step) = Default::default();
        Self { puzzle, open, rest: order, last_of_kind, last_with_label, fields, facts, step }
    }

    pub fn next_step(&mut self) -> Option<&Step> {
        let die = *self.rest.split_off_first()?;
        let step = &mut self.step;
        step.die = die;
        step.reads.clear();
        step.forbids.clear();
        step.writes.clear();
        step.kept.fill(u64::MAX);
        self.plan_touch(die);
        self.plan_distinct(die);
        self.plan_arrangement(die);

        let step = &mut self.step;
        step.width = self.fields.words();
        step.kept.resize(step.width, u64::MAX);
        step.lies.clear();
        step.lies.extend(self.puzzle.kind(die).lies_within(self.open[die]));
        step.allows.clear();
        for batch in step.lies.chunks(BATCH) {
            step.allows.extend([&0].into_iter().chain(&step.forbids).map(|forbidden| {
                batch.iter().rfold(0, |all, (_, lie)| all << 1 | u64::from(lie & forbidden == 0))
            }));
        }
        step.added.clear();
        step.added.resize(step.lies.len() * step.width, 0);
        for &(field, faces) in &step.writes {
            for (&(_, lie), added) in step.lies.iter().zip(step.added.chunks_mut(step.width)) {
                let shown = (lie & faces) >> faces.trailing_zeros();
                added[field.word] |= field.holding(u32::BITS - (shown as u32).leading_zeros());
            }
        }
        Some(step)
    }

    fn plan_touch(&mut self, die: usize) {
        let puzzle = self.puzzle;
        for (side, other) in puzzle.touching(die) {
            let fact = Fact::Against(die as u32, side);
            if let Some(&field) = self.facts.get(&fact) {
                let repelled = |label| faces::on(side, puzzle.repelled(label, die));
                self.step.read(field, puzzle.kind(other).labels.map(repelled));
                self.forget(fact);
            } else {
                self.write(
                    Fact::Against(other as u32, side.opposite()),
                    faces::on(side, ALL_SLOTS),
                );
            }
        }
    }

    fn plan_distinct(&mut self, die: usize) {
        let labels = self.puzzle.kind(die).labels;
        for side in self.puzzle.distinct.iter() {
            for slot in (0..6).filter(|&slot| !labels[..slot].contains(&labels[slot])) {
                let (fact, face) = (Fact::Used(labels[slot], side), faces::on(side, 1 << slot));
                if let Some(&field) = self.facts.get(&fact) {
                    self.step.read(field, [face]);
                }
                if self.last_with_label[labels[slot] as usize] == die {
                    self.forget(fact);
                } else {
                    self.write(fact, face);
                }
            }
        }
    }

    fn plan_arrangement(&mut self, die: usize) {
        if !self.puzzle.kind(die).is_undecided {
            return;
        }
        let kind = self.puzzle.dice[die].kind;
        let fact = Fact::Arrangement(kind as u32);
        if let Some(&field) = self.facts.get(&fact) {
            let bits = (0..Faces::BITS).map(|bit| 1 << bit).filter(|bit| bit & ARRANGEMENTS != 0);
            self.step.read(field, bits.map(|arrangement: Faces| ARRANGEMENTS & !arrangement));
        }
        if self.last_of_kind[kind] == die {
            self.forget(fact);
        } else {
            self.write(fact, ARRANGEMENTS);
        }
    }

    /// The bits of `faces` must stand together.
    fn write(&mut self, fact: Fact, faces: Faces) {
        let field = *self.facts.entry(fact).or_insert_with(|| self.fields.take(faces.count_ones()));
        self.step.writes.push((field, faces));
    }

    fn forget(&mut self, fact: Fact) {
        if let Some(field) = self.facts.remove(&fact) {
            self.step.kept[field.word] &= !field.mask();
            self.fields.give_back(field);
        }
    }
}
