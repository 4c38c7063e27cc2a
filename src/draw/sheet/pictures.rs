//! What each kind of question shows: all that decides its answer, and nothing of the answer.

use std::sync::Arc;

use super::page::{Picture, Shown};
use super::{Question, path, words};
use crate::draw::pen::{Pen, SideNames};
use crate::draw::svg::{self, Figure, GREY, INK};
use crate::draw::{NoPicture, Style, board, dance, die, stack, text, which};
use crate::geometry::{PICTURES, Side};
use crate::model::stack::Task as StackTask;
use crate::model::{Ask, BoardRun, Candidates, Face, Label, StackRun, Task, Which};

const PLAIN: SideNames = SideNames::PLAIN;

pub fn of(question: &Question<'_>, style: Style) -> Result<Shown, NoPicture> {
    let mut painter = Painter { question, style, in_view: Vec::new(), shown: Shown::default() };
    match question.ask {
        Ask::Query(query) if query.position.is_none() => {
            let asked: Vec<Side> = query.asked().collect();
            if !(question.rolls.is_empty() && painter.lying_still(&asked)?) {
                let pen = painter.lying()?;
                painter.rolls(words::ITS_ROLLS);
                painter.asking(pen.as_ref(), &[], &asked, words::AT_THE_END);
            }
        }
        Ask::Query(query) => {
            let pen = painter.current_die()?;
            let given = query.given();
            let asked = query.asked().filter(|&side| given.iter().all(|face| face.side != side));
            painter.asking(pen.as_ref(), &given, &asked.collect::<Vec<_>>(), "");
        }
        Ask::Maybe(maybe) => {
            let pen = painter.current_die()?;
            painter.asking(pen.as_ref(), &maybe.given(), &maybe.asked(), "");
        }
        Ask::Which(which) => painter.which(which)?,
        Ask::Compare(dice) => {
            painter.in_view = dice.iter().flat_map(|die| die.labels.clone()).collect();
            for die in dice {
                painter.die(&Candidates::Known(die.clone()), "")?;
            }
        }
        Ask::CountDice(dice) => drop(painter.die(dice, "")?),
        Ask::BoardRun(run) => painter.board(run)?,
        Ask::StackRun(run) => painter.stack(run)?,
        Ask::Dance(definition) => {
            painter.shown.own.push(Picture::plain(dance::layers(&definition.dance, PLAIN)));
            (painter.shown.is_from_above, painter.shown.has_long_answer) = (true, true);
        }
    }
    Ok(painter.shown)
}

struct Painter<'a> {
    question: &'a Question<'a>,
    style: Style,
    /// The labels of all the question's dice and options, if it has more than one die to show.
    in_view: Vec<Label>,
    shown: Shown,
}

