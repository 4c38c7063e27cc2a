//! Chains of reasoning in a stack. Each link narrows down one face, by the rest of its die or by the face that it touches.

use crate::geometry::{Positions, Side};
use crate::model::stack::{Condition, Look, Touch};
use crate::model::{Label, Stack};
use crate::question::step::{Fact, Spot, Step};

/// A larger stack is left to the search.
const MOST_DICE: usize = 30;

/// Some of a stack's labels, as bits.
type Labels = u64;
/// What each side of each die may still have.
pub type Known = Vec<[Labels; 6]>;

#[derive(Clone, Copy)]
enum Link {
    Within(Spot),
    Across(Spot, Spot),
}

pub struct Reasoner<'a> {
    stack: &'a Stack,
    /// For each kind of die, all the ways that it can lie.
    pub looks: Vec<Vec<Look>>,
    pub touch: Option<Touch>,
    /// For each label, those that may touch it.
    partners: Vec<Labels>,
    pub seen: Known,
}

fn bits(labels: Labels) -> impl Iterator<Item = usize> {
    (0..64).filter(move |bit| labels >> bit & 1 == 1)
}

fn at(known: &Known, spot: Spot) -> Labels {
    known[spot.die][spot.side as usize]
}

impl<'a> Reasoner<'a> {
    pub fn new(stack: &'a Stack) -> Option<Self> {
        if stack.dice.len() > MOST_DICE || stack.labels.len() > Labels::BITS as usize {
            return None;
        }
        let lying = |look: &Look| {
            let look = *look;
            Positions::ALL
                .iter()
                .map(move |position| Side::ALL.map(|side| look[position.origin(side) as usize]))
        };
        let looks =
            stack.arrangements.iter().map(|all| all.iter().flat_map(lying).collect()).collect();
        let touch = stack.conditions.iter().find_map(|(_, condition)| match condition {
            Condition::Touch(touch) => Some(*touch),
            Condition::Seen(..) | Condition::Distinct(_) => None,
        });
        let matching = |test: &dyn Fn(&Label) -> bool| -> Labels {
            stack
                .labels
                .iter()
                .enumerate()
                .map(|(bit, label)| Labels::from(test(label)) << bit)
                .sum()
        };
        let partners =
            |label| matching(&|other| touch.is_none_or(|touch| touch.allows(label, other)));
        let partners = stack.labels.iter().map(partners).collect();
        let mut reasoner = Self { stack, looks, touch, partners, seen: Known::new() };
        reasoner.seen = (0..stack.dice.len()).map(|die| [reasoner.all(die); 6]).collect();
        for (die, face) in stack.seen() {
            reasoner.seen[die][face.side as usize] &= matching(&|label| *label == face.label);
        }
        Some(reasoner)
    }

    fn all(&self, die: usize) -> Labels {
        let look = self.looks[self.stack.dice[die].kind][0];
        look.iter().fold(0, |all, &label| all | 1 << label)
    }

    pub fn against(&self, Spot { die, side }: Spot) -> Option<Spot> {
        let other = self.stack.dice[die].neighbours[side as usize]?;
        Some(Spot { die: other as usize, side: side.opposite() })
    }

