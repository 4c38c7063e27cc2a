//! The working for a stack: the chain from what is seen to what is asked, and then the sum written out.

use std::collections::BTreeMap;

use super::chain::{Known, Reasoner};
use crate::model::stack::{Task, Touch};
use crate::model::{Face, Label, Reply, StackRun};
use crate::question::step::{Spot, Step};
use crate::solve::stack::StackOutcome;
use crate::solve::{Budget, Cache, Solver};

/// For counting the ways that are as right as the one shown: about a second.
const WORK_TO_COUNT: u64 = 50_000_000;
/// The most dice whose faces are listed.
const MOST_LISTED: usize = 100;

pub fn of(outcome: &StackOutcome) -> Option<Vec<Step>> {
    let run = &*outcome.run;
    match (&run.task, &outcome.reply) {
        (Task::In(die, sides), _) => {
            let wanted = Vec::from_iter(sides.iter().map(|&side| Spot { die: *die, side }));
            Reasoner::new(&run.stack)?.chain(&wanted).filter(|steps| !steps.is_empty())
        }
        (Task::Sum(None, _), &Reply::Number(total)) => {
            let reasoner = Reasoner::new(&run.stack)?;
            let orders =
                [[Pairing::Opposite, Pairing::Touching], [Pairing::Touching, Pairing::Opposite]];
            orders
                .into_iter()
                .filter_map(|order| sum(&reasoner, run, order, total))
                .min_by_key(Vec::len)
        }
        (Task::Sum(Some(_), _), _) => Some([vec![Step::Search], way(outcome)].concat()),
        (Task::Solve, Reply::Possible) => {
            Some([way(outcome), vec![Step::Ways(count(run))]].concat())
        }
        _ => None,
    }
}

fn way(outcome: &StackOutcome) -> Vec<Step> {
    let (stack, way) = (&outcome.run.stack, outcome.way());
    let dice = way.iter().take(MOST_LISTED).enumerate();
    let steps = dice.map(|(die, look)| Step::Way(die, stack.faces(look).into()));
    steps.chain((way.len() > MOST_LISTED).then_some(Step::More)).collect()
}

fn count(run: &StackRun) -> Option<Reply> {
    let solver = Solver::new(&Cache::default(), Budget::of(WORK_TO_COUNT));
    let ways = solver.stack(&StackRun { stack: run.stack.clone(), task: Task::Count }).ok()?;
    Some(Reply::count(ways.count))
}

/// Why two faces have a known sum, whatever they are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pairing {
    Opposite,
    Touching,
}

fn number(label: &Label) -> Option<i64> {
    if let Label::Number(number) = label { Some(*number) } else { None }
}

fn all_equal(mut sums: impl Iterator<Item = Option<i64>>) -> Option<i64> {
    let first = sums.next()??;
    sums.all(|sum| sum == Some(first)).then_some(first)
}

/// Takes the faces in pairs where it can, by each pairing in turn, and then one by one.
fn sum(
    reasoner: &Reasoner<'_>,
    run: &StackRun,
    order: [Pairing; 2],
    total: i64,
) -> Option<Vec<Step>> {
    let stack = &run.stack;
    let of_die = |die| run.asked(die).iter().map(move |side| Spot { die, side });
    let mut left = Vec::from_iter((0..stack.dice.len()).flat_map(of_die));
    let mut pairs = BTreeMap::<(Pairing, i64), Vec<[Spot; 2]>>::new();
    for pairing in order {
        let partner = |spot: Spot| match (pairing, reasoner.touch) {
            (Pairing::Touching, Some(Touch::Sum(sum))) => Some((reasoner.against(spot)?, sum)),
            (Pairing::Touching, _) => None,
            (Pairing::Opposite, _) => {
                let across = Spot { side: spot.side.opposite(), ..spot };
                let sums = reasoner.looks[stack.dice[spot.die].kind].iter().map(|look| {
                    let [one, other] =
                        [spot, across].map(|spot| number(&stack.face(look, spot.side).label));
                    one?.checked_add(other?)
                });
                Some((across, all_equal(sums)?))
            }
        };
        for spot in left.clone() {
            if let Some((other, sum)) =
                partner(spot).filter(|(other, _)| left.contains(&spot) && left.contains(other))
            {
                left.retain(|each| ![spot, other].contains(each));
                pairs.entry((pairing, sum)).or_default().push([spot, other]);
            }
        }
    }
    let known = reasoner.settled(reasoner.seen.clone());
    let (singles, open): (Vec<Spot>, _) =
        left.iter().partition(|&&spot| reasoner.label(&known, spot).is_some());
    let (mut steps, mut terms) = (reasoner.chain(&singles)?, Vec::new());
    for ((pairing, sum), pairs) in pairs {
        terms.extend(std::iter::repeat_n(sum, pairs.len()));
        steps.push(match pairing {
            Pairing::Opposite => Step::OppositeSum { pairs, sum },
            Pairing::Touching => Step::TouchingSum { pairs, sum },
        });
    }
    for (spots, sum) in linked(reasoner, &known, open)? {
        terms.push(sum);
        steps.push(Step::Linked(spots, sum));
    }
    let face =
        |&spot: &Spot| Some((spot.die, Face::upright(spot.side, reasoner.label(&known, spot)?)));
    let faces = Vec::from_iter(singles.iter().filter_map(face));
    terms.extend(faces.iter().filter_map(|(_, face)| number(&face.label)));
    steps.extend((!faces.is_empty()).then_some(Step::Singles(faces)));
    steps.extend((terms.len() > 1).then_some(Step::Sum(terms, total)));
    (!steps.is_empty()).then_some(steps)
}

/// Pairs off faces that are not decided, each with one that always makes it up to the same sum.
fn linked(
    reasoner: &Reasoner<'_>,
    known: &Known,
    mut open: Vec<Spot>,
) -> Option<Vec<([Spot; 2], i64)>> {
    let mut pairs = Vec::new();
    while !open.is_empty() {
        let spot = open.remove(0);
        let cases = reasoner.cases(known, spot);
        let sum_with = |other: Spot| {
            let value = |known, spot| number(reasoner.label(known, spot)?);
            all_equal(
                cases.iter().map(|known| value(known, spot)?.checked_add(value(known, other)?)),
            )
        };
        let (index, sum) =
            open.iter().enumerate().find_map(|(index, &other)| Some((index, sum_with(other)?)))?;
        pairs.push(([spot, open.remove(index)], sum));
    }
    Some(pairs)
}
