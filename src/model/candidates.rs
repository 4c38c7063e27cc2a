//! The dice that a name may stand for, and questions that range over all of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::die::reflected;
use super::views::{Directions, keep_pointing, numbers};
use super::{Die, Face, Label, ViewedDie};
use crate::geometry::{Angle, Rotation, Side};

/// No more answers than one past this are looked for. Only a die that points can have so many.
pub const ANSWER_LIMIT: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Candidates {
    Known(Arc<Die>),
    Viewed(Arc<ViewedDie>),
}

/// What the asked sides show in one answer, with a die and a position that give it.
pub struct Possibility {
    pub faces: Vec<Face>,
    member: (usize, usize),
    pub position: Rotation,
}

/// By labels, and then by angles.
type Answers = BTreeMap<(Vec<Label>, Vec<Angle>), ((usize, usize), Rotation)>;

impl Candidates {
    pub fn name(&self) -> &str {
        match self {
            Self::Known(die) => die.name.as_deref().unwrap_or_default(),
            Self::Viewed(viewed) => &viewed.name,
        }
    }

    pub fn labels(&self) -> &[Label; 6] {
        match self {
            Self::Known(die) => &die.labels,
            Self::Viewed(viewed) => &viewed.labels,
        }
    }

    pub fn points(&self) -> bool {
        match self {
            Self::Known(die) => die.points(),
            Self::Viewed(viewed) => viewed.points,
        }
    }

    /// It is at least one.
    pub fn len(&self) -> usize {
        match self {
            Self::Known(_) => 1,
            Self::Viewed(viewed) => viewed.left.len(),
        }
    }

    pub fn first(&self) -> Arc<Die> {
        match self {
            Self::Known(die) => die.clone(),
            Self::Viewed(viewed) => viewed.die(viewed.left.members().next().unwrap_or_default()),
        }
    }

    pub fn die_of(&self, possibility: &Possibility) -> Arc<Die> {
        match self {
            Self::Known(die) => die.clone(),
            Self::Viewed(viewed) => viewed.die(possibility.member),
        }
    }

    /// Whether any of them can show all of these faces at once.
    pub fn can_show(&self, faces: &[Face]) -> bool {
        match self {
            Self::Known(die) => !die.fitting(faces).is_empty(),
            Self::Viewed(viewed) => !viewed.showing(&viewed.left, faces).is_empty(),
        }
    }

    /// The same, however the labels point.
    pub fn can_show_labels(&self, faces: &[Face]) -> bool {
        self.can_show(&faces.iter().map(Face::opened).collect::<Vec<_>>())
    }

    pub fn mirror_can_show_labels(&self, faces: &[Face]) -> bool {
        self.can_show_labels(&faces.iter().map(reflected).collect::<Vec<_>>())
    }

    /// What the asked sides, which all differ, can show beside the given faces, in order. Each direction is an answer of
    /// its own.
    pub fn answers(&self, given: &[Face], asked: &[Side]) -> Vec<Possibility> {
        self.answers_while(given, asked, |found| found <= ANSWER_LIMIT)
    }

    /// The same, for as long as `wants_more` says so, given how many have been found.
    pub fn answers_while(
        &self,
        given: &[Face],
        asked: &[Side],
        wants_more: impl FnMut(usize) -> bool,
    ) -> Vec<Possibility> {
        self.find(given, asked, self.points(), wants_more)
    }

    /// The same for labels alone, which all come upright.
    pub fn label_answers(&self, given: &[Face], asked: &[Side]) -> Vec<Possibility> {
        self.find(given, asked, false, |_| true)
    }

    /// If the labels can be shown but not pointing so: the first face that is turned wrongly, and what it could be.
    pub fn first_turned(&self, faces: &[Face]) -> Option<(usize, Vec<Face>)> {
        if !self.can_show_labels(faces) {
            return None;
        }
        let mut fitting: Vec<Face> = faces.iter().map(Face::opened).collect();
        for (index, face) in faces.iter().enumerate() {
            let possible: Vec<Face> = self
                .answers(&fitting, &[face.side])
                .into_iter()
                .flat_map(|answer| answer.faces)
                .collect();
            if face.angle != Angle::Open && !possible.contains(face) {
                return Some((index, possible));
            }
            fitting[index] = face.clone();
        }
        None
    }

    fn find(
        &self,
        given: &[Face],
        asked: &[Side],
        with_angles: bool,
        mut wants_more: impl FnMut(usize) -> bool,
    ) -> Vec<Possibility> {
        let mut answers = Answers::new();
        let labels = |die: &Die, position| {
            asked.iter().map(|&side| die.label(position, side).clone()).collect::<Vec<_>>()
        };
        match self {
            Self::Known(die) => {
                for position in die.fitting(given).iter() {
                    let angles = asked.iter().map(|&side| die.face(position, side).angle);
                    let angles = if with_angles { angles.collect() } else { Vec::new() };
                    answers.entry((labels(die, position), angles)).or_insert(((0, 0), position));
                }
            }
            Self::Viewed(viewed) => {
                viewed.for_each_fit(&viewed.left, given, |arrangement, position, dice| {
                    if !wants_more(answers.len()) {
                        return;
                    }
                    let labels = labels(&viewed.arrangements[arrangement], position);
                    let turned = if with_angles { asked } else { &[] };
                    for (angles, dice) in
                        by_angles(dice, position, turned.iter().copied().zip(&labels))
                    {
                        let member = (arrangement, numbers(&dice).next().unwrap_or(0));
                        answers.entry((labels.clone(), angles)).or_insert((member, position));
                    }
                })
            }
        }
        let possibility =
            |((labels, angles), (member, position)): ((Vec<Label>, Vec<Angle>), _)| {
                let angles = angles.into_iter().chain(std::iter::repeat(Angle::Upright));
                let faces = asked
                    .iter()
                    .zip(labels)
                    .zip(angles)
                    .map(|((&side, label), angle)| Face { side, label, angle });
                Possibility { faces: faces.collect(), member, position }
            };
        answers.into_iter().map(possibility).collect()
    }
}

/// Sorts some dice by how their labels on some sides point.
fn by_angles<'a>(
    dice: Directions,
    position: Rotation,
    faces: impl Iterator<Item = (Side, &'a Label)>,
) -> Vec<(Vec<Angle>, Directions)> {
    let mut groups = vec![(Vec::new(), dice)];
    for (side, label) in faces {
        let mut parts = Vec::new();
        for (angles, dice) in &groups {
            for &angle in &Angle::TURNS[..label.directions()] {
                let mut part = dice.clone();
                if keep_pointing(&mut part, position, &Face::new(side, label, angle)) {
                    parts.push(([&angles[..], &[angle]].concat(), part));
                }
            }
        }
        groups = parts;
    }
    groups
}
