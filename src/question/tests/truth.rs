//! Each step of a working is held against dice that are no more than six labels in an array.

use std::collections::HashSet;

use super::all_questions;
use crate::eval::Answer;
use crate::geometry::{Direction, Rotation, Side};
use crate::model::stack::{Condition, Task, Touch};
use crate::model::{Candidates, Face, Label, Net, Reply, Stack};
use crate::question::step::{Fact, Spot, Whose};
use crate::question::{Problem, Question, Solution, Step};
use crate::words::Words;

/// `T N E W S B`.
type Lying = [Label; 6];

fn rolled(die: &Lying, roll: Direction) -> Lying {
    let from = match roll {
        Direction::North => [4, 0, 2, 3, 5, 1],
        Direction::South => [1, 5, 2, 3, 0, 4],
        Direction::East => [3, 1, 0, 5, 4, 2],
        Direction::West => [2, 1, 5, 0, 4, 3],
    };
    from.map(|side| die[side].clone())
}

fn turns(die: &Lying) -> Vec<Lying> {
    let mut all = vec![die.clone()];
    for index in 0.. {
        let Some(die) = all.get(index).cloned() else { break };
        let next = Direction::ALL.map(|roll| rolled(&die, roll));
        next.into_iter().for_each(|next| all.extend((!all.contains(&next)).then_some(next)));
    }
    all
}

/// A die that rolls under a shape, with its sides for labels, has on top the side that each square folds onto.
fn landed(net: &Net) -> Vec<Side> {
    let mut reached = vec![(net.squares[0].place, [0, 1, 2, 3, 4, 5].map(Label::Number))];
    for index in 0..net.squares.len() {
        let (place, die) = reached[index].clone();
        for step in Direction::ALL {
            let is_new = |next: &_| net.has(*next) && reached.iter().all(|(at, _)| at != next);
            let next = step.from(place).filter(is_new);
            reached.extend(next.map(|next| (next, rolled(&die, step.opposite()))));
        }
    }
    reached.sort();
    reached.iter().map(|(_, die)| Side::ALL[number(&die[0]) as usize]).collect()
}

fn shows(die: &Lying, faces: &[Face]) -> bool {
    faces.iter().all(|face| die[face.side as usize] == face.label)
}

/// Each die that it may be, in all its positions.
fn possible(dice: &Candidates) -> Vec<Vec<Lying>> {
    let Candidates::Viewed(viewed) = dice else { return vec![turns(dice.labels())] };
    let orders = (0..5_usize.pow(5))
        .map(|code| [0, 1, 2, 3, 4].map(|place| 1 + code / 5_usize.pow(place) % 5));
    let orders = orders.filter(|order| HashSet::from(*order).len() == 5);
    let all = orders.map(|[n, e, w, s, b]| {
        turns(&[0, n, e, w, s, b].map(|index| viewed.labels[index].clone()))
    });
    all.filter(|die| {
        viewed.views.iter().all(|view| die.iter().any(|lying| shows(lying, &view.faces)))
    })
    .collect()
}

fn ways(stack: &Stack) -> Vec<Vec<Lying>> {
    let mut ways = vec![Vec::<Lying>::new()];
    for (index, die) in stack.dice.iter().enumerate() {
        let fits = |way: &[Lying], lying: &Lying| {
            stack.conditions.iter().all(|(_, condition)| match condition {
                Condition::Seen(at, faces) => *at != index || shows(lying, faces),
                Condition::Distinct(sides) => way.iter().all(|other| {
                    sides.iter().all(|side| other[side as usize] != lying[side as usize])
                }),
                Condition::Touch(touch) => (0..6).all(|side| {
                    let Some(other) =
                        die.neighbours[side].and_then(|other| way.get(other as usize))
                    else {
                        return true;
                    };
                    let (one, other) = (&lying[side], &other[5 - side]);
                    match touch {
                        Touch::Same => one == other,
                        Touch::Different => one != other,
                        Touch::Sum(sum) => number(one) + number(other) == *sum,
                    }
                }),
            })
        };
        let lyings = possible(&stack.kinds[die.kind]).concat();
        let longer = |way: &Vec<Lying>| {
            let fitting = lyings.iter().filter(|lying| fits(way, lying));
            Vec::from_iter(fitting.map(|lying| [way.clone(), vec![lying.clone()]].concat()))
        };
        ways = ways.iter().flat_map(longer).collect();
    }
    ways
}

