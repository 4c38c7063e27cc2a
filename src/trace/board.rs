//! A run on a board, roll by roll.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::die::{AsWritten, angles};
use super::drawings::Labelling;
use super::json::BySide;
use super::{Answered, Case, Citation, Event, Heading, Tracer};
use crate::eval::{Answer, Step};
use crate::geometry::{Angle, Direction, Side, Turn};
use crate::model::{Board, BoardRun, Label, Move, Task};
use crate::report::records;
use crate::solve::Unsolved;
use crate::solve::board::{BoardOutcome, Fault, Refusal, RollOutcome, Setting, Walker};
use crate::source::{Source, quote};
use crate::wording::{count, list};

records! {
    BoardCase(heading: &Heading, answered: &Answered, run: &BoardRun, source: &Source, start: BoardState) {
        #[serde(flatten)] heading: Heading = heading.clone(),
        #[serde(flatten)] answered: Answered = answered.clone(),
        #[serde(flatten)] labelling: Labelling = Labelling::new(run.die.labels.to_vec(), run.die.points()),
        name: String = run.board.name.to_string(),
        /// Above the board's definition, where a puzzle is usually told.
        board_comment: Option<String> = source.comment_above(run.board.extent),
        #[cfg_attr(test, ts(type = r#""solve" | "walk" | "count""#))]
        action: &'static str = run.task.name(),
        rows: usize = run.board.rows,
        columns: usize = run.board.columns,
        #[cfg_attr(test, ts(as = "Vec<Vec<Label>>"))]
        cells: Cells = Cells(run.board.clone()),
        walls: Vec<Label> = run.board.rules.walls.iter().map(|&wall| run.board.label(wall)).collect(),
        rules: Vec<Citation> = run.board.rules.spans.iter().map(|&span| Citation::new(source, span)).collect(),
        has_cost: bool = run.board.has_cost(),
        #[serde(flatten)] die: AsWritten = AsWritten::new(&run.die),
        start: BoardState = start,
        /// Those that are made.
        #[serde(skip)] rolls: Vec<Direction> = Vec::new(),
        reachable: Option<Vec<Vec<bool>>> = None,
        steps: Vec<BoardStep> = Vec::new(),
        end: BoardEnd = BoardEnd::new(String::new(), Answered::default()),
    }
    BoardState(run: &BoardRun, setting: &Setting<'_>, walker: &Walker<'_>) {
        #[serde(flatten)] place: Cell = Cell::new(setting.board.place(walker.pose.at)),
        #[serde(skip)] cell: Label = setting.label(walker.pose.cell),
        position: BySide<Side> = BySide::new(|side| walker.position.origin(side)),
        faces: BySide<Label> = BySide::new(|side| setting.label(walker.pose.faces[side as usize])),
        angles: Option<BySide<Angle>> = angles(&run.die, walker.position),
        #[serde(skip)] has_cost: bool = setting.board.has_cost(),
        cost: String = walker.cost.to_string(),
        variables: Vec<Variable> = setting.board.rules.variables.iter().zip(&walker.variables)
            .map(|((name, _), &value)| Variable::new(name, setting.label(value))).collect(),
    }
    /// `number` counts the rolls that are tried, from 1.
    BoardStep(number: usize, roll: Direction, after: BoardState) {
        #[serde(skip)] number: usize = number,
        roll: Direction = roll,
        text: String = String::new(),
        refused: Option<RefusingRule> = None,
        shown: Option<Label> = None,
        changed: Vec<ChangedCell> = Vec::new(),
        after: BoardState = after,
    }
    /// A wall or an edge is no rule.
    RefusingRule(rule: Option<Citation>) {
        line: Option<usize> = rule.as_ref().map(|rule| rule.line),
        source: Option<String> = rule.map(|rule| rule.source),
    }
    /// Both from 1.
    #[derive(PartialEq)]
    Cell(place: (usize, usize)) {
        row: usize = place.0,
        column: usize = place.1,
    }
    ChangedCell(place: (usize, usize), cell: Label) {
        #[serde(flatten)] place: Cell = Cell::new(place),
        cell: Label = cell,
    }
    Variable(name: &str, value: Label) {
        name: String = name.to_string(),
        value: Label = value,
    }
    BoardEnd(text: String, answered: Answered) {
        text: String = text,
        #[serde(skip)] answered: Answered = answered,
    }
}

/// A board may have a million, so they are listed only for the JSON.
#[derive(Clone)]
pub struct Cells(pub Arc<Board>);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = &self.0;
        let label = |cell| board.label(board.cell(cell));
        let row = |first| Vec::from_iter((first..first + board.columns).map(label));
        serializer.collect_seq((0..board.len()).step_by(board.columns).map(row))
    }
}

