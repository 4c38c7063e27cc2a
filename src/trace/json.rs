//! The trace as data, for programs and for the page. `docs/json.md` promises these fields.

use serde_json::{Map, Value, json};

use super::dance::{ending, rule};
use super::{DanceCase, DieCase, DieStep, Event};
use crate::eval::dance::{self, State};
use crate::geometry::{Corner, Rotation, Side, Turn};
use crate::model::{Dance, Die};
use crate::report::json::write;

/// Builds the document an event at a time. The owner may take from `out` whenever it likes.
pub struct JsonWriter {
    pub out: Vec<u8>,
    cases: usize,
    /// How many steps the die's case has, while one is open.
    die_steps: Option<usize>,
}

impl JsonWriter {
    pub fn new(file: &str) -> Self {
        let mut out = b"{\"file\":".to_vec();
        write(&mut out, &file);
        out.extend(b",\"cases\":[");
        Self { out, cases: 0, die_steps: None }
    }

    pub fn event(&mut self, event: &Event) {
        match event {
            Event::Dance(case) => self.start_case(&dance_case(case)),
            Event::Die(case) => {
                self.start_case(&die_case(case));
                // The object is opened again to take its steps.
                self.out.pop();
                self.out.extend(b",\"steps\":[");
                self.die_steps = Some(0);
            }
            Event::DieStep(step) => {
                let steps = self.die_steps.get_or_insert(0);
                element(&mut self.out, steps, &die_step(step));
            }
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.end_case();
        self.out.extend(b"]}\n");
        self.out
    }

    fn start_case(&mut self, case: &Value) {
        self.end_case();
        element(&mut self.out, &mut self.cases, case);
    }

    fn end_case(&mut self) {
        if self.die_steps.take().is_some() {
            self.out.extend(b"]}");
        }
    }
}

fn element(out: &mut Vec<u8>, count: &mut usize, value: &Value) {
    out.extend(if *count == 0 { &b"\n"[..] } else { b",\n" });
    *count += 1;
    write(out, value);
}

fn dance_case(case: &DanceCase) -> Value {
    let dance = &case.dance;
    let (line, source) = case.lines.first().cloned().unwrap_or_default();
    let blocks = Corner::ALL.iter().zip(case.lines.iter().skip(1)).map(|(corner, (line, source))| {
        let colours = by_side(|side| dance.blocks[corner.index()].colour(side));
        json!({ "block": corner.to_string(), "line": line + 1, "source": source, "colours": colours })
    });
    let steps = dance::steps(dance).map(|(state, step)| {
        let (rule, text) = rule(state, step);
        json!({
            "sphere": state.sphere.to_string(),
            "block": state.block().to_string(),
            "line": case.line_of(state) + 1,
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
        "name": case.name.as_deref(),
        "line": line + 1,
        "source": source,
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
        "name": case.die.name(),
        "line": case.line + 1,
        "source": case.source,
        "labels": by_side(|side| case.die.label(Rotation::IDENTITY, side)),
        "start": lying(&case.die, case.position),
    })
}

fn die_step(step: &DieStep) -> Value {
    let turns = step.turns.iter().map(|turn| match turn {
        Turn::Roll(direction) => direction.to_string(),
        Turn::Clockwise => "cw".to_owned(),
        Turn::Counterclockwise => "ccw".to_owned(),
    });
    let other = |die: &Die| json!({ "name": die.name(), "labels": by_side(|side| die.label(Rotation::IDENTITY, side)) });
    json!({
        "line": step.line + 1,
        "source": step.source,
        "action": step.action,
        "text": step.text,
        "turns": turns.collect::<Value>(),
        "lasts": step.lasts,
        "asked": step.asked.iter().map(|side| side.to_string()).collect::<Value>(),
        "other": step.other.as_ref().map(other),
        "after": lying(&step.die, step.position),
    })
}

fn lying(die: &Die, position: Rotation) -> Value {
    json!({ "position": by_side(|side| position.origin(side)), "faces": by_side(|side| die.label(position, side)) })
}

fn by_side<T: ToString>(value: impl Fn(Side) -> T) -> Value {
    Side::ALL.into_iter().map(|side| (side.to_string(), value(side).to_string())).collect()
}