fn number(label: &Label) -> i64 {
    label.to_string().parse().unwrap()
}

fn holds(fact: &Fact, die: &Lying) -> bool {
    fact.labels.contains(&die[fact.side as usize]) == fact.has_one
}

#[test]
fn each_step_is_true() {
    let (mut kinds, mut searched) = (HashSet::new(), 0);
    let all = all_questions();
    for question in &all {
        assert!(
            matches!(question.solution, Some(Solution::Written(_)))
                || !question.working().is_empty()
        );
        let said = (question.rules_in(Words::english()), question.working_in(Words::english()));
        let is_true = match &question.problem {
            Problem::Stack(run) => of_stack(question, &run.stack, &run.task),
            _ => of_dice(question),
        };
        assert!(is_true, "{said:#?}");
        kinds.extend(question.working().iter().map(std::mem::discriminant));
        searched += usize::from(question.working() == [Step::Search]);
    }
    assert_eq!(kinds.len(), 27, "all but `More` and `Repeats`");
    assert!(5 * searched < all.len(), "{searched} of {} have no steps", all.len());
}

fn of_dice(question: &Question) -> bool {
    let problem = &question.problem;
    let dice = match problem {
        Problem::Faces { dice, .. } => Some(dice),
        Problem::Which(which) => which.dice.as_ref(),
        other => other.start().map(|start| &start.dice),
    };
    let cube = dice.map(possible).unwrap_or_default();
    let view = |picture: usize| match dice {
        Some(Candidates::Viewed(viewed)) => &viewed.views[picture].faces,
        _ => panic!("it has no pictures"),
    };
    let pictured = |picture, labels: &[&Label]| {
        labels.iter().all(|&label| view(picture).iter().any(|face| face.label == *label))
    };
    // Every die that it may be can lie with these labels on these sides.
    let can_lie = |whose: Whose, sides: &[usize], labels: &[Label]| {
        let dice = match (whose, problem) {
            (Whose::Die(index), Problem::Compare(dice)) => vec![turns(&dice[index].labels)],
            (Whose::Option(index), Problem::Which(which)) => {
                let net = which.choices[index].net.as_ref().unwrap();
                vec![turns(&net.die(None, false).unwrap().labels)]
            }
            (Whose::Picture(picture), _) if !pictured(picture, &Vec::from_iter(labels)) => {
                return false;
            }
            _ => cube.clone(),
        };
        let lies =
            |lying: &Lying| sides.iter().zip(labels).all(|(&side, label)| lying[side] == *label);
        !dice.is_empty() && dice.iter().all(|die| die.iter().any(lies))
    };
    let mut lying = problem
        .start()
        .and_then(|start| cube.concat().into_iter().find(|lying| shows(lying, &start.faces)));
    if let Problem::Board { start, .. } = problem {
        lying = lying.map(|lying| start.rolls.iter().fold(lying, |die, &roll| rolled(&die, roll)));
    }
    question.working().iter().all(|step| match step {
        Step::Pairs(whose, pairs) => pairs.iter().all(|pair| can_lie(*whose, &[0, 5], pair)),
        Step::OnlyLeft(pair) | Step::AcrossRing(pair) => can_lie(Whose::Cube, &[0, 5], pair),
        Step::Beside { picture, label, others } => others.iter().all(|other| {
            can_lie(Whose::Picture(*picture), &[0, 4], &[label.clone(), other.clone()])
        }),
        Step::SharedEdge { pictures, shared: [a, b], pair } => {
            (0..2).all(|index| pictured(pictures[index], &[a, b, &pair[index]]))
                && can_lie(Whose::Cube, &[0, 5], pair)
        }
        Step::ThirdFace { picture, shared: [a, b], pair } => {
            pictured(*picture, &[a, b, &pair[1]]) && can_lie(Whose::Cube, &[0, 5], pair)
        }
        Step::Follows { picture, label, pair: [a, b] } => {
            can_lie(Whose::Picture(*picture), &[0, 1, 2], &[label, a, b].map(Label::clone))
        }
        Step::Ring(label, ring) => can_lie(
            Whose::Cube,
            &[1, 2, 4, 3, 0],
            &[&ring[..], std::slice::from_ref(label)].concat(),
        ),
        Step::Corner(whose, labels) => can_lie(*whose, &[0, 4, 2], labels),
        Step::Lands(index, sides) => {
            let Problem::Which(which) = problem else { return false };
            *sides == landed(which.choices[*index].net.as_ref().unwrap())
        }
        Step::Swapped(labels) => can_lie(Whose::Cube, &[0, 4, 2], labels),
        Step::Points([face, toward]) => {
            let die = dice.unwrap().first();
            let position =
                die.fitting([face.opened(), toward.opened()]).first().unwrap_or(Rotation::IDENTITY);
            die.face(position, face.side).angle.toward(face.side) == toward.side
        }
        Step::Lies(roll, faces) => {
            lying =
                lying.take().map(|die| roll.map_or(die.clone(), |(_, roll)| rolled(&die, roll)));
            shows(lying.as_ref().unwrap(), faces)
        }
        Step::Rolled { roll, top: Some(top), .. } => {
            lying = lying.take().map(|die| rolled(&die, *roll));
            // A `set` may have changed the label.
            let Problem::Board { board, .. } = problem else { return false };
            lying.as_ref().unwrap()[0] == *top || !board.rules.sets.is_empty()
        }
        Step::Routes(count) => match &question.solution {
            Some(Solution::Worked(Answer::BoardOutcome(_, outcome), _)) => {
                outcome.best_routes.is_none_or(|best| Reply::count(best) == *count)
                    && *count != Reply::Number(0)
            }
            _ => false,
        },
        // The command's own tests hold reasons, refusals and dances against their naive versions.
        other => matches!(
            other,
            Step::Option(..) | Step::Rolled { .. } | Step::Beat { .. } | Step::Search
        ),
    })
}

