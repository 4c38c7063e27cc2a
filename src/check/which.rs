//! Multiple choice: that its options are sound, and that exactly one is right.

use std::sync::Arc;

use super::grid::Drawing;
use super::written::{Written, written};
use super::{Checker, Defined, Previous, twins};
use crate::diagnostic::wording::{count, list};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::Side;
use crate::model::which::letter;
use crate::model::{Action, Ask, Choice, Face, ReplyKind, Which};
use crate::source::Span;
use crate::syntax::ast::{Head, Item, Node, Part, WhichHead};

const MOST_OPTIONS: usize = 8;

impl Checker<'_> {
    pub(super) fn which(
        &mut self,
        node: &Node<'_>,
        WhichHead { is_maybe, is_negated, die }: WhichHead<'_>,
    ) -> Option<Action> {
        let head = node.head.span;
        let sections = node.sections();
        let options = &sections[1..];
        let is_whole = node.broken_lines().next().is_none();
        self.previous = Previous::Broken;
        let defined = match die {
            Some(name) => Some(self.die_named(name)?),
            None => None,
        };
        if let Some(row) = sections[0].body.iter().find(|part| matches!(part.value, Part::Row(_)))
            && is_whole
        {
            self.findings.error(row.span, || {
                Diagnostic::new(
                    Code::StrayLine,
                    "this row belongs to no option",
                    row.span,
                    "nothing above takes it",
                )
                .offer(Edit::new(
                    Span::at(row.line.start, 0),
                    format!("  option{}", row.line.ending_or_lf()),
                ))
            });
            return None;
        }
        if let Some((part, items)) = node.bare_faces() {
            return self.lost_keyword("option".into(), part, items);
        }
        let fewest = if is_maybe { 1 } else { 2 };
        if options.len() > MOST_OPTIONS || (options.len() < fewest && is_whole) {
            self.findings.error(head, || wrong_count(head, options.len(), is_maybe));
            return None;
        }
        if is_whole {
            self.previous = Previous::Answer(ReplyKind::which(options.len(), is_maybe));
        }
        let choices: Vec<Option<Choice>> =
            options.iter().map(|option| self.choice(option, defined.as_deref())).collect();
        let choices = choices.into_iter().collect::<Option<_>>()?;
        if !is_whole {
            return None;
        }
        let which = Arc::new(Which {
            is_maybe,
            dice: defined.map(|defined| defined.candidates()),
            is_negated,
            choices,
        });
        self.last_which = Some(which.clone());
        self.warn_of_alike_options(&which);
        if !is_maybe && which.right().count() != 1 {
            self.findings.error(head, || not_one_right(head, &which));
            return None;
        }
        Some(Action::Ask(Ask::Which(which)))
    }

    fn choice(&mut self, option: &Node<'_>, defined: Option<&Defined>) -> Option<Choice> {
        let Head::Loose(Part::Option(items)) = &option.head.value else { return None };
        let span = option.head.span;
        self.given_once(items, "an option")?;
        let (net, cells) =
            self.squares(option, if defined.is_some() { Drawing::Option } else { Drawing::Shape })?;
        let fault = match (items.len(), net.rows) {
            (0, 0) if option.broken_lines().next().is_some() => return None,
            (0, 0) => Some((
                "this option is empty",
                "give it faces, as in `option T1 S2 E3`, or put rows under it",
            )),
            (1.., 1..) => Some((
                "this option has both faces and rows",
                "give the rows an `option` line of their own",
            )),
            (1.., 0) if defined.is_none() => Some((
                "only rows can fold",
                "put the rows of a shape under the `option`, or name a die, as in `which is box`",
            )),
            (1, 0) => Some((
                "an option gives two to six faces",
                "a picture of a cube shows `T`, `S` (the front) and `E` (the right)",
            )),
            (0, 1..) if net.squares.is_empty() => {
                Some(("this option has no square", "each cell but `.` is a square"))
            }
            (0, 1..) if !net.is_joined() => Some((
                "the squares of this option are not all joined",
                "squares are joined edge to edge; a corner is not enough",
            )),
            _ => None,
        };
        if let Some((message, help)) = fault {
            self.findings.error(span, || {
                Diagnostic::new(Code::OptionShape, message, span, "this option").help(help)
            });
            return None;
        }
        let labels: Vec<Written> = if items.is_empty() { cells } else { written(items) };
        self.without_open_angles(&labels, "an option")?;
        if let Some(defined) = defined {
            self.without_marks(&labels)?;
            // More squares are no die, whatever they hold.
            let labels = &labels[..labels.len().min(64)];
            self.asked_of(defined, labels)?;
            self.report(twins::against(&defined.die.labels, labels))?;
        }
        let faces = items.iter().filter_map(Item::face).collect();
        Some(Choice::new(
            span,
            faces,
            items.is_empty().then_some(net),
            defined.map(Defined::candidates).as_ref(),
        ))
    }

    fn warn_of_alike_options(&mut self, which: &Which) {
        let pictures: Vec<_> = which
            .choices
            .iter()
            .map(|choice| picture(&choice.as_drawn(which.points()), which.dice.is_some()))
            .collect();
        for (index, choice) in which.choices.iter().enumerate() {
            if let Some(first) =
                pictures[..index].iter().position(|other| *other == pictures[index])
            {
                self.findings.warning(choice.span, || {
                    let message = format!(
                        "options {} and {} would be drawn alike",
                        letter(first),
                        letter(index)
                    );
                    Diagnostic::new(Code::OptionsAlike, message, choice.span, "and again here")
                        .related(which.choices[first].span, "first here")
                        .help("change one of them, or take it out")
                });
            }
        }
    }
}

/// What stands where in an option's picture. The squares of a shape that need only fold are all blank.
fn picture(choice: &Choice, has_labels: bool) -> Vec<((usize, usize), Option<Face>)> {
    let Some(net) = &choice.net else {
        let mut faces: Vec<_> =
            choice.faces.iter().map(|face| ((0, 0), Some(face.clone()))).collect();
        faces.sort();
        return faces;
    };
    let (top, left) = net.corner();
    let face = |square: &crate::model::Square| {
        (has_labels || net.has_labels()).then(|| Face::new(Side::Top, &square.label, square.angle))
    };
    net.squares
        .iter()
        .map(|square| ((square.place.0 - top, square.place.1 - left), face(square)))
        .collect()
}

fn wrong_count(head: Span, options: usize, is_maybe: bool) -> Diagnostic {
    let message = if is_maybe {
        "`maybe which` takes one to eight options"
    } else {
        "`which` takes two to eight options"
    };
    let report = Diagnostic::new(
        Code::OptionCount,
        message,
        head,
        format!("this has {}", count(options, "option")),
    );
    match options {
        0 => report.help("put lines such as `option T1 S2 E3` under it"),
        1 => report.suggest(
            "to ask whether this one is right",
            Edit::new(Span::at(head.start(), 0), "maybe "),
        ),
        _ => report.help("split it into two questions"),
    }
}

fn not_one_right(head: Span, which: &Which) -> Diagnostic {
    let right: Vec<usize> = which.right().collect();
    let (message, shown) = match right.len() {
        0 => ("no option is right".to_owned(), (0..which.choices.len()).collect()),
        _ => (
            format!("options {} are right", list(right.iter().map(|&index| letter(index)), "and")),
            right,
        ),
    };
    let mut report = Diagnostic::new(Code::NotOneRight, message, head, "exactly one must be");
    for index in shown {
        report = report.related(which.choices[index].span, which.explanation(index));
    }
    report
        .suggest("to list every right one instead", Edit::new(Span::at(head.start(), 0), "maybe "))
}
