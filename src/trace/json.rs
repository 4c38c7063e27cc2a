//! The trace as data, for programs and for the page. `docs/json.md` promises these fields.

use serde_json::{Map, Value, json};

use super::dance::{ending, rule};
use super::{
    BoardCase, BoardStep, DanceCase, DieCase, DieStep, Event, Standing, ViewsCase, ViewsStep,
};
use crate::eval::dance::{self, State};
use crate::geometry::{Corner, Positions, Rotation, Side, Sides, Turn};
use crate::model::{Dance, Die, Net};
use crate::report::Stream;

/// Builds the document an event at a time.
pub struct JsonWriter {
    pub stream: Stream,
}

impl JsonWriter {
    pub fn new(file: &str) -> Self {
        let mut stream = Stream::default();
        stream.open_object();
        stream.field("file", &file);
        stream.open_array("cases");
        Self { stream }
    }

    pub fn event(&mut self, event: &Event) {
        match event {
            Event::Dance(case) => self.start_case(&dance_case(case)),
            Event::Die(case) => self.start_steps(&die_case(case)),
            Event::Views(case) => self.start_steps(&views_case(case)),
            Event::Board(case) => self.start_steps(&board_case(case)),
            Event::DieStep(step) => self.stream.element(&die_step(step)),
            Event::ViewsStep(step) => self.stream.element(&views_step(step)),
            Event::BoardStep(step) => self.stream.element(&board_step(step)),
            Event::BoardEnd(end) => {
                self.stream.close_to(3);
                self.stream.field("end", &json!({ "text": end.text }));
                self.stream.field("answer", &end.answer);
            }
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.stream.close_to(0);
        self.stream.out
    }

    fn start_steps(&mut self, case: &Value) {
        self.start_case(case);
        self.stream.open_array("steps");
    }

    /// The case stays open, to take its steps.
    fn start_case(&mut self, case: &Value) {
        self.stream.close_to(2);
        self.stream.open_object();
        for (key, value) in case.as_object().into_iter().flatten() {
            self.stream.field(key, value);
        }
    }
}

fn dance_case(case: &DanceCase) -> Value {
    let dance = &case.definition.dance;
    let blocks = Corner::ALL.iter().zip(&*case.blocks).map(|(corner, at)| {
        let colours = by_side(|side| dance.blocks[corner.index()].colour(side));
        json!({ "block": corner.to_string(), "line": at.line, "source": at.source, "colours": colours })
    });
    let steps = dance::steps(dance).map(|(state, step)| {
        let (rule, text) = rule(state, step);
        json!({
            "sphere": state.sphere.to_string(),
            "block": state.block().to_string(),
            "line": case.line_of(state),
            "colour": step.colour.to_string(),
            "rule": rule,
            "text": text,
            "move": step.shift.map(|side| side.to_string()),
            "roll": step.roll.map(|roll| roll.to_string()),
            "after": body(dance, step.position, step.sphere),
        })
    });
    let (ending, start) = (ending(dance), State::start(dance));
    json!({
        "kind": "dance",
        "comment": case.occasion.comment,
        "expect": case.occasion.expect,
        "number": case.number,
        "name": case.definition.name.as_deref(),
        "line": case.occasion.at.line,
        "source": case.occasion.at.source,
        "blocks": blocks.collect::<Value>(),
        "start": body(dance, start.position, Some(start.sphere)),
        "steps": steps.collect::<Value>(),
        "end": { "reason": ending.reason, "text": ending.text, "loops_to": ending.loops_to },
        "answer": ending.outcome.to_string(),
    })
}

fn body(dance: &Dance, position: Rotation, sphere: Option<Corner>) -> Value {
    let corners = Corner::ALL.map(|corner| {
        let block = position.origin_corner(corner);
        let colours = Side::ALL
            .map(|side| dance.blocks[block.index()].colour(position.origin(side)).to_string());
        (corner.to_string(), json!({ "block": block.to_string(), "colours": colours.concat() }))
    });
    json!({
        "position": by_side(|side| position.origin(side)),
        "sphere": sphere.map(|corner| corner.to_string()),
        "corners": Map::from_iter(corners),
    })
}

fn die_case(case: &DieCase) -> Value {
    json!({
        "kind": "die",
        "comment": case.occasion.comment,
        "net": case.net.as_deref().map(net),
        "name": case.die.name.as_deref(),
        "line": case.occasion.at.line,
        "source": case.occasion.at.source,
        "labels": by_side(|side| case.die.label(Rotation::IDENTITY, side)),
        "start": die_state(&case.die, case.position),
    })
}

fn net(net: &Net) -> Value {
    let squares = net.squares.iter().map(|square| {
        json!({ "row": square.row + 1, "column": square.column + 1, "label": square.label.to_string(), "side": square.side.to_string() })
    });
    json!({ "rows": net.rows, "columns": net.columns, "squares": squares.collect::<Value>() })
}

fn turns(turns: &[Turn]) -> Value {
    let name = |turn: &Turn| match turn {
        Turn::Roll(direction) => direction.to_string(),
        Turn::Clockwise => "cw".to_owned(),
        Turn::Counterclockwise => "ccw".to_owned(),
    };
    turns.iter().map(name).collect()
}

/// The second die of a comparison, and how near to it the first can be turned.
fn other_die(first: &Die, second: &Die) -> Value {
    let differs = |position| {
        Sides::matching(|side| {
            first.label(position, side) != second.label(Rotation::IDENTITY, side)
        })
    };
    let route = |position| Rotation::IDENTITY.shortest_turns(Positions::of(position)).0;
    let closest = Positions::ALL
        .iter()
        .min_by_key(|&at| (differs(at).iter().count(), route(at).len()))
        .unwrap_or_default();
    json!({
        "name": second.name.as_deref(),
        "labels": by_side(|side| second.label(Rotation::IDENTITY, side)),
        "closest": { "turns": turns(&route(closest)), "after": die_state(first, closest), "differs": sides(differs(closest)) },
    })
}

fn die_step(step: &DieStep) -> Value {
    json!({
        "line": step.occasion.at.line,
        "source": step.occasion.at.source,
        "action": step.action,
        "text": step.text,
        "comment": step.occasion.comment,
        "answer": step.occasion.answer,
        "expect": step.occasion.expect,
        "turns": turns(&step.turns),
        "lasts": step.lasts,
        "asked": sides(step.asked),
        "other": step.other.as_deref().map(|other| other_die(&step.die, other)),
        "after": die_state(&step.die, step.position),
    })
}

fn die_state(die: &Die, position: Rotation) -> Value {
    json!({ "position": by_side(|side| position.origin(side)), "faces": by_side(|side| die.label(position, side)) })
}

fn views_case(case: &ViewsCase) -> Value {
    json!({
        "kind": "views",
        "name": case.viewed.all.first().and_then(|die| die.name.as_deref()),
        "line": case.occasion.at.line,
        "source": case.occasion.at.source,
        "comment": case.occasion.comment,
        "labels": case.viewed.labels.each_ref().map(ToString::to_string),
        "start": { "left": case.left },
    })
}

fn views_step(step: &ViewsStep) -> Value {
    json!({
        "line": step.occasion.at.line,
        "source": step.occasion.at.source,
        "comment": step.occasion.comment,
        "answer": step.occasion.answer,
        "expect": step.occasion.expect,
        "action": step.action,
        "text": step.text,
        "faces": step.faces.iter().map(|(side, label)| (side.to_string(), label.to_string())).collect::<Value>(),
        "asked": sides(step.asked),
        "left": step.left,
    })
}

fn board_case(case: &BoardCase) -> Value {
    let (board, die) = (&case.journey.board, &case.journey.die);
    let row = |first: usize| {
        (first..first + board.columns)
            .map(|cell| board.label(board.cell(cell)).to_string())
            .collect::<Value>()
    };
    json!({
        "kind": "board",
        "name": &*board.name,
        "line": case.occasion.at.line,
        "source": case.occasion.at.source,
        "comment": case.occasion.comment,
        "expect": case.occasion.expect,
        "board_comment": case.board_comment,
        "action": case.journey.task.name(),
        "rows": board.rows,
        "columns": board.columns,
        "cells": (0..board.len()).step_by(board.columns).map(row).collect::<Value>(),
        "rules": case.rules.iter().map(|rule| json!({ "line": rule.line, "source": rule.source })).collect::<Value>(),
        "has_cost": board.has_cost(),
        "labels": by_side(|side| die.label(Rotation::IDENTITY, side)),
        "start": standing(&case.start),
        "reachable": case.reachable.as_ref().map(|cells| cells.chunks(board.columns).collect::<Vec<_>>()),
    })
}

fn board_step(step: &BoardStep) -> Value {
    let refused = step.refused.as_ref().map(|rule| {
        json!({ "line": rule.as_ref().map(|rule| rule.line), "source": rule.as_ref().map(|rule| &rule.source) })
    });
    let changed = step.changed.iter().map(
        |((row, column), cell)| json!({ "row": row, "column": column, "cell": cell.to_string() }),
    );
    json!({
        "roll": step.roll.to_string(),
        "text": step.text,
        "refused": refused,
        "shown": step.shown.as_ref().map(ToString::to_string),
        "changed": changed.collect::<Value>(),
        "after": standing(&step.after),
    })
}

fn standing(standing: &Standing) -> Value {
    let variables = standing
        .variables
        .iter()
        .map(|(name, value)| json!({ "name": &**name, "value": value.to_string() }));
    json!({
        "row": standing.place.0,
        "column": standing.place.1,
        "position": by_side(|side| standing.position.origin(side)),
        "faces": by_side(|side| &standing.faces[side as usize]),
        "cost": standing.cost.unwrap_or(0).to_string(),
        "variables": variables.collect::<Value>(),
    })
}

fn sides(sides: Sides) -> Value {
    sides.iter().map(|side| side.to_string()).collect()
}

fn by_side<T: ToString>(value: impl Fn(Side) -> T) -> Value {
    Side::ALL.into_iter().map(|side| (side.to_string(), value(side).to_string())).collect()
}
