//! How each label of a trace looks, by the code that draws the pictures. The page has no drawing of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::board::BoardCase;
use super::page::{BYTE_LIMIT, CELL_LIMIT};
use super::{Case, Event};
use crate::draw::{Mark, cell_emblem, face_emblem};
use crate::geometry::{Angle, Side};
use crate::model::{Label, paint};
use crate::report::records;

records! {
    /// The labels on the dice of a case.
    #[derive(Default)]
    Labelling(labels: Vec<Label>, points: bool) {
        /// Those that are underlined, since one looks like another turned.
        twins: BTreeSet<Label> = labels.iter().filter(|label| label.has_twin_among(&labels)).cloned().collect(),
        #[serde(skip)] labels: Vec<Label> = labels,
        #[serde(skip)] points: bool = points,
    }
    Drawing(label: &Label) {
        /// Both are set if the label names a colour.
        surface: Option<&'static str> = paint::of(label).map(|paint| paint.surface),
        ink: Option<&'static str> = paint::of(label).map(|paint| paint.ink),
        /// Elements of SVG for a square 100 wide round the origin, by the name of the form.
        forms: BTreeMap<&'static str, String> = BTreeMap::new(),
    }
}

/// How a label may point on a face, with the name of that form and of its underlined twin.
const FORMS: [(Option<Angle>, [&str; 2]); 3] = [
    (None, ["plain", "plain twin"]),
    (Some(Angle::Upright), ["pointing", "pointing twin"]),
    (Some(Angle::Open), ["open", "open twin"]),
];

#[derive(Default)]
pub struct Drawings {
    pub by_label: BTreeMap<Label, Drawing>,
    bytes: usize,
    /// That of the last case with dice.
    labelling: Labelling,
}

impl Drawings {
    /// Draws the labels that an event brings in.
    pub fn note(&mut self, event: &Event) {
        match event {
            Event::Case(case) => {
                let labelling = match case {
                    Case::Dance(_) => return,
                    Case::Die(case) => &case.labelling,
                    Case::Views(case) => &case.labelling,
                    Case::Which(case) => &case.labelling,
                    Case::Stack(case) => &case.labelling,
                    Case::Board(case) => {
                        self.add_cells(case);
                        &case.labelling
                    }
                };
                self.labelling = labelling.clone();
                labelling.labels.iter().for_each(|label| self.add_face(label));
            }
            // A `set` may have made new labels.
            Event::BoardStep(step) => {
                Side::ALL.into_iter().for_each(|side| self.add_face(step.after.faces.on(side)));
                step.changed.iter().for_each(|changed| self.add_cell(&changed.cell));
            }
            Event::DieStep(_) | Event::ViewsStep(_) | Event::BoardEnd(_) | Event::Question(_) => {}
        }
    }

    fn add_face(&mut self, label: &Label) {
        let has_twin = self.labelling.twins.contains(label);
        let forms = if self.labelling.points { &FORMS[..] } else { &FORMS[..1] };
        for &(angle, names) in forms {
            self.add(label, names[usize::from(has_twin)], || {
                face_emblem(&Mark { label: Some(label.clone()), angle, is_asked: false, has_twin })
            });
        }
    }

    fn add_cells(&mut self, case: &BoardCase) {
        let board = &case.cells.0;
        if board.len() <= CELL_LIMIT {
            // Every wall is shown as this.
            self.add_cell(&Label::word("#"));
            (0..board.len()).for_each(|cell| self.add_cell(&board.label(board.cell(cell))));
        }
    }

    fn add_cell(&mut self, label: &Label) {
        self.add(label, "cell", || cell_emblem(label));
    }

    /// Past the size of a page it adds nothing, since a trace may have labels without end.
    fn add(&mut self, label: &Label, form: &'static str, draw: impl FnOnce() -> String) {
        if self.bytes > BYTE_LIMIT {
            return;
        }
        let drawing = self.by_label.entry(label.clone()).or_insert_with(|| Drawing::new(label));
        drawing.forms.entry(form).or_insert_with(|| {
            let elements = draw();
            self.bytes += elements.len();
            elements
        });
    }
}
