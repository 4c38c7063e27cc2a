//! The JSON forms of diagnostics and answers. `docs/json.md` promises these fields.

use super::{Stream, records};
use crate::diagnostic::{Change, Diagnostic, Edit, Fix, Note, Tally};
use crate::eval::{Answer, Step};
use crate::geometry::{Angle, Rotation, Side};
use crate::model::{
    BoardRun, Candidates, DigitDie, Face, Label, Statement, Task, Which, stack, which,
};
use crate::question::Question;
use crate::solve::board::BoardOutcome;
use crate::solve::stack::StackOutcome;
use crate::source::{Position, Source, Span};
use crate::words::Words;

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
            Some(waiting) => waiting.push(Record::new(source, diagnostic)),
            None => self.stream.element(&Record::new(source, diagnostic)),
        }
    }

    /// Writes nothing if the statement has no answer.
    pub fn answer(&mut self, source: &Source, statement: &Statement, step: &Step) {
        let Some(answer) = &step.answer else { return };
        let line = source.line_at(statement.span.start());
        let out = &mut self.stream;
        out.open_object();
        out.field("file", &source.name)
            .field("line", &(line.index + 1))
            .field("source", &line.text);
        out.field("text", &answer.to_string());
        if let Some(asked) = &step.question {
            let (question, words) =
                (Question::ended_by(statement, step).and_then(Result::ok), Words::english());
            out.field("question", &asked.text)
                .field("rules", &question.as_ref().map(|question| question.rules_in(words)))
                .field("working", &question.map(|question| question.working_in(words)));
        }
        write_detail(out, answer);
        out.close_to(2);
    }

    pub fn finish(&mut self, tally: Tally, omitted: usize) {
        self.stream.close_to(1);
        if let Some(waiting) = self.waiting.take() {
            self.stream.open_array("diagnostics");
            waiting.iter().for_each(|record| self.stream.element(record));
            self.stream.close_to(1);
        }
        self.stream.field("summary", &Summary::new(tally, omitted));
        self.stream.close_to(0);
    }

    /// The text that has not been taken yet.
    pub fn pending(&mut self) -> &mut Vec<u8> {
        &mut self.stream.out
    }
}

/// The fields that depend on the kind of answer.
fn write_detail<'a>(out: &'a mut Stream, answer: &Answer) -> &'a mut Stream {
    match answer {
        Answer::Die(DigitDie { die, written_order }) => {
            let faces = written_order.map(|side| die.face(Rotation::IDENTITY, side));
            out.field("kind", &"die").field("faces", &face_records(&faces, false, false))
        }
        Answer::Query(query, position) => {
            let slots = query.faces(*position).zip(&*query.slots);
            let faces =
                slots.map(|(face, slot)| FaceRecord::new(&face, query.die.points(), slot.is_asked));
            out.field("kind", &query.name()).field("faces", &Vec::from_iter(faces))
        }
        Answer::Which(which) => {
            let options = (0..which.choices.len()).map(|index| OptionRecord::new(which, index));
            out.field("kind", &"which")
                .field("maybe", &which.is_maybe)
                .field("test", &which.test())
                .field("name", &which.dice.as_ref().map(Candidates::name))
                .field("options", &Vec::from_iter(options))
        }
        Answer::Compare(dice, verdict) => {
            let names = dice.each_ref().map(|die| die.name.as_deref().unwrap_or_default());
            out.field("kind", &"compare").field("dice", &names).field("verdict", &verdict.name())
        }
        Answer::Maybe(maybe, answers) => {
            let points = maybe.candidates.points();
            let with_faces = answers.iter().filter(|faces| !faces.is_empty());
            let records = with_faces.map(|faces| face_records(faces, points, true));
            out.field("kind", &"maybe")
                .field("given", &face_records(&maybe.given(), points, false))
                .field("asked", &maybe.asked())
                .field("possible", &!answers.is_empty())
                .field("answers", &Vec::from_iter(records))
        }
        Answer::Stack(outcome) => write_stack(out, outcome),
        Answer::DiceLeft(dice) => write_count(out, dice.name(), "die", dice.len()),
        Answer::BoardOutcome(run, outcome) => write_board(out, run, outcome),
        Answer::Dance(definition, outcome) => out
            .field("kind", &"dance")
            .field("name", &definition.name.as_deref())
            .field("rolls", &outcome.0),
    }
}

