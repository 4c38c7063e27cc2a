//! What is so of an option of a `which`.

use super::{Argument, Or, Phrase, Words, say};
use crate::model::Which;
use crate::model::reason::{Bearing, Reason, WrongCorner};
use crate::model::which::letter;

impl Words {
    /// A sentence that starts with the option's letter, and has no full stop.
    pub fn option(&self, which: &Which, index: usize) -> Phrase {
        let (choice, letter) = (&which.choices[index], letter(index));
        let id = match (which.reason(choice), &which.dice, &choice.net) {
            (Some(reason), ..) => return self.reason(letter, reason),
            (None, None, _) => "option-folds",
            (None, Some(_), Some(_)) => "option-folds-into-it",
            (None, Some(_), None) => "option-is-it",
        };
        say!(self, id, letter = letter)
    }

    fn reason(&self, letter: char, reason: Reason) -> Phrase {
        let at_corner = |id, WrongCorner { pair, third, on_die, .. }| {
            let (right, wrong, place) = (Or(on_die), third.label, third.side);
            say!(
                self,
                id,
                letter = letter,
                faces = pair,
                right = right,
                wrong = wrong,
                place = place
            )
        };
        let of_two = |id, [first, second]: [_; 2]| {
            say!(self, id, letter = letter, first = first, second = second)
        };
        match reason {
            Reason::SquareCount(count) => {
                say!(self, "option-squares", letter = letter, count = count)
            }
            Reason::Collision { labels: Some(labels), .. } => of_two("option-collides", labels),
            Reason::Collision { places: [one, other], .. } => say!(
                self,
                "option-collides-at",
                letter = letter,
                row = one.0 + 1,
                column = one.1 + 1,
                other_row = other.0 + 1,
                other_column = other.1 + 1,
            ),
            Reason::Surplus { label, on_die: 0, .. } => {
                say!(self, "option-foreign", letter = letter, label = label)
            }
            Reason::Surplus { label, in_option: count, on_die: allowed } => {
                say!(
                    self,
                    "option-surplus",
                    letter = letter,
                    label = label,
                    count = count,
                    allowed = allowed
                )
            }
            Reason::Turned { face, is_repeated, points, should_point } => {
                let label =
                    if is_repeated { face.opened().phrase(self) } else { face.label.phrase(self) };
                let (right, wrong) = (Or(should_point), points);
                say!(
                    self,
                    "option-turned",
                    letter = letter,
                    label = label,
                    right = right,
                    wrong = wrong
                )
            }
            Reason::Mirrored(None) => say!(self, "option-mirrored", letter = letter),
            Reason::Mirrored(Some(corner)) => at_corner("option-mirrored-at", corner),
            Reason::Pair { labels, are_opposite: true } => of_two("option-opposite", labels),
            Reason::Pair { labels, are_opposite: false } => of_two("option-adjacent", labels),
            Reason::Arrangement(None) => say!(self, "option-misplaced", letter = letter),
            Reason::Arrangement(Some(corner)) => at_corner("option-misplaced-at", corner),
        }
    }
}

impl Argument for Bearing {
    fn phrase(&self, words: &Words) -> Phrase {
        match self {
            Self::Toward(label) => say!(words, "bearing-toward", label = *label),
            Self::Away(label) => say!(words, "bearing-away", label = *label),
            Self::InLine(label) => say!(words, "bearing-in-line", label = *label),
            Self::Side(side) => say!(words, "bearing-side", place = *side),
        }
    }
}
