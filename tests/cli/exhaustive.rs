//! Every class of dance, and every pattern of labels, against the naive simulator.

use std::collections::BTreeSet;

use crate::naive::{self, Dance, Ending, LETTERS, OPEN, SIDES, facing};

#[derive(Debug, Default, PartialEq)]
struct Census {
    by_rolls: [usize; 10],
    endless: usize,
    most_actions: usize,
}

#[derive(Default)]
struct Search {
    census: Census,
    script: String,
    answers: String,
}

impl Search {
    fn from_corners(starts: impl Iterator<Item = usize>) -> Census {
        let mut search = Self::default();
        starts.for_each(|start| search.explore(Dance { start, blocks: [[OPEN; 6]; 8] }));
        search.compare();
        search.census
    }

    /// Chooses a block's white side, and a face's colour, only when the dance first needs it.
    fn explore(&mut self, dance: Dance) {
        let ending = dance.simulate();
        match &ending {
            &Ending::Needs(block, face) => {
                let choices = if dance.blocks[block].contains(&'W') { 2 } else { 6 };
                for choice in 0..choices {
                    let mut next = dance;
                    if choices == 2 {
                        next.blocks[block][face] = ['B', 'Y'][choice];
                    } else {
                        (next.blocks[block][choice], next.blocks[block][5 - choice]) = ('W', 'R');
                    }
                    self.explore(next);
                }
                return;
            }
            Ending::Stops { rolls, actions, .. } => {
                self.census.by_rolls[rolls.len() / 2] += 1;
                self.census.most_actions = self.census.most_actions.max(*actions);
            }
            Ending::Endless { .. } => self.census.endless += 1,
        }
        dance.write(&mut self.script);
        self.answers += &(ending.answer() + "\n");
        if self.script.len() > 1 << 21 {
            self.compare();
        }
    }

    fn compare(&mut self) {
        let script = std::mem::take(&mut self.script);
        let answers = std::mem::take(&mut self.answers);
        let run = cubec::run(&script).unwrap();
        let wrong =
            run.output().lines().zip(answers.lines()).position(|(ours, theirs)| ours != theirs);
        assert_eq!(
            wrong.map(|index| script.lines().skip(9 * index).take(9).collect::<Vec<_>>()),
            None
        );
        assert_eq!(run.output().len(), answers.len());
    }
}

#[test]
fn every_dance_from_one_corner_agrees() {
    let census = Search::from_corners(0..1);
    assert_eq!((census.by_rolls[9], census.endless), (49_572, 509_740));
}

#[test]
#[ignore = "slow; CI runs it"]
fn every_dance_agrees() {
    let by_rolls = [12, 80, 480, 2664, 13_392, 57_168, 187_272, 434_808, 641_520, 408_240];
    assert_eq!(
        Search::from_corners(0..8),
        Census { by_rolls, endless: 4_371_240, most_actions: 18 }
    );
}

/// The ways in which six faces can share labels.
fn patterns() -> Vec<[usize; 6]> {
    let all = (0..6usize.pow(6))
        .map(|number| std::array::from_fn(|face| number / 6usize.pow(face as u32) % 6));
    all.filter(|labels: &[usize; 6]| {
        (0..6).all(|face| {
            labels[face] <= labels[..face].iter().map(|label| label + 1).max().unwrap_or(0)
        })
    })
    .collect()
}

/// The label on each side, in each position.
fn views(labels: [usize; 6]) -> Vec<[usize; 6]> {
    naive::positions().iter().map(|faces| SIDES.map(|side| labels[facing(faces, side)])).collect()
}

fn faces(labels: [usize; 6]) -> String {
    (0..6).map(|side| format!(" {}{}", LETTERS[side], labels[side])).collect()
}

#[test]
fn queries_and_claims_agree_with_brute_force_for_every_pattern_of_labels() {
    assert_eq!((patterns().len(), naive::positions().len()), (203, 24));
    for labels in patterns() {
        let views = views(labels);
        let kinds = labels.iter().max().unwrap() + 1;
        let die = format!("D{}\n", faces(labels));
        let mut good = die.clone();
        let mut answers = die.clone();
        let mut bad = die;
        let mut faults = Vec::new();
        let triples = (0..216)
            .map(|n| [n / 36, n / 6 % 6, n % 6])
            .filter(|&[a, b, c]| a < b && c != a && c != b);
        for ([a, b, c], first, second) in
            triples.flat_map(|sides| (0..kinds * kinds).map(move |n| (sides, n / kinds, n % kinds)))
        {
            let possible: BTreeSet<usize> = views
                .iter()
                .filter(|view| view[a] == first && view[b] == second)
                .map(|view| view[c])
                .collect();
            let line = |last: &dyn ToString| {
                format!(
                    "{}{first} {}{second} {}{}\n",
                    LETTERS[a],
                    LETTERS[b],
                    LETTERS[c],
                    last.to_string()
                )
            };
            if let (Some(answer), 1) = (possible.first(), possible.len()) {
                (good, answers) = (good + &line(&'?'), answers + &line(answer));
            } else {
                bad += &line(&'?');
                faults.push(if possible.is_empty() { "E106" } else { "E108" });
            }
            let claimed = (first + second + c) % kinds;
            if possible.contains(&claimed) {
                (good, answers) = (good + &line(&claimed), answers + &line(&claimed));
            } else {
                bad += &line(&claimed);
                faults.push(if possible.len() == 1 { "E107" } else { "E10" });
            }
        }
        assert_eq!(cubec::run(&good).unwrap().output(), answers);
        let found = cubec::check(&bad).unwrap();
        assert_eq!(found.len(), faults.len());
        assert!(
            found.iter().zip(faults).all(|(found, code)| found.code().starts_with(code)),
            "{labels:?}"
        );
    }
}

#[test]
fn comparisons_agree_with_brute_force_for_every_pair_of_patterns() {
    let patterns = patterns();
    let mut script: String = patterns
        .iter()
        .enumerate()
        .map(|(index, &labels)| format!("die d{index} ={}\n", faces(labels)))
        .collect();
    let mut answers = String::new();
    for (first, views) in patterns.iter().map(|&labels| views(labels)).enumerate() {
        for (second, &[t, n, e, w, s, b]) in patterns.iter().enumerate() {
            let is = |labels| views.contains(&labels);
            let verdict = if is([t, n, e, w, s, b]) {
                "same"
            } else if is([t, n, w, e, s, b]) {
                "mirrored"
            } else {
                "different"
            };
            script += &format!("compare d{first} d{second}\n");
            answers += &format!("d{first} vs d{second}: {verdict}\n");
        }
    }
    assert!(cubec::run(script).unwrap().output() == answers);
}