fn write_stack<'a>(out: &'a mut Stream, outcome: &StackOutcome) -> &'a mut Stream {
    let stack = &outcome.run.stack;
    let name = &*stack.name;
    match &outcome.run.task {
        stack::Task::Count => write_count(out, name, "stack", &outcome.reply),
        stack::Task::Solve => {
            let way = outcome.way();
            let dice = way.iter().map(|look| face_records(&stack.faces(look), false, false));
            out.field("kind", &"way")
                .field("name", &name)
                .field("possible", &!way.is_empty())
                .field("dice", &Vec::from_iter(dice))
        }
        stack::Task::In(die, sides) => {
            let faces =
                Vec::from_iter(sides.iter().map(|&side| stack.face(&outcome.look(*die), side)));
            out.field("kind", &"in")
                .field("name", &name)
                .field("die", &(die + 1))
                .field("faces", &face_records(&faces, false, true))
        }
        stack::Task::Sum(extreme, counted) => out
            .field("kind", &"sum")
            .field("name", &name)
            .field("extreme", &extreme.as_ref().map(stack::Extreme::word))
            .field("faces", &counted.word())
            .field("sum", &outcome.reply.to_string()),
    }
}

fn write_board<'a>(out: &'a mut Stream, run: &BoardRun, outcome: &BoardOutcome) -> &'a mut Stream {
    if run.task == Task::Count {
        return write_count(out, &run.board.name, "board", outcome.reply());
    }
    let (route, is_walk) = (&outcome.route, matches!(run.task, Task::Walk(_)));
    out.field("kind", &run.task.name())
        .field("name", &&*run.board.name)
        .field("rolls", &(route.count != Some(-1)).then_some(&route.rolls))
        .field("cost", &route.cost.map(|cost| cost.to_string()))
        .field("refused", &is_walk.then(|| route.refused.unwrap_or(0)))
        .field("goal", &route.goal)
        .field("show", &route.shown)
}

fn write_count<'a>(
    out: &'a mut Stream,
    name: &str,
    of: &str,
    count: impl ToString,
) -> &'a mut Stream {
    out.field("kind", &"count")
        .field("name", &name)
        .field("of", &of)
        .field("count", &count.to_string())
}

fn face_records(faces: &[Face], points: bool, asked: bool) -> Vec<FaceRecord> {
    faces.iter().map(|face| FaceRecord::new(face, points, asked)).collect()
}

records! {
    Record(source: &Source, diagnostic: &Diagnostic) {
        file: String = source.name.clone(),
        code: &'static str = diagnostic.code.id(),
        severity: &'static str = diagnostic.code.severity().name(),
        message: String = diagnostic.message.clone(),
        label: String = diagnostic.primary.text.clone(),
        range: Range = Range::new(source, diagnostic.primary.span),
        related: Vec<Related> = diagnostic.related.iter().map(|note| Related::new(source, note)).collect(),
        help: Option<String> = diagnostic.help.clone(),
        fixes: Vec<FixRecord> = diagnostic.fixes.iter().map(|fix| FixRecord::new(source, fix)).collect(),
    }
    Related(source: &Source, note: &Note) {
        message: String = note.text.clone(),
        range: Range = Range::new(source, note.span),
    }
    FixRecord(source: &Source, fix: &Fix) {
        message: String = fix.title.clone(),
        certain: bool = fix.certain,
        edits: Vec<EditRecord> = Vec::from_iter(fix.change.edit().map(|edit| EditRecord::new(source, edit))),
        save_as: Option<&'static str> = if let Change::SaveAs(encoding) = fix.change { Some(encoding.name()) } else { None },
    }
    EditRecord(source: &Source, edit: &Edit) {
        range: Range = Range::new(source, edit.span),
        text: String = edit.text.clone(),
    }
    Range(source: &Source, span: Span) {
        start: Point = Point::new(span.start(), source.position(span.start())),
        end: Point = Point::new(span.end(), source.position(span.end())),
    }
    Point(byte: usize, position: Position) {
        byte: usize = byte,
        line: usize = position.line,
        column: usize = position.column,
    }
    Summary(tally: Tally, omitted: usize) {
        errors: usize = tally.errors,
        warnings: usize = tally.warnings,
        omitted: usize = omitted,
    }
    FaceRecord(face: &Face, points: bool, asked: bool) {
        side: Side = face.side,
        label: Label = face.label.clone(),
        #[serde(skip_serializing_if = "Option::is_none")]
        angle: Option<Angle> = points.then_some(face.angle),
        asked: bool = asked,
    }
    OptionRecord(which: &Which, index: usize) {
        letter: String = which::letter(index).into(),
        right: bool = which.is_right(&which.choices[index]),
        reason: Option<&'static str> = which.reason(&which.choices[index]).map(|reason| reason.name()),
        text: String = Words::english().option(which, index).quoted(),
    }
}
