//! Two laws: a question's paper decides its answer, and each step of its working is true.

mod rebuilt;
mod truth;

use super::Question;
use crate::analysis;
use crate::diagnostic::Findings;
use crate::eval::Runner;
use crate::random::Random;
use crate::setter::{Level, Setter, Topic};
use crate::wording::spaced;
use crate::words::Words;

const DIE: &str = "die d = T1 B6 N2 S5 E3 W4\n";

fn questions(script: &str) -> Option<Vec<Question>> {
    let program = analysis::program_of(script)?;
    let mut runner = Runner::new(program.solver());
    let ended = program.statements().filter_map(|statement| {
        Question::ended_by(&statement, runner.run(&statement, &mut Findings::new(0)))
    });
    Some(ended.map(Result::unwrap).filter(|question| question.solution.is_some()).collect())
}

/// Generated ones, some of each kind that no generator makes, and boards, stacks and views at random.
fn all_questions() -> Vec<Question> {
    let mut all = questions(include_str!("every-kind.cube")).unwrap();
    for level in [Level::One, Level::Two, Level::Three] {
        let mut setter = Setter::new(level, 1, Words::english());
        let topics = Topic::ALL.repeat(6).into_iter();
        let script = String::from_iter(topics.map(|topic| setter.question(&[topic]).unwrap()));
        all.extend(questions(&script).unwrap());
    }
    let random = &mut Random::new(1);
    for make in [board, stack, views] {
        let valid = std::iter::repeat_with(|| questions(&make(random))).take(2000).flatten();
        let found = Vec::from_iter(valid.flatten().take(100));
        assert_eq!(found.len(), 100);
        all.extend(found);
    }
    all
}

fn some_of(random: &mut Random, most: usize, lines: &[&str]) -> String {
    (0..random.below(most + 1)).map(|_| format!("{}\n", random.pick(lines))).collect()
}

fn board(random: &mut Random) -> String {
    let rules = [
        "require T != 6",
        "require 2 != S and cell != 3",
        "require B == cell if cell == 2",
        "require direction != \"W\" or (T > 3 and not old.T == 4)",
        "require left - (row - column) * 2 > -3",
        "cost B",
        "cost 2 if cell == 1",
        "cost (T + old.S) / 2 % 3",
        "set left = (left + 1) % 3",
        "set old.cell = \"#\" if T == 2",
        "set B = cell if cell == 3",
    ];
    let goals = [
        "row == 3 and column == 3",
        "cell == 3 and T == 1",
        "moved and row == 1",
        "T + cell == 9 or left == 2",
    ];
    let row =
        |random: &mut Random| spaced((0..3).map(|_| *random.pick(&["#", "1", "1", "2", "2", "3"])));
    format!(
        "{DIE}roll {}\nquestion ?\n{}board b =\n| 1 {}\n| 3 {}\n| 2 {}\nwall \"#\"\nstart 1 1{}\nlet left = 0\n{}{}goal {}\n{}\n",
        random.pick(&["N", "E", "NE"]),
        some_of(random, 1, &["roll S W"]),
        row(random),
        row(random),
        row(random),
        random.pick(&["", " cost T"]),
        some_of(random, 3, &rules),
        some_of(random, 1, &["show T + left"]),
        random.pick(&goals),
        random.pick(&["solve b", "count b", "walk b E S S E N W W"]),
    )
}

fn stack(random: &mut Random) -> String {
    let layouts =
        [" d*3", " d e d", "\n| d d d", "\n| d d\n| . e", "\n| d*2\n| d", "\n| d d\n| d d"];
    let seen = |random: &mut Random| {
        let (die, side) = (1 + random.below(3), *random.pick(&["T", "S", "E", "N", "B"]));
        format!("seen {die} {side}{}\n", 1 + random.below(6))
    };
    let asks = [
        "in s 1 B?",
        "in s 2 S? E?",
        "in s 3 T?",
        "sum s hidden",
        "sum s visible",
        "sum s touching",
        "sum s most S",
        "count s",
        "solve s",
    ];
    format!(
        "{DIE}die e = T1 B2 N3 S4 E5 W6\nquestion ?\nstack s ={}\n{}\n{}{}{}\n",
        random.pick(&layouts),
        random.pick(&["touch same", "touch 8", "touch 6", "touch different"]),
        String::from_iter((0..2 + random.below(3)).map(|_| seen(random))),
        some_of(random, 1, &["distinct S", "", ""]),
        random.pick(&asks),
    )
}

fn views(random: &mut Random) -> String {
    let view = |random: &mut Random| {
        let labels = random.shuffled([1, 2, 3, 4, 5, 6]);
        let sides = *random.pick(&["TSE", "TSE", "TSE", "BNE", "TS", "TB"]);
        format!(
            "seen {}\n",
            spaced(sides.chars().zip(labels).map(|(side, label)| format!("{side}{label}")))
        )
    };
    let views = String::from_iter((0..2 + random.below(2)).map(|_| view(random)));
    let asked = random.pick(&["T1 B?", "T2 S3 E?", "T4 N5 B? W?", "place T1 S2\nroll E N\nB?"]);
    format!("question ?\ndie v = any 1 2 3 4 5 6\n{views}{asked}\n")
}
