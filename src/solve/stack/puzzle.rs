//! A stack under some conditions, and the faces that each of its dice may still show.
//!
//! Whatever is ruled out of one die is passed on to those that it bears on, until nothing changes.

use super::faces::{self, ALL_SLOTS, ARRANGEMENTS, Faces, Kind};
use crate::geometry::{Side, Sides};
use crate::model::Label;
use crate::model::stack::{Condition, Stack, Stacked, Touch};
use crate::solve::Unsolved;
use crate::solve::meter::Meter;

const WORK_TO_SET_OUT_A_DIE: usize = 4;
const WORK_TO_TURN_AN_ARRANGEMENT: usize = 100;
/// To look at this many ways for a die to lie is a unit of work.
const LIES_A_UNIT: usize = 6;

pub struct Puzzle {
    pub dice: Vec<Stacked>,
    pub kinds: Vec<Kind>,
    pub distinct: Sides,
    pub labels: usize,
    touch: Option<Touch>,
    /// By label: the one that `touch` compares the neighbour's with. If no die has that, it is no label at all.
    partners: Vec<u32>,
    /// By label, under `distinct`: the dice that have it.
    holders: Vec<Vec<u32>>,
    /// By die, if its kind is undecided: the next die of that kind, in a ring.
    next_of_kind: Vec<u32>,
}

/// By die, the faces that are not yet ruled out.
pub struct Open {
    pub faces: Vec<Faces>,
    /// The dice that have lost faces, and have not passed that on.
    changed: Vec<u32>,
    /// Each change, with what the die had before.
    pub history: Vec<(u32, Faces)>,
}

impl Puzzle {
    /// Gives nothing if it is already plain that there is no way.
    pub fn new(
        stack: &Stack,
        conditions: &[&Condition],
        meter: &mut Meter<'_>,
    ) -> Result<Option<(Self, Open)>, Unsolved> {
        // A meter may serve one search after another, and each leaves nothing behind.
        meter.memory.start_afresh();
        let (count, labels) = (stack.dice.len(), stack.labels.len());
        let arrangements: usize = stack.arrangements.iter().map(Vec::len).sum();
        let work = (count + conditions.len()) * WORK_TO_SET_OUT_A_DIE;
        meter.count(0, (work + arrangements * WORK_TO_TURN_AN_ARRANGEMENT) as u64)?;
        let mut puzzle = Self {
            dice: stack.dice.lay_out(),
            kinds: (0..stack.kinds.len()).map(|kind| Kind::new(stack, kind)).collect(),
            distinct: Sides::NONE,
            labels,
            touch: None,
            partners: Vec::new(),
            holders: Vec::new(),
            next_of_kind: (0..count as u32).collect(),
        };
        let faces = meter.memory.filled(Faces::MAX, count)?;
        let changed = (0..count as u32).rev().collect();
        let mut open = Open { faces, changed, history: Vec::new() };
        conditions.iter().for_each(|condition| puzzle.take(stack, condition, &mut open));
        if !puzzle.distinct.is_empty() && count > labels {
            return Ok(None);
        }
        puzzle.link();
        let may_have_way = puzzle.pass_on(&mut open, meter)?;
        open.history.clear();
        Ok(may_have_way.then_some((puzzle, open)))
    }

    fn take(&mut self, stack: &Stack, condition: &Condition, open: &mut Open) {
        let index_of =
            |label: &Label| stack.labels.binary_search(label).map_or(u32::MAX, |at| at as u32);
        match condition {
            Condition::Touch(touch) => {
                let partner = |label| touch.partner(label).as_ref().map_or(u32::MAX, index_of);
                self.partners = stack.labels.iter().map(partner).collect();
                self.touch = Some(*touch);
            }
            Condition::Distinct(sides) => {
                self.distinct = self.distinct.iter().chain(sides.iter()).collect()
            }
            Condition::Seen(die, faces) => {
                for face in faces {
                    let others = ALL_SLOTS & !self.kind(*die).slots_with(index_of(&face.label));
                    open.faces[*die] &= !faces::on(face.side, others);
                }
            }
        }
    }

