//! How the labels of one die become marks, so that all its pictures agree.

use super::Style;
use super::face::Mark;
use super::shapes::PIPS;
use super::text::CAPTION_SIZE;
use crate::geometry::{Angle, Direction, Side};
use crate::model::{Candidates, Die, Face, Label};
use crate::words::{Argument, Phrase, SideName, Words, say};

/// By side.
pub type Marks = [Mark; 6];

#[derive(Clone)]
pub struct Pen {
    pub points: bool,
    /// It draws 1 to 6 as dots.
    pips: bool,
    /// The die, with the way that those dots lie on it.
    dotted: Option<Die>,
    /// The die's labels, and those of the dice and options that it is shown with.
    in_view: Vec<Label>,
    /// What the sides are called, if they are named at all.
    pub names: Option<SideNames>,
    pub words: &'static Words,
}

#[derive(Clone, Copy)]
pub enum SideNames {
    Compass,
    /// For a pupil.
    Plain,
}

impl SideNames {
    pub fn of(self, side: Side, words: &Words) -> Phrase {
        match (self, Direction::toward(side)) {
            (Self::Compass, Some(_)) => say!(words, &format!("compass-{}", side.name())),
            _ => SideName(side).phrase(words),
        }
    }

    /// At a sheet's usual scale, the plain ones are 9 pt.
    pub fn size(self) -> f64 {
        match self {
            Self::Compass => CAPTION_SIZE,
            Self::Plain => 22.0,
        }
    }
}

impl Pen {
    pub fn new(dice: &Candidates, style: Style) -> Self {
        let pen = Self::without_die(dice.points(), style);
        let dotted = pen.pips.then(|| {
            let labels =
                dice.first().labels.each_ref().map(|label| dots(label).unwrap_or(label.clone()));
            Die::new(None, labels).pointing([Angle::Upright; 6])
        });
        Self { dotted, in_view: dice.labels().to_vec(), names: Some(SideNames::Compass), ..pen }
    }

    pub fn without_die(points: bool, style: Style) -> Self {
        Self {
            points,
            // Dots would hide which way a number points.
            pips: style.pips && !points,
            dotted: None,
            in_view: Vec::new(),
            names: None,
            words: style.words,
        }
    }

    /// For a picture that has these labels too.
    #[must_use]
    pub fn beside(mut self, labels: &[Label]) -> Self {
        self.in_view.extend_from_slice(labels);
        self
    }

    #[must_use]
    pub fn with_names(&self, names: Option<SideNames>) -> Self {
        Self { names, ..self.clone() }
    }

    /// The marks of some sides that are shown, with where each is.
    pub fn in_words(&self, marks: impl IntoIterator<Item = (Side, Mark)>) -> Vec<Phrase> {
        let shown = marks.into_iter().filter(|(_, mark)| !mark.is_unknown());
        shown.map(|(side, mark)| say!(self.words, "face", label = mark, place = side)).collect()
    }

    /// A label on its own, or on a square that is part of no cube.
    pub fn mark(&self, label: &Label, angle: Angle) -> Mark {
        let label = dots(label).filter(|_| self.pips).unwrap_or(label.clone());
        let has_twin = label.has_twin_among(&self.in_view);
        Mark { label: Some(label), angle: self.points.then_some(angle), is_asked: false, has_twin }
    }

    /// Faces that are seen together. Their dots lie as they do when the die comes closest to showing them.
    pub fn marks(&self, faces: &[Face]) -> Marks {
        let mut marks = Marks::default();
        for face in faces {
            marks[face.side as usize] = self.mark(&face.label, face.angle);
        }
        if let Some(die) = &self.dotted {
            let opened = |face: &Face| {
                Face::new(face.side, &dots(&face.label).unwrap_or(face.label.clone()), Angle::Open)
            };
            let position = die.closest(&faces.iter().map(opened).collect::<Vec<_>>());
            for face in faces.iter().filter(|face| dots(&face.label).is_some()) {
                marks[face.side as usize].angle = Some(die.face(position, face.side).angle);
            }
        }
        marks
    }

    /// The same, with these sides asked. Those that have no face show a `?`.
    pub fn asking(&self, faces: &[Face], asked: &[Side]) -> Marks {
        let mut marks = self.marks(faces);
        for &side in asked {
            marks[side as usize].is_asked = true;
        }
        marks
    }
}

fn dots(label: &Label) -> Option<Label> {
    let index = usize::from(label.digit()?).checked_sub(1)?;
    Some(Label::word(&PIPS.get(index)?.to_string()))
}
