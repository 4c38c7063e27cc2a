//! A run on a board, roll by roll.

use std::sync::Arc;

use super::{CheckedExpectation, Citation, Event, Occasion, comment_above};
use crate::geometry::{Direction, Rotation, Side, Turn};
use crate::model::{BoardRun, Label, Move, Task};
use crate::solve::Unsolved;
use crate::solve::board::{BoardOutcome, Fault, Refusal, RollOutcome, Setting, Walker};
use crate::source::{Source, quote};
use crate::wording::{count, list};

pub struct BoardCase {
    pub occasion: Occasion,
    pub run: Arc<BoardRun>,
    /// Above the board's definition, where a puzzle is usually told.
    pub board_comment: Option<String>,
    pub rules: Vec<Citation>,
    pub start: Standing,
    /// The rolls that are made.
    pub rolls: Vec<Direction>,
    pub reachable: Option<Vec<bool>>,
}

/// How things stand on a board.
pub struct Standing {
    /// Both from 1.
    pub place: (usize, usize),
    pub cell: Label,
    pub position: Rotation,
    /// By side, as the die lies.
    pub faces: [Label; 6],
    pub cost: Option<i64>,
    pub variables: Vec<(Arc<str>, Label)>,
}

pub struct BoardStep {
    pub line: usize,
    /// Among the rolls that are tried, from 1.
    pub number: usize,
    pub roll: Direction,
    pub text: String,
    /// With the rule that refused the roll, if one did.
    pub refused: Option<Option<Citation>>,
    pub shown: Option<Label>,
    pub changed: Vec<((usize, usize), Label)>,
    pub after: Standing,
}

pub struct BoardEnd {
    pub line: usize,
    pub text: String,
    pub answer: Option<String>,
    pub expect: Option<CheckedExpectation>,
}

/// After a fault, the steps are those that lead to it.
pub fn events<E>(
    (run, position): (&Arc<BoardRun>, Rotation),
    result: Result<&BoardOutcome, &Unsolved>,
    (occasion, source): (Occasion, &Source),
    emit: &mut dyn FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let setting = Setting::new(run, position);
    let line = occasion.at.line;
    let board = setting.board;
    let mut walker = Walker::new(&setting);
    walker.shows = run.task != Task::Count;
    let has_started = walker.pay_for_start().is_ok();
    let rolls = match result {
        Ok(outcome) => &outcome.route.rolls[..],
        Err(Unsolved::Fault(fault)) => &fault.rolls,
        Err(Unsolved::NotYet | Unsolved::PastLimit(_)) => &[],
    };
    let (expect, mut made) = (occasion.expect.clone(), 0);
    emit(Event::Board(BoardCase {
        occasion,
        run: run.clone(),
        board_comment: comment_above(source, board.extent),
        rules: board.rules.spans.iter().map(|&span| Citation::of(source, span)).collect(),
        start: standing(&setting, &walker),
        rolls: rolls.to_vec(),
        reachable: result.ok().and_then(|outcome| outcome.reachable.clone()),
    }))?;
    let tried: Box<dyn Iterator<Item = Direction>> = match &run.task {
        _ if !has_started => Box::new(std::iter::empty()),
        Task::Walk(moves) => Box::new(moves.iter().flat_map(Move::rolls)),
        Task::Solve | Task::Count => Box::new(rolls.iter().copied()),
    };
    for (roll, number) in tried.zip(1..) {
        let before = walker.pose.faces.map(|value| setting.label(value));
        let Ok(rolled) = walker.roll(roll) else { break };
        let way = roll.side().name();
        let after = standing(&setting, &walker);
        let mut step = BoardStep {
            line,
            number,
            roll,
            text: String::new(),
            refused: None,
            shown: None,
            changed: Vec::new(),
            after,
        };
        match rolled {
            RollOutcome::Refused(refusal) => {
                let rule = if let Refusal::Rule(span) = refusal {
                    Some(Citation::of(source, span))
                } else {
                    None
                };
                let reason = match &rule {
                    Some(Citation { line, source }) => {
                        format!("line {line} does not hold: {source}")
                    }
                    None if refusal == Refusal::Wall => "a wall is there".to_owned(),
                    None => "the board ends there".to_owned(),
                };
                (step.text, step.refused) =
                    (format!("the roll {way} is refused, since {reason}"), Some(rule));
            }
            RollOutcome::Made { shown, changed } => {
                made += 1;
                step.shown = shown.map(|value| setting.label(value));
                step.changed = changed
                    .into_iter()
                    .map(|(cell, value)| (board.place(cell), setting.label(value)))
                    .collect();
                step.text = roll_in_words(&step, &before);
            }
        }
        emit(Event::BoardStep(step))?;
    }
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
    emit(Event::BoardEnd(BoardEnd { line, text, answer, expect }))
}

/// `before` has the faces before the roll. What a `set` changes is often out of sight, so it is told.
fn roll_in_words(step: &BoardStep, before: &[Label; 6]) -> String {
    let way = step.roll.side().name();
    let (row, column) = step.after.place;
    let rolled = Turn::Roll(step.roll).rotation();
    let faces = Side::ALL.into_iter().filter_map(|side| {
        let label = &step.after.faces[side as usize];
        (*label != before[rolled.origin(side) as usize])
            .then(|| format!("its {} face becomes {}", side.name(), quote(label)))
    });
    let cells = step.changed.iter().map(|(place, label)| {
        let which = if *place == step.after.place { "under it" } else { "that it left" };
        format!("the cell {which} becomes {}", quote(label))
    });
    let changes: Vec<String> = faces.chain(cells).collect();
    let text = format!("the die rolls {way}, to row {row}, column {column}");
    if changes.is_empty() { text } else { format!("{text}; {}", list(changes, "and")) }
}

fn standing(setting: &Setting<'_>, walker: &Walker<'_>) -> Standing {
    let board = setting.board;
    let label = |value| setting.label(value);
    let names = board.rules.variables.iter().map(|(name, _)| name.clone());
    Standing {
        place: board.place(walker.pose.at),
        cell: label(walker.pose.cell),
        position: walker.position,
        faces: walker.pose.faces.map(label),
        cost: board.has_cost().then_some(walker.cost),
        variables: names.zip(walker.variables.iter().copied().map(label)).collect(),
    }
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