    /// Finds the dice that bear on each other without touching.
    fn link(&mut self) {
        self.holders.resize(if self.distinct.is_empty() { 0 } else { self.labels }, Vec::new());
        let mut last_of_kind = vec![None; self.kinds.len()];
        for (index, die) in self.dice.iter().enumerate() {
            let kind = &self.kinds[die.kind];
            if let Some(last) = last_of_kind[die.kind].replace(index).filter(|_| kind.is_undecided)
            {
                self.next_of_kind.swap(last, index);
            }
            if !self.distinct.is_empty() {
                kind.labels
                    .iter()
                    .for_each(|&label| self.holders[label as usize].push(index as u32));
            }
        }
    }

    pub fn kind(&self, die: usize) -> &Kind {
        &self.kinds[self.dice[die].kind]
    }

    /// The dice that a `touch` ties this one to, each with the side that it is on.
    pub fn touching(&self, die: usize) -> impl Iterator<Item = (Side, usize)> {
        let neighbours = if self.touch.is_some() { self.dice[die].neighbours } else { [None; 6] };
        Side::ALL
            .into_iter()
            .filter_map(move |side| Some((side, neighbours[side as usize]? as usize)))
    }

    /// The slots of a die that may not touch a label.
    pub fn repelled(&self, label: u32, die: usize) -> u8 {
        let partners = self.kind(die).slots_with(self.partners[label as usize]);
        if self.touch == Some(Touch::Different) { partners } else { ALL_SLOTS & !partners }
    }

    /// Passes on every change. Gives false if that leaves some die no way to lie.
    pub fn pass_on(&self, open: &mut Open, meter: &mut Meter<'_>) -> Result<bool, Unsolved> {
        while let Some(die) = open.changed.pop() {
            let (die, kind) = (die as usize, self.kind(die as usize));
            meter.count(1, (kind.lies.len() / LIES_A_UNIT + 1) as u64)?;
            let left = kind.lies_within(open.faces[die]).fold(0, |all, (_, lie)| all | lie);
            if left == 0 {
                open.changed.clear();
                return Ok(false);
            }
            open.narrow(die, !left, meter)?;
            open.rule_out(self.next_of_kind[die] as usize, ARRANGEMENTS & !left, meter)?;
            let labels = |side| {
                let slots = faces::slots(left, side);
                (0..6).filter(move |slot| slots >> slot & 1 == 1).map(|slot| kind.labels[slot])
            };
            for (side, other) in self.touching(die) {
                let repelled =
                    labels(side).fold(ALL_SLOTS, |all, it| all & self.repelled(it, other));
                open.rule_out(other, faces::on(side.opposite(), repelled), meter)?;
            }
            for side in self.distinct.iter().filter(|&side| labels(side).count() == 1) {
                for label in labels(side) {
                    let holders = &self.holders[label as usize];
                    meter.count(0, holders.len() as u64 / 4)?;
                    for other in holders.iter().map(|&it| it as usize).filter(|&it| it != die) {
                        let used = faces::on(side, self.kind(other).slots_with(label));
                        open.rule_out(other, used, meter)?;
                    }
                }
            }
        }
        Ok(true)
    }
}

impl Open {
    /// That is still to be [passed on](Puzzle::pass_on).
    pub fn rule_out(
        &mut self,
        die: usize,
        faces: Faces,
        meter: &mut Meter<'_>,
    ) -> Result<(), Unsolved> {
        if self.narrow(die, faces, meter)? {
            meter.memory.push(&mut self.changed, die as u32)?;
        }
        Ok(())
    }

    /// Gives whether the die had any of the faces.
    fn narrow(
        &mut self,
        die: usize,
        faces: Faces,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Unsolved> {
        let before = self.faces[die];
        if before & faces != 0 {
            meter.memory.push(&mut self.history, (die as u32, before))?;
            self.faces[die] &= !faces;
        }
        Ok(before & faces != 0)
    }

    /// Takes back all but the first so many changes.
    pub fn go_back(&mut self, changes: usize) {
        self.history
            .drain(changes..)
            .rev()
            .for_each(|(die, before)| self.faces[die as usize] = before);
    }
}
