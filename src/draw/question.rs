//! The pictures of a question. They see only its problem, so they hold nothing of the answer.

use std::collections::BTreeSet;

use super::note::Note;
use super::pen::{Pen, SideNames};
use super::svg::{self, Figure};
use super::{NoPicture, Style, board, dance, die, path, stack, text, which};
use crate::geometry::{Direction, Side};
use crate::model::stack::Task as StackTask;
use crate::model::{Board, Candidates, Face, Label, Stack, StackRun, Task, Which};
use crate::question::{Problem, Start, in_sight, numbers_dice, rules_of_stack};
use crate::words::{Phrase, Words, say};

const NAMED: Option<SideNames> = Some(SideNames::Plain);

#[derive(Clone)]
pub struct Picture {
    pub figure: Figure,
    pub caption: Phrase,
}

#[derive(Default)]
pub struct Pictures {
    /// The next question need not repeat these.
    pub shared: Vec<Picture>,
    pub own: Vec<Picture>,
    pub notes: BTreeSet<Note>,
}

impl From<Figure> for Picture {
    fn from(figure: Figure) -> Self {
        Self { figure, caption: Phrase::default() }
    }
}

impl Picture {
    /// As one figure.
    pub fn captioned(self) -> Figure {
        let caption = (!self.caption.is_empty()).then(|| text::caption(&self.caption));
        svg::column([self.figure].into_iter().chain(caption), 6.0)
    }
}

impl Pictures {
    pub fn of(problem: &Problem, style: Style) -> Result<Self, NoPicture> {
        let mut painter = Painter { style, in_view: Vec::new(), pictures: Self::default() };
        painter.problem(problem)?;
        let drawn = painter.pictures.all().flat_map(|picture| picture.figure.notes.clone());
        let notes =
            drawn.chain((problem.points() == Some(false)).then_some(Note::Directions)).collect();
        Ok(Self { notes, ..painter.pictures })
    }

    pub fn all(&self) -> impl Iterator<Item = &Picture> {
        self.shared.iter().chain(&self.own)
    }

    /// All of them, each over its caption.
    pub fn into_figure(self) -> Figure {
        svg::flow(self.shared.into_iter().chain(self.own).map(Picture::captioned), 28.0)
    }
}

struct Painter {
    style: Style,
    /// The labels of all the question's dice and options, if it has more than one die to show.
    in_view: Vec<Label>,
    pictures: Pictures,
}

impl Painter {
    fn problem(&mut self, problem: &Problem) -> Result<(), NoPicture> {
        let words = self.style.words;
        match problem {
            Problem::Faces { dice, given, asked, .. } => {
                let pen = self.die(dice, Phrase::default(), false)?;
                self.pictures.own.extend(asking(&pen, given, asked));
            }
            Problem::Path { start, asked } => {
                let pen = self.start(start)?;
                self.rolls(&start.rolls, path::path, "caption-rolls");
                let caption = say!(words, "caption-end");
                let end = asking(&pen, &[], asked).into_iter();
                self.pictures
                    .own
                    .extend(end.map(|picture| Picture { caption: caption.clone(), ..picture }));
            }
            Problem::Which(which) => self.which(which)?,
            Problem::Compare(dice) => {
                self.in_view = dice.iter().flat_map(|die| die.labels.clone()).collect();
                for (die, number) in dice.iter().zip(1_usize..) {
                    let caption = say!(words, "caption-dice", count = 1_usize, numbers = number);
                    self.die(&Candidates::Known(die.clone()), caption, false)?;
                }
            }
            Problem::CountDice(dice) => drop(self.die(dice, Phrase::default(), false)?),
            Problem::Board { start, board, task, walk } => {
                self.start(start)?;
                self.rolls(&start.rolls, path::in_rows, "caption-first-rolls");
                self.board(board, !matches!(task, Task::Walk(_)))?;
                // Questions in a row share the start too, unless one has rolls of its own.
                if start.rolls.is_empty() {
                    self.pictures.shared.append(&mut self.pictures.own);
                }
                self.rolls(walk, path::in_rows, "caption-rolls");
            }
            Problem::Stack(run) => self.stack(&run.stack, Some(run))?,
            Problem::Dance(dance) => {
                self.pictures.own.push(dance::layers(dance, SideNames::Plain, words).into())
            }
            Problem::Open { dice, start, boards, stacks } => {
                for die in dice {
                    self.die(die, Phrase::default(), false)?;
                }
                if let Some(start) = start {
                    self.start(start)?;
                    self.rolls(&start.rolls, path::path, "caption-rolls");
                }
                boards.iter().try_for_each(|board| self.board(board, false))?;
                stacks.iter().try_for_each(|stack| self.stack(stack, None))?;
            }
        }
        Ok(())
    }

