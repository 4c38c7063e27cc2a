//! Lazy guessers: ways to answer a generated question without thinking about the cube.
//!
//! | Kind | Guessers, besides the commonest answer |
//! |---|---|
//! | `fold` | The most, the least and the odd one out, by outline, width, longest row, tips, branching, symmetry, twins and overlap |
//! | `net` | The same, and by how close together the faces lie in the net, and by labels in common or upright |
//! | `views` | The label shown never, once, least or most; on the asked one's side; in the last picture; first or last in the list |
//! | `path` | The top; 7 minus the top; a face in or out of sight; the first or last roll alone; straight to the end |
//! | `maze` | A route that ignores the rule; any route two rolls longer |
//! | `stack` | A seen face, or 7 minus it; the number shown least or most; 3.5 a face |

use std::collections::{BTreeMap, BTreeSet};

use super::paper::{self, Faces, Grid, Place, STEPS, faces, grid, label, lines, moved};

/// One question, and what each guesser makes of it.
pub struct Round {
    pub answer: String,
    /// How often a blind guess is right.
    pub chance: f64,
    /// A guesser takes any one of its picks. With none, it guesses blindly.
    pub picks: BTreeMap<String, Vec<String>>,
}

impl Round {
    pub fn of(kind: &str, question: &str) -> Self {
        match kind {
            "net" => net(question),
            "fold" => fold(question),
            "views" => views(question),
            "path" => path(question),
            "maze" => maze(question),
            _ => stack(question),
        }
    }

    fn new(answer: &str, chance: f64) -> Self {
        Self { answer: answer.to_owned(), chance, picks: BTreeMap::new() }
    }

    fn pick(&mut self, guesser: &str, picks: impl IntoIterator<Item = impl ToString>) {
        self.picks.insert(guesser.into(), picks.into_iter().map(|it| it.to_string()).collect());
    }

    /// Three guessers, who take the greatest by a measure, the least, and the odd one out.
    fn measure(&mut self, name: &str, candidates: &[&str], measure: impl Fn(usize) -> usize) {
        let all = Vec::from_iter((0..candidates.len()).map(measure));
        let those = |test: &dyn Fn(&usize) -> bool| {
            Vec::from_iter(candidates.iter().zip(&all).filter(|it| test(it.1)).map(|it| it.0))
        };
        let alike = |one: &usize| all.iter().filter(|other| *other == one).count();
        self.pick(&format!("most {name}"), those(&|it| Some(it) == all.iter().max()));
        self.pick(&format!("least {name}"), those(&|it| Some(it) == all.iter().min()));
        let rarest = all.iter().map(alike).min();
        self.pick(&format!("odd one out by {name}"), those(&|it| Some(alike(it)) == rarest));
    }
}

const LETTERS: [&str; 5] = ["A", "B", "C", "D", "E"];
const NUMBERS: [&str; 6] = ["1", "2", "3", "4", "5", "6"];

fn neighbours(grid: &Grid, place: Place) -> usize {
    STEPS.iter().filter(|(_, step)| grid.contains_key(&moved(place, *step))).count()
}

fn size(grid: &Grid) -> (usize, usize) {
    let last = grid.keys().fold((0, 0), |last, it| (it.0.max(last.0), it.1.max(last.1)));
    (last.0 as usize + 1, last.1 as usize + 1)
}

/// By the outlines of options that are shapes.
fn outlines(round: &mut Round, shapes: &[Grid]) {
    let mut measure = |name, of: &dyn Fn(&Grid) -> usize| {
        round.measure(name, &LETTERS[..shapes.len()], |index| of(&shapes[index]));
    };
    let touching = |shape: &Grid| Vec::from_iter(shape.keys().map(|&it| neighbours(shape, it)));
    let longest_row = |shape: &Grid| {
        let run = |&(row, column): &Place, (down, right): Place| {
            (0..).take_while(|n| shape.contains_key(&(row + n * down, column + n * right))).count()
        };
        shape.keys().map(|place| run(place, (0, 1)).max(run(place, (1, 0)))).max().unwrap()
    };
    measure("outline", &|shape| size(shape).0 * size(shape).1);
    measure("width", &|shape| size(shape).1);
    measure("length of a row", &longest_row);
    measure("tips", &|shape| touching(shape).into_iter().filter(|&count| count == 1).count());
    measure("branching", &|shape| touching(shape).into_iter().max().unwrap());
    measure("symmetry", &|shape| 8 / paper::outlines(shape).len());
    measure("twins", &|shape| {
        shapes.iter().filter(|other| paper::outlines(other) == paper::outlines(shape)).count()
    });
    measure("overlap", &|shape| {
        shapes.iter().flat_map(Grid::keys).filter(|place| shape.contains_key(place)).count()
    });
}

