//! The trace as data, for programs and for the page. `docs/json.md` promises the fields of the events.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use super::drawings::{Drawing, Drawings};
use super::{Case, Event, TracedQuestion};
use crate::geometry::Side;
use crate::model::Label;
use crate::report::{Stream, records};

records! {
    #[cfg_attr(test, ts(rename = "Trace"))]
    Document(file: &str) {
        file: String = file.to_owned(),
        cases: Vec<Case> = Vec::new(),
        questions: Vec<TracedQuestion> = Vec::new(),
        drawings: BTreeMap<Label, Drawing> = BTreeMap::new(),
    }
}

/// Builds the document an event at a time.
pub struct JsonWriter {
    pub stream: Stream,
    /// These two come after all the cases.
    questions: Vec<TracedQuestion>,
    drawings: Drawings,
}

impl JsonWriter {
    pub fn new(file: &str) -> Self {
        let mut writer = Self {
            stream: Stream::default(),
            questions: Vec::new(),
            drawings: Drawings::default(),
        };
        writer.open(&Document::new(file), &["cases", "questions", "drawings"]);
        writer
    }

    pub fn event(&mut self, event: &Event) {
        self.drawings.note(event);
        match event {
            Event::Case(case @ (Case::Dance(_) | Case::Which(_) | Case::Stack(_))) => {
                self.open(case, &[])
            }
            Event::Case(case @ (Case::Die(_) | Case::Views(_))) => self.open(case, &["steps"]),
            Event::Case(case @ Case::Board(_)) => self.open(case, &["steps", "end", "answer"]),
            // By way of a `Value`, every object has its fields in alphabetical order.
            Event::DieStep(step) => self.stream.element(&json!(step)),
            Event::ViewsStep(step) => self.stream.element(&json!(step)),
            Event::BoardStep(step) => self.stream.element(&json!(step)),
            Event::Question(question) => self.questions.push(*question.clone()),
            Event::BoardEnd(end) => {
                self.stream.close_to(3);
                self.stream.field("end", end);
                self.stream.field("answer", &end.answered.answer);
            }
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.stream.close_to(1);
        self.stream.field("questions", &self.questions).field("drawings", &self.drawings.by_label);
        self.stream.close_to(0);
        self.stream.out
    }

    /// Starts the document or a case, without the fields that `later` events give. The first is an array, left open.
    fn open(&mut self, record: &impl Serialize, later: &[&str]) {
        self.stream.close_to(2);
        self.stream.open_object();
        for (key, value) in json!(record).as_object().into_iter().flatten() {
            if !later.contains(&key.as_str()) {
                self.stream.field(key, value);
            }
        }
        if let Some(array) = later.first() {
            self.stream.open_array(array);
        }
    }
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "UPPERCASE")]
pub struct BySide<T> {
    t: T,
    n: T,
    e: T,
    w: T,
    s: T,
    b: T,
}

impl<T> BySide<T> {
    pub fn new(value: impl Fn(Side) -> T) -> Self {
        let [t, n, e, w, s, b] = Side::ALL.map(value);
        Self { t, n, e, w, s, b }
    }

    pub fn on(&self, side: Side) -> &T {
        [&self.t, &self.n, &self.e, &self.w, &self.s, &self.b][side as usize]
    }
}

#[test]
fn the_page_has_these_types() {
    crate::testing::generated::types::<(Document, super::Answered, super::board::Cell)>(
        "trace.d.ts",
    );
}
