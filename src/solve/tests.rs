//! The cache, the budget and the watcher, on each kind of problem.

use super::*;
use crate::analysis;
use crate::geometry::{Direction, Rotation};
use crate::model::{Action, Ask, BoardRun};

const MAZE: &str = "board b = 40 x 40\nstart 1 1\ngoal row + column == 80\ncount b";
const WALL: &str = "stack s =\n| d*4 d*4\ntouch different\ncount s";
const MAYBE: &str = "die p = any A B C D F G\nseen T=A@0 S=B@any\nmaybe T=A S? E? N?";

fn actions(script: &str) -> Vec<Action> {
    let program = analysis::program_of(&format!("die d = T1 B6 N2 S5 E3 W4\n{script}\n"));
    program.expect(script).statements().map(|statement| statement.action.clone()).collect()
}

pub fn board_runs(script: &str) -> Vec<BoardRun> {
    let run = |action| {
        if let Action::Ask(Ask::BoardRun(run)) = action {
            Some(BoardRun::clone(&run))
        } else {
            None
        }
    };
    actions(script).into_iter().filter_map(run).collect()
}

/// Solves the last statement.
fn solve(solver: &Solver, script: &str) -> Result<(), Unsolved> {
    match actions(script).pop().unwrap() {
        Action::Ask(Ask::BoardRun(run)) => solver.board(&run, Rotation::IDENTITY).map(drop),
        Action::Ask(Ask::StackRun(run)) => solver.stack(&run).map(drop),
        Action::Ask(Ask::Maybe(maybe)) => solver.maybe(&maybe).map(drop),
        _ => panic!("{script}"),
    }
}

/// It stops every search at its first look.
struct Impatient;

impl Watcher for Impatient {
    fn goes_on(&self, _: Subject<'_>, _: u64) -> bool {
        false
    }
}

#[test]
fn a_watcher_stops_any_search_and_a_later_one_is_kept_by_content() {
    for script in [MAZE, WALL, MAYBE] {
        let patient = Solver::default();
        let impatient = patient.clone().watched_by(Impatient);
        assert_eq!(solve(&impatient, script), Err(Unsolved::NotYet), "{script}");
        assert_eq!(solve(&patient, script), Ok(()), "{script}");
        assert_eq!(solve(&impatient, &format!("# Moved.\n{script}")), Ok(()), "{script}");
    }
}

#[test]
fn a_change_to_a_problem_is_another_problem() {
    let changes = [
        (MAZE, "80", "79"),
        (MAZE, "count", "die e = T2 B5 N1 S6 E4 W3\ncount"),
        (WALL, "count", "seen 1 T1\ncount"),
        (WALL, "stack s =\n| d*4", "die e = T1 B1 N2 S5 E3 W4\nstack s =\n| e*4"),
        (WALL, "count s", "sum s most T"),
        (MAYBE, "S=B@any", "S=B@90"),
        (MAYBE, "N?", "W?"),
    ];
    for (script, old, new) in changes {
        let solver = Solver::default();
        solve(&solver, script).unwrap();
        let changed = solve(&solver.watched_by(Impatient), &script.replace(old, new));
        assert_eq!(changed, Err(Unsolved::NotYet), "{new}");
    }
}

#[test]
fn a_solve_and_a_count_search_once_unless_the_die_lies_otherwise() {
    let solver = Solver::default();
    for script in [MAZE, WALL] {
        solve(&solver, script).unwrap();
        let shared =
            solve(&solver.clone().watched_by(Impatient), &script.replace("count", "solve"));
        assert_eq!(shared, Ok(()), "{script}");
    }
    let rolled = Rotation::roll(Direction::East);
    let outcome = solver.watched_by(Impatient).board(&board_runs(MAZE)[0], rolled);
    assert_eq!(outcome, Err(Unsolved::NotYet));
}

#[test]
fn a_search_that_was_given_up_is_tried_again_only_with_more_to_spend() {
    let (cache, budget) = (Cache::default(), Budget { for_each: 1000, for_all: 1500 });
    let spent = |script| {
        let solver = Solver::new(&cache, budget);
        assert_eq!(solve(&solver, script), Err(Unsolved::NotYet));
        budget.for_all - solver.budget.get().for_all
    };
    let first = Solver::new(&cache, budget);
    assert_eq!(
        [MAZE, WALL].map(|script| solve(&first, script)),
        [const { Err(Unsolved::NotYet) }; 2]
    );
    assert_eq!(spent(MAZE), 0);
    assert!(spent(WALL) >= 1000, "it was crowded out");
    assert_eq!(spent(WALL), 0);
}

#[test]
fn a_kept_fault_moves_with_its_board() {
    let script = "board b = 3 x 3\nstart 1 1\ngoal 1 / (T - 1) == 2\nsolve b";
    let (cache, moved) = (Cache::default(), format!("# Moved.\n{script}"));
    let [first, kept] = [(script, Budget::ENDLESS), (&moved, Budget::of(0))]
        .map(|(script, budget)| solve(&Solver::new(&cache, budget), script));
    assert!(matches!(kept, Err(Unsolved::Fault(_))) && kept != first);
    assert_eq!(kept, solve(&Solver::default(), &moved));
}
