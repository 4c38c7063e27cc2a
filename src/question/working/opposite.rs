//! What is opposite a label, from pictures of a die whose labels all differ.

use super::add;
use crate::geometry::{PICTURES, Positions};
use crate::model::{Face, Label, ViewedDie};
use crate::question::step::{Step, Whose};

/// No sheet shows more.
const MOST_PICTURES: usize = 24;

#[derive(Clone)]
pub struct Proof {
    pub pair: [Label; 2],
    pub steps: Vec<Step>,
}

pub struct Pictures<'a> {
    labels: &'a [Label; 6],
    views: Vec<&'a [Face]>,
    /// Each corner that a picture shows, anticlockwise from each of its faces in turn.
    pub corners: Vec<(usize, [Label; 3])>,
}

/// Each corner among some faces, anticlockwise from each of its faces in turn.
pub fn corners(faces: &[Face]) -> impl Iterator<Item = [Label; 3]> {
    Positions::ALL.iter().filter_map(|position| {
        let on =
            |side| Some(faces.iter().find(|face| position.carry(face.side) == side)?.label.clone());
        let [top, front, right] = PICTURES[0];
        Some([on(top)?, on(front)?, on(right)?])
    })
}

impl Proof {
    /// The other of the pair, if the label is one.
    pub fn partner(&self, label: &Label) -> Option<&Label> {
        Some(&self.pair[1 - self.pair.iter().position(|each| each == label)?])
    }
}

impl<'a> Pictures<'a> {
    pub fn new(viewed: &'a ViewedDie) -> Self {
        let views =
            Vec::from_iter(viewed.views.iter().take(MOST_PICTURES).map(|view| &*view.faces));
        let of_view = |(index, faces): (usize, &&'a [Face])| {
            corners(faces).map(move |corner| (index, corner))
        };
        Self {
            labels: &viewed.labels,
            corners: views.iter().enumerate().flat_map(of_view).collect(),
            views,
        }
    }

    /// The shortest that there is.
    pub fn opposite(&self, label: &Label) -> Option<Proof> {
        let mut proofs = Vec::from_iter(self.labels.iter().filter_map(|each| self.direct(each)));
        proofs.sort_by_key(|proof| proof.steps.len());
        let (own, others): (Vec<_>, Vec<_>) =
            proofs.iter().partition(|proof| proof.partner(label).is_some());
        // A pair that is known leaves two labels fewer to rule out.
        let two_pairs = others.iter().flat_map(|&one| {
            others
                .iter()
                .filter(|other| other.partner(&one.pair[0]).is_none())
                .map(move |&other| vec![one, other])
        });
        let known = others.iter().map(|&one| vec![one]).chain(two_pairs);
        let indirect = known.filter_map(|known| self.by_elimination(label, &known));
        own.into_iter().cloned().chain(indirect).min_by_key(|proof| proof.steps.len())
    }

    fn direct(&self, label: &Label) -> Option<Proof> {
        let proofs = [
            self.shown(label),
            self.by_shared_edge(label),
            self.by_elimination(label, &[]),
            self.by_ring(label),
        ];
        proofs.into_iter().flatten().next()
    }

    fn shown(&self, label: &Label) -> Option<Proof> {
        self.views.iter().enumerate().find_map(|(picture, faces)| {
            let side = faces.iter().find(|face| face.label == *label)?.side.opposite();
            let pair = [label.clone(), faces.iter().find(|face| face.side == side)?.label.clone()];
            Some(Proof {
                steps: vec![Step::Pairs(Whose::Picture(picture), vec![pair.clone()])],
                pair,
            })
        })
    }

    fn by_shared_edge(&self, label: &Label) -> Option<Proof> {
        self.corners.iter().find_map(|(picture, [first, a, b])| {
            let (other, [second, ..]) =
                self.corners.iter().find(|(_, corner)| [&corner[1], &corner[2]] == [b, a])?;
            let (pair, shared) = ([first.clone(), second.clone()], [a.clone(), b.clone()]);
            let step =
                Step::SharedEdge { pictures: [*picture, *other], shared, pair: pair.clone() };
            pair.contains(label).then(|| Proof { pair, steps: vec![step] })
        })
    }

    /// Two pictures share one face, and show all four round it.
    fn by_ring(&self, label: &Label) -> Option<Proof> {
        let both =
            self.corners.iter().flat_map(|one| self.corners.iter().map(move |other| (one, other)));
        // The usual picture has the top, front and right anticlockwise. Round the top, the front follows the right.
        both.into_iter().find_map(|((one, [hub, b, a]), (other, [same_hub, d, c]))| {
            let at = [a, b].iter().position(|each| *each == label)?;
            if hub != same_hub || [c, d].iter().any(|each| [a, b].contains(each)) {
                return None;
            }
            let ring = [a, b, c, d].map(Label::clone);
            let pair = [label.clone(), ring[at + 2].clone()];
            let follows = |picture: &usize, pair: [&Label; 2]| Step::Follows {
                picture: *picture,
                label: hub.clone(),
                pair: pair.map(Label::clone),
            };
            let steps = [
                follows(one, [a, b]),
                follows(other, [c, d]),
                Step::Ring(hub.clone(), ring),
                Step::AcrossRing(pair.clone()),
            ];
            Some(Proof { pair, steps: steps.into() })
        })
    }

    fn by_elimination(&self, label: &Label, known: &[&Proof]) -> Option<Proof> {
        let is_free = |other: &&Label| {
            *other != label && known.iter().all(|proof| proof.partner(other).is_none())
        };
        let is_beside = |other: &&Label| {
            (0..self.views.len()).any(|picture| self.beside(picture, label).contains(other))
        };
        let (beside, left): (Vec<_>, Vec<_>) =
            self.labels.iter().filter(is_free).partition(is_beside);
        let [last] = left[..] else { return None };
        let mut steps = Vec::new();
        known.iter().for_each(|proof| add(&mut steps, proof.steps.clone()));
        steps.extend((0..=4).find_map(|most| self.showing(label, &beside, most))?);
        let pair = [label.clone(), last.clone()];
        steps.push(Step::OnlyLeft(pair.clone()));
        Some(Proof { pair, steps })
    }

    /// At most so many pictures that show a label beside all of some others.
    fn showing(&self, label: &Label, others: &[&Label], most: usize) -> Option<Vec<Step>> {
        let Some(first) = others.first() else { return Some(Vec::new()) };
        let fewer = most.checked_sub(1)?;
        (0..self.views.len()).find_map(|picture| {
            let beside = self.beside(picture, label);
            let (shown, rest): (Vec<&Label>, Vec<&Label>) = others.iter().partition(|other| beside.contains(other));
            let mut steps = shown.contains(first).then(|| self.showing(label, &rest, fewer))??;
            let is_earlier = |step: &Step| matches!(step, Step::Beside { picture: other, .. } if *other < picture);
            let others = shown.into_iter().cloned().collect();
            steps.insert(steps.partition_point(is_earlier), Step::Beside { picture, label: label.clone(), others });
            Some(steps)
        })
    }

    fn beside(&self, picture: usize, label: &Label) -> Vec<&Label> {
        let faces = self.views[picture];
        let Some(own) = faces.iter().find(|face| face.label == *label) else { return Vec::new() };
        let is_beside = |face: &&Face| face.side != own.side && face.side != own.side.opposite();
        faces.iter().filter(is_beside).map(|face| &face.label).collect()
    }
}
