//! The searches against each other, and at the end of their memory.

use super::*;
use crate::random::Random;
use crate::solve::memory::Memory;
use crate::solve::shortage::{Changed, Limit, Shortage};
use crate::solve::tests::board_runs as runs;
use crate::wording::spaced;

fn random_board(random: &mut Random) -> String {
    let requires = [
        "T != 6",
        "direction != \"W\"",
        "B > 2 if direction == \"N\"",
        "old.cell != T",
        "cell >= old.cell or T < 4",
        "row + T != 7",
        "12 / (T + cell - 8) != 4",
    ];
    let goals = [
        "moved and T == 1 and N == 2 and cell == 0",
        "cell == (3) and B == 3",
        "row == 2 and column == 2 and moved",
        "row + column > 12",
        "12 / (T + cell - 9) == 5",
    ];
    let (rows, columns) = (2 + random.below(8), 2 + random.below(8));
    let mut script = "board b =\n".to_owned();
    for _ in 0..rows {
        let cells = (0..columns).map(|_| ["#", "1", "1", "1", "2", "2", "2", "3"][random.below(8)]);
        script += &format!("| 0 {}\n", spaced(cells));
    }
    for _ in 0..random.below(4) {
        script += &format!("require {}\n", requires[random.below(requires.len())]);
    }
    let (row, goal) = (1 + random.below(rows), goals[random.below(goals.len())]);
    script + &format!("wall \"#\"\nstart {row} 1\ngoal {goal}\nsolve b")
}

#[test]
fn the_flood_agrees_with_the_general_searches() {
    let mut random = Random::new(1);
    let (mut tied, mut unsolved, mut faulty) = (0, 0, 0);
    for _ in 0..600 {
        let script = random_board(&mut random);
        let run = &runs(&script)[0];
        let setting = Setting::new(run, Rotation::IDENTITY);
        let meter = &mut Meter::new(u64::MAX, None);
        let tabulated = &mut WithoutSets::new(&setting, &mut meter.memory).unwrap();
        let numbered = &mut WithSets::new(&setting, &mut meter.memory).unwrap();
        let found = flood::search(tabulated, meter);
        assert_eq!(found, shortest::search(numbered, meter), "{script}");
        // Of several faults in one layer, Dijkstra's search may meet another first.
        assert_eq!(found.clone().ok(), cheapest::search(tabulated, 0, meter).ok(), "{script}");
        match found {
            Ok(Found::Route(_, count)) => tied += usize::from(count > 1),
            Ok(Found::Nothing(_)) => unsolved += 1,
            Err(_) => faulty += 1,
        }
    }
    assert!(tied > 20 && unsolved > 20 && faulty > 20, "{tied} {unsolved} {faulty}");
}

fn shortage(rules: &str, limit: usize) -> Shortage {
    let run = &runs(&format!("board b = 6 x 6\nstart 1 1\n{rules}\ngoal T == 0\nsolve b"))[0];
    let mut meter = Meter::new(u64::MAX, None);
    meter.memory = Memory::new(limit);
    let found = search(&Setting::new(run, Rotation::IDENTITY), &mut meter);
    let Err(Unsolved::PastLimit(shortage)) = found else { panic!("{rules}") };
    assert_eq!(shortage.limit, Limit::Stated);
    *shortage
}

#[test]
fn a_search_that_runs_out_of_memory_names_what_grew() {
    let changed = |rules| Vec::from_iter(shortage(rules, 200_000).growth.iter().map(|each| each.0));
    assert_eq!(changed("set cell = T"), [Changed::Cells]);
    assert_eq!(changed("set B = B + 1\ncost B"), [Changed::Faces]);
    assert_eq!(changed("let a = 0\nlet k = 0\nset a = 0\nset k = k + 1"), [Changed::Variable(1)]);
    let growth =
        shortage("let a = 0\nlet k = 0\nset a = (a + 1) % 3\nset k = k + 1", 200_000).growth;
    assert!(
        matches!(growth[..], [(Changed::Variable(1), 20..), (Changed::Variable(0), 3)]),
        "{growth:?}"
    );
    assert_eq!(shortage("", 2_000).growth, []);
}

#[test]
fn items_keep_their_numbers_when_they_are_no_longer_recent() {
    let (mut interner, mut memory) = (interner::Interner::new(), Memory::new(1 << 24));
    let mut number = |value: u32| {
        interner.reserve(1, &mut memory).unwrap();
        interner.number(Value::Number(value.into()))
    };
    for value in 0..100_000 {
        assert_eq!(number(value), value);
        if value > 50_000 {
            assert_eq!([number(value / 2), number(value - 14_000)], [value / 2, value - 14_000]);
        }
    }
}
