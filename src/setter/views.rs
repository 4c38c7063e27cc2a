//! What is opposite, from two to four pictures?
//!
//! Of any three whole corners, two decide the die. So where more pictures are needed, some show only two labels.

use std::sync::{Arc, LazyLock};

use super::same::Part;
use super::{Aim, Draft, Level, dice};
use crate::geometry::{Positions, Rotation, Side};
use crate::model::{Candidates, Die, Face, Label, ViewedDie};
use crate::question::working_for_opposite;
use crate::random::Random;
use crate::source::Span;
use crate::wording::spaced;

const MOST_PICTURES: usize = 4;

/// Any die with six labels, each of which is the number of a side.
static ANY: LazyLock<ViewedDie> =
    LazyLock::new(|| ViewedDie::new("".into(), Side::ALL.map(numbered), false));

/// Each picture of the die that has those labels on those sides.
static PICTURES: LazyLock<Vec<Picture>> = LazyLock::new(|| {
    let mut pictures = Vec::new();
    for position in Positions::ALL.iter() {
        // The bottom is in no picture, so that one is whole.
        for hatched in dice::CORNER.into_iter().chain([Side::Bottom]) {
            let sides = dice::CORNER.into_iter().filter(|&side| side != hatched);
            let shown = sides.map(|side| (side, position.origin(side))).collect();
            let mut picture = Picture { shown, dice: 0 };
            let faces = picture.faces(&ANY.labels);
            picture.dice = those_that(|die| !die.fitting(&faces).is_empty());
            pictures.push(picture);
        }
    }
    pictures
});

/// By side: the dice that have its label opposite that of the opposite side.
static AGREEING: LazyLock<[u32; 6]> = LazyLock::new(|| {
    Side::ALL.map(|side| {
        let pair = [side, side.opposite()].map(|side| Face::upright(side, &numbered(side)));
        those_that(|die| !die.fitting(&pair).is_empty())
    })
});

struct Picture {
    /// Each side in it, and the side of the die that lies there.
    shown: Vec<(Side, Side)>,
    /// Those that can show it.
    dice: u32,
}

impl Picture {
    fn faces(&self, labels: &[Label; 6]) -> Vec<Face> {
        self.shown.iter().map(|&(side, home)| Face::upright(side, &labels[home as usize])).collect()
    }

    fn has(&self, label: Side) -> bool {
        self.shown.iter().any(|&(_, home)| home == label)
    }
}

fn numbered(side: Side) -> Label {
    Label::Number(side as i64)
}

/// Some of the 30 arrangements of [`ANY`], as bits.
fn those_that(test: impl Fn(&Die) -> bool) -> u32 {
    ANY.arrangements.iter().enumerate().map(|(bit, die)| u32::from(test(die)) << bit).sum()
}

pub fn draft(random: &mut Random, level: Level, mut aim: Aim) -> Option<Draft> {
    let asked = *random.pick(&Side::ALL);
    let pictures = deciding(random, asked)?;
    let others = Vec::from_iter(Side::ALL.into_iter().filter(|&side| side != asked));
    let times_shown = |&label: &Side| pictures.iter().filter(|picture| picture.has(label)).count();
    let times_shown = Vec::from_iter(others.iter().map(times_shown));
    let right = others.iter().position(|&side| side == asked.opposite())?;
    if !aim.ranks(random, &times_shown, right)
        || !level.of([1..=4, 5..=5, 6..=20]).contains(&steps(&pictures, asked)?)
    {
        return None;
    }
    let labels = *random.pick(&[dice::SYMBOLS, dice::LETTERS]);
    let die = dice::any(random, labels);
    let seen = pictures.iter().map(|it| format!("seen {}\n", spaced(it.faces(&die.labels))));
    let [label, answer] = [asked, asked.opposite()].map(|side| die.label(Rotation::IDENTITY, side));
    let described = pictures.iter().map(|picture| {
        let faces = picture.shown.iter();
        Part::set(faces.map(|&(side, home)| Part::set([Part::Side(side), Part::Label(home)])))
    });
    Some(Draft {
        text: ("ask-opposite", Some(label.clone())),
        statements: format!(
            "{}{}{} B?\nexpect {}\n",
            dice::any_with_labels(&die),
            String::from_iter(seen),
            Face::upright(Side::Top, label),
            Face::upright(Side::Bottom, answer)
        ),
        essence: Part::set(described.chain([Part::Label(asked)])).essence(),
    })
}

/// Pictures that decide what is opposite a label, with none to spare.
fn deciding(random: &mut Random, asked: Side) -> Option<Vec<&'static Picture>> {
    let decide = |pictures: &[&Picture]| {
        let left = pictures.iter().fold(u32::MAX, |left, picture| left & picture.dice);
        left & !AGREEING[asked as usize] == 0
    };
    let mut pictures = Vec::new();
    while !decide(&pictures) {
        pictures.push(random.pick(&PICTURES));
    }
    for index in (0..pictures.len()).rev() {
        let spared = pictures.remove(index);
        if !decide(&pictures) {
            pictures.insert(index, spared);
        }
    }
    random.shuffle(&mut pictures);
    (pictures.len() <= MOST_PICTURES).then_some(pictures)
}

/// How many its working has, unless only a search decides it.
fn steps(pictures: &[&Picture], asked: Side) -> Option<usize> {
    let mut viewed = ANY.clone();
    for picture in pictures {
        viewed.see(Span::default(), picture.faces(&ANY.labels).into());
    }
    Some(working_for_opposite(&Candidates::Viewed(Arc::new(viewed)), &numbered(asked))?.len())
}
