//! What an answer rests on that no picture shows. A sheet says each of these in a sentence.

use std::sync::Arc;

use super::formula::{self, Legend};
use super::{Numbering, Problem, in_sight};
use crate::geometry::{Side, Sides};
use crate::model::stack::{self, Counted, Extreme, Touch};
use crate::model::{
    Applied, Board, Comparison, Condition, Face, Label, Operation, Property, Stack, Target, Task,
    Term, Value,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The way that a label faces matters.
    Points,
    Numbered(Numbering),
    /// Faces of the die with this index that the picture hides.
    Seen(usize, Vec<Face>),
    Touch(Touch),
    Distinct(Sides),
    /// The board has the names and labels that its formulas use.
    Board {
        board: Arc<Board>,
        rule: BoardRule,
        when: Option<Condition>,
    },
    Legend(Legend),
    Dance,
    /// These are about what is asked, so questions on one board or stack differ in them.
    Task(TaskRule),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardRule {
    /// With the index of the variable.
    Let(usize),
    StartCost(Term),
    Never(Face),
    NeverOnto(Label),
    MatchCell(Side),
    Require(Condition),
    CostOfFace(Side),
    Cost(Term),
    Set(Target, Term),
    Show(Term),
    GoalCell(Label),
    /// The picture marks it.
    GoalMarked,
    GoalFace(Face),
    GoalMoved,
    Goal(Condition),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskRule {
    EveryAnswer,
    AnyOptions,
    Comparison,
    TurnsCountOnce,
    /// A side of the die with this index that the picture hides.
    Find(usize, Side),
    Add(Counted),
    Extreme(Extreme),
    WaysDiffer,
    LeastCost,
    SkipRefused,
    CountBest,
}

pub fn of(problem: &Problem) -> Vec<Rule> {
    let points = (problem.points() == Some(true)).then_some(Rule::Points);
    points.into_iter().chain(of_kind(problem)).collect()
}

fn of_kind(problem: &Problem) -> Vec<Rule> {
    let task = |rule, applies: bool| Vec::from_iter(applies.then_some(Rule::Task(rule)));
    match problem {
        Problem::Faces { is_maybe, asked, .. } => {
            task(TaskRule::EveryAnswer, *is_maybe && !asked.is_empty())
        }
        Problem::Path { .. } => Vec::new(),
        Problem::Which(which) => task(TaskRule::AnyOptions, which.is_maybe),
        Problem::Compare(_) => vec![Rule::Task(TaskRule::Comparison)],
        Problem::CountDice(_) => vec![Rule::Task(TaskRule::TurnsCountOnce)],
        Problem::Board { board, task: asked, .. } => {
            let is_walk = matches!(asked, Task::Walk(_));
            let rules = [
                of_board(board),
                task(TaskRule::LeastCost, board.has_cost() && !is_walk),
                task(TaskRule::SkipRefused, is_walk),
                task(TaskRule::CountBest, *asked == Task::Count),
            ];
            rules.concat()
        }
        Problem::Stack(run) => of_stack(&run.stack, Some(&run.task)),
        Problem::Dance(_) => vec![Rule::Dance],
        Problem::Open { boards, stacks, .. } => {
            let of_stacks = stacks.iter().flat_map(|stack| of_stack(stack, None));
            boards.iter().flat_map(of_board).chain(of_stacks).collect()
        }
    }
}

pub fn of_stack(stack: &Stack, task: Option<&stack::Task>) -> Vec<Rule> {
    let (mut rules, sight) = (Vec::new(), in_sight(stack));
    for (_, condition) in &stack.conditions {
        match condition {
            stack::Condition::Touch(touch) => rules.push(Rule::Touch(*touch)),
            stack::Condition::Distinct(sides) => rules.push(Rule::Distinct(*sides)),
            stack::Condition::Seen(die, faces) => {
                let hidden = faces.iter().filter(|face| !sight[*die].contains(face.side));
                let hidden = Vec::from_iter(hidden.cloned());
                rules.extend((!hidden.is_empty()).then_some(Rule::Seen(*die, hidden)));
            }
        }
    }
    // The picture marks an asked face that it shows.
    let is_marked =
        |rule: &TaskRule| matches!(*rule, TaskRule::Find(die, side) if sight[die].contains(side));
    let asked = task.into_iter().flat_map(TaskRule::of_stack);
    rules.extend(asked.filter(|rule| !is_marked(rule)).map(Rule::Task));
    if numbers_dice(stack, task, &rules) && stack.dice.len() > 1 {
        rules.splice(..0, Numbering::of(stack).map(Rule::Numbered));
    }
    rules
}

/// Whether a pupil needs the numbers of a stack's dice: for its kinds, for a way as the answer, or for one of its rules.
pub fn numbers_dice(stack: &Stack, task: Option<&stack::Task>, rules: &[Rule]) -> bool {
    stack.kinds.len() > 1 || task == Some(&stack::Task::Solve) || rules.iter().any(Rule::names_die)
}

impl TaskRule {
    pub fn of_stack(task: &stack::Task) -> Vec<Self> {
        match task {
            stack::Task::In(die, sides) => {
                sides.iter().map(|&side| Self::Find(*die, side)).collect()
            }
            stack::Task::Sum(extreme, counted) => {
                [Self::Add(*counted)].into_iter().chain(extreme.map(Self::Extreme)).collect()
            }
            stack::Task::Count => vec![Self::WaysDiffer],
            stack::Task::Solve => Vec::new(),
        }
    }
}

impl Rule {
    pub fn names_die(&self) -> bool {
        matches!(self, Self::Seen(..) | Self::Task(TaskRule::Find(..)))
    }
}

fn of_board(board: &Arc<Board>) -> Vec<Rule> {
    let rules = &board.rules;
    let mut all =
        Vec::from_iter((0..rules.variables.len()).map(|index| (BoardRule::Let(index), None)));
    all.extend(rules.start_cost.clone().map(|cost| (BoardRule::StartCost(cost), None)));
    for require in &rules.requires {
        let parts = conjuncts(&require.body).into_iter();
        all.extend(parts.map(|part| (requiring(board, part), require.when.clone())));
    }
    all.extend(rules.costs.iter().map(|cost| match cost.body.operation {
        Operation::New(Property::Side(side)) => (BoardRule::CostOfFace(side), cost.when.clone()),
        _ => (BoardRule::Cost(cost.body.clone()), cost.when.clone()),
    }));
    let sets = rules.sets.iter();
    all.extend(
        sets.map(|(target, set)| (BoardRule::Set(*target, set.body.clone()), set.when.clone())),
    );
    // A picture shows a wall as bricks, and so does not tell which labels make one when a cell is given them.
    let writes_label = |(target, set): &(Target, Applied<Term>)| {
        matches!(target, Target::Cell | Target::OldCell)
            && !matches!(set.body.constant(), Some(Value::Word(_)))
    };
    if rules.sets.iter().any(writes_label) {
        let walls = rules.walls.iter().filter(|&&wall| wall != Value::WALL);
        all.extend(walls.map(|&wall| (BoardRule::NeverOnto(board.label(wall)), None)));
    }
    all.extend(rules.show.clone().map(|show| (BoardRule::Show(show.body), show.when)));
    all.extend(rules.goal.iter().flat_map(conjuncts).map(|part| (aiming(board, part), None)));
    // A row and a column make one mark.
    all.dedup_by(|one, other| one == other && one.0 == BoardRule::GoalMarked);
    let legends = formula::legends(board, &all).into_iter().map(Rule::Legend);
    let rules =
        all.into_iter().map(|(rule, when)| Rule::Board { board: board.clone(), rule, when });
    rules.chain(legends).collect()
}

fn conjuncts(condition: &Condition) -> Vec<&Condition> {
    match condition {
        Condition::And(both) => both.iter().flat_map(conjuncts).collect(),
        other => vec![other],
    }
}

/// A comparison of something that is read after the roll with anything else, in that order.
fn reading(
    condition: &Condition,
    wanted: Comparison,
) -> impl Iterator<Item = (Property, &Operation)> {
    let terms = match condition {
        Condition::Compare(comparison, terms) if *comparison == wanted => Some(&**terms),
        _ => None,
    };
    let orders = terms.into_iter().flat_map(|[one, other]| [(one, other), (other, one)]);
    orders.filter_map(|(read, other)| match read.operation {
        Operation::New(property) => Some((property, &other.operation)),
        _ => None,
    })
}

/// A label that a picture shows as it is.
fn mark(board: &Board, operation: &Operation) -> Option<Label> {
    let Operation::Constant(value) = *operation else { return None };
    (value != Value::EMPTY && !board.is_wall(value)).then(|| board.label(value))
}

fn requiring(board: &Board, condition: &Condition) -> BoardRule {
    let never =
        reading(condition, Comparison::Unequal).find_map(|(property, other)| match property {
            Property::Side(side) => {
                Some(BoardRule::Never(Face::upright(side, &mark(board, other)?)))
            }
            Property::Cell => mark(board, other).map(BoardRule::NeverOnto),
            Property::Row | Property::Column => None,
        });
    let matching = reading(condition, Comparison::Equal).find_map(|pair| match pair {
        (Property::Side(side), Operation::New(Property::Cell)) => Some(BoardRule::MatchCell(side)),
        _ => None,
    });
    never.or(matching).unwrap_or_else(|| BoardRule::Require(condition.clone()))
}

fn aiming(board: &Board, condition: &Condition) -> BoardRule {
    if *condition == Condition::Moved {
        return BoardRule::GoalMoved;
    }
    let common = reading(condition, Comparison::Equal).find_map(|(property, other)| {
        let (label, marked) =
            (mark(board, other)?, board.fixed_goal().map(|cell| board.place(cell)));
        let is_at = |number: usize| {
            (label == Label::Number(number as i64)).then_some(BoardRule::GoalMarked)
        };
        match property {
            Property::Side(side) => Some(BoardRule::GoalFace(Face::upright(side, &label))),
            Property::Cell => Some(BoardRule::GoalCell(label.clone())),
            Property::Row => is_at(marked?.0),
            Property::Column => is_at(marked?.1),
        }
    });
    common.unwrap_or_else(|| BoardRule::Goal(condition.clone()))
}
