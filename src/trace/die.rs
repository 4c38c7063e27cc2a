//! A die's steps: one for each roll, spin, placing or question.

use std::sync::Arc;

use super::board::Cell;
use super::drawings::Labelling;
use super::json::BySide;
use super::{Answered, Case, Event, Heading, Tracer};
use crate::geometry::{Angle, Positions, Rotation, Side, Sides, Turn};
use crate::model::{self, Die, Face, Label, Maybe, Move, Query, Square, Verdict};
use crate::report::records;
use crate::source::quote;
use crate::wording::{list, spaced};

/// Some turns, and the position that they lead to.
type Turning = (Vec<Turn>, Rotation);

records! {
    /// A die, and how it lies before the steps that follow.
    DieCase(heading: Heading, die: &Arc<Die>, position: Rotation) {
        #[serde(flatten)] heading: Heading = heading,
        /// The line defines or chooses the die, and so is no step.
        #[serde(skip)] is_laid_here: bool = false,
        #[serde(flatten)] labelling: Labelling = Labelling::new(die.labels.to_vec(), die.points()),
        name: Option<String> = die.name.as_deref().map(str::to_owned),
        /// If the line defines the die by drawing it.
        net: Option<Net> = None,
        #[serde(flatten)] written: AsWritten = AsWritten::new(die),
        start: DieState = DieState::new(die, position),
        steps: Vec<DieStep> = Vec::new(),
    }
    DieStep(heading: &Heading, answered: &Answered, action: &'static str, text: String, turns: Vec<Turn>, after: DieState) {
        #[serde(flatten)] heading: Heading = heading.clone(),
        #[serde(flatten)] answered: Answered = answered.clone(),
        action: &'static str = action,
        text: String = text,
        turns: Vec<Turn> = turns,
        /// For an answer the die is only shown so, and goes on lying as it did.
        lasts: bool = answered.answer.is_none(),
        asked: Vec<Side> = Vec::new(),
        other: Option<OtherDie> = None,
        after: DieState = after,
    }
    AsWritten(die: &Die) {
        labels: BySide<Label> = labels(die, Rotation::IDENTITY),
        angles: Option<BySide<Angle>> = angles(die, Rotation::IDENTITY),
    }
    DieState(die: &Arc<Die>, position: Rotation) {
        #[serde(skip)] die: Arc<Die> = die.clone(),
        #[serde(skip)] rotation: Rotation = position,
        position: BySide<Side> = BySide::new(|side| position.origin(side)),
        faces: BySide<Label> = labels(die, position),
        angles: Option<BySide<Angle>> = angles(die, position),
    }
    Net(net: &model::Net) {
        rows: usize = net.rows,
        columns: usize = net.columns,
        folds: bool = net.folds(),
        squares: Vec<NetSquare> = net.squares.iter()
            .zip(model::fold(&Vec::from_iter(net.squares.iter().map(|square| square.place))))
            .map(|(square, folded)| NetSquare::new(square, folded.and_then(|folded| folded.hinge))).collect(),
    }
    NetSquare(square: &Square, hinge: Option<usize>) {
        /// The index of the square that it is bent from.
        hinge: Option<usize> = hinge,
        #[serde(flatten)] place: Cell = Cell::new((square.place.0 + 1, square.place.1 + 1)),
        label: Label = square.label.clone(),
        angle: Angle = square.angle,
        side: Option<Side> = square.side(),
    }
    /// The second die of a comparison, and how near to it the first can be turned.
    OtherDie(first: &Arc<Die>, second: &Arc<Die>) {
        #[serde(skip)] die: Arc<Die> = second.clone(),
        name: Option<String> = second.name.as_deref().map(str::to_owned),
        #[serde(flatten)] written: AsWritten = AsWritten::new(second),
        closest: Likeness = Likeness::best(first, &second.faces(Rotation::IDENTITY)),
    }
    /// How near a die in some position comes to showing some faces.
    Likeness(die: &Arc<Die>, position: Rotation, faces: &[Face]) {
        turns: Vec<Turn> = Rotation::IDENTITY.shortest_turns(Positions::of(position)).0,
        after: DieState = DieState::new(die, position),
        differs: Vec<Side> =
            faces.iter().filter(|face| die.face(position, face.side) != **face).map(|face| face.side).collect(),
    }
}

impl Likeness {
    fn best(die: &Arc<Die>, faces: &[Face]) -> Self {
        let all = Positions::ALL.iter().map(|position| Self::new(die, position, faces));
        all.min_by_key(|likeness| (likeness.differs.len(), likeness.turns.len()))
            .unwrap_or_else(|| Self::new(die, Rotation::IDENTITY, faces))
    }
}

fn labels(die: &Die, position: Rotation) -> BySide<Label> {
    BySide::new(|side| die.label(position, side).clone())
}

pub fn angles(die: &Die, position: Rotation) -> Option<BySide<Angle>> {
    die.points().then(|| BySide::new(|side| die.face(position, side).angle))
}

