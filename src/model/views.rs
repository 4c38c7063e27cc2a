//! A die that is known only from views.
//!
//! Six labels can be arranged in at most 30 ways. On a die that points, each label may then be turned in four, which
//! makes up to 122,880 dice. So a set of dice is kept as bits, and a die is made only when it is wanted.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Die, Face, Label};
use crate::geometry::{Angle, Rotation, Side};
use crate::source::Span;

/// How many words of bits the directions of one arrangement take. Two bits of a die's number give each side's angle.
const WORDS: usize = 4096 / 64;

/// Some of the dice with one arrangement, by their directions. For a die that does not point, it is one word, 0 or 1.
pub type Directions = Vec<u64>;

/// Some of the dice that six labels make, by arrangement.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DieSet(pub Vec<Directions>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ViewedDie {
    pub name: Arc<str>,
    /// As written.
    pub labels: [Label; 6],
    pub points: bool,
    /// Every way to arrange the labels, with no directions. No turn makes two of them alike.
    pub arrangements: Vec<Arc<Die>>,
    /// Every die with those labels, once.
    pub all: DieSet,
    pub views: Vec<View>,
    /// The dice that fit every view. There is at least one.
    pub left: DieSet,
    seen: HashSet<Box<[Face]>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub span: Span,
    /// In the order written.
    pub faces: Box<[Face]>,
    /// How many dice can show it and the earlier views.
    pub left: usize,
}

impl DieSet {
    pub fn len(&self) -> usize {
        self.0.iter().flatten().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().flatten().all(|&word| word == 0)
    }

    /// The dice of this set that are in another, or that are not.
    #[must_use]
    pub fn among(&self, other: &Self, are_in: bool) -> Self {
        let flip = if are_in { 0 } else { u64::MAX };
        let both = |(these, those): (&Directions, &Directions)| {
            these.iter().zip(those).map(|(this, that)| this & (that ^ flip)).collect()
        };
        Self(self.0.iter().zip(&other.0).map(both).collect())
    }

    /// Each die's arrangement, and its number among the directions of that.
    pub fn members(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().enumerate().flat_map(|(arrangement, directions)| {
            numbers(directions).map(move |number| (arrangement, number))
        })
    }
}

pub fn numbers(directions: &Directions) -> impl Iterator<Item = usize> {
    let words = directions.iter().enumerate().filter(|(_, word)| **word != 0);
    words.flat_map(|(index, word)| {
        (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| index * 64 + bit)
    })
}

impl ViewedDie {
    pub fn new(name: Arc<str>, labels: [Label; 6], points: bool) -> Self {
        let mut arrangements: Vec<Arc<Die>> = Vec::new();
        let has_repeats = (1..6).any(|index| labels[..index].contains(&labels[index]));
        // Any die can lie with the first label on top, and the first of the four around it to the north.
        for bottom in 1..6 {
            let around: Vec<usize> = (1..6).filter(|&index| index != bottom).collect();
            for [east, west, south] in
                [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]
            {
                let by_side = [0, around[0], around[east], around[west], around[south], bottom];
                let die = Die::new(Some(name.clone()), by_side.map(|index| labels[index].clone()));
                if !has_repeats
                    || arrangements
                        .iter()
                        .all(|other| other.fitting(die.faces(Rotation::IDENTITY)).is_empty())
                {
                    arrangements.push(Arc::new(die));
                }
            }
        }
        let all = DieSet(
            arrangements
                .iter()
                .map(|die| if points { different_directions(die) } else { vec![1] })
                .collect(),
        );
        Self {
            name,
            labels,
            points,
            arrangements,
            left: all.clone(),
            all,
            views: Vec::new(),
            seen: HashSet::new(),
        }
    }

    /// Keeps the dice that can show these faces, which differ in side. If none can, it changes nothing, and returns false.
    pub fn see(&mut self, span: Span, faces: Box<[Face]>) -> bool {
        let left = match self.views.last() {
            Some(last) if self.seen.contains(&faces) => last.left,
            _ => {
                let left = self.showing(&self.left, &faces);
                if left.is_empty() {
                    return false;
                }
                self.seen.insert(faces.clone());
                self.left = left;
                self.left.len()
            }
        };
        self.views.push(View { span, faces, left });
        true
    }

    /// The dice of a set that can show these faces.
    pub fn showing(&self, set: &DieSet, faces: &[Face]) -> DieSet {
        let mut found = DieSet(set.0.iter().map(|directions| vec![0; directions.len()]).collect());
        self.for_each_fit(set, faces, |arrangement, _, fitting| {
            found.0[arrangement].iter_mut().zip(fitting).for_each(|(all, more)| *all |= more);
        });
        found
    }

