//! How each kind of value reads inside a message.

use fluent_bundle::FluentValue;

use super::{Phrase, Words, say};
use crate::geometry::{Angle, Direction, Side};
use crate::model::{Colour, Face, LABEL_LIMIT, Label};
use crate::source::clip;

pub trait Argument {
    fn phrase(&self, words: &Words) -> Phrase;

    fn value(&self, words: &Words) -> FluentValue<'static> {
        self.phrase(words).into_marked().into()
    }
}

/// A list with "or". A bare list has "and".
pub struct Or<T>(pub Vec<T>);

/// "top". A bare side is a place: "on top".
#[derive(Clone, Copy)]
pub struct SideName(pub Side);

/// As someone in front of the cube has it.
fn plain_name(side: Side) -> &'static str {
    ["top", "back", "right", "left", "front", "bottom"][side as usize]
}

impl Argument for Phrase {
    fn phrase(&self, _: &Words) -> Phrase {
        self.clone()
    }
}

/// A count, by which a message may choose its plural.
impl Argument for usize {
    fn phrase(&self, _: &Words) -> Phrase {
        Phrase::marked(self.to_string())
    }

    fn value(&self, _: &Words) -> FluentValue<'static> {
        (*self).into()
    }
}

/// It stays text, since Fluent would round it.
impl Argument for i64 {
    fn phrase(&self, _: &Words) -> Phrase {
        Phrase::marked(self.to_string())
    }
}

impl Argument for char {
    fn phrase(&self, _: &Words) -> Phrase {
        Phrase::marked(*self)
    }
}

impl Argument for Direction {
    fn phrase(&self, _: &Words) -> Phrase {
        Phrase::marked(['↑', '→', '←', '↓'][*self as usize])
    }
}

impl Argument for Colour {
    fn phrase(&self, words: &Words) -> Phrase {
        say!(words, &format!("colour-{}", self.name()))
    }
}

impl Argument for Label {
    fn phrase(&self, words: &Words) -> Phrase {
        if self.is_blank() {
            return say!(words, "blank-face");
        }
        Phrase::of_user(&clip(&self.to_string(), LABEL_LIMIT + 1))
    }
}

/// A label, and how it is turned.
impl Argument for (&Label, Angle) {
    fn phrase(&self, words: &Words) -> Phrase {
        let id = match self.1 {
            Angle::Upright | Angle::Open => return self.0.phrase(words),
            Angle::Right => "turned-right",
            Angle::Down => "turned-down",
            Angle::Left => "turned-left",
        };
        say!(words, id, label = *self.0)
    }
}

impl Argument for Side {
    fn phrase(&self, words: &Words) -> Phrase {
        say!(words, &format!("place-{}", plain_name(*self)))
    }
}

impl Argument for SideName {
    fn phrase(&self, words: &Words) -> Phrase {
        say!(words, &format!("side-{}", plain_name(self.0)))
    }
}

impl Argument for Face {
    fn phrase(&self, words: &Words) -> Phrase {
        say!(words, "face", label = (&self.label, self.angle), place = self.side)
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn phrase(&self, words: &Words) -> Phrase {
        words.list("list-and", self)
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn phrase(&self, words: &Words) -> Phrase {
        words.list("list-and", self)
    }
}

impl<T: Argument> Argument for Or<T> {
    fn phrase(&self, words: &Words) -> Phrase {
        words.list("list-or", &self.0)
    }
}
