//! A die's steps: one for each roll, spin, placing or question.

use super::{Event, source_text};
use crate::check;
use crate::diagnostic::wording::{list, spaced};
use crate::eval::Machine;
use crate::geometry::{Positions, Rotation, Side, Sides, Turn};
use crate::model::{Die, Query, Statement, Verdict};
use crate::source::{Line, quote};
use crate::syntax::{ast::Kind, parse_line};

/// A die, and how it lies before the steps that follow.
pub struct DieCase {
    pub die: Die,
    pub position: Rotation,
    pub line: usize,
    pub source: String,
    /// The line defines or chooses the die, and so is no step.
    pub is_laid_here: bool,
}

pub struct DieStep {
    pub line: usize,
    pub source: String,
    pub action: &'static str,
    pub text: String,
    /// They lead from how the die lies to `position`.
    pub turns: Vec<Turn>,
    pub die: Die,
    pub position: Rotation,
    /// False where the die is only shown so, and goes on lying as it did.
    pub lasts: bool,
    pub asked: Sides,
    /// The second die of a comparison.
    pub other: Option<Die>,
}

/// The events of one statement, given the machine before it.
pub fn events<E>(
    machine: &Machine,
    statement: &Statement,
    line: Line<'_>,
    die_is_shown: &mut bool,
    emit: &mut impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let source = source_text(line.text);
    let case = |die: &Die, position, is_laid_here| {
        Event::Die(DieCase {
            die: die.clone(),
            position,
            line: line.index,
            source: source.clone(),
            is_laid_here,
        })
    };
    let step = |action, text, (turns, position)| DieStep {
        line: line.index,
        source: source.clone(),
        action,
        text,
        turns,
        die: machine.die.clone(),
        position,
        lasts: true,
        asked: Sides::NONE,
        other: None,
    };
    let mut after = machine.clone();
    let answer = after.step(statement).map(|answer| answer.to_string()).unwrap_or_default();
    match statement {
        Statement::Dance(..) | Statement::Expect(_) => return Ok(()),
        Statement::DigitDie(_) | Statement::Use(_) => {
            *die_is_shown = true;
            return emit(case(&after.die, after.position, true));
        }
        Statement::Compare(dice) => {
            *die_is_shown = false;
            let [first, second] = &**dice;
            let route = Rotation::IDENTITY.shortest_turns(
                first.fitting(Side::ALL.map(|side| second.face(Rotation::IDENTITY, side))),
            );
            let text = format!("{answer}; {}", comparison(after.verdict, &route.0));
            emit(case(first, Rotation::IDENTITY, false))?;
            return emit(Event::DieStep(DieStep {
                die: first.clone(),
                other: Some(second.clone()),
                lasts: false,
                ..step("compare", text, route)
            }));
        }
        _ if !std::mem::replace(die_is_shown, true) => {
            emit(case(&machine.die, machine.position, false))?
        }
        _ => {}
    }
    match (statement, parse_line(line).kind) {
        (Statement::Query(query), _) => {
            let route = machine.position.shortest_turns(fitting(machine, query));
            let asked = query.items.asked().fold(Sides::NONE, Sides::with);
            let (action, text) = (
                if asked.is_empty() { "claim" } else { "query" },
                format!("{answer}, {}", reached(&route.0)),
            );
            emit(Event::DieStep(DieStep { asked, lasts: false, ..step(action, text, route) }))
        }
        (Statement::Place(position), _) => {
            let route = machine.position.shortest_turns(Positions::of(*position));
            emit(Event::DieStep(step(
                "place",
                format!("the die is laid {}", reached(&route.0)),
                route,
            )))
        }
        (_, Kind::Spin(turn)) => {
            emit(Event::DieStep(step("spin", turn.to_string(), (vec![turn], after.position))))
        }
        (_, Kind::Roll(moves)) => {
            let mut position = machine.position;
            for item in moves {
                if item.count.is_some() {
                    let route = position
                        .shortest_turns(Positions::of(position.then(check::rotation(&item))));
                    let effect = if route.0.is_empty() {
                        "leaves the die as it was".to_owned()
                    } else {
                        format!("comes to {}", turns(&route.0))
                    };
                    position = route.1;
                    emit(Event::DieStep(step(
                        "repeat",
                        format!("{} {effect}", quote(item)),
                        route,
                    )))?;
                    continue;
                }
                for turn in item.directions().map(Turn::Roll) {
                    position = position.then(turn.rotation());
                    emit(Event::DieStep(step("roll", turn.to_string(), (vec![turn], position))))?;
                }
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

/// With repeated labels several positions may fit, and the nearest is the one to show.
fn fitting(machine: &Machine, query: &Query) -> Positions {
    let position = query.position.unwrap_or(machine.position);
    machine.die.fitting(query.items.iter().map(|item| machine.die.face(position, item.side)))
}

fn reached(route: &[Turn]) -> String {
    if route.is_empty() { "as it lies".to_owned() } else { format!("after {}", turns(route)) }
}

fn turns(route: &[Turn]) -> String {
    let rolls: Option<Vec<_>> = route
        .iter()
        .map(|turn| if let Turn::Roll(way) = turn { Some(way) } else { None })
        .collect();
    rolls.map_or_else(|| list(route, "then"), |rolls| format!("roll {}", spaced(rolls)))
}

fn comparison(verdict: Verdict, route: &[Turn]) -> String {
    match verdict {
        Verdict::Same => format!("the first shows the second's faces {}", reached(route)),
        Verdict::Mirrored => "no turn makes them match, but a mirror does".to_owned(),
        Verdict::Different => "neither a turn nor a mirror makes them match".to_owned(),
    }
}
