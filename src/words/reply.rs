//! An answer as a key gives it.

use super::{Argument, Phrase, Words, say};
use crate::model::which::letter;
use crate::model::{Face, Reply, Route};

impl Words {
    /// With `is_dance`, no route means that it never stops.
    pub fn reply(&self, reply: &Reply, is_dance: bool) -> Phrase {
        match reply {
            Reply::Faces(choices) => {
                self.joined("answer-or", choices.iter().map(|faces| self.faces(faces)))
            }
            Reply::Verdict(verdict) => say!(self, &format!("answer-{}", verdict.name())),
            Reply::Possible => say!(self, "answer-possible"),
            Reply::Impossible => say!(self, "answer-impossible"),
            Reply::Many => say!(self, "answer-many"),
            Reply::Options(0) => say!(self, "answer-no-option"),
            Reply::Options(right) => {
                let indices = (0..32).filter(|index| right >> index & 1 == 1);
                self.joined("list-comma", indices.map(|index| letter(index).phrase(self)))
            }
            Reply::Number(number) => number.phrase(self),
            Reply::Route(Route { count: Some(-1), .. }) if is_dance => {
                say!(self, "answer-never-stops")
            }
            Reply::Route(Route { count: Some(-1), .. }) => say!(self, "answer-no-route"),
            Reply::Route(route) => self.route(route),
        }
    }

    /// With one side asked, it need not be named.
    fn faces(&self, faces: &[Face]) -> Phrase {
        match faces {
            [only] => (&only.label, only.angle).phrase(self),
            _ => self.list("list-and", faces),
        }
    }

    pub fn spaced(&self, items: &[impl Argument]) -> Phrase {
        Phrase::between(" ", items.iter().map(|item| item.phrase(self)))
    }

    fn route(&self, Route { rolls, cost, refused, goal, shown, .. }: &Route) -> Phrase {
        let parts = [
            Some(match rolls.len() {
                0 => say!(self, "answer-no-rolls"),
                count => say!(self, "answer-rolls", count = count, rolls = self.spaced(rolls)),
            }),
            cost.map(|cost| say!(self, "answer-cost", cost = cost)),
            refused
                .filter(|&count| count > 0)
                .map(|count| say!(self, "answer-refused", count = count as usize)),
            goal.map(|holds| say!(self, if holds { "answer-on-goal" } else { "answer-off-goal" })),
            shown.as_ref().map(|shown| say!(self, "answer-shown", labels = self.spaced(shown))),
        ];
        self.joined("list-parts", parts.into_iter().flatten())
    }
}