    /// Its views, or else its net. With `are_labels_shown`, the options have just its labels.
    fn die(
        &mut self,
        dice: &Candidates,
        caption: Phrase,
        are_labels_shown: bool,
    ) -> Result<Pen, NoPicture> {
        let pen = Pen::new(dice, self.style).with_names(None).beside(&self.in_view);
        let shared = &mut self.pictures.shared;
        let Candidates::Viewed(viewed) = dice else {
            shared.push(Picture { figure: die::as_defined(dice, &pen)?.scaled(0.8), caption });
            return Ok(pen);
        };
        let views = die::each_view(viewed, &pen)?;
        let is_seen = |label: &Label| {
            let mut faces = viewed.views.iter().flat_map(|view| &view.faces);
            viewed.labels.iter().filter(|other| *other == label).count() == 1
                && faces.any(|face| face.label == *label)
        };
        let needs_labels = !viewed.labels.iter().all(is_seen) && !are_labels_shown;
        let labels = Picture {
            figure: die::labels(viewed, &pen),
            caption: say!(pen.words, "caption-labels"),
        };
        if views.is_empty() {
            let caption = pen.words.joined(
                "list-parts",
                [caption, labels.caption].into_iter().filter(|it| !it.is_empty()),
            );
            shared.push(Picture { caption, ..labels });
        } else {
            let caption = if caption.is_empty() && views.len() > 1 {
                say!(pen.words, "caption-views")
            } else {
                caption
            };
            shared.push(Picture { figure: svg::rows(&views, 28.0), caption });
            shared.extend(needs_labels.then_some(labels));
        }
        Ok(pen)
    }

    /// The die, and how it lies before the question's rolls.
    fn start(&mut self, start: &Start) -> Result<Pen, NoPicture> {
        let pen = self.die(&start.dice, Phrase::default(), false)?;
        let figure = die::showing(&pen.marks(&start.faces), &pen.with_names(NAMED));
        self.pictures.own.push(Picture { figure, caption: say!(pen.words, "caption-start") });
        Ok(pen)
    }

    fn rolls(
        &mut self,
        rolls: &[Direction],
        draw: fn(&[Direction], &Words) -> Figure,
        caption: &str,
    ) {
        let words = self.style.words;
        if !rolls.is_empty() {
            self.pictures
                .own
                .push(Picture { figure: draw(rolls, words), caption: say!(words, caption) });
        }
    }

    fn which(&mut self, which: &Which) -> Result<(), NoPicture> {
        self.in_view = which.labels();
        if let Some(dice) = &which.dice {
            self.die(dice, Phrase::default(), options_have_labels_of(which, dice))?;
        }
        // Between bare shapes, a gap of about a square would pass for one.
        let gap = if which.dice.is_some() { 36.0 } else { 80.0 };
        let options = which::options(which, &which::pen(which, self.style), false);
        self.pictures.own.push(svg::rows(&options, gap).into());
        Ok(())
    }

    fn board(&mut self, board: &Board, is_searched: bool) -> Result<(), NoPicture> {
        board::check_size(board)?;
        let notes = [Note::Routes].into_iter().chain(is_searched.then_some(Note::BestRoute));
        self.pictures.own.push(board::cells(board, self.style.words).with_notes(notes).into());
        Ok(())
    }

    fn stack(&mut self, stack: &Stack, run: Option<&StackRun>) -> Result<(), NoPicture> {
        let (pile, words) = (stack::pile(stack, run, &[], self.style)?, self.style.words);
        self.in_view.clone_from(&stack.labels);
        for (index, kind) in stack.kinds.iter().enumerate() {
            self.die(kind, stack::dice_of_kind(stack, index, words), false)?;
        }
        let task = run.map(|run| &run.task);
        let uses_numbers = numbers_dice(stack, task, &rules_of_stack(stack, task));
        let plan = stack::plan(stack, uses_numbers, words);
        self.pictures.shared.extend(plan.map(|(figure, caption)| Picture { figure, caption }));
        match task {
            Some(StackTask::In(die, sides))
                if sides.iter().any(|&side| in_sight(stack)[*die].contains(side)) =>
            {
                self.pictures.own.push(pile.into());
            }
            _ => self.pictures.shared.push(pile.into()),
        }
        Ok(())
    }
}

/// Whether each option is a net with just the die's labels, so that a list of those would tell nothing.
fn options_have_labels_of(which: &Which, dice: &Candidates) -> bool {
    let sorted = |mut labels: Vec<Label>| {
        labels.sort();
        labels
    };
    let of_die = sorted(dice.labels().to_vec());
    which.choices.iter().all(|choice| {
        sorted(choice.faces.iter().map(|face| face.label.clone()).collect()) == of_die
    })
}

/// The given faces, and a `?` on the asked ones: on one cube if a corner has them all, or else on two, or on a net.
fn asking(pen: &Pen, given: &[Face], asked: &[Side]) -> Vec<Picture> {
    let (pen, words) = (pen.with_names(NAMED), pen.words);
    let asked = Vec::from_iter(
        asked.iter().copied().filter(|&side| given.iter().all(|face| face.side != side)),
    );
    let marks = pen.asking(given, &asked);
    if let ([face], [side]) = (given, &asked[..])
        && *side == face.side.opposite()
        && !pen.points
    {
        let [given, asked] = [face.side, *side].map(|side| die::lone_face(&marks[side as usize]));
        let figure = svg::row([given, text::sized_caption(&Phrase::marked("↔"), 30.0), asked], 8.0);
        let figure = figure.showing(say!(words, "shows-opposite", label = face.label));
        return vec![Picture { figure, caption: say!(words, "caption-opposite") }];
    }
    let apart = [pen.marks(given), pen.asking(&[], &asked)];
    if die::corner_with(&marks).is_none()
        && apart.iter().all(|marks| die::corner_with(marks).is_some())
    {
        return apart.iter().map(|marks| die::showing(marks, &pen).into()).collect();
    }
    vec![die::showing(&marks, &pen).into()]
}