fn fold(question: &str) -> Round {
    let shapes = Vec::from_iter(paper::options(question).1.into_iter().map(grid));
    let mut round = Round::new(paper::answer(question), 1.0 / shapes.len() as f64);
    outlines(&mut round, &shapes);
    round
}

fn net(question: &str) -> Round {
    let mut round = Round::new(paper::answer(question), 0.25);
    let (given, options) = paper::options(question);
    let pairs: Vec<(Grid, Faces)> = match lines(given, "seen")[..] {
        [view] => {
            outlines(&mut round, &Vec::from_iter(options.iter().map(|option| grid(option))));
            options.iter().map(|option| (grid(option), faces(view))).collect()
        }
        _ => options.iter().map(|option| (grid(given), faces(option))).collect(),
    };
    let mut measure = |name, of: &dyn Fn(&Grid, &Faces) -> usize| {
        round.measure(name, &LETTERS[..pairs.len()], |index| of(&pairs[index].0, &pairs[index].1));
    };
    let places = |net: &Grid, view: &Faces| {
        let place = |face: &&str| *net.iter().find(|it| label(it.1) == label(face)).unwrap().0;
        Vec::from_iter(view.values().map(place))
    };
    let distances = |net: &Grid, view: &Faces| {
        let places = places(net, view);
        let apart = |a: Place, b: Place| (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as usize;
        [0, 1, 2].map(|index| apart(places[index], places[(index + 1) % 3]))
    };
    let views = || pairs.iter().flat_map(|(_, view)| view);
    measure("faces side by side", &|net, view| {
        distances(net, view).into_iter().filter(|&apart| apart == 1).count()
    });
    measure("distance in the net", &|net, view| distances(net, view).iter().sum());
    measure("middle squares", &|net, view| {
        places(net, view).into_iter().map(|place| neighbours(net, place)).sum()
    });
    measure("labels in common", &|_, view| {
        views().filter(|(_, face)| view.values().any(|own| label(own) == label(face))).count()
    });
    measure("faces in common", &|_, view| views().filter(|it| view[it.0] == *it.1).count());
    measure("upright labels", &|_, view| {
        view.values().filter(|it| paper::angle(it) == "0").count()
    });
    measure("angles as in the net", &|net, view| {
        let both = places(net, view).into_iter().zip(view.values());
        both.filter(|(place, face)| paper::angle(net[place]) == paper::angle(face)).count()
    });
    round
}

fn views(question: &str) -> Round {
    let mut round = Round::new(faces(paper::answer(question))[&'B'], 0.2);
    let asked = faces(question.lines().find(|line| line.ends_with("B?")).unwrap())[&'T'];
    let labels = lines(question, "die")[0].split(' ').skip(3);
    let others = Vec::from_iter(labels.filter(|label| *label != asked));
    let pictures = Vec::from_iter(lines(question, "seen").into_iter().map(faces));
    let shown = || pictures.iter().flatten();
    let times = |label: &str| shown().filter(|it| *it.1 == label).count();
    let those = |test: &dyn Fn(&str) -> bool| Vec::from_iter(others.iter().filter(|it| test(it)));
    round.measure("often shown", &others, |index| times(others[index]));
    round.measure("late in the list", &others, |index| index);
    round.pick("never shown", those(&|label| times(label) == 0));
    round.pick("shown once", those(&|label| times(label) == 1));
    round.pick("shown as often as the asked one", those(&|label| times(label) == times(asked)));
    let sides =
        |label: &str| BTreeSet::from_iter(shown().filter(|it| *it.1 == label).map(|it| it.0));
    round.pick("on the same side", those(&|label| !sides(label).is_disjoint(&sides(asked))));
    let last = pictures.last().unwrap();
    round.pick("in the last picture", those(&|label| last.values().any(|it| *it == label)));
    let is_beside = |label: &str| {
        pictures.iter().any(|it| [label, asked].iter().all(|one| it.values().any(|it| it == one)))
    };
    round.pick("never beside it", those(&|label| !is_beside(label)));
    round
}

fn path(question: &str) -> Round {
    let mut round = Round::new(faces(paper::answer(question))[&'T'], 1.0 / 6.0);
    let die = faces(lines(question, "die")[0]);
    let rolls = Vec::from_iter(lines(question, "roll")[0].chars().filter(|&roll| roll != ' '));
    let top =
        |rolls: &[char]| rolls.iter().fold(die.clone(), |die, &it| paper::rolled(&die, it))[&'T'];
    let mut sorted = rolls.clone();
    sorted.sort_by_key(|roll| "NS".contains(*roll));
    round.pick("the top", [die[&'T']]);
    round.pick("7 minus the top", [die[&'B']]);
    round.pick("the front", [die[&'S']]);
    round.pick("the right", [die[&'E']]);
    round.pick("a hidden face", ['B', 'N', 'W'].map(|side| die[&side]));
    round.pick("the first roll alone", [top(&rolls[..1])]);
    round.pick("the last roll alone", [top(&rolls[rolls.len() - 1..])]);
    round.pick("straight to the end", [top(&sorted)]);
    round
}

/// There are too many routes for a blind guess to find the right one.
fn maze(question: &str) -> Round {
    let mut round = Round::new(paper::answer(question), 0.0);
    let (cells, size) = (grid(question), lines(question, "|").len() as i32);
    let at = |mark| *cells.iter().find(|it| *it.1 == mark).unwrap().0;
    let is_open = |place: Place| {
        [place.0, place.1].iter().all(|it| (0..size).contains(it))
            && cells.get(&place) != Some(&"#")
    };
    // Each ring has the cells that are one roll further from the goal.
    let (mut distance, mut ring) = (BTreeMap::new(), vec![at("G")]);
    for far in 0..size * size {
        ring.retain(|&place| is_open(place) && *distance.entry(place).or_insert(far) == far);
        let next = ring.iter().flat_map(|&place| STEPS.map(|(_, step)| moved(place, step)));
        ring = Vec::from_iter(BTreeSet::from_iter(next));
    }
    let routes = |length: i32| {
        let mut routes = vec![(length.to_string(), vec![at("S")])];
        for left in (0..length).rev() {
            let longer = |(text, places): &(String, Vec<Place>)| {
                STEPS.map(|(roll, step)| {
                    let next = moved(*places.last().unwrap(), step);
                    (*distance.get(&next)? <= left && !places.contains(&next))
                        .then(|| (format!("{text} {roll}"), [&places[..], &[next]].concat()))
                })
            };
            routes = routes.iter().flat_map(longer).flatten().collect();
        }
        routes.into_iter().map(|(text, _)| text)
    };
    round.pick("a route that ignores the rule", routes(distance[&at("S")]));
    round.pick("any least detour", routes(distance[&at("S")] + 2));
    round
}

fn stack(question: &str) -> Round {
    let seen = Vec::from_iter(lines(question, "seen").into_iter().map(faces));
    let seen = Vec::from_iter(seen.iter().flatten().map(|(side, it)| (*side, it.parse().unwrap())));
    let on = |side: char| seen.iter().filter(move |it| it.0 == side).map(|it: &(char, usize)| it.1);
    let all = || seen.iter().map(|it| it.1);
    let [asked] = lines(question, "in")[..] else {
        let mut round = Round::new(paper::answer(question), 1.0 / 6.0);
        let tower = lines(question, "stack")[0].split_once('*');
        let dice = tower.map_or(grid(question).len(), |(_, height)| height.parse().unwrap());
        let hidden = 2 * (dice - 1) + if tower.is_some() { 1 } else { dice };
        round.pick("3.5 a face", [7 * hidden / 2, (7 * hidden).div_ceil(2)]);
        round.pick("7 a die, minus a top", on('T').map(|top| 7 * dice - top));
        round.pick("7 minus each seen face", [all().map(|label| 7 - label).sum::<usize>()]);
        return round;
    };
    let (side, answer) = faces(paper::answer(question)).pop_first().unwrap();
    assert!(asked.ends_with(&format!("{side}?")));
    let mut round = Round::new(answer, 1.0 / 6.0);
    round.measure("often shown", &NUMBERS, |index| all().filter(|it| *it == index + 1).count());
    round.pick("the top", on('T'));
    round.pick("7 minus the top", on('T').map(|top| 7 - top));
    round.pick("7 minus a seen face", all().map(|label| 7 - label));
    round.pick("the same side of another die", on(side));
    round.pick("7 minus that side", on(side).map(|label| 7 - label));
    round.pick("in no seen pair", (1..=6).filter(|&n| all().all(|it| it != n && it != 7 - n)));
    round
}
