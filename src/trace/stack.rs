//! A statement about a stack: its lines, the working, and a way that gives the answer.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::board::Cell;
use super::drawings::Labelling;
use super::json::BySide;
use super::text::faces_text;
use super::{Answered, Case, CheckedExpectation, Citation, Heading, Tracer};
use crate::eval::{self, Answer};
use crate::geometry::Side;
use crate::model::stack::{Condition, Look, Stacked, Task};
use crate::model::{Label, Reply, Stack, StackRun};
use crate::question::{Fact, Rule, Spot, Step, TaskRule, working_for_stack};
use crate::report::records;
use crate::solve::stack::StackOutcome;
use crate::source::{Source, clip};
use crate::words::{Argument, Words};

records! {
    StackCase(heading: &Heading, answered: &Answered, run: &StackRun, outcome: &StackOutcome, source: &Source) {
        #[serde(flatten)] heading: Heading = heading.clone(),
        #[serde(flatten)] labelling: Labelling = Labelling::new(run.stack.labels.clone(), false),
        #[serde(skip)] stack: Arc<Stack> = run.stack.clone(),
        name: String = run.stack.name.to_string(),
        action: &'static str = run.task.name(),
        asks: String = asked_in_words(&run.task),
        rules: Vec<StackRule> = run.stack.conditions.iter()
            .map(|(span, condition)| StackRule::new(Citation::new(source, *span), condition)).collect(),
        dice: Vec<StackedDie> = stacked_dice(run),
        working: Vec<Reasoning> = working(outcome).iter().map(|step| Reasoning::new(step, faces_of(step))).collect(),
        steps: Vec<StackStep> = vec![StackStep::new(run, &outcome.reply, outcome.way())],
        answer: String = outcome.reply.to_string(),
        expect: Option<CheckedExpectation> = answered.expect.clone(),
    }
    StackRule(at: Citation, condition: &Condition) {
        #[serde(flatten)] at: Citation = at,
        /// A `seen` needs no words, since its faces are shown.
        text: Option<String> = match condition {
            Condition::Touch(touch) => Some(in_english(&Rule::Touch(*touch))),
            Condition::Distinct(sides) => Some(in_english(&Rule::Distinct(*sides))),
            Condition::Seen(..) => None,
        },
    }
    StackedDie(run: &StackRun, index: usize, die: &Stacked) {
        name: String = run.stack.kinds[die.kind].name().to_owned(),
        #[serde(flatten)] place: Cell = Cell::new((die.place.row + 1, die.place.column + 1)),
        level: usize = die.place.level + 1,
        asked: Vec<Side> = run.asked(index).iter().collect(),
        seen: BTreeMap<Side, Label> = BTreeMap::new(),
        /// The number of the die against each side that has one.
        touches: BTreeMap<Side, u32> = Side::ALL.into_iter().zip(die.neighbours)
            .filter_map(|(side, other)| Some((side, other? + 1))).collect(),
    }
    /// A step of the working, with the faces that it starts from and those that it narrows down.
    Reasoning(step: &Step, faces: [Vec<StackFace>; 2]) {
        text: String = in_english(step),
        uses: Vec<StackFace> = faces[0].clone(),
        finds: Vec<StackFace> = faces[1].clone(),
    }
    /// It has a label if only one is left. Dice count from 1.
    StackFace(spot: Spot, label: Option<&Label>) {
        die: usize = spot.die + 1,
        side: Side = spot.side,
        label: Option<Label> = label.cloned(),
    }
    /// `way` is empty if there is none.
    StackStep(run: &StackRun, reply: &Reply, way: Vec<Look>) {
        text: String = way_in_words(&run.task, reply, &way),
        faces: Vec<BySide<Label>> = way.iter().map(|look| BySide::new(|side| run.stack.face(look, side).label)).collect(),
        #[serde(skip)] way: Vec<Look> = way,
    }
}

impl<E> Tracer<'_, E> {
    pub fn stack(&mut self, run: &StackRun, step: &eval::Step) -> Result<(), E> {
        let Some(Answer::Stack(outcome)) = &step.answer else { return Ok(()) };
        let case = StackCase::new(&self.heading, &self.answered, run, outcome, self.source);
        self.open(Case::Stack(case.into()))
    }
}

