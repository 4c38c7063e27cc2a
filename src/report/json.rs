//! The JSON forms of diagnostics and answers. `docs/json.md` promises these fields.

use serde::Serialize;

use super::Stream;
use super::record::records;
use crate::diagnostic::{Change, Diagnostic, Fix, Tally};
use crate::eval::Answer;
use crate::geometry::Rotation;
use crate::model::stack;
use crate::model::{Candidates, DigitDie, Face, Task, Which, which};
use crate::source::{Source, Span};

/// The document of `check` or `run`.
pub struct Envelope {
    stream: Stream,
    /// `run` puts its diagnostics after its answers, so they wait here.
    waiting: Option<Vec<Record>>,
}

impl Envelope {
    pub fn new(has_answers: bool) -> Self {
        let mut stream = Stream::default();
        stream.open_object();
        stream.open_array(if has_answers { "answers" } else { "diagnostics" });
        Self { stream, waiting: has_answers.then(Vec::new) }
    }

    pub fn diagnostic(&mut self, source: &Source, diagnostic: &Diagnostic) {
        match &mut self.waiting {
            Some(waiting) => waiting.push(record(source, diagnostic)),
            None => self.stream.element(&record(source, diagnostic)),
        }
    }

    /// `span` is the statement's first line.
    pub fn answer(&mut self, source: &Source, span: Span, answer: &Answer, question: Option<&str>) {
        let line = source.line_at(span.start());
        self.stream.element(&AnswerRecord {
            file: &source.name,
            line: line.index + 1,
            source: line.text,
            text: answer.to_string(),
            question,
            detail: detail(answer),
        });
    }

    pub fn finish(&mut self, tally: Tally, omitted: usize) {
        self.stream.close_to(1);
        if let Some(waiting) = self.waiting.take() {
            self.stream.open_array("diagnostics");
            waiting.iter().for_each(|record| self.stream.element(record));
            self.stream.close_to(1);
        }
        let Tally { errors, warnings } = tally;
        self.stream.field("summary", &Summary { errors, warnings, omitted });
        self.stream.close_to(0);
    }

    /// The text that has not been taken yet.
    pub fn pending(&mut self) -> &mut Vec<u8> {
        &mut self.stream.out
    }
}

fn record(source: &Source, diagnostic: &Diagnostic) -> Record {
    let related = diagnostic
        .related
        .iter()
        .map(|note| Related { message: note.text.clone(), range: range(source, note.span) });
    Record {
        file: source.name.clone(),
        code: diagnostic.code.id(),
        severity: diagnostic.code.severity().name(),
        message: diagnostic.message.clone(),
        label: diagnostic.primary.text.clone(),
        range: range(source, diagnostic.primary.span),
        related: related.collect(),
        help: diagnostic.help.clone(),
        fixes: diagnostic.fixes.iter().map(|each| fix(source, each)).collect(),
    }
}

fn detail(answer: &Answer) -> Detail<'_> {
    let record = |face: &Face, points: bool, asked| FaceRecord {
        side: face.side.to_string(),
        label: face.label.to_string(),
        angle: points.then(|| face.angle.text()),
        asked,
    };
    match answer {
        Answer::Die(DigitDie { die, written_order }) => Detail::Die {
            faces: written_order
                .map(|side| record(&die.face(Rotation::IDENTITY, side), false, false))
                .into(),
        },
        Answer::Query(query, position) => {
            let slots = query.faces(*position).zip(&*query.slots);
            let faces = slots
                .map(|(face, slot)| record(&face, query.die.points(), slot.is_asked))
                .collect();
            if !query.is_claim() { Detail::Query { faces } } else { Detail::Claim { faces } }
        }
        Answer::Which(which) => Detail::Which {
            maybe: which.is_maybe,
            test: which.test(),
            name: which.dice.as_ref().map(Candidates::name),
            options: (0..which.choices.len())
                .map(|index| OptionRecord::new(which, index))
                .collect(),
        },
        Answer::Compare(dice, verdict) => Detail::Compare {
            dice: dice.each_ref().map(|die| die.name.as_deref().unwrap_or_default()),
            verdict: verdict.to_string(),
        },
        Answer::Maybe(maybe, answers) => {
            let records = |faces: &[Face], asked| {
                faces.iter().map(|face| record(face, maybe.candidates.points(), asked)).collect()
            };
            Detail::Maybe {
                given: records(&maybe.given(), false),
                asked: strings(&maybe.asked()),
                possible: !answers.is_empty(),
                answers: answers
                    .iter()
                    .filter(|faces| !faces.is_empty())
                    .map(|faces| records(faces, true))
                    .collect(),
            }
        }
        Answer::Stack(outcome) => {
            let (run, way) = (&outcome.run, outcome.way());
            let name = &*run.stack.name;
            let records = |faces: &[Face], asked| {
                faces.iter().map(|face| record(face, false, asked)).collect()
            };
            match &run.task {
                stack::Task::Count => {
                    Detail::Count { name, of: "stack", count: outcome.reply.to_string() }
                }
                stack::Task::Solve => Detail::Way {
                    name,
                    possible: !way.is_empty(),
                    dice: way.iter().map(|look| records(&run.stack.faces(look), false)).collect(),
                },
                stack::Task::In(die, sides) => {
                    let faces = sides
                        .iter()
                        .map(|&side| record(&run.stack.face(&way[*die], side), false, true));
                    Detail::In { name, die: die + 1, faces: faces.collect() }
                }
                stack::Task::Sum(extreme, counted) => Detail::Sum {
                    name,
                    extreme: extreme.as_ref().map(stack::Extreme::word),
                    faces: counted.word(),
                    sum: outcome.reply.to_string(),
                },
            }
        }
        Answer::DiceLeft(candidates) => Detail::Count {
            name: candidates.name(),
            of: "die",
            count: candidates.len().to_string(),
        },
        Answer::BoardOutcome(run, outcome) => {
            let name = &*run.board.name;
            let route = &outcome.route;
            let is_walk = matches!(run.task, Task::Walk(_));
            let record = RouteRecord {
                name,
                rolls: (route.count != Some(-1)).then(|| strings(&route.rolls)),
                cost: route.cost.map(|cost| cost.to_string()),
                refused: is_walk.then(|| route.refused.unwrap_or(0)),
                goal: route.goal,
                show: route.shown.as_deref().map(strings),
            };
            match run.task {
                Task::Count => {
                    Detail::Count { name, of: "board", count: outcome.reply().to_string() }
                }
                Task::Solve => Detail::Solve(record),
                Task::Walk(_) => Detail::Walk(record),
            }
        }
        Answer::Dance(definition, outcome) => Detail::Dance {
            name: definition.name.as_deref(),
            rolls: outcome.0.as_deref().map(strings),
        },
    }
}

