//! The sentence for each step of the working.

use super::step::{Fact, Spot, Step, Whose};
use crate::model::which::letter;
use crate::model::{Label, Reply};
use crate::words::{Argument, Or, Phrase, SideName, Words, say};

impl Argument for Step {
    fn phrase(&self, words: &Words) -> Phrase {
        let of_pair =
            |id, [first, second]: &[Label; 2]| say!(words, id, first = *first, second = *second);
        match self {
            Self::Pairs(whose, pairs) => {
                let pairs = Vec::from_iter(pairs.iter().map(|pair| of_pair("opposite-pair", pair)));
                say!(words, "step-pairs", whose = *whose, pairs = pairs)
            }
            Self::Beside { picture, label, others } => {
                say!(words, "step-beside", picture = picture + 1, label = *label, others = *others)
            }
            Self::OnlyLeft(pair) => of_pair("step-only-left", pair),
            Self::SharedEdge { pictures, shared, pair } => say!(
                words,
                "step-shared-edge",
                picture = pictures[0] + 1,
                other_picture = pictures[1] + 1,
                shared = *shared,
                first = pair[0],
                second = pair[1],
            ),
            Self::ThirdFace { picture, shared, pair } => say!(
                words,
                "step-third-face",
                picture = picture + 1,
                shared = *shared,
                first = pair[0],
                second = pair[1],
            ),
            Self::Follows { picture, label, pair: [first, second] } => {
                say!(
                    words,
                    "step-follows",
                    picture = picture + 1,
                    label = *label,
                    first = *first,
                    second = *second
                )
            }
            Self::Ring(label, ring) => say!(words, "step-ring", label = *label, labels = *ring),
            Self::AcrossRing(pair) => of_pair("step-across-ring", pair),
            Self::Corner(whose, labels) => {
                say!(words, "step-corner", whose = *whose, labels = *labels)
            }
            Self::Swapped(labels) => say!(words, "step-swapped", labels = *labels),
            Self::Points([face, toward]) => {
                say!(
                    words,
                    "step-points",
                    face = face.opened(),
                    label = toward.label,
                    place = toward.side
                )
            }
            Self::Lands(option, sides) => {
                let sides = sides.iter().map(|&side| SideName(side).phrase(words));
                let sides = words.joined("list-comma", sides);
                say!(words, "step-lands", whose = Whose::Option(*option), sides = sides)
            }
            Self::Option(which, index) => {
                say!(words, "step-option", sentence = words.option(which, *index))
            }

            Self::Lies(None, faces) => say!(words, "step-starts", faces = *faces),
            Self::Lies(Some((number, roll)), faces) => {
                say!(words, "step-lies", number = *number, roll = *roll, faces = *faces)
            }
            Self::Rolled { number, roll, top: None, .. } => {
                say!(words, "step-refused", number = *number, roll = *roll)
            }
            Self::Rolled { number, roll, top: Some(top), cost } => {
                let (id, cost) =
                    cost.map_or(("step-rolled", 0), |cost| ("step-rolled-at-cost", cost));
                say!(words, id, number = *number, roll = *roll, label = *top, cost = cost)
            }
            Self::More => say!(words, "step-more"),
            Self::Routes(Reply::Number(1)) => say!(words, "step-only-route"),
            Self::Routes(count) => {
                say!(words, "step-equal-routes", count = words.reply(count, false))
            }

            Self::Beat { colour, roll: None, leaves } => {
                say!(words, if *leaves { "step-beat-out" } else { "step-beat" }, colour = *colour)
            }
            Self::Beat { colour, roll: Some(roll), leaves } => {
                let id = if *leaves { "step-beat-roll-out" } else { "step-beat-roll" };
                say!(words, id, colour = *colour, roll = *roll)
            }
            Self::Repeats => say!(words, "step-repeats"),

            Self::Within { die, given, found } => {
                say!(words, "step-within", die = die + 1, given = *given, found = *found)
            }
            Self::Across { die, other, given: Some(given), found } => {
                say!(
                    words,
                    "step-across",
                    die = die + 1,
                    other = other + 1,
                    given = *given,
                    found = *found
                )
            }
            Self::Across { die, other, given: None, found } => {
                say!(words, "step-across-any", die = die + 1, other = other + 1, found = *found)
            }
            Self::OppositeSum { pairs, sum } => {
                say!(words, "step-opposite-sum", count = pairs.len(), sum = *sum)
            }
            Self::TouchingSum { pairs, sum } => {
                say!(words, "step-touching-sum", count = pairs.len(), sum = *sum)
            }
            Self::Linked([first, second], sum) => {
                say!(words, "step-linked", first = *first, second = *second, sum = *sum)
            }
            Self::Singles(faces) => {
                let faces = faces
                    .iter()
                    .map(|(die, face)| say!(words, "face-of-die", face = *face, die = die + 1));
                say!(words, "step-single", faces = Vec::from_iter(faces))
            }
            Self::Sum(terms, sum) => {
                let term = |term: &i64| {
                    Phrase::marked(if *term < 0 { format!("({term})") } else { term.to_string() })
                };
                say!(
                    words,
                    "step-sum",
                    terms = Phrase::between(" + ", terms.iter().map(term)),
                    sum = *sum
                )
            }
            Self::Way(die, faces) => say!(words, "step-way", die = die + 1, faces = *faces),
            Self::Ways(Some(Reply::Number(1))) => say!(words, "step-only-way"),
            Self::Ways(Some(count)) => {
                say!(words, "step-equal-ways", count = words.reply(count, false))
            }
            Self::Ways(None) => say!(words, "step-uncounted-ways"),
            Self::Search => say!(words, "step-search"),
        }
    }
}

impl Argument for Whose {
    fn phrase(&self, words: &Words) -> Phrase {
        match *self {
            Self::Cube => say!(words, "whose-cube"),
            Self::Picture(index) => say!(words, "whose-picture", number = index + 1),
            Self::Option(index) => say!(words, "whose-option", letter = letter(index)),
            Self::Die(index) => say!(words, "whose-die", number = index + 1),
        }
    }
}

impl Argument for Spot {
    fn phrase(&self, words: &Words) -> Phrase {
        say!(words, "side-of-die", side = SideName(self.side), die = self.die + 1)
    }
}

impl Argument for Fact {
    fn phrase(&self, words: &Words) -> Phrase {
        let labels = Or(self.labels.clone());
        if self.has_one {
            say!(words, "face", label = labels, place = self.side)
        } else {
            say!(words, "face-without", labels = labels, place = self.side)
        }
    }
}
