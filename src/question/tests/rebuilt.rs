//! A script made from no more than a pupil is given has the same answer.

use super::super::rule::{BoardRule, TaskRule};
use super::{all_questions, questions};
use crate::geometry::{Direction, Rotation, Side};
use crate::model::stack::{self, Counted};
use crate::model::{
    Board, Candidates, Condition, Face, Net, Operation, Property, StackRun, Target, Task, Term,
};
use crate::question::{Problem, Question, Rule, Start, in_sight};
use crate::wording::spaced;
use crate::words::Words;

#[test]
fn the_paper_decides_the_answer() {
    let all = all_questions();
    let rebuilt = all.iter().filter_map(|question| Some((question, script(question)?)));
    let mut count = 0;
    for (question, script) in rebuilt {
        let again = questions(&format!("question ?\n{script}\n")).expect(&script);
        let answer = |question: &Question| question.answer_in(Words::english()).unwrap();
        assert_eq!(answer(&again[0]), answer(question), "{script}");
        count += 1;
    }
    assert_eq!(count, all.len() - 1, "only the open question has no script");
}

fn script(Question { problem, rules, .. }: &Question) -> Option<String> {
    let states = |rule| rules.contains(&Rule::Task(rule));
    let asking = |sides: &[Side]| spaced(sides.iter().map(|side| format!("{side}?")));
    Some(match problem {
        Problem::Faces { dice, given, asked, .. } => {
            let keyword =
                if states(TaskRule::EveryAnswer) || asked.is_empty() { "maybe" } else { "" };
            format!("{}{keyword} {} {}", die("d", dice), spaced(given), asking(asked))
        }
        Problem::Path { start, asked } => laid(start) + &asking(asked),
        Problem::Which(which) => {
            let mut script = which.dice.as_ref().map(|dice| die("d", dice)).unwrap_or_default();
            let keyword = if states(TaskRule::AnyOptions) { "maybe " } else { "" };
            script += &format!(
                "{keyword}which {} {}\n",
                which.test(),
                if which.dice.is_some() { "d" } else { "" }
            );
            let options = which.choices.iter().map(|choice| match &choice.net {
                Some(net) => format!("option\n{}", rows(net)),
                None => format!("option {}\n", spaced(&choice.as_drawn(which.points()).faces)),
            });
            script + &String::from_iter(options)
        }
        Problem::Compare([a, b]) => {
            die("a", &Candidates::Known(a.clone()))
                + &die("b", &Candidates::Known(b.clone()))
                + "compare a b"
        }
        Problem::CountDice(dice) => die("d", dice) + "count d",
        Problem::Board { start, board, walk, .. } => {
            let task = match () {
                _ if states(TaskRule::SkipRefused) => Task::Walk([].into()),
                _ if states(TaskRule::CountBest) => Task::Count,
                _ => Task::Solve,
            };
            format!("{}{}{} b {}", laid(start), grid(board, rules), task.name(), spaced(walk))
        }
        Problem::Stack(run) => stacked(run, rules),
        Problem::Dance(dance) => {
            let blocks = dance.blocks.map(|block| spaced(Side::ALL.map(|side| block.colour(side))));
            format!("{}\n{}", spaced(dance.start.sides()), blocks.join("\n"))
        }
        Problem::Open { .. } => return None,
    })
}

fn die(name: &str, dice: &Candidates) -> String {
    let faces = |faces: &[Face]| {
        let upright = |face: &Face| dice.points() && !face.to_string().contains('@');
        spaced(faces.iter().map(|face| format!("{face}{}", if upright(face) { "@0" } else { "" })))
    };
    match dice {
        Candidates::Known(die) => {
            format!("die {name} = {}\n", faces(&die.faces(Rotation::IDENTITY)))
        }
        Candidates::Viewed(viewed) => {
            let views = viewed.views.iter().map(|view| format!("seen {}\n", faces(&view.faces)));
            format!(
                "die {name} = any {}\n{}use {name}\n",
                spaced(&viewed.labels),
                String::from_iter(views)
            )
        }
    }
}

fn laid(Start { dice, faces, rolls }: &Start) -> String {
    let rolls = rolls.iter().map(|roll: &Direction| format!("roll {roll}\n"));
    format!("{}place {}\n{}", die("d", dice), spaced(faces), String::from_iter(rolls))
}

fn table(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> Option<String>) -> String {
    let row = |row| spaced((0..columns).map(|column| cell(row, column).unwrap_or(".".into())));
    (0..rows).map(|index| format!("| {}\n", row(index))).collect()
}

fn rows(net: &Net) -> String {
    table(net.rows, net.columns, |row, column| {
        let square = net.squares.iter().find(|square| square.place == (row, column))?;
        let turn = if square.angle == Default::default() {
            String::new()
        } else {
            format!("@{}", square.angle)
        };
        Some(format!("{}{turn}", square.label))
    })
}