fn strings(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

fn fix(source: &Source, fix: &Fix) -> FixRecord {
    let (edits, save_as) = match &fix.change {
        Change::Edit(edit) => {
            (vec![EditRecord { range: range(source, edit.span), text: edit.text.clone() }], None)
        }
        Change::SaveAs(encoding) => (Vec::new(), Some(encoding.name())),
    };
    FixRecord { message: fix.title.clone(), certain: fix.certain, edits, save_as }
}

fn range(source: &Source, span: Span) -> Range {
    let [start, end] = [span.start(), span.end()].map(|byte| {
        let position = source.position(byte);
        Point { byte, line: position.line, column: position.column }
    });
    Range { start, end }
}

#[derive(Serialize)]
struct Record {
    file: String,
    code: &'static str,
    severity: &'static str,
    message: String,
    label: String,
    range: Range,
    related: Vec<Related>,
    help: Option<String>,
    fixes: Vec<FixRecord>,
}

#[derive(Serialize)]
struct Related {
    message: String,
    range: Range,
}

#[derive(Serialize)]
struct FixRecord {
    message: String,
    certain: bool,
    edits: Vec<EditRecord>,
    save_as: Option<&'static str>,
}

#[derive(Serialize)]
struct EditRecord {
    range: Range,
    text: String,
}

#[derive(Serialize)]
struct Range {
    start: Point,
    end: Point,
}

#[derive(Serialize)]
struct Point {
    byte: usize,
    line: usize,
    column: usize,
}

#[derive(Serialize)]
struct Summary {
    errors: usize,
    warnings: usize,
    omitted: usize,
}

#[derive(Serialize)]
struct AnswerRecord<'a> {
    file: &'a str,
    line: usize,
    source: &'a str,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<&'a str>,
    #[serde(flatten)]
    detail: Detail<'a>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Detail<'a> {
    Die {
        faces: Vec<FaceRecord>,
    },
    Query {
        faces: Vec<FaceRecord>,
    },
    Claim {
        faces: Vec<FaceRecord>,
    },
    Compare {
        dice: [&'a str; 2],
        verdict: String,
    },
    Dance {
        name: Option<&'a str>,
        rolls: Option<Vec<String>>,
    },
    Maybe {
        given: Vec<FaceRecord>,
        asked: Vec<String>,
        possible: bool,
        answers: Vec<Vec<FaceRecord>>,
    },
    Which {
        maybe: bool,
        test: &'static str,
        name: Option<&'a str>,
        options: Vec<OptionRecord>,
    },
    Count {
        name: &'a str,
        of: &'a str,
        count: String,
    },
    Way {
        name: &'a str,
        possible: bool,
        dice: Vec<Vec<FaceRecord>>,
    },
    In {
        name: &'a str,
        die: usize,
        faces: Vec<FaceRecord>,
    },
    Sum {
        name: &'a str,
        extreme: Option<&'static str>,
        faces: &'static str,
        sum: String,
    },
    Solve(RouteRecord<'a>),
    Walk(RouteRecord<'a>),
}

#[derive(Serialize)]
struct RouteRecord<'a> {
    name: &'a str,
    rolls: Option<Vec<String>>,
    cost: Option<String>,
    refused: Option<i64>,
    goal: Option<bool>,
    show: Option<Vec<String>>,
}

#[derive(Serialize)]
struct FaceRecord {
    side: String,
    /// A string even for a number, since many JSON readers round integers past 2^53.
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    angle: Option<&'static str>,
    asked: bool,
}

records! {
    OptionRecord(which: &Which, index: usize) {
        letter: String = which::letter(index).into(),
        right: bool = which.is_right(&which.choices[index]),
        reason: Option<&'static str> = which.reason(&which.choices[index]).map(|reason| reason.kind.name()),
        text: String = which.explanation(index),
    }
}