    /// The label of a face, if only one is left.
    pub fn label(&self, known: &Known, spot: Spot) -> Option<&'a Label> {
        let labels = at(known, spot);
        labels.is_power_of_two().then(|| &self.stack.labels[labels.trailing_zeros() as usize])
    }

    /// What follows from each label that a face may have.
    pub fn cases(&self, known: &Known, spot: Spot) -> Vec<Known> {
        let supposing = |label: usize| {
            let mut known = known.clone();
            known[spot.die][spot.side as usize] = 1 << label;
            self.settled(known)
        };
        bits(at(known, spot)).map(supposing).collect()
    }

    /// All that follows.
    pub fn settled(&self, mut known: Known) -> Known {
        while !self.round(&mut known).is_empty() {}
        known
    }

    /// A chain that decides some faces, and has no link to spare.
    pub fn chain(&self, wanted: &[Spot]) -> Option<Vec<Step>> {
        let decides = |known: &Known| wanted.iter().all(|&spot| self.label(known, spot).is_some());
        let (mut known, mut links) = (self.seen.clone(), Vec::new());
        while !decides(&known) {
            links.extend(Some(self.round(&mut known)).filter(|more| !more.is_empty())?);
        }
        for index in (0..links.len()).rev() {
            let mut known = self.seen.clone();
            for &link in links[..index].iter().chain(&links[index + 1..]) {
                self.follow(link, &mut known);
            }
            if decides(&known) {
                links.remove(index);
            }
        }
        let mut known = self.seen.clone();
        Some(links.into_iter().map(|link| self.explain(link, &mut known)).collect())
    }

    /// Tries each link once, and gives those that told something.
    fn round(&self, known: &mut Known) -> Vec<Link> {
        let spots =
            (0..self.stack.dice.len()).flat_map(|die| Side::ALL.map(|side| Spot { die, side }));
        let across = spots.clone().filter_map(|spot| Some(Link::Across(spot, self.against(spot)?)));
        let links = spots.map(Link::Within).chain(across.filter(|_| self.touch.is_some()));
        links.filter(|&link| self.follow(link, known)).collect()
    }

    /// Returns whether it told anything.
    fn follow(&self, link: Link, known: &mut Known) -> bool {
        let (spot, left) = match link {
            Link::Within(spot) => (spot, self.within(spot, &known[spot.die])),
            Link::Across(spot, other) => {
                (spot, bits(at(known, other)).fold(0, |all, label| all | self.partners[label]))
            }
        };
        let before = at(known, spot);
        known[spot.die][spot.side as usize] &= left;
        before & left != before
    }

    fn within(&self, spot: Spot, sides: &[Labels; 6]) -> Labels {
        let fits =
            |look: &&Look| look.iter().zip(sides).all(|(label, left)| left >> label & 1 == 1);
        let looks = self.looks[self.stack.dice[spot.die].kind].iter().filter(fits);
        looks.fold(0, |all, look| all | 1 << look[spot.side as usize])
    }

    fn explain(&self, link: Link, known: &mut Known) -> Step {
        let before = known.clone();
        self.follow(link, known);
        match link {
            Link::Across(spot, other) => Step::Across {
                die: spot.die,
                other: other.die,
                given: self.fact(other, at(&before, other)),
                found: self.found(spot, known),
            },
            Link::Within(spot) => {
                // Only the faces that it needs are named.
                let mut sides = before[spot.die];
                for index in 0..6 {
                    let kept = std::mem::replace(&mut sides[index], self.all(spot.die));
                    if self.within(spot, &sides) != at(known, spot) {
                        sides[index] = kept;
                    }
                }
                let given = Side::ALL
                    .into_iter()
                    .filter_map(|side| self.fact(Spot { side, ..spot }, sides[side as usize]));
                Step::Within {
                    die: spot.die,
                    given: given.collect(),
                    found: self.found(spot, known),
                }
            }
        }
    }

    /// Nothing, if the face may have any label of its die.
    fn fact(&self, spot: Spot, labels: Labels) -> Option<Fact> {
        (labels != self.all(spot.die)).then(|| self.stated(spot, labels))
    }

    fn found(&self, spot: Spot, known: &Known) -> Fact {
        self.stated(spot, at(known, spot))
    }

    fn stated(&self, spot: Spot, labels: Labels) -> Fact {
        let others = self.all(spot.die) & !labels;
        let has_one = labels.count_ones() <= others.count_ones();
        let named = bits(if has_one { labels } else { others });
        Fact {
            side: spot.side,
            labels: named.map(|bit| self.stack.labels[bit].clone()).collect(),
            has_one,
        }
    }
}