impl<E> Tracer<'_, E> {
    pub fn lay(
        &mut self,
        die: &Arc<Die>,
        position: Rotation,
        net: Option<Arc<model::Net>>,
    ) -> Result<(), E> {
        let case = DieCase::new(self.heading.clone(), die, position);
        let net = net.as_deref().map(Net::new);
        self.open(Case::Die(DieCase { is_laid_here: true, net, ..case }.into()))
    }

    /// Shows the nearest position that gives one of the answers.
    pub fn maybe(&mut self, maybe: &Maybe) -> Result<(), E> {
        let die = &maybe.candidates.first();
        let fitting = die.fitting(maybe.given());
        if fitting.is_empty() {
            let text = format!("{}; no position fits", self.answer());
            return self.show(self.step(die, "maybe", text, (Vec::new(), self.before)));
        }
        let route = self.before.shortest_turns(fitting);
        let text = format!("{}; the die fits {}", self.answer(), reached(&route.0));
        let asked = Sides::from_iter(maybe.asked()).iter().collect();
        self.show(DieStep { asked, ..self.step(die, "maybe", text, route) })
    }

    pub fn count(&mut self, die: &Arc<Die>) -> Result<(), E> {
        let text = format!(
            "{}; this counts the dice that it may be, and all its faces are known",
            self.answer()
        );
        self.show_apart(self.step(die, "count", text, (Vec::new(), Rotation::IDENTITY)))
    }

    pub fn place(&mut self, die: &Arc<Die>, position: Rotation) -> Result<(), E> {
        let route = self.before.shortest_turns(Positions::of(position));
        let text = format!("the die is laid {}", reached(&route.0));
        self.show(self.step(die, "place", text, route))
    }

    pub fn spin(&mut self, die: &Arc<Die>, turn: Turn) -> Result<(), E> {
        let route = (vec![turn], self.before.then(turn.rotation()));
        self.show(self.step(die, "spin", turn.to_string(), route))
    }

    pub fn roll(&mut self, die: &Arc<Die>, moves: &[Move]) -> Result<(), E> {
        let mut position = self.before;
        for each in moves {
            if each.count.is_some() {
                let route = position.shortest_turns(Positions::of(position.then(each.rotation())));
                let effect = if route.0.is_empty() {
                    "leaves the die as it was".to_owned()
                } else {
                    format!("comes to {}", turns(&route.0))
                };
                position = route.1;
                self.show(self.step(die, "repeat", format!("{} {effect}", quote(each)), route))?;
                continue;
            }
            for turn in each.directions.iter().copied().map(Turn::Roll) {
                position = position.then(turn.rotation());
                self.show(self.step(die, "roll", turn.to_string(), (vec![turn], position)))?;
            }
        }
        Ok(())
    }

    pub fn query(&mut self, query: &Query) -> Result<(), E> {
        // With repeated labels several positions may fit, and the nearest is the one to show.
        let fitting = query.die.fitting(query.faces(query.position.unwrap_or(self.before)));
        let route = self.before.shortest_turns(fitting);
        let text = format!("{}, {}", self.answer(), reached(&route.0));
        let asked = Sides::from_iter(query.asked()).iter().collect();
        self.show(DieStep { asked, ..self.step(&query.die, query.name(), text, route) })
    }

    pub fn compare(&mut self, [first, second]: &[Arc<Die>; 2]) -> Result<(), E> {
        let route =
            Rotation::IDENTITY.shortest_turns(first.fitting(second.faces(Rotation::IDENTITY)));
        let text = format!("{}; {}", self.answer(), comparison(first.compare(second), &route.0));
        let other = Some(OtherDie::new(first, second));
        self.show_apart(DieStep { other, ..self.step(first, "compare", text, route) })
    }

    fn answer(&self) -> &str {
        self.answered.answer.as_deref().unwrap_or_default()
    }

    fn step(&self, die: &Arc<Die>, action: &'static str, text: String, route: Turning) -> DieStep {
        let after = DieState::new(die, route.1);
        DieStep::new(&self.heading, &self.answered, action, text, route.0, after)
    }

    fn show(&mut self, step: DieStep) -> Result<(), E> {
        if !self.die_is_shown {
            let die = &step.after.die;
            let mut case = DieCase::new(self.bare_heading(), die, self.before);
            if let Some(OtherDie { die: other, .. }) = &step.other {
                let labels = [&die.labels[..], &other.labels].concat();
                case.labelling = Labelling::new(labels, die.points() || other.points());
            }
            self.open(Case::Die(case.into()))?;
        }
        // Only a statement's first step shows its comment.
        self.heading.comment = None;
        (self.emit)(Event::DieStep(step.into()))
    }

    /// The step's die need not be the current one, so it gets a case of its own.
    fn show_apart(&mut self, step: DieStep) -> Result<(), E> {
        (self.before, self.die_is_shown) = (Rotation::IDENTITY, false);
        self.show(step)?;
        self.die_is_shown = false;
        Ok(())
    }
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
