//! The trace as data, for programs and for the page. `docs/json.md` promises these fields.

use serde_json::{Map, Value, json};

use super::dance::{ending, rule};
use super::{DanceCase, DieCase, DieStep, Event};
use crate::eval::dance::{self, State};
use crate::geometry::{Corner, Rotation, Side, Turn};
use crate::model::{Dance, Die};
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
            Event::Die(case) => {
                self.start_case(&die_case(case));
                self.stream.open_array("steps");
            }
            Event::DieStep(step) => self.stream.element(&die_step(step)),
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.stream.close_to(0);
        self.stream.out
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
        "number": case.number,
        "name": case.definition.name.as_deref(),
        "line": case.at.line,
        "source": case.at.source,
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
        "name": case.die.name.as_deref(),
        "line": case.at.line,
        "source": case.at.source,
        "labels": by_side(|side| case.die.label(Rotation::IDENTITY, side)),
        "start": die_state(&case.die, case.position),
    })
}

fn die_step(step: &DieStep) -> Value {
    let turns = step.turns.iter().map(|turn| match turn {
        Turn::Roll(direction) => direction.to_string(),
        Turn::Clockwise => "cw".to_owned(),
        Turn::Counterclockwise => "ccw".to_owned(),
    });
    let other = |die: &Die| json!({ "name": die.name.as_deref(), "labels": by_side(|side| die.label(Rotation::IDENTITY, side)) });
    json!({
        "line": step.at.line,
        "source": step.at.source,
        "action": step.action,
        "text": step.text,
        "turns": turns.collect::<Value>(),
        "lasts": step.lasts,
        "asked": step.asked.iter().map(|side| side.to_string()).collect::<Value>(),
        "other": step.other.as_deref().map(other),
        "after": die_state(&step.die, step.position),
    })
}

fn die_state(die: &Die, position: Rotation) -> Value {
    json!({ "position": by_side(|side| position.origin(side)), "faces": by_side(|side| die.label(position, side)) })
}

fn by_side<T: ToString>(value: impl Fn(Side) -> T) -> Value {
    Side::ALL.into_iter().map(|side| (side.to_string(), value(side).to_string())).collect()
}