    /// Visits each arrangement and position in which some dice of a set show these faces, with those dice.
    pub fn for_each_fit(
        &self,
        set: &DieSet,
        faces: &[Face],
        mut visit: impl FnMut(usize, Rotation, Directions),
    ) {
        for (arrangement, (die, directions)) in self.arrangements.iter().zip(&set.0).enumerate() {
            if directions.iter().all(|&word| word == 0) {
                continue;
            }
            for position in die.fitting(faces).iter() {
                let mut fitting = directions.clone();
                if self.points
                    && !faces.iter().all(|face| keep_pointing(&mut fitting, position, face))
                {
                    continue;
                }
                visit(arrangement, position, fitting);
            }
        }
    }

    /// A member of a set.
    pub fn die(&self, (arrangement, number): (usize, usize)) -> Arc<Die> {
        let die = &self.arrangements[arrangement];
        if self.points { Arc::new(Die::clone(die).pointing(angles(number))) } else { die.clone() }
    }

    pub fn dice<'a>(&'a self, set: &'a DieSet) -> impl Iterator<Item = Arc<Die>> {
        set.members().map(|member| self.die(member))
    }

    /// The arrangements that some dice of a set have.
    pub fn arrangements_in<'a>(
        &'a self,
        set: &'a DieSet,
    ) -> impl Iterator<Item = &'a Arc<Die>> + Clone {
        let all = self.arrangements.iter().zip(&set.0);
        all.filter(|(_, directions)| directions.iter().any(|&word| word != 0)).map(|(die, _)| die)
    }
}

fn angles(number: usize) -> [Angle; 6] {
    Side::ALL.map(|side| Angle::TURNS[number >> (2 * side as usize) & 3])
}

/// Keeps the dice on which, in this position, a face's label points as it says. Returns whether any is left.
pub fn keep_pointing(directions: &mut Directions, position: Rotation, face: &Face) -> bool {
    if face.angle != Angle::Open {
        let home = position.origin(face.side);
        let written = Angle::pointing(home, position.origin(face.angle.toward(face.side)));
        let least = written as usize % face.label.directions();
        directions
            .iter_mut()
            .enumerate()
            .for_each(|(index, word)| *word &= with_angle(home, least, index));
    }
    directions.iter().any(|&word| word != 0)
}

/// One word of the set of all directions in which a side has an angle.
fn with_angle(side: Side, angle: usize, word: usize) -> u64 {
    // The first three sides vary within a word, and the others from word to word.
    const UPRIGHT: [u64; 3] = [0x1111_1111_1111_1111, 0x000F_000F_000F_000F, 0xFFFF];
    match side as usize {
        side @ 0..3 => UPRIGHT[side] << (angle << (2 * side)),
        side if word >> (2 * (side - 3)) & 3 == angle => u64::MAX,
        _ => 0,
    }
}

/// The directions that make different dice of one arrangement.
fn different_directions(die: &Die) -> Directions {
    let counts = die.labels.each_ref().map(Label::directions);
    let of_side = |side: Side, word| {
        (0..counts[side as usize]).fold(0, |all, angle| all | with_angle(side, angle, word))
    };
    let mut all: Directions = (0..WORDS)
        .map(|word| Side::ALL.into_iter().fold(u64::MAX, |all, side| all & of_side(side, word)))
        .collect();
    // With repeated labels, a turn may keep the arrangement and make one die another. The lower number stands for both.
    for turn in die.fitting(die.faces(Rotation::IDENTITY)).iter().skip(1) {
        let moved = Side::ALL.map(|side| {
            let to = turn.carry(side);
            Angle::TURNS.map(|angle| {
                (Angle::pointing(to, turn.carry(angle.toward(side))) as usize % counts[to as usize])
                    << (2 * to as usize)
            })
        });
        for number in numbers(&all.clone()) {
            if (0..6).map(|side| moved[side][number >> (2 * side) & 3]).sum::<usize>() < number {
                all[number / 64] &= !(1 << (number % 64));
            }
        }
    }
    all
}

#[test]
fn the_dice_that_point_are_counted_as_by_burnside() {
    let count =
        |labels: [&str; 6]| ViewedDie::new("".into(), labels.map(Label::word), true).all.len();
    assert_eq!(count(["A", "B", "C", "D", "E", "F"]), 30 * 4096);
    // No turn about a face's centre fixes an arrow on it: (4096 + 6 × 64 + 8 × 16) / 24.
    assert_eq!(count(["↑"; 6]), 192);
    assert_eq!(count(["H", "_", "_", "_", "_", "_"]), 1);
}