fn in_english(sentence: &impl Argument) -> String {
    sentence.phrase(Words::english()).plain()
}

fn stacked_dice(run: &StackRun) -> Vec<StackedDie> {
    let dice = run.stack.dice.iter().enumerate();
    let mut dice = Vec::from_iter(dice.map(|(index, die)| StackedDie::new(run, index, die)));
    for (die, face) in run.stack.seen() {
        dice[die].seen.insert(face.side, face.label.clone());
    }
    dice
}

/// For any other task, the working is the way that is shown.
fn working(outcome: &StackOutcome) -> Vec<Step> {
    match outcome.run.task {
        Task::In(..) | Task::Sum(None, _) => working_for_stack(outcome).unwrap_or_default(),
        Task::Count | Task::Solve | Task::Sum(Some(_), _) => Vec::new(),
    }
}

/// Those that a step uses, and those that it finds.
fn faces_of(step: &Step) -> [Vec<StackFace>; 2] {
    let stated = |die: usize, fact: &Fact| {
        let label = fact.labels.first().filter(|_| fact.has_one && fact.labels.len() == 1);
        StackFace::new(Spot { die, side: fact.side }, label)
    };
    let unknown = |spots: &[Spot]| spots.iter().map(|&spot| StackFace::new(spot, None)).collect();
    match step {
        Step::Within { die, given, found } => {
            [given.iter().map(|fact| stated(*die, fact)).collect(), vec![stated(*die, found)]]
        }
        Step::Across { die, other, found, .. } => [
            unknown(&[Spot { die: *other, side: found.side.opposite() }]),
            vec![stated(*die, found)],
        ],
        Step::OppositeSum { pairs, .. } | Step::TouchingSum { pairs, .. } => {
            [unknown(pairs.as_flattened()), Vec::new()]
        }
        Step::Linked(spots, _) => [unknown(spots), Vec::new()],
        Step::Singles(faces) => {
            let faces = faces.iter().map(|(die, face)| {
                StackFace::new(Spot { die: *die, side: face.side }, Some(&face.label))
            });
            [faces.collect(), Vec::new()]
        }
        _ => Default::default(),
    }
}

fn asked_in_words(task: &Task) -> String {
    const WAY: &str = "to lay the dice so that all the stack's lines hold.";
    let own = match task {
        Task::Count => Some(format!("This counts the ways {WAY}")),
        Task::Solve => Some(format!("This looks for a way {WAY}")),
        Task::In(..) | Task::Sum(..) => None,
    };
    let rules = TaskRule::of_stack(task).into_iter().map(|rule| in_english(&Rule::Task(rule)));
    Vec::from_iter(own.into_iter().chain(rules)).join(" ")
}

fn way_in_words(task: &Task, reply: &Reply, way: &[Look]) -> String {
    match task {
        _ if way.is_empty() => "no way meets all the stack's lines".to_owned(),
        Task::Count if *reply == Reply::Number(1) => {
            "this is the only way to lay the dice".to_owned()
        }
        Task::Count => format!("this is the first of {reply} ways to lay the dice"),
        Task::Solve => "this is the first way".to_owned(),
        Task::In(..) | Task::Sum(None, _) => {
            "this is the first way, and every other gives the same answer".to_owned()
        }
        Task::Sum(Some(extreme), _) => format!("this way gives the {}", extreme.word()),
    }
}

/// A line for each die: its number, name and place, and its faces if there is a way.
pub fn stack_lines(stack: &Stack, way: &[Look]) -> impl Iterator<Item = String> {
    let is_tower = stack.dice.last().is_some_and(|last| last.place.level + 1 == stack.dice.len());
    stack.dice.iter().enumerate().map(move |(index, die)| {
        let mut line = format!("{} {}", index + 1, clip(stack.kinds[die.kind].name(), 20));
        if !is_tower {
            line += &format!(
                " at ({}, {}), level {}",
                die.place.row + 1,
                die.place.column + 1,
                die.place.level + 1
            );
        }
        if let Some(look) = way.get(index) {
            line += &format!(": {}", faces_text(stack.faces(look)));
        }
        line
    })
}
