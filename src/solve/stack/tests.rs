//! The dive, the sweep and the survey against each other, on stacks too large to try every way.

use super::*;
use crate::model::Action;
use crate::random::Random;
use crate::solve::memory::Memory;
use crate::solve::{Budget, Cache};

const DICE: &str = "die d = T1 B6 N2 S5 E3 W4\ndie e = T1 B1 N2 S3 E3 W4\n\
    die v = any 1 2 3 4 5 6\nseen T1 B6\nseen T2 B5\n";

fn stack(text: &str) -> Arc<Stack> {
    let program = crate::analysis::program_of(&format!("{DICE}stack s ={text}\n")).expect(text);
    match &program.statements().last().unwrap().action {
        Action::Stack(stack) => stack.clone(),
        _ => panic!("{text}"),
    }
}

fn rows(row: &str, times: usize, lines: &str) -> Arc<Stack> {
    stack(&format!("{}\n{lines}", format!("\n| {row}").repeat(times)))
}

/// The ways, and how much work they took.
fn ask(
    stack: &Arc<Stack>,
    tasks: impl IntoIterator<Item = Task>,
) -> (Result<Arc<Ways>, Unsolved>, u64) {
    let solver = Solver::new(&Cache::default(), Budget::ENDLESS);
    let all = tasks.into_iter().map(|task| solver.stack(&StackRun { stack: stack.clone(), task }));
    (Vec::from_iter(all).pop().unwrap(), u64::MAX - solver.budget.get().for_all)
}

fn any_stack(random: &mut Random) -> Arc<Stack> {
    let (columns, mut text, mut dice) = (1 + random.below(4), String::new(), 1);
    for row in 0..1 + random.below(2) {
        text += "\n|";
        for column in 0..columns {
            let height = if row + column == 0 { 1 } else { random.below(3) };
            let name = random.pick(&["d", "d", "e", "v"]);
            text += &if height == 0 { " .".to_owned() } else { format!(" {name}*{height}") };
            dice += if row + column == 0 { 0 } else { height };
        }
    }
    text += *random.pick(
        &["\ntouch same", "\ntouch 7", "\ntouch 6", "\ntouch different"]
            [..3 + usize::from(dice < 8)],
    );
    text += if dice < 6 && random.below(3) == 0 { "\ndistinct S" } else { "" };
    for _ in 0..random.below(4) {
        let side = random.pick(&Side::ALL);
        text += &format!("\nseen {} {side}{}", 1 + random.below(dice), 1 + random.below(4));
    }
    stack(&text)
}

#[test]
fn the_searches_agree_in_whatever_order_a_sweep_takes_the_dice() {
    let (mut random, solver) = (Random::new(1), Solver::default());
    let (mut reordered, mut impossible) = (0, 0);
    for _ in 0..200 {
        let run = StackRun { stack: any_stack(&mut random), task: Task::Count };
        let (search, meter) = (Search::new(&solver, &run), &mut Meter::new(u64::MAX, None));
        let swept = search.sweep(None).unwrap();
        let Some((puzzle, open)) = Puzzle::new(&run.stack, &search.conditions(), meter).unwrap()
        else {
            impossible += 1;
            continue;
        };
        reordered += usize::from(!order::best(&puzzle, meter).unwrap().is_sorted());
        let Dived::Way(way) = dive::first_way(&puzzle, open, usize::MAX, meter).unwrap() else {
            assert_eq!(swept.count, 0, "{run:?}");
            continue;
        };
        assert_eq!(way, swept.way, "{run:?}");
        let (survey, die) = (search.survey().unwrap().unwrap(), random.below(way.len()));
        let kind = puzzle.kind(die);
        let mut count = 0;
        for (at, &lie) in kind.lies.iter().enumerate() {
            let seen = Condition::Seen(die, run.stack.faces(&kind.look(lie)).into());
            let ways = Search { supposed: Some(seen), ..search.clone() }.sweep(None).unwrap();
            assert_eq!(survey.has(die, at), ways.count > 0, "{run:?}");
            count += ways.count;
        }
        assert_eq!(count, swept.count);
    }
    assert!(reordered > 10 && (5..150).contains(&impossible), "{reordered} {impossible}");
}

#[test]
fn a_shape_costs_the_same_however_it_is_written() {
    let ladders = [("d d", 10), (&"d ".repeat(10), 2), ("d*10 d*10", 1), ("d*2", 10)];
    let asked = ladders.map(|(row, times)| ask(&rows(row, times, "touch same"), [Task::Count]));
    for (ways, work) in &asked {
        assert_eq!(ways.as_ref().unwrap().count, asked[0].0.as_ref().unwrap().count);
        assert!(*work < 50_000, "{work}");
    }
    let arm = format!("\n|{}", " d".repeat(30)).repeat(2);
    let bent =
        stack(&format!("{arm}{}\ntouch same", format!("\n| d d{}", " .".repeat(28)).repeat(30)));
    let twice: String = (0..20).map(|index| format!(" v{}", index % 10)).collect();
    let views: String = (0..10).map(|index| format!("die v{index} = any 1 2 3 4 5 6\n")).collect();
    let twice = stack(&format!(" d\n{views}stack t ={twice}"));
    assert!([bent, twice].iter().all(|stack| ask(stack, [Task::Count]).1 < 5_000_000));
}

#[test]
fn a_wide_stack_is_solved_without_counting_and_its_count_is_refused_once() {
    let block = |lines| rows("d*3 d*3 d*3", 3, &format!("touch different\n{lines}"));
    let wide = block("seen 27 T1 N2");
    let (ways, work) = ask(&wide, [Task::Solve]);
    assert!(ways.unwrap().count == 1 && work < 10_000, "{work}");
    assert_eq!(ask(&block("seen 26 T1\nseen 27 B1"), [Task::Count]).0.unwrap().count, 0);
    let agree = |die| ask(&wide, [Task::In(die, vec![Side::East])]).0.map(|it| it.least == it.most);
    assert_eq!([agree(26), agree(13)], [Ok(true), Ok(false)]);
    let (refused, work) = ask(&wide, [Task::Count]);
    assert!(matches!(refused, Err(Unsolved::PastLimit(_))) && work < 10_000_000, "{work}");
    assert_eq!(ask(&wide, [Task::Count, Task::Sum(None, Counted::Hidden)]).1, work);
}

#[test]
fn all_the_ins_of_a_stack_take_as_long_as_one() {
    for stack in
        [stack(" d*500\ntouch same\nseen 1 B1"), rows("v*250 v*250", 1, "touch 7\nseen 1 T1 N2")]
    {
        let ins = |count| (0..count).rev().map(|die| Task::In(die, vec![Side::Top, Side::East]));
        assert_eq!(ask(&stack, ins(500)).1, ask(&stack, ins(500).take(1)).1);
    }
}

#[test]
fn a_sweep_that_fills_its_memory_stops() {
    let stack = rows("d*4 d*4", 2, "touch same");
    let count = |limit| {
        let mut meter = Meter::new(u64::MAX, None);
        meter.memory = Memory::new(limit);
        sweep(&stack, &[&stack.conditions[0].1], None, &mut meter).map(|ways| ways.count)
    };
    assert!(matches!(count(10_000), Err(Unsolved::PastLimit(_))));
    assert!(matches!(count(10_000_000), Ok(1..)));
}
