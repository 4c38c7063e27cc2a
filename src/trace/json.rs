//! The trace as data, for programs and for the page. `docs/json.md` promises these fields.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use super::dance::{Ending, ending, rule};
use crate::eval::dance::{self, Beat, State};
use crate::geometry::{Corner, Direction, Positions, Rotation, Side, Sides, Turn};
use crate::model::stack::{StackRun, Stacked};
use crate::model::which::{Choice, Which};
use crate::model::{self, Board, Candidates, Dance, Die, Face, Label};
use crate::report::{OptionRecord, Stream, record::records};
use crate::trace::{self, Citation, Event, Occasion, Standing};

/// Builds the document an event at a time.
pub struct JsonWriter {
    pub stream: Stream,
}

impl JsonWriter {
    pub fn new(file: &str) -> Self {
        let mut writer = Self { stream: Stream::default() };
        writer.open(Trace::new(file), &["cases"]);
        writer
    }

    pub fn event(&mut self, event: &Event) {
        match event {
            Event::Dance(case) => {
                let dance = &case.definition.dance;
                self.open(Case::Dance(DanceCase::new(case, dance, &ending(dance)).into()), &[]);
            }
            Event::Die(case) => self.open(Case::Die(DieCase::new(case).into()), &["steps"]),
            Event::Views(case) => self.open(Case::Views(ViewsCase::new(case).into()), &["steps"]),
            Event::Which(case) => {
                self.open(Case::Which(WhichCase::new(case, &case.which).into()), &[])
            }
            Event::Stack(case) => {
                self.open(Case::Stack(StackCase::new(case, &case.run).into()), &[])
            }
            Event::Board(case) => {
                let case = BoardCase::new(case, &case.run.board);
                self.open(Case::Board(case.into()), &["steps", "end", "answer"]);
            }
            // By way of a `Value`, every object has its fields in alphabetical order.
            Event::DieStep(step) => self.stream.element(&json!(DieStep::new(step))),
            Event::ViewsStep(step) => self.stream.element(&json!(ViewsStep::new(step))),
            Event::BoardStep(step) => self.stream.element(&json!(BoardStep::new(step))),
            Event::BoardEnd(end) => {
                self.stream.close_to(3);
                self.stream.field("end", &BoardEnd::new(&end.text));
                self.stream.field("answer", &end.answer);
            }
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.stream.close_to(0);
        self.stream.out
    }

    /// Starts the document or a case, without the fields that `later` events give. The first is an array, left open.
    fn open(&mut self, record: impl Serialize, later: &[&str]) {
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
#[serde(tag = "kind", rename_all = "lowercase")]
enum Case {
    Dance(Box<DanceCase>),
    Die(Box<DieCase>),
    Views(Box<ViewsCase>),
    Which(Box<WhichCase>),
    Stack(Box<StackCase>),
    Board(Box<BoardCase>),
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "UPPERCASE")]
struct BySide<T> {
    t: T,
    n: T,
    e: T,
    w: T,
    s: T,
    b: T,
}

records! {
    Trace(file: &str) {
        file: String = file.to_owned(),
        cases: Vec<Case> = Vec::new(),
    }
    Line(at: &Citation) {
        line: usize = at.line,
        source: String = at.source.clone(),
    }
    Statement(occasion: &Occasion) {
        #[serde(flatten)] at: Line = Line::new(&occasion.at),
        comment: Option<String> = occasion.comment.clone(),
    }
    Answered(occasion: &Occasion) {
        answer: Option<String> = occasion.answer.clone(),
        expect: Option<Expectation> = occasion.expect.as_ref().map(Expectation::new),
    }
    Expectation(checked: &trace::CheckedExpectation) {
        line: usize = checked.line,
        text: String = checked.text.clone(),
        holds: bool = checked.holds,
    }
    Cell(place: (usize, usize)) {
        row: usize = place.0,
        column: usize = place.1,
    }

    DanceCase(case: &trace::DanceCase, dance: &Dance, ending: &Ending) {
        #[serde(flatten)] statement: Statement = Statement::new(&case.occasion),
        name: Option<String> = case.definition.name.as_deref().map(str::to_owned),
        number: usize = case.number,
        blocks: [Block; 8] = Corner::ALL.map(|at| Block::new(dance, at, &case.blocks[at.index()])),
        start: DanceState = DanceState::new(dance, State::start(dance).position, Some(State::start(dance).sphere)),
        steps: Vec<DanceStep> = dance::steps(dance).map(|(state, step)| DanceStep::new(case, state, step)).collect(),
        end: DanceEnd = DanceEnd::new(ending),
        answer: String = ending.outcome.to_string(),
        expect: Option<Expectation> = case.occasion.expect.as_ref().map(Expectation::new),
    }
    Block(dance: &Dance, corner: Corner, at: &Citation) {
        #[serde(flatten)] at: Line = Line::new(at),
        block: String = corner.to_string(),
        colours: BySide<String> = by_side(|side| dance.blocks[corner.index()].colour(side).to_string()),
    }
    DanceStep(case: &trace::DanceCase, state: State, step: Beat) {
        sphere: String = state.sphere.to_string(),
        block: String = state.block().to_string(),
        line: usize = case.line_of(state),
        colour: String = step.colour.to_string(),
        rule: &'static str = rule(state, step).0,
        text: String = rule(state, step).1,
        r#move: Option<Side> = step.shift,
        roll: Option<Direction> = step.roll,
        after: DanceState = DanceState::new(&case.definition.dance, step.position, step.sphere),
    }
    DanceState(dance: &Dance, position: Rotation, sphere: Option<Corner>) {
        position: BySide<Side> = by_side(|side| position.origin(side)),
        sphere: Option<String> = sphere.map(|corner| corner.to_string()),
        corners: BTreeMap<String, TurnedBlock> =
            Corner::ALL.map(|at| (at.to_string(), TurnedBlock::new(dance, position, position.origin_corner(at)))).into(),
    }
    TurnedBlock(dance: &Dance, position: Rotation, block: Corner) {
        block: String = block.to_string(),
        colours: String = Side::ALL.map(|side| dance.blocks[block.index()].colour(position.origin(side)).to_string()).concat(),
    }
    DanceEnd(ending: &Ending) {
        reason: &'static str = ending.reason,
        text: String = ending.text.clone(),
        loops_to: Option<usize> = ending.loops_to,
    }

    DieCase(case: &trace::DieCase) {
        #[serde(flatten)] statement: Statement = Statement::new(&case.occasion),
        name: Option<String> = case.die.name.as_deref().map(str::to_owned),
        net: Option<Net> = case.net.as_deref().map(Net::new),
        labels: BySide<String> = labels(&case.die, Rotation::IDENTITY),
        angles: Option<BySide<String>> = angles(&case.die, Rotation::IDENTITY),
        start: DieState = DieState::new(&case.die, case.position),
        steps: Vec<DieStep> = Vec::new(),
    }
    Net(net: &model::Net) {
        rows: usize = net.rows,
        columns: usize = net.columns,
        squares: Vec<NetSquare> = net.squares.iter().map(NetSquare::new).collect(),
    }
    NetSquare(square: &model::Square) {
        #[serde(flatten)] place: Cell = Cell::new((square.place.0 + 1, square.place.1 + 1)),
        label: String = square.label.to_string(),
        angle: String = square.angle.to_string(),
        side: Option<Side> = square.side(),
    }
    DieStep(step: &trace::DieStep) {
        #[serde(flatten)] statement: Statement = Statement::new(&step.occasion),
        #[serde(flatten)] answered: Answered = Answered::new(&step.occasion),
        action: &'static str = step.action,
        text: String = step.text.clone(),
        turns: Vec<Turn> = step.turns.clone(),
        lasts: bool = step.lasts,
        asked: Vec<Side> = step.asked.iter().collect(),
        other: Option<OtherDie> = step.other.as_deref().map(|other| OtherDie::new(&step.die, other)),
        after: DieState = DieState::new(&step.die, step.position),
    }
    DieState(die: &Die, position: Rotation) {
        position: BySide<Side> = by_side(|side| position.origin(side)),
        faces: BySide<String> = labels(die, position),
        angles: Option<BySide<String>> = angles(die, position),
    }
    /// The second die of a comparison, and how near to it the first can be turned.
    OtherDie(first: &Die, second: &Die) {
        name: Option<String> = second.name.as_deref().map(str::to_owned),
        labels: BySide<String> = labels(second, Rotation::IDENTITY),
        angles: Option<BySide<String>> = angles(second, Rotation::IDENTITY),
        closest: Likeness = Positions::ALL.iter().map(|position| Likeness::new(first, position, second))
            .min_by_key(|likeness| (likeness.differs.len(), likeness.turns.len()))
            .unwrap_or_else(|| Likeness::new(first, Rotation::IDENTITY, second)),
    }
    Likeness(first: &Die, position: Rotation, second: &Die) {
        turns: Vec<Turn> = Rotation::IDENTITY.shortest_turns(Positions::of(position)).0,
        after: DieState = DieState::new(first, position),
        differs: Vec<Side> =
            Sides::matching(|side| first.face(position, side) != second.face(Rotation::IDENTITY, side)).iter().collect(),
    }

    ViewsCase(case: &trace::ViewsCase) {
        #[serde(flatten)] statement: Statement = Statement::new(&case.occasion),
        name: String = case.viewed.name.to_string(),
        points: bool = case.viewed.points,
        labels: [String; 6] = case.viewed.labels.each_ref().map(ToString::to_string),
        start: ViewsStart = ViewsStart::new(case),
        steps: Vec<ViewsStep> = Vec::new(),
    }
    ViewsStart(case: &trace::ViewsCase) {
        left: usize = case.left,
    }
    ViewsStep(step: &trace::ViewsStep) {
        #[serde(flatten)] statement: Statement = Statement::new(&step.occasion),
        #[serde(flatten)] answered: Answered = Answered::new(&step.occasion),
        action: &'static str = step.action,
        text: String = step.text.clone(),
        #[serde(flatten)] shown: Shown = Shown::new(&step.faces),
        asked: Vec<Side> = step.asked.iter().collect(),
        left: usize = step.left,
        dice: Vec<DieState> = step.listed.iter().map(|die| DieState::new(die, die.closest(&step.faces))).collect(),
    }

    /// Some faces. Their angles are all `0` on a die that does not point.
    Shown(faces: &[Face]) {
        faces: BTreeMap<Side, String> = faces.iter().map(|face| (face.side, face.label.to_string())).collect(),
        angles: BTreeMap<Side, String> = faces.iter().map(|face| (face.side, face.angle.to_string())).collect(),
    }

    WhichCase(case: &trace::WhichCase, which: &Which) {
        #[serde(flatten)] statement: Statement = Statement::new(&case.occasion),
        #[serde(flatten)] answered: Answered = Answered::new(&case.occasion),
        test: &'static str = which.test(),
        name: Option<String> = which.dice.as_ref().map(|dice| dice.name().to_owned()),
        points: bool = which.points(),
        die: Option<WhichDie> = which.dice.as_ref().map(WhichDie::new),
        steps: Vec<WhichStep> = (0..which.choices.len()).map(|index| WhichStep::new(case, index, &which.choices[index])).collect(),
    }
    /// The die that the options are held against, or the first of those left.
    WhichDie(dice: &Candidates) {
        left: usize = dice.len(),
        net: Option<Net> = dice.first().net.as_deref().map(Net::new),
        labels: BySide<String> = labels(&dice.first(), Rotation::IDENTITY),
        angles: Option<BySide<String>> = angles(&dice.first(), Rotation::IDENTITY),
    }
    WhichStep(case: &trace::WhichCase, index: usize, choice: &Choice) {
        #[serde(flatten)] at: Line = Line::new(&case.options[index]),
        #[serde(flatten)] option: OptionRecord = OptionRecord::new(&case.which, index),
        #[serde(flatten)] shown: Shown = Shown::new(&choice.faces),
        net: Option<Net> = choice.net.as_deref().map(Net::new),
        closest: Option<Closest> = case.which.dice.as_ref().filter(|_| !choice.faces.is_empty()).map(|dice| {
            let die = dice.closest(&choice.faces);
            Closest::new(&die, die.closest(&choice.faces), &choice.faces)
        }),
    }
    /// How near a die comes to showing an option.
    Closest(die: &Die, position: Rotation, faces: &[Face]) {
        labels: BySide<String> = labels(die, Rotation::IDENTITY),
        angles: Option<BySide<String>> = angles(die, Rotation::IDENTITY),
        turns: Vec<Turn> = Rotation::IDENTITY.shortest_turns(Positions::of(position)).0,
        after: DieState = DieState::new(die, position),
        differs: Vec<Side> = faces.iter().filter(|face| die.face(position, face.side) != **face).map(|face| face.side).collect(),
    }

    StackCase(case: &trace::StackCase, run: &StackRun) {
        #[serde(flatten)] statement: Statement = Statement::new(&case.occasion),
        name: String = run.stack.name.to_string(),
        action: &'static str = run.task.name(),
        dice: Vec<StackedDie> = (0..run.stack.dice.len()).map(|index| StackedDie::new(run, index, &run.stack.dice[index])).collect(),
        steps: Vec<StackStep> = vec![StackStep::new(case, run)],
        answer: String = case.reply.clone(),
        expect: Option<Expectation> = case.occasion.expect.as_ref().map(Expectation::new),
    }
    StackedDie(run: &StackRun, index: usize, die: &Stacked) {
        name: String = run.stack.kinds[die.kind].name().to_owned(),
        #[serde(flatten)] place: Cell = Cell::new((die.place.row + 1, die.place.column + 1)),
        level: usize = die.place.level + 1,
        asked: Vec<Side> = run.asked(index).iter().collect(),
    }
    StackStep(case: &trace::StackCase, run: &StackRun) {
        text: String = case.text(),
        faces: Vec<BySide<String>> = case.way.iter().map(|look| by_side(|side| run.stack.face(look, side).label.to_string())).collect(),
    }

    BoardCase(case: &trace::BoardCase, board: &Board) {
        #[serde(flatten)] statement: Statement = Statement::new(&case.occasion),
        #[serde(flatten)] answered: Answered = Answered::new(&case.occasion),
        name: String = board.name.to_string(),
        board_comment: Option<String> = case.board_comment.clone(),
        #[cfg_attr(test, ts(type = r#""solve" | "walk" | "count""#))]
        action: &'static str = case.run.task.name(),
        rows: usize = board.rows,
        columns: usize = board.columns,
        cells: Vec<Vec<String>> = by_cell(board, |cell| board.label(board.cell(cell)).to_string()),
        walls: Vec<String> = board.rules.walls.iter().map(|&wall| board.label(wall).to_string()).collect(),
        rules: Vec<Line> = case.rules.iter().map(Line::new).collect(),
        has_cost: bool = board.has_cost(),
        labels: BySide<String> = labels(&case.run.die, Rotation::IDENTITY),
        angles: Option<BySide<String>> = angles(&case.run.die, Rotation::IDENTITY),
        start: BoardState = BoardState::new(&case.start),
        reachable: Option<Vec<Vec<bool>>> = case.reachable.as_ref().map(|cells| by_cell(board, |cell| cells[cell])),
        steps: Vec<BoardStep> = Vec::new(),
        end: BoardEnd = BoardEnd::new(""),
    }
    BoardStep(step: &trace::BoardStep) {
        roll: Direction = step.roll,
        text: String = step.text.clone(),
        refused: Option<RefusingRule> = step.refused.as_ref().map(|rule| RefusingRule::new(rule.as_ref())),
        shown: Option<String> = step.shown.as_ref().map(ToString::to_string),
        changed: Vec<ChangedCell> = step.changed.iter().map(|(place, cell)| ChangedCell::new(*place, cell)).collect(),
        after: BoardState = BoardState::new(&step.after),
    }
    RefusingRule(rule: Option<&Citation>) {
        line: Option<usize> = rule.map(|rule| rule.line),
        source: Option<String> = rule.map(|rule| rule.source.clone()),
    }
    ChangedCell(place: (usize, usize), cell: &Label) {
        #[serde(flatten)] place: Cell = Cell::new(place),
        cell: String = cell.to_string(),
    }
    BoardState(standing: &Standing) {
        #[serde(flatten)] place: Cell = Cell::new(standing.place),
        position: BySide<Side> = by_side(|side| standing.position.origin(side)),
        faces: BySide<String> = by_side(|side| standing.faces[side as usize].to_string()),
        cost: String = standing.cost.unwrap_or(0).to_string(),
        variables: Vec<Variable> = standing.variables.iter().map(|(name, value)| Variable::new(name, value)).collect(),
    }
    Variable(name: &str, value: &Label) {
        name: String = name.to_owned(),
        value: String = value.to_string(),
    }
    BoardEnd(text: &str) {
        text: String = text.to_owned(),
    }
}

fn labels(die: &Die, position: Rotation) -> BySide<String> {
    by_side(|side| die.label(position, side).to_string())
}

fn angles(die: &Die, position: Rotation) -> Option<BySide<String>> {
    die.points().then(|| by_side(|side| die.face(position, side).angle.to_string()))
}

fn by_side<T>(value: impl Fn(Side) -> T) -> BySide<T> {
    let [t, n, e, w, s, b] = Side::ALL.map(value);
    BySide { t, n, e, w, s, b }
}

fn by_cell<T>(board: &Board, value: impl Fn(usize) -> T) -> Vec<Vec<T>> {
    let row = |first| (first..first + board.columns).map(&value).collect();
    (0..board.len()).step_by(board.columns).map(row).collect()
}

#[test]
fn the_page_has_these_types() {
    crate::testing::generated::types::<(Trace, Answered, Cell)>("trace.d.ts");
}
