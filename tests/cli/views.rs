//! Dice known from views, against brute force over all 720 arrangements of their labels.

use std::collections::BTreeSet;

use crate::naive::{LETTERS, SIDES, positions};
use crate::support::{Random, error_codes, output};

/// The label on each side.
type Lying = [usize; 6];
/// A die is the set of ways that it can lie.
type Die = BTreeSet<Lying>;
/// Sides with their labels.
type View = Vec<(usize, usize)>;

fn every_die(labels: Lying) -> BTreeSet<Die> {
    let orders =
        (0..6usize.pow(6)).map(|n| [0, 1, 2, 3, 4, 5].map(|place| n / 6usize.pow(place) % 6));
    let orders: Vec<_> = orders.filter(|order| (0..6).all(|n| order.contains(&n))).collect();
    assert_eq!(orders.len(), 720);
    let origins =
        |position: [_; 6]| SIDES.map(|side| position.iter().position(|&way| way == side).unwrap());
    let turns: Vec<_> = positions().into_iter().map(origins).collect();
    let die =
        |order: Lying| turns.iter().map(|turn| turn.map(|from| labels[order[from]])).collect();
    orders.into_iter().map(die).collect()
}

fn shows(lying: &Lying, view: &View) -> bool {
    view.iter().all(|&(side, label)| lying[side] == label)
}

fn spell(view: &View) -> String {
    let faces = view.iter().map(|&(side, label)| format!("{}{label}", LETTERS[side]));
    faces.collect::<Vec<_>>().join(" ")
}

/// Some faces of one of the dice, and a side that is not among them.
fn glimpse(random: &mut Random, dice: &BTreeSet<Die>, faces: usize) -> (View, usize) {
    let lying = **random.pick(&dice.iter().flatten().collect::<Vec<_>>());
    let mut sides = [0, 1, 2, 3, 4, 5];
    random.shuffle(&mut sides);
    (sides[..faces].iter().map(|&side| (side, lying[side])).collect(), sides[5])
}

#[test]
fn views_agree_with_brute_force() {
    let mut random = Random::new(1);
    let mut refused_views = 0;
    let mut open_queries = 0;
    let mut settled_queries = 0;
    for labels in [[1, 2, 3, 4, 5, 6], [1, 1, 2, 3, 4, 5], [1, 1, 2, 2, 3, 3], [1, 1, 1, 2, 2, 3]] {
        let all = every_die(labels);
        for _ in 0..60 {
            let mut left = all.clone();
            let mut script =
                format!("die d = any {}\n", labels.map(|label| label.to_string()).join(" "));
            for _ in 0..random.below(4) {
                let faces = 2 + random.below(3);
                let (view, _) = glimpse(&mut random, &all, faces);
                let line = format!("seen {}\n", spell(&view));
                let fits = |die: &Die| die.iter().any(|lying| shows(lying, &view));
                if left.iter().any(fits) {
                    left.retain(fits);
                    script += &line;
                } else {
                    assert_eq!(error_codes(&(script.clone() + &line)), ["E608"], "{script}{line}");
                    refused_views += 1;
                }
            }
            let faces = 1 + random.below(3);
            let (given, asked) = glimpse(&mut random, &all, faces);
            let fitting = left.iter().flatten().filter(|lying| shows(lying, &given));
            let answers: BTreeSet<usize> = fitting.map(|lying| lying[asked]).collect();
            let answers: Vec<_> =
                answers.iter().map(|&label| spell(&vec![(asked, label)])).collect();
            let question = format!("{} {}?", spell(&given), LETTERS[asked]);
            let listed =
                if answers.is_empty() { "impossible".into() } else { answers.join(" or ") };
            assert_eq!(
                output(&format!("{script}count d\nmaybe {question}\n")),
                format!("d: {}\n{question}: {listed}\n", left.len()),
                "{script}"
            );
            script += &question;
            if let [answer] = &answers[..] {
                assert_eq!(output(&script), format!("{} {answer}\n", spell(&given)));
                settled_queries += 1;
            } else {
                assert_eq!(error_codes(&script).len(), 1, "{script}");
                open_queries += 1;
            }
        }
    }
    assert!(refused_views > 20 && open_queries > 20 && settled_queries > 20);
}