/// Of the board itself it takes only what the picture has: the cells, the start and a marked goal.
fn grid(board: &Board, rules: &[Rule]) -> String {
    let cells = table(board.rows, board.columns, |row, column| {
        let value = board.cell(row * board.columns + column);
        Some(if board.is_wall(value) { "#".into() } else { board.label(value).to_string() })
    });
    let (row, column) = board.place(board.start);
    let (mut start, mut lines, mut goals) =
        (format!("start {row} {column}"), String::new(), Vec::new());
    for rule in rules {
        let Rule::Board { rule, when, .. } = rule else { continue };
        let when =
            when.as_ref().map(|when| format!(" if {}", condition(board, when))).unwrap_or_default();
        let mut line = |text: String| lines += &format!("{text}{when}\n");
        match rule {
            BoardRule::Let(index) => {
                let (name, value) = &board.rules.variables[*index];
                line(format!("let {name} = {}", board.label(*value).quoted()));
            }
            BoardRule::StartCost(cost) => start += &format!(" cost {}", term(board, cost)),
            BoardRule::Never(face) => {
                line(format!("require {} != {}", face.side, face.label.quoted()))
            }
            BoardRule::NeverOnto(label) => line(format!("require cell != {}", label.quoted())),
            BoardRule::MatchCell(side) => line(format!("require cell == ({side})")),
            BoardRule::Require(holds) => line(format!("require {}", condition(board, holds))),
            BoardRule::CostOfFace(side) => line(format!("cost {side}")),
            BoardRule::Cost(cost) => line(format!("cost {}", term(board, cost))),
            BoardRule::Set(target, value) => {
                let target = match *target {
                    Target::Variable(index) => board.rules.variables[index].0.to_string(),
                    Target::Side(side) => side.to_string(),
                    Target::Cell => "cell".into(),
                    Target::OldCell => "old.cell".into(),
                };
                line(format!("set {target} = {}", term(board, value)));
            }
            BoardRule::Show(value) => line(format!("show {}", term(board, value))),
            BoardRule::GoalCell(label) => goals.push(format!("cell == ({})", label.quoted())),
            BoardRule::GoalMarked => {
                let (row, column) = board.place(board.fixed_goal().unwrap());
                goals.push(format!("row == {row} and column == {column}"));
            }
            BoardRule::GoalFace(face) => {
                goals.push(format!("{} == {}", face.side, face.label.quoted()))
            }
            BoardRule::GoalMoved => goals.push("moved".into()),
            BoardRule::Goal(holds) => goals.push(condition(board, holds)),
        }
    }
    format!("board b =\n{cells}wall \"#\"\n{start}\n{lines}goal {}\n", goals.join(" and "))
}

fn condition(board: &Board, holds: &Condition) -> String {
    let both = |word, [one, other]: &[Condition; 2]| {
        format!("({} {word} {})", condition(board, one), condition(board, other))
    };
    match holds {
        Condition::Moved => "moved".into(),
        Condition::Not(inner) => format!("(not {})", condition(board, inner)),
        Condition::And(parts) => both("and", parts),
        Condition::Or(parts) => both("or", parts),
        Condition::Compare(how, terms) => {
            format!("{} {} {}", term(board, &terms[0]), how.sign(), term(board, &terms[1]))
        }
    }
}

fn term(board: &Board, value: &Term) -> String {
    let name = |property: &Property| match property {
        Property::Side(side) => side.to_string(),
        other => format!("{other:?}").to_lowercase(),
    };
    let text = match &value.operation {
        Operation::Constant(value) => board.label(*value).quoted(),
        Operation::New(property) => name(property),
        Operation::Old(property) => format!("old.{}", name(property)),
        Operation::Direction => "direction".into(),
        Operation::Variable(index) => board.rules.variables[*index].0.to_string(),
        Operation::Negate(inner) => format!("-{}", term(board, inner)),
        Operation::Arithmetic(how, terms) => {
            format!("{} {} {}", term(board, &terms[0]), how.sign(), term(board, &terms[1]))
        }
    };
    format!("({text})")
}

/// Of the stack itself it takes only its shape, its dice, and the faces and question marks that are in sight.
fn stacked(StackRun { stack, task }: &StackRun, rules: &[Rule]) -> String {
    let mut script = String::from_iter(
        stack.kinds.iter().enumerate().map(|(index, kind)| die(&format!("k{index}"), kind)),
    );
    let piles = |row, column| {
        stack.dice.iter().filter(move |die| (die.place.row, die.place.column) == (row, column))
    };
    script += &if piles(0, 0).count() == stack.dice.len() {
        format!("stack s = {}\n", spaced(stack.dice.iter().map(|die| format!("k{}", die.kind))))
    } else {
        let pile = |row, column| {
            Some(format!("k{}*{}", piles(row, column).next()?.kind, piles(row, column).count()))
        };
        format!("stack s =\n{}", table(3, 3, pile))
    };
    let sight = in_sight(stack);
    let seen = stack.seen().filter(|(die, face)| sight[*die].contains(face.side));
    script.extend(seen.map(|(die, face)| format!("seen {} {face}\n", die + 1)));
    let (mut asked, mut counted, mut extreme, mut ask) =
        (Vec::new(), None::<Counted>, "", "solve s".to_owned());
    if let stack::Task::In(die, sides) = task {
        asked.extend(
            sides.iter().filter(|&&side| sight[*die].contains(side)).map(|&side| (*die, side)),
        );
    }
    for rule in rules {
        match rule {
            Rule::Seen(die, faces) => script += &format!("seen {} {}\n", die + 1, spaced(faces)),
            Rule::Touch(touch) => script += &format!("touch {touch}\n"),
            Rule::Distinct(sides) => script += &format!("distinct {}\n", spaced(sides.iter())),
            Rule::Task(TaskRule::Find(die, side)) => asked.push((*die, *side)),
            Rule::Task(TaskRule::Add(faces)) => counted = Some(*faces),
            Rule::Task(TaskRule::Extreme(which)) => extreme = which.word(),
            Rule::Task(TaskRule::WaysDiffer) => ask = "count s".into(),
            _ => {}
        }
    }
    if let (Some((die, _)), stack::Task::In(_, order)) = (asked.first().copied(), task) {
        asked.sort_by_key(|(_, side)| order.iter().position(|each| each == side));
        ask = format!(
            "in s {} {}",
            die + 1,
            spaced(asked.iter().map(|(_, side)| format!("{side}?")))
        );
    }
    script + &counted.map_or(ask, |faces| format!("sum s {extreme} {}", faces.word()))
}
