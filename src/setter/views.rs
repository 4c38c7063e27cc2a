//! What is opposite, from two to four pictures?
//!
//! Of any three whole corners, two decide the die. So where more pictures are needed, some show only two labels.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use super::same::Part;
use super::{Aim, Draft, Level, dice};
use crate::geometry::{Rotation, Side, Sides};
use crate::model::{Candidates, Die, Face, Label, ViewedDie};
use crate::question::working_for_opposite;
use crate::random::Random;
use crate::source::Span;
use crate::wording::spaced;

const MOST_PICTURES: usize = 4;

/// Pictures that decide what is opposite a die's top, with none to spare. Each is the sides that it shows.
struct Pattern {
    pictures: Vec<Sides>,
    /// Those of its working.
    steps: usize,
}

/// Each that has a working, once.
static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let labels = Side::ALL.map(|side| Label::Number(side as i64));
    let any = ViewedDie::new("".into(), labels.clone(), false);
    let faces = |sides: Sides| {
        Vec::from_iter(sides.iter().map(|it| Face::upright(it, &labels[it as usize])))
    };
    let showing = |sides: Sides| -> u32 {
        let dice = any.arrangements.iter().enumerate();
        dice.map(|(bit, die)| u32::from(!die.fitting(faces(sides)).is_empty()) << bit).sum()
    };
    let is_in_view = |sides: &Sides| {
        sides.iter().count() > 1 && sides.iter().all(|side| !sides.contains(side.opposite()))
    };
    let pictures = (0..64).map(Sides::from_bits).filter(is_in_view);
    let pictures = Vec::from_iter(pictures.map(|sides| (sides, showing(sides))));
    let agreeing = showing(Sides::NONE.with(Side::Top).with(Side::Bottom));
    let pattern = |pictures: Vec<Sides>| {
        let mut viewed = any.clone();
        for &sides in &pictures {
            viewed.see(Span::default(), faces(sides).into());
        }
        let asked = &labels[Side::Top as usize];
        let steps = working_for_opposite(&Candidates::Viewed(Arc::new(viewed)), asked)?.len();
        Some(Pattern { pictures, steps })
    };
    let mut met = HashSet::new();
    let is_new = |pictures: &Vec<Sides>| {
        let pictures = pictures.iter().map(|sides| Part::set(sides.iter().map(Part::Side)));
        met.insert(Part::set(pictures).essence())
    };
    deciding(&pictures, agreeing).into_iter().filter(is_new).filter_map(pattern).collect()
});

/// The sets of pictures that only agreeing dice can show, with none to spare. A number is some of the 30 dice, as bits.
fn deciding(pictures: &[(Sides, u32)], agreeing: u32) -> Vec<Vec<Sides>> {
    let decides = |set: &[usize], spared: Option<usize>| {
        let kept = set.iter().filter(|&&index| Some(index) != spared);
        kept.fold(!agreeing, |others, &index| others & pictures[index].1) == 0
    };
    let (mut found, mut open) = (Vec::new(), vec![Vec::new()]);
    while let Some(set) = open.pop() {
        if !decides(&set, None) && set.len() < MOST_PICTURES {
            let later = set.last().map_or(0, |last| last + 1)..pictures.len();
            open.extend(later.map(|index| [&set[..], &[index]].concat()));
        } else if decides(&set, None) && set.iter().all(|&index| !decides(&set, Some(index))) {
            found.push(set.iter().map(|&index| pictures[index].0).collect());
        }
    }
    found
}

pub fn draft(random: &mut Random, level: Level, mut aim: Aim) -> Option<Draft> {
    let steps = level.of([1..=3, 4..=4, 5..=usize::MAX]);
    let Pattern { pictures, .. } =
        Some(random.pick(&PATTERNS)).filter(|it| steps.contains(&it.steps))?;
    let times_shown = Side::ALL.map(|side| pictures.iter().filter(|it| it.contains(side)).count());
    // The top is the first side, and the bottom the last.
    if !aim.ranks(random, &times_shown[1..], 4) {
        return None;
    }
    let labels = *random.pick(&[dice::SYMBOLS, dice::LETTERS]);
    let die = dice::any(random, labels);
    let views = pictures.iter().map(|&sides| view(random, &die, sides));
    let mut views = views.collect::<Option<Vec<_>>>()?;
    random.shuffle(&mut views);
    let seen = String::from_iter(views.iter().map(|view| format!("seen {}\n", spaced(view))));
    let [asked, answer] = [Side::Top, Side::Bottom].map(|it| die.face(Rotation::IDENTITY, it));
    // How each picture is turned matters, for a pupil must turn it back.
    let described = |face: &Face| {
        Some(Part::set([Part::Side(face.side), Part::Label(dice::home(&die, &face.label)?)]))
    };
    let described = views.iter().map(|view| Part::set(view.iter().filter_map(described)));
    Some(Draft {
        statements: format!("{}{seen}{asked} B?\nexpect {answer}\n", dice::any_with_labels(&die)),
        text: ("ask-opposite", Some(asked.label)),
        essence: Part::set(described.chain([Part::Label(Side::Top)])).essence(),
    })
}

/// Some sides of a die, in any position that shows them all.
fn view(random: &mut Random, die: &Die, sides: Sides) -> Option<Vec<Face>> {
    let shows =
        |position: &Rotation| sides.iter().all(|it| dice::CORNER.contains(&position.carry(it)));
    let position = dice::positions(random).into_iter().find(shows)?;
    let faces = dice::view(die, position).into_iter();
    Some(faces.filter(|face| sides.contains(position.origin(face.side))).collect())
}
