//! What is opposite, from two to four pictures?
//!
//! Of any three whole corners, two decide the die. So where more pictures are needed, some show only two labels.

use std::collections::HashSet;
use std::iter::repeat_n;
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

/// How many steps a pattern's working has, how many pictures it has, and how many of those show the answer.
type Sort = (usize, usize, usize);

/// The sorts of each level, with how many of 20 questions are of each. In most sorts the answer stands out, as the
/// label that is shown least, or most, or just once. These shares even that out.
const SHARES: [&[(Sort, usize)]; 3] = [
    &[((1, 2, 1), 1), ((3, 2, 0), 3), ((3, 3, 2), 12), ((4, 2, 1), 4)],
    &[((4, 2, 1), 5), ((4, 3, 0), 3), ((4, 3, 3), 1), ((6, 3, 1), 8), ((6, 3, 2), 3)],
    &[((5, 4, 0), 3), ((5, 4, 4), 1), ((6, 3, 1), 4), ((7, 4, 1), 5), ((8, 4, 2), 7)],
];

/// Pictures that decide what is opposite a die's top, with none to spare. Each is the sides that it shows.
struct Pattern {
    pictures: Vec<Sides>,
    sort: Sort,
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
        let with_answer = pictures.iter().filter(|sides| sides.contains(Side::Bottom)).count();
        Some(Pattern { sort: (steps, pictures.len(), with_answer), pictures })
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
    let shares = level.of(SHARES).iter().flat_map(|&(sort, share)| repeat_n(sort, share));
    let sort = aim.pick(&Vec::from_iter(shares));
    let mut patterns = PATTERNS.iter().filter(|pattern| pattern.sort == sort);
    let Pattern { pictures, .. } = patterns.nth(random.below(patterns.clone().count()))?;
    let labels = *random.pick(&[dice::SYMBOLS, dice::LETTERS]);
    let die = dice::any(random, labels);
    let views = pictures.iter().map(|&sides| view(random, &die, sides));
    let mut views = views.collect::<Option<Vec<_>>>()?;
    random.shuffle(&mut views);
    let seen = String::from_iter(views.iter().map(|view| format!("seen {}\n", spaced(view))));
    let [asked, answer] = [Side::Top, Side::Bottom].map(|it| die.face(Rotation::IDENTITY, it));
    // Left to chance, the answer would too often be on the same side of a picture as the asked label, and at
    // level 1 in the last picture.
    let sides = |of: &Face| -> Sides {
        views.iter().flatten().filter(|face| face.label == of.label).map(|face| face.side).collect()
    };
    let is_in_last = views.last()?.iter().any(|face| face.label == answer.label);
    let is_alike = sides(&asked).iter().any(|side| sides(&answer).contains(side));
    if aim.below(level.of([2, 5, 5])) == 0 && (is_alike || (is_in_last && level == Level::One)) {
        return None;
    }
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