impl<E> Tracer<'_, E> {
    /// After a fault, the steps are those that lead to it.
    pub fn board(&mut self, run: &BoardRun, step: &Step) -> Result<(), E> {
        let (result, rolls) = match (&step.answer, &step.unsolved) {
            (Some(Answer::BoardOutcome(_, outcome)), _) => (Ok(outcome), &outcome.route.rolls[..]),
            (_, Some(unsolved @ Unsolved::Fault(fault))) => (Err(unsolved), &fault.rolls[..]),
            (_, Some(unsolved)) => (Err(unsolved), &[][..]),
            (_, None) => return Ok(()),
        };
        let (setting, source) = (Setting::new(run, self.before), self.source);
        let mut walker = Walker::new(&setting);
        walker.shows = run.task != Task::Count;
        let has_started = walker.pay_for_start().is_ok();
        let start = BoardState::new(run, &setting, &walker);
        let mut case = BoardCase::new(&self.heading, &self.answered, run, source, start);
        case.rolls = rolls.to_vec();
        if let Some(cells) = result.ok().and_then(|outcome| outcome.reachable.as_ref()) {
            case.reachable = Some(cells.chunks(run.board.columns).map(Vec::from).collect());
        }
        self.open(Case::Board(case.into()))?;
        let tried: Box<dyn Iterator<Item = Direction>> = match &run.task {
            _ if !has_started => Box::new(std::iter::empty()),
            Task::Walk(moves) => Box::new(moves.iter().flat_map(Move::rolls)),
            Task::Solve | Task::Count => Box::new(rolls.iter().copied()),
        };
        for (roll, number) in tried.zip(1..) {
            let before = walker.pose.faces.map(|value| setting.label(value));
            let Ok(rolled) = walker.roll(roll) else { break };
            let mut step = BoardStep::new(number, roll, BoardState::new(run, &setting, &walker));
            match rolled {
                RollOutcome::Refused(refusal) => refuse(&mut step, refusal, source),
                RollOutcome::Made { shown, changed } => {
                    let cell =
                        |(at, value)| ChangedCell::new(run.board.place(at), setting.label(value));
                    step.shown = shown.map(|value| setting.label(value));
                    step.changed = changed.into_iter().map(cell).collect();
                    step.text = roll_in_words(&step, &before);
                }
            }
            (self.emit)(Event::BoardStep(step.into()))?;
        }
        let made = walker.rolls.len();
        let text = match (result, &run.task) {
            (Err(Unsolved::NotYet), _) => "this search was stopped".to_owned(),
            (Err(Unsolved::PastLimit(shortage)), _) => shortage.message().to_owned(),
            (Err(Unsolved::Fault(fault)), _) => stopped(fault, made, &setting, source),
            (Ok(outcome), Task::Solve) if outcome.reachable.is_none() => match made {
                0 => "the goal holds at the start".to_owned(),
                _ => "the goal holds, and no route to it is better".to_owned(),
            },
            (Ok(outcome), _) => ending(outcome),
        };
        let answer = result.ok().map(|outcome| outcome.reply().to_string());
        let answered = Answered { answer, expect: self.answered.expect.clone() };
        (self.emit)(Event::BoardEnd(BoardEnd::new(text, answered)))
    }
}

fn refuse(step: &mut BoardStep, refusal: Refusal, source: &Source) {
    let (reason, rule) = match refusal {
        Refusal::Rule(span) => {
            let rule = Citation::new(source, span);
            (format!("line {} does not hold: {}", rule.line, rule.source), Some(rule))
        }
        Refusal::Wall => ("a wall is there".to_owned(), None),
        Refusal::Edge => ("the board ends there".to_owned(), None),
    };
    step.text = format!("the roll {} is refused, since {reason}", step.roll.side().name());
    step.refused = Some(RefusingRule::new(rule));
}

/// `before` has the faces before the roll. What a `set` changes is often out of sight, so it is told.
fn roll_in_words(step: &BoardStep, before: &[Label; 6]) -> String {
    let way = step.roll.side().name();
    let Cell { row, column } = step.after.place;
    let rolled = Turn::Roll(step.roll).rotation();
    let faces = Side::ALL.into_iter().filter_map(|side| {
        let label = step.after.faces.on(side);
        (*label != before[rolled.origin(side) as usize])
            .then(|| format!("its {} face becomes {}", side.name(), quote(label)))
    });
    let cells = step.changed.iter().map(|ChangedCell { place, cell }| {
        let which = if *place == step.after.place { "under it" } else { "that it left" };
        format!("the cell {which} becomes {}", quote(cell))
    });
    let changes: Vec<String> = faces.chain(cells).collect();
    let text = format!("the die rolls {way}, to row {row}, column {column}");
    if changes.is_empty() { text } else { format!("{text}; {}", list(changes, "and")) }
}

/// `made` counts the rolls that were shown. A roll that fails is not among them.
fn stopped(fault: &Fault, made: usize, setting: &Setting<'_>, source: &Source) -> String {
    let message = fault.message(setting);
    let (row, column) = setting.board.place(fault.at);
    let line = source.line_at(fault.span.start());
    let moment = match fault.rolls.get(made..) {
        Some([roll]) => format!("on a roll {} to", roll.side().name()),
        _ => "at".to_owned(),
    };
    let number = line.index + 1;
    let expression = quote(line.slice(fault.span));
    format!("{expression} on line {number} fails {moment} row {row}, column {column}: {message}")
}

pub fn ending(outcome: &BoardOutcome) -> String {
    match (&outcome.reachable, outcome.best_routes, outcome.route.goal) {
        (Some(cells), ..) => {
            let reached = cells.iter().filter(|&&is_reached| is_reached).count();
            format!(
                "there is no route: the die can reach {}, and never meets the goal",
                count(reached, "cell")
            )
        }
        (_, Some(1), _) => "this is the only best route".to_owned(),
        (_, Some(_), _) => format!("this is the first of {} best routes", outcome.reply()),
        (.., Some(true)) => "the walk ends, and the goal holds".to_owned(),
        (.., Some(false)) => "the walk ends, and the goal does not hold".to_owned(),
        (.., None) => "the route ends here".to_owned(),
    }
}
