//! A die that is known only from views, and the questions that range over every die that fits them.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use super::{Checker, Current, Defined, Meaning, Previous, no_answer};
use crate::diagnostic::wording::{count, dice, list, short_list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::geometry::{Rotation, Side};
use crate::model::{
    Action, Candidates, Die, DieSet, Face, Label, Maybe, ReplyKind, View, ViewedDie,
};
use crate::source::{Span, quote, quote_line};
use crate::syntax::ast::{Item, Name, Node, Part};
use crate::syntax::grid::{self, Cell};

/// How many answers a report shows a die for.
const MOST_SHOWN: usize = 8;

impl Checker<'_> {
    pub(super) fn viewed_die(
        &mut self,
        node: &Node<'_>,
        name: Name<'_>,
        cells: &[Cell<'_>],
    ) -> Option<Action> {
        self.current = Current::Broken;
        let head = node.head.span;
        let key = self.define(name, Meaning::BrokenDie)?;
        let labels: Vec<Label> = cells.iter().filter_map(|cell| grid::label(cell.text)).collect();
        let Ok(labels) = labels.try_into() else {
            self.findings.error(head, || {
                Diagnostic::new(
                    Code::ViewShape,
                    "`any` takes six labels",
                    head,
                    format!("this has {}", cells.len()),
                )
                .help(
                    "give the label of each face, a repeated one as often as it is there, as in \
                     `die d = any x x x o o o`",
                )
            });
            return None;
        };
        let mut viewed = ViewedDie::new(key, labels);
        let errors = self.findings.tally.errors;
        for part in &node.body {
            if let Part::View(items) = &part.value {
                self.view(&mut viewed, head, part.span, items);
            }
        }
        if self.findings.tally.errors > errors
            || node.is_cut_short
            || node.broken_lines().next().is_some()
        {
            return None;
        }
        let die = viewed.left.first()?.clone();
        let viewed = Arc::new(viewed);
        let label_spans: [Span; 6] = std::array::from_fn(|index| cells[index].span);
        let defined =
            Rc::new(Defined { die, span: head, faces: label_spans, viewed: Some(viewed.clone()) });
        self.names.complete(name, Meaning::Die(defined.clone()));
        self.choose(defined);
        Some(Action::ViewedDie(viewed))
    }

    fn view(
        &mut self,
        viewed: &mut ViewedDie,
        head: Span,
        span: Span,
        items: &[Item<'_>],
    ) -> Option<()> {
        self.given_once(items, "a view")?;
        let faces: Vec<Face<'_>> = items.iter().filter_map(Item::face).collect();
        let stranger = items
            .iter()
            .find(|item| item.label.as_ref().is_some_and(|label| !viewed.labels.contains(label)));
        if faces.len() < 2 {
            self.findings.error(span, || {
                Diagnostic::new(
                    Code::ViewShape,
                    "a view gives two to six faces",
                    span,
                    "one face tells nothing",
                )
                .help(
                    "a picture of a cube shows `T`, `S` (the front) and `E` (the right), as in \
                     `seen T1 S2 E3`",
                )
            });
        } else if let Some(item) = stranger {
            self.findings.error(span, || no_answer::no_such_label(&viewed.labels, head, item));
        } else if let Err(fitting) = viewed.see(span, &faces) {
            self.findings.error(span, || impossible_view(viewed, head, span, items, fitting));
        }
        Some(())
    }

    /// The one die, and a position of it, that answer a query or a claim about a viewed die.
    pub(super) fn viewed_query(
        &mut self,
        defined: &Defined,
        span: Span,
        items: &[Item<'_>],
    ) -> Option<(Arc<Die>, Rotation)> {
        let asked: Vec<Side> =
            items.iter().filter(|item| item.label.is_none()).map(|item| item.side).collect();
        if asked.len() == items.len() {
            self.require_position(defined, span, "a query that gives no face")?;
        }
        let candidates = defined.candidates();
        let given = items.iter().filter_map(Item::face);
        let refusing = candidates.dice().iter().find(|die| die.fitting(given.clone()).is_empty());
        let found = self.one_answer(defined, span, items, &asked, Code::AmbiguousQuery)?;
        let (Some(refusing), true) = (refusing, asked.is_empty()) else { return Some(found) };
        self.findings.error(span, || {
            let message = "this claim holds for only some of the dice that fit the views";
            Diagnostic::new(Code::WrongClaim, message, span, "a claim must hold for all of them")
                .related(defined.span, format!("its views leave {}", dice(candidates.dice().len())))
                .help(format!(
                    "it is false of {}",
                    quote_line(&spaced(refusing.faces(Rotation::IDENTITY)))
                ))
                .suggest(
                    "to ask whether some die can show it",
                    Edit::new(Span::at(span.start(), 0), "maybe "),
                )
        });
        None
    }

    /// From here on, the current die is the one that the faces decide.
    pub(super) fn viewed_place(
        &mut self,
        defined: &Defined,
        span: Span,
        items: &[Item<'_>],
    ) -> Option<Action> {
        self.current = Current::Broken;
        let (die, position) =
            self.one_answer(defined, span, items, &Side::IN_PAIRS, Code::UnsettledPlace)?;
        self.choose(Rc::new(defined.narrowed_to(&die)));
        Some(Action::Place(die, position))
    }

    fn one_answer(
        &mut self,
        defined: &Defined,
        span: Span,
        items: &[Item<'_>],
        asked: &[Side],
        code: Code,
    ) -> Option<(Arc<Die>, Rotation)> {
        let is_first = |&(index, side): &(usize, &Side)| {
            asked.iter().position(|other| other == side) == Some(index)
        };
        let asked: Vec<Side> =
            asked.iter().enumerate().filter(is_first).map(|(_, &side)| side).collect();
        let candidates = defined.candidates();
        let answers = candidates.answers(items.iter().filter_map(Item::face), &asked);
        match answers.len() {
            0 => self.findings.error(span, || no_die_fits(defined, span, items, asked.is_empty())),
            1 => {
                return answers.into_values().next().map(|(die, position)| (die.clone(), position));
            }
            many => self.findings.error(span, || {
                let spelt = |labels: &[&Label]| {
                    quote(spaced(asked.iter().zip(labels).map(|(&side, label)| Face(side, label))))
                };
                let example =
                    |(labels, &(die, position)): (&Vec<&Label>, &(&Arc<Die>, Rotation))| {
                        let die = quote_line(&spaced(die.faces(position)));
                        if code == Code::UnsettledPlace {
                            die
                        } else {
                            format!("{} on the die {die}", spelt(labels))
                        }
                    };
                let mut help: Vec<String> = answers.iter().take(MOST_SHOWN).map(example).collect();
                if many > MOST_SHOWN {
                    help.push(format!("and {} more", many - MOST_SHOWN));
                }
                let diagnostic = |message: String, note: String| {
                    Diagnostic::new(code, message, span, note).related(
                        defined.span,
                        format!("its views leave {}", dice(candidates.dice().len())),
                    )
                };
                if code == Code::UnsettledPlace {
                    let help = format!(
                        "give more faces, or add a view; it could be\n  {}",
                        help.join("\n  ")
                    );
                    return diagnostic(
                        format!("the die can lie in {many} ways with these faces"),
                        "this leaves faces open".into(),
                    )
                    .help(help);
                }
                let all = short_list(answers.keys().map(|labels| spelt(labels)), MOST_SHOWN, "or");
                diagnostic(format!("this query has {many} answers"), format!("it could be {all}"))
                    .help(format!(
                        "add a view, or give another face; as it is, the answer is\n  {}",
                        help.join("\n  ")
                    ))
                    .suggest("to list every answer", Edit::new(Span::at(span.start(), 0), "maybe "))
            }),
        }
        None
    }

    /// Fails if it is not known how the die lies. `what` needs to know.
    pub(super) fn require_position(
        &mut self,
        defined: &Defined,
        span: Span,
        what: &str,
    ) -> Option<()> {
        let Some(viewed) = &defined.viewed else { return Some(()) };
        self.current = Current::Broken;
        self.findings.error(span, || {
            let faces = [Side::Top, Side::South, Side::East, Side::Bottom, Side::North, Side::West]
                .map(|side| defined.die.face(Rotation::IDENTITY, side));
            let decides = |len: &usize| {
                defined.candidates().answers(faces[..*len].iter().copied(), &Side::ALL).len() == 1
            };
            let place = format!("place {}\n", spaced(&faces[..(2..6).find(decides).unwrap_or(6)]));
            Diagnostic::new(
                Code::UnplacedDie,
                "how this die lies is not known",
                span,
                format!("{what} needs that"),
            )
            .related(
                defined.span,
                format!("it is known only from views, which leave {}", dice(viewed.left.len())),
            )
            .suggest(
                "lay it down first with `place`, as in",
                Edit::new(Span::at(span.start(), 0), place),
            )
        });
        None
    }

    /// The one die that a name in a `compare` stands for.
    pub(super) fn only_die(&mut self, defined: &Defined, name: Name<'_>) -> Option<Arc<Die>> {
        let left = defined.candidates().dice().len();
        if left > 1 {
            self.findings.error(name.span, || {
                Diagnostic::new(
                    Code::SeveralDice,
                    format!("{} is not one die yet", quote(name.text)),
                    name.span,
                    "`compare` needs one",
                )
                .related(defined.span, format!("{left} dice fit its views"))
                .help(format!(
                    "add views until {} gives 1",
                    quote(format_args!("count {}", name.text))
                ))
            });
        }
        (left == 1).then(|| defined.die.clone())
    }

    pub(super) fn maybe(&mut self, span: Span, items: &[Item<'_>]) -> Option<Action> {
        let asked = items.iter().filter(|item| item.label.is_none()).map(|item| item.side);
        self.previous = Previous::Answer(ReplyKind::maybe(asked.collect()));
        self.each_side_once(items)?;
        let candidates: Candidates = self.require_die(span, "ask about")?.candidates();
        let items = items.iter().map(|item| (item.side, item.label.clone())).collect();
        Some(Action::Maybe(Arc::new(Maybe { candidates, items })))
    }
}

fn no_die_fits(defined: &Defined, span: Span, items: &[Item<'_>], is_claim: bool) -> Diagnostic {
    let candidates = defined.candidates();
    let given = items.iter().filter_map(Item::face);
    let is_stranger =
        |item: &&Item<'_>| item.label.is_some() && defined.sides_with(item).is_empty();
    if candidates.dice().len() == 1 || items.iter().any(|item| is_stranger(&item)) {
        return no_answer::impossible(&defined.narrowed_to(&defined.die), span, items, is_claim);
    }
    let code = if is_claim { Code::WrongClaim } else { Code::ImpossibleFaces };
    let diagnostic = Diagnostic::new(
        code,
        "no die that fits the views can show these faces",
        span,
        "no position fits",
    )
    .related(defined.span, format!("its views leave {}", dice(candidates.dice().len())));
    if candidates.dice().iter().any(|die| die.mirror_fits(given.clone())) {
        diagnostic.help("its mirror image would fit; the front is `S`, and the right `E`")
    } else {
        diagnostic.help("`maybe`, with a `?` in place of a label, lists what can be there")
    }
}

/// `fitting` is the set of dice that could show the view alone.
fn impossible_view(
    viewed: &ViewedDie,
    head: Span,
    span: Span,
    items: &[Item<'_>],
    fitting: DieSet,
) -> Diagnostic {
    let fault =
        |message: &str, note: String| Diagnostic::new(Code::ImpossibleView, message, span, note);
    if fitting == 0 {
        return fault(
            "no die has these faces",
            "this shows a label more often than the die has it".into(),
        )
        .related(head, "the labels are here");
    }
    let culprits = fewest_against(&viewed.views, fitting);
    let numbers = culprits.iter().map(|view| viewed.faces(view)).map(|faces| quote(spaced(faces)));
    let mut diagnostic = fault(
        "no die fits this view and those before it",
        format!("it cannot be seen together with {}", list(numbers, "and")),
    );
    for view in &culprits {
        diagnostic = diagnostic.related(
            view.span,
            if culprits.len() == 1 {
                "this rules it out".to_owned()
            } else {
                format!("one of {} that rule it out", count(culprits.len(), "view"))
            },
        );
    }
    let faces = items.iter().filter_map(Item::face);
    if !viewed.left.iter().any(|die| die.mirror_fits(faces.clone())) {
        return diagnostic
            .help("check the labels against the pictures; the front is `S`, and the right `E`");
    }
    // Two faces that change places make the mirror image of a corner.
    let mirrored = match (items, faces.collect::<Vec<_>>()) {
        ([_, second, third], faces) => Some(Edit::new(
            second.span.to(third.span),
            spaced([Face(second.side, faces[2].1), Face(third.side, faces[1].1)]),
        )),
        _ => None,
    };
    mirrored.into_iter().fold(
        diagnostic
            .help("its mirror image would fit: the picture may be drawn, or read, in mirror image"),
        Diagnostic::offer,
    )
}

/// The fewest views that between them rule out every die of a set.
fn fewest_against(views: &[View], set: DieSet) -> Vec<&View> {
    let mut kinds = HashSet::new();
    let useful: Vec<&View> = views
        .iter()
        .filter(|view| view.fitting & set != set && kinds.insert(view.fitting & set))
        .collect();
    let mut queue = VecDeque::from([(set, Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((left, chosen)) = queue.pop_front() {
        if left == 0 {
            return chosen;
        }
        // Some view must rule out the first die that is left.
        for &view in useful.iter().filter(|view| view.fitting & left & left.wrapping_neg() == 0) {
            if seen.insert(left & view.fitting) {
                queue.push_back((left & view.fitting, [&chosen[..], &[view]].concat()));
            }
        }
    }
    useful
}