fn of_stack(question: &Question, stack: &Stack, task: &Task) -> bool {
    if question.working() == [Step::Search] {
        return true;
    }
    let ways = ways(stack);
    let always =
        |test: &dyn Fn(&[Lying]) -> bool| !ways.is_empty() && ways.iter().all(|way| test(way));
    let at = |way: &[Lying], spot: Spot| number(&way[spot.die][spot.side as usize]);
    let mut terms = Vec::new();
    question.working().iter().all(|step| match step {
        Step::Within { die, given, found } => {
            let lyings = possible(&stack.kinds[stack.dice[*die].kind]).concat();
            let is_given = |lying: &Lying| given.iter().all(|fact| holds(fact, lying));
            always(&|way| is_given(&way[*die]))
                && lyings.iter().all(|lying| !is_given(lying) || holds(found, lying))
        }
        Step::Across { die, other, given, found } => {
            stack.dice[*die].neighbours[found.side as usize] == Some(*other as u32)
                && always(&|way| {
                    holds(found, &way[*die]) && given.iter().all(|fact| holds(fact, &way[*other]))
                })
        }
        Step::OppositeSum { pairs, sum } | Step::TouchingSum { pairs, sum } => {
            terms.extend(vec![*sum; pairs.len()]);
            always(&|way| pairs.iter().all(|&[one, other]| at(way, one) + at(way, other) == *sum))
        }
        Step::Linked([one, other], sum) => {
            terms.push(*sum);
            always(&|way| at(way, *one) + at(way, *other) == *sum)
        }
        Step::Singles(faces) => {
            terms.extend(faces.iter().map(|(_, face)| number(&face.label)));
            always(&|way| {
                faces.iter().all(|(die, face)| way[*die][face.side as usize] == face.label)
            })
        }
        Step::Sum(written, sum) => {
            let Task::Sum(_, counted) = task else { return false };
            let spots = |die| {
                counted.sides(&stack.dice[die]).iter().map(move |side: Side| Spot { die, side })
            };
            let total = |way: &[Lying]| {
                (0..way.len()).flat_map(spots).map(|spot| at(way, spot)).sum::<i64>()
            };
            *written == terms
                && terms.iter().sum::<i64>() == *sum
                && always(&|way| total(way) == *sum)
        }
        Step::Way(die, faces) => ways.iter().any(|way| shows(&way[*die], faces)),
        Step::Ways(count) => *count == Some(Reply::Number(ways.len() as i64)),
        other => *other == Step::Search,
    })
}
