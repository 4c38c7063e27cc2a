//! A die that is known only from views, and questions that range over several dice.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::{Die, Face, Label};
use crate::geometry::{Rotation, Side};
use crate::source::Span;

/// Some of the at most 30 dice that six labels make, as bits.
pub type DieSet = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ViewedDie {
    /// As written.
    pub labels: [Label; 6],
    /// Every die with those labels. No turn makes two of them alike.
    pub all: Vec<Arc<Die>>,
    pub views: Vec<View>,
    /// The dice that fit every view.
    pub left: Vec<Arc<Die>>,
    /// What views have been worked out, by the index of the label on each side.
    known: HashMap<[Option<u8>; 6], DieSet>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub span: Span,
    /// Each with the index of its label.
    faces: Box<[(Side, u8)]>,
    /// The dice that can show it.
    pub fitting: DieSet,
    /// The dice that can show the earlier views too.
    pub left: DieSet,
}

impl ViewedDie {
    pub fn new(name: Arc<str>, labels: [Label; 6]) -> Self {
        let mut all: Vec<Arc<Die>> = Vec::new();
        let has_repeats = (1..6).any(|index| labels[..index].contains(&labels[index]));
        // Any die can lie with the first label on top, and the first of the four around it to the north.
        for bottom in 1..6 {
            let around: Vec<usize> = (1..6).filter(|&index| index != bottom).collect();
            for [east, west, south] in
                [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]
            {
                let by_side = [0, around[0], around[east], around[west], around[south], bottom];
                let die = Die {
                    name: Some(name.clone()),
                    labels: by_side.map(|index| labels[index].clone()),
                };
                if !has_repeats
                    || all
                        .iter()
                        .all(|other| other.fitting(die.faces(Rotation::IDENTITY)).is_empty())
                {
                    all.push(Arc::new(die));
                }
            }
        }
        Self { labels, left: all.clone(), all, views: Vec::new(), known: HashMap::new() }
    }

    /// Keeps the dice that can show these faces, which differ in side. If none can, it gives those that could alone.
    pub fn see(&mut self, span: Span, faces: &[Face<'_>]) -> Result<(), DieSet> {
        let index = |label: &Label| {
            self.labels.iter().position(|each| each == label).map(|index| index as u8)
        };
        let indexed: Option<Box<[_]>> =
            faces.iter().map(|face| Some((face.0, index(face.1)?))).collect();
        let (indexed, mut key) = (indexed.ok_or(0u32)?, [None; 6]);
        indexed.iter().for_each(|&(side, label)| key[side as usize] = Some(label));
        let fitting = match self.known.get(&key) {
            Some(&fitting) => fitting,
            None => self.those(|die| !die.fitting(faces.iter().copied()).is_empty()),
        };
        self.known.insert(key, fitting);
        let before = self.left_as_set();
        let left = Some(before & fitting).filter(|&left| left != 0).ok_or(fitting)?;
        if left != before {
            self.left = self.members(left).cloned().collect();
        }
        self.views.push(View { span, faces: indexed, fitting, left });
        Ok(())
    }

    pub fn left_as_set(&self) -> DieSet {
        self.views.last().map_or(self.whole_set(), |view| view.left)
    }

    pub fn whole_set(&self) -> DieSet {
        (1 << self.all.len()) - 1
    }

    pub fn those(&self, test: impl Fn(&Die) -> bool) -> DieSet {
        self.all
            .iter()
            .enumerate()
            .fold(0, |set, (index, die)| set | DieSet::from(test(die)) << index)
    }

    pub fn members(&self, set: DieSet) -> impl Iterator<Item = &Arc<Die>> + Clone {
        self.all
            .iter()
            .enumerate()
            .filter(move |(index, _)| set >> index & 1 == 1)
            .map(|(_, die)| die)
    }

    /// In the order written.
    pub fn faces<'a>(&'a self, view: &'a View) -> impl Iterator<Item = Face<'a>> + Clone {
        view.faces.iter().map(|&(side, label)| Face(side, &self.labels[usize::from(label)]))
    }
}

/// The dice that a name may stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Candidates {
    Known(Arc<Die>),
    Viewed(Arc<ViewedDie>),
}

impl Candidates {
    /// There is at least one.
    pub fn dice(&self) -> &[Arc<Die>] {
        match self {
            Self::Known(die) => std::slice::from_ref(die),
            Self::Viewed(viewed) => &viewed.left,
        }
    }

    pub fn name(&self) -> &str {
        self.dice().first().and_then(|die| die.name.as_deref()).unwrap_or_default()
    }

    /// The labels that the asked sides can have beside the given faces, in order, each with a die and a position.
    pub fn answers<'a>(
        &self,
        given: impl Iterator<Item = Face<'a>> + Clone,
        asked: &[Side],
    ) -> BTreeMap<Vec<&Label>, (&Arc<Die>, Rotation)> {
        let mut answers = BTreeMap::new();
        for die in self.dice() {
            for position in die.fitting(given.clone()).iter() {
                let labels = asked.iter().map(|&side| die.label(position, side)).collect();
                answers.entry(labels).or_insert((die, position));
            }
        }
        answers
    }
}