impl Painter<'_> {
    /// Its views, or else its net.
    fn die(&mut self, dice: &Candidates, caption: &str) -> Result<Pen, NoPicture> {
        let pen = Pen::new(dice, self.style)?.with_names(None).beside(&self.in_view);
        self.shown.points = Some(dice.points());
        let Candidates::Viewed(viewed) = dice else {
            self.shown.has_net = true;
            self.shown.shared.push(Picture::new(die::as_defined(dice, &pen)?.scaled(0.8), caption));
            return Ok(pen);
        };
        let views = die::each_view(viewed, &pen)?;
        if !views.is_empty() {
            self.shown.shared.push(Picture::new(svg::rows(&views, 28.0), caption));
        }
        self.shown.has_net |=
            viewed.views.iter().any(|view| die::corner_with(&pen.marks(&view.faces)).is_none());
        let times = |label: &Label| viewed.labels.iter().filter(|other| *other == label).count();
        let is_seen = |label: &Label| {
            times(label) == 1
                && viewed.views.iter().flat_map(|view| &view.faces).any(|face| face.label == *label)
        };
        if !viewed.labels.iter().all(is_seen) && !self.options_have_labels_of(dice) {
            self.shown.shared.push(Picture::new(die::labels(viewed, &pen), words::ITS_FACES));
        }
        Ok(pen)
    }

    /// Whether each option is a net with just the die's labels, so that a list of those would tell nothing.
    fn options_have_labels_of(&self, dice: &Candidates) -> bool {
        let Ask::Which(which) = self.question.ask else { return false };
        let mut labels: Vec<_> = dice.labels().iter().collect();
        labels.sort();
        which.choices.iter().all(|choice| {
            let mut own: Vec<_> = choice.faces.iter().map(|face| &face.label).collect();
            own.sort();
            own == labels
        })
    }

    /// Views stand for it, unless only a `place` has decided which die it is.
    fn current_dice(&self) -> Option<Candidates> {
        let current = self.question.current?;
        let viewed = current.viewed.as_ref().filter(|viewed| viewed.left.len() == 1);
        Some(
            viewed.map_or_else(
                || current.dice.clone(),
                |viewed| Candidates::Viewed(Arc::clone(viewed)),
            ),
        )
    }

    fn current_die(&mut self) -> Result<Option<Pen>, NoPicture> {
        self.current_dice().map(|dice| self.die(&dice, "")).transpose()
    }

    /// The current die, and how it lay before the question's rolls.
    fn lying(&mut self) -> Result<Option<Pen>, NoPicture> {
        let (Some(dice), Some(current)) = (self.current_dice(), self.question.current) else {
            return Ok(None);
        };
        let (die, start) = (current.dice.first(), self.question.start);
        let pen = self.die(&dice, "")?;
        let named = pen.with_names(Some(PLAIN));
        // With repeated labels, three faces may not say how it lies.
        let figure =
            if dice.answers(&die::USUAL_CORNER.map(|side| die.face(start, side)), &Side::ALL).len()
                == 1
            {
                die::cube(&pen.marks(&die.faces(start)), die::USUAL_CORNER, &named)
            } else {
                die::unfolded(&die, start, &named)
            };
        self.shown.own.push(Picture::new(figure, words::AT_THE_START));
        Ok(Some(pen))
    }

    fn rolls(&mut self, caption: &str) {
        if !self.question.rolls.is_empty() {
            self.shown.is_from_above = true;
            self.shown.own.push(Picture::new(path::path(self.question.rolls), caption));
        }
    }

    /// If two of the sides are opposite, no cube shows them, and the text must ask.
    fn asking(&mut self, pen: Option<&Pen>, given: &[Face], asked: &[Side], caption: &str) {
        let Some(pen) = pen.map(|pen| pen.with_names(Some(PLAIN))) else { return };
        let marks = pen.asking(given, asked);
        self.shown.own.extend(
            die::corner_with(&marks)
                .map(|corner| Picture::new(die::cube(&marks, corner, &pen), caption)),
        );
    }

    fn which(&mut self, which: &Which) -> Result<(), NoPicture> {
        self.in_view = which.labels();
        if let Some(dice) = &which.dice {
            self.die(dice, "")?;
            self.shown.has_net |= which.choices.iter().any(|choice| choice.net.is_some());
        }
        // Between bare shapes, a gap of about a square would pass for one.
        let gap = if which.dice.is_some() { 36.0 } else { 80.0 };
        let options = which::options(which, &which::pen(which, self.style)?, false);
        self.shown.own.push(Picture::plain(svg::rows(&options, gap)));
        Ok(())
    }

    fn stack(&mut self, run: &StackRun) -> Result<(), NoPicture> {
        let pile = Picture::plain(stack::pile(&run.stack, Some(run), &[], self.style)?);
        self.in_view.clone_from(&run.stack.labels);
        for (index, kind) in run.stack.kinds.iter().enumerate() {
            self.die(kind, &stack::dice_of_kind(&run.stack, index))?;
        }
        let shown = &mut self.shown;
        shown
            .shared
            .extend(stack::heights(&run.stack).map(|plan| Picture::new(plan, words::HEIGHTS)));
        match &run.task {
            StackTask::In(die, sides)
                if sides.iter().any(|&side| stack::in_sight(&run.stack)[*die].contains(side)) =>
            {
                shown.own.push(pile)
            }
            _ => shown.shared.push(pile),
        }
        shown.sentences = stack::out_of_sight(&run.stack, Some(run));
        shown.has_long_answer = run.task == StackTask::Solve;
        // Stacks read labels only.
        shown.points = Some(false);
        Ok(())
    }

    /// With no rolls between them, a cube of how the die lies would show the answer. So this gives other faces that
    /// decide it. It returns false if no picture's do.
    fn lying_still(&mut self, asked: &[Side]) -> Result<bool, NoPicture> {
        let (Some(dice), Some(current)) = (self.current_dice(), self.question.current) else {
            return Ok(false);
        };
        let die = current.dice.first();
        let given = |corner: &[Side; 3]| -> Vec<Face> {
            corner
                .iter()
                .filter(|side| !asked.contains(side))
                .map(|&side| die.face(self.question.start, side))
                .collect()
        };
        let Some(corner) =
            PICTURES.iter().find(|corner| dice.answers(&given(corner), asked).len() == 1)
        else {
            return Ok(false);
        };
        let given = given(corner);
        let pen = self.die(&dice, "")?.with_names(Some(PLAIN));
        self.shown.own.push(Picture::plain(die::cube(&pen.asking(&given, asked), *corner, &pen)));
        if !asked.iter().all(|side| corner.contains(side)) {
            self.asking(Some(&pen), &[], asked, "");
        }
        Ok(true)
    }

    fn board(&mut self, run: &BoardRun) -> Result<(), NoPicture> {
        board::check_size(&run.board)?;
        self.lying()?;
        // Boards read labels only.
        self.shown.points = Some(false);
        if !self.question.rolls.is_empty() {
            self.shown
                .own
                .push(Picture::new(path::in_rows(self.question.rolls), words::FIRST_ROLLS));
        }
        let signs = [(board::start(INK), words::START)]
            .into_iter()
            .chain(run.board.fixed_goal().map(|_| (board::goal(INK), words::GOAL)));
        let key = svg::column(
            signs.map(|(sign, name)| svg::column([sign.scaled(0.6), word(name)], 4.0)),
            16.0,
        );
        let grid = Picture::plain(svg::row([board::cells(&run.board), key], 16.0));
        // Questions in a row share the start too, unless one has rolls of its own.
        self.shown.own.push(grid);
        if self.question.rolls.is_empty() {
            self.shown.shared.append(&mut self.shown.own);
        }
        if !self.question.walk.is_empty() {
            self.shown.own.push(Picture::new(path::in_rows(&self.question.walk), words::ITS_ROLLS));
        }
        self.shown.is_from_above = true;
        self.shown.has_long_answer = run.task != Task::Count;
        Ok(())
    }
}

fn word(word: &str) -> Figure {
    let mut figure = Figure::new(text::width(word) * PLAIN.size, 1.2 * PLAIN.size);
    figure.text((figure.width / 2.0, figure.height / 2.0), PLAIN.size, &svg::fill(GREY), word);
    figure
}
