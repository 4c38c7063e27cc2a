//! Random boards against a naive search, whose rules are written again as closures.

use std::collections::{BTreeMap, BTreeSet};

use crate::naive::{LETTERS, SIDES, rolled};
use crate::support::{DIE, Random, cubec, output};

const WALL: i64 = -1;
/// In the order that breaks ties.
const WAYS: [char; 4] = ['N', 'E', 'S', 'W'];
const TOP: usize = 0;
const BOTTOM: usize = 5;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    row: usize,
    column: usize,
    faces: [i64; 6],
    cells: Vec<Vec<i64>>,
    v: i64,
    moved: bool,
}

impl State {
    fn cell(&self) -> i64 {
        self.cells[self.row][self.column]
    }
}

/// The die before and after it tips, and the way that it went.
struct Roll {
    old: State,
    new: State,
    way: char,
}

type Require = (&'static str, fn(&Roll) -> bool);
type Cost = (&'static str, fn(&Roll) -> i64);
type Set = (&'static str, fn(&Roll, &mut State));
type Goal = (&'static str, fn(&State) -> bool);

const REQUIRES: &[Require] = &[
    ("require T != 6", |roll| roll.new.faces[TOP] != 6),
    ("require old.T != cell or cell == 0", |roll| {
        roll.old.faces[TOP] != roll.new.cell() || roll.new.cell() == 0
    }),
    ("require B > 1 if direction == \"E\"", |roll| roll.way != 'E' || roll.new.faces[BOTTOM] > 1),
    ("require not (row == old.column and T % 2 == 0)", |roll| {
        !(roll.new.row == roll.old.column && roll.new.faces[TOP] % 2 == 0)
    }),
    ("require v != old.cell + 1", |roll| roll.old.v != roll.old.cell() + 1),
];

const COSTS: &[Cost] = &[
    ("cost B", |roll| roll.new.faces[BOTTOM]),
    ("cost cell * 1000", |roll| roll.new.cell() * 1000),
    ("cost 2 if direction == \"S\"", |roll| if roll.way == 'S' { 2 } else { 0 }),
    ("cost (old.T - T) % 3", |roll| (roll.old.faces[TOP] - roll.new.faces[TOP]).rem_euclid(3)),
    ("cost v + column / 2", |roll| roll.old.v + (roll.new.column as i64 + 1) / 2),
];

const SETS: &[Set] = &[
    ("set v = (v + T) % 3", |roll, next| next.v = (roll.old.v + roll.new.faces[TOP]) % 3),
    ("set v = 0 if cell == 1", |roll, next| next.v = if roll.new.cell() == 1 { 0 } else { next.v }),
    ("set old.cell = \"#\"", |roll, next| next.cells[roll.old.row][roll.old.column] = WALL),
    ("set B = 1 if cell == 2 and B == 6", |roll, next| {
        if roll.new.cell() == 2 && roll.new.faces[BOTTOM] == 6 {
            next.faces[BOTTOM] = 1;
        }
    }),
    ("set cell = 0 if cell == 2", |roll, next| {
        if roll.new.cell() == 2 {
            next.cells[roll.new.row][roll.new.column] = 0;
        }
    }),
];

const GOALS: &[Goal] = &[
    ("goal row == 2 and column == 3", |state| (state.row, state.column) == (1, 2)),
    ("goal T == 1 and moved", |state| state.faces[TOP] == 1 && state.moved),
    ("goal cell == (2) and B == 3", |state| state.cell() == 2 && state.faces[BOTTOM] == 3),
    ("goal v == 2 or row + column == 6", |state| state.v == 2 || state.row + state.column == 4),
];

struct Board {
    start: State,
    requires: Vec<Require>,
    costs: Vec<Cost>,
    sets: Vec<Set>,
    goal: Goal,
}

impl Board {
    fn random(random: &mut Random) -> Self {
        let rows = 2 + random.below(2);
        let columns = 3 + random.below(2);
        let mut cells = vec![vec![0; columns]; rows];
        cells
            .iter_mut()
            .flatten()
            .for_each(|cell| *cell = *random.pick(&[WALL, 0, 0, 0, 1, 1, 1, 2]));
        let row = random.below(rows);
        let column = random.below(columns);
        cells[row][column] = 0;
        let faces = *random.pick(&[[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6], [1, 1, 3, 6, 3, 6]]);
        Self {
            start: State { row, column, faces, cells, v: 0, moved: false },
            requires: (0..random.below(3)).map(|_| *random.pick(REQUIRES)).collect(),
            costs: (0..random.below(3)).map(|_| *random.pick(COSTS)).collect(),
            sets: (0..random.below(3)).map(|_| *random.pick(SETS)).collect(),
            goal: *random.pick(GOALS),
        }
    }

    fn script(&self) -> String {
        let State { row, column, faces, cells, .. } = &self.start;
        let faces = LETTERS.iter().zip(faces).map(|(side, label)| format!(" {side}{label}"));
        let mut lines = vec![format!("die d ={}\nboard b =", faces.collect::<String>())];
        let spell = |&cell: &i64| if cell == WALL { " #".into() } else { format!(" {cell}") };
        lines.extend(
            cells.iter().map(|row| format!("|{}", row.iter().map(spell).collect::<String>())),
        );
        lines.push(format!(
            "wall \"#\"\nstart {} {}\nlet v = 0\n{}",
            row + 1,
            column + 1,
            self.goal.0
        ));
        lines.extend(self.requires.iter().map(|rule| rule.0.to_owned()));
        lines.extend(self.costs.iter().map(|rule| rule.0.to_owned()));
        lines.extend(self.sets.iter().map(|rule| rule.0.to_owned()));
        lines.join("\n") + "\n"
    }

    /// The state after a roll, and its cost, unless it is refused.
    fn roll(&self, old: &State, way: char) -> Option<(State, i64)> {
        let toward = SIDES[LETTERS.iter().position(|&letter| letter == way).unwrap()];
        let mut new = State {
            row: old.row.checked_add_signed(-toward[1] as isize)?,
            column: old.column.checked_add_signed(toward[0] as isize)?,
            moved: true,
            ..old.clone()
        };
        old.cells.get(new.row)?.get(new.column).filter(|&&cell| cell != WALL)?;
        for (side, label) in SIDES.into_iter().zip(old.faces) {
            new.faces[SIDES.iter().position(|&to| to == rolled(side, toward)).unwrap()] = label;
        }
        let mut next = new.clone();
        let roll = Roll { old: old.clone(), new, way };
        self.requires.iter().all(|rule| rule.1(&roll)).then(|| {
            self.sets.iter().for_each(|rule| rule.1(&roll, &mut next));
            (next, self.costs.iter().map(|rule| rule.1(&roll)).sum())
        })
    }

    /// The first of the best routes as indices of `WAYS`, its cost, and how many are as good.
    fn search(&self) -> Option<(Vec<usize>, i64, u64)> {
        type Layer = BTreeMap<State, (Vec<usize>, u64)>;
        let mut layers =
            BTreeMap::from([((0, 0), Layer::from([(self.start.clone(), (vec![], 1))]))]);
        let mut done = BTreeSet::new();
        while let Some(((cost, rolls), mut layer)) = layers.pop_first() {
            layer.retain(|state, _| done.insert(state.clone()));
            let ends = || layer.iter().filter(|(state, _)| self.goal.1(state)).map(|(_, end)| end);
            if let Some((first, _)) = ends().min() {
                return Some((first.clone(), cost, ends().map(|end| end.1).sum()));
            }
            for (state, (route, count)) in &layer {
                for (index, way) in WAYS.into_iter().enumerate() {
                    let Some((next, price)) = self.roll(state, way) else { continue };
                    let longer = [route.as_slice(), &[index]].concat();
                    let layer = layers.entry((cost + price, rolls + 1)).or_default();
                    let known = layer.entry(next).or_insert((longer.clone(), 0));
                    *known = (longer.min(known.0.clone()), known.1 + count);
                }
            }
        }
        None
    }

    fn answer(&self, route: &[usize], cost: i64) -> String {
        let cost = if self.costs.is_empty() { String::new() } else { format!(" cost {cost}") };
        format!("b: {}{}{cost}", route.len(), spell_route(route))
    }
}

fn spell_route(route: &[usize]) -> String {
    route.iter().flat_map(|&way| [' ', WAYS[way]]).collect()
}

#[test]
fn routes_and_counts_agree_with_a_naive_search_and_can_be_walked() {
    let mut random = Random::new(1);
    let mut unsolved = 0;
    let mut tied = 0;
    for _ in 0..1500 {
        let board = Board::random(&mut random);
        let mut script = board.script() + "solve b\ncount b\n";
        let Some((route, cost, count)) = board.search() else {
            assert_eq!(output(&script), "b: -1\nb: 0\n", "{script}");
            unsolved += 1;
            continue;
        };
        tied += usize::from(count > 1);
        // A repeat of none makes even an empty route a walk.
        script += &format!("walk b N*0{}\n", spell_route(&route));
        let answer = board.answer(&route, cost);
        assert_eq!(
            output(&script),
            format!("{answer}\nb: {count}\n{answer} goal yes\n"),
            "{script}"
        );
    }
    assert!((100..1000).contains(&unsolved) && tied > 50, "{unsolved} {tied}");
}

#[test]
fn walks_agree_with_naive_rolls() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let board = Board::random(&mut random);
        let tried: Vec<usize> = (0..12).map(|_| random.below(4)).collect();
        let mut state = board.start.clone();
        let mut made = vec![];
        let mut cost = 0;
        let mut shown = String::new();
        for &way in &tried {
            if let Some((next, price)) = board.roll(&state, WAYS[way]) {
                shown += &format!(" {}", next.faces[BOTTOM] * 10 + next.v);
                (state, cost) = (next, cost + price);
                made.push(way);
            }
        }
        let refused = match tried.len() - made.len() {
            0 => String::new(),
            count => format!(" refused {count}"),
        };
        let goal = if board.goal.1(&state) { "yes" } else { "no" };
        let script = format!("{}show B * 10 + v\nwalk b{}\n", board.script(), spell_route(&tried));
        let answer = format!("{}{refused} goal {goal} show{shown}\n", board.answer(&made, cost));
        assert_eq!(output(&script), answer, "{script}");
    }
}

#[test]
fn a_count_is_exact_up_to_its_limit() {
    let count = |side| {
        output(&format!(
            "D T1 B6 N2 S5 E3 W4\nboard b = {side} x {side}\nstart 1 1\ngoal row + column == 2 * {side}\ncount b"
        ))
    };
    // The ways across are the central binomial coefficients of 62 and 64.
    assert!(count(32).ends_with("b: 465428353255261088\n"));
    assert!(count(33).ends_with("b: many\n"));
}

#[test]
fn a_fault_in_show_stops_a_solve_but_not_the_count_that_shares_its_search() {
    let board = "board b = 2 x 2\nstart 1 1\nshow 1 / (row - 2)\ngoal row + column == 4";
    let done = cubec("run", format!("{DIE}{board}\nsolve b\ncount b\nsolve b\n"));
    assert_eq!(done.says(1, "Found 2 errors").out, format!("{DIE}b: 2\n"));
}

#[test]
fn looking_for_a_wall_under_the_die_is_an_error_unless_a_set_can_put_one_there() {
    let codes = |rule: &str| {
        let script = format!("board b =\n| S # G\nstart S\n{rule}\ngoal cell == \"#\"\n");
        cubec::check(&script)
            .unwrap()
            .iter()
            .map(|fault| fault.code().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!([codes(""), codes("set cell = \"#\"")], [vec!["E715"], vec![]]);
}
